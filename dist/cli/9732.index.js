export const id = 9732;
export const ids = [9732];
export const modules = {

/***/ 52835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nj: () => (/* binding */ requireModel),
  Cl: () => (/* binding */ rulesInForce),
  yG: () => (/* binding */ runLoop)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/agent/agents.ts
var agent_agents = __webpack_require__(25559);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/fix/agents/runner.ts


/** Starts each agent fresh, and keeps them and the panel within one budget. */
class AgentRunner {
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
    async sideBySide(questions) {
        const { policy, connection, record } = this;
        const { timeoutMinutes } = policy.limits;
        const late = new AbortController();
        const cause = `It ran past its limit of ${(0,wording/* count */.U9)(timeoutMinutes, 'minute')}. Raise timeout-minutes.`;
        const deadline = setTimeout(() => late.abort(new DOMException(cause, 'TimeoutError')), timeoutMinutes * 60_000);
        const signal = AbortSignal.any([this.signal, late.signal]);
        const agents = new agent_agents/* Agents */.l({
            policy,
            connection,
            signal,
            record,
            maxCostUsd: this.remainingUsd,
        });
        const outcomes = await Promise.all(questions.map(({ role, faults, sumUp, ...task }) => {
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
    async require(question) {
        const [outcome] = await this.sideBySide([question]);
        if (outcome?.finished)
            return outcome.report;
        throw new Error(`The ${question.role} did not finish. ${outcome?.cause ?? ''}`);
    }
}

// EXTERNAL MODULE: ./src/intake/rules.ts
var intake_rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/report/files.ts + 3 modules
var files = __webpack_require__(7993);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/progress.ts
var cli_progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/fix/loop.ts











/** From the default branch, so that a branch under repair cannot choose the command that is run. */
async function rulesInForce(repository, options) {
    const commit = await repository.resolve((await repository.defaultBranch()) ?? 'HEAD');
    const rules = await (0,intake_rules/* readRules */.K)(repository.tree(commit), (0,cli_options/* overridesOf */.FB)(options));
    if (rules.problems.length === 0)
        return rules;
    throw new setup_error/* SetupError */.w(`The policy on the default branch is invalid. ${rules.problems.map(policy/* describeProblem */.BJ).join(' ')}`);
}
function requireModel() {
    const model = (0,environment/* modelFrom */.Sn)(process.env);
    if ('unavailable' in model)
        throw new setup_error/* SetupError */.w(model.unavailable);
    return model;
}
/** Runs a loop in view and on the record. Ctrl-C ends it as a hand-over, with the audit written. */
async function runLoop(name, { policy, connection, out }, work) {
    // A folder of its own, as the review's audit is still wanted.
    const dir = out ?? (0,external_node_path_.join)(await (0,folders/* defaultOutFolder */.Y6)(), name);
    const audit = new files/* AuditLog */.SB();
    await (0,folders/* makeOutFolder */.ZO)(dir);
    // This finds a bad folder before money is spent.
    const auditPath = await (0,files/* writeJson */.GF)(dir, files/* RESULT_FILES */.Se.audit, audit);
    const progress = (0,cli_progress/* showProgress */.R)(process.stderr, process.env);
    try {
        return await (0,interruption/* interruptibly */.I)((signal) => work(new AgentRunner(policy, connection, signal, (event) => {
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

/***/ 79385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ renderFix),
/* harmony export */   i: () => (/* binding */ renderEnding)
/* harmony export */ });
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51322);
/* harmony import */ var _report_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64792);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80206);



const MOST_DETAIL_LINES = 25;
const lines = (all) => all.map((line) => `${line}\n`).join('');
/** The end of a test run's output says most. */
const detailOf = (text) => (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)(text)
    .slice(-MOST_DETAIL_LINES)
    .map((line) => `    ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(line)}`);
/** How a loop ended and what it left open, for a terminal. */
function renderEnding({ reason, unresolved, costUsd, }) {
    return lines([
        `${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(reason)} Cost: ${(0,_report_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}.`,
        ...(unresolved.length === 0 ? [] : ['', 'Unresolved at the last check:']),
        ...unresolved.flatMap(({ from, title, detail }) => [
            `- ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`${from}: ${title}`)}`,
            ...detailOf(detail),
        ]),
    ]);
}
function whereItIs({ commit, branch, worktree, uncommittedTree, summary }) {
    if (commit !== null) {
        return [
            (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`Committed ${commit.slice(0, 7)} on ${branch ?? ''}: ${(0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)(summary)[0] ?? ''}`),
            `  Read it:  git show ${branch ?? ''}`,
            // A cherry-pick refuses to touch a file with uncommitted edits.
            uncommittedTree === null
                ? `  Take it:  git cherry-pick ${commit.slice(0, 12)}`
                : `  Take it:  git diff-tree -p ${commit.slice(0, 12)} | git apply    # in the project's root`,
        ];
    }
    if (worktree === null)
        return ['Nothing was written.'];
    const dir = `'${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(worktree).replaceAll("'", "'\\''")}'`;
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
                    `- ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(test)}`,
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
/* harmony export */   c: () => (/* binding */ converge),
/* harmony export */   h: () => (/* binding */ OpenObjections)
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
/** What each source last objected to. An objection stands until its own source is heard again. */
class OpenObjections {
    heard = new Map();
    earlier = new Map();
    beginRound() {
        for (const [from, objections] of this.heard)
            this.earlier.set(from, objections);
        this.heard.clear();
    }
    hear(from, objections) {
        this.heard.set(from, objections);
        this.earlier.delete(from);
    }
    /** Those that were raised in this round. */
    fresh = () => [...this.heard.values()].flat();
    /** This round's, then `others`, then those whose source has not seen this round's work. */
    standing = (...others) => [
        ...this.fresh(),
        ...others,
        ...[...this.earlier.values()]
            .flat()
            .map((each) => ({ ...each, title: `${each.title} (not checked again)` })),
    ];
}


/***/ }),

/***/ 69548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V_: () => (/* binding */ textSection),
/* harmony export */   g1: () => (/* binding */ objectionsSection),
/* harmony export */   k: () => (/* binding */ promptFor),
/* harmony export */   zH: () => (/* binding */ roleBlockFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _agent_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48177);


// The bundler finds a file only by a literal path.
const PROMPTS = {
    fixing: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "fixing.md", 'utf8'),
    planner: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "planner.md", 'utf8'),
    engineer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "engineer.md", 'utf8'),
    'test-engineer': () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "test-engineer.md", 'utf8'),
    adversary: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "adversary.md", 'utf8'),
    drafting: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "drafting.md", 'utf8'),
    producer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "producer.md", 'utf8'),
    reviewer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "reviewer.md", 'utf8'),
};
const promptFor = (name) => PROMPTS[name]().trim();
const roleBlockFor = (role, ...sections) => [`Role: ${role}`, promptFor(role), ...sections].filter(Boolean).join('\n\n');
const textSection = (heading, text) => (0,_agent_data_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)(heading, text === '' ? '' : (0,_agent_data_js__WEBPACK_IMPORTED_MODULE_1__/* .asData */ .F8)((0,_agent_data_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)));
const objectionsSection = (heading, objections) => textSection(heading, objections.map(({ from, title, detail }) => `From ${from}: ${title}\n${detail}`).join('\n\n'));


