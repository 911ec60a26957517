export const id = 6450;
export const ids = [6450];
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
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7993);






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

/***/ 15611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptibly),
/* harmony export */   t: () => (/* binding */ INTERRUPTED)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);

const INTERRUPTED = 'The work was interrupted. Run it again.';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** npm and other launchers pass on the Ctrl-C that the terminal has already sent us. */
const ECHO_MS = 1000;
/** Aborts on the first Ctrl-C. A later one ends the process as usual. */
async function interruptibly(work) {
    const controller = new AbortController();
    const release = () => SIGNALS.forEach((name) => process.off(name, abort));
    const abort = () => {
        controller.abort(new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(INTERRUPTED));
        setTimeout(release, ECHO_MS).unref();
    };
    SIGNALS.forEach((name) => process.on(name, abort));
    try {
        return await work(controller.signal);
    }
    finally {
        if (!controller.signal.aborted)
            release();
    }
}


/***/ }),

/***/ 9851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ showProgress),
/* harmony export */   q: () => (/* binding */ tell)
/* harmony export */ });
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80206);
/* harmony import */ var _report_terminal_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2636);
/* harmony import */ var _report_terminal_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34394);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47479);




/** One line on standard error, so that standard output holds only the report. */
function tell(text) {
    process.stderr.write(`${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text)}\n`);
}
/** Live rows on a terminal, and plain start and stop lines anywhere else. */
function showProgress(stream, env) {
    if (stream.isTTY && env.TERM !== 'dumb')
        return liveProgress(stream, (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .wantsColour */ .Ml)(stream, env));
    return {
        hear(event) {
            const line = (0,_report_terminal_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .progressLine */ .oz)(event);
            if (line !== null)
                stream.write(`${line}\n`);
        },
        stop: () => undefined,
    };
}
/** A row that wrapped would put the count of rows to erase out of step. */
const unwrapped = (row) => `\u001B[?7l${row}\u001B[?7h\n`;
function liveProgress(stream, colour) {
    const board = new _report_terminal_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .ProgressBoard */ .iJ((0,_report_terminal_result_js__WEBPACK_IMPORTED_MODULE_2__/* .painter */ .C2)(colour));
    let drawn = 0;
    const draw = (rows, lasting = null) => {
        const erase = drawn > 0 ? `\r\u001B[${drawn}A\u001B[J` : '';
        stream.write(erase + (lasting === null ? '' : `${lasting}\n`) + rows.map(unwrapped).join(''));
        drawn = rows.length;
    };
    const rows = () => board.rows(performance.now(), (stream.rows || 24) - 1);
    const timer = setInterval(() => draw(rows()), _report_terminal_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .FRAME_MS */ .VN).unref();
    return {
        hear(event) {
            const lasting = board.hear(event, performance.now());
            draw(rows(), lasting);
        },
        stop() {
            clearInterval(timer);
            draw([]);
        },
    };
}


/***/ }),

/***/ 28346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ readRequirements),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   a1: () => (/* binding */ readPolicyOption)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55529);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32721);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20949);
/* harmony import */ var _intake_policy_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41268);
/* harmony import */ var _intake_requirements_compose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17444);







/** The text of the file that `flag` names, in whatever encoding it was saved. */
async function readTextFile(flag, path) {
    const refusal = (cause) => new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w(`${path} ${cause}. Give ${flag} the path of a text file.`);
    const unreadable = (error) => {
        const isMissing = error.code === 'ENOENT';
        throw refusal(`cannot be read (${isMissing ? 'there is no such file' : (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error)})`);
    };
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(unreadable)).isDirectory())
        throw refusal('is a folder');
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(unreadable);
    const format = await (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_2__/* .binaryFormat */ .j)(bytes);
    // A PDF can be all ASCII, and still holds nothing that a reviewer could quote.
    const decoded = format === 'pdf' ? null : (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)(bytes, format);
    if (decoded === null)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w(`${path} is not text. Save it as text or Markdown.`);
    // Where no line ends in a line feed, a carriage return is the line ending.
    return decoded.text.includes('\n') ? decoded.text : decoded.text.replaceAll('\r', '\n');
}
const readRequirements = async (path) => (0,_intake_requirements_compose_js__WEBPACK_IMPORTED_MODULE_5__/* .requirementsFromFile */ .n4)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path), await readTextFile('--requirements', path));
/** What `--policy` names. It stands in for the repository's file, whose path keeps its protection. */
async function readPolicyOption(path) {
    if (path === undefined)
        return undefined;
    const file = (0,_intake_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePolicy */ .ON)(path, await readTextFile('--policy', path));
    if (file.problems.length === 0)
        return { ...file, path: _core_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_POLICY_PATH */ .lo };
    throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w(`The policy is invalid. ${file.problems.map(_core_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .describeProblem */ .BJ).join(' ')}`);
}


/***/ }),

/***/ 38085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ folded),
/* harmony export */   q: () => (/* binding */ Links)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Linux gives up after as many. */
const MOST_HOPS = 40;
const AFTER_AT = /@((?:\\ |\S)+)/g;
/** Where a path may end and the sentence go on, even in a script that has no spaces. */
const POSSIBLE_END = /(?<=[\p{L}\p{N}])[^\p{L}\p{N}/]|(?<=\w)\P{ASCII}|(?<=\/)[^\p{L}\p{N}](?![^/.]*[/.]\w)/gu;
const MOST_ENDS = 30;
/** Every path that an agent could take to follow an `@`. Doubt counts as an import. */
function importsIn(text) {
    const words = [...text.matchAll(AFTER_AT)].flatMap(([, word = '']) => [word, ...word.split('@')]);
    return [...new Set(words)].flatMap((word) => {
        const path = word.replaceAll('\\ ', ' ').slice(0, 1000);
        const ends = [...path.matchAll(POSSIBLE_END)].slice(0, MOST_ENDS);
        const bare = path.replace(/#.*|[.,;:!?*_`"'<>()[\]]+$/, '');
        return [path, bare, ...ends.map(({ index }) => path.slice(0, index))].filter(Boolean);
    });
}
/** Paths are compared as macOS and Windows do, so a link in another letter case still counts. */
const folded = (path) => path.normalize().toLowerCase();
/** The path itself and each folder above it, up to the root, which is empty. */
function selfAndFolders(path) {
    const names = path.split('/');
    return ['', ...names.map((_, at) => names.slice(0, at + 1).join('/'))];
}
/** The symlinks and the imports of one commit, and the files that they lead to. */
class Links {
    targets;
    /** By the folded path of the file or folder that is reached. */
    reached = new Map();
    /** Takes each symlink's path and its text. */
    constructor(symlinks) {
        this.targets = new Map(symlinks.map(([path, target]) => [folded(path), target]));
        for (const [path, target] of symlinks) {
            const end = this.resolve(path);
            for (const each of end === null ? this.waysBackIn(target) : [end])
                this.add(each, { kind: 'symlink', path });
        }
    }
    /** Where a path ends once every symlink is followed. Null outside the repository, or in a loop. */
    resolve(path) {
        const ahead = path.split('/').reverse();
        const behind = [];
        let hops = 0;
        for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
            if (name === '' || name === '.')
                continue;
            if (name === '..') {
                if (behind.pop() === undefined)
                    return null;
                continue;
            }
            const target = this.targets.get(folded([...behind, name].join('/')));
            if (target === undefined)
                behind.push(name);
            else if (target.startsWith('/') || ++hops > MOST_HOPS)
                return null;
            else
                ahead.push(...target.split('/').reverse());
        }
        return behind.join('/');
    }
    /** Records each `@path` in the text at `from` as a use by `instructions`, and returns the paths. */
    addImports(instructions, from, text) {
        const written = importsIn(text);
        // Agents differ on whether a path starts at the importing file or at the root.
        const folders = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(this.resolve(from) ?? from), '.'];
        const candidates = written.flatMap((path) => folders.map((folder) => `${folder}/${path}`));
        const ends = new Set();
        for (const path of new Set(candidates)) {
            const end = this.resolve(path);
            if (!end)
                continue;
            // Without a slash, a word such as `@docs` is a mention, and reaches no folder's files.
            this.add(path.endsWith('/') ? end : `${end}/`, { kind: 'import', path: instructions });
            ends.add(end);
        }
        return [...ends];
    }
    usesOf(path) {
        if (this.reached.size === 0)
            return [];
        const direct = this.direct(path);
        // A symlink can itself stand in a folder that another one leads to.
        const further = direct.flatMap((use) => use.kind === 'symlink' ? this.direct(use.path, use.throughRoot) : []);
        return [...direct, ...further];
    }
    direct(path, throughRoot = false) {
        return [...selfAndFolders(path), `${path}/`].flatMap((start) => (this.reached.get(folded(start)) ?? []).map((use) => use.kind === 'symlink'
            ? {
                ...use,
                path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(use.path, path.slice(start.length)),
                throughRoot: throughRoot || start === '',
            }
            : use));
    }
    /** A link that leaves the checkout may come back in, as `/srv/app/docs/a.md` does. */
    waysBackIn(target) {
        const names = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(target).split('/');
        return names.flatMap((_, at) => {
            const end = this.resolve(names.slice(at).join('/'));
            return end ? `${end}/` : [];
        });
    }
    /** An `end` with a closing slash reaches that very file, and nothing below a folder of the name. */
    add(end, use) {
        const uses = this.reached.get(folded(end)) ?? [];
        if (uses.at(-1)?.path !== use.path)
            uses.push(use);
        this.reached.set(folded(end), uses);
    }
}


/***/ }),

/***/ 8793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ readGenerated)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);
/* harmony import */ var _core_change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56968);
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51322);



