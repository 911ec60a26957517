export const id = 5987;
export const ids = [5987];
export const modules = {

/***/ 80358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ branchNamed),
/* harmony export */   b7: () => (/* binding */ localTarget),
/* harmony export */   jt: () => (/* binding */ openParent)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20949);
/* harmony import */ var _runtime_proxy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33616);
/* harmony import */ var _change_pull_request_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5369);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47479);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5799);
// What a clone needs to read its policy as the gate would: the parents, and the base for the rules.





const SET_TOKEN = 'Set GH_TOKEN to a token that can read its contents, for example with GH_TOKEN=$(gh auth token).';
/** Reads a parent from this clone's server. GitHub's client is loaded only when there is one. */
const openParent = async (parent) => {
    const { env } = process;
    const token = (0,_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .tokenIn */ .jf)(env);
    if (token === undefined)
        return { advice: SET_TOKEN };
    const remotes = await (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .askGit */ .gG)('remote', '-v');
    const { server, ...address } = (0,_change_pull_request_address_js__WEBPACK_IMPORTED_MODULE_0__/* .locateRepository */ .Z)(`${parent.owner}/${parent.repo}`, remotes, env);
    // A remote may be on any kind of server, which must not be handed the token unasked.
    const isNamed = Boolean(env.GITHUB_SERVER_URL) || env.GITHUB_API_URL?.startsWith(`${server}/`);
    if ((0,_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .cloudApiOf */ .NV)(new URL(server).hostname) === null && !isNamed)
        return { advice: `If ${server} is GitHub, set GITHUB_SERVER_URL=${server}.` };
    const [{ GitHub }, { readOtherTree }, { explainToPerson }] = await Promise.all([
        Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 96584)),
        __webpack_require__.e(/* import() */ 5570).then(__webpack_require__.bind(__webpack_require__, 45570)),
        Promise.all(/* import() */[__webpack_require__.e(1398), __webpack_require__.e(8346), __webpack_require__.e(3400), __webpack_require__.e(2805)]).then(__webpack_require__.bind(__webpack_require__, 33400)),
        (0,_runtime_proxy_js__WEBPACK_IMPORTED_MODULE_3__/* .heedProxy */ .v)(env),
    ]);
    const { signal } = new AbortController();
    const github = new GitHub({ ...address, token, repository: parent, restriction: null, signal });
    const tree = await readOtherTree(github, parent).catch(explainToPerson);
    return tree ?? { advice: `Check the name. ${SET_TOKEN}` };
};
/** The branch that a revision names, without its remote; null for a commit or a tag. */
async function branchNamed(revision) {
    if (!revision || revision === 'HEAD')
        return null;
    if (revision.startsWith('-'))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w(`${revision} is not the name of a branch.`);
    const [ref = ''] = await (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .askGit */ .gG)('rev-parse', '--verify', '--symbolic-full-name', revision);
    return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(ref)?.[1] ?? null;
}
/** Only GitHub can say who pushed, so a local change has no author unless one is supposed. */
const localTarget = (base, author = null) => ({
    base: () => base,
    author,
    doubtAboutAuthor: () => Promise.resolve(null),
});


/***/ }),

/***/ 97240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPolicy: () => (/* binding */ runPolicy)
/* harmony export */ });
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20949);
/* harmony import */ var _git_local_local_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86531);
/* harmony import */ var _intake_policy_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92891);
/* harmony import */ var _intake_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96339);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13690);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80206);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60776);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9851);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28346);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80358);











