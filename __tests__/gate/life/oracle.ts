import { expect } from '@jest/globals';
import { isDefect, linesShown } from './honest-reviewer.js';

const MAY_WAIVE = ['colleague', 'maintainer', 'admin'];
const MAY_OVERRIDE = ['maintainer', 'admin'];

/** What may pass, from git and from what the model and people did. It never opens the ledger. */
export class Oracle {
  #shown = new Set();
  #waived = new Set();
  #overridden = new Set();
  /** The open and waived findings in the summary that now stands. */
  published = [];

  constructor(life) {
    this.life = life;
  }

  get #base() {
    return this.life.github.pullRequest(this.life.number).base;
  }

  #addedLines() {
    const diff = this.life.git('diff', `${this.#base}...${this.life.head}`);
    return [...diff.matchAll(/^\+(?!\+\+)(.*)$/gm)].map(([, line]) => line);
  }

  codeFinished(call) {
    for (const { quote } of linesShown(call)) this.#shown.add(quote);
  }

  waiverAsked(by, finding) {
    if (finding && MAY_WAIVE.includes(by)) this.#waived.add(finding.quote);
  }

  overrideAsked(by) {
    if (MAY_OVERRIDE.includes(by)) this.#overridden.add(`${this.life.head} ${this.#base}`);
  }

  get overridden() {
    return this.#overridden.has(`${this.life.head} ${this.#base}`);
  }

  checkSuccess() {
    if (this.overridden) return;
    const added = this.#addedLines();
    expect({
      unshown: added.filter((line) => !this.#shown.has(line)),
      unwaived: added.filter((line) => isDefect(line) && !this.#waived.has(line)),
    }).toEqual({ unshown: [], unwaived: [] });
  }

  /** A failure also says that the review is complete. */
  checkFailure() {
    expect(this.#addedLines().filter((line) => !this.#shown.has(line))).toEqual([]);
  }

  /** Takes the findings of a run that wrote the summary. */
  checkNothingLost(findings) {
    const added = this.#addedLines();
    for (const { id, quote, status } of this.published) {
      if (!added.includes(quote)) continue;
      const mayBecome = status === 'open' && this.#waived.has(quote) ? '|waived' : '';
      expect(findings.find((finding) => finding.id === id)).toMatchObject({
        quote,
        status: expect.stringMatching(`^(${status}${mayBecome})$`),
      });
      expect(this.life.summary()).toContain(id);
    }
    this.published = findings.filter(({ status }) => status === 'open' || status === 'waived');
  }

  checkNothingRepeated() {
    expect(this.life.summaries().length).toBeLessThanOrEqual(1);
    const defects = this.life
      .threads()
      .filter((comment) => comment.in_reply_to_id === undefined)
      .map(({ body }) => /Defect \d+/.exec(body)[0]);
    expect(defects).toEqual([...new Set(defects)]);
  }
}
