/** Reads git's output field by field. Each call gives null when the output ends too early. */
export class ByteReader {
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private pending: Buffer = Buffer.alloc(0);

  constructor(stream: AsyncIterable<Buffer, undefined>) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  /** The bytes before the next delimiter, which is consumed. */
  async until(delimiter: string): Promise<Buffer | null> {
    const parts: Buffer[] = [];
    while (await this.fill()) {
      const at = this.pending.indexOf(delimiter);
      parts.push(this.consume(at < 0 ? this.pending.length : at));
      if (at < 0) continue;
      this.consume(1);
      return Buffer.concat(parts);
    }
    return null;
  }

  /** Consumes `length` bytes and returns the first `keep` of them. */
  async take(length: number, keep = length): Promise<Buffer | null> {
    const kept = Buffer.allocUnsafe(keep);
    for (let done = 0; done < length;) {
      if (!(await this.fill())) return null;
      const part = this.consume(length - done);
      if (done < keep) part.copy(kept, done);
      done += part.length;
    }
    return kept;
  }

  private consume(length: number): Buffer {
    const part = this.pending.subarray(0, length);
    this.pending = this.pending.subarray(length);
    return part;
  }

  private async fill(): Promise<boolean> {
    if (this.pending.length === 0) this.pending = (await this.chunks.next()).value ?? this.pending;
    return this.pending.length > 0;
  }
}
