import { fileHeading, linesTellAll } from '../../agent/diff.js';
import type { Change, ChangedFile, Commits, EntryPair } from '../../core/change/change.js';
import type { Trees } from '../../core/change/tree.js';
import { digestOf } from '../../core/digest.js';
import type { Candidate } from '../../core/findings/finding.js';
import type { ReviewedCode } from '../../core/findings/location/grounding.js';
import type { Revert } from '../../core/findings/restored.js';
import { domainLines, rankDomains } from '../../core/plan/domains.js';
import { sizeOf, type Triage } from '../../core/plan/matrix.js';
import type { RiskSignal } from '../../core/plan/plan.js';
import { riskSignals } from '../../core/plan/risk.js';
import type { Rules } from '../../core/policy.js';
import type { Precedent } from '../../core/precedent.js';
import { fingerprintOf } from '../../core/reading/fingerprint.js';
import { piecesOf, type Piece } from '../../core/reading/pieces.js';
import type { Requirements } from '../../core/requirements.js';
import { withAllowances } from '../../scan/allow.js';
import { inBatches } from '../../scan/batches.js';
import { hiddenCharacters } from '../../scan/hidden-characters.js';
import { policyFindings } from '../../scan/policy.js';
import { concealSecrets } from '../../scan/secrets/conceal.js';
import { stillParses } from '../../scan/syntax.js';
import type { PlanRequest } from '../request.js';
import { nameChangeData, withDataFolded, type NamedTree } from './data.js';
import { originsOf, type Origin } from './history.js';
import { findRelated, type Related } from './related.js';
import { revealChange } from './reveal.js';
import { scopeOf } from './scope.js';

/** A change made ready for the panel: its secrets masked, with all that rules can say of it. */
export interface PreparedChange {
  change: Change;
  trees: Trees;
  rules: Rules;
  requirements: Requirements;
  /** When the review began. */
  now: string;
  /** What quotes are checked against. */
  source: ReviewedCode;
  baseBranch: string;
  precedents: Precedent[];
  revert: Revert | null;
  /** By path, for every file that is not excluded, and one digest of them all. */
  fingerprints: Map<string, string>;
  diff: string;
  triage: Omit<Triage, 'risk'>;
  riskSignals: RiskSignal[];
  /** Why nobody reads a file, by path. */
  setAside: Map<string, string>;
  /** Text that is read in place of a file's lines, by path. */
  standIns: Map<string, string>;
  /** How many characters of encoded data are named and not shown, by path. */
  dataLeftOut: Map<string, number>;
  /** The head with its data named, and its secrets not yet masked. */
  namedHead: NamedTree;
  /** All that is to be read. */
  pieces: Piece[];
  scannerFindings: Candidate[];
  /** Masks the known secrets in any other text. */
  mask: (text: string) => string;
  /** Searches the repository, once, and only when a reviewer will need it. */
  findRelated: () => Promise<Map<string, Related>>;
  /** Asks for the history of the removed lines, likewise. */
  findOrigins: () => Promise<Origin[]>;
  /** An earlier state of the change, made ready in the same way. Null when it cannot be had. */
  earlier: (commits: Commits | null) => Promise<PreparedChange | null>;
  compare: (pairs: readonly EntryPair[]) => Promise<ChangedFile[]>;
}

