import { SetupError } from '../core/setup-error.js';

export const DAY_MS = 86_400_000;

/** In UTC, as YYYY-MM-DD. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** When a day starts in UTC. Git would take any word for a date, and Date the 30th of February. */
export function startOfDay(day: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : NaN;
  if (!Number.isNaN(time) && dayOf(time) === day) return time;
  throw new SetupError(
    `${JSON.stringify(day)} is not a date. Give --since a day as YYYY-MM-DD, such as 2026-01-31.`,
  );
}