/***/ }),

/***/ 89487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ openLocal)
/* harmony export */ });
/* unused harmony export LocalRepository */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20949);
/* harmony import */ var _default_branch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36702);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22964);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5626);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45189);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70530);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67596);











/** Opens the repository that holds `cwd`. Its objects are borrowed by a private one. */
async function openLocal(cwd, signal, limits = _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cwd))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w(`The folder ${cwd} does not exist.`);
    const env = { ...process.env, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
    const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)({ cwd, env, signal }, [
        ...['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-dir'],
        ...['--git-path', 'index', '--git-path', 'objects', '--show-object-format'],
    ]);
    const [root, gitDir, index, objects, format] = stdout.toString().split('\n');
    if (status !== 0 || !root || !gitDir || !index || !objects || !format)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w(`Could not open a git repository in ${cwd} (${(0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .complaint */ .U4)(stderr)}). ` +
            "Run this in your project's working tree.");
    const store = await _store_js__WEBPACK_IMPORTED_MODULE_8__/* .Store */ .i.create(format, signal, limits);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store.objectsDir, 'info', 'alternates'), `${objects}\n`);
    // A hook may be given these as relative paths, which would mean something else from the root.
    const located = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
    const location = { root: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root), gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(gitDir), index };
    return new LocalRepository(store, { cwd: root, env: located, signal }, location);
}
class LocalRepository extends _repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L {
    user;
    root;
    gitDir;
    index;
    keptIn;
    /** Ids known to be commits. Unlike names they cannot move, so git is not asked again. */
    commits = new Set();
    constructor(store, user, location) {
        super(store);
        this.user = user;
        this.root = location.root;
        this.gitDir = location.gitDir;
        this.index = location.index;
    }
    /** The id of the commit that a revision names. */
    async resolve(rev) {
        const id = await this.find(rev);
        if (id !== null)
            return id;
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w((await this.ask('rev-list', '--all', '--max-count=1'))
            ? `${JSON.stringify(rev)} names no commit in this repository. Check the name, or fetch it.`
            : 'This repository has no commits yet. Make a first commit to compare against.');
    }
    async mergeBase(a, b) {
        const id = await this.ask('merge-base', await this.resolve(a), await this.resolve(b));
        if (id !== null) {
            this.commits.add(id);
            return id;
        }
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w((await this.ask('rev-parse', '--is-shallow-repository')) === 'true'
            ? `This shallow clone lacks the commit where ${a} and ${b} part. Run \`git fetch --unshallow\`.`
            : `${a} and ${b} have unrelated histories. Choose a base that the change started from.`);
    }
    /** A revision such as "origin/main" or "master". */
    async defaultBranch() {
        return (await this.findDefault())?.revision ?? null;
    }
    /** The same branch as its server knows it, such as "main". */
    async defaultBranchName() {
        return (await this.findDefault())?.name ?? null;
    }
    /** Null when HEAD is detached. */
    async currentBranch() {
        return (await this.ask('symbolic-ref', '--quiet', 'HEAD'))?.replace('refs/heads/', '') ?? null;
    }
    /** Whole messages of the commits in `head` but not in `base`, oldest first, without merges. */
    async commitMessages(base, head) {
        const range = `${await this.resolve(base)}..${await this.resolve(head)}`;
        const output = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .runGit */ .EO)(this.user, [
            ...['log', '-z', '--reverse', '--no-merges', '--no-show-signature', '--encoding=UTF-8'],
            ...['--format=%B', range, '--'],
        ]);
        return output
            .toString()
            .split('\0')
            .map((message) => message.trim())
            .filter(Boolean);
    }
    /** A tree of the working tree, with untracked files that are not ignored, or of the index. */
    snapshot({ staged = false } = {}) {
        return writeSnapshot(this.user, this.index, this.store, staged);
    }
    /** Shares snapshots, through `folder`, with every other repository that is given it. */
    async keepSnapshotsIn(folder) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.appendFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.store.objectsDir, 'info', 'alternates'), `${folder}\n`);
        this.keptIn = folder;
    }
    async close() {
        const { objectsDir } = this.store;
        const filter = (path) => path !== (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(objectsDir, 'info');
        // A snapshot that is not kept is read afresh, and no more.
        if (this.keptIn !== undefined)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.cp)(objectsDir, this.keptIn, { recursive: true, force: false, filter }).catch(() => undefined);
        await super.close();
    }
    async change(baseSha, headId) {
        // A partial clone downloads blobs on demand, which only the user's own repository can do.
        if (await this.ask('config', '--get-regexp', '^remote\\..*\\.promisor$')) {
            const env = { ...this.user.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: this.store.objectsDir };
            const ids = [(0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(baseSha), (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(headId)];
            await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .runGit */ .EO)({ ...this.user, env }, ['diff-tree', '-r', '--shortstat', ...ids, '--']);
        }
        return super.change(baseSha, headId);
    }
    findDefault() {
        return (0,_default_branch_js__WEBPACK_IMPORTED_MODULE_10__/* .findDefaultBranch */ .T)((...args) => this.ask(...args));
    }
    async find(rev) {
        const verify = (name) => this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', name);
        // Two steps, because a suffix would become part of a search such as ":/fix".
        const id = this.commits.has(rev) ? rev : await verify(rev);
        if (id === null || !(0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .isObjectId */ .TS)(id))
            return null;
        const commit = this.commits.has(id) ? id : await verify(`${id}^{commit}`);
        if (commit !== null)
            this.commits.add(commit);
        return commit;
    }
    /** Git's one-line answer, or null when it has none. */
    async ask(...args) {
        const { status, stdout } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)(this.user, args);
        return status === 0 ? stdout.toString().trim() : null;
    }
}
/**
 * Writes the working tree, or the index, as a tree in the store. The user's own settings apply,
 * as they would to a commit: ignore rules, line-ending conversion and filters.
 */
