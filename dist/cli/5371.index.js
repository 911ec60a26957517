export const id = 5371;
export const ids = [5371];
export const modules = {

/***/ 15371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runInit: () => (/* binding */ runInit)
});

// EXTERNAL MODULE: ./src/git/local.ts
var local = __webpack_require__(89487);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/cli/doctor/gates.ts
var doctor_gates = __webpack_require__(13748);
// EXTERNAL MODULE: ./src/cli/doctor/workflow.ts
var workflow = __webpack_require__(42795);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/cli/init/gh-commands.ts
var gh_commands = __webpack_require__(45629);
// EXTERNAL MODULE: ./src/cli/init/templates.ts
var templates = __webpack_require__(458);
;// CONCATENATED MODULE: ./src/cli/init/choice.ts



function visibility(options, { settings }, { kind }) {
    if (options.private)
        return [false, 'Setting up a private repository.'];
    if (options.public ?? options.relay)
        return [true, 'Setting up a public repository.'];
    if ('unread' in settings && kind !== null)
        return [kind === 'private' ? false : null, `GitHub was not read. (${settings.unread})`];
    if ('unread' in settings)
        return [
            null,
            `Assuming a public repository, whose workflow works in a private one too. --private or --public settles it. (${settings.unread})`,
        ];
    const { isPublic } = settings.value;
    return [isPublic, `GitHub says that the repository is ${isPublic ? 'public' : 'private'}.`];
}
function queue({ mergeQueue }, { settings }, existing) {
    if (mergeQueue !== undefined)
        return [mergeQueue];
    if (existing.hasMergeQueue)
        return [true];
    const reading = 'value' in settings ? settings.value.hasMergeQueue : settings;
    if ('unread' in reading)
        return [false, 'Assuming no merge queue. Add --merge-queue for one.'];
    return reading.value ? [true, 'GitHub says that it has a merge queue.'] : [false];
}
function actionOf(options, { action }) {
    if (options.action !== undefined || action === null)
        return options.action ?? templates/* PLACEHOLDER */.Kx;
    if ((0,templates/* isActionPath */.Oq)(action))
        return action;
    throw new setup_error/* SetupError */.w(`The workflow uses ${JSON.stringify(action)}, which names no version of the Action. Add --action owner/name@ref. Nothing was written.`);
}
/** Flags decide first, then the workflows that exist, then GitHub, then a default for any case. */
function chooseSetup(options, home, existing) {
    if (options.private && (options.public ?? options.relay))
        throw new setup_error/* SetupError */.w('--private does not go with --public or --relay. Give one of them.');
    if (options.app && options.relay)
        throw new setup_error/* SetupError */.w('There is no workflow for --app with --relay. Give one of them.');
    const [isPublic, why] = visibility(options, home, existing);
    const [hasMergeQueue, ...whyQueue] = queue(options, home, existing);
    const reading = 'value' in home.settings ? home.settings.value.eventPolicies : home.settings;
    const policies = 'value' in reading ? (0,gh_commands/* policiesFor */.Ov)(reading.value, templates/* MAIN_WORKFLOW */.gl) : [];
    const forbidding = policies.find(({ events }) => !events.includes('pull_request_target'));
    const isChosen = options.app ?? options.private ?? options.public ?? options.relay ?? false;
    const kept = isChosen ? null : existing.kind;
    let kind = kept ?? (isPublic === false ? 'private' : 'public');
    if (options.app)
        kind = 'app';
    if (options.relay ?? (forbidding && !isChosen && existing.action === null && !kept))
        kind = 'relay';
    const action = actionOf(options, existing);
    const reasons = [why, ...whyQueue];
    if (kept)
        reasons.push(`Keeping to the kind of workflow that is here: --${kept}.`);
    if (action === existing.action)
        reasons.push(`Keeping to the Action that is here: ${action}.`);
    if (forbidding && !options.relay) {
        const orRelay = kind === 'app' ? '' : ', or run `quorum init --relay --force`';
        const remedy = kind === 'relay' ? ', so a relay starts the review' : `. Allow it there${orRelay}`;
        reasons.push(`The Actions policy "${forbidding.name}" forbids pull_request_target${remedy}.`);
    }
    const { isEnterpriseServer } = home;
    if (isEnterpriseServer)
        reasons.push('Taking the remote for GitHub Enterprise Server, which has no `queue: max`.');
    const isSettled = kind === 'relay' || isPublic === false || isEnterpriseServer || policies.length > 0;
    return {
        kind,
        hasMergeQueue,
        isEnterpriseServer,
        action,
        isAsBefore: action === existing.action && (!isChosen || kind === existing.kind),
        needsEventPolicy: isSettled ? 'no' : isPublic ? 'yes' : 'if-public',
        reasons,
    };
}

