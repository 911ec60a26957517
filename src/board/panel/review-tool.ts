import { unreviewedResult } from '../../core/incomplete.js';
import { EMPTY_LEDGER, type Ledger } from '../../core/ledger.js';
import type { ReviewResult } from '../../core/result.js';
import { messageOf } from '../../core/setup-error.js';
import type { Conclusion } from '../../review/conclusion.js';
import { PANEL } from '../rules/names.js';
import { refuse } from '../rules/refusal.js';
import { actAs, AUTHOR, filledText, ID, TOKEN, tool, type Tool } from '../server/tool.js';
import { deliver, invitePanel } from './seat.js';

export interface PanelRequest {
  change: { base?: string; head?: string; staged?: true };
  /** What was asked for. Without it, the commit messages say. */
  requirements: string | undefined;
  ledger: Ledger;
  signal: AbortSignal;
  tell: (progress: string) => void;
}

/** Reviews a change in the one repository that the person chose. */
export type Panel = (request: PanelRequest) => Promise<Conclusion>;

const MOST_LEDGERS = 100;
const HEARTBEAT_MS = 10_000;

const ABOUT = {
  description:
    "Have Quorum's panel review a change in the board's repository. Takes minutes and costs money. With thread_id, author and token, it joins the quorum, posts its findings and votes.",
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

export function reviewTool(panel: Panel): Tool {
  const ledgers = new Map<number | undefined, Ledger>();
  let busy = false;

  function remember(thread: number, ledger: Ledger): void {
    ledgers.delete(thread);
    ledgers.set(thread, ledger);
    if (ledgers.size > MOST_LEDGERS) ledgers.delete(ledgers.keys().next().value);
  }

  async function sit(request: PanelRequest): Promise<Conclusion> {
    const { ledger, tell } = request;
    const heartbeat = setInterval(() => tell('The panel is still at work.'), HEARTBEAT_MS);
    busy = true;
    try {
      return await panel(request);
    } catch (error) {
      return { result: unreviewedResult([messageOf(error)], ledger), ledger };
    } finally {
      busy = false;
      clearInterval(heartbeat);
    }
  }

  return tool('review_change', ABOUT, async (board, input, signal, { stopping, tell }) => {
    const { thread_id, author, token, requirements, staged, ...range } = input;
    if (staged && range.head !== undefined) refuse('Give either staged or head, not both.');
    if (busy) refuse('The panel is reviewing another change. Call again when it has finished.');
    const asked = { change: { ...range, ...(staged && { staged }) }, requirements, tell };
    if (thread_id === undefined)
      return answerOf((await sit({ ...asked, ledger: EMPTY_LEDGER, signal })).result);

    if (author === undefined || token === undefined)
      refuse('A review on a thread ends in a vote. Give your author and token.');
    const thread = actAs(board, { author, token }, (call, name) =>
      invitePanel(call, name, thread_id),
    );
    const context = thread.context?.trim() ? `${thread.title}\n\n${thread.context}` : undefined;
    const { result, ledger } = await sit({
      ...asked,
      requirements: requirements ?? context,
      ledger: ledgers.get(thread_id) ?? EMPTY_LEDGER,
      // A client that times out still finds the outcome on the thread.
      signal: stopping,
    });
    remember(thread_id, ledger);
    return { ...answerOf(result), ...board.as(PANEL, (call) => deliver(call, thread, result)) };
  });
}
