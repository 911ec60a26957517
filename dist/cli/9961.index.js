export const id = 9961;
export const ids = [9961];
export const modules = {

/***/ 25559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Agents)
/* harmony export */ });
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20353);


const MAX_TOKENS = 32_000;
/** Of `timeout-minutes`. Generous, since long thinking and a slow model both show only as pings. */
const SHARE_FOR_ONE_ATTEMPT = 2 / 3;
/** Runs agents on the policy's models and limits, with each start, stop and failure on the record. */
class Agents {
    terms;
    session;
    onBegin = new Map();
    constructor(terms) {
        this.terms = terms;
        const { policy, record, ...rest } = terms;
        this.session = new _model_session_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelSession */ .W({
            ...rest,
            maxConcurrency: policy.limits.maxConcurrency,
            prices: policy.prices,
            contextWindow: policy.contextWindow,
            timing: { attempt: policy.limits.timeoutMinutes * 60_000 * SHARE_FOR_ONE_ATTEMPT },
            onEvent: (event) => event.type === 'begin' ? this.onBegin.get(event.agent)?.(event.model) : record(event),
        });
    }
    usage = () => this.session.usage();
    warnings = () => this.session.warnings();
    async run(role, task, sumUp) {
        const { agent } = task;
        const { policy, record } = this.terms;
        let startedAt = new Date().toISOString();
        this.onBegin.set(agent, (model) => {
            startedAt = new Date().toISOString();
            record({ type: 'start', role, agent, model });
        });
        const outcome = await this.session.run({
            ...(0,_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .modelOf */ .DM)(policy, role),
            fallbackModel: policy.models.fallback,
            maxTokens: MAX_TOKENS,
            maxTurns: policy.limits.maxTurns,
            ...task,
        });
        record(outcome.finished
            ? { type: 'stop', role, agent, turns: outcome.turns, outcome: sumUp(outcome.report) }
            : { type: 'failure', role, agent, cause: outcome.cause });
        return { ...outcome, startedAt };
    }
}


/***/ }),

/***/ 48177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ asData),
/* harmony export */   GN: () => (/* binding */ jsonRows),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
/* harmony import */ var _core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59439);
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51322);



/** Marks text as data. The tag holds the text's own digest, so the text cannot contain it. */
function asData(body) {
    const tag = `data-${(0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(body).slice(0, 12)}`;
    return `<${tag}>\n${body}\n</${tag}>`;
}
/** Prose behind a gutter, so that none of its lines can pass for one of ours. */
const quoted = (prose) => (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(prose)
    .map((line) => `| ${(0,_core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(line)}`)
    .join('\n');
/** A name or a phrase that must stay on its line. */
const inline = (text) => (0,_core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(text).replaceAll('\n', '⟨U+000A⟩');
const section = (heading, body) => body === '' ? '' : `## ${heading}\n\n${body}`;
/** One object a line. */
const jsonRows = (items) => items.length === 0 ? '' : asData(items.map((item) => inline(JSON.stringify(item))).join('\n'));


/***/ }),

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

/***/ 11741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ incompleteResult),
/* harmony export */   YQ: () => (/* binding */ NOTHING_JUDGED),
/* harmony export */   l6: () => (/* binding */ judgedOrIncomplete),
/* harmony export */   up: () => (/* binding */ unreviewedResult),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports withCause, withdrawn, addUsage */
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57112);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67696);


const NO_USAGE = {
    calls: 0,
    inputTokens: 0,
    cacheWriteTokens: 0,
    cacheReadTokens: 0,
    outputTokens: 0,
    costUsd: 0,
};
/** The result of a run that ended before it had anything else to show. */
const incompleteResult = (why) => ({
    schemaVersion: _result_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_SCHEMA_VERSION */ .tS,
    verdict: 'BLOCKED',
    complete: false,
    reasons: [(0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(why)],
    change: null,
    plan: null,
    reviewers: [],
    missingReviewers: [],
    findings: [],
    brief: [],
    requirements: [],
    coverage: { files: [], reviewedLines: 0, excludedLines: 0, unreviewedLines: 0 },
    notes: [],
    round: 0,
    escalated: false,
    progress: null,
    history: [],
    usage: NO_USAGE,
    totalCostUsd: 0,
});
/** The same for a pull request with a past, whose findings and history stay in view. */
const unreviewedResult = (causes, ledger) => ({
    ...incompleteResult(''),
    reasons: causes.map((why) => (0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(why)),
    ...(0,_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .recollect */ ._B)(ledger),
});
const NOTHING_JUDGED = 'Nothing was reviewed: the change is empty, or all of it is excluded. Check the folder and the commits that were named.';
/** The engine approves an empty change. An agent that gets one has most likely named the wrong work. */
function judgedOrIncomplete(result) {
    if (result.plan?.kind !== 'empty')
        return result;
    const { verdict, complete, reasons } = incompleteResult(NOTHING_JUDGED);
    const others = result.reasons.filter(({ code }) => code !== 'empty');
    return { ...result, verdict, complete, reasons: [...reasons, ...others] };
}
/** Gives `cause` to the gaps that have none. */
const withCause = (result, cause) => ({
    ...result,
    reasons: result.reasons.map((each) => (each.code === 'incomplete' ? { cause, ...each } : each)),
});
/** A result that can no longer pass. What the review found and spent is kept. */
function withdrawn(result, obstacle) {
    // These stop the review as well, which has then said the same.
    const stops = obstacle.cause === 'cancelled' || obstacle.cause === 'superseded';
    const standing = result.verdict === 'APPROVED' ? [] : result.reasons;
    const others = standing.filter(({ cause }) => !stops || cause !== obstacle.cause);
    const reasons = [reasonOf(obstacle), ...others];
    return { ...result, verdict: 'BLOCKED', complete: false, reasons };
}
const addUsage = (a, b) => ({
    calls: a.calls + b.calls,
    inputTokens: a.inputTokens + b.inputTokens,
    cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
    cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    costUsd: a.costUsd + b.costUsd,
});


/***/ }),

/***/ 57112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ recordEvents),
/* harmony export */   Pl: () => (/* binding */ closeRound),
/* harmony export */   _B: () => (/* binding */ recollect),
/* harmony export */   p_: () => (/* binding */ droppedRequirements),
/* harmony export */   pr: () => (/* binding */ isEscalated)
/* harmony export */ });
/* harmony import */ var _findings_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1398);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _findings_life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32946);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32558);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37711);





/** Counts a round when this is the first complete review of its diff. */
function closeRound(ledger, { at, headSha }) {
    const { rounds, diff, findings } = ledger;
    const gating = findings.filter((finding) => finding.gating);
    const isNew = rounds.lastDiff !== diff;
    const failedInARow = gating.length === 0 ? 0 : Math.max(1, rounds.failedInARow + Number(isNew));
    const closed = {
        ...ledger,
        reading: ledger.reading && { ...ledger.reading, takenBackFrom: [] },
        rounds: { count: rounds.count + Number(isNew), lastDiff: diff, failedInARow },
    };
    if (!isNew)
        return closed;
    const fixed = progressOf(ledger)?.fixed ?? [];
    const detail = [
        `Round ${closed.rounds.count}: ${gating.length === 0 ? 'nothing' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(gating.length, 'finding')} to fix`,
        ...(fixed.length > 0 ? [`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(fixed, 5)} fixed`] : []),
    ].join(', ');
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .withHistory */ .$k)(closed, {
        at,
        kind: 'round',
        by: null,
        subject: headSha.slice(0, 7),
        detail: `${detail}.`,
    });
}
/** Clean rounds do not count, or a long pull request's first finding would call for a person. */
const isEscalated = ({ findings, rounds }, { blockAt, maxRounds }) => findings
    .map(_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg)
    .some(({ gating, severity }) => gating && ((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, blockAt) || rounds.failedInARow >= maxRounds));
/** Writes into the history what happened without a person's command, each thing once. */
function recordEvents(ledger, escalated, at) {
    const events = [
        ...droppedRequirements(ledger).map(({ id, title }) => ({
            kind: 'brief',
            subject: id,
            detail: `The requirements were edited to drop one that failed. ${title}`,
        })),
        ...(escalated
            ? [{ kind: 'escalation', subject: '', detail: 'A person was asked for.' }]
            : []),
    ];
    const unrecorded = events.filter(({ kind, subject }) => !ledger.history.some((entry) => entry.kind === kind && entry.subject === subject));
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .withHistory */ .$k)(ledger, ...unrecorded.map((event) => ({ at, by: null, ...event })));
}
const droppedRequirements = ({ findings }) => findings.filter(({ state }) => state === 'unasked').map(_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg);
function progressOf({ revision, findings }) {
    if (revision < 2)
        return null;
    const ids = (state, lately) => findings
        .filter((each) => each.state === state && (each.changedIn === revision) === lately)
        .map(({ id }) => id);
    return { fixed: ids('fixed', true), stillOpen: ids('open', false), raised: ids('open', true) };
}
/** The parts of a result that come from memory alone. */
const recollect = (ledger) => ({
    findings: ledger.findings.map(_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg).sort(_findings_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .byImportance */ .G5),
    round: ledger.rounds.count,
    progress: progressOf(ledger),
    history: ledger.history,
    totalCostUsd: ledger.spentUsd,
});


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

