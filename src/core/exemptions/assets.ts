import { pathsOf, linkNamesOf, type ChangedFile } from '../change/change.js';
import { extensionOf } from '../change/paths.js';

type Asset = 'image' | 'font' | 'audio' | 'video';

/** For each kind of asset: what a file's first bytes say, and the extensions that go with it. */
const FORMATS: [Asset, format: string, extensions: string[]][] = [
  ['image', 'png', ['png', 'apng']],
  ['image', 'jpeg', ['jpg', 'jpeg', 'jfif']],
  ['image', 'gif', ['gif']],
  ['image', 'webp', ['webp']],
  ['image', 'avif', ['avif']],
  ['image', 'bmp', ['bmp']],
  ['image', 'ico', ['ico']],
  ['image', 'tiff', ['tif', 'tiff']],
  ['image', 'icns', ['icns']],
  ['image', 'cur', ['cur']],
  ['image', 'psd', ['psd']],
  ['image', 'jxl', ['jxl']],
  ['image', 'mp4', ['heic', 'heif']],
  ['font', 'ttc', ['ttc']],
  ['font', 'woff', ['woff']],
  ['font', 'woff2', ['woff2']],
  ['font', 'ttf', ['ttf', 'otf']],
  ['font', 'otf', ['otf']],
  ['font', 'eot', ['eot']],
  ['audio', 'mp3', ['mp3']],
  ['audio', 'wav', ['wav']],
  ['audio', 'flac', ['flac']],
  ['audio', 'ogg', ['ogg', 'oga', 'opus']],
  ['audio', 'aif', ['aif', 'aiff']],
  ['audio', 'mid', ['mid', 'midi']],
  ['audio', 'mp4', ['m4a']],
  ['video', 'mp4', ['mp4', 'm4v', 'mov']],
  ['video', 'ogg', ['ogv']],
  ['video', 'avi', ['avi']],
  ['video', 'webm', ['webm', 'mkv']],
];

/** Office files with macros are not among these. */
const DOCUMENTS: [name: string, format: string, extensions: string[]][] = [
  ['PDF document', 'pdf', ['pdf']],
  ['office document', 'zip', ['docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp', 'odg']],
  ['translation catalogue', 'gettext', ['mo', 'gmo']],
];

/** The format of an asset or a document with this extension. */
export const formatNamedBy = (extension: string): string | undefined =>
  [...FORMATS, ...DOCUMENTS].find(([, , extensions]) => extensions.includes(extension))?.[1];

const isLinkedToRun = (file: ChangedFile): boolean =>
  linkNamesOf(file).some((path) => formatNamedBy(extensionOf(path)) === undefined);

/** What the file is, when its bytes and its name agree on a document that no reviewer can open. */
export function binaryDocumentOf(file: ChangedFile): string | null {
  if (file.head?.kind === 'executable' || isLinkedToRun(file)) return null;
  const match = DOCUMENTS.find(
    ([, format, extensions]) =>
      format === file.binary?.format && extensions.includes(extensionOf(file.path)),
  );
  return match?.[0] ?? null;
}

/** On neither side an executable, a symlink or a submodule. */
export const isPlainFile = ({ base, head }: ChangedFile): boolean =>
  [base, head].every((entry) => entry === null || entry.kind === 'file');

const isNamedAsAsset = (path: string): boolean =>
  FORMATS.some(([, , extensions]) => extensions.includes(extensionOf(path)));

/**
 * What the file is, when its bytes are an asset's and no name would have it run. Viewers go by the
 * bytes, so one asset's extension is as good as another's.
 */
export function inertAssetOf(file: ChangedFile): Asset | null {
  if (!isPlainFile(file) || isLinkedToRun(file) || !pathsOf(file).every(isNamedAsAsset))
    return null;
  const matches = FORMATS.filter(([, format]) => format === file.binary?.format);
  const named = matches.find(([, , extensions]) => extensions.includes(extensionOf(file.path)));
  return (named ?? matches[0])?.[0] ?? null;
}
