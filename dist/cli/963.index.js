export const id = 963;
export const ids = [963];
export const modules = {

/***/ 48177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ asData),
/* harmony export */   GN: () => (/* binding */ jsonRows),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
/* harmony import */ var _core_findings_quotes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23217);
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51322);



/** Marks text as data. The tag holds the text's own digest, so the text cannot contain it. */
function asData(body) {
    const tag = `data-${(0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(body).slice(0, 12)}`;
    return `<${tag}>\n${body}\n</${tag}>`;
}
/** Prose behind a gutter, so that none of its lines can pass for one of ours. */
const quoted = (prose) => (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(prose)
    .map((line) => `| ${(0,_core_findings_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(line)}`)
    .join('\n');
/** A name or a phrase that must stay on its line. */
const inline = (text) => (0,_core_findings_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(text).replaceAll('\n', '⟨U+000A⟩');
const section = (heading, body) => body === '' ? '' : `## ${heading}\n\n${body}`;
/** One object a line. */
const jsonRows = (items) => items.length === 0 ? '' : asData(items.map((item) => inline(JSON.stringify(item))).join('\n'));


/***/ }),

/***/ 30758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XL: () => (/* binding */ fileDiffRows),
/* harmony export */   Yw: () => (/* binding */ linesTellAll),
/* harmony export */   dR: () => (/* binding */ fileHeading),
/* harmony export */   ni: () => (/* binding */ renderLine),
/* harmony export */   vN: () => (/* binding */ renderChange)
/* harmony export */ });
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48177);
/* harmony import */ var _core_findings_quotes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23217);
/* harmony import */ var _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1015);
// A changed file as a model is shown it.



/** "src/a.ts (renamed from src/b.ts; now executable)". */
function fileHeading({ path, status, base, head, remarks }, more = []) {
    const kind = (head ?? base)?.kind;
    const facts = [
        status === 'renamed' ? `renamed from ${base?.path ?? ''}` : status,
        ...(base && head && base.kind !== head.kind
            ? [`was ${base.kind}, now ${head.kind}`]
            : kind === 'file'
                ? []
                : [kind]),
        ...remarks,
        ...more,
    ];
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(`${path} (${facts.join('; ')})`);
}
/** Whether a file's heading adds nothing to its lines, and so is nothing to quote. */
const linesTellAll = ({ status, base, head, remarks, hunks }) => hunks.length > 0 &&
    remarks.length === 0 &&
    status !== 'renamed' &&
    (base?.kind ?? 'file') === (head?.kind ?? 'file');
const MARKS = { added: '+', removed: '-', context: ' ' };
const renderLine = ({ kind, text, baseLine, headLine }) => `${MARKS[kind]}${headLine ?? baseLine ?? ''}| ${(0,_core_findings_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(text)}`;
const fileDiffRows = (file) => [
    `=== ${fileHeading(file)}`,
    ...file.hunks.flatMap((hunk) => ['…', ...hunk.lines.map(renderLine)]),
];
/** For an agent that need not read every line: a file that does not fit is only named. */
function renderChange(files) {
    let room = _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .SHARD_CHARACTERS */ .Qb;
    const shown = files.map((file) => {
        const whole = fileDiffRows(file).join('\n');
        if (whole.length > room)
            return `=== ${fileHeading(file)}: not shown; use read_file with side "diff"`;
        room -= whole.length;
        return whole;
    });
    return shown.join('\n\n');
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

/***/ 72869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   UN: () => (/* binding */ judgedOpen),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   kY: () => (/* binding */ statesOf)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56968);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55543);
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84080);
// What a judgement of a finding depends on, as digests. When one differs, it is judged again.



