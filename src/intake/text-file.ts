import { readFile, stat } from 'node:fs/promises';
import { binaryFormat, decodeText } from '../core/change/text.js';
import { messageOf, SetupError } from '../core/setup-error.js';

/** The text of the file that `flag` names, in whatever encoding it was saved. */
export async function readTextFile(flag: string, path: string): Promise<string> {
  const refusal = (cause: string) =>
    new SetupError(`${path} ${cause}. Give ${flag} the path of a text file.`);
  const unreadable = (error: unknown): never => {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw refusal(`cannot be read (${isMissing ? 'there is no such file' : messageOf(error)})`);
  };
  if ((await stat(path).catch(unreadable)).isDirectory()) throw refusal('is a folder');
  return textOf(path, await readFile(path).catch(unreadable));
}

export async function textOf(name: string, bytes: Buffer): Promise<string> {
  const format = await binaryFormat(bytes);
  // A PDF can be all ASCII, and still holds nothing that a reviewer could quote.
  const decoded = format === 'pdf' ? null : decodeText(bytes, format);
  if (decoded === null) throw new SetupError(`${name} is not text. Save it as text or Markdown.`);
  // Where no line ends in a line feed, a carriage return is the line ending.
  return decoded.text.includes('\n') ? decoded.text : decoded.text.replaceAll('\r', '\n');
}
