export const id = 3314;
export const ids = [3314];
export const modules = {

/***/ 1973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ lastReviewIn),
/* harmony export */   u: () => (/* binding */ keepForFix)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13690);
// The review that `quorum fix` works from, whichever command or server made it.



const NAME = 'last_change.json';
/** Apart from the result file, which a document's review overwrites. Failing costs no verdict. */
async function keepForFix(gitDir, result) {
    await (0,_report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'quorum'), NAME, result).catch(() => undefined);
}
/** An earlier release left only the result file. */
const lastReviewIn = (gitDir) => [NAME, _report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_FILES */ .Se.result].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'quorum', name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);


/***/ }),

/***/ 33314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ reviewLocally)
});

// EXTERNAL MODULE: ./src/core/change/change.ts
var change = __webpack_require__(78850);
// EXTERNAL MODULE: ./src/core/findings/decisions.ts
var decisions = __webpack_require__(12381);
// EXTERNAL MODULE: ./src/core/requirements.ts
var core_requirements = __webpack_require__(77935);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/git/local/local.ts
var local = __webpack_require__(86531);
// EXTERNAL MODULE: ./src/intake/requirements/compose.ts + 3 modules
var compose = __webpack_require__(17444);
// EXTERNAL MODULE: ./src/review/manager.ts + 14 modules
var manager = __webpack_require__(15962);
// EXTERNAL MODULE: ./src/cli/change/request.ts + 1 modules
var change_request = __webpack_require__(36952);
// EXTERNAL MODULE: ./src/cli/change/tickets.ts
var tickets = __webpack_require__(3014);
// EXTERNAL MODULE: ./src/cli/fix/last-review.ts
var last_review = __webpack_require__(1973);
;// CONCATENATED MODULE: ./src/cli/local/landed.ts
// A branch can outlive its change, as the default branch does. The next change starts afresh.

