// Which tickets a change names, and whether it owes each in full.
import { proseOf } from '../markdown.js';
import type { Given } from './source.js';
import { authorsWords } from './tool-sections.js';

export interface TicketReference {
  /** In capitals, such as "PAY-412". */
  key: string;
  closing: boolean;
}

/** Weakest first: of all that is said of one ticket, the strongest holds. */
const CLAIMS = ['mentions', 'names', 'part', 'closes'] as const;
type Claim = (typeof CLAIMS)[number];

const CLOSES = '(?:clos|resolv|complet)(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|implement(?:s|ed|ing)?';
const HEDGE = String.raw`(?:partially|partly|not|never|\w{1,6}n['’]t)(?: fully| yet)?`;
const NOUN =
  '(?:(?:jira|linear) )?(?:ticket|issue|story|task|link)(?:s|\\(s\\)| id| number)?|jira(?: id)?|linear';
const ASIDE =
  'refs?|references?|relate[sd](?: to)?|see(?: also)?|follow-?ups?|blocks|blocked by|depends on|out of scope';
const before = (words: string) =>
  new RegExp(String.raw`\b(?:${words})(?: (?:${NOUN}))?[\s:#([-]*$`, 'i');

/** What the words just before a key make of it. The first that fits holds. */
const LEADS: [RegExp, Claim][] = [
  [before(String.raw`part (?:\d+ )?of|towards?|contributes to|${HEDGE} (?:${CLOSES})`), 'part'],
  [before(CLOSES), 'closes'],
  [before(ASIDE), 'mentions'],
  [
    new RegExp(
      String.raw`(?:^|\n)[ \t#-]*(?:\[[ x]\] |\d+[.)] )?[([]*(?:(?:link to (?:the )?)?(?:${NOUN})[ :#([-]*)?$`,
      'i',
    ),
    'names',
  ],
];
const LONGEST_LEAD = 80;
const IN_ONE_LIST = /^(?:[ ,;/+&#()[\]]|and |\n {0,8}- ){1,8}$/;
const OPENS_ITEM = /(?:^|\n) {0,8}- $/;
const TO_NEXT_ITEM = /^.*\n {0,8}- $/;

/** A link to a ticket's page in Jira or Linear. The group is the key. */
export const TICKET_LINK =
  /https?:\/\/[^\s()<>[\]]{1,200}?(?:\/browse\/|\/issues?\/|[?&]selectedIssue=)([a-z]\w{0,49}-\d{1,9})\b[^\s()<>[\],]{0,300}/gi;

/** The address of a `[PAY-412]` in the text. It claims nothing, though it starts a line. */
const DEFINITION = /^ {0,3}\[\w{1,50}-\d{1,9}\]: https?:\S+[ \t]*$/gm;

/** A revert's title and branch quote those of the change that it takes back. */
const REVERT = /^revert(?: "|-\d+-)/i;

export const projectOf = (key: string): string => key.slice(0, key.lastIndexOf('-'));

/** `eng-1.2.3` is a version, and `MY_PAY-1` is in another project. */
function keysIn(text: string, projects: readonly string[]) {
  const key = String.raw`(?<![a-z\d])(?:${projects.join('|')})-[1-9]\d{0,8}(?![a-z\d]|\.\d)`;
  return [...text.matchAll(new RegExp(key, 'gi'))].filter(
    ({ index }) => !/[A-Z]_$/.test(text.slice(Math.max(0, index - 2), index)),
  );
}

/** The author's own sentences, without the template's examples, and with each link as its key. */
function ownProse({ description, templates = [] }: Given): string {
  const stock = new Set(templates.flatMap((text) => text.split('\n').map((line) => line.trim())));
  return proseOf(authorsWords(description ?? '').replace(/`(\w{1,50}-\d{1,9})`/g, '$1'))
    .split('\n')
    .map((line) => (stock.has(line.trim()) ? line.replace(/-\d/g, '') : line))
    .join('\n')
    .replace(DEFINITION, '')
    .replace(/(?:\\-|[\u2010\u2011])(?=\d)/g, '-')
    .replace(/<a href="(https?:[^\s"<>]{1,500})"[^<>\n]{0,200}>[^<>\n]{0,200}<\/a>/g, '[]($1)')
    .replace(
      /\[[^[\]\n]{0,200}\]\((https?:[^\s()[\]]{1,500})(?: "[^"\n]{0,200}")?\)/g,
      (link: string, url: string) => (url.search(TICKET_LINK) === 0 ? url : link),
    )
    .replace(TICKET_LINK, '$1')
    .replace(/https?:\/\/[^\s)]+/g, '`')
    .replace(/^( {0,8})[*+] /gm, '$1- ')
    .replace(/[*<>|\p{Extended_Pictographic}]|\uFE0F|\b_{1,3}|_{1,3}\b/gu, '');
}

function* claimsIn(prose: string, projects: readonly string[]): Generator<[string, Claim]> {
  let last: { end: number; claim: Claim; opensItem: boolean } | undefined;
  for (const { 0: key, index } of keysIn(prose, projects)) {
    const lead = prose.slice(Math.max(0, index - LONGEST_LEAD), index);
    const between = prose.slice(last?.end, index);
    // What introduces a list holds for each of its items.
    const claim: Claim =
      last && (IN_ONE_LIST.test(between) || (last.opensItem && TO_NEXT_ITEM.test(between)))
        ? last.claim
        : (LEADS.find(([words]) => words.test(lead))?.[1] ?? 'mentions');
    last = { end: index + key.length, claim, opensItem: OPENS_ITEM.test(lead) };
    if (claim !== 'mentions' || key === key.toUpperCase()) yield [key, claim];
  }
}

/** The tickets of `projects` that the title, the branch and the description name, closing ones first. */
export function ticketReferences(given: Given, projects: readonly string[]): TicketReference[] {
  if (projects.length === 0) return [];
  const [title = '', branch = ''] = [given.title, given.branch].map((text = '') =>
    REVERT.test(text) ? '' : text,
  );
  const said: [string, Claim][] = [
    ...keysIn(`${title}\n${branch}`, projects).map(([key]): [string, Claim] => [key, 'names']),
    ...[...claimsIn(title, projects)].filter(([, claim]) => claim === 'part'),
    ...claimsIn(ownProse(given), projects),
  ];
  const strongest = new Map<string, Claim>();
  for (const [written, claim] of said) {
    const key = written.toUpperCase();
    const known = strongest.get(key);
    if (!known || CLAIMS.indexOf(claim) > CLAIMS.indexOf(known)) strongest.set(key, claim);
  }
  return [...strongest]
    .map(([key, claim]) => ({ key, closing: claim === 'names' || claim === 'closes' }))
    .sort((a, b) => Number(b.closing) - Number(a.closing));
}
