export const id = 5143;
export const ids = [5143];
export const modules = {

/***/ 13748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   BH: () => (/* binding */ isExpression),
/* harmony export */   Jh: () => (/* binding */ appStepOf),
/* harmony export */   Yb: () => (/* binding */ literalInput),
/* harmony export */   eC: () => (/* binding */ usesOwnToken),
/* harmony export */   k8: () => (/* binding */ runsOn),
/* harmony export */   og: () => (/* binding */ gatesOf)
/* harmony export */ });
/** A copy of the Action may have any name, so its own input marks it too. */
const runsQuorum = ({ uses, inputs }) => /^[^/]+\/[^@]*quorum/i.test(uses) ||
    (uses !== '' && 'fail-job' in inputs) ||
    ('anthropic-api-key' in inputs && (uses === './' || 'pull-request' in inputs));
const placeOf = ({ workflow, job }) => `${workflow.path}, job "${job.id}"`;
const isExpression = (value) => value.includes('${{');
/** An input's value, if it is set and the file alone says what it is. */
function literalInput(gate, name) {
    const value = gate?.step.inputs[name]?.trim();
    return value && !isExpression(value) ? value : undefined;
}
const runsOn = ({ triggers }, event) => triggers.some((trigger) => trigger.event === event);
/** The step that makes the App's token, when Quorum is given one. */
function appStepOf({ job, step }) {
    const id = /steps\.([\w-]+)\.outputs\.token/.exec(step.inputs['github-token'] ?? '')?.[1];
    return job.steps.find((each) => each.id === id);
}
const usesOwnToken = ({ step }) => /github\.token|secrets\.GITHUB_TOKEN/i.test(step.inputs['github-token'] ?? 'github.token');
function gatesOf(workflows) {
    return workflows.flatMap((workflow) => {
        const signals = workflow.triggers.flatMap(({ filters }) => filters.workflows ?? []);
        const triggers = [workflow, ...workflows.filter(({ name }) => signals.includes(name))].flatMap((each) => each.triggers);
        const isForQueue = triggers.every(({ event }) => /^(merge_group|workflow_run)$/.test(event));
        return workflow.jobs.flatMap((job) => job.steps.filter(runsQuorum).map((step) => ({ workflow, job, step, triggers, isForQueue })));
    });
}


/***/ }),

/***/ 42795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readWorkflows)
/* harmony export */ });
/* unused harmony export parseWorkflow */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20949);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72020);
/* harmony import */ var _init_templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(458);






const GITHUB_TIMEOUT_MINUTES = 360;
const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const mapping = (value) => (isMapping(value) ? value : {});
const list = (value) => [value ?? []].flat();
const text = (value) => typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : '';
const eachOf = (value, read) => Object.fromEntries(Object.entries(mapping(value)).map(([key, inner]) => [key.toLowerCase(), read(inner)]));
function concurrencyOf(job, workflow) {
    const cancels = [job, workflow].some((each) => !['', 'false'].includes(text(mapping(each)['cancel-in-progress'])));
    const value = job ?? workflow;
    const group = text(value) || text(mapping(value).group);
    return group ? { group, cancels, queues: mapping(value).queue === 'max' } : null;
}
/** Reads what the rules need, in each of the forms that GitHub takes. Throws on bad YAML. */
function parseWorkflow(path, source) {
    const top = mapping((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(source, { logLevel: 'error' }));
    const events = isMapping(top.on)
        ? Object.entries(top.on)
        : list(top.on).map((event) => [text(event), null]);
    return {
        path,
        source,
        name: text(top.name) || path,
        triggers: events.map(([event, filters]) => ({
            event,
            filters: eachOf(filters, (values) => list(values).map(text)),
            path,
        })),
        jobs: Object.entries(mapping(top.jobs)).map(([id, value]) => {
            const job = mapping(value);
            const permissions = job.permissions ?? top.permissions;
            return {
                id,
                permissions: isMapping(permissions) ? eachOf(permissions, text) : text(permissions) || null,
                concurrency: concurrencyOf(job.concurrency, top.concurrency),
                timeoutMinutes: Number(job['timeout-minutes'] ?? GITHUB_TIMEOUT_MINUTES) || null,
                steps: list(job.steps)
                    .map(mapping)
                    .map((step) => ({
                    id: text(step.id),
                    uses: text(step.uses),
                    run: text(step.run),
                    inputs: eachOf(step.with, text),
                })),
            };
        }),
    };
}
function readWorkflows(root) {
    const found = { workflows: [], broken: [] };
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _init_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOWS */ .v1);
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        : [];
    for (const name of names.filter((each) => /\.ya?ml$/.test(each)).sort()) {
        const path = `${_init_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOWS */ .v1}/${name}`;
        let source = '';
        try {
            source = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)))?.text ?? '';
            found.workflows.push(parseWorkflow(path, source));
        }
        catch (error) {
            const cause = (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error).replace(/:?\n.*/s, '');
            if (/quorum/i.test(name + source))
                found.broken.push({ path, source, cause });
        }
    }
    return found;
}


