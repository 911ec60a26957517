// Holds that no finding is lost. It knows the planted faults, the prompts and the public result.
import {
  describe,
  fileAt,
  idOf,
  linesOf,
  textAt,
  titlesIn,
  type Slot,
  type State,
  type Tree,
} from '../files.js';
import { linesAt } from './reading.js';
import type { ShownFile } from '../shown.js';

export interface Place {
  path: string;
  line: number;
  title: string;
}

export interface Finding extends Place {
  id: string;
  status: string;
  gating: boolean;
  dispute: unknown;
  carriedFrom?: unknown;
  /** Left out by the first release. */
  places?: Place[];
}

/** As much of review_result.json as is looked at. */
export interface Result {
  verdict: string;
  complete: boolean;
  reasons: { message: string }[];
  findings: Finding[];
}

const placesOf = (finding: Finding): Place[] => [finding, ...(finding.places ?? [])];

function faultAt(head: Tree, { path, line, title }: Place): string {
  const at = linesOf(fileAt(head, path))[line - 1];
  return `${at && idOf(at)} ${title}`;
}

export class FindingsOracle {
  /** The faults that a reviewer has met, each one mistake in one slot. */
  readonly #met = new Map<string, { at: Slot; title: string }>();
  readonly #excused = new Set<string>();
  readonly #ids = new Set<string>();

  /** The scripted reviewer reports every fault that it is shown, unless told that it is known. */
  observe({ head }: State, shown: readonly ShownFile[]): void {
    for (const { path, added } of shown) {
      for (const at of linesAt(fileAt(head, path), added))
        for (const title of titlesIn(at.text)) this.#met.set(`${idOf(at)} ${title}`, { at, title });
    }
  }

  /** A waiver covers the places that its finding showed when the person looked. */
  waive(head: Tree, finding: Finding): void {
    for (const place of placesOf(finding)) this.excuse(head, place);
  }

  /** A new pull request has ids of its own, and must still answer for every fault. */
  startOver(): void {
    this.#ids.clear();
  }

  excuse(head: Tree, place: Place): void {
    this.#excused.add(faultAt(head, place));
  }

  /** What is wrong with this result. */
  objections({ head }: State, { complete, findings }: Result): string[] {
    const vanished = [...this.#ids].filter((id) => !findings.some((each) => each.id === id));
    for (const { id } of findings) this.#ids.add(id);
    const gating = findings
      .filter((each) => each.gating)
      .flatMap(placesOf)
      .map((place) => faultAt(head, place));
    const lost = [...this.#met]
      .filter(([key]) => complete && !this.#excused.has(key) && !gating.includes(key))
      .map(([, fault]) => fault)
      .filter(({ at, title }) => titlesIn(textAt(head, at) ?? '').includes(title));
    return [
      ...vanished.map((id) => `Lost: ${id} has left the result.`),
      ...lost.map(
        ({ at, title }) =>
          `Lost: "${title}" stands in ${describe(head, at)}, was neither waived nor refuted there, and does not gate there.`,
      ),
    ];
  }
}
