// A result as a coding agent gets it from a tool.
import type { ReviewResult } from '../core/verdict/result.js';
import { headlineOf } from './headline.js';
import { ASK_A_PERSON } from './phrases.js';

const MOST_FILES = 100;

/** Where a change was read, so that its author can tell that it is theirs. */
export interface Whereabouts {
  folder: string;
  /** Null when no branch is checked out or named. */
  branch: string | null;
  /** Such as "the working tree with main (merge base 1a2b3c4)". */
  compared: string;
}

export function answerForAgent(result: ReviewResult, where: Whereabouts | null) {
  const { verdict, complete, reasons, findings, notes, usage, plan, escalated } = result;
  const { title, nextStep } = headlineOf(result);
  const paths =
    plan?.files.filter(({ excluded }) => excluded === null).map(({ path }) => path) ?? [];
  return {
    verdict,
    complete,
    summary: [`${title}.`, nextStep, ...(escalated ? [ASK_A_PERSON] : [])].join(' '),
    read: where && { ...where, files: paths.slice(0, MOST_FILES), file_count: paths.length },
    reasons,
    findings: findings.filter(({ status }) => status === 'open'),
    closed: findings
      .filter(({ status }) => status !== 'open')
      .map(({ id, title: about, status, statusReason }) => ({
        id,
        title: about,
        status,
        statusReason,
      })),
    notes,
    cost_usd: usage.costUsd,
  };
}
