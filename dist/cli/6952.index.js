export const id = 6952;
export const ids = [6952];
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
// EXTERNAL MODULE: ./src/git/local/local.ts
var local = __webpack_require__(86531);
// EXTERNAL MODULE: ./src/intake/requirements/compose.ts + 3 modules
var compose = __webpack_require__(17444);
// EXTERNAL MODULE: ./src/intake/rules.ts
var intake_rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/policy/local.ts
var policy_local = __webpack_require__(80358);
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
// EXTERNAL MODULE: ./src/intake/text-file.ts
var intake_text_file = __webpack_require__(98508);
// EXTERNAL MODULE: ./src/review/reviewers/prompts.ts
var prompts = __webpack_require__(73908);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
;// CONCATENATED MODULE: ./src/cli/change/document.ts














const PIPED_NAME = 'standard-input.md';
async function openDocument(root, given) {
    // Reading says why a path leads nowhere.
    const real = await (0,promises_.realpath)(given).catch(() => null);
    const path = real === null ? given : (0,folders/* projectPath */.DZ)(await (0,promises_.realpath)(root), real);
    if (path === null)
        throw new setup_error/* SetupError */.w(`${given} is outside the project. Copy it into ${root} to review it.`);
    if (real !== null && (await (0,promises_.stat)(real)).isFIFO())
        throw new setup_error/* SetupError */.w(`${given} is a pipe. Save the document as a file, or use --document -.`);
    return { path, text: await (0,intake_text_file/* readTextFile */.G)('--document', given) };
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
    const requirements = (await (0,text_file/* readRequirements */.F2)(options)) ?? (0,compose/* requirementsFromCommits */.DD)([]);
    const { path, text } = given === text_file/* STANDARD_INPUT */.XO
        ? { path: PIPED_NAME, text: await (0,text_file/* readStandardInput */.eG)('--document') }
        : await openDocument(repository.root, given);
    if (text.trim() === '')
        throw new setup_error/* SetupError */.w(`${given === text_file/* STANDARD_INPUT */.XO ? 'Standard input' : given} has no text, so nothing to review.`);
    (0,progress/* tell */.q)(`Reading all of ${path} under the release profile`);
    const [snapshot, defaultBranch] = await Promise.all([
        repository.snapshot(),
        repository.defaultBranch(),
    ]);
    const rulesId = defaultBranch === null ? snapshot : await repository.resolve(defaultBranch);
    const overrides = {
        ...(0,cli_options/* overridesOf */.FB)({ ...options, profile: 'release' }),
        policyFile: await (0,text_file/* readPolicyOption */.a1)(options.policy),
        openParent: policy_local/* openParent */.jt,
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
        rules: forDocument(await (0,intake_rules/* readRules */.Kc)(repository.tree(rulesId), overrides)),
        requirements,
        proposedPolicyProblems: [],
    };
}

// EXTERNAL MODULE: ./src/cli/change/tickets.ts
var tickets = __webpack_require__(3014);
;// CONCATENATED MODULE: ./src/cli/change/request.ts










