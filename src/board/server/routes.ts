import type { ServerResponse } from 'node:http';
import { inertJson } from '../../report/plain.js';
import type { Board } from '../board.js';
import { attentionOf } from '../calls/views.js';
import { memberName } from '../rules/names.js';
import { refuse } from '../rules/refusal.js';

/** Answers a GET that has passed the guard. A Refusal becomes status 400. */
export type HttpRoute = (board: Board, url: URL, response: ServerResponse) => void;

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8' });
  response.end(inertJson(body));
}

/** What is served beside /mcp and the dashboard, by path. */
export const ROUTES: Record<string, HttpRoute> = {
  '/attention': (board, url, response) => {
    const name = memberName(url.searchParams.get('author') ?? refuse('Add ?author=NAME.'));
    const attention = board.run((call) => attentionOf(call, name));
    sendJson(response, 200, attention);
  },
};
