import { inert } from '../../src/report/plain.js';
import type { Sample } from './sample.js';

export const section = (title: string, body: string): string =>
  `\n${`── ${title} `.padEnd(90, '─')}\n\n${body.trim() || '(none)'}`;

/** GitHub shows no HTML comments, and a model's text must not drive the terminal. */
const visible = (markdown: string): string =>
  markdown
    .replace(/^<!--.*?-->$/gms, '')
    .split('\n')
    .map(inert)
    .join('\n');

interface Post {
  key: string;
  title: string;
  text: string;
}

/** What stands on the pull request now, read back from the stand-in. */
export function readPosts({ github, number, head }: Sample): Post[] {
  const statuses = github
    .statuses(head)
    .map(({ context, state, description }) => `${context}  ${state}  ${description ?? ''}`);
  const checkRuns = github
    .checkRuns(head)
    .map(
      ({ name, status, conclusion, output }) =>
        `${name}  ${conclusion ?? status}  ${output.title ?? ''} (annotations: ${output.annotations.length})`,
    );
  return [
    {
      key: `statuses ${head}`,
      title: `Statuses of ${head.slice(0, 7)}`,
      text: statuses.join('\n'),
    },
    { key: `check run ${head}`, title: 'Check run', text: checkRuns.join('\n') },
    ...github
      .comments(number)
      .map(({ id, body }) => ({ key: `comment ${id}`, title: 'Summary comment', text: body })),
    ...github.reviewComments(number).map(({ id, path, line = 0, body, user, in_reply_to_id }) => ({
      key: `inline ${id}`,
      title: `${in_reply_to_id ? `Reply by ${user?.login ?? 'ghost'}` : 'Inline comment'} on ${path}:${line}`,
      text: body,
    })),
  ].map((post) => ({ ...post, text: visible(post.text) }));
}

/** Links, commands and the footer name the commit, so they differ after every push. */
const wording = (paragraph: string): string =>
  paragraph.replace(/\]\(http[^)]*\)|\b[\da-f]{7}\b/g, '').trim();

/** The unfolded paragraphs that the reader has not seen, under the heading if there is one. */
function newIn(text: string, earlier: string): string {
  const seen = new Set(earlier.split('\n\n').map(wording));
  const [unfolded = ''] = text.split('<details');
  return unfolded
    .split('\n\n')
    .filter((paragraph) => paragraph.startsWith('## ') || !seen.has(wording(paragraph)))
    .join('\n\n');
}

/** New posts whole, and of an edited one only what it gained. */
export const describePosts = (posts: readonly Post[], before: readonly Post[] = []): string =>
  posts
    .flatMap(({ key, title, text }) => {
      const earlier = before.find((post) => post.key === key)?.text;
      if (earlier === undefined) return section(title, text);
      return earlier === text ? [] : section(`${title}, edited (excerpt)`, newIn(text, earlier));
    })
    .join('\n');
