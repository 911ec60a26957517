import { withoutPictures } from '../../../core/asked.js';
import type { Tree } from '../../../core/change/tree.js';
import { withoutComments } from '../../markdown.js';
import { HEADING, isBranchName, isPlaceholder } from '../placeholders.js';
import type { Given, Source } from '../source.js';
import { authorsWords } from '../tool-sections.js';
import { closesWordlessIssues, closingIssues, referredIssues } from './issues.js';

const TEMPLATE = /^(?:\.github\/|docs\/)?pull_request_template(?:\.\w+|\/[^/]+)?$/i;

/** Boxes that most templates have. An organisation's template is not in the repository's tree. */
const STOCK_BOX =
  /^- \[ \] (?:i |i['’]ve |my |bug ?fix\b|new feature\b|breaking change\b|(?:tests?|docs|documentation)(?: added| updated| pass)?$)/;

export async function readTemplates(tree: Tree): Promise<string[]> {
  const entries = (await tree.list()).filter(({ path }) => TEMPLATE.test(path));
  const texts = await Promise.all(entries.map(({ path }) => tree.read(path)));
  return texts.filter((text) => text !== null);
}

/** Whether the author wrote anything of their own, beyond ticking boxes and linking issues. */
function isFilledIn(description: string, templates: readonly string[]): boolean {
  const given = new Set(templates.flatMap(linesOf));
  // A ticket's key is known by its capitals.
  return linesOf(description).some(
    (line) =>
      !given.has(line) &&
      !HEADING.test(line) &&
      !STOCK_BOX.test(line) &&
      !isPlaceholder(line.toUpperCase()),
  );
}

const linesOf = (markdown: string): string[] =>
  withoutPictures(withoutComments(markdown))
    .split('\n')
    .map((line) =>
      line
        .replace(/\s+/g, ' ')
        .trim()
        .toLowerCase()
        .replace(/^(?:[-*+]|\d+\.) ?\[ ?x? ?\]/, '- [ ]'),
    );

/** Empty when it is missing, a template that nobody filled in, or only pictures and tools' text. */
export function descriptionIn({ description: written, templates = [] }: Given): string {
  const text = authorsWords(written ?? '');
  return isFilledIn(text, templates) ? text : '';
}

/** The issue is linked as a policy may demand, and the description says what it could not. */
export const describedIssues: Source = {
  meets: 'linked-issue',
  read(given) {
    const own = closesWordlessIssues(given) ? description.read(given) : [];
    const described = own.filter(({ kind }) => kind === 'description');
    return described.length > 0 ? [...closingIssues.read(given), ...described] : [];
  },
};

export const description: Source = {
  meets: 'description',
  read(given) {
    const own = { label: 'the description', url: null, title: given.title?.trim() ?? '' };
    const text = descriptionIn(given);
    return text === ''
      ? []
      : [{ kind: 'description', ...own, text }, ...referredIssues.read(given)];
  },
};

export const title: Source = {
  meets: 'any',
  read(given) {
    const text = given.title?.trim() ?? '';
    if (isPlaceholder(text) || isBranchName(text, given.branch ?? '')) return [];
    const own = { label: 'the title', url: null, title: text, text };
    return [{ kind: 'title', ...own }, ...referredIssues.read(given)];
  },
};
