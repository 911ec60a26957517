// Grammars accept more than compilers do, and drop white space that has a meaning.
// These rules say what must stay the same between two tokens, besides the syntax tree.
import type { Grammar } from './grammars.js';
import type { Token } from './tokens.js';

/** Two tokens that are not comments, and what parts them. */
export interface Joint {
  left: Token;
  right: Token;
  touches: boolean;
  breaks: boolean;
}

/** The part of the spacing that has a meaning; false where none has. */
type Rule = (joint: Joint) => string | false;

const contact = ({ touches }: Joint): string => (touches ? 'touching' : 'apart');
const lineBreak = ({ breaks }: Joint): string => (breaks ? 'broken' : 'unbroken');

const isAtListEdge = ({ left, right }: Joint): boolean =>
  /^[([{,;]$/.test(left.text) || /^[)\]},;]$/.test(right.text);

/** Two words, or two operators, may be one token to a compiler when they touch. */
const fusion: Rule = (joint) => {
  if (joint.right.gapParent === 'jsx_element') return false;
  const seam = joint.left.text.slice(-1) + joint.right.text.charAt(0);
  return (
    /^([\w$\\]{2}|[-+*/%&|^<>!?.:][-+*/%&|^<>=?.]|=[=>~]|\d\.|\.\d)$/.test(seam) && contact(joint)
  );
};

const ENDS_AT_LINE_BREAK =
  /^(return|throw|yield|break|continue|async|await|using|let|get|set|static|accessor|type|interface|namespace|module|declare|abstract|readonly|public|private|protected|override|asserts)$/;
const STAYS_ON_ITS_LINE = /^(=>|\+\+|--|!|\[|<|as|satisfies|is|extends)$/;
const ENDS_OPERAND = /[\w$)\]}'"`\P{ASCII}]/u;

const endsOperand = ({ text }: Token): boolean => ENDS_OPERAND.test(text.slice(-1));

const script: Rule = (joint) =>
  (ENDS_AT_LINE_BREAK.test(joint.left.text) ||
    (endsOperand(joint.left) && STAYS_ON_ITS_LINE.test(joint.right.text))) &&
  !joint.right.parent.startsWith('jsx_') &&
  lineBreak(joint);

/** A line break after an operand is a semicolon, which only the end of a body may leave out. */
const go: Rule = (joint) => {
  const { left, right } = joint;
  const endsBody = right.text === '}' && right.parent !== 'literal_value';
  const mayEnd = endsOperand(left) || left.text === '++' || left.text === '--';
  return mayEnd && !endsBody && right.text !== '' && lineBreak(joint);
};

/** A macro can see which of its tokens touch. */
const rust: Rule = (joint) =>
  [joint.left, joint.right].some(({ parent }) => parent.startsWith('token_')) &&
  !isAtListEdge(joint) &&
  contact(joint);

/** Whether `a -b` subtracts or calls depends on the variables in scope, unknown to a grammar. */
const ruby: Rule = (joint) => {
  const { left, right } = joint;
  if (right.text === '' || /^[([{,]$/.test(left.text) || /^[)\]}]$/.test(right.text)) return false;
  const isPlain =
    isAtListEdge(joint) ||
    right.text === '{' ||
    [left, right].some(({ text }) => /^(=|=>|==|!=|\+=|-=|\|\|=?)$/.test(text));
  return lineBreak(joint) + (isPlain ? '' : contact(joint));
};

const php: Rule = (joint) => joint.left.text.endsWith('<?php') && contact(joint);

const isCssSeparator = ({ text, parent }: Token): boolean =>
  /^[{};,]$/.test(text) ||
  (/^[>+~]$/.test(text) && /^(child|(adjacent_)?sibling)_selector$/.test(parent));

/** A space is a combinator in a selector, and tells an operator from a sign in `calc()`. */
const css: Rule = (joint) => {
  const { left, right } = joint;
  const isFree =
    isCssSeparator(left) ||
    isCssSeparator(right) ||
    left.text === '(' ||
    left.text.endsWith(';') ||
    (left.text === ':' && /^(declaration|feature_query)$/.test(left.parent)) ||
    /^(\)|!important|)$/.test(right.text);
  return !isFree && contact(joint);
};

const RULES: Record<Grammar, Rule[]> = {
  javascript: [fusion, script],
  typescript: [fusion, script],
  tsx: [fusion, script],
  python: [fusion],
  go: [fusion, go],
  java: [fusion],
  rust: [fusion, rust],
  ruby: [fusion, ruby],
  php: [fusion, php],
  css: [css],
};

export const spacingOf = (grammar: Grammar, joint: Joint): string =>
  RULES[grammar].map((rule) => rule(joint)).join();