/***/ 99116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   f: () => (/* binding */ KNOWN_MODELS),
/* harmony export */   t0: () => (/* binding */ knownModel)
/* harmony export */ });
const price = (input, output, cacheWrite, cacheRead) => ({
    input,
    output,
    cacheWrite,
    cacheRead,
});
const KNOWN_MODELS = new Map([
    ['claude-fable-5-2', { price: price(8, 40, 10, 0.2) }],
    ['claude-fable-5-1', { price: price(10, 50, 12.5, 0.25) }],
    ['claude-fable-5', { price: price(10, 50, 12.5, 1) }],
    ['claude-opus-5-6', { price: price(4, 20, 5, 0.2) }],
    ['claude-opus-5-5', { price: price(4, 20, 5, 0.2) }],
    ['claude-opus-5', { price: price(5, 25, 6.25, 0.5) }],
    ['claude-opus-4-8', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-opus-4-7', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-opus-4-6', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-sonnet-5-6', { price: price(2, 10, 2.5, 0.1) }],
    ['claude-sonnet-5-5', { price: price(2, 10, 2.5, 0.1) }],
    ['claude-sonnet-5', { price: price(2, 10, 2.5, 0.2) }],
    ['claude-sonnet-4-6', { price: price(3, 15, 3.75, 0.3), thinksOnRequest: true }],
    [
        'claude-haiku-5-5',
        {
            price: price(0.1, 0.5, 0.125, 0.01),
            longPrompt: { tokens: 100_000, price: price(0.5, 2.5, 0.625, 0.05) },
        },
    ],
    ['claude-haiku-4-5', { price: price(1, 5, 1.25, 0.1), maxOutput: 64_000, noEffort: true }],
]);
/** Without a date, and without what Bedrock puts around a name. */
const plainName = (model) => model.replace(/^.*\banthropic\.(claude-.+?)(-v\d+(:\d+)?)?$/, '$1').replace(/[-@]\d{8}$/, '');
const knownModel = (model) => KNOWN_MODELS.get(plainName(model));


/***/ }),

/***/ 79462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ Forecast),
/* harmony export */   Lo: () => (/* binding */ TYPICAL),
/* harmony export */   dV: () => (/* binding */ costOfTurns)
/* harmony export */ });
/* harmony import */ var _prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54901);

/** Tokens: tools, system prompt and surroundings; a role's prompt; a reply with its thinking; a turn's tool results. */
const TYPICAL = { frame: 6000, role: 1000, reply: 2500, results: 2000 };
/** A call's reply is cut short when the budget cannot promise it about this many tokens. */
const ROOM_TO_REPLY = 8192;
/** What `turns` more turns cost a conversation whose prompt, of `tokens`, is in the cache. */
const costOfTurns = (price, tokens, turns, reply) => (0,_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(price, {
    cacheReadTokens: turns * (tokens + ((turns - 1) / 2) * TYPICAL.results),
    cacheWriteTokens: turns * TYPICAL.results,
    outputTokens: turns * reply,
});
/**
 * Shares out turns, so that the money lasts until every conversation has reported.
 * It only forecasts: the budget is what holds the cap.
 */
class Forecast {
    budget;
    #open = new Set();
    #cached = new Set();
    constructor(budget) {
        this.budget = budget;
    }
    add(spender) {
        this.#open.add(spender);
    }
    remove(spender) {
        this.#open.delete(spender);
    }
    noteTurn(spender) {
        spender.turns += 1;
        this.#cached.add(spender.shared);
    }
    /** Grants a turn after the coming one, if every other conversation could have as many. */
    grantTurn(spender) {
        const turns = spender.turns + 2;
        if (this.#costWith(turns) > this.budget.capUsd - this.budget.usage.costUsd)
            return false;
        spender.granted = turns;
        return true;
    }
    #costWith(turnsEach) {
        const { calls, outputTokens, cacheReadTokens, cacheWriteTokens } = this.budget.usage;
        const reply = (TYPICAL.reply + outputTokens) / (1 + calls);
        const report = Math.max(reply, TYPICAL.reply);
        // The first call may be the short second opinion, which no server caches.
        const hasCache = calls < 2 || cacheReadTokens + cacheWriteTokens > 0;
        const written = new Set(this.#cached);
        let [total, margin] = [0, 0];
        for (const spender of this.#open) {
            const { shared, sharedTokens, tokens, turns, granted, maxTurns } = spender;
            const price = hasCache ? spender.price : { ...spender.price, cacheRead: spender.price.input };
            if (!written.has(shared))
                total += (0,_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(price, { cacheWriteTokens: sharedTokens });
            written.add(shared);
            const before = Math.max(Math.min(turnsEach, maxTurns), granted, turns + 1) - turns - 1;
            total += costOfTurns(price, tokens, before, reply) + costOfTurns(price, tokens, 1, report);
            if (spender.followedUp)
                total += costOfTurns(price, sharedTokens, 1, report);
            // The last call goes only if its worst case fits, at a token for every byte.
            const worst = { cacheWriteTokens: tokens * _prices_js__WEBPACK_IMPORTED_MODULE_0__/* .BYTES_PER_TOKEN */ .QU, outputTokens: ROOM_TO_REPLY };
            margin = Math.max(margin, (0,_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(price, worst));
        }
        return total + margin;
    }
}


/***/ }),

/***/ 54901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MY: () => (/* binding */ priceWarning),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   g9: () => (/* binding */ mostTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99116);

const dearest = (rate) => Math.max(...[..._catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .KNOWN_MODELS */ .f.values()].map(({ price }) => price[rate]));
function listedPrice(model, overrides, promptTokens) {
    const overridden = [model, (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(model)].find((id) => Object.hasOwn(overrides, id));
    if (overridden !== undefined)
        return overrides[overridden];
    const known = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .knownModel */ .t0)(model);
    return known?.longPrompt && promptTokens > known.longPrompt.tokens
        ? known.longPrompt.price
        : known?.price;
}
/** A model with no known price gets the dearest rates, so that the cap still holds. */
const priceOf = (model, overrides, promptTokens = 0) => listedPrice(model, overrides, promptTokens) ?? {
    input: dearest('input'),
    output: dearest('output'),
    cacheWrite: dearest('cacheWrite'),
    cacheRead: dearest('cacheRead'),
};
/** Null when the model's price is known. */
const priceWarning = (model, overrides) => listedPrice(model, overrides, 0)
    ? null
    : `No price is known for ${model}, so it is counted at the dearest known rate. Set its price under "prices" in the policy.`;
/** In USD. */
const costOf = (price, tokens) => ((tokens.inputTokens ?? 0) * price.input +
    (tokens.cacheWriteTokens ?? 0) * price.cacheWrite +
    (tokens.cacheReadTokens ?? 0) * price.cacheRead +
    (tokens.outputTokens ?? 0) * price.output) /
    1_000_000;
const BYTES_PER_TOKEN = 2.5;
// Bytes, not characters: text outside ASCII takes more tokens for each character.
const estimateTokens = (text) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
/** For limits that must hold: a token stands for a byte at least, and crafted text comes close. */
const mostTokens = (text) => Buffer.byteLength(text);


/***/ }),

/***/ 20353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ FEWER_TURNS),
  W: () => (/* binding */ ModelSession)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/verdict/incomplete.ts
var incomplete = __webpack_require__(11741);
// EXTERNAL MODULE: ./src/model/cost/prices.ts
var cost_prices = __webpack_require__(54901);
;// CONCATENATED MODULE: ./src/model/cost/budget.ts


