import { credentials } from './credentials.js';
import { privateKeys, providerKeys } from './formats.js';
import { SHORTEST_SECRET, type Secret, type ScannedText } from './secret.js';
import { lintSecrets } from './secretlint.js';

/** The secrets in each source. Many small texts cost secretlint far less when they are joined. */
export async function detectSecrets(sources: readonly ScannedText[]): Promise<Secret[][]> {
  const linted = await lintSecrets(sources.map(({ text }) => text).join('\n'));
  let [next, end] = [0, 0];
  return sources.map((source) => {
    const first = next;
    end += source.text.length + 1;
    while ((linted[next]?.at ?? Infinity) < end) next += 1;
    return [
      ...privateKeys(source.text),
      ...providerKeys(source.text),
      ...linted.slice(first, next).map(({ secret }) => secret),
      ...credentials(source),
    ].filter(({ value }) => value.length >= SHORTEST_SECRET);
  });
}
