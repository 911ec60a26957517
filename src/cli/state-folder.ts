import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** Where Quorum keeps what must outlive an upgrade. The folder may not exist yet. */
export function stateFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  const path = platform === 'win32' ? win32 : posix;
  // The XDG specification says to ignore a relative path.
  const absolute = (folder = '') => (path.isAbsolute(folder) ? folder : undefined);
  const home = absolute(platform === 'win32' ? env.USERPROFILE : env.HOME) ?? homedir();
  const usual = () => {
    if (platform === 'win32') return absolute(env.LOCALAPPDATA) ?? path.join(home, 'AppData/Local');
    return path.join(home, platform === 'darwin' ? 'Library/Application Support' : '.local/state');
  };
  return path.join(absolute(env.XDG_STATE_HOME) ?? usual(), 'quorum');
}