/** With less room than this to think and report, a call would only be cut off. */
const FEWEST_OUTPUT_TOKENS = 4096;
/** Keeps the spend, plus the worst case of every call in flight, within the cap. */
class Budget {
    capUsd;
    #usage = { ...incomplete/* NO_USAGE */.yJ };
    #held = new Set();
    #waiting = [];
    constructor(capUsd) {
        this.capUsd = capUsd;
    }
    get usage() {
        return { ...this.#usage };
    }
    /** Null when the call cannot fit, even with less output and nothing else in flight. */
    async reserve(price, promptTokens, wanted) {
        const promptUsd = Math.max((0,cost_prices/* costOf */.ho)(price, { inputTokens: promptTokens }), (0,cost_prices/* costOf */.ho)(price, { cacheWriteTokens: promptTokens }), (0,cost_prices/* costOf */.ho)(price, { cacheReadTokens: promptTokens }));
        const worstCase = (outputTokens) => promptUsd + (0,cost_prices/* costOf */.ho)(price, { outputTokens });
        for (;;) {
            const unspent = this.capUsd - this.#usage.costUsd;
            const held = [...this.#held].reduce((sum, { usd }) => sum + usd, 0);
            if (worstCase(wanted) <= unspent - held)
                return this.#hold(worstCase(wanted), wanted);
            if (worstCase(Math.min(wanted, FEWEST_OUTPUT_TOKENS)) > unspent)
                return null;
            if (this.#held.size === 0) {
                const affordable = Math.floor((unspent - promptUsd) / (0,cost_prices/* costOf */.ho)(price, { outputTokens: 1 }));
                return this.#hold(worstCase(affordable), affordable);
            }
            await new Promise((resolve) => this.#waiting.push(resolve));
        }
    }
    /** The cause to give when the cap stopped a task. The cap may be the rest of a larger budget. */
    shortfall() {
        const left = Math.max(0, this.capUsd - this.#usage.costUsd).toFixed(2);
        return `The budget is too small to finish: the ${left} USD that is left cannot cover another call. Raise max-cost-usd, or split the change.`;
    }
    #hold(usd, maxTokens) {
        const hold = { usd };
        this.#held.add(hold);
        return {
            maxTokens,
            settle: (tokens, costUsd) => {
                this.#held.delete(hold);
                if (tokens)
                    this.#book(tokens, costUsd);
                for (const wake of this.#waiting.splice(0))
                    wake();
            },
        };
    }
    #book(tokens, costUsd) {
        this.#usage.calls += 1;
        this.#usage.inputTokens += tokens.inputTokens;
        this.#usage.cacheWriteTokens += tokens.cacheWriteTokens;
        this.#usage.cacheReadTokens += tokens.cacheReadTokens;
        this.#usage.outputTokens += tokens.outputTokens;
        this.#usage.costUsd += costUsd;
    }
}
/** Well above what any model writes. Thinking is billed but not shown, so only time can bound it. */
const MOST_TOKENS_PER_MS = 0.5;
// Other servers leave counts out, and one NaN in the spend would turn the cap off.
const counted = (tokens) => typeof tokens === 'number' && tokens > 0 ? tokens : 0;
const countsOf = (usage) => ({
    inputTokens: counted(usage?.input_tokens),
    cacheWriteTokens: counted(usage?.cache_creation_input_tokens),
    cacheReadTokens: counted(usage?.cache_read_input_tokens),
    outputTokens: counted(usage?.output_tokens),
});
/** What a call used or, where the API did not say, may have used. Null when it was turned away. */
function billedTokens(exchange, call) {
    if ('fault' in exchange && !exchange.accepted)
        return null;
    const reply = 'message' in exchange ? exchange.message : exchange.partial;
    const told = countsOf(reply?.usage);
    const toldPrompt = told.inputTokens + told.cacheWriteTokens + told.cacheReadTokens > 0;
    const prompt = toldPrompt ? told : { ...told, cacheWriteTokens: call.promptTokens };
    if ('message' in exchange && told.outputTokens > 0)
        return prompt;
    const written = Math.max(told.outputTokens, (0,cost_prices/* mostTokens */.g9)(JSON.stringify(reply?.content ?? [])), Math.ceil(call.elapsedMs * MOST_TOKENS_PER_MS));
    return { ...prompt, outputTokens: Math.min(call.maxTokens, written) };
}

// EXTERNAL MODULE: ./src/model/cost/forecast.ts
var forecast = __webpack_require__(79462);
// EXTERNAL MODULE: ./src/model/fault.ts
var fault = __webpack_require__(32869);
// EXTERNAL MODULE: ./src/model/transport/request.ts
var transport_request = __webpack_require__(3578);
// EXTERNAL MODULE: ./src/core/schema.ts
var core_schema = __webpack_require__(12032);
;// CONCATENATED MODULE: ./src/model/loop/coerce.ts

const keysIn = (json) => (json.match(/"[^"\\]*(?:\\.[^"\\]*)*"\s*:?/g) ?? []).filter((each) => each.endsWith(':')).length;
function parsed(text) {
    try {
        const value = JSON.parse(text);
        // Parsing keeps only the last of a repeated key, which would lose a finding.
        return keysIn(JSON.stringify(value)) === keysIn(text) ? value : text;
    }
    catch {
        return text;
    }
}
function fromText(text, { type, enum: allowed }) {
    const word = text.trim().toLowerCase();
    if (Array.isArray(allowed))
        return allowed.find((option) => String(option).toLowerCase() === word) ?? text;
    if (type === 'integer' && /^-?\d{1,15}$/.test(word))
        return Number(word);
    if (type === 'boolean' && (word === 'true' || word === 'false'))
        return word === 'true';
    return (type === 'array' || type === 'object') && /^[[{]/.test(word) ? parsed(text) : text;
}
/**
 * A copy of a tool's input in the form that its schema asks for, wherever it has one meaning.
 * Anything else is left for the schema to refuse. Only the fields in `mayBeLeftOut`, such as
 * `findings.suggestion`, are taken for empty when they are missing or null.
 */
function coerce(input, inputSchema, mayBeLeftOut = []) {
    function visit(given, schema, path) {
        if (!(0,core_schema/* isMapping */.pi)(schema))
            return given;
        const { type, items, properties } = schema;
        if ((given === undefined || given === null) && mayBeLeftOut.includes(path.join('.')))
            return type === 'array' ? [] : '';
        const value = typeof given === 'string' ? fromText(given, schema) : given;
        if (Array.isArray(value))
            return value.map((item) => visit(item, items, path));
        if (!(0,core_schema/* isMapping */.pi)(value))
            return value;
        if (type === 'array')
            return [visit(value, items, path)];
        if (!(0,core_schema/* isMapping */.pi)(properties))
            return value;
        const fields = Object.entries(properties)
            .map(([key, field]) => [key, visit(value[key], field, [...path, key])])
            .filter(([, field]) => field !== undefined);
        return { ...value, ...Object.fromEntries(fields) };
    }
    return visit(input, inputSchema, []);
}

;// CONCATENATED MODULE: ./src/model/loop/toolbox.ts



const MAX_RESULT_LENGTH = 60_000;
const MAX_TURN_LENGTH = 240_000;
function toolResult(use, text, failed) {
    const capped = text.length > MAX_RESULT_LENGTH
        ? `${text.slice(0, MAX_RESULT_LENGTH)}\n[Cut off: the result is too long.]`
        : text;
    return {
        type: 'tool_result',
        tool_use_id: use.id,
        content: (0,transport_request/* wellFormed */.ES)(capped.trim() ? capped : '(empty)'),
        ...(failed && { is_error: true }),
    };
}
function maskJson(value, mask) {
    if (typeof value === 'string')
        return mask(value);
    if (Array.isArray(value))
        return value.map((item) => maskJson(item, mask));
    if (typeof value !== 'object' || value === null)
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [mask(key), maskJson(item, mask)]));
}
/** One task's tools: checks what the model passes to them, and runs them. */
class Toolbox {
    task;
    checker;
    signal;
    onEvent;
    constructor(task, checker, signal, onEvent) {
        this.task = task;
        this.checker = checker;
        this.signal = signal;
        this.onEvent = onEvent;
    }
    /**
     * In order, since a call may depend on the one before it. Advice follows the results, because a
     * model takes an instruction inside one for an injection.
     */
    async run(uses) {
        const results = [];
        const advice = new Set();
        let length = 0;
        for (const use of uses) {
            const { text, failed } = length < MAX_TURN_LENGTH
                ? await this.#runOne(use)
                : { text: 'Not run: the results of this turn are already too long.', failed: true };
            if (length >= MAX_TURN_LENGTH || text.length > MAX_RESULT_LENGTH)
                advice.add('Ask for less.');
            if (!Object.hasOwn(this.task.runners, use.name))
                advice.add(`Finish with ${this.task.reportTool}.`);
            length += Math.min(text.length, MAX_RESULT_LENGTH);
            const { name, input } = this.#masked(use);
            this.onEvent({ type: 'tool', agent: this.task.agent, tool: name, input, failed });
            results.push(toolResult(use, text, failed));
        }
        return [...results, ...(0,transport_request/* textBlocks */.IH)([...advice].join(' '))];
    }
    async checkReport(use) {
        // Masked second, since a secret may be escaped inside a list that came as JSON text.
        const { input } = this.#masked(this.#coerced(use, this.task.mayBeLeftOut));
        const errors = this.#errorsIn({ ...use, input });
        if (errors.length > 0)
            return { valid: false, errors };
        return this.#untilStopped(() => this.task.checkReport(input));
    }
    #masked(use) {
        const { mask } = this.task;
        return mask ? { ...use, name: mask(use.name), input: maskJson(use.input, mask) } : use;
    }
    async #runOne(use) {
        const { runners } = this.task;
        const runner = Object.hasOwn(runners, use.name) ? runners[use.name] : undefined;
        if (!runner) {
            return { text: `${use.name} is not for your role.`, failed: true };
        }
        const { input } = this.#coerced(use);
        const errors = this.#errorsIn({ ...use, input });
        if (errors.length > 0)
            return { text: `Invalid input: ${errors.join('; ')}`, failed: true };
        try {
            return { text: await this.#untilStopped(() => runner(input)), failed: false };
        }
        catch (error) {
            return { text: (0,setup_error/* messageOf */.b)(error), failed: true };
        }
    }
    #schemaOf(use) {
        return this.task.tools.find(({ name }) => name === use.name)?.inputSchema;
    }
    #coerced(use, mayBeLeftOut) {
        return { ...use, input: coerce(use.input, this.#schemaOf(use) ?? {}, mayBeLeftOut) };
    }
    #errorsIn(use) {
        const schema = this.#schemaOf(use);
        return schema ? this.checker.check(schema, use.input) : [`there is no tool named ${use.name}`];
    }
    /** Work that hangs must not outlast the deadline. */
    async #untilStopped(work) {
        this.signal.throwIfAborted();
        const done = new AbortController();
        const stopped = new Promise((_, reject) => {
            const stop = () => reject(new Error((0,setup_error/* messageOf */.b)(this.signal.reason)));
            this.signal.addEventListener('abort', stop, { signal: done.signal });
        });
        try {
            return await Promise.race([work(), stopped]);
        }
        finally {
            done.abort();
        }
    }
}

;// CONCATENATED MODULE: ./src/model/loop/conversation.ts



function handlingOf(message, model) {
    switch (message.stop_reason) {
        case 'tool_use':
        case 'end_turn':
            return { action: 'read' };
        case 'pause_turn':
            return { action: 'resume' };
        case 'max_tokens':
            return {
                action: 'enlarge',
                code: 'bad-report',
                cause: "The model's reply was cut off at its output limit (max_tokens).",
            };
        case 'schema_enforcement_failed':
            return {
                action: 'resend',
                code: 'bad-report',
                cause: 'The model could not write a reply in the required form (schema_enforcement_failed).',
            };
        case 'refusal': {
            const category = message.stop_details?.category;
            return {
                action: 'fall-back',
                code: 'refusal',
                cause: `${model} refused to answer (refusal${category ? `: ${category}` : ''}).`,
            };
        }
        case 'model_context_window_exceeded':
            return {
                action: 'fail',
                code: 'too-large',
                cause: `The conversation outgrew the context window of ${model} (model_context_window_exceeded). Split the change, or exclude generated files in the policy.`,
            };
        default:
            return {
                action: 'fail',
                code: 'bad-report',
                cause: `The model stopped for an unexpected reason (${String(message.stop_reason)}). Run the review again.`,
            };
    }
}
const AGAIN = 'Run the review again, or choose another model.';
const bullets = (items) => items.map((item) => `- ${item}`).join('\n');
/** The agent loop, on one model. Turns bound it, and each kind of second chance comes once. */
class Conversation {
    task;
    line;
    toolbox;
    onEvent;
    turns = 0;
    #history = [];
    #chancesUsed = new Set();
    #maxTokens;
    #doubted = false;
    #closing = '';
    /** Whether the newest message says that this turn is the last. */
    #demanded = false;
    constructor(task, line, toolbox, onEvent) {
        this.task = task;
        this.line = line;
        this.toolbox = toolbox;
        this.onEvent = onEvent;
        this.#maxTokens = task.maxTokens;
    }
    /** `explain` words what was thrown. */
    async run(explain) {
        let ending;
        try {
            while (!ending)
                ending = await this.#step();
        }
        catch (error) {
            return explain(error);
        }
        return ending;
    }
    /** Undefined while the conversation goes on. */
    async #step() {
        const result = await this.line.ask(() => this.#compose(), this.#maxTokens);
        if ('fault' in result) {
            const { code, cause, reach } = result.fault;
            if (reach === 'strict')
                return { code, cause, remedy: 'drop-strict' };
            const isBusy = code === 'overloaded' || code === 'rate-limit';
            return isBusy ? { code, cause, remedy: 'fallback-model' } : { code, cause };
        }
        const handling = handlingOf(result.message, this.task.model);
        switch (handling.action) {
            case 'fail':
                return handling;
            case 'fall-back':
                return { ...handling, remedy: 'fallback-model' };
            case 'enlarge':
            case 'resend':
                if (handling.action === 'enlarge')
                    this.#maxTokens *= 2;
                return this.#secondChance(handling.action, handling.cause);
            case 'resume':
                this.#keep(result.message);
                return this.turns < this.task.maxTurns ? undefined : this.#outOfTurns();
            case 'read':
                this.#keep(result.message);
                return this.#read(result.message);
        }
    }
    async #read({ content, stop_reason }) {
        const { reportTool, maxTurns } = this.task;
        const uses = content.filter((block) => block.type === 'tool_use');
        if (stop_reason !== 'tool_use' || uses.length === 0) {
            this.#answer([
                ...uses.map((use) => toolResult(use, 'Not run: the turn had ended.', true)),
                ...(0,transport_request/* textBlocks */.IH)(`Only a report counts. Call ${reportTool} now.`),
            ]);
            return this.#secondChance('reminder', 'The model answered in prose and gave no report.');
        }
        const [report, ...more] = uses.filter(({ name }) => name === reportTool);
        if (!report) {
            if (this.turns >= maxTurns)
                return this.#outOfTurns();
            this.#answer(await this.toolbox.run(uses));
            return undefined;
        }
        // Taking one report of several would lose what the others hold.
        const check = more.length > 0
            ? { valid: false, errors: [`${reportTool} must be called once, with everything in it`] }
            : await this.toolbox.checkReport(report);
        if (check.valid && (check.doubts.length === 0 || this.#doubted))
            return { report: check.report };
        const problems = check.valid ? check.doubts : check.errors;
        const feedback = `The report was not accepted:\n${bullets(problems)}\nCall ${reportTool} again with the whole report, corrected.`;
        this.#answer([
            ...[report, ...more].map((use) => toolResult(use, 'Not accepted.', true)),
            ...(await this.toolbox.run(uses.filter(({ name }) => name !== reportTool))),
            // A model takes an instruction inside a tool result for an injection.
            ...(0,transport_request/* textBlocks */.IH)(feedback),
        ]);
        if (check.valid) {
            this.#doubted = true;
            return undefined;
        }
        const cause = `The model's report was invalid: ${(0,fault/* sentence */.em)(problems.slice(0, 3).join('; '))}`;
        return this.#secondChance('repair', cause);
    }
    #secondChance(chance, cause) {
        if (this.#chancesUsed.has(chance))
            return { code: 'bad-report', cause: `${cause} It was asked twice. ${AGAIN}` };
        this.#chancesUsed.add(chance);
        this.onEvent({ type: 'retry', agent: this.task.agent, cause });
        return undefined;
    }
    #outOfTurns() {
        const { maxTurns } = this.task;
        return {
            code: 'bad-report',
            cause: `The model gave no report within its turn limit (${maxTurns}). Raise max-turns in the policy, or run the review again.`,
        };
    }
    #keep(message) {
        this.turns += 1;
        // The API can send blank text or no content at all, but takes neither back.
        const content = message.content.filter((block) => block.type !== 'text' || block.text.trim());
        if (content.length > 0)
            this.#history.push({ role: 'assistant', content });
    }
    #answer(blocks) {
        this.#history.push({ role: 'user', content: blocks });
        this.#demanded = false;
        if (this.turns + 1 >= this.task.maxTurns)
            this.#demandReport();
    }
    #compose() {
        const isOpen = !this.#demanded && this.turns + 1 < this.task.maxTurns;
        if (isOpen && !this.line.affordsTurn(this.#history))
            this.#demandReport();
        return { closing: this.#closing, history: this.#history };
    }
    /** Adds only to a message that has no reply yet: thinking signatures cover the others. */
    #demandReport() {
        const demand = `This is your last turn. Call ${this.task.reportTool} now with what you have, and no other tool.`;
        const newest = this.#history.at(-1);
        if (!newest)
            this.#closing = demand;
        else if (newest.role === 'user')
            newest.content.push(...(0,transport_request/* textBlocks */.IH)(demand));
        this.#demanded = true;
    }
}

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
;// CONCATENATED MODULE: ./src/model/loop/input-checker.ts

