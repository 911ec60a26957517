export const id = 332;
export const ids = [332];
export const modules = {

/***/ 36952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ readLocalChange),
  a: () => (/* binding */ withRequest)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/git/local.ts
var local = __webpack_require__(89487);
// EXTERNAL MODULE: ./src/intake/requirements/compose.ts + 3 modules
var compose = __webpack_require__(17444);
// EXTERNAL MODULE: ./src/intake/rules.ts
var intake_rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/text-file.ts
var text_file = __webpack_require__(28346);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/git/entries.ts
var entries = __webpack_require__(22964);
// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/review/reviewers/prompts.ts
var prompts = __webpack_require__(73908);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
;// CONCATENATED MODULE: ./src/cli/change/document.ts












async function openDocument(root, given) {
    // Reading says why a path leads nowhere.
    const real = await (0,promises_.realpath)(given).catch(() => null);
    const path = real === null ? given : (0,folders/* projectPath */.DZ)(await (0,promises_.realpath)(root), real);
    if (path === null)
        throw new setup_error/* SetupError */.w(`${given} is outside the project. Copy it into ${root} to review it.`);
    if (real !== null && (await (0,promises_.stat)(real)).isFIFO())
        throw new setup_error/* SetupError */.w(`${given} is a pipe. Save the document as a file.`);
    const text = await (0,text_file/* readTextFile */.Gu)('--document', given);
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
/** A document that was asked for by name is never excluded, and states its own requirements. */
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
    const requirements = options.requirements === undefined
        ? (0,compose/* requirementsFromCommits */.DD)([])
        : await (0,text_file/* readRequirements */.F2)(options.requirements);
    (0,progress/* tell */.q)(`Reading all of ${path} under the release profile`);
    const [snapshot, defaultBranch] = await Promise.all([
        repository.snapshot(),
        repository.defaultBranch(),
    ]);
    const rulesId = defaultBranch === null ? snapshot : await repository.resolve(defaultBranch);
    const overrides = {
        ...(0,cli_options/* overridesOf */.FB)({ ...options, profile: 'release' }),
        policyFile: await (0,text_file/* readPolicyOption */.a1)(options.policy),
    };
    const entry = { path, kind: 'file', oid: (0,digest/* digestOf */.o)(text) };
    const file = {
        path,
        status: 'added',
        base: null,
        head: entry,
        binary: null,
        remarks: [prompts/* WHOLE_DOCUMENT */.gZ],
        hunks: (0,patch/* replacementHunks */.a8)('', text),
    };
    return {
        change: { baseSha: snapshot, headSha: snapshot, files: [file] },
        trees: treesAround(repository.tree(snapshot), entry, text),
        rules: forDocument(await (0,intake_rules/* readRules */.K)(repository.tree(rulesId), overrides)),
        requirements,
        proposedPolicyProblems: [],
    };
}

;// CONCATENATED MODULE: ./src/cli/change/request.ts








