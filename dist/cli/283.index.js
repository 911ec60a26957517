export const id = 283;
export const ids = [283];
export const modules = {

/***/ 5230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ readLocalChange)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20949);
/* harmony import */ var _intake_brief_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90609);
/* harmony import */ var _intake_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68416);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60776);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25865);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28346);






/** Reads a branch, the working tree or the index, and all that it is judged by. */
async function readLocalChange(repository, options) {
    const staged = options.staged === true;
    const defaultBranch = await repository.defaultBranch();
    const baseName = options.base ?? (staged ? 'HEAD' : defaultBranch);
    if (baseName === null)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w('This repository has no default branch. Name a branch or commit with --base.');
    const headName = options.head ?? 'HEAD';
    const base = await repository.mergeBase(baseName, headName);
    const headCommit = await repository.resolve(headName);
    const brief = options.requirements === undefined
        ? (0,_intake_brief_js__WEBPACK_IMPORTED_MODULE_0__/* .briefFromCommits */ .$Q)(await repository.commitMessages(base, headCommit))
        : await (0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readRequirements */ .F)(options.requirements);
    const head = options.head === undefined ? await repository.snapshot({ staged }) : headCommit;
    const subject = options.head ?? (staged ? 'the staged files' : 'the working tree');
    (0,_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .q)(`Comparing ${subject} with ${baseName} (merge base ${base.slice(0, 7)})`);
    const rulesCommit = await repository.resolve(defaultBranch ?? baseName);
    const rules = await (0,_intake_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .readRules */ .K)(repository.tree(rulesCommit), (0,_options_js__WEBPACK_IMPORTED_MODULE_2__/* .overridesOf */ .FB)(options));
    if (staged && base === headCommit && options.requirements === undefined) {
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .q)('No commit message exists yet, so only the code is judged. --requirements adds a brief.');
        rules.policy = { ...rules.policy, requirements: 'optional' };
    }
    const change = await repository.change(base, head);
    if (change.files.length === 0)
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .q)(`Nothing differs from ${baseName}. To take in earlier commits, name their start with --base.`);
    const trees = { base: repository.tree(base), head: repository.tree(head) };
    const proposedPolicyProblems = await (0,_intake_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .checkProposedPolicy */ .j)(change, trees.head, rules.policy.path);
    return { change, trees, rules, brief, proposedPolicyProblems, archive: repository.archive() };
}


/***/ }),

/***/ 80283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ withRequest)
});

// EXTERNAL MODULE: ./src/git/local.ts + 2 modules
var local = __webpack_require__(80502);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/git/entries.ts
var entries = __webpack_require__(22964);
// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/intake/brief.ts + 3 modules
var intake_brief = __webpack_require__(90609);
// EXTERNAL MODULE: ./src/intake/rules.ts + 3 modules
var rules = __webpack_require__(68416);
// EXTERNAL MODULE: ./src/review/prompt/document.ts
var prompt_document = __webpack_require__(57386);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/progress.ts + 1 modules
var progress = __webpack_require__(25865);
// EXTERNAL MODULE: ./src/cli/text-file.ts
var text_file = __webpack_require__(28346);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(15107);
;// CONCATENATED MODULE: ./src/cli/document.ts












async function openDocument(root, given) {
    // Reading says why a path leads nowhere.
    const real = await (0,promises_.realpath)(given).catch(() => null);
    const path = real === null ? given : (0,workspace/* projectPath */.DZ)(await (0,promises_.realpath)(root), real);
    if (path === null)
        throw new setup_error/* SetupError */.w(`${given} is outside the project. Copy it into ${root} to review it.`);
    if (real !== null && (await (0,promises_.stat)(real)).isFIFO())
        throw new setup_error/* SetupError */.w(`${given} is a pipe. Save the document as a file.`);
    const text = await (0,text_file/* readTextFile */.G)('--document', given);
    if (text.trim() === '')
        throw new setup_error/* SetupError */.w(`${given} has no text, so nothing to review.`);
    return { path, text };
}
/** The project without the document, and with it, even where git ignores it. */
function treesAround(project, document, text) {
    const isOther = (path) => path !== document.path;
    const others = async () => (await project.list()).filter(({ path }) => isOther(path));
    return {
        base: {
            list: others,
            read: async (path) => (isOther(path) ? project.read(path) : null),
            grep: (query) => project.grep({
                ...query,
                within: (path) => isOther(path) && query.within?.(path) !== false,
            }),
        },
        head: {
            list: async () => [...(await others()), document].sort(entries/* byPath */.f2),
            read: async (path) => (isOther(path) ? project.read(path) : text),
            grep: (query) => project.grep(query),
        },
    };
}
/** A document that was asked for by name is never excluded, and is its own brief. */
const forDocument = (rules) => ({
    ...rules,
    policy: { ...rules.policy, exclude: [], requirements: 'optional' },
    isGenerated: () => false,
});
/** Reads a document as a change that adds all of it to the working tree. */
async function readDocument(repository, given, options) {
    if (options.profile === 'default')
        throw new setup_error/* SetupError */.w('--document always uses the release profile. Leave --profile out.');
    const { path, text } = await openDocument(repository.root, given);
    const brief = options.requirements === undefined
        ? (0,intake_brief/* briefFromCommits */.$Q)([])
        : await (0,text_file/* readRequirements */.F)(options.requirements);
    (0,progress/* tell */.q)(`Reading all of ${path} under the release profile`);
    const [snapshot, defaultBranch] = await Promise.all([
        repository.snapshot(),
        repository.defaultBranch(),
    ]);
    const rulesId = defaultBranch === null ? snapshot : await repository.resolve(defaultBranch);
    const overrides = (0,cli_options/* overridesOf */.FB)({ ...options, profile: 'release' });
    const entry = { path, kind: 'file', oid: (0,digest/* digestOf */.o)(text) };
    const file = {
        path,
        status: 'added',
        base: null,
        head: entry,
        binary: null,
        remarks: [prompt_document/* WHOLE_DOCUMENT */.g],
        hunks: (0,patch/* replacementHunks */.a)('', text),
    };
    return {
        change: { baseSha: snapshot, headSha: snapshot, files: [file] },
        trees: treesAround(repository.tree(snapshot), entry, text),
        rules: forDocument(await (0,rules/* readRules */.K)(repository.tree(rulesId), overrides)),
        brief,
        proposedPolicyProblems: [],
    };
}

