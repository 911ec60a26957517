import type { AuditEvent } from '../core/audit.js';
import { modelOf, type Policy } from '../core/policy.js';
import type { Usage } from '../core/verdict/result.js';
import type { Connection } from '../model/connection.js';
import { ModelSession } from '../model/session.js';
import type { AgentOutcome, AgentTask } from '../model/task.js';

const MAX_TOKENS = 32_000;
/** Of `timeout-minutes`. Generous, since long thinking and a slow model both show only as pings. */
const SHARE_FOR_ONE_ATTEMPT = 2 / 3;

type FromPolicy = 'model' | 'fallbackModel' | 'effort' | 'maxTokens' | 'maxTurns';

interface Terms {
  policy: Policy;
  connection: Connection;
  maxCostUsd: number;
  signal: AbortSignal;
  record: (event: AuditEvent) => void;
}

/** Runs agents on the policy's models and limits, with each start, stop and failure on the record. */
export class Agents {
  private readonly session: ModelSession;
  private readonly onBegin = new Map<string, (model: string) => void>();

  constructor(private readonly terms: Terms) {
    const { policy, record, ...rest } = terms;
    this.session = new ModelSession({
      ...rest,
      maxConcurrency: policy.limits.maxConcurrency,
      prices: policy.prices,
      contextWindow: policy.contextWindow,
      timing: { attempt: policy.limits.timeoutMinutes * 60_000 * SHARE_FOR_ONE_ATTEMPT },
      onEvent: (event) =>
        event.type === 'begin' ? this.onBegin.get(event.agent)?.(event.model) : record(event),
    });
  }

  usage = (): Usage => this.session.usage();

  warnings = (): string[] => this.session.warnings();

  async run<Report>(
    role: string,
    task: Omit<AgentTask<Report>, FromPolicy> & Partial<AgentTask<Report>>,
    sumUp: (report: Report) => string,
  ): Promise<AgentOutcome<Report> & { startedAt: string }> {
    const { agent } = task;
    const { policy, record } = this.terms;
    let startedAt = new Date().toISOString();
    this.onBegin.set(agent, (model) => {
      startedAt = new Date().toISOString();
      record({ type: 'start', role, agent, model });
    });
    const outcome = await this.session.run({
      ...modelOf(policy, role),
      fallbackModel: policy.models.fallback,
      maxTokens: MAX_TOKENS,
      maxTurns: policy.limits.maxTurns,
      ...task,
    });
    record(
      outcome.finished
        ? { type: 'stop', role, agent, turns: outcome.turns, outcome: sumUp(outcome.report) }
        : { type: 'failure', role, agent, cause: outcome.cause },
    );
    return { ...outcome, startedAt };
  }
}