const heldBy = (entry) => entry ? `${entry.kind} ${entry.oid}` : '';
const workIn = ({ files }) => files.flatMap((file) => (0,change/* pathsOf */.wG)(file).map((path) => ({ path, held: path === file.path ? heldBy(file.head) : '' })));
/** Whether the base now holds all of the work, just as it was reviewed. */
async function hasLanded(work, base) {
    if (work.length === 0)
        return false;
    const entries = new Map((await base.list()).map((entry) => [entry.path, entry]));
    return work.every(({ path, held }) => heldBy(entries.get(path)) === held);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/typebox/build/index.mjs + 317 modules
var build = __webpack_require__(6868);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
// EXTERNAL MODULE: ./src/gate/ledger/migrations.ts + 1 modules
var migrations = __webpack_require__(41147);
// EXTERNAL MODULE: ./src/runtime/ownership.ts
var ownership = __webpack_require__(63393);
;// CONCATENATED MODULE: ./src/cli/local/memory.ts
// What local reviews remember of one branch in one worktree. It lives in git's own folder.











const WAIT_MS = 300;
/** Requirements that were given by hand. */
const ASKED = build/* Type.Object */.ZUJ.Object({ name: schema/* TEXT */.a$, text: schema/* TEXT */.a$ });
/** Each path of the change that was last reviewed, and what it then held. */
const WORK = build/* Type.Array */.ZUJ.Array(build/* Type.Object */.ZUJ.Object({ path: schema/* TEXT */.a$, held: schema/* TEXT */.a$ }));
/** Stored. `version` is the ledger's, which has the same migrations as on a pull request. */
const FILE = build/* Type.Object */.ZUJ.Object({
    version: schema/* WHOLE */.Ef,
    ledger: build/* Type.Unknown */.ZUJ.Unknown(),
    asked: (0,schema/* orNull */.Xd)(ASKED),
    work: build/* Type.Optional */.ZUJ.Optional(WORK),
});
const NOTHING_REMEMBERED = { ledger: ledger/* EMPTY_LEDGER */._7, asked: null, work: [] };
/** Another base is another change, and a trial of other rules must not disturb the branch's record. */
async function nameOf(repository, options) {
    const { head = 'HEAD', staged, policy, profile, model } = options;
    const usual = await repository.defaultBranch();
    const base = options.base ?? (staged ? await repository.resolve('HEAD') : usual);
    const subject = (await repository.branchNamed(head)) ?? head;
    return (0,digest/* digestOf */.o)(subject, base === usual ? null : base, [staged, policy, profile, model]);
}
function parse(path, text) {
    const refusal = (why) => new setup_error/* SetupError */.w(`${path} ${why} To start over, add --fresh.`);
    let stored;
    try {
        stored = JSON.parse(text);
    }
    catch {
        throw refusal('is damaged.');
    }
    if (!new ajv.Ajv().validate(FILE, stored))
        throw refusal('is damaged.');
    if (stored.version > migrations/* LEDGER_VERSION */.B)
        throw refusal('is from a newer Quorum. Upgrade to read it.');
    const migrated = (0,migrations/* migrate */._)(stored.ledger, stored.version);
    if (migrated === null)
        throw refusal('is damaged.');
    const { sequence: _, ...ledger } = migrated;
    return { ledger, asked: stored.asked, work: stored.work ?? [] };
}
/** Waits until no other run holds it. The system frees the hold of a run that is killed. */
async function openMemory(repository, options, { signal, onWait }) {
    // Base64 would let two names meet on a disk that ignores letter case.
    const name = Buffer.from(await nameOf(repository, options), 'base64url').toString('hex');
    const folder = (0,external_node_path_.join)(repository.gitDir, 'quorum', 'branches', name.slice(0, 16));
    const [path, snapshots] = [(0,external_node_path_.join)(folder, 'ledger.json'), (0,external_node_path_.join)(folder, 'snapshots')];
    await (0,promises_.mkdir)(snapshots, { recursive: true });
    let claim = await (0,ownership/* claimOwnership */.A)(path);
    if ('ownerAddress' in claim)
        onWait();
    while ('ownerAddress' in claim) {
        await (0,external_node_timers_promises_.setTimeout)(WAIT_MS, undefined, { signal });
        claim = await (0,ownership/* claimOwnership */.A)(path);
    }
    return {
        snapshots,
        release: claim.release,
        read: () => (0,promises_.readFile)(path, 'utf8').then((text) => parse(path, text), (error) => {
            if (error.code === 'ENOENT')
                return NOTHING_REMEMBERED;
            throw error;
        }),
        async write({ ledger, ...rest }) {
            const stored = { version: migrations/* LEDGER_VERSION */.B, ledger: { ...ledger, sequence: 0 }, ...rest };
            await (0,promises_.writeFile)(`${path}.new`, JSON.stringify(stored), { flush: true });
            await (0,promises_.rename)(`${path}.new`, path);
        },
        async forget() {
            await (0,promises_.rm)(path, { force: true });
            await (0,promises_.rm)(snapshots, { recursive: true });
            await (0,promises_.mkdir)(snapshots);
        },
    };
}

;// CONCATENATED MODULE: ./src/cli/local/review.ts












/** Null when git's folder cannot be written, as in some sandboxes. A review still can be had there. */
async function memoryOf(repository, job) {
    const { options, signal, tell } = job;
    const onWait = () => tell('Waiting for another review of this branch to end.');
    try {
        return await openMemory(repository, options, { signal, onWait });
    }
    catch (error) {
        if (signal.aborted || error instanceof setup_error/* SetupError */.w)
            throw error;
        tell(`warning: Nothing is remembered of this review (${(0,setup_error/* messageOf */.b)(error)}).`);
        return null;
    }
}
/** Requirements that were given hold for later runs, such as a hook's, while the work is the same. */
function settleRequirements(request, { asked, work }, tell) {
    const paths = request.change.files.flatMap(change/* pathsOf */.wG);
    const { requirements } = request;
    const [given] = requirements.sources.filter(({ kind }) => kind === 'file');
    if (given)
        return { requirements, asked: { name: given.label, text: given.text } };
    if (!asked || !work.some(({ path }) => paths.includes(path)))
        return { requirements, asked: null };
    tell(`Using the requirements that were last given (${asked.name}). --fresh forgets them.`);
    return { requirements: (0,compose/* requirementsFromFile */.n4)(asked.name, asked.text), asked };
}
/** A change that needs a reviewer and says nothing of its purpose cannot pass, so nothing is paid. */
async function reviewIfAsked(request) {
    const { requirements, rules, model } = request;
    const { profile, requirements: least } = rules.policy;
    const isNeeded = least !== 'optional' && profile !== 'release';
    if (!isNeeded || (0,core_requirements/* hasRequirements */.lV)(requirements) || 'unavailable' in model)
        return (0,manager/* review */.N)(request);
    const unavailable = 'No reviewer was called, as the change cannot pass without requirements.';
    const { result, ledger } = await (0,manager/* review */.N)({ ...request, model: { unavailable } });
    const lacking = result.reasons.filter(({ code }) => code === 'no-requirements');
    const others = result.reasons.filter((reason) => !lacking.includes(reason));
    return { result: { ...result, reasons: [...lacking, ...others] }, ledger };
}
async function reviewWith(repository, memory, job) {
    const { options, model, signal, tell } = job;
    if (options.fresh)
        await memory?.forget();
    const stored = (await memory?.read()) ?? NOTHING_REMEMBERED;
    if (memory)
        await repository.keepSnapshotsIn(memory.snapshots);
    const { where, ...read } = await (0,change_request/* readLocalChange */.U)(repository, options, tell);
    const request = await (0,tickets/* withTickets */.q)(read, repository, options, signal);
    let remembered = (await hasLanded(stored.work, read.trees.base)) ? NOTHING_REMEMBERED : stored;
    if (job.decide) {
        const decision = await job.decide(remembered.ledger);
        const apply = decision.kind === 'waive' ? decisions/* withWaiver */.z9 : decisions/* withDispute */.tZ;
        const at = new Date().toISOString();
        const ledger = await apply(remembered.ledger, decision, at, read.trees.head);
        remembered = { ...remembered, ledger };
        await memory?.write(remembered);
    }
    // Work that is stashed or merged leaves an empty change, which says nothing of its findings.
    const isEmpty = request.change.files.length === 0;
    const { ledger } = isEmpty ? NOTHING_REMEMBERED : remembered;
    const { requirements, asked } = settleRequirements(request, remembered, tell);
    // A branch may live for years, so only the cap on each run holds here.
    const limits = { ...request.rules.policy.limits, maxPullRequestCostUsd: Infinity };
    const rules = { ...request.rules, policy: { ...request.rules.policy, limits } };
    const ended = await job.watch((record) => reviewIfAsked({ ...request, rules, requirements, ledger, model, signal, record }));
    // A stored ledger names the head that it is about.
    const gate = { ...ended.ledger.gate, headSha: request.change.headSha };
    const work = workIn(request.change);
    if (!isEmpty)
        await memory?.write({ ledger: { ...ended.ledger, gate }, asked, work });
    await (0,last_review/* keepForFix */.u)(repository.gitDir, ended.result);
    return { result: ended.result, where };
}
async function reviewLocally(job) {
    const repository = await (0,local/* openLocal */.q)(job.folder, job.signal);
    let memory = null;
    try {
        memory = await memoryOf(repository, job);
        return await reviewWith(repository, memory, job);
    }
    finally {
        // Closing keeps the snapshot, which the next run in line needs.
        await repository.close().finally(memory?.release);
    }
}


/***/ }),

