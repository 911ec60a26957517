export const id = 5799;
export const ids = [5799];
export const modules = {

/***/ 5799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ projectPath),
/* harmony export */   Y6: () => (/* binding */ defaultOutFolder),
/* harmony export */   ZO: () => (/* binding */ makeOutFolder),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   yp: () => (/* binding */ stateFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20949);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45189);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13690);






/** What git says in the current folder; nothing outside a repository. */
async function askGit(...args) {
    const { status, stdout } = await (0,_git_process_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)({ cwd: process.cwd(), env: process.env }, args);
    return status === 0 ? stdout.toString().split('\n').filter(Boolean) : [];
}
/** The path as git names it, or null when it is no part of the working tree. Both are real paths. */
function projectPath(root, path) {
    const within = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, path);
    const parts = within.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(within) || parts[0] === '..' || parts.includes('.git') ? null : parts.join('/');
}
/** Git's own folder, which no `git status` shows. A pull request needs no repository. */
async function defaultOutFolder() {
    const [gitDir] = await askGit('rev-parse', '--absolute-git-dir');
    return gitDir === undefined ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'quorum-')) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'quorum');
}
/** Git's private list, since a .gitignore would itself change a folder that is the user's. */
async function excludeLocally(paths) {
    const [list] = await askGit('rev-parse', '--git-path', 'info/exclude');
    if (list === undefined)
        return;
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(list, 'utf8').catch(() => '');
    const lines = paths
        .map((path) => `/${path.replace(/[\\*?[]/g, '\\$&').replace(/[\r\n]/g, '?')}`)
        .filter((line) => !text.split(/\r?\n/).includes(line));
    if (lines.length === 0)
        return;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(list), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(list, `\n# Written by quorum --out\n${lines.join('\n')}\n`);
    }
    catch (error) {
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w(`Could not write ${list} (${(0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}). Give --out a new folder, or one outside the repository.`);
    }
}
/** Hides the files `names` from git, or the next run would review them. */
async function makeOutFolder(dir, names = Object.values(_report_files_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_FILES */ .Se)) {
    // Writing the first file reports a folder that cannot be made.
    const made = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(dir, { recursive: true }).catch(() => null);
    if (made === null)
        return;
    const [root] = await askGit('rev-parse', '--show-toplevel');
    if (root === undefined)
        return;
    const folder = projectPath(root, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(dir));
    if (folder === null)
        return;
    if (made !== undefined)
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, '.gitignore'), '*\n');
    const paths = names.map((name) => node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(folder, name));
    const specs = paths.map((path) => `:(top,literal)${path}`);
    const [tracked] = await askGit('ls-files', '--full-name', '--', ...specs);
    if (tracked !== undefined)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w(`--out would overwrite ${tracked}, which git tracks. Choose another folder.`);
    const ignored = await askGit('check-ignore', '--', ...names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, folder, name)));
    if (ignored.length < names.length)
        await excludeLocally(paths);
}
/** Where Quorum keeps what must outlive an upgrade. The folder may not exist yet. */
function stateFolder(env, platform) {
    const path = platform === 'win32' ? node_path__WEBPACK_IMPORTED_MODULE_2__.win32 : node_path__WEBPACK_IMPORTED_MODULE_2__.posix;
    // The XDG specification says to ignore a relative path.
    const absolute = (folder = '') => (path.isAbsolute(folder) ? folder : undefined);
    const home = absolute(platform === 'win32' ? env.USERPROFILE : env.HOME) ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)();
    const usual = () => {
        if (platform === 'win32')
            return absolute(env.LOCALAPPDATA) ?? path.join(home, 'AppData/Local');
        return path.join(home, platform === 'darwin' ? 'Library/Application Support' : '.local/state');
    };
    return path.join(absolute(env.XDG_STATE_HOME) ?? usual(), 'quorum');
}


/***/ }),

/***/ 78850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ COMMITS),
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   Kn: () => (/* binding */ linkNamesOf),
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   VB: () => (/* binding */ countChangedLines),
/* harmony export */   q5: () => (/* binding */ lineOn),
/* harmony export */   qE: () => (/* binding */ findFile),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12032);


/** A merge base and a head, which settle a change. */
const COMMITS = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    baseSha: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMIT */ .cJ,
    headSha: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMIT */ .cJ,
});
const isChanged = (line) => line.kind !== 'context';
const changedLines = (file) => file.hunks.flatMap((hunk) => hunk.lines.filter(isChanged));
const countChangedLines = (files) => files.reduce((sum, file) => sum + changedLines(file).length, 0);
/** Both paths of a rename, otherwise the one. */
const pathsOf = (file) => [
    ...new Set([file.path, file.base?.path ?? file.path]),
];
const lineOn = (line, side) => side === 'head' ? line.headLine : line.baseLine;
const findFile = (change, path) => change.files.find((file) => file.path === path) ??
    change.files.find((file) => file.base?.path === path);
/** The other names that symlinks give the file. */
const linkNamesOf = ({ uses = [] }) => uses.filter(({ kind }) => kind === 'symlink').map(({ path }) => path);


/***/ }),