/** Reads a branch, the working tree or the index, and all that it is judged by. */
async function readLocalChange(repository, options) {
    const staged = options.staged === true;
    const defaultBranch = await repository.defaultBranch();
    const baseName = options.base ?? (staged ? 'HEAD' : defaultBranch);
    if (baseName === null)
        throw new setup_error/* SetupError */.w('This repository has no default branch. Name a branch or commit with --base.');
    const headName = options.head ?? 'HEAD';
    const base = await repository.mergeBase(baseName, headName);
    const headCommit = await repository.resolve(headName);
    const requirements = options.requirements === undefined
        ? (0,compose/* requirementsFromCommits */.DD)(await repository.commitMessages(base, headCommit))
        : await (0,text_file/* readRequirements */.F2)(options.requirements);
    const head = options.head === undefined ? await repository.snapshot({ staged }) : headCommit;
    const subject = options.head ?? (staged ? 'the staged files' : 'the working tree');
    (0,progress/* tell */.q)(`Comparing ${subject} with ${baseName} (merge base ${base.slice(0, 7)})`);
    const rulesCommit = await repository.resolve(defaultBranch ?? baseName);
    const rules = await (0,intake_rules/* readRules */.K)(repository.tree(rulesCommit), {
        ...(0,cli_options/* overridesOf */.FB)(options),
        policyFile: await (0,text_file/* readPolicyOption */.a1)(options.policy),
    });
    if (staged && base === headCommit && options.requirements === undefined) {
        (0,progress/* tell */.q)('No commit message exists yet, so only the code is judged. --requirements says what was asked for.');
        rules.policy = { ...rules.policy, requirements: 'optional' };
    }
    const change = await repository.change(base, head);
    if (change.files.length === 0)
        (0,progress/* tell */.q)(`Nothing differs from ${baseName}. To take in earlier commits, name their start with --base.`);
    const trees = { base: repository.tree(base), head: repository.tree(head) };
    const proposedPolicyProblems = await (0,intake_rules/* checkProposedPolicy */.j)(change, trees.head, rules.policy.path);
    return {
        change,
        trees,
        rules,
        requirements,
        proposedPolicyProblems,
        archive: repository.archive(),
    };
}
/** Reads the change that the options name. Its trees can be read until `use` has ended. */
async function withRequest(options, signal, use) {
    if (options.pr !== undefined) {
        const { withPullRequest } = await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(3363), __webpack_require__.e(4685)]).then(__webpack_require__.bind(__webpack_require__, 54685));
        return withPullRequest(options.pr, options, signal, use);
    }
    const repository = await (0,local/* openLocal */.q)(process.cwd(), signal);
    try {
        return await use(options.document === undefined
            ? await readLocalChange(repository, options)
            : await readDocument(repository, options.document, options));
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 90332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runReview: () => (/* binding */ runReview)
/* harmony export */ });
/* harmony import */ var _core_verdict_incomplete_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11741);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7993);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80206);
/* harmony import */ var _report_terminal_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34394);
/* harmony import */ var _review_manager_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30237);
/* harmony import */ var _change_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36952);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47479);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5799);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15611);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9851);










const UNFINISHED = 'The review did not finish. Run it again.';
function render(result, model) {
    const report = (0,_report_terminal_result_js__WEBPACK_IMPORTED_MODULE_3__/* .renderTerminal */ .bF)(result, { colour: (0,_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .wantsColour */ .Ml)(process.stdout, process.env) });
    const { plan, complete } = result;
    return 'unavailable' in model && plan && !complete ? `${(0,_report_terminal_result_js__WEBPACK_IMPORTED_MODULE_3__/* .renderPlan */ .EG)(plan)}\n${report}` : report;
}
async function reviewInView(request, audit) {
    const progress = (0,_progress_js__WEBPACK_IMPORTED_MODULE_8__/* .showProgress */ .R)(process.stderr, process.env);
    const record = (event) => {
        audit.record(event);
        progress.hear(event);
    };
    return (await (0,_review_manager_js__WEBPACK_IMPORTED_MODULE_4__/* .review */ .N)({ ...request, record }).finally(progress.stop)).result;
}
async function reviewAndReport(options, signal) {
    const model = (0,_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .modelFrom */ .Sn)(process.env);
    const audit = new _report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .AuditLog */ .SB();
    let out = options.out;
    const save = async (result) => {
        out ??= await (0,_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .defaultOutFolder */ .Y6)();
        await (0,_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .makeOutFolder */ .ZO)(out);
        return (await (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeResultFiles */ .SU)(out, result, audit)).resultPath;
    };
    const result = await (0,_change_request_js__WEBPACK_IMPORTED_MODULE_5__/* .withRequest */ .a)(options, signal, async (request) => {
        // This finds a bad folder before money is spent, and a killed run leaves no older approval.
        await save((0,_core_verdict_incomplete_js__WEBPACK_IMPORTED_MODULE_0__/* .incompleteResult */ .Gk)(UNFINISHED));
        return reviewInView({ ...request, model, signal }, audit);
    }).catch((error) => {
        if (signal.aborted)
            return (0,_core_verdict_incomplete_js__WEBPACK_IMPORTED_MODULE_0__/* .incompleteResult */ .Gk)(_interruption_js__WEBPACK_IMPORTED_MODULE_9__/* .INTERRUPTED */ .t);
        throw error;
    });
    process.stdout.write(options.json ? (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .asJson */ .vA)(result) : `\n${render(result, model)}`);
    process.stderr.write(`\n${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(`Result: ${await save(result)}`)}\n`);
    return result.verdict;
}
const runReview = (options) => (0,_interruption_js__WEBPACK_IMPORTED_MODULE_9__/* .interruptibly */ .I)((signal) => reviewAndReport(options, signal));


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
