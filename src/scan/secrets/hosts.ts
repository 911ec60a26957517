/** From one offset up to another. */
export type Range = readonly [from: number, to: number];

/** Browsers and Node read a backslash as a slash, so it too ends the part that names the host. */
const URL_START = /(:[/\\]{2,8}|(?<=["'`=(])\/\/(?=[\w-]{1,63}\.))([^\s/\\?#"'`<>]*)/g;
const SCHEME = /[a-z][a-z\d+]{0,19}$/i;
/** A port that is no number is a password, in a URL that is put together or badly escaped. */
const HOST = /^@?(?:\[[^\]]*\]|[^:,;]*)(?::\d*$)?/;

/**
 * What a reader needs to tell where each URL leads, in order: its scheme, and its host with the
 * characters that bound it. A user's name and password lie between the two.
 */
export function hostSpans(text: string): Range[] {
  const spans: Range[] = [];
  for (const { 0: whole, 1: slashes = '', 2: authority = '', index } of text.matchAll(URL_START)) {
    const scheme = SCHEME.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? '';
    if (scheme === '' && slashes !== '//') continue;
    const start = index + slashes.length;
    const afterUser = Math.max(0, authority.lastIndexOf('@'));
    const end = start + afterUser + (HOST.exec(authority.slice(afterUser))?.[0].length ?? 0);
    const isBounded = end === index + whole.length && /[/\\?#]/.test(text.charAt(end));
    spans.push([index - scheme.length, start], [start + afterUser, isBounded ? end + 1 : end]);
  }
  return spans;
}

/** Gives what `spans` leave of each stretch that it is asked about. Both come in order. */
export function outside(spans: readonly Range[]): (stretch: Range) => Range[] {
  let first = 0;
  return ([from, to]) => {
    while ((spans[first]?.[1] ?? Infinity) <= from) first += 1;
    const left: Range[] = [];
    let at = from;
    for (let next = first; at < to; next++) {
      const [start, end] = spans[next] ?? [to, to];
      if (start > at) left.push([at, Math.min(start, to)]);
      at = Math.max(at, end);
    }
    return left;
  };
}