/***/ 42418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Outline),
/* harmony export */   _: () => (/* binding */ indentOf)
/* harmony export */ });
const WORD = /[\p{L}\p{N}]/u;
/** Lines that govern what follows them without indenting it. */
const SECTION = /^\s*(?:\[.*\]\s*$|#\s*(?:if|ifn?def|el(?:se|if)|endif)\b)|^(?:---|FROM |=begin|=end)/;
const DELIMITER = /(?<![\w*/.'"])\/\*|\*\/|<!--|-->|"""|'''|`/g;
const CLOSED_BY = {
    '/*': '*/',
    '<!--': '-->',
    '"""': '"""',
    "'''": "'''",
    '`': '`',
};
/** -1 for a blank line. */
const indentOf = (line) => line.search(/\S/);
/** Says where a line stands in its file without its number. It needs no grammar. Lines count from 0. */
class Outline {
    lines;
    /** For each line, the nearest at or above it that is not blank, that opens a section, and so on. */
    #written = [];
    #section = [];
    #landmarkAbove = [];
    #landmarkBelow;
    #parent = [];
    #sibling = [];
    /** What would close the comment or string that is open after each line. */
    #closer = [];
    constructor(lines) {
        this.lines = lines;
        const counts = new Map();
        for (const line of lines)
            counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
        const landmarks = lines.map((line) => counts.get(line.trim()) === 1 && WORD.test(line));
        let closer = '';
        lines.forEach((line, at) => {
            const latest = (list, here) => list.push(here ? at : (list.at(-1) ?? -1));
            const [parent, sibling] = this.#relatives(at, indentOf(line));
            this.#parent.push(parent);
            this.#sibling.push(sibling);
            latest(this.#written, indentOf(line) >= 0);
            latest(this.#section, SECTION.test(line));
            latest(this.#landmarkAbove, landmarks[at] === true);
            for (const [mark] of line.matchAll(DELIMITER))
                closer = closer === '' ? (CLOSED_BY[mark] ?? '') : mark === closer ? '' : closer;
            this.#closer.push(closer);
        });
        let below = lines.length;
        this.#landmarkBelow = landmarks
            .toReversed()
            .map((landmark, back) => (below = landmark ? lines.length - 1 - back : below))
            .reverse();
    }
    /**
     * How many lines above `at` it takes to hold `least`, and a line with a word that is unique in
     * the file. One more than there are means that the file's edge came first.
     */
    reachAbove(at, least) {
        return Math.min(at + 1, Math.max(least, at - (this.#landmarkAbove[at - 1] ?? -1)));
    }
    /** The same downwards, counting `at` itself. */
    reachBelow(at, least) {
        const { length } = this.lines;
        return Math.min(length - at + 1, Math.max(least, (this.#landmarkBelow[at] ?? length) - at + 1));
    }
    /** Whether the nearest section above is a `[heading]` that is unique in the file. */
    isUnderHeading(at) {
        const section = this.#section[at - 1] ?? -1;
        return this.#landmarkAbove[section] === section && (this.lines[section] ?? '').startsWith('[');
    }
    /** What governs a line of this indentation at `at`: less-indented lines, a section, an open comment. */
    enclosing(at, indent) {
        const found = [this.#closer[at - 1] ?? '', this.lines[this.#section[at - 1] ?? -1] ?? ''];
        for (let [up] = this.#relatives(at, indent); up >= 0; up = this.#parent[up] ?? -1) {
            const line = this.lines[up] ?? '';
            found.push(line);
            // A lone brace, or the end of a long signature, is named by the line that it continues.
            if (/^\s*[{)\]]/.test(line))
                found.push(this.lines[this.#sibling[up] ?? -1] ?? '');
        }
        return found;
    }
    /** The nearest line above with less indentation, and the one before it that was passed over. */
    #relatives(at, indent) {
        let [up, sibling] = [indent < 0 ? -1 : (this.#written[at - 1] ?? -1), -1];
        while (up >= 0 && indentOf(this.lines[up] ?? '') >= indent)
            [up, sibling] = [this.#parent[up] ?? -1, up];
        return [up, sibling];
    }
}


/***/ }),

/***/ 55543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** A short name for some content: 120 bits, so that an author cannot craft two that share one. */
const digestOf = (...parts) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 20);


/***/ }),

/***/ 10819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dn: () => (/* binding */ isPlainFile),
/* harmony export */   IM: () => (/* binding */ formatNamedBy),
/* harmony export */   _A: () => (/* binding */ binaryDocumentOf),
/* harmony export */   kJ: () => (/* binding */ inertAssetOf)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56968);


/** For each kind of asset: what a file's first bytes say, and the extensions that go with it. */
const FORMATS = [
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
const DOCUMENTS = [
    ['PDF document', 'pdf', ['pdf']],
    ['office document', 'zip', ['docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp', 'odg']],
    ['translation catalogue', 'gettext', ['mo', 'gmo']],
];
/** The format of an asset or a document with this extension. */
const formatNamedBy = (extension) => [...FORMATS, ...DOCUMENTS].find(([, , extensions]) => extensions.includes(extension))?.[1];
const isLinkedToRun = (file) => (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .linkNamesOf */ .Kn)(file).some((path) => formatNamedBy((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path)) === undefined);
/** What the file is, when its bytes and its name agree on a document that no reviewer can open. */
function binaryDocumentOf(file) {
    if (file.head?.kind === 'executable' || isLinkedToRun(file))
        return null;
    const match = DOCUMENTS.find(([, format, extensions]) => format === file.binary?.format && extensions.includes((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(file.path)));
    return match?.[0] ?? null;
}
/** On neither side an executable, a symlink or a submodule. */
const isPlainFile = ({ base, head }) => [base, head].every((entry) => entry === null || entry.kind === 'file');
const isNamedAsAsset = (path) => FORMATS.some(([, , extensions]) => extensions.includes((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path)));
/**
 * What the file is, when its bytes are an asset's and no name would have it run. Viewers go by the
 * bytes, so one asset's extension is as good as another's.
 */
function inertAssetOf(file) {
    if (!isPlainFile(file) || isLinkedToRun(file) || !(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(file).every(isNamedAsAsset))
        return null;
    const matches = FORMATS.filter(([, format]) => format === file.binary?.format);
    const named = matches.find(([, , extensions]) => extensions.includes((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(file.path)));
    return (named ?? matches[0])?.[0] ?? null;
}


/***/ }),

/***/ 59574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ isProsePath),
/* harmony export */   MQ: () => (/* binding */ isDocumentationImage),
/* harmony export */   _h: () => (/* binding */ isDocumentationPath),
/* harmony export */   xA: () => (/* binding */ isDocumentation),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56968);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10819);



const MARKUP = new Set(['md', 'markdown', 'rst', 'adoc', 'asciidoc', 'rdoc', 'textile']);
const NOTICE = /^(readme|(un)?licen[cs]e|copying|copyright|notice|authors|contributors|contributing|changelog|changes|history|news|thanks|credits|todo|faq)([-_](mit|apache|bsd|l?gpl)[\d.-]*)?(\.txt)?$/i;
const MANIFEST = /requirements|constraints|^cmakelists|^(robots|runtime|packages|conanfile)\./i;
const LOADED_BY_CODE = /(^|\/)_?(templates?|views|layouts|partials|snapshots|golden|resources|e?mails?|commands|rules|workflows)\//i;
const SOURCE_FOLDER = /(^|\/)(src|lib|app|pkg|internal)\//;
/** A hidden folder belongs to a tool, but for the places where tools keep text for people. */
const TOOL_FOLDER = /(^|\/)\.(?!(github|gitlab)\/(\w+_templates?\/)?$|changeset\/$)[^/]+\//i;
const NAMED_AS_DATA = /(^|[._-])(deps|pins|(allow|deny|block|white|black|word)[_-]?list|ignore|hosts|redirects|version|conf)\.txt$/i;
/** A pinned package, an installer's option or a setting. */
const DIRECTIVE = /^([\w.[\],-]+ ?([=<>~!]=|[<>]) ?\d|--?[a-z][\w-]*[ =]\S+$|[\w.-]+=\S+$)/;
const SENTENCE = /\p{L},? \p{L}+,? \p{L}|[^\0-\x7f]{8}/u;
function isProsePath(path) {
    const [name, extension] = [(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path), (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path)];
    const folder = path.slice(0, -name.length);
    if ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .instructsModel */ .b9)(path) || /\.(tmpl|tpl|template)\./i.test(name))
        return false;
    if (TOOL_FOLDER.test(folder))
        return false;
    if (!(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInDocumentation */ .OW)(path) && ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestPath */ .MQ)(folder) || LOADED_BY_CODE.test(folder))) {
        return /^readme\.md$/i.test(name) && /(^|\/)(tests?|spec|e2e|__tests__)\/$/.test(folder);
    }
    if (NOTICE.test(name))
        return true;
    // Most .txt files are data or configuration, so one is prose only among documents.
    if (extension === 'txt') {
        const isData = MANIFEST.test(path) || NAMED_AS_DATA.test(name) || SOURCE_FOLDER.test(folder);
        return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInDocumentation */ .OW)(path) && !isData;
    }
    if (!MARKUP.has(extension))
        return false;
    // Markup among source files is usually there to be loaded.
    const isForReaders = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInDocumentation */ .OW)(path) || /^(readme|changelog|contributing)\b/i.test(name);
    return isForReaders || !SOURCE_FOLDER.test(folder);
}
/** The name of a .txt file says little, so what stands around its change has to read as writing. */
function readsAsData(file) {
    const { path, hunks } = file;
    if ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path) !== 'txt' || NOTICE.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) || hunks.length === 0)
        return false;
    const hasSentence = hunks.some(({ lines }) => lines.some(({ text }) => SENTENCE.test(text.replace(/(^|\s)#.*/, ''))));
    return !hasSentence || (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)(file).some(({ text }) => DIRECTIVE.test(text));
}
/** Writing, as the scanners and the risk rules see it. To go unread it must be `isDocumentation`. */
const isProse = (file) => file.binary === null &&
    (0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlainFile */ .Dn)(file) &&
    [...(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(file), ...(file.uses ?? []).map(({ path }) => path)].every(isProsePath) &&
    !file.activeContent?.runs &&
    !readsAsData(file);
/** Folders that are kept for writing. */
const FOR_READERS = /(^|\/)(docs?|documentation|guides?|manual|wiki|rfcs?|adrs?|proposals|blog|changelogs?(\.d)?|release-?notes|licen[cs]es|\.changeset|\.github|\.gitlab)\//i;
/** Whatever stands below one of these is a program's, a folder named `docs` included. */
const FOR_PROGRAMS = /(^|\/)(src|lib|app|pkg|internal|resources|assets|static|public|config|_?templates?|views)\//i;
/** Folders whose files are run or loaded, whatever their names. */
const LOADED = /(^|\/)(s?bin|hooks|_?data|test[-_]?data|fixtures?|__\w+__|_(templates|includes|layouts|plugins)|debian)\//i;
/** Names that people look for in any folder. In lower case they could be a command's. */
const WELL_KNOWN = /^(README|CHANGELOG|CHANGES|CONTRIBUTING|LICEN[CS]E|COPYING|NOTICE)\b|^[Rr]eadme\./;
/** `server.coffee.md` is a program, so a second extension has to be a number or a language. */
const PLAIN_SUFFIX = /^(\d[\w-]*|x|(ar|bn|de|en|es|fa|fr|he|hi|id|it|ja|ko|nl|pt|ru|sv|th|tr|uk|vi|zh)([-_]\w+)?)$/i;
/** Programs load Markdown and plain text for many ends, and these for little but manuals. */
const MANUAL_FORMAT = /\.(rst|a(scii)?doc)$/;
const TASK_FILE = /^(mask|task|make|just|run)file\b/i;
/** Whether both the name and the place are known to be for people alone. */
function isDocumentationPath(path) {
    const name = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path);
    const folder = path.slice(0, -name.length);
    if (!isProsePath(path) || LOADED.test(folder) || TASK_FILE.test(name))
        return false;
    const suffixes = name.split('.').slice(1, -1);
    if (!suffixes.every((suffix) => PLAIN_SUFFIX.test(suffix)))
        return false;
    const start = folder.search(FOR_READERS);
    if (start === -1) {
        const isManual = MANUAL_FORMAT.test(name) && !FOR_PROGRAMS.test(folder);
        return folder === '' || isManual || WELL_KNOWN.test(name);
    }
    const above = folder.slice(0, start + 1);
    return !(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestPath */ .MQ)(above) && (!FOR_PROGRAMS.test(above) || WELL_KNOWN.test(name));
}
/** Prose that may go unread: by its name, its place, its content, and all that leads to it. */
const isDocumentation = (file) => isProse(file) &&
    (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(file).every(isDocumentationPath) &&
    file.activeContent === undefined &&
    file.uses === undefined;
const illustratesDocuments = (path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInDocumentation */ .OW)(path) || /^(\.github|screenshots)\//.test(path);
const isDocumentationImage = (file) => (0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .inertAssetOf */ .kJ)(file) === 'image' && (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(file).every(illustratesDocuments);


/***/ }),

/***/ 62666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qN: () => (/* binding */ ground),
  wO: () => (/* binding */ groundLeniently),
  Bc: () => (/* binding */ placedAt),
  ld: () => (/* binding */ searchFile),
  o1: () => (/* binding */ withSoundSuggestion)
});

// EXTERNAL MODULE: ./src/core/change/change.ts
var change = __webpack_require__(78850);
// EXTERNAL MODULE: ./src/core/change/outline.ts
var change_outline = __webpack_require__(42418);
// EXTERNAL MODULE: ./src/core/change/tree.ts
var change_tree = __webpack_require__(51322);
// EXTERNAL MODULE: ./src/core/findings/location/nesting.ts
var nesting = __webpack_require__(81850);
// EXTERNAL MODULE: ./src/core/findings/location/quotes.ts
var location_quotes = __webpack_require__(59439);
;// CONCATENATED MODULE: ./src/core/findings/location/quote-index.ts

/** A quote is looked up by the longest stretches that it has, as those are the rarest. */
const STRETCHES = [32, 12, 4];
/** A hash of each stretch that starts a word. Other scripts mark no words, so each letter starts one. */
function hashesOf(squeezed, length) {
    const hashes = [];
    for (let start = 0; start + length <= squeezed.length; start++) {
        const code = squeezed.charCodeAt(start);
        if (code > 0 && code < 128)
            continue;
        let hash = 0x811c9dc5;
        for (let at = start; at < start + length; at++)
            hash = Math.imul(hash ^ squeezed.charCodeAt(at), 0x01000193);
        hashes.push(hash ^ (hash >>> 15));
    }
    return Uint32Array.from(hashes);
}
/** A chained hash table in flat arrays, which take a tenth of a Map's memory. Entry 0 ends a chain. */
function lookupIn(texts) {
    const size = texts.reduce((sum, { length }) => sum + length, 1);
    const [first, next, owner] = [
        new Uint32Array(size),
        new Uint32Array(size),
        new Uint32Array(size),
    ];
    let entries = 0;
    for (const [text, hashes] of texts.entries())
        for (const hash of hashes) {
            const latest = first[hash % size] ?? 0;
            if (latest > 0 && owner[latest] === text)
                continue;
            first[hash % size] = ++entries;
            next[entries] = latest;
            owner[entries] = text;
        }
    return (hashes) => {
        const starts = hashes.map((hash) => first[hash % size] ?? 0);
        // All chains are walked in step, so that a common stretch costs no more than the rarest.
        let ends = starts;
        while (!ends.includes(0))
            ends = ends.map((entry) => next[entry] ?? 0);
        const owners = [];
        for (let entry = starts[ends.indexOf(0)] ?? 0; entry > 0; entry = next[entry] ?? 0)
            owners.push(owner[entry] ?? 0);
        return owners;
    };
}
class QuoteIndex {
    files;
    trees;
    #byPath;
    #lookups = new Map();
    constructor(files, trees) {
        this.files = files;
        this.trees = trees;
        this.#byPath = new Map([
            ...files.map((file) => [file.base?.path ?? file.path, file]),
            ...files.map((file) => [file.path, file]),
        ]);
    }
    fileAt(path) {
        return this.#byPath.get(path);
    }
    /** In the change's order. No file that holds one of the quotes on one of the sides is missing. */
    async mayHold(quotes, sides) {
        const found = new Set();
        for (const squeezed of new Set(quotes.filter(location_quotes/* canBeFound */.Ql).map(location_quotes/* squeeze */.r2))) {
            const length = STRETCHES.find((each) => hashesOf(squeezed, each).length > 0);
            if (length === undefined)
                return this.files;
            for (const side of sides)
                for (const at of (await this.#lookup(side, length))(hashesOf(squeezed, length)))
                    found.add(at);
        }
        return [...found].sort((a, b) => a - b).flatMap((at) => this.files[at] ?? []);
    }
    #lookup(side, length) {
        const key = `${side} ${length}`;
        const lookup = this.#lookups.get(key) ?? this.#build(side, length);
        this.#lookups.set(key, lookup);
        return lookup;
    }
    async #build(side, length) {
        const texts = [];
        for (const { [side]: entry } of this.files) {
            const text = entry && (await this.trees[side].read(entry.path));
            texts.push(hashesOf((0,location_quotes/* squeeze */.r2)(text ?? ''), length));
        }
        return lookupIn(texts);
    }
}
const indexes = new WeakMap();
/** Nothing is read until a quote is missing from the file that it names. */
function quoteIndexOf({ change, trees }) {
    const known = indexes.get(change);
    const index = known?.trees === trees ? known : new QuoteIndex(change.files, trees);
    indexes.set(change, index);
    return index;
}

;// CONCATENATED MODULE: ./src/core/findings/location/grounding.ts






/** As far as "..." in a quote may reach. */
const MOST_LINES_LEFT_OUT = 40;
const searched = new WeakMap();
/** Each file is made ready once, however many quotes are looked for in it. */
function searchFile(tree, path) {
    const files = searched.get(tree) ?? new Map();
    const file = files.get(path) ??
        tree.read(path).then((text) => {
            if (text === null)
                return null;
            const lines = (0,change_tree/* splitLines */.u)(text);
            let outline;
            return { lines, find: (0,location_quotes/* quoteFinder */.dn)(lines), outline: () => (outline ??= new change_outline/* Outline */.R(lines)) };
        });
    searched.set(tree, files.set(path, file));
    return file;
}
/**
 * For a reviewer's own finding, which is not to be lost to a slip: also a quote with parts left
 * out, a removed line given as the head's, and a line of `earlier` that a push took back.
 */
async function groundLeniently(citation, source, earlier = []) {
    const fromEitherSide = async (each) => (await ground(each, source)) ??
        (each.side === 'head' ? await ground({ ...each, side: 'base' }, source) : null);
    return ((await fromEitherSide(citation)) ??
        (await acrossGaps(citation, source, fromEitherSide)) ??
        (await besideRemoval(citation, source, earlier)));
}
async function acrossGaps(citation, { trees }, find) {
    for (const [quote, ...rest] of (0,location_quotes/* readingsOf */.RO)(citation.quote).map(location_quotes/* fragmentsOf */.d1)) {
        const first = quote === undefined ? null : await find({ ...citation, quote });
        const file = first && (await searchFile(trees[first.side], first.path));
        if (!first || !file || first.line === 0)
            continue;
        const endLine = rest.reduce((end, fragment) => {
            const follows = ({ line }) => line >= end && line <= end + MOST_LINES_LEFT_OUT;
            return file.find(fragment).find(follows)?.endLine ?? NaN;
        }, first.endLine);
        if (Number.isNaN(endLine))
            continue;
        const lines = file.lines.slice(first.line - 1, endLine).join('\n');
        return { ...first, endLine, quote: lines.trim(), whole: false };
    }
    return null;
}
/** What neither side holds any more is placed on the line that now stands there. */
async function besideRemoval({ path, quote }, source, earlier) {
    for (const { lines } of earlier.flatMap((file) => (file.path === path ? file.hunks : []))) {
        const removed = lines.map(({ kind, text }) => (kind === 'removed' ? text : ''));
        const [span] = (0,location_quotes/* readingsOf */.RO)(quote).flatMap((each) => (0,location_quotes/* findQuote */.m5)(each, removed));
        if (!span)
            continue;
        for (const near of [...lines.slice(span.endLine), ...lines.slice(0, span.line).reverse()]) {
            const line = near.headLine ?? 0;
            const place = line > 0 && (await ground({ path, line, side: 'head', quote: near.text }, source));
            if (place)
                return { ...place, whole: false };
        }
    }
    return null;
}
/**
 * Finds a quote: in the named file, else in another changed file. A quote of the base is taken
 * from the head where it still stands there. One of the head is never taken from the base, or a
 * guard that the change removes could still speak for it.
 */
async function ground(citation, source) {
    const index = quoteIndexOf(source);
    const named = index.fileAt(citation.path);
    const own = await findOnItsSide(named ?? citation.path, citation, source);
    if (own)
        return own;
    const quotes = (0,location_quotes/* readingsOf */.RO)(citation.quote);
    const told = named ? (0,location_quotes/* quoteFinder */.dn)((0,change_tree/* splitLines */.u)(source.describe(named))) : () => [];
    if (named && quotes.some((quote) => told(quote).length > 0))
        return { ...citation, path: named.path, line: 0, endLine: 0, whole: false, indent: '' };
    const sides = citation.side === 'base' ? ['base', 'head'] : ['head'];
    for (const file of await index.mayHold(quotes, sides)) {
        const place = file === named ? null : await findOnItsSide(file, citation, source);
        if (place)
            return place;
    }
    return null;
}
async function findOnItsSide(file, citation, source) {
    const inBase = citation.side === 'base' ? await findIn(file, 'base', citation, source) : null;
    if (inBase?.changed)
        return inBase.place;
    return ((await findIn(file, 'head', citation, source)) ?? inBase)?.place ?? null;
}
async function findIn(file, side, citation, { trees }) {
    const path = typeof file === 'string' ? file.replace(/^\.?\//, '') : file[side]?.path;
    const text = path === undefined ? null : await searchFile(trees[side], path);
    if (path === undefined || text === null)
        return null;
    const { lines } = text;
    for (const quote of (0,location_quotes/* readingsOf */.RO)(citation.quote)) {
        const spans = text.find(quote);
        if (spans.length === 0)
            continue;
        const edited = new Set(typeof file === 'string' ? [] : (0,change/* changedLines */.MA)(file).map((line) => (0,change/* lineOn */.q5)(line, side)));
        const changed = ({ line, endLine }) => lines.slice(line - 1, endLine).some((_, at) => edited.has(line + at));
        const exact = (span) => span.line <= citation.line && citation.line <= span.endLine;
        // The stated line wins when it is right; after that a changed line, then the nearest.
        const distance = (span) => exact(span)
            ? 0
            : Math.abs(span.line - citation.line) + (changed(span) ? 0 : lines.length + citation.line);
        const span = spans.reduce((best, each) => (distance(each) < distance(best) ? each : best));
        const indent = /^\s*/.exec(lines[span.line - 1] ?? '')?.[0] ?? '';
        return { place: { ...span, path, side, quote, indent }, changed: changed(span) };
    }
    return null;
}
/** Sets a finding where its quote stands. A suggestion is kept only if it would apply cleanly. */
function placedAt(finding, { whole, indent, ...place }) {
    // A mask or a spelt-out character must never be committed in place of the real text.
    const masked = `${place.quote}${finding.suggestion}`.includes('⟨');
    const applies = whole && place.side === 'head' && finding.suggestion.trim() !== '' && !masked;
    return { ...finding, ...place, suggestion: applies ? (0,nesting/* reindent */.en)(finding.suggestion, indent) : '' };
}
/** Takes a placed finding's suggestion away if it would stop its file from parsing. */
async function withSoundSuggestion(finding, source) {
    const isSound = finding.suggestion === '' || (await source.stillParses(finding));
    return isSound ? finding : { ...finding, suggestion: '' };
}


/***/ }),

/***/ 81850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ leadOf),
/* harmony export */   en: () => (/* binding */ reindent),
/* harmony export */   wI: () => (/* binding */ shifted)
/* harmony export */ });
/* harmony import */ var _change_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51322);
// Gives a suggestion the indentation of the lines that it replaces, and keeps its own nesting.

const leadOf = (line) => /^[ \t]*/.exec(line)?.[0] ?? '';
const isBlank = (line) => line.trim() === '';
const OPENS = /(?:[:{([=\\|>+&]|\b(?:do|then|else|begin))\s*(?:(?:#|\/\/).*)?$|^(?:if|for|while)\b.*\)$/;
const CONTINUES = /^\s*(?:\??\.\w|&&|\|\||[?:] )/;
const CLOSES = /^\s*(?:[)\]}]|<\/|end\b|case\b)/;
/** Whether `next` belongs deeper than `first`. */
function nestsUnder(first, next) {
    if (/^(?:#|\/\/)/.test(first) || CLOSES.test(next))
        return false;
    if (first.startsWith('- '))
        return !next.trimStart().startsWith('- ') || first.endsWith(':');
    if (/(?:\/>|<\/[\w.:-]+>|\+\+)$/.test(first))
        return false;
    return OPENS.test(first) || CONTINUES.test(next);
}
/** In a string that spans lines, indentation is content. */
const spansLines = (lines) => lines.some((line) => (line.match(/"""|'''|`/g)?.length ?? 0) % 2 === 1 || /<<[-~<]?['"]?[A-Z]{2}/.test(line));
/** Moves every line as far as it is from `old`, or else the first line's depth, to `indent`. Empty if it cannot. */
function shifted(suggestion, indent, old) {
    const lines = (0,_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(suggestion);
    const from = old ?? leadOf(lines.find((line) => !isBlank(line)) ?? '');
    if (from === indent)
        return lines.join('\n');
    if (spansLines(lines))
        return '';
    // A line may stand further out than the first, as a closing bracket does.
    const outward = from.length - indent.length;
    const moved = lines.map((line) => {
        if (isBlank(line))
            return '';
        if (line.startsWith(from))
            return indent + line.slice(from.length);
        const depth = leadOf(line).length - outward;
        return depth < 0 ? null : indent.slice(0, depth) + line.trimStart();
    });
    return moved.includes(null) ? '' : moved.join('\n');
}
/** Models often drop the indentation of a suggestion's first line, or of all its lines. */
function reindent(suggestion, indent) {
    const lines = (0,_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(suggestion);
    const [first = '', ...rest] = lines.filter((line) => !isBlank(line));
    if (leadOf(first) !== '')
        return lines.join('\n');
    const [next] = rest;
    const isFlush = rest.some((line) => !line.startsWith(indent)) ||
        (next !== undefined && leadOf(next) === indent && nestsUnder(first.trimEnd(), next));
    if (isFlush)
        return shifted(suggestion, indent);
    return lines.with(lines.indexOf(first), indent + first).join('\n');
}


/***/ }),

/***/ 59963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ declaration),
/* harmony export */   IL: () => (/* binding */ needsVerifier),
/* harmony export */   Nj: () => (/* binding */ checkedBy),
/* harmony export */   Pu: () => (/* binding */ isSecurity),
/* harmony export */   _j: () => (/* binding */ canBeDeclared),
/* harmony export */   bz: () => (/* binding */ isBeyondVerifiers),
/* harmony export */   tU: () => (/* binding */ mayRestOn),
/* harmony export */   tl: () => (/* binding */ weakens)
/* harmony export */ });
/* unused harmony export applyCheck */
/* harmony import */ var _exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59574);
/* harmony import */ var _reviewers_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74804);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53699);
/* harmony import */ var _location_grounding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62666);




