import { join } from 'node:path';
import { describeProblem, type Rules, type Policy } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { AgentRunner } from '../../fix/agents/runner.js';
import type { LocalRepository } from '../../git/local/local.js';
import { readRules } from '../../intake/rules.js';
import type { Connection } from '../../model/connection.js';
import { AuditLog, RESULT_FILES, writeJson } from '../../report/files.js';
import { modelFrom } from '../environment.js';
import { defaultOutFolder, makeOutFolder } from '../folders.js';
import { interruptibly } from '../interruption.js';
import { overridesOf, type ChangeOptions } from '../options.js';
import { branchNamed, localTarget, openParent } from '../policy/local.js';
import { showProgress, tell } from '../progress.js';

interface LoopOptions extends Pick<ChangeOptions, 'model' | 'maxCostUsd' | 'out'> {
  maxRounds: number;
}

export interface FixOptions extends LoopOptions, Pick<ChangeOptions, 'json'> {
  task?: string;
  result?: string;
  pr?: string;
  account?: string;
  continue?: string;
  only?: string[];
  test?: string;
  proceed?: string;
  yes?: true;
}

export interface DraftOptions extends LoopOptions, Pick<ChangeOptions, 'base'> {
  criteria: string;
}

/** From the default branch, so that a branch under repair cannot choose the command that is run. */
export async function rulesInForce(
  repository: LocalRepository,
  options: ChangeOptions,
): Promise<Rules> {
  const defaultBranch = await repository.defaultBranch();
  const commit = await repository.resolve(defaultBranch ?? 'HEAD');
  const target = localTarget(await branchNamed(defaultBranch));
  const rules = await readRules(repository.tree(commit), {
    ...overridesOf(options),
    openParent,
    target,
  });
  if (rules.problems.length === 0) return rules;
  throw new SetupError(
    `The policy on the default branch is invalid. ${rules.problems.map(describeProblem).join(' ')}`,
  );
}

export function requireModel(): Connection {
  const model = modelFrom(process.env);
  if ('unavailable' in model) throw new SetupError(model.unavailable);
  return model;
}

/** Runs a loop in view and on the record. Ctrl-C ends it as a hand-over, with the audit written. */
export async function runLoop<Result>(
  name: string,
  { policy, connection, out }: { policy: Policy; connection: Connection; out: string | undefined },
  work: (runner: AgentRunner) => Promise<Result>,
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
        new AgentRunner(policy, connection, signal, (event) => {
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
