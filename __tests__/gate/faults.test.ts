import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { STALL } from '../../dev/faults/faults.js';
import { STORIES } from '../../dev/faults/stories.js';
import { sweep } from '../../dev/faults/sweep.js';
import { tipOf } from '../../src/github/commits.js';
import { withDeadline } from '../../src/runtime/deadline.js';
import { aSite, clientOf, failing } from '../github/connect.js';

/** Faults that once did lasting harm. */
const KNOWN = {
  finding: [],
  clean: [/closingIssues.*a hidden repository, once/, /closingIssues.*an internal error, once/],
  fix: [/^GET \/commits\/\*\/statuses #2, 404, once/, /^PATCH \/issues\/comments.*404, once/],
  waiver: [/permission #1, 404, once/],
  backport: [],
  revert: [/info\/refs #2, 500, once/],
  thread: [/^POST .*replies #1, 404, once/, /^answer #1, .*lasting/],
};

it.each(STORIES)('holds under a sample of faults in the story "$name"', async (story) => {
  const choose = (all) => [
    ...KNOWN[story.name].map((pattern) =>
      all.find(({ call, fault, manner }) => pattern.test(`${call.name}, ${fault.name}, ${manner}`)),
    ),
    // Stalls are waited out, so only the whole sweep has them.
    ...fc.sample(fc.constantFrom(...all.filter(({ fault }) => fault !== STALL)), {
      seed: 5,
      numRuns: 2,
    }),
  ];
  expect((await sweep(story, { choose })).broken).toEqual([]);
});

it('stops asking GitHub once two requests in a row have failed for good', async () => {
  const site = await aSite();
  failing(site, /^GET/, { status: 401 });
  const github = clientOf(site, { restMs: 60_000 });
  for (let left = 5; left > 0; left--) await expect(tipOf(github, 'main')).rejects.toThrow(/401/);
  expect(site.requests).toHaveLength(2);
});

describe("a run's deadline", () => {
  it.each([
    ['the default policy', null, 19],
    ["the policy's own limit", 30, 34],
  ])('ends a stalled request, by %s', async (_, limit, minutes) => {
    const site = await aSite();
    failing(site, /^GET/, 'stall');
    const { signal } = new AbortController();
    const work = ({ github, setTimeLimit }) => {
      if (limit !== null) setTimeLimit(limit);
      return tipOf(github, 'main');
    };
    await expect(
      withDeadline({ github: clientOf(site), signal, graceSignal: signal }, work, 1),
    ).rejects.toThrow(`more than ${minutes} minutes`);
  });
});