/***/ }),

/***/ 87495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   MK: () => (/* binding */ schemaUrlOf),
/* harmony export */   Oq: () => (/* binding */ isActionPath),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);

/** Stands for the Action's path until it is published. */
const PLACEHOLDER = 'OWNER/quorum@v1';
const ACTION_PATH = /^(\w[\w.-]*\/[\w.-]+)((?:\/[\w.-]+)*)@([\w./+-]+)$/;
const isPlaceholder = (uses) => uses.split('@')[0] === PLACEHOLDER.split('@')[0];
const isActionPath = (uses) => ACTION_PATH.test(uses);
/** Where the policy's JSON Schema lies beside that version of the Action. */
function schemaUrlOf(action) {
    const [, repository, folder = '', ref] = ACTION_PATH.exec(action) ?? [];
    if (!repository || !ref)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`--action is ${JSON.stringify(action)}. Give it as owner/name@ref, with a tag or a commit id as the ref.`);
    return `https://raw.githubusercontent.com/${repository}/${ref}${folder}/schema/policy.schema.json`;
}


/***/ }),

/***/ 41984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ policiesFor)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);

/** The Actions policies that hold for the workflow at `path`. Each must allow an event. */
function policiesFor(policies, path) {
    const matches = (pattern) => pattern === '~ALL' || (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .minimatch */ .xF)(path, pattern, { dot: true });
    return policies.filter(({ include, exclude }) => (include.length === 0 || include.some(matches)) && !exclude.some(matches));
}


/***/ }),

/***/ 45629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ ACTIONS_APP_ID),
/* harmony export */   O7: () => (/* binding */ ghApi),
/* harmony export */   W6: () => (/* binding */ allowEventsCommand),
/* harmony export */   gh: () => (/* binding */ gh),
/* harmony export */   rr: () => (/* binding */ requireCommand)
/* harmony export */ });
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51533);

