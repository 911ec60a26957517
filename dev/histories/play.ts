// Plays one seeded history against a product, with the oracles watching.
import type { ModelCall } from '../model/call.js';
import type { MessageReply } from '../model/replies.js';
import { newTree, type State } from './files.js';
import { FindingsOracle, type Result } from './oracles/findings.js';
import { GOOD_ARGUMENT, HonestModel, type Habits } from './honest-model.js';
import { hasFaults, PUSHES, stackedOn, type Author } from './pushes.js';
import { Random } from './random.js';
import { ReadingOracle } from './oracles/reading.js';
import { isWaiver, RepliesOracle } from './oracles/replies.js';
import type { ShownFile } from './shown.js';
import { talkUnder } from './talk.js';
import { Threads } from './threads.js';

export interface Run {
  state: State;
  /** What a maintainer says after "/quorum". */
  command: string | null;
  /** Whether earlier heads can no longer be fetched. */
  forgetful: boolean;
  /** The pull request has been merged, and this run is the first of one that follows from it. */
  successor?: 'backport' | 'release';
  /** A driver that `talks` reads them, answers there and starts one for each open finding. */
  threads: Threads;
  respond: (call: ModelCall) => MessageReply;
}

/** One pull request before the product. */
export interface Driver {
  run: (run: Run) => Promise<Result>;
  /** Whether it can play a `successor`. */
  merges?: boolean;
  talks?: boolean;
  close?: () => Promise<unknown>;
}
export type OpenDriver = (policy: { contextWindow: number | null }) => Driver | Promise<Driver>;

/** How often each thing happened. */
export type Tally = Map<string, number>;

export interface Played {
  story: string[];
  /** Empty when the product kept its promises. */
  objections: string[];
}

type PushName = keyof typeof PUSHES;

const SMALL_WINDOW = 14_000;
/** A name that is repeated is picked more often. */
const USUAL: PushName[] = [
  ...(Object.keys(PUSHES) as PushName[]),
  ...(['edit', 'copy', 'move', 'move', 'take back', 'rebase', 'rebase'] as const),
];

class History {
  readonly story: string[] = [];
  readonly contextWindow: number | null;
  readonly #reading = new ReadingOracle();
  readonly #findings = new FindingsOracle();
  readonly #replies = new RepliesOracle();
  readonly #threads = new Threads();
  readonly #author: Author;
  readonly #habits: Habits;
  #state: State;
  #result: Result | undefined;

  constructor(
    private readonly random: Random,
    private readonly tally: Tally,
  ) {
    const { chance, pick } = random;
    const wide = chance(0.15);
    this.contextWindow = wide ? SMALL_WINDOW : null;
    const padding = wide ? ' and so on'.repeat(240) : '';
    this.#author = { random, careless: pick([0, 0.3, wide ? 0.3 : 0.7]) ?? 0, padding, pushed: [] };
    const [repeats, echoes, joins] = [chance(0.5), chance(0.3), chance(0.6)];
    this.#habits = { repeats, echoes, joins, itemises: chance(0.5) };
    this.#state = stackedOn(newTree(random), random);
  }