/** Git ignores lines of this length and longer. */
const LONG_LINE = 2048;
const LINE = /^(?:"((?:[^"\\]|\\.)*)"|([^\s#]\S*))\s(.*)$/;
const ATTRIBUTE = /^[-!]?linguist-generated(?:=|$)/;
const GIT_GLOBS = {
    dot: true,
    nobrace: true,
    noext: true,
    nocomment: true,
    nonegate: true,
    platform: 'linux',
};
/** Reads `linguist-generated` as git does: the deepest file and its last matching line win. */
async function readGenerated(tree) {
    const files = (await tree.list()).filter(({ path, kind }) => /(?:^|\/)\.gitattributes$/.test(path) && kind !== 'symlink');
    const markings = [];
    for (const { path } of files.sort(_core_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shallowestFirst */ .v1)) {
        for (const line of (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)((await tree.read(path)) ?? '')) {
            markings.push(...markingOf(line, (0,_core_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)));
        }
    }
    return (path) => markings.findLast(({ matches }) => matches(path))?.generated ?? false;
}
function markingOf(line, folder) {
    if (line.length >= LONG_LINE)
        return [];
    const [, quoted, bare = '', attributes = ''] = LINE.exec(line.trim()) ?? [];
    const pattern = quoted?.replace(/\\(["\\])/g, '$1') ?? bare;
    const attribute = attributes.split(/\s+/).findLast((each) => ATTRIBUTE.test(each));
    // Negations are forbidden here, `[attr]` defines a macro, and a folder is never a file.
    if (attribute === undefined || /^!|^\[attr\]|\/$/.test(pattern))
        return [];
    const glob = new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`, GIT_GLOBS);
    const start = folder === '' ? 0 : folder.length + 1;
    return [
        {
            matches: (path) => (0,_core_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(path, folder) && glob.match(path.slice(start)),
            generated: /^linguist-generated(?:=true)?$/.test(attribute),
        },
    ];
}


/***/ }),

/***/ 41008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ readGuidelines)
});

// EXTERNAL MODULE: ./src/core/change/paths.ts
var paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/core/exemptions/links.ts
var exemptions_links = __webpack_require__(38085);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/intake/guideline-scope.ts
// Where each coding agent keeps its rules, and which files it applies them to.

const orNever = (globs) => (globs.length > 0 ? globs : null);
const PLACES = [
    { pattern: /^(?:(.+?)\/)?\.claude\/rules\/.+\.md$/, globs: (setting) => setting('paths') },
    {
        pattern: /^(?:(.+?)\/)?\.cursor\/rules\/.+\.mdc?$/,
        globs: (setting) => (setting('alwaysApply')[0] === 'true' ? [] : orNever(setting('globs'))),
    },
    {
        pattern: /^\.github\/instructions\/.+\.instructions\.md$/,
        globs: (setting) => setting('excludeAgent').includes('code-review') ? null : orNever(setting('applyTo')),
    },
    { pattern: /^\.github\/(?:REVIEW|AGENTS|CLAUDE|BUGBOT|copilot-instructions)\.md$/ },
    { pattern: /^(?:(.+)\/)?\.(?:claude|cursor)\/(?:REVIEW|AGENTS|CLAUDE|BUGBOT)\.md$/ },
    { pattern: /^(?:(.+)\/)?(?:(?:REVIEW|AGENTS|CLAUDE|BUGBOT)\.md|\.cursorrules)$/ },
];
const THIRD_PARTY = /(?:^|\/)(?:node_modules|vendor)\//;
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
/** One of a list with commas, which may also stand inside `{a,b}`. */
const ITEM = /(?:\{[^{}]*\}|[^,])+/g;
const placeOf = (path) => THIRD_PARTY.test(path) ? undefined : PLACES.find(({ pattern }) => pattern.test(path));
const isGuidelinePath = (path) => placeOf(path) !== undefined;
/** Each key is parsed alone, as Cursor writes `globs: *.ts` and descriptions that are not YAML. */
function settingIn(frontMatter, key) {
    const entry = frontMatter.split(/\n(?=[^\s\]#-])/).find((each) => each.startsWith(`${key}:`));
    const written = entry?.slice(key.length + 1) ?? '';
    return (parsed(written) ?? written.split('\n').map((line) => line.replace(/^\s*- /, '')))
        .flatMap((value) => value.match(ITEM) ?? [])
        .map((item) => item.trim().replace(/^["']|["']$/g, ''))
        .filter(Boolean);
}
function parsed(written) {
    const document = (0,dist/* parseDocument */.Tp)(`value:${written}`, { schema: 'failsafe' });
    if (document.errors.length > 0)
        return unbracketed(written);
    try {
        const values = [document.toJS().value ?? []].flat();
        return values.every((value) => typeof value === 'string') ? values : null;
    }
    catch {
        // YAML takes a glob that starts with a star for an alias.
        return unbracketed(written);
    }
}
const unbracketed = (written) => /^\s*\[([^]*)\]\s*$/.exec(written)?.slice(1) ?? null;
/** Null when no agent would apply this file by itself. */
function guidelineAt(path, content) {
    const place = placeOf(path);
    if (!place)
        return null;
    const folder = place.pattern.exec(path)?.[1] ?? '';
    if (!place.globs)
        return { path, folder, text: content };
    const [whole = '', frontMatter = ''] = FRONT_MATTER.exec(content) ?? [];
    const globs = place.globs((key) => settingIn(frontMatter, key));
    const text = content.slice(whole.length).trim();
    return globs && { path, folder, text, ...(globs.length > 0 && { globs }) };
}

// EXTERNAL MODULE: ./src/intake/markdown.ts
var markdown = __webpack_require__(90455);
;// CONCATENATED MODULE: ./src/intake/guidelines.ts





const MAX_CHARACTERS_EACH = 30_000;
const MAX_CHARACTERS_IN_ALL = 200_000;
/** As far as Claude Code follows imports. */
const MOST_HOPS = 5;
const IMPORT = /(?<=^|[\s(*_])@(?:\\ |\S)+/g;
/** Outermost first, so that the rules for everyone are the last to be cut. */
async function readGuidelines(tree) {
    const files = await filesOf(tree);
    const own = [];
    for (const path of namesIn(files).filter(isGuidelinePath).sort()) {
        const guideline = guidelineAt(path, await files.read(path));
        if (guideline?.text)
            own.push(guideline);
    }
    const found = [];
    for (const guideline of own.sort((a, b) => reachOf(a) - reachOf(b))) {
        for (const each of await withImports(guideline, files))
            if (!found.some((earlier) => covers(earlier, each)))
                found.push(each);
    }
    let room = MAX_CHARACTERS_IN_ALL;
    return found.map((guideline) => {
        const allowed = Math.min(room, MAX_CHARACTERS_EACH, guideline.text.length);
        room -= allowed;
        return { ...guideline, text: cut(guideline, allowed) };
    });
}
async function filesOf(tree) {
    const symlinks = [];
    const paths = new Set();
    for (const { path, kind } of await tree.list()) {
        if (kind === 'symlink')
            symlinks.push([path, (await tree.read(path)) ?? '']);
        else
            paths.add(path);
    }
    const links = new exemptions_links/* Links */.q(symlinks);
    const read = async (path) => {
        const end = links.resolve(path);
        const text = end !== null && paths.has(end) ? await tree.read(end) : null;
        return text?.replaceAll('\r\n', '\n').trimEnd() ?? '';
    };
    return { links, paths, read };
}
/** Each file's own path, and those that it has through a symlink to it or to a folder above it. */
const namesIn = ({ paths, links }) => [
    ...new Set([...paths].flatMap((path) => [path, ...links.usesOf(path).map((use) => use.path)])),
];
/** Lower for rules that apply more widely. Among equals, a file at hand precedes a folder of rules. */
const reachOf = ({ path, folder, globs }) => (folder === '' ? 0 : folder.split('/').length) * 100 + (globs ? 50 : 0) + path.split('/').length;
const covers = (earlier, { text, folder, globs }) => earlier.text === text &&
    (0,paths/* isInside */.FK)(`${folder}/`, earlier.folder) &&
    (!earlier.globs || (earlier.folder === folder && String(earlier.globs) === String(globs)));
/** An imported file applies wherever the file that imports it does. */
async function withImports(guideline, files) {
    const all = [{ ...guideline, hops: 0 }];
    const seen = new Set([files.links.resolve(guideline.path)]);
    // The loop also visits what is added on the way.
    for (const { path: from, text, hops } of all) {
        for (const word of hops < MOST_HOPS ? ((0,markdown/* withoutCode */.MK)(text).match(IMPORT) ?? []) : []) {
            const path = files.links
                .addImports(guideline.path, from, word)
                .find((end) => files.paths.has(end));
            if (path === undefined || seen.has(path))
                continue;
            seen.add(path);
            all.push({ ...guideline, path, text: await files.read(path), hops: hops + 1 });
        }
    }
    return all.filter(({ text }) => text !== '').map(({ hops: _, ...each }) => each);
}
function cut({ path, text }, allowed) {
    if (text.length <= allowed)
        return text;
    const kept = allowed === 0 ? '' : (0,wording/* shorten */.ml)(text, allowed);
    const notice = `[Cut for length at line ${kept.split('\n').length} of ${path}.]`;
    return kept === '' ? notice : `${kept}\n\n${notice}`;
}


/***/ }),

/***/ 90455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MK: () => (/* binding */ withoutCode),
/* harmony export */   fx: () => (/* binding */ withoutComments),
/* harmony export */   jv: () => (/* binding */ proseOf),
/* harmony export */   wL: () => (/* binding */ commentsIn)
/* harmony export */ });
// A full Markdown parser takes seconds on some pull-request bodies. This scan is linear.
/** The text as people see it. A comment inside code is visible, and stays. */
const withoutComments = (markdown) => replaceSpans(markdown, (kind, text) => (kind === 'code' ? text : '')).trim();
/** What the author says in their own voice: a backtick stands for each piece of code or quote. */
const proseOf = (markdown) => withoutCode(markdown).replace(/^[ \t]*>.*/gm, '`');
/** Without comments, and with a backtick for each piece of code. */
const withoutCode = (markdown) => replaceSpans(markdown, (kind) => (kind === 'code' ? '`' : ''));
/** The HTML comments of a text whose lines end in a line feed. */
const commentsIn = (text) => [...spansOf(text)]
    .filter(({ kind }) => kind === 'comment')
    .map(({ start, end }) => ({ start, text: text.slice(start, end) }));
function replaceSpans(markdown, replace) {
    const text = markdown.replace(/\r\n?/g, '\n');
    let result = '';
    let done = 0;
    for (const { kind, start, end } of spansOf(text)) {
        result += text.slice(done, start) + replace(kind, text.slice(start, end));
        done = end;
    }
    return result + text.slice(done);
}
function* spansOf(text) {
    const opening = /^[ \t]*(?:(?:[-*+]|\d+\.) +)?(`{3,}(?=[^`\n]*$)|~{3,})|\\[\\`<]|`+|<!--/gm;
    const codeEnds = pairBackticks(text);
    const lastCommentEnd = text.lastIndexOf('-->');
    for (let match = opening.exec(text); match !== null; match = opening.exec(text)) {
        const { 0: token, 1: fence, index: start } = match;
        let end;
        if (fence !== undefined)
            end = endOfFence(text, fence, opening.lastIndex);
        else if (token !== '<!--')
            end = codeEnds.get(start);
        else if (lastCommentEnd > start)
            end = text.indexOf('-->', start) + '-->'.length;
        // Left open, a comment hides the rest only when it starts a line.
        else if (/\n {0,3}$/.test(`\n${text.slice(Math.max(0, start - 4), start)}`))
            end = text.length;
        if (end === undefined)
            continue;
        yield { kind: token === '<!--' ? 'comment' : 'code', start, end };
        opening.lastIndex = end;
    }
}
function endOfFence(text, fence, from) {
    const closing = /\n[ \t]*(`{3,}|~{3,})[ \t]*$/gm;
    closing.lastIndex = from;
    for (const match of text.matchAll(closing)) {
        if (match[1]?.startsWith(fence))
            return match.index + match[0].length;
    }
    return text.length;
}
/** From where each run of backticks starts to the end of the next equal run in its paragraph. */
function pairBackticks(text) {
    const ends = new Map();
    const latest = new Map();
    for (const { 0: run, index } of text.matchAll(/`+|\n[ \t]*(?=\n|```|~~~)/g)) {
        if (run.startsWith('\n')) {
            latest.clear();
            continue;
        }
        const start = latest.get(run);
        if (start !== undefined)
            ends.set(start, index + run.length);
        latest.set(run, index);
    }
    return ends;
}


/***/ }),

/***/ 17444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LW: () => (/* binding */ composeRequirements),
  QT: () => (/* reexport */ readTemplates),
  DD: () => (/* binding */ requirementsFromCommits),
  n4: () => (/* binding */ requirementsFromFile)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/core/asked.ts
var asked = __webpack_require__(80347);
// EXTERNAL MODULE: ./src/intake/markdown.ts
var intake_markdown = __webpack_require__(90455);
// EXTERNAL MODULE: ./src/intake/requirements/placeholders.ts
var placeholders = __webpack_require__(78131);
// EXTERNAL MODULE: ./src/intake/requirements/tool-sections.ts
var tool_sections = __webpack_require__(48764);
;// CONCATENATED MODULE: ./src/intake/requirements/sources/issues.ts



const KINDS = {
    closing: 'linked-issue',
    referred: 'referred-issue',
    'sub-issue': 'sub-issue',
};
const related = ({ issues = [] }, ...relations) => relations.flatMap((wanted) => issues.filter(({ relation }) => relation === wanted));
const bodyOf = ({ body }) => (0,intake_markdown/* withoutComments */.fx)(body ?? '');
const saysNothing = (issue) => !(0,placeholders/* statesSomething */.bR)(issue.title) && !(0,placeholders/* statesSomething */.bR)(bodyOf(issue));
function sourcesOf(issue) {
    const { relation, label, url, title, rulings = [] } = issue;
    if (saysNothing(issue) && rulings.length === 0)
        return [];
    const body = bodyOf(issue);
    return [
        { kind: KINDS[relation], label, url, title, text: (0,asked/* withoutPictures */.EN)(body).trim() ? body : title },
        ...rulings.map((ruling) => ({
            kind: 'issue-comment',
            label: `${ruling.by}'s comment on ${label}`,
            url: ruling.url,
            title: '',
            text: (0,intake_markdown/* withoutComments */.fx)(ruling.body),
        })),
    ];
}
/** Whether the change closes issues that have no words, or only a title over a picture. */
function closesWordlessIssues(given) {
    const isPictured = (body) => (0,asked/* withoutPictures */.EN)(body) !== body && !(0,placeholders/* statesSomething */.bR)(body);
    const issues = related(given, 'closing', 'sub-issue');
    return issues.length > 0 && issues.every((each) => saysNothing(each) || isPictured(bodyOf(each)));
}
const closingIssues = {
    meets: 'linked-issue',
    read: (given) => related(given, 'closing').length > 0
        ? related(given, 'closing', 'sub-issue').flatMap(sourcesOf)
        : [],
};
const referredIssues = {
    meets: 'any',
    read: (given) => related(given, 'referred').flatMap(sourcesOf),
};

;// CONCATENATED MODULE: ./src/intake/requirements/sources/description.ts





const TEMPLATE = /^(?:\.github\/|docs\/)?pull_request_template(?:\.\w+|\/[^/]+)?$/i;
/** Boxes that most templates have. An organisation's template is not in the repository's tree. */
const STOCK_BOX = /^- \[ \] (?:i |i['’]ve |my |bug ?fix\b|new feature\b|breaking change\b|(?:tests?|docs|documentation)(?: added| updated| pass)?$)/;
async function readTemplates(tree) {
    const entries = (await tree.list()).filter(({ path }) => TEMPLATE.test(path));
    const texts = await Promise.all(entries.map(({ path }) => tree.read(path)));
    return texts.filter((text) => text !== null);
}
/** Whether the author wrote anything of their own, beyond ticking boxes and linking issues. */
function isFilledIn(description, templates) {
    const given = new Set(templates.flatMap(linesOf));
    return linesOf(description).some((line) => !given.has(line) && !placeholders/* HEADING */.TB.test(line) && !STOCK_BOX.test(line) && !(0,placeholders/* isPlaceholder */.wK)(line));
}
const linesOf = (markdown) => (0,asked/* withoutPictures */.EN)((0,intake_markdown/* withoutComments */.fx)(markdown))
    .split('\n')
    .map((line) => line
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/^(?:[-*+]|\d+\.) ?\[ ?x? ?\]/, '- [ ]'));
/** Empty when it is missing, a template that nobody filled in, or only pictures and tools' text. */
function descriptionIn({ description: written, templates = [] }) {
    const text = (0,tool_sections/* authorsWords */.s)(written ?? '');
    return isFilledIn(text, templates) ? text : '';
}
/** The issue is linked as a policy may demand, and the description says what it could not. */
const describedIssues = {
    meets: 'linked-issue',
    read(given) {
        const own = closesWordlessIssues(given) ? description.read(given) : [];
        const described = own.filter(({ kind }) => kind === 'description');
        return described.length > 0 ? [...closingIssues.read(given), ...described] : [];
    },
};
const description = {
    meets: 'description',
    read(given) {
        const own = { label: 'the description', url: null, title: given.title?.trim() ?? '' };
        const text = descriptionIn(given);
        return text === ''
            ? []
            : [{ kind: 'description', ...own, text }, ...referredIssues.read(given)];
    },
};
const title = {
    meets: 'any',
    read(given) {
        const text = given.title?.trim() ?? '';
        if ((0,placeholders/* isPlaceholder */.wK)(text) || (0,placeholders/* isBranchName */.Q8)(text, given.branch ?? ''))
            return [];
        const own = { label: 'the title', url: null, title: text, text };
        return [{ kind: 'title', ...own }, ...referredIssues.read(given)];
    },
};

// EXTERNAL MODULE: ./src/core/change/tree.ts
var tree = __webpack_require__(51322);
;// CONCATENATED MODULE: ./src/intake/requirements/sources/local.ts




const HOUSEKEEPING = /^(?:Merge (?:(?:remote-tracking )?branch(?:es)? '|tag '|commit '|pull request #|[\da-f]{7,} into )|(?:fixup|squash|amend)! )/;
/** Known trailers only: a last line such as "Note: keep the old flag" is a requirement. */
const TRAILER = /^(?:(?:[a-z-]+-by|change-id|cc|refs?|link): |\(cherry picked from commit [\da-f]+\)$)/i;
/** What a commit message says about the change's purpose. Empty when it says nothing. */
function statementOf(message) {
    const [subject = '', ...rest] = (0,tree/* splitLines */.u)(message.trim());
    if (HOUSEKEEPING.test(subject))
        return '';
    const body = rest.filter((line) => !TRAILER.test(line));
    return [(0,placeholders/* isPlaceholder */.wK)(subject) ? '' : subject, ...(body.every(placeholders/* isPlaceholder */.wK) ? [] : body)]
        .join('\n')
        .trim();
}
const commitMessages = {
    meets: 'any',
    read({ commits = [] }) {
        const text = [...new Set(commits.map(statementOf))].filter(Boolean).join('\n\n');
        return text === ''
            ? []
            : [{ kind: 'commits', label: 'the commit messages', url: null, title: '', text }];
    },
};
const file = {
    meets: 'linked-issue',
    read({ file: given }) {
        if (!given)
            return [];
        const text = (0,intake_markdown/* withoutComments */.fx)(given.content);
        if (text === '')
            throw new setup_error/* SetupError */.w(`${given.name} has no text. Write in it what the change should do.`);
        return [{ kind: 'file', label: given.name, url: null, title: '', text }];
    },
};

;// CONCATENATED MODULE: ./src/intake/requirements/compose.ts






/** The first that has something to say gives the requirements. */
const SOURCES = [
    file,
    describedIssues,
    closingIssues,
    description,
    title,
    referredIssues,
    commitMessages,
];
const STRICTEST_FIRST = ['linked-issue', 'description', 'any', 'optional'];
const MAX_CHARACTERS = 200_000;
const NOTHING_STATED = 'The pull request closes no readable issue, and neither its description nor its title says what the change should do. Say so in the description, or link an issue there with "Closes #" and its number.';
const LACKING = {
    any: NOTHING_STATED,
    optional: NOTHING_STATED,
    description: 'This repository asks for a description or a linked issue, and a title, a bare link or an unfilled template is not enough. Say in the description what the change should do, or link an issue there with "Closes #" and its number.',
    'linked-issue': 'This repository asks for a linked issue, and the pull request closes no readable one. Add "Closes #" and the issue\'s number to the description. For part of a larger issue, open a sub-issue and close that.',
};
const WORDLESS_ISSUE = 'The linked issue does not say in words what the change should do, and reviewers see no pictures. Say so in the description.';
const NO_COMMIT_SAYS = 'No commit message says what the change should do. Write that in a file and pass it with --requirements FILE.';
function composeRequirements(given) {
    const { least = 'any', unreadable = [], stacked = false } = given;
    const sources = SOURCES.filter(({ meets }) => STRICTEST_FIRST.indexOf(meets) <= STRICTEST_FIRST.indexOf(least))
        .map(({ read }) => read(given))
        .find((texts) => texts.length > 0) ?? [];
    const isQuoted = sources.some(({ kind }) => kind === 'description' || kind === 'title');
    const unstated = closesWordlessIssues(given) ? WORDLESS_ISSUE : LACKING[least];
    const lacking = given.commits ? NO_COMMIT_SAYS : unstated;
    return withinLimit({
        sources,
        partial: stacked || sources.some(({ kind }) => kind === 'referred-issue'),
        authorsNote: isQuoted ? '' : `${given.title?.trim() ?? ''}\n\n${descriptionIn(given)}`.trim(),
        unreadable,
        lacking: sources.length === 0 ? lacking : null,
    });
}
const requirementsFromFile = (name, content) => composeRequirements({ file: { name, content } });
const requirementsFromCommits = (commits) => composeRequirements({ commits });
/** They are never cut: the one that was dropped would pass unchecked. */
function withinLimit(requirements) {
    const size = requirements.sources.reduce((sum, { text }) => sum + text.length, 0);
    if (size <= MAX_CHARACTERS)
        return requirements;
    const longestFirst = requirements.sources.toSorted((a, b) => b.text.length - a.text.length);
    const labels = longestFirst.map(({ label }) => label);
    throw new setup_error/* SetupError */.w(`The requirements in ${(0,wording/* listOf */.c3)(labels, 5)} come to ${(0,wording/* count */.U9)(size, 'character')}, and the limit is ${(0,wording/* count */.U9)(MAX_CHARACTERS, 'character')}. Shorten them, or split the change.`);
}


/***/ }),

/***/ 78131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q8: () => (/* binding */ isBranchName),
/* harmony export */   TB: () => (/* binding */ HEADING),
/* harmony export */   bR: () => (/* binding */ statesSomething),
/* harmony export */   wK: () => (/* binding */ isPlaceholder),
/* harmony export */   y5: () => (/* binding */ isSmallTalk)
/* harmony export */ });
/* harmony import */ var _core_asked_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80347);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21995);


