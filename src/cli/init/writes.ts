import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from '../../core/change/text.js';
import { messageOf, SetupError } from '../../core/setup-error.js';
import { listOf } from '../../core/wording.js';
import { spellingsOf } from '../../intake/policy/file.js';
import type { NewFile } from './templates.js';

export interface Write extends NewFile {
  effect: 'created' | 'replaced' | 'unchanged' | 'kept';
}

/** The text at `path` with line feeds, or null. Refuses a path that is not plain folders and a file. */
function existing(root: string, path: string): string | null {
  const parts = path.split('/');
  for (let depth = 1; depth <= parts.length; depth++) {
    const part = parts.slice(0, depth).join('/');
    const found = lstatSync(join(root, part), { throwIfNoEntry: false });
    if (!found) return null;
    const wanted = part === path ? 'file' : 'folder';
    if (wanted === 'file' ? found.isFile() : found.isDirectory()) continue;
    const is = found.isSymbolicLink() ? 'a symbolic link' : `not a ${wanted}`;
    throw new SetupError(`${part} is ${is}. Move it away and try again. Nothing was written.`);
  }
  return (decodeText(readFileSync(join(root, path)))?.text ?? '').replaceAll('\r\n', '\n');
}

function planFile(root: string, file: NewFile): Write {
  const text = existing(root, file.path);
  if (text === null) return { ...file, effect: 'created' };
  return { ...file, effect: text === file.text ? 'unchanged' : 'replaced' };
}

/** The starter sets nothing, so it never takes the place of a policy that someone has edited. */
function planPolicy(root: string, file: NewFile): Write {
  const afterSchemaLine = (text: string) => text.replace(/^# yaml-language-server:.*\n/, '');
  for (const path of spellingsOf(file.path)) {
    const text = existing(root, path);
    if (text === null) continue;
    if (path !== file.path || afterSchemaLine(text) !== afterSchemaLine(file.text))
      return { path, text, effect: 'kept' };
  }
  return planFile(root, file);
}

export function planFiles(
  root: string,
  workflows: NewFile[],
  policy: NewFile,
  ifDifferent: 'replace' | 'keep' | 'refuse',
): Write[] {
  const writes = [...workflows.map((file) => planFile(root, file)), planPolicy(root, policy)];
  if (ifDifferent === 'keep')
    return writes.map((write) =>
      write.effect === 'replaced' ? { ...write, effect: 'kept' } : write,
    );
  const conflicts = writes.filter(({ effect }) => effect === 'replaced').map(({ path }) => path);
  if (conflicts.length > 0 && ifDifferent === 'refuse')
    throw new SetupError(
      `This would change ${listOf(conflicts)}. Add --force to allow that. Nothing was written.`,
    );
  return writes;
}

export function applyWrites(root: string, writes: Write[]): void {
  for (const { path, text, effect } of writes) {
    if (effect !== 'created' && effect !== 'replaced') continue;
    const target = join(root, path);
    // A write that fails halfway leaves the old file whole.
    const draft = `${target}.${process.pid}.tmp`;
    try {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(draft, text, { flag: 'wx' });
      renameSync(draft, target);
    } catch (error) {
      rmSync(draft, { force: true });
      throw new SetupError(
        `Could not write ${path} (${messageOf(error)}). Mend that and try again.`,
      );
    }
  }
}
