export const id = 2668;
export const ids = [2668];
export const modules = {

/***/ 5369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ locateRepository),
/* harmony export */   x: () => (/* binding */ locatePullRequest)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47479);
/* harmony import */ var _init_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69529);



/** In a fork's clone, the pull requests are upstream's. */
const PREFERRED_REMOTES = ['upstream', 'origin'];
function webUrl(text = '') {
    return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
}
/** Reads a line of `git remote -v`. One that names a folder gives nothing. */
function remoteOf(line) {
    const [name = '', address = ''] = line.split(/\s+/);
    const remote = (0,_init_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRemote */ .M)(address);
    if (!remote)
        return [];
    const { host, owner, repo } = remote;
    return [{ name, server: webUrl(address)?.origin ?? `https://${host}`, owner, repo }];
}
function apisOf(server, env) {
    const apiUrl = (0,_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .cloudApiOf */ .NV)(new URL(server).hostname);
    if (apiUrl !== null)
        return { apiUrl, graphqlUrl: `${apiUrl}/graphql` };
    const onServer = (address) => (webUrl(address)?.origin === server ? address : undefined);
    return {
        apiUrl: onServer(env.GITHUB_API_URL) ?? `${server}/api/v3`,
        graphqlUrl: onServer(env.GITHUB_GRAPHQL_URL) ?? `${server}/api/graphql`,
    };
}
function configuredServer(env) {
    const configured = webUrl(env.GITHUB_SERVER_URL)?.origin;
    if (env.GITHUB_SERVER_URL && configured === undefined)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('GITHUB_SERVER_URL is not an http or https address. Correct or unset it.');
    return configured;
}
const mainRemote = (remotes) => PREFERRED_REMOTES.flatMap((name) => remotes.filter((r) => r.name === name))[0] ?? remotes[0];
/** Where `--repo` points, or without it this clone. */
function locateRepository(given, remoteLines, env) {
    const remote = mainRemote(remoteLines.flatMap(remoteOf));
    const [, owner, repo] = given === undefined
        ? ['', remote?.owner, remote?.repo]
        : (/^([\w-]+)\/([\w.-]+)$/.exec(given.trim()) ?? []);
    if (!owner || !repo)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(given === undefined
            ? 'No remote here names a repository. Run this in a clone, or give --repo OWNER/REPO.'
            : `--repo takes OWNER/REPO, and not ${JSON.stringify(given)}.`);
    // A token that was set up for another server's API must not go to github.com.
    const byApi = webUrl(env.GITHUB_API_URL)?.origin.replace(/\/\/api\.(?=github\.com$|.*\.ghe\.com$)/, '//');
    const server = configuredServer(env) ?? remote?.server ?? byApi ?? 'https://github.com';
    return { server, ...apisOf(server, env), owner, repo };
}
/** Where `--pr` points. The token goes there, so a pasted address cannot name a server of its own. */
function locatePullRequest(given, remoteLines, env) {
    const remotes = remoteLines.flatMap(remoteOf);
    const configured = configuredServer(env);
    const [, digits] = /^#?([1-9]\d{0,8})$/.exec(given.trim()) ?? [];
    if (digits !== undefined) {
        const remote = mainRemote(remotes);
        if (!remote)
            throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`No remote here says which repository has pull request #${digits}. Run this in a clone, or give --pr its URL.`);
        const { owner, repo } = remote;
        const server = configured ?? remote.server;
        return { server, ...apisOf(server, env), owner, repo, number: Number(digits) };
    }
    const url = webUrl(given.trim());
    const [, owner, repo, number] = /^\/([\w.-]+)\/([\w.-]+)\/pull\/([1-9]\d{0,8})(?:[/.]|$)/.exec(url?.pathname ?? '') ?? [];
    if (!url || !owner || !repo)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('--pr takes a number, or an address such as https://github.com/OWNER/REPO/pull/12.');
    const server = url.origin;
    if (server !== configured && !remotes.some((remote) => remote.server === server))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${server} is not the server of a remote here, so your token was not sent to it. If you trust it, set GITHUB_SERVER_URL=${server}.`);
    return { server, ...apisOf(server, env), owner, repo, number: Number(number) };
}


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

/***/ 38085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ folded),
/* harmony export */   q: () => (/* binding */ Links)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Linux gives up after as many. */
const MOST_HOPS = 40;
const AFTER_AT = /@((?:\\ |\S)+)/g;
/** Where a path may end and the sentence go on, even in a script that has no spaces. */
const POSSIBLE_END = /(?<=[\p{L}\p{N}])[^\p{L}\p{N}/]|(?<=\w)\P{ASCII}|(?<=\/)[^\p{L}\p{N}](?![^/.]*[/.]\w)/gu;
const MOST_ENDS = 30;
/** Every path that an agent could take to follow an `@`. Doubt counts as an import. */
function importsIn(text) {
    const words = [...text.matchAll(AFTER_AT)].flatMap(([, word = '']) => [word, ...word.split('@')]);
    return [...new Set(words)].flatMap((word) => {
        const path = word.replaceAll('\\ ', ' ').slice(0, 1000);
        const ends = [...path.matchAll(POSSIBLE_END)].slice(0, MOST_ENDS);
        const bare = path.replace(/#.*|[.,;:!?*_`"'<>()[\]]+$/, '');
        return [path, bare, ...ends.map(({ index }) => path.slice(0, index))].filter(Boolean);
    });
}
/** Paths are compared as macOS and Windows do, so a link in another letter case still counts. */
const folded = (path) => path.normalize().toLowerCase();
/** The path itself and each folder above it, up to the root, which is empty. */
function selfAndFolders(path) {
    const names = path.split('/');
    return ['', ...names.map((_, at) => names.slice(0, at + 1).join('/'))];
}
/** The symlinks and the imports of one commit, and the files that they lead to. */
class Links {
    targets;
    /** By the folded path of the file or folder that is reached. */
    reached = new Map();
    /** Takes each symlink's path and its text. */
    constructor(symlinks) {
        this.targets = new Map(symlinks.map(([path, target]) => [folded(path), target]));
        for (const [path, target] of symlinks) {
            const end = this.resolve(path);
            for (const each of end === null ? this.waysBackIn(target) : [end])
                this.add(each, { kind: 'symlink', path });
        }
    }
    /** Where a path ends once every symlink is followed. Null outside the repository, or in a loop. */
    resolve(path) {
        const ahead = path.split('/').reverse();
        const behind = [];
        let hops = 0;
        for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
            if (name === '' || name === '.')
                continue;
            if (name === '..') {
                if (behind.pop() === undefined)
                    return null;
                continue;
            }
            const target = this.targets.get(folded([...behind, name].join('/')));
            if (target === undefined)
                behind.push(name);
            else if (target.startsWith('/') || ++hops > MOST_HOPS)
                return null;
            else
                ahead.push(...target.split('/').reverse());
        }
        return behind.join('/');
    }
    /** Records each `@path` in the text at `from` as a use by `instructions`, and returns the paths. */
    addImports(instructions, from, text) {
        const written = importsIn(text);
        // Agents differ on whether a path starts at the importing file or at the root.
        const folders = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(this.resolve(from) ?? from), '.'];
        const candidates = written.flatMap((path) => folders.map((folder) => `${folder}/${path}`));
        const ends = new Set();
        for (const path of new Set(candidates)) {
            const end = this.resolve(path);
            if (!end)
                continue;
            // Without a slash, a word such as `@docs` is a mention, and reaches no folder's files.
            this.add(path.endsWith('/') ? end : `${end}/`, { kind: 'import', path: instructions });
            ends.add(end);
        }
        return [...ends];
    }
    usesOf(path) {
        if (this.reached.size === 0)
            return [];
        const direct = this.direct(path);
        // A symlink can itself stand in a folder that another one leads to.
        const further = direct.flatMap((use) => use.kind === 'symlink' ? this.direct(use.path, use.throughRoot) : []);
        return [...direct, ...further];
    }
    direct(path, throughRoot = false) {
        return [...selfAndFolders(path), `${path}/`].flatMap((start) => (this.reached.get(folded(start)) ?? []).map((use) => use.kind === 'symlink'
            ? {
                ...use,
                path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(use.path, path.slice(start.length)),
                throughRoot: throughRoot || start === '',
            }
            : use));
    }
    /** A link that leaves the checkout may come back in, as `/srv/app/docs/a.md` does. */
    waysBackIn(target) {
        const names = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(target).split('/');
        return names.flatMap((_, at) => {
            const end = this.resolve(names.slice(at).join('/'));
            return end ? `${end}/` : [];
        });
    }
    /** An `end` with a closing slash reaches that very file, and nothing below a folder of the name. */
    add(end, use) {
        const uses = this.reached.get(folded(end)) ?? [];
        if (uses.at(-1)?.path !== use.path)
            uses.push(use);
        this.reached.set(folded(end), uses);
    }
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


