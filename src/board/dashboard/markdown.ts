// Members write Markdown. The page is sent it as a tree of known tags, and never parses markup.
import { fromMarkdown } from 'mdast-util-from-markdown';

type Root = ReturnType<typeof fromMarkdown>;
type Nodes = Root | Root['children'][number];

/** Text, or a tag with its children. It has no attributes, so it can neither load nor run anything. */
export type Markup = string | { tag: string; children: Markup[] };

const tagged = (tag: string, ...children: Markup[]): Markup => ({ tag, children });

/** The parser is slow on some long texts, and recurses as deep as they nest. */
const MOST = { characters: 8000, depth: 12, kept: 2000 };

const TAGS: Partial<Record<Nodes['type'], string>> = {
  root: 'div',
  paragraph: 'p',
  heading: 'h4',
  blockquote: 'blockquote',
  listItem: 'li',
  emphasis: 'em',
  strong: 'strong',
};

function markupOf(node: Nodes, source: string, depth: number): Markup {
  if (node.type === 'text') return node.value;
  if (node.type === 'inlineCode') return tagged('code', node.value);
  if (node.type === 'code') return tagged('pre', tagged('code', node.value));
  const tag = node.type === 'list' ? (node.ordered ? 'ol' : 'ul') : TAGS[node.type];
  // HTML, links and pictures are shown as they were written.
  if (tag === undefined || !('children' in node) || depth > MOST.depth)
    return tagged('span', source.slice(node.position?.start.offset, node.position?.end.offset));
  return tagged(tag, ...node.children.map((child) => markupOf(child, source, depth + 1)));
}

/** The page asks for the same thread every second. */
const kept = new Map<string, Markup>();

export function renderMarkdown(text: string): Markup {
  if (text.length > MOST.characters) return text;
  if (kept.size >= MOST.kept) kept.clear();
  const markup = kept.get(text) ?? markupOf(fromMarkdown(text), text, 0);
  kept.set(text, markup);
  return markup;
}
