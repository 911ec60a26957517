export const id = 8965;
export const ids = [8965];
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

/***/ 69529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ parseRemote),
  q: () => (/* binding */ readHome)
});

// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var dist_ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/github/faults.ts
var faults = __webpack_require__(57918);
;// CONCATENATED MODULE: ./src/github/settings.ts



// The client words its faults for a workflow run, so `attempt` words them anew.
const PURPOSE = { to: 'read the settings', needs: 'contents: read' };
const STRINGS = { type: 'array', items: { type: 'string' } };
/** Octokit has no types for Actions policies. */
const POLICY = {
    type: 'object',
    required: ['id', 'name', 'enforcement'],
    properties: {
        id: { type: 'integer' },
        name: { type: 'string' },
        enforcement: { type: 'string' },
        conditions: {
            type: ['object', 'null'],
            properties: {
                workflow_path: { type: 'object', properties: { include: STRINGS, exclude: STRINGS } },
            },
        },
        rules: {
            type: 'array',
            items: {
                type: 'object',
                properties: { parameters: { type: 'object', properties: { allowed_events: STRINGS } } },
            },
        },
    },
};
const POLICIES = {
    type: 'object',
    required: ['total_count', 'policies'],
    properties: { total_count: { type: 'integer' }, policies: { type: 'array', items: POLICY } },
};
const QUEUE_QUERY = `query ($owner: String!, $repo: String!, $branch: String!) {
  repository(owner: $owner, name: $repo) { mergeQueue(branch: $branch) { id } }
}`;
const NEEDS_PLAN = 'On GitHub Free, a private repository cannot require a check. Upgrade to GitHub Pro or Team, or make it public.';
async function attempt(what, read) {
    try {
        return { value: await read() };
    }
    catch (error) {
        const failed = `Could not read ${what}`;
        if (!(error instanceof faults/* GitHubError */.y_))
            return { unread: `${failed}: ${(0,setup_error/* messageOf */.b)(error)}` };
        if (error.status === null)
            return { unread: `${failed}: GitHub did not answer.` };
        const answered = `${failed}: GitHub answered ${error.status}.`;
        if (error.status === 401)
            return { unread: `${answered} The token is invalid or has expired.` };
        if (error.status === 403 && /^Upgrade to GitHub/i.test(error.fault.message))
            return { unread: `${answered} ${NEEDS_PLAN}` };
        const advice = [403, 404].includes(error.status) ? "Try an admin's token." : 'Try again later.';
        return { unread: `${answered} ${advice}` };
    }
}
/** GitHub lists only active rules, the organisation's among them. */
async function readRulesetChecks(github, branch) {
    const rules = await github.send(PURPOSE, ({ paginate, rest }) => paginate(rest.repos.getBranchRules, { ...github.repository, branch, per_page: 100 }));
    return rules
        .flatMap((rule) => rule.type === 'required_status_checks' ? (rule.parameters?.required_status_checks ?? []) : [])
        .map(({ context, integration_id }) => ({ context, appId: integration_id ?? null }));
}
/** The branch shows this to any reader, unlike its protection's own address. */
async function readClassicChecks(github, branch) {
    const { data } = await github.send(PURPOSE, ({ rest }) => rest.repos.getBranch({ ...github.repository, branch }));
    const required = data.protection.required_status_checks;
    if (!required || required.enforcement_level === 'off')
        return [];
    return required.checks.map(({ context, app_id }) => ({
        context,
        appId: app_id === -1 ? null : app_id,
    }));
}
/** REST does not show a queue that classic protection asks for. */
async function readHasMergeQueue(github, branch) {
    const { data, errors } = await github.query(PURPOSE, QUEUE_QUERY, { ...github.repository, branch });
    if (errors?.length || !data?.repository)
        throw new Error(errors?.[0]?.message ?? 'no answer.');
    return data.repository.mergeQueue !== null;
}
function checked(isValid, data) {
    if (isValid(data))
        return data;
    throw new Error("GitHub's answer has an unknown form.");
}
async function readEventPolicies(github) {
    const ajv = new dist_ajv.Ajv({ allowUnionTypes: true });
    const isList = ajv.compile(POLICIES);
    const isPolicy = ajv.compile(POLICY);
    const route = 'GET /repos/{owner}/{repo}/actions/policies';
    const answer = await github.send(PURPOSE, ({ request }) => request(route, { ...github.repository, per_page: 100 }));
    const { policies, total_count } = checked(isList, answer.data);
    if (total_count > policies.length)
        throw new Error('there are over 100.');
    const active = policies.filter(({ enforcement }) => enforcement === 'active');
    // The list leaves out conditions and rules.
    const details = await Promise.all(active.map(({ id }) => github.send(PURPOSE, ({ request }) => request(`${route}/{id}`, { ...github.repository, id }))));
    return details.flatMap(({ data }) => {
        const { name, conditions, rules = [] } = checked(isPolicy, data);
        const { include = [], exclude = [] } = conditions?.workflow_path ?? {};
        return rules.flatMap(({ parameters }) => parameters?.allowed_events
            ? { name, include, exclude, events: parameters.allowed_events }
            : []);
    });
}
async function readVariables(github) {
    const variables = await github.send(PURPOSE, ({ paginate, rest }) => paginate(rest.actions.listRepoVariables, { ...github.repository, per_page: 30 }));
    return new Map(variables.map(({ name, value }) => [name.toUpperCase(), value]));
}
/** What decides whether Quorum runs in a repository and gates its default branch. */
function readSettings(github) {
    return attempt(`${github.repository.owner}/${github.repository.repo}`, async () => {
        const { data } = await github.send(PURPOSE, ({ rest }) => rest.repos.get({ ...github.repository }));
        const defaultBranch = data.default_branch;
        const [rulesetChecks, classicChecks, hasMergeQueue, eventPolicies, variables] = await Promise.all([
            attempt('the rulesets', () => readRulesetChecks(github, defaultBranch)),
            attempt('the branch protection', () => readClassicChecks(github, defaultBranch)),
            attempt('the merge queue', () => readHasMergeQueue(github, defaultBranch)),
            attempt('the Actions policies', () => readEventPolicies(github)),
            attempt('the variables', () => readVariables(github)),
        ]);
        const isPublic = !data.private;
        return {
            isPublic,
            defaultBranch,
            rulesetChecks,
            classicChecks,
            hasMergeQueue,
            eventPolicies,
            variables,
        };
    });
}

// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
;// CONCATENATED MODULE: ./src/cli/init/remote.ts




const ADDRESS = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?([\w.-]+)(?::\d+)?\/|(?:[^/@]*@)?([\w.-]+):\/?)([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
/** Null for anything but a host, an owner and a name, all of which are safe in a shell. */
function parseRemote(address) {
    const [, urlHost, sshHost, owner, repo] = ADDRESS.exec(address) ?? [];
    const host = (urlHost ?? sshHost)?.toLowerCase();
    if (!host || !owner || !repo)
        return null;
    // People with several accounts name SSH aliases such as github.com-work.
    const isGitHubCom = /^((ssh|www)\.)?github(\.com)?(-\w+)?$/.test(host);
    return { host: isGitHubCom ? 'github.com' : host, owner, repo };
}
async function readRemote(cwd) {
    const git = async (...args) => (await (0,git_process/* tryGit */.Ii)({ cwd, env: process.env }, args)).stdout.toString().trim();
    const names = (await git('remote')).split('\n');
    const name = names.includes('origin') ? 'origin' : names[0];
    return name ? parseRemote(await git('remote', 'get-url', '--', name)) : null;
}
async function askGitHub(remote, env) {
    const token = (0,environment/* tokenIn */.jf)(env);
    if (!token)
        return { unread: 'There is no token. Set GH_TOKEN, as in GH_TOKEN=$(gh auth token).' };
    if (!remote)
        return { unread: 'No git remote names a repository on GitHub. Add it as `origin`.' };
    const { host, owner, repo } = remote;
    const given = env.GITHUB_API_URL?.trim().replace(/\/+$/, '') ?? '';
    // The remote may be on any kind of server, which must not be handed the token.
    const apiUrl = given || (0,environment/* cloudApiOf */.NV)(host);
    if (apiUrl === null)
        return { unread: `If ${host} is GitHub, set GITHUB_API_URL to https://${host}/api/v3.` };
    if (!/^https?:\/\//i.test(apiUrl) || !URL.canParse(apiUrl))
        return { unread: 'GITHUB_API_URL is not an http or https address. Correct or unset it.' };
    return readSettings(new client.GitHub({
        token,
        apiUrl,
        graphqlUrl: `${apiUrl.replace(/\/v3$/, '')}/graphql`,
        repository: { owner, repo },
        restriction: null,
        signal: new AbortController().signal,
        timeoutMs: 10_000,
        retryWaitsMs: [300],
    }));
}
async function readHome(root, env) {
    const remote = await readRemote(root);
    const isEnterpriseServer = remote !== null && (0,environment/* cloudApiOf */.NV)(remote.host) === null;
    return { remote, isEnterpriseServer, settings: await askGitHub(remote, env) };
}


/***/ }),

/***/ 64496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runInit: () => (/* binding */ runInit)
});

