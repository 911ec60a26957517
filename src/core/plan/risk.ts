import { pathsOf, linkNamesOf, changedLines, type ChangedFile } from '../change/change.js';
import {
  matchPaths,
  instructsModel,
  isCiPath,
  isLockFile,
  isTestPath,
  type PathTest,
} from '../change/paths.js';
import { isProse, isProsePath } from '../exemptions/documentation.js';
import type { Policy } from '../policy.js';
import { changedCode, isChangedCode, withoutCodeComments } from './comments.js';
import { termsOf, withoutSentences } from './keywords.js';
import { changesDependencies } from './manifests.js';
import type { RiskArea, RiskSignal } from './plan.js';
import { RISK_KEYWORDS } from './risk-keywords.js';

type Rule = [RiskArea, detail: string, applies: (file: ChangedFile) => boolean];

const at = (test: PathTest) => (file: ChangedFile) =>
  [...pathsOf(file), ...linkNamesOf(file)].some(test);
const named = (pattern: RegExp) => at((path) => pattern.test(path));
const inCi = (pattern: RegExp) => (file: ChangedFile) =>
  at(isCiPath)(file) && changedCode(file).some((line) => pattern.test(line));

const CI_PERMISSION =
  /\b(permissions|pull_request_target|workflow_run|persist-credentials|self-hosted|write-all)\b|\bsecrets[.:]|\bgithub\.token\b|:\s(read|write|none)\b(?!-)/;

const isQuorumWorkflow = (file: ChangedFile): boolean =>
  named(/^\.github\/workflows\/[^/]*quorum/i)(file) ||
  (at(isCiPath)(file) &&
    file.hunks.some(({ lines }) => lines.some(({ text }) => /\buses:.{0,99}quorum/i.test(text))));

const isSubmodule = (file: ChangedFile): boolean =>
  [file.base?.kind, file.head?.kind].includes('submodule') || named(/^\.gitmodules$/)(file);

const isModelText = (path: string): boolean =>
  instructsModel(path) && /\.(md[cx]?|txt|j2|jinja2?|prompty?|tmpl)$|rules$/i.test(path);

const isImported = ({ path, uses = [] }: ChangedFile): boolean =>
  isProsePath(path) && uses.some(({ kind }) => kind === 'import');

const DATABASE_FILE = /\.(sql|prisma)$|(^|\/)(migrations|db\/migrate)\//;
const KEY_FILE = /(^|\/)(\.env(\.\w+)?|id_(rsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/;

const rulesFor = (policy: Policy): Rule[] => [
  ['quorum', "changes Quorum's policy", at((path) => path === policy.path)],
  ['quorum', "changes Quorum's workflow", isQuorumWorkflow],
  ['risk-paths', "is among the policy's risk paths", at(matchPaths(policy.riskPaths))],
  ['submodule', 'changes a submodule', isSubmodule],
  ['dependencies', 'changes dependencies', changesDependencies],
  ['dependencies', 'changes an action that CI runs', inCi(/\buses:\s["']?[\w-]/)],
  ['ci', 'changes what CI is allowed to do', inCi(CI_PERMISSION)],
  ['permissions', 'changes who must review', named(/(^|\/)CODEOWNERS$/)],
  ['prompts', 'holds instructions for a model', at(isModelText)],
  ['prompts', "is imported by an agent's instructions", isImported],
  ['secrets', 'is a file for keys or secrets', named(KEY_FILE)],
  ['sql', 'is SQL or a migration', (file) => !isProse(file) && DATABASE_FILE.test(file.path)],
];

/** Why the change is risky: at most one signal for each area and file. None means low risk. */
export function riskSignals(files: readonly ChangedFile[], policy: Policy): RiskSignal[] {
  const rules = rulesFor(policy);
  return files.flatMap((file) => {
    const signals = [
      ...rules
        .filter(([, , applies]) => applies(file))
        .map(([area, detail]) => ({ area, path: file.path, detail })),
      ...(isProse(file) ? [] : risksInCode(file)),
    ];
    return signals.filter((signal) => signal === signals.find(({ area }) => area === signal.area));
  });
}

/** Styles, pictures, translations and lists of names, whose words do nothing. */
const WORDS_ONLY =
  /\.(s?css|less|mdx?|rst|po|pot|snap)$|(^|\/)(locales?|i18n|translations)\/.*\.(json|ya?ml)$|(^|\/)(messages\w*\.properties|\.\w+ignore|\.mailmap|package\.json|go\.mod)$/;

/** A test that names a password puts nothing at risk, but one that is taken away may. */
function onlyAddsTests(file: ChangedFile): boolean {
  if (!isTestPath(file.path)) return false;
  const lines = changedLines(file);
  return lines.filter((line) => line.kind === 'added').length * 2 >= lines.length;
}

const termsIn = (lines: string[]): Set<string> =>
  new Set(lines.flatMap((line) => termsOf(withoutSentences(line))));

/** What the changed code is about, by its words, the declaration above it and its path. */
function risksInCode(file: ChangedFile): RiskSignal[] {
  if (WORDS_ONLY.test(file.path) || isLockFile(file.path) || onlyAddsTests(file)) return [];
  const code = changedCode(file);
  if (code.length === 0) return [];
  const headings = file.hunks
    .filter(
      (hunk) => hunk.heading !== '' && withoutCodeComments(file.path, hunk).some(isChangedCode),
    )
    .map((hunk) => hunk.heading)
    .filter((heading) => /\b(def|func|function|fn|class|resource|data)\b/.test(heading));
  const places: [string, Set<string>][] = [
    ['mentions', termsIn(code)],
    ['is in a declaration that mentions', termsIn(headings)],
    ['its path mentions', termsIn([file.path])],
  ];
  const text = code.join('\n');

  return RISK_KEYWORDS.flatMap(({ area, words, ambiguous, shapes = [] }) => {
    const isHarmless = [...(ambiguous?.unless ?? [])].some((word) =>
      places.some(([, terms]) => terms.has(word)),
    );
    const wanted = [...words, ...(isHarmless ? [] : (ambiguous?.words ?? []))];
    const [mention] = places.flatMap(([how, terms]) => {
      const word = wanted.find((each) => terms.has(each));
      return word === undefined ? [] : `${how} "${word.replace('_', ' ')}"`;
    });
    const detail = mention ?? shapes.find(([, shape]) => shape.test(text))?.[0];
    return detail === undefined ? [] : { area, path: file.path, detail };
  });
}