/** Words that say nothing, however many of them are put together. */
const FILLER = new Set(`a add added an and asdf bug bugfix bugs change changed changes chore cleanup code commit
  description do draft edit edits feat feature file files first fix fixed fixes foo hotfix in init
  initial issue issues merge minor misc more my n na new no none not patch pr progress provided pull
  quick request response see small some stuff tbd temp test testing the things title tmp todo tweak
  tweaks untitled update updated updates various wip work x xxx`.split(/\s+/));
/** What GitHub's editor writes when the author writes nothing. */
const AUTOMATIC = /^(?:add files via upload|(?:update|create|delete) (?:\S*\.[a-z]\w*|\w*file|readme|license))$/i;
const TICKET = /^\W*[A-Z]{2,10}-\d+\W*$/;
/** Whether a title or a line says nothing that a change could be judged against. */
function isPlaceholder(text) {
    const said = text.trim();
    if (AUTOMATIC.test(said) || TICKET.test(said))
        return true;
    const words = (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutReferences */ .X)(said)
        .toLowerCase()
        .match(/[\p{L}\p{M}]+/gu);
    return words === null || words.every((word) => FILLER.has(word));
}
/** GitHub offers "Feature/add retry" as the title for the branch feature/add-retry. */
function isBranchName(title, branch) {
    const spaced = (text) => text.replace(/[-_\s]+/g, ' ').trim();
    return spaced(title).toLowerCase() === spaced(branch).toLowerCase();
}
const HEADING = /^#{1,6}(?: |$)/;
/** How a report points to its picture, or says no more than that something is wrong. */
const POINTING = /\b(?:above|attached|below|broken|does ?n[o'’]?t|error|help|here|image|is|it|look|picture|please|problem|recording|report|screen ?shots?|this|urgent|video|working|works|wrong)\b/gi;
const COURTESY = /^(?:thanks?(?: you)?|thx|bump|ping|lgtm|on it|me too|same here)?$/i;
/** Whether an issue's title or body has words that a change could be judged against. */
const statesSomething = (markdown) => (0,_core_asked_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutPictures */ .EN)(markdown)
    .split('\n')
    .some((line) => !HEADING.test(line) && !isPlaceholder(line.replace(POINTING, '')));
/** A short comment can be a ruling, as "No." is, so only courtesies are left out. */
const isSmallTalk = (comment) => COURTESY.test(((0,_core_asked_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutPictures */ .EN)(comment)
    .replace(/@[\w-]+|\+1\b/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? []).join(' '));


/***/ }),

/***/ 21995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ issueReferences),
/* harmony export */   X: () => (/* binding */ withoutReferences)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90455);

