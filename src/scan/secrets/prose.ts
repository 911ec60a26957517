import { detectSecrets } from './detect.js';
import { Masks } from './masks.js';

/** A mask for the secrets in some texts that belong to no change, such as comments. */
export async function maskFor(texts: readonly string[]): Promise<(text: string) => string> {
  const masks = new Masks((await detectSecrets(texts.map((text) => ({ path: '', text })))).flat());
  return (text) => masks.apply(text);
}
