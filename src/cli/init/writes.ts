import {
  lstatSync,
  statSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from '../../core/change/text.js';
import { messageOf, SetupError } from '../../core/setup-error.js';
import { listOf } from '../../core/wording.js';
import { spellingsOf } from '../../intake/policy/file.js';
import { CannotEdit, type SettingsEdit } from './edits.js';
import type { NewFile } from './templates.js';

export interface Write extends NewFile {
  effect: 'created' | 'replaced' | 'extended' | 'unchanged' | 'kept';
  isExecutable?: true;
}

/** The text at `path`, or null. Refuses a path that is not plain folders and a file. */
function asSaved(root: string, path: string): string | null {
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
  const decoded = decodeText(readFileSync(join(root, path)));
  if (decoded) return decoded.text;
  throw new SetupError(`${path} is not text. Move it away and try again. Nothing was written.`);
}

const withLineFeeds = (text: string | null) => text?.replace(/\r\n?/g, '\n') ?? null;

const existing = (root: string, path: string) => withLineFeeds(asSaved(root, path));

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

export function planEdit(root: string, { path, edit, isExecutable }: SettingsEdit): Write {
  const saved = asSaved(root, path);
  const before = withLineFeeds(saved);
  try {
    const after = edit(before);
    const text = saved === before ? after : after.replaceAll('\n', '\r\n');
    const effect = before === null ? 'created' : after === before ? 'unchanged' : 'extended';
    return { path, text, effect, ...(isExecutable && { isExecutable }) };
  } catch (error) {
    if (!(error instanceof CannotEdit)) throw error;
    throw new SetupError(`${path} ${error.message} Nothing was written.`);
  }
}

export const describeWrites = (writes: Write[]): string[] =>
  writes.map(({ effect, path }) => `  ${effect.padEnd(9)} ${path}`);

export function applyWrites(root: string, writes: Write[]): void {
  for (const { path, text, effect, isExecutable } of writes) {
    if (effect === 'unchanged' || effect === 'kept') continue;
    const target = join(root, path);
    // A write that fails halfway leaves the old file whole.
    const draft = `${target}.${process.pid}.tmp`;
    try {
      mkdirSync(dirname(target), { recursive: true });
      // A settings file may hold a secret, and be closed to others for that reason.
      const mode =
        statSync(target, { throwIfNoEntry: false })?.mode ?? (isExecutable ? 0o777 : 0o666);
      writeFileSync(draft, text, { flag: 'wx', mode });
      renameSync(draft, target);
    } catch (error) {
      rmSync(draft, { force: true });
      throw new SetupError(
        `Could not write ${path} (${messageOf(error)}). Mend that and try again.`,
      );
    }
  }
}
