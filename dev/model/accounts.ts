import { now, type ModelCall } from './call.js';
import { httpError, toolCall, type Reply } from './replies.js';

/** Answers in the model's place, or returns undefined to let the call through. */
type Rule = (call: ModelCall) => Reply | undefined;

/** Lets `calls` through to each model in every `windowMs`. Bedrock's 429 may name no wait. */
export function rateLimit({ calls = 1, windowMs = 3000, namesWait = true }): Rule {
  const windows = new Map<string, { end: number; used: number }>();
  return ({ model }) => {
    const last = windows.get(model);
    const window = last && now() < last.end ? last : { end: now() + windowMs, used: 0 };
    windows.set(model, window);
    window.used += 1;
    if (window.used <= calls) return undefined;
    const wait = { 'retry-after-ms': String(Math.ceil(window.end - now()) + 1) };
    return httpError(429, { message: 'Too many requests', headers: namesWait ? wait : {} });
  };
}

/** A key that is not scoped to one workspace. */
export const needsWorkspace =
  (id: string): Rule =>
  ({ headers }) => {
    const given = headers['anthropic-workspace-id'];
    if (given === undefined)
      return httpError(400, { message: 'The anthropic-workspace-id header is required.' });
    return given === id ? undefined : httpError(404, { message: 'Workspace not found.' });
  };

/** Vertex AI's default organization policy. */
export const refusesStrictTools: Rule = ({ body }) =>
  body.tools?.some(({ strict }) => strict)
    ? httpError(400, { message: 'The organization policy disallows structured_outputs.' })
    : undefined;

/** A model that makes this tool call until turn `turns`, or until it is told to report. */
export const takesTurns =
  (turns: number, tool: string, input: object): Rule =>
  ({ turn, lastMessage }) =>
    turn < turns && !lastMessage.includes('This is your last turn')
      ? toolCall(tool, input)
      : undefined;
