import type { Board } from './board.js';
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
  author: string,
  milliseconds: number,
  signal: AbortSignal,
) {
  const deadline = performance.now() + milliseconds;
  let attention = board.as(author, (call) => attentionOf(call, author));
  const goesOn = () => !attention.needed && !signal.aborted && performance.now() < deadline;
  while (goesOn()) {
    await nextChange(board, deadline - performance.now(), signal);
    if (!signal.aborted) attention = board.run((call) => attentionOf(call, author));
  }
  return attention;
}
