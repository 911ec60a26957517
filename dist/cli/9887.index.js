export const id = 9887;
export const ids = [9887];
export const modules = {

/***/ 24381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ attend),
  n: () => (/* binding */ requireModel)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/review/agents.ts + 15 modules
var review_agents = __webpack_require__(49564);
;// CONCATENATED MODULE: ./src/fix/crew.ts


/** Starts each agent fresh, and keeps them and the panel within one budget. */
class Crew {
    policy;
    connection;
    signal;
    record;
    spentUsd = 0;
    warned = new Set();
    constructor(policy, connection, signal, record) {
        this.policy = policy;
        this.connection = connection;
        this.signal = signal;
        this.record = record;
    }
    get remainingUsd() {
        return Math.max(0, this.policy.limits.maxCostUsd - this.spentUsd);
    }
    async sideBySide(errands) {
        const { policy, connection, record } = this;
        const { timeoutMinutes } = policy.limits;
        const late = new AbortController();
        const cause = `It ran past its limit of ${(0,wording/* count */.U9)(timeoutMinutes, 'minute')}. Raise timeout-minutes.`;
        const deadline = setTimeout(() => late.abort(new Error(cause)), timeoutMinutes * 60_000);
        const signal = AbortSignal.any([this.signal, late.signal]);
        const agents = new review_agents/* Agents */.l({
            policy,
            connection,
            signal,
            record,
            maxCostUsd: this.remainingUsd,
        });
        const outcomes = await Promise.all(errands.map(({ role, faults, sumUp, ...task }) => {
            const checkReport = (input) => {
                const errors = faults?.(input) ?? [];
                return Promise.resolve(errors.length > 0
                    ? { valid: false, errors }
                    : { valid: true, report: input, doubts: [] });
            };
            return agents.run(role, { ...task, agent: role, checkReport }, sumUp);
        })).finally(() => clearTimeout(deadline));
        this.spentUsd += agents.usage().costUsd;
        for (const detail of agents.warnings()) {
            if (!this.warned.has(detail))
                record({ type: 'step', detail });
            this.warned.add(detail);
        }
        return outcomes;
    }
    /** For an agent without whose report nothing can go on. */
    async require(errand) {
        const [outcome] = await this.sideBySide([errand]);
        if (outcome?.finished)
            return outcome.report;
        throw new Error(`The ${errand.role} did not finish. ${outcome?.cause ?? ''}`);
    }
}

// EXTERNAL MODULE: ./src/report/files.ts + 3 modules
var files = __webpack_require__(3639);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/progress.ts + 1 modules
var cli_progress = __webpack_require__(25865);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(15107);
;// CONCATENATED MODULE: ./src/cli/fix/attendance.ts








function requireModel() {
    const model = (0,environment/* modelFrom */.S)(process.env);
    if ('unavailable' in model)
        throw new setup_error/* SetupError */.w(model.unavailable);
    return model;
}
/** Runs a loop in view and on the record. Ctrl-C ends it as a hand-over, with the audit written. */
async function attend({ name, policy, connection, out, }, work) {
    // A folder of its own, as the review's audit is still wanted.
    const dir = out ?? (0,external_node_path_.join)(await (0,workspace/* defaultOutFolder */.Y6)(), name);
    const audit = new files/* AuditLog */.SB();
    await (0,workspace/* makeOutFolder */.ZO)(dir);
    // This finds a bad folder before money is spent.
    const auditPath = await (0,files/* writeJson */.GF)(dir, files/* RESULT_FILES */.Se.audit, audit);
    const progress = (0,cli_progress/* showProgress */.R)(process.stderr, process.env);
    try {
        return await (0,interruption/* interruptibly */.I)((signal) => work(new Crew(policy, connection, signal, (event) => {
            audit.record(event);
            progress.hear(event);
        })));
    }
    finally {
        progress.stop();
        await (0,files/* writeJson */.GF)(dir, files/* RESULT_FILES */.Se.audit, audit);
        (0,cli_progress/* tell */.q)(`Audit: ${auditPath}`);
    }
}


/***/ }),

/***/ 20821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ rulesInForce)
/* harmony export */ });
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20949);
/* harmony import */ var _intake_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68416);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60776);




/** From the default branch, so that a branch under repair cannot choose the command that is run. */
async function rulesInForce(repository, options) {
    const commit = await repository.resolve((await repository.defaultBranch()) ?? 'HEAD');
    const rules = await (0,_intake_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .readRules */ .K)(repository.tree(commit), (0,_options_js__WEBPACK_IMPORTED_MODULE_2__/* .overridesOf */ .FB)(options));
    if (rules.problems.length === 0)
        return rules;
    throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`The policy on the default branch is invalid. ${rules.problems.map(_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ).join(' ')}`);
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

/***/ 42670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V_: () => (/* binding */ textSection),
/* harmony export */   cc: () => (/* binding */ briefFor),
/* harmony export */   g1: () => (/* binding */ objectionsSection),
/* harmony export */   zH: () => (/* binding */ roleBlockFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _review_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12974);


