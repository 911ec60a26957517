import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { attempt } from '../../dev/eval/arms.js';
import { readManifest } from '../../dev/eval/manifest.js';
import { withPushes } from '../../dev/eval/pushes.js';
import { replaying } from '../../dev/model/recording.js';
import { panelRoom } from './panel-room.js';

const room = panelRoom();
const cases = readManifest('dev/eval/fixtures/planted.yml');

// The replies are a model's own, so this guards all that code makes of them. It cannot judge a prompt.
test.each(cases.map((each) => [each.id, each]))(
  'the recorded review of %s still ends as it should',
  async (id, subject) => {
    room.model.respondWith(
      replaying(JSON.parse(readFileSync(`dev/eval/fixtures/recorded/${id}.json`, 'utf8'))),
    );
    const model = { apiKey: room.model.apiKey, baseUrl: room.model.url };
    const { verdict, remarks } = await withPushes(subject, { timeoutMinutes: 1 }, (pushes) =>
      attempt('panel', pushes, model),
    );
    expect([verdict !== 'APPROVED', remarks.some(({ gating }) => gating)]).toEqual([
      subject.stops,
      subject.stops,
    ]);
  },
);
