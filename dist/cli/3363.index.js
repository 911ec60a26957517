export const id = 3363;
export const ids = [3363];
export const modules = {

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
    const isEnterpriseServer = remote !== null && (0,environment/* cloudApiOf */.NV)(remote.host) === null;
    return { remote, isEnterpriseServer, settings: await askGitHub(remote, env) };
}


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
        if (error instanceof GitHubError && statuses.includes(error.status))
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


/***/ }),

/***/ 18267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   fP: () => (/* binding */ readRole)
/* harmony export */ });
/* unused harmony exports ourLogin, keepOurs */
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57918);


/** The GraphQL selection for an `Actor`. */
const ACTOR = '{ __typename login }';
const PURPOSE = { to: 'tell what it wrote itself', needs: 'pull-requests: read' };
/** As REST spells it. GraphQL drops a bot's `[bot]`, and a person may hold the name that is left. */
function loginOf(actor) {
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
/** A custom role counts as the permission that GitHub reports for it. */
async function readRole(github, login) {
    const answer = await (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessAbsent */ .QY)(() => github.send({ to: `look up the access of ${login}`, needs: 'contents: read' }, ({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username: login })));
    if (answer?.data.permission === 'admin')
        return 'admin';
    if (answer?.data.permission !== 'write')
        return 'none';
    return answer.data.role_name === 'maintain' ? 'maintain' : 'write';
}


/***/ })

};
