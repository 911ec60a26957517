import { changedLines, type ChangedFile, type DiffLine } from '../core/change/change.js';
import { extensionOf } from '../core/change/paths.js';
import { binaryDocumentOf, inertAssetOf } from '../core/exemptions/assets.js';
import { count } from '../core/wording.js';
import { scannerFinding, type ScannerFinding } from './finding.js';

const LONG_LINE = 450;
/** Less dense code than this is still a reviewer's to read. */
const LEAST_MINIFIED = 2_000;
const STRING = /"[^"]*"|'[^']*'/g;
const STATEMENT = /\b(?:function|return|var|let|const|typeof|void|if|for|new|this)\b|=>|&&|\|\|/g;
const TIGHT = /[\w)\]][;,=][\w!([{]|\)\{/g;

/** Statements packed without spaces. What stands in strings is data, however long. */
function isPacked(text: string): boolean {
  const code = text.replace(/\\./g, '').replace(STRING, '""');
  const tally = (pattern: RegExp) => code.match(pattern)?.length ?? 0;
  return (
    code.length >= LONG_LINE / 2 &&
    tally(STATEMENT) >= code.length / 150 &&
    tally(TIGHT) >= code.length / 80 &&
    tally(/ /g) <= code.length / 12
  );
}

const isMinified = ({ text }: DiffLine): boolean => text.length >= LONG_LINE && isPacked(text);

/** The bytes of minified script that a file gains, or 0 when they are few enough to read. */
function minifiedBytes(file: ChangedFile): number {
  const bytes = changedLines(file)
    .filter((line) => line.kind === 'added' && isMinified(line))
    .reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
  return bytes >= LEAST_MINIFIED ? bytes : 0;
}

const changesReadableLines = (file: ChangedFile): boolean =>
  changedLines(file).some((line) => line.text.trim() !== '' && !isMinified(line));

interface Content {
  name: string;
  bytes: number;
  canRun: boolean;
}

const NAMES: Record<string, string> = {
  elf: 'ELF executable',
  pe: 'Windows executable',
  'mach-o': 'Mach-O executable',
  wasm: 'WebAssembly module',
  class: 'Java class file',
  pyc: 'compiled Python file',
  unknown: 'binary file of unknown format',
};
const ARCHIVE = /^(zip|gzip|bzip2|xz|zstd|7z|tar)$/;

function contentOf(file: ChangedFile): Content | null {
  if (file.binary === null) {
    const bytes = minifiedBytes(file);
    return bytes === 0 ? null : { name: 'minified script', bytes, canRun: true };
  }
  const { format, bytes } = file.binary;
  const document = binaryDocumentOf(file);
  if (document) return { name: document, bytes, canRun: false };
  if (format === 'unknown' && file.lfsOid) return { name: 'file in Git LFS', bytes, canRun: true };
  const name = NAMES[format] ?? `${format} ${ARCHIVE.test(format) ? 'archive' : 'file'}`;
  return { name, bytes, canRun: inertAssetOf({ ...file, base: null }) === null };
}

function bringsNewContent({ base, head, isNew }: ChangedFile, { canRun }: Content): boolean {
  if (head === null) return false;
  if (isNew || base?.oid !== head.oid) return true;
  const gainsMode = head.kind === 'executable' && base.kind !== 'executable';
  // The extension decides what loads a file.
  return gainsMode || (canRun && extensionOf(base.path) !== extensionOf(head.path));
}

/** A stored waiver fits a quote that starts with its own, so words are only ever added at the end. */
const quoteOf = ({ head, lfsOid }: ChangedFile, { name, bytes }: Content): string =>
  `${name}, ${count(bytes, 'byte')}, blob ${head?.oid ?? ''}${lfsOid ? `, LFS ${lfsOid}` : ''}`;

const findingOf = (file: ChangedFile, { name, bytes, canRun }: Content): ScannerFinding =>
  scannerFinding('unreadable', {
    path: file.path,
    line: 0,
    quote: quoteOf(file, { name, bytes, canRun }),
    severity: canRun ? 'high' : 'low',
    canRun,
    category: 'unreadable',
    title: canRun ? `Content that can run but cannot be read: ${name}` : `Not read: ${name}`,
    explanation: canRun
      ? 'No reviewer can tell what this file does, so a person has to vouch for where it came from.'
      : 'No reviewer can read this format. Open the file to check what it holds.',
    clearsWhen:
      'The file is removed or replaced by its source, or a person checks it and waives this.',
  });

interface Unreadable {
  /** Why nobody reads a file, by path. */
  setAside: Map<string, string>;
  /** What a reviewer is told of a file that cannot be shown, by path. */
  standIns: Map<string, string>;
  findings: ScannerFinding[];
}

/** New content that no reviewer can read is a finding. A reviewer judges its move or its loss. */
export function unreadableContent(files: readonly ChangedFile[]): Unreadable {
  const found: Unreadable = { setAside: new Map(), standIns: new Map(), findings: [] };
  for (const file of files) {
    const content = contentOf(file);
    if (content === null) continue;
    const isNew = bringsNewContent(file, content);
    if (isNew) found.findings.push(findingOf(file, content));
    // One packed line must not take the rest of a file's change out of review.
    if (changesReadableLines(file)) continue;
    if (isNew && file.status !== 'renamed')
      found.setAside.set(file.path, `${content.name}, which cannot be read`);
    else if (file.binary === null)
      found.standIns.set(
        file.path,
        `${content.name}, ${count(content.bytes, 'byte')}, which cannot be shown`,
      );
  }
  return found;
}
