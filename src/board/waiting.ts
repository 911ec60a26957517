import type { Board } from './board.js';
import type { Call } from './calls/call.js';
import { attentionOf } from './calls/views.js';

function nextChange(board: Board, milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      stopListening();
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    const stopListening = board.onChange(wake);
    signal.addEventListener('abort', wake);
  });
}

/** Ends when the member is needed, the time is up or the caller has gone. */
export async function waitForAttention(
  board: Board,
  { author, token }: { author: string; token?: string | undefined },
  milliseconds: number,
  signal: AbortSignal,
) {
  const deadline = performance.now() + milliseconds;
  const look = (call: Call) => ({
    wakes: call.parts.shouldWake(author),
    attention: attentionOf(call, author),
  });
  let seen = board.as(author, look, token);
  const goesOn = () => !seen.wakes && !signal.aborted && performance.now() < deadline;
  while (goesOn()) {
    await nextChange(board, deadline - performance.now(), signal);
    if (!signal.aborted) seen = board.run(look);
  }
  return seen.attention;
}
