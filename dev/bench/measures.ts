import { changedLines, type ChangedFile } from '../../src/core/change/change.js';
import { costOf, priceOf } from '../../src/model/cost/prices.js';
import type { ModelCall } from '../model/call.js';

type Span = Pick<ModelCall, 'startedAt' | 'endedAt'>;
type Bill = Pick<ModelCall, 'role' | 'model' | 'usage'>;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The most calls, and the most time, in any chain whose calls each start after the last has ended. */
export function longestPath(spans: readonly Span[]): { calls: number; ms: number } {
  const chains: { end: number; calls: number; ms: number }[] = [];
  const longest = (among: typeof chains) => ({
    calls: Math.max(0, ...among.map(({ calls }) => calls)),
    ms: Math.max(0, ...among.map(({ ms }) => ms)),
  });
  for (const { startedAt, endedAt } of spans.toSorted((a, b) => a.startedAt - b.startedAt)) {
    const end = endedAt ?? Infinity;
    const { calls, ms } = longest(chains.filter((chain) => chain.end <= startedAt));
    chains.push({ end, calls: calls + 1, ms: ms + end - startedAt });
  }
  return longest(chains);
}

/** Cached or not. */
export const inputTokens = (calls: readonly Bill[]): number =>
  sum(
    calls.map(
      ({ usage }) =>
        usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
    ),
  );

/** What the panel's input cost, as a multiple of `code`'s requests at the plain input price. */
export function billedInputRatio(calls: readonly Bill[]): number {
  const billed = calls
    .filter(({ role }) => role !== 'triage' && role !== 'verifier')
    .map(({ model, usage }) =>
      costOf(priceOf(model, {}), {
        inputTokens: usage.input_tokens,
        cacheWriteTokens: usage.cache_creation_input_tokens,
        cacheReadTokens: usage.cache_read_input_tokens,
      }),
    );
  const onePass = calls
    .filter(({ role }) => role === 'code')
    .map((call) => costOf(priceOf(call.model, {}), { inputTokens: inputTokens([call]) }));
  return sum(billed) / sum(onePass);
}

const stringsIn = (value: unknown): string[] => {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
};

/** Generous to a peer: a blank or common line counts wherever its text occurs. */
export function linesOccurringIn(
  files: readonly Pick<ChangedFile, 'hunks'>[],
  requests: readonly unknown[],
): number {
  const sent = stringsIn(requests).join('\n');
  return files.flatMap(changedLines).filter(({ text }) => sent.includes(text)).length;
}
