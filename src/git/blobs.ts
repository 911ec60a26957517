import { SetupError } from '../core/setup-error.js';
import { binaryFormat, decodeText, type DecodedText } from '../core/change/text.js';
import { ByteReader } from './byte-reader.js';
import { MEGABYTE } from './limits.js';
import { gitFailure, startGit, type GitContext, type GitProcess } from './process.js';

export type BlobContent =
  | ({ kind: 'text' } & DecodedText)
  | { kind: 'binary'; format: string; bytes: number }
  | { kind: 'oversized' };

const CACHE_BYTES = 32 * MEGABYTE;
/** A longer blob that is binary this far is not held in memory. */
const SAMPLE_BYTES = MEGABYTE;

const weight = (content: BlobContent): number =>
  200 + (content.kind === 'text' ? content.text.length * 2 : 0);

/** Decoded blobs from one long-lived `git cat-file`; the most recently used are kept. */
export class Blobs {
  private batch: { git: GitProcess; output: ByteReader } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly cache = new Map<string, BlobContent>();
  private cachedBytes = 0;
  private closed = false;

  constructor(
    private readonly context: GitContext,
    private readonly mostTextBytes: number,
  ) {}

  read(oid: string): Promise<BlobContent> {
    const result = this.queue.then(async () =>
      this.remember(oid, this.cache.get(oid) ?? (await this.load(oid))),
    );
    this.queue = result.catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.batch?.git.stop();
    this.batch?.git.stdout.destroy();
    await this.batch?.git.exit.catch(() => undefined);
  }

  private async load(oid: string): Promise<BlobContent> {
    if (this.closed) throw new Error('The repository is closed.');
    this.context.signal?.throwIfAborted();
    const { git, output } = (this.batch ??= this.start());
    const whole = async (read: Promise<Buffer | null>): Promise<Buffer> => {
      const bytes = await read;
      if (bytes) return bytes;
      this.batch = undefined;
      throw gitFailure('cat-file', (await git.exit).stderr);
    };

    git.stdin.write(`${oid}\n`);
    const [, type, size] = (await whole(output.until('\n'))).toString().split(' ');
    if (size === undefined)
      throw new SetupError(`The git object ${oid} is ${type ?? 'missing'}. Fetch it again.`);
    const bytes = Number(size);
    const sample = await whole(output.take(Math.min(bytes, SAMPLE_BYTES)));
    const left = bytes - sample.length;
    const format = await binaryFormat(sample);
    let decoded = decodeText(sample, format);
    const wanted = decoded !== null && bytes <= this.mostTextBytes;
    const rest = await whole(output.take(left + 1, wanted ? left : 0));
    if (decoded && !wanted) return { kind: 'oversized' };
    if (rest.length > 0) decoded = decodeText(Buffer.concat([sample, rest]), format);
    return decoded ? { kind: 'text', ...decoded } : { kind: 'binary', format, bytes };
  }

  private start(): { git: GitProcess; output: ByteReader } {
    const git = startGit(this.context, ['cat-file', '--batch']);
    return { git, output: new ByteReader(git.stdout) };
  }

  private remember(oid: string, content: BlobContent): BlobContent {
    if (!this.cache.delete(oid)) this.cachedBytes += weight(content);
    this.cache.set(oid, content);
    for (const [oldest, evicted] of this.cache) {
      if (this.cachedBytes <= CACHE_BYTES || oldest === oid) break;
      this.cache.delete(oldest);
      this.cachedBytes -= weight(evicted);
    }
    return content;
  }
}
