// Two scripted MCP clients settle a review on a real board.
import type { getThread, summaryOf } from '../../src/board/calls/views.js';
import { accepted, type Answer, type Caller, onThrowawayBoard } from './stage.js';

type Summary = ReturnType<typeof summaryOf>;

function describe(answer: Answer<Summary>): string {
  if ('refusal' in answer) return `REFUSED: ${answer.refusal}`;
  const { status, revision, quorum } = answer.value;
  const votes = quorum.map(({ name, verdict }) => `${name}: ${verdict ?? 'awaited'}`);
  return `${status}, revision ${revision} (${votes.join(', ')})`;
}

/** Gives a function that calls a tool as this member, and shows the call and the board's answer. */
async function join(call: Caller, author: string) {
  const { token } = accepted(await call<{ token: string }>('claim_token', { author }));
  accepted(await call('ack_token', { author, token }));
  return async (tool: string, input: object) => {
    const signature = tool === 'create_thread' ? { author } : { author, token };
    const answer = await call<Summary>(tool, { ...input, ...signature });
    console.log(`\n${author} calls ${tool} ${JSON.stringify(input)}\n  -> ${describe(answer)}`);
    return answer;
  };
}

await onThrowawayBoard(async ({ url, connect }) => {
  console.log(
    `A real board at ${url}, on a throwaway database. Two scripted MCP clients; no model.`,
  );
  const [first, second] = [await connect(), await connect()];
  const [writer, reader] = [await join(first, 'writer'), await join(second, 'reader')];
  const draft = { title: 'Retry failed uploads', quorum: ['writer', 'reader'] };
  const { thread_id } = accepted(await writer('create_thread', draft));

  await writer('set_verdict', { thread_id, verdict: 'pass' });
  const bare = await reader('set_verdict', { thread_id, verdict: 'object' });
  await reader('set_verdict', { thread_id, verdict: 'object', note: 'Stop after five attempts.' });
  await writer('bump_revision', { thread_id });
  await writer('set_verdict', { thread_id, verdict: 'pass' });
  await reader('set_verdict', { thread_id, verdict: 'pass' });

  const thread = accepted(await second<ReturnType<typeof getThread>>('get_thread', { thread_id }));
  console.log('\nThe history:');
  for (const { actor, kind, detail } of thread.history)
    console.log(`  ${actor.padEnd(7)}${kind.padEnd(9)}${JSON.stringify(detail)}`);
  if (!('refusal' in bare) || thread.status !== 'resolved')
    throw new Error('The board did not follow its protocol.');
});
