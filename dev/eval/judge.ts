import { jsonRows, section } from '../../src/agent/data.js';
import { digestOf } from '../../src/core/digest.js';
import { SEVERITIES, type Severity } from '../../src/core/findings/finding.js';
import type { Connection } from '../../src/model/connection.js';
import type { ToolDefinition } from '../../src/model/task.js';
import type { PlanRequest } from '../../src/review/request.js';
import type { Remark } from './arms.js';
import type { Label } from './case.js';
import { askOnce } from './one-prompt.js';

export interface Grade {
  id: string;
  severity: Severity;
  reason: string;
}

export interface Judgement {
  /** The remark's key. */
  id: string;
  labels: string[];
  right: boolean;
  reason: string;
}

/** By content, so that the judge cannot tell the arms apart and a decision is never made twice. */
export const keyOf = ({ path, line, title, explanation }: Remark): string =>
  `F-${digestOf(path, line, title, explanation).slice(0, 6)}`;

const TEXT = { type: 'string' };

const listTool = (name: string, fields: Record<string, unknown>): ToolDefinition => {
  const closed = (properties: Record<string, unknown>) => ({
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const answers = { type: 'array', items: closed({ id: TEXT, ...fields, reason: TEXT }) };
  return {
    name,
    description: 'Hands in one answer for each id.',
    inputSchema: closed({ answers }),
  };
};

const unanswered =
  (ids: readonly string[]) =>
  ({ answers }: { answers: { id: string }[] }): string[] =>
    ids
      .filter((id) => !answers.some((answer) => answer.id === id))
      .map((id) => `answers lacks the id ${id}.`);

const labelRows = (labels: readonly Label[]) =>
  section(
    'Labels',
    jsonRows(labels.map(({ id, path, lines, note }) => ({ label: id, path, lines, note }))) ||
      'None.',
  );

/** Grades labelled defects on the product's scale, with no review in sight. */
export async function grade(
  labels: readonly Label[],
  push: PlanRequest,
  model: Connection,
): Promise<Grade[]> {
  if (labels.length === 0) return [];
  const { report } = await askOnce<{ answers: Grade[] }>(push, model, {
    role: 'grader',
    sections: [labelRows(labels)],
    tool: listTool('report_grades', { severity: { type: 'string', enum: SEVERITIES } }),
    omissions: unanswered(labels.map(({ id }) => id)),
  });
  return report.answers;
}

/** Matches remarks to labels, and says of each whether it is true. Severities are not shown. */
export async function judge(
  remarks: readonly Remark[],
  labels: readonly Label[],
  push: PlanRequest,
  model: Connection,
): Promise<Judgement[]> {
  if (remarks.length === 0) return [];
  const rows = remarks
    .map((remark) => ({
      id: keyOf(remark),
      path: remark.path,
      line: remark.line,
      title: remark.title,
      explanation: remark.explanation,
    }))
    .sort((a, b) => a.id.localeCompare(b.id));
  const { report } = await askOnce<{ answers: Judgement[] }>(push, model, {
    role: 'judge',
    sections: [labelRows(labels), section('Findings', jsonRows(rows))],
    tool: listTool('report_judgements', {
      labels: { type: 'array', items: TEXT },
      right: { type: 'boolean' },
    }),
    omissions: unanswered(rows.map(({ id }) => id)),
  });
  return report.answers;
}
