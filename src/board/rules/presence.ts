import { PANEL } from './names.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export const timeOf = (milliseconds: number): string => new Date(milliseconds).toISOString();

const FREEZE_AFTER = 24 * HOUR;

export interface Presence {
  name: string;
  /** Its last activity or, before any, when a quorum first named it. */
  silentSince: number;
}

/**
 * Who has frozen by now, in the order in which it happened. Replaying that order gives the same
 * outcome however late somebody looks. The panel answers on demand, so its silence is no absence.
 */
export function freezesBy(now: number, active: Presence[]): { at: number; names: string[] }[] {
  const moments = new Map<number, string[]>();
  for (const { name, silentSince } of active) {
    const at = silentSince + FREEZE_AFTER;
    if (at <= now && name !== PANEL) moments.set(at, [...(moments.get(at) ?? []), name]);
  }
  return [...moments].map(([at, names]) => ({ at, names })).sort((a, b) => a.at - b.at);
}
