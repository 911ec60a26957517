import { count, listOf } from '../../core/wording.js';

/** A part of a report that can give up its items one by one, last first. */
export interface Section {
  /** What one item is called when some are cut, and several where an "s" does not do it. */
  noun: [one: string, many?: string];
  /** Markdown, most important first. A section with none is left out. */
  items: string[];
  /** A shorter form of each item. All are shortened before any is cut. */
  shortItems?: string[];
  wrap: (items: string[]) => string;
}

export interface Layout {
  top: string;
  /** In reading order. */
  sections: Section[];
  /** The same sections, least important first. */
  cutOrder: Section[];
  bottom: string;
}

export const paragraphs = (items: string[]): string => items.filter(Boolean).join('\n\n');

export const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');

/** `title` is HTML, so it must hold no text but our own. */
export const fold = (title: string, ...body: string[]): string =>
  paragraphs([`<details><summary>${title}</summary>`, ...body, '</details>']);

const stepsOf = ({ items, shortItems = [] }: Section): number => items.length + shortItems.length;

/** The report after so many steps of shortening or cutting an item. */
function trimmed(layout: Layout, steps: number): string {
  const kept = new Map<Section, string[]>();
  const losses: string[] = [];
  let left = steps;
  for (const section of layout.cutOrder) {
    const { items, shortItems = [], noun } = section;
    const taken = Math.min(left, stepsOf(section));
    const shortened = Math.min(taken, shortItems.length);
    const cut = taken - shortened;
    const whole = items.length - shortened;
    const shown = [...items.slice(0, whole), ...shortItems.slice(whole)];
    kept.set(section, shown.slice(0, items.length - cut));
    if (shortened > cut) losses.unshift(`the details of ${count(shortened - cut, ...noun)}`);
    if (cut > 0) losses.unshift(count(cut, ...noun));
    left -= taken;
  }
  const body = layout.sections.map((section) => {
    const items = kept.get(section) ?? [];
    return items.length > 0 ? section.wrap(items) : '';
  });
  const notice = `_Left out to fit: ${listOf(losses)}. The whole review is in \`review_result.json\`._`;
  return paragraphs([layout.top, ...body, steps > 0 ? notice : '', layout.bottom]);
}

/** As much of the report as fits, or null when not even its top does. */
export function fit(layout: Layout, maxBytes: number): string | null {
  const attempt = (steps: number): string | null => {
    const text = trimmed(layout, steps);
    return Buffer.byteLength(text) <= maxBytes ? text : null;
  };
  let best = attempt(0);
  if (best !== null) return best;
  let [low, high] = [1, layout.cutOrder.reduce((sum, section) => sum + stepsOf(section), 0)];
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    const text = attempt(middle);
    if (text === null) low = middle + 1;
    else [best, high] = [text, middle - 1];
  }
  return best;
}
