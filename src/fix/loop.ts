import type { AuditEvent } from '../core/audit.js';
import { messageOf } from '../core/setup-error.js';
import { count } from '../core/wording.js';

/** Something that stands between a piece of work and its acceptance. */
export interface Objection {
  /** A role, or "tests". */
  from: string;
  title: string;
  detail: string;
}

export interface Assessment {
  objections: Objection[];
  /** Why no further round could help. */
  halt?: string | undefined;
}

/** The two halves of a round. Either may throw, which ends the loop with what it has. */
export interface RoundSteps<Work> {
  produce: (previous: Work | null, objections: readonly Objection[]) => Promise<Work>;
  assess: (work: Work) => Promise<Assessment>;
}

export type LoopOutcome = 'accepted' | 'round-limit' | 'stopped';

export interface LoopResult<Work> {
  outcome: LoopOutcome;
  /** Whole sentences. */
  reason: string;
  rounds: number;
  work: Work | null;
  unresolved: Objection[];
}

/** Produces and assesses until nobody objects. Work is accepted only by a finished assessment. */
export async function converge<Work>(
  { produce, assess }: RoundSteps<Work>,
  {
    maxRounds,
    signal,
    record,
    describe = ({ title }) => title,
  }: {
    maxRounds: number;
    signal: AbortSignal;
    record: (event: AuditEvent) => void;
    describe?: (objection: Objection) => string;
  },
): Promise<LoopResult<Work>> {
  const state: Pick<LoopResult<Work>, 'rounds' | 'work' | 'unresolved'> = {
    rounds: 0,
    work: null,
    unresolved: [],
  };
  try {
    while (state.rounds < maxRounds) {
      signal.throwIfAborted();
      record({ type: 'step', detail: `Round ${++state.rounds} of ${maxRounds}` });
      state.work = await produce(state.work, state.unresolved);
      const { objections, halt } = await assess(state.work);
      state.unresolved = objections;
      for (const each of objections)
        record({ type: 'step', detail: `Objection from ${each.from}: ${describe(each)}` });
      signal.throwIfAborted();
      if (halt !== undefined) return { ...state, outcome: 'stopped', reason: halt };
      if (objections.length === 0)
        return { ...state, outcome: 'accepted', reason: `Accepted in round ${state.rounds}.` };
    }
  } catch (error) {
    return {
      ...state,
      outcome: 'stopped',
      reason: messageOf(signal.aborted ? signal.reason : error),
    };
  }
  return {
    ...state,
    outcome: 'round-limit',
    reason: `Not accepted after ${count(maxRounds, 'round')}.`,
  };
}

/** What each source last objected to. An objection stands until its own source is heard again. */
export class OpenObjections {
  private readonly heard = new Map<string, readonly Objection[]>();
  private readonly earlier = new Map<string, readonly Objection[]>();

  beginRound(): void {
    for (const [from, objections] of this.heard) this.earlier.set(from, objections);
    this.heard.clear();
  }

  hear(from: string, objections: readonly Objection[]): void {
    this.heard.set(from, objections);
    this.earlier.delete(from);
  }

  /** Those that were raised in this round. */
  fresh = (): Objection[] => [...this.heard.values()].flat();

  /** This round's, then `others`, then those whose source has not seen this round's work. */
  standing = (...others: Objection[]): Objection[] => [
    ...this.fresh(),
    ...others,
    ...[...this.earlier.values()]
      .flat()
      .map((each) => ({ ...each, title: `${each.title} (not checked again)` })),
  ];
}