  #count(what: string, times: number | boolean = 1): void {
    this.tally.set(what, (this.tally.get(what) ?? 0) + Number(times));
  }

  #tell(step: string, told = ''): void {
    this.#count(`step: ${step}`);
    this.story.push(`  ${step}${told && `: ${told}`}`);
  }

  #push(name: PushName): void {
    const pushed = PUSHES[name](this.#state, this.#author);
    if (!pushed) return;
    this.#state = pushed[0];
    this.#tell(name, pushed[1]);
  }

  /** Does what comes before the next run, and gives its command if it has one. */
  #act(): string | null {
    const { chance, pick, between } = this.random;
    if (!this.#result) {
      const edits = this.contextWindow === null ? between(1, 3) : between(4, 7);
      for (let made = 0; made < edits; made++)
        this.#push(made > 0 && chance(0.3) ? 'copy' : 'edit');
      return null;
    }
    const finding = pick(this.#result.findings.filter(({ status }) => status === 'open'));
    if (finding && chance(0.3)) {
      this.#findings.waive(this.#state.head, finding);
      this.#tell('waive', finding.id);
      return `waive ${finding.id} We accept the risk.`;
    }
    if (finding && !finding.dispute && chance(0.2)) {
      const argument = chance(0.7) ? GOOD_ARGUMENT : 'It has always been so.';
      this.#tell('dispute', `${finding.id}. ${argument}`);
      return `dispute ${finding.id} ${argument}`;
    }
    if (chance(this.#result.complete ? 0.04 : 0.4)) this.#tell('re-run');
    else if (chance(0.04)) {
      this.#tell('review full');
      return 'review full';
    } else {
      do this.#push(hasFaults(this.#state) && chance(0.3) ? 'fix' : (pick(USUAL) ?? 'edit'));
      while (chance(0.3));
    }
    return null;
  }

  /** Whether people did anything in the threads. Any run picks that up, a push's too. */
  #talk(): boolean {
    const { chance, pick } = this.random;
    const findings = this.#result?.findings ?? [];
    const settled = pick(findings.filter(({ status }) => status !== 'open'));
    if (settled && chance(0.1) && this.#threads.all.delete(settled.id)) {
      this.#tell('thread deleted after its decision', settled.id);
      return true;
    }
    const finding = pick(findings.filter(({ status }) => status === 'open'));
    if (!finding || !chance(0.45)) return false;
    const replies = talkUnder(finding.id, this.#threads, this.random);
    for (const reply of replies) {
      const { by, kind, comment, deleted } = reply;
      this.#replies.note(reply);
      if (isWaiver(reply)) this.#findings.waive(this.#state.head, finding);
      this.#count('replies');
      this.#tell(`${by}'s ${kind} in a thread`, `${finding.id}. ${comment.body}`);
      if (comment.edited) this.#tell('reply edited');
      if (deleted) this.#tell('reply deleted with its thread');
    }
    return replies.length > 0;
  }

  /** Merges what has passed, now and then. Whatever follows must earn the decisions that it carries. */
  #merge(): Run['successor'] {
    const result = this.#result;
    if (result?.verdict !== 'APPROVED') return undefined;
    if (!this.random.chance(result.findings.length > 0 ? 0.5 : 0.1)) return undefined;
    const successor = this.random.chance(0.5) ? 'backport' : 'release';
    this.#tell(successor);
    this.#findings.startOver();
    this.#threads.all.clear();
    this.#result = { ...result, findings: [] };
    return successor;
  }

  /** Which conversations of the next run fail. It does not depend on the order of the calls. */
  #failing(): (role: string, shown: readonly ShownFile[]) => boolean {
    const { chance, pick, between } = this.random;
    if (!chance(this.contextWindow === null ? 0.1 : 0.3)) return () => false;
    const who = pick(['code', 'code', 'code', 'verifier', 'requirements', 'everyone']);
    const half = this.contextWindow === null ? null : between(0, 1);
    this.#tell('failure', `${who}${half === null ? '' : ', in some shards'}`);
    return (role, [first]) =>
      (who === role || who === 'everyone') &&
      (half === null || (first?.added[0]?.line ?? 0) % 2 === half);
  }

  /** Plays one more run, and gives the oracles' objections to it. */
  async advance(driver: Driver): Promise<string[]> {
    this.story.push(`Run ${this.#author.pushed.length + 1}`);
    const successor = driver.merges ? this.#merge() : undefined;
    const [last, lastState] = [this.#result, this.#state];
    const talked = driver.talks === true && this.#talk();
    if (talked && this.random.chance(0.25)) this.#push('edit');
    const command = talked ? null : this.#act();
    const state = this.#state;
    const model = new HonestModel(state.head, this.#habits, this.#failing());
    const forgetful = this.random.chance(0.04);
    if (forgetful) this.#tell('earlier heads are gone');
    const result = await driver.run({
      state,
      command,
      forgetful,
      threads: this.#threads,
      respond: model.respond,
      ...(successor && { successor }),
    });
    this.#author.pushed.push(state);

    const shown = [...model.read.values()].flat();
    this.#reading.observe(state, shown);
    this.#findings.observe(state, shown);
    for (const place of model.refuted) this.#findings.excuse(state.head, place);
    this.#record(result, model, shown);
    // A product that always broke off would keep both promises. A small window can be a true cause.
    const stuck = !result.complete && model.failures === 0 && this.contextWindow === null;
    return [
      ...(result.verdict === 'APPROVED' ? this.#reading.objections(state) : []),
      ...this.#findings.objections(state, result),
      ...this.#replies.objections({
        threads: this.#threads,
        heard: model.heard,
        failed: model.failedToAnswer,
        before: talked && state === lastState && last?.complete ? last : null,
        result,
      }),
      ...(stuck ? [`Incomplete, though no call failed: ${result.reasons[0]?.message}`] : []),
    ];
  }

  #record(result: Result, model: HonestModel, shown: readonly ShownFile[]): void {
    const { verdict, complete, findings } = result;
    const passed = verdict === 'APPROVED';
    this.#count('runs');
    this.#count('runs that passed', passed);
    this.#count('runs that passed with no call', passed && model.calls === 0);
    this.#count('runs that were incomplete', !complete);
    this.#count('runs with several shards', model.read.size > 1);
    const since = shown.some(({ against }) => against === 'earlier head');
    this.#count('runs that showed a difference from the last head', since);
    for (const { id, status, places = [], carriedFrom } of findings) {
      const was = this.#result?.findings.find((each) => each.id === id)?.status;
      if (was !== status) this.#count(`findings ${was && status === 'open' ? 'reopened' : status}`);
      if (!was && carriedFrom) this.#count('findings carried from a merge');
      if (!was && places.length > 1) this.#count('findings with several places');
    }
    this.#result = result;

    for (const { path, against, added, removed } of shown) {
      const rows = [
        ...removed.map(({ line }) => `-${line}`),
        ...added.map(({ line }) => `+${line}`),
      ];
      this.story.push(`  > code read ${path} against the ${against}: ${rows.join(' ')}`);
    }
    this.story.push(`  > ${verdict}${complete ? '' : ', incomplete'}, after ${model.calls} calls`);
    for (const finding of findings) {
      const places = (finding.places ?? [finding]).map(({ path, line }) => `${path}:${line}`);
      this.story.push(`  > ${finding.id} ${finding.status}: ${finding.title}, ${places.join(' ')}`);
    }
  }
}

/** Stops at the first run to which an oracle objects. */
export async function play(seed: number, open: OpenDriver, tally: Tally): Promise<Played> {
  const random = new Random(seed);
  const history = new History(random, tally);
  const driver = await open({ contextWindow: history.contextWindow });
  try {
    let objections: string[] = [];
    for (let left = random.between(3, 7); left > 0 && objections.length === 0; left--)
      objections = await history.advance(driver);
    return { story: history.story, objections };
  } finally {
    await driver.close?.();
  }
}