/** The App behind every workflow's own token, on github.com. */
const ACTIONS_APP_ID = 15368;
/** Without a remote, `gh` fills in the braces itself once there is one. */
function ghApi({ remote }, method, path, body) {
    const host = remote && remote.host !== 'github.com' ? ` --hostname ${remote.host}` : '';
    const address = remote
        ? `repos/${remote.owner}/${remote.repo}/${path}`
        : `'repos/{owner}/{repo}/${path}'`;
    return `echo '${body.replaceAll("'", '\\u0027')}' | gh api${host} --method ${method} ${address} --input -`;
}
function gh({ remote }, command) {
    if (!remote)
        return `gh ${command}`;
    const host = remote.host === 'github.com' ? '' : `${remote.host}/`;
    return `gh ${command} --repo ${host}${remote.owner}/${remote.repo}`;
}
/** A new ruleset adds to a branch's protection. Setting classic protection would replace it. */
function requireCommand(home, usesApp) {
    const source = usesApp
        ? 'APP_ID'
        : home.remote?.host === 'github.com' || !home.remote
            ? ACTIONS_APP_ID
            : undefined;
    const body = JSON.stringify({
        name: 'Quorum',
        target: 'branch',
        enforcement: 'active',
        conditions: { ref_name: { include: ['~DEFAULT_BRANCH'], exclude: [] } },
        rules: [
            {
                type: 'required_status_checks',
                parameters: {
                    strict_required_status_checks_policy: false,
                    required_status_checks: [{ context: _gate_status_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTEXT */ .SK, integration_id: source }],
                },
            },
        ],
    });
    return ghApi(home, 'POST', 'rulesets', body.replace('"APP_ID"', 'APP_ID'));
}
/** The policy is an allow-list, so `events` must be all that the workflow runs on. */
function allowEventsCommand(home, path, events) {
    const body = {
        name: 'Quorum',
        enforcement: 'active',
        conditions: { workflow_path: { include: [path], exclude: [] } },
        rules: [{ type: 'restrict_action_events', parameters: { allowed_events: events } }],
    };
    return ghApi(home, 'POST', 'actions/policies', JSON.stringify(body));
}


/***/ }),

/***/ 69529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ parseRemote),
  q: () => (/* binding */ readHome)
});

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

// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/cli/github-access.ts
var github_access = __webpack_require__(18142);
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
    const token = (0,github_access/* tokenIn */.j)(env);
    if (!token)
        return { unread: 'There is no token. Set GH_TOKEN, as in GH_TOKEN=$(gh auth token).' };
    if (!remote)
        return { unread: 'No git remote names a repository on GitHub. Add it as `origin`.' };
    const { host, owner, repo } = remote;
    const given = env.GITHUB_API_URL?.trim().replace(/\/+$/, '') ?? '';
    // The remote may be on any kind of server, which must not be handed the token.
    const apiUrl = given || (0,github_access/* cloudApiOf */.N)(host);
    if (apiUrl === null)
        return { unread: `If ${host} is GitHub, set GITHUB_API_URL to https://${host}/api/v3.` };
    if (!/^https?:\/\//i.test(apiUrl) || !URL.canParse(apiUrl))
        return { unread: 'GITHUB_API_URL is not an http or https address. Correct or unset it.' };
    return readSettings(new client/* GitHub */.g({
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
    const isEnterpriseServer = remote !== null && (0,github_access/* cloudApiOf */.N)(remote.host) === null;
    return { remote, isEnterpriseServer, settings: await askGitHub(remote, env) };
}


/***/ }),

/***/ 458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   Xd: () => (/* binding */ policyFile),
/* harmony export */   cG: () => (/* binding */ isInitsFile),
/* harmony export */   gl: () => (/* binding */ MAIN_WORKFLOW),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);
/* harmony import */ var _action_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87495);



const WORKFLOWS = '.github/workflows';
const MAIN_WORKFLOW = `${WORKFLOWS}/quorum.yml`;
const isInitsFile = (path) => ['', '-signal', '-queue', '-queue-signal'].some((end) => path === `${WORKFLOWS}/quorum${end}.yml`);
// The bundler finds a file only by its literal path.
function templatesOf({ kind, hasMergeQueue }) {
    const review = {
        private: { quorum: __webpack_require__.ab + "private.yml" },
        public: { quorum: __webpack_require__.ab + "public.yml" },
        app: { quorum: __webpack_require__.ab + "app.yml" },
        relay: {
            quorum: __webpack_require__.ab + "public-relay.yml",
            'quorum-signal': __webpack_require__.ab + "public-signal.yml",
        },
    }[kind];
    if (!hasMergeQueue)
        return review;
    if (kind !== 'app')
        return {
            ...review,
            'quorum-queue': __webpack_require__.ab + "merge-queue.yml",
        };
    return {
        ...review,
        'quorum-queue': __webpack_require__.ab + "app-merge-queue.yml",
        'quorum-queue-signal': __webpack_require__.ab + "app-merge-queue-signal.yml",
    };
}
const workflowFiles = (setup) => Object.entries(templatesOf(setup)).map(([name, template]) => {
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(template, 'utf8').replaceAll(_action_path_js__WEBPACK_IMPORTED_MODULE_2__/* .PLACEHOLDER */ .Kx, setup.action);
    return {
        path: `${WORKFLOWS}/${name}.yml`,
        text: setup.isEnterpriseServer ? text.replace(/^ *queue: max\r?\n/gm, '') : text,
    };
});
const policyFile = (action) => ({
    path: _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo,
    text: `# yaml-language-server: $schema=${(0,_action_path_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaUrlOf */ .MK)(action)}\n` +
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "policy.yml", 'utf8'),
});


