// The nodes of a syntax tree whose white space is part of their value.

const LITERAL =
  /string|template_literal|heredoc|nowdoc|regex|char(acter)?(_literal)?$|rune|symbol|subshell|shell_command/;
const LIST_OF_LITERALS = /^(concatenated|chained)_string$/;
/** Comments, and what is one token to a compiler but several to a grammar. */
const WHOLE =
  /comment$|^(variable_name|lifetime|label|text_interpolation|charset_statement|macro_definition|visibility_modifier|rational|complex|setter)$/;

/** The standard macros that parse their input as Rust, and never turn it into text. */
export const PLAIN_MACROS =
  'e?print(ln)?|write(ln)?|format|vec|panic|todo|unreachable|unimplemented|matches|(debug_)?assert_(eq|ne)';
const PLAIN_CALL = new RegExp(`(?<![\\w$#]|\\P{ASCII})(${PLAIN_MACROS})!(?=[([{])`, 'gu');
const PLAIN_ATTRIBUTE = /^(derive|cfg|allow|warn|deny|forbid|repr|inline)\s*\(/;

/** A name with a path is not the standard macro. */
const QUALIFIED_CALL = /::\s*(\w+!|\/)/;

/** Any other macro may see every space. So may one that is called inside a plain one. */
const callsOtherMacro = (text: string): boolean =>
  QUALIFIED_CALL.test(text) || /![\s\w]*[([{/]/.test(text.replace(PLAIN_CALL, ''));

const BY_TEXT = new Map<string, (text: string) => boolean>([
  // CSS hands these two on as they are written.
  ['declaration', (text) => text.startsWith('--')],
  ['call_expression', (text) => /^url\(/i.test(text)],
  ['macro_invocation', callsOtherMacro],
]);

export function isVerbatim(type: string, parent: string, text: string): boolean {
  if (parent.endsWith('attribute_item') && type === 'attribute') return !PLAIN_ATTRIBUTE.test(text);
  return (
    (LITERAL.test(type) && !LIST_OF_LITERALS.test(type)) ||
    WHOLE.test(type) ||
    BY_TEXT.get(type)?.(text) === true
  );
}
