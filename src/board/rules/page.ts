import { inertJson } from '../../report/plain.js';

/** A page goes into a model's context. */
export const PAGE = { items: 100, bytes: 32 * 1024 };

/** As many of the first items as fit, and at least one, so that a reader always gets on. */
export function pageOf<Item extends object>(items: Item[]): Item[] {
  let bytes = 0;
  return items.slice(0, PAGE.items).filter((item, index) => {
    bytes += Buffer.byteLength(inertJson(item));
    return index === 0 || bytes <= PAGE.bytes;
  });
}
