import { aFinding } from '../../builders.js';

export const remembered = (overrides = {}) => ({
  ...aFinding(overrides),
  memory: {
    raisedIn: 1,
    changedIn: 2,
    checkedAgainst: 'c1',
    brief: 'b1',
    stands: true,
    restsOn: null,
    ...overrides.memory,
  },
});

/** Text that does not compress. */
export function noise(length, seed) {
  let state = seed + 1;
  const next = () => 35 + ((state = (state * 48271) % 2147483647) % 57);
  return String.fromCharCode(...Array.from({ length }, next));
}
