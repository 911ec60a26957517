export const id = 5785;
export const ids = [5785];
export const modules = {

/***/ 1070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ applyChecks),
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   a$: () => (/* binding */ dueForVerifier),
/* harmony export */   uy: () => (/* binding */ claimsToVerify)
/* harmony export */ });
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1398);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9118);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32946);
/* harmony import */ var _revisit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24758);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59963);
// A second look at a finding that is already in the ledger.






const isDue = ({ dispute }, place) => dispute?.heard === false || (place.verification === null && (0,_verification_js__WEBPACK_IMPORTED_MODULE_5__/* .needsVerifier */ .IL)(place));
/** The open findings that are owed a verifier: disputed ones, and those with a place it has not seen. */
const dueForVerifier = ({ findings }) => findings.filter((finding) => finding.state === 'open' &&
    !(0,_revisit_js__WEBPACK_IMPORTED_MODULE_4__/* .isScanners */ .EC)(finding) &&
    finding.places.some((place) => isDue(finding, place)));
const claimOf = (key, place) => ({
    key,
    finding: { ...place, status: 'open', statusReason: null },
    grounded: true,
});
/** One claim for each place, since a refutation of one says nothing of another. */
const claimsToVerify = (finding) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedPlaces */ .Ng)(finding).flatMap(({ key, all }) => {
    const place = all.find((each) => isDue(finding, each));
    return place ? claimOf(key, place) : [];
});
/** Records the verifier's checks. Places that it refuted, of a finding that stays open, become their own. */
async function applyChecks(ledger, finding, checks, now) {
    const [kept, refuted] = [[], []];
    let unproven = false;
    for (const { key, all } of (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedPlaces */ .Ng)(finding)) {
        for (const place of all) {
            const check = isDue(finding, place) ? (checks.get(key) ?? null) : null;
            // Agreement without a quote settles nothing, so it neither spends a dispute nor rewords the finding.
            const agreesOnly = finding.dispute?.heard === false && check?.outcome === 'refuted' && check.proof === null;
            unproven ||= agreesOnly;
            const checked = (0,_verification_js__WEBPACK_IMPORTED_MODULE_5__/* .checkedBy */ .Nj)(claimOf(key, place), agreesOnly && place.verification ? null : check);
            const { severity, verification, status } = checked.finding;
            const restsOn = (await (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceOf */ .X1)(checked, now)) ?? place.restsOn;
            (status === 'open' ? kept : refuted).push({ ...place, severity, verification, restsOn });
        }
    }
    const dispute = finding.dispute && {
        ...finding.dispute,
        heard: true,
        ...(unproven && { unproven }),
    };
    const [first, ...rest] = refuted;
    const reason = first?.verification?.reason ?? null;
    if (kept.length === 0) {
        const heard = (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .withPlaces */ .rd)({ ...finding, dispute }, refuted);
        return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .move */ .Cy)(heard, 'refuted', reason, ledger.revision));
    }
    return (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)((0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .withPlaces */ .rd)({ ...finding, dispute }, kept)), first ? [{ state: 'refuted', reason, dispute, places: [first, ...rest] }] : []);
}


/***/ }),

/***/ 98555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kB: () => (/* binding */ inheritReading),
/* harmony export */   l7: () => (/* binding */ carriesLines),
/* harmony export */   t9: () => (/* binding */ giverOf)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _reading_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87343);
/* harmony import */ var _reading_shards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1015);
// A merged pull request whose code a later one may carry, and the proofs that it does.



/** Who waived or disputed a finding last; null when nobody did, or the history has lost it. */
const giverOf = ({ history }, id, kind) => history.findLast((entry) => entry.kind === kind && entry.subject === id && entry.by !== null) ??
    null;
