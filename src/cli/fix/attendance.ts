import { join } from 'node:path';
import type { Policy } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { Crew } from '../../fix/crew.js';
import type { Connection } from '../../model/connection.js';
import { AuditLog, RESULT_FILES, writeJson } from '../../report/files.js';
import { modelFrom } from '../environment.js';
import { interruptibly } from '../interruption.js';
import { showProgress, tell } from '../progress.js';
import { defaultOutFolder, makeOutFolder } from '../workspace.js';

export function requireModel(): Connection {
  const model = modelFrom(process.env);
  if ('unavailable' in model) throw new SetupError(model.unavailable);
  return model;
}

/** Runs a loop in view and on the record. Ctrl-C ends it as a hand-over, with the audit written. */
export async function attend<Result>(
  {
    name,
    policy,
    connection,
    out,
  }: { name: string; policy: Policy; connection: Connection; out: string | undefined },
  work: (crew: Crew) => Promise<Result>,
): Promise<Result> {
  // A folder of its own, as the review's audit is still wanted.
  const dir = out ?? join(await defaultOutFolder(), name);
  const audit = new AuditLog();
  await makeOutFolder(dir);
  // This finds a bad folder before money is spent.
  const auditPath = await writeJson(dir, RESULT_FILES.audit, audit);
  const progress = showProgress(process.stderr, process.env);
  try {
    return await interruptibly((signal) =>
      work(
        new Crew(policy, connection, signal, (event) => {
          audit.record(event);
          progress.hear(event);
        }),
      ),
    );
  } finally {
    progress.stop();
    await writeJson(dir, RESULT_FILES.audit, audit);
    tell(`Audit: ${auditPath}`);
  }
}
