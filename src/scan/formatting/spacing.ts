// JavaScript and TypeScript may read a line break as a semicolon, and their grammars only
// approximate when. These are the places where the language never does.
import type { Grammar } from './grammars.js';
import type { Joint, Token } from './tokens.js';

/** A line break after one of these may end the statement, or turn a keyword into a name. */
const RESTRICTED =
  /^(return|throw|yield|break|continue|async|await|using|let|get|set|static|accessor|type|interface|namespace|module|global|declare|abstract|readonly|public|private|protected|override|asserts|\+\+|--)$/;
const INFIX = /^(binary_expression|ternary_expression|(union|intersection|conditional)_type)$/;
const BODY = /^(statement_block|(class|switch|interface|enum)_body)$/;
/** Statements and members that are complete at their closing brace. */
const ENDS_AT_BRACE =
  /^((function|generator_function|class|abstract_class|interface|enum)_declaration|(if|for|for_in|while|switch|try)_statement|(else|catch|finally)_clause|method_definition)$/;
/** No statement ends between two children of these. */
const UNBROKEN =
  /^((if|for|for_in|while|try)_statement|else_clause|type_(arguments|parameters)|class_heritage|jsx_(opening|self_closing)_element)$/;

const isInfix = ({ text, parent }: Token): boolean =>
  INFIX.test(parent) && /^[-+*/%&|^<>=!?:]+$/.test(text);

/** To TypeScript, `a < b >` at the end of a line is `a` with a type argument. */
const needsMore = (left: Token): boolean =>
  /^([([{,;:]|=>|([-+*/%&|^]|\*\*|&&|\|\||\?\?)?=)$/.test(left.text) ||
  (isInfix(left) && !left.text.endsWith('>'));

const endsBlock = ({ left, right: { closed, gapParent } }: Joint): boolean =>
  left.text === '}' && BODY.test(closed[0] ?? '') && ENDS_AT_BRACE.test(closed[1] ?? gapParent);

const opensBody = ({ text, parent, gapParent }: Token): boolean =>
  text === '{' &&
  BODY.test(parent) &&
  (ENDS_AT_BRACE.test(gapParent) || /^(function_expression|class)$/.test(gapParent));

function scriptMayBreak(joint: Joint): boolean {
  const { left, right } = joint;
  if (needsMore(left) || /^([)\]},.]|\?\.)$/.test(right.text)) return true;
  if (RESTRICTED.test(left.text)) return false;
  return (
    right.text === ';' ||
    isInfix(right) ||
    opensBody(right) ||
    endsBlock(joint) ||
    right.closed.at(-1) === 'decorator' ||
    (UNBROKEN.test(right.gapParent) && right.text !== 'else')
  );
}

// Grammars accept more than compilers do, and drop white space that has a meaning. So two tokens
// must keep touching or stay apart, and keep or lack their line break, unless a rule here frees them.

type Rule = (joint: Joint) => boolean;

const always: Rule = () => true;

