import type { Blame } from '../core/change/tree.js';
import type { GitHub } from './client.js';

/** The history only informs a review, which must not wait long for it. */
const MOST_MS = 10_000;

interface Range {
  startingLine: number;
  endingLine: number;
  commit: { oid: string; committedDate: string; message: string };
}

interface Blamed {
  repository: { object: Record<string, { ranges: Range[] } | null> | null } | null;
}

/** One request for all the files, so that the fetch can stay without history. */
export const blameOn =
  (github: GitHub, signal: AbortSignal): Blame =>
  async (commit, files) => {
    const names = files.map((_, at) => `file${at}`);
    const query = `query ($owner: String!, $repo: String!, $commit: GitObjectID!, ${names.map((name) => `$${name}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) { object(oid: $commit) { ... on Commit {
        ${names.map((name) => `${name}: blame(path: $${name}) { ranges { startingLine endingLine commit { oid committedDate message } } }`).join('\n')}
      } } }
    }`;
    const paths = Object.fromEntries(files.map(({ path }, at) => [`file${at}`, path]));
    const { data } = await github
      .until(AbortSignal.any([signal, AbortSignal.timeout(MOST_MS)]))
      .query<Blamed>(
        { to: 'read the history of the removed lines', needs: 'contents: read' },
        query,
        {
          ...github.repository,
          commit,
          ...paths,
        },
      );
    return names.map((name) =>
      (data?.repository?.object?.[name]?.ranges ?? []).map((range) => ({
        from: range.startingLine,
        to: range.endingLine,
        commit: range.commit.oid,
        date: range.commit.committedDate.slice(0, 10),
        message: range.commit.message.trim(),
      })),
    );
  };
