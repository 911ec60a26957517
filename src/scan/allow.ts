import type { ChangedFile } from '../core/change/change.js';
import { matchPaths } from '../core/change/paths.js';
import type { Candidate } from '../core/findings/finding.js';
import { ALLOWABLE_SCANNERS, type Policy } from '../core/policy.js';
import type { ScannerFinding } from './finding.js';

/** A pattern for this path. `?` stands for a character that YAML or Markdown would misread. */
const patternFor = (path: string): string =>
  `/${path.replace(/[^\p{L}\p{N}/._@+=~$&%:, ;!#()[\]-]/gu, '?').replace(/[, ;!#()[\]]/g, '\\$&')}`;

/** On one line, so that it can be copied from a comment, an annotation or a terminal. */
function entryFor({ sources, path }: Candidate, blob: string | null): string {
  const pinned = blob === null ? '' : `, blob: '${blob}'`;
  return `- { scanner: ${sources.join('')}, path: '${patternFor(path)}'${pinned}, reason: 'Why it is harmless' }`;
}

/**
 * The findings under the policy's `allow`: one that is let by becomes a note, and one that gates
 * shows the entry that would let it by. What can run is let by only under its own blob id.
 */
export function withAllowances(
  findings: readonly ScannerFinding[],
  files: readonly ChangedFile[],
  policy: Policy,
): Candidate[] {
  const blobs = new Map(files.map(({ path, head }) => [path, head?.oid ?? '']));
  const entries = policy.allow.map((entry) => ({ ...entry, covers: matchPaths(entry.paths) }));
  return findings.map(({ canRun = false, ...finding }) => {
    const { path, sources, severity, explanation, clearsWhen } = finding;
    const scanner = ALLOWABLE_SCANNERS.find((each) => sources.includes(each));
    if (scanner === undefined) return finding;
    const blob = blobs.get(path) ?? '';
    const onPath = entries.filter((entry) => entry.scanner === scanner && entry.covers(path));
    const fitting = onPath.find((entry) =>
      entry.blobs.length > 0 ? entry.blobs.includes(blob) : !canRun,
    );
    if (fitting) {
      return {
        ...finding,
        severity: 'low',
        allowed: true,
        title: `Allowed by the policy: ${finding.title}`,
        explanation: `${policy.path} lets this ${severity} finding by: ${fitting.reason}`,
        clearsWhen: 'Nothing is needed while the policy allows it.',
      };
    }
    if (severity === 'low' && policy.requestChangesAt !== 'low') return finding;
    const isListed = onPath.length > 0;
    const entry = entryFor(finding, canRun || isListed ? blob : null);
    return {
      ...finding,
      explanation: isListed
        ? `${explanation} The policy's \`allow\` has this path, but not this blob.`
        : explanation,
      clearsWhen: `${clearsWhen} If it is harmless, add this under \`allow:\` in ${policy.path} on the default branch: \`${entry}\``,
    };
  });
}
