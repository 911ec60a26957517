export interface DecodedText {
  /** With its own line endings and no byte-order mark. */
  text: string;
  encoding: 'UTF-8' | 'UTF-8 with BOM' | 'windows-1252' | WideEncoding['name'];
}

type WideEncoding = (typeof WIDE)[number];

// The UTF-32LE mark starts with the UTF-16LE one, so it comes first.
const WIDE = [
  { name: 'UTF-32LE', width: 4, littleEndian: true },
  { name: 'UTF-32BE', width: 4, littleEndian: false },
  { name: 'UTF-16LE', width: 2, littleEndian: true },
  { name: 'UTF-16BE', width: 2, littleEndian: false },
] as const;

/** Each format's marks, as an offset and the bytes found there. */
const SIGNATURES: readonly (readonly [format: string, marks: Record<number, string>])[] = [
  ['png', { 0: '\x89PNG' }],
  ['jpeg', { 0: '\xff\xd8\xff' }],
  ['gif', { 0: 'GIF87a' }],
  ['gif', { 0: 'GIF89a' }],
  ['webp', { 0: 'RIFF', 8: 'WEBP' }],
  ['wav', { 0: 'RIFF', 8: 'WAVE' }],
  ['avif', { 4: 'ftypavi' }],
  ['mp4', { 4: 'ftyp' }],
  ['ico', { 0: '\0\0\x01\0' }],
  ['bmp', { 0: 'BM', 6: '\0\0\0\0' }],
  ['tiff', { 0: 'II*\0' }],
  ['tiff', { 0: 'MM\0*' }],
  ['woff', { 0: 'wOFF' }],
  ['woff2', { 0: 'wOF2' }],
  ['ttf', { 0: '\0\x01\0\0\0' }],
  ['otf', { 0: 'OTTO' }],
  ['eot', { 11: '\0', 34: 'LP' }],
  ['pdf', { 0: '%PDF-' }],
  ['mp3', { 0: 'ID3' }],
  ['mp3', { 0: '\xff\xfb' }],
  ['mp3', { 0: '\xff\xf3' }],
  ['ogg', { 0: 'OggS' }],
  ['flac', { 0: 'fLaC' }],
  ['webm', { 0: '\x1a\x45\xdf\xa3' }],
  ['zip', { 0: 'PK\x03\x04' }],
  ['zip', { 0: 'PK\x05\x06' }],
  ['gzip', { 0: '\x1f\x8b' }],
  ['bzip2', { 0: 'BZh' }],
  ['xz', { 0: '\xfd7zXZ' }],
  ['zstd', { 0: '\x28\xb5\x2f\xfd' }],
  ['7z', { 0: '7z\xbc\xaf' }],
  ['tar', { 99: '\0', 257: 'ustar' }],
  ['elf', { 0: '\x7fELF' }],
  ['pe', { 0: 'MZ' }],
  ['mach-o', { 1: '\xfa\xed\xfe' }],
  ['mach-o', { 0: '\xfe\xed\xfa' }],
  // A universal binary has its small count of parts where a class file has its version.
  ['mach-o', { 0: '\xca\xfe\xba\xbe\0\0\0\x02' }],
  ['class', { 0: '\xca\xfe\xba\xbe' }],
  ['wasm', { 0: '\0asm' }],
  ['pyc', { 2: '\r\n', 5: '\0\0\0' }],
  ['gettext', { 0: '\xde\x12\x04\x95' }],
  ['sqlite', { 0: 'SQLite format 3\0' }],
];

/** Bytes 0x80 to 0x9F. Some Node releases decode this code page as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const UTF8_SEQUENCE_OR_HIGH_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
/** Random bytes have more than twice this share. */
const MOST_CONTROLS = 0.04;

const latin1 = (bytes: Uint8Array, end = bytes.length): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1', 0, end);

/** What the first bytes claim. Meaningful only for content that `decodeText` refuses. */
export function binaryFormat(bytes: Uint8Array): string {
  const start = latin1(bytes, 512);
  const found = SIGNATURES.find(([, marks]) =>
    Object.entries(marks).every(([offset, mark]) => start.startsWith(mark, Number(offset))),
  );
  return found?.[0] ?? 'unknown';
}