// EXTERNAL MODULE: ./src/git/local/local.ts
var local = __webpack_require__(86531);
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
/** A repository alone stands for the file that `--reusable` writes there. */
function calledBy({ calls, app, relay }, existing) {
    if (calls === false)
        return null;
    if ((calls ?? existing.calls) !== null && (app ?? relay))
        throw new setup_error/* SetupError */.w('There is no caller for --app or --relay. Give --no-calls for workflows of its own. Nothing was written.');
    if (calls === undefined)
        return existing.calls;
    const path = calls.replace(/^([^/@]+\/[^/@]+)@/, `$1/${templates/* REUSABLE_WORKFLOW */.WM}@`);
    if ((0,templates/* isActionPath */.Oq)(path) && /^[^/]+\/[^/]+\/\.github\/workflows\/[^/]+\.ya?ml@/.test(path))
        return path;
    throw new setup_error/* SetupError */.w(`--calls is ${JSON.stringify(calls)}. Give it as owner/name@ref, or as owner/name/.github/workflows/FILE.yml@ref. Nothing was written.`);
}
const namesKind = (options) => options.app ?? options.private ?? options.public ?? options.relay ?? false;
/** `isKept` says that the workflows which exist settled it. */
function kindOf(options, existing, { calls, isPublic, needsRelay, }) {
    if (options.relay)
        return { kind: 'relay', isKept: false };
    if (options.app)
        return { kind: 'app', isKept: false };
    if (!namesKind(options) && calls === null) {
        if (existing.kind !== null)
            return { kind: existing.kind, isKept: true };
        if (needsRelay && existing.action === null)
            return { kind: 'relay', isKept: false };
    }
    return { kind: isPublic === false ? 'private' : 'public', isKept: false };
}
/** Flags decide first, then the workflows that exist, then GitHub, then a default for any case. */
function chooseSetup(options, home, existing) {
    if (options.private && (options.public ?? options.relay))
        throw new setup_error/* SetupError */.w('--private does not go with --public or --relay. Give one of them.');
    if (options.app && options.relay)
        throw new setup_error/* SetupError */.w('There is no workflow for --app with --relay. Give one of them.');
    const calls = calledBy(options, existing);
    const [isPublic, why] = visibility(options, home, existing);
    const [hasMergeQueue, ...whyQueue] = queue(options, home, existing);
    const reading = 'value' in home.settings ? home.settings.value.eventPolicies : home.settings;
    const policies = 'value' in reading ? (0,gh_commands/* policiesFor */.Ov)(reading.value, templates/* MAIN_WORKFLOW */.gl) : [];
    const forbidding = policies.find(({ events }) => !events.includes('pull_request_target'));
    const needsRelay = forbidding !== undefined;
    const { kind, isKept } = kindOf(options, existing, { calls, isPublic, needsRelay });
    const action = actionOf(options, existing);
    const resolvesThreads = options.resolveThreads ?? existing.resolvesThreads;
    const reasons = [why, ...whyQueue];
    if (!resolvesThreads)
        reasons.push('Threads of fixed findings stay unresolved. --resolve-threads grants the `contents: write` that it takes.');
    if (isKept)
        reasons.push(`Keeping to the kind of workflow that is here: --${kind}.`);
    if (action === existing.action)
        reasons.push(`Keeping to the Action that is here: ${action}.`);
    if (calls !== null)
        reasons.push(`Calling ${calls}.`, ...((0,templates/* isPlaceholderPath */.DL)(action)
            ? ['Replies in threads wait for the next run. --action adds the workflows for them.']
            : []));
    if (forbidding && !options.relay) {
        const orRelay = kind === 'app' || calls ? '' : ', or run `quorum init --relay --force`';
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
        resolvesThreads,
        isEnterpriseServer,
        action,
        calls,
        sharesWorkflow: options.reusable ?? existing.sharesWorkflow,
        isAsBefore: calls === existing.calls &&
            (action === existing.action || (calls !== null && existing.action === null)) &&
            resolvesThreads === existing.resolvesThreads &&
            (!namesKind(options) || calls !== null || kind === existing.kind),
        needsEventPolicy: isSettled ? 'no' : isPublic ? 'yes' : 'if-public',
        reasons,
    };
}