/***/ }),

/***/ 51533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SK: () => (/* binding */ CONTEXT)
});

// UNUSED EXPORTS: linkFor, readStamps, statusSaying, titleOf, verdictStatus

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
;// CONCATENATED MODULE: ./src/github/identity.ts

/** The GraphQL selection for an `Actor`. */
const identity_ACTOR = '{ __typename login }';
const PURPOSE = { to: 'tell what it wrote itself', needs: 'pull-requests: read' };
/** As REST spells it. GraphQL drops a bot's `[bot]`, and a person may hold the name that is left. */
function identity_loginOf(actor) {
    if (actor === null)
        return null;
    return actor.__typename === 'Bot' ? actor.login.replace(/(?:\[bot\])?$/, '[bot]') : actor.login;
}
/** The token's account. It asks GraphQL, as `/user` refuses a workflow's token. */
async function ourLogin(github) {
    const answer = await github.query(PURPOSE, '{ viewer { login } }');
    if (!answer.data)
        throw unanswered(PURPOSE, answer);
    return answer.data.viewer.login;
}
/** Keeps what the token's account wrote. */
async function keepOurs(github, items) {
    if (items.length === 0)
        return [];
    const us = await ourLogin(github);
    return items.filter(({ user }) => user?.login === us);
}

;// CONCATENATED MODULE: ./src/github/statuses.ts



const MAX_DESCRIPTION_BYTES = 140;
/** A rejected status leaves the gate pending, so this fits however GitHub counts, with no emoji. */
const fitted = (description) => shortenToBytes(description.replace(/[\u{10000}-\u{10FFFF}\p{Surrogate}]/gu, '\uFFFD'), MAX_DESCRIPTION_BYTES);
/** Safe to repeat: the latest status of a context is the one that counts. */
async function setStatus(github, sha, status) {
    const { context, state, url } = status;
    const description = fitted(status.description);
    await github.send({ to: `set the status ${context}`, needs: 'statuses: write' }, ({ rest }) => rest.repos.createCommitStatus({
        ...github.repository,
        sha,
        context,
        state,
        description,
        target_url: url,
    }));
}
const READING = { to: 'read the commit statuses', needs: 'statuses: read' };
/** Every status that a context has had on a commit, newest first. */
async function statuses_readStatuses(github, sha, context) {
    const statuses = await github.send(READING, ({ paginate, rest }) => paginate(rest.repos.listCommitStatusesForRef, {
        ...github.repository,
        ref: sha,
        per_page: 100,
    }));
    return statuses
        .filter((status) => status.context.toLowerCase() === context)
        .map(({ state, target_url, creator }) => ({
        state,
        url: target_url,
        creator: creator?.login ?? null,
    }));
}
const TRAIL = (/* unused pure expression or super */ null && (`query ($owner: String!, $repo: String!, $number: Int!, $context: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    commits(last: 100) { nodes { commit { ...latest } } }
    timelineItems(last: 20, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
      nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...latest } } }
    }
  } }
}
fragment latest on Commit { status { context(name: $context) { state targetUrl creator ${ACTOR} } } }`));
/**
 * In one request: our login, and a context's latest status on each of a pull request's recent
 * commits and on the heads that force-pushes replaced.
 */