// The bundler finds a file only by a literal path.
const BRIEFS = {
    fixing: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "fixing.md", 'utf8'),
    planner: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "planner.md", 'utf8'),
    engineer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "engineer.md", 'utf8'),
    'test-engineer': () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "test-engineer.md", 'utf8'),
    adversary: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "adversary.md", 'utf8'),
    drafting: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "drafting.md", 'utf8'),
    producer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "producer.md", 'utf8'),
    reviewer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "reviewer.md", 'utf8'),
};
const briefFor = (name) => BRIEFS[name]().trim();
const roleBlockFor = (role, ...sections) => [`Role: ${role}`, briefFor(role), ...sections].filter(Boolean).join('\n\n');
const textSection = (heading, text) => (0,_review_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)(heading, text === '' ? '' : (0,_review_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .fence */ .EU)((0,_review_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)));
const objectionsSection = (heading, objections) => textSection(heading, objections.map(({ from, title, detail }) => `From ${from}: ${title}\n${detail}`).join('\n\n'));


/***/ }),

/***/ 79385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ renderFix),
/* harmony export */   i: () => (/* binding */ renderEnding)
/* harmony export */ });
/* harmony import */ var _core_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85563);
/* harmony import */ var _report_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64792);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80206);



const MOST_DETAIL_LINES = 25;
const lines = (all) => all.map((line) => `${line}\n`).join('');
/** The end of a test run's output says most. */
const detailOf = (text) => (0,_core_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(text)
    .slice(-MOST_DETAIL_LINES)
    .map((line) => `    ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(line)}`);
/** How a loop ended and what it left open, for a terminal. */
function renderEnding({ reason, unresolved, costUsd, }) {
    return lines([
        `${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(reason)} Cost: ${(0,_report_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}.`,
        ...(unresolved.length === 0 ? [] : ['', 'Unresolved at the last check:']),
        ...unresolved.flatMap(({ from, title, detail }) => [
            `- ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(`${from}: ${title}`)}`,
            ...detailOf(detail),
        ]),
    ]);
}
function whereItIs({ commit, branch, worktree, uncommittedTree, summary }) {
    if (commit !== null) {
        return [
            (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(`Committed ${commit.slice(0, 7)} on ${branch ?? ''}: ${(0,_core_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(summary)[0] ?? ''}`),
            `  Read it:  git show ${branch ?? ''}`,
            // A cherry-pick refuses to touch a file with uncommitted edits.
            uncommittedTree === null
                ? `  Take it:  git cherry-pick ${commit.slice(0, 12)}`
                : `  Take it:  git diff-tree -p ${commit.slice(0, 12)} | git apply    # in the project's root`,
        ];
    }
    if (worktree === null)
        return ['Nothing was written.'];
    const dir = `'${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(worktree).replaceAll("'", "'\\''")}'`;
    return [
        'Nothing was committed. The work is kept, staged, in its worktree.',
        `  Read it:  git -C ${dir} diff --staged ${uncommittedTree?.slice(0, 12) ?? ''}`.trimEnd(),
        `  Drop it:  git worktree remove --force ${dir} && git branch -D ${branch ?? ''}`,
    ];
}
const renderFix = (result) => renderEnding(result) +
    lines([
        // It is where the engineer says that the task cannot be done within its files.
        ...(result.summary === '' || result.commit !== null
            ? []
            : ['', 'The engineer says:', ...detailOf(result.summary)]),
        ...(result.contested.length === 0 || result.commit !== null
            ? []
            : [
                '',
                'The engineer contests:',
                ...result.contested.flatMap(({ test, reason }) => [
                    `- ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(test)}`,
                    ...detailOf(reason),
                ]),
            ]),
        '',
        ...whereItIs(result),
    ]);


/***/ }),

/***/ 45637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ converge)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);


/** Produces and assesses until nobody objects. Work is accepted only by a finished assessment. */
async function converge({ produce, assess }, { maxRounds, signal, record, }) {
    const state = {
        rounds: 0,
        work: null,
        unresolved: [],
    };
    try {
        while (state.rounds < maxRounds) {
            signal.throwIfAborted();
            record({ type: 'step', detail: `Round ${++state.rounds} of ${maxRounds}` });
            state.work = await produce(state.work, state.unresolved);
            const { objections, halt } = await assess(state.work);
            state.unresolved = objections;
            for (const { from, title } of objections)
                record({ type: 'step', detail: `Objection from ${from}: ${title}` });
            signal.throwIfAborted();
            if (halt !== undefined)
                return { ...state, outcome: 'stopped', reason: halt };
            if (objections.length === 0)
                return { ...state, outcome: 'accepted', reason: `Accepted in round ${state.rounds}.` };
        }
    }
    catch (error) {
        return {
            ...state,
            outcome: 'stopped',
            reason: (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(signal.aborted ? signal.reason : error),
        };
    }
    return {
        ...state,
        outcome: 'round-limit',
        reason: `Not accepted after ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(maxRounds, 'round')}.`,
    };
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


/***/ }),

/***/ 4076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ maskFor)
/* harmony export */ });
/* harmony import */ var _detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19141);
/* harmony import */ var _masks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55850);


/** A mask for the secrets in some texts that belong to no change, such as comments. */
async function maskFor(texts) {
    const masks = new _masks_js__WEBPACK_IMPORTED_MODULE_1__/* .Masks */ .O((await (0,_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .detectSecrets */ .N)(texts.map((text) => ({ path: '', text })))).flat());
    return (text) => masks.apply(text);
}


/***/ })

};