;// CONCATENATED MODULE: ./src/cli/init/existing.ts


const CALL = /[\w./-]+\/\.github\/workflows\/[\w.-]+(?:@[\w./+-]+)?/;
const withoutComments = (source) => source.replace(/(^|\s)#.*/g, '');
/** A copy of the Action may have any name, so the step before its own inputs counts too. */
function actionIn(source) {
    const usesIn = (text) => [...text.matchAll(/\buses\b:?[ \t]*["']?([\w./@+-]+)/g)]
        .map(([, uses = '']) => uses)
        .filter((uses) => !uses.startsWith('actions/') && !CALL.test(uses));
    const code = withoutComments(source);
    const inputs = code.search(/\b(fail-job|anthropic-api-key)\b/);
    return (usesIn(code).find((uses) => /\/[^@]*quorum/i.test(uses)) ??
        usesIn(code.slice(0, Math.max(inputs, 0))).at(-1));
}
const usesApp = (source) => /create-github-app-token|github-token\b.*\bsteps\./.test(withoutComments(source));
function existing_kindOf(review) {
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
    const gates = (0,doctor_gates/* gatesOf */.og)(workflows).filter(({ job }) => job.calls === '');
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
    const review = files.find(({ path, action, isForQueue }) => action !== undefined && !isForQueue && !/\/quorum-(reply|sweep|reusable)\.yml$/.test(path));
    const main = withoutComments(files.find(({ path }) => path === templates/* MAIN_WORKFLOW */.gl)?.source ?? '');
    const calls = review?.path === templates/* MAIN_WORKFLOW */.gl ? null : (CALL.exec(main)?.[0] ?? null);
    // With the review's workflow gone, those beside it still tell its kind.
    const kindOfRest = () => {
        if (files.some(({ source }) => usesApp(source)))
            return 'app';
        return files.some(({ path }) => path.endsWith('/quorum-signal.yml')) ? 'relay' : null;
    };
    return {
        kind: review ? existing_kindOf(review.source) : kindOfRest(),
        action: actions.find((action) => !(0,templates/* isPlaceholderPath */.DL)(action)) ?? actions[0] ?? null,
        calls,
        sharesWorkflow: files.some(({ path }) => path === templates/* REUSABLE_WORKFLOW */.WM),
        hasMergeQueue: files.some(({ path, isForQueue }) => isForQueue && (0,templates/* isInitsFile */.cG)(path)),
        resolvesThreads: /contents: write/.test(calls ? main : withoutComments(review?.source ?? '')),
    };
}

// EXTERNAL MODULE: ./src/cli/init/remote.ts + 1 modules
var remote = __webpack_require__(69529);
// EXTERNAL MODULE: ./src/gate/status/status.ts
var status_status = __webpack_require__(83590);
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
        text: `${choice.needsEventPolicy === 'yes' ? 'Allow' : 'If the repository is public, allow'} the workflow's events: GitHub blocks pull_request_target there.${usesApp || choice.calls ? '' : ' If you cannot, run `quorum init --relay --force`.'}`,
        commands: [
            (0,gh_commands/* allowEventsCommand */.W6)(home, templates/* MAIN_WORKFLOW */.gl, choice.calls ? [...EVENTS, 'schedule'] : EVENTS),
        ],
    };
    return [
        ...(usesApp ? appSteps(home, branch) : secretSteps(home)),
        ...(choice.needsEventPolicy === 'no' ? [] : [allowEvents]),
        {
            text: `Commit these files and get them onto ${branch}. After the next step, nothing merges without them.`,
            commands: [],
        },
        {
            text: `Make ${status_status/* CONTEXT */.SK} required on ${branch} and on the branches under release/. This adds a ruleset, and leaves other protection as it is.`,
            commands: [(0,gh_commands/* requireCommand */.rr)(home, usesApp)],
        },
        ...(choice.sharesWorkflow
            ? [
                {
                    text: "If the repository is not public, let the organisation's others call its workflow.",
                    commands: [
                        (0,gh_commands/* ghApi */.O7)(home, 'PUT', 'actions/permissions/access', '{"access_level":"organization"}'),
                    ],
                },
            ]
            : []),
        { text: 'Check the result.', commands: ['GH_TOKEN=$(gh auth token) quorum doctor'] },
    ];
}

// EXTERNAL MODULE: ./src/cli/init/writes.ts
var init_writes = __webpack_require__(26445);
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
    const others = [...(0,doctor_gates/* gatesOf */.og)(workflows), ...(0,doctor_gates/* sweepsOf */.VM)(workflows)]
        .map(({ workflow }) => workflow.path)
        .filter((path) => !writes.some((write) => write.path === path));
    const isEffect = (path, effect) => writes.some((write) => write.path === path && write.effect === effect);
    return [
        ...[...new Set(others)].map((path) => `${path} runs Quorum too. Delete it if it is left over.`),
        ...writes
            .filter(({ path, effect }) => effect === 'kept' && (0,templates/* isInitsFile */.cG)(path))
            .map(({ path }) => `${path} differs from its template, and was kept. --force replaces it.`),
        ...(isEffect(templates/* MAIN_WORKFLOW */.gl, 'kept') && isEffect(templates/* SWEEP_WORKFLOW */.j3, 'created')
            ? [
                `The new workflows name ${action}, as the old one does. If that is older than this command, it cannot run them: see docs/upgrading.md.`,
            ]
            : []),
        ...(action !== null && (0,templates/* isPlaceholderPath */.DL)(action)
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
    const existing = existingSetup(found);
    const choice = chooseSetup(options, home, existing);
    const workflows = (0,templates/* workflowFiles */.BF)(choice);
    const isUsed = workflows.some(({ text }) => text.includes(`uses: ${choice.action}`));
    const action = isUsed ? choice.action : null;
    const policy = (0,templates/* policyFile */.Xd)(action);
    // Adding a missing file to a set-up must not cost the edits made to the others.
    const unforced = choice.isAsBefore ? 'keep' : 'refuse';
    const writes = (0,init_writes/* planFiles */.jP)(root, workflows, policy, options.force ? 'replace' : unforced);
    (0,init_writes/* applyWrites */.rg)(root, writes);
    const defaultBranch = 'value' in home.settings ? home.settings.value.defaultBranch : branch;
    const lines = [
        ...choice.reasons,
        '',
        ...(0,init_writes/* describeWrites */.QV)(writes),
        '',
        `What remains, for an admin of the repository${existing.kind ? ' (skip what is done already, which `quorum doctor` shows)' : ''}:`,
        ...remainingSteps(choice, home, defaultBranch).flatMap(({ text, commands }, index) => [
            '',
            `${index + 1}. ${text}`,
            ...commands.map((command) => `   ${command}`),
        ]),
    ];
    return {
        output: `${lines.map(plain/* inert */.tJ).join('\n')}\n`,
        warnings: warningsOf(found, action, writes).map(plain/* plain */.pj),
    };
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

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHub: () => (/* binding */ GitHub),
/* harmony export */   unanswered: () => (/* binding */ unanswered)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60891);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57918);



const API_VERSION = '2022-11-28';
const TIMEOUT_MS = 30_000;
const RETRY_WAITS_MS = [300, 1500, 4000];
/** One kind of request may be down alone. Two in a row show that GitHub is. */
const MOST_FAILURES = 2;
/** GraphQL reports what REST would call a 5xx with status 200. */
const isServerTrouble = ({ type = '', message }) => ['INTERNAL', 'SERVICE_UNAVAILABLE'].includes(type) || /^Something went wrong/i.test(message);
const ignore = () => undefined;
/** The time limit covers the body too. */
const fetchWithin = (timeoutMs, signal) => async (url, init) => {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
        const response = await fetch(url, { ...init, signal: AbortSignal.any([signal, timeout]) });
        const body = await response.arrayBuffer();
        const whole = new Response(body.byteLength === 0 ? null : body, response);
        // A copy has no address, which Octokit needs to page through a list that has a count.
        return Object.defineProperty(whole, 'url', { value: response.url });
    }
    catch (error) {
        throw timeout.aborted ? new Error(`timed out after ${timeoutMs / 1000} s`) : error;
    }
};
/** One repository on GitHub. Requests have a time limit, and fail with a GitHubError. */
class GitHub {
    repository;
    #options;
    #octokit;
    /** How many requests have ended with a general fault since the last that worked. */
    #failures = 0;
    #outage;
    constructor(options) {
        this.repository = options.repository;
        this.#options = options;
        this.#octokit = new _octokit_rest__WEBPACK_IMPORTED_MODULE_2__/* .Octokit */ .E({
            auth: options.token,
            baseUrl: options.apiUrl.replace(/\/+$/, ''),
            userAgent: 'quorum-review',
            log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
            request: { fetch: fetchWithin(options.timeoutMs ?? TIMEOUT_MS, options.signal) },
        });
        this.#octokit.hook.before('request', ({ headers }) => {
            headers['x-github-api-version'] = API_VERSION;
        });
        // Octokit hands back JSON that broke off as text, with no error.
        this.#octokit.hook.after('request', ({ status, data }) => {
            if (status !== 204 && typeof data === 'string')
                throw new Error('the answer broke off');
        });
    }
    /** The same client, stopped by another signal, and willing to try GitHub again. */
    until(signal) {
        const { retryWaitsMs: usual = RETRY_WAITS_MS } = this.#options;
        // An outage has had its retries, so one more is enough to learn whether it is over.
        const retryWaitsMs = this.#failures >= MOST_FAILURES ? usual.slice(-1) : usual;
        return new GitHub({ ...this.#options, signal, retryWaitsMs });
    }
    /** For reads, and writes that are safe to repeat. */
    send(purpose, call) {
        return this.create(purpose, call, () => Promise.resolve(undefined));
    }
    /** A create may have worked although its answer was lost, so `find` looks before each repeat. */
    async create(purpose, call, find) {
        const { signal, restriction, retryWaitsMs = RETRY_WAITS_MS } = this.#options;
        const failure = (fault) => new _faults_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(fault, purpose, restriction);
        if (this.#outage && performance.now() < this.#outage.until)
            throw failure(this.#outage.fault);
        for (let attempt = 0;; attempt++) {
            try {
                const value = await call(this.#octokit);
                this.#failures = 0;
                return value;
            }
            catch (error) {
                signal.throwIfAborted();
                const fault = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .gitHubFaultOf */ .zU)(error, Date.now());
                const wait = retryWaitsMs[attempt];
                if (wait === undefined || !(0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .isPassing */ .WG)(fault)) {
                    if ((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .isGeneral */ .N$)(fault) && ++this.#failures >= MOST_FAILURES) {
                        const { restMs = retryWaitsMs.reduce((sum, each) => sum + each, 0) } = this.#options;
                        this.#outage = { fault, until: performance.now() + restMs };
                    }
                    throw failure(fault);
                }
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(fault.rateLimitMs ?? wait, undefined, { signal });
            }
            const found = await find();
            if (found !== undefined)
                return found;
        }
    }
    query(purpose, query, variables = {}) {
        return this.send(purpose, async (octokit) => {
            const url = this.#options.graphqlUrl;
            const response = await octokit.request({ method: 'POST', url, data: { query, variables } });
            const answer = response.data;
            const limit = answer.errors?.find(({ type = '' }) => type.startsWith('RATE_LIMIT'));
            // It comes with status 200, and with the same headers as REST's.
            if (limit)
                throw Object.assign(new Error(limit.message), { response: { ...response, status: 429 } });
            const trouble = answer.errors?.find(isServerTrouble);
            if (trouble)
                throw new Error(trouble.message);
            return answer;
        });
    }
}
/** The error for a query that gave none of what was asked. */
function unanswered(purpose, { errors }) {
    const message = errors?.[0]?.message ?? 'nothing';
    return new _faults_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_({ code: 'no-data', status: 200, message, rateLimitMs: null }, purpose);
}


/***/ }),

/***/ 57918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N$: () => (/* binding */ isGeneral),
/* harmony export */   QY: () => (/* binding */ unlessAbsent),
/* harmony export */   RK: () => (/* binding */ describeGitHubFault),
/* harmony export */   WG: () => (/* binding */ isPassing),
/* harmony export */   y_: () => (/* binding */ GitHubError),
/* harmony export */   zU: () => (/* binding */ gitHubFaultOf)
/* harmony export */ });
/* unused harmony exports isOutage, attemptAll */
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);