async function readStatusTrail(github, number, context) {
    const answer = await github.query(READING, TRAIL, {
        ...github.repository,
        number,
        context,
    });
    const { data, errors = [] } = answer;
    // A replaced head may be gone, and its statuses with it.
    const faults = errors.filter(({ type }) => type !== 'NOT_FOUND');
    if (faults.length > 0)
        throw unanswered(READING, { errors: faults });
    if (!data?.repository?.pullRequest)
        throw unanswered(READING, answer);
    const { commits, timelineItems } = data.repository.pullRequest;
    const statuses = [...commits.nodes, ...timelineItems.nodes]
        .flatMap((node) => node?.commit?.status?.context ?? [])
        .map(({ state, targetUrl, creator }) => ({
        state: state.toLowerCase(),
        url: targetUrl,
        creator: loginOf(creator),
    }));
    return { us: data.viewer.login, statuses };
}

// EXTERNAL MODULE: ./src/report/headline.ts
var report_headline = __webpack_require__(14512);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/gate/ledger/link.ts
// What a status carries in the query of its link, which the linked page ignores.

const STAMP = /[?&]quorum=(\d{1,15})-([\da-f]{32})-(pass|fail|wait)-([\da-f]*)(?=[&#]|$)/;
const SEAL = /&seal=(\d{1,15})-([\da-f]{32})-(\d{1,15})-(\d{1,16})-(\d{1,15})-([01])(?=[&#]|$)/;
const MICRO = 1e6;
/** 128 bits. */
const link_digestOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 32);
const sealOf = ({ nextId, spentUsd, gate }, sequence, block) => ({
    sequence,
    digest: link_digestOf(block),
    nextId,
    lastCommand: gate.lastCommand,
    spentUsd,
    written: false,
});
function link_stamped(link, { number, base, verdict, report, seal }) {
    const url = new URL(link);
    url.searchParams.set('quorum', [number, base, verdict, report].join('-'));
    if (seal) {
        const { sequence, digest, nextId, lastCommand, spentUsd, written } = seal;
        const fields = [
            sequence,
            digest,
            nextId,
            lastCommand,
            Math.round(spentUsd * MICRO),
            Number(written),
        ];
        url.searchParams.set('seal', fields.join('-'));
    }
    return url.href;
}
function sealIn(link) {
    const [, sequence, digest, nextId, lastCommand, spent, written] = SEAL.exec(link) ?? [];
    if (digest === undefined)
        return null;
    return {
        sequence: Number(sequence),
        digest,
        nextId: Number(nextId),
        lastCommand: Number(lastCommand),
        spentUsd: Number(spent) / MICRO,
        written: written === '1',
    };
}
/** The stamps in the statuses that we created, in the same order. */
const link_stampsIn = (statuses, us) => statuses.flatMap(({ url, creator }) => {
    if (url === null || creator !== us)
        return [];
    const [, number, base, word, report = ''] = STAMP.exec(url) ?? [];
    if (base === undefined)
        return [];
    const verdict = word === 'pass' || word === 'fail' ? word : 'wait';
    return [{ number: Number(number), base, verdict, report, seal: sealIn(url) }];
});
const sealsIn = (stamps, number) => stamps.flatMap((stamp) => (stamp.number === number && stamp.seal ? [stamp.seal] : []));

;// CONCATENATED MODULE: ./src/gate/status.ts



const CONTEXT = 'quorum/verdict';
/** Our stamps on a commit, newest first. */
const readStamps = async (github, sha, us) => stampsIn(await readStatuses(github, sha, CONTEXT), us);
/** A status's link: to `page` or else the run, and stamped as undecided unless `stamp` says more. */
const linkFor = ({ number, baseBranch = '' }, { runUrl, repositoryUrl }, stamp = {}, page = null) => stamped(page ?? runUrl ?? `${repositoryUrl}/pull/${number}`, {
    number,
    base: digestOf(baseBranch),
    verdict: 'wait',
    report: '',
    seal: null,
    ...stamp,
});
/** With a `target`, it also takes back that pull request's pass for any other with the same head. */
const statusSaying = (state, description, context, target) => ({
    context: CONTEXT,
    state,
    description,
    url: target ? linkFor(target, context) : context.runUrl,
});
/** The headline, for places that pass in advisory mode and so must say why. */
const titleOf = (result, { mode }) => mode === 'advisory' ? `Advisory, does not gate. ${headline(result)}` : headline(result);
function stateOf({ verdict, complete }, { mode }) {
    if (mode === 'advisory' || verdict === 'APPROVED')
        return 'success';
    return complete ? 'failure' : 'error';
}
const verdictStatus = (result, context) => ({
    context: CONTEXT,
    state: stateOf(result, context),
    description: titleOf(result, context),
    url: context.runUrl,
});


/***/ }),

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ unanswered),
/* harmony export */   g: () => (/* binding */ GitHub)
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
        const failure = (fault) => new _faults_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(fault, purpose, restriction), fault.status);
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
                const fault = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(error, Date.now());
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
const unanswered = ({ to }, { errors }) => new _faults_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_(`Quorum could not ${to}: GitHub answered "${errors?.[0]?.message ?? 'nothing'}". Re-run the job later.`, 200);