/***/ 12381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jq: () => (/* binding */ findingToDecide),
/* harmony export */   tZ: () => (/* binding */ withDispute),
/* harmony export */   z9: () => (/* binding */ withWaiver)
/* harmony export */ });
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20949);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37711);
/* harmony import */ var _disputes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22877);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32946);





const INSTEAD = 'Fix it, or ask a person to waive it.';
const refusalToDispute = (finding) => ({
    any: null,
    // Its review did not finish, so giving it again is how it gets heard.
    waiting: null,
    scanner: `${finding.id} comes from a scanner, which weighs no arguments. ${INSTEAD}`,
    spent: `${finding.id} has had both of its disputes. ${INSTEAD}`,
    // Only `withDispute` has the code to tell.
    'new-code': null,
})[(0,_disputes_js__WEBPACK_IMPORTED_MODULE_1__/* .nextDispute */ .mw)(finding)];
/** The open finding that a decision is about. Throws if it cannot be given. */
function findingToDecide({ findings }, { kind, finding: given, reason }) {
    const open = findings.filter(({ state }) => state === 'open');
    const finding = open.find(({ id }) => id === given.toUpperCase());
    if (!finding)
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(open.length > 0
            ? `There is no open finding ${given}. The open ones are ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(open.map(({ id }) => id))}.`
            : `There is no open finding ${given}, nor any other. Review the change first.`);
    if (!(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .hasWords */ .kR)(reason))
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w('It needs a reason, for the record.');
    const refusal = kind === 'dispute' ? refusalToDispute((0,_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg)(finding)) : null;
    if (refusal !== null)
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(refusal);
    return finding;
}
function recorded(ledger, decided, decision, at) {
    const { kind, by, reason } = decision;
    const entry = { at, kind, by, subject: decided.id, detail: reason };
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withHistory */ .$k)((0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, decided), entry);
}
function withWaiver(ledger, decision, at) {
    const why = `Waived by ${decision.by}: ${decision.reason}`;
    const waived = (0,_life_js__WEBPACK_IMPORTED_MODULE_2__/* .move */ .Cy)(findingToDecide(ledger, decision), 'waived', why, ledger.revision);
    return recorded(ledger, waived, decision, at);
}
/** A call that timed out is repeated word for word, and wants only the outcome. */
const wasSettled = ({ findings }, { finding, reason }) => findings.some((each) => each.id === finding.toUpperCase() &&
    each.dispute?.argument === reason &&
    (each.state !== 'open' || ['new-code', 'spent'].includes((0,_disputes_js__WEBPACK_IMPORTED_MODULE_1__/* .nextDispute */ .mw)((0,_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg)(each)))));