const needsVerifier = ({ severity }) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .atLeast */ .jZ)(severity, 'medium');
const isSecurity = ({ sources, category, }) => (0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_1__/* .byStrictReviewer */ .Q0)({ sources }) || category.toLowerCase() === 'security';
const isBeyondVerifiers = (finding) => isSecurity(finding) && finding.severity === 'critical';
/** A break of what worked before is the author's to declare. A vulnerability or a loss of data is not. */
const canBeDeclared = (finding) => finding.category === 'compatibility' && !isSecurity(finding) && finding.severity !== 'critical';
/** Wherever it stands, prose or not. A bare `changelog/` may hold a database's migrations. */
const CHANGELOG = /(?:^|\/)(?:(?:changelog|changes|news|history)(?:\.(?:mdx?|rst|txt|adoc))?$|(?:change(?:log|s)\.d|changelogs\/(?:fragments|unreleased)|news(?:\.d|fragments)|releasenotes\/notes|\.change(?:s|set))\/)/i;
/** Whether words in this file may count against the finding. With no path, they are a declaration. */
function mayRestOn(finding, path) {
    if (path === '')
        return canBeDeclared(finding);
    const takesCode = isSecurity(finding) ||
        /data.?loss/.test(finding.category) ||
        (finding.severity === 'critical' && finding.origin === 'reviewer');
    return !takesCode || path === finding.path || !((0,_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_0__/* .isProsePath */ .HW)(path) || CHANGELOG.test(path));
}
/** The author's declaration, as a place. It is in no file. */
const declaration = (quote) => {
    return { path: '', line: 0, endLine: 0, side: 'head', quote, whole: false, indent: '' };
};
const dismiss = (finding, statusReason) => ({
    ...finding,
    status: 'dismissed',
    statusReason,
});
/** What becomes of a finding after its second look, or without one when `check` is null. */
function applyCheck(claim, check) {
    if (!claim.grounded && check?.outcome !== 'confirmed') {
        const where = claim.finding.origin === 'requirement' ? 'the requirements' : 'the code';
        return dismiss(claim.finding, `What it quotes is not in ${where}.`);
    }
    if (!check)
        return claim.finding;
    const finding = claim.grounded ? claim.finding : rescue(claim.finding, check);
    // Without a quote that is found, the verifier's word never helps the change.
    // One check can serve several reports, and a declaration answers only some kinds.
    const { reason } = check;
    const isBeside = check.proof !== null && check.proof !== 'requirements' && !mayRestOn(finding, check.proof.path);
    const proof = isBeside ? null : check.proof;
    const outcome = check.outcome === 'refuted' && proof === null ? 'unsure' : check.outcome;
    const earlier = finding.verification;
    const reportedSeverity = earlier?.reportedSeverity ?? finding.severity;
    if (outcome === 'unsure' && earlier?.outcome === 'confirmed')
        return { ...finding, verification: { ...earlier, reason } };
    const checked = { ...finding, verification: { outcome, reason, reportedSeverity } };
    if (outcome === 'unsure')
        return checked;
    if (outcome === 'refuted')
        return isBeyondVerifiers(finding) ? checked : dismiss(checked, reason);
    const holdsItsGrade = proof === null || isSecurity(finding) || finding.origin === 'requirement';
    return {
        ...checked,
        severity: holdsItsGrade ? (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .higher */ .uz)(finding.severity, check.severity) : check.severity,
    };
}
const isEased = (checked, { finding }) => checked.status === 'dismissed' || !(0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .atLeast */ .jZ)(checked.severity, finding.severity);
/** Whether the check would leave the claim with less weight than a confirmation. */
function weakens(check, claim) {
    const checked = applyCheck(claim, check);
    return (isEased(checked, claim) || (checked.severity === 'medium' && check.outcome !== 'confirmed'));
}
function checkedBy(claim, check) {
    const finding = applyCheck(claim, check);
    const eased = isEased(finding, claim);
    return {
        key: claim.key,
        finding,
        duplicateOf: check?.duplicateOf ?? null,
        restsOn: eased && check?.proof !== 'requirements' ? (check?.proof ?? null) : null,
    };
}
/** A verifier that upholds a misquoted finding can supply its quote. Without one it stands on no line. */
function rescue(finding, { proof, quote }) {
    if (finding.origin === 'requirement')
        return proof === 'requirements' ? { ...finding, quote } : finding;
    const bare = { ...finding, suggestion: '' };
    return proof === null || proof === 'requirements'
        ? { ...bare, line: 0, endLine: 0 }
        : (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_3__/* .placedAt */ .Bc)(bare, proof);
}


