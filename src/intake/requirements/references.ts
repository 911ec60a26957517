import { proseOf } from '../markdown.js';

export interface IssueReference {
  owner: string;
  repo: string;
  number: number;
  closing: boolean;
}

interface Home {
  owner: string;
  repo: string;
  /** Such as "github.com". */
  host: string;
}

// Every repetition that could backtrack is bounded, which keeps the search linear.
const CLOSES = 'close[sd]?|fix(?:e[sd])?|resolve[sd]?';
const REFERS =
  'part of|refs?|references?|relate[sd](?: to)?|towards?|see(?: also)?|addresses|implements|contributes to';
const HEDGE = String.raw`(?:partially|partly|not|never|\w{1,6}n['’]t)(?: fully| yet)? `;
const LEAD = String.raw`(?<![\w/-])(?:(?<hedge>${HEDGE})?(?<closes>${CLOSES})|${REFERS})(?: issues?)?(?<gap>[\s:-]{1,12})`;
const NAME = String.raw`[\w.-]{1,100}`;
const ISSUE = String.raw`(?:https?://(?:www\.)?(?<host>[\w.:-]{1,255})/(?<linked>${NAME}/${NAME})/issues/|(?<named>${NAME}/${NAME})?#|GH-)(?<digits>[1-9]\d{0,8})(?!\w)(?:[/?#][\w/?#=&-]{0,200})?`;
const SEPARATOR = String.raw`(?:[ ,&]|and |\n {0,8}- ){1,6}`;

/** The issues that a description closes or points to, once each, in order of first mention. */
export function issueReferences(body: string | null, home: Home): IssueReference[] {
  const prose = unformatted(proseOf(body ?? ''));
  const found = new Map<string, IssueReference>();
  for (const lead of prose.matchAll(new RegExp(LEAD, 'gi'))) {
    const { hedge, closes, gap = '' } = lead.groups ?? {};
    const adjoins = gap.includes(':') || !gap.includes('\n');
    const closing = closes !== undefined && hedge === undefined && adjoins;
    for (const reference of listAt(prose, lead.index + lead[0].length, closing, home)) {
      const key = `${reference.owner}/${reference.repo}#${reference.number}`.toLowerCase();
      if (!found.get(key)?.closing) found.set(key, reference);
    }
  }
  return [...found.values()];
}

/** What a line says besides pointing to issues. */
export const withoutReferences = (line: string): string =>
  unformatted(line).replace(
    new RegExp(String.raw`(?:${LEAD}|\band )?(?:${ISSUE}|#(?!\w))`, 'gi'),
    '',
  );

const unformatted = (text: string): string =>
  text
    .replace(/\[[^[\]\n]{0,200}\]\((https?:[^\s()[\]]{1,500})\)/g, '$1')
    .replace(/^( {0,8})\* /gm, '$1- ')
    .replace(/[*<>]/g, '');

function* listAt(
  prose: string,
  start: number,
  closing: boolean,
  home: Home,
): Generator<IssueReference> {
  const items = new RegExp(`(?:${SEPARATOR})?${ISSUE}`, 'giy');
  items.lastIndex = start;
  for (const { 0: item, index, groups = {} } of prose.matchAll(items)) {
    const { host = home.host, linked, named, digits = '' } = groups;
    const elsewhere = linked ?? named;
    const end = index + item.length;
    const runsOn = /^ (?!and\b)\p{L}/u.test(prose.slice(end, end + 6));
    // "Fix #123456 on dark backgrounds" is about a colour.
    const isColour = runsOn && elsewhere === undefined && /#(?:\d{6}|\d{8})$/.test(item);
    if (isColour || host.toLowerCase() !== home.host.toLowerCase()) continue;
    const [owner = home.owner, repo = home.repo] = elsewhere?.split('/') ?? [];
    if (/^\.+$/.test(owner) || /^\.+$/.test(repo)) continue;
    // "Fixes #1, #2 can wait" makes no promise about the second.
    yield { owner, repo, number: Number(digits), closing: closing && (index === start || !runsOn) };
  }
}
