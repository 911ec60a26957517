// JavaScript and TypeScript may read a line break as a semicolon, and their grammars only
// approximate when. These are the places where the language never does.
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

export function scriptMayBreak(joint: Joint): boolean {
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
