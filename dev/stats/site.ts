// Fills the stand-in GitHub with made-up pull requests, each with a sealed ledger.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Ledger } from '../../src/core/ledger.js';
import { decodeLedger, encodeLedger } from '../../src/gate/ledger/codec.js';
import { summaryBody } from '../../src/gate/ledger/summary-comment.js';
import { hexDigest, sealOf, stamped } from '../../src/gate/status/stamps.js';
import { CONTEXT } from '../../src/gate/status/status.js';
import { WORKFLOW_BOT } from '../github/site.js';
import type { StandInGitHub } from '../github/stand-in.js';

/** Text that compresses badly, so that a ledger is as large as a long review's. */
const filler = (seed: string, bytes: number): string =>
  createHash('shake256', { outputLength: bytes }).update(seed).digest('base64');

function sampleLedger(): Ledger {
  const file = readFileSync('__tests__/gate/fixtures/released-v1.json', 'utf8');
  const stored = decodeLedger((JSON.parse(file) as { block: string }).block);
  if (typeof stored === 'string') throw new Error(`The sample ledger is ${stored}.`);
  return stored.ledger;
}

function ledgerOf(sample: Ledger, number: number, headSha: string): Ledger {
  const decided = number % 20 === 0;
  const last = decided ? 'overridden' : number % 7 === 0 ? 'changes-requested' : 'approved';
  const findings = sample.findings.filter(({ state }) => decided || state !== 'waived');
  return {
    ...sample,
    policy: filler(headSha, 8000),
    findings: findings.map((each) =>
      last === 'approved' ? { ...each, state: 'fixed', gating: false } : each,
    ),
    history: decided ? sample.history : [],
    gate: { ...sample.gate, headSha, override: null },
    runs: {
      last,
      endings: { [last]: 1, incomplete: Number(number % 25 === 0) },
      causes: { outage: Number(number % 25 === 0) },
      seconds: [40 + (number % 90)],
      gated: findings.map(({ id }) => id),
    },
  };
}

/** One in 20 has a newer status over its seal, and so costs a request of its own. */
export async function fillSite(site: StandInGitHub, amount: number): Promise<void> {
  const numbers = Array.from({ length: amount }, (_, index) => index + 1);
  const commit = (n: number) =>
    `commit refs/heads/topic-${n}\ncommitter Sample <> ${n} +0000\ndata 0\nfrom refs/heads/main\n`;
  const input = numbers.map(commit).join('');
  execFileSync('git', ['fast-import', '--quiet'], { cwd: site.repository.dir, input });

  const sample = sampleLedger();
  for (const number of numbers) {
    site.openPullRequest({ title: `Sample change ${number}`, head: `topic-${number}` });
    const [headSha = ''] = site.pullRequest(number).heads;
    const ledger = ledgerOf(sample, number, headSha);
    const block = encodeLedger(ledger, 1) ?? '';
    site.comment(number, WORKFLOW_BOT, summaryBody(filler(headSha, 6000), block));
    for (const remark of 'abcde') site.comment(number, 'author', filler(remark, 750));

    const written = { ...sealOf(ledger, 1, block), written: true };
    for (const seal of number % 20 === 0 ? [written, null] : [written]) {
      const stamp = { number, base: hexDigest('main'), verdict: 'pass', report: '', seal } as const;
      const response = await fetch(
        `${site.apiUrl}/repos/${site.owner}/${site.repo}/statuses/${headSha}`,
        {
          method: 'POST',
          headers: { authorization: `token ${site.token}`, 'content-type': 'application/json' },
          body: JSON.stringify({
            state: 'success',
            context: CONTEXT,
            target_url: stamped(site.url, stamp),
          }),
        },
      );
      const answer = await response.text();
      if (!response.ok) throw new Error(`The stand-in refused a status: ${answer}`);
    }
  }
}