/***/ }),

/***/ 57918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ faultOf),
/* harmony export */   N$: () => (/* binding */ isGeneral),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   WG: () => (/* binding */ isPassing),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);


/** A request that failed for good. */
class GitHubError extends _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w {
    status;
    constructor(message, status) {
        super(message);
        this.status = status;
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
/** Reads what Octokit throws. */
function faultOf(error, now) {
    const { response } = error;
    const message = (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error).replace(/ - https?:\S+$/, '');
    return {
        status: response?.status ?? null,
        message: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(message.replace(/\s+/g, ' ').trim(), 200),
        rateLimitMs: response ? rateLimitMs(response, message, now) : null,
    };
}
/** Whether the same request may succeed soon. */
const isPassing = ({ status, rateLimitMs }) => rateLimitMs === null ? status === null || status >= 500 : rateLimitMs <= LONGEST_WAIT_MS;
/** Whether requests of any other kind would meet it too. */
const isGeneral = ({ status, rateLimitMs }) => rateLimitMs !== null || status === null || status === 401 || status >= 500;
/** `restriction` says why the token is read-only, when the workflow cannot change that. */
function explain(fault, { to, needs }, restriction) {
    const { status, message } = fault;
    const failed = `Quorum could not ${to}`;
    if (fault.rateLimitMs !== null) {
        const minutes = Math.max(1, Math.ceil(fault.rateLimitMs / 60_000));
        return `${failed}: the token has reached GitHub's rate limit. Re-run the job in ${minutes} min.`;
    }
    if (status === null) {
        return `${failed}: GitHub did not answer (${message}). Check that the runner can reach it, then re-run the job.`;
    }
    if (status >= 500)
        return `${failed}: GitHub kept answering ${status}. Re-run the job later.`;
    const refused = `${failed}: GitHub answered ${status} (${message}).`;
    if (status === 401) {
        return `${refused} The \`github-token\` input is invalid or has expired. Replace it, or remove it to use the workflow's own token.`;
    }
    if (status !== 403 && status !== 404)
        return refused;
    if (restriction !== null && needs.endsWith('write'))
        return `${refused} ${restriction}`;
    const fix = `\`${needs}\` to the workflow's \`permissions\`, or grant it to the token in \`github-token\`.`;
    return status === 403 ? `${refused} Add ${fix}` : `${refused} If it still exists, add ${fix}`;
}


/***/ })

};
