import type { ReviewResult } from '../../core/verdict/result.js';
import type { Board } from '../board.js';
import { PANEL } from '../rules/names.js';
import { refuse } from '../rules/refusal.js';
import {
  actAs,
  AUTHOR,
  checkCaller,
  filledText,
  ID,
  TOKEN,
  tool,
  type Tool,
} from '../server/tool.js';
import { PanelReviews, openChange, type Panel, type Notify } from './panel.js';
import { checkInvitation, postReview, addPanel } from './thread.js';

const HEARTBEAT_MS = 10_000;

const ABOUT = {
  description:
    "Have Quorum's panel review a change in the board's repository. Takes minutes and costs money. With thread_id, author and token, it joins the quorum, posts its findings and votes. If the call times out, repeat it to get the result.",
  properties: {
    thread_id: ID,
    author: AUTHOR,
    token: TOKEN,
    base: filledText(300, 'Start at the merge base with this. Default: the default branch.'),
    head: filledText(300, 'End at this commit. Default: the working tree.'),
    staged: { type: 'boolean', description: 'Take what is staged for the next commit.' },
    requirements: filledText(
      200_000,
      "What was asked for, as text. Default: the thread's context, or else the commit messages.",
    ),
  },
} as const;

const answerOf = ({ verdict, complete, reasons, findings, notes, usage }: ReviewResult) => ({
  verdict,
  complete,
  reasons,
  findings: findings.filter(({ status }) => status === 'open'),
  notes,
  cost_usd: usage.costUsd,
});

/** The thread that a call is about, as it is now, and who calls the panel to it. */
function invitationIn(
  board: Board,
  input: { thread_id?: number; author?: string; token?: string },
) {
  const { thread_id, author, token } = input;
  if (thread_id === undefined) {
    checkCaller(board, input);
    return undefined;
  }
  if (author === undefined || token === undefined)
    refuse('A review on a thread ends in a vote. Give your author and token.');
  return actAs(board, { author, token }, (call, host) => ({
    host,
    thread: checkInvitation(call, host, thread_id),
  }));
}

export function reviewTool(panel: Panel): Tool {
  const reviews = new PanelReviews();
  return tool(
    'review_change',
    { ...ABOUT, openWorld: true },
    async (board, input, _signal, { stopping, tell }) => {
      const { base, head, staged } = input;
      if (staged && head !== undefined) refuse('Give either staged or head, not both.');
      const invitation = invitationIn(board, input);
      const { id, revision, title = '', context } = invitation?.thread ?? {};
      const loaded = await openChange(panel(), {
        change: { ...(base && { base }), ...(head && { head }), ...(staged && { staged }) },
        requirements:
          input.requirements ?? (context?.trim() ? `${title}\n\n${context}` : undefined),
        // The review outlasts a client that times out, so that its retry finds the outcome.
        signal: stopping,
      });

      async function runReview(notifyAll: Notify): Promise<object> {
        if (!invitation) return answerOf(await reviews.review(loaded, notifyAll));
        const { host, thread } = invitation;
        if (loaded.hasFiles) board.run((call) => addPanel(call, host, thread.id));
        const result = await reviews.review(loaded, notifyAll, thread.id);
        return {
          ...answerOf(result),
          ...board.as(PANEL, (call) => postReview(call, thread, result)),
        };
      }

      const heartbeat = setInterval(() => tell('The panel is still at work.'), HEARTBEAT_MS);
      try {
        return await reviews.startOrJoin(
          JSON.stringify([id, revision, loaded.id]),
          tell,
          runReview,
        );
      } finally {
        clearInterval(heartbeat);
        await loaded.close();
      }
    },
  );
}
