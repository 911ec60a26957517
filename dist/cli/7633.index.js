export const id = 7633;
export const ids = [7633];
export const modules = {

/***/ 54004:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ withJsonItem),
/* harmony export */   NU: () => (/* binding */ withYamlItem),
/* harmony export */   Os: () => (/* binding */ withJsonValue),
/* harmony export */   mH: () => (/* binding */ CannotEdit),
/* harmony export */   pp: () => (/* binding */ withTomlTable)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _core_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12032);
// Adds an entry to a settings file that is someone else's, and leaves the rest as it was written.




/** The message goes on from the file's name. */
class CannotEdit extends Error {
}
function jsonAt(text, keys) {
    const errors = [];
    const root = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [error] = errors;
    if (error)
        throw new CannotEdit(`is not valid JSON at line ${text.slice(0, error.offset).split('\n').length}. Correct it.`);
    const nodeAt = (path) => root && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(root, path);
    if (keys.some((_, depth) => (nodeAt(keys.slice(0, depth))?.type ?? 'object') !== 'object'))
        throw new CannotEdit(`has no object that could hold ${keys.join('.')}. Correct it.`);
    return nodeAt(keys);
}
function setJson(text, path, value) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: '\n' };
    return (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text, (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text, path, value, { formattingOptions }));
}
const orEmpty = (text) => (text?.trim() ? text : '{}\n');
const withJsonValue = (keys, value) => (found) => {
    const text = orEmpty(found);
    return jsonAt(text, keys) ? text : setJson(text, keys, value);
};
/** Adds to a list, unless the list has the text `mark`. */
const withJsonItem = (keys, item, mark) => (found) => {
    const text = orEmpty(found);
    const list = jsonAt(text, keys);
    if (!list)
        return setJson(text, keys, [item]);
    if (list.type !== 'array')
        throw new CannotEdit(`has no list at ${keys.join('.')}. Correct it.`);
    const isThere = text.slice(list.offset, list.offset + list.length).includes(mark);
    return isThere ? text : setJson(text, [...keys, -1], item);
};
function tomlIn(text, fault) {
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text);
    }
    catch (error) {
        throw error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .TomlError */ .zx ? new CannotEdit(fault(error.line)) : error;
    }
}
const withTomlTable = ([parent, name], table) => (found) => {
    const text = found ?? '';
    const siblings = tomlIn(text, (line) => `is not valid TOML at line ${line}. Correct it.`)[parent];
    if ((0,_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(siblings) && name in siblings)
        return text;
    const longer = `${text.trimEnd()}\n\n${(0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)({ [parent]: { [name]: table } })}`.trimStart();
    tomlIn(longer, () => `gives ${parent} on one line. Write it as [${parent}.NAME] tables.`);
    return longer;
};
/** Adds to a list at the top of the file, unless the file has the text `mark`. */
const withYamlItem = (key, item, mark) => (found) => {
    const text = found ?? '';
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text);
    const [error] = document.errors;
    if (error)
        throw new CannotEdit(`is not valid YAML at line ${error.linePos?.[0].line}. Correct it.`);
    if (JSON.stringify(document).includes(mark))
        return text;
    const contents = document.contents;
    const list = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(contents) ? contents.get(key) : undefined;
    // Printing the document anew would change its layout, and so every line of the owner's.
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(list) && !list.flow && list.range) {
        const [start, end] = list.range;
        const margin = text.slice(text.lastIndexOf('\n', start) + 1, start);
        const added = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .stringify */ .As)([item]).replace(/^(?=.)/gm, margin);
        return text.slice(0, end).replace(/\n?$/, '\n') + added + text.slice(end);
    }
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(list))
        list.add(document.createNode(item));
    else if (list === undefined && (contents === null || (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(contents)))
        document.set(key, [item]);
    else
        throw new CannotEdit(`has no list at ${key}. Correct it.`);
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
};


/***/ }),

/***/ 47633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runLocalInit: () => (/* binding */ runLocalInit)
});

