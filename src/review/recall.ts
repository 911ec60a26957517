import { digestOf } from '../core/digest.js';
import type { Ledger } from '../core/ledger.js';
import { enterScan } from '../core/rereview/entries.js';
import { advance } from '../core/rereview/reading.js';
import { revisitFindings } from '../core/rereview/standing.js';
import type { Material } from './material.js';

/** All that can be learnt without a model: what is still read, which decisions hold, what scanners say. */
export async function recall(previous: Ledger, material: Material): Promise<Ledger> {
  const { brief, rules, diff, pieces, source, now, scannerFindings } = material;
  const { profile, reviewers, instructions } = rules.policy;
  const advanced = advance(previous, {
    diff,
    pieces,
    brief: digestOf(
      brief.partial,
      brief.sources.map(({ title, text }) => [title, text]),
    ),
    // Only what reviewers are told: a new model or threshold is no reason to read again.
    policy: digestOf(profile, reviewers, instructions),
  });
  return enterScan(await revisitFindings(advanced, source, brief, now), scannerFindings);
}
