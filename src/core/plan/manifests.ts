import type { ChangedFile, DiffLine } from '../change/change.js';
import { isLockFile, nameOf } from '../change/paths.js';
import { isChangedCode, withoutCodeComments } from './comments.js';

/** Whether a changed line declares a dependency, given the lines just above it. */
type Declares = (text: string, above: string[]) => boolean;

const matching =
  (pattern: RegExp): Declares =>
  (text) =>
    pattern.test(text);

const OWN_KEY =
  /^"?(version|name|description|edition|node|npm|url|homepage|bugs|repository|documentation|main|python_requires|requires-python|(rust|target|python|min|current)[-_]?version|line[-_]length)"?\s?[:=]/;
const VERSION_OR_SOURCE =
  /[:=]\s?["']([~^<>=v ]{0,4}\d|\*["']|latest|next|dev-|(npm|git|github|file|link|workspace|catalog|jsr|https?)[:+])/;
const REQUIREMENT = /["'][\w.[\],-]{1,100} ?([<>~!=]=|[<>@] ?\w)|^[\w.[\],-]{1,100}[<>~!=]=\d/;
const DEPENDENCY_KEY = /dependenc|require|overrides|resolutions|packages|patch\.|source/i;

/** JSON, TOML and their kin: by the enclosing section when it is in sight, else by shape. */
const inSections: Declares = (text, above) => {
  if (/^"(pre|post)?install"/.test(text)) return true;
  if (OWN_KEY.test(text)) {
    return text.startsWith('version') && above.some((line) => /^\[.*dependencies\./.test(line));
  }
  if (REQUIREMENT.test(text) || /^[\w-]+ ?= ?\{ ?(version|git|path|workspace)\b/.test(text)) {
    return true;
  }
  if (/^(dependencies|\w*requires?) ?= ?\[ ?["']/.test(text)) return true;
  const section = above.findLast((line) => /^[[\]}]|[[{]$/.test(line)) ?? '';
  if (DEPENDENCY_KEY.test(section)) return /\w/.test(text);
  if (/^\[(tool\.|package\]|project\.urls)|^"(scripts|engines)"/.test(section)) return false;
  return VERSION_OR_SOURCE.test(text) || (section === '' && /^"[a-z][\w-]*",?$/.test(text));
};

const inMaven: Declares = (text, above) =>
  text.startsWith('<version>')
    ? /^<\w/.test(
        above.findLast((line) => /^<\/?(dependency|parent|plugin|extension|path)>/.test(line)) ??
          '',
      )
    : /<(dependency|artifactId|(plugin)?[rR]epository|scope|[\w.-]{1,80}[.-]version)>/.test(text);

const MANIFESTS: [name: RegExp, Declares][] = [
  [/^(package|composer|deno|bower|vcpkg)\.jsonc?$/, inSections],
  [/^(Cargo\.toml|pyproject\.toml|Pipfile|setup\.(py|cfg)|libs\.versions\.toml)$/, inSections],
  [/^pom\.xml$/, inMaven],
  [/^go\.(mod|work)$/, matching(/^(?!module |go \d|\))/)],
  [
    /^(Gemfile|Podfile)(?!.*\.lock$)|\.(gemspec|gemfile)$/,
    matching(/^(gem|pod|source|git)\b|_dependency\b/),
  ],
  [
    /\.(gradle(\.kts)?|sbt)$/,
    matching(
      /["'][\w.-]{1,99}:[\w.-]{1,99}[:"']|^(id|maven|classpath)\b|\blibs\.|" %|\wVersion ?=/,
    ),
  ],
  [/\.(\w\wproj|props)$|^packages\.config$/, matching(/<Package(Reference|Version) |<package /)],
  [/^Package\.swift$/, matching(/\.package\(/)],
  [/^mix\.exs$/, matching(/^\{:\w+,/)],
  [
    /^(pubspec|environment|pnpm-workspace|Chart)\.ya?ml$/,
    matching(/^- |^(?!version)\S+: ["'^~>]*\d/),
  ],
  [/^(Docker|Container)file|\.dockerfile$/, matching(/^FROM |\b(install|apk add) /)],
  [/^(docker-)?compose[\w.-]*\.ya?ml$/, matching(/^image:/)],
  [/\.tf$/, matching(/^(source|version) +=/)],
  [/^\.pre-commit-config\.yaml$/, matching(/^(- )?(repo|rev):/)],
  [/^(\.npmrc|\.yarnrc(\.yml)?|pip\.conf|nuget\.config)$/i, matching(/registry|index-url|http/i)],
  [/^CMakeLists\.txt$/, matching(/^(find_package|FetchContent_Declare|GIT_(TAG|REPOSITORY))/)],
];

const REQUIREMENTS_FILE = /(requirements|constraints|conanfile)([^/]*|\/[^/]+)\.(txt|in)$/;

/** A lock file repeats the project's own version, in an entry that is fetched from nowhere. */
function isOwnLockEntry(text: string, above: string[], below: string[]): boolean {
  if (/^[\w-]+ \(\d[\w.]*\)$/.test(text)) return above.includes('remote: .');
  const isFetched = (line: string) =>
    /^"?(resol|integrity|source)(?!.*(editable|virtual))/.test(line);
  return (
    /^"?version"? ?[:=]/.test(text) &&
    above.slice(-2).some((line) => /^"?name\b/.test(line)) &&
    !below.some(isFetched)
  );
}

const SIGHT = 30;
// Whatever marks a dependency stands at the start of its line.
const startOf = (line: DiffLine): string => line.text.trim().slice(0, 300);

/** Whether the change to this manifest or lock file alters what the project depends on. */
export function changesDependencies(file: ChangedFile): boolean {
  const isLock = isLockFile(file.path);
  if (isLock && file.binary !== null) return true;
  const declares = REQUIREMENTS_FILE.test(file.path)
    ? () => true
    : MANIFESTS.find(([name]) => name.test(nameOf(file.path)))?.[1];
  if (!isLock && declares === undefined) return false;
  return file.hunks.some((hunk) => {
    const lines = withoutCodeComments(file.path, hunk);
    const texts = lines.map(startOf);
    return lines.some((line, at) => {
      if (!isChangedCode(line)) return false;
      const above = texts.slice(Math.max(0, at - SIGHT), at);
      return declares === undefined
        ? !isOwnLockEntry(startOf(line), above, texts.slice(at + 1, at + 3))
        : declares(startOf(line), above);
    });
  });
}