// EXTERNAL MODULE: ./src/git/local/local.ts
var local = __webpack_require__(86531);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/cli/init/edits.ts
var edits = __webpack_require__(54004);
;// CONCATENATED MODULE: ./src/cli/init/agents.ts
// What each coding agent's client needs in order to start `quorum mcp` with the person's key.


const KEY = 'ANTHROPIC_API_KEY';
/** Longer than a review may take by default. */
const PATIENCE_SECONDS = 1200;
/** Codex hides every variable that is not listed. */
const VARIABLES = [
    ...[KEY, 'ANTHROPIC_BASE_URL', 'ANTHROPIC_WORKSPACE_ID'],
    ...['HTTPS_PROXY', 'NO_PROXY', 'NODE_EXTRA_CA_CERTS'],
];
// The plugin has the same skill. The bundler finds a file only by a literal path.
const SKILL = __webpack_require__.ab + "SKILL.md";
const server = (key, ...flags) => ({
    command: 'quorum',
    args: ['mcp', ...flags],
    env: { [KEY]: key },
});
/** An editor may start a server in any folder. */
const IN_AN_EDITOR = server(`\${env:${KEY}}`, '--repo', '${workspaceFolder}');
const AGENT_EDITS = {
    claude: [
        {
            path: '.mcp.json',
            edit: (0,edits/* withJsonValue */.Os)(['mcpServers', 'quorum'], server(`\${${KEY}:-}`)),
            next: 'Start Claude Code here, and approve the server when it asks.',
        },
        {
            path: '.claude/skills/quorum-review/SKILL.md',
            edit: (text) => text ?? (0,external_node_fs_.readFileSync)(SKILL, 'utf8'),
        },
    ],
    codex: [
        {
            path: '.codex/config.toml',
            edit: (0,edits/* withTomlTable */.pp)(['mcp_servers', 'quorum'], {
                command: 'quorum',
                args: ['mcp'],
                env_vars: VARIABLES,
                tool_timeout_sec: PATIENCE_SECONDS,
            }),
            next: "Start Codex here, and trust the project: only then does it read the project's settings.",
        },
    ],
    cursor: [
        {
            path: '.cursor/mcp.json',
            edit: (0,edits/* withJsonValue */.Os)(['mcpServers', 'quorum'], IN_AN_EDITOR),
            next: "Switch the server on in Cursor's settings.",
        },
    ],
    gemini: [
        {
            path: '.gemini/settings.json',
            edit: (0,edits/* withJsonValue */.Os)(['mcpServers', 'quorum'], {
                ...server(`$${KEY}`),
                timeout: PATIENCE_SECONDS * 1000,
            }),
            next: 'Start Gemini CLI here, and trust the folder.',
        },
    ],
    vscode: [
        {
            path: '.vscode/mcp.json',
            edit: (0,edits/* withJsonValue */.Os)(['servers', 'quorum'], { type: 'stdio', ...IN_AN_EDITOR }),
            next: 'Start the server from that file in VS Code.',
        },
    ],
};
const STOP = 'quorum hook stop';
const STOP_HOOK_EDIT = {
    path: '.claude/settings.json',
    edit: (0,edits/* withJsonItem */.Et)(['hooks', 'Stop'], { hooks: [{ type: 'command', command: STOP, timeout: PATIENCE_SECONDS }] }, STOP),
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
;// CONCATENATED MODULE: ./src/cli/init/pre-push.ts
// Has git, or the pre-commit framework, run `quorum hook pre-push`.





const COMMAND = 'quorum hook pre-push';
const LINES = `# Quorum reviews what is pushed. Git's list of refs is then handed on.
quorum_refs=$(cat)
if [ -n "$quorum_refs" ]; then
  printf '%s\\n' "$quorum_refs" | ${COMMAND} || exit 1
  exec <<QUORUM
$quorum_refs
QUORUM
fi
`;
const BY_HAND = `Have it run \`${COMMAND}\`, with git's standard input.`;
/** At the top, since the hook that is there may end in `exit` or `exec`. */
function withReview(text) {
    if (text === null)
        return `#!/bin/sh\n${LINES}`;
    if (new RegExp(`^[^#\\n]*${COMMAND}`, 'm').test(text))
        return text;
    if (text.includes('# File generated by pre-commit'))
        throw new edits/* CannotEdit */.mH('belongs to pre-commit, which would write over it. Use --hook pre-commit.');
    const [first = '', ...rest] = text.split('\n');
    if (!first.startsWith('#!'))
        return `${LINES}${text}`;
    if (!/[/ ](?:ba|da|k|z)?sh\b/.test(first))
        throw new edits/* CannotEdit */.mH(`is no shell script. ${BY_HAND}`);
    return `${first}\n${LINES}${rest.join('\n')}`;
}
async function gitHookEdit(root) {
    const [common = '', hooks = ''] = await (0,folders/* askGit */.gG)(...['rev-parse', '--path-format=absolute', '--git-common-dir', '--git-path', 'hooks']);
    const isWithin = (folder) => !`${(0,external_node_path_.relative)(folder, hooks)}${external_node_path_.sep}`.startsWith(`..${external_node_path_.sep}`);
    if (!isWithin(root) && !isWithin(common))
        throw new setup_error/* SetupError */.w(`core.hooksPath is ${hooks}, which other repositories may share. Edit its pre-push yourself. ${BY_HAND} Nothing was written.`);
    const folder = (0,external_node_path_.relative)(root, hooks).replaceAll(external_node_path_.sep, '/');
    // Husky writes its own folder anew at each install, and runs the scripts beside it.
    if (folder.endsWith('.husky/_'))
        return { path: `${folder.slice(0, -1)}pre-push`, edit: withReview };
    const found = (0,external_node_fs_.statSync)((0,external_node_path_.join)(hooks, 'pre-push'), { throwIfNoEntry: false });
    if (found && process.platform !== 'win32' && (found.mode & 0o100) === 0)
        throw new setup_error/* SetupError */.w(`${folder}/pre-push is not executable, so git skips it. Make it executable, or move it away. Nothing was written.`);
    return { path: `${folder}/pre-push`, edit: withReview, isExecutable: true };
}
const PRE_COMMIT_EDIT = {
    path: '.pre-commit-config.yaml',
    edit: (0,edits/* withYamlItem */.NU)('repos', {
        repo: 'local',
        hooks: [
            {
                id: 'quorum',
                name: 'Quorum review',
                entry: COMMAND,
                language: 'system',
                stages: ['pre-push'],
                pass_filenames: false,
                always_run: true,
                verbose: true,
            },
        ],
    }, '"id":"quorum"'),
    next: 'Run `pre-commit install --hook-type pre-push`.',
};

// EXTERNAL MODULE: ./src/cli/init/writes.ts
var init_writes = __webpack_require__(26445);
;// CONCATENATED MODULE: ./src/cli/init/local.ts
// `quorum init --agent` and `--hook`: the set-up of one's own machine, which writes no workflow.





async function hookEdit(name, root) {
    if (name === 'pre-push')
        return gitHookEdit(root);
    return name === 'stop' ? STOP_HOOK_EDIT : PRE_COMMIT_EDIT;
}
/** Writes the files, and gives what to tell the user. */
async function runLocalInit({ agent = [], hook }) {
    const repository = await (0,local/* openLocal */.q)(process.cwd());
    const { root } = repository;
    await repository.close();
    const edits = [...new Set(agent)].flatMap((name) => AGENT_EDITS[name]);
    if (hook)
        edits.push(await hookEdit(hook, root));
    const writes = edits.map((edit) => (0,init_writes/* planEdit */.q3)(root, edit));
    (0,init_writes/* applyWrites */.rg)(root, writes);
    const steps = [
        'Have `quorum` on the PATH and ANTHROPIC_API_KEY set wherever this runs. No file holds the key.',
        ...edits.flatMap(({ next }) => next ?? []),
    ];
    const lines = [
        ...(0,init_writes/* describeWrites */.QV)(writes),
        '',
        'What remains:',
        ...steps.map((step, index) => `${index + 1}. ${step}`),
    ];
    return `${lines.map(plain/* inert */.tJ).join('\n')}\n`;
}


/***/ }),

