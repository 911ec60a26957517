// A test may compare a file byte for byte, whatever language the file is in.

/** Words that mark a file as data, anywhere in its path. */
const DATA =
  /(fixture|snapshot|golden|baseline|test ?(data|file|case))s?\b|\b(snaps?|gold|expected|expect|actual|approved|received|verified|corpus|vendor|third party)\b/;
/** Folders of files that are copied or served, and names like `a.out.js`. */
const COPIED = /(^|\/)(templates?|stubs|resources)\/|\.(in|out|input|output|before|after)\.\w+$/i;
const TEST_FOLDER = /\b(tests?|specs?|testing|testsuite|e2e)$/;
/** Common names in a product, and data among tests. */
const TEST_DATA =
  /\b(in|out|inputs?|outputs?|before|after|want|results?|samples?|examples?|data|good|bad|valid|invalid|(un)?formatted|fixed|original)\b/;
const TEST_NAME = /^test |\b(tests?|spec|it|conftest)$/;

const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase();

/** Below a folder of tests, only the tests themselves are taken for programs. */
export function isProgramPath(path: string): boolean {
  const folders = path
    .replace(/\.\w+$/, '')
    .split('/')
    .map(wordsOf);
  if (COPIED.test(path) || folders.some((words) => DATA.test(words))) return false;
  const name = folders.pop() ?? '';
  const tests = folders.findIndex((words) => TEST_FOLDER.test(words));
  if (tests === -1 || TEST_NAME.test(name)) return true;
  return tests === folders.length - 1 && !TEST_DATA.test(name);
}