/***/ }),

/***/ 13690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SB: () => (/* binding */ AuditLog),
  Se: () => (/* binding */ RESULT_FILES),
  vA: () => (/* binding */ asJson),
  GF: () => (/* binding */ writeJson),
  SU: () => (/* binding */ writeResultFiles)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/core/findings/verification.ts
var verification = __webpack_require__(59963);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
// EXTERNAL MODULE: ./src/report/markdown/syntax.ts
var syntax = __webpack_require__(13903);
;// CONCATENATED MODULE: ./src/report/markdown/places.ts



/** GitHub renders these, and a rendered page has no lines to link to. */
const RENDERED = /\.(md|mdx|markdown|rst|adoc|org|csv|tsv|ipynb|svg)$/i;
function anchorOf({ path, line, endLine }) {
    if (line === 0)
        return '';
    return `${RENDERED.test(path) ? '?plain=1' : ''}#L${line}${endLine > line ? `-L${endLine}` : ''}`;
}
// Half a character would make the encoder throw.
const encodePath = (path) => encodeURIComponent(path.replace(/\p{Cs}/gu, '\uFFFD')).replaceAll('%2F', '/');
const placeLinker = ({ change }, { repositoryUrl }) => (place) => {
    const label = codeSpan(shorten(placeOf(place), 300));
    if (label === '' || change === null)
        return label;
    const sha = place.side === 'head' ? change.headSha : change.baseSha;
    return link(label, `${repositoryUrl}/blob/${sha}/${encodePath(place.path)}${anchorOf(place)}`);
};

