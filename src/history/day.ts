import { SetupError } from '../core/setup-error.js';

export const DAY_MS = 86_400_000;

/** In UTC, as YYYY-MM-DD. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Git would take any word for a date, and Date the 30th of February. */
export function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && dayOf(time) === text;
}

/** When a day starts in UTC. */
export function startOfDay(day: string): number {
  if (isDay(day)) return Date.parse(day);
  throw new SetupError(
    `${JSON.stringify(day)} is not a date. Give --since a day as YYYY-MM-DD, such as 2026-01-31.`,
  );
}
