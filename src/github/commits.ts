import type { GitHub } from './client.js';

export async function tipOf(github: GitHub, branch: string): Promise<string> {
  const { data } = await github.send(
    { to: `read the branch ${branch}`, needs: 'contents: read' },
    ({ rest }) => rest.git.getRef({ ...github.repository, ref: `heads/${branch}` }),
  );
  return data.object.sha;
}

export async function mergeBaseOf(github: GitHub, base: string, head: string): Promise<string> {
  const { data } = await github.send(
    { to: 'find the merge base', needs: 'contents: read' },
    ({ rest }) =>
      rest.repos.compareCommitsWithBasehead({
        ...github.repository,
        basehead: `${base}...${head}`,
        per_page: 1,
      }),
  );
  return data.merge_base_commit.sha;
}