/***/ }),

/***/ 8793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ readGenerated)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);
/* harmony import */ var _core_change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56968);
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51322);



/** Git ignores lines of this length and longer. */
const LONG_LINE = 2048;
const LINE = /^(?:"((?:[^"\\]|\\.)*)"|([^\s#]\S*))\s(.*)$/;
const ATTRIBUTE = /^[-!]?linguist-generated(?:=|$)/;
const GIT_GLOBS = {
    dot: true,
    nobrace: true,
    noext: true,
    nocomment: true,
    nonegate: true,
    platform: 'linux',
};
/** Reads `linguist-generated` as git does: the deepest file and its last matching line win. */
async function readGenerated(tree) {
    const files = (await tree.list()).filter(({ path, kind }) => /(?:^|\/)\.gitattributes$/.test(path) && kind !== 'symlink');
    const markings = [];
    for (const { path } of files.sort(_core_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .shallowestFirst */ .v1)) {
        for (const line of (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)((await tree.read(path)) ?? '')) {
            markings.push(...markingOf(line, (0,_core_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)));
        }
    }
    return (path) => markings.findLast(({ matches }) => matches(path))?.generated ?? false;
}
function markingOf(line, folder) {
    if (line.length >= LONG_LINE)
        return [];
    const [, quoted, bare = '', attributes = ''] = LINE.exec(line.trim()) ?? [];
    const pattern = quoted?.replace(/\\(["\\])/g, '$1') ?? bare;
    const attribute = attributes.split(/\s+/).findLast((each) => ATTRIBUTE.test(each));
    // Negations are forbidden here, `[attr]` defines a macro, and a folder is never a file.
    if (attribute === undefined || /^!|^\[attr\]|\/$/.test(pattern))
        return [];
    const glob = new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`, GIT_GLOBS);
    const start = folder === '' ? 0 : folder.length + 1;
    return [
        {
            matches: (path) => (0,_core_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(path, folder) && glob.match(path.slice(start)),
            generated: /^linguist-generated(?:=true)?$/.test(attribute),
        },
    ];
}


/***/ }),

/***/ 41008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ MAX_CHARACTERS_EACH),
  O: () => (/* binding */ readGuidelines)
});

// EXTERNAL MODULE: ./src/core/change/paths.ts
var paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/core/exemptions/links.ts
var exemptions_links = __webpack_require__(38085);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/intake/guideline-scope.ts
// Where each coding agent keeps its rules, and which files it applies them to.

const orNever = (globs) => (globs.length > 0 ? globs : null);
const PLACES = [
    { pattern: /^(?:(.+?)\/)?\.claude\/rules\/.+\.md$/, globs: (setting) => setting('paths') },
    {
        pattern: /^(?:(.+?)\/)?\.cursor\/rules\/.+\.mdc?$/,
        globs: (setting) => setting('alwaysApply')[0]?.toLowerCase() === 'true' ? [] : orNever(setting('globs')),
    },
    {
        pattern: /^\.github\/instructions\/.+\.instructions\.md$/,
        globs: (setting) => setting('excludeAgent').includes('code-review') ? null : orNever(setting('applyTo')),
    },
    { pattern: /^\.github\/(?:REVIEW|AGENTS|CLAUDE|BUGBOT|copilot-instructions)\.md$/ },
    { pattern: /^(?:(.+)\/)?\.(?:claude|cursor)\/(?:REVIEW|AGENTS|CLAUDE|BUGBOT)\.md$/ },
    { pattern: /^(?:(.+)\/)?(?:(?:REVIEW|AGENTS|CLAUDE|BUGBOT)\.md|\.cursorrules)$/ },
];
const THIRD_PARTY = /(?:^|\/)(?:node_modules|vendor)\//;
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
/** One of a list with commas, which may also stand inside `{a,b}`. */
const ITEM = /(?:\{[^{}]*\}|[^,])+/g;
const placeOf = (path) => THIRD_PARTY.test(path) ? undefined : PLACES.find(({ pattern }) => pattern.test(path));
const isGuidelinePath = (path) => placeOf(path) !== undefined;
/** Each key is parsed alone, as Cursor writes `globs: *.ts` and descriptions that are not YAML. */
function settingIn(frontMatter, key) {
    const entry = frontMatter.split(/\n(?=[^\s\]#-])/).find((each) => each.startsWith(`${key}:`));
    const written = entry?.slice(key.length + 1) ?? '';
    return (parsed(written) ?? written.split('\n').map((line) => line.replace(/^\s*- |\s#.*/g, '')))
        .flatMap((value) => value.match(ITEM) ?? [])
        .map((item) => item.trim().replace(/^["']|["']$/g, ''))
        .filter(Boolean);
}
function parsed(written) {
    const document = (0,dist/* parseDocument */.Tp)(`value:${written}`, { schema: 'failsafe' });
    if (document.errors.length > 0)
        return unbracketed(written);
    try {
        const values = [document.toJS().value ?? []].flat();
        return values.every((value) => typeof value === 'string') ? values : null;
    }
    catch {
        // YAML takes a glob that starts with a star for an alias.
        return unbracketed(written);
    }
}
const unbracketed = (written) => /^\s*\[([^]*)\]\s*$/.exec(written)?.slice(1) ?? null;
/** Null when no agent would apply this file by itself. */
function guidelineAt(path, content) {
    const place = placeOf(path);
    if (!place)
        return null;
    const folder = place.pattern.exec(path)?.[1] ?? '';
    if (!place.globs)
        return { path, folder, text: content };
    const [whole = '', frontMatter = ''] = FRONT_MATTER.exec(content) ?? [];
    const globs = place.globs((key) => settingIn(frontMatter, key));
    const text = content.slice(whole.length).trim();
    return globs && { path, folder, text, ...(globs.length > 0 && { globs }) };
}

// EXTERNAL MODULE: ./src/intake/markdown.ts
var markdown = __webpack_require__(90455);
;// CONCATENATED MODULE: ./src/intake/guidelines.ts





const MAX_CHARACTERS_EACH = 30_000;
const MAX_CHARACTERS_IN_ALL = 200_000;
/** As far as Claude Code follows imports. */
const MOST_HOPS = 5;
const IMPORT = /(?<=^|[\s(*_])@(?:\\ |\S)+/g;
/** Outermost first, so that the rules for everyone are the last to be cut. */
async function readGuidelines(tree) {
    const files = await filesOf(tree);
    const own = [];
    for (const path of namesIn(files).filter(isGuidelinePath).sort()) {
        const guideline = guidelineAt(path, await files.read(path));
        if (guideline?.text)
            own.push(guideline);
    }
    const found = [];
    for (const guideline of own.sort((a, b) => reachOf(a) - reachOf(b))) {
        for (const each of await withImports(guideline, files))
            if (!found.some((earlier) => covers(earlier, each)))
                found.push(each);
    }
    let room = MAX_CHARACTERS_IN_ALL;
    return found.map((guideline) => {
        const allowed = Math.min(room, MAX_CHARACTERS_EACH, guideline.text.length);
        room -= allowed;
        return { ...guideline, text: cut(guideline, allowed) };
    });
}
async function filesOf(tree) {
    const symlinks = [];
    const paths = new Set();
    for (const { path, kind } of await tree.list()) {
        if (kind === 'symlink')
            symlinks.push([path, (await tree.read(path)) ?? '']);
        else
            paths.add(path);
    }
    const links = new exemptions_links/* Links */.q(symlinks);
    const read = async (path) => {
        const end = links.resolve(path);
        const text = end !== null && paths.has(end) ? await tree.read(end) : null;
        return text?.replaceAll('\r\n', '\n').trimEnd() ?? '';
    };
    return { links, paths, read };
}
/** Each file's own path, and those that it has through a symlink to it or to a folder above it. */
const namesIn = ({ paths, links }) => [
    ...new Set([...paths].flatMap((path) => [path, ...links.usesOf(path).map((use) => use.path)])),
];
/** Lower for rules that apply more widely. Among equals, a file at hand precedes a folder of rules. */
const reachOf = ({ path, folder, globs }) => (folder === '' ? 0 : folder.split('/').length) * 100 + (globs ? 50 : 0) + path.split('/').length;
const covers = (earlier, { text, folder, globs }) => earlier.text === text &&
    (0,paths/* isInside */.FK)(`${folder}/`, earlier.folder) &&
    (!earlier.globs || (earlier.folder === folder && String(earlier.globs) === String(globs)));
/** An imported file applies wherever the file that imports it does. */
async function withImports(guideline, files) {
    const all = [{ ...guideline, hops: 0 }];
    const seen = new Set([files.links.resolve(guideline.path)]);
    // The loop also visits what is added on the way.
    for (const { path: from, text, hops } of all) {
        for (const word of hops < MOST_HOPS ? ((0,markdown/* withoutCode */.MK)(text).match(IMPORT) ?? []) : []) {
            const path = files.links
                .addImports(guideline.path, from, word)
                .find((end) => files.paths.has(end));
            if (path === undefined || seen.has(path))
                continue;
            seen.add(path);
            all.push({ ...guideline, path, text: await files.read(path), hops: hops + 1 });
        }
    }
    return all.filter(({ text }) => text !== '').map(({ hops: _, ...each }) => each);
}
function cut({ path, text }, allowed) {
    if (text.length <= allowed)
        return text;
    const kept = allowed === 0 ? '' : (0,wording/* shorten */.ml)(text, allowed);
    const notice = `[Cut for length at line ${kept.split('\n').length} of ${path}.]`;
    return kept === '' ? notice : `${kept}\n\n${notice}`;
}


/***/ }),

/***/ 90455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MK: () => (/* binding */ withoutCode),
/* harmony export */   fx: () => (/* binding */ withoutComments),
/* harmony export */   jv: () => (/* binding */ proseOf),
/* harmony export */   ry: () => (/* binding */ codeIn),
/* harmony export */   wL: () => (/* binding */ commentsIn)
/* harmony export */ });
// A full Markdown parser takes seconds on some pull-request bodies. This scan is linear.
/** The text as people see it. A comment inside code is visible, and stays. */
const withoutComments = (markdown) => replaceSpans(markdown, (kind, text) => (kind === 'code' ? text : '')).trim();
/** What the author says in their own voice: a backtick stands for each piece of code or quote. */
const proseOf = (markdown) => withoutCode(markdown).replace(/^[ \t]*>.*/gm, '`');
/** Without comments, and with a backtick for each piece of code. */
const withoutCode = (markdown) => replaceSpans(markdown, (kind) => (kind === 'code' ? '`' : ''));
/** The HTML comments of a text whose lines end in a line feed. */
const commentsIn = (text) => [...spansOf(text)]
    .filter(({ kind }) => kind === 'comment')
    .map(({ start, end }) => ({ start, text: text.slice(start, end) }));
/** Where the code is, in a text whose lines end in a line feed. */
const codeIn = (text) => [...spansOf(text)].filter(({ kind }) => kind === 'code');
function replaceSpans(markdown, replace) {
    const text = markdown.replace(/\r\n?/g, '\n');
    let result = '';
    let done = 0;
    for (const { kind, start, end } of spansOf(text)) {
        result += text.slice(done, start) + replace(kind, text.slice(start, end));
        done = end;
    }
    return result + text.slice(done);
}
function* spansOf(text) {
    const opening = /^[ \t]*(?:(?:[-*+]|\d+\.) +)?(`{3,}(?=[^`\n]*$)|~{3,})|\\[\\`<]|`+|<!--/gm;
    const codeEnds = pairBackticks(text);
    const lastCommentEnd = text.lastIndexOf('-->');
    for (let match = opening.exec(text); match !== null; match = opening.exec(text)) {
        const { 0: token, 1: fence, index: start } = match;
        let end;
        if (fence !== undefined)
            end = endOfFence(text, fence, opening.lastIndex);
        else if (token !== '<!--')
            end = codeEnds.get(start);
        else if (lastCommentEnd > start)
            end = text.indexOf('-->', start) + '-->'.length;
        // Left open, a comment hides the rest only when it starts a line.
        else if (/\n {0,3}$/.test(`\n${text.slice(Math.max(0, start - 4), start)}`))
            end = text.length;
        if (end === undefined)
            continue;
        yield { kind: token === '<!--' ? 'comment' : 'code', start, end };
        opening.lastIndex = end;
    }
}
function endOfFence(text, fence, from) {
    const closing = /\n[ \t]*(`{3,}|~{3,})[ \t]*$/gm;
    closing.lastIndex = from;
    for (const match of text.matchAll(closing)) {
        if (match[1]?.startsWith(fence))
            return match.index + match[0].length;
    }
    return text.length;
}
/** From where each run of backticks starts to the end of the next equal run in its paragraph. */
function pairBackticks(text) {
    const ends = new Map();
    const latest = new Map();
    for (const { 0: run, index } of text.matchAll(/`+|\n[ \t]*(?=\n|```|~~~)/g)) {
        if (run.startsWith('\n')) {
            latest.clear();
            continue;
        }
        const start = latest.get(run);
        if (start !== undefined)
            ends.set(start, index + run.length);
        latest.set(run, index);
    }
    return ends;
}


/***/ }),

/***/ 4462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readLineage),
/* harmony export */   j: () => (/* binding */ atExtends)
/* harmony export */ });
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _guidelines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41008);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57040);



const MOST_PARENTS = 5;
const broken = (problems) => ({ files: [], guidelines: [], problems });
const atExtends = (file, message) => [
    { path: file.path, line: file.extendsLine ?? 1, key: 'extends', message },
];
/** The schema has checked its form. */
function addressOf(written) {
    const [place = '', ref = null] = written.split('@');
    const [owner = '', repo = '', ...steps] = place.split('/');
    return { owner, repo, ref, path: (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz)(steps.join('/') || _core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATH */ .lo)[0] };
}
const noAccess = () => Promise.resolve({ advice: 'This command reads no parent.' });
async function readLineage(own, open = noAccess) {
    const files = [own];
    const guidelines = [];
    for (let child = own;;) {
        if (child.problems.length > 0)
            return broken(child.problems);
        if (child.settings.extends === undefined)
            return { files, guidelines, problems: [] };
        const refusal = (message) => broken(atExtends(child, message));
        const { path, ...parent } = addressOf(child.settings.extends);
        const repository = `${parent.owner}/${parent.repo}`;
        const at = parent.ref === null ? '' : `@${parent.ref}`;
        const nameOf = (file) => `${repository}/${file}${at}`;
        const tree = await open(parent);
        if ('advice' in tree)
            return refusal(`${repository}${at} cannot be read. ${tree.advice}`);
        const spellings = (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz)(path);
        // A repository may do without a policy of its own, but a parent that is named must be there.
        if (!(await tree.list()).some((entry) => spellings.includes(entry.path)))
            return refusal(`${repository}${at} has no file ${path}. Add it, or correct the path.`);
        const file = await (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readPolicyFile */ .BK)(tree, path);
        const name = nameOf(file.path);
        const chain = [...files.map((each) => each.path).reverse(), name].join(' extends ');
        if (files.some((each) => each.path === name))
            return refusal(`The policies form a cycle: ${chain}. Remove one "extends".`);
        if (files.length > MOST_PARENTS)
            return refusal(`There are more than ${MOST_PARENTS} parents: ${chain}. Join some of them.`);
        const problems = file.problems.map((problem) => ({ ...problem, path: name }));
        child = { ...file, path: name, problems };
        files.unshift(child);
        const theirs = await (0,_guidelines_js__WEBPACK_IMPORTED_MODULE_1__/* .readGuidelines */ .O)(tree);
        guidelines.unshift(...theirs.map((each) => ({ ...each, path: nameOf(each.path) })));
    }
}


/***/ }),

/***/ 55227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ policyInForce)
/* harmony export */ });
/* harmony import */ var _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53699);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);


/** The defaults, then the profile, then the file, then the overrides. */
function policyInForce({ path, settings }, overrides) {
    const defaults = (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPolicy */ .G4)(overrides.profile ?? settings.profile);
    const blockAt = settings['block-at'] ?? defaults.blockAt;
    const requestChangesAt = settings['request-changes-at'] ?? defaults.requestChangesAt;
    const review = overrides.models?.review ?? settings.model ?? defaults.models.review;
    // Another name means a server or a region that the default models may not be in.
    const companions = review.startsWith('claude-')
        ? defaults.models
        : { triage: review, fallback: review };
    return {
        path,
        profile: defaults.profile,
        blockAt,
        // Lowering only block-at takes the other threshold down with it.
        requestChangesAt: (0,_core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(blockAt, requestChangesAt) ? requestChangesAt : blockAt,
        requirements: settings.requirements ?? defaults.requirements,
        tickets: {
            jira: settings.tickets?.jira ?? defaults.tickets.jira,
            linear: settings.tickets?.linear ?? defaults.tickets.linear,
        },
        exclude: settings.exclude ?? defaults.exclude,
        allow: settings.allow?.map(toAllowance) ?? defaults.allow,
        riskPaths: settings.risk?.paths ?? defaults.riskPaths,
        reviewers: settings.reviewers?.map(toReviewer) ?? defaults.reviewers,
        instructions: settings.instructions ?? defaults.instructions,
        models: {
            review,
            triage: overrides.models?.triage ?? settings['triage-model'] ?? companions.triage,
            fallback: overrides.models?.fallback ?? settings['fallback-model'] ?? companions.fallback,
        },
        effort: settings.effort ?? defaults.effort,
        roles: settings.roles ?? defaults.roles,
        prices: Object.fromEntries(Object.entries(settings.prices ?? {}).map(([model, price]) => [model, toPrice(price)])),
        contextWindow: settings['context-window'] ?? defaults.contextWindow,
        limits: {
            maxTurns: settings['max-turns'] ?? defaults.limits.maxTurns,
            maxConcurrency: settings['max-concurrency'] ?? defaults.limits.maxConcurrency,
            timeoutMinutes: settings['timeout-minutes'] ?? defaults.limits.timeoutMinutes,
            maxCostUsd: overrides.maxCostUsd ?? settings['max-cost-usd'] ?? defaults.limits.maxCostUsd,
            maxPullRequestCostUsd: settings['max-pull-request-cost-usd'] ?? defaults.limits.maxPullRequestCostUsd,
        },
        maxRounds: settings['max-rounds'] ?? defaults.maxRounds,
        forks: settings.forks ?? defaults.forks,
        bots: settings.bots ?? defaults.bots,
        overriders: settings.overriders?.map(withoutAt) ?? defaults.overriders,
        fix: {
            testCommand: settings.fix?.['test-command'] ?? defaults.fix.testCommand,
            testMinutes: settings.fix?.['test-timeout-minutes'] ?? defaults.fix.testMinutes,
            serviceTests: settings.fix?.['service-tests'] ?? defaults.fix.serviceTests,
            securityTests: settings.fix?.['security-tests'] ?? defaults.fix.securityTests,
        },
        escalation: {
            label: settings.escalation?.label ?? defaults.escalation.label,
            people: settings.escalation?.people?.map(withoutAt) ?? defaults.escalation.people,
        },
    };
}
const withoutAt = (name) => name.replace(/^@/, '');
function toReviewer(written) {
    const { name, paths, brief, checklist } = written;
    const points = checklist && ['Check each of these:', ...checklist].join('\n- ');
    return { name, paths, prompt: [brief, points].filter(Boolean).join('\n\n') };
}
function toAllowance(written) {
    const { scanner, path, paths = [], reason, blob = [] } = written;
    return { scanner, paths: path === undefined ? paths : [path], reason, blobs: blob };
}
const toPrice = (written) => ({
    input: written.input,
    output: written.output,
    cacheWrite: written['cache-write'] ?? written.input * 1.25,
    cacheRead: written['cache-read'] ?? written.input / 10,
});


/***/ }),

/***/ 97981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ chooseRules),
  n: () => (/* binding */ resolvePolicy)
});

// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/intake/policy/conflicts.ts
var conflicts = __webpack_require__(21148);
// EXTERNAL MODULE: ./src/intake/policy/keys.ts
var keys = __webpack_require__(92891);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
// EXTERNAL MODULE: ./src/intake/policy/precedence.ts
var precedence = __webpack_require__(55227);
;// CONCATENATED MODULE: ./src/intake/policy/layers.ts
// Lays settings over each other, and remembers where each value came from.



/** What each key is when left out. A few depend on the profile, the model or each other. */
function defaultsUnder(settings) {
    const { limits, models, ...policy } = (0,precedence/* policyInForce */.l)({ path: '', settings, problems: [] }, {});
    const dependent = {
        requirements: policy.requirements,
        'block-at': policy.blockAt,
        'request-changes-at': policy.requestChangesAt,
        'triage-model': models.triage,
        'fallback-model': models.fallback,
        'max-turns': limits.maxTurns,
        'max-concurrency': limits.maxConcurrency,
        'max-cost-usd': limits.maxCostUsd,
    };
    return (0,keys/* schemaLeaves */.Uu)()
        .map(({ at, value }) => ({ at, value: dependent[(0,keys/* keyOf */.TN)({ at })] ?? value }))
        .filter(({ value }) => value !== undefined);
}
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/** Whether a value asks for nothing that an earlier one does not say already. */
const repeats = (given, earlier) => Array.isArray(given) && Array.isArray(earlier)
    ? given.every((item) => earlier.some((each) => same(each, item)))
    : same(given, earlier);
const identityOf = (item) => ((0,schema/* isMapping */.pi)(item) ? (item.name ?? item) : item);
/** A list is added to, and an item that is repeated, or has an earlier one's name, replaces it. */
function laidOver(earlier, later) {
    if (!Array.isArray(earlier) || !Array.isArray(later))
        return later;
    const isKept = (item) => !later.some((each) => same(identityOf(each), identityOf(item)));
    return [earlier.filter(isKept), later].flat();
}
/** The later layer wins, but for what an earlier one has locked. */
function combine(layers) {
    const set = new Map();
    const locks = [];
    const refused = [];
    const lockOn = (at) => locks.find(({ key }) => (0,keys/* holds */.v9)(key, at))?.source ?? null;
    const unset = () => defaultsUnder((0,keys/* settingsOf */.f5)([...set.values()]))
        .filter((leaf) => !set.has((0,keys/* keyOf */.TN)(leaf)))
        .map((leaf) => ({ ...leaf, sources: [] }));
    for (const { source, settings, locked = [] } of layers) {
        for (const { at, value: given } of (0,keys/* leavesOf */.wf)(settings)) {
            const key = (0,keys/* keyOf */.TN)({ at });
            const [earlier, lockedBy] = [set.get(key), lockOn(at)];
            const value = laidOver(earlier?.value, given);
            const before = Array.isArray(given) ? (earlier?.sources ?? []) : [];
            if (lockedBy === null)
                set.set(key, { at, value, sources: [...before, source] });
            else if (!repeats(given, earlier?.value))
                refused.push({ key, source, lockedBy });
        }
        locks.push(...locked.map((key) => ({ key, source })));
        // A locked default is written out, or a later profile or model would move it.
        for (const leaf of unset())
            if (lockOn(leaf.at) !== null)
                set.set((0,keys/* keyOf */.TN)(leaf), leaf);
    }
    const order = (0,keys/* schemaLeaves */.Uu)().map(({ at }) => at[0]);
    const values = [...set.values(), ...unset()]
        .map((leaf) => ({ ...leaf, lockedBy: lockOn(leaf.at) }))
        .sort((a, b) => order.indexOf(a.at[0]) - order.indexOf(b.at[0]));
    return { settings: (0,keys/* settingsOf */.f5)([...set.values()]), values, refused };
}

;// CONCATENATED MODULE: ./src/intake/policy/resolve.ts
// From a policy and its parents to the settings that one change is judged by.






const NO_CHOICE = { layers: [], notes: [] };
const AS_BRANCHES = { dot: true, nocomment: true, nonegate: true };
const isFor = (base, patterns) => base !== null && patterns.some((pattern) => (0,index_min/* minimatch */.xF)(base, pattern, AS_BRANCHES));
const isAmong = (author, logins) => logins.some((login) => login.replace(/^@/, '').toLowerCase() === author?.toLowerCase());
/** Every rule that matches, a parent's before its child's. */
async function chooseRules(files, target) {
    if (!target)
        return NO_CHOICE;
    const choice = { layers: [], notes: [] };
    let doubt;
    for (const { path, settings: own } of files) {
        for (const [index, { base, author, ...settings }] of (own.rules ?? []).entries()) {
            const branch = base ? target.base() : null;
            if (base && !isFor(branch, base))
                continue;
            if (author && !isAmong(target.author, author))
                continue;
            const facts = [base && `base ${branch ?? ''}`, author && `author ${target.author ?? ''}`];
            const source = `rule ${index + 1} of ${path} (${facts.filter(Boolean).join(', ')})`;
            const { lockedBy } = choice;
            let obstacle = lockedBy === undefined ? null : `${lockedBy} locks "rules"`;
            if (author)
                obstacle ??= await (doubt ??= target.doubtAboutAuthor());
            if (obstacle === null)
                choice.layers.push({ source, settings });
            else
                choice.notes.push(`Not judged under ${source}: ${obstacle}.`);
        }
        if (own.locked?.includes('rules'))
            choice.lockedBy ??= path;
    }
    return choice;
}
function layerOf({ path, settings: written }) {
    const { extends: _parent, rules: _rules, locked, ...settings } = written;
    return { source: path, settings, locked };
}
/** Rules that are locked would mean little if an input could undo what they set. */
function lockOf({ layers, lockedBy }) {
    const locked = layers.flatMap(({ settings }) => (0,keys/* leavesOf */.wf)(settings).map(keys/* keyOf */.TN));
    return lockedBy === undefined ? [] : [{ source: lockedBy, settings: {}, locked }];
}
const inputsLayer = ({ profile, models, maxCostUsd }) => ({
    source: 'an input or flag',
    settings: {
        profile,
        model: models?.review,
        'triage-model': models?.triage,
        'fallback-model': models?.fallback,
        'max-cost-usd': maxCostUsd,
    },
});
/** The furthest parent, each file down to that at `path`, the chosen rules, then the overrides. */
function resolvePolicy(path, files, overrides, choice = NO_CHOICE) {
    const layers = [
        ...files.map(layerOf),
        ...choice.layers,
        ...lockOf(choice),
        inputsLayer(overrides),
    ];
    const { settings, values, refused } = combine(layers);
    const applied = choice.layers.map(({ source }) => source);
    const reviewers = files
        .flatMap((file) => [file.settings, ...(file.settings.rules ?? [])])
        .flatMap((each) => each.reviewers ?? []);
    const notes = [
        ...(applied.length > 0 ? [`Judged under ${(0,wording/* listOf */.c3)(applied)}.`] : []),
        ...choice.notes,
        ...(0,conflicts/* strayRoles */.x)(settings.roles, reviewers).map((stray) => `"${(0,keys/* keyOf */.TN)(stray)}" was ignored. ${stray.message}`),
        ...refused.map(({ key, source, lockedBy }) => `"${key}" is locked by ${lockedBy}, so its value in ${source} was ignored.`),
    ];
    const policy = (0,precedence/* policyInForce */.l)({ path, settings, problems: [] }, {});
    // A `block-at` from another layer may have taken this threshold down with it.
    const shown = values.map((each) => (0,keys/* keyOf */.TN)(each) === 'request-changes-at' ? { ...each, value: policy.requestChangesAt } : each);
    return { policy, values: shown, applied, notes };
}


/***/ })

};
