import type { Change, ChangedFile } from '../core/change.js';
import { splitLines, type Trees } from '../core/tree.js';
import { asStoredContent, parsePointer } from '../core/triage/lfs.js';
import type { PlanRequest } from './request.js';

/** The change with each file as what it stands for. It comes before masking and scanning. */
export async function revealChange(
  { change, trees }: PlanRequest,
  signal?: AbortSignal,
): Promise<Change> {
  const files: ChangedFile[] = [];
  for (const file of change.files) {
    signal?.throwIfAborted();
    files.push(await throughPointer(file, trees));
  }
  return { ...change, files };
}

async function throughPointer(file: ChangedFile, trees: Trees): Promise<ChangedFile> {
  const newest = file.head ?? file.base;
  if (file.binary || !newest || newest.kind === 'symlink') return file;
  const pointer = parsePointer(await trees[file.head ? 'head' : 'base'].read(newest.path));
  if (!pointer) return file;
  const before = file.base && (await trees.base.read(file.base.path));
  return asStoredContent(file, pointer, parsePointer(before) ? [] : splitLines(before ?? ''));
}
