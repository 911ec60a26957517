// Libraries decode and name content. The rule here is that only what is plainly text passes as
// read. The rest is binary, which stops a merge unless exemptions/assets.ts finds it plainly inert.
import { isUtf8 } from 'node:buffer';
import { fileTypeFromBuffer } from 'file-type';
// Its Node entry imports node:stream in a way that ncc bundles wrongly.
import iconv from 'iconv-lite/web';

export interface DecodedText {
  /** With its own line endings and no byte-order mark. */
  text: string;
  encoding: 'UTF-8' | 'UTF-8 with BOM' | 'windows-1252' | (typeof WIDE)[number];
}

// The UTF-32LE mark starts with the UTF-16LE one, so it comes first.
const WIDE = ['UTF-32LE', 'UTF-32BE', 'UTF-16LE', 'UTF-16BE'] as const;

/** Our names, and file-type's for them. Findings quote ours and waivers match on it: never rename. */
const FORMATS: Record<string, RegExp> = {
  png: /^a?png /,
  jpeg: /^(jpg|jls) /,
  tiff: /^(tif|cr2|nef|arw|dng) /,
  mp4: /^(mp4|m4.|f4.|mov|3g.|heic|cr3) /,
  ogg: /^(og.|opus|spx) /,
  webm: /^(webm|mkv) /,
  zip: /^(zip|jar|apk|xpi|epub|3mf|vsdx) |openxml|opendocument|macroenabled/i,
  gzip: /^(tar\.)?gz /,
  bzip2: /^bz2 /,
  zstd: /^zst /,
  pe: /^exe /,
  'mach-o': /^macho /,
};
const SAME_NAME =
  /^(gif|webp|wav|avif|avi|aif|mid|ico|icns|cur|psd|jxl|bmp|woff2?|[to]tf|ttc|eot|pdf|mp3|flac|xz|7z|tar|elf|class|wasm|sqlite)$/;

/** One bad byte must not turn UTF-8's invisible characters into harmless accents. */
const HIDDEN = /(?=[\u0800-\u{10ffff}])(?!^\ufeff)[\p{DI}\p{Zl}\p{Zp}]/u;
/** Random bytes have more than twice this share. */
const MOST_CONTROLS = 0.04;

/** What the first bytes claim. */
export async function binaryFormat(bytes: Buffer): Promise<string> {
  // file-type does not know these three.
  const start = bytes.toString('latin1', 0, 8);
  if (start.startsWith('\xde\x12\x04\x95')) return 'gettext';
  if (start.startsWith('PK\x05\x06')) return 'zip';
  if (start.startsWith('\r\n', 2) && start.endsWith('\0\0\0')) return 'pyc';
  // It throws on some files that are cut short.
  const { ext = '', mime = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (SAME_NAME.test(ext)) return ext;
  return Object.entries(FORMATS).find(([, is]) => is.test(`${ext} ${mime}`))?.[0] ?? 'unknown';
}

/** Null unless it is plainly text. `format` tells a real file that is mostly text inside. */
export function decodeText(bytes: Buffer, format = 'unknown'): DecodedText | null {
  const wide = WIDE.find((encoding) => isPlainlyWide(bytes, encoding));
  const encoding = wide ?? (isUtf8(bytes) ? 'UTF-8' : 'windows-1252');
  const text = iconv.decode(bytes, encoding);
  if (encoding !== 'UTF-8' || bytes.includes(0)) {
    if (isNoise(text) || (!wide && hasBinaryHeader(bytes, format))) return null;
    if (encoding === 'windows-1252' && HIDDEN.test(bytes.toString())) return null;
  }
  const marked = bytes.toString('utf8', 0, 3) === '\ufeff';
  return { text, encoding: marked && encoding === 'UTF-8' ? 'UTF-8 with BOM' : encoding };
}

/** It has its mark or is largely ASCII, and is no script that would decode as ideographs. */
function isPlainlyWide(bytes: Buffer, encoding: (typeof WIDE)[number]): boolean {
  if (bytes.length % (encoding.startsWith('UTF-32') ? 4 : 2) !== 0) return false;
  const opening = iconv.decode(bytes.subarray(0, 1024), encoding, { stripBOM: false });
  const isAscii = opening.replace(/[^\t-\r -~]/g, '').length >= opening.length * 0.3;
  if (!opening.startsWith('\ufeff') && !(isAscii && /^[\t-\u08ff][^\0]+$/.test(opening)))
    return false;
  const [start = ''] = bytes.toString('latin1', 0, 4096).split('\0', 1);
  // Kana hold the byte "0".
  const others = start.replace(/[\n -/1-~]/g, '').length;
  return start.length < 12 || !start.includes('\n') || others > start.length * 0.2;
}

function hasBinaryHeader(bytes: Buffer, format: string): boolean {
  if (format === 'tar') return !bytes.subarray(0, 257).includes('\n');
  const start = bytes.toString('latin1', 0, 32);
  const opensLikeScript = /^\w+\s*[=/;(#<:'"`\n]/.test(start);
  return format !== 'unknown' && !isUtf8(bytes) && start.includes('\0') && !opensLikeScript;
}

/** NULs do not count, and a run of controls counts once, so padding a comment hides nothing. */
function isNoise(text: string): boolean {
  const between = text
    .replaceAll('\0', '')
    .replaceAll('\x1b', ' ')
    .split(/[^\t-\r -\uffff]+/);
  const [runs, others] = [between.length - 1, between.join('').length];
  return (others === 0 && text !== '') || runs > (runs + others) * MOST_CONTROLS;
}