// Every repetition that could backtrack is bounded, which keeps the search linear.
const CLOSES = 'close[sd]?|fix(?:e[sd])?|resolve[sd]?';
const REFERS = 'part of|refs?|references?|relate[sd](?: to)?|towards?|see(?: also)?|addresses|implements|contributes to';
const HEDGE = String.raw `(?:partially|partly|not|never|\w{1,6}n['’]t)(?: fully| yet)? `;
const LEAD = String.raw `(?<![\w/-])(?:(?<hedge>${HEDGE})?(?<closes>${CLOSES})|${REFERS})(?: issues?)?(?<gap>[\s:-]{1,12})`;
const NAME = String.raw `[\w.-]{1,100}`;
const ISSUE = String.raw `(?:https?://(?:www\.)?(?<host>[\w.:-]{1,255})/(?<linked>${NAME}/${NAME})/issues/|(?<named>${NAME}/${NAME})?#|GH-)(?<digits>[1-9]\d{0,8})(?!\w)(?:[/?#][\w/?#=&-]{0,200})?`;
const SEPARATOR = String.raw `(?:[ ,&]|and |\n {0,8}- ){1,6}`;
/** The issues that a description closes or points to, once each, in order of first mention. */
function issueReferences(body, home) {
    const prose = unformatted((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .proseOf */ .jv)(body ?? ''));
    const found = new Map();
    for (const lead of prose.matchAll(new RegExp(LEAD, 'gi'))) {
        const { hedge, closes, gap = '' } = lead.groups ?? {};
        const adjoins = gap.includes(':') || !gap.includes('\n');
        const closing = closes !== undefined && hedge === undefined && adjoins;
        for (const reference of listAt(prose, lead.index + lead[0].length, closing, home)) {
            const key = `${reference.owner}/${reference.repo}#${reference.number}`.toLowerCase();
            if (!found.get(key)?.closing)
                found.set(key, reference);
        }
    }
    return [...found.values()];
}
/** What a line says besides pointing to issues. */
const withoutReferences = (line) => unformatted(line).replace(new RegExp(String.raw `(?:${LEAD}|\band )?(?:${ISSUE}|#(?!\w))`, 'gi'), '');
const unformatted = (text) => text
    .replace(/\[[^[\]\n]{0,200}\]\((https?:[^\s()[\]]{1,500})\)/g, '$1')
    .replace(/^( {0,8})\* /gm, '$1- ')
    .replace(/[*<>]/g, '');
function* listAt(prose, start, closing, home) {
    const items = new RegExp(`(?:${SEPARATOR})?${ISSUE}`, 'giy');
    items.lastIndex = start;
    for (const { 0: item, index, groups = {} } of prose.matchAll(items)) {
        const { host = home.host, linked, named, digits = '' } = groups;
        const elsewhere = linked ?? named;
        const end = index + item.length;
        const runsOn = /^ (?!and\b)\p{L}/u.test(prose.slice(end, end + 6));
        // "Fix #123456 on dark backgrounds" is about a colour.
        const isColour = runsOn && elsewhere === undefined && /#(?:\d{6}|\d{8})$/.test(item);
        if (isColour || host.toLowerCase() !== home.host.toLowerCase())
            continue;
        const [owner = home.owner, repo = home.repo] = elsewhere?.split('/') ?? [];
        if (/^\.+$/.test(owner) || /^\.+$/.test(repo))
            continue;
        // "Fixes #1, #2 can wait" makes no promise about the second.
        yield { owner, repo, number: Number(digits), closing: closing && (index === start || !runsOn) };
    }
}


/***/ }),

/***/ 48764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ authorsWords)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90455);
// What tools write into a description: summaries made from the diff, badges, and tables of a stack.

const TOOL_MARKER = /auto[- _]?generated|generated (?:by|summary|description)|\bai[- _](?:pr[- _])?(?:summary|description)|coderabbit|cursor_|bugbot|ellipsis|greptile|korbit|sourcery|qodo|pr[-_]agent|copilot|devin|macroscope|reviewable|gitbutler|graphite|(?<![a-z])stack(?![- _]?trace)(?:ed|s)?(?![a-z])/i;
const CLOSING = /^<!--\s*(?:\/|end(?![a-z]))|(?<![a-z])(?:end|stop|bottom)\s*-->$/i;
/** A template's hint to the author is longer, and may well mention a tool. */
const LONGEST_MARKER = 120;
const STACK_ROWS = String.raw `(?:\n+[ \t]*(?:[-*+]|\d+\.) [^\n#]{0,20}(?:#|https://\S{1,200}/pull/)\d{1,9}[^\p{L}\n]*$)+`;
/** Tools that leave no marker are known by their own words, and end where those do. */
const UNMARKED = [
    /^#{1,3} Summary by (?:Sourcery|CodeRabbit|cubic|Bito)[ \t]*$(?:\n(?!#{1,2} ).*)*/gim,
    new RegExp(String.raw `^(?:Stack from \[ghstack\].*|Stack created with \[Sapling\].*|[*#_ ]{0,6}Stack(?:ed PRs)?[*_: ]{0,4})${STACK_ROWS}`, 'gimu'),
    /^.{0,6}Part of a stack created by \[spr\].*|^\[\/\/\]: # \(BEGIN SAPLING FOOTER\)$/gm,
];
/** A marker that nothing closes hides nothing: what follows it may be the author's. */
function withoutMarked(text) {
    let kept = '';
    let done = 0;
    let opening = null;
    for (const comment of (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsIn */ .wL)(text)) {
        if (comment.text.length > LONGEST_MARKER || !TOOL_MARKER.test(comment.text))
            continue;
        const isClosing = CLOSING.test(comment.text);
        if (opening && (isClosing || comment.text === opening.text)) {
            kept += text.slice(done, opening.start);
            done = comment.start + comment.text.length;
            opening = null;
        }
        else if (!isClosing)
            opening = comment;
    }
    return kept + text.slice(done);
}
/** The part of a description that people wrote and can see. */
function authorsWords(description) {
    const visible = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .fx)(withoutMarked(description.replace(/\r\n?/g, '\n')));
    const own = UNMARKED.reduce((text, section) => text.replace(section, ''), visible).trim();
    const whole = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .fx)(description);
    // Tools set their section off with a rule.
    return own === whole ? own : own.replace(/(?:^|\n)(?:-{3,20}|\*{3,20}|<hr ?\/?>)$/, '').trim();
}


/***/ }),

/***/ 7993:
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
;// CONCATENATED MODULE: ./src/report/markdown/syntax.ts

/** Words that GitHub would turn into a link, a mention or a reference anywhere but in code. */
const ACTIVE_WORD = /@|#\d|gh-\d|:\/\/|www\./i;
const PUNCTUATED = /^([("']{0,3})(.+?)([)"'.,;:!?]{0,3})$/;
const ENTITIES = { '<': '&lt;', '`': '&#96;', '|': '&#124;' };
/** Our comments are found by a marker in their source, so not even code may spell it. */
const withoutMarker = (code) => code.replace(/<!--(?=\s*quorum)/gi, '<!- -');
const ticksAround = (code, least) => '`'.repeat((code.match(/`+/g) ?? []).reduce((n, run) => Math.max(n, run.length + 1), least));
function syntax_codeSpan(text) {
    const code = withoutMarker(oneLine(text));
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
const syntax_escape = (text) => text.replace(/[\\*_[\]<>&~|$#`]/g, (character) => ENTITIES[character] ?? `\\${character}`);
/** Anyone's text as one line of Markdown that holds nothing but text and code spans. */
const prose = (text) => joinNeighbours(piecesOf(oneLine(text)).flatMap(defuse))
    .map((piece) => (piece.code ? syntax_codeSpan(piece.text) : syntax_escape(piece.text)))
    .join('')
    .trim()
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
/** Never start a paragraph with one: a label that holds `]:` would make it a definition. */
const syntax_link = (markdown, url) => `[${markdown}](${url.replace(/[ -"()<>\\`|]/g, (each) => `%${each.charCodeAt(0).toString(16)}`)})`;
/** Cells are Markdown. A bar ends a cell even in code, and parsers differ on a backslash before it. */
const tableRow = (...cells) => `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;
const tableHead = (...titles) => `${tableRow(...titles)}\n${tableRow(...titles.map(() => '---'))}`;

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

/***/ 2636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VN: () => (/* binding */ FRAME_MS),
/* harmony export */   iJ: () => (/* binding */ ProgressBoard),
/* harmony export */   oz: () => (/* binding */ progressLine)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37711);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64792);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80206);



/** What someone watching the run is told of an event; null for those that only the audit needs. */
function progressLine(event) {
    switch (event.type) {
        case 'start':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`${event.agent} started on ${event.model}`);
        case 'stop':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`${event.agent} finished in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(event.turns, 'turn')}: ${event.outcome}`);
        case 'failure':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`${event.agent} failed: ${event.cause}`);
        case 'retry':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`${event.agent} is trying again: ${event.cause}`);
        case 'step':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(event.detail);
        default:
            return null;
    }
}
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
/** Who is at work and on what. Times are in milliseconds. */
class ProgressBoard {
    paint;
    #working = new Map();
    #costUsd = 0;
    constructor(paint) {
        this.paint = paint;
    }
    /** Gives the line that stays on the screen, when the event has one. */
    hear(event, now) {
        if (event.type === 'decision' || event.type === 'step')
            return progressLine(event);
        const work = this.#working.get(event.agent) ?? { since: now, turns: 0, lookups: 0 };
        if (event.type === 'start') {
            this.#working.set(event.agent, work);
            return null;
        }
        if (event.type === 'tool')
            work.lookups += 1;
        if (event.type === 'call') {
            work.turns += 1;
            this.#costUsd += event.costUsd;
        }
        const line = progressLine(event);
        if (line === null)
            return null;
        if (event.type === 'retry')
            return `${this.paint('undecided', '!')} ${line}`;
        this.#working.delete(event.agent);
        const mark = event.type === 'stop' ? this.paint('passed', '✓') : this.paint('failed', '✗');
        return `${mark} ${line} ${this.paint('dim', `(${seconds(now - work.since)})`)}`;
    }
    /** A row for each reviewer at work, then the total: at most `room` in all. */
    rows(now, room) {
        if (this.#working.size === 0)
            return [];
        const spinner = SPINNER.charAt(Math.floor(now / FRAME_MS) % SPINNER.length);
        const width = Math.max(...[...this.#working.keys()].map((agent) => agent.length));
        const rows = [...this.#working].map(([agent, { since, turns, lookups }]) => {
            const reading = lookups > 0 ? `, ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(lookups, 'look-up')}` : '';
            const state = `${seconds(now - since)}, turn ${turns + 1}${reading}`;
            return `${spinner} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(agent).padEnd(width)}  ${this.paint('dim', state)}`;
        });
        const total = `  ${rows.length} at work, ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(this.#costUsd)} spent. Ctrl-C stops the work.`;
        return [...rows.slice(0, Math.max(0, room - 1)), this.paint('dim', total)];
    }
}
const seconds = (ms) => `${Math.floor(ms / 1000)} s`;


/***/ }),

/***/ 34394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   EG: () => (/* binding */ renderPlan),
/* harmony export */   bF: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51322);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37711);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14512);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64792);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80206);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54012);