/***/ 26445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QV: () => (/* binding */ describeWrites),
/* harmony export */   jP: () => (/* binding */ planFiles),
/* harmony export */   q3: () => (/* binding */ planEdit),
/* harmony export */   rg: () => (/* binding */ applyWrites)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55529);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20949);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37711);
/* harmony import */ var _intake_policy_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57040);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54004);







/** The text at `path`, or null. Refuses a path that is not plain folders and a file. */
function asSaved(root, path) {
    const parts = path.split('/');
    for (let depth = 1; depth <= parts.length; depth++) {
        const part = parts.slice(0, depth).join('/');
        const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, part), { throwIfNoEntry: false });
        if (!found)
            return null;
        const wanted = part === path ? 'file' : 'folder';
        if (wanted === 'file' ? found.isFile() : found.isDirectory())
            continue;
        const is = found.isSymbolicLink() ? 'a symbolic link' : `not a ${wanted}`;
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w(`${part} is ${is}. Move it away and try again. Nothing was written.`);
    }
    const decoded = (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
    if (decoded)
        return decoded.text;
    throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w(`${path} is not text. Move it away and try again. Nothing was written.`);
}
const withLineFeeds = (text) => text?.replace(/\r\n?/g, '\n') ?? null;
const existing = (root, path) => withLineFeeds(asSaved(root, path));
function planFile(root, file) {
    const text = existing(root, file.path);
    if (text === null)
        return { ...file, effect: 'created' };
    return { ...file, effect: text === file.text ? 'unchanged' : 'replaced' };
}
/** The starter sets nothing, so it never takes the place of a policy that someone has edited. */
function planPolicy(root, file) {
    const afterSchemaLine = (text) => text.replace(/^# yaml-language-server:.*\n/, '');
    for (const path of (0,_intake_policy_file_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)(file.path)) {
        const text = existing(root, path);
        if (text === null)
            continue;
        if (path !== file.path || afterSchemaLine(text) !== afterSchemaLine(file.text))
            return { path, text, effect: 'kept' };
    }
    return planFile(root, file);
}
function planFiles(root, workflows, policy, ifDifferent) {
    const writes = [...workflows.map((file) => planFile(root, file)), planPolicy(root, policy)];
    if (ifDifferent === 'keep')
        return writes.map((write) => write.effect === 'replaced' ? { ...write, effect: 'kept' } : write);
    const conflicts = writes.filter(({ effect }) => effect === 'replaced').map(({ path }) => path);
    if (conflicts.length > 0 && ifDifferent === 'refuse')
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w(`This would change ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(conflicts)}. Add --force to allow that. Nothing was written.`);
    return writes;
}
function planEdit(root, { path, edit, isExecutable }) {
    const saved = asSaved(root, path);
    const before = withLineFeeds(saved);
    try {
        const after = edit(before);
        const text = saved === before ? after : after.replaceAll('\n', '\r\n');
        const effect = before === null ? 'created' : after === before ? 'unchanged' : 'extended';
        return { path, text, effect, ...(isExecutable && { isExecutable }) };
    }
    catch (error) {
        if (!(error instanceof _edits_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotEdit */ .mH))
            throw error;
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w(`${path} ${error.message} Nothing was written.`);
    }
}
const describeWrites = (writes) => writes.map(({ effect, path }) => `  ${effect.padEnd(9)} ${path}`);
function applyWrites(root, writes) {
    for (const { path, text, effect, isExecutable } of writes) {
        if (effect === 'unchanged' || effect === 'kept')
            continue;
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        // A write that fails halfway leaves the old file whole.
        const draft = `${target}.${process.pid}.tmp`;
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
            // A settings file may hold a secret, and be closed to others for that reason.
            const mode = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false })?.mode ?? (isExecutable ? 0o777 : 0o666);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, text, { flag: 'wx', mode });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
        }
        catch (error) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
            throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w(`Could not write ${path} (${(0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}). Mend that and try again.`);
        }
    }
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


/***/ })

};