/** Reads a branch, the working tree or the index, and all that it is judged by. */
async function readLocalChange(repository, options, tell = progress/* tell */.q) {
    const staged = options.staged === true;
    const defaultBranch = await repository.defaultBranch();
    const baseName = options.base ?? (staged ? 'HEAD' : defaultBranch);
    if (baseName === null)
        throw new setup_error/* SetupError */.w('This repository has no default branch. Name a branch or commit with --base.');
    const headName = options.head ?? 'HEAD';
    const base = await repository.mergeBase(baseName, headName);
    const headCommit = await repository.resolve(headName);
    const given = await (0,text_file/* readRequirements */.F2)(options);
    const requirements = given ?? (0,compose/* requirementsFromCommits */.DD)(await repository.commitMessages(base, headCommit));
    const head = options.head === undefined ? await repository.snapshot({ staged }) : headCommit;
    const subject = options.head ?? (staged ? 'the staged files' : 'the working tree');
    const edited = options.head === undefined && !staged ? await repository.editedSubmodules() : [];
    const unread = edited.map((path) => `, without the uncommitted work in the submodule ${path}`);
    const compared = `${subject} with ${baseName} (merge base ${base.slice(0, 7)})${unread.join('')}`;
    tell(`Comparing ${compared}`);
    const rulesCommit = await repository.resolve(defaultBranch ?? baseName);
    const rules = await (0,intake_rules/* readRules */.Kc)(repository.tree(rulesCommit), {
        ...(0,cli_options/* overridesOf */.FB)(options),
        policyFile: await (0,text_file/* readPolicyOption */.a1)(options.policy),
        openParent: policy_local/* openParent */.jt,
        target: (0,policy_local/* localTarget */.b7)((await (0,policy_local/* branchNamed */.IW)(options.base)) ?? (await (0,policy_local/* branchNamed */.IW)(defaultBranch))),
    });
    if (staged && base === headCommit && given === null) {
        tell('No commit message exists yet, so only the code is judged. --requirements says what was asked for.');
        rules.policy = { ...rules.policy, requirements: 'optional' };
    }
    const change = await repository.change(base, head);
    if (change.files.length === 0)
        tell(`Nothing differs from ${baseName}. To take in earlier commits, name their start with --base.`);
    const trees = { base: repository.tree(base), head: repository.tree(head) };
    const edit = options.policy ? null : await (0,intake_rules/* policyEdit */.V$)(repository.tree(rulesCommit), trees.head);
    if (edit !== null)
        tell(`warning: ${edit}`);
    const proposedPolicyProblems = await (0,intake_rules/* checkProposedPolicy */.j2)(change, trees.head, rules.policy.path);
    return {
        change,
        trees,
        rules,
        requirements,
        proposedPolicyProblems,
        archive: repository.archive(),
        blame: repository.blame(),
        where: { folder: repository.root, branch: await repository.branchNamed(headName), compared },
    };
}
/** Reads the change that the options name. Its trees can be read until `use` has ended. */
async function withRequest(options, signal, use) {
    if (options.pr !== undefined) {
        const { withPullRequest } = await Promise.all(/* import() */[__webpack_require__.e(3400), __webpack_require__.e(5785)]).then(__webpack_require__.bind(__webpack_require__, 33400));
        return withPullRequest(options.pr, options, signal, use);
    }
    const repository = await (0,local/* openLocal */.q)(process.cwd(), signal);
    try {
        return await use(options.document === undefined
            ? await (0,tickets/* withTickets */.q)(await readLocalChange(repository, options), repository, options, signal)
            : await readDocument(repository, options.document, options));
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 3014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ withTickets)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37711);
/* harmony import */ var _intake_requirements_compose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17444);
/* harmony import */ var _intake_requirements_ticket_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52418);
/* harmony import */ var _intake_requirements_tickets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58100);
/* harmony import */ var _intake_requirements_tracker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26725);





/**
 * Judges a local change by the tickets that its branch and commits name. Not everyone who clones
 * a repository has a token for its tracker, so without one they are only named.
 */
async function withTickets(request, repository, { head }, signal) {
    const { tickets } = request.rules.policy;
    const isGiven = request.requirements.sources.some(({ kind }) => kind === 'file');
    if (isGiven || (0,_intake_requirements_tickets_js__WEBPACK_IMPORTED_MODULE_2__/* .projectsIn */ .WE)(tickets).length === 0)
        return request;
    const commits = await repository.commitMessages(request.change.baseSha, head ?? 'HEAD');
    const branch = head ?? (await repository.currentBranch()) ?? '';
    // A ticket that is only mentioned must not take the place of what the commits say.
    const named = (0,_intake_requirements_ticket_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .ticketReferences */ .LA)({ branch, description: commits.join('\n\n') }, (0,_intake_requirements_tickets_js__WEBPACK_IMPORTED_MODULE_2__/* .projectsIn */ .WE)(tickets)).filter(({ closing }) => closing);
    if (named.length === 0)
        return request;
    const access = (0,_intake_requirements_tracker_js__WEBPACK_IMPORTED_MODULE_3__/* .accessInVariables */ .$D)(process.env);
    const unsetFor = ({ key }) => _intake_requirements_tickets_js__WEBPACK_IMPORTED_MODULE_2__/* .TRACKER_NAMES */ .mC.filter((name) => tickets[name].includes((0,_intake_requirements_ticket_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .projectOf */ .v8)(key)))
        .flatMap((name) => _intake_requirements_tickets_js__WEBPACK_IMPORTED_MODULE_2__/* .TRACKERS */ .Q9[name].needs)
        .filter((setting) => !access.values[setting])
        .map((setting) => (0,_intake_requirements_tracker_js__WEBPACK_IMPORTED_MODULE_3__/* .settingName */ .QX)(access, setting));
    const within = named.filter((each) => unsetFor(each).length === 0);
    const { issues, unreadable } = await (0,_intake_requirements_tickets_js__WEBPACK_IMPORTED_MODULE_2__/* .readTickets */ .oC)(within, tickets, access, signal);
    const beyond = named
        .filter((each) => !within.includes(each))
        .flatMap((each) => (0,_intake_requirements_tickets_js__WEBPACK_IMPORTED_MODULE_2__/* .unread */ .gy)([each], `Set ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(unsetFor(each))} to read it.`));
    const given = { commits, issues, unreadable: [...unreadable, ...beyond] };
    return { ...request, requirements: (0,_intake_requirements_compose_js__WEBPACK_IMPORTED_MODULE_0__/* .composeRequirements */ .LW)(given) };
}


