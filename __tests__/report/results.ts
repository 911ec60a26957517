import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { aFinding } from '../builders.js';

export const CONTEXT = {
  repositoryUrl: 'https://github.com/acme/shop',
  runUrl: 'https://github.com/acme/shop/actions/runs/1',
  mode: 'gating',
};

export const aPlan = (overrides = {}) => ({
  kind: 'code',
  size: 'trivial',
  risk: 'low',
  riskSignals: [],
  reviewers: ['code'],
  seats: [{ name: 'code', reason: 'reads every change', judgesRequirements: true }],
  files: [
    {
      path: 'src/total.js',
      status: 'modified',
      previousPath: null,
      added: 2,
      removed: 1,
      excluded: null,
    },
  ],
  shards: 1,
  estimate: { calls: 3, inputTokens: 9000, costUsd: 0.04 },
  ...overrides,
});

const aRun = (overrides = {}) => ({
  name: 'code',
  shard: 1,
  status: 'finished',
  error: null,
  summary: 'Adds a discount.',
  acknowledgement: '',
  model: 'claude-sonnet-5-6',
  turns: 2,
  startedAt: '2026-01-01T00:00:00.000Z',
  endedAt: '2026-01-01T00:00:09.000Z',
  ...overrides,
});

export const aResult = (overrides = {}) => ({
  schemaVersion: 1,
  verdict: 'CHANGES_REQUESTED',
  complete: true,
  reasons: [{ code: 'open-findings', message: 'Q1 is open.' }],
  change: { baseSha: 'b'.repeat(40), headSha: 'a'.repeat(40) },
  plan: aPlan(),
  reviewers: [aRun()],
  missingReviewers: [],
  findings: [aFinding()],
  brief: [{ kind: 'linked-issue', label: '#1', url: 'https://github.com/acme/shop/issues/1' }],
  requirements: [],
  coverage: {
    files: [{ path: 'src/total.js', status: 'reviewed', reason: null, changedLines: 3 }],
    reviewedLines: 3,
    excludedLines: 0,
    unreviewedLines: 0,
  },
  notes: [],
  round: 1,
  escalated: false,
  progress: null,
  history: [],
  totalCostUsd: 0.05,
  usage: {
    calls: 3,
    inputTokens: 900,
    cacheWriteTokens: 8000,
    cacheReadTokens: 16000,
    outputTokens: 700,
    costUsd: 0.05,
  },
  ...overrides,
});

export const anOptionalFinding = (id, severity, overrides = {}) =>
  aFinding({
    id,
    severity,
    gating: false,
    verification: { outcome: 'confirmed', reason: 'It is so.', reportedSeverity: severity },
    ...overrides,
  });

/** A result in which every text that a person or a model can write is `text`. */
export const aResultSaying = (text) =>
  aResult({
    verdict: 'BLOCKED',
    reasons: [text, `${text}.`].map((message) => ({ code: 'incomplete', message })),
    plan: aPlan({
      seats: [{ name: text, reason: text }],
      reviewers: [text],
      riskSignals: [{ area: 'sql', path: text, detail: text }],
    }),
    reviewers: [
      aRun({ summary: text, acknowledgement: text, model: text }),
      aRun({ status: 'failed', error: text }),
    ],
    findings: ['open', 'dismissed', 'fixed', 'waived'].map((status) =>
      aFinding({
        ...Object.fromEntries(
          ['path', 'quote', 'title', 'explanation', 'clearsWhen', 'suggestion', 'statusReason'].map(
            (key) => [key, text],
          ),
        ),
        status,
        sources: [text],
        dispute: { by: text, argument: text, heard: true },
        verification: { outcome: 'unsure', reason: text, reportedSeverity: 'low' },
      }),
    ),
    brief: [{ kind: 'file', label: text, url: null }],
    requirements: [{ text, status: 'missing', evidence: text, location: { path: text, line: 1 } }],
    coverage: { files: [{ path: text, status: 'unreviewed', reason: text, changedLines: 1 }] },
    notes: [text],
    history: [{ at: '2026-01-01T00:00:00Z', kind: 'waive', by: text, subject: text, detail: text }],
  });

const FRAGMENTS = [
  ...'`\\*_~|[]()<>!#@&$:-+=. \n\r\t\0\u001B\u0085\u202E\u200D\u2028\uD83Da1é😀',
  ...['``', '```', '~~~', '\n\n', '    ', '1. ', '---', '|-|', ']:', '[^1]', '&#64;', '- [x] '],
  ...['<!--', '<!-- quorum', ' quorum', '-->', '</details>', '<img src=x>', '![a](b)', '[a](b)'],
  ...['@octocat', '#12', 'GH-3', 'https://example.com', 'www.example.com', 'a@example.com'],
  ...['::error::', '##[error]', '\u001B[2J'],
];

/** Text made of the pieces that mean something to Markdown, GitHub, a terminal or the runner. */
export const awkwardText = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 14, size: 'max' })
  .map((parts) => parts.join(''));

const descend = (node) => [node, ...(node.children ?? []).flatMap(descend)];

/** Every node that a GitHub-flavoured parser finds, without the root. */
export const nodesOf = (markdown) =>
  descend(
    fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }),
  ).slice(1);
