// A scripted model that makes no mistake, so that every wrong result is the product's own.
import type { ModelCall } from '../model/call.js';
import * as reply from '../model/replies.js';
import { fileAt, HEADING, linesOf, textAt, titlesIn, type Tree } from './files.js';
import type { Place } from './oracles/findings.js';
import type { Heard } from './oracles/replies.js';
import { filesShown, listed, type ShownFile } from './shown.js';

/** Ways in which honest models differ. */
export interface Habits {
  /** Reports a finding again, though it is listed as known. */
  repeats: boolean;
  /** Every reviewer reports the faults, and not `code` alone. */
  echoes: boolean;
  /** Takes the same mistake in two places for one cause. */
  joins: boolean;
  /** Answers for each place of a finding, and not once for all. */
  itemises: boolean;
}

/** The one argument that the verifier accepts. */
export const GOOD_ARGUMENT = 'That section is never loaded.';
export const QUESTION = 'Why is that wrong?';
export const THANKS = 'Thanks.';

interface Quoted extends Place {
  id: string;
  quote: string;
  quoteStillThere?: boolean;
  disputedBecause?: string;
}
type Recheck = Quoted & { recheck: string; otherPlaces?: Partial<Quoted>[] };

const lineAt = (head: Tree, { path, line }: Place) => linesOf(fileAt(head, path))[line - 1];
const together = (one: Place, other: Place) => one.path === other.path && one.line === other.line;

/** The model for one run, which keeps what the oracles need of its conversations. */
export class HonestModel {
  calls = 0;
  failures = 0;
  /** What `code` was sent, in each conversation that it finished. */
  readonly read = new Map<string, ShownFile[]>();
  readonly refuted: Place[] = [];
  readonly heard: Heard = { answer: [], verifier: [] };
  failedToAnswer = false;

  constructor(
    private readonly head: Tree,
    private readonly habits: Habits,
    private readonly fails: (role: string, shown: readonly ShownFile[]) => boolean,
  ) {}

  respond = (call: ModelCall): reply.MessageReply => {
    this.calls++;
    const prompt = `${call.shared}\n${call.roleBlock}`;
    const shown = filesShown(prompt);
    const said = listed<{ text: string }>(call.roleBlock, 'by').at(-1)?.text ?? '';
    if (call.role === 'answer') this.heard.answer.push(said);
    if (this.fails(call.role, shown)) {
      this.failedToAnswer ||= call.role === 'answer';
      this.failures++;
      return reply.prose('I would rather not.');
    }
    if (call.role === 'answer') {
      if (said.startsWith(THANKS)) return reply.answer('other', '');
      return reply.answer(said.startsWith(QUESTION) ? 'question' : 'argument');
    }
    if (call.role === 'triage') return reply.triage('low');
    if (call.role === 'verifier') return this.#verify(call);
    if (call.role === 'code') this.read.set(prompt, shown);
    return reply.review({
      findings: call.role === 'code' || this.habits.echoes ? this.#find(call, shown) : [],
      requirements: call.roleBlock.includes('## Requirements mandate') ? [{}] : [],
      rechecks: listed<Recheck>(call.roleBlock, 'recheck').flatMap((each) =>
        this.#recheck(each, shown),
      ),
    });
  };

  #find({ roleBlock }: ModelCall, shown: readonly ShownFile[]): Place[] {
    const known = this.habits.repeats ? [] : listed<Place>(roleBlock, 'known');
    const found = shown.flatMap(({ path, added }) =>
      added.flatMap(({ line, text }) =>
        titlesIn(text).map((title) => ({ path, line, title, quote: text, severity: 'high' })),
      ),
    );
    return found.filter(
      (finding, index) =>
        ![...known, ...found.slice(0, index)].some(
          (other) => other.title === finding.title && together(other, finding),
        ),
    );
  }

  #verify({ roleBlock }: ModelCall): reply.MessageReply {
    const claims = listed<Quoted>(roleBlock, 'id');
    const others = listed<Place & { other: string }>(roleBlock, 'other').map((each) => ({
      ...each,
      id: each.other,
    }));
    const checks = claims.map((claim, index) => {
      const { id, path, quote, title } = claim;
      const line = lineAt(this.head, claim);
      this.heard.verifier.push(claim.disputedBecause ?? '');
      if (line && claim.disputedBecause?.includes(GOOD_ARGUMENT)) {
        this.refuted.push(claim);
        const heading = textAt(this.head, { ...line, slot: HEADING });
        return { id, path, quote: heading, severity: 'high', outcome: 'refuted' };
      }
      const alike = [...others, ...claims.slice(0, index)].filter((each) => each.title === title);
      const first =
        alike.find((each) => together(each, claim)) ?? (this.habits.joins ? alike[0] : undefined);
      return { id, path, quote, severity: 'high', duplicateOf: first?.id ?? '' };
    });
    return reply.verification(checks);
  }

  #recheck(finding: Recheck, shown: readonly ShownFile[]): object[] {
    const first = { ...finding, id: finding.recheck };
    const answers = [
      first,
      ...(finding.otherPlaces ?? []).map((each) => ({ ...first, ...each })),
    ].map((place) => {
      const fixed = !this.#stands(place);
      return { id: place.id, fixed, path: place.path, quote: fixed ? this.#fix(place, shown) : '' };
    });
    if (this.habits.itemises) return answers;
    return [{ ...(answers.find(({ fixed }) => !fixed) ?? answers[0]), id: first.id }];
  }

  /** Where the quote has gone, the mistake may live on in a line that was reworded or renamed. */
  #stands(place: Quoted): boolean {
    const faulty = (text = '') => titlesIn(text).includes(place.title);
    if (place.quoteStillThere && faulty(lineAt(this.head, place)?.text)) return true;
    const name = place.path.replace(/^\w+/, '');
    return linesOf(this.head.find(({ path }) => path.endsWith(name))).some(
      ({ text }) => faulty(text) && text.trim() !== place.quote.trim(),
    );
  }

  /** The nearest new line without the mistake, or else the line that now stands there. */
  #fix(place: Quoted, shown: readonly ShownFile[]): string {
    const [nearest] = shown
      .flatMap(({ path, added }) => (path === place.path ? added : []))
      .filter(({ text }) => !titlesIn(text).includes(place.title))
      .sort((a, b) => Math.abs(a.line - place.line) - Math.abs(b.line - place.line));
    return nearest?.text ?? lineAt(this.head, place)?.text ?? '';
  }
}
