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

/** What stands on the pull request now, read back from the stand-in. */
export function describePosts({ github, number, head }: Sample): string {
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
    section('Commit statuses', visible(statuses.join('\n'))),
    section('Check run', visible(checkRuns.join('\n'))),
    ...github.comments(number).map(({ body }) => section('Summary comment', visible(body))),
    ...github
      .reviewComments(number)
      .map(({ path, line = 0, body }) =>
        section(`Inline comment on ${path}:${line}`, visible(body)),
      ),
  ].join('\n');
}
