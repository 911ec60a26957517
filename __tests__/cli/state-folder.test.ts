import { expect, test } from '@jest/globals';
import { stateFolder } from '../../src/cli/folders.js';

test.each([
  ['linux', { HOME: '/home/a' }, '/home/a/.local/state/quorum'],
  ['linux', { HOME: '/home/a', XDG_STATE_HOME: '/state' }, '/state/quorum'],
  ['linux', { HOME: '/home/a', XDG_STATE_HOME: 'state' }, '/home/a/.local/state/quorum'],
  ['darwin', { HOME: '/Users/a' }, '/Users/a/Library/Application Support/quorum'],
  ['darwin', { HOME: '/Users/a', XDG_STATE_HOME: '/state' }, '/state/quorum'],
  ['win32', { LOCALAPPDATA: 'D:\\Local' }, 'D:\\Local\\quorum'],
  ['win32', { USERPROFILE: 'C:\\Users\\a' }, 'C:\\Users\\a\\AppData\\Local\\quorum'],
] as const)('the state folder on %s with %j is %s', (platform, env, folder) => {
  expect(stateFolder(env, platform)).toBe(folder);
});
