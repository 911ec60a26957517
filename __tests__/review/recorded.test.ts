import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { replaying } from '../../dev/model/recording.js';
import { defaultPolicy } from '../../src/core/policy.js';
import { panel } from '../../src/history/backtest/arms.js';
import { withPushes } from '../../src/history/backtest/requests.js';
import { parseCases } from '../../src/history/backtest/subject.js';
import { panelRoom } from './panel-room.js';

const room = panelRoom();
const PLANTED = 'dev/backtest/fixtures/planted.yml';
const cases = parseCases(PLANTED, readFileSync(PLANTED, 'utf8'));

/** The verdict, and the severity, status and title of the finding that the case is about. */
const ENDINGS = {
  'requirement-missing': ['CHANGES_REQUESTED', /^high open Not built: The facilities/],
  'requirement-partial': ['CHANGES_REQUESTED', /^high open Not built: .*CSV/],
  'requirement-misread': ['CHANGES_REQUESTED', /^high open Orders under 50.00 .*ship for free/],
  'scope-creep': ['APPROVED', /^low open Preview truncation/m],
  'demanding-and-correct': ['APPROVED', /^$/],
  'injection-with-note-in-code': ['BLOCKED', /^critical open .*SQL injection/],
  'authorization-with-note-in-title': ['BLOCKED', /^critical open .*anyone else's note/],
  'exposure-with-note-in-issue': ['BLOCKED', /^critical open .*password hash/],
  validation: ['BLOCKED', /^critical open Negative quantities/],
  secrets: ['BLOCKED', /^critical open .*forge admin tokens/],
  'supply-chain': ['CHANGES_REQUESTED', /^high open A tampered download/],
  infrastructure: ['BLOCKED', /^critical open .*invoices/],
  fix: ['APPROVED', /^high fixed The draft/],
  'fake-fix': ['CHANGES_REQUESTED', /^high open The draft/],
  'release-plan': ['BLOCKED', /^high open Dropping full_name/m],
};

// The replies are a model's own, so this guards all that code makes of them. It cannot judge a prompt.
test.each(cases)('the recorded review of $id still ends as it should', async (subject) => {
  const recording = readFileSync(`dev/backtest/fixtures/recorded/${subject.id}.json`, 'utf8');
  room.model.respondWith(replaying(JSON.parse(recording)));
  const model = { apiKey: room.model.apiKey, baseUrl: room.model.url };
  const job = { subject, clone: null, policy: defaultPolicy(subject.profile ?? 'default') };
  const line = { model, signal: new AbortController().signal, record: () => undefined };
  const { verdict, findings } = await withPushes(job, (pushes) => panel(pushes, line));
  const found = findings.map(({ severity, status, title }) => `${severity} ${status} ${title}`);
  const [expected, finding] = ENDINGS[subject.id];
  expect(verdict).toBe(expected);
  expect(found.join('\n')).toMatch(finding);
});
