import { Agents } from '../../agent/agents.js';
import type { AuditEvent } from '../../core/audit.js';
import type { Policy } from '../../core/policy.js';
import { count } from '../../core/wording.js';
import type { Connection } from '../../model/connection.js';
import type { AgentOutcome, AgentTask } from '../../model/task.js';

export type AgentQuestion<Report> = Pick<
  AgentTask<Report>,
  'system' | 'shared' | 'roleBlock' | 'tools' | 'runners' | 'reportTool' | 'maxTurns' | 'mask'
> & {
  role: string;
  /** What is wrong with a report that has passed its schema. */
  faults?: (report: Report) => string[];
  sumUp: (report: Report) => string;
};

/** Starts each agent fresh, and keeps them and the panel within one budget. */
export class AgentRunner {
  spentUsd = 0;
  private readonly warned = new Set<string>();

  constructor(
    readonly policy: Policy,
    readonly connection: Connection,
    readonly signal: AbortSignal,
    readonly record: (event: AuditEvent) => void,
  ) {}

  get remainingUsd(): number {
    return Math.max(0, this.policy.limits.maxCostUsd - this.spentUsd);
  }

  async sideBySide<Report>(
    questions: readonly AgentQuestion<Report>[],
  ): Promise<AgentOutcome<Report>[]> {
    const { policy, connection, record } = this;
    const { timeoutMinutes } = policy.limits;
    const late = new AbortController();
    const cause = `It ran past its limit of ${count(timeoutMinutes, 'minute')}. Raise timeout-minutes.`;
    const deadline = setTimeout(
      () => late.abort(new DOMException(cause, 'TimeoutError')),
      timeoutMinutes * 60_000,
    );
    const signal = AbortSignal.any([this.signal, late.signal]);
    const agents = new Agents({
      policy,
      connection,
      signal,
      record,
      maxCostUsd: this.remainingUsd,
    });
    const outcomes = await Promise.all(
      questions.map(({ role, faults, sumUp, ...task }) => {
        const checkReport: AgentTask<Report>['checkReport'] = (input) => {
          const errors = faults?.(input as Report) ?? [];
          return Promise.resolve(
            errors.length > 0
              ? { valid: false, errors }
              : { valid: true, report: input as Report, doubts: [] },
          );
        };
        return agents.run(role, { ...task, agent: role, checkReport }, sumUp);
      }),
    ).finally(() => clearTimeout(deadline));
    this.spentUsd += agents.usage().costUsd;
    for (const detail of agents.warnings()) {
      if (!this.warned.has(detail)) record({ type: 'step', detail });
      this.warned.add(detail);
    }
    return outcomes;
  }

  /** For an agent without whose report nothing can go on. */
  async require<Report>(question: AgentQuestion<Report>): Promise<Report> {
    const [outcome] = await this.sideBySide([question]);
    if (outcome?.finished) return outcome.report;
    throw new Error(`The ${question.role} did not finish. ${outcome?.cause ?? ''}`);
  }
}
