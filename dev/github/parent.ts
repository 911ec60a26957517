// Another repository beside the stand-in's own, which holds a policy for it to extend.
import { createHash } from 'node:crypto';
import type { StandInGitHub } from './stand-in.js';

type Texts = Record<string, string>;

const idOf = (text: string): string => createHash('sha1').update(text).digest('hex');
const ok = (body: object) => ({ status: 200, body });
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };

/**
 * Serves `files` as the default branch of `name`, and `refs` as its other branches and tags.
 * Each may be changed between runs. A repository that is not `visible` answers as a private one.
 */
export function serveParent(
  site: Pick<StandInGitHub, 'intercept'>,
  name: string,
  files: Texts,
  refs: Record<string, Texts> = {},
) {
  const parent = { files, refs, visible: true };
  const tip = idOf(name);
  site.intercept(({ path }) => {
    if (!`${path}/`.startsWith(`/repos/${name}/`)) return undefined;
    if (!parent.visible) return NOT_FOUND;
    const rest = path.slice(`/repos/${name}`.length);
    if (rest === '') return ok({ full_name: name, default_branch: 'trunk' });
    if (rest === '/git/ref/heads/trunk') return ok({ object: { type: 'commit', sha: tip } });
    const [, kind, id = ''] = /^\/git\/(trees|blobs)\/(.+)$/.exec(rest) ?? [];
    const trees = { ...parent.refs, trunk: parent.files, [tip]: parent.files };
    if (kind === 'blobs') {
      const texts = Object.values(trees).flatMap((each) => Object.values(each));
      const text = texts.find((each) => idOf(each) === id);
      if (text === undefined) return NOT_FOUND;
      return ok({ encoding: 'base64', content: Buffer.from(text).toString('base64') });
    }
    const found = trees[id];
    if (!found) return NOT_FOUND;
    const tree = Object.entries(found).map(([file, text]) => ({
      path: file,
      mode: '100644',
      type: 'blob',
      sha: idOf(text),
    }));
    return ok({ sha: tip, truncated: false, tree });
  });
  return parent;
}
