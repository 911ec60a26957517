import type { McpServer } from '@modelcontextprotocol/server';
import { messageOf, SetupError } from '../../core/setup-error.js';
import { answerWith, failWith, progressTo } from '../../mcp/answers.js';
import type { Tell } from '../../report/terminal/progress.js';
import type { Board } from '../board.js';
import type { Call } from '../calls/call.js';
import { checkSpareToken } from '../calls/tokens.js';
import { authorName } from '../rules/names.js';
import { argumentsSchema, type Shape } from '../../mcp/arguments.js';

/** Covers the few shapes that tools use. FromSchema is too deep for the compiler in a generic. */
type ValueOf<Schema> = Schema extends { enum: readonly (infer Option)[] }
  ? Option
  : Schema extends { anyOf: readonly (infer Choice)[] }
    ? ValueOf<Choice>
    : Schema extends { type: infer Name extends keyof Types }
      ? Types[Name]
      : never;

interface Types {
  string: string;
  integer: number;
  number: number;
  boolean: boolean;
  array: string[];
}

type Properties = Readonly<Record<string, Shape>>;
interface Caller {
  author?: string;
  token?: string;
}
type Arguments<Given extends Properties, Needed extends keyof Given> = {
  [Name in Needed]: ValueOf<Given[Name]>;
} & { [Name in Exclude<keyof Given, Needed>]?: ValueOf<Given[Name]> } & Caller;

/** Adds a tool to the MCP server of one request. `stopping` aborts when the board shuts down. */
export type Tool = (server: McpServer, board: Board, stopping: AbortSignal) => void;

/** For a tool that takes minutes. */
interface Lengthy {
  /** Unlike the call's own signal, this does not abort when the client leaves. */
  stopping: AbortSignal;
  tell: Tell;
}

export const ID = { type: 'integer', minimum: 1, maximum: Number.MAX_SAFE_INTEGER } as const;
export const AUTHOR = { type: 'string', description: 'Your name on the board.' } as const;
export const TOKEN = { type: 'string', description: 'Your token from claim_token.' } as const;

/** Agents send their name and token everywhere, so every tool takes them. */
const SPARE_AUTHOR = { type: 'string', description: 'Not needed here. Your own name.' } as const;
export const SPARE_TOKEN = {
  type: 'string',
  description: 'Not needed here. Checked if sent.',
} as const;

export function checkCaller(board: Board, { author, token }: Caller): void {
  if (token === undefined) return;
  const name = author === undefined ? undefined : authorName(author);
  board.run((call) => checkSpareToken(call, token, name));
}

/**
 * A SetupError from `run`, such as a Refusal, reaches the agent as the tool's error. A tool that
 * lists `token` among its properties checks it itself.
 */
export function tool<const Given extends Properties, Needed extends keyof Given & string = never>(
  name: string,
  about: {
    description: string;
    properties: Given;
    required?: Needed[];
    readOnly?: true;
    /** It reaches beyond the board, so a client may ask the person first. */
    openWorld?: true;
  },
  run: (
    board: Board,
    input: Arguments<Given, Needed>,
    signal: AbortSignal,
    lengthy: Lengthy,
  ) => object | string,
): Tool {
  const { description, properties, required = [], readOnly = false, openWorld = false } = about;
  const { author = SPARE_AUTHOR, token = SPARE_TOKEN }: Properties = properties;
  const inputSchema = argumentsSchema({ ...properties, author, token }, required);
  const annotations = { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: openWorld };
  return (server, board, stopping) => {
    server.registerTool(name, { description, inputSchema, annotations }, async (input, context) => {
      // AbortSignal.any would leave an entry on the long-lived signal for every call.
      const ended = new AbortController();
      const end = (): void => ended.abort();
      for (const signal of [context.mcpReq.signal, stopping]) {
        if (signal.aborted) end();
        signal.addEventListener('abort', end);
      }
      try {
        const checked = input as Arguments<Given, Needed>;
        if (!('token' in properties)) checkCaller(board, checked);
        const lengthy = { stopping, tell: progressTo(context) };
        return answerWith(await Promise.resolve(run(board, checked, ended.signal, lengthy)));
      } catch (error) {
        const advice = error instanceof SetupError ? '' : ' The board failed: tell the person.';
        return failWith(messageOf(error) + advice);
      } finally {
        stopping.removeEventListener('abort', end);
      }
    });
  };
}

/** Runs a call under the name that a client gave, checking its token if it sent one. */
export function actAs<Result>(
  board: Board,
  { author, token }: { author: string; token?: string | undefined },
  work: (call: Call, name: string) => Result,
): Result {
  const name = authorName(author);
  return board.as(name, (call) => work(call, name), token);
}
