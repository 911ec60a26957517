export const id = 518;
export const ids = [518];
export const modules = {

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

/***/ 15611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptibly),
/* harmony export */   t: () => (/* binding */ INTERRUPTED)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);

const INTERRUPTED = 'The work was interrupted. Run it again.';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** npm and other launchers pass on the Ctrl-C that the terminal has already sent us. */
const ECHO_MS = 1000;
/** Aborts on the first Ctrl-C. A later one ends the process as usual. */
async function interruptibly(work) {
    const controller = new AbortController();
    const release = () => SIGNALS.forEach((name) => process.off(name, abort));
    const abort = () => {
        controller.abort(new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(INTERRUPTED));
        setTimeout(release, ECHO_MS).unref();
    };
    SIGNALS.forEach((name) => process.on(name, abort));
    try {
        return await work(controller.signal);
    }
    finally {
        if (!controller.signal.aborted)
            release();
    }
}


/***/ }),

/***/ 18943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPlan: () => (/* binding */ runPlan)
/* harmony export */ });
/* harmony import */ var _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53699);
/* harmony import */ var _core_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32558);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32721);
/* harmony import */ var _core_reading_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87343);
/* harmony import */ var _core_requirements_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77935);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(20949);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13690);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80206);
/* harmony import */ var _report_terminal_result_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1445);
/* harmony import */ var _review_planner_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99415);
/* harmony import */ var _review_prepare_prepare_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14216);
/* harmony import */ var _change_request_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36952);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5799);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(15611);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9851);















/** What is already known to stand in the way of the review. */
function warningsOf({ requirements, rules, proposedPolicyProblems }, plan) {
    const needsRequirements = plan.kind === 'code' && rules.policy.requirements !== 'optional';
    return [
        ...proposedPolicyProblems.map(_core_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProblem */ .BJ),
        ...(needsRequirements && !(0,_core_requirements_js__WEBPACK_IMPORTED_MODULE_4__/* .hasRequirements */ .lV)(requirements) && requirements.lacking !== null
            ? [requirements.lacking]
            : []),
    ];
}
function renderFindings(findings) {
    const lines = findings.flatMap(({ severity, path, line, title, explanation, clearsWhen }) => [
        `  ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(`${severity}: ${line > 0 ? `${path}:${line}` : path}: ${title}`)}`,
        `    ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(explanation)}`,
        `    Clears when: ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(clearsWhen)}`,
    ]);
    return lines.length === 0 ? '' : `\nScanners' findings\n${lines.join('\n')}\n`;
}
async function showPlan(request, { json, out }) {
    const { problems } = request.rules;
    // A plan made from the defaults would not be the plan that the policy asks for.
    if (problems.length > 0)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_13__/* .SetupError */ .w(`The policy is invalid. ${problems.map(_core_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProblem */ .BJ).join(' ')}`);
    const prepared = await (0,_review_prepare_prepare_js__WEBPACK_IMPORTED_MODULE_9__/* .prepare */ .i)(request);
    const findings = prepared.scannerFindings.toSorted((a, b) => (0,_core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity));
    const plan = {
        ...(0,_review_planner_js__WEBPACK_IMPORTED_MODULE_8__/* .planWork */ .Nn)(prepared, { ledger: _core_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_LEDGER */ ._7, reading: _core_reading_record_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING_READ */ .pp }).plan,
        findings,
    };
    process.stdout.write(json ? (0,_report_files_js__WEBPACK_IMPORTED_MODULE_5__/* .asJson */ .vA)(plan) : (0,_report_terminal_result_js__WEBPACK_IMPORTED_MODULE_7__/* .renderPlan */ .EG)(plan) + renderFindings(findings));
    for (const note of request.rules.notes ?? [])
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_12__/* .tell */ .q)(note);
    for (const warning of warningsOf(request, plan))
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_12__/* .tell */ .q)(`warning: ${warning}`);
    if (out === undefined)
        return;
    await (0,_folders_js__WEBPACK_IMPORTED_MODULE_11__/* .makeOutFolder */ .ZO)(out, ['plan.json']);
    await (0,_report_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeJson */ .GF)(out, 'plan.json', plan);
}
const runPlan = (options) => (0,_interruption_js__WEBPACK_IMPORTED_MODULE_14__/* .interruptibly */ .I)((signal) => (0,_change_request_js__WEBPACK_IMPORTED_MODULE_10__/* .withRequest */ .a)(options, signal, (request) => showPlan(request, options)));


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


/***/ })

};
