import type { AuditEvent } from '../core/audit.js';
import type { Ledger } from '../core/ledger.js';
import type { ReviewerRun, Usage } from '../core/result.js';
import type { Connection } from '../model/connection.js';
import { ModelSession } from '../model/session.js';
import type { AgentEvent, AgentOutcome, AgentTask } from '../model/task.js';
import { allowance, nearlySpent } from './estimate.js';
import type { Material } from './material.js';
import { REPORT_REVIEW, REPORT_VERIFICATION } from './reports.js';
import { systemPrompt } from './roles.js';
import { READING_TOOLS, readingRunners } from './tools.js';

const MAX_TOKENS = 32_000;

type Particulars<Report> = Pick<
  AgentTask<Report>,
  'agent' | 'shared' | 'roleBlock' | 'reportTool' | 'checkReport'
> &
  Partial<AgentTask<Report>>;

/** One run of the panel: its conversations, under one budget and one deadline, on the record. */
export class Sitting {
  readonly runs: ReviewerRun[] = [];
  private readonly session: ModelSession;
  private readonly onBegin = new Map<string, (model: string) => void>();

  constructor(
    readonly material: Material,
    /** As it stood when the sitting began. */
    readonly ledger: Ledger,
    connection: Connection,
    signal: AbortSignal,
    readonly record: (event: AuditEvent) => void,
  ) {
    const { limits, prices, contextWindow } = material.rules.policy;
    this.session = new ModelSession({
      connection,
      maxCostUsd: allowance(limits, ledger),
      maxConcurrency: limits.maxConcurrency,
      prices,
      contextWindow,
      signal,
      onEvent: (event) => this.hear(event),
    });
  }

  usage = (): Usage => this.session.usage();

  warnings(): string[] {
    const spent = nearlySpent(this.material.rules.policy.limits, this.ledger);
    const cutShort = spent !== null && this.runs.some(({ status }) => status !== 'finished');
    return [...this.session.warnings(), ...(cutShort ? [spent] : [])];
  }

  /** A conversation that the verdict does not wait on. */
  async consult<Report>(
    role: string,
    particulars: Particulars<Report>,
    sumUp: (report: Report) => string,
  ): Promise<AgentOutcome<Report> & { startedAt: string }> {
    const { agent } = particulars;
    const { models, effort, limits } = this.material.rules.policy;
    let startedAt = new Date().toISOString();
    this.onBegin.set(agent, (model) => {
      startedAt = new Date().toISOString();
      this.record({ type: 'start', role, agent, model });
    });
    const outcome = await this.session.run({
      model: models.review,
      fallbackModel: models.fallback,
      effort,
      maxTokens: MAX_TOKENS,
      maxTurns: limits.maxTurns,
      // The verifier's tool is in everyone's list, so that it shares the cached prefix.
      tools: [...READING_TOOLS, REPORT_REVIEW, REPORT_VERIFICATION],
      system: systemPrompt(),
      runners: readingRunners(this.material),
      mask: this.material.mask,
      ...particulars,
    });
    this.record(
      outcome.finished
        ? { type: 'stop', role, agent, turns: outcome.turns, outcome: sumUp(outcome.report) }
        : { type: 'failure', role, agent, cause: outcome.cause },
    );
    return { ...outcome, startedAt };
  }

  /** A conversation that must be seen to finish. It is on the record before it starts. */
  async hold<Report>(
    seat: { role: string; shard: number },
    particulars: Particulars<Report>,
    sumUp: (
      report: Report,
    ) => Pick<ReviewerRun, 'summary' | 'acknowledgement'> & { outcome: string },
  ): Promise<Report | null> {
    const run: ReviewerRun = {
      name: seat.role,
      shard: seat.shard + 1,
      status: 'running',
      error: null,
      summary: '',
      acknowledgement: '',
      model: this.material.rules.policy.models.review,
      turns: 0,
      startedAt: new Date().toISOString(),
      endedAt: null,
    };
    this.runs.push(run);
    const ended = await this.consult(seat.role, particulars, (report) => sumUp(report).outcome);
    const { model, turns, startedAt } = ended;
    Object.assign(run, { model, turns, startedAt, endedAt: new Date().toISOString() });
    if (!ended.finished) {
      Object.assign(run, { status: 'failed', error: ended.cause });
      return null;
    }
    const { summary, acknowledgement } = sumUp(ended.report);
    Object.assign(run, { status: 'finished', summary, acknowledgement });
    return ended.report;
  }

  private hear(event: AgentEvent): void {
    if (event.type === 'begin') this.onBegin.get(event.agent)?.(event.model);
    else this.record(event);
  }
}
