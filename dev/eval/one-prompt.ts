import { readFileSync } from 'node:fs';
import { asData, quoted, section } from '../../src/agent/data.js';
import { READING_TOOLS } from '../../src/agent/tools.js';
import { EMPTY_LEDGER } from '../../src/core/ledger.js';
import { NOTHING_READ } from '../../src/core/reading/record.js';
import type { Usage } from '../../src/core/verdict/result.js';
import type { Connection } from '../../src/model/connection.js';
import type { ToolDefinition } from '../../src/model/task.js';
import { prepare } from '../../src/review/prepare/prepare.js';
import { renderDiff } from '../../src/review/prompt/diff.js';
import type { PlanRequest } from '../../src/review/request.js';
import { Session } from '../../src/review/session.js';

export interface Question<Report> {
  role: 'general' | 'grader' | 'judge';
  sections: string[];
  tool: ToolDefinition;
  /** What a report lacks that its schema cannot tell. */
  omissions: (report: Report) => string[];
}

const prompt = (name: string) =>
  readFileSync(new URL(`prompts/${name}.md`, import.meta.url), 'utf8').trim();

/** One conversation about a whole change, with the panel's model and tools and none of its prompts. */
export async function askOnce<Report>(
  request: PlanRequest,
  model: Connection,
  question: Question<Report>,
): Promise<{ report: Report; usage: Usage }> {
  const { role, sections, tool, omissions } = question;
  const prepared = await prepare(request);
  const deadline = AbortSignal.timeout(request.rules.policy.limits.timeoutMinutes * 60_000);
  const session = new Session(
    prepared,
    { ledger: EMPTY_LEDGER, reading: NOTHING_READ },
    model,
    deadline,
    () => undefined,
  );
  const asked = prepared.requirements.sources
    .map(({ title, text }) => quoted(`${title}\n${text}`))
    .join('\n');
  const diff = await renderDiff(prepared.pieces, prepared, { surroundings: false });
  const outcome = await session.consult<Report>(
    role,
    {
      agent: role,
      system: prompt('common'),
      tools: [...READING_TOOLS, tool],
      shared: `${section('What the change is for', asData(asked))}\n\n${section('Diff', asData(diff))}`,
      roleBlock: [`Role: ${role}`, prompt(role), ...sections].filter(Boolean).join('\n\n'),
      reportTool: tool.name,
      checkReport(input) {
        const errors = omissions(input as Report);
        return Promise.resolve(
          errors.length > 0
            ? { valid: false, errors }
            : { valid: true, report: input as Report, doubts: [] },
        );
      },
    },
    () => '',
  );
  if (!outcome.finished) throw new Error(outcome.cause);
  return { report: outcome.report, usage: session.usage() };
}
