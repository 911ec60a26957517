import type { ChangedFile } from '../../core/change/change.js';
import type { Trees } from '../../core/change/tree.js';
import { syntaxOf } from './fingerprint.js';
import { grammarOf, type Grammar } from './grammars.js';
import { withSyntaxTree } from './parser.js';
import { tokensOf, withoutSpace } from './tokens.js';
import { PLAIN_MACROS } from './verbatim.js';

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
function isProgramPath(path: string): boolean {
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

const MAX_FILE_CHARACTERS = 500_000;
const MAX_TOTAL_CHARACTERS = 20_000_000;
const MAX_MILLISECONDS = 30_000;

/** Compilers and grammars disagree on whether these end a line, or the file. */
const DISPUTED = /\r(?!\n)|[\0\u2028\u2029]/;
/** An encoding in which a byte of ASCII may mean something else. */
const ODD_ENCODING =
  /^(.*\r?\n)?.*coding *[:=][ \t]*(?![ \t]|utf-?8|(us-)?ascii|latin-?1|iso-8859|binary)/i;
const OWN_LINE_NUMBER = /__LINE__/i;
/** With these, a grammar may take code for something else, or the code can see its own layout. */
const UNPROVABLE: Partial<Record<Grammar, RegExp[]>> = {
  java: [/\\u+00(0a|0d|22|27|2a|2f|5c)/i],
  php: [/__halt_compiler/i, OWN_LINE_NUMBER],
  python: [ODD_ENCODING],
  ruby: [ODD_ENCODING, OWN_LINE_NUMBER],
  rust: [
    /\b(line|column)\s*!\s*[([{]/,
    // A standard macro's name, given to another macro.
    new RegExp(`(macro_rules\\s*!|\\bas)\\s*(${PLAIN_MACROS})\\b`),
    new RegExp(`\\buse\\s+(?!\\s|(std|core|alloc)::)[^;]{0,999}\\b(${PLAIN_MACROS})\\s*[,;}]`),
  ],
};

interface Claim {
  grammar: Grammar;
  before: string;
  after: string;
}

/**
 * The paths of files that have the same syntax tree and comments on both sides. It is all or
 * nothing, since one real change puts every file under review. Doubt is no proof.
 */
export async function proveFormatting(
  files: readonly ChangedFile[],
  trees: Trees,
): Promise<Set<string>> {
  const claims = await readClaims(files, trees);
  if (claims === null) return new Set();
  const deadline = Date.now() + MAX_MILLISECONDS;
  for (const claim of claims) {
    // A parser that fails to load, or crashes, costs a review and nothing more.
    if (!(await holds(claim, deadline).catch(() => false))) return new Set();
  }
  return new Set(files.map(({ path }) => path));
}

/** Decoding hides some changes to the bytes of a file that is not UTF-8. */
const isEditedInPlace = ({ status, base, head, binary, remarks }: ChangedFile): boolean =>
  status === 'modified' &&
  base?.kind === head?.kind &&
  (head?.kind === 'file' || head?.kind === 'executable') &&
  binary === null &&
  !remarks.some((remark) => /^encod(ing changed|ed as (?!UTF-8))/.test(remark));

const isProvable = (grammar: Grammar, text: string | null): text is string =>
  text !== null &&
  text.length <= MAX_FILE_CHARACTERS &&
  !DISPUTED.test(text) &&
  !UNPROVABLE[grammar]?.some((pattern) => pattern.test(text));

/** Null when some file can be ruled out without a parser. */
async function readClaims(files: readonly ChangedFile[], trees: Trees): Promise<Claim[] | null> {
  const mayBeProved = (file: ChangedFile) =>
    isEditedInPlace(file) && grammarOf(file.path) && isProgramPath(file.path);
  if (!files.every(mayBeProved)) return null;
  const claims: Claim[] = [];
  let characters = 0;
  for (const { path } of files) {
    const grammar = grammarOf(path);
    const [before, after] = await Promise.all([trees.base.read(path), trees.head.read(path)]);
    if (!grammar || !isProvable(grammar, before) || !isProvable(grammar, after)) return null;
    characters += before.length + after.length;
    if (characters > MAX_TOTAL_CHARACTERS) return null;
    if (withoutSpace(before) !== withoutSpace(after)) return null;
    claims.push({ grammar, before, after });
  }
  return claims;
}

async function holds({ grammar, before, after }: Claim, deadline: number): Promise<boolean> {
  if (Date.now() > deadline) return false;
  const fingerprint = (source: string) =>
    withSyntaxTree(grammar, source, deadline, (cursor) =>
      syntaxOf(grammar, source, tokensOf(cursor, source), deadline),
    );
  const original = await fingerprint(before);
  return original !== null && original === (await fingerprint(after));
}
