import { shellQuoted } from '../../report/plain.js';
import type { ChangeOptions } from '../options.js';

const quoted = (value: string): string =>
  /^[\w./@:+-]+$/.test(value) ? value : shellQuoted(value);

/** The flags that lead to the same ledger. Without them, Q1 could be another branch's finding. */
export function flagsFor(options: ChangeOptions): string {
  const valued = (['base', 'head', 'policy', 'profile', 'model'] as const).map((name) => {
    const value = options[name];
    return value === undefined ? '' : ` --${name} ${quoted(value)}`;
  });
  return valued.join('') + (options.staged ? ' --staged' : '');
}
