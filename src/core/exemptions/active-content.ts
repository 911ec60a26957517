import type { ActiveContent } from '../change/change.js';
import { extensionOf } from '../change/paths.js';
import { withoutSamples } from './code-samples.js';

export interface Document {
  path: string;
  text: string;
}

interface Page {
  text: string;
  /** The text without its code samples. */
  live: string;
  /** The same, where the format passes HTML through. Otherwise empty. */
  html: string;
}

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));
const all = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];

const PLAIN_TAGS = setOf(`a abbr b big blockquote br caption center cite code col colgroup dd del
  details div dl dt em figcaption figure font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p
  picture pre q s samp small source span strike strong sub summary sup table tbody td tfoot th
  thead tr tt u ul var video wbr`);
const PLAIN_ATTRIBUTES = setOf(`align alt border class clear color cols colspan controls dir height
  href id lang loading markdown media name open rel rowspan src srcset start style target title
  type valign width`);
const PLAIN_DIRECTIVES = setOf(`admonition attention attribute caution class code code-block
  code-tab contents currentmodule danger data deprecated describe envvar epigraph error exception
  figure function glossary group-tab highlight hint image important index list-table math method
  module note option parsed-literal replace rst-class rubric seealso sidebar sourcecode tab table
  tabs tip toctree topic versionadded versionchanged versionremoved warning`);
const PLAIN_KEYS = setOf(`about assignees author authors categories category date description draft
  excerpt icon id keywords labels lang lastmod layout linktitle name nav_order order parent
  sidebar_label sidebar_position status subtitle summary tags title toc weight`);