const MAX_ERRORS = 20;
function describe({ instancePath, message, params }) {
    const detail = params.allowedValues ?? params.additionalProperty;
    const place = instancePath.slice(1) || 'the input';
    return `${place} ${message ?? 'is invalid'}${detail ? `: ${JSON.stringify(detail)}` : ''}`;
}
/** Checks tool inputs, compiling each schema once, on first use. */
class InputChecker {
    #ajv;
    #validators = new Map();
    /** What is wrong with `input`: nothing when it fits. */
    check(schema, input) {
        // The schemas are our own, and compiling the meta-schema would cost more than all of them.
        this.#ajv ??= new ajv.Ajv({ allErrors: true, allowUnionTypes: true, validateSchema: false });
        const key = JSON.stringify(schema);
        const validate = this.#validators.get(key) ?? this.#ajv.compile(schema);
        this.#validators.set(key, validate);
        const errors = validate(input) ? [] : (validate.errors ?? []);
        return errors.slice(0, MAX_ERRORS).map(describe);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/model/transport/client.ts
var client = __webpack_require__(68676);
;// CONCATENATED MODULE: ./src/model/transport/lasting-faults.ts
/** Remembers the faults that another call would only repeat. */
class LastingFaults {
    #session;
    #byModel = new Map();
    #suspect = new Set();
    of(model) {
        return this.#session ?? this.#byModel.get(model);
    }
    /** `strict`: the call had strict tools, and so can be made again without. */
    note(model, fault, strict = false) {
        if (fault.reach === 'session')
            this.#session ??= fault;
        if (fault.reach === 'model')
            this.#byModel.set(model, fault);
        const final = fault.reach === 'task' || (fault.reach === 'strict' && !strict);
        if (fault.rejected && final)
            this.noteGivingUp(model, { ...fault, reach: 'task' });
    }
    /**
     * One task's request may be what fails, and must not take the other tasks with it.
     * Two that give up with no reply between them show that the model is out.
     */
    noteGivingUp(model, fault) {
        if (this.#suspect.has(model) && !this.#byModel.has(model))
            this.#byModel.set(model, fault);
        this.#suspect.add(model);
    }
    noteReply(model) {
        this.#suspect.delete(model);
    }
}

;// CONCATENATED MODULE: ./src/model/transport/limiter.ts
/** However long a streak, the limit is tried this often within the patience. */
const FEWEST_TRIES = 6;
/**
 * Decides when each call of a run may go. A rate limit pauses every call to its model and halves
 * the slots, and each reply gives one back. The lowest rank goes first, then the first to arrive.
 */
class Limiter {
    mostSlots;
    timing;
    signal;
    #slots;
    #busy = 0;
    #queue = [];
    #pauses = new Map();
    #streaks = new Map();
    #replies = new Map();
    constructor(mostSlots, timing, signal) {
        this.mostSlots = mostSlots;
        this.timing = timing;
        this.signal = signal;
        this.#slots = mostSlots;
        signal.addEventListener('abort', () => {
            for (const model of this.#pauses.keys())
                this.#resume(model);
        });
    }
    async run(model, rank, work) {
        await new Promise((admit) => {
            const place = this.#queue.findLastIndex((waiter) => waiter.rank <= rank) + 1;
            this.#queue.splice(place, 0, { model, rank, admit });
            this.#admit();
        });
        try {
            return await work();
        }
        finally {
            this.#busy -= 1;
            this.#admit();
        }
    }
    repliesFrom(model) {
        return this.#replies.get(model) ?? 0;
    }
    noteReply(model) {
        this.#replies.set(model, this.repliesFrom(model) + 1);
        this.#streaks.delete(model);
        this.#slots = Math.min(this.mostSlots, this.#slots + 1);
    }
    /** Whether the model's rate limit has let nothing through for as long as a run waits. */
    isExhausted(model) {
        const streak = this.#streaks.get(model);
        return streak !== undefined && performance.now() - streak.since >= this.timing.patience;
    }
    /** How often in a row it has paused the model. None while another call may yet get through. */
    pausesInVain(model) {
        return this.#busy > 1 ? 0 : (this.#streaks.get(model)?.pauses ?? 0);
    }
    /** `askedMs`: the wait that the API named, if it named one. */
    pause(model, askedMs) {
        if (this.signal.aborted)
            return;
        const now = performance.now();
        const streak = this.#streaks.get(model) ?? { since: now, pauses: 0 };
        this.#streaks.set(model, streak);
        const current = this.#pauses.get(model);
        // Calls that were in flight together are refused together, and count as one.
        if (current && now + (askedMs ?? 0) <= current.until)
            return;
        if (!current) {
            this.#slots = Math.ceil(this.#slots / 2);
            streak.pauses += 1;
        }
        const { backoff, patience } = this.timing;
        const wait = askedMs ?? Math.min(backoff * 2 ** (streak.pauses - 1), patience / FEWEST_TRIES);
        clearTimeout(current?.timer);
        const timer = setTimeout(() => this.#resume(model), wait);
        this.#pauses.set(model, { until: now + wait, timer });
    }
    #resume(model) {
        clearTimeout(this.#pauses.get(model)?.timer);
        this.#pauses.delete(model);
        this.#admit();
    }
    #admit() {
        while (this.#busy < this.#slots) {
            const next = this.#queue.findIndex(({ model }) => !this.#pauses.has(model));
            if (next < 0)
                return;
            this.#busy += 1;
            this.#queue.splice(next, 1)[0]?.admit();
        }
    }
}

;// CONCATENATED MODULE: ./src/model/transport/window.ts


const FEWEST_REPLY_TOKENS = 1024;
/** Tokenizers join neither two words, nor a word and the punctuation that ends it. */
const OWN_TOKEN = /[\p{L}\p{M}]+|\p{N}+|[^\s\p{L}\p{M}\p{N}](?=\s)/gu;
const WIDEN = 'Give the model a larger window on its server, and set context-window in the policy to match.';
/** The request with no more output than the window has room for. Null `window`: no limit of ours. */
function fitWindow(request, window) {
    if (window === null)
        return request;
    const tokens = (0,cost_prices/* estimateTokens */.bP)(JSON.stringify(request));
    if (window - tokens >= FEWEST_REPLY_TOKENS) {
        return { ...request, max_tokens: Math.min(request.max_tokens, window - tokens) };
    }
    const cause = `The prompt, of up to ${tokens} tokens, leaves ${request.model} no room to reply in its window of ${window}. ${WIDEN}`;
    return { fault: { code: 'too-large', reach: 'task', cause } };
}
function textsOf(content) {
    if (typeof content === 'string')
        return [content];
    return (content ?? []).flatMap((block) => {
        if (block.type === 'text')
            return [block.text];
        return block.type === 'tool_result' && typeof block.content === 'string' ? [block.content] : [];
    });
}
function fewestTokens({ system, messages }) {
    const text = [system, ...messages.map(({ content }) => content)].flatMap(textsOf).join('\n');
    return Math.min(text.match(OWN_TOKEN)?.length ?? 0, (0,cost_prices/* estimateTokens */.bP)(text));
}
/**
 * Some servers, Ollama among them, cut a long prompt and answer as if they had read it all.
 * Only their count of its tokens gives that away.
 */
function truncation(request, readTokens) {
    const sent = fewestTokens(request);
    if (readTokens >= sent)
        return null;
    return (0,fault/* newFault */.$U)('too-large', 'task', `The server cut the prompt short: ${request.model} read ${readTokens} tokens of at least ${sent}, so its reply does not count. ${WIDEN}`);
}
/** Null when the model's API is known to refuse what does not fit. */
const windowWarning = (model, window) => window !== null || model.includes('claude')
    ? null
    : `No context window is known for ${model}, and a server that trims a little from a long prompt may go unnoticed. Set context-window in the policy.`;

;// CONCATENATED MODULE: ./src/model/transport/caller.ts









/** In a row, while no other call gets through either. */
const MAX_ATTEMPTS = 5;
/** A call that was rate-limited this often goes behind the others: it alone may be too large for a quota. */
const ATTEMPTS_IN_FRONT = 2;
/** Fewer for calls that break after the API has taken them: each is slow, and paid for. */
const MAX_BROKEN_ATTEMPTS = 3;
/** The API adds its own instructions for tools to the prompt. */
const HIDDEN_PROMPT_TOKENS = 1000;
/** Where a call stands in its conversation, and how much of it other conversations share. */
function placeOf(prompt, history) {
    const shared = JSON.stringify([prompt.tools, prompt.system, prompt.shared]).length;
    return {
        turn: 1 + history.filter(({ role }) => role === 'assistant').length,
        prefix: (0,transport_request/* prefixKey */.MV)(prompt),
        prefixShare: shared / (shared + JSON.stringify([prompt.roleBlock, history]).length),
    };
}
/** Gets one reply at a time for each conversation, within the limits that they all share. */
class Caller {
    #options;
    #limiter;
    #prefixes = new Map();
    #lasting = new LastingFaults();
    #send;
    constructor(options) {
        this.#options = options;
        this.#limiter = new Limiter(options.maxConcurrency, options.timing, options.signal);
        // The SDK loads while the prompts are gathered. The first call meets any fault in that.
        this.#connect().catch(() => undefined);
    }
    async call(call) {
        const fault = (0,client/* connectionFault */.x)(this.#options.connection);
        if (fault)
            return { fault };
        const key = (0,transport_request/* prefixKey */.MV)(call.prompt);
        const prefix = this.#prefixes.get(key) ?? new transport_request/* SharedPrefix */.A5(this.#prefixes.size);
        this.#prefixes.set(key, prefix);
        await prefix.join();
        try {
            return await this.#retrying(call, prefix);
        }
        finally {
            prefix.open();
        }
    }
    async #retrying(call, prefix) {
        const { signal, onEvent } = this.#options;
        const { agent, model } = call.prompt;
        const failures = { fruitless: 0, replies: 0, broken: 0 };
        let isLimited = false;
        for (;;) {
            const rank = isLimited && failures.fruitless >= ATTEMPTS_IN_FRONT ? Infinity : prefix.rank;
            // The slot is held until any pause has begun, so that no other call slips in before it.
            const next = await this.#limiter.run(model, rank, async () => {
                const result = await this.#attempt(call, prefix);
                if ('message' in result || result.fault.reach !== 'passing')
                    return result;
                if (result.accepted)
                    failures.broken += 1;
                return this.#afterFailure(model, result.fault, failures);
            });
            if (!('retryIn' in next))
                return next;
            isLimited = next.code === 'rate-limit';
            onEvent({ type: 'retry', agent, cause: next.cause });
            // When the signal cuts the wait short, the next attempt reports it.
            await (0,promises_.setTimeout)(next.retryIn, undefined, { signal }).catch(() => undefined);
        }
    }
    #afterFailure(model, fault, failures) {
        const { backoff, patience } = this.#options.timing;
        const { code, cause, waitMs } = fault;
        const replies = this.#limiter.repliesFrom(model);
        const fruitless = replies === failures.replies ? failures.fruitless + 1 : 1;
        Object.assign(failures, { fruitless, replies });
        if (waitMs !== undefined && waitMs > patience) {
            const advice = `It asks for a wait of ${Math.ceil(waitMs / 60_000)} minutes; run the review again after that.`;
            const lasting = { ...fault, reach: 'model', cause: `${cause} ${advice}` };
            this.#lasting.note(model, lasting);
            return { fault: lasting };
        }
        // A limit that asks for next to no wait, and still refuses, is not one that time will lift.
        const isWaitedOut = code === 'rate-limit' && (waitMs === undefined || waitMs > backoff);
        const shared = code === 'rate-limit' ? this.#limiter.pausesInVain(model) + 1 : 0;
        const attempts = Math.max(fruitless, failures.broken, shared);
        const isOver = isWaitedOut ? this.#limiter.isExhausted(model) : attempts >= MAX_ATTEMPTS;
        if (isOver || failures.broken === MAX_BROKEN_ATTEMPTS) {
            const advice = isWaitedOut && isOver
                ? `No call got through for ${Math.ceil(patience / 1000)} seconds. Run the review again later, or raise the account's limit.`
                : `All ${attempts} attempts failed; run the review again later.`;
            const final = { ...fault, reach: 'task', cause: `${cause} ${advice}` };
            this.#lasting.noteGivingUp(model, final);
            return { fault: final };
        }
        if (code !== 'rate-limit')
            return {
                code,
                cause,
                retryIn: waitMs ?? backoff * 2 ** (fruitless - 1) * (1 - Math.random() / 4),
            };
        this.#limiter.pause(model, waitMs);
        return { code, cause, retryIn: 0 };
    }
    #connect() {
        const { connection, timing, signal } = this.#options;
        return (this.#send ??= (0,client/* connect */.N)(connection, timing, signal));
    }
    #obstacle(model) {
        const { signal } = this.#options;
        return signal.aborted ? (0,fault/* abortFault */.JD)(signal) : this.#lasting.of(model);
    }
    async #attempt(call, prefix) {
        const { budget, prices, contextWindow = null, timing, onEvent } = this.#options;
        const { agent, model } = call.prompt;
        const known = this.#obstacle(model);
        if (known)
            return { fault: known };
        const send = await this.#connect();
        const { closing, history } = call.compose();
        const roleBlock = [call.prompt.roleBlock, closing].filter(Boolean).join('\n\n');
        const request = fitWindow((0,transport_request/* buildRequest */.mK)({ ...call.prompt, roleBlock }, history, call.maxTokens), contextWindow);
        if ('fault' in request)
            return request;
        const promptTokens = (0,cost_prices/* mostTokens */.g9)(JSON.stringify(request)) + HIDDEN_PROMPT_TOKENS;
        const worstPrice = (0,cost_prices/* priceOf */.xx)(model, prices, promptTokens);
        const reservation = await budget.reserve(worstPrice, promptTokens, request.max_tokens);
        const overBudget = () => ({
            fault: { code: 'budget', reach: 'task', cause: budget.shortfall() },
        });
        if (!reservation)
            return overBudget();
        const { maxTokens, settle } = reservation;
        const arisen = this.#obstacle(model);
        if (arisen) {
            settle(null, 0);
            return { fault: arisen };
        }
        call.onSend();
        prefix.openWithin(timing.follow);
        const sentAt = performance.now();
        const exchange = await send({ ...request, max_tokens: maxTokens }, () => prefix.open());
        if ('fault' in exchange)
            this.#lasting.note(model, exchange.fault, call.prompt.strict);
        else {
            this.#lasting.noteReply(model);
            this.#limiter.noteReply(model);
        }
        const elapsedMs = performance.now() - sentAt;
        const tokens = billedTokens(exchange, { promptTokens, maxTokens, elapsedMs });
        const billedPrompt = tokens && tokens.inputTokens + tokens.cacheWriteTokens + tokens.cacheReadTokens;
        const costUsd = (0,cost_prices/* costOf */.ho)((0,cost_prices/* priceOf */.xx)(model, prices, billedPrompt ?? 0), tokens ?? {});
        settle(tokens, costUsd);
        const stopReason = 'message' in exchange ? String(exchange.message.stop_reason) : 'broken';
        if (tokens) {
            onEvent({ type: 'call', agent, model, stopReason, costUsd });
            this.#options.connection.onBilled?.({
                agent,
                model,
                tokens,
                costUsd,
                ...placeOf(call.prompt, history),
            });
        }
        const cut = 'message' in exchange && billedPrompt ? truncation(request, billedPrompt) : null;
        if (cut)
            return { fault: cut };
        return stopReason === 'max_tokens' && maxTokens < request.max_tokens ? overBudget() : exchange;
    }
}

