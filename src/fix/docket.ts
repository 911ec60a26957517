import type { Objection } from './loop.js';

/** What each source last objected to. An objection stands until its own source is heard again. */
export class Docket {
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