;// CONCATENATED MODULE: ./src/report/sarif.ts





const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
const LEVELS = {
    critical: 'error',
    high: 'error',
    medium: 'warning',
    low: 'note',
};
/** In a SARIF message, braces mark a placeholder and square brackets a link. */
const message = (text) => ({
    text: (0,plain/* visible */.RK)(text)
        .replace(/[{}]/g, '$&$&')
        .replace(/[[\]\\]/g, '\\$&'),
});
/** Never the category, which a model words afresh each time. */
function ruleOf(finding) {
    const [scanner = 'scanner'] = finding.sources;
    if (finding.origin === 'scanner')
        return { id: `scanner/${scanner}`, description: `Found by the ${scanner} scanner` };
    if (finding.origin === 'requirement')
        return { id: 'requirement', description: 'A requirement is not met' };
    return (0,verification/* isSecurity */.Pu)(finding)
        ? { id: 'security', description: 'A security defect found in review' }
        : { id: 'defect', description: 'A defect found in review' };
}
/** What is at fault, without its line number or anyone's words about it. */
function identityOf(finding) {
    const path = finding.origin === 'requirement' ? '' : finding.path;
    const [excerpt = ''] = finding.quote.split('\n');
    const quote = finding.origin === 'scanner' ? excerpt : finding.quote;
    return (0,digest/* digestOf */.o)(ruleOf(finding).id, path, finding.side, quote.replace(/\s+/g, ''));
}
/** Findings that quote the same code are told apart by their order in the file. */
function fingerprintsOf(findings) {
    const seen = new Map();
    const inOrder = findings.toSorted((a, b) => a.line - b.line || a.id.localeCompare(b.id, 'en', { numeric: true }));
    return new Map(inOrder.map((finding) => {
        const identity = identityOf(finding);
        const occurrence = (seen.get(identity) ?? 0) + 1;
        seen.set(identity, occurrence);
        return [finding, `${identity}:${occurrence}`];
    }));
}
/** Code scanning refuses a result with no file, so one about the requirements takes the first changed. */
function locationsOf({ path, line, endLine, side }, { plan }) {
    const file = path === '' ? plan?.files[0]?.path : path;
    if (file === undefined)
        return [];
    const hasLines = path !== '' && side === 'head' && line > 0;
    const region = { startLine: line, endLine: Math.max(line, endLine) };
    const artifactLocation = { uri: encodePath(file), uriBaseId: '%SRCROOT%' };
    return [{ physicalLocation: { artifactLocation, ...(hasLines && { region }) } }];
}
function resultOf(finding, fingerprint, review) {
    const { id, severity, category, gating, sources, side, line } = finding;
    const paragraphs = [
        finding.title,
        finding.explanation,
        ...(0,phrases/* otherPlaceLines */.fO)(finding),
        side === 'base' && line > 0 ? `This is about line ${line} as it was before the change.` : '',
        `Clears when: ${finding.clearsWhen}`,
    ];
    return {
        ruleId: ruleOf(finding).id,
        level: LEVELS[severity],
        message: message(paragraphs.filter(Boolean).join('\n\n')),
        locations: locationsOf(finding, review),
        // Code scanning matches alerts by this key alone.
        partialFingerprints: { primaryLocationLineHash: fingerprint },
        suppressions: [],
        properties: { id, severity, category, gating, sources },
    };
}
/**
 * The review's open findings as SARIF 2.1.0. Code scanning ignores suppressions, so only leaving a
 * finding out closes its alert.
 */
