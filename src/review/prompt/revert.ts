import { asData, inline, section } from '../../agent/data.js';
import { newerPaths } from '../../core/findings/newer-code.js';
import { isProsePath } from '../../core/exemptions/documentation.js';
import { count } from '../../core/wording.js';
import type { PreparedChange } from '../prepare/prepare.js';

const MOST_LISTED = 200;

const QUESTION =
  'It undoes an earlier change exactly, and the files below were written or edited after that change. Judge each finding as usual. For each that you do not refute, also find out whether it breaks code that was written since, as when a newer caller relies on what is taken out. If it does, or may, give the path of that file in `reason`. Otherwise name none of these files there.';

/** What the verifier is asked of an exact revert. Empty for any other change. */
export async function revertSection({ revert, trees }: PreparedChange): Promise<string> {
  const newer = revert ? await newerPaths(trees.head, revert.before) : [];
  const code = newer.filter((path) => !isProsePath(path));
  if (code.length === 0) return '';
  const listed = asData(code.slice(0, MOST_LISTED).map(inline).join('\n'));
  const left = code.length - MOST_LISTED;
  const rest = left > 0 ? `\n\nThe list leaves out ${count(left, 'file')}.` : '';
  return section('This change is a revert', `${QUESTION}\n\n${listed}${rest}`);
}
