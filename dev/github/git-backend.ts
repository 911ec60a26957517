import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Reply } from './replies.js';

interface GitRequest {
  method: string;
  /** `/info/refs` or `/git-upload-pack`. */
  service: string;
  query: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** Answers a fetch by running `git http-backend` as a CGI program. */
export async function serveGit(dir: string, request: GitRequest): Promise<Reply> {
  const backend = spawn('git', ['-c', 'uploadpack.allowAnySHA1InWant=true', 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_PROJECT_ROOT: dir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol']?.toString(),
      PATH_INFO: `/.git${request.service}`,
      QUERY_STRING: request.query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  // The backend may answer and leave without reading its input.
  backend.stdin.on('error', () => undefined).end(request.body);
  const [output] = await Promise.all([buffer(backend.stdout), once(backend, 'close')]);
  const end = output.indexOf('\r\n\r\n');
  const fields = output.toString('latin1', 0, end).matchAll(/^([\w-]+): (.*)$/gm);
  const { status = '200', ...headers } = Object.fromEntries(
    [...fields].map(([, name = '', value = '']) => [name.toLowerCase(), value]),
  );
  return { status: parseInt(status), headers, body: output.subarray(end + 4) };
}
