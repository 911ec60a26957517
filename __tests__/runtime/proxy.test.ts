import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { expect, it } from '@jest/globals';
import { heedProxy } from '../../src/runtime/proxy.js';

// In a process of its own: the setting is global, and Jest's globals are not those that fetch reads.
const SCRIPT = `
  import { heedProxy } from './src/runtime/proxy.ts';
  import { GitHub } from './src/github/client.ts';
  import { connect } from './src/model/transport/client.ts';
  const { signal } = new AbortController();
  const [model, apiUrl, exempt] = process.argv.slice(1);
  await heedProxy(process.env);
  const send = await connect({ apiKey: 'dummy', baseUrl: model }, 5000, signal);
  await send({ model: 'm', max_tokens: 1, messages: [] }, () => {});
  await new GitHub({ token: 'dummy', apiUrl, signal, retryWaitsMs: [] })
    .send({ to: 'look' }, (octokit) => octokit.request('GET /'))
    .catch(() => {});
  await fetch(exempt).catch(() => {});
`;

it('sends the model’s and GitHub’s requests through HTTPS_PROXY, except for NO_PROXY', async () => {
  const tunnels = [];
  const direct = [];
  const servers = [0, 1, 2].map((index) =>
    createServer().on('connection', (socket) => {
      direct.push(index);
      socket.destroy();
    }),
  );
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    tunnels.push([url, headers['proxy-authorization']]);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  const [model, github, exempt, address] = await Promise.all(
    [...servers, proxy].map(async (server) => {
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `127.0.0.1:${server.address().port}`;
    }),
  );
  const urls = [model, github, exempt].map((host) => `https://${host}`);
  await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '--eval', SCRIPT, ...urls],
    { env: { HTTPS_PROXY: `user:dummy@${address}`, NO_PROXY: exempt } },
  ).finally(() => [...servers, proxy].forEach((server) => server.close()));

  const login = `Basic ${btoa('user:dummy')}`;
  expect(tunnels).toEqual([
    [model, login],
    [github, login],
  ]);
  expect([...new Set(direct)]).toEqual([2]);
});

it('names a proxy variable that it cannot use, without its value', async () => {
  await expect(heedProxy({ https_proxy: 'socks5://user:dummy@127.0.0.1:1' })).rejects.toThrow(
    /^https_proxy is not the address of an http or https proxy\. Correct or unset it\.$/,
  );
});
