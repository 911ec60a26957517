// `quorum mcp`: the local review as two tools, over standard input and output.
import { once } from 'node:events';
import { McpServer, type ServerContext } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { messageOf } from '../../core/setup-error.js';
import { answerWith, failWith, progressTo, withHeartbeat } from '../../mcp/answers.js';
import { argumentsSchema, filledText } from '../../mcp/arguments.js';
import { interruptibly } from '../interruption.js';
import type { AgentsCall } from './call.js';

const INSTRUCTIONS =
  'Call review_change before you push or say that work is done. Fix each gating finding and call it again.';

const WORKTREE = filledText(
  4096,
  'The full path of the folder that you work in. Needed if the repository has several worktrees.',
);

const TOOLS = {
  review_change: {
    description:
      "Have Quorum's panel review your branch, uncommitted work included. The first call takes minutes and costs money; later ones read only what changed. Check that `read` names your folder and files. If a call times out, repeat it: nothing is paid twice.",
    properties: {
      worktree: WORKTREE,
      requirements: filledText(
        200_000,
        "What you were asked to do, in the asker's words. Default: the text last given, or else the commit messages.",
      ),
      base: filledText(
        300,
        'The branch that the work will merge into. Default: the default branch.',
      ),
    },
    required: [],
  },
  dispute_finding: {
    description:
      'Argue that a finding is wrong. A verifier weighs it against the code, and you get the review as it then stands. Only a person can accept a true finding.',
    properties: {
      worktree: WORKTREE,
      finding: filledText(20, 'Its id, such as Q1.'),
      reason: filledText(10_000, 'Why it is wrong, citing code as path:line.'),
      base: filledText(300, 'As you gave it to review_change.'),
    },
    required: ['finding', 'reason'],
  },
};

// They change no file of the project, but they spend money, so a client may ask first.
const annotations = { readOnlyHint: false, destructiveHint: false, openWorldHint: true };

function createServer(
  version: string,
  home: string,
  stopping: AbortSignal,
  pending: Set<Promise<object>>,
) {
  const server = new McpServer({ name: 'quorum', version }, { instructions: INSTRUCTIONS });
  async function answer(input: unknown, context: ServerContext) {
    const tell = progressTo(context);
    // The engine loads only now, so that the server starts at once. The call's own signal is not
    // heeded: a review outlasts a client that times out, and its repeat finds the outcome.
    const work = import('./call.js').then(({ reviewForAgent }) =>
      reviewForAgent(input as AgentsCall, { home, signal: stopping, tell }),
    );
    pending.add(work);
    return withHeartbeat(tell, work)
      .then(answerWith, (error: unknown) => failWith(messageOf(error)))
      .finally(() => pending.delete(work));
  }
  for (const [name, { description, properties, required }] of Object.entries(TOOLS)) {
    const inputSchema = argumentsSchema(properties, required);
    server.registerTool(name, { description, inputSchema, annotations }, answer);
  }
  return server;
}

/** Serves until the client leaves. A review that is cut short then stores what it has read. */
export const runMcp = (home: string, version: string): Promise<void> =>
  interruptibly(async (interrupted) => {
    const stopping = new AbortController();
    const pending = new Set<Promise<object>>();
    const served = serveStdio(() => createServer(version, home, stopping.signal, pending));
    await Promise.race([once(process.stdin, 'end'), once(interrupted, 'abort')]);
    stopping.abort(new Error('The server was stopped. Call it again.'));
    await Promise.allSettled(pending);
    await served.close();
  });
