// The backtest's own conversations: each sees a whole change, with none of the panel's prompts.
import { readFileSync } from 'node:fs';
import { Type, type Static } from 'typebox';
import { asData, jsonRows, quoted, section } from '../../agent/data.js';
import { READING_TOOLS } from '../../agent/tools.js';
import { SEVERITY } from '../../core/findings/finding.js';
import { EMPTY_LEDGER } from '../../core/ledger.js';
import { NOTHING_READ } from '../../core/reading/record.js';
import { FLAG, STRICT, TEXT } from '../../core/schema.js';
import type { Connection } from '../../model/connection.js';
import { FEWER_TURNS } from '../../model/session.js';
import type { ToolDefinition } from '../../model/task.js';
import { prepare } from '../../review/prepare/prepare.js';
import { renderDiff } from '../../review/prompt/diff.js';
import type { PlanRequest, ReviewRequest } from '../../review/request.js';
import { REPORT_REVIEW, type ReviewReport } from '../../review/reviewers/reports.js';
import { Session } from '../../review/session.js';
import type { Fix } from './requests.js';
import type { Defect } from './subject.js';

export type ModelAccess = Pick<ReviewRequest, 'signal' | 'record'> & {
  model: Connection;
  /** The run's cap leaves this stage less money than the policy would. */
  isShort?: boolean;
};

/** An answer that the run's cap hurried is not the one that the policy would get. */
export function refuseHurried({ isShort }: ModelAccess, warnings: readonly string[]): void {
  if (isShort && warnings.includes(FEWER_TURNS))
    throw new Error('Too little was left of --max-cost-usd to let it read on. Run it again.');
}

export interface BacktestQuestion<Report> {
  system: string;
  role: string;
  roleBlock: string;
  tool: ToolDefinition;
  /** What is wrong with a report that its schema cannot tell. */
  faults?: (report: Report) => string[];
}

// The bundler finds a file only by a literal path.
const PROMPTS = {
  common: new URL('./prompts/common.md', import.meta.url),
  confirm: new URL('./prompts/confirm.md', import.meta.url),
  general: new URL('./prompts/general.md', import.meta.url),
  judge: new URL('./prompts/judge.md', import.meta.url),
};
const prompt = (name: keyof typeof PROMPTS) => readFileSync(PROMPTS[name], 'utf8').trim();

const framed = (role: keyof typeof PROMPTS, ...sections: string[]) => ({
  system: prompt('common'),
  role,
  roleBlock: [`Role: ${role}`, prompt(role), ...sections].join('\n\n'),
});

export const generalReview = (): BacktestQuestion<ReviewReport> => ({
  ...framed('general'),
  tool: REPORT_REVIEW,
});

const CONFIRMATION = Type.Object(
  { brought: FLAG, note: TEXT, path: TEXT, severity: SEVERITY },
  STRICT,
);

export const confirmation = (fix: Fix): BacktestQuestion<Static<typeof CONFIRMATION>> => ({
  ...framed(
    'confirm',
    section('The later commit', asData(`${quoted(fix.message)}\n\n${fix.diff}`)),
  ),
  tool: {
    name: 'report_confirmation',
    description: 'Says whether this change brought the defect.',
    inputSchema: CONFIRMATION,
  },
});

const JUDGEMENT = Type.Object(
  { id: TEXT, labels: Type.Array(TEXT), right: FLAG, reason: TEXT },
  STRICT,
);
export type Judgement = Static<typeof JUDGEMENT>;

type Shown = { key: string; path: string; line: number; title: string; explanation: string };

/** Findings go by a digest of their words, in its order and with no grade, so none shows its arm. */
export function judging(
  findings: readonly Shown[],
  defects: readonly Defect[],
): BacktestQuestion<{ answers: Judgement[] }> {
  const rows = [...new Map(findings.map((finding) => [finding.key, finding])).values()]
    .map(({ key, path, line, title, explanation }) => ({ id: key, path, line, title, explanation }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const labels = defects.map(({ id, path, note }) => ({ label: id, path, note }));
  return {
    ...framed('judge', section('Labels', jsonRows(labels)), section('Findings', jsonRows(rows))),
    tool: {
      name: 'report_judgements',
      description: 'Hands in one answer for each id.',
      inputSchema: Type.Object({ answers: Type.Array(JUDGEMENT) }, STRICT),
    },
    faults: ({ answers }) => [
      ...rows
        .filter(({ id }) => answers.filter((answer) => answer.id === id).length !== 1)
        .map(({ id }) => `answers must hold exactly one entry with the id ${id}.`),
      ...answers
        .flatMap((answer) => answer.labels)
        .filter((label) => !defects.some(({ id }) => id === label))
        .map((label) => `There is no label ${JSON.stringify(label)}.`),
    ],
  };
}

/** Rejects with the cause when the conversation does not finish. */
export async function ask<Report>(
  { system, role, roleBlock, tool, faults }: BacktestQuestion<Report>,
  request: PlanRequest,
  access: ModelAccess,
): Promise<Report> {
  const { model, signal, record } = access;
  const prepared = await prepare(request, signal);
  const deadline = AbortSignal.timeout(request.rules.policy.limits.timeoutMinutes * 60_000);
  const fresh = { ledger: EMPTY_LEDGER, reading: NOTHING_READ };
  const session = new Session(prepared, fresh, model, AbortSignal.any([signal, deadline]), record);
  const asked = prepared.requirements.sources
    .map(({ title, text }) => quoted(`${title}\n${text}`))
    .join('\n');
  const diff = await renderDiff(prepared.pieces, prepared, { surroundings: false });
  const outcome = await session.consult<Report>(
    role,
    {
      agent: role,
      system,
      tools: [...READING_TOOLS, tool],
      shared: [
        `Today is ${prepared.now.slice(0, 10)}.`,
        section('What the change is for', asData(asked)),
        section('Diff', asData(diff)),
      ].join('\n\n'),
      roleBlock,
      reportTool: tool.name,
      checkReport(input) {
        const report = input as Report;
        const errors = faults?.(report) ?? [];
        return Promise.resolve(
          errors.length > 0 ? { valid: false, errors } : { valid: true, report, doubts: [] },
        );
      },
    },
    () => '',
  );
  // The read keeps the timer alive: a combined signal holds its sources only weakly.
  if (!outcome.finished)
    throw new Error(deadline.aborted ? 'It ran out of time. Raise --minutes.' : outcome.cause);
  refuseHurried(access, session.warnings());
  return outcome.report;
}
