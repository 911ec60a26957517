import { jsonRows, section } from '../../agent/data.js';
import { atLeast } from '../../core/findings/finding.js';
import { ground, groundLeniently } from '../../core/findings/location/grounding.js';
import {
  canBeDeclared,
  declaration,
  mayRestOn,
  type Claim,
  type VerifierCheck,
} from '../../core/findings/verification.js';
import { authorSays, requirementsSay, sourceThatSettles } from '../../core/requirements.js';
import { VERIFIER } from '../../core/reviewers/table.js';
import { count } from '../../core/wording.js';
import type { ReportCheck } from '../../model/task.js';
import { revertSection } from '../prompt/revert.js';
import type { Session } from '../session.js';
import { roleBlock } from './prompts.js';
import { REPORT_VERIFICATION, type VerificationReport } from './reports.js';

/** A claim under the id that verifiers know it by. */
export interface KeyedClaim extends Claim {
  key: string;
  /** What a person says against it. */
  argument?: string | undefined;
}

export interface VerifierTask {
  agent: string;
  shard: number;
  shared: string;
  claims: readonly KeyedClaim[];
  /** Findings from elsewhere that one of `claims` may repeat. */
  others: readonly KeyedClaim[];
}

export type Checks = Map<string, VerifierCheck>;

/** A fresh second look at one reviewer's findings. Null when the verifier did not finish. */
export async function runVerifier(task: VerifierTask, session: Session): Promise<Checks | null> {
  const { agent, shard, shared, claims, others } = task;
  const toCheck = claims.map(({ key, grounded, finding, argument }) => {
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
      disputedBecause: argument,
    };
  });
  const known = others.map(({ key, finding: { path, line, title, verification } }) => ({
    other: key,
    path,
    line,
    title,
    refutedBecause: verification?.outcome === 'refuted' ? verification.reason : undefined,
  }));
  return session.hold<Checks>(
    { role: VERIFIER, shard },
    {
      agent,
      shared,
      roleBlock: roleBlock(VERIFIER, session.prepared.rules.policy, [
        await revertSection(session.prepared),
        section('Findings to check', jsonRows(toCheck)),
        section('Other findings, only for `duplicateOf`', jsonRows(known)),
      ]),
      reportTool: REPORT_VERIFICATION.name,
      checkReport: (input) => checkVerification(input as VerificationReport, claims, session),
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
  claims: readonly KeyedClaim[],
  { prepared: { source, requirements } }: Session,
): Promise<ReportCheck<Checks>> {
  const checks: Checks = new Map();
  const [errors, doubts]: [string[], string[]] = [[], []];
  for (const { key, finding, grounded } of claims) {
    const [answer, ...more] = report.checks.filter(({ id }) => id === key);
    if (!answer || more.length > 0) {
      errors.push(`checks must hold exactly one entry with the id ${JSON.stringify(key)}.`);
      continue;
    }
    const { outcome, severity, reason, path, quote, duplicateOf } = answer;
    // Only a quote that upholds a finding is looked for leniently.
    const upholds = outcome === 'confirmed' && atLeast(severity, finding.severity);
    const citation = { path, quote, line: finding.line, side: finding.side };
    const found = await (upholds ? groundLeniently : ground)(citation, source);
    const isDeclared = !upholds && canBeDeclared(finding) && authorSays(requirements, quote);
    const inCode = found && (upholds || mayRestOn(finding, found.path)) ? found : null;
    const place = inCode ?? (isDeclared ? declaration(quote) : null);
    // The author may have written the requirements, so they can settle only what they ask for.
    const isAsked =
      finding.origin === 'requirement' &&
      (upholds
        ? requirementsSay(requirements, quote)
        : sourceThatSettles(requirements, finding.quote, quote) !== undefined);
    const proof = isAsked ? 'requirements' : place;
    const wanted = finding.origin === 'requirement' ? isAsked : place !== null;
    if (outcome === 'confirmed' && !grounded && !wanted) {
      const where =
        finding.origin === 'requirement' ? 'the words of the requirements' : 'the lines at fault';
      doubts.push(`${key} still has no real quote. Copy ${where} exactly.`);
    }
    if (outcome === 'confirmed' && !upholds && proof === null)
      doubts.push(
        `A lower grade for ${key} counts only with the lines that show it. Copy them exactly.`,
      );
    if (outcome === 'refuted' && proof === null) {
      doubts.push(
        `The quote that refutes ${key} is not in ${JSON.stringify(path)} at the head. Copy the lines exactly.`,
      );
    }
    checks.set(key, {
      outcome,
      severity,
      reason,
      quote,
      proof,
      duplicateOf: duplicateOf === '' ? null : duplicateOf.trim().replace(/^(Q\d+)\.\d+$/, '$1'),
    });
  }
  return errors.length > 0 ? { valid: false, errors } : { valid: true, report: checks, doubts };
}
