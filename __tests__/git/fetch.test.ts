import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@jest/globals';
import { basicCredential, fetchRepository } from '../../src/git/fetch.js';
import { later, scratch } from './scratch.js';

const token = 'dummy-token';

/** Serves a repository over git's HTTP protocol, after one fault for each first request. */
async function serve(faults = []) {
  const project = scratch();
  const commits = [project.commit({ a: '1\n' }), project.commit({ a: '2\n' })];
  project.commit({ a: '3\n' });
  const credentials = [];
  const server = createServer((request, response) => {
    credentials.push(request.headers.authorization);
    const fault = faults.shift();
    if (fault === 'drop') return request.socket.destroy();
    if (typeof fault === 'function') return fault();
    if (fault) return response.writeHead(fault, { location: '/moved' }).end(token);
    const listing = request.method === 'GET';
    const flags = ['--stateless-rpc', ...(listing ? ['--advertise-refs'] : [])];
    const env = { PATH: process.env.PATH, GIT_PROTOCOL: 'version=2' };
    const git = spawn('git', ['upload-pack', ...flags, project.dir], { env });
    const kind = listing ? 'advertisement' : 'result';
    response.setHeader('content-type', `application/x-git-upload-pack-${kind}`);
    if (!listing) request.pipe(git.stdin);
    git.stdout.pipe(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  later(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/owner/name.git`;
  const fetch = (options = {}) =>
    fetchRepository({ url, token, commits, retryDelaysMs: [0, 0], ...options });
  return { fetch, commits, credentials };
}

test('fetches commits that are no tips, through passing faults', async () => {
  const { fetch, commits, credentials } = await serve([503, 'drop']);
  const repository = await fetch();
  later(() => repository.close());
  const { files } = await repository.change(...commits);
  expect(files[0].hunks[0].lines.map((line) => line.text)).toEqual(['1', '2']);
  expect([...new Set(credentials)]).toEqual([`basic ${basicCredential(token)}`]);
});

test.each([
  [401, '`contents: read`', 1],
  [403, '`contents: read`', 1],
  [404, '`contents: read`', 1],
  [301, 'has moved', 1],
  [500, 'error: 500', 3],
])('explains a lasting %d without the token', async (status, message, requests) => {
  const { fetch, credentials } = await serve(Array(9).fill(status));
  const error = await fetch().catch((error) => error);
  expect(error).toMatchObject({ name: 'SetupError', message: expect.stringContaining(message) });
  expect(error.message).not.toContain(token);
  expect(credentials).toHaveLength(requests);
});

test('explains a commit that is gone', async () => {
  const { fetch } = await serve();
  await expect(fetch({ commits: ['1'.repeat(40)] })).rejects.toThrow('force-push');
});

test('ends a stall', async () => {
  const { fetch } = await serve([() => undefined]);
  await expect(fetch({ stallMs: 200, retryDelaysMs: [] })).rejects.toThrow('no progress');
});

test('stops when the run is cancelled', async () => {
  const run = new AbortController();
  const { fetch } = await serve([() => run.abort(new Error('Cancelled'))]);
  await expect(fetch({ signal: run.signal })).rejects.toThrow('Cancelled');
});
