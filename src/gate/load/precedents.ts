// Finds the merged pull requests that this one may carry, and what of their ledgers can be believed.
import { shownFinding, type RememberedFinding } from '../../core/findings/life.js';
import type { Ledger } from '../../core/ledger.js';
import { giverOf, type Precedent } from '../../core/precedent.js';
import type { GitHub } from '../../github/client.js';
import { mergeBaseOf, readComparison, type Comparison } from '../../github/commits.js';
import { readConversation } from '../../github/pulls/conversation.js';
import { isProtected, readMerges, type Merge } from '../../github/pulls/merges.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { readRole, type Role } from '../../github/users.js';
import { wasJudgedUnder } from '../commands/rule-change.js';
import { mayWaive } from '../commands/authority.js';
import { mayWithTeams } from '../commands/overriders.js';
import { openLedger } from '../ledger/open.js';
import { isRelease, leadsToOrigins } from './leads.js';

/** Each costs up to four requests and a fetch. What lies beyond is read. */
const MOST_PRECEDENTS = 50;
const MOST_PAGES = 5;

interface Search {
  github: GitHub;
  pull: PullRequest;
  ledger: Ledger;
  overriders: readonly string[];
  /** The entries of the policy's `rules` that apply here. */
  applied: readonly string[] | undefined;
  /** Its first page. */
  comparison: Comparison;
}

function remembering<Value>(read: (key: string) => Promise<Value>) {
  const known = new Map<string, Promise<Value>>();
  return (key: string): Promise<Value> => {
    const value = known.get(key) ?? read(key);
    known.set(key, value);
    return value;
  };
}

/** A head that has been read, with nothing against it, has nothing to gain. */
const isSettled = ({ reading, rounds, diff, findings }: Ledger, pull: PullRequest): boolean =>
  reading?.headSha === pull.headSha &&
  reading.baseBranch === pull.baseBranch &&
  rounds.lastDiff === diff &&
  !findings.some(({ gating }) => gating);

/** Those that it contains are in the order of their merges. */
export async function findPrecedents(search: Search): Promise<Precedent[]> {
  const { github, pull, ledger, comparison } = search;
  if (isSettled(ledger, pull)) return [];
  const { commits } =
    isRelease(pull) && !comparison.whole
      ? await readComparison(github, comparison.base, pull.headSha, MOST_PAGES)
      : comparison;
  const own = commits.map(({ sha }) => sha);
  const isGuarded = remembering(
    async (branch) => branch === pull.defaultBranch || (await isProtected(github, branch)),
  );
  const roleOf = remembering((login) => readRole(github, login));

  const precedents: Precedent[] = [];
  const merges = await readMerges(github, leadsToOrigins(pull, commits));
  const byAge = (a: Merge, b: Merge) => own.indexOf(a.sha) - own.indexOf(b.sha);
  for (const merge of merges.slice(0, MOST_PRECEDENTS).sort(byAge)) {
    const sealed = (await isGuarded(merge.baseBranch)) ? await sealedLedgerOf(github, merge) : null;
    if (!sealed) continue;
    const upheld = new Set<string>();
    for (const finding of sealed.ledger.findings)
      if (await couldBeDecidedHere(finding, sealed.ledger, search, roleOf)) upheld.add(finding.id);
    const contained = own.includes(merge.sha);
    // If the base has had this merge and lacks its lines, someone took them out since the decision.
    const isOffered = !contained && upheld.size > 0;
    if (isOffered && (await mergeBaseOf(github, merge.sha, comparison.base)) === merge.sha)
      continue;
    const { passed, ...record } = sealed;
    // What was read under one rule has not been read under another.
    const lendsReading = contained && passed && wasJudgedUnder(sealed.ledger, search.applied);
    precedents.push({ ...record, contained, lendsReading, upheld });
  }
  return precedents;
}

/** Null unless its ledger is believed, and is about the very head and base that were merged. */
async function sealedLedgerOf(github: GitHub, merge: Merge) {
  const { number, headSha, baseBranch } = merge;
  const comments = await readConversation(github, number);
  const { ledger, block, comment, verdict } = await openLedger(github, merge, comments);
  const { gate, reading } = ledger;
  if (block === null || comment === null) return null;
  if ([gate, reading].some((at) => at?.headSha !== headSha || at.baseBranch !== baseBranch))
    return null;
  return { number, url: comment.url, ledger, passed: verdict === 'pass' && gate.override === null };
}

async function couldBeDecidedHere(
  finding: RememberedFinding,
  theirs: Ledger,
  { github, pull, ledger, overriders, applied }: Search,
  roleOf: (login: string) => Promise<Role>,
): Promise<boolean> {
  const { id, state, dispute } = finding;
  if (state === 'refuted') {
    // A rule may have chosen the verifier's model.
    if (!wasJudgedUnder(theirs, applied)) return false;
    // The verifier refutes on its own, or after a dispute. A disputant must still be able to dispute.
    return (
      !dispute ||
      (dispute.by === pull.author && pull.byBot) ||
      (await roleOf(dispute.by)) !== 'none'
    );
  }
  const by = state === 'waived' ? giverOf(theirs, id, 'waive')?.by : null;
  if (!by) return false;
  const who = { by, role: await roleOf(by), pull, ledger };
  return mayWithTeams(github, { by, overriders }, (named) =>
    mayWaive(shownFinding(finding), { ...who, overriders: named }),
  );
}
