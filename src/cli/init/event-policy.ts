import { minimatch } from 'minimatch';
import type { EventPolicy } from '../../github/settings.js';

/** The Actions policies that hold for the workflow at `path`. Each must allow an event. */
export function policiesFor(policies: EventPolicy[], path: string): EventPolicy[] {
  const matches = (pattern: string) =>
    pattern === '~ALL' || minimatch(path, pattern, { dot: true });
  return policies.filter(
    ({ include, exclude }) =>
      (include.length === 0 || include.some(matches)) && !exclude.some(matches),
  );
}