// EXTERNAL MODULE: ./src/cli/local-change.ts
var local_change = __webpack_require__(5230);
;// CONCATENATED MODULE: ./src/cli/request.ts



/** Reads the change that the options name. Its trees can be read until `use` has ended. */
async function withRequest(options, signal, use) {
    if (options.pr !== undefined) {
        const { withPullRequest } = await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(6119)]).then(__webpack_require__.bind(__webpack_require__, 6119));
        return withPullRequest(options.pr, options, signal, use);
    }
    const repository = await (0,local/* openLocal */.q)(process.cwd(), signal);
    try {
        return await use(options.document === undefined
            ? await (0,local_change/* readLocalChange */.U)(repository, options)
            : await readDocument(repository, options.document, options));
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 15107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ projectPath),
/* harmony export */   Y6: () => (/* binding */ defaultOutFolder),
/* harmony export */   ZO: () => (/* binding */ makeOutFolder),
/* harmony export */   gG: () => (/* binding */ askGit)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20949);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45189);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3639);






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


/***/ }),

/***/ 3639:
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
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/core/findings/verification.ts
var verification = __webpack_require__(59963);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
;// CONCATENATED MODULE: ./src/report/markdown.ts

/** Words that GitHub would turn into a link, a mention or a reference anywhere but in code. */
const ACTIVE_WORD = /@|#\d|gh-\d|:\/\/|www\./i;
const PUNCTUATED = /^([("']{0,3})(.+?)([)"'.,;:!?]{0,3})$/;
const ENTITIES = { '<': '&lt;', '`': '&#96;', '|': '&#124;' };
/** Our comments are found by a marker in their source, so not even code may spell it. */
const withoutMarker = (code) => code.replace(/<!--(?=\s*quorum)/gi, '<!- -');
const ticksAround = (code, least) => '`'.repeat((code.match(/`+/g) ?? []).reduce((n, run) => Math.max(n, run.length + 1), least));
function markdown_codeSpan(text) {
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
const markdown_escape = (text) => text.replace(/[\\*_[\]<>&~|$#`]/g, (character) => ENTITIES[character] ?? `\\${character}`);
/** Anyone's text as one line of Markdown that holds nothing but text and code spans. */
const prose = (text) => joinNeighbours(piecesOf(oneLine(text)).flatMap(defuse))
    .map((piece) => (piece.code ? markdown_codeSpan(piece.text) : markdown_escape(piece.text)))
    .join('')
    .trim()
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
/** Never start a paragraph with one: a label that holds `]:` would make it a definition. */
const markdown_link = (markdown, url) => `[${markdown}](${url.replace(/[ -"()<>\\`|]/g, (each) => `%${each.charCodeAt(0).toString(16)}`)})`;
/** Cells are Markdown. A bar ends a cell even in code, and parsers differ on a backslash before it. */
const tableRow = (...cells) => `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;
const tableHead = (...titles) => `${tableRow(...titles)}\n${tableRow(...titles.map(() => '---'))}`;

;// CONCATENATED MODULE: ./src/report/places.ts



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

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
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
/** Code scanning refuses a result with no file, so one about the brief takes the first changed. */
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
    const { id, severity, category, gating, sources, status, statusReason, side, line } = finding;
    const paragraphs = [
        finding.title,
        finding.explanation,
        ...(0,phrases/* otherPlaceLines */.fO)(finding),
        side === 'base' && line > 0 ? `This is about line ${line} as it was before the change.` : '',
        `Clears when: ${finding.clearsWhen}`,
    ];
    const justification = (0,plain/* visible */.RK)(`${status}: ${statusReason ?? 'no reason was given'}`);
    return {
        ruleId: ruleOf(finding).id,
        level: LEVELS[severity],
        message: message(paragraphs.filter(Boolean).join('\n\n')),
        locations: locationsOf(finding, review),
        // Code scanning matches alerts by this key alone.
        partialFingerprints: { primaryLocationLineHash: fingerprint },
        suppressions: status === 'open' ? [] : [{ kind: 'external', status: 'accepted', justification }],
        properties: { id, severity, category, gating, sources },
    };
}
/** The review as SARIF 2.1.0. A fixed finding is left out, which closes its alert. */
function toSarif(review) {
    const findings = review.findings.filter(({ status }) => status !== 'fixed');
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
const asJson = (value) => `${(0,json/* inertJson */.n)(value, 2)}\n`;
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


/***/ })

};
