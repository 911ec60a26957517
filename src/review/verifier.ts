import { ground } from '../core/grounding.js';
import { findQuote } from '../core/quotes.js';
import { splitLines } from '../core/tree.js';
import type { Check, Claim } from '../core/verification.js';
import { count } from '../core/wording.js';
import type { ReportCheck } from '../model/task.js';
import { fence, inline, section } from './prompt/fence.js';
import { REPORT_VERIFICATION, type VerificationReport } from './reports.js';
import { roleBlock } from './roles.js';
import type { Sitting } from './sitting.js';

/** A claim under the id that verifiers know it by. */
export interface Docketed extends Claim {
  key: string;
}

export interface Hearing {
  agent: string;
  shard: number;
  shared: string;
  claims: readonly Docketed[];
  /** Findings from elsewhere that one of `claims` may repeat. */
  others: readonly Docketed[];
}

export type Checks = Map<string, Check & { duplicateOf: string | null }>;

/** A fresh second look at one reviewer's findings. Null when the verifier did not finish. */
export function runVerifier(hearing: Hearing, sitting: Sitting): Promise<Checks | null> {
  const { agent, shard, shared, claims, others } = hearing;
  const rows = (items: object[]) =>
    items.length === 0 ? '' : fence(items.map((item) => inline(JSON.stringify(item))).join('\n'));
  const toCheck = claims.map(({ key, grounded, finding }) => {
    const { path, line, side, quote, severity, category, title, explanation } = finding;
    return {
      id: key,
      path,
      line,
      side,
      quote,
      severity,
      category,
      title,
      explanation,
      quoteFound: grounded,
    };
  });
  const known = others.map(({ key, finding: { path, line, title } }) => ({
    other: key,
    path,
    line,
    title,
  }));
  return sitting.hold<Checks>(
    { role: 'verifier', shard },
    {
      agent,
      shared,
      roleBlock: roleBlock('verifier', sitting.material.rules.policy, [
        section('Findings to check', rows(toCheck)),
        section('Other findings, only for `duplicateOf`', rows(known)),
      ]),
      reportTool: REPORT_VERIFICATION.name,
      checkReport: (input) => checkVerification(input as VerificationReport, claims, sitting),
    },
    (checks) => {
      const confirmed = [...checks.values()].filter(
        ({ outcome }) => outcome === 'confirmed',
      ).length;
      const outcome = `confirmed ${confirmed} of ${count(checks.size, 'finding')}`;
      return { outcome, summary: `It ${outcome}.`, acknowledgement: '' };
    },
  );
}

async function checkVerification(
  report: VerificationReport,
  claims: readonly Docketed[],
  { source, material }: Sitting,
): Promise<ReportCheck<Checks>> {
  const briefLines = material.brief.sources.flatMap(({ title, text }) => [
    title,
    ...splitLines(text),
  ]);
  const checks: Checks = new Map();
  const [errors, doubts]: [string[], string[]] = [[], []];
  for (const { key, finding, grounded } of claims) {
    const [answer, ...more] = report.checks.filter(({ id }) => id === key);
    if (!answer || more.length > 0) {
      errors.push(`checks must hold exactly one entry with the id ${JSON.stringify(key)}.`);
      continue;
    }
    const { outcome, severity, reason, path, quote, duplicateOf } = answer;
    const place = await ground({ path, quote, line: finding.line, side: finding.side }, source);
    // The author may have written the brief, so it can settle only what it asks for.
    const inBrief = finding.origin === 'requirement' && findQuote(quote, briefLines).length > 0;
    const proof = inBrief ? 'brief' : place;
    const wanted = finding.origin === 'requirement' ? inBrief : place !== null;
    if (outcome === 'confirmed' && !grounded && !wanted) {
      const where =
        finding.origin === 'requirement' ? 'the words of the brief' : 'the lines at fault';
      doubts.push(`${key} still has no real quote, and will be dropped. Copy ${where} exactly.`);
    }
    if (outcome === 'refuted' && proof === null) {
      doubts.push(
        `The quote that refutes ${key} is not in ${JSON.stringify(path)} at the head. Copy the lines exactly.`,
      );
    }
    checks.set(key, {
      outcome,
      severity,
      reason,
      proof,
      duplicateOf: duplicateOf === '' ? null : duplicateOf,
    });
  }
  return errors.length > 0 ? { valid: false, errors } : { valid: true, report: checks, doubts };
}