const MOST_CODE_LINES = 8;
const STYLES = { bold: 1, dim: 2, failed: 31, passed: 32, undecided: 33 };
const painter = (colour) => (style, text) => colour ? `\u001B[${STYLES[style]}m${text}\u001B[0m` : text;
const blocks = (parts) => parts
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
const indented = (texts) => texts.map((text) => `  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(text)}`);
const listed = (title, texts) => texts.length > 0 ? [title, ...indented(texts)] : [];
function codeOf({ quote, line, origin }, paint) {
    const lines = (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .u)(quote);
    const numbered = line > 0 && origin !== 'requirement';
    const width = numbered ? String(line + lines.length).length : 0;
    const shown = lines.slice(0, MOST_CODE_LINES).map((text, at) => {
        const gutter = `${(numbered ? String(line + at) : '').padStart(width)} │`;
        return `  ${paint('dim', gutter)} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(text, 200))}`;
    });
    const hidden = lines.length - shown.length;
    return hidden > 0 ? [...shown, `  ${paint('dim', `… ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(hidden, 'more line')}`)}`] : shown;
}
function findingLines(finding, paint) {
    const { id, severity, gating, title, explanation, clearsWhen } = finding;
    const grade = paint(gating ? 'failed' : 'undecided', gating ? severity : `${severity}, optional`);
    const doubt = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .doubtOf */ .kv)(finding);
    return [
        `${paint('bold', id)} ${grade}  ${paint('bold', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(title))}`,
        ...indented([(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding) + (0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .sideNote */ .Ik)(finding)].filter(Boolean)),
        ...codeOf(finding, paint),
        ...indented([
            explanation,
            ...(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .otherPlaceLines */ .fO)(finding),
            ...(doubt ? [`${doubt.label}: ${doubt.reason}`] : []),
            `Clears when: ${clearsWhen}`,
        ]),
    ];
}
function runLines({ plan, coverage, usage, findings }) {
    if (plan === null || usage.calls === 0)
        return [];
    const dismissed = findings.filter(({ status }) => status === 'dismissed').length;
    return [
        (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(`Panel: ${plan.reviewers.join(', ')} (${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describePlan */ .df)(plan)})`),
        `Coverage: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCoverage */ .KZ)(coverage)}`,
        ...(dismissed > 0 ? [`Dismissed: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(dismissed, 'finding')}, see review_result.json`] : []),
        `Cost: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCost */ .P9)(usage)}`,
    ];
}
function renderTerminal(result, options) {
    const paint = painter(options.colour);
    const { tone, title, nextStep, also } = (0,_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .headlineOf */ .g)(result);
    const { gating, highlighted, others } = (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .openFindings */ .lb)(result);
    return blocks([
        [paint(tone, title), ...[nextStep, ...also].map(_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)],
        ...[...gating, ...highlighted, ...others].map((finding) => findingLines(finding, paint)),
        listed(`Requirements: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .requirementsTally */ .Pt)(result.requirements)}`, result.requirements.map(({ status, text }) => `${_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENT_LABELS */ .Ct[status]}: ${text}`)),
        listed('Notes', result.notes),
        runLines(result).map((line) => paint('dim', line)),
    ]);
}
function describeFile({ path, previousPath, status, added, removed, excluded, }) {
    const how = previousPath === null ? status : `renamed from ${previousPath}`;
    return `${path} (${how}, ${excluded === null ? `+${added} -${removed}` : `excluded: ${excluded}`})`;
}
function renderPlan(plan) {
    const { seats, riskSignals, files, shards, estimate } = plan;
    const high = estimate.highCostUsd
        ? `, and up to ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(estimate.highCostUsd)} with every turn and verifier`
        : '';
    const parts = shards > 1 ? `, in ${shards} shards` : '';
    const panel = seats.length > 0 ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(seats.length, 'reviewer') + parts : 'no reviewer needed';
    return blocks([
        [`${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describePlan */ .df)(plan))}: ${panel}`],
        listed('Panel', seats.map(({ name, reason }) => `${name}: ${reason}`)),
        listed('Risk signals', riskSignals.map(({ area, path, detail }) => `${area}: ${path} ${detail}`)),
        listed('Files', files.map(describeFile)),
        estimate.calls > 0
            ? [`Estimate: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(estimate.costUsd)} for ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(estimate.calls, 'model call')}${high}`]
            : [],
    ]);
}


/***/ }),

/***/ 50005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ inBatches)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Some tens of milliseconds of the dearest rule's work. */
const CHARACTERS_AT_ONCE = 250_000;
function sizeOf({ path, hunks }) {
    let size = path.length;
    for (const { lines } of hunks)
        for (const { text } of lines)
            size += text.length + 1;
    return size;
}
/** Runs `work` on a few files at a time, so that a huge change cannot keep a cancellation unheard. */
async function inBatches(files, signal, work) {
    const done = [];
    let batch = [];
    let size = 0;
    for (const file of files) {
        batch.push(file);
        size += sizeOf(file);
        if (size < CHARACTERS_AT_ONCE)
            continue;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        signal?.throwIfAborted();
        done.push(work(batch));
        [batch, size] = [[], 0];
    }
    return [...done, work(batch)].flat();
}


/***/ }),

/***/ 51164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ scannerFinding),
/* harmony export */   P: () => (/* binding */ pinnedQuote)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);

/** A scanner's finding, on one line of the head. No verifier regrades it. */
const scannerFinding = (scanner, observation) => ({
    ...observation,
    endLine: observation.line,
    side: 'head',
    suggestion: '',
    origin: 'scanner',
    sources: [scanner],
    status: 'open',
    statusReason: null,
    verification: null,
});
/**
 * A scanner's quote: an excerpt for people, and below it a digest of all that a waiver accepts.
 *
 * A stored quote matches any that starts with it, as earlier ledgers hold the excerpt alone. The
 * excerpt is one line and the digest has one length, so no such quote can start with another,
 * whatever an author writes.
 */
const pinnedQuote = (excerpt, ...content) => `${excerpt.replaceAll('\n', ' ')}\n(content ${(0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(...content)})`;


/***/ }),

/***/ 25878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ concealSecrets),
  A: () => (/* binding */ maskFor)
});

// EXTERNAL MODULE: ./src/core/change/change.ts
var change_change = __webpack_require__(78850);
// EXTERNAL MODULE: ./src/scan/batches.ts
var batches = __webpack_require__(50005);
// EXTERNAL MODULE: ./src/core/change/paths.ts
var paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/scan/secrets/secret.ts
var secrets_secret = __webpack_require__(7583);
;// CONCATENATED MODULE: ./src/scan/secrets/plausible.ts

