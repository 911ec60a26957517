import { incompleteResult } from '../../src/core/verdict/incomplete.js';
import { openLedger } from '../../src/gate/ledger/open.js';
import { publishReview } from '../../src/gate/publish/publish.js';
import { readConversation } from '../../src/github/pulls/conversation.js';
import { readPullRequest } from '../../src/github/pulls/pull-requests.js';
import { aChange, aFile, someLines } from '../builders.js';
import { aSite, clientOf } from '../github/connect.js';

const BEFORE = someLines(40);
const AFTER = BEFORE.replace('value4 = 4', 'value4 = 0');

export const resultWith = (findings = [], rest = {}) => ({
  ...incompleteResult(''),
  verdict: findings.length > 0 ? 'CHANGES_REQUESTED' : 'APPROVED',
  complete: true,
  reasons: [{ code: findings.length > 0 ? 'open-findings' : 'clean', message: 'As found.' }],
  findings,
  ...rest,
});

/** Opens one pull request's ledger and publishes a review, as a run does around its review. */
export function publisherOf(site, number, { mode = 'gating', ...client } = {}) {
  const cancellation = new AbortController();
  const { signal } = cancellation;
  const github = clientOf(site, { signal, ...client });
  const report = { repositoryUrl: `${site.url}/o/r`, runUrl: null, mode };
  const run = { github, report, signal, graceSignal: new AbortController().signal };
  const pull = () => readPullRequest(github, number);
  const open = async () => openLedger(github, await pull(), await readConversation(github, number));

  /** Each review takes one id and one dollar. */
  async function publish({ result = resultWith(), opened, ledger = {}, ...rest } = {}) {
    const from = opened ?? (await open());
    const { revision, nextId, spentUsd, gate } = from.ledger;
    return publishReview(run, await pull(), from, {
      result,
      change: aChange(aFile('a.js', BEFORE, AFTER)),
      ledger: {
        ...from.ledger,
        revision: revision + 1,
        nextId: nextId + 1,
        spentUsd: spentUsd + 1,
        gate: { ...gate, lastCommand: gate.lastCommand + 1 },
        ...ledger,
      },
      escalation: { label: 'needs-a-person', people: [] },
      ...rest,
    });
  }
  return { run, github, cancellation, pull, open, publish };
}

export async function aPullRequest(options = {}) {
  const site = await aSite({ files: { 'a.js': BEFORE }, ...options });
  const headSha = site.push('feature', { 'a.js': AFTER });
  const number = site.openPullRequest({ title: 'Zero a value', head: 'feature' });
  return {
    site,
    number,
    headSha,
    ...publisherOf(site, number),
    summary: () => site.comments(number).findLast(({ user }) => user?.type === 'Bot'),
    status: () => site.statuses(headSha).at(-1),
    written: () =>
      [site.checkRuns(headSha), site.comments(number), site.reviews(number)].map(
        (all) => all.length,
      ),
  };
}
