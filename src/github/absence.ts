import { GitHubError } from './faults.js';

/**
 * Null when GitHub answers with one of `statuses` twice. It also does so in passing, and what
 * follows from an absence, such as a refusal or a fresh ledger, cannot be taken back.
 */
export async function unlessAbsent<Value>(
  read: () => Promise<Value>,
  statuses: readonly (number | null)[] = [404],
): Promise<Value | null> {
  const look = () =>
    read().catch((error: unknown) => {
      if (error instanceof GitHubError && statuses.includes(error.status)) return null;
      throw error;
    });
  return (await look()) ?? look();
}
