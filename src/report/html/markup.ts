import { visible } from '../plain.js';

/** HTML that is ours. Only `html` makes it, so anyone else's words can only be text. */
class Markup {
  constructor(readonly source: string) {}
}
export type { Markup };

/** False and null leave nothing, so that a part can be conditional. */
export type Content = Markup | string | number | false | null | readonly Content[];

const escape = (text: string): string =>
  visible(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function sourceOf(content: Content): string {
  if (content === false || content === null) return '';
  if (content instanceof Markup) return content.source;
  return typeof content === 'object' ? content.map(sourceOf).join('') : escape(String(content));
}

/** A template whose values are escaped, unless they were made by it. Quote every attribute. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(parts.map((part, at) => part + sourceOf(values[at] ?? null)).join(''));

/** A model's prose, with what it put between backticks set as code. */
export const prose = (text: string): Content =>
  text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