/** Whether `change` makes every edit of `file`, in the same order. */
function carriesLines(change, file) {
    const own = change.files.find(({ path }) => path === file.path);
    if (!own)
        return false;
    const wanted = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)(file);
    if (wanted.length === 0)
        return own.head?.oid === file.head?.oid;
    return ['added', 'removed'].every((kind) => {
        const texts = wanted.filter((line) => line.kind === kind);
        let found = 0;
        for (const line of (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)(own))
            if (line.kind === kind && line.text === texts[found]?.text)
                found += 1;
        return found === texts.length;
    });
}
const endOf = (file, side) => JSON.stringify([file[side]?.path ?? file.path, file[side]?.kind, file[side]?.oid]);
const linksOf = (lender) => [...(0,_reading_shards_js__WEBPACK_IMPORTED_MODULE_2__/* .groupByPath */ .Y_)(lender.pieces).values()].flatMap((pieces) => {
    const file = pieces[0]?.file;
    return file ? { lender, pieces, from: endOf(file, 'base'), to: endOf(file, 'head') } : [];
});
/** The links that lead from one blob to another; null when the chain is broken. */
function chainOf(links, from, to) {
    const reached = new Map([[from, []]]);
    // A map's iterator also visits what is added on the way.
    for (const [end, chain] of reached) {
        if (end === to)
            return chain;
        for (const link of links)
            if (link.from === end && !reached.has(link.to))
                reached.set(link.to, [...chain, link]);
    }
    return null;
}
const pathOf = ({ pieces }) => pieces[0]?.file.path;
/** A file that went away from a version and came back had steps whose findings must not be skipped. */
const cutsShort = (chain, all) => all.some((link) => !chain.includes(link) && chain.some((step) => pathOf(step) === pathOf(link)));
/** Code can be sound with an edit and unsound without it, so each must be here or knowingly replaced. */
function isWhole(lender, links, change) {
    return linksOf(lender).every(({ pieces: [first], from, to }) => {
        if (!first || carriesLines(change, first.file))
            return true;
        const own = change.files.find((file) => [file.path, file.base?.path].includes(first.file.path));
        return chainOf(links, to, own ? endOf(own, 'head') : from) !== null;
    });
}
/** Marks each file that a role read at every step from this base's blob to this head's. */
function inheritReading(reading, lenders, { change, pieces }) {
    const all = lenders.flatMap(linksOf);
    const whole = new Set(lenders.filter((lender) => isWhole(lender, all, change)));
    const inherited = new Map();
    const updates = new Map(reading.updates);
    const used = new Set();
    for (const role of new Set(lenders.flatMap(({ read }) => [...read.keys()]))) {
        const links = all.filter(({ lender, pieces: own }) => whole.has(lender) && own.every((piece) => (0,_reading_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)(lender.read, role, piece)));
        const marked = new Set();
        for (const [path, own] of (0,_reading_shards_js__WEBPACK_IMPORTED_MODULE_2__/* .groupByPath */ .Y_)(pieces)) {
            const [first] = own;
            // What has left an exemption is read whole, which no chain of edits amounts to.
            if (!first || (first.file.isNew && first.file.base))
                continue;
            const chain = chainOf(links, endOf(first.file, 'base'), endOf(first.file, 'head'));
            const byLines = chain?.every(({ pieces: [piece] }) => piece?.standIn === null);
            if (!chain?.length || cutsShort(chain, all) || (first.standIn === null && !byLines))
                continue;
            for (const piece of own)
                marked.add(piece);
            for (const { lender } of chain)
                used.add(lender);
            const update = updates.get(path);
            if (update)
                updates.set(path, { ...update, readBy: update.readBy.filter((each) => each !== role) });
        }
        if (marked.size > 0)
            inherited.set(role, marked);
    }
    const joined = (marks) => new Map([
        ...marks,
        ...[...inherited].map(([role, own]) => [role, new Set([...(marks.get(role) ?? []), ...own])]),
    ]);
    const { read, passed } = reading;
    return {
        reading: { ...reading, read: joined(read), passed: joined(passed), updates },
        inherited,
        used,
    };
}


/***/ }),

/***/ 96848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* unused harmony export isSameChange */
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _change_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42418);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55543);



const LEAST_CONTEXT = 3;
/**
 * Names a file's change and the places where it stands, without line numbers. Two changes with
 * one fingerprint need one reading, which is what makes a rebase free.
 */
async function fingerprintOf(file, trees) {
    const { base, head, binary, remarks, hunks } = file;
    const names = [base?.path, base?.kind, head?.path, head?.kind];
    const byId = (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(names, base?.oid, head?.oid, remarks);
    // A remark means that the decoded lines do not tell all of the bytes.
    if (!base || !head || binary || remarks.length > 0 || hunks.length === 0)
        return byId;
    if ([base, head].some(({ kind }) => kind === 'symlink' || kind === 'submodule'))
        return byId;
    const [before, after] = [await trees.base.read(base.path), await trees.head.read(head.path)];
    if (!before || !after)
        return byId;
    const withEndings = (text) => text.split(/(?<=\n)/);
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(names, inContext(runsOf(file, withEndings(after)), withEndings(before)));
}
/** Whether two changes have the same fingerprints in every file, the excluded ones too. */
async function isSameChange(one, other) {
    if (one.change.files.length !== other.change.files.length)
        return false;
    for (const [at, file] of one.change.files.entries()) {
        const twin = other.change.files[at];
        if (!twin)
            return false;
        if ((await fingerprintOf(file, one.trees)) !== (await fingerprintOf(twin, other.trees)))
            return false;
    }
    return true;
}
function runsOf({ hunks }, head) {
    const runs = [];
    let growth = 0;
    for (const { lines } of hunks) {
        let run = null;
        for (const line of lines) {
            if (!(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line)) {
                run = null;
                continue;
            }
            if (run === null) {
                const start = (line.baseLine ?? (line.headLine ?? 0) - growth) - 1;
                runs.push((run = { start, end: start, added: [] }));
            }
            if (line.headLine === null)
                run.end += 1;
            else
                run.added.push(head[line.headLine - 1] ?? '');
            growth += line.headLine === null ? -1 : 1;
        }
    }
    return runs;
}
/** Each run with its surroundings. Those that meet are joined, so no line is hashed twice. */
function inContext(runs, base) {
    const outline = new _change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .Outline */ .R(base);
    // Without indentation or a heading, nothing shows where a section begins: all above counts.
    const isFlat = base.every((line) => (0,_change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._)(line) <= 0);
    const parts = [];
    let [done, wanted] = [0, -1];
    for (const { start, end, added } of runs) {
        const from = isFlat && !outline.isUnderHeading(start)
            ? -1
            : start - outline.reachAbove(start, LEAST_CONTEXT);
        if (from <= wanted)
            parts.push(['joined', base.slice(done, start)]);
        else
            parts.push(['apart', base.slice(done, Math.max(done, wanted)), base.slice(from, start)]);
        const removed = base.slice(start, end);
        const indent = [...removed, ...added].reduce((most, line) => Math.max(most, (0,_change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._)(line)), 0);
        parts.push([removed, added, outline.enclosing(start, indent)]);
        [done, wanted] = [end, end + outline.reachBelow(end, LEAST_CONTEXT)];
    }
    return [...parts, base.slice(done, wanted)];
}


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


/***/ })

};
