export const id = 9899;
export const ids = [9899];
export const modules = {

/***/ 58984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readLedgers),
/* harmony export */   m: () => (/* binding */ connectTo)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20949);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _history_day_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14426);
/* harmony import */ var _history_ledgers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70255);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47479);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9851);
// What `stats` and `learn` share: reading a repository's ledgers in a person's view.






const TELL_EVERY = 250;
function connectTo({ owner, repo, apiUrl, graphqlUrl }, signal) {
    const token = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenIn */ .jf)(process.env);
    if (token === undefined)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w('This needs a token that can read pull requests. Set GH_TOKEN or GITHUB_TOKEN, for example with GH_TOKEN=$(gh auth token).');
    const repository = { owner, repo };
    return new _github_client_js__WEBPACK_IMPORTED_MODULE_0__.GitHub({ token, apiUrl, graphqlUrl, restriction: null, signal, repository });
}
async function* readLedgers(github, { since, account }) {
    const search = { since: (0,_history_day_js__WEBPACK_IMPORTED_MODULE_5__/* .startOfDay */ .ol)(since), account };
    const { owner, repo } = github.repository;
    (0,_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .q)(`Reading the pull requests of ${owner}/${repo} since ${since}`);
    let read = 0;
    for await (const each of (0,_history_ledgers_js__WEBPACK_IMPORTED_MODULE_1__/* .recentLedgers */ .M)(github, search)) {
        if (++read % TELL_EVERY === 0)
            (0,_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .q)(`${read} read, back to ${each.pull.createdAt.slice(0, 10)}`);
        yield each;
    }
}


/***/ }),

/***/ 70255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ DISBELIEFS),
  M: () => (/* binding */ recentLedgers)
});

// EXTERNAL MODULE: ./src/gate/ledger/open.ts + 2 modules
var ledger_open = __webpack_require__(36481);
// EXTERNAL MODULE: ./src/gate/ledger/summary-comment.ts
var summary_comment = __webpack_require__(21193);
// EXTERNAL MODULE: ./src/gate/status/stamps.ts
var stamps = __webpack_require__(80412);
// EXTERNAL MODULE: ./src/gate/status/status.ts
var status_status = __webpack_require__(83590);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/pulls/conversation.ts
var conversation = __webpack_require__(66685);
// EXTERNAL MODULE: ./src/github/statuses.ts
var statuses = __webpack_require__(72681);
;// CONCATENATED MODULE: ./src/github/pulls/recent-pulls.ts




// GitHub charges a point for 100 connections, and this asks for 76. The order of creation is the
// only one that holds still while we page.
const QUERY = `query ($owner: String!, $repo: String!, $context: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: 25, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number title url createdAt headRefOid ...trail
        comments(first: 100) { pageInfo { hasNextPage } nodes ${conversation/* COMMENT */.YK} }
      }
    }
  }
}
${statuses/* TRAIL_FRAGMENT */.wz}`;
/** The pull requests opened from `since` on, newest first. `us` is whose comments count as ours. */
async function* readRecentPulls(github, { since, context, us }) {
    const { owner, repo } = github.repository;
    const purpose = {
        to: `read the pull requests and commit statuses of ${owner}/${repo}`,
        needs: 'pull-requests: read',
    };
    for (let page = {};;) {
        const variables = { owner, repo, context, ...page };
        const answer = await github.query(purpose, QUERY, variables);
        // A replaced head may be gone. Any other gap could hide an edit or a seal.
        const errors = (answer.errors ?? []).filter(({ type }) => type !== 'NOT_FOUND');
        const missing = answer.data?.repository === null && errors.length === 0;
        if (missing || errors.some(({ type }) => type === 'FORBIDDEN'))
            throw new setup_error/* SetupError */.w(`The token cannot read ${owner}/${repo}. Check that it exists, and that the token can read its contents, pull requests and commit statuses.`);
        if (errors.length > 0)
            throw (0,client.unanswered)(purpose, { errors });
        if (!answer.data?.repository)
            throw (0,client.unanswered)(purpose, answer);
        const { nodes, pageInfo } = answer.data.repository.pullRequests;
        for (const node of nodes) {
            if (node === null)
                continue;
            const { number, title, url, createdAt, headRefOid: headSha } = node;
            if (Date.parse(createdAt) < since)
                return;
            const comments = node.comments.pageInfo.hasNextPage
                ? await (0,conversation/* readConversation */.Gt)(github, number, us)
                : node.comments.nodes.map((comment) => (0,conversation/* commentOf */.vm)(comment, us));
            yield { number, title, url, createdAt, headSha, comments, latest: (0,statuses/* latestStatuses */.wD)(node) };
        }
        if (!pageInfo.hasNextPage)
            return;
        page = { after: pageInfo.endCursor };
    }
}

;// CONCATENATED MODULE: ./src/history/ledgers.ts





const WORKFLOW_ACCOUNT = 'github-actions[bot]';
const DISBELIEFS = {
    ...ledger_open/* DOUBTS */.gG,
    newer: 'A newer release of Quorum wrote the record. Upgrade to read it',
    'other-account': 'Another account wrote the summary. If Quorum posts as it, give it to --account',
};
async function readLedger(github, pull, account) {
    const { number, headSha, comments, latest } = pull;
    const summary = (0,summary_comment/* findSummary */.ws)(comments);
    const digest = (0,stamps/* hexDigest */.w0)((summary && (0,summary_comment/* blockIn */.DV)(summary)) ?? '');
    // A commit's earlier statuses cost a request, so they are read only if the latest leaves a doubt.
    const sealsOn = async (sha) => {
        const statuses = latest.get(sha);
        const seals = (0,stamps/* sealsIn */._x)((0,stamps/* stampsIn */.er)(statuses ?? [], account), number);
        const vouches = seals.some((seal) => seal.written && seal.digest === digest);
        if (!summary || statuses?.length === 0 || vouches)
            return seals;
        return (0,ledger_open/* sealsLeftOn */.Vu)(github, sha, number, account);
    };
    const belief = await (0,ledger_open/* weighLedger */.IC)(summary, headSha, {
        onHead: await sealsOn(headSha),
        trail: (0,stamps/* sealsIn */._x)((0,stamps/* stampsIn */.er)([...latest.values()].flat(), account), number),
        leftOn: sealsOn,
        isAnonymous: (sha) => (0,stamps/* stampsIn */.er)(latest.get(sha) ?? [], null).some(({ seal }) => seal?.digest === digest),
    });
    if (belief.kind === 'believed')
        return { kind: 'believed', ledger: belief.ledger };
    if (belief.kind === 'doubted')
        return { kind: 'doubted', cause: belief.doubt };
    if (belief.kind === 'newer')
        return { kind: 'doubted', cause: 'newer' };
    return comments.some((comment) => (0,summary_comment/* blockIn */.DV)(comment) !== null)
        ? { kind: 'doubted', cause: 'other-account' }
        : { kind: 'none' };
}
/**
 * Yields each pull request opened from `since` (in milliseconds) on, newest first, and holds only
 * a page of them. `account` is the login that Quorum posts as, which is seldom the token's.
 */
async function* recentLedgers(github, { since, account = WORKFLOW_ACCOUNT }) {
    const repository = `${github.repository.owner}/${github.repository.repo}`;
    for await (const each of readRecentPulls(github, { since, context: status_status/* CONTEXT */.SK, us: account })) {
        const { number, title, url, createdAt } = each;
        const pull = { repository, number, title, url, createdAt };
        yield { pull, ...(await readLedger(github, each, account)) };
    }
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


/***/ })

};
