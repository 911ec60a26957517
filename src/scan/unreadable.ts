import type { ChangedFile } from '../core/change.js';
import type { Candidate } from '../core/finding.js';
import { inertAssetOf } from '../core/triage/assets.js';
import { extensionOf } from '../core/triage/paths.js';
import { count } from '../core/wording.js';
import { scannerFinding } from './finding.js';
import { changesReadableLines, minifiedBytes } from './minified.js';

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
/** Formats and the extensions that go with them. Office files with macros are not among them. */
const DOCUMENTS: Record<string, [name: string, extensions: RegExp]> = {
  pdf: ['PDF document', /^pdf$/],
  zip: ['office document', /^(docx|xlsx|pptx|od[tspg])$/],
  gettext: ['translation catalogue', /^g?mo$/],
};

function contentOf(file: ChangedFile): Content | null {
  if (file.binary === null) {
    const bytes = minifiedBytes(file);
    return bytes === 0 ? null : { name: 'minified script', bytes, canRun: true };
  }
  const { format, bytes } = file.binary;
  const [document, extensions] = DOCUMENTS[format] ?? [];
  if (document && extensions?.test(extensionOf(file.path)) && file.head?.kind !== 'executable')
    return { name: document, bytes, canRun: false };
  const name = NAMES[format] ?? `${format} ${ARCHIVE.test(format) ? 'archive' : 'file'}`;
  return { name, bytes, canRun: inertAssetOf({ ...file, base: null }) === null };
}

/** Why the change brings in nothing new, or null when it does. */
function nothingNew({ base, head, status }: ChangedFile, { canRun }: Content): string | null {
  if (head === null) return 'deleted';
  if (base?.oid !== head.oid) return null;
  const gainsMode = head.kind === 'executable' && base.kind !== 'executable';
  // The extension decides what loads a file.
  const gainsUse = canRun && extensionOf(base.path) !== extensionOf(head.path);
  if (gainsMode || gainsUse) return null;
  return status === 'renamed' ? 'renamed, with the same content' : 'with the same content';
}

const findingOf = ({ path, head }: ChangedFile, { name, bytes, canRun }: Content): Candidate =>
  scannerFinding('unreadable', {
    path,
    line: 0,
    quote: `${name}, ${count(bytes, 'byte')}, blob ${head?.oid.slice(0, 12) ?? ''}`,
    severity: canRun ? 'high' : 'low',
    category: 'unreadable',
    title: canRun ? `Content that can run but cannot be read: ${name}` : `Not read: ${name}`,
    explanation: canRun
      ? 'No reviewer can tell what this file does, so a person has to vouch for where it came from.'
      : 'No reviewer can read this format. Open the file to check what it holds.',
    clearsWhen:
      'The file is removed or replaced by its source, or a person checks it and waives this.',
  });

/** Sets aside what no reviewer can read, with a finding wherever that brings in new content. */
export function unreadableContent(files: readonly ChangedFile[]): {
  setAside: Map<string, string>;
  findings: Candidate[];
} {
  const setAside = new Map<string, string>();
  const findings: Candidate[] = [];
  for (const file of files) {
    const content = contentOf(file);
    if (content === null) continue;
    const harmless = nothingNew(file, content);
    // One packed line must not take the rest of a file's change out of review.
    if (!changesReadableLines(file))
      setAside.set(file.path, `${content.name}, ${harmless ?? 'which cannot be read'}`);
    if (harmless === null) findings.push(findingOf(file, content));
  }
  return { setAside, findings };
}