// EXTERNAL MODULE: ./src/model/transport/watch.ts
var watch = __webpack_require__(96356);
;// CONCATENATED MODULE: ./src/model/session.ts












const FEWER_TURNS = 'To stay within the budget, some agents were asked to report early. Raise max-cost-usd to give them more turns.';
/** Runs agents that share one budget, one deadline and one limit on calls in flight. */
class ModelSession {
    #options;
    #budget;
    #forecast;
    #caller;
    #checker = new InputChecker();
    #warnings = new Set();
    /** Models that rejected strict tools. */
    #lax = new Set();
    constructor(options) {
        this.#options = options;
        // Every call and wait listens to it, and Node warns of a leak from the eleventh.
        (0,external_node_events_.setMaxListeners)(Infinity, options.signal);
        this.#budget = new Budget(options.maxCostUsd);
        this.#forecast = new forecast/* Forecast */.AP(this.#budget);
        const timing = { ...watch/* DEFAULT_TIMING */.f, ...options.timing };
        this.#caller = new Caller({ ...options, timing, budget: this.#budget });
    }
    /** Never rejects: whatever goes wrong is the outcome's cause. */
    async run(task) {
        const { onEvent } = this.#options;
        const { agent, fallbackModel } = task;
        let { model } = task;
        let turns = 0;
        let begun = false;
        const causes = [];
        const onSend = () => {
            if (!begun)
                onEvent({ type: 'begin', agent, model });
            begun = true;
        };
        for (;;) {
            const strict = !this.#lax.has(model);
            const ending = await this.#converse({ ...task, model }, strict, onSend);
            turns += ending.turns;
            if ('report' in ending)
                return { finished: true, report: ending.report, model, turns };
            const { code, cause, remedy } = ending;
            if (remedy === 'drop-strict' && strict) {
                this.#lax.add(model);
                this.#warnings.add(`The model API rejected strict tool schemas for ${model}, so its reports were checked only on arrival.`);
            }
            else if (remedy === 'fallback-model' && fallbackModel && fallbackModel !== model) {
                causes.push(cause, `The fallback model, ${fallbackModel}, did not finish either.`);
                model = fallbackModel;
            }
            else {
                return { finished: false, code, cause: [...causes, cause].join(' '), model, turns };
            }
            onEvent({ type: 'retry', agent, cause });
        }
    }
    usage() {
        return this.#budget.usage;
    }
    warnings() {
        return [...this.#warnings];
    }
    async #converse(task, strict, onSend) {
        const { prices, contextWindow = null, signal, onEvent } = this.#options;
        const warnings = [(0,cost_prices/* priceWarning */.MY)(task.model, prices), windowWarning(task.model, contextWindow)];
        for (const warning of warnings)
            if (warning)
                this.#warnings.add(warning);
        const prompt = { ...task, strict };
        const spender = spenderOf(task, prices);
        const openingTokens = spender.tokens;
        this.#forecast.add(spender);
        const conversation = new Conversation(task, {
            ask: async (compose, maxTokens) => {
                const result = await this.#caller.call({ prompt, compose, maxTokens, onSend });
                if ('message' in result)
                    this.#forecast.noteTurn(spender);
                return result;
            },
            affordsTurn: (history) => {
                spender.tokens = openingTokens + (0,cost_prices/* estimateTokens */.bP)(JSON.stringify(history));
                const granted = this.#forecast.grantTurn(spender);
                if (!granted)
                    this.#warnings.add(FEWER_TURNS);
                return granted;
            },
        }, new Toolbox(task, this.#checker, signal, onEvent), onEvent);
        const ending = await conversation.run((error) => signal.aborted
            ? (0,fault/* abortFault */.JD)(signal)
            : {
                code: 'internal',
                cause: `Quorum failed while handling the model's reply: ${(0,fault/* sentence */.em)((0,setup_error/* messageOf */.b)(error))}`,
            });
        this.#forecast.remove(spender);
        return { ...ending, turns: conversation.turns };
    }
}
function spenderOf(task, prices) {
    const { model, tools, system, shared, roleBlock, maxTurns, followedUp = false } = task;
    const sharedTokens = (0,cost_prices/* estimateTokens */.bP)(JSON.stringify(tools) + system) + (0,cost_prices/* estimateTokens */.bP)(shared);
    const tokens = sharedTokens + (0,cost_prices/* estimateTokens */.bP)(roleBlock);
    const price = (0,cost_prices/* priceOf */.xx)(model, prices, tokens);
    return { price, shared, sharedTokens, tokens, turns: 0, granted: 1, maxTurns, followedUp };
}


/***/ }),