const COMMENT_COLUMN = 44;
function lineOf({ at, value, sources, lockedBy }) {
    const setting = `${(0,_intake_policy_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)({ at })}: ${JSON.stringify(value)}`;
    const origin = sources.join(' + ') || 'default';
    const lock = lockedBy === null ? '' : `; locked by ${lockedBy}`;
    return `${setting.padEnd(COMMENT_COLUMN)} # ${origin}${lock}`;
}
async function runPolicy(options) {
    const repository = await (0,_git_local_local_js__WEBPACK_IMPORTED_MODULE_1__/* .openLocal */ .q)(process.cwd());
    try {
        const defaultBranch = (await repository.defaultBranch()) ?? 'HEAD';
        const tree = repository.tree(await repository.resolve(defaultBranch));
        // The branch need not exist yet.
        const base = (await (0,_local_js__WEBPACK_IMPORTED_MODULE_9__/* .branchNamed */ .IW)(options.base ?? defaultBranch)) ?? options.base ?? null;
        const rules = await (0,_intake_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .readRules */ .Kc)(tree, {
            ...(0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .overridesOf */ .FB)(options),
            policyFile: await (0,_text_file_js__WEBPACK_IMPORTED_MODULE_8__/* .readPolicyOption */ .a1)(options.policy),
            openParent: _local_js__WEBPACK_IMPORTED_MODULE_9__/* .openParent */ .jt,
            target: (0,_local_js__WEBPACK_IMPORTED_MODULE_9__/* .localTarget */ .b7)(base, options.author),
        });
        const { problems, values, applied, notes = [] } = rules;
        if (problems.length > 0)
            throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w(`The policy is invalid. ${problems.map(_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ).join(' ')}`);
        const guidelines = rules.guidelines.map(({ path }) => path);
        const keyed = values.map(({ at, ...rest }) => ({ key: (0,_intake_policy_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)({ at }), ...rest }));
        const remarks = [...notes, ...guidelines.map((path) => `Guidelines: ${path}`)];
        const lines = [...values.map(lineOf), ...remarks.map((remark) => `# ${remark}`)];
        process.stdout.write(options.json
            ? (0,_report_files_js__WEBPACK_IMPORTED_MODULE_4__/* .asJson */ .vA)({ base, values: keyed, rules: applied, notes, guidelines })
            : `${lines.map((line) => (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .inert */ .tJ)(line)).join('\n')}\n`);
        if (options.policy !== undefined)
            return;
        const edit = await (0,_intake_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .policyEdit */ .V$)(tree, repository.tree(await repository.snapshot()));
        if (edit !== null)
            (0,_progress_js__WEBPACK_IMPORTED_MODULE_7__/* .tell */ .q)(`warning: ${edit}`);
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 80347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ withoutPictures),
/* harmony export */   GR: () => (/* binding */ withCurrentDigest),
/* harmony export */   UB: () => (/* binding */ askedIn),
/* harmony export */   YR: () => (/* binding */ requirementsDigestOf),
/* harmony export */   Yy: () => (/* binding */ askedInTitle)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
// Which edits change what was asked, and which only change how it looks or how far it has come.

const TICK = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){0,5})\[[xX]\](?=\s|$)/gm;
const DRAFT_MARK = /^(?:[[(](?:wip|draft)[\])]:?|(?:wip|draft):)\s*/i;
const PICTURE = /!\[[^[\]\n]{0,300}\](?:\([^()\n]{0,2000}\)|\[[^[\]\n]{0,100}\])|<\/?(?:img|video|picture|source)\b[^<>]{0,2000}>|^https:\/\/(?:[\w.-]{1,100}\/user-attachments\/assets\/\S+|\S{1,2000}\.(?:png|jpe?g|gif|webp|mp4|mov|webm))[ \t]*$/gim;
/** What may be the point of a sentence: an address that is no upload, or a tag that shows nothing. */
const MENTION = /^https:(?!\/\/[^/]+(?:\/user-attachments|\.githubusercontent\.com)\/)|^<(?:img|video|source)\b(?![^]*\bsrc(?:set)?=)/i;
const INDENTED = /^(?: {4}|\t)/;
/** A fenced block or a code span. The group keeps it in the result of `split`. */
const CODE = /(^[ \t]*(?:```[^]*?(?:```|$(?![^]))|~~~[^]*?(?:~~~|$(?![^])))|`[^`\n]+`)/m;
const outsideCode = (text, edit) => text
    .split(CODE)
    .map((part, at) => (at % 2 === 0 ? edit(part) : part))
    .join('');
const unticked = (text) => text.replace(TICK, '$1[ ]');
/** No reviewer is shown a picture or a recording, so one asks for nothing. */
const withoutPictures = (text) => outsideCode(text, (prose) => prose.replace(PICTURE, ''));
/** Taking a picture for words costs one review. Taking words for a picture would skip one. */
const withoutSurePictures = (text) => outsideCode(text, (prose) => prose.replace(/.+/g, (line) => INDENTED.test(line)
    ? line
    : line.replace(PICTURE, (found) => (MENTION.test(found) ? found : ''))));
/** Two texts ask for the same when this is equal. Every word counts, and all that is in code. */
const askedIn = (text) => outsideCode(withoutSurePictures(text), (prose) => unticked(prose)
    .split('\n')
    .map((line, at, lines) => (at === lines.length - 1 ? line : line.trimEnd()))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')).trim();
const askedInTitle = (title) => title.trim().replace(DRAFT_MARK, '');
const requirementsDigestOf = ({ partial, sources }) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(partial, sources.map(({ title, text }) => [
    askedInTitle(title),
    text === title ? askedInTitle(text) : askedIn(text),
]));
/** The first release stored a digest of the text as written. If that still fits, nothing was edited. */
function withCurrentDigest(ledger, requirements) {
    const { partial, sources } = requirements;
    const asWritten = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(partial, sources.map(({ title, text }) => [title, text]));
    const requirementsDigest = requirementsDigestOf(requirements);
    const renewed = (holder) => holder.requirementsDigest === asWritten ? { ...holder, requirementsDigest } : holder;
    return { ...renewed(ledger), findings: ledger.findings.map(renewed) };
}


/***/ }),

/***/ 78242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findDefaultBranch)
/* harmony export */ });
const USUAL_NAMES = ['main', 'master'];
const ORIGIN = 'refs/remotes/origin/';
const LOCAL = 'refs/heads/';
/** What a remote says comes before any guess. */
async function findDefaultBranch(ask) {
    const existing = async (folder, name) => {
        // Git's short name is one that no tag shadows.
        const revision = await ask('rev-parse', '--verify', '--abbrev-ref=strict', folder + name);
        return revision ? { revision, name } : null;
    };
    const [remotes, configured] = await Promise.all([
        ask('remote'),
        ask('config', '--get', 'init.defaultBranch'),
    ]);
    const others = (remotes ?? '')
        .split('\n')
        .filter((name) => name !== '' && name !== 'origin')
        .sort((a, b) => Number(b === 'upstream') - Number(a === 'upstream'))
        .map((name) => `refs/remotes/${name}/`);
    for (const folder of [ORIGIN, ...others]) {
        const head = await ask('symbolic-ref', '--quiet', `${folder}HEAD`);
        const found = head?.startsWith(folder) && (await existing(folder, head.slice(folder.length)));
        if (found)
            return found;
    }
    for (const folder of [ORIGIN, LOCAL, ...others]) {
        const names = folder === LOCAL && configured ? [...USUAL_NAMES, configured] : USUAL_NAMES;
        for (const name of names) {
            const found = await existing(folder, name);
            if (found)
                return found;
        }
    }
    return null;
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


/***/ }),

/***/ 98508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55529);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);



/** The text of the file that `flag` names, in whatever encoding it was saved. */
async function readTextFile(flag, path) {
    const refusal = (cause) => new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${path} ${cause}. Give ${flag} the path of a text file.`);
    const unreadable = (error) => {
        const isMissing = error.code === 'ENOENT';
        throw refusal(`cannot be read (${isMissing ? 'there is no such file' : (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)})`);
    };
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(unreadable)).isDirectory())
        throw refusal('is a folder');
    return textOf(path, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(unreadable));
}
async function textOf(name, bytes) {
    const format = await (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_1__/* .binaryFormat */ .j)(bytes);
    // A PDF can be all ASCII, and still holds nothing that a reviewer could quote.
    const decoded = format === 'pdf' ? null : (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(bytes, format);
    if (decoded === null)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${name} is not text. Save it as text or Markdown.`);
    // Where no line ends in a line feed, a carriage return is the line ending.
    return decoded.text.includes('\n') ? decoded.text : decoded.text.replaceAll('\r', '\n');
}


/***/ })

};
