import { stripVTControlCharacters } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import { splitLines } from '../../core/change/tree.js';
import { nextDispute } from '../../core/findings/disputes.js';
import type { Finding } from '../../core/findings/finding.js';
import type { Plan, PlannedFile } from '../../core/plan/plan.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { count, shorten } from '../../core/wording.js';
import { headlineOf } from '../headline.js';
import {
  ASK_A_PERSON,
  capitalised,
  describeCost,
  describeCoverage,
  describePlan,
  dollars,
  doubtOf,
  otherPlaceLines,
  placeOf,
  REQUIREMENT_LABELS,
  requirementsTally,
  sideNote,
} from '../phrases.js';
import { inert, plain } from '../plain.js';
import { isDecided, openFindings } from '../selection.js';

const MOST_CODE_LINES = 8;
const CODE_LINE = /^ +[\d+]* │ /;
const STYLES = { bold: 1, dim: 2, failed: 31, passed: 32, undecided: 33 };

export type Paint = (style: keyof typeof STYLES, text: string) => string;

export const painter =
  (colour: boolean): Paint =>
  (style, text) =>
    colour ? `\u001B[${STYLES[style]}m${text}\u001B[0m` : text;

const blocks = (parts: string[][]): string =>
  parts
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');

const indented = (texts: string[]): string[] => texts.map((text) => `  ${plain(text)}`);

const listed = (title: string, texts: string[]): string[] =>
  texts.length > 0 ? [title, ...indented(texts)] : [];

/** At words, under its own indentation. */
function wrapped(line: string, width: number | undefined): string[] {
  if (!width || CODE_LINE.test(stripVTControlCharacters(line))) return [line];
  const indent = /^ */.exec(line)?.[0] ?? '';
  // A word that began a line could otherwise be taken for a runner's command.
  return wrapAnsi(line, Math.max(20, width - indent.length))
    .split('\n')
    .map((part) => indent + part.replace(/^::/, ': :'));
}

function suggestionOf({ suggestion }: Finding, paint: Paint): string[] {
  const lines = splitLines(suggestion).map((text) => `  ${paint('passed', '+ │')} ${inert(text)}`);
  return suggestion === '' ? [] : ['  Suggested in its place:', ...lines];
}

function codeOf({ quote, line, origin }: Finding, paint: Paint): string[] {
  const lines = splitLines(quote);
  const numbered = line > 0 && origin !== 'requirement';
  const width = numbered ? String(line + lines.length).length : 0;
  const shown = lines.slice(0, MOST_CODE_LINES).map((text, at) => {
    const gutter = `${(numbered ? String(line + at) : '').padStart(width)} │`;
    return `  ${paint('dim', gutter)} ${inert(shorten(text, 200))}`;
  });
  const hidden = lines.length - shown.length;
  return hidden > 0 ? [...shown, `  ${paint('dim', `… ${count(hidden, 'more line')}`)}`] : shown;
}

function findingLines(finding: Finding, paint: Paint): string[] {
  const { id, severity, gating, title, explanation, clearsWhen } = finding;
  const grade = paint(gating ? 'failed' : 'undecided', gating ? severity : `${severity}, optional`);
  const doubt = doubtOf(finding);
  return [
    `${paint('bold', id)} ${grade}  ${paint('bold', plain(title))}`,
    ...indented([placeOf(finding) + sideNote(finding)].filter(Boolean)),
    ...codeOf(finding, paint),
    ...indented([
      explanation,
      ...otherPlaceLines(finding),
      ...(doubt ? [`${doubt.label}: ${doubt.reason}`] : []),
      `Clears when: ${clearsWhen}`,
    ]),
    ...suggestionOf(finding, paint),
  ];
}

function runLines({ plan, coverage, usage, findings }: ReviewResult): string[] {
  if (plan === null || usage.calls === 0) return [];
  const dismissed = findings.filter(({ status }) => status === 'dismissed').length;
  return [
    plain(`Panel: ${plan.reviewers.join(', ')} (${describePlan(plan)})`),
    `Coverage: ${describeCoverage(coverage)}`,
    ...(dismissed > 0 ? [`Dismissed: ${count(dismissed, 'finding')}, see review_result.json`] : []),
    `Cost: ${describeCost(usage)}`,
  ];
}

export function renderTerminal(
  result: ReviewResult,
  options: { colour: boolean; width?: number | undefined },
): string {
  const paint = painter(options.colour);
  const { tone, title, nextStep, also } = headlineOf(result);
  const { gating, highlighted, others } = openFindings(result);
  const parts = [
    [
      paint(tone, title),
      ...[nextStep, ...also, ...(result.escalated ? [ASK_A_PERSON] : [])].map(plain),
    ],
    ...[...gating, ...highlighted, ...others].map((finding) => findingLines(finding, paint)),
    listed(
      `Requirements: ${requirementsTally(result.requirements)}`,
      result.requirements.map(({ status, text }) => `${REQUIREMENT_LABELS[status]}: ${text}`),
    ),
    listed('Notes', result.notes),
    listed(
      'Decided',
      result.findings
        .filter(isDecided)
        .map(({ id, statusReason }) => `${id}: ${statusReason ?? ''}`),
    ),
    runLines(result).map((line) => paint('dim', line)),
  ];
  return blocks(parts.map((lines) => lines.flatMap((line) => wrapped(line, options.width))));
}

/** What can be done about a local review's findings. `flags` name the change, after a space. */
export function nextCommands(result: ReviewResult, flags: string): string {
  const [first] = openFindings(result).gating;
  if (!first) return '';
  const same = inert(flags);
  const subject = first.id + same;
  const canDispute = ['any', 'new-code', 'waiting'].includes(nextDispute(first));
  return `\n${blocks([
    [
      'Next',
      `  ${flags.includes(' --head ') ? 'After a commit:' : 'After an edit: '}   quorum review${same}`,
      '  To have it fixed: quorum fix',
      ...(canDispute
        ? [`  If it is wrong:   quorum dispute ${subject} "why, with path:line"`]
        : []),
      `  To accept it:     quorum waive ${subject} "why"`,
    ],
  ])}`;
}

function describeFile({
  path,
  previousPath,
  status,
  added,
  removed,
  excluded,
}: PlannedFile): string {
  const how = previousPath === null ? status : `renamed from ${previousPath}`;
  return `${path} (${how}, ${excluded === null ? `+${added} -${removed}` : `excluded: ${excluded}`})`;
}

export function renderPlan(plan: Plan): string {
  const { seats, riskSignals, files, shards, estimate } = plan;
  const high = estimate.highCostUsd
    ? `, and up to ${dollars(estimate.highCostUsd)} with every turn and verifier`
    : '';
  const parts = shards > 1 ? `, in ${shards} shards` : '';
  const panel = seats.length > 0 ? count(seats.length, 'reviewer') + parts : 'no reviewer needed';
  return blocks([
    [`${capitalised(describePlan(plan))}: ${panel}`],
    listed(
      'Panel',
      seats.map(({ name, reason }) => `${name}: ${reason}`),
    ),
    listed(
      'Risk signals',
      riskSignals.map(({ area, path, detail }) => `${area}: ${path} ${detail}`),
    ),
    listed('Files', files.map(describeFile)),
    estimate.calls > 0
      ? [`Estimate: ${dollars(estimate.costUsd)} for ${count(estimate.calls, 'model call')}${high}`]
      : [],
  ]);
}
