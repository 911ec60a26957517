import type { Brief } from '../core/brief.js';
import type { Change } from '../core/change.js';
import { digestOf } from '../core/digest.js';
import type { Candidate } from '../core/finding.js';
import type { Source } from '../core/grounding.js';
import type { Triage } from '../core/matrix.js';
import { foldLongLines, piecesOf, type Piece } from '../core/pieces.js';
import type { RiskSignal } from '../core/plan.js';
import type { Rules } from '../core/policy.js';
import type { Trees } from '../core/tree.js';
import { domainLines, rankDomains } from '../core/triage/domains.js';
import { riskSignals } from '../core/triage/risk.js';
import { sizeOf } from '../core/triage/size.js';
import { inBatches } from '../scan/batches.js';
import { hiddenCharacters } from '../scan/hidden-characters.js';
import { policyFindings } from '../scan/policy.js';
import { maskRequest } from './masking.js';
import { headingOf, linesTellAll } from './prompt/heading.js';
import { findRelated, type Related } from './related.js';
import type { PlanRequest } from './request.js';
import { revealChange } from './reveal.js';
import { scopeOf } from './scope.js';

/** A change made ready for the panel: its secrets masked, with all that rules can say of it. */
export interface Material {
  change: Change;
  trees: Trees;
  rules: Rules;
  brief: Brief;
  /** When the review began. */
  now: string;
  /** What quotes are checked against. */
  source: Source;
  /** A digest of all that is not excluded, free of line numbers. */
  diff: string;
  triage: Omit<Triage, 'risk'>;
  riskSignals: RiskSignal[];
  /** Why nobody reads a file, by path. */
  setAside: Map<string, string>;
  /** Text that is read in place of a file's lines, by path. */
  standIns: Map<string, string>;
  /** All that is to be read. */
  pieces: Piece[];
  scannerFindings: Candidate[];
  /** Masks the known secrets in any other text. */
  mask: (text: string) => string;
  /** Searches the repository, once, and only when a reviewer will need it. */
  findRelated: () => Promise<Map<string, Related>>;
}

export async function prepare(given: PlanRequest, signal?: AbortSignal): Promise<Material> {
  const request = { ...given, change: await revealChange(given, signal) };
  const {
    change,
    trees,
    rules,
    brief,
    mask,
    findings: secrets,
  } = await maskRequest(request, signal);
  const { policy } = rules;
  const { kind, counted, toRead, setAside, standIns, findings } = await scopeOf(request, {
    change,
    mask,
  });
  const countedPaths = new Set(counted.map(({ path }) => path));
  // A secret is a risk, so the rules read the unmasked change.
  const unmasked = request.change.files.filter(({ path }) => countedPaths.has(path));
  const pieces = await inBatches(toRead, signal, (files) =>
    files.flatMap((file) => piecesOf(foldLongLines(file), standIns.get(file.path))),
  );
  const unread = await inBatches(
    counted.filter(({ path }) => setAside.has(path)),
    signal,
    (files) => files.flatMap((file) => piecesOf(file)),
  );
  const inDomains = await inBatches(toRead, signal, (files) => files.map(domainLines));
  const risks = await inBatches(kind === 'code' ? unmasked : [], signal, (files) =>
    riskSignals(files, policy),
  );
  let related: Promise<Map<string, Related>> | undefined;
  return {
    change,
    trees,
    rules,
    brief,
    now: new Date().toISOString(),
    source: {
      change,
      trees,
      describe: (file) => standIns.get(file.path) ?? (linesTellAll(file) ? '' : headingOf(file)),
    },
    diff: digestOf([...pieces, ...unread].map(({ digest }) => digest)),
    triage: { kind, size: sizeOf(counted), domains: rankDomains(toRead, policy, inDomains) },
    riskSignals: kind === 'code' ? withSecrets(risks, secrets) : [],
    setAside,
    standIns,
    pieces,
    scannerFindings: [
      ...secrets,
      ...hiddenCharacters(counted),
      ...findings,
      ...policyFindings(request.proposedPolicyProblems, mask),
    ],
    mask,
    findRelated: () => (related ??= findRelated(toRead, request.trees.head)),
  };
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