export async function prepare(given: PlanRequest, signal?: AbortSignal): Promise<PreparedChange> {
  const request = { ...given, change: await revealChange(given, signal) };
  const named = await nameChangeData(request);
  const {
    change: masked,
    trees,
    rules,
    requirements,
    mask,
    findings: secrets,
  } = await maskRequest({ ...request, change: named.change, trees: named.trees }, signal);
  const change = { ...masked, files: masked.files.map(withDataFolded) };
  const { policy } = rules;
  const { kind, counted, toRead, setAside, standIns, findings } = await scopeOf(request, {
    change,
    mask,
  });
  const countedPaths = new Set(counted.map(({ path }) => path));
  // A secret is a risk, so the rules read the unmasked change.
  const isCounted = ({ path }: ChangedFile) => countedPaths.has(path);
  const unmasked = named.change.files.filter(isCounted);
  const pieces = await inBatches(toRead, signal, (files) =>
    files.flatMap((file) => piecesOf(file, standIns.get(file.path))),
  );
  const fingerprints = new Map<string, string>();
  for (const file of request.change.files.filter(isCounted)) {
    signal?.throwIfAborted();
    fingerprints.set(file.path, await fingerprintOf(file, request.trees));
  }
  const inDomains = await inBatches(toRead, signal, (files) => files.map(domainLines));
  const risks = await inBatches(kind === 'code' ? unmasked : [], signal, (files) =>
    riskSignals(files, policy),
  );
  // What it undoes may have been a guard, which no keyword need show.
  if (request.revert) risks.push({ area: 'revert', path: '', detail: 'undoes a recent change' });
  let origins: Promise<Origin[]> | undefined;
  let related: Promise<Map<string, Related>> | undefined;
  const prepared: PreparedChange = {
    change,
    trees,
    rules,
    requirements,
    now: given.asOf ?? new Date().toISOString(),
    source: {
      change,
      trees,
      describe: (file) => standIns.get(file.path) ?? (linesTellAll(file) ? '' : fileHeading(file)),
      // A mask is no valid code.
      stillParses: async (edit) =>
        stillParses((await request.trees.head.read(edit.path)) ?? '', edit),
    },
    baseBranch: request.baseBranch ?? '',
    precedents: request.precedents ?? [],
    revert: request.revert ?? null,
    fingerprints,
    diff: digestOf([...fingerprints.values()]),
    triage: { kind, size: sizeOf(counted), domains: rankDomains(toRead, policy, inDomains) },
    riskSignals: kind === 'code' ? withSecrets(risks, secrets) : [],
    setAside,
    standIns,
    dataLeftOut: named.leftOut,
    namedHead: named.trees.head,
    pieces,
    scannerFindings: withAllowances(
      [
        ...secrets,
        ...hiddenCharacters(counted),
        ...findings,
        ...policyFindings(request.proposedPolicyProblems, mask),
      ],
      change.files,
      policy,
    ),
    mask,
    findRelated: () => (related ??= findRelated(toRead, request.trees.head)),
    findOrigins: () => (origins ??= originsOf(toRead, change.baseSha, request.blame)),
    earlier: (commits) => {
      if (commits === null) return Promise.resolve(null);
      const key = commits.baseSha + commits.headSha;
      const state = states.get(key) ?? prepareEarlier(request, commits, signal);
      states.set(key, state);
      return state;
    },
    compare: (pairs) => request.archive?.compare(pairs) ?? Promise.resolve([]),
  };
  const states = new Map([
    [change.baseSha + change.headSha, Promise.resolve<PreparedChange | null>(prepared)],
  ]);
  return prepared;
}

async function prepareEarlier(
  request: PlanRequest,
  commits: Commits,
  signal?: AbortSignal,
): Promise<PreparedChange | null> {
  // A commit that has gone costs a reading, and no more.
  const state = await request.archive?.open(commits).catch(() => null);
  signal?.throwIfAborted();
  return state ? prepare({ ...request, ...state }, signal) : null;
}

/** A key in the code is a risk under any name. */
function withSecrets(signals: RiskSignal[], secrets: readonly Candidate[]): RiskSignal[] {
  const paths = new Set(
    secrets.filter(({ severity }) => severity !== 'low').map(({ path }) => path),
  );
  for (const { area, path } of signals) if (area === 'secrets') paths.delete(path);
  return [
    ...signals,
    ...[...paths].map((path): RiskSignal => ({
      area: 'secrets',
      path,
      detail: 'adds a credential',
    })),
  ];
}

/** The request with its secrets masked wherever they stand, and the findings for new ones. */
async function maskRequest(
  { change, trees, rules, requirements }: PlanRequest,
  signal?: AbortSignal,
) {
  const texts = [
    ...requirements.sources.flatMap(({ title, text }) => [title, text]),
    requirements.authorsNote,
    ...rules.guidelines.map(({ text }) => text),
  ];
  const concealed = await concealSecrets({ change, trees, texts }, signal);
  const { mask } = concealed;
  return {
    ...concealed,
    requirements: {
      ...requirements,
      sources: requirements.sources.map((source) => ({
        ...source,
        title: mask(source.title),
        text: mask(source.text),
      })),
      authorsNote: mask(requirements.authorsNote),
    },
    rules: {
      ...rules,
      guidelines: rules.guidelines.map((each) => ({ ...each, text: mask(each.text) })),
    },
  };
}