/***/ }),

/***/ 86531:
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
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20949);
/* harmony import */ var _default_branch_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(78242);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22964);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5626);
/* harmony import */ var _nested_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29009);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45189);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78002);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67596);












/** Opens the repository that holds `cwd`. Its objects are borrowed by a private one. */
async function openLocal(cwd, signal, limits = _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cwd))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w(`The folder ${cwd} does not exist.`);
    const env = { ...(0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .userEnv */ .T7)(), GIT_OPTIONAL_LOCKS: '0' };
    const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)({ cwd, env, signal }, [
        ...['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-dir'],
        ...['--git-path', 'index', '--git-path', 'objects', '--show-object-format'],
    ]);
    const [root, gitDir, index, objects, format] = stdout.toString().split('\n');
    if (status !== 0 || !root || !gitDir || !index || !objects || !format)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w(`Could not open a git repository in ${cwd} (${(0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .complaint */ .U4)(stderr)}). ` +
            "Run this in your project's working tree.");
    const store = await _store_js__WEBPACK_IMPORTED_MODULE_9__/* .Store */ .i.create(format, signal, limits);
    await store.borrow(objects);
    // A hook may be given these as relative paths, which would mean something else from the root.
    const located = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
    const location = { root: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root), gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(gitDir), index };
    return new LocalRepository(store, { cwd: root, env: located, signal }, location);
}
class LocalRepository extends _repository_js__WEBPACK_IMPORTED_MODULE_8__/* .Repository */ .L {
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
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w((await this.ask('rev-list', '--all', '--max-count=1'))
            ? `${JSON.stringify(rev)} names no commit in this repository. Check the name, or fetch it.`
            : 'This repository has no commits yet. Make a first commit to compare against.');
    }
    async mergeBase(a, b) {
        const id = await this.ask('merge-base', await this.resolve(a), await this.resolve(b));
        if (id !== null) {
            this.commits.add(id);
            return id;
        }
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w((await this.ask('rev-parse', '--is-shallow-repository')) === 'true'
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
    /** The local branch that a revision names outright, such as "HEAD" or "refs/heads/main". */
    async branchNamed(rev) {
        const full = await this.ask('rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', rev);
        return full?.startsWith('refs/heads/') ? full.slice('refs/heads/'.length) : null;
    }
    /** Whole messages of the commits in `head` but not in `base`, oldest first, without merges. */
    async commitMessages(base, head) {
        const range = `${await this.resolve(base)}..${await this.resolve(head)}`;
        const output = await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .runGit */ .EO)(this.user, [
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
    editedSubmodules() {
        return (0,_nested_js__WEBPACK_IMPORTED_MODULE_6__/* .editedSubmodules */ .h)(this.user);
    }
    /** Shares snapshots, through `folder`, with every other repository that is given it. */
    async keepSnapshotsIn(folder) {
        await this.store.borrow(folder);
        this.keptIn = folder;
    }
    async close() {
        // A snapshot that is not kept is read afresh, and no more.
        if (this.keptIn !== undefined)
            await copyObjects(this.store.objectsDir, this.keptIn).catch(() => undefined);
        await super.close();
    }
    async change(baseSha, headId) {
        // A partial clone downloads blobs on demand, which only the user's own repository can do.
        if (await this.ask('config', '--get-regexp', '^remote\\..*\\.promisor$')) {
            const env = { ...this.user.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: this.store.objectsDir };
            const ids = [(0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(baseSha), (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(headId)];
            await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .runGit */ .EO)({ ...this.user, env }, ['diff-tree', '-r', '--shortstat', ...ids, '--']);
        }
        return super.change(baseSha, headId);
    }
    findDefault() {
        return (0,_default_branch_js__WEBPACK_IMPORTED_MODULE_11__/* .findDefaultBranch */ .T)((...args) => this.ask(...args));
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
    ask(...args) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .gitAnswer */ .Hr)(this.user, args);
    }
}
/** Each arrives whole or not at all: git would trust one that a kill had cut short. */
async function copyObjects(from, to) {
    for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(from, { recursive: true, withFileTypes: true })) {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(entry.parentPath, entry.name);
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(to, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)(from, source));
        if (!entry.isFile() || entry.parentPath === (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(from, 'info') || (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target))
            continue;
        const partial = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(to, `partial-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(source, partial);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(partial, target);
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
        const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)({ ...user, env }, [...settings, ...args]);
        if (status === 0)
            return stdout.toString().trim();
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w(stderr.includes('unmerged')
            ? 'The index has unresolved conflicts. Resolve them and stage the result first.'
            : `Could not read the working tree (${(0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .complaint */ .U4)(stderr)}). Mend or ignore that path.`);
    };
    if (!staged) {
        const skipped = (await (0,_nested_js__WEBPACK_IMPORTED_MODULE_6__/* .nestedWorktrees */ .u)(user)).map((path) => `:(exclude,literal)${path}`);
        await run('add', '--all', '--', '.', ...skipped);
    }
    return run('write-tree');
}


/***/ }),

/***/ 29009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ editedSubmodules),
/* harmony export */   u: () => (/* binding */ nestedWorktrees)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45189);
// Repositories inside a working tree, whose files are no part of it.



const listed = async (root, ...args) => (await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(root, ['-c', 'core.fsmonitor=false', ...args, '-z'])).stdout.toString().split('\0');
/** Agents keep their worktrees in the project, where `git add` would take each for a new submodule. */
async function nestedWorktrees(root) {
    const untracked = await listed(root, 'ls-files', '--others', '--exclude-standard');
    return untracked
        .filter((path) => path.endsWith('/'))
        .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root.cwd, path, '.git'), { throwIfNoEntry: false })?.isFile())
        .map((path) => path.slice(0, -1));
}
/** Submodules with uncommitted work. A snapshot holds only their commits. */
async function editedSubmodules(root) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root.cwd, '.gitmodules')))
        return [];
    const entries = await listed(root, 'status', '--porcelain=v2', '--no-renames');
    return entries.flatMap((entry) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.+)/s.exec(entry)?.[1] ?? []);
}


/***/ }),

/***/ 58100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q9: () => (/* binding */ TRACKERS),
  mC: () => (/* binding */ TRACKER_NAMES),
  WE: () => (/* binding */ projectsIn),
  oC: () => (/* binding */ readTickets),
  gy: () => (/* binding */ unread)
});

// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/intake/requirements/ticket-keys.ts
var ticket_keys = __webpack_require__(52418);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
// EXTERNAL MODULE: ./src/intake/requirements/tracker.ts
var tracker = __webpack_require__(26725);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/intake/requirements/trackers/request.ts



const RETRY_WAITS_MS = [500, 2000];
const LONGEST_WAIT_MS = 10_000;
const TIMEOUT_MS = 15_000;
const BAD_CERTIFICATE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
function objectIn(text) {
    try {
        const parsed = JSON.parse(text);
        return (0,schema/* isMapping */.pi)(parsed) ? parsed : {};
    }
    catch {
        return {};
    }
}
const unexpected = ({ title, access, address }, { status }) => new tracker/* TrackerError */.BT('setup', `The answer from ${title}'s address (HTTP ${status}) is not one that its API gives.`, `Check ${(0,tracker/* settingName */.QX)(access, address)}, and that no sign-in page stands in the way.`);
function unreached({ title, signal }, error) {
    signal?.throwIfAborted();
    // Only the code is shown, since an error's message can quote a header.
    const code = (0,schema/* isMapping */.pi)(error) && (0,schema/* isMapping */.pi)(error.cause) ? error.cause.code : undefined;
    if (typeof code !== 'string')
        return { how: 'no answer', waitMs: 0 };
    if (!BAD_CERTIFICATE.test(code))
        return { how: code, waitMs: 0 };
    throw new tracker/* TrackerError */.BT('setup', `${title}'s certificate is not trusted (${code}).`, "Renew it, or name your authority's file in NODE_EXTRA_CA_CERTS.");
}
async function tryOnce(service, url, body) {
    const { authorization, signal, isBusy } = service;
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    try {
        const response = await fetch(url, {
            headers: { authorization, accept: 'application/json', 'content-type': 'application/json' },
            ...(body && { method: 'POST', body: JSON.stringify(body) }),
            // None is followed, so the token goes to the configured address and nowhere else.
            redirect: 'manual',
            signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
        });
        const { status, headers } = response;
        const answer = { status, json: objectIn(await response.text()) };
        if (status < 500 && status !== 408 && status !== 429 && !isBusy?.(answer))
            return answer;
        return { how: `HTTP ${status}`, waitMs: Number(headers.get('retry-after')) * 1000 || 0 };
    }
    catch (error) {
        return unreached(service, error);
    }
}
/** Gets `url`, or posts `body` to it. Rejects on a redirect, and on an outage that outlasts the tries. */
async function send(service, url, body) {
    const { title, access, address, signal } = service;
    const waits = [...(access.retryWaitsMs ?? RETRY_WAITS_MS)];
    for (;;) {
        const tried = await tryOnce(service, url, body);
        if ('status' in tried) {
            if (tried.status < 300 || tried.status >= 400)
                return tried;
            throw new tracker/* TrackerError */.BT('setup', `${title} answered with a redirect, which Quorum does not follow with a token.`, `Set ${(0,tracker/* settingName */.QX)(access, address)} to the final address.`);
        }
        const wait = waits.shift();
        if (wait === undefined || tried.waitMs > LONGEST_WAIT_MS)
            throw new tracker/* TrackerError */.BT('outage', `${title} is down, busy or out of reach (${tried.how}).`, 'Try again when it is back.');
        await (0,promises_.setTimeout)(Math.max(wait, tried.waitMs), undefined, { signal });
    }
}

;// CONCATENATED MODULE: ./src/intake/requirements/trackers/jira.ts
// Version 2 of the REST API, which Cloud and Data Center both serve. Its texts are wiki markup.



/** Acceptance criteria are a custom field, whose id differs by site, so it is found by its name. */
const FIELDS = 'fields=*all,-comment,-attachment,-worklog&expand=names';
const CRITERIA = /acceptance[\s_-]*criteri/i;
const CODE_BLOCK = /(?<!\{)\{(?:code|noformat)(?::[^{}\n]{0,200})?\}/;
/** What goes in `Authorization`: Cloud takes an email and a token, Data Center a token alone. */
const jiraCredential = (user, token) => user === '' ? token : Buffer.from(`${user}:${token}`).toString('base64');
/** Only what would be misread as Markdown: `#` starts a numbered item here, and no heading. */
const proseAsMarkdown = (wiki) => wiki
    .replace(/^[ \t]*(#+) /gm, (_, marks) => `${'   '.repeat(marks.length - 1)}1. `)
    .replace(/^h([1-6])\. /gm, (_, level) => `${'#'.repeat(Number(level))} `)
    .replace(/!([^!|()\s][^!|()\n]{0,200}\.(?:png|jpe?g|gif|webp))(?:\|[^!\n]{0,200})?!/gi, '![]($1)');
const asMarkdown = (wiki) => wiki
    .replace(/\r\n?/g, '\n')
    .split(CODE_BLOCK)
    .map((part, at) => at % 2 === 0 ? proseAsMarkdown(part) : `\n\`\`\`\n${part.replace(/^\n|\n$/g, '')}\n\`\`\`\n`)
    .join('');
/** A field holds text, a checklist's items, an option, or a rich-text document. */
function textOf(value) {
    if (typeof value === 'string')
        return value;
    if (Array.isArray(value))
        return value.map(textOf).filter(Boolean).join('\n');
    if (!(0,schema/* isMapping */.pi)(value))
        return '';
    const { type, content } = value;
    if ((type === 'paragraph' || type === 'heading') && Array.isArray(content))
        return content.map(textOf).join('');
    if (type === 'hardBreak')
        return '\n';
    return textOf(content ?? value.items ?? value.text ?? value.name ?? value.value ?? value.attrs);
}
function bodyOf(fields, names) {
    const criteria = Object.entries(names)
        .filter(([, name]) => typeof name === 'string' && CRITERIA.test(name))
        // Jira promises no order, and another order would look like an edit.
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([id]) => asMarkdown(textOf(fields[id])).trim())
        .filter(Boolean);
    const description = asMarkdown(textOf(fields.description)).trim();
    const heading = criteria.length > 0 ? '## Acceptance criteria' : '';
    return [description, heading, ...criteria].filter(Boolean).join('\n\n');
}
function jira(access, signal) {
    const site = (0,tracker/* valueOf */.RP)(access, 'jira-url').replace(/\/+$/, '');
    const user = (0,tracker/* valueOf */.RP)(access, 'jira-user', '');
    const credential = jiraCredential(user, (0,tracker/* valueOf */.RP)(access, 'jira-token'));
    const authorization = `${user === '' ? 'Bearer' : 'Basic'} ${credential}`;
    const service = { title: 'Jira', access, address: 'jira-url', authorization, signal };
    const get = (path) => send(service, `${site}/rest/api/2/${path}`);
    const refusal = (answer) => answer.status === 401 || answer.status === 403
        ? new tracker/* TrackerError */.BT('setup', `Jira refused the token (HTTP ${answer.status}).`, `Check that ${(0,tracker/* settingName */.QX)(access, 'jira-token')} has not expired. Jira Cloud needs the account's email in ${(0,tracker/* settingName */.QX)(access, 'jira-user')}, and Data Center needs that empty. A scoped token works only at https://api.atlassian.com/ex/jira/ and the site's cloud id.`)
        : unexpected(service, answer);
    let signedIn;
    async function signIn() {
        const answer = await get('myself');
        const { accountId, name } = answer.json;
        if (answer.status !== 200 || typeof (accountId ?? name) !== 'string')
            throw refusal(answer);
    }
    /** Null for what is missing or forbidden. */
    async function find(path) {
        const answer = await get(path);
        if (answer.status === 200 && typeof answer.json.key === 'string')
            return answer;
        const isJiras = Array.isArray(answer.json.errorMessages);
        if (!isJiras || (answer.status !== 403 && answer.status !== 404))
            throw refusal(answer);
        // A bad token gets a 404 too, and must not pass for a ticket that does not exist.
        await (signedIn ??= signIn());
        return null;
    }
    return {
        sees: async (project) => (await find(`project/${project}`)) !== null,
        async read(asked) {
            const answer = await find(`issue/${asked}?${FIELDS}`);
            if (answer === null)
                return null;
            const { fields, names } = answer.json;
            // Without the names, the criteria would go unread and unmissed.
            if (!(0,schema/* isMapping */.pi)(fields) || !(0,schema/* isMapping */.pi)(names) || typeof fields.summary !== 'string')
                throw unexpected(service, answer);
            const key = textOf(answer.json.key);
            // A scoped token's address is a gateway, which has no pages.
            const url = site.includes('/ex/jira/') ? null : `${site}/browse/${key}`;
            return { key, url, title: fields.summary, body: bodyOf(fields, names) };
        },
    };
}

;// CONCATENATED MODULE: ./src/intake/requirements/trackers/linear.ts



const DEFAULT_URL = 'https://api.linear.app/graphql';
const ISSUE = 'query ($key: String!) { issue(id: $key) { identifier url title description } }';
const TEAM = 'query ($key: String!) { teams(filter: { key: { eq: $key } }) { nodes { key } } }';
const errorsIn = ({ json }) => Array.isArray(json.errors) ? json.errors.filter(schema/* isMapping */.pi) : [];
const hasCode = (answer, ...codes) => errorsIn(answer).some(({ extensions }) => (0,schema/* isMapping */.pi)(extensions) && codes.includes(extensions.code));
/** Its code is that of any bad input, so only the message tells. */
const isNotFound = ({ message }) => typeof message === 'string' && message.startsWith('Entity not found');
function linear(access, signal) {
    const address = (0,tracker/* valueOf */.RP)(access, 'linear-url', DEFAULT_URL);
    const token = (0,tracker/* valueOf */.RP)(access, 'linear-api-key');
    const service = {
        title: 'Linear',
        access,
        address: 'linear-url',
        // An API key is refused with the word, and an OAuth token without it.
        authorization: token.startsWith('lin_oauth_') ? `Bearer ${token}` : token,
        signal,
        isBusy: (answer) => hasCode(answer, 'RATELIMITED', 'INTERNAL_ERROR', 'INTERNAL_SERVER_ERROR'),
    };
    /** The query's one field, or null when there is no such thing. */
    async function ask(query, key, field) {
        const answer = await send(service, address, { query, variables: { key } });
        if ([401, 403].includes(answer.status) || hasCode(answer, 'AUTHENTICATION_ERROR', 'FORBIDDEN'))
            throw new tracker/* TrackerError */.BT('setup', 'Linear refused the key.', `Set ${(0,tracker/* settingName */.QX)(access, 'linear-api-key')} to a key that may read issues.`);
        const errors = errorsIn(answer);
        if (errors.length > 0 && errors.every(isNotFound))
            return null;
        const found = (0,schema/* isMapping */.pi)(answer.json.data) ? answer.json.data[field] : undefined;
        // Data that comes with an error may lack the description.
        if (errors.length > 0 || !(0,schema/* isMapping */.pi)(found))
            throw unexpected(service, answer);
        return { answer, found };
    }
    return {
        async sees(team) {
            const nodes = (await ask(TEAM, team, 'teams'))?.found.nodes;
            return Array.isArray(nodes) && nodes.length > 0;
        },
        async read(asked) {
            const reply = await ask(ISSUE, asked, 'issue');
            if (reply === null)
                return null;
            const { identifier: key, url, title, description } = reply.found;
            const body = description === null ? '' : description;
            if (typeof key !== 'string' || typeof title !== 'string' || typeof body !== 'string')
                throw unexpected(service, reply.answer);
            return { key, title, body, url: typeof url === 'string' && /^https:/.test(url) ? url : null };
        },
    };
}

;// CONCATENATED MODULE: ./src/intake/requirements/tickets.ts




const TRACKERS = {
    jira: { title: 'Jira', connect: jira, needs: ['jira-url', 'jira-token'] },
    linear: { title: 'Linear', connect: linear, needs: ['linear-api-key'] },
};
const TRACKER_NAMES = Object.keys(TRACKERS);
const MAX_TICKETS = 10;
const NOT_FOUND = "The ticket does not exist, or the tracker's token cannot see it.";
const MOVED = "The ticket has moved to a project that the policy's `tickets` does not list.";
const TOO_MANY = `Quorum reads the first ${MAX_TICKETS} tickets that a change names.`;
const projectsIn = (tickets) => Object.values(tickets).flat();
/** An earlier review may have read them, so what they asked for is not taken as dropped. */
function unread(references, reason) {
    const keys = references.map(({ key }) => key);
    return keys.length === 0
        ? []
        : [{ label: (0,wording/* listOf */.c3)(keys, MAX_TICKETS), reason, hidesRulings: true }];
}
/** Rejects with a `TrackerError` when a tracker cannot say whether a ticket exists. */
async function readTickets(references, projects, access, signal) {
    const connected = {};
    const issues = new Map();
    const unreadable = [];
    // One at a time: a bad token is tried once, and locks no account.
    for (const reference of references.slice(0, MAX_TICKETS)) {
        const lists = (name, key) => projects[name].includes((0,ticket_keys/* projectOf */.v8)(key));
        let reason = NOT_FOUND;
        for (const name of TRACKER_NAMES.filter((each) => lists(each, reference.key))) {
            const tracker = (connected[name] ??= TRACKERS[name].connect(access, signal));
            const ticket = await tracker.read(reference.key);
            if (ticket === null)
                continue;
            if (!lists(name, ticket.key)) {
                reason &&= MOVED;
                continue;
            }
            reason = null;
            const { key: label, url, title, body } = ticket;
            const relation = reference.closing ? 'closing' : 'referred';
            const id = `${name} ${label}`;
            if (!issues.has(id))
                issues.set(id, { label, url, title, body, relation, verbatim: true });
        }
        if (reason !== null)
            unreadable.push(...unread([reference], reason));
    }
    unreadable.push(...unread(references.slice(MAX_TICKETS), TOO_MANY));
    return { issues: [...issues.values()], unreadable };
}


/***/ }),

/***/ 26725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ accessInVariables),
/* harmony export */   BT: () => (/* binding */ TrackerError),
/* harmony export */   QX: () => (/* binding */ settingName),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   lp: () => (/* binding */ accessFrom),
/* harmony export */   zu: () => (/* binding */ accessProblems)
/* harmony export */ });
/* unused harmony export TRACKER_VARIABLES */
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);

/** Each setting is an input of the Action, and this variable on the command line. */
const TRACKER_VARIABLES = {
    'jira-url': 'JIRA_URL',
    'jira-user': 'JIRA_USER',
    'jira-token': 'JIRA_TOKEN',
    'linear-api-key': 'LINEAR_API_KEY',
    'linear-url': 'LINEAR_URL',
};
/** The message holds nothing that the tracker said, as that may be private. */
class TrackerError extends _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w {
    kind;
    problem;
    fix;
    constructor(
    /** An `outage` passes by itself. */
    kind, problem, fix) {
        super(`${problem} ${fix}`);
        this.kind = kind;
        this.problem = problem;
        this.fix = fix;
    }
}
const SETTINGS = Object.keys(TRACKER_VARIABLES);
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const accessFrom = (from, get) => ({
    from,
    values: Object.fromEntries(SETTINGS.map((each) => [each, get(each)])),
});
const accessInVariables = (env) => accessFrom('variables', (setting) => env[TRACKER_VARIABLES[setting]]?.trim() ?? '');
const settingName = ({ from }, setting) => from === 'inputs' ? `the \`${setting}\` input` : TRACKER_VARIABLES[setting];
function isSafeAddress(text) {
    if (!URL.canParse(text) || /[?#]/.test(text))
        return false;
    const { protocol, hostname, username, password } = new URL(text);
    const isSealed = protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname));
    return isSealed && username === '' && password === '';
}
/** What is wrong with a value that is set. It is never repeated: it may hold a credential. */
function faultIn(access, setting) {
    const value = access.values[setting] ?? '';
    if (value === '')
        return null;
    const unusable = `The value of ${settingName(access, setting)} cannot be used.`;
    if (setting.endsWith('-url')) {
        const fix = 'Give an https:// address with no user, password or query.';
        return isSafeAddress(value) ? null : new TrackerError('setup', unusable, fix);
    }
    if (setting === 'jira-user' || /^[!-~]+$/.test(value))
        return null;
    return new TrackerError('setup', unusable, 'Give the token alone, with no space or line break.');
}
const accessProblems = (access) => SETTINGS.flatMap((setting) => faultIn(access, setting)?.message ?? []);
/** A setting's checked value. Without a `fallback`, it must be set. */
function valueOf(access, setting, fallback) {
    const fault = faultIn(access, setting);
    if (fault)
        throw fault;
    const given = access.values[setting] ?? '';
    const value = given === '' ? fallback : given;
    if (value !== undefined)
        return value;
    throw new TrackerError('setup', `The policy's \`tickets\` cannot be read, as ${settingName(access, setting)} is empty.`, 'Set it, or take the project out of the policy.');
}


/***/ }),