function toSarif(review) {
    const findings = review.findings.filter(({ status }) => status === 'open');
    const rules = new Map(findings.map(ruleOf).map(({ id, description }) => [id, description]));
    const faults = review.reasons.filter(({ code }) => code === 'incomplete');
    const driver = {
        name: 'Quorum',
        rules: [...rules].map(([id, description]) => ({ id, shortDescription: message(description) })),
    };
    return {
        $schema: SCHEMA,
        version: '2.1.0',
        runs: [
            {
                tool: { driver },
                invocations: [
                    {
                        executionSuccessful: review.complete,
                        toolExecutionNotifications: faults.map((fault) => ({
                            level: 'error',
                            message: message(fault.message),
                        })),
                    },
                ],
                results: [...fingerprintsOf(findings)]
                    .sort(([a], [b]) => findings.indexOf(a) - findings.indexOf(b))
                    .map(([finding, fingerprint]) => resultOf(finding, fingerprint, review)),
                properties: { verdict: review.verdict },
            },
        ],
    };
}

;// CONCATENATED MODULE: ./src/report/files.ts





const RESULT_FILES = {
    result: 'review_result.json',
    audit: 'audit.json',
    sarif: 'review.sarif',
};
class AuditLog {
    #events = [];
    record = (event) => {
        this.#events.push({ at: new Date().toISOString(), ...event });
    };
    toJSON() {
        return { schemaVersion: 1, events: [...this.#events] };
    }
}
const asJson = (value) => `${(0,plain/* inertJson */.nl)(value, 2)}\n`;
/** Makes `dir` if need be, and gives the file's absolute path. */
async function writeJson(dir, name, value) {
    const path = (0,external_node_path_.resolve)(dir, name);
    try {
        await (0,promises_.mkdir)(dir, { recursive: true });
        await (0,promises_.writeFile)(path, asJson(value));
    }
    catch (error) {
        throw new setup_error/* SetupError */.w(`${name} could not be written to ${dir} (${(0,setup_error/* messageOf */.b)(error)}). Make that folder writable, or choose another.`);
    }
    return path;
}
const writeResultFiles = async (dir, result, audit) => ({
    resultPath: await writeJson(dir, RESULT_FILES.result, result),
    auditPath: await writeJson(dir, RESULT_FILES.audit, audit),
    sarifPath: await writeJson(dir, RESULT_FILES.sarif, toSarif(result)),
});


/***/ }),

