import { changedLines, pathsOf, type ChangedFile } from '../change/change.js';
import { matchPaths, isLockFile, isTestPath } from '../change/paths.js';
import { isProse } from '../exemptions/documentation.js';
import type { Policy } from '../policy.js';
import { changedCode } from './comments.js';
import { termsOf, withoutSentences } from './keywords.js';
import type { DomainShare } from './plan.js';
import { REVIEWERS } from '../reviewers/table.js';

const DOMAINS = REVIEWERS.flatMap(({ name, field }) => (field ? { name, ...field } : []));

const linesOf = (file: ChangedFile): number => changedLines(file).length;

function linesByDomain(file: ChangedFile): (domain: (typeof DOMAINS)[number]) => number {
  if (isProse(file) || isLockFile(file.path)) return () => 0;
  // A test of a query or of a page is still a test.
  if (isTestPath(file.path)) return ({ owns }) => (owns === isTestPath ? linesOf(file) : 0);
  const lines = changedCode(file).map((line) => termsOf(withoutSentences(line)));
  return ({ owns, words }) =>
    pathsOf(file).some(owns)
      ? linesOf(file)
      : lines.filter((terms) => terms.some((term) => words.has(term))).length;
}

/** The file's changed lines in each built-in domain. It is the dear part of a ranking. */
export const domainLines = (file: ChangedFile): number[] => DOMAINS.map(linesByDomain(file));

function shareOf(name: string, files: { path: string; lines: number }[]): DomainShare {
  const touched = files.filter(({ lines }) => lines > 0);
  return {
    name,
    changedLines: touched.reduce((sum, { lines }) => sum + lines, 0),
    paths: touched.map(({ path }) => path),
  };
}

/** The domains that the change falls in, the largest share first. The policy's own win ties. */
export function rankDomains(
  files: readonly ChangedFile[],
  policy: Policy,
  counted = files.map(domainLines),
): DomainShare[] {
  const custom = policy.reviewers.map(({ name, paths }) => {
    const owns = matchPaths(paths);
    const owned = files.filter((file) => pathsOf(file).some(owns));
    return shareOf(
      name,
      owned.map((file) => ({ path: file.path, lines: linesOf(file) })),
    );
  });
  const builtIn = DOMAINS.map((domain, column) =>
    shareOf(
      domain.name,
      files.map(({ path }, row) => ({ path, lines: counted[row]?.[column] ?? 0 })),
    ),
  );
  // Most changes bring a test with them, which is no reason for a seat.
  const isAboutTests = files.every(
    (file) => isTestPath(file.path) || isProse(file) || isLockFile(file.path),
  );
  const claiming = builtIn.filter(
    (_, column) => isAboutTests || DOMAINS[column]?.owns !== isTestPath,
  );
  return [...custom, ...claiming]
    .filter((share) => share.changedLines > 0)
    .sort((one, other) => other.changedLines - one.changedLines);
}