/***/ 96339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kc: () => (/* binding */ readRules),
/* harmony export */   V$: () => (/* binding */ policyEdit),
/* harmony export */   j2: () => (/* binding */ checkProposedPolicy)
/* harmony export */ });
/* harmony import */ var _core_change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37711);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8793);
/* harmony import */ var _guidelines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41008);
/* harmony import */ var _policy_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57040);
/* harmony import */ var _policy_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92891);
/* harmony import */ var _policy_parents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4462);
/* harmony import */ var _policy_resolve_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97981);









const BINDING_KEY = /(?:^|[{,])[^\w\n]*(?:extends|locked)[\s"']*:/m;
/** An invalid file has no settings, so its text is asked. One with neither key may be another tool's. */
async function mayBind(tree) {
    const spellings = (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .spellingsOf */ .Hz)(_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo);
    const files = (await tree.list()).filter(({ path }) => (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedLike */ .LR)(path, spellings));
    const texts = await Promise.all(files.map(({ path }) => tree.read(path)));
    return texts.some((text) => BINDING_KEY.test((text ?? '').replace(/(?<!\S)#.*/g, '')));
}
/** `config-path` is an input, so it must not lead away from a parent or a lock. */
async function readChosenFile(tree, path) {
    const file = await (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(tree, path);
    if (file.problems.length > 0 || (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .spellingsOf */ .Hz)(path).includes(_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo))
        return file;
    const usual = await (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(tree, _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo);
    if (usual.problems.length > 0 && (await mayBind(tree))) {
        const message = `${usual.path} has "extends" or "locked", which "config-path" cannot leave out, and it is invalid. Mend that file.`;
        const problems = [{ path: file.path, line: 1, key: '', message }, ...usual.problems];
        return { ...file, settings: {}, problems };
    }
    const parent = usual.settings.extends;
    const dropped = usual.settings.locked ?? [];
    if (dropped.length > 0) {
        const message = `${usual.path} locks ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(dropped)}, and "config-path" cannot leave that out. Remove the input, or the lock.`;
        return { ...file, settings: {}, problems: [{ path: file.path, line: 1, key: '', message }] };
    }
    if (parent === undefined || parent === file.settings.extends)
        return file;
    const message = `${usual.path} extends ${parent}, and "config-path" cannot leave that out. Write "extends: ${parent}" here too.`;
    return { ...file, settings: {}, problems: (0,_policy_parents_js__WEBPACK_IMPORTED_MODULE_6__/* .atExtends */ .j)(file, message) };
}
/** `tree` is the default branch's: a change never supplies the rules that it is judged by. */
async function readRules(tree, options = {}) {
    const [file, own, isGenerated] = await Promise.all([
        options.policyFile ?? readChosenFile(tree, options.policyPath ?? _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo),
        (0,_guidelines_js__WEBPACK_IMPORTED_MODULE_3__/* .readGuidelines */ .O)(tree),
        (0,_generated_js__WEBPACK_IMPORTED_MODULE_2__/* .readGenerated */ .O)(tree),
    ]);
    const { files, guidelines, problems } = await (0,_policy_parents_js__WEBPACK_IMPORTED_MODULE_6__/* .readLineage */ .K)(file, options.openParent);
    const choice = await (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .chooseRules */ .D)(files, options.target);
    const { applied, ...resolved } = (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolvePolicy */ .n)(file.path, files, options, choice);
    // Marking a file as generated excludes it, so a parent's lock on `exclude` holds that too.
    const mayExclude = !files
        .slice(0, -1)
        .some(({ settings }) => settings.locked?.includes('exclude'));
    return {
        ...resolved,
        ...(problems.length === 0 && { applied }),
        problems,
        guidelines: withoutRepeats([...guidelines, ...own]),
        isGenerated: mayExclude ? isGenerated : () => false,
    };
}
/** Two policies of a chain may stand in one repository. */
const withoutRepeats = (guidelines) => [
    ...new Map(guidelines.map((each) => [JSON.stringify([each.folder, each.globs, each.text]), each])).values(),
];
/** What would be wrong with the policy once this change is merged, if the change touches it. */
async function checkProposedPolicy(change, headTree, policyPath) {
    const spellings = (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .spellingsOf */ .Hz)(policyPath);
    const touched = change.files.flatMap(_core_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG).some((path) => (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedLike */ .LR)(path, spellings));
    return touched ? (await (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(headTree, policyPath)).problems : [];
}
/** A warning if the policy at hand says something other than the one in force; else null. */
async function policyEdit(inForce, atHand) {
    const [old, edited] = await Promise.all([
        (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(inForce, _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo),
        (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(atHand, _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo),
    ]);
    const keys = (0,_policy_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .differingKeys */ .VZ)(old.settings, edited.settings);
    if (keys.length === 0 || edited.problems.length > 0)
        return null;
    const hasCopy = (await atHand.read(edited.path)) !== null;
    const trial = hasCopy ? ` Try yours with --policy ${edited.path}.` : '';
    return `Your ${edited.path} differs in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(keys)} from the default branch's, which is the one in force.${trial}`;
}


/***/ })

};
