import { Agents } from '../agent/agents.js';
import { READING_TOOLS, readingRunners } from '../agent/tools.js';
import type { AuditEvent } from '../core/audit.js';
import { VERIFIER } from '../core/reviewers/table.js';
import type { IncompleteCause, ReviewerRun, Usage } from '../core/verdict/result.js';
import type { Connection } from '../model/connection.js';
import type { AgentFailure } from '../model/fault.js';
import type { AgentOutcome, AgentTask } from '../model/task.js';
import { allowance, nearlySpent } from './estimate.js';
import type { PreparedChange } from './prepare/prepare.js';
import type { Recalled } from './prepare/recall.js';
import { systemPrompt } from './reviewers/prompts.js';
import { REPORT_REVIEW, REPORT_VERIFICATION } from './reviewers/reports.js';

/** Only whoever stopped an agent knows why, so `cancelled` has no entry. */
const CAUSES: Partial<Record<AgentFailure['code'], IncompleteCause>> = {
  'rate-limit': 'outage',
  overloaded: 'outage',
  outage: 'outage',
  timeout: 'outage',
  credentials: 'setup',
  billing: 'setup',
  'unknown-model': 'setup',
  budget: 'budget',
  'bad-request': 'model',
  'too-large': 'model',
  refusal: 'model',
  'bad-report': 'model',
};

/** The verifier's tool is in everyone's list, so that it shares the cached prefix. */
export const PANEL_TOOLS = [...READING_TOOLS, REPORT_REVIEW, REPORT_VERIFICATION];

/** Empty, none of these can clear anything, and a role that owes one is still held to it. */
const MAY_BE_LEFT_OUT = [
  'acknowledgement',
  'requirements',
  'findings.suggestion',
  'rechecks',
  'rechecks.path',
  'rechecks.quote',
  'checks.path',
  'checks.quote',
  'checks.duplicateOf',
];

type Particulars<Report> = Pick<
  AgentTask<Report>,
  'agent' | 'shared' | 'roleBlock' | 'reportTool' | 'checkReport'
> &
  Partial<AgentTask<Report>>;

/** One run of the panel: its conversations, under one budget and one deadline, on the record. */
export class Session {
  readonly runs: ReviewerRun[] = [];
  private readonly agents: Agents;

  constructor(
    readonly prepared: PreparedChange,
    /** As it stood when the sitting began. */
    readonly recalled: Recalled,
    connection: Connection,
    private readonly signal: AbortSignal,
    record: (event: AuditEvent) => void,
  ) {
    const { policy } = prepared.rules;
    this.agents = new Agents({
      policy,
      connection,
      signal,
      record,
      maxCostUsd: allowance(policy.limits, recalled.ledger),
    });
  }

  usage = (): Usage => this.agents.usage();

  warnings(): string[] {
    const spent = nearlySpent(this.prepared.rules.policy.limits, this.recalled.ledger);
    const cutShort = spent !== null && this.runs.some(({ status }) => status !== 'finished');
    return [...this.agents.warnings(), ...(cutShort ? [spent] : [])];
  }

  /** A conversation that the verdict does not wait on. */
  consult<Report>(
    role: string,
    particulars: Particulars<Report>,
    sumUp: (report: Report) => string,
  ): Promise<AgentOutcome<Report> & { startedAt: string }> {
    const usual = {
      tools: PANEL_TOOLS,
      mayBeLeftOut: MAY_BE_LEFT_OUT,
      system: systemPrompt(),
      runners: readingRunners(this.prepared),
      mask: this.prepared.mask,
    };
    return this.agents.run(role, { ...usual, ...particulars }, sumUp);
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
      model: this.prepared.rules.policy.models.review,
      turns: 0,
      startedAt: new Date().toISOString(),
      endedAt: null,
    };
    this.runs.push(run);
    const task = { followedUp: seat.role !== VERIFIER, ...particulars };
    const ended = await this.consult(seat.role, task, (report) => sumUp(report).outcome);
    const { model, turns, startedAt } = ended;
    Object.assign(run, { model, turns, startedAt, endedAt: new Date().toISOString() });
    if (!ended.finished) {
      // The same code stands for an API that fell silent.
      const isLate = ended.code === 'timeout' && this.signal.aborted;
      const cause = isLate ? 'timeout' : CAUSES[ended.code];
      Object.assign(run, { status: 'failed', error: ended.cause }, cause && { cause });
      return null;
    }
    const { summary, acknowledgement } = sumUp(ended.report);
    Object.assign(run, { status: 'finished', summary, acknowledgement });
    return ended.report;
  }
}
