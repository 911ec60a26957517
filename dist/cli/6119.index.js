export const id = 6119;
export const ids = [6119];
export const modules = {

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

/***/ 6119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withPullRequest: () => (/* binding */ withPullRequest)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/github/client.ts
var github_client = __webpack_require__(96584);
;// CONCATENATED MODULE: ./src/github/issues.ts

const PURPOSE = { to: 'read the linked issues', needs: 'issues: read' };
const FIELDS = 'number url title body repository { nameWithOwner isPrivate }';
const SUB_ISSUES = `subIssues(first: 50) { totalCount nodes { ${FIELDS} } }`;
/** Any other error may hide an issue that exists, and a brief must not shrink by accident. */
const OUT_OF_REACH = ['NOT_FOUND', 'FORBIDDEN'];
const inRepository = ({ owner, repo }, selection) => `repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)}) { ${selection} }`;
function queryFor(pull, addresses, fields) {
    const closing = `closingIssuesReferences(first: 25) { totalCount nodes { ${fields} } }`;
    const addressed = addresses.map((address, index) => {
        const issue = `issueOrPullRequest(number: ${address.number}) { __typename ... on Issue { ${fields} } }`;
        return `at${index}: ${inRepository(address, issue)}`;
    });
    const own = inRepository(pull, `pullRequest(number: ${pull.number}) { ${closing} }`);
    return `{ ${own} ${addressed.join(' ')} }`;
}
function readPage(page) {
    const issues = (page?.nodes ?? []).filter((node) => node !== null).map(issueOf);
    return { issues, unread: (page?.totalCount ?? 0) - issues.length };
}
function issueOf({ number, url, title, body, repository, subIssues }) {
    const [owner = '', repo = ''] = repository.nameWithOwner.split('/');
    const { issues, unread } = readPage(subIssues);
    return {
        owner,
        repo,
        number,
        url,
        title,
        body: body ?? '',
        isPrivate: repository.isPrivate,
        subIssues: issues,
        unreadSubIssues: unread,
    };
}
const lacksSubIssues = ({ data, errors = [] }) => !data && errors.some(({ message }) => message.includes('subIssues'));
/** One request, however many issues there are; two on a server that has no sub-issues. */
async function readLinkedIssues(github, number, addresses) {
    const ask = (fields) => github.query(PURPOSE, queryFor({ ...github.repository, number }, addresses, fields));
    let answer = await ask(`${FIELDS} ${SUB_ISSUES}`);
    if (lacksSubIssues(answer))
        answer = await ask(FIELDS);
    const { data } = answer;
    const errors = (answer.errors ?? []).filter(({ type = '' }) => !OUT_OF_REACH.includes(type));
    if (errors.length > 0)
        throw (0,github_client/* unanswered */.b)(PURPOSE, { errors });
    // The pull request was read a moment ago, so an answer without it is a fault.
    if (!data?.repository?.pullRequest)
        throw (0,github_client/* unanswered */.b)(PURPOSE, answer);
    const closing = data.repository.pullRequest.closingIssuesReferences;
    const { issues, unread } = readPage(closing);
    return {
        closing: issues,
        unreadClosing: closing ? unread : 1,
        addressed: addresses.map((_, index) => {
            const node = data[`at${index}`]?.issueOrPullRequest;
            if (!node)
                return 'unreadable';
            return node.__typename === 'Issue' ? issueOf(node) : 'pull-request';
        }),
    };
}

;// CONCATENATED MODULE: ./src/github/pull-requests.ts
async function readPullRequest(github, number) {
    const { data } = await github.send({ to: `read pull request #${number}`, needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.get({ ...github.repository, pull_number: number }));
    // GitHub's types promise both, but a deleted account or fork leaves null.
    const author = data.user;
    const source = data.head.repo;
    return {
        number,
        title: data.title,
        description: data.body ?? '',
        open: data.state === 'open',
        draft: data.draft === true,
        author: author?.login ?? null,
        byBot: author?.type === 'Bot',
        fromFork: source?.full_name !== data.base.repo.full_name,
        headSha: data.head.sha,
        headBranch: data.head.ref,
        baseBranch: data.base.ref,
        defaultBranch: data.base.repo.default_branch,
        inPublicRepository: !data.base.repo.private,
        inStack: 'stack' in data && Boolean(data.stack),
    };
}
async function hasOpenPullRequest(github, branch) {
    const head = `${github.repository.owner}:${branch}`;
    const { data } = await github.send({ to: 'list the open pull requests', needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.list({ ...github.repository, state: 'open', head, per_page: 1 }));
    return data.length > 0;
}

// EXTERNAL MODULE: ./src/intake/brief.ts + 3 modules
var brief = __webpack_require__(90609);
// EXTERNAL MODULE: ./src/intake/references.ts
var intake_references = __webpack_require__(55128);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/gate/linked-issues.ts

const linked_issues_OUT_OF_REACH = 'It does not exist, or the token cannot see it. The workflow needs `issues: read`, and its token reads no other private repository.';
const WITHHELD = 'It is in a private repository, and this review is public.';
const TOO_MANY = 'The description refers to more issues than Quorum reads.';
function labelOf({ owner, repo, number }, home) {
    const name = `${owner}/${repo}`;
    const isLocal = name.toLowerCase() === `${home.owner}/${home.repo}`.toLowerCase();
    return `${isLocal ? '' : name}#${number}`;
}
/** Which issues may serve as the brief, and which are only named. `linked` answers `references`. */
function chooseIssues(references, linked, home) {
    const issues = new Map();
    const unreadable = new Map();
    const written = new Set(references.map((each) => labelOf(each, home).toLowerCase()));
    function add(issue, relation) {
        const label = labelOf(issue, home);
        if (home.isPublic && issue.isPrivate) {
            // Even the repository's name is private, unless the author has written it out.
            unreadable.set(written.has(label.toLowerCase()) ? label : 'A linked issue', WITHHELD);
            return;
        }
        if (issues.has(label))
            return;
        issues.set(label, { label, url: issue.url, title: issue.title, body: issue.body, relation });
    }
    const closing = [...linked.closing];
    const referred = [];
    let unreadNamed = 0;
    references.forEach((reference, index) => {
        const found = linked.addressed[index];
        if (found === 'pull-request')
            return;
        if (typeof found === 'object') {
            (reference.closing ? closing : referred).push(found);
            return;
        }
        unreadable.set(labelOf(reference, home), found === undefined ? TOO_MANY : linked_issues_OUT_OF_REACH);
        if (reference.closing)
            unreadNamed++;
    });
    if (linked.unreadClosing > unreadNamed) {
        unreadable.set((0,wording/* count */.U9)(linked.unreadClosing - unreadNamed, 'linked issue'), linked_issues_OUT_OF_REACH);
    }
    for (const issue of closing)
        add(issue, 'closing');
    // Only an issue that this change closes is owed in full, sub-issues and all.
    for (const parent of closing.filter((issue) => issues.has(labelOf(issue, home)))) {
        for (const issue of parent.subIssues)
            add(issue, 'sub-issue');
        if (parent.unreadSubIssues === 0)
            continue;
        const label = `${(0,wording/* count */.U9)(parent.unreadSubIssues, 'sub-issue')} of ${labelOf(parent, home)}`;
        unreadable.set(label, 'The token cannot see them, or there are more than Quorum reads.');
    }
    for (const issue of referred)
        add(issue, 'referred');
    return {
        issues: [...issues.values()],
        unreadable: [...unreadable].map(([label, reason]) => ({ label, reason })),
    };
}

;// CONCATENATED MODULE: ./src/gate/brief.ts





const MAX_REFERENCES = 25;
/** A release pull request from such a branch does not make layers of all that merge into it. */
const LONG_LIVED = /^(?:main|master|trunk|dev|develop|development|next|beta|canary|staging|stage|qa|prod|production|(?:release|stable|support)s?(?:[/-].*)?|v?\d+(?:\.[\dx]+)*)$/i;
const isStacked = async (github, pull) => pull.inStack ||
    (pull.baseBranch !== pull.defaultBranch &&
        !LONG_LIVED.test(pull.baseBranch) &&
        (await hasOpenPullRequest(github, pull.baseBranch)));
async function readBrief({ github, remote }, pull, defaultTree, policy) {
    // GitHub links keywords only for the default branch, so the description is read as well.
    const references = (0,intake_references/* issueReferences */.O)(pull.description, {
        ...github.repository,
        host: new URL(remote.url).host,
    }).toSorted((a, b) => Number(b.closing) - Number(a.closing));
    const [linked, stacked, templates] = await Promise.all([
        readLinkedIssues(github, pull.number, references.slice(0, MAX_REFERENCES)),
        isStacked(github, pull),
        (0,brief/* readTemplates */.QT)(defaultTree),
    ]);
    const home = { ...github.repository, isPublic: pull.inPublicRepository };
    return (0,brief/* composeBrief */.Js)({
        title: pull.title,
        description: pull.description,
        branch: pull.headBranch,
        templates,
        ...chooseIssues(references, linked, home),
        stacked,
        least: policy.requirements,
    });
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/git/entries.ts
var entries = __webpack_require__(22964);
// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/git/repository.ts + 4 modules
var repository = __webpack_require__(9736);
// EXTERNAL MODULE: ./src/git/store.ts + 1 modules
var git_store = __webpack_require__(67596);
;// CONCATENATED MODULE: ./src/git/fetch.ts






const NETWORK_VARIABLES = /^((https?|all|no)_proxy|GIT_(PROXY_)?SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/i;
/** Faults that a retry cannot mend, each with its fix. */
const LASTING = [
    [
        /error: 40[134]|HTTP 40[134]|could not read Username|Authentication failed|repository .*not found/i,
        'Check that the token can read this repository: the workflow needs the permission `contents: read`.',
    ],
    [
        /not our ref|unadvertised object|couldn't find remote ref/,
        'The commit may have been replaced by a force-push. Run the review again on the current head.',
    ],
    [/certificate/i, "Set GIT_SSL_CAINFO to a file with the server's certificate authority."],
    [/error: 30\d/, 'The repository has moved. Run the review again from its new address.'],
    [/No space left/, 'Free some disk space on the runner.'],
];
/** The token as it is sent, which must be masked like the token itself. */
const basicCredential = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');
/** Brings the commits, without their history, into a private bare repository. */
async function fetchRepository(options) {
    const { token, signal, retryDelaysMs = [1000, 3000] } = options;
    const commits = [...new Set(options.commits.map(entries/* objectId */.Tu))];
    for (let attempt = 0;; attempt += 1) {
        // A stopped fetch leaves lock files behind, so each attempt has a new folder.
        const store = await git_store/* Store */.i.create(commits[0]?.length === 64 ? 'sha256' : 'sha1', signal);
        const fault = await fetchOnce(store, { ...options, commits }).catch(async (error) => {
            await store.close();
            throw error;
        });
        if (fault === null)
            return new repository/* Repository */.L(store, laterFetches(store, { ...options, commits }));
        await store.close();
        const fix = LASTING.find(([pattern]) => pattern.test(fault))?.[1];
        const delay = retryDelaysMs[attempt];
        if (fix !== undefined || delay === undefined) {
            const cause = [basicCredential(token), token]
                .filter(Boolean)
                .reduce((text, secret) => text.replaceAll(secret, '***'), fault);
            const next = fix ?? 'Run the review again when the server can be reached.';
            throw new setup_error/* SetupError */.w(`Could not fetch the code (${cause}). ${next}`);
        }
        await (0,promises_.setTimeout)(delay, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
}
/** Apart from the first, since one missing commit fails a whole fetch. They take turns at git's locks. */
function laterFetches(store, options) {
    const held = new Set(options.commits);
    let queue = Promise.resolve();
    const fetch = async (wanted) => {
        const commits = [...new Set(wanted.map(entries/* objectId */.Tu))].filter((commit) => !held.has(commit));
        const fault = commits.length === 0 ? null : await fetchOnce(store, { ...options, commits });
        if (fault !== null)
            throw new Error('An earlier commit could not be fetched.');
        for (const commit of commits)
            held.add(commit);
    };
    return (wanted) => {
        const fetched = queue.then(() => fetch(wanted));
        queue = fetched.catch(() => undefined);
        return fetched;
    };
}
/** Null when the commits arrived, otherwise what went wrong. */
async function fetchOnce(store, options) {
    const { url, token, commits, stallMs = 45_000 } = options;
    const header = `AUTHORIZATION: basic ${basicCredential(token)}`;
    const env = {
        ...store.git.env,
        ...(0,git_process/* inheritedEnv */.C2)(NETWORK_VARIABLES),
        ...(0,git_process/* configEnv */._h)({
            ...git_store/* STORE_SETTINGS */.C,
            ...(/^https?:/.test(url) && { [`http.${new URL(url).origin}/.extraheader`]: header }),
            // After a redirect, git would send the header to the new host.
            'http.followRedirects': 'false',
            'fetch.unpackLimit': '1',
            'protocol.version': '2',
        }),
        GIT_ALLOW_PROTOCOL: 'https:http:file',
    };
    const flags = ['--depth=1', '--no-tags', '--no-recurse-submodules', '--progress'];
    const context = { ...store.git, env, ownGroup: true };
    // With a name for each commit, a later fetch brings only what these lack.
    const refspecs = commits.map((commit) => `${commit}:refs/fetched/${commit}`);
    const git = (0,git_process/* startGit */.BE)(context, ['fetch', ...flags, '--', url, ...refspecs]);
    git.stdin.end();
    git.stdout.resume();
    const stall = setTimeout(git.stop, stallMs);
    git.stderr.on('data', () => stall.refresh());
    const { status, stderr } = await git.exit.finally(() => clearTimeout(stall));
    if (status === null)
        return `no progress for ${stallMs / 1000} seconds`;
    return status === 0 ? null : (0,git_process/* complaint */.U4)(stderr);
}

;// CONCATENATED MODULE: ./src/github/commits.ts
async function tipOf(github, branch) {
    const { data } = await github.send({ to: `read the branch ${branch}`, needs: 'contents: read' }, ({ rest }) => rest.git.getRef({ ...github.repository, ref: `heads/${branch}` }));
    return data.object.sha;
}
async function mergeBaseOf(github, base, head) {
    const { data } = await github.send({ to: 'find the merge base', needs: 'contents: read' }, ({ rest }) => rest.repos.compareCommitsWithBasehead({
        ...github.repository,
        basehead: `${base}...${head}`,
        per_page: 1,
    }));
    return data.merge_base_commit.sha;
}

// EXTERNAL MODULE: ./src/github/faults.ts
var faults = __webpack_require__(57918);
// EXTERNAL MODULE: ./src/intake/rules.ts + 3 modules
var intake_rules = __webpack_require__(68416);
// EXTERNAL MODULE: ./src/cli/github-access.ts
var github_access = __webpack_require__(18142);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/progress.ts + 1 modules
var progress = __webpack_require__(25865);
// EXTERNAL MODULE: ./src/cli/init/remote.ts + 1 modules
var init_remote = __webpack_require__(69529);
;// CONCATENATED MODULE: ./src/cli/pull-request-address.ts



/** In a fork's clone, the pull requests are upstream's. */
const PREFERRED_REMOTES = ['upstream', 'origin'];
function webUrl(text = '') {
    return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
}
/** Reads a line of `git remote -v`. One that names a folder gives nothing. */
function remoteOf(line) {
    const [name = '', address = ''] = line.split(/\s+/);
    const remote = (0,init_remote/* parseRemote */.M)(address);
    if (!remote)
        return [];
    const { host, owner, repo } = remote;
    return [{ name, server: webUrl(address)?.origin ?? `https://${host}`, owner, repo }];
}
function apisOf(server, env) {
    const apiUrl = (0,github_access/* cloudApiOf */.N)(new URL(server).hostname);
    if (apiUrl !== null)
        return { apiUrl, graphqlUrl: `${apiUrl}/graphql` };
    const onServer = (address) => (webUrl(address)?.origin === server ? address : undefined);
    return {
        apiUrl: onServer(env.GITHUB_API_URL) ?? `${server}/api/v3`,
        graphqlUrl: onServer(env.GITHUB_GRAPHQL_URL) ?? `${server}/api/graphql`,
    };
}
/** Where `--pr` points. The token goes there, so a pasted address cannot name a server of its own. */
function locatePullRequest(given, remoteLines, env) {
    const remotes = remoteLines.flatMap(remoteOf);
    const configured = webUrl(env.GITHUB_SERVER_URL)?.origin;
    if (env.GITHUB_SERVER_URL && configured === undefined)
        throw new setup_error/* SetupError */.w('GITHUB_SERVER_URL is not an http or https address. Correct or unset it.');
    const [, digits] = /^#?([1-9]\d{0,8})$/.exec(given.trim()) ?? [];
    if (digits !== undefined) {
        const preferred = PREFERRED_REMOTES.flatMap((name) => remotes.filter((r) => r.name === name));
        const [remote] = [...preferred, ...remotes];
        if (!remote)
            throw new setup_error/* SetupError */.w(`No remote here says which repository has pull request #${digits}. Run this in a clone, or give --pr its URL.`);
        const { owner, repo } = remote;
        const server = configured ?? remote.server;
        return { server, ...apisOf(server, env), owner, repo, number: Number(digits) };
    }
    const url = webUrl(given.trim());
    const [, owner, repo, number] = /^\/([\w.-]+)\/([\w.-]+)\/pull\/([1-9]\d{0,8})(?:[/.]|$)/.exec(url?.pathname ?? '') ?? [];
    if (!url || !owner || !repo)
        throw new setup_error/* SetupError */.w('--pr takes a number, or an address such as https://github.com/OWNER/REPO/pull/12.');
    const server = url.origin;
    if (server !== configured && !remotes.some((remote) => remote.server === server))
        throw new setup_error/* SetupError */.w(`${server} is not the server of a remote here, so your token was not sent to it. If you trust it, set GITHUB_SERVER_URL=${server}.`);
    return { server, ...apisOf(server, env), owner, repo, number: Number(number) };
}

// EXTERNAL MODULE: ./src/cli/text-file.ts
var text_file = __webpack_require__(28346);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(15107);
;// CONCATENATED MODULE: ./src/cli/pull-request.ts














function connect(address, signal) {
    const { server, apiUrl, graphqlUrl, owner, repo } = address;
    const token = (0,github_access/* tokenIn */.j)(process.env);
    if (token === undefined)
        throw new setup_error/* SetupError */.w(`--pr needs a token that can read ${owner}/${repo}. Set GH_TOKEN or GITHUB_TOKEN, for example with GH_TOKEN=$(gh auth token).`);
    const repositoryUrl = `${server}/${owner}/${repo}`;
    const client = { token, apiUrl, graphqlUrl, restriction: null, signal };
    return {
        github: new github_client/* GitHub */.g({ ...client, repository: { owner, repo } }),
        remote: { url: `${repositoryUrl}.git`, token },
        repositoryUrl,
    };
}
/** Once merged, the head is part of its base branch. GitHub remembers where that branch stood. */
async function startOf(github, pull) {
    if (pull.open)
        return mergeBaseOf(github, await tipOf(github, pull.baseBranch), pull.headSha);
    const { data } = await github.send({ to: `read pull request #${pull.number}`, needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.get({ ...github.repository, pull_number: pull.number }));
    const mergeBase = await mergeBaseOf(github, data.base.sha, pull.headSha);
    if (mergeBase !== pull.headSha)
        return mergeBase;
    throw new setup_error/* SetupError */.w(`GitHub no longer shows where pull request #${pull.number} started. Name its commits with --base and --head.`);
}
/** The client's advice is for a workflow. */
function explainToPerson(error) {
    if (!(error instanceof faults/* GitHubError */.y_))
        throw error;
    const [cause, advice] = error.message.split(/ (?=The `github-token`|Add `|If it still exists)/);
    const fix = error.status === 401
        ? 'The token in GH_TOKEN or GITHUB_TOKEN is invalid or has expired. Replace it.'
        : "Check that it exists, and that the token can read the repository's contents, issues and pull requests.";
    throw new setup_error/* SetupError */.w(advice === undefined
        ? error.message.replace(/(re-run) the job/i, '$1 the command').replace('runner', 'machine')
        : `${cause ?? ''} ${fix}`);
}
/** Reads a pull request as the gate would, under today's policy. Nothing is written to GitHub. */
async function withPullRequest(given, options, signal, use) {
    const address = locatePullRequest(given, await (0,workspace/* askGit */.gG)('remote', '-v'), process.env);
    const { github, remote, repositoryUrl } = connect(address, signal);
    const ownBrief = options.requirements === undefined ? null : await (0,text_file/* readRequirements */.F)(options.requirements);
    (0,progress/* tell */.q)(`Reading ${repositoryUrl}/pull/${address.number}; nothing will be posted`);
    const pull = await readPullRequest(github, address.number).catch(explainToPerson);
    const [base, defaultTip] = await Promise.all([
        startOf(github, pull),
        tipOf(github, pull.defaultBranch),
    ]).catch(explainToPerson);
    const commits = [base, pull.headSha, defaultTip];
    const repository = await fetchRepository({ ...remote, commits, signal });
    try {
        const defaultTree = repository.tree(defaultTip);
        const rules = await (0,intake_rules/* readRules */.K)(defaultTree, (0,cli_options/* overridesOf */.FB)(options));
        const [change, brief] = await Promise.all([
            repository.change(base, pull.headSha),
            ownBrief ??
                readBrief({ github, remote }, pull, defaultTree, rules.policy).catch(explainToPerson),
        ]);
        const trees = { base: repository.tree(base), head: repository.tree(pull.headSha) };
        const proposedPolicyProblems = await (0,intake_rules/* checkProposedPolicy */.j)(change, trees.head, rules.policy.path);
        return await use({ change, trees, rules, brief, proposedPolicyProblems });
    }
    finally {
        await repository.close();
    }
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
