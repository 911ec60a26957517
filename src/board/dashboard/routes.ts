import { readFileSync } from 'node:fs';
import { threadOf, type Call } from '../calls/call.js';
import { getThread, listParticipants, summaryOf } from '../calls/views.js';
import { STATUSES } from '../rules/thread.js';
import { sendJson, type HttpRoute } from '../server/routes.js';
import { renderMarkdown } from './markdown.js';

const PAGE_SIZE = 50;
const MEMBER_EVENTS = 100;

const POLICY = [
  "default-src 'none'",
  ...["script-src 'self'", "style-src 'self'", "connect-src 'self'"],
  ...["base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"],
  // With no policy allowed, the browser refuses to turn any string into markup.
  ...["require-trusted-types-for 'script'", "trusted-types 'none'"],
].join('; ');

const asset =
  (type: string, read: () => Buffer): HttpRoute =>
  (_board, _url, response) => {
    const body = read();
    response.setHeader('content-security-policy', POLICY);
    response.writeHead(200, { 'content-type': `text/${type}; charset=utf-8` }).end(body);
  };

function threadsOf(call: Call, query: URLSearchParams) {
  const status = STATUSES.find((each) => each === query.get('status'));
  const ids = call.threads.ids(status, query.get('find')?.trim());
  const pages = Math.max(1, Math.ceil(ids.length / PAGE_SIZE));
  const page = Math.min(Math.max(1, Math.trunc(Number(query.get('page'))) || 1), pages);
  const shown = ids.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const threads = shown.map((id) => summaryOf(threadOf(call, id)));
  return { threads, total: ids.length, page, pages };
}

/** All that the page shows, from one moment. */
function viewOf(call: Call, query: URLSearchParams) {
  const list = threadsOf(call, query);
  if (!query.get('thread'))
    return { list, ...listParticipants(call), history: call.history.of(null, MEMBER_EVENTS) };
  const id = Number(query.get('thread'));
  if (!Number.isSafeInteger(id) || !call.threads.find(id)) return { list, thread: null };
  const { comments, ...thread } = getThread(call, id);
  const markup = renderMarkdown(thread.context ?? '');
  const rendered = comments.map((each) => ({ ...each, markup: renderMarkdown(each.body) }));
  return { list, thread: { ...thread, markup, comments: rendered } };
}

// The bundler finds a file only by a literal path.
export const DASHBOARD_ROUTES: Record<string, HttpRoute> = {
  '/': asset('html', () => readFileSync(new URL('./page/board.html', import.meta.url))),
  '/board.css': asset('css', () => readFileSync(new URL('./page/board.css', import.meta.url))),
  '/live.js': asset('javascript', () => readFileSync(new URL('./page/live.js', import.meta.url))),
  '/dom.js': asset('javascript', () => readFileSync(new URL('./page/dom.js', import.meta.url))),
  '/views.js': asset('javascript', () => readFileSync(new URL('./page/views.js', import.meta.url))),
  '/view': (board, url, response) => {
    const view = board.run((call) => viewOf(call, url.searchParams));
    sendJson(response, 200, view);
  },
};
