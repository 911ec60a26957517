// What a granted command does to the ledger.
import { disputeAfter } from '../../core/findings/disputes.js';
import { move } from '../../core/findings/life.js';
import { forgetReading, withFinding, withHistory, type Ledger } from '../../core/ledger.js';
import { objectionsIn } from '../override.js';
import { type LedgerCommand } from './parse.js';
import type { CommandContext } from './rules.js';

function withEffect(
  command: LedgerCommand,
  { ledger, by, pull, mergeBase }: CommandContext,
): Ledger {
  const { headSha, baseBranch } = pull;
  if (command.kind === 'review') {
    return {
      ...(command.full ? forgetReading(ledger) : ledger),
      gate: { ...ledger.gate, admitted: headSha, ...(command.full && { askedForAll: true }) },
    };
  }
  if (command.kind === 'budget') {
    const budget = { usd: command.usd, spentUsd: ledger.spentUsd };
    return { ...ledger, gate: { ...ledger.gate, budget } };
  }
  const { reason } = command;
  if (command.kind === 'override') {
    if (mergeBase === null) throw new Error('An override was granted without a merge base.');
    const override = {
      headSha,
      baseBranch,
      mergeBase,
      by,
      reason,
      objections: objectionsIn(ledger),
    };
    return { ...ledger, gate: { ...ledger.gate, override } };
  }
  const finding = ledger.findings.find(({ id }) => id === command.finding);
  if (!finding)
    throw new Error(`A command was granted for the unknown finding ${command.finding}.`);
  if (command.kind === 'dispute') {
    return withFinding(ledger, { ...finding, dispute: disputeAfter(finding.dispute, by, reason) });
  }
  return withFinding(
    ledger,
    move(finding, 'waived', `Waived by ${by}: ${reason}`, ledger.revision),
  );
}

function detailOf(command: LedgerCommand): string {
  if (command.kind === 'budget') return `Up to $${command.usd.toFixed(2)} more.`;
  if (command.kind === 'review') return command.full ? 'A full review.' : '';
  return command.reason;
}

/** The ledger after a command that the rules have granted, with the decision in its history. */
export const applyCommand = (command: LedgerCommand, context: CommandContext, at: string): Ledger =>
  withHistory(withEffect(command, context), {
    at,
    kind: command.kind,
    by: context.by,
    subject: 'finding' in command ? command.finding : context.pull.headSha,
    detail: detailOf(command),
  });
