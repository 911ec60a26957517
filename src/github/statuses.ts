import { shorten } from '../core/wording.js';
import type { GitHub } from './client.js';

export interface Status {
  context: string;
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  url: string | null;
}

const MAX_DESCRIPTION = 140;

/** Safe to repeat: the latest status of a context is the one that counts. */
export async function setStatus(github: GitHub, sha: string, status: Status): Promise<void> {
  const { context, state, url } = status;
  const description = shorten(status.description, MAX_DESCRIPTION);
  await github.send({ to: `set the status ${context}`, needs: 'statuses: write' }, ({ rest }) =>
    rest.repos.createCommitStatus({
      ...github.repository,
      sha,
      context,
      state,
      description,
      target_url: url,
    }),
  );
}