/***/ 68676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   x: () => (/* binding */ connectionFault)
/* harmony export */ });
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32869);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57130);
/* harmony import */ var _watch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96356);



/** Loads the one provider that is named. No other ever takes its place. */
async function openRoute(connection, { silence: silenceMs, attempt }, signal) {
    const { provider, baseUrl } = connection;
    switch (provider?.name) {
        case undefined:
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(5595)]).then(__webpack_require__.bind(__webpack_require__, 85595))).endpointRoute(connection, silenceMs);
        case 'federation':
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(7743)]).then(__webpack_require__.bind(__webpack_require__, 7743))).federationRoute(provider, baseUrl, silenceMs, signal);
        case 'bedrock':
            // It sends no pings, so a model that thinks unseen is silent for as long as it thinks.
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(6752), __webpack_require__.e(5958), __webpack_require__.e(8966)]).then(__webpack_require__.bind(__webpack_require__, 28966))).bedrockRoute(provider.region, baseUrl, Math.max(silenceMs, attempt));
        case 'vertex':
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(2033), __webpack_require__.e(4088)]).then(__webpack_require__.bind(__webpack_require__, 44088))).vertexRoute(provider, baseUrl, silenceMs);
    }
}
const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|bad port/i;
/** Why no call can work over this connection, if that is plain without trying. */
function connectionFault({ apiKey, baseUrl, workspaceId = '', provider, }) {
    const fault = (problem, fix) => (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .newFault */ .$U)('credentials', 'session', problem, fix);
    if (baseUrl !== null && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
        return fault("The model API's base URL is not an http or https address.", _faults_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_URL */ .$H);
    }
    if (provider)
        return null;
    if (baseUrl === null && !apiKey.trim())
        return fault('There is no key for the model API.', _faults_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_KEY */ .dZ);
    if (/[^ -~]/.test(apiKey.trim())) {
        return fault('The model API key holds a line break or another character that no key has.', _faults_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_KEY */ .dZ);
    }
    if (/[^!-~]/.test(workspaceId))
        return fault('The workspace id holds a space or another character that no id has.', _faults_js__WEBPACK_IMPORTED_MODULE_2__/* .SET_WORKSPACE */ .lu);
    return null;
}
/** Loads the SDK, which runs that call no model never pay for. */
async function connect(connection, timing, signal) {
    const sdk = await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(8582)]).then(__webpack_require__.bind(__webpack_require__, 8582));
    const { baseUrl, provider } = connection;
    let current = openRoute(connection, timing, signal);
    await current;
    async function send(...[request, onStart]) {
        const opening = (current ??= openRoute(connection, timing, signal));
        const route = await opening;
        const watch = new _watch_js__WEBPACK_IMPORTED_MODULE_0__/* .Watch */ .o(signal, timing);
        let partial;
        try {
            const fetchOptions = { onSent: watch.onSent };
            const stream = route.stream(request, { signal: watch.signal, fetchOptions });
            stream.on('streamEvent', (event, snapshot) => {
                partial = snapshot;
                if (event.type === 'message_start')
                    onStart();
            });
            return { message: await watch.race(stream.finalMessage()) };
        }
        catch (error) {
            const status = error instanceof sdk.APIError ? error.status : undefined;
            // A client holds on to its sign-in, even one that stalled, failed or was revoked.
            if (provider && current === opening && (!watch.sent || status === 401))
                current = undefined;
            const turnedAway = !watch.sent || status !== undefined || NEVER_CONNECTED.test((0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .rootCause */ .es)(error));
            const begun = partial !== undefined;
            const fault = watch.fault ?? (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .faultOf */ .Kl)(error, { sdk, route, baseUrl, model: request.model, begun });
            return { fault, accepted: begun || !turnedAway, partial, unauthorized: status === 401 };
        }
        finally {
            watch.end();
        }
    }
    // A key stays rejected, but a provider's token can be had anew.
    return async (...call) => {
        const exchange = await send(...call);
        return provider && 'fault' in exchange && exchange.unauthorized ? send(...call) : exchange;
    };
}


