import { createHash } from 'node:crypto';
import { blocksOf, type RequestBody } from './call.js';

/** The prompt from its start to the end of one block. */
export interface Prefix {
  digest: string;
  tokens: number;
  marked: boolean;
  /** The index of the block's message; -1 for tools and system. */
  message: number;
}

export const countTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 2.5);

/** In the API's order: tools, system, messages. Cache markers are no part of a digest. */
export function prefixesOf(body: RequestBody): Prefix[] {
  const parts = [
    ...[...(body.tools ?? []), ...blocksOf(body.system)].map((block) => ({ block, message: -1 })),
    ...body.messages.flatMap(({ content }, message) =>
      blocksOf(content).map((block) => ({ block, message })),
    ),
  ];
  const hash = createHash('sha1');
  let tokens = 0;
  return parts.map(({ block, message }, index) => {
    const { cache_control: marker, ...content } = block;
    const text = 'text' in content ? content.text : JSON.stringify(content);
    tokens += countTokens(text);
    hash.update(`${message}:${text.length}:`).update(text);
    const marked = Boolean(marker ?? (index === parts.length - 1 && body.cache_control));
    return { digest: hash.copy().digest('base64'), tokens, marked, message };
  });
}

/** Ends the signature of a paused reply, the only kind that may end a request. */
export const PAUSED = ':paused';

/** A thinking block's signature covers everything before its message. */
export const signatureFor = (prefixes: Prefix[], message: number): string =>
  prefixes.findLast((prefix) => prefix.message < message)?.digest ?? '';
