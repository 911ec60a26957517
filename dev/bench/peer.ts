import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Interceptor, SeenRequest } from '../github/server.js';
import type { StandInGitHub } from '../github/stand-in.js';
import { linesOccurringIn } from './measures.js';
import type { Pull, Stage } from './stage.js';
import { timed } from './timed.js';

/** The module that answers peers in their own formats. It runs here, outside their timings. */
export interface Shim {
  /** The JSON reply to a model request: a finished review with no findings. */
  model: (body: unknown) => unknown;
  /** May answer a route that the stand-in GitHub lacks. */
  github?: (request: SeenRequest, github: StandInGitHub) => ReturnType<Interceptor>;
}

async function startShimModel(shim: Shim) {
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    json(request)
      .then((body) => {
        requests.push(body);
        const reply = JSON.stringify(shim.model(body));
        response.writeHead(200, { 'content-type': 'application/json' }).end(reply);
      })
      .catch((error: unknown) => response.writeHead(400).end(String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, requests, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Runs a peer's shell command with only the variables that dev/bench/README.md lists. */
export async function timePeer({ github, files }: Stage, pull: Pull, command: string, shim: Shim) {
  const home = mkdtempSync(join(github.tempDir, 'peer-'));
  const eventPath = join(home, 'event.json');
  writeFileSync(eventPath, JSON.stringify(github.pullRequestEvent(pull.number)));
  const model = await startShimModel(shim);
  const stopShim = github.intercept((request) => shim.github?.(request, github));
  const requestsBefore = github.requests.length;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    BENCH_MODEL_URL: model.url,
    BENCH_CLONE: github.repository.dir,
    BENCH_BASE: pull.base,
    BENCH_HEAD: pull.head,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_TOKEN: github.token,
    GITHUB_REPOSITORY: `${github.owner}/${github.repo}`,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: eventPath,
  };
  const ms = await timed(command, [], { shell: true, cwd: home, env }).finally(() => {
    stopShim();
    model.server.close().closeAllConnections();
  });
  if (model.requests.length === 0) throw new Error(`${command} never called the model.`);
  return {
    ms,
    lines: linesOccurringIn(files, model.requests),
    requests: github.requests.length - requestsBefore,
    posts: github.comments(pull.number).length + github.reviews(pull.number).length,
  };
}