/** The next review hears it. */
async function withDispute(ledger, decision, at, head) {
    if (wasSettled(ledger, decision))
        return ledger;
    const { by, reason } = decision;
    const finding = findingToDecide(ledger, decision);
    const shown = (0,_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg)(finding);
    if ((0,_disputes_js__WEBPACK_IMPORTED_MODULE_1__/* .nextDispute */ .mw)(shown) === 'new-code' && !(await (0,_disputes_js__WEBPACK_IMPORTED_MODULE_1__/* .citesNewCode */ .un)(reason, shown, head)))
        throw new _setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${finding.id} has had its one dispute. A further one must cite code that was not yet weighed, as path:line. ${INSTEAD}`);
    const { dispute: last } = finding;
    const dispute = last && !last.heard ? { ...last, by, argument: reason } : (0,_disputes_js__WEBPACK_IMPORTED_MODULE_1__/* .disputeAfter */ .bu)(last, by, reason);
    return recorded(ledger, { ...finding, dispute }, decision, at);
}


/***/ }),

/***/ 41147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ LEDGER_VERSION),
  _: () => (/* binding */ migrate)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./src/core/findings/revisit.ts
var revisit = __webpack_require__(24758);
// EXTERNAL MODULE: ./node_modules/typebox/build/index.mjs + 317 modules
var build = __webpack_require__(6868);
// EXTERNAL MODULE: ./src/core/findings/finding.ts
var finding = __webpack_require__(53699);
// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
;// CONCATENATED MODULE: ./src/gate/ledger/schema.ts
// The stored ledger. Released comments hold every version, so a schema that has shipped only widens:
// a new field is optional or has a `default` (which ajv cannot apply inside `orNull`), and any other
// change needs a new version with its step in migrations.ts.




/** Frozen: it names its fields, so it gains none. Its record of reading is dropped unchecked. */
const VERSION_1 = build/* Type.Object */.ZUJ.Object({
    ...build/* Type.Pick */.ZUJ.Pick(ledger/* LEDGER */.Uz, ['revision', 'diff', 'policy', 'opinion', 'requirements', 'judged'])
        .properties,
    ...build/* Type.Pick */.ZUJ.Pick(ledger/* LEDGER */.Uz, ['nextId', 'rounds', 'spentUsd', 'history', 'gate']).properties,
    sequence: schema/* WHOLE */.Ef,
    brief: schema/* TEXT */.a$,
    findings: build/* Type.Array */.ZUJ.Array(build/* Type.Object */.ZUJ.Object({
        ...build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['id', 'path', 'side', 'quote', 'line', 'endLine']).properties,
        ...build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['severity', 'category', 'title', 'explanation']).properties,
        ...build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['clearsWhen', 'suggestion', 'origin', 'sources', 'late']).properties,
        ...build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['verification', 'status', 'statusReason', 'gating', 'dispute'])
            .properties,
        memory: build/* Type.Object */.ZUJ.Object({
            raisedIn: schema/* WHOLE */.Ef,
            changedIn: schema/* WHOLE */.Ef,
            brief: schema/* TEXT */.a$,
            stands: schema/* FLAG */.lx,
            restsOn: (0,schema/* orNull */.Xd)(build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['path', 'side', 'quote'])),
        }),
    })),
});
const VERSION_2 = build/* Type.Object */.ZUJ.Object({ ...ledger/* LEDGER */.Uz.properties, sequence: schema/* WHOLE */.Ef });

;// CONCATENATED MODULE: ./src/gate/ledger/migrations.ts
// Brings a stored ledger of any released version up to today's, one version at a time.



/** Version 1 told its dismissals apart only by their wording. */
const UNASKED_IN_V1 = 'The brief was edited, and no longer asks for this.';
function stateOf({ status, statusReason, verification }) {
    if (status !== 'dismissed')
        return status;
    if (statusReason === UNASKED_IN_V1)
        return 'unasked';
    return verification?.outcome === 'refuted' ? 'refuted' : 'misquoted';
}
function fromVersion1(stored) {
    const { files: _, finished: __, withdrawn: ___, brief, ...ledger } = stored;
    const { headSha } = ledger.gate;
    // Its digests of the diff cannot be made any more, so the head stands for the latest.
    const byHead = (digest) => (digest !== '' && digest === ledger.diff ? headSha : digest);
    const findings = ledger.findings.map((old) => {
        const { id, status, statusReason, gating, dispute, memory, ...report } = old;
        const evidence = memory.restsOn && { ...memory.restsOn, pin: null };
        const place = {
            ...report,
            stands: memory.stands,
            pin: null,
            raisedAt: memory.raisedIn === ledger.revision ? { baseSha: headSha, headSha } : null,
            restsOn: status === 'dismissed' ? evidence : null,
        };
        const reason = statusReason === UNASKED_IN_V1 ? revisit/* UNASKED */.ql : statusReason;
        return {
            ...{ id, state: stateOf(old), reason, gating, dispute, places: [place] },
            fixedBy: status === 'fixed' && evidence ? [evidence] : [],
            ...{ changedIn: memory.changedIn, requirementsDigest: memory.brief },
            ...{ files: '', checkedAgainst: '', openIn: [] },
        };
    });
    return {
        ...ledger,
        diff: byHead(ledger.diff),
        rounds: { ...ledger.rounds, lastDiff: byHead(ledger.rounds.lastDiff) },
        requirementsDigest: brief,
        reading: null,
        findings,
    };
}
/** From version 1 on. Each `next` is given data that its own schema has accepted. */
const VERSIONS = [
    { schema: VERSION_1, next: fromVersion1 },
    { schema: VERSION_2 },
];
const LEDGER_VERSION = VERSIONS.length;
let migrations_ajv;
/** Null when the data is no ledger of that version. */
function migrate(stored, version) {
    const step = VERSIONS[version - 1];
    migrations_ajv ??= new ajv.Ajv({ validateSchema: false, useDefaults: true });
    if (!step || !migrations_ajv.validate(step.schema, stored))
        return null;
    return step.next ? migrate(step.next(stored), version + 1) : stored;
}


/***/ }),

/***/ 63393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ claimOwnership)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_5__);
// One process at a time may use a database or a local ledger. A lock file outlives a killed
// process, and a process id can be reused. So an owner listens on a private socket, which the system
// closes when the owner dies, and leaves a marker beside the file that names it.






const MARKER = /^[0-9a-f]{12}$/;
const LONGEST_SOCKET_PATH = 100;
const ATTEMPTS = 5;
function addressOf(folder, id) {
    if (process.platform === 'win32')
        return `\\\\.\\pipe\\quorum-board-${id}`;
    const beside = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, `${id}.sock`);
    // Not the temporary folder of the environment, on which two processes may disagree.
    return Buffer.byteLength(beside) <= LONGEST_SOCKET_PATH ? beside : `/tmp/quorum-board-${id}.sock`;
}
/** Even a suspended owner answers, because the system accepts for it. In doubt, it is alive. */
const isAlive = (address) => new Promise((resolve) => {
    const probe = (0,node_net__WEBPACK_IMPORTED_MODULE_3__.connect)(address, () => {
        probe.destroy();
        resolve(true);
    });
    probe.on('error', ({ code }) => {
        resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT');
    });
});
function forget(folder, id) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, id), { force: true });
    if (process.platform !== 'win32')
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(addressOf(folder, id), { force: true });
}
/** Announces first and looks second, so of two rivals at least one sees the other. */
async function attempt(folder) {
    const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex');
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_3__.createServer)().listen(addressOf(folder, id)).unref();
    socket.on('connection', (peer) => peer.on('error', () => peer.destroy()).unref());
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(socket, 'listening');
    if (process.platform !== 'win32')
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.chmodSync)(addressOf(folder, id), 0o600);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, id), '');
    const release = () => {
        socket.close();
        forget(folder, id);
    };
    for (const other of (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)(folder).filter((name) => MARKER.test(name) && name !== id)) {
        if (await isAlive(addressOf(folder, other))) {
            release();
            return { ownerAddress: addressOf(folder, other) };
        }
        forget(folder, other);
    }
    return { socket, release };
}
/** Takes the file, or says where its living owner listens. */
async function claimOwnership(file) {
    const folder = `${file}.owner`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    for (let tried = 1;; tried++) {
        const claim = await attempt(folder);
        if ('socket' in claim || tried === ATTEMPTS)
            return claim;
        // Two that start together may both have stepped back.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_5__.setTimeout)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(10, 60));
    }
}


/***/ })

};
