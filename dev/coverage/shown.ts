import { changedLines, type ChangedFile } from '../../src/core/change/change.js';
import type { ModelCall } from '../model/call.js';

const restore = (text: string) =>
  text.replace(/⟨U\+([0-9A-F]+)⟩/g, (_, code: string) => String.fromCodePoint(parseInt(code, 16)));

/** Text around a masked secret must match; the secret itself cannot. */
const matches = (shown: string, text: string) =>
  shown === text ||
  (shown.includes('⟨masked:') && shown.split(/⟨masked:\w+⟩/).every((part) => text.includes(part)));

/** The changed lines that none of these requests held, judged by what was sent and nothing else. */
export function linesNotShown(
  files: readonly ChangedFile[],
  calls: readonly ModelCall[],
): { path: string; place: string }[] {
  const rows = new Map<string, string[]>();
  let path = '';
  for (const row of calls.flatMap(({ shared }) => shared.split('\n'))) {
    path = restore(
      /^=== (.*) \((?:added|modified|deleted|renamed from ).*\)$/.exec(row)?.[1] ?? path,
    );
    const [, place, text = ''] = /^([+-]\d+)\| (.*)$/.exec(row) ?? [];
    if (place)
      rows.set(`${path} ${place}`, [...(rows.get(`${path} ${place}`) ?? []), restore(text)]);
  }
  return files.flatMap((file) =>
    changedLines(file).flatMap(({ headLine, baseLine, text }) => {
      const place = headLine === null ? `-${baseLine ?? 0}` : `+${headLine}`;
      const shown = rows.get(`${file.path} ${place}`) ?? [];
      // A very long line arrives in parts, perhaps in several requests.
      const parts = text.match(/[^]{1,20000}/gu) ?? [''];
      return parts.every((part) => shown.some((row) => matches(row, part)))
        ? []
        : { path: file.path, place };
    }),
  );
}
