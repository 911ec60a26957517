import type { Board } from '../board.js';
import { noteActivity, type Call } from '../calls/call.js';
import { listCommentsSince } from '../calls/reading.js';
import { checkSpareToken, claimToken, resetToken, showToken } from '../calls/tokens.js';
import { listParticipants, reliabilityProfile } from '../calls/views.js';
import { authorName, memberName } from '../rules/names.js';
import { protocolOf } from '../rules/protocol.js';
import { Refusal } from '../rules/refusal.js';
import { waitForAttention } from '../waiting.js';
import { actAs, AUTHOR, SPARE_TOKEN, TOKEN, tool, type Tool } from './tool.js';

/** Under the minute after which MCP clients commonly give up on a call. */
const USUAL_WAIT_SECONDS = 50;

/** A refused attempt on a name that has a token goes into the history, for the person to see. */
function audited(board: Board, name: string, via: string, work: (call: Call) => object): object {
  try {
    return board.run(work);
  } catch (error) {
    if (error instanceof Refusal)
      board.run((call) => {
        if (call.members.credential(name))
          call.history.append(call.now, 'token_refused', name, null, { tool: via });
      });
    throw error;
  }
}

export const memberTools = (): Tool[] => [
  tool(
    'get_protocol',
    {
      description: 'Read the rules of the board. Call this first.',
      properties: {},
      readOnly: true,
    },
    (board) => board.run((call) => protocolOf(call.budgets)),
  ),
  tool(
    'list_participants',
    { description: 'List the members and who is frozen.', properties: {}, readOnly: true },
    (board) => board.run(listParticipants),
  ),
  tool(
    'claim_token',
    {
      description: 'Get the token for your name. Keep it, then call ack_token.',
      properties: { author: AUTHOR, token: SPARE_TOKEN },
      required: ['author'],
    },
    (board, { author, token }) => {
      const name = authorName(author);
      return audited(board, name, 'claim_token', (call) => {
        checkSpareToken(call, token, name);
        return claimToken(call, name);
      });
    },
  ),
  tool(
    'ack_token',
    {
      description: 'Confirm that you hold your token. This locks your name for 24 hours.',
      properties: { author: AUTHOR, token: TOKEN },
      required: ['author', 'token'],
    },
    (board, { author, token }) => {
      const name = authorName(author);
      return audited(board, name, 'ack_token', (call) => {
        showToken(call, name, token, 'acknowledged');
        noteActivity(call, name);
        return { author: name, acknowledged: true };
      });
    },
  ),
  tool(
    'reset_token',
    {
      description: "Replace a lost token, with the person's consent. Every attempt is recorded.",
      properties: {
        author: AUTHOR,
        code: {
          type: 'string',
          description: 'What the person got from `quorum board reset-token NAME`. Ask them for it.',
        },
        token: SPARE_TOKEN,
      },
      required: ['author'],
    },
    (board, { author, code, token }) => {
      const name = authorName(author);
      return audited(board, name, 'reset_token', (call) => {
        checkSpareToken(call, token, name);
        return resetToken(call, name, code);
      });
    },
  ),
  tool(
    'list_comments_since',
    {
      description:
        'Read new comments, mark them as read and learn what needs your attention. Send unread_only to get just those that concern you.',
      properties: {
        since: {
          anyOf: [{ type: 'integer', minimum: 0 }, { type: 'string' }],
          description: 'A comment id (0 for all) or an ISO time. Default: your read cursor.',
        },
        author: AUTHOR,
        unread_only: {
          type: 'boolean',
          description:
            'Only what you have not read on threads that you created, sit on or posted in. Default: every comment on the board.',
        },
      },
      required: ['author'],
    },
    (board, input) => actAs(board, input, (call, name) => listCommentsSince(call, name, input)),
  ),
  tool(
    'wait_for_attention',
    {
      description: 'Wait until you are needed. If needed is false, time ran out: call it again.',
      properties: {
        author: AUTHOR,
        timeout_seconds: {
          type: 'number',
          minimum: 0,
          maximum: 600,
          description: `Default: ${USUAL_WAIT_SECONDS}. Stay under your client's limit for a call.`,
        },
      },
      required: ['author'],
    },
    (board, { author, token, timeout_seconds = USUAL_WAIT_SECONDS }, signal) =>
      waitForAttention(
        board,
        { author: authorName(author), token },
        timeout_seconds * 1000,
        signal,
      ),
  ),
  tool(
    'reliability_profile',
    {
      description: 'Raw counts of what a member has done. They decide nothing.',
      properties: {
        author: { type: 'string', description: 'The member to look up.' },
        token: SPARE_TOKEN,
      },
      required: ['author'],
      readOnly: true,
    },
    (board, { author, token }) =>
      board.run((call) => {
        // The author is the subject here, so the token may be another member's.
        checkSpareToken(call, token);
        return reliabilityProfile(call, memberName(author));
      }),
  ),
];
