// A stage is one paid step of one case. It is kept under all that it depends on, and within the cap.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { digestOf } from '../../core/digest.js';
import type { Policy } from '../../core/policy.js';
import { messageOf } from '../../core/setup-error.js';
import type { Connection } from '../../model/connection.js';
import { Meter, type Expense } from './meter.js';
import type { ModelAccess } from './questions.js';
import { withPushes, type Job, type Pushes } from './requests.js';

export type Staged<Value> = ({ value: Value } | { error: string }) & { effort: Expense };

export interface Stage<Value> {
  name: string;
  job: Job;
  /** Its prompts, and whatever else it is given besides the change. */
  inputs: unknown;
  work: (pushes: Pushes, access: ModelAccess) => Promise<Value>;
}

/** Raise it when a kept value changes shape. */
const FORMAT = 1;

/** Keeps the spend, plus all that running stages may still spend, within the cap. */
class SpendCap {
  spentUsd = 0;
  private readonly held = new Set<{ usd: number }>();
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly capUsd: number) {}

  async hold(wanted: number): Promise<{ usd: number; settle: (spent: number) => void }> {
    const free = () =>
      [...this.held].reduce((left, { usd }) => left - usd, this.capUsd - this.spentUsd);
    while (free() < wanted && this.held.size > 0)
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    const hold = {
      usd: Math.max(0, Math.min(wanted, free())),
      settle: (spent: number) => {
        this.spentUsd += spent;
        this.held.delete(hold);
        for (const wake of this.waiting.splice(0)) wake();
      },
    };
    this.held.add(hold);
    return hold;
  }
}

/** Both limits, because the pushes of a planted case share one allowance. */
function within(policy: Policy, maxCostUsd: number): Policy {
  const maxPullRequestCostUsd = Math.min(policy.limits.maxPullRequestCostUsd, maxCostUsd);
  return { ...policy, limits: { ...policy.limits, maxCostUsd, maxPullRequestCostUsd } };
}

/** What shapes an answer. The other limits decide whether a stage finishes, and not what it says. */
export const rulesOf = ({ limits, path: _, ...rules }: Policy): unknown[] => [
  rules,
  limits.maxTurns,
  limits.maxCostUsd,
];

interface Terms {
  folder: string;
  /** Null where every stage is kept already. */
  model: Connection | null;
  maxCostUsd: number;
  signal: AbortSignal;
}

export class Stages {
  private readonly cap: SpendCap;

  constructor(private readonly terms: Terms) {
    this.cap = new SpendCap(terms.maxCostUsd);
  }

  get spentUsd(): number {
    return this.cap.spentUsd;
  }

  kept<Value>(stage: Stage<Value>): Staged<Value> | null {
    try {
      return JSON.parse(readFileSync(this.pathOf(stage), 'utf8')) as Staged<Value>;
    } catch {
      return null;
    }
  }

  /** Never rejects. A stage that fails is not kept, so the next run takes it up. */
  async run<Value>(stage: Stage<Value>): Promise<Staged<Value>> {
    const kept = this.kept(stage);
    if (kept) return kept;
    const { policy } = stage.job;
    const { model, signal } = this.terms;
    const hold = await this.cap.hold(policy.limits.maxCostUsd);
    const meter = new Meter();
    try {
      signal.throwIfAborted();
      if (!model) throw new Error('There is no API key: set ANTHROPIC_API_KEY and run it again.');
      const job = { ...stage.job, policy: within(policy, hold.usd) };
      const access = {
        model: { ...model, onBilled: meter.onBilled },
        signal,
        record: meter.record,
        isShort: hold.usd < policy.limits.maxCostUsd,
      };
      const value = await withPushes(job, (pushes) => stage.work(pushes, access));
      const staged = { value, effort: meter.effort(policy.prices) };
      const path = this.pathOf(stage);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(`${path}.${process.pid}`, JSON.stringify(staged));
      renameSync(`${path}.${process.pid}`, path);
      return staged;
    } catch (error) {
      return { error: messageOf(error), effort: meter.effort(policy.prices) };
    } finally {
      hold.settle(meter.usage().costUsd);
    }
  }

  private pathOf({ name, job: { subject, policy }, inputs }: Stage<unknown>): string {
    const { code, title, date, issue } = subject;
    const key = digestOf(FORMAT, code, title, date, issue, ...rulesOf(policy), inputs);
    const id = subject.id.replace(/[^\w-]/g, '_');
    return join(this.terms.folder, 'stages', id, `${name}-${key}.json`);
  }
}
