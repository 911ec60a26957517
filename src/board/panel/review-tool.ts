import { withHeartbeat } from '../../mcp/answers.js';
import { filledText } from '../../mcp/arguments.js';
import { answerForAgent } from '../../report/agent.js';
import type { Tell } from '../../report/terminal/progress.js';
import type { Board } from '../board.js';
import { PANEL } from '../rules/names.js';
import { refuse } from '../rules/refusal.js';
import { actAs, AUTHOR, checkCaller, ID, TOKEN, tool, type Tool } from '../server/tool.js';
import { openChange, type Panel, type PanelReviews } from './panel.js';
import { checkInvitation, postReview, addPanel } from './thread.js';

const ABOUT = {
  description:
    "Have Quorum's panel review a change in the board's repository. Takes minutes and costs money. With thread_id, author and token, it joins the quorum, posts its findings and votes. If the call times out, repeat it to get the result.",
  properties: {
    thread_id: ID,
    author: AUTHOR,
    token: TOKEN,
    worktree: filledText(
      4096,
      'The full path of the folder that you work in. Needed if there are several worktrees.',
    ),
    base: filledText(300, 'Start at the merge base with this. Default: the default branch.'),
    head: filledText(300, 'End at this commit. Default: the working tree.'),
    staged: { type: 'boolean', description: 'Take what is staged for the next commit.' },
    requirements: filledText(
      200_000,
      "What was asked for, as text. Default: the thread's context, or else the commit messages.",
    ),
    dispute: filledText(
      20,
      'On a thread: the id of a finding that you hold to be wrong, such as Q1.',
    ),
    reason: filledText(10_000, 'Why it is wrong, citing code as path:line. A verifier weighs it.'),
  },
} as const;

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

export function reviewTool(panel: Panel, reviews: PanelReviews): Tool {
  return tool(
    'review_change',
    { ...ABOUT, openWorld: true },
    async (board, input, _signal, { stopping, tell }) => {
      const { worktree, base, head, staged, dispute, reason = '' } = input;
      if (staged && head !== undefined) refuse('Give either staged or head, not both.');
      const invitation = invitationIn(board, input);
      const { id, revision, title = '', context } = invitation?.thread ?? {};
      const read = panel();
      if (dispute !== undefined && !invitation)
        refuse('A dispute is about a finding on a thread. Give thread_id.');
      const loaded = await openChange(read, {
        worktree,
        change: { ...(base && { base }), ...(head && { head }), ...(staged && { staged }) },
        requirements:
          input.requirements ?? (context?.trim() ? `${title}\n\n${context}` : undefined),
        // The review outlasts a client that times out, so that its retry finds the outcome.
        signal: stopping,
      });

      async function runReview(tellAll: Tell): Promise<object> {
        if (!invitation) return answerForAgent(await reviews.review(loaded, tellAll), loaded.where);
        const { host, thread } = invitation;
        if (dispute !== undefined && loaded.head) {
          const decision = { kind: 'dispute', finding: dispute, reason, by: host } as const;
          await reviews.dispute(thread.id, decision, loaded.head);
        }
        if (loaded.hasFiles) board.run((call) => addPanel(call, host, thread.id));
        const result = await reviews.review(loaded, tellAll, thread.id);
        return {
          ...answerForAgent(result, loaded.where),
          ...board.as(PANEL, (call) =>
            postReview(call, thread, { ...result, where: loaded.where }),
          ),
        };
      }

      try {
        const key = JSON.stringify([id, revision, loaded.id, dispute, reason]);
        return await withHeartbeat(tell, reviews.startOrJoin(key, tell, runReview));
      } finally {
        await loaded.close();
      }
    },
  );
}