/** Null for binary content. Doubt ends in text, because text gets read. */
export function decodeText(bytes: Uint8Array): DecodedText | null {
  const wide = decodeWide(bytes);
  if (wide) return wide;
  const utf8 = strictUtf8(bytes);
  if (utf8 === null || bytes.includes(0)) {
    if (hasBinaryHeader(bytes, utf8 !== null) || isNoise(bytes)) return null;
  }
  const text = utf8 ?? decodeLegacy(bytes);
  const marked = text.startsWith('\ufeff');
  return {
    text: marked ? text.slice(1) : text,
    encoding: utf8 === null ? 'windows-1252' : marked ? 'UTF-8 with BOM' : 'UTF-8',
  };
}

function strictUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Valid UTF-8 stays as it is, so that one bad byte cannot disguise the other characters. */
const decodeLegacy = (bytes: Uint8Array): string =>
  latin1(bytes).replace(UTF8_SEQUENCE_OR_HIGH_BYTE, (found) =>
    found.length > 1
      ? Buffer.from(found, 'latin1').toString()
      : (WINDOWS_1252[found.charCodeAt(0) - 0x80] ?? found),
  );

/** Catches real files that are mostly text inside, such as an icon with long metadata. */
function hasBinaryHeader(bytes: Uint8Array, isUtf8: boolean): boolean {
  const format = binaryFormat(bytes);
  if (format === 'tar') return !latin1(bytes, 257).includes('\n');
  const start = latin1(bytes, 32);
  const opensLikeScript = /^\w+\s*[=/;(#<:'"`\n]/.test(start);
  return format !== 'unknown' && !isUtf8 && start.includes('\0') && !opensLikeScript;
}

const isControl = (code: number): boolean =>
  code < 0x20 && code !== 0x1b && (code < 0x09 || code > 0x0d);

/** NULs do not count, and a run of controls counts once, so padding a comment hides nothing. */
function isNoise(codes: Iterable<number>): boolean {
  let runs = 0;
  let others = 0;
  let inRun = false;
  for (const code of codes) {
    if (code === 0) continue;
    const control = isControl(code);
    if (!control) others += 1;
    else if (!inRun) runs += 1;
    inRun = control;
  }
  return others === 0 || runs > (runs + others) * MOST_CONTROLS;
}

function decodeWide(bytes: Uint8Array): DecodedText | null {
  for (const encoding of WIDE) {
    if (bytes.length === 0 || bytes.length % encoding.width !== 0) continue;
    const sample = codeUnits(bytes.subarray(0, 1024), encoding);
    const marked = sample[0] === 0xfeff;
    if (!(marked || looksWide(sample)) || opensWithNarrowLines(bytes)) continue;
    const codes = codeUnits(bytes, encoding);
    if (isNoise(codes) || codes.some((code) => code > 0x10ffff)) continue;
    let text = '';
    for (let at = marked ? 1 : 0; at < codes.length; at += 8192)
      text += String.fromCodePoint(...codes.subarray(at, at + 8192));
    return { text: text.replace(/\p{Surrogate}/gu, '\ufffd'), encoding: encoding.name };
  }
  return null;
}

function codeUnits(bytes: Uint8Array, { width, littleEndian }: WideEncoding): Uint32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.length / width).map((_, at) =>
    width === 2 ? view.getUint16(at * 2, littleEndian) : view.getUint32(at * 4, littleEndian),
  );
}

/** Without a mark: it starts in an alphabet, not with two ASCII bytes, and is largely ASCII. */
function looksWide(sample: Uint32Array): boolean {
  if (sample.length < 2 || (sample[0] ?? 0) >= 0x900 || sample.includes(0)) return false;
  return sample.filter((code) => code < 0x7f && !isControl(code)).length >= sample.length * 0.3;
}

/** A script behind a false mark would otherwise decode as ideographs. Kana hold the byte "0". */
function opensWithNarrowLines(bytes: Uint8Array): boolean {
  const [start = ''] = latin1(bytes, 4096).split('\0', 1);
  const others = start.replace(/[\n -/1-~]/g, '').length;
  return start.length >= 12 && start.includes('\n') && others <= start.length * 0.2;
}