const MOST_STATES = 20;
const NAME = /[\p{L}_][\p{L}\p{N}_]{2,}/gu;
/** In prose: a code span, a path, a call, or a name in snake or camel case. */
const CODE_IN_PROSE = /`[^`]+`|\S*(?:\w[./_]\w|\w\(|[a-z][A-Z])\S*/g;
const IMPORT = /\b(?:import|require|require_relative|include|from)\b|^\s*(?:use|using|mod|source)\s/;
const KEYWORDS = new Set('const let var def func function return await async import export require from new this self true false null'.split(' '));
const namesIn = (texts) => new Set(texts
    .flatMap((text) => text.slice(0, 2000).toLowerCase().match(NAME) ?? [])
    .filter((name) => !KEYWORDS.has(name)));
/** A digest of the change to a finding's own files. One with no file has the whole change. */
const filesOf = ({ places }, { fingerprints }) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([...new Set(places.map(({ path }) => path))].map((path) => fingerprints.get(path) ?? (path === '' ? [...fingerprints.values()] : null)));
const statesOf = (finding, { diff }, now) => [diff, filesOf(finding, now)];
/**
 * The change, and what a new base can alter: the files that the finding names or that its own
 * import, and the lines of its own that use its names.
 */
async function inputsOf({ places }, { diff, requirementsDigest }, { source }) {
    const { head } = source.trees;
    const own = [...new Set(places.map(({ path }) => path))];
    const files = await Promise.all(own.map((path) => (0,_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .searchFile */ .ld)(head, path)));
    const lines = files.flatMap((file) => file?.lines ?? []);
    const named = namesIn(places.flatMap(({ quote, title, explanation, clearsWhen }) => [
        quote,
        ...(`${title} ${explanation} ${clearsWhen}`.slice(0, 2000).match(CODE_IN_PROSE) ?? []),
    ]));
    const imported = namesIn(lines.filter((line) => IMPORT.test(line)));
    const isNamed = (path) => {
        const stem = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).replace(/(?<=.)\..*/s, '');
        const isIndex = /^(?:index|__init__|mod)$/.test(stem);
        const parts = [...namesIn([isIndex ? (path.split('/').at(-2) ?? stem) : stem])];
        return parts.length > 0 && parts.every((part) => named.has(part) || imported.has(part));
    };
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(diff, places.some(({ origin }) => origin === 'requirement') && requirementsDigest, lines.filter((line) => [...namesIn([line])].some((name) => named.has(name))), (await head.list()).filter(({ path }) => !own.includes(path) && isNamed(path)));
}
/** Notes that a model has just judged the finding to be open. */
async function judgedOpen(finding, ledger, now) {
    const openIn = new Set([...finding.openIn, ...statesOf(finding, ledger, now)]);
    return {
        ...finding,
        files: filesOf(finding, now),
        checkedAgainst: await inputsOf(finding, ledger, now),
        openIn: [...openIn].slice(-MOST_STATES),
    };
}


/***/ }),

/***/ 1398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ enterFindings),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   G5: () => (/* binding */ byImportance),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   gV: () => (/* binding */ enterScan)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38472);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77935);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72869);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53699);
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84080);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9118);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32946);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80120);
/* harmony import */ var _revisit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24758);










const byImportance = (a, b) => Number(b.status === 'open') - Number(a.status === 'open') ||
    (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
    a.path.localeCompare(b.path, 'en') ||
    a.line - b.line;
const unpinned = ({ status: _, statusReason: __, ...report }, raisedAt = null) => ({
    ...report,
    late: false,
    stands: true,
    pin: null,
    raisedAt,
    restsOn: null,
});
async function evidenceOf({ restsOn }, { source }) {
    if (!restsOn)
        return null;
    const pin = restsOn.line === 0 ? null : ((await (0,_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .findPinned */ .s$)(restsOn, null, source))?.pin ?? null);
    return { path: restsOn.path, side: restsOn.side, quote: restsOn.quote, pin };
}
async function placeOf(report, late, now) {
    const { finding } = report;
    const { source, requirements } = now;
    const { baseSha, headSha } = source.change;
    const restsOn = await evidenceOf(report, now);
    const place = { ...unpinned(finding, { baseSha, headSha }), late, restsOn };
    if (finding.origin === 'requirement')
        return { ...place, stands: (0,_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .requirementsSay */ .G6)(requirements, finding.quote) };
    if (finding.line === 0)
        return { ...place, stands: (await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)(finding, source)) !== null };
    const pin = (await (0,_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .findPinned */ .s$)(finding, null, source))?.pin ?? null;
    return { ...place, pin, stands: pin !== null };
}
/** Gives each the next id. */
function append(ledger, fresh) {
    const { nextId, revision, requirementsDigest } = ledger;
    const blank = {
        gating: false,
        dispute: null,
        fixedBy: [],
        files: '',
        checkedAgainst: '',
        openIn: [],
    };
    const entered = fresh.map((finding, at) => ({
        ...blank,
        ...finding,
        id: `Q${nextId + at}`,
        changedIn: revision,
        requirementsDigest,
    }));
    return { ...ledger, findings: [...ledger.findings, ...entered], nextId: nextId + fresh.length };
}
/** A plain repeat only adds its reviewer, unless it brings a confirmation or stands on new lines. */
function withPlace(finding, place) {
    const isConfirmed = ({ verification }) => verification?.outcome === 'confirmed';
    const twin = finding.places.find((known) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .repeats */ .D_)(place, known) &&
        (isConfirmed(known) || !isConfirmed(place)) &&
        (place.verification === null || known.explanation === place.explanation));
    if (!twin)
        return (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .withPlaces */ .rd)(finding, [...finding.places, place]);
    const sources = [...new Set([...twin.sources, ...place.sources])];
    const joined = { ...twin, sources, late: twin.late && place.late };
    return (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .withPlaces */ .rd)(finding, finding.places.map((each) => (each === twin ? joined : each)));
}
async function enterFindings(before, reports, now, isLate) {
    let ledger = before;
    // Only earlier findings are matched: this run's reports are grouped by a stricter rule.
    const earlier = () => ledger.findings.slice(0, before.findings.length).filter((each) => !(0,_revisit_js__WEBPACK_IMPORTED_MODULE_8__/* .isScanners */ .EC)(each));
    const placed = (report) => placeOf(report, isLate(report.finding), now);
    const uncovered = [];
    for (const report of reports.toSorted((a, b) => byImportance(a.finding, b.finding))) {
        const known = earlier().find((each) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .covers */ .hU)(each, report));
        if (known)
            ledger = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, withPlace(known, await placed(report)));
        else
            uncovered.push(report);
    }
    const groups = (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .groupByFault */ .R5)(uncovered).sort((a, b) => a[0] && b[0] ? uncovered.indexOf(a[0]) - uncovered.indexOf(b[0]) : 0);
    for (const group of groups) {
        const [first, ...rest] = await Promise.all(group.map(placed));
        const { status, statusReason } = group[0]?.finding ?? {};
        if (!first)
            continue;
        const related = earlier().filter((each) => status === 'open' && group.some((report) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .joins */ .y7)(each, report, ledger.revision)));
        const known = related.find(({ state }) => state === 'open') ??
            related[0] ??
            earlier().find((each) => status === 'open' && group.some((report) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .continues */ .fN)(each, report)));
        if (!known) {
            const dismissed = first.verification?.outcome === 'refuted' ? 'refuted' : 'misquoted';
            const state = status === 'open' ? 'open' : dismissed;
            ledger = append(ledger, [{ state, reason: statusReason ?? null, places: [first] }]);
        }
        const target = known ?? ledger.findings.at(-1);
        if (!target)
            continue;
        const opened = target.state === 'fixed' ? (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .move */ .Cy)(target, 'open', null, ledger.revision) : target;
        const finding = [first, ...rest].reduce(withPlace, opened);
        ledger = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, finding.state === 'open'
            ? await (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .judgedOpen */ .UN)(finding, ledger, now)
            : { ...finding, files: (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .filesOf */ .R8)(finding, now) });
    }
    return ledger;
}
/** Scanners start afresh on every run: what they find again keeps its id, and the rest is fixed. */
function enterScan(before, found) {
    const unmatched = new Set(found.toSorted(byImportance));
    const again = new Map();
    const keyOf = ({ sources, path }) => `${sources[0] ?? ''} ${path}`;
    const byFile = (0,_group_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$)(unmatched, keyOf);
    // Not by wording, which an upgrade may change. An earlier release stored shorter quotes.
    for (const whole of [true, false]) {
        for (const known of before.findings.filter((each) => (0,_revisit_js__WEBPACK_IMPORTED_MODULE_8__/* .isScanners */ .EC)(each) && !again.has(each))) {
            const old = (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .shownFinding */ .Pg)(known);
            const match = byFile
                .get(keyOf(old))
                ?.find((each) => unmatched.has(each) &&
                (whole ? each.quote === old.quote : each.quote.startsWith(old.quote)));
            if (match && unmatched.delete(match))
                again.set(known, match);
        }
    }
    const findings = before.findings.map((known) => {
        if (!(0,_revisit_js__WEBPACK_IMPORTED_MODULE_8__/* .isScanners */ .EC)(known))
            return known;
        const match = again.get(known);
        if (!match)
            return known.state === 'fixed'
                ? known
                : (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .move */ .Cy)(known, 'fixed', 'The scanner no longer finds it.', before.revision);
        const graver = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(match.severity, known.places[0].severity) < 0;
        const moved = (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .withPlaces */ .rd)(known, [unpinned(match)]);
        const reopens = known.state === 'fixed' || (known.state === 'waived' && graver);
        return reopens ? (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .move */ .Cy)(moved, 'open', null, before.revision) : moved;
    });
    return append({ ...before, findings }, [...unmatched].map((each) => ({ state: 'open', reason: null, places: [unpinned(each)] })));
}


/***/ }),

/***/ 84080:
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
// EXTERNAL MODULE: ./src/core/findings/nesting.ts
var nesting = __webpack_require__(47112);
// EXTERNAL MODULE: ./src/core/findings/quotes.ts
var findings_quotes = __webpack_require__(23217);
;// CONCATENATED MODULE: ./src/core/findings/quote-index.ts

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
        for (const squeezed of new Set(quotes.filter(findings_quotes/* canBeFound */.Ql).map(findings_quotes/* squeeze */.r2))) {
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
            texts.push(hashesOf((0,findings_quotes/* squeeze */.r2)(text ?? ''), length));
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

;// CONCATENATED MODULE: ./src/core/findings/grounding.ts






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
            return { lines, find: (0,findings_quotes/* quoteFinder */.dn)(lines), outline: () => (outline ??= new change_outline/* Outline */.R(lines)) };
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
    for (const [quote, ...rest] of (0,findings_quotes/* readingsOf */.RO)(citation.quote).map(findings_quotes/* fragmentsOf */.d1)) {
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
        const [span] = (0,findings_quotes/* readingsOf */.RO)(quote).flatMap((each) => (0,findings_quotes/* findQuote */.m5)(each, removed));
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
    const quotes = (0,findings_quotes/* readingsOf */.RO)(citation.quote);
    const told = named ? (0,findings_quotes/* quoteFinder */.dn)((0,change_tree/* splitLines */.u)(source.describe(named))) : () => [];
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
    for (const quote of (0,findings_quotes/* readingsOf */.RO)(citation.quote)) {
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

/***/ 9118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ repeats),
/* harmony export */   Ng: () => (/* binding */ numberedPlaces),
/* harmony export */   R5: () => (/* binding */ groupByFault),
/* harmony export */   YD: () => (/* binding */ echoes),
/* harmony export */   bL: () => (/* binding */ sayTheSame),
/* harmony export */   fN: () => (/* binding */ continues),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   o0: () => (/* binding */ samePlace),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   y7: () => (/* binding */ joins)
/* harmony export */ });
/* harmony import */ var _reviewers_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74804);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32946);
/* harmony import */ var _quotes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23217);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59963);
// When two reports are one finding. Doubt makes them two, which costs a verification at most.





const quotesOverlap = (a, b) => (0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .findQuote */ .m5)(a.quote, [b.quote]).length > 0 || (0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .findQuote */ .m5)(b.quote, [a.quote]).length > 0;
/** A requirement's place is its words. So is the place of a finding that has no lines. */
function samePlace(a, b) {
    if (a.origin !== b.origin)
        return false;
    if (a.origin === 'requirement')
        return a.quote === b.quote || quotesOverlap(a, b);
    if (a.path !== b.path || a.side !== b.side)
        return false;
    return a.line === 0 || b.line === 0
        ? a.line === b.line && a.quote === b.quote
        : a.line <= b.endLine && b.line <= a.endLine;
}
const sameTitle = (a, b) => a.title.trim().toLowerCase() === b.title.trim().toLowerCase();
function sayTheSame(a, b) {
    const [ours, theirs] = [(0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(a.title), (0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(b.title)];
    return sameTitle(a, b) || Math.min((0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .shareOf */ .tC)(ours, theirs), (0,_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .shareOf */ .tC)(theirs, ours)) >= 0.6;
}
const isThere = ({ stands, line }) => stands || line === 0;
/** Whether all that was decided of `known` was decided of `report`: no more lines, and no graver. */
const isWithin = (report, known) => isThere(known) &&
    samePlace(known, report) &&
    (report.origin === 'requirement' ||
        (report.line >= known.line && report.endLine <= known.endLine)) &&
    (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(known.severity, report.severity) &&
    ((0,_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecurity */ .Pu)(known) || !(0,_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecurity */ .Pu)(report));
/** The same finding again, beyond doubt: the same lines, title and kind. */
const repeats = (report, known) => isWithin(report, known) &&
    sameTitle(known, report) &&
    known.category === report.category &&
    ((0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_0__/* .byStrictReviewer */ .Q0)(known) || !(0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_0__/* .byStrictReviewer */ .Q0)(report));
/** Whether the ledger already holds all that a verifier could say of this report. */
const isKnown = (findings, report) => findings.some((known) => (known.state === 'open' && known.places.some((place) => repeats(report, place))) ||
    covers(known, { finding: report, duplicateOf: null }));
/** A known finding word for word, about lines that have gone. Its recheck decides it. */
const echoes = (findings, report) => findings.some(({ state, places }) => state !== 'misquoted' &&
    places.some((known) => !isThere(known) &&
        known.path === report.path &&
        known.quote === report.quote &&
        sameTitle(known, report) &&
        (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(known.severity, report.severity)));
/** A waiver or a refutation covers that fault at that place. In other words, it takes a verifier to say so. */
function covers(known, { finding, duplicateOf }) {
    if (known.state !== 'waived' && (known.state !== 'refuted' || (0,_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .isBeyondVerifiers */ .bz)(finding)))
        return false;
    // A low report gets no verifier.
    const vouched = (place) => duplicateOf === known.id || (finding.severity === 'low' && sayTheSame(place, finding));
    // A refutation answers one trigger, and a push can bring another.
    const answers = (place) => known.state === 'waived' || place.explanation === finding.explanation;
    return known.places.some((place) => (repeats(finding, place) && answers(place)) || (isWithin(finding, place) && vouched(place)));
}
/** Whether a fresh report belongs to a finding that is open, or shows that a fixed one is not. */
function joins(known, { finding, duplicateOf }, revision) {
    const named = duplicateOf === known.id;
    // A fault that this very push brought back is expected to be reported, in whatever words.
    const isBack = known.state === 'open' && known.changedIn === revision && known.checkedAgainst === '';
    const isAlike = (place) => place.origin === 'requirement' ||
        sayTheSame(place, finding) ||
        (isBack && place.category === finding.category);
    const isHere = (place) => isThere(place) && samePlace(place, finding) && (named || isAlike(place));
    if (known.state === 'fixed')
        return known.places.some(isHere);
    return known.state === 'open' && (named || known.places.some(isHere));
}
/** An open finding outlives its quote: the same words in the same file are taken for it. */
const continues = (known, { finding }) => known.state === 'open' &&
    known.places.every(({ stands }) => !stands) &&
    known.places.some((place) => place.path === finding.path && sayTheSame(place, finding));
/** One line can hold two faults, so only a verifier may join reports that are worded apart. */
function areOne(a, b) {
    if (a.finding.status !== 'open' || b.finding.status !== 'open')
        return false;
    if (a.duplicateOf === b.key || b.duplicateOf === a.key)
        return true;
    if (a.finding.origin !== 'reviewer' || !samePlace(a.finding, b.finding))
        return false;
    const oneReviewer = a.finding.sources.some((source) => b.finding.sources.includes(source));
    return (oneReviewer ? sameTitle : sayTheSame)(a.finding, b.finding);
}
/** Groups one run's reports by fault. A dismissed one never takes another with it. */
function groupByFault(reports) {
    let groups = [];
    for (const report of reports) {
        const joined = groups.filter((group) => group.some((other) => areOne(report, other)));
        groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), report]];
    }
    return groups;
}
/** A finding's distinct places, the leading one first, each under the id that models know it by. */
function numberedPlaces({ id, places, }) {
    const groups = [];
    for (const place of places.toSorted(_life_js__WEBPACK_IMPORTED_MODULE_2__/* .leadingFirst */ ["do"])) {
        const own = groups.find(({ lead }) => lead.stands === place.stands && samePlace(lead, place));
        const key = groups.length === 0 ? id : `${id}.${groups.length + 1}`;
        if (own)
            own.all.push(place);
        else
            groups.push({ key, lead: place, all: [place] });
    }
    return groups;
}


/***/ }),

/***/ 32946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ move),
/* harmony export */   Pg: () => (/* binding */ shownFinding),
/* harmony export */   ad: () => (/* binding */ gatesAt),
/* harmony export */   "do": () => (/* binding */ leadingFirst),
/* harmony export */   pk: () => (/* binding */ withGating),
/* harmony export */   rB: () => (/* binding */ REMEMBERED_FINDING),
/* harmony export */   rd: () => (/* binding */ withPlaces)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78850);
/* harmony import */ var _reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74804);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53699);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80120);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12032);
// A finding's life. It stops gating only by one of these moves, and each leaves its reason.






const STATES = ['open', 'fixed', 'waived', 'refuted', 'unasked', 'misquoted'];
const MOVES = {
    open: ['fixed', 'waived', 'refuted', 'unasked'],
    // Every place was shown fixed, or the scanner no longer finds it. Open again if that is undone.
    fixed: ['open'],
    // A person accepted it as it stood. Open again when its code changes or moves.
    waived: ['open', 'fixed', 'unasked'],
    // The verifier quoted code against every place. Open again when that code or its own moves.
    refuted: ['open'],
    // The requirements were edited to drop it. Open again if they ask for it once more.
    unasked: ['open'],
    // Its quote is nowhere, and no verifier confirmed it. It never gated.
    misquoted: [],
};
/** Code that a decision rests on. When it goes, so does the decision. */
const EVIDENCE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    ...typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Pick */ .ZUJ.Pick(_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING_PLACE */ .Wb, ['path', 'side', 'quote']).properties,
    pin: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .PIN */ .GI),
});
/** One report of a finding: where the fault is, in whose words, and what the verifier made of it. */
const REMEMBERED_PLACE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    ..._finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING_PLACE */ .Wb.properties,
    /** Where the quote stood when it was last seen. */
    pin: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .PIN */ .GI),
    /** The state of the change in which it was reported, if that is known. */
    raisedAt: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMITS */ .HX),
    /** The code that refuted it, or lowered its grade. */
    restsOn: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(EVIDENCE),
});
const REMEMBERED_FINDING = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    ...typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Pick */ .ZUJ.Pick(_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING */ .wc, ['id', 'gating', 'dispute']).properties,
    state: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(STATES),
    /** Why it is not open. */
    reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$),
    places: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Unsafe */ .ZUJ.Unsafe(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(REMEMBERED_PLACE, { minItems: 1 })),
    fixedBy: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(EVIDENCE),
    /** The revision in which its state last changed. */
    changedIn: _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .WHOLE */ .Ef,
    /** Digests of the requirements that it was raised under, and of its files' changes as last seen. */
    requirementsDigest: _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$,
    files: _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$,
    /** A digest of all that its last judgement depended on. It is rechecked when that differs. */
    checkedAgainst: _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$,
    /** Digests of the states of the change in which it was judged to be open. */
    openIn: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$),
});
/** The only way in which a state changes. */
function move(finding, state, reason, revision) {
    if (!MOVES[finding.state].includes(state))
        throw new Error(`${finding.id} is ${finding.state}, and cannot become ${state}.`);
    const afresh = state === 'open' ? { fixedBy: [], checkedAgainst: '' } : { gating: false };
    return { ...finding, ...afresh, state, reason, changedIn: revision };
}
/** Whether one report, on its own, stands in the way of the merge. */
function gatesAt(place, thresholds) {
    const { severity, verification, late } = place;
    if (place.allowed || (late && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, 'high')))
        return false;
    const confirmed = verification?.outcome === 'confirmed';
    if (severity === 'medium' && verification !== null && !confirmed)
        return false;
    if (confirmed && (0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .byStrictReviewer */ .Q0)(place) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, 'medium'))
        return true;
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, thresholds.requestChangesAt) || (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, thresholds.blockAt);
}
const withGating = (finding, rules) => ({
    ...finding,
    gating: finding.state === 'open' && finding.places.some((place) => gatesAt(place, rules)),
});
const withPlaces = (finding, [first = finding.places[0], ...rest]) => ({ ...finding, places: [first, ...rest] });
/** Whose wording leads: one whose code is still there, security's, the gravest, one that quotes code. */
function leadingFirst(a, b) {
    const prefer = (test) => Number(test(b)) - Number(test(a));
    return (prefer(({ stands }) => stands) ||
        // A low finding has had no second look, so it may not speak for one that has.
        prefer((place) => (0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .byStrictReviewer */ .Q0)(place) && place.severity !== 'low') ||
        (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        prefer(({ origin }) => origin === 'reviewer'));
}
/** A finding as a result shows it: the leading place speaks for all, at the gravest grade. */
function shownFinding(finding) {
    const { id, state, reason, gating, dispute } = finding;
    const [lead = finding.places[0], ...others] = finding.places.toSorted(leadingFirst);
    const bare = ({ pin: _, raisedAt: __, restsOn: ___, ...place }) => place;
    const places = [lead, ...others].map(bare);
    const { stands: _, ...voice } = bare(lead);
    const confirmed = places.find(({ verification }) => verification?.outcome === 'confirmed');
    return {
        id,
        ...voice,
        severity: places.map(({ severity }) => severity).reduce(_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .higher */ .uz),
        sources: [...new Set(places.flatMap(({ sources }) => sources))],
        status: state === 'open' || state === 'fixed' || state === 'waived' ? state : 'dismissed',
        statusReason: reason,
        verification: (confirmed ?? lead).verification,
        gating,
        late: places.every(({ late }) => late),
        dispute,
        places,
    };
}


/***/ }),

/***/ 47112:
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

/***/ 80120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ PIN),
/* harmony export */   dY: () => (/* binding */ findPinnedAnywhere),
/* harmony export */   s$: () => (/* binding */ findPinned)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55543);
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84080);
/* harmony import */ var _change_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42418);
/* harmony import */ var _nesting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47112);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12032);
// A quote alone cannot say which of two alike places it means. A pin can, without a line number.






const PIN = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    /** A digest of the quoted lines, whole, and of what encloses them. */
    scope: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** How many lines on each side reach one that is unique in the file, and their digest. */
    above: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Tuple */ .ZUJ.Tuple([_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$]),
    below: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Tuple */ .ZUJ.Tuple([_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$]),
    /** Whether both sides must hold. Otherwise an edit on one of them leaves the place the same. */
    tight: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .FLAG */ .lx,
    /** How often the quote stood in the file. */
    copies: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    /** Of the first quoted line. It identifies nothing, and lets a suggestion follow its code. */
    indent: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
});
/** A fix that only deletes is shown by the lines beside it. */
const TIGHT_LINES = 3;
const digestOfLines = (lines) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(lines.map((line) => line.trim()));
function scopeOf(outline, { line, endLine }) {
    const own = outline.lines.slice(line - 1, endLine);
    return digestOfLines([...own, ...outline.enclosing(line - 1, (0,_change_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .indentOf */ ._)(own[0] ?? ''))]);
}
const above = ({ lines }, { line }, reach) => digestOfLines(lines.slice(Math.max(0, line - 1 - reach), line - 1));
const below = ({ lines }, { endLine }, reach) => digestOfLines(lines.slice(endLine, endLine + reach));
function pinAt(outline, span, tight, copies) {
    const least = tight ? TIGHT_LINES : 1;
    const up = outline.reachAbove(span.line - 1, least);
    const down = outline.reachBelow(span.endLine, least);
    return {
        scope: scopeOf(outline, span),
        above: [up, above(outline, span, up)],
        below: [down, below(outline, span, down)],
        tight,
        copies,
        indent: (0,_nesting_js__WEBPACK_IMPORTED_MODULE_5__/* .leadOf */ .M)(outline.lines[span.line - 1] ?? ''),
    };
}
/** How many of the pin's two sides hold at `span`; 0 in another scope. */
function fit(outline, span, pin) {
    if (scopeOf(outline, span) !== pin.scope)
        return 0;
    return (Number(above(outline, span, pin.above[0]) === pin.above[1]) +
        Number(below(outline, span, pin.below[0]) === pin.below[1]));
}
/** The copy of a quote that `pin` means, or else the nearest. Null when its file holds none. */
async function findPinned({ path, side, quote, line }, pin, source, tight = pin?.tight ?? false) {
    const file = await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .searchFile */ .ld)(source.trees[side], path);
    const spans = file?.find(quote) ?? [];
    if (!file || spans.length === 0)
        return null;
    const outline = file.outline();
    const distance = (span) => Math.abs(span.line - line);
    const { span, sides } = spans
        .map((each) => ({ span: each, sides: pin ? fit(outline, each, pin) : 0 }))
        .reduce((best, each) => (each.sides - best.sides || distance(best.span) - distance(each.span)) > 0 ? each : best);
    return {
        path,
        span,
        pinned: pin === null || sides >= (pin.tight ? 2 : 1),
        pin: pinAt(outline, span, tight, spans.length),
    };
}
/** The same words in another file are the same code only if their own file has gone. */
async function findPinnedAnywhere(citation, pin, source) {
    const { side, path } = citation;
    if (await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .searchFile */ .ld)(source.trees[side], path))
        return findPinned(citation, pin, source);
    let nearest = null;
    for (const file of source.change.files.filter(({ status }) => status !== 'modified')) {
        const seen = await findPinned({ ...citation, path: file[side]?.path ?? '' }, pin, source);
        if (seen?.pinned)
            return seen;
        nearest ??= seen;
    }
    return nearest;
}


/***/ }),

/***/ 24758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ isScanners),
/* harmony export */   FM: () => (/* binding */ withPins),
/* harmony export */   fh: () => (/* binding */ lacksPins),
/* harmony export */   ql: () => (/* binding */ UNASKED),
/* harmony export */   rx: () => (/* binding */ revisitFindings)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32558);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77935);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72869);
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84080);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32946);
/* harmony import */ var _nesting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47112);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80120);
// Looks up every remembered finding in today's code: where it is, and whether its exit still holds.








const UNASKED = 'The requirements were edited, and no longer ask for this.';
const isScanners = ({ places }) => places[0].origin === 'scanner';
async function revisitFindings(ledger, now, at) {
    const findings = await Promise.all(ledger.findings.map(async (each) => (isScanners(each) ? each : revisit(each, ledger, now))));
    const lapsed = findings
        .filter(({ state }, index) => state === 'open' && ledger.findings[index]?.state === 'waived')
        .map(({ id }) => ({
        at,
        kind: 'waive',
        by: null,
        subject: id,
        detail: 'The waiver lapsed, as its code changed.',
    }));
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withHistory */ .$k)({ ...ledger, findings }, ...lapsed);
}
async function revisit(known, ledger, now) {
    const seen = await Promise.all(known.places.map((place) => lookAt(place, known, now)));
    const some = (...courses) => seen.some(({ course }) => courses.includes(course));
    const { state } = known;
    // What the verifier eased is put to it again, once the code that it went by has changed.
    const isDue = ({ place, course, unfounded }) => place.stands &&
        (state === 'open' || state === 'refuted') &&
        (unfounded || (course !== 'same' && (state === 'refuted' || place.restsOn !== null)));
    const places = seen.map((each) => (isDue(each) ? unverified(each.place) : each.place));
    const located = (0,_life_js__WEBPACK_IMPORTED_MODULE_5__/* .withPlaces */ .rd)(known, places);
    const finding = { ...located, files: (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8)(located, now) };
    const wereEdited = known.requirementsDigest !== ledger.requirementsDigest;
    const isUnasked = places.every(({ origin, stands }) => origin === 'requirement' && !stands);
    if (isUnasked && wereEdited && (state === 'open' || state === 'waived'))
        return (0,_life_js__WEBPACK_IMPORTED_MODULE_5__/* .move */ .Cy)(finding, 'unasked', UNASKED, ledger.revision);
    // With no line to watch, any change to its files may be a change to it.
    const onNoLine = !known.places.some(({ stands, line, origin }) => stands && (line > 0 || origin === 'requirement'));
    const filesChanged = known.files !== '' && known.files !== finding.files;
    // A place that leaves with its file takes nothing from the waiver of the others.
    const isRewritten = ({ place, course }) => course === 'went' && (now.fingerprints.has(place.path) || !places.some(({ stands }) => stands));
    const undone = {
        open: false,
        waived: some('moved') || seen.some(isRewritten) || (onNoLine && filesChanged),
        refuted: seen.some(isDue),
        fixed: some('returned', 'moved') ||
            (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .kY)(finding, ledger, now).some((each) => known.openIn.includes(each)) ||
            (await Promise.all(known.fixedBy.map((each) => holds(each, now)))).includes(false),
        unasked: some('returned') || !wereEdited,
        misquoted: false,
    }[state];
    if (undone)
        return (0,_life_js__WEBPACK_IMPORTED_MODULE_5__/* .move */ .Cy)(finding, 'open', null, ledger.revision);
    const isStale = state === 'open' && finding.checkedAgainst !== (await (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(finding, ledger, now));
    return isStale ? { ...finding, checkedAgainst: '' } : finding;
}
const unverified = (place) => ({
    ...place,
    severity: place.verification?.reportedSeverity ?? place.severity,
    verification: null,
    restsOn: null,
});
async function lookAt(known, { state }, now) {
    const found = await locate(known, now);
    // Words that come back somewhere else are a new fault, which no waiver was given for.
    const isAnother = state === 'waived' && !known.stands && found.moved;
    const { place, moved } = isAnother ? { place: known, moved: false } : found;
    const [there, gone] = known.stands
        ? [moved ? 'moved' : 'same', 'went']
        : ['returned', 'absent'];
    return {
        place,
        course: place.stands ? there : gone,
        unfounded: known.restsOn !== null && !(await holds(known.restsOn, now)),
    };
}
async function locate(place, { source, requirements }) {
    if (place.origin === 'requirement')
        return {
            place: { ...place, stands: (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .requirementsSay */ .G6)(requirements, place.quote) },
            moved: false,
        };
    if (place.line === 0) {
        const stands = (await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)(place, source))?.path === place.path;
        return { place: { ...place, stands }, moved: false };
    }
    const seen = await (0,_pins_js__WEBPACK_IMPORTED_MODULE_6__/* .findPinnedAnywhere */ .dY)(place, place.pin, source);
    const copies = seen?.pin.copies ?? 0;
    // Among alike lines, one that went must not be taken for its twin that was there all along.
    const follows = copies >= (place.pin?.copies ?? 0) + Number(!place.stands);
    if (!seen || !(seen.pinned || follows)) {
        const pin = place.pin && { ...place.pin, copies };
        return { place: { ...place, pin, stands: false, suggestion: '' }, moved: false };
    }
    const { path, span, pin, pinned } = seen;
    const first = (await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .searchFile */ .ld)(source.trees[place.side], path))?.lines[span.line - 1] ?? '';
    const at = {
        ...span,
        path,
        side: place.side,
        quote: place.quote,
        indent: /^\s*/.exec(first)?.[0] ?? '',
    };
    // Code that a push has nested anew takes its suggestion along.
    const old = place.pin?.indent ?? (pinned ? at.indent : undefined);
    const suggestion = (0,_nesting_js__WEBPACK_IMPORTED_MODULE_7__/* .shifted */ .wI)(place.suggestion, at.indent, old);
    const placed = await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .withSoundSuggestion */ .o1)((0,_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .placedAt */ .Bc)({ ...place, suggestion }, at), source);
    return { place: { ...placed, pin, stands: true }, moved: !pinned };
}
/** Evidence with no quote says that a file had left the change. */
async function holds(evidence, { source }) {
    if (evidence.quote === '')
        return (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(source.change, evidence.path) === undefined;
    const citation = { ...evidence, line: 1 };
    if (evidence.pin)
        return (await (0,_pins_js__WEBPACK_IMPORTED_MODULE_6__/* .findPinnedAnywhere */ .dY)(citation, evidence.pin, source))?.pinned ?? false;
    const place = await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)(citation, source);
    return place?.path === evidence.path && place.side === evidence.side;
}
/** A ledger of version 1 has no pins. They are made in the code where its findings last stood. */
const lacksPins = ({ findings }) => findings.some(({ places }) => places.some(lacksPin));
const lacksPin = ({ origin, stands, line, pin }) => origin === 'reviewer' && stands && line > 0 && pin === null;
async function withPins(ledger, then) {
    const pinned = async (place) => lacksPin(place) ? { ...place, pin: (await (0,_pins_js__WEBPACK_IMPORTED_MODULE_6__/* .findPinned */ .s$)(place, null, then))?.pin ?? null } : place;
    const findings = ledger.findings.map(async (finding) => (0,_life_js__WEBPACK_IMPORTED_MODULE_5__/* .withPlaces */ .rd)(finding, await Promise.all(finding.places.map(pinned))));
    return { ...ledger, findings: await Promise.all(findings) };
}


/***/ }),

/***/ 59963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ needsVerifier),
/* harmony export */   Nj: () => (/* binding */ checkedBy),
/* harmony export */   Pu: () => (/* binding */ isSecurity),
/* harmony export */   bz: () => (/* binding */ isBeyondVerifiers)
/* harmony export */ });
/* unused harmony export applyCheck */
/* harmony import */ var _reviewers_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74804);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84080);



const needsVerifier = ({ severity }) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, 'medium');
const isSecurity = ({ sources, category, }) => (0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_0__/* .byStrictReviewer */ .Q0)({ sources }) || category.toLowerCase() === 'security';
const isBeyondVerifiers = (finding) => isSecurity(finding) && finding.severity === 'critical';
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
    const { reason, proof } = check;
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
        severity: holdsItsGrade ? (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .higher */ .uz)(finding.severity, check.severity) : check.severity,
    };
}
function checkedBy(claim, check) {
    const finding = applyCheck(claim, check);
    const eased = finding.status === 'dismissed' || !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(finding.severity, claim.finding.severity);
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
        : (0,_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .placedAt */ .Bc)(bare, proof);
}


/***/ }),

/***/ 38472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. Groups and their items keep the order of `items`. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 32558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ withHistory),
/* harmony export */   _7: () => (/* binding */ EMPTY_LEDGER),
/* harmony export */   ir: () => (/* binding */ withFinding),
/* harmony export */   np: () => (/* binding */ advance)
/* harmony export */ });
/* unused harmony exports LEDGER, forgetReading */
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _findings_life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32946);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96940);
/* harmony import */ var _reading_record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87343);
/* harmony import */ var _verdict_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67696);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12032);







/** Head and merge base settle the diff, so the three name exactly what was passed. */
const OVERRIDE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    headSha: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    baseBranch: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    mergeBase: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    by: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    reason: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
});
/** What the gate remembers for itself. The review-manager hands it back untouched. */
const GATE_MEMORY = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    /** What the last published run was about; empty before the first. */
    headSha: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .COMMIT */ .cJ,
    baseBranch: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    /** The id of the newest comment whose command has been dealt with. */
    lastCommand: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef,
    /** The head that a writer has asked to have reviewed. */
    admitted: (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$),
    override: (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .orNull */ .Xd)(OVERRIDE),
    /** Whether the policy's label and people have been applied. */
    escalationApplied: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .FLAG */ .lx,
});
/** Any area is accepted, since a later release may have stored one of its own. */
const STORED_SIGNAL = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ ..._plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .RISK_SIGNAL */ .B.properties, area: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Unsafe */ .ZUJ.Unsafe(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$) });
/** A pull request's memory. It is stored: read gate/ledger/schema.ts before changing any part. */
const LEDGER = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    /** Counts the different diffs seen; 0 before the first. */
    revision: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef,
    /** Digests of the diff, the requirements and the policy's instructions, as last seen. */
    diff: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    requirementsDigest: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    policy: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    /** The second opinion on the risk, and the diff that it was about. */
    opinion: (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .orNull */ .Xd)(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ diff: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$, signals: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(STORED_SIGNAL) })),
    /** Null when nothing has been read. */
    reading: (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .orNull */ .Xd)(_reading_record_js__WEBPACK_IMPORTED_MODULE_4__/* .READING_RECORD */ .Dn),
    /** The table, and whether it is about this diff and these requirements. Dropping it costs one call. */
    requirements: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENT */ .yy),
    judged: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .FLAG */ .lx,
    findings: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .REMEMBERED_FINDING */ .rB),
    nextId: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef,
    rounds: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ count: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef, lastDiff: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$, failedInARow: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef }),
    spentUsd: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .AMOUNT */ .ho,
    /** Oldest first. */
    history: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_verdict_result_js__WEBPACK_IMPORTED_MODULE_5__/* .HISTORY_ENTRY */ .Mz),
    gate: GATE_MEMORY,
});
const EMPTY_LEDGER = {
    revision: 0,
    diff: '',
    requirementsDigest: '',
    policy: '',
    opinion: null,
    reading: null,
    requirements: [],
    judged: false,
    findings: [],
    nextId: 1,
    rounds: { count: 0, lastDiff: '', failedInARow: 0 },
    spentUsd: 0,
    history: [],
    gate: {
        headSha: '',
        baseBranch: '',
        lastCommand: 0,
        admitted: null,
        override: null,
        escalationApplied: false,
    },
};
const withFinding = (ledger, finding) => ({
    ...ledger,
    findings: ledger.findings.map((each) => (each.id === finding.id ? finding : each)),
});
const withHistory = (ledger, ...entries) => ({
    ...ledger,
    history: [...ledger.history, ...entries],
});
/** Has everything read and every open finding rechecked again. Findings and decisions stay. */
const forgetReading = (ledger) => ({
    ...ledger,
    reading: ledger.reading && {
        ...ledger.reading,
        roles: ledger.reading.roles.map((role) => ({ ...role, read: '' })),
    },
    judged: false,
    findings: ledger.findings.map((each) => ({ ...each, checkedAgainst: '' })),
});
/** Brings a ledger's digests up to the present. */
function advance(previous, { diff, requirementsDigest, policy }, headSha) {
    const known = previous.policy === policy ? previous : forgetReading(previous);
    // A ledger that was migrated names its diff by its head.
    const current = (digest) => (digest === headSha ? diff : digest);
    const [same, sameRequirements] = [
        current(known.diff) === diff,
        known.requirementsDigest === requirementsDigest,
    ];
    return {
        ...known,
        revision: known.revision + (same ? 0 : 1),
        diff,
        requirementsDigest,
        policy,
        requirements: sameRequirements ? known.requirements : [],
        judged: known.judged && same && sameRequirements,
        rounds: { ...known.rounds, lastDiff: current(known.rounds.lastDiff) },
    };
}


/***/ }),

/***/ 96940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ PLAN),
/* harmony export */   B: () => (/* binding */ RISK_SIGNAL)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12032);


const KIND = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['docs-only', 'formatting-only', 'empty', 'code']);
const SIZE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['trivial', 'normal', 'large']);
const RISK = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['low', 'high']);
const RISK_AREA = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum([
    'authentication',
    'sql',
    'cryptography',
    'permissions',
    'secrets',
    'outbound',
    'prompts',
    'dependencies',
    'ci',
    'submodule',
    'quorum',
    'risk-paths',
    'second-opinion',
]);
const RISK_SIGNAL = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    area: RISK_AREA,
    /** Empty for the second opinion. */
    path: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
    /** A short phrase for a reader, such as `mentions "bcrypt"`. Never a whole line of the file. */
    detail: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
});
const SEAT = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    name: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
    /** Why it sits, for the reader. */
    reason: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
    /** The files that it must read; null for all. */
    paths: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .orNull */ .Xd)(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$)),
    /** Whether it judges the change against the requirements. */
    judgesRequirements: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .FLAG */ .lx,
});
const PLANNED_FILE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    path: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
    status: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['added', 'modified', 'deleted', 'renamed']),
    /** The path before a rename. */
    previousPath: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$),
    added: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef,
    removed: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef,
    excluded: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$, { description: 'Why nobody reads the file; null when it is read.' }),
});
const ESTIMATE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    calls: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef,
    inputTokens: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .AMOUNT */ .ho,
    costUsd: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .AMOUNT */ .ho,
    /** With every turn taken and every reviewer verified, where `costUsd` is for one turn each. */
    highCostUsd: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .AMOUNT */ .ho),
});
const PLAN = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    kind: KIND,
    size: SIZE,
    risk: RISK,
    riskSignals: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(RISK_SIGNAL),
    reviewers: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$),
    seats: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Omit */ .ZUJ.Omit(SEAT, ['paths'])),
    files: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(PLANNED_FILE),
    shards: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef,
    estimate: ESTIMATE,
});


/***/ }),

/***/ 87343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ boundsOf),
/* harmony export */   CI: () => (/* binding */ recordReading),
/* harmony export */   Dn: () => (/* binding */ READING_RECORD),
/* harmony export */   He: () => (/* binding */ owedBy),
/* harmony export */   RH: () => (/* binding */ readingDigest),
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   pp: () => (/* binding */ NOTHING_READ),
/* harmony export */   qq: () => (/* binding */ pack),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78850);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55543);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1015);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12032);





/** Raise it when fingerprints or pieces are made another way: every stored record then lapses. */
const ALGORITHM = 1;
/** What the ledger keeps of the reading. Its bits mean something only beside the same digest. */
const READING_RECORD = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    ..._change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMITS */ .HX.properties,
    baseBranch: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    digest: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** Two bitmaps over the pieces, in base64. A full review clears `read` and leaves `passed`. */
    roles: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ name: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$, read: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$, passed: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$ })),
    /** Earlier states with edits that have been taken back, kept until a review completes. */
    takenBackFrom: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMITS */ .HX),
    /** The roles that have been shown those edits. */
    told: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
});
const NOTHING_READ = {
    read: new Map(),
    passed: new Map(),
    updates: new Map(),
    takenBack: [],
    takenBackFrom: [],
    told: [],
};
const boundsOf = (pieces = []) => pieces.map(({ lines, standIn }) => (standIn === null ? lines.length : 'whole')).join();
function readingDigest({ fingerprints, pieces }) {
    const byPath = (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .groupByPath */ .Y_)(pieces);
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(ALGORITHM, [...fingerprints].map(([path, fingerprint]) => [fingerprint, boundsOf(byPath.get(path))]));
}
const isMarked = (marks, role, piece) => marks.get(role)?.has(piece) ?? false;
function bitmapOf(pieces, marks, role) {
    const bytes = Buffer.alloc(Math.ceil(pieces.length / 8));
    pieces.forEach((piece, at) => {
        if (isMarked(marks, role, piece))
            bytes[at >> 3] = (bytes[at >> 3] ?? 0) | (1 << (at & 7));
    });
    return bytes.toString('base64');
}
const pack = ({ read, passed }, pieces) => [...passed.keys()].map((name) => ({
    name,
    read: bitmapOf(pieces, read, name),
    passed: bitmapOf(pieces, passed, name),
}));
/** `pieces` must be those of the record's digest. */
function unpack({ roles }, pieces) {
    const marks = (which) => new Map(roles.map((role) => {
        const bytes = Buffer.from(role[which], 'base64');
        const isSet = (_, at) => ((bytes[at >> 3] ?? 0) >> (at & 7)) % 2 === 1;
        return [role.name, new Set(pieces.filter(isSet))];
    }));
    return { ...NOTHING_READ, read: marks('read'), passed: marks('passed') };
}
/** What a role must be shown before it has read all of `pieces`. */
function owedBy({ read, updates }, role, pieces) {
    return [...(0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .groupByPath */ .Y_)(pieces)].flatMap(([path, own]) => {
        const update = updates.get(path);
        return update?.readBy.includes(role)
            ? update.pieces
            : own.filter((piece) => !isMarked(read, role, piece));
    });
}
/** Records the readings that were seen to finish, and no others. */
function recordReading(reading, done, pieces) {
    const [read, passed] = [new Map(reading.read), new Map(reading.passed)];
    const told = new Set(reading.told);
    const byPath = (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .groupByPath */ .Y_)(pieces);
    for (const role of new Set(done.map((each) => each.role))) {
        const seen = new Set(done.flatMap((each) => (each.role === role ? each.pieces : [])));
        const sawAll = (some) => some.every((piece) => seen.has(piece));
        const updated = [...reading.updates].flatMap(([path, update]) => update.readBy.includes(role) && sawAll(update.pieces) ? (byPath.get(path) ?? []) : []);
        for (const marks of [read, passed])
            marks.set(role, new Set([...(marks.get(role) ?? []), ...seen, ...updated]));
        if (sawAll(reading.takenBack))
            told.add(role);
    }
    return { ...reading, read, passed, told: [...told] };
}


/***/ }),

/***/ 1015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ shardsOf),
/* harmony export */   Qb: () => (/* binding */ SHARD_CHARACTERS),
/* harmony export */   Y_: () => (/* binding */ groupByPath),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   sQ: () => (/* binding */ sizeOfPieces),
/* harmony export */   uq: () => (/* binding */ capacityFor)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56968);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38472);


/** About 40,000 tokens of diff: attention thins out long before a context window fills. */
const SHARD_CHARACTERS = 100_000;
/** The instructions and tools that every reviewer is given. */
const FIXED_TOKENS = 7000;
const FEWEST_CHARACTERS = 2000;
/** In a small window the diff gets about a third: the rest is for context, tools and the reply. */
const capacityFor = (contextWindow) => Math.min(SHARD_CHARACTERS, Math.max(FEWEST_CHARACTERS, (contextWindow ?? Infinity) - FIXED_TOKENS));
/** A file's name without what marks it as a test: `test_cart.py` and `Cart.spec.ts` give "cart". */
function subjectOf(path) {
    const name = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).replace(/(?<=.)\..*$/s, '');
    return name.replace(/^test[_-]|[_-](?:test|spec)s?$|(?<=.)(?:Tests?|Spec)$/, '').toLowerCase();
}
const sizeOfPieces = (pieces) => pieces.reduce((sum, piece) => sum + piece.size, 0);
/**
 * Every piece lands in exactly one shard. Neighbours in the tree stay together, a test follows
 * its subject, and only a group too large for any shard is divided.
 */
function shardsOf(pieces, capacity = SHARD_CHARACTERS) {
    const shards = [];
    let room = 0;
    const add = (together) => {
        const size = sizeOfPieces(together);
        if (size > room) {
            shards.push([]);
            room = capacity;
        }
        shards.at(-1)?.push(...together);
        room -= size;
    };
    for (const group of relatedGroups(pieces)) {
        if (sizeOfPieces(group) <= capacity)
            add(group);
        else
            for (const piece of group)
                add([piece]);
    }
    return shards;
}
function relatedGroups(pieces) {
    const byPath = groupByPath(pieces);
    const paths = [...byPath.keys()].sort();
    const groups = new Map(paths.filter((path) => !(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(path)).map((path) => [path, [path]]));
    const subjects = new Map([...groups.keys()].map((path) => [subjectOf(path), path]));
    for (const test of paths.filter(_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)) {
        const group = groups.get(subjects.get(subjectOf(test)) ?? '');
        if (group)
            group.push(test);
        else
            groups.set(test, [test]);
    }
    return [...groups.values()].map((group) => group.flatMap((path) => byPath.get(path) ?? []));
}
const groupByPath = (pieces) => (0,_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(pieces, ({ file }) => file.path);


/***/ }),

/***/ 67696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Mz: () => (/* binding */ HISTORY_ENTRY),
/* harmony export */   tS: () => (/* binding */ RESULT_SCHEMA_VERSION)
/* harmony export */ });
/* unused harmony export RESULT_SCHEMA */
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96940);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77935);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12032);





const RESULT_SCHEMA_VERSION = 1;
const VERDICT = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['APPROVED', 'CHANGES_REQUESTED', 'BLOCKED']);
const REASON_CODE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum([
    'overridden',
    'incomplete',
    'no-requirements',
    'blocking-finding',
    'open-findings',
    'clean',
    'docs-only',
    'formatting-only',
    'empty',
]);
const CAUSE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Unsafe */ .ZUJ.Unsafe(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$));
const REASON = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    code: REASON_CODE,
    /** Whole sentences of plain text: the cause and, where there is one, the fix. */
    message: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** What left the review incomplete, where that is known. Later releases may add causes. */
    cause: CAUSE,
    /** The message gives `/quorum review` in the form that this pull request needs. */
    namesCommand: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Literal */ .ZUJ.Literal(true)),
});
const reasonOf = (why, code = 'incomplete') => typeof why === 'string' ? { code, message: why } : { code, ...why };
/** One conversation of one reviewer or verifier. */
const REVIEWER_RUN = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    name: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** Counted from 1. */
    shard: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    /** `finished` only when it was seen to end, with a valid report. */
    status: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['finished', 'failed', 'running']),
    /** What kind of fault `error` is, where that is known. */
    cause: CAUSE,
    /** Why it did not finish: the cause and the fix. */
    error: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    summary: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** What it says it checked in sensitive code. */
    acknowledgement: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    model: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    turns: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    startedAt: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    endedAt: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
});
const FILE_COVERAGE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    path: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    status: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['reviewed', 'excluded', 'unreviewed']),
    /** Why it is excluded or unreviewed, or how it was read when not line by line. */
    reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    changedLines: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
});
const COVERAGE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    files: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(FILE_COVERAGE),
    reviewedLines: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    excludedLines: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    unreviewedLines: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
});
const USAGE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    calls: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    /** Not counting what was written to or read from the cache. */
    inputTokens: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    cacheWriteTokens: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    cacheReadTokens: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    outputTokens: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    costUsd: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .AMOUNT */ .ho,
});
/** A round, or a decision about the pull request. */
const HISTORY_ENTRY = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    at: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** `brief`: an edit dropped a failed requirement. `reset`: the ledger could not be believed. */
    kind: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum([
        'round',
        'review',
        'dispute',
        'waive',
        'override',
        'escalation',
        'brief',
        'reset',
    ]),
    /** The person's login; null for what Quorum did. */
    by: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    /** A finding's id or a commit's; may be empty. */
    subject: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** The person's reason, or what happened. */
    detail: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
});
/** The ids of findings, by what the latest change to the diff did to them. */
const PROGRESS = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    fixed: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    stillOpen: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    /** New, or reopened. */
    raised: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
});
/** Published by `npm run schema`. Its objects are open, so that a copy accepts later results. */
const RESULT_SCHEMA = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    schemaVersion: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum([RESULT_SCHEMA_VERSION]),
    verdict: VERDICT,
    complete: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean({
        description: 'Whether every reviewer finished and every line was read.',
    }),
    reasons: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(REASON, { description: 'The first gave the verdict.' }),
    /** Null when the run ended before the change could be read. */
    change: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ baseSha: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$, headSha: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$ })),
    plan: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN */ .A),
    reviewers: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(REVIEWER_RUN),
    missingReviewers: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    findings: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .FINDING */ .wc, { description: 'Most severe first.' }),
    brief: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Pick */ .ZUJ.Pick(_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUIREMENTS_SOURCE */ .Zd, ['kind', 'label', 'url'])),
    requirements: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENT */ .yy),
    coverage: COVERAGE,
    /** What the reader should know that changes no verdict, such as an unreadable linked issue. */
    notes: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    round: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    escalated: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean({ description: 'A person is needed, and fixing agents should stop.' }),
    /** Null until the diff has changed since the first review. */
    progress: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(PROGRESS),
    /** Oldest first. */
    history: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(HISTORY_ENTRY),
    /** Of this run. */
    usage: USAGE,
    totalCostUsd: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Number */ .ZUJ.Number({ minimum: 0, description: 'Of every run on this pull request.' }),
}, {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Quorum review result',
    description: 'The content of review_result.json. Later releases may add fields.',
});


/***/ }),

/***/ 55227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ policyInForce)
/* harmony export */ });
/* harmony import */ var _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53699);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);


/** The defaults, then the profile, then the file, then the overrides. */
function policyInForce({ path, settings }, overrides) {
    const defaults = (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPolicy */ .G4)(overrides.profile ?? settings.profile);
    const blockAt = settings['block-at'] ?? defaults.blockAt;
    const requestChangesAt = settings['request-changes-at'] ?? defaults.requestChangesAt;
    const review = overrides.models?.review ?? settings.model ?? defaults.models.review;
    // Another name means a server or a region that the default models may not be in.
    const companions = review.startsWith('claude-')
        ? defaults.models
        : { triage: review, fallback: review };
    return {
        path,
        profile: defaults.profile,
        blockAt,
        // Lowering only block-at takes the other threshold down with it.
        requestChangesAt: (0,_core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(blockAt, requestChangesAt) ? requestChangesAt : blockAt,
        requirements: settings.requirements ?? defaults.requirements,
        exclude: settings.exclude ?? defaults.exclude,
        allow: settings.allow?.map(toAllowance) ?? defaults.allow,
        riskPaths: settings.risk?.paths ?? defaults.riskPaths,
        reviewers: settings.reviewers?.map(toReviewer) ?? defaults.reviewers,
        instructions: settings.instructions ?? defaults.instructions,
        models: {
            review,
            triage: overrides.models?.triage ?? settings['triage-model'] ?? companions.triage,
            fallback: overrides.models?.fallback ?? settings['fallback-model'] ?? companions.fallback,
        },
        effort: settings.effort ?? defaults.effort,
        prices: Object.fromEntries(Object.entries(settings.prices ?? {}).map(([model, price]) => [model, toPrice(price)])),
        contextWindow: settings['context-window'] ?? defaults.contextWindow,
        limits: {
            maxTurns: settings['max-turns'] ?? defaults.limits.maxTurns,
            maxConcurrency: settings['max-concurrency'] ?? defaults.limits.maxConcurrency,
            timeoutMinutes: settings['timeout-minutes'] ?? defaults.limits.timeoutMinutes,
            maxCostUsd: overrides.maxCostUsd ?? settings['max-cost-usd'] ?? defaults.limits.maxCostUsd,
            maxPullRequestCostUsd: settings['max-pull-request-cost-usd'] ?? defaults.limits.maxPullRequestCostUsd,
        },
        maxRounds: settings['max-rounds'] ?? defaults.maxRounds,
        forks: settings.forks ?? defaults.forks,
        bots: settings.bots ?? defaults.bots,
        overriders: settings.overriders?.map(withoutAt) ?? defaults.overriders,
        fix: {
            testCommand: settings.fix?.['test-command'] ?? defaults.fix.testCommand,
            testMinutes: settings.fix?.['test-timeout-minutes'] ?? defaults.fix.testMinutes,
            serviceTests: settings.fix?.['service-tests'] ?? defaults.fix.serviceTests,
            securityTests: settings.fix?.['security-tests'] ?? defaults.fix.securityTests,
        },
        escalation: {
            label: settings.escalation?.label ?? defaults.escalation.label,
            people: settings.escalation?.people?.map(withoutAt) ?? defaults.escalation.people,
        },
    };
}
const withoutAt = (name) => name.replace(/^@/, '');
function toReviewer(written) {
    const { name, paths, brief, checklist } = written;
    const points = checklist && ['Check each of these:', ...checklist].join('\n- ');
    return { name, paths, prompt: [brief, points].filter(Boolean).join('\n\n') };
}
function toAllowance(written) {
    const { scanner, path, paths = [], reason, blob = [] } = written;
    return { scanner, paths: path === undefined ? paths : [path], reason, blobs: blob };
}
const toPrice = (written) => ({
    input: written.input,
    output: written.output,
    cacheWrite: written['cache-write'] ?? written.input * 1.25,
    cacheRead: written['cache-read'] ?? written.input / 10,
});


/***/ }),

/***/ 99116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   f: () => (/* binding */ KNOWN_MODELS),
/* harmony export */   t0: () => (/* binding */ knownModel)
/* harmony export */ });
const price = (input, output, cacheWrite, cacheRead) => ({
    input,
    output,
    cacheWrite,
    cacheRead,
});
const KNOWN_MODELS = new Map([
    ['claude-fable-5-2', { price: price(8, 40, 10, 0.2) }],
    ['claude-fable-5-1', { price: price(10, 50, 12.5, 0.25) }],
    ['claude-fable-5', { price: price(10, 50, 12.5, 1) }],
    ['claude-opus-5-6', { price: price(4, 20, 5, 0.2) }],
    ['claude-opus-5-5', { price: price(4, 20, 5, 0.2) }],
    ['claude-opus-5', { price: price(5, 25, 6.25, 0.5) }],
    ['claude-opus-4-8', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-opus-4-7', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-opus-4-6', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-sonnet-5-6', { price: price(2, 10, 2.5, 0.1) }],
    ['claude-sonnet-5-5', { price: price(2, 10, 2.5, 0.1) }],
    ['claude-sonnet-5', { price: price(2, 10, 2.5, 0.2) }],
    ['claude-sonnet-4-6', { price: price(3, 15, 3.75, 0.3), thinksOnRequest: true }],
    [
        'claude-haiku-5-5',
        {
            price: price(0.1, 0.5, 0.125, 0.01),
            longPrompt: { tokens: 100_000, price: price(0.5, 2.5, 0.625, 0.05) },
        },
    ],
    ['claude-haiku-4-5', { price: price(1, 5, 1.25, 0.1), maxOutput: 64_000, noEffort: true }],
]);
/** Without a date, and without what Bedrock puts around a name. */
const plainName = (model) => model.replace(/^.*\banthropic\.(claude-.+?)(-v\d+(:\d+)?)?$/, '$1').replace(/[-@]\d{8}$/, '');
const knownModel = (model) => KNOWN_MODELS.get(plainName(model));


/***/ }),

/***/ 79462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ Forecast),
/* harmony export */   Lo: () => (/* binding */ TYPICAL),
/* harmony export */   dV: () => (/* binding */ costOfTurns)
/* harmony export */ });
/* harmony import */ var _prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54901);

/** Tokens: tools, system prompt and surroundings; a role's prompt; a reply with its thinking; a turn's tool results. */
const TYPICAL = { frame: 6000, role: 1000, reply: 2500, results: 2000 };
/** A call's reply is cut short when the budget cannot promise it about this many tokens. */
const ROOM_TO_REPLY = 8192;
/** What `turns` more turns cost a conversation whose prompt, of `tokens`, is in the cache. */
const costOfTurns = (price, tokens, turns, reply) => (0,_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(price, {
    cacheReadTokens: turns * (tokens + ((turns - 1) / 2) * TYPICAL.results),
    cacheWriteTokens: turns * TYPICAL.results,
    outputTokens: turns * reply,
});
/**
 * Shares out turns, so that the money lasts until every conversation has reported.
 * It only forecasts: the budget is what holds the cap.
 */
class Forecast {
    budget;
    #open = new Set();
    #cached = new Set();
    constructor(budget) {
        this.budget = budget;
    }
    add(spender) {
        this.#open.add(spender);
    }
    remove(spender) {
        this.#open.delete(spender);
    }
    noteTurn(spender) {
        spender.turns += 1;
        this.#cached.add(spender.shared);
    }
    /** Grants a turn after the coming one, if every other conversation could have as many. */
    grantTurn(spender) {
        const turns = spender.turns + 2;
        if (this.#costWith(turns) > this.budget.capUsd - this.budget.usage.costUsd)
            return false;
        spender.granted = turns;
        return true;
    }
    #costWith(turnsEach) {
        const { calls, outputTokens, cacheReadTokens, cacheWriteTokens } = this.budget.usage;
        const reply = (TYPICAL.reply + outputTokens) / (1 + calls);
        const report = Math.max(reply, TYPICAL.reply);
        // The first call may be the short second opinion, which no server caches.
        const hasCache = calls < 2 || cacheReadTokens + cacheWriteTokens > 0;
        const written = new Set(this.#cached);
        let [total, margin] = [0, 0];
        for (const spender of this.#open) {
            const { shared, sharedTokens, tokens, turns, granted, maxTurns } = spender;
            const price = hasCache ? spender.price : { ...spender.price, cacheRead: spender.price.input };
            if (!written.has(shared))
                total += (0,_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(price, { cacheWriteTokens: sharedTokens });
            written.add(shared);
            const before = Math.max(Math.min(turnsEach, maxTurns), granted, turns + 1) - turns - 1;
            total += costOfTurns(price, tokens, before, reply) + costOfTurns(price, tokens, 1, report);
            if (spender.followedUp)
                total += costOfTurns(price, sharedTokens, 1, report);
            // The last call goes only if its worst case fits, at a token for every byte.
            const worst = { cacheWriteTokens: tokens * _prices_js__WEBPACK_IMPORTED_MODULE_0__/* .BYTES_PER_TOKEN */ .QU, outputTokens: ROOM_TO_REPLY };
            margin = Math.max(margin, (0,_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(price, worst));
        }
        return total + margin;
    }
}


/***/ }),

/***/ 54901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MY: () => (/* binding */ priceWarning),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   g9: () => (/* binding */ mostTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99116);

const dearest = (rate) => Math.max(...[..._catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .KNOWN_MODELS */ .f.values()].map(({ price }) => price[rate]));
function listedPrice(model, overrides, promptTokens) {
    const overridden = [model, (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(model)].find((id) => Object.hasOwn(overrides, id));
    if (overridden !== undefined)
        return overrides[overridden];
    const known = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .knownModel */ .t0)(model);
    return known?.longPrompt && promptTokens > known.longPrompt.tokens
        ? known.longPrompt.price
        : known?.price;
}
/** A model with no known price gets the dearest rates, so that the cap still holds. */
const priceOf = (model, overrides, promptTokens = 0) => listedPrice(model, overrides, promptTokens) ?? {
    input: dearest('input'),
    output: dearest('output'),
    cacheWrite: dearest('cacheWrite'),
    cacheRead: dearest('cacheRead'),
};
/** Null when the model's price is known. */
const priceWarning = (model, overrides) => listedPrice(model, overrides, 0)
    ? null
    : `No price is known for ${model}, so it is counted at the dearest known rate. Set its price under "prices" in the policy.`;
/** In USD. */
const costOf = (price, tokens) => ((tokens.inputTokens ?? 0) * price.input +
    (tokens.cacheWriteTokens ?? 0) * price.cacheWrite +
    (tokens.cacheReadTokens ?? 0) * price.cacheRead +
    (tokens.outputTokens ?? 0) * price.output) /
    1_000_000;
const BYTES_PER_TOKEN = 2.5;
// Bytes, not characters: text outside ASCII takes more tokens for each character.
const estimateTokens = (text) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
/** For limits that must hold: a token stands for a byte at least, and crafted text comes close. */
const mostTokens = (text) => Buffer.byteLength(text);


/***/ }),

/***/ 73908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ systemPrompt),
/* harmony export */   QO: () => (/* binding */ roleBlock),
/* harmony export */   gZ: () => (/* binding */ WHOLE_DOCUMENT),
/* harmony export */   h9: () => (/* binding */ requirementsMandate),
/* harmony export */   jK: () => (/* binding */ rereviewRules),
/* harmony export */   mF: () => (/* binding */ documentPrompt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59574);
/* harmony import */ var _core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74804);



const read = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').trim();
// The bundler finds a file only by a literal path.
const OTHER_ROLES = {
    [_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIAGE */ .le]: __webpack_require__.ab + "triage.md",
    [_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .VERIFIER */ .zO]: __webpack_require__.ab + "verifier.md",
};
/** The rules common to every role. */
const systemPrompt = () => read(__webpack_require__.ab + "system.md");
const requirementsMandate = () => read(__webpack_require__.ab + "mandate.md");
const rereviewRules = () => read(__webpack_require__.ab + "rereview.md");
/** The block that gives a conversation its role: the role line, its prompt, then `sections`. */
function roleBlock(role, policy, sections) {
    return [`Role: ${role}`, promptOf(role, policy), ...sections.filter(Boolean)].join('\n\n');
}
function promptOf(role, policy) {
    const custom = policy.reviewers.find(({ name }) => name === role);
    if (custom) {
        const opening = read(__webpack_require__.ab + "custom.md");
        return `${opening}\n\nIts files: ${custom.paths.join(', ')}\n\n${custom.prompt}`;
    }
    const prompt = (0,_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewerNamed */ .rY)(role)?.prompt ?? OTHER_ROLES[role];
    if (!prompt)
        throw new Error(`No prompt is written for the role "${role}".`);
    return read(prompt);
}
/** The remark that makes a file a document, whatever its name. */
const WHOLE_DOCUMENT = 'a document, shown whole';
const isDocument = (file) => file.remarks.includes(WHOLE_DOCUMENT) || (0,_core_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(file);
/** How to judge a plan. Empty unless the release profile is reading prose. */
const documentPrompt = (shard, { profile }) => profile === 'release' && shard.some(({ file }) => isDocument(file))
    ? read(__webpack_require__.ab + "document.md")
    : '';


/***/ })

};