/** A request that failed for good. */
class GitHubError extends _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w {
    fault;
    purpose;
    status;
    constructor(fault, purpose, restriction = null) {
        super(describeGitHubFault(fault, purpose, workflowAdvice(restriction)));
        this.fault = fault;
        this.purpose = purpose;
        this.status = fault.status;
    }
}
const DEFAULT_RATE_LIMIT_MS = 60_000;
const LONGEST_WAIT_MS = 60_000;
function rateLimitMs({ status, headers }, message, now) {
    if (status !== 403 && status !== 429)
        return null;
    const retryAfter = Number(headers['retry-after']);
    if (retryAfter >= 0)
        return retryAfter * 1000;
    const reset = Number(headers['x-ratelimit-reset']);
    if (headers['x-ratelimit-remaining'] === '0' && reset > 0)
        return Math.max(0, reset * 1000 - now);
    return status === 429 || /rate limit/i.test(message) ? DEFAULT_RATE_LIMIT_MS : null;
}
function codeOf(status) {
    if (status === null)
        return 'no-answer';
    if (status >= 500)
        return 'server';
    if (status === 401)
        return 'bad-token';
    return status === 403 || status === 404 ? 'no-access' : 'refused';
}
/** Reads what Octokit throws. */
function gitHubFaultOf(error, now) {
    const { response } = error;
    const message = (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error).replace(/ - https?:\S+$/, '');
    const status = response?.status ?? null;
    const wait = response ? rateLimitMs(response, message, now) : null;
    return {
        code: wait === null ? codeOf(status) : 'rate-limit',
        status,
        message: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(message.replace(/\s+/g, ' ').trim(), 200),
        rateLimitMs: wait,
    };
}
const isOutage = ({ code }) => code === 'rate-limit' || code === 'no-answer' || code === 'server';
/** Whether the same request may succeed soon. */
const isPassing = (fault) => isOutage(fault) && (fault.rateLimitMs ?? 0) <= LONGEST_WAIT_MS;
/** Whether requests of any other kind would meet it too. */
const isGeneral = (fault) => isOutage(fault) || fault.code === 'bad-token';
/** `restriction` says why the token is read-only, when the workflow cannot change that. */
const workflowAdvice = (restriction) => ({
    rerun: 'job',
    host: 'runner',
    badToken: "The `github-token` input is invalid or has expired. Replace it, or remove it to use the workflow's own token.",
    noAccess: ({ needs }, status) => restriction !== null && needs.endsWith('write')
        ? restriction
        : `${status === 403 ? 'Add' : 'If it still exists, add'} \`${needs}\` to the workflow's \`permissions\`, or grant it to the token in \`github-token\`.`,
});
function describeGitHubFault(fault, purpose, advice) {
    const { code, status, message } = fault;
    const { rerun, host } = advice;
    const minutes = Math.max(1, Math.ceil((fault.rateLimitMs ?? 0) / 60_000));
    const refused = `GitHub answered ${status} (${message}).`;
    const words = {
        'rate-limit': `the token has reached GitHub's rate limit. Re-run the ${rerun} in ${minutes} min.`,
        'no-answer': `GitHub did not answer (${message}). Check that the ${host} can reach it, then re-run the ${rerun}.`,
        server: `GitHub kept answering ${status}. Re-run the ${rerun} later.`,
        'no-data': `GitHub answered "${message}". Re-run the ${rerun} later.`,
        'bad-token': `${refused} ${advice.badToken}`,
        'no-access': `${refused} ${advice.noAccess(purpose, status)}`,
        refused,
    };
    return `Quorum could not ${purpose.to}: ${words[code]}`;
}
/**
 * Null when GitHub answers with one of `statuses` twice. It also does so in passing, and what
 * follows from an absence, such as a refusal or a fresh ledger, cannot be taken back.
 */
async function unlessAbsent(read, statuses = [404]) {
    const look = () => read().catch((error) => {
        // A rate limit is a 403 too, and says nothing of what is there.
        if (!(error instanceof GitHubError) || isOutage(error.fault))
            throw error;
        if (statuses.includes(error.status))
            return null;
        throw error;
    });
    return (await look()) ?? look();
}
/** Makes every write in turn, so that one that fails stops no other, then throws the first error. */
async function attemptAll(writes) {
    const errors = [];
    for (const write of writes)
        await write().catch((error) => errors.push(error));
    if (errors.length > 0)
        throw errors[0];
}


/***/ })

};
