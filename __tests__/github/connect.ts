import { afterEach, expect } from '@jest/globals';
import { startGitHub } from '../../dev/github/stand-in.js';
import { GitHub } from '../../src/github/client.js';

const started = [];

afterEach(async () => {
  const sites = started.splice(0);
  await Promise.all(sites.map((site) => site.close()));
  expect(sites.flatMap((site) => site.violations)).toEqual([]);
});

/** A stand-in GitHub that closes after the test, which fails if it sent a malformed request. */
export async function aSite(options = {}) {
  const site = await startGitHub(options);
  started.push(site);
  return site;
}

export const clientOf = (site, overrides = {}) =>
  new GitHub({
    token: site.token,
    apiUrl: site.apiUrl,
    graphqlUrl: site.graphqlUrl,
    repository: { owner: site.owner, repo: site.repo },
    restriction: null,
    signal: new AbortController().signal,
    retryWaitsMs: [1, 1],
    ...overrides,
  });

/** Answers the first `times` requests whose "METHOD path" matches with `fault`. */
export function failing(site, pattern, fault, times = Infinity) {
  let left = times;
  site.intercept(({ method, path }) =>
    pattern.test(`${method} ${path}`) && left-- > 0 ? fault : undefined,
  );
}
