import type { Command } from 'commander';
import type { Verdict } from '../../core/verdict/result.js';
import { changeOptions, type ChangeOptions } from '../options.js';

const DECISIONS = [
  ['dispute', 'have a verifier weigh why a finding of a local review is wrong'],
  ['waive', 'accept a finding of a local review; needs a person at a terminal'],
] as const;

export function addDecisions(program: Command, setVerdict: (verdict: Verdict) => void): void {
  for (const [kind, description] of DECISIONS) {
    const command = program
      .command(kind)
      .description(description)
      .argument('<finding>', 'its id, such as Q1')
      .argument('<reason...>');
    for (const option of changeOptions())
      if (!['pr', 'document'].includes(option.name())) command.addOption(option);
    command.action(async (finding: string, reason: string[], options: ChangeOptions) => {
      const { runDecision } = await import('../review.js');
      setVerdict(await runDecision({ kind, finding, reason: reason.join(' ') }, options));
    });
  }
}