const DELIMITER = /^[()[\]{},;]$/;
const WORD = /^[\p{L}\p{N}_$]$/u;
const QUOTE = /^["'`]$/;
const OPERATOR = /^[-+*/%&|^<>=!?:.~@]$/;
/** An operator, and the start of its operand, that make no other operator in any language here. */
const OPERATOR_PAIR = /^(=[-+!&*</.@]|[:?][-+!~<*&]|[*/%&|>][-+!~]|<\+|[&|>]<|\+-|-\+|\?:)$/;

/** The two cannot be one token to a compiler. */
const staysTwoTokens: Rule = ({ left, right }) => {
  const [end, start] = [left.text.slice(-1), right.text.charAt(0)];
  if (DELIMITER.test(end) || DELIMITER.test(start)) return true;
  if ((/^\.?\d/.test(left.text) && start === '.') || /^\.\d$/.test(end + start)) return false;
  const isOperand = (character: string) => WORD.test(character) || QUOTE.test(character);
  return (
    (isOperand(end) && OPERATOR.test(start)) ||
    (OPERATOR.test(end) && isOperand(start)) ||
    OPERATOR_PAIR.test(end + start)
  );
};

/** Elsewhere, a word that touches a quote may be the string's prefix. */
const isKeywordBesideString: Rule = ({ left, right }) =>
  (/^(import|from|return|case|in|else|and|or|not)$/.test(left.type) && /^["']/.test(right.text)) ||
  (/["']$/.test(left.text) && /^(as|in|if|else|for|and|or)$/.test(right.type));

const mayTouch: Rule = (joint) => staysTwoTokens(joint) || isKeywordBesideString(joint);

/** The text between elements is compared as content. */
const isJsxText: Rule = ({ right }) => right.gapParent === 'jsx_element';

const GO_BODY =
  /^(block|field_declaration_list|interface_type|\w+_switch_statement|select_statement|import_spec_list|var_spec_list|(const|var|type)_declaration)$/;

/** A line break after an operand is a semicolon, which only the end of a body may leave out. */
const goMayBreak: Rule = ({ left, right }) =>
  (/^[-+*/%&|^<>=!:.,;([{]+$/.test(left.text) && !/^(\+\+|--)$/.test(left.text)) ||
  (/^[)}]$/.test(right.text) && GO_BODY.test(right.parent));

const isInsideList: Rule = ({ left, right }) =>
  /^[([{,]$/.test(left.text) || /^[)\]}]$/.test(right.text);

/** Whether `a -b` subtracts or calls depends on the variables in scope, unknown to a grammar. */
const rubyMayTouch: Rule = (joint) => {
  const { left, right } = joint;
  const isPlain =
    isInsideList(joint) ||
    left.text === ';' ||
    /^[,;{]$/.test(right.text) ||
    [left, right].some(({ text }) => /^(=|=>|==|!=|\+=|-=|\|\|=?)$/.test(text));
  // `?` and `!` may end a name, and a symbol or a global may end in anything.
  const isClear = !/[?!]$|^[:$]/.test(left.text) || !right.text.startsWith('=');
  return isPlain && isClear && staysTwoTokens(joint);
};

const phpMayTouch: Rule = (joint) => !/<\?(php)?$/i.test(joint.left.text) && staysTwoTokens(joint);

/** A cast is one token, which may hold spaces but no line break. */
const phpMayBreak: Rule = ({ left, right }) =>
  ![left, right].some(({ type, parent }) => type === 'cast_type' || parent === 'cast_type');

const isCssSeparator = ({ text, parent }: Token): boolean =>
  /^[{};,]$/.test(text) ||
  (/^[>+~]$/.test(text) && /^(child|(adjacent_)?sibling)_selector$/.test(parent));

/** A space is a combinator in a selector, and tells an operator from a sign in `calc()`. */
const cssMayTouch: Rule = ({ left, right }) =>
  isCssSeparator(left) ||
  isCssSeparator(right) ||
  left.text === '(' ||
  left.text.endsWith(';') ||
  (left.text === ':' && /^(declaration|feature_query)$/.test(left.parent)) ||
  /^(\)|!important)$/.test(right.text);

const SCRIPT = {
  contact: (joint: Joint) => isJsxText(joint) || mayTouch(joint),
  lineBreak: (joint: Joint) => isJsxText(joint) || scriptMayBreak(joint),
};

/** Where each may come and go. Python's line breaks are compared as its logical lines. */
const FREE: Record<Grammar, { contact: Rule; lineBreak: Rule }> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  tsx: SCRIPT,
  python: { contact: mayTouch, lineBreak: always },
  go: { contact: mayTouch, lineBreak: goMayBreak },
  java: { contact: mayTouch, lineBreak: always },
  rust: { contact: staysTwoTokens, lineBreak: always },
  ruby: { contact: rubyMayTouch, lineBreak: isInsideList },
  php: { contact: phpMayTouch, lineBreak: phpMayBreak },
  css: { contact: cssMayTouch, lineBreak: always },
};

/** What must stay the same about the space between two tokens. */
export function spacingOf(grammar: Grammar, joint: Joint): unknown[] {
  const { right, touches, breaks } = joint;
  if (right.text === '') return [];
  const { contact, lineBreak } = FREE[grammar];
  // A blank line ends a Ruby statement that a leading operator would have continued.
  const countsLines = grammar === 'ruby' && /^(&?\.|&&|\|\||and|or)$/.test(right.text);
  return [contact(joint) || touches, lineBreak(joint) || (countsLines ? breaks : breaks > 0)];
}
