/** What ties a fix to an earlier change, strongest first. */
export const CLUES = [
  /** The fix's message names the change as the cause, or reverts it with a reason. */
  'named',
  /** The change wrote most of the lines that a small fix removed. */
  'most-lines',
  /** The fix's message mentions the change, or reverts it without a reason. */
  'mentioned',
  /** The change wrote some of the lines that a small fix removed. */
  'some-lines',
] as const;
export type Clue = (typeof CLUES)[number];

/**
 * A merged change to review again. One that `broke` is only a suspect, and is listed once for each
 * later change that points to it.
 */
export interface Case {
  /** The same in every run and every clone. */
  id: string;
  /** Full commit ids. `base` is the first parent of `head`. */
  base: string;
  head: string;
  title: string;
  /** The day of the merge in UTC, as YYYY-MM-DD. */
  date: string;
  outcome: 'broke' | 'held';
  /** The commit that seems to fix it, whose own change starts at its first parent. */
  fixedBy: string | null;
  source: 'message' | 'blame' | 'sample';
  /** Null for one that held. */
  clue: Clue | null;
  /** Its place in the list, from 1. */
  rank: number;
}

export interface CaseSearch {
  /** Whose history to read. By default, HEAD. */
  ref?: string | undefined;
  /** YYYY-MM-DD. By default, a year before the newest commit. */
  since?: string | undefined;
  seed?: number | string | undefined;
  /** How many ordinary changes to draw. */
  held?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface FoundCases {
  /** Every suspect, best first, and then the ordinary changes in the order drawn. */
  cases: Case[];
  /** The commit that `ref` named. */
  tip: string;
  /** The span's first and last day. */
  since: string;
  until: string;
  /** How many changes were merged in the span. */
  changes: number;
  changesPerMonth: number;
  /** Fixes whose lines could not be traced, because the clone lacks a file. */
  untraced: number;
}