const STAND_IN = /example|placeholder|redacted|changeme|dummy|your[_-]|[_-]here$|x{6}|0{12}|\*{3}|\.{3}|…/i;
const MADE_UP = /sample|fake|mock|(?<![a-z])(test|demo|foo|todo)|^(my|your|some|insert|replace|enter)[A-Za-z_-]{4}|change[_-]|base64|invalid|wrong|xxx|abc123|123456|abcdef|qwerty/i;
const NAMES_ITSELF = /^[a-z_-]*(pass(w[o0]rd)?|secret|token|key|admin|user)[_-]?\d{0,4}$/i;
const REFERENCE = /^\$[a-z_]\w*$|^\$[A-Z_][A-Z\d_]*\b|[$#%][{(]|\{\{|\{\w*\}|<\w.*>|^%\w+%$|%[sdv]\b/;
const LOCATION = /^([a-z][\w+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|~\/|arn:|urn:)|\.(pem|key|crt|jks|pfx|gpg|enc|env|txt|json|ya?ml|js|css|html|png|svg)$/;
const DOTTED = /\.[a-z]{2,5}$/;
/** The whole of a reference or of a pattern's class, where a random value has only the opening. */
const WELL_FORMED = /^\$\w+$|\$[A-Z_][A-Z\d_]{3,}|\{[^{}]*\}|[$%]\([\w./-]+\)|<[\w-]+>|^%\w+%$|\[[^\]]*-[^\]]*\]/g;
/** An account or a contract on a blockchain. Its key is longer. */
const ADDRESS = /^0x[\da-f]{40}$/i;
const HASHED_OR_SEALED = /^(\$(2[abxy]?|argon2\w*|[156y])\$|(sha\d+|md5|pbkdf2\w*)[-:$]|ENC[[(])/;
const PATTERN = /\\[dwsn]|\[\^|[aA0]-[zZ9]/;
/** One part of a name such as `oauth2_token`, `db-secret-v2` or `auth.resetPassword`. */
const WORD = /^([A-Z]?[a-z]+([A-Z][a-z]{2,})*|[A-Z]+)?\d{0,5}[a-z]?$/;
/** "password" and "username:password" in base64, and the one-time seed and UUIDs of tutorials. */
const TEXTBOOK = /^(cGFzc3dvcm|dXNlcm5hbWU6cGFzc3dvcm|dXNlcjpwYXNz|JBSWY3DPEHPK3PXP|123e4567-|550e8400-|3fa85f64-)/;
/** Whether a value in a provider's format only shows what a key looks like. */
const isStandIn = (value) => STAND_IN.test(value) || new Set(value.slice(-20)).size < 5;
/** Words around one number, such as `oauth2proxy` or `colorBlue500Alpha`. */
function isNumberedName(part) {
    const [, left, right] = /^([a-z]+)\d{1,4}([a-z]+)$/i.exec(part) ?? [];
    if (left === undefined || right === undefined)
        return false;
    const words = [left.length > 1 ? left : [], right]
        .flat()
        .flatMap((each) => each.split(/(?=[A-Z])/));
    return words.every((word) => word.length >= 3 && /[aeiouy]/i.test(word) && !/[^aeiouy]{4}/i.test(word));
}
/** Letters and digits take turns more often than in any name. */
const isScrambled = (value) => (value.replace(WELL_FORMED, ' ').match(/[a-z](?=\d)|\d(?=[a-z])/gi)?.length ?? 0) >= 4;
const isName = (value) => value
    .split(/[-_.:/@|,=]+/)
    .every((part) => part.length <= 40 && (WORD.test(part) || isNumberedName(part)));
/** Whether a value of no known format could be a live password or token. */
function looksReal(value) {
    if (value.length < secrets_secret/* SHORTEST_SECRET */.c || !/^[!-~]+$/.test(value) || isStandIn(value))
        return false;
    const start = value.slice(0, 200);
    const harmless = [MADE_UP, NAMES_ITSELF, LOCATION, ADDRESS, HASHED_OR_SEALED];
    if (harmless.some((pattern) => pattern.test(start)) || TEXTBOOK.test(start) || isName(start))
        return false;
    // A random value shows these signs by chance.
    if ([REFERENCE, DOTTED, PATTERN].some((sign) => sign.test(start)) && !isScrambled(start))
        return false;
    if (/\d/.test(start))
        return /[a-z]/i.test(start);
    // Without a digit, only letters that change case more often than words do.
    return (start.match(/[a-z][A-Z]/g)?.length ?? 0) >= Math.max(3, start.length / 5.5);
}

;// CONCATENATED MODULE: ./src/scan/secrets/credentials.ts


// Every repeat is bounded and every pattern opens with a word, which keeps long lines cheap.
const NAME = /(?:pass(?:word|wd|phrase)|[_.]pass|pwd|secret|token|credentials?|(?:api|access|private|auth|signing|encryption|master|app|licen[cs]e)[_.-]?key)(?:[_-]?(?:key|base|value)){0,2}/;
const ASSIGNS = /["']?\]?(?:: ?&?(?:string|str)| string)?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}/;
const VALUE = /(?:b?(["'`])([^\s"'`]{8,2000})\1|([^\s"'`;&,]{8,2000}))/;
const ASSIGNMENT = new RegExp(NAME.source + ASSIGNS.source + VALUE.source, 'gi');
/** Tokens that open nothing. */
const NOT_A_CREDENTIAL = /(page|next|continuation|sync|cancel|idempotency|public_?key|[be]os|design|colou?r|theme)_?$/i;
/** A UUID under the name "token" is mostly an identifier, unless it is said to give access. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const GIVES_ACCESS = /(api|access|auth|bearer|refresh|private|secret|vault|npm)[_.-]?$/i;
/** Deployments refer to a stored secret by its name, which may end in a short hash. */
const REFERS_TO_SECRET = /(existing|pull|tls)_?$/i;
const RESOURCE_NAME = /^([a-z]+\d?[a-z]*-){2,}[a-z\d]{5,10}$/;
const NAMED_AS_SAMPLE = /(placeholder|example|sample|dummy|fake)\w*$/i;
const SETTINGS = /^(|ya?ml|env|ini|cfg|conf|properties|toml|sh|bash|zsh|md|rst|txt|config|xml)$/;
const IN_CONTEXT = [
    ['password in a URL', /:\/\/[^\s:/@"'`]{0,100}:([^\s/@"'`]{8,200})@[\w[]/g],
    ['bearer token', /\b[Bb]earer ([\w.~+/-]{16,2000}={0,2})/g],
    ['basic credentials', /\b[Aa]uthorization\W{1,6}Basic ([A-Za-z\d+/]{16,2000}={0,2})/g],
];
const JWT = /(?<![\w-])eyJ[\w-]{10,2000}\.(eyJ[\w-]{10,8000})\.[\w-]{20,2000}/g;
const SAMPLE_CLAIMS = /John Doe|"1234567890"|example\.(com|org)/;
/** Whether values in this file go without quotes. */
const holdsSettings = (path) => SETTINGS.test((0,paths/* extensionOf */.je)(path)) || (0,paths/* nameOf */.Vb)(path).startsWith('.env');
/** `before` is the text that leads up to the word that `assignment` opens with. */
function opensNothing(before, assignment, value) {
    if (NAMED_AS_SAMPLE.test(before))
        return true;
    if (/^token/i.test(assignment))
        return NOT_A_CREDENTIAL.test(before) || (UUID.test(value) && !GIVES_ACCESS.test(before));
    if (!/^secret\b/i.test(assignment))
        return false;
    return RESOURCE_NAME.test(value) || (REFERS_TO_SECRET.test(before) && /^[a-z\d.-]+$/.test(value));
}
function assignments({ path, text }) {
    const takesBareValues = holdsSettings(path);
    return [...text.matchAll(ASSIGNMENT)].flatMap(({ 0: whole, 2: quoted, 3: bare = '', index }) => {
        if (opensNothing(text.slice(Math.max(0, index - 30), index), whole, quoted ?? bare))
            return [];
        if (quoted !== undefined)
            return [quoted];
        // In code a bare value is an expression, except in a variable set as a shell sets it.
        const isLiteral = takesBareValues || /^[A-Z_]+=\S/.test(whole);
        return isLiteral && !/[([{<`|]/.test(bare) ? [bare] : [];
    });
}
/** Values that only their surroundings mark as secret, and tokens that anyone can issue. */
function credentials(source) {
    const { path, text } = source;
    const labelled = (label, values) => values.map((value) => ({ value, label, certain: false }));
    const tokens = [...text.matchAll(JWT)].map(([token, claims = '']) => ({
        token,
        isSample: isStandIn(token) || SAMPLE_CLAIMS.test(Buffer.from(claims, 'base64url').toString()),
    }));
    const samples = new Set(tokens.filter(({ isSample }) => isSample).map(({ token }) => token));
    return [
        ...labelled('JSON web token', tokens.map(({ token }) => token)),
        ...IN_CONTEXT.flatMap(([label, pattern]) => labelled(label, [...text.matchAll(pattern)].map(([, value = '']) => value).filter(looksReal))),
        ...labelled('password or token', (0,paths/* isLockFile */.ue)(path) ? [] : assignments(source).filter(looksReal)),
    ].filter(({ value }) => !samples.has(value));
}

;// CONCATENATED MODULE: ./src/scan/secrets/formats.ts

/** Formats that secretlint misses or knows in one length only. A group holds the value. */
const FORMATS = [
    ['Stripe key', /\b(?:[sr]k_live|whsec)_[A-Za-z\d]{20,250}/g],
    ['Google API key', /\bAIza[\w-]{35}(?![\w-])/g],
    ['Google OAuth secret', /\bGOCSPX-[\w-]{28}(?![\w-])/g],
    ['AWS access key id', /\b(?:AKIA|ASIA)[A-Z\d]{16}(?![\w+/])/g],
    [
        'AWS secret key',
        /secret_?access_?key["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}["']?([a-z\d/+]{40})(?![\w/+])/gi,
    ],
    ['OpenAI key', /\bsk-(?:(?:proj|svcacct|admin)-[\w-]{40,250}|[A-Za-z\d]{48}\b)/g],
    ['Anthropic key', /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{40,250}/g],
    ['GitLab token', /\bgl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,250}(?:\.\w\w\.\w{9})?/g],
    ['SendGrid key', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
    ['Twilio key', /\bSK[\da-f]{32}\b/g],
    ['Hugging Face token', /\bhf_[A-Za-z\d]{34,40}\b/g],
    ['PyPI token', /\bpypi-AgE[\w-]{50,1000}/g],
    ['Azure access key', /(?:Account|SharedAccess)Key=([A-Za-z\d+/]{43,86}={1,2})/g],
];
/** The start of the key that Microsoft publishes for its storage emulator. */
const EMULATOR_KEY = 'Eby8vdM02xNO';
const providerKeys = (text) => FORMATS.flatMap(([label, pattern]) => (text.match(pattern) ? [...text.matchAll(pattern)] : [])
    .map(([whole, value = whole]) => ({ value, label, certain: true }))
    .filter(({ value }) => !isStandIn(value) && !value.startsWith(EMULATOR_KEY)));
const KEY_START = /-----BEGIN ?[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_HEADER = /(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*/g;
/** What stands between the lines of a key that is quoted, joined up or commented out. */
const BETWEEN_LINES = /(?:\\+[nr]|[\s"'`,#*>.;\\])+/;
const BASE64 = /^[A-Za-z\d+/=]+$/;
const LAST_LINE = /(?<=["'`> \t])[A-Za-z\d+/]{6,31}={0,2}(?=["'`<\r\n])/;
const LONGEST_KEY = 16_384;
/** The base64 that follows the opening line at once, for a key that may have no closing line. */
function leadingLines(body) {
    const lines = [];
    for (const part of body.split(BETWEEN_LINES)) {
        if (/^[+/b]{0,2}$/.test(part))
            continue;
        if (!BASE64.test(part) || (lines.length === 0 && part.length < 32))
            break;
        lines.push(part);
        if (part.length < 32)
            break;
    }
    return lines;
}
/** Every long run of base64, whatever code stands between, and the short one that ends the key. */
function enclosedLines(body) {
    const text = body.replace(/\\+[nr]/g, '\n');
    const runs = text.match(/[A-Za-z\d+/]{32,}={0,2}/g) ?? [];
    const last = runs.at(-1);
    // Code that reads keys has both markers too, with long names between them.
    if (last === undefined || !runs.some((run) => (run.match(/\d+[A-Za-z]/g) ?? []).length >= 3))
        return [];
    const rest = text.slice(text.lastIndexOf(last) + last.length);
    return [...runs, ...(LAST_LINE.exec(rest) ?? [])];
}
/** Each line of a private key, and none of the code around it. */
function privateKeys(text) {
    return text
        .split(KEY_START)
        .slice(1)
        .flatMap((rest) => {
        const [opened = '', closing] = rest.slice(0, LONGEST_KEY).split('-----END', 2);
        const body = opened.replace(KEY_HEADER, '');
        const enclosed = closing === undefined ? [] : enclosedLines(body);
        const lines = [...new Set([...leadingLines(body), ...enclosed])];
        const partOf = lines.join('');
        if (partOf.length < 60 || new Set(partOf).size < 20)
            return [];
        return lines.map((value) => ({ value, label: 'private key', certain: true, partOf }));
    });
}

;// CONCATENATED MODULE: ./src/scan/secrets/secretlint.ts

/**
 * `filter-comments` lets the scanned text hide a secret, and `gcp` reads the disk. The others
 * report more than the value, or beside it; this folder has rules of its own for what they find.
 */
const LEFT_OUT = /-(filter-comments|gcp|aws|privatekey|basicauth|database-connection-string)$/;
const PROVIDERS = {
    github: 'GitHub',
    gitlab: 'GitLab',
    npm: 'npm',
    openai: 'OpenAI',
    '1password': '1Password',
};
/** Its cost grows with the square of what it finds in one call, so it is given windows. */
const WINDOW = 32_768;
const OVERLAP = 2_048;
async function load() {
    const [{ lintSource }, { secretLintProfiler }, preset] = await Promise.all([
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 86707)),
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 806)),
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 31577)),
    ]);
    // The profiler is always on, and gets slower with every call.
    secretLintProfiler.mark = () => undefined;
    const rules = preset.rules
        .filter(({ meta }) => !LEFT_OUT.test(meta.id))
        .map((rule) => ({ id: rule.meta.id, rule }));
    return (content) => lintSource({
        source: { content, filePath: 'text', contentType: 'text' },
        options: { config: { rules }, maskSecrets: true, noPhysicFilePath: true },
    });
}
let loading;
function labelOf(ruleId) {
    const name = ruleId.replace(/^.*-rule-/, '');
    return `${PROVIDERS[name] ?? name.charAt(0).toUpperCase() + name.slice(1)} token`;
}
/** What secretlint finds in `text`, each with its offset, in the order of the text. */
async function lintSecrets(text) {
    const lint = await (loading ??= load());
    const found = [];
    for (let start = 0; start < text.length; start += WINDOW) {
        const from = Math.max(0, start - 1);
        const { messages } = await lint(text.slice(from, start + WINDOW + OVERLAP));
        for (const { ruleId, range } of messages) {
            const [at, value] = [from + range[0], text.slice(from + range[0], from + range[1])];
            if (at < start || at >= start + WINDOW || isStandIn(value))
                continue;
            // Some rules ask only for a prefix, which names in code have too. A key has a random part.
            if (!/[A-Za-z\d]{10}/.test(value) || !/\d|[a-z][A-Z]/.test(value.slice(4)))
                continue;
            found.push({ at, secret: { value, label: labelOf(ruleId), certain: true } });
        }
    }
    return found.sort((a, b) => a.at - b.at);
}

;// CONCATENATED MODULE: ./src/scan/secrets/detect.ts




/** The secrets in each source. Many small texts cost secretlint far less when they are joined. */
async function detectSecrets(sources) {
    const linted = await lintSecrets(sources.map(({ text }) => text).join('\n'));
    let [next, end] = [0, 0];
    return sources.map((source) => {
        const first = next;
        end += source.text.length + 1;
        while ((linted[next]?.at ?? Infinity) < end)
            next += 1;
        return [
            ...privateKeys(source.text),
            ...providerKeys(source.text),
            ...linted.slice(first, next).map(({ secret }) => secret),
            ...credentials(source),
        ].filter(({ value }) => value.length >= secrets_secret/* SHORTEST_SECRET */.c);
    });
}

// EXTERNAL MODULE: ./src/core/group.ts
var group = __webpack_require__(38472);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/scan/finding.ts
var finding = __webpack_require__(51164);
// EXTERNAL MODULE: ./src/scan/secrets/masks.ts + 1 modules
var secrets_masks = __webpack_require__(55850);
;// CONCATENATED MODULE: ./src/scan/secrets/findings.ts





const QUOTE = { before: 100, length: 200 };
const weightOf = ({ secret, hidesCode }) => secret.certain ? 2 : hidesCode ? 1 : 0;
/** One finding for each secret in a file. */
function secretFindings(sightings, masks) {
    const bySecret = (0,group/* groupBy */.$)(sightings, ({ path, secret }) => `${path}\0${secret.partOf ?? secret.value}`);
    const shown = [...bySecret.values()].flatMap((group) => {
        // Private keys of a type open alike, so the middle line tells more.
        const sighting = group.find(({ hidesCode }) => hidesCode) ??
            group[group[0]?.secret.partOf ? group.length >> 1 : 0];
        return sighting ? [{ sighting, group }] : [];
    });
    return [...(0,group/* groupBy */.$)(shown, ({ sighting }) => sighting.line)].flatMap(([line, onLine]) => {
        const masked = masks.applyWhole(line.text).trim();
        return onLine.map(({ sighting, group }, at) => {
            // Earlier ledgers hold one bare excerpt for a line. Its waiver must not pass to a neighbour.
            const speaksForLine = at === 0 && onLine.every((other) => weightOf(other.sighting) <= weightOf(sighting));
            const lead = speaksForLine ? '' : '(one of several on this line) ';
            const quote = (0,finding/* pinnedQuote */.P)(lead + excerptOf(masked, sighting), ...acceptedBy(sighting, group));
            return findingOf(sighting, quote);
        });
    });
}
function excerptOf(masked, { under }) {
    const from = Math.max(0, masked.indexOf((0,secrets_masks/* maskOf */._)(under)) - QUOTE.before);
    return (0,wording/* shorten */.ml)(masked.slice(from).replace(/^[\uDC00-\uDFFF]/, ''), QUOTE.length);
}
/** What a waiver accepts: the value, and each line that holds it, indented anyhow unless it may be code. */
const acceptedBy = ({ secret }, group) => [
    secret.partOf ?? secret.value,
    ...group.map(({ line, hidesCode }) => (hidesCode ? line.text : line.text.trim())),
];
function severityOf({ path, secret, isIllustration, isPublic, hidesCode }) {
    if (hidesCode && !secret.certain)
        return 'high';
    if (isPublic)
        return 'low';
    // Tests make their own private keys, but only a provider can issue a token.
    if (secret.certain)
        return secret.partOf && (0,paths/* isTestPath */.MQ)(path) ? 'high' : 'critical';
    return isIllustration ? 'low' : 'high';
}
function wordingOf({ path, secret, isPublic, hidesCode }) {
    if (isPublic && !hidesCode) {
        return {
            title: `A key that is public by design is committed: ${secret.label}`,
            explanation: 'Such a key is shipped to every user of an app. It is masked all the same.',
            clearsWhen: 'Nothing is needed, if its provider limits what the key can do.',
        };
    }
    const rotate = secret.partOf && (0,paths/* isTestPath */.MQ)(path)
        ? 'If anything but a test trusts this key, replace it there.'
        : 'Rotate it too, since it has been exposed.';
    return {
        title: `${secret.certain ? 'A secret is' : 'A secret may be'} committed: ${secret.label}`,
        explanation: 'Anyone who can read the repository can use this value, and it stays in the history ' +
            'after the line is deleted. It is masked here and was shown to no reviewer.' +
            (hidesCode ? ' It also stands where it could run, so a person has to read those lines.' : ''),
        clearsWhen: `The value is removed from the change. ${rotate}`,
    };
}
const findingOf = (sighting, quote) => (0,finding/* scannerFinding */.E)('secrets', {
    path: sighting.path,
    line: sighting.line.headLine ?? 0,
    quote,
    severity: severityOf(sighting),
    canRun: sighting.hidesCode,
    category: 'secret',
    ...wordingOf(sighting),
});

;// CONCATENATED MODULE: ./src/scan/secrets/masked-trees.ts


/** Enough to share secretlint's cost for a call, and little enough to hold the thread for. */
const CHARACTERS_AT_ONCE = 250_000;
/** A file that cannot be read is left out, and must not stop the search of the rest. */
const textAt = (tree, path) => tree.read(path).catch(() => null);
/**
 * The trees with the `known` secrets masked, and each file's own. A search has those of every
 * file masked. `onShown` hears of the secrets in each file that is read or found.
 */
function maskTrees(trees, known, onShown) {
    const shared = new secrets_masks/* Masks */.O(known);
    const masksWith = (own = []) => own.length === 0 ? shared : new secrets_masks/* Masks */.O(own, shared);
    /** By object id and path, as the two sides have most files in common. */
    const detected = new Map();
    async function secretsIn(tree) {
        const keys = (await tree.list()).map(({ oid, path }) => ({ path, key: `${oid} ${path}` }));
        let batch = [];
        let size = 0;
        const scan = async () => {
            const secrets = await detectSecrets(batch);
            batch.forEach(({ key }, at) => detected.set(key, secrets[at] ?? []));
            [batch, size] = [[], 0];
        };
        for (const { path, key } of keys.filter((each) => !detected.has(each.key))) {
            const text = await textAt(tree, path);
            if (text === null)
                continue;
            batch.push({ path, text, key });
            size += text.length;
            if (size >= CHARACTERS_AT_ONCE)
                await scan();
        }
        await scan();
        return keys.flatMap(({ key }) => detected.get(key) ?? []);
    }
    /**
     * Every file is masked before the first search. Were a pattern to meet a secret, then a match,
     * the lack of one, or even the cost of trying would say whether a guess at it was right. Files
     * are read twice, as a value that is detected in one can stand bare in an earlier one.
     */
    async function maskAll(tree) {
        const masks = masksWith(await secretsIn(tree));
        const files = new Map();
        for (const { path } of await tree.list()) {
            const text = await textAt(tree, path);
            if (text === null)
                continue;
            const masked = masks.apply(text);
            files.set(path, masked === text ? null : masked);
        }
        return { files, masks };
    }
    function maskTree(tree) {
        const cache = new Map();
        let searched;
        const detect = async (path) => {
            const own = (await detectSecrets([{ path, text: (await tree.read(path)) ?? '' }])).flat();
            own.forEach(onShown);
            return masksWith(own);
        };
        const masksAt = (path) => {
            const masks = cache.get(path) ?? detect(path);
            cache.set(path, masks);
            return masks;
        };
        return {
            list: () => tree.list(),
            async read(path) {
                const text = await tree.read(path);
                return text === null ? null : (await masksAt(path)).apply(text);
            },
            async grep(query) {
                const { files, masks } = await (searched ??= maskAll(tree));
                const { matches, truncated } = await tree.grep({ ...query, files });
                // What is shown is masked here too, and so does not rest on the tree heeding `files`.
                const masked = matches.map(async (match) => ({
                    ...match,
                    text: masks.apply((await masksAt(match.path)).apply(match.text)),
                }));
                return { matches: await Promise.all(masked), truncated };
            },
        };
    }
    return { base: maskTree(trees.base), head: maskTree(trees.head) };
}

// EXTERNAL MODULE: ./src/core/exemptions/documentation.ts
var documentation = __webpack_require__(59574);
;// CONCATENATED MODULE: ./src/scan/secrets/public-keys.ts
/** Formats that their providers issue for browsers and apps, and for nothing else. */
const PUBLIC_FORMAT = new RegExp(`^(${[
    /phc_\w+/, // PostHog
    /pk_(live|test)_[\w=]+/, // Stripe, Clerk
    /pk\.eyJ[\w.-]+/, // Mapbox
    /sb_publishable_[\w-]+/, // Supabase
    /pub[\da-f]{32}/, // Datadog
    /(appl|goog|amzn)_[A-Za-z\d]{27}/, // RevenueCat
]
    .map(({ source }) => source)
    .join('|')})$`);
/** Settings whose value is shipped to every visitor, when it has no provider's format. */
const PUBLIC_SETTING = /(publishable\w{0,8}|mixpanel_?(project_?)?token|(amplitude|bugsnag)_?api_?key|search_?only_?api_?key|(algolia_?search|docsearch)_?api_?key)\W{1,8}$/i;
// One format serves Google's clients and its servers, so only the place tells them apart.
const CLIENT_FILE = /(^|\/)(google-services\.json|GoogleService-Info[\w-]*\.plist|firebase_options\w*\.dart)$/;
const CLIENT_SETTING = /(firebase\w{0,12}api_?key\W{1,8}|maps\.googleapis\.com\/maps\/api\/js\?\S*|android\.geo\.API_KEY"\s+android:value=")$/i;
const WEB_CONFIGURATION = /authDomain|messagingSenderId/;
const REACH = 300;
function isAnonymousRole(token) {
    const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
    return /"iss": ?"supabase/.test(claims) && /"role": ?"anon"/.test(claims);
}
/** Whether a key is meant to be published, going by its format or by where this file holds it. */
function isPublicByDesign({ value, certain }, { path, text }) {
    if (PUBLIC_FORMAT.test(value))
        return true;
    if (value.startsWith('eyJ'))
        return isAnonymousRole(value);
    const isGoogles = value.startsWith('AIza');
    if (certain && !isGoogles)
        return false;
    if (isGoogles && CLIENT_FILE.test(path))
        return true;
    const at = text.indexOf(value);
    if (at < 0)
        return false;
    const before = text.slice(Math.max(0, at - REACH), at);
    if (!isGoogles)
        return PUBLIC_SETTING.test(before);
    const object = `${before.split(/[{}]/).at(-1) ?? ''}${text.slice(at, at + REACH).split(/[{}]/, 1)[0] ?? ''}`;
    return (CLIENT_SETTING.test(before) ||
        (/\bapiKey\W{1,8}$/.test(before) && WEB_CONFIGURATION.test(object)));
}

;// CONCATENATED MODULE: ./src/scan/secrets/sightings.ts






/** Hides a name at most, where any other value can hide a whole statement. */
const ONE_WORD = /^(\w[\w+/-]*={0,2}|eyJ[\w.-]+)$/;
/** Runs even between quotes. */
const INTERPOLATES = /\$\(.*\)|[$#]\{.*\}/;
const QUOTES = ['"', "'", '`'];
const sightings_REACH = 200;
/** Whether a value at an offset of a line could be code there, which its mask would hide. */
function standsBare({ path, text }, at, value) {
    if (INTERPOLATES.test(value))
        return true;
    // Another copy on the line, as in a comment, must not vouch for this one.
    const before = text.slice(Math.max(0, at - sightings_REACH), at).replaceAll(value, '');
    const after = text.slice(at + value.length, at + value.length + 2);
    if (QUOTES.some((quote) => before.endsWith(quote) && after.startsWith(quote)))
        return false;
    const isDeclared = () => credentials({ path, text: before + value + after }).some((each) => each.value === value);
    if (ONE_WORD.test(value)) {
        return !QUOTES.some((quote) => before.split(quote).length % 2 === 0) && !isDeclared();
    }
    // To a shell, what follows `NAME= ` is a command.
    const isSetting = holdsSettings(path) && !/\w=[ \t]+$/.test(before);
    const isInUrlOrHeader = /(:\/\/[^\s:]*:|\bbearer )$/i.test(before);
    return !((isSetting || isInUrlOrHeader) && isDeclared());
}
const EXAMPLE = /(^|[/._-])(examples?|samples?|demos?|mocks?)([/._-]|$)/i;
const NAMED_AS_DOCUMENT = /(openapi|swagger|asyncapi).*\.(ya?ml|json)$|\.(raml|apib|mdx)$/i;
/** An API's description may be written as code, beside clients that hold real credentials. */
const DESCRIBES_API = /(^|[/._-])(openapi|swagger|asyncapi)[/._-]/i;
const SPECIFICATION = /^[{ \t]{0,8}"?(openapi|swagger|asyncapi)"?: ?["']?\d/m;
const isSpecification = ({ path, text }) => /\.(ya?ml|json)$/.test(path) && SPECIFICATION.test(text);
/** `sources` are the changed files as they stand at the head. */
function sightingsIn(files, sources, masks) {
    const specifications = new Set(sources.filter(isSpecification).map(({ path }) => path));
    const texts = new Map(sources.map(({ path, text }) => [path, text]));
    const all = files.flatMap((file) => {
        const { path } = file;
        const isPublic = (secret) => isPublicByDesign(secret, { path, text: texts.get(path) ?? '' });
        const prose = (0,documentation/* isProse */.y6)(file);
        const isDocument = prose || specifications.has(path) || NAMED_AS_DOCUMENT.test(path);
        const isIllustration = isDocument || (0,paths/* isTestPath */.MQ)(path) || EXAMPLE.test(path);
        return (0,change_change/* changedLines */.MA)(file).flatMap((line) => masks.find(line.text).flatMap(({ at, secret }) => {
            const hidesCode = !secret.certain && !prose && standsBare({ path, text: line.text }, at, secret.value);
            const isSample = DESCRIBES_API.test(path) &&
                /\bexamples?\b/i.test(line.text.slice(Math.max(0, at - sightings_REACH), at));
            const place = {
                path,
                line,
                isIllustration: isIllustration || isSample,
                under: secret.value,
            };
            const keys = masks.keysWithin(secret);
            const rest = keys.reduce((left, { value }) => left - value.length, secret.value.length);
            return [
                ...(hidesCode || rest >= secrets_secret/* SHORTEST_SECRET */.c ? [{ ...place, secret, hidesCode }] : []),
                ...keys.map((key) => ({ ...place, secret: key, hidesCode: false })),
            ].map((each) => ({ ...each, isPublic: isPublic(each.secret) }));
        }));
    });
    // A removed line can bear no finding, so the added lines with its value answer for it.
    const inRemovedCode = new Set(all.flatMap(({ line, secret, hidesCode }) => hidesCode && line.kind === 'removed' ? secret.value : []));
    return all
        .filter(({ line }) => line.kind === 'added')
        .map((each) => (inRemovedCode.has(each.secret.value) ? { ...each, hidesCode: true } : each));
}

;// CONCATENATED MODULE: ./src/scan/secrets/conceal.ts








/** A value that could be a statement, were it taken out of its quotes. */
const COULD_RUN = /\(.*\)|[;|]/;
const MOST_LOOKED_UP = 200;
/** Masks every detected secret wherever it stands, and reports those that the change adds. */
async function concealSecrets({ change, trees, texts }, signal) {
    const headSources = await sourcesOn('head', change, trees);
    const [inBase, inHead, inTexts] = await Promise.all([
        sourcesOn('base', change, trees).then(detectSecrets),
        detectSecrets(headSources),
        detectSecrets(texts.map((text) => ({ path: '', text }))),
    ]);
    const known = [inHead, inBase, inTexts].flat(2);
    const masks = new secrets_masks/* Masks */.O(known);
    const files = await (0,batches/* inBatches */.o)(change.files, signal, (some) => some.map((file) => maskFile(file, masks)));
    // Sightings follow the masks and not the detectors, so whatever is hidden is accounted for.
    const sightings = sightingsIn(change.files, headSources, masks);
    const held = await heldAtBase(sightings, inBase.flat(), trees.base);
    const removed = new Set(await (0,batches/* inBatches */.o)(change.files, signal, (some) => some.flatMap(change_change/* changedLines */.MA).flatMap((line) => (line.kind === 'removed' ? line.text : []))));
    const unexempted = new Set(change.files.flatMap((file) => (file.isNew ? file.path : [])));
    const isNew = ({ secret: { value }, path, line, hidesCode }) => hidesCode ||
        unexempted.has(path) ||
        !held.has(value) ||
        (COULD_RUN.test(value) && !removed.has(line.text));
    const seenSoFar = new secrets_masks/* Masks */.O(known);
    return {
        change: { ...change, files },
        trees: maskTrees(trees, known, (secret) => seenSoFar.add(secret)),
        mask: (text) => seenSoFar.apply(text),
        findings: secretFindings(sightings.filter(isNew), masks),
    };
}
/** Whole files, because a key can begin outside the hunk that changes it. */
const sourcesOn = (side, { files }, trees) => Promise.all(files.flatMap((file) => {
    const entry = file[side];
    if (entry === null || (file.binary && !file.lfsOid && side === 'head'))
        return [];
    const isAllInHunks = file.base === null || file.head === null;
    const text = isAllInHunks
        ? Promise.resolve((0,change_change/* changedLines */.MA)(file).reduce((all, line) => `${all}${line.text}\n`, ''))
        : trees[side].read(entry.path);
    return text.then((content) => ({ path: entry.path, text: content ?? '' }));
}));
/** The values that were secrets at the base already, in a changed file or in another. */
async function heldAtBase(sightings, inChanged, base) {
    const held = new Set(inChanged.map(({ value }) => value));
    const fresh = sightings.map(({ secret }) => secret.value).filter((value) => !held.has(value));
    if (fresh.length === 0)
        return held;
    // Only the ends of the values, since a search's patterns can show in a list of processes.
    const patterns = [...new Set(fresh.map((value) => value.slice(1 - secrets_secret/* SHORTEST_SECRET */.c)))];
    try {
        const { matches } = await base.grep({
            patterns: patterns.slice(0, MOST_LOOKED_UP),
            literal: true,
            limit: MOST_LOOKED_UP,
        });
        const paths = [...new Set(matches.map(({ path }) => path))];
        const sources = await Promise.all(paths.map(async (path) => ({ path, text: (await base.read(path)) ?? '' })));
        for (const { value } of (await detectSecrets(sources)).flat())
            held.add(value);
    }
    catch {
        // A base that cannot be searched vouches for nothing: the secrets are reported as new.
    }
    return held;
}
const maskFile = (file, masks) => ({
    ...file,
    hunks: file.hunks.map(({ heading, lines }) => ({
        heading: masks.applyToCut(heading),
        lines: lines.map((line) => ({ ...line, text: masks.apply(line.text) })),
    })),
});
/** A mask for the secrets in some texts that belong to no change, such as comments. */
async function maskFor(texts) {
    const masks = new secrets_masks/* Masks */.O((await detectSecrets(texts.map((text) => ({ path: '', text })))).flat());
    return (text) => masks.apply(text);
}


/***/ }),

/***/ 55850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Masks),
  _: () => (/* binding */ maskOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/scan/secrets/hosts.ts
/** Browsers and Node read a backslash as a slash, so it too ends the part that names the host. */
const URL_START = /(:[/\\]{2,8}|(?<=["'`=(])\/\/(?=[\w-]{1,63}\.))([^\s/\\?#"'`<>]*)/g;
const SCHEME = /[a-z][a-z\d+]{0,19}$/i;
/** A port that is no number is a password, in a URL that is put together or badly escaped. */
const HOST = /^@?(?:\[[^\]]*\]|[^:,;]*)(?::\d*$)?/;
/**
 * What a reader needs to tell where each URL leads, in order: its scheme, and its host with the
 * characters that bound it. A user's name and password lie between the two.
 */
function hostSpans(text) {
    const spans = [];
    for (const { 0: whole, 1: slashes = '', 2: authority = '', index } of text.matchAll(URL_START)) {
        const scheme = SCHEME.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? '';
        if (scheme === '' && slashes !== '//')
            continue;
        const start = index + slashes.length;
        const afterUser = Math.max(0, authority.lastIndexOf('@'));
        const end = start + afterUser + (HOST.exec(authority.slice(afterUser))?.[0].length ?? 0);
        const isBounded = end === index + whole.length && /[/\\?#]/.test(text.charAt(end));
        spans.push([index - scheme.length, start], [start + afterUser, isBounded ? end + 1 : end]);
    }
    return spans;
}
/** Gives what `spans` leave of each stretch that it is asked about. Both come in order. */
function outside(spans) {
    let first = 0;
    return ([from, to]) => {
        while ((spans[first]?.[1] ?? Infinity) <= from)
            first += 1;
        const left = [];
        let at = from;
        for (let next = first; at < to; next++) {
            const [start, end] = spans[next] ?? [to, to];
            if (start > at)
                left.push([at, Math.min(start, to)]);
            at = Math.max(at, end);
        }
        return left;
    };
}

// EXTERNAL MODULE: ./src/scan/secrets/secret.ts
var secrets_secret = __webpack_require__(7583);
;// CONCATENATED MODULE: ./src/scan/secrets/masks.ts



const maskOf = (value) => `⟨masked:${(0,external_node_crypto_.createHash)('sha256').update(value).digest('hex').slice(0, 6)}⟩`;
const openingAt = (text, at) => ((text.charCodeAt(at) << 8) ^ (text.charCodeAt(at + 1) << 4) ^ text.charCodeAt(at + 2)) & 0x7fff;
function covered(text, found) {
    let [masked, from] = ['', 0];
    for (const { secret, hidden } of found) {
        for (const [start, end] of hidden) {
            masked += text.slice(from, start) + maskOf(secret.value);
            from = end;
        }
    }
    return masked + text.slice(from);
}
/** Finds any number of known values in one pass over a text. */
class Masks {
    shared;
    secrets = new Map();
    /** The lengths of the values that start alike, longest first. */
    lengths = new Map();
    openings = new Set();
    /** The values in order, made when a cut text first needs them. */
    sorted;
    /** `shared` is consulted and not copied, so that each file's masks cost only its own secrets. */
    constructor(secrets, shared) {
        this.shared = shared;
        for (const secret of secrets)
            this.add(secret);
    }
    add(secret) {
        const { value } = secret;
        const known = this.secretOf(value);
        this.sorted = undefined;
        if (!known || (secret.certain && !known.certain))
            this.secrets.set(value, secret);
        const start = value.slice(0, secrets_secret/* SHORTEST_SECRET */.c);
        const lengths = new Set(this.lengthsOf(start)).add(value.length);
        this.lengths.set(start, [...lengths].sort((a, b) => b - a));
        this.openings.add(openingAt(value, 0));
    }
    /**
     * A mask leaves a URL's host to be read, or anyone could hide one by calling it a password.
     * Only a provider's key is a secret even there.
     */
    find(text) {
        const found = this.occurrences(text);
        if (found.length === 0)
            return [];
        const besideHosts = outside(hostSpans(text));
        return found.flatMap(({ at, secret }) => {
            const whole = [at, at + secret.value.length];
            const hidden = secret.certain && !secret.value.includes('://') ? [whole] : besideHosts(whole);
            return hidden.length === 0 ? [] : { at, secret, hidden };
        });
    }
    /** The providers' keys within a value that only its surroundings mark as a secret. */
    keysWithin({ value, certain }) {
        if (certain)
            return [];
        return this.occurrences(value, (each) => each.certain).map(({ secret }) => secret);
    }
    secretOf(value) {
        return this.secrets.get(value) ?? this.shared?.secretOf(value);
    }
    lengthsOf(start) {
        return this.lengths.get(start) ?? this.shared?.lengthsOf(start) ?? [];
    }
    opens(opening) {
        return this.openings.has(opening) || (this.shared?.opens(opening) ?? false);
    }
    startingWith(start) {
        const sorted = (this.sorted ??= [...this.secrets.keys()].sort());
        let [low, high] = [0, sorted.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((sorted[middle] ?? '') < start)
                low = middle + 1;
            else
                high = middle;
        }
        return sorted[low]?.startsWith(start) ? sorted[low] : this.shared?.startingWith(start);
    }
    occurrences(text, counts = () => true) {
        const found = [];
        if (this.secrets.size === 0 && !this.shared)
            return found;
        for (let at = 0; at <= text.length - secrets_secret/* SHORTEST_SECRET */.c; at++) {
            if (!this.opens(openingAt(text, at)))
                continue;
            for (const length of this.lengthsOf(text.slice(at, at + secrets_secret/* SHORTEST_SECRET */.c))) {
                const secret = this.secretOf(text.slice(at, at + length));
                if (!secret || !counts(secret))
                    continue;
                found.push({ at, secret });
                at += secret.value.length - 1;
                break;
            }
        }
        return found;
    }
    apply(text) {
        return covered(text, this.find(text));
    }
    /** Covers even the host of a secret that is a URL, such as a webhook's. */
    applyWhole(text) {
        const found = this.find(text).map(({ at, secret, hidden }) => {
            return { at, secret, hidden: secret.certain ? [[at, at + secret.value.length]] : hidden };
        });
        return covered(text, found);
    }
    /** For text that may end in the middle of a value, as git's hunk headings do. */
    applyToCut(text) {
        const masked = this.apply(text);
        for (let at = 0; at <= masked.length - secrets_secret/* SHORTEST_SECRET */.c; at++) {
            if (this.lengthsOf(masked.slice(at, at + secrets_secret/* SHORTEST_SECRET */.c)).length === 0)
                continue;
            const value = this.startingWith(masked.slice(at));
            if (value !== undefined)
                return masked.slice(0, at) + maskOf(value);
        }
        return masked;
    }
}


/***/ }),

/***/ 7583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ SHORTEST_SECRET)
/* harmony export */ });
/** A shorter value would be masked in places that have nothing to do with it. */
const SHORTEST_SECRET = 8;


/***/ })

};