const SCRIPT = /<(script|style|iframe|object|embed|svg|template|\?php|\?=)(?![\w-])/i;
const MODULE = /^(import|export)(?![\w-])/m;
const NOTEBOOK = /^(jupytext|jupyter|kernelspec|knit|engine|runme|on)\s*:/m;
const FENCE_LABEL = /(?<=^[ \t>*+\d.)-]{0,40}(?:`{3}|~{3}))[^`~\n][^`\n]*$/gm;
/** A language, and options that only change how a sample looks. */
const PLAIN_LABEL =
  /^(?!.*(eval|exec|mdx|dataview))[\w+#./-]*( ?(\{[\d, -]+\}|\[[^\]]*\]|(title|linenums|hl_lines)="[^"]*"|showLineNumbers|,(ignore|no_run)))*$/;
const TEMPLATE = /\{\{[^]*?(\}\}|$)|\{%[^]*?(%\}|$)|<%[^]*?(%>|$)|\[\[\[[^]*?(\]\]\]|$)/g;
const INCLUDE =
  /^.*?(\b(include\w{0,2}|ifn?def|ifeval|sys\d?|eval|template)::\S|--8<--|\{!|<<< |!include|@(import|include)\b|\[!(include|code)|!\[\[|:::[ \t]*(\{|\w+\.\w)|<!--\s*([#@$=]|[\w-]*(include|exec|embed|run|import|inject))|^:(include|docinfo\w*|stylesheet|source-highlighter|\w+dir):|-\*-.{0,200}\beval\b).*$/gim;
const SNIPPET_BLOCK = /^[ \t]*-+8<-+[ \t]*$/m;
const PASSTHROUGH = /\+\+\+|\bpass:\w*\[|^\[(pass|.*subs=)/m;
const TAG = /<[a-z][^\s/>]*(?:"[^"]*(?:"|$)|'[^']*(?:'|$)|[^>"'])*>?/gi;
const AUTOLINK = /^<(https?:\/\/|mailto:|[\w.+-]+@)[^\s<>]*>$/;
const SCRIPT_SCHEME = /\b(javascript:|vbscript:|data:text\/html)\S/i;
/** Where an address starts: a scheme that runs, or one that is spelt with character references. */
const SCRIPT_ADDRESS =
  /(\]\(|\]:|<|=)["'<]?(javascript:|vbscript:|data:text\/html)|(\]\(|\]:|(href|src)=)["'<]?\w*&(#|\w+;)/i;
const DIRECTIVE = /(?<!\.)\.\.\s+(?:\|[^|]+\|\s+)?(?:py:)?(\w[\w:.+-]{0,99}?) ?::(?!\w)/g;
/** Such a role can be defined in another file. */
const RAW_ROLE = /:(raw|html)[\w-]{0,40}:`/i;
const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n([^]*?)\n\1[ \t]*(\n|$)/;

const frontMatterOf = (text: string): string => FRONT_MATTER.exec(text)?.[2] ?? '';

/** Each top-level entry that does more than describe the page, or name a release's size. */
const settingsIn = ({ text }: Page): string[] =>
  frontMatterOf(text)
    .split(/\n(?=[^\s-])/)
    .filter((entry) => {
      const key = /^\w+(?= ?[:=])/.exec(entry)?.[0].toLowerCase() ?? '';
      if (PLAIN_KEYS.has(key)) return /(^|[\s[,])!\S|<[a-z]/i.test(entry);
      return !/^(\S+: (patch|minor|major))?\s*$/.test(entry);
    });

function isPlainTag(tag: string): boolean {
  const [name = '', ...attributes] = tag
    .replace(/=\s*("[^"]*"|'[^']*'|[^\s>"']+)/g, ' ')
    .split(/[\s<>/]+/)
    .filter(Boolean);
  return (
    PLAIN_TAGS.has(name) && attributes.every((each) => PLAIN_ATTRIBUTES.has(each.toLowerCase()))
  );
}

const hasDirective = ({ text }: Page): boolean =>
  RAW_ROLE.test(text) ||
  [...text.matchAll(DIRECTIVE)].some(([, name = '']) => !PLAIN_DIRECTIVES.has(name));

/** Browsers drop white space and control characters from an address, and Markdown a backslash. */
const hasScriptLink = ({ text }: Page): boolean =>
  SCRIPT_SCHEME.test(text) || SCRIPT_ADDRESS.test(text.replace(/[\s\p{Cc}\\]/gu, ''));

/** MDX evaluates a call in braces, which nest, and kramdown makes attributes of what they hold. */
function hasExpression({ html }: Page): boolean {
  const [start, end] = [html.indexOf('{'), html.lastIndexOf('}')];
  return start !== -1 && end > start && /[(=`]|\w\ufffc/.test(html.slice(start, end));
}

/** With one of these, any line of the document may be part of a program. */
const PROGRAMS: [name: string, isIn: (page: Page) => boolean][] = [
  ['a #! line', ({ text }) => /^\s*#!/.test(text)],
  ['a script', ({ html }) => SCRIPT.test(html) || MODULE.test(html)],
  [
    'front matter that runs',
    ({ text }) => /^---[ \t]*(?!yaml)[a-z]/i.test(text) || NOTEBOOK.test(frontMatterOf(text)),
  ],
  [
    'a code block that may run',
    ({ text }) => all(text, FENCE_LABEL).some((label) => !PLAIN_LABEL.test(label.trim())),
  ],
];

/** These reach an unknown number of lines, so an edit anywhere may change what they do. */
const OPEN_ENDED: [name: string, isIn: (page: Page, extension: string) => boolean][] = [
  ['template tags', ({ live }) => /\{\{|\{%|<%/.test(live)],
  ['an include', ({ text }) => SNIPPET_BLOCK.test(text) || all(text, INCLUDE).length > 0],
  [
    'raw output',
    ({ text }, extension) => /^a(scii)?doc$/.test(extension) && PASSTHROUGH.test(text),
  ],
  ['a directive', hasDirective],
  ['a link that runs', hasScriptLink],
  ['an expression', hasExpression],
  [
    'a component or active HTML',
    ({ html }) => all(html, TAG).some((tag) => !AUTOLINK.test(tag) && !isPlainTag(tag)),
  ],
];

/** These have an end, so they matter only when the change touches them. */
const BOUNDED: [name: string, find: (page: Page) => string[]][] = [
  ['template tags', ({ text }) => all(text, TEMPLATE)],
  ['settings in its front matter', settingsIn],
];

function pageOf(document: Document | null): Page {
  const text = document?.text.replace(/\r\n?/g, '\n') ?? '';
  const extension = extensionOf(document?.path ?? '');
  const front = FRONT_MATTER.exec(text)?.[0] ?? '';
  const live = front + withoutSamples(text.slice(front.length), extension);
  return { text, live, html: /^(md|markdown|textile|rdoc)$/.test(extension) ? live : '' };
}

/** What a tool may act on in a document that changes from `base` to `head`. Null for writing alone. */
export function activeContentOf(
  base: Document | null,
  head: Document | null,
): ActiveContent | null {
  const [before, after] = [pageOf(base), pageOf(head)];
  const extension = extensionOf((head ?? base)?.path ?? '');
  const program = PROGRAMS.find(([, isIn]) => isIn(before) || isIn(after));
  const found =
    program ??
    OPEN_ENDED.find(([, isIn]) => isIn(before, extension) || isIn(after, extension)) ??
    BOUNDED.find(([, find]) => find(before).join('\0') !== find(after).join('\0'));
  return found ? { name: found[0], runs: program !== undefined } : null;
}