;// CONCATENATED MODULE: ./src/cli/init/existing.ts


const withoutComments = (source) => source.replace(/(^|\s)#.*/g, '');
/** A copy of the Action may have any name, so the step before its own inputs counts too. */
function actionIn(source) {
    const usesIn = (text) => [...text.matchAll(/\buses\b:?[ \t]*["']?([\w./@+-]+)/g)]
        .map(([, uses = '']) => uses)
        .filter((uses) => !uses.startsWith('actions/'));
    const code = withoutComments(source);
    const inputs = code.search(/\b(fail-job|anthropic-api-key)\b/);
    return (usesIn(code).find((uses) => /\/[^@]*quorum/i.test(uses)) ??
        usesIn(code.slice(0, Math.max(inputs, 0))).at(-1));
}
const usesApp = (source) => /create-github-app-token|github-token\b.*\bsteps\./.test(withoutComments(source));
function kindOf(review) {
    if (usesApp(review))
        return 'app';
    if (/\bworkflow_run\b/.test(withoutComments(review)))
        return 'relay';
    // These two differ only in their opening comment.
    if (review.startsWith('# Quorum for a private'))
        return 'private';
    return review.startsWith('# Quorum for a public') ? 'public' : null;
}
/** Goes by the text where it must, as a broken workflow is the one that gets written anew. */
function existingSetup({ workflows, broken }) {
    const gates = (0,doctor_gates/* gatesOf */.og)(workflows);
    const files = [...workflows, ...broken]
        .map(({ path, source }) => {
        const gate = gates.find(({ workflow }) => workflow.path === path);
        const isOurs = (0,templates/* isInitsFile */.cG)(path) || broken.some((each) => each.path === path);
        const action = gate?.step.uses ?? (isOurs ? actionIn(source) : undefined);
        const isForQueue = (0,templates/* isInitsFile */.cG)(path) ? path.includes('queue') : gate?.isForQueue === true;
        return { path, source, action, isForQueue };
    })
        .filter(({ path, action }) => action !== undefined || (0,templates/* isInitsFile */.cG)(path))
        .sort((a, b) => Number(b.path === templates/* MAIN_WORKFLOW */.gl) - Number(a.path === templates/* MAIN_WORKFLOW */.gl));
    const actions = files.flatMap(({ action }) => action ?? []);
    const review = files.find(({ action, isForQueue }) => action !== undefined && !isForQueue);
    // With the review's workflow gone, those beside it still tell its kind.
    const kindOfRest = () => {
        if (files.some(({ source }) => usesApp(source)))
            return 'app';
        return files.some(({ path }) => path.endsWith('/quorum-signal.yml')) ? 'relay' : null;
    };
    return {
        kind: review ? kindOf(review.source) : kindOfRest(),
        action: actions.find((action) => !(0,templates/* isPlaceholderPath */.DL)(action)) ?? actions[0] ?? null,
        hasMergeQueue: files.some(({ path, isForQueue }) => isForQueue && (0,templates/* isInitsFile */.cG)(path)),
    };
}

// EXTERNAL MODULE: ./src/cli/init/remote.ts + 1 modules
var remote = __webpack_require__(69529);
// EXTERNAL MODULE: ./src/gate/status/status.ts + 2 modules
var status_status = __webpack_require__(8575);
;// CONCATENATED MODULE: ./src/cli/init/steps.ts



const EVENTS = ['pull_request_target', 'issue_comment', 'workflow_dispatch'];
const secretSteps = (home) => [
    {
        text: 'Store the API key. The command asks for it.',
        commands: [(0,gh_commands.gh)(home, 'secret set ANTHROPIC_API_KEY')],
    },
    {
        text: "If you use Dependabot, store it again: Dependabot's runs have secrets of their own.",
        commands: [(0,gh_commands.gh)(home, 'secret set ANTHROPIC_API_KEY --app dependabot')],
    },
];
const appSteps = (home, branch) => [
    {
        text: 'Create a GitHub App with no webhook, read access to contents and issues, and write access to pull requests, commit statuses and checks. Install it on the repository. Below, APP_ID is its id, CLIENT_ID its client id and KEY_FILE its private key.',
        commands: [],
    },
    {
        text: `Create the environment that only ${branch} can use.`,
        commands: [
            (0,gh_commands/* ghApi */.O7)(home, 'PUT', 'environments/quorum', '{"deployment_branch_policy":{"protected_branches":false,"custom_branch_policies":true}}'),
            (0,gh_commands/* ghApi */.O7)(home, 'POST', 'environments/quorum/deployment-branch-policies', JSON.stringify({ name: branch })),
        ],
    },
    {
        text: "Store the keys there, and nowhere else. If a run of Dependabot's gets no secrets, comment /quorum review.",
        commands: [
            (0,gh_commands.gh)(home, 'variable set QUORUM_APP_CLIENT_ID --env quorum --body CLIENT_ID'),
            `${(0,gh_commands.gh)(home, 'secret set QUORUM_APP_KEY --env quorum')} < KEY_FILE`,
            (0,gh_commands.gh)(home, 'secret set ANTHROPIC_API_KEY --env quorum'),
        ],
    },
];
/** What `quorum init` cannot do, in an order that never locks the branch. */
function remainingSteps(choice, home, branch) {
    const usesApp = choice.kind === 'app';
    const allowEvents = {
        text: `${choice.needsEventPolicy === 'yes' ? 'Allow' : 'If the repository is public, allow'} the workflow's events: GitHub blocks pull_request_target there.${usesApp ? '' : ' If you cannot, run `quorum init --relay --force`.'}`,
        commands: [(0,gh_commands/* allowEventsCommand */.W6)(home, templates/* MAIN_WORKFLOW */.gl, EVENTS)],
    };
    return [
        ...(usesApp ? appSteps(home, branch) : secretSteps(home)),
        ...(choice.needsEventPolicy === 'no' ? [] : [allowEvents]),
        {
            text: `Commit these files and get them onto ${branch}. After the next step, nothing merges without them.`,
            commands: [],
        },
        {
            text: `Make ${status_status/* CONTEXT */.SK} required on ${branch}. This adds a ruleset, and leaves other protection as it is.`,
            commands: [(0,gh_commands/* requireCommand */.rr)(home, usesApp)],
        },
        { text: 'Check the result.', commands: ['GH_TOKEN=$(gh auth token) quorum doctor'] },
    ];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/change/text.ts
var change_text = __webpack_require__(55529);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/intake/policy/file.ts + 5 modules
var policy_file = __webpack_require__(41268);
;// CONCATENATED MODULE: ./src/cli/init/writes.ts






/** The text at `path` with line feeds, or null. Refuses a path that is not plain folders and a file. */
function existing(root, path) {
    const parts = path.split('/');
    for (let depth = 1; depth <= parts.length; depth++) {
        const part = parts.slice(0, depth).join('/');
        const found = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, part), { throwIfNoEntry: false });
        if (!found)
            return null;
        const wanted = part === path ? 'file' : 'folder';
        if (wanted === 'file' ? found.isFile() : found.isDirectory())
            continue;
        const is = found.isSymbolicLink() ? 'a symbolic link' : `not a ${wanted}`;
        throw new setup_error/* SetupError */.w(`${part} is ${is}. Move it away and try again. Nothing was written.`);
    }
    return ((0,change_text/* decodeText */.g)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path)))?.text ?? '').replaceAll('\r\n', '\n');
}
function planFile(root, file) {
    const text = existing(root, file.path);
    if (text === null)
        return { ...file, effect: 'created' };
    return { ...file, effect: text === file.text ? 'unchanged' : 'replaced' };
}
/** The starter sets nothing, so it never takes the place of a policy that someone has edited. */
function planPolicy(root, file) {
    const afterSchemaLine = (text) => text.slice(text.indexOf('\n'));
    for (const path of (0,policy_file/* spellingsOf */.Hz)(file.path)) {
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
        throw new setup_error/* SetupError */.w(`This would change ${(0,wording/* listOf */.c3)(conflicts)}. Add --force to allow that. Nothing was written.`);
    return writes;
}
function applyWrites(root, writes) {
    for (const { path, text, effect } of writes) {
        if (effect !== 'created' && effect !== 'replaced')
            continue;
        const target = (0,external_node_path_.join)(root, path);
        // A write that fails halfway leaves the old file whole.
        const draft = `${target}.${process.pid}.tmp`;
        try {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
            (0,external_node_fs_.writeFileSync)(draft, text, { flag: 'wx' });
            (0,external_node_fs_.renameSync)(draft, target);
        }
        catch (error) {
            (0,external_node_fs_.rmSync)(draft, { force: true });
            throw new setup_error/* SetupError */.w(`Could not write ${path} (${(0,setup_error/* messageOf */.b)(error)}). Mend that and try again.`);
        }
    }
}

;// CONCATENATED MODULE: ./src/cli/init/run.ts










async function locate(cwd) {
    const repository = await (0,local/* openLocal */.q)(cwd);
    try {
        const branch = (await repository.defaultBranchName()) ?? (await repository.currentBranch());
        return { root: repository.root, branch: branch ?? 'main' };
    }
    finally {
        await repository.close();
    }
}
function warningsOf({ workflows }, action, writes) {
    const others = (0,doctor_gates/* gatesOf */.og)(workflows)
        .map(({ workflow }) => workflow.path)
        .filter((path) => !writes.some((write) => write.path === path));
    return [
        ...[...new Set(others)].map((path) => `${path} runs Quorum too. Delete it if it is left over.`),
        ...writes
            .filter(({ path, effect }) => effect === 'kept' && (0,templates/* isInitsFile */.cG)(path))
            .map(({ path }) => `${path} differs from its template, and was kept. --force replaces it.`),
        ...((0,templates/* isPlaceholderPath */.DL)(action)
            ? [
                `${action} is a placeholder, not the Action's path. Do not push it. Run \`quorum init --force --action owner/name@ref\`, naming your copy of Quorum.`,
            ]
            : []),
    ];
}
/** Writes the files, and gives what to tell the user. */
async function runInit(options, cwd, env) {
    const { root, branch } = await locate(cwd);
    const home = await (0,remote/* readHome */.q)(root, env);
    const found = (0,workflow/* readWorkflows */.L)(root);
    const choice = chooseSetup(options, home, existingSetup(found));
    const policy = (0,templates/* policyFile */.Xd)(choice.action);
    // Adding a missing file to a set-up must not cost the edits made to the others.
    const unforced = choice.isAsBefore ? 'keep' : 'refuse';
    const writes = planFiles(root, (0,templates/* workflowFiles */.BF)(choice), policy, options.force ? 'replace' : unforced);
    applyWrites(root, writes);
    const defaultBranch = 'value' in home.settings ? home.settings.value.defaultBranch : branch;
    const lines = [
        ...choice.reasons,
        '',
        ...writes.map(({ effect, path }) => `  ${effect.padEnd(9)} ${path}`),
        '',
        'What remains, for an admin of the repository:',
        ...remainingSteps(choice, home, defaultBranch).flatMap(({ text, commands }, index) => [
            '',
            `${index + 1}. ${text}`,
            ...commands.map((command) => `   ${command}`),
        ]),
    ];
    return {
        output: `${lines.map(plain/* inert */.tJ).join('\n')}\n`,
        warnings: warningsOf(found, choice.action, writes).map(plain/* plain */.pj),
    };
}


/***/ })

};
