import type { Brief } from '../core/brief.js';
import type { Change, ChangedFile } from '../core/change.js';
import type { Candidate } from '../core/finding.js';
import type { Triage } from '../core/matrix.js';
import { foldLongLines, piecesOf, type Piece } from '../core/pieces.js';
import type { Kind, RiskSignal } from '../core/plan.js';
import type { PolicyProblem, Rules } from '../core/policy.js';
import type { Trees } from '../core/tree.js';
import { rankDomains } from '../core/triage/domains.js';
import { exclusionOf } from '../core/triage/exclusions.js';
import { kindOf } from '../core/triage/kind.js';
import { riskSignals } from '../core/triage/risk.js';
import { sizeOf } from '../core/triage/size.js';
import type { PlanRequest } from './request.js';

/** A change made ready for the panel: all that rules can say of it. */
export interface Material {
  change: Change;
  trees: Trees;
  rules: Rules;
  brief: Brief;
  today: string;
  triage: Omit<Triage, 'risk'>;
  riskSignals: RiskSignal[];
  /** Why nobody reads a file, by path. */
  setAside: Map<string, string>;
  /** Text that is read in place of a file's lines, by path. */
  standIns: Map<string, string>;
  /** All that is to be read. */
  pieces: Piece[];
  scannerFindings: Candidate[];
}

const FAST_PATHS: Partial<Record<Kind, string>> = {
  'docs-only': 'only documentation changed',
  'formatting-only': 'only layout and documentation changed',
};

export async function prepare(request: PlanRequest): Promise<Material> {
  const { change, trees, rules, brief } = request;
  const setAside = new Map<string, string>();
  for (const file of change.files) {
    const reason = exclusionOf(file, rules);
    if (reason !== null) setAside.set(file.path, reason);
  }
  const counted = change.files.filter((file) => !setAside.has(file.path));
  const kind = kindOf(change.files, new Set(setAside.keys()), new Set());
  const fastPath = rules.policy.profile === 'release' ? undefined : FAST_PATHS[kind];
  if (fastPath) for (const { path } of counted) setAside.set(path, fastPath);

  const isRead = (file: ChangedFile) => !setAside.has(file.path) && !file.binary;
  return {
    change,
    trees,
    rules,
    brief,
    today: new Date().toISOString().slice(0, 10),
    triage: { kind, size: sizeOf(counted), domains: rankDomains(counted, rules.policy) },
    riskSignals: kind === 'code' ? riskSignals(counted, rules.policy) : [],
    setAside,
    standIns: new Map(),
    pieces: counted.filter(isRead).flatMap((file) => piecesOf(foldLongLines(file))),
    scannerFindings: request.proposedPolicyProblems.map(policyFinding),
  };
}

const policyFinding = ({ path, line, key, message }: PolicyProblem): Candidate => ({
  path,
  line,
  endLine: line,
  side: 'head',
  quote: key,
  severity: 'high',
  category: 'policy',
  title: 'The new policy is invalid, and would block every later pull request',
  explanation: key === '' ? message : `\`${key}\`: ${message}`,
  clearsWhen: 'The policy file is valid.',
  suggestion: '',
  origin: 'scanner',
  sources: ['policy'],
  status: 'open',
  statusReason: null,
  verification: null,
});
