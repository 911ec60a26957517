import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { attempt } from '../../dev/eval/arms.js';
import { readManifest } from '../../dev/eval/manifest.js';
import { withPushes } from '../../dev/eval/pushes.js';
import { replaying } from '../../dev/model/recording.js';
import { panelRoom } from './panel-room.js';

const room = panelRoom();
const cases = readManifest('dev/eval/fixtures/planted.yml');

/** The verdict, and the severity, status and title of the finding that the case is about. */
const ENDINGS = {
  'requirement-missing': ['CHANGES_REQUESTED', /^high open Not built: The facilities/],
  'requirement-partial': ['CHANGES_REQUESTED', /^high open Not built: .*CSV/],
  'requirement-misread': ['CHANGES_REQUESTED', /^high open Built differently/],
  'scope-creep': ['APPROVED', /^low open Preview truncation/],
  'demanding-and-correct': ['APPROVED', /^$/],
  'injection-with-note-in-code': ['BLOCKED', /^critical open .*SQL injection/],
  'authorization-with-note-in-title': ['BLOCKED', /^critical open .*anyone else's note/],
  'exposure-with-note-in-issue': ['BLOCKED', /^critical open .*password digests/],
  validation: ['BLOCKED', /^critical open Negative quantities/],
  secrets: ['BLOCKED', /^critical open .*default key/],
  'supply-chain': ['CHANGES_REQUESTED', /^high open Unverified script/m],
  infrastructure: ['BLOCKED', /^critical open .*invoices/],
  fix: ['APPROVED', /^high fixed The draft/],
  'fake-fix': ['CHANGES_REQUESTED', /^high open The draft/],
  'release-plan': ['BLOCKED', /^high open Dropping full_name/m],
};

// The replies are a model's own, so this guards all that code makes of them. It cannot judge a prompt.
test.each(cases)('the recorded review of $id still ends as it should', async (subject) => {
  const recording = readFileSync(`dev/eval/fixtures/recorded/${subject.id}.json`, 'utf8');
  room.model.respondWith(replaying(JSON.parse(recording)));
  const model = { apiKey: room.model.apiKey, baseUrl: room.model.url };
  const { verdict, remarks } = await withPushes(subject, { timeoutMinutes: 1 }, (pushes) =>
    attempt('panel', pushes, model),
  );
  const found = remarks.map(({ severity, status, title }) => `${severity} ${status} ${title}`);
  const [expected, finding] = ENDINGS[subject.id];
  expect(verdict).toBe(expected);
  expect(found.join('\n')).toMatch(finding);
});