/***/ }),

/***/ 57130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ CHECK_URL),
/* harmony export */   Kl: () => (/* binding */ faultOf),
/* harmony export */   dZ: () => (/* binding */ CHECK_KEY),
/* harmony export */   lu: () => (/* binding */ SET_WORKSPACE)
/* harmony export */ });
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32869);

const CHECK_KEY = 'Check the anthropic-api-key input or ANTHROPIC_API_KEY.';
const CHECK_URL = 'Check the anthropic-base-url input or ANTHROPIC_BASE_URL.';
const SET_WORKSPACE = "Set the anthropic-workspace-id input or ANTHROPIC_WORKSPACE_ID to the workspace's id (wrkspc_…).";
const ADD_CREDIT = "Add credit or raise the account's spend limit, then run the review again.";
const CHECK_MODEL = 'It may be retired or misspelt: check the model, triage-model and fallback-model settings, and the base URL if you set one.';
/** Bedrock says this with status 400. */
const UNKNOWN_MODEL = /model identifier is invalid|on-demand throughput/i;
const TOO_LONG = /(prompt|input) is too long|exceeds the available context|maximum context length/i;
/** Vertex AI's default organization policy refuses strict tools under these names. */
const STRICT_FORBIDDEN = /structured[ _-]outputs?|allowedPartnerModelFeatures/i;
const BILLING = /credit balance|spend(ing)?[ _]limit|usage limit|billing/i;
function requestedWait(headers) {
    const after = headers?.get('retry-after') ?? '';
    const wait = [
        parseFloat(headers?.get('retry-after-ms') ?? ''),
        parseFloat(after) * 1000,
        Date.parse(after) - Date.now(),
    ].find((candidate) => !Number.isNaN(candidate));
    return wait === undefined ? undefined : Math.max(0, wait);
}
function byStatus({ status, type, code, message }, model, advice) {
    const label = status === undefined ? 'mid-reply' : String(status);
    const said = message ? `(${label}: ${message})` : `(${label})`;
    if (status === 401) {
        const cause = `The model API rejected the ${advice.credential} (401).`;
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('credentials', 'session', cause, advice.rejected);
    }
    if ((status === 400 || status === 403) && STRICT_FORBIDDEN.test(message)) {
        const cause = `The model API does not allow strict tools for ${model} ${said}.`;
        return { ...(0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('bad-request', 'strict', cause), rejected: true };
    }
    if ((status === 400 && /workspace[ _-]id/i.test(message)) ||
        (status === 404 && /^workspace\b/i.test(message))) {
        const cause = `The ${advice.credential} needs a workspace that it may use ${said}.`;
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('credentials', 'session', cause, SET_WORKSPACE);
    }
    const billing = status === 400 ? BILLING.test(message) : BILLING.test(`${type ?? ''} ${code ?? ''}`);
    if (status === 402 || billing) {
        const cause = `The model API refused the call for a billing reason ${said}.`;
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('billing', 'session', cause, ADD_CREDIT);
    }
    if (status === 403 || (status === 400 && /retention/i.test(message))) {
        const cause = `The ${advice.credential} may not use ${model} ${said}.`;
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('credentials', 'model', cause, advice.denied);
    }
    if (status === 404 || UNKNOWN_MODEL.test(message)) {
        const cause = `The model API does not know ${model} ${said}.`;
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('unknown-model', 'model', cause, advice.unknown ?? CHECK_MODEL);
    }
    if (status === 413 || TOO_LONG.test(message)) {
        const fix = `Split the change, or exclude generated files in the policy.${model.includes('claude') ? '' : ' For a small model, set context-window there too.'}`;
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('too-large', 'task', `The request is too large for ${model} ${said}.`, fix);
    }
    if (status === 429 || (status === undefined && type === 'rate_limit_error')) {
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('rate-limit', 'passing', `The model API's rate limit was reached ${said}.`);
    }
    if (status === 529 || status === 503 || type === 'overloaded_error') {
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('overloaded', 'passing', `${model} is overloaded (${label}).`);
    }
    if (status === undefined || status >= 500 || status === 408 || status === 409) {
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('outage', 'passing', `The model API failed ${said}.`);
    }
    return {
        code: 'bad-request',
        reach: /schema|grammar|\bstrict\b/i.test(message) ? 'strict' : 'task',
        rejected: true,
        cause: `The model API rejected the request to ${model} ${said}.`,
    };
}
function apiFault(error, model, advice) {
    const fault = { ...byStatus(error, model, advice), waitMs: requestedWait(error.headers) };
    // In a stream, the headers are those of the response that had begun well.
    const retry = error.status === undefined ? null : error.headers?.get('x-should-retry');
    if (retry === 'true' && fault.reach !== 'session')
        return { ...fault, reach: 'passing' };
    if (retry === 'false' && fault.reach === 'passing')
        return { ...fault, reach: 'task', rejected: true };
    return fault;
}
const MAX_DETAIL_LENGTH = 300;
/** Anthropic and Vertex AI put it under `error`, the latter in a list. Bedrock has it on top. */
function messageIn(body) {
    if (typeof body !== 'object' || body === null)
        return '';
    if (Array.isArray(body))
        return messageIn(body[0]);
    if ('error' in body)
        return typeof body.error === 'string' ? body.error : messageIn(body.error);
    return 'message' in body && typeof body.message === 'string' ? body.message : '';
}
/** A gateway may echo the key in its error. */
const showable = (text, { secrets }) => Array.from(secrets
    .reduce((masked, secret) => masked.replaceAll(secret, '***'), text)
    .replace(/\s+/g, ' ')
    .trim())
    .slice(0, MAX_DETAIL_LENGTH)
    .join('');
/** Reads what an SDK throws. */
function faultOf(error, { sdk, route, baseUrl, model, begun }) {
    const show = (text) => showable(text, route);
    const signInFault = route.signInFault?.(error, show);
    if (signInFault)
        return signInFault;
    if (error instanceof sdk.APIConnectionTimeoutError) {
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('timeout', 'passing', 'The model API stopped answering.');
    }
    if (error instanceof sdk.APIError && !(error instanceof sdk.APIConnectionError)) {
        const { status, headers, type, errorCode } = error;
        const message = show(messageIn(error.error));
        return apiFault({ status, headers, type, code: errorCode, message }, model, route.advice);
    }
    const detail = show((0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .rootCause */ .es)(error));
    const hint = baseUrl === null ? route.advice.unreachable : CHECK_URL;
    if (begun)
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('outage', 'passing', `The model's reply broke off (${detail}).`);
    return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('outage', 'passing', `The model API could not be reached (${detail}).`, hint);
}


/***/ }),

