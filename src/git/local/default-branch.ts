export interface DefaultBranch {
  revision: string;
  /** Without a remote's name. */
  name: string;
}

/** Git's answer, or null when it has none. */
type Ask = (...args: string[]) => Promise<string | null>;

const USUAL_NAMES = ['main', 'master'];
const ORIGIN = 'refs/remotes/origin/';
const LOCAL = 'refs/heads/';

/** What a remote says comes before any guess. */
export async function findDefaultBranch(ask: Ask): Promise<DefaultBranch | null> {
  const existing = async (folder: string, name: string): Promise<DefaultBranch | null> => {
    // Git's short name is one that no tag shadows.
    const revision = await ask('rev-parse', '--verify', '--abbrev-ref=strict', folder + name);
    return revision ? { revision, name } : null;
  };
  const [remotes, configured] = await Promise.all([
    ask('remote'),
    ask('config', '--get', 'init.defaultBranch'),
  ]);
  const others = (remotes ?? '')
    .split('\n')
    .filter((name) => name !== '' && name !== 'origin')
    .sort((a, b) => Number(b === 'upstream') - Number(a === 'upstream'))
    .map((name) => `refs/remotes/${name}/`);

  for (const folder of [ORIGIN, ...others]) {
    const head = await ask('symbolic-ref', '--quiet', `${folder}HEAD`);
    const found = head?.startsWith(folder) && (await existing(folder, head.slice(folder.length)));
    if (found) return found;
  }
  for (const folder of [ORIGIN, LOCAL, ...others]) {
    const names = folder === LOCAL && configured ? [...USUAL_NAMES, configured] : USUAL_NAMES;
    for (const name of names) {
      const found = await existing(folder, name);
      if (found) return found;
    }
  }
  return null;
}