async function writeSnapshot(user, userIndex, store, staged) {
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store.dir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    const original = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(userIndex, { throwIfNoEntry: false });
    if (original) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(userIndex, index);
        // Git rereads files as new as the index. A newer copy would hide an edit made in that instant.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(index, original.atime, Math.floor(original.mtimeMs / 1000));
    }
    const env = { ...user.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: store.objectsDir };
    const settings = [
        'core.hooksPath=/dev/null',
        'core.fsmonitor=false',
        'core.splitIndex=false',
        'core.safecrlf=false',
        `lfs.storage=${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store.dir, 'lfs')}`,
    ].flatMap((setting) => ['-c', setting]);
    const run = async (...args) => {
        const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)({ ...user, env }, [...settings, ...args]);
        if (status === 0)
            return stdout.toString().trim();
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w(stderr.includes('unmerged')
            ? 'The index has unresolved conflicts. Resolve them and stage the result first.'
            : `Could not read the working tree (${(0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .complaint */ .U4)(stderr)}). Mend or ignore that path.`);
    };
    if (!staged)
        await run('add', '--all');
    return run('write-tree');
}


/***/ }),

/***/ 96339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readRules),
/* harmony export */   j: () => (/* binding */ checkProposedPolicy)
/* harmony export */ });
/* harmony import */ var _core_change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8793);
/* harmony import */ var _guidelines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41008);
/* harmony import */ var _policy_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41268);
/* harmony import */ var _policy_precedence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55227);






/** `tree` is the default branch's: a change never supplies the rules that it is judged by. */
async function readRules(tree, options = {}) {
    const [file, guidelines, isGenerated] = await Promise.all([
        options.policyFile ?? (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(tree, options.policyPath ?? _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo),
        (0,_guidelines_js__WEBPACK_IMPORTED_MODULE_3__/* .readGuidelines */ .O)(tree),
        (0,_generated_js__WEBPACK_IMPORTED_MODULE_2__/* .readGenerated */ .O)(tree),
    ]);
    return { policy: (0,_policy_precedence_js__WEBPACK_IMPORTED_MODULE_5__/* .policyInForce */ .l)(file, options), problems: file.problems, guidelines, isGenerated };
}
/** What would be wrong with the policy once this change is merged, if the change touches it. */
async function checkProposedPolicy(change, headTree, policyPath) {
    const spellings = (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .spellingsOf */ .Hz)(policyPath);
    const touched = change.files.flatMap(_core_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG).some((path) => (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedLike */ .LR)(path, spellings));
    return touched ? (await (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(headTree, policyPath)).problems : [];
}


/***/ })

};
