import { readFileSync } from 'node:fs';
import { EMPTY_LEDGER } from '../../src/core/ledger.js';
import { NOTHING_READ } from '../../src/core/reading/record.js';
import type { Usage } from '../../src/core/result.js';
import type { Connection } from '../../src/model/connection.js';
import type { ToolDefinition } from '../../src/model/task.js';
import { prepare } from '../../src/review/material.js';
import { renderDiff } from '../../src/review/prompt/diff.js';
import { fence, quoted, section } from '../../src/review/prompt/fence.js';
import type { PlanRequest } from '../../src/review/request.js';
import { Sitting } from '../../src/review/sitting.js';
import { READING_TOOLS } from '../../src/review/tools.js';

export interface Errand<Report> {
  role: 'general' | 'grader' | 'judge';
  sections: string[];
  tool: ToolDefinition;
  /** What a report lacks that its schema cannot tell. */
  omissions: (report: Report) => string[];
}

const brief = (name: string) =>
  readFileSync(new URL(`briefs/${name}.md`, import.meta.url), 'utf8').trim();

/** One conversation about a whole change, with the panel's model and tools and none of its prompts. */
export async function askOnce<Report>(
  request: PlanRequest,
  model: Connection,
  errand: Errand<Report>,
): Promise<{ report: Report; usage: Usage }> {
  const { role, sections, tool, omissions } = errand;
  const material = await prepare(request);
  const deadline = AbortSignal.timeout(request.rules.policy.limits.timeoutMinutes * 60_000);
  const sitting = new Sitting(
    material,
    { ledger: EMPTY_LEDGER, reading: NOTHING_READ },
    model,
    deadline,
    () => undefined,
  );
  const asked = material.brief.sources
    .map(({ title, text }) => quoted(`${title}\n${text}`))
    .join('\n');
  const diff = await renderDiff(material.pieces, material, { surroundings: false });
  const outcome = await sitting.consult<Report>(
    role,
    {
      agent: role,
      system: brief('common'),
      tools: [...READING_TOOLS, tool],
      shared: `${section('What the change is for', fence(asked))}\n\n${section('Diff', fence(diff))}`,
      roleBlock: [`Role: ${role}`, brief(role), ...sections].filter(Boolean).join('\n\n'),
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
  return { report: outcome.report, usage: sitting.usage() };
}