/***/ 3578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ SharedPrefix),
/* harmony export */   ES: () => (/* binding */ wellFormed),
/* harmony export */   IH: () => (/* binding */ textBlocks),
/* harmony export */   MV: () => (/* binding */ prefixKey),
/* harmony export */   mK: () => (/* binding */ buildRequest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cost_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99116);


/** Half a surrogate pair makes the API reject the whole request. */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, '\uFFFD');
/** No block for blank text, which the API rejects. */
const textBlocks = (text) => text.trim() ? [{ type: 'text', text: wellFormed(text) }] : [];
const markLast = (blocks) => blocks.map((block, index) => index === blocks.length - 1 ? { ...block, cache_control: { type: 'ephemeral' } } : block);
/** Unknown models get the limit that every known one allows. */
function outputLimitOf(model) {
    const known = (0,_cost_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .knownModel */ .t0)(model);
    return known ? (known.maxOutput ?? 128_000) : 64_000;
}
function buildRequest(prompt, history, maxTokens) {
    const known = (0,_cost_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .knownModel */ .t0)(prompt.model);
    // A marker looks back only 20 blocks, so the previous one stays for a turn with many tool calls.
    const marked = history.filter(({ role }) => role === 'user').slice(-2);
    return {
        model: prompt.model,
        max_tokens: Math.min(maxTokens, outputLimitOf(prompt.model)),
        ...(!known?.noEffort && { output_config: { effort: prompt.effort } }),
        ...(known?.thinksOnRequest && { thinking: { type: 'adaptive' } }),
        tools: prompt.tools.map(({ name, description, inputSchema }) => ({
            name,
            description,
            input_schema: { type: 'object', ...inputSchema },
            ...(prompt.strict && { strict: true }),
        })),
        system: textBlocks(prompt.system),
        messages: [
            {
                role: 'user',
                content: [...markLast(textBlocks(prompt.shared)), ...textBlocks(prompt.roleBlock)],
            },
            ...history.map((turn) => turn.role === 'user' && marked.includes(turn)
                ? { ...turn, content: markLast(turn.content) }
                : turn),
        ],
    };
}
/**
 * A cache entry is readable only once the response that writes it begins,
 * so one call with this prefix leads and the rest wait for it.
 */
class SharedPrefix {
    rank;
    #opened;
    #open;
    #timer;
    /** Calls of an older prefix, with a lower `rank`, get slots first, before its entry expires. */
    constructor(rank) {
        this.rank = rank;
    }
    /** Resolves at once for the first caller, and for the others on `open`. */
    async join() {
        if (this.#opened)
            return this.#opened;
        this.#opened = new Promise((resolve) => (this.#open = resolve));
    }
    openWithin(ms) {
        if (this.#open)
            this.#timer ??= setTimeout(() => this.open(), ms);
    }
    open() {
        clearTimeout(this.#timer);
        this.#open?.();
        this.#open = undefined;
    }
}
const prefixKey = ({ model, effort, strict, tools, system, shared }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
    .update(JSON.stringify([model, effort, strict, tools, system]))
    .update(shared)
    .digest('base64');


/***/ }),

/***/ 96356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ DEFAULT_TIMING),
/* harmony export */   o: () => (/* binding */ Watch)
/* harmony export */ });
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32869);

const DEFAULT_TIMING = {
    // The API may take 180 seconds to compile a strict schema that it has not seen.
    silence: 200_000,
    signIn: 30_000,
    attempt: 600_000,
    follow: 30_000,
    backoff: 500,
    // Some quotas are by the minute, and other runs draw on them too.
    patience: 180_000,
};
const NO_SIGN_IN = (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('timeout', 'passing', "Signing in to the model's provider got no answer.");
const TOO_SLOW = (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('timeout', 'passing', 'The model did not finish its reply in time.', 'If it is a slow one, raise timeout-minutes.');
/**
 * Bounds one attempt. The SDKs await credentials outside their own signal and time limits, and
 * take a ping for a sign of life.
 */
class Watch {
    stop;
    /** Whether the request has left, and so may be billed. */
    sent = false;
    /** Why the attempt was cut short, if it was. */
    fault;
    #cut = new AbortController();
    #signInTimer;
    #attemptTimer;
    constructor(stop, { signIn, attempt }) {
        this.stop = stop;
        this.#signInTimer = setTimeout(() => this.#cutShort(NO_SIGN_IN), signIn);
        this.#attemptTimer = setTimeout(() => this.#cutShort(TOO_SLOW), attempt);
        stop.addEventListener('abort', this.#onStop);
        if (stop.aborted)
            this.#onStop();
    }
    get signal() {
        return this.#cut.signal;
    }
    onSent = () => {
        this.sent = true;
        clearTimeout(this.#signInTimer);
    };
    /** Rejects as soon as the attempt is cut short, whether or not `work` heeds the signal. */
    race(work) {
        return new Promise((resolve, reject) => {
            const giveUp = () => reject(new Error(this.fault?.cause));
            work.then(resolve, reject);
            this.signal.addEventListener('abort', giveUp);
            if (this.signal.aborted)
                giveUp();
        });
    }
    end() {
        clearTimeout(this.#signInTimer);
        clearTimeout(this.#attemptTimer);
        this.stop.removeEventListener('abort', this.#onStop);
    }
    #onStop = () => this.#cutShort((0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .abortFault */ .JD)(this.stop));
    #cutShort(fault) {
        this.fault ??= fault;
        this.#cut.abort();
    }
}


/***/ })

};
