import type { Change, ChangedFile } from '../../core/change/change.js';
import { extensionOf, isTestPath } from '../../core/change/paths.js';
import { isDocumentation } from '../../core/exemptions/documentation.js';
import { exclusionOf } from '../../core/exemptions/exclusions.js';
import { changesMeaning } from '../../core/exemptions/new-content.js';
import type { Candidate } from '../../core/findings/finding.js';
import { kindOf } from '../../core/plan/matrix.js';
import type { Kind } from '../../core/plan/plan.js';
import { proveFormatting } from '../../scan/formatting/proof.js';
import { lockDigest } from '../../scan/locks/digest.js';
import { unreadableContent } from '../../scan/unreadable.js';
import type { PlanRequest } from '../request.js';

/** Which files of a change are read and how, and why the others are not. */
export interface Scope {
  kind: Kind;
  /** The files that are not excluded. */
  counted: ChangedFile[];
  toRead: ChangedFile[];
  /** Why nobody reads a file, by path. */
  setAside: Map<string, string>;
  /** Text that is read in place of a file's lines, by path. */
  standIns: Map<string, string>;
  /** For new content that nobody can read. */
  findings: Candidate[];
}

const FAST_PATHS: Partial<Record<Kind, string>> = {
  'docs-only': 'only documentation changed',
  'formatting-only': 'only layout and documentation changed',
};

/** The proofs read the request's own text, since a mask is no valid code. */
export async function scopeOf(
  request: PlanRequest,
  { change, mask }: { change: Change; mask: (text: string) => string },
): Promise<Scope> {
  const { rules, trees } = request;
  const excluded = await byPath(change.files, (file) => exclusionOf(file, rules));
  const counted = change.files.filter(({ path }) => !excluded.has(path));
  const code = request.change.files.filter(
    (file) => !excluded.has(file.path) && !isDocumentation(file),
  );
  const formatted = code.every((file) => !file.isNew && hasOneMeaning(file))
    ? await proveFormatting(code, trees)
    : new Set<string>();
  const kind = kindOf(request.change.files, new Set(excluded.keys()), formatted);

  const unreadable = unreadableContent(counted);
  const fastPath = rules.policy.profile === 'release' ? undefined : FAST_PATHS[kind];
  const skipped = await byPath(counted, () => fastPath ?? null);
  const setAside = new Map([...excluded, ...skipped, ...unreadable.setAside]);
  const toRead = counted.filter(({ path }) => !setAside.has(path));
  const standIns = await byPath(toRead, async (file) => {
    const described = unreadable.standIns.get(file.path);
    if (described !== undefined) return described;
    if (!hasOneMeaning(file)) return null;
    const digest = await lockDigest(file.isNew ? { ...file, base: null } : file, trees);
    return digest && mask(digest);
  });
  return { kind, counted, toRead, setAside, standIns, findings: unreadable.findings };
}

/** A proof or a digest goes by the file's name, and says nothing of it under another. */
const hasOneMeaning = ({ path, uses = [] }: ChangedFile): boolean =>
  uses.every(
    (use) =>
      use.kind === 'symlink' &&
      extensionOf(use.path) === extensionOf(path) &&
      !changesMeaning(path, use.path) &&
      !isTestPath(use.path),
  );

/** What `describe` says of each file, where it says anything. */
async function byPath(
  files: readonly ChangedFile[],
  describe: (file: ChangedFile) => string | null | Promise<string | null>,
): Promise<Map<string, string>> {
  const described = new Map<string, string>();
  for (const file of files) {
    const text = await describe(file);
    if (text !== null) described.set(file.path, text);
  }
  return described;
}
