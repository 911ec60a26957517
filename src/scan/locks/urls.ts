import { maskOf } from '../secrets/masks.js';

/** The host that a URL leads to, where a reader could take it for another. */
export function hostNote(text: string): string {
  const [, scheme, rest = ''] = /^(?:[\w\s]*[\s+@])?(https?):(.*)$/is.exec(text) ?? [];
  if (scheme === undefined || !URL.canParse(`${scheme}:${rest}`)) return '';
  const { host } = new URL(`${scheme}:${rest}`);
  if (`${rest}/`.startsWith(`//${host}/`)) return '';
  // A backslash ends the host for Node and for Rust's URLs, but not for git or curl.
  const other = /^\/\/[^/?#\\]*\\[^/?#]*@([\w.:-]+)/.exec(rest)?.[1];
  return other ? ` (host ${host}, or ${other} for git and curl)` : ` (host ${host})`;
}

/**
 * Each stops at whatever any client takes for the end of a host, so that no host is masked.
 * Only HTTP has them: in "ssh://a:b@c", git may take "a" for the host.
 */
const USER = /(?<=https?:\/\/)[^\s/\\?#"]+(?=@)/gi;
const ENCODED_USER = /(?<=https?%3A%2F%2F)(?:(?!%2F|%5C|%3F|%23)[^\s/\\?#&"]){1,500}(?=%40)/gi;
/** A password with a slash in it. Digits after the colon would be a port. */
const BROKEN_PASSWORD = /(?<=https?:\/\/[\w.-]{1,100}:)(?!\d*[/\\?#])[^\s@"]{1,500}(?=@)/gi;

const HTTP_URL = /(https?:\/\/[^\s?#"]*)(\?[^\s#"]*[^\s#",;}\]])?/gi;
const PARAMETER = /(?<=[?&](?!(?:rev|ref|branch|tag|subdirectory)=)[\w.-]+=)[^&]+/g;

/** Different values get different masks, so a change shows although the values do not. */
export const withoutCredentials = (line: string): string =>
  line
    .replace(USER, maskOf)
    .replace(ENCODED_USER, maskOf)
    .replace(BROKEN_PASSWORD, maskOf)
    .replace(
      HTTP_URL,
      (_, place: string, query: string | undefined) =>
        place + (query ?? '').replace(PARAMETER, maskOf),
    );
