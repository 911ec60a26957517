import ignore from 'ignore';
import { braceExpand } from 'minimatch';
import type { Entry } from './change.js';

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** In lower case and without the dot. Empty for `Makefile` and `.gitignore`. */
export function extensionOf(path: string): string {
  const name = nameOf(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(dot + 1).toLowerCase() : '';
}

const TEST_FOLDER =
  /(^|\/)(tests?|spec|e2e|cypress|test[-_]?data|fixtures?|__(tests|mocks|fixtures|snapshots)__|[^/]+\.tests?)\//i;
const TEST_NAME = /^(test_|(conftest|tests?)\.)|[._-](tests?|spec|cy)\.\w+$|\.tftest\./i;
const TEST_CLASS = /[a-z\d](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|php|swift)$/;

export const isTestPath = (path: string): boolean =>
  TEST_FOLDER.test(path) || TEST_NAME.test(nameOf(path)) || TEST_CLASS.test(path);

const LOCK_FILE =
  /\.(lock|lockb|lockfile)$|[.-]lock\.(json|ya?ml|hcl)$|^(npm-shrinkwrap\.json|go(\.work)?\.sum|Package\.resolved|pylock\.toml)$/;

export const isLockFile = (path: string): boolean => LOCK_FILE.test(nameOf(path));

const CI_FILE =
  /^\.github\/(workflows|actions)\/|^\.(circleci|buildkite|ci)\/|(^|\/)(action\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|(azure|bitbucket)-pipelines\.ya?ml|Jenkinsfile)$/;

export const isCiPath = (path: string): boolean => CI_FILE.test(path);

const AGENT_FILE =
  /^(agents?|claude|gemini|qwen|warp|crush|skill|review|bugbot|conventions|copilot-instructions)(\.\w+)?\.md$|\.(instructions|agent|chatmode)\.md$|^\.(cursor|windsurf|cline)rules$|^\.goosehints$|^llms(-full)?\.txt$/i;
const AGENT_FOLDER =
  /(^|\/)(\.(claude|cursor|codex|gemini|windsurf|clinerules|continue|kiro|roo|junie|agents?|opencode)|\.github\/(instructions|agents|chatmodes|skills))\//i;
const PROMPT = /(^|[/._-])prompts?[/._-]|(^|\/)(skills|agents?|personas|briefs|instructions)\//i;
const DOCUMENTATION_FOLDER = /(^|\/)(docs?|documentation|guides?|manual|wiki)\//i;

export const isInDocumentation = (path: string): boolean => DOCUMENTATION_FOLDER.test(path);

/** Whether a coding agent loads this file by itself, and follows its imports. */
export const isAgentFile = (path: string): boolean =>
  AGENT_FILE.test(nameOf(path)) ||
  (AGENT_FOLDER.test(path) && /^(md[cx]?|txt|)$/.test(extensionOf(path)));

/** Whether text at this path is there for a model to follow. A guide about prompts is not. */
export const instructsModel = (path: string): boolean =>
  AGENT_FILE.test(nameOf(path)) ||
  AGENT_FOLDER.test(path) ||
  /(^|\/)prompts\/|system[-_]?prompt|\.prompt\b/i.test(path) ||
  (PROMPT.test(path) && !isInDocumentation(path));

export type PathTest = (path: string) => boolean;

/** Matches as .gitignore does, with `{a,b}` besides. Letter case counts. */
export function matchPaths(patterns: readonly string[]): PathTest {
  if (patterns.length === 0) return () => false;
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true }).add(
    patterns.flatMap((pattern) => braceExpand(pattern.replace(/^(!?)\.\//, '$1/'))),
  );
  return (path) => path !== '' && rules.ignores(path);
}

/** "" at the root. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const isInside = (path: string, folder: string): boolean =>
  folder === '' || path.startsWith(`${folder}/`);

export const shallowestFirst = (a: Entry, b: Entry): number =>
  a.path.split('/').length - b.path.split('/').length;