/***/ 13903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   SS: () => (/* binding */ codeSpan),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* unused harmony exports survivesFence, fence, tableRow, tableHead */
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80206);

/** Words that GitHub would turn into a link, a mention or a reference anywhere but in code. */
const ACTIVE_WORD = /@|#\d|gh-\d|:\/\/|www\./i;
const PUNCTUATED = /^([("']{0,3})(.+?)([)"'.,;:!?]{0,3})$/;
const ENTITIES = { '<': '&lt;', '`': '&#96;', '|': '&#124;' };
/** Our comments are found by a marker in their source, so not even code may spell it. */
const withoutMarker = (code) => code.replace(/<!--(?=\s*quorum)/gi, '<!- -');
const ticksAround = (code, least) => '`'.repeat((code.match(/`+/g) ?? []).reduce((n, run) => Math.max(n, run.length + 1), least));
function codeSpan(text) {
    const code = withoutMarker((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text));
    if (code === '')
        return '';
    const ticks = ticksAround(code, 1);
    return ticks.length > 1 ? `${ticks} ${code} ${ticks}` : `${ticks}${code}${ticks}`;
}
/** Whether a fence shows exactly this text. */
const survivesFence = (text) => withoutMarker(visible(text)) === text.replaceAll('\r\n', '\n');
function fence(text, language) {
    const code = withoutMarker(visible(text));
    const ticks = ticksAround(code, 3);
    return `${ticks}${language}\n${code}\n${ticks}`;
}
/** Tells the writer's code spans from the rest, in linear time. */
function piecesOf(line) {
    // Runs of backticks stand at the odd places.
    const parts = line.split(/(`+)/);
    const closers = new Map();
    const nextOfLength = new Map();
    for (let at = parts.length - 2; at > 0; at -= 2) {
        closers.set(at, nextOfLength.get(parts[at]?.length));
        nextOfLength.set(parts[at]?.length, at);
    }
    const pieces = [];
    for (let at = 0; at < parts.length; at++) {
        const closer = closers.get(at);
        if (closer === undefined)
            pieces.push({ code: false, text: parts[at] ?? '' });
        else {
            const text = parts.slice(at + 1, closer).join('');
            pieces.push({ code: text.trim() !== '', text });
            at = closer;
        }
    }
    return pieces;
}
function defuse(piece) {
    if (piece.code)
        return [piece];
    return piece.text.split(/( )/).flatMap((word) => {
        if (!ACTIVE_WORD.test(word))
            return { code: false, text: word };
        const [, before = '', active = word, after = ''] = PUNCTUATED.exec(word) ?? [];
        return [before, active, after].map((text, at) => ({ code: at === 1, text }));
    });
}
/** Two code spans that touched would be read as one with other delimiters. */
function joinNeighbours(pieces) {
    const joined = [];
    for (const piece of pieces.filter(({ text }) => text !== '')) {
        const last = joined.at(-1);
        if (last?.code === piece.code)
            last.text += piece.text;
        else
            joined.push({ ...piece });
    }
    return joined;
}
const escape = (text) => text.replace(/[\\*_[\]<>&~|$#`]/g, (character) => ENTITIES[character] ?? `\\${character}`);
/** Anyone's text as one line of Markdown that holds nothing but text and code spans. */
const prose = (text) => joinNeighbours(piecesOf((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text)).flatMap(defuse))
    .map((piece) => (piece.code ? codeSpan(piece.text) : escape(piece.text)))
    .join('')
    .trim()
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
/** Never start a paragraph with one: a label that holds `]:` would make it a definition. */
const link = (markdown, url) => `[${markdown}](${url.replace(/[ -"()<>\\`|]/g, (each) => `%${each.charCodeAt(0).toString(16)}`)})`;
/** Cells are Markdown. A bar ends a cell even in code, and parsers differ on a backslash before it. */
const tableRow = (...cells) => `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;
const tableHead = (...titles) => `${tableRow(...titles)}\n${tableRow(...titles.map(() => '---'))}`;


/***/ })

};
