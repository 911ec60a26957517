import { pathsOf, type ChangedFile } from '../change.js';
import { matchPaths, type PathTest } from '../path-patterns.js';
import type { RiskArea, RiskSignal } from '../plan.js';
import type { Policy } from '../policy.js';
import { changedCode } from './comments.js';
import { changesDependencies } from './dependencies.js';
import { instructsModel, isCiPath } from './paths.js';
import { isProse, isProsePath } from './prose.js';
import { linkNamesOf, type RevealedFile } from './revealed.js';
import { risksInCode } from './risk-in-code.js';

type Rule = [RiskArea, detail: string, applies: (file: ChangedFile) => boolean];

const at = (test: PathTest) => (file: RevealedFile) =>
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

const isImported = ({ path, uses = [] }: RevealedFile): boolean =>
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
