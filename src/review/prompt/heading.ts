import type { ChangedFile } from '../../core/change.js';
import { inline } from './fence.js';

/** "src/a.ts (renamed from src/b.ts; now executable)". */
export function headingOf(
  { path, status, base, head, remarks }: ChangedFile,
  more: readonly string[] = [],
): string {
  const kind = (head ?? base)?.kind;
  const facts = [
    status === 'renamed' ? `renamed from ${base?.path ?? ''}` : status,
    ...(base && head && base.kind !== head.kind
      ? [`was ${base.kind}, now ${head.kind}`]
      : kind === 'file'
        ? []
        : [kind]),
    ...remarks,
    ...more,
  ];
  return inline(`${path} (${facts.join('; ')})`);
}

/** Whether a file's heading adds nothing to its lines, and so is nothing to quote. */
export const linesTellAll = ({ status, base, head, remarks, hunks }: ChangedFile): boolean =>
  hunks.length > 0 &&
  remarks.length === 0 &&
  status !== 'renamed' &&
  (base?.kind ?? 'file') === (head?.kind ?? 'file');
