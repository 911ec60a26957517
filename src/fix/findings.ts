import { Ajv } from 'ajv';
import type { Static } from 'typebox';
import { RESULT_SCHEMA_VERSION } from '../core/verdict/result.js';
import { messageOf, SetupError } from '../core/setup-error.js';
import { listOf } from '../core/wording.js';

const TEXT = { type: 'string' } as const;

/** The little that a fix needs of review_result.json, which any release may have written. */
const REVIEW = {
  type: 'object',
  required: ['schemaVersion', 'verdict', 'escalated', 'reasons', 'findings'],
  properties: {
    schemaVersion: { const: RESULT_SCHEMA_VERSION },
    verdict: TEXT,
    escalated: { type: 'boolean' },
    change: {
      type: ['object', 'null'],
      required: ['headSha'],
      properties: { baseSha: TEXT, headSha: TEXT },
    },
    reasons: {
      type: 'array',
      items: { type: 'object', required: ['message'], properties: { message: TEXT } },
    },
    findings: {
      type: 'array',
      items: {
        type: 'object',
        required: ['id', 'status', 'path', 'line', 'title', 'explanation', 'clearsWhen'],
        properties: {
          id: TEXT,
          status: TEXT,
          path: TEXT,
          line: { type: 'integer' },
          quote: TEXT,
          title: TEXT,
          explanation: TEXT,
          clearsWhen: TEXT,
          places: {
            type: 'array',
            items: {
              type: 'object',
              required: ['path', 'line', 'title'],
              properties: { path: TEXT, line: { type: 'integer' }, title: TEXT },
            },
          },
        },
      },
    },
  },
} as const;

export type PastReview = Static<typeof REVIEW>;

export function parseReview(name: string, text: string): PastReview {
  const ajv = new Ajv({ allowUnionTypes: true });
  try {
    const data: unknown = JSON.parse(text);
    if (ajv.validate<PastReview>(REVIEW, data)) return data;
    throw new Error(ajv.errorsText(ajv.errors, { dataVar: 'result' }));
  } catch (error) {
    throw new SetupError(
      `${name} is no result of this release (${messageOf(error)}). Give a review_result.json, or run quorum review again.`,
    );
  }
}

const headingOf = ({ title, path, line }: { title: string; path: string; line: number }) =>
  `${title}${path && ` (${path}:${line})`}`;

/** The goal of clearing a review's open findings; null when it approves and has none. */
export function goalFrom(
  review: PastReview,
  { only, proceed }: { only?: string[] | undefined; proceed?: string | undefined },
): string | null {
  const open = review.findings.filter(({ status }) => status === 'open');
  if (open.length === 0 && review.verdict !== 'APPROVED') {
    const grounds = review.reasons.map(({ message }) => `${message} `).join('');
    throw new SetupError(
      `The review is ${review.verdict}, but has no open finding to fix. ${grounds}Deal with that and review again, or give --task FILE.`,
    );
  }
  if ((review.verdict === 'BLOCKED' || review.escalated) && proceed === undefined) {
    const state = review.verdict === 'BLOCKED' ? 'is BLOCKED' : 'has asked for a person';
    throw new SetupError(
      `The review ${state}, and a person must say how to go on. ${review.reasons[0]?.message ?? ''} Review again, or add --proceed "what to do".`,
    );
  }
  const wanted = only?.map((id) => id.toUpperCase());
  const unknown = wanted?.filter((id) => !open.some((finding) => finding.id === id)) ?? [];
  if (unknown.length > 0) {
    throw new SetupError(
      `The review has no open finding ${listOf(unknown)}. Its open ones: ${listOf(open.map(({ id }) => id)) || 'none'}.`,
    );
  }
  const entries = open
    .filter(({ id }) => wanted?.includes(id) ?? true)
    .map(({ id, places = [], ...finding }) =>
      [
        `${id}. ${headingOf(finding)}`,
        finding.explanation,
        ...places.slice(1).map((place) => `Also: ${headingOf(place)}`),
        `Required: ${finding.clearsWhen}`,
      ].join('\n'),
    );
  if (entries.length === 0) return null;
  return [
    `Clear ${entries.length === 1 ? 'a review finding' : 'these review findings'}`,
    ...entries,
    ...(proceed === undefined ? [] : [`How to proceed: ${proceed}`]),
  ].join('\n\n');
}
