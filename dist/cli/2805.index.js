export const id = 2805;
export const ids = [2805,5785];
export const modules = {

/***/ 80347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ withoutPictures),
/* harmony export */   GR: () => (/* binding */ withCurrentDigest),
/* harmony export */   UB: () => (/* binding */ askedIn),
/* harmony export */   YR: () => (/* binding */ requirementsDigestOf),
/* harmony export */   Yy: () => (/* binding */ askedInTitle)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
// Which edits change what was asked, and which only change how it looks or how far it has come.

const TICK = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){0,5})\[[xX]\](?=\s|$)/gm;
const DRAFT_MARK = /^(?:[[(](?:wip|draft)[\])]:?|(?:wip|draft):)\s*/i;
const PICTURE = /!\[[^[\]\n]{0,300}\](?:\([^()\n]{0,2000}\)|\[[^[\]\n]{0,100}\])|<\/?(?:img|video|picture|source)\b[^<>]{0,2000}>|^https:\/\/(?:[\w.-]{1,100}\/user-attachments\/assets\/\S+|\S{1,2000}\.(?:png|jpe?g|gif|webp|mp4|mov|webm))[ \t]*$/gim;
/** What may be the point of a sentence: an address that is no upload, or a tag that shows nothing. */
const MENTION = /^https:(?!\/\/[^/]+(?:\/user-attachments|\.githubusercontent\.com)\/)|^<(?:img|video|source)\b(?![^]*\bsrc(?:set)?=)/i;
const INDENTED = /^(?: {4}|\t)/;
/** A fenced block or a code span. The group keeps it in the result of `split`. */
const CODE = /(^[ \t]*(?:```[^]*?(?:```|$(?![^]))|~~~[^]*?(?:~~~|$(?![^])))|`[^`\n]+`)/m;
const outsideCode = (text, edit) => text
    .split(CODE)
    .map((part, at) => (at % 2 === 0 ? edit(part) : part))
    .join('');
const unticked = (text) => text.replace(TICK, '$1[ ]');
/** No reviewer is shown a picture or a recording, so one asks for nothing. */
const withoutPictures = (text) => outsideCode(text, (prose) => prose.replace(PICTURE, ''));
/** Taking a picture for words costs one review. Taking words for a picture would skip one. */
const withoutSurePictures = (text) => outsideCode(text, (prose) => prose.replace(/.+/g, (line) => INDENTED.test(line)
    ? line
    : line.replace(PICTURE, (found) => (MENTION.test(found) ? found : ''))));
/** Two texts ask for the same when this is equal. Every word counts, and all that is in code. */
const askedIn = (text) => outsideCode(withoutSurePictures(text), (prose) => unticked(prose)
    .split('\n')
    .map((line, at, lines) => (at === lines.length - 1 ? line : line.trimEnd()))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')).trim();
const askedInTitle = (title) => title.trim().replace(DRAFT_MARK, '');
const requirementsDigestOf = ({ partial, sources }) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(partial, sources.map(({ title, text }) => [
    askedInTitle(title),
    text === title ? askedInTitle(text) : askedIn(text),
]));
/** The first release stored a digest of the text as written. If that still fits, nothing was edited. */
function withCurrentDigest(ledger, requirements) {
    const { partial, sources } = requirements;
    const asWritten = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(partial, sources.map(({ title, text }) => [title, text]));
    const requirementsDigest = requirementsDigestOf(requirements);
    const renewed = (holder) => holder.requirementsDigest === asWritten ? { ...holder, requirementsDigest } : holder;
    return { ...renewed(ledger), findings: ledger.findings.map(renewed) };
}


/***/ }),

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


/***/ }),

/***/ 96339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kc: () => (/* binding */ readRules),
/* harmony export */   V$: () => (/* binding */ policyEdit),
/* harmony export */   j2: () => (/* binding */ checkProposedPolicy)
/* harmony export */ });
/* harmony import */ var _core_change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37711);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8793);
/* harmony import */ var _guidelines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41008);
/* harmony import */ var _policy_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57040);
/* harmony import */ var _policy_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92891);
/* harmony import */ var _policy_parents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4462);
/* harmony import */ var _policy_resolve_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97981);









const BINDING_KEY = /(?:^|[{,])[^\w\n]*(?:extends|locked)[\s"']*:/m;
/** An invalid file has no settings, so its text is asked. One with neither key may be another tool's. */
async function mayBind(tree) {
    const spellings = (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .spellingsOf */ .Hz)(_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo);
    const files = (await tree.list()).filter(({ path }) => (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedLike */ .LR)(path, spellings));
    const texts = await Promise.all(files.map(({ path }) => tree.read(path)));
    return texts.some((text) => BINDING_KEY.test((text ?? '').replace(/(?<!\S)#.*/g, '')));
}
/** `config-path` is an input, so it must not lead away from a parent or a lock. */
async function readChosenFile(tree, path) {
    const file = await (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(tree, path);
    if (file.problems.length > 0 || (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .spellingsOf */ .Hz)(path).includes(_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo))
        return file;
    const usual = await (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(tree, _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo);
    if (usual.problems.length > 0 && (await mayBind(tree))) {
        const message = `${usual.path} has "extends" or "locked", which "config-path" cannot leave out, and it is invalid. Mend that file.`;
        const problems = [{ path: file.path, line: 1, key: '', message }, ...usual.problems];
        return { ...file, settings: {}, problems };
    }
    const parent = usual.settings.extends;
    const dropped = usual.settings.locked ?? [];
    if (dropped.length > 0) {
        const message = `${usual.path} locks ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(dropped)}, and "config-path" cannot leave that out. Remove the input, or the lock.`;
        return { ...file, settings: {}, problems: [{ path: file.path, line: 1, key: '', message }] };
    }
    if (parent === undefined || parent === file.settings.extends)
        return file;
    const message = `${usual.path} extends ${parent}, and "config-path" cannot leave that out. Write "extends: ${parent}" here too.`;
    return { ...file, settings: {}, problems: (0,_policy_parents_js__WEBPACK_IMPORTED_MODULE_6__/* .atExtends */ .j)(file, message) };
}
/** `tree` is the default branch's: a change never supplies the rules that it is judged by. */
async function readRules(tree, options = {}) {
    const [file, own, isGenerated] = await Promise.all([
        options.policyFile ?? readChosenFile(tree, options.policyPath ?? _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo),
        (0,_guidelines_js__WEBPACK_IMPORTED_MODULE_3__/* .readGuidelines */ .O)(tree),
        (0,_generated_js__WEBPACK_IMPORTED_MODULE_2__/* .readGenerated */ .O)(tree),
    ]);
    const { files, guidelines, problems } = await (0,_policy_parents_js__WEBPACK_IMPORTED_MODULE_6__/* .readLineage */ .K)(file, options.openParent);
    const choice = await (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .chooseRules */ .D)(files, options.target);
    const { applied, ...resolved } = (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .resolvePolicy */ .n)(file.path, files, options, choice);
    // Marking a file as generated excludes it, so a parent's lock on `exclude` holds that too.
    const mayExclude = !files
        .slice(0, -1)
        .some(({ settings }) => settings.locked?.includes('exclude'));
    return {
        ...resolved,
        ...(problems.length === 0 && { applied }),
        problems,
        guidelines: withoutRepeats([...guidelines, ...own]),
        isGenerated: mayExclude ? isGenerated : () => false,
    };
}
/** Two policies of a chain may stand in one repository. */
const withoutRepeats = (guidelines) => [
    ...new Map(guidelines.map((each) => [JSON.stringify([each.folder, each.globs, each.text]), each])).values(),
];
/** What would be wrong with the policy once this change is merged, if the change touches it. */
async function checkProposedPolicy(change, headTree, policyPath) {
    const spellings = (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .spellingsOf */ .Hz)(policyPath);
    const touched = change.files.flatMap(_core_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG).some((path) => (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedLike */ .LR)(path, spellings));
    return touched ? (await (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(headTree, policyPath)).problems : [];
}
/** A warning if the policy at hand says something other than the one in force; else null. */
async function policyEdit(inForce, atHand) {
    const [old, edited] = await Promise.all([
        (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(inForce, _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo),
        (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(atHand, _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo),
    ]);
    const keys = (0,_policy_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .differingKeys */ .VZ)(old.settings, edited.settings);
    if (keys.length === 0 || edited.problems.length > 0)
        return null;
    const hasCopy = (await atHand.read(edited.path)) !== null;
    const trial = hasCopy ? ` Try yours with --policy ${edited.path}.` : '';
    return `Your ${edited.path} differs in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(keys)} from the default branch's, which is the one in force.${trial}`;
}


/***/ }),

/***/ 98508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55529);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);



/** The text of the file that `flag` names, in whatever encoding it was saved. */
async function readTextFile(flag, path) {
    const refusal = (cause) => new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${path} ${cause}. Give ${flag} the path of a text file.`);
    const unreadable = (error) => {
        const isMissing = error.code === 'ENOENT';
        throw refusal(`cannot be read (${isMissing ? 'there is no such file' : (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)})`);
    };
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(unreadable)).isDirectory())
        throw refusal('is a folder');
    return textOf(path, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(unreadable));
}
async function textOf(name, bytes) {
    const format = await (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_1__/* .binaryFormat */ .j)(bytes);
    // A PDF can be all ASCII, and still holds nothing that a reviewer could quote.
    const decoded = format === 'pdf' ? null : (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(bytes, format);
    if (decoded === null)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${name} is not text. Save it as text or Markdown.`);
    // Where no line ends in a line feed, a carriage return is the line ending.
    return decoded.text.includes('\n') ? decoded.text : decoded.text.replaceAll('\r', '\n');
}


/***/ })

};
