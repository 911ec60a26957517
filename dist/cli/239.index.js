export const id = 239;
export const ids = [239];
export const modules = {

/***/ 70455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ hasBrief)
/* harmony export */ });
const hasBrief = (brief) => brief.sources.length > 0;


/***/ }),

/***/ 32558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ withHistory),
/* harmony export */   _7: () => (/* binding */ EMPTY_LEDGER),
/* harmony export */   cP: () => (/* binding */ forgetReading),
/* harmony export */   ir: () => (/* binding */ withFinding),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
const EMPTY_LEDGER = {
    revision: 0,
    diff: '',
    brief: '',
    policy: '',
    opinion: null,
    files: [],
    finished: [],
    withdrawn: [],
    requirements: [],
    judged: false,
    findings: [],
    nextId: 1,
    rounds: { count: 0, lastDiff: '', failedInARow: 0 },
    spentUsd: 0,
    history: [],
    gate: {
        headSha: '',
        baseBranch: '',
        lastCommand: 0,
        admitted: null,
        override: null,
        escalationApplied: false,
    },
};
const withFinding = (ledger, finding) => ({
    ...ledger,
    findings: ledger.findings.map((each) => (each.id === finding.id ? finding : each)),
});
const withHistory = (ledger, ...entries) => ({
    ...ledger,
    history: [...ledger.history, ...entries],
});
/** Has everything read and every open finding rechecked again. Findings and decisions stay. */
const forgetReading = (ledger) => ({
    ...ledger,
    files: ledger.files.map(({ path, pieces }) => ({
        path,
        pieces: pieces.map((piece) => ({ ...piece, readBy: [] })),
    })),
    finished: [],
    judged: false,
    findings: ledger.findings.map((each) => ({
        ...each,
        memory: { ...each.memory, checkedAgainst: '' },
    })),
});
const withStatus = (finding, { status, statusReason }, revision) => ({
    ...finding,
    status,
    statusReason,
    memory: { ...finding.memory, changedIn: revision },
});


/***/ }),

/***/ 77530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ matchPaths)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90100);


/** Matches as .gitignore does, with `{a,b}` besides. Letter case counts. */
function matchPaths(patterns) {
    if (patterns.length === 0)
        return () => false;
    const rules = ignore__WEBPACK_IMPORTED_MODULE_0___default()({ ignoreCase: false, allowRelativePaths: true }).add(patterns.flatMap((pattern) => (0,minimatch__WEBPACK_IMPORTED_MODULE_1__/* .braceExpand */ .KA)(pattern.replace(/^(!?)\.\//, '$1/'))));
    return (path) => path !== '' && rules.ignores(path);
}


/***/ }),

/***/ 37792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ foldLongLines),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   yI: () => (/* binding */ touches)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89363);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);


const LONGEST_LINE = 20_000;
const PIECE = { fewestLines: 12, mostLines: 80, mostCharacters: 24_000 };
const GUTTER = 8;
/** Carries an overlong changed line on over several rows, so that shards can share it out. */
function foldLongLines(file) {
    const isLong = (line) => (0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isChanged */ .Hq)(line) && line.text.length > LONGEST_LINE;
    if (!file.hunks.some((hunk) => hunk.lines.some(isLong)))
        return file;
    const row = new RegExp(`[^]{1,${LONGEST_LINE}}`, 'gu');
    const fold = (line) => isLong(line) ? [...line.text.matchAll(row)].map(([text]) => ({ ...line, text })) : [line];
    return {
        ...file,
        hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.flatMap(fold) })),
    };
}
/** `standIn` is text that is read in place of the file's lines, such as a lock file's digest. */
function piecesOf(file, standIn = null) {
    const identity = [file.path, file.base?.path, file.base?.kind, file.head?.kind, file.remarks];
    const heading = 2 * file.path.length + 40;
    if (standIn !== null || file.hunks.length === 0) {
        // A stand-in may name whole blobs, which a rebase changes; the edits behind it stay the same.
        const edits = standIn === null ? file.binary && file.head?.oid : piecesOf(file).map(({ digest }) => digest);
        const digest = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(identity, edits);
        return [{ file, lines: [], digest, size: heading + (standIn?.length ?? 0) }];
    }
    const seen = new Map();
    return file.hunks.flatMap((hunk) => spansOf(hunk).map(([start, end]) => {
        const lines = hunk.lines.slice(start, end);
        const content = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(identity, hunk.heading, lines.map(({ kind, text }) => [kind, text]), landmark(hunk, start - 1, -1), landmark(hunk, end, 1));
        // Equal edits in equal surroundings are still separate edits.
        const twins = seen.get(content) ?? 0;
        seen.set(content, twins + 1);
        const around = hunk.lines.slice(Math.max(0, start - 3), end + 3);
        const size = around.reduce((sum, line) => sum +
            GUTTER +
            (lines.includes(line) ? line.text.length : Math.min(line.text.length, 200)), seen.size === 1 ? heading : 0);
        return { file, lines, digest: twins === 0 ? content : (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(content, twins), size };
    }));
}
/** Whether a place in the code takes in any of a piece's lines. */
function touches({ file, lines }, { path, side, line, endLine }) {
    if (!(0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(file).includes(path))
        return false;
    const within = (number) => number !== null && number >= line && number <= endLine;
    return line === 0 || lines.length === 0 || lines.some((each) => within((0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .lineOn */ .q5)(each, side)));
}
function spansOf({ lines }) {
    const spans = [];
    let [start, characters] = [0, 0];
    lines.forEach((line, index) => {
        if (!(0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isChanged */ .Hq)(line)) {
            start = index + 1;
            return;
        }
        characters += line.text.length;
        const next = lines[index + 1];
        const length = index + 1 - start;
        const full = length >= PIECE.mostLines || characters >= PIECE.mostCharacters;
        if (!next || !(0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isChanged */ .Hq)(next) || full || (length >= PIECE.fewestLines && endsPiece(line))) {
            spans.push([start, index + 1]);
            [start, characters] = [index + 1, 0];
        }
    });
    return spans;
}
/** True for about one line in sixteen, by content alone, so an edit moves only nearby cuts. */
function endsPiece({ text }) {
    let hash = 0;
    for (let at = 0; at < text.length; at++)
        hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
    return text.trim().length > 3 && Math.imul(hash, 0x9e3779b1) >>> 28 === 0;
}
/** The nearest line with a word in it: a brace or a blank says nothing of where an edit stands. */
function landmark({ lines }, from, step) {
    for (let at = from; Math.abs(at - from) < 3; at += step) {
        const text = lines[at]?.text ?? '';
        if (/[\p{L}\p{N}]/u.test(text))
            return text;
    }
    return '';
}


/***/ }),

/***/ 27692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ applyHearing),
/* harmony export */   k: () => (/* binding */ dueForHearing)
/* harmony export */ });
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60432);


/** The open findings that are owed a verifier: disputed ones, and those whose verifier failed. */
const dueForHearing = ({ findings }) => findings.filter(({ status, origin, severity, verification, dispute }) => status === 'open' &&
    origin !== 'scanner' &&
    (dispute?.heard === false || (verification === null && (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, 'medium'))));
/** Records what the verifier made of a remembered finding, whose id is the entrant's key. */
function applyHearing(ledger, { key, finding: heard, restsOn }) {
    const finding = ledger.findings.find(({ id }) => id === key);
    if (!finding)
        return ledger;
    const { severity, verification, status } = heard;
    const dispute = finding.dispute && { ...finding.dispute, heard: true };
    const checked = { ...finding, severity, verification, dispute };
    if (status === 'open')
        return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, checked);
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)({ ...checked, memory: { ...finding.memory, restsOn } }, heard, ledger.revision));
}


/***/ }),

/***/ 60425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ recordReading),
/* harmony export */   Se: () => (/* binding */ hasReadIn),
/* harmony export */   fk: () => (/* binding */ piecesByDigest),
/* harmony export */   np: () => (/* binding */ advance)
/* harmony export */ });
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18346);


/** Brings a ledger up to the present. What was read and has not changed stays read. */
function advance(previous, { diff, brief, policy, pieces }) {
    const known = previous.policy === policy ? previous : (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .forgetReading */ .cP)(previous);
    const same = known.diff === diff;
    const revision = known.revision + (same ? 0 : 1);
    const remembered = piecesByDigest(known);
    // Code can be sound with an edit and unsound without it, so taking one back is a change too.
    const now = (0,_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .groupByPath */ .Y_)(pieces);
    const shrunk = known.files
        .filter(({ path, pieces: before }) => lostAnEdit(before, now.get(path) ?? []))
        .map(({ path }) => path);
    // When the pieces were dropped for space, a role that finished this diff has read them all.
    const readers = same ? known.finished : [];
    const carry = ({ digest, file }) => {
        const piece = remembered.get(digest) ?? {
            digest,
            since: revision,
            readBy: readers,
            passedBy: readers,
        };
        return shrunk.includes(file.path) ? { ...piece, readBy: [] } : piece;
    };
    const sameBrief = known.brief === brief;
    return {
        ...known,
        revision,
        diff,
        brief,
        policy,
        files: [...now].map(([path, own]) => ({ path, pieces: own.map(carry) })),
        finished: readers,
        withdrawn: [...new Set([...known.withdrawn, ...shrunk])],
        requirements: sameBrief ? known.requirements : [],
        judged: known.judged && same && sameBrief,
    };
}
/** Whether, between two pieces that stayed, more went than came. */
function lostAnEdit(before, after) {
    const balance = new Map();
    const tally = (own, other, step) => {
        const stayed = new Set(other.map(({ digest }) => digest));
        let gap = '';
        for (const { digest } of own) {
            if (stayed.has(digest))
                gap = digest;
            else
                balance.set(gap, (balance.get(gap) ?? 0) + step);
        }
    };
    tally(before, after, 1);
    tally(after, before, -1);
    return [...balance.values()].some((lost) => lost > 0);
}
const piecesByDigest = ({ files }) => new Map(files.flatMap(({ pieces }) => pieces.map((piece) => [piece.digest, piece])));
function hasReadIn(ledger) {
    const remembered = piecesByDigest(ledger);
    return (role, { digest }) => remembered.get(digest)?.readBy.includes(role) ?? false;
}
/** Records the readings that were seen to finish, and no others. */
function recordReading(ledger, done) {
    const readers = new Map();
    for (const { role, pieces } of done) {
        for (const { digest } of pieces)
            readers.set(digest, [...(readers.get(digest) ?? []), role]);
    }
    const mark = (piece) => {
        const and = (roles) => [...new Set([...roles, ...(readers.get(piece.digest) ?? [])])];
        return { ...piece, readBy: and(piece.readBy), passedBy: and(piece.passedBy) };
    };
    return {
        ...ledger,
        files: ledger.files.map(({ path, pieces }) => ({ path, pieces: pieces.map(mark) })),
    };
}


/***/ }),

/***/ 58901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ judgedAgainst),
/* harmony export */   T2: () => (/* binding */ dueForRecheck),
/* harmony export */   Y9: () => (/* binding */ proveFix),
/* harmony export */   qf: () => (/* binding */ applyRecheck)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44070);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32558);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37792);
/* harmony import */ var _quotes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89434);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77935);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60425);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47533);








/** A fix that only deletes is shown by the lines beside it. */
const BESIDE = 3;
/** All that a judgement of this finding depends on. */
const judgedAgainst = ({ origin }, { diff, brief }) => origin === 'requirement' ? (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(diff, brief) : diff;
const dueForRecheck = (ledger) => ledger.findings.filter((finding) => finding.status === 'open' &&
    finding.origin !== 'scanner' &&
    finding.memory.checkedAgainst !== judgedAgainst(finding, ledger));
/** A reviewer's "fixed" counts only with a quote of something that changed after the finding. */
async function proveFix(finding, { path, quote }, { ledger, pieces, source, brief, }) {
    const { raisedIn, stands } = finding.memory;
    const ofBrief = finding.origin === 'requirement';
    if (ofBrief && finding.memory.brief !== ledger.brief && (0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .briefSays */ .ji)(brief, quote))
        return 'brief';
    const remembered = (0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .piecesByDigest */ .fk)(ledger);
    const newer = pieces.filter(({ digest }) => (remembered.get(digest)?.since ?? 0) > raisedIn);
    const isTheFault = !ofBrief && stands && (0,_quotes_js__WEBPACK_IMPORTED_MODULE_6__/* .findQuote */ .m5)(quote, [finding.quote]).length > 0;
    for (const side of isTheFault ? [] : ['head', 'base']) {
        const place = await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_7__/* .ground */ .q)({ path, quote, side, line: finding.line }, source);
        const around = place && {
            ...place,
            line: place.line && Math.max(1, place.line - BESIDE),
            endLine: place.endLine + BESIDE,
        };
        if (around && newer.some((piece) => (0,_pieces_js__WEBPACK_IMPORTED_MODULE_2__/* .touches */ .yI)(piece, around)))
            return { path: around.path, side: around.side, quote: around.quote };
    }
    const nothingToQuote = !stands && !newer.some(({ file }) => file.path === finding.path);
    return nothingToQuote || ledger.withdrawn.includes(path) ? 'withdrawn' : null;
}
function applyRecheck(ledger, { id, reason, proof }) {
    const finding = ledger.findings.find((each) => each.id === id);
    if (finding?.status !== 'open')
        return ledger;
    const restsOn = typeof proof === 'string' ? null : proof;
    const checked = {
        ...finding,
        memory: { ...finding.memory, checkedAgainst: judgedAgainst(finding, ledger), restsOn },
    };
    if (proof === null)
        return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withFinding */ .ir)(ledger, checked);
    const closing = proof === 'brief'
        ? { status: 'dismissed', statusReason: _standing_js__WEBPACK_IMPORTED_MODULE_5__/* .DROPPED_FROM_BRIEF */ .L }
        : { status: 'fixed', statusReason: reason };
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withFinding */ .ir)(ledger, (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withStatus */ .zC)(checked, closing, ledger.revision));
}


/***/ }),

/***/ 47533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ DROPPED_FROM_BRIEF),
/* harmony export */   r: () => (/* binding */ revisitFindings)
/* harmony export */ });
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44070);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77935);



const DROPPED_FROM_BRIEF = 'The brief was edited, and no longer asks for this.';
/** Looks up every remembered finding in today's code: where it is, and whether its decision holds. */
async function revisitFindings(ledger, source, brief, at) {
    const findings = await Promise.all(ledger.findings.map((finding) => revisit(finding, ledger, source, brief)));
    const lapsed = findings
        .filter(({ status }, index) => status === 'open' && ledger.findings[index]?.status === 'waived')
        .map(({ id }) => ({
        at,
        kind: 'waive',
        by: null,
        subject: id,
        detail: 'The waiver lapsed, as its code changed.',
    }));
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withHistory */ .$k)({ ...ledger, findings }, ...lapsed);
}
async function revisit(finding, { revision, files }, source, brief) {
    if (finding.origin === 'scanner')
        return finding;
    const { status, memory } = finding;
    const ofBrief = finding.origin === 'requirement';
    const place = ofBrief ? null : await findAgain(finding, source);
    const stands = ofBrief ? (0,_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .briefSays */ .ji)(brief, finding.quote) : place !== null;
    const undone = memory.restsOn !== null && (await findAgain({ ...memory.restsOn, line: 1 }, source)) === null;
    const seen = {
        ...finding,
        ...(place ? (0,_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .settle */ .G)(finding, place) : { suggestion: '' }),
        // A refutation without the code that it rested on is no longer about this code.
        memory: { ...memory, stands: stands && !(status === 'dismissed' && undone) },
    };
    if (ofBrief && !stands) {
        const live = status === 'open' || status === 'waived';
        return live
            ? (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)(seen, { status: 'dismissed', statusReason: DROPPED_FROM_BRIEF }, revision)
            : seen;
    }
    // One that was waived after its quote had gone can only be watched by its file.
    const pieces = files.find(({ path }) => path === finding.path)?.pieces ?? [];
    const changed = memory.stands ? !stands : pieces.some(({ since }) => since > memory.changedIn);
    const reopens = status === 'waived' ? changed : status === 'fixed' && (undone || (stands && !memory.stands));
    if (!reopens)
        return seen;
    const unsettled = { ...seen, memory: { ...seen.memory, restsOn: null, checkedAgainst: '' } };
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)(unsettled, { status: 'open', statusReason: null }, revision);
}
/** The same words in another file are the same code only if their own file has gone. */
async function findAgain(citation, source) {
    const place = await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .ground */ .q)(citation, source);
    if (place?.side !== citation.side)
        return null;
    const moved = place.path !== citation.path;
    return moved && (await source.trees[citation.side].read(citation.path)) !== null ? null : place;
}


/***/ }),

/***/ 65580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nB: () => (/* binding */ allowance),
/* harmony export */   qC: () => (/* binding */ nearlySpent),
/* harmony export */   qj: () => (/* binding */ overBudget),
/* harmony export */   qn: () => (/* binding */ estimateOf)
/* harmony export */ });
/* harmony import */ var _core_shards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18346);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37711);
/* harmony import */ var _model_prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10435);



const CHARACTERS_PER_TOKEN = 2.5;
/** Tokens: tools, system prompt and surroundings; a role's brief; a reply with its thinking. */
const TYPICAL = { frame: 6000, role: 1000, reply: 2500 };
/** The cost of one turn for each assignment. Tool calls and verifiers come on top. */
function estimateOf(assignments, shards, { rules, brief }) {
    const { models, prices } = rules.policy;
    const briefSize = brief.sources.reduce((sum, { text }) => sum + text.length, 0);
    const estimate = { calls: assignments.length, inputTokens: 0, costUsd: 0 };
    shards.forEach((pieces, shard) => {
        const readers = assignments.filter((assignment) => assignment.shard === shard).length;
        if (readers === 0)
            return;
        const prefix = TYPICAL.frame + Math.ceil(((0,_core_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOfPieces */ .sQ)(pieces) + briefSize) / CHARACTERS_PER_TOKEN);
        estimate.inputTokens += readers * (prefix + TYPICAL.role);
        estimate.costUsd += (0,_model_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)((0,_model_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .priceOf */ .xx)(models.review, prices, prefix), {
            cacheWriteTokens: prefix,
            cacheReadTokens: prefix * (readers - 1),
            inputTokens: TYPICAL.role * readers,
            outputTokens: TYPICAL.reply * readers,
        });
    });
    return { ...estimate, costUsd: Math.ceil(estimate.costUsd * 100) / 100 };
}
/** What this run may spend: its own limit, or what is left of the pull request's. */
const allowance = ({ maxCostUsd, maxPullRequestCostUsd }, { spentUsd }) => Math.max(0, Math.min(maxCostUsd, maxPullRequestCostUsd - spentUsd));
/** Said whenever the pull request's limit is the one that binds. */
const nearlySpent = (limits, ledger) => allowance(limits, ledger) < limits.maxCostUsd
    ? `This pull request has used $${ledger.spentUsd.toFixed(2)} of its $${limits.maxPullRequestCostUsd.toFixed(2)}. Raise max-pull-request-cost-usd in the policy to allow more.`
    : null;
/** Why the review should not start, when it could only run out of money on the way. */
function overBudget({ plan, shards }, { rules }, ledger) {
    const { costUsd } = plan.estimate;
    const cap = allowance(rules.policy.limits, ledger);
    if (costUsd <= cap && cap > 0)
        return null;
    const spent = nearlySpent(rules.policy.limits, ledger);
    if (spent !== null)
        return `Reviewing would cost about $${costUsd.toFixed(2)}, which is more than is left. ${spent}`;
    const largest = [...(0,_core_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .groupByPath */ .Y_)(shards.flat())]
        .map(([path, own]) => ({ path, size: (0,_core_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOfPieces */ .sQ)(own) }))
        .sort((a, b) => b.size - a.size)
        .slice(0, 3)
        .map(({ path }) => path);
    return (`Reading this change would cost about $${costUsd.toFixed(2)}, and the budget allows $${cap.toFixed(2)}. ` +
        `Raise max-cost-usd, split the change, or list generated files under "exclude" in ${rules.policy.path}. ` +
        `The largest: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(largest)}.`);
}


/***/ }),

/***/ 8336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/core/pieces.ts
var core_pieces = __webpack_require__(37792);
// EXTERNAL MODULE: ./src/core/change.ts
var change = __webpack_require__(89363);
// EXTERNAL MODULE: ./src/core/path-patterns.ts
var path_patterns = __webpack_require__(77530);
// EXTERNAL MODULE: ./src/core/triage/paths.ts
var paths = __webpack_require__(95244);
;// CONCATENATED MODULE: ./src/core/triage/comments.ts


/** For each family of languages: what opens a comment or a string. */
const FAMILIES = [
    [
        /^([cm]?[jt]sx?|go|java|kts?|scala|groovy|gradle|cs|swift|dart|[ch](pp)?|cc|s?css|less|proto|prisma|mod|jsonc)$/,
        /(?<![:\\])\/\/|(?<![\w\\[*])\/\*|["'`]/g,
    ],
    [/^rs$/, /\/\/|\/\*|"/g],
    [/^(php|tf|tfvars|hcl)$/, /\/\/|\/\*|#(?!\[)|["']/g],
    [/^pyi?$/, /#|"""|'''|["']/g],
    [
        /^(rb|rake|gemspec|sh|bash|zsh|ya?ml|toml|ini|cfg|conf|properties|txt|in|pl|r|exs?|ps1|dockerfile|makefile|gemfile|rakefile|pipfile|codeowners|\.\w+)$/,
        /(?<!\S)#(?!\{)|["']/g,
    ],
    [/^(sql|lua|hs)$/, /--|\/\*|["']/g],
    [/^(html?|xml|svg|vue|svelte|erb|csproj|mdx?)$/, /<!--|(?<!\S)\/\/|"/g],
];
const BLOCKS = { '/*': '*/', '<!--': '-->', '"""': '"""', "'''": "'''" };
/** Where the string that opens at `start` ends, or the line does. */
function endOfString(text, start) {
    let at = start + 1;
    while (at < text.length && text[at] !== text[start])
        at += text[at] === '\\' ? 2 : 1;
    return at + 1;
}
/** Reads consecutive lines of one side, and gives each without its comments. */
function commentStripper(openers) {
    let block = null;
    let previous = '';
    return (text) => {
        // A hunk can begin in the middle of a block comment.
        if (block === null && /^\s+\*(\s|\/|$)/.test(text) && previous === '')
            return '';
        const indent = text.search(/\S/);
        let [code, at] = ['', 0];
        while (at < text.length) {
            if (block !== null) {
                const end = text.indexOf(block.closer, at);
                const next = end < 0 ? text.length : end + block.closer.length;
                code += block.isComment ? ' ' : text.slice(at, next);
                if (end >= 0)
                    block = null;
                at = next;
                continue;
            }
            openers.lastIndex = at;
            const { 0: opener, index } = openers.exec(text) ?? { 0: '', index: text.length };
            code += text.slice(at, index);
            const closer = BLOCKS[opener];
            if (closer !== undefined) {
                // Triple quotes make a docstring only at the top of a file or a definition.
                const isDocstring = index === indent &&
                    (previous.endsWith(':') || (previous === '' && text.trim() !== opener));
                block = { closer, isComment: closer !== opener || isDocstring };
                at = index + opener.length;
            }
            else if (/["'`]/.test(opener)) {
                at = endOfString(text, index);
                code += text.slice(index, at);
            }
            else
                break;
        }
        previous = code.trim() || previous;
        return code;
    };
}
/** The hunk's lines with their comments taken out. In an unknown language, everything is code. */
function withoutComments(path, { lines }) {
    const language = (0,paths/* extensionOf */.je)(path) || (0,paths/* nameOf */.Vb)(path).toLowerCase();
    const openers = FAMILIES.find(([names]) => names.test(language))?.[1];
    if (openers === undefined)
        return lines;
    const [base, head] = [commentStripper(openers), commentStripper(openers)];
    return lines.flatMap((line) => {
        const before = (0,change/* lineOn */.q5)(line, 'base') === null ? null : base(line.text);
        const after = (0,change/* lineOn */.q5)(line, 'head') === null ? null : head(line.text);
        if (before === null || after === null || before === after) {
            return { ...line, text: after ?? before ?? '' };
        }
        // An untouched line that a comment now encloses, or no longer does, has changed.
        return [
            { ...line, kind: 'removed', text: before },
            { ...line, kind: 'added', text: after },
        ];
    });
}
const isChangedCode = (line) => (0,change/* isChanged */.Hq)(line) && /\S/.test(line.text);
/** The added and removed lines that hold code, without their comments. */
const changedCode = (file) => file.hunks.flatMap((hunk) => withoutComments(file.path, hunk)
    .filter(isChangedCode)
    .map((line) => line.text));

;// CONCATENATED MODULE: ./src/core/triage/keywords.ts
const WORD = /[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*/g;
/** Lower-case words, with identifiers split: `parseJWTHeader` is parse, jwt, header. */
const wordsOf = (text) => (text.match(WORD) ?? []).map((word) => word.toLowerCase());
/** A list written as text: keywords apart by white space, the words of one joined by `_`. */
const keywords = (list) => new Set(list.trim().split(/\s+/));
/** Every word and every pair of neighbours, in the form that `keywords` takes. */
function termsOf(text) {
    const terms = [];
    let previous = '';
    for (const word of wordsOf(text)) {
        if (previous !== '')
            terms.push(`${previous}_${word}`);
        terms.push(word);
        previous = word;
    }
    return terms;
}
// Small words that English needs and that programming languages do without.
const ENGLISH = / (the|an|your|you|that|are|was|has|been|be|will|should|must|cannot|please) /i;
const PHRASE = /(?<![\w'-])[A-Za-z][\w'-]*(,? [A-Za-z][\w'-]*){2,40}/g;
/** Takes out sentences: messages, labels, and documentation whose start is out of sight. */
const withoutSentences = (code) => ENGLISH.test(code)
    ? code.replace(PHRASE, (phrase) => (ENGLISH.test(` ${phrase} `) ? ' ' : phrase))
    : code;

;// CONCATENATED MODULE: ./src/core/triage/domain-signs.ts


const named = (pattern) => (path) => pattern.test(path);
const INFRASTRUCTURE = /\.(tf|tfvars|hcl|bicep|nix|dockerfile)$|(^|\/)((Docker|Container|Proc|Vagrant)file|(docker-)?compose[\w.-]*\.ya?ml$|(serverless|kustomization)\.ya?ml$|nginx[\w.-]*\.conf$|(k8s|kubernetes|helm|terraform|ansible|deploy|infra)\/)/;
/** In the order that breaks ties: the narrower domain first. */
const DOMAINS = [
    {
        name: 'ai',
        owns: (path) => (0,paths/* instructsModel */.b9)(path) || /(^|\/)(llms?|ai|rag)[/.]/.test(path),
        words: keywords(`
      llm openai anthropic langchain ollama gemini embedding embeddings system_prompt max_tokens
      prompt_template system_message chat_completions messages_create tool_call tool_calls`),
    },
    {
        name: 'data',
        owns: named(/\.(sql|prisma)$|(^|\/)(migrations?|migrate|db|database|repositories|entities|dao)\/|Repository\.\w+$/),
        words: keywords(`
      sql db database transaction transactional rollback migration insert_into delete_from
      create_table alter_table order_by group_by foreign_key primary_key upsert prisma sqlalchemy
      sequelize mongoose knex gorm find_one find_many update_one update_many cursor_execute`),
    },
    {
        name: 'infrastructure',
        owns: (path) => (0,paths/* isCiPath */.MC)(path) || INFRASTRUCTURE.test(path),
        words: keywords('kubernetes kubectl terraform docker helm cloudformation pulumi aws_cdk boto3'),
    },
    {
        name: 'frontend',
        owns: named(/\.([jt]sx|vue|svelte|astro|html?|s?css|sass|less|erb|hbs|ejs|twig|component\.ts)$/),
        words: keywords(`
      aria inner_html query_selector class_list local_storage use_state use_effect on_click
      create_element window_location`),
    },
    {
        name: 'performance',
        owns: named(/(^|[/_.-])(bench|benches|benchmarks?|perf|cache|caching)[/_.-]/),
        words: keywords(`
      cache cached memoize lru benchmark throttle debounce latency throughput alloc mmap
      with_capacity file_sync exec_sync batch_size prefetch`),
    },
    { name: 'tests', owns: paths/* isTestPath */.MQ, words: keywords('assert_eq cfg_test pytest unittest') },
    {
        name: 'reliability',
        owns: named(/(^|[/_.-])(workers?|queues?|jobs|scheduler|retry|health)[/_.-]/),
        words: keywords(`
      timeout deadline retry retries backoff idempotent idempotency mutex lock unlock semaphore
      atomic thread concurrent concurrency go_func wait_group shutdown sigterm circuit_breaker
      rate_limit reconnect abort catch except rescue recover finally queue metrics heartbeat`),
    },
];

// EXTERNAL MODULE: ./src/core/triage/prose.ts
var prose = __webpack_require__(47219);
;// CONCATENATED MODULE: ./src/core/triage/domains.ts







const linesOf = (file) => (0,change/* changedLines */.MA)(file).length;
function linesByDomain(file) {
    if ((0,prose/* isProse */.y)(file) || (0,paths/* isLockFile */.ue)(file.path))
        return () => 0;
    // A test of a query or of a page is still a test.
    if ((0,paths/* isTestPath */.MQ)(file.path))
        return ({ name }) => (name === 'tests' ? linesOf(file) : 0);
    const lines = changedCode(file).map((line) => termsOf(withoutSentences(line)));
    return ({ owns, words }) => (0,change/* pathsOf */.wG)(file).some(owns)
        ? linesOf(file)
        : lines.filter((terms) => terms.some((term) => words.has(term))).length;
}
/** The file's changed lines in each built-in domain. It is the dear part of a ranking. */
const domainLines = (file) => DOMAINS.map(linesByDomain(file));
function shareOf(name, files) {
    const touched = files.filter(({ lines }) => lines > 0);
    return {
        name,
        changedLines: touched.reduce((sum, { lines }) => sum + lines, 0),
        paths: touched.map(({ path }) => path),
    };
}
/** The domains that the change falls in, the largest share first. The policy's own win ties. */
function rankDomains(files, policy, counted = files.map(domainLines)) {
    const custom = policy.reviewers.map(({ name, paths }) => {
        const owns = (0,path_patterns/* matchPaths */.o)(paths);
        const owned = files.filter((file) => (0,change/* pathsOf */.wG)(file).some(owns));
        return shareOf(name, owned.map((file) => ({ path: file.path, lines: linesOf(file) })));
    });
    const builtIn = DOMAINS.map((domain, column) => shareOf(domain.name, files.map(({ path }, row) => ({ path, lines: counted[row]?.[column] ?? 0 }))));
    return [...custom, ...builtIn]
        .filter((share) => share.changedLines > 0)
        .sort((one, other) => other.changedLines - one.changedLines);
}

// EXTERNAL MODULE: ./src/core/triage/assets.ts
var assets = __webpack_require__(19483);
;// CONCATENATED MODULE: ./src/core/triage/exclusions.ts



// Compiling the patterns costs far more than matching them, and every file asks.
const compiled = new WeakMap();
function excludedBy(policy) {
    const test = compiled.get(policy) ?? (0,path_patterns/* matchPaths */.o)(policy.exclude);
    compiled.set(policy, test);
    return test;
}
/** Why nobody reads this file, or null when it is to be read. Its text has no say. */
function exclusionOf(file, { policy, isGenerated }) {
    const paths = (0,change/* pathsOf */.wG)(file);
    if (paths.includes(policy.path))
        return null;
    const isExcluded = excludedBy(policy);
    if (paths.every((path) => isExcluded(path) || isGenerated(path))) {
        return isExcluded(file.path) ? 'excluded by the policy' : 'marked linguist-generated';
    }
    const asset = (0,assets/* inertAssetOf */.k)(file);
    return asset === null ? null : `${asset} file`;
}

;// CONCATENATED MODULE: ./src/core/triage/kind.ts

/** Takes every file, with the paths that are excluded and those proved to be only reformatted. */
function kindOf(files, excluded, formattingOnly) {
    const left = files.filter((file) => !excluded.has(file.path));
    if (left.length === 0) {
        return files.length > 0 && files.every(prose/* isDocumentationImage */.M) ? 'docs-only' : 'empty';
    }
    const code = left.filter((file) => !(0,prose/* isProse */.y)(file));
    if (code.length === 0)
        return 'docs-only';
    return code.every((file) => formattingOnly.has(file.path)) ? 'formatting-only' : 'code';
}

;// CONCATENATED MODULE: ./src/core/triage/dependencies.ts


const matching = (pattern) => (text) => pattern.test(text);
const OWN_KEY = /^"?(version|name|description|edition|node|npm|url|homepage|bugs|repository|documentation|main|python_requires|requires-python|(rust|target|python|min|current)[-_]?version|line[-_]length)"?\s?[:=]/;
const VERSION_OR_SOURCE = /[:=]\s?["']([~^<>=v ]{0,4}\d|\*["']|latest|next|dev-|(npm|git|github|file|link|workspace|catalog|jsr|https?)[:+])/;
const REQUIREMENT = /["'][\w.[\],-]{1,100} ?([<>~!=]=|[<>@] ?\w)|^[\w.[\],-]{1,100}[<>~!=]=\d/;
const DEPENDENCY_KEY = /dependenc|require|overrides|resolutions|packages|patch\.|source/i;
/** JSON, TOML and their kin: by the enclosing section when it is in sight, else by shape. */
const inSections = (text, above) => {
    if (/^"(pre|post)?install"/.test(text))
        return true;
    if (OWN_KEY.test(text)) {
        return text.startsWith('version') && above.some((line) => /^\[.*dependencies\./.test(line));
    }
    if (REQUIREMENT.test(text) || /^[\w-]+ ?= ?\{ ?(version|git|path|workspace)\b/.test(text)) {
        return true;
    }
    if (/^(dependencies|\w*requires?) ?= ?\[ ?["']/.test(text))
        return true;
    const section = above.findLast((line) => /^[[\]}]|[[{]$/.test(line)) ?? '';
    if (DEPENDENCY_KEY.test(section))
        return /\w/.test(text);
    if (/^\[(tool\.|package\]|project\.urls)|^"(scripts|engines)"/.test(section))
        return false;
    return VERSION_OR_SOURCE.test(text) || (section === '' && /^"[a-z][\w-]*",?$/.test(text));
};
const inMaven = (text, above) => text.startsWith('<version>')
    ? /^<\w/.test(above.findLast((line) => /^<\/?(dependency|parent|plugin|extension|path)>/.test(line)) ??
        '')
    : /<(dependency|artifactId|(plugin)?[rR]epository|scope|[\w.-]{1,80}[.-]version)>/.test(text);
const MANIFESTS = [
    [/^(package|composer|deno|bower|vcpkg)\.jsonc?$/, inSections],
    [/^(Cargo\.toml|pyproject\.toml|Pipfile|setup\.(py|cfg)|libs\.versions\.toml)$/, inSections],
    [/^pom\.xml$/, inMaven],
    [/^go\.(mod|work)$/, matching(/^(?!module |go \d|\))/)],
    [
        /^(Gemfile|Podfile)(?!.*\.lock$)|\.(gemspec|gemfile)$/,
        matching(/^(gem|pod|source|git)\b|_dependency\b/),
    ],
    [
        /\.(gradle(\.kts)?|sbt)$/,
        matching(/["'][\w.-]{1,99}:[\w.-]{1,99}[:"']|^(id|maven|classpath)\b|\blibs\.|" %|\wVersion ?=/),
    ],
    [/\.(\w\wproj|props)$|^packages\.config$/, matching(/<Package(Reference|Version) |<package /)],
    [/^Package\.swift$/, matching(/\.package\(/)],
    [/^mix\.exs$/, matching(/^\{:\w+,/)],
    [
        /^(pubspec|environment|pnpm-workspace|Chart)\.ya?ml$/,
        matching(/^- |^(?!version)\S+: ["'^~>]*\d/),
    ],
    [/^(Docker|Container)file|\.dockerfile$/, matching(/^FROM |\b(install|apk add) /)],
    [/^(docker-)?compose[\w.-]*\.ya?ml$/, matching(/^image:/)],
    [/\.tf$/, matching(/^(source|version) +=/)],
    [/^\.pre-commit-config\.yaml$/, matching(/^(- )?(repo|rev):/)],
    [/^(\.npmrc|\.yarnrc(\.yml)?|pip\.conf|nuget\.config)$/i, matching(/registry|index-url|http/i)],
    [/^CMakeLists\.txt$/, matching(/^(find_package|FetchContent_Declare|GIT_(TAG|REPOSITORY))/)],
];
const REQUIREMENTS_FILE = /(requirements|constraints|conanfile)([^/]*|\/[^/]+)\.(txt|in)$/;
/** A lock file repeats the project's own version, in an entry that is fetched from nowhere. */
function isOwnLockEntry(text, above, below) {
    if (/^[\w-]+ \(\d[\w.]*\)$/.test(text))
        return above.includes('remote: .');
    const isFetched = (line) => /^"?(resol|integrity|source)(?!.*(editable|virtual))/.test(line);
    return (/^"?version"? ?[:=]/.test(text) &&
        above.slice(-2).some((line) => /^"?name\b/.test(line)) &&
        !below.some(isFetched));
}
const SIGHT = 30;
// Whatever marks a dependency stands at the start of its line.
const startOf = (line) => line.text.trim().slice(0, 300);
/** Whether the change to this manifest or lock file alters what the project depends on. */
function changesDependencies(file) {
    const isLock = (0,paths/* isLockFile */.ue)(file.path);
    if (isLock && file.binary !== null)
        return true;
    const declares = REQUIREMENTS_FILE.test(file.path)
        ? () => true
        : MANIFESTS.find(([name]) => name.test((0,paths/* nameOf */.Vb)(file.path)))?.[1];
    if (!isLock && declares === undefined)
        return false;
    return file.hunks.some((hunk) => {
        const lines = withoutComments(file.path, hunk);
        const texts = lines.map(startOf);
        return lines.some((line, at) => {
            if (!isChangedCode(line))
                return false;
            const above = texts.slice(Math.max(0, at - SIGHT), at);
            return declares === undefined
                ? !isOwnLockEntry(startOf(line), above, texts.slice(at + 1, at + 3))
                : declares(startOf(line), above);
        });
    });
}

;// CONCATENATED MODULE: ./src/core/triage/risk-keywords.ts

const RISK_KEYWORDS = [
    {
        area: 'authentication',
        words: keywords(`
      auth authn authenticate authenticated authenticates authentication authenticator
      unauthenticated oauth oauth2 oidc openid saml sso ldap kerberos jwt jwks jsonwebtoken bearer
      login logout signin signout signup sign_in sign_out sign_up logged_in signed_in current_user
      password passwords passwd passphrase passkey webauthn mfa otp totp two_factor csrf xsrf
      cookie cookies same_site samesite httponly session_id access_token refresh_token id_token
      access_tokens refresh_tokens api_tokens api_token reset_token session_token verify_token`),
        ambiguous: {
            words: keywords('token session sessions'),
            unless: keywords(`
        lex lexer lexeme tokenize tokenizer tokenise ast grammar syntax token_kind token_stream
        next_token peek punctuation cancellation cancel_token max_tokens input_tokens output_tokens
        prompt_tokens total_tokens token_count num_tokens vocab logits design_tokens theme
        page_token llm trie contextvars tmux pytest nox`),
        },
    },
    {
        area: 'sql',
        words: keywords(`
      sql sqlite sqlite3 mysql psycopg psycopg2 jdbc jpa hibernate sqlalchemy sequelize typeorm
      prisma knex drizzle gorm sqlx diesel mongoose active_record entity_manager db_context
      db_query db_exec db_execute db_session cursor_execute pool_query create_query
      query_row prepared_statement prepare_statement objects_filter objects_get objects_raw
      find_one find_many find_by update_one update_many delete_one delete_many insert_one
      insert_many bulk_write create_table drop_table add_column remove_column join_column`),
        shapes: [
            ['holds SQL', /\bSELECT\s.{0,200}\bFROM\b|\b(WHERE|JOIN|(ORDER|GROUP) BY)\s+[\w("`]/],
            [
                'holds SQL',
                /["'`]\s?select\s[\w*.,() ]{1,100}\sfrom\s\w{1,60}(["'`;]|\s(where|join|order|limit)\b)|\b(insert into|delete from|(alter|truncate) table)\s|\bupdate\s\w{1,60}\sset\s/i,
            ],
            ['queries a model', /\b(?!Array|Object)[A-Z][a-z]\w{0,60}\.(find(All)?|aggregate|destroy)\(/],
            ['builds a query', /\.where\(|@Query\b|\$(match|lookup|group|where)\b["']?:/],
        ],
    },
    {
        area: 'cryptography',
        words: keywords(`
      crypto cryptography crypt encrypt encrypted encryption decrypt decrypted decryption cipher
      ciphers hmac bcrypt scrypt argon2 pbkdf2 md5 sha1 sha256 sha512 hashlib aes rsa ecdsa
      ed25519 x509 tls ssl openssl certificate certificates kms nonce salt signer signing
      message_digest secure_random random_bytes urandom constant_time timing_safe compare_digest
      secure_compare verify_signature public_key skip_verify reject_unauthorized`),
        shapes: [['turns verification off', /\bverify\s?=\s?False\b/]],
    },
    {
        area: 'permissions',
        words: keywords(`
      permission permissions authz authorize authorized authorization authorise authorisation
      unauthorized rbac acl iam privilege privileged privileges is_admin superadmin superuser has_role
      user_role user_roles require_role allowed_roles assume_role role_arn role_binding
      access_control cors allowed_hosts allowed_origins trusted_proxies trusted_hosts trust_proxy
      security_group security_context security_policy cidr_blocks chmod chown setuid sudo`),
        shapes: [
            [
                'changes a cloud access policy',
                /\b(not_)?actions\s{1,20}= \[|"(Action|Principal)":|"[a-z][a-z\d-]{1,30}:(\*|[A-Z][a-z]{1,20}[A-Z*]\w{0,60})"/,
            ],
            ['checks a role', /\.roles?\s?([!=]=|\.(includes|contains|some)\b)/],
        ],
    },
    {
        area: 'secrets',
        words: keywords(`
      secret secrets credential credentials api_key api_keys apikey private_key access_key
      keystore keychain keyring vault dotenv`),
    },
    {
        area: 'outbound',
        words: keywords(`
      axios httpx aiohttp urlopen urllib3 reqwest faraday guzzle curl wget smtp smtplib nodemailer
      webhook webhooks requests_get requests_post requests_put requests_patch requests_request
      http_get http_post https_get https_request http_client rest_template web_client net_dial
      client_do send_mail send_email send_beacon posthog mixpanel`),
        shapes: [['calls "fetch"', /(?<![\w.])fetch\(|\bwindow\.fetch\(/]],
    },
    {
        area: 'prompts',
        words: keywords(`
      system_prompt user_prompt prompt_template system_message human_message system_instruction
      chat_completions chat_completion messages_create generate_content`),
        ambiguous: {
            words: keywords('prompt prompts'),
            unless: keywords(`
        readline inquirer click stdin tty terminal shell window_prompt ps1 confirm questionary`),
        },
        shapes: [
            ['instructs a model', /\bYou are (an?|the) \w/],
            ['instructs a model', /\brole["']?\s?[:=]\s?["'](system|assistant)["']/],
        ],
    },
];

;// CONCATENATED MODULE: ./src/core/triage/risk-in-code.ts





/** Styles, pictures, translations and lists of names, whose words do nothing. */
const WORDS_ONLY = /\.(s?css|less|mdx?|rst|po|pot|snap)$|(^|\/)(locales?|i18n|translations)\/.*\.(json|ya?ml)$|(^|\/)(messages\w*\.properties|\.\w+ignore|\.mailmap|package\.json|go\.mod)$/;
/** A test that names a password puts nothing at risk, but one that is taken away may. */
function onlyAddsTests(file) {
    if (!(0,paths/* isTestPath */.MQ)(file.path))
        return false;
    const lines = (0,change/* changedLines */.MA)(file);
    return lines.filter((line) => line.kind === 'added').length * 2 >= lines.length;
}
const termsIn = (lines) => new Set(lines.flatMap((line) => termsOf(withoutSentences(line))));
/** What the changed code is about, by its words, the declaration above it and its path. */
function risksInCode(file) {
    if (WORDS_ONLY.test(file.path) || (0,paths/* isLockFile */.ue)(file.path) || onlyAddsTests(file))
        return [];
    const code = changedCode(file);
    if (code.length === 0)
        return [];
    const headings = file.hunks
        .filter((hunk) => hunk.heading !== '' && withoutComments(file.path, hunk).some(isChangedCode))
        .map((hunk) => hunk.heading)
        .filter((heading) => /\b(def|func|function|fn|class|resource|data)\b/.test(heading));
    const places = [
        ['mentions', termsIn(code)],
        ['is in a declaration that mentions', termsIn(headings)],
        ['its path mentions', termsIn([file.path])],
    ];
    const text = code.join('\n');
    return RISK_KEYWORDS.flatMap(({ area, words, ambiguous, shapes = [] }) => {
        const isHarmless = [...(ambiguous?.unless ?? [])].some((word) => places.some(([, terms]) => terms.has(word)));
        const wanted = [...words, ...(isHarmless ? [] : (ambiguous?.words ?? []))];
        const [mention] = places.flatMap(([how, terms]) => {
            const word = wanted.find((each) => terms.has(each));
            return word === undefined ? [] : `${how} "${word.replace('_', ' ')}"`;
        });
        const detail = mention ?? shapes.find(([, shape]) => shape.test(text))?.[0];
        return detail === undefined ? [] : { area, path: file.path, detail };
    });
}

;// CONCATENATED MODULE: ./src/core/triage/risk.ts







const at = (test) => (file) => (0,change/* pathsOf */.wG)(file).some(test);
const risk_named = (pattern) => at((path) => pattern.test(path));
const inCi = (pattern) => (file) => at(paths/* isCiPath */.MC)(file) && changedCode(file).some((line) => pattern.test(line));
const CI_PERMISSION = /\b(permissions|pull_request_target|workflow_run|persist-credentials|self-hosted|write-all)\b|\bsecrets[.:]|\bgithub\.token\b|:\s(read|write|none)\b(?!-)/;
const isQuorumWorkflow = (file) => risk_named(/^\.github\/workflows\/[^/]*quorum/i)(file) ||
    (at(paths/* isCiPath */.MC)(file) &&
        file.hunks.some(({ lines }) => lines.some(({ text }) => /\buses:.{0,99}quorum/i.test(text))));
const isSubmodule = (file) => [file.base?.kind, file.head?.kind].includes('submodule') || risk_named(/^\.gitmodules$/)(file);
const isModelText = (path) => (0,paths/* instructsModel */.b9)(path) && /\.(md[cx]?|txt|j2|jinja2?|prompty?|tmpl)$|rules$/i.test(path);
const DATABASE_FILE = /\.(sql|prisma)$|(^|\/)(migrations|db\/migrate)\//;
const KEY_FILE = /(^|\/)(\.env(\.\w+)?|id_(rsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/;
const rulesFor = (policy) => [
    ['quorum', "changes Quorum's policy", at((path) => path === policy.path)],
    ['quorum', "changes Quorum's workflow", isQuorumWorkflow],
    ['risk-paths', "is among the policy's risk paths", at((0,path_patterns/* matchPaths */.o)(policy.riskPaths))],
    ['submodule', 'changes a submodule', isSubmodule],
    ['dependencies', 'changes dependencies', changesDependencies],
    ['dependencies', 'changes an action that CI runs', inCi(/\buses:\s["']?[\w-]/)],
    ['ci', 'changes what CI is allowed to do', inCi(CI_PERMISSION)],
    ['permissions', 'changes who must review', risk_named(/(^|\/)CODEOWNERS$/)],
    ['prompts', 'holds instructions for a model', at(isModelText)],
    ['secrets', 'is a file for keys or secrets', risk_named(KEY_FILE)],
    ['sql', 'is SQL or a migration', (file) => !(0,prose/* isProse */.y)(file) && DATABASE_FILE.test(file.path)],
];
/** Why the change is risky: at most one signal for each area and file. None means low risk. */
function riskSignals(files, policy) {
    const rules = rulesFor(policy);
    return files.flatMap((file) => {
        const signals = [
            ...rules
                .filter(([, , applies]) => applies(file))
                .map(([area, detail]) => ({ area, path: file.path, detail })),
            ...((0,prose/* isProse */.y)(file) ? [] : risksInCode(file)),
        ];
        return signals.filter((signal) => signal === signals.find(({ area }) => area === signal.area));
    });
}

;// CONCATENATED MODULE: ./src/core/triage/size.ts

/** Takes the files that are not excluded. */
function sizeOf(files) {
    const lines = (0,change/* countChangedLines */.VB)(files);
    if (files.length > 10 || lines > 1000)
        return 'large';
    return files.length <= 2 && lines < 50 ? 'trivial' : 'normal';
}

// EXTERNAL MODULE: ./src/scan/batches.ts
var batches = __webpack_require__(50005);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/core/tree.ts
var tree = __webpack_require__(85563);
;// CONCATENATED MODULE: ./src/scan/formatting/tokens.ts
const LITERAL = /string|template_literal|heredoc|nowdoc|regex|char(acter)?(_literal)?$|rune|symbol|subshell|shell_command/;
const WHOLE = /comment$|^(variable_name|lifetime|text_interpolation|charset_statement)$/;
const LIST_OF_LITERALS = /^(concatenated|chained)_string$/;
/** CSS hands these on as they are written. */
const RAW_CSS = { declaration: /^--/, call_expression: /^url\(/i };
const isWhole = (type, text) => (LITERAL.test(type) && !LIST_OF_LITERALS.test(type)) ||
    WHOLE.test(type) ||
    (Object.hasOwn(RAW_CSS, type) && RAW_CSS[type]?.test(text) === true);
const isComment = ({ type }) => type.endsWith('comment');
const isBlank = (text) => !/[^ \t\r\n]/.test(text);
const withoutSpace = (text) => text.replace(/[ \t\r\n]+/g, '');
/** In order, and closed by an empty token, so that their gaps and texts make up the source. */
function tokensOf(cursor, source) {
    const tokens = [];
    const parents = [];
    let structure = '';
    let gapParent = '';
    const add = (type, start, end) => {
        const gap = source.slice(tokens.at(-1)?.end ?? 0, start);
        const parent = parents.at(-1) ?? '';
        const text = source.slice(start, end);
        tokens.push({ type, parent, text, start, end, gap, gapParent, structure });
        structure = '';
        gapParent = parent;
    };
    // A loop, because a long chain of operators nests deeper than the call stack.
    for (;;) {
        const { nodeType: type, startIndex: start, endIndex: end } = cursor;
        const text = source.slice(start, end);
        const isRoot = parents.length === 0;
        if ((isRoot || !isWhole(type, text)) && cursor.gotoFirstChild()) {
            parents.push(type);
            structure += `(${type}`;
            continue;
        }
        // JSX text is left in the gap, as the grammar drops some of the spaces around it.
        const isJsxText = type === 'jsx_text' || type === 'html_character_reference';
        if (!isRoot && !isJsxText && !isBlank(text))
            add(type, start, end);
        while (!cursor.gotoNextSibling()) {
            if (!cursor.gotoParent()) {
                add('end of file', source.length, source.length);
                return tokens;
            }
            parents.pop();
            structure += ')';
            gapParent = parents.at(-1) ?? '';
        }
    }
}

;// CONCATENATED MODULE: ./src/scan/formatting/comments.ts


/** Wide on purpose: a comment that is taken for a directive only keeps its lines from moving. */
const DIRECTIVE = /^\W{1,4}(\w[\w-]*:\S|(line|export|extern|sys) )|^(\/\/|\/\*|#) ?[@#!+<$]|@ts-|lint|ignore|disable|enable|suppress|pragma|allow|skip|\bno(qa|sec|cov|sem|sonar|pmd|inspection)|(type|fmt|pyright|mypy|ruff|rubocop|phpcs|checkstyle|coding) ?[:=]|\$Flow/i;
/** Rust's documentation is code, Ruby's `=begin` needs its column, and Go tests compare output. */
const VERBATIM = {
    rust: /^\/(\/[/!]|\*[*!])/,
    ruby: /^=begin/,
    go: /^\/\*\s*(unordered )?output:/i,
};
function wordingOf(grammar, { text }) {
    const lines = (0,tree/* splitLines */.u)(text);
    return (VERBATIM[grammar]?.test(text) ? lines : lines.map((line) => line.trim())).join('\n');
}
const isDirective = ({ text }) => DIRECTIVE.test(text);
/** The line that holds an offset, and where that line starts and ends. */
function lineAt(source, offset) {
    const start = offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
    const found = source.indexOf('\n', offset);
    const end = found === -1 ? source.length : found;
    return { start, end, code: withoutSpace(source.slice(start, end)) };
}
/** What a directive may govern: its own line, the next one, and the next one with code. */
function reachOf(grammar, source, directive, next) {
    const first = lineAt(source, directive.start);
    const last = lineAt(source, directive.start + directive.text.trimEnd().length);
    const isInFirstColumn = grammar === 'go' && first.start === directive.start;
    // An encoding is declared on the first two lines only.
    const row = /coding[:=]/.test(directive.text) && source.slice(0, first.start).split('\n', 3).length;
    const governed = [first, last, lineAt(source, last.end + 1), lineAt(source, next.start)];
    return JSON.stringify([isInFirstColumn, row, governed.map(({ code }) => code)]);
}

;// CONCATENATED MODULE: ./src/scan/formatting/gaps.ts

const restOfLine = (gap) => gap.split(/\r?\n/, 1)[0] ?? '';
/** JSX drops the white space around a line break, and keeps all other. */
function jsxText(gap) {
    const lines = gap.split(/\r?\n/);
    const trimmed = lines.map((line, at) => {
        const rest = at === 0 ? line : line.replace(/^[ \t]+/, '');
        return at === lines.length - 1 ? rest : rest.replace(/(?<![ \t])[ \t]+$/, '');
    });
    // Compilers differ on whether a space that is written as an entity is trimmed.
    return (gap.includes('&') ? trimmed : trimmed.filter(Boolean)).join('\n');
}
const isBesideHtml = (left, right) => left === undefined ||
    [left, right].some(({ type }) => type === 'text') ||
    right.type === 'php_tag' ||
    (/^(text_interpolation|php_end_tag|\?>)$/.test(left.type) && !/<\?(php|=)$/.test(left.text));
/** The part of the gap before `right` that is content, not layout. */
function contentOfGap(grammar, left, right) {
    const { gap } = right;
    if (right.gapParent === 'jsx_element')
        return jsxText(gap);
    if (!isBlank(gap))
        return gap;
    if (grammar === 'php' && isBesideHtml(left, right))
        return gap;
    // The first space after an escape in a CSS name belongs to the escape.
    if (grammar === 'css' && left?.text.includes('\\') && left.type !== 'string_value')
        return gap;
    if (grammar === 'ruby' && left?.type === 'heredoc_body')
        return restOfLine(gap);
    return '';
}

;// CONCATENATED MODULE: ./src/scan/formatting/indentation.ts

/**
 * The depth of each logical line of Python, by its first token. The grammar forgives stray
 * indents and line breaks that Python refuses. Null when an indent matches no open block.
 */
function logicalLines(tokens) {
    const depths = new Map();
    const indents = [''];
    let brackets = 0;
    for (const token of tokens) {
        if (isComment(token) || token.text === '')
            continue;
        const lineStart = token.gap.lastIndexOf('\n') + 1;
        if (brackets === 0 && (lineStart > 0 || depths.size === 0)) {
            const indent = token.gap.slice(lineStart);
            if (indents.includes(indent))
                indents.length = indents.indexOf(indent) + 1;
            else if (indent.startsWith(indents.at(-1) ?? ''))
                indents.push(indent);
            else
                return null;
            depths.set(token, indents.length);
        }
        if (/^[([{]$/.test(token.text))
            brackets += 1;
        if (/^[)\]}]$/.test(token.text))
            brackets -= 1;
    }
    return depths;
}

;// CONCATENATED MODULE: ./src/scan/formatting/spacing.ts
const contact = ({ touches }) => (touches ? 'touching' : 'apart');
const lineBreak = ({ breaks }) => (breaks ? 'broken' : 'unbroken');
const isAtListEdge = ({ left, right }) => /^[([{,;]$/.test(left.text) || /^[)\]},;]$/.test(right.text);
/** Two words, or two operators, may be one token to a compiler when they touch. */
const fusion = (joint) => {
    if (joint.right.gapParent === 'jsx_element')
        return false;
    const seam = joint.left.text.slice(-1) + joint.right.text.charAt(0);
    return (/^([\w$\\]{2}|[-+*/%&|^<>!?.:][-+*/%&|^<>=?.]|=[=>~]|\d\.|\.\d)$/.test(seam) && contact(joint));
};
const ENDS_AT_LINE_BREAK = /^(return|throw|yield|break|continue|async|await|using|let|get|set|static|accessor|type|interface|namespace|module|declare|abstract|readonly|public|private|protected|override|asserts)$/;
const STAYS_ON_ITS_LINE = /^(=>|\+\+|--|!|\[|<|as|satisfies|is|extends)$/;
const ENDS_OPERAND = /[\w$)\]}'"`\P{ASCII}]/u;
const endsOperand = ({ text }) => ENDS_OPERAND.test(text.slice(-1));
const script = (joint) => (ENDS_AT_LINE_BREAK.test(joint.left.text) ||
    (endsOperand(joint.left) && STAYS_ON_ITS_LINE.test(joint.right.text))) &&
    !joint.right.parent.startsWith('jsx_') &&
    lineBreak(joint);
/** A line break after an operand is a semicolon, which only the end of a body may leave out. */
const go = (joint) => {
    const { left, right } = joint;
    const endsBody = right.text === '}' && right.parent !== 'literal_value';
    const mayEnd = endsOperand(left) || left.text === '++' || left.text === '--';
    return mayEnd && !endsBody && right.text !== '' && lineBreak(joint);
};
/** A macro can see which of its tokens touch. */
const rust = (joint) => [joint.left, joint.right].some(({ parent }) => parent.startsWith('token_')) &&
    !isAtListEdge(joint) &&
    contact(joint);
/** Whether `a -b` subtracts or calls depends on the variables in scope, unknown to a grammar. */
const ruby = (joint) => {
    const { left, right } = joint;
    if (right.text === '' || /^[([{,]$/.test(left.text) || /^[)\]}]$/.test(right.text))
        return false;
    const isPlain = isAtListEdge(joint) ||
        right.text === '{' ||
        [left, right].some(({ text }) => /^(=|=>|==|!=|\+=|-=|\|\|=?)$/.test(text));
    return lineBreak(joint) + (isPlain ? '' : contact(joint));
};
const php = (joint) => joint.left.text.endsWith('<?php') && contact(joint);
const isCssSeparator = ({ text, parent }) => /^[{};,]$/.test(text) ||
    (/^[>+~]$/.test(text) && /^(child|(adjacent_)?sibling)_selector$/.test(parent));
/** A space is a combinator in a selector, and tells an operator from a sign in `calc()`. */
const css = (joint) => {
    const { left, right } = joint;
    const isFree = isCssSeparator(left) ||
        isCssSeparator(right) ||
        left.text === '(' ||
        left.text.endsWith(';') ||
        (left.text === ':' && /^(declaration|feature_query)$/.test(left.parent)) ||
        /^(\)|!important|)$/.test(right.text);
    return !isFree && contact(joint);
};
const RULES = {
    javascript: [fusion, script],
    typescript: [fusion, script],
    tsx: [fusion, script],
    python: [fusion],
    go: [fusion, go],
    java: [fusion],
    rust: [fusion, rust],
    ruby: [fusion, ruby],
    php: [fusion, php],
    css: [css],
};
const spacingOf = (grammar, joint) => RULES[grammar].map((rule) => rule(joint)).join();

;// CONCATENATED MODULE: ./src/scan/formatting/fingerprint.ts






/** Ruby's markers count only at the start of a line. */
const NEEDS_FIRST_COLUMN = /^(=begin|__END__)/;
/** A hash of all but the layout. Null when the layout is invalid, or past the deadline. */
function fingerprintOf(grammar, source, tokens, deadline) {
    const depths = grammar === 'python' ? logicalLines(tokens) : undefined;
    if (depths === null)
        return null;
    const hash = (0,external_node_crypto_.createHash)('sha256');
    const note = (...facts) => hash.update(JSON.stringify(facts));
    // The kernel reads this line, and takes a carriage return for part of it.
    note(/^#![^\n]*/.exec(source)?.[0]);
    let left;
    let comments = [];
    for (const [at, token] of tokens.entries()) {
        note(token.structure, token.type, contentOfGap(grammar, tokens[at - 1], token));
        if (NEEDS_FIRST_COLUMN.test(token.text))
            note((source[token.start - 1] ?? '\n') === '\n');
        if (isComment(token)) {
            note(wordingOf(grammar, token), at === 0 || startsLine(source, token));
            comments.push(token);
            continue;
        }
        note(token.text, depths?.get(token));
        if (left) {
            const touches = [...comments, token].every(({ gap }) => gap === '');
            const breaks = source.slice(left.end, token.start).includes('\n');
            note(spacingOf(grammar, { left, right: token, touches, breaks }));
        }
        for (const directive of comments.filter(isDirective)) {
            if (Date.now() > deadline)
                return null;
            note(reachOf(grammar, source, directive, token));
        }
        [left, comments] = [token, []];
    }
    return hash.digest('hex');
}
/** The token before may have taken the line break with it. */
const startsLine = (source, { start, gap }) => source.slice(start - gap.length - 1, start).includes('\n');

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
;// CONCATENATED MODULE: ./src/scan/formatting/grammars.ts

const EXTENSIONS = {
    javascript: ['.js', '.jsx', '.mjs', '.cjs'],
    typescript: ['.ts', '.mts', '.cts'],
    tsx: ['.tsx'],
    python: ['.py', '.pyi'],
    go: ['.go'],
    java: ['.java'],
    rust: ['.rs'],
    ruby: ['.rb', '.rake', '.gemspec'],
    php: ['.php'],
    css: ['.css'],
};
const GRAMMARS = Object.keys(EXTENSIONS);
const grammarOf = (path) => GRAMMARS.find((grammar) => EXTENSIONS[grammar].includes((0,posix_.extname)(path)));
const RUNTIME = { name: 'tree-sitter.mjs', source: 'web-tree-sitter/web-tree-sitter.js' };
const ENGINE = { name: 'tree-sitter.wasm', source: 'web-tree-sitter/web-tree-sitter.wasm' };
const grammarFile = (grammar) => ({
    name: `${grammar}.wasm`,
    source: `@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`,
});
const parserFiles = () => [
    RUNTIME,
    ENGINE,
    { name: 'tree-sitter.license.txt', source: 'web-tree-sitter/LICENSE' },
    ...GRAMMARS.map(grammarFile),
    { name: 'grammars.license.txt', source: '@vscode/tree-sitter-wasm/LICENSE' },
];

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/scan/formatting/parser.ts


let runtime;
const languages = new Map();
/** Computed at run time, so that the bundler does not copy the files into each bundle. */
function locate({ name, source }, here = import.meta.url) {
    const isSource = /\.ts(\?|$)/.test(here);
    const path = isSource ? `../../../node_modules/${source}` : `../grammars/${name}`;
    return new URL(path, here);
}
/** The runtime ships as it is published, because it does not survive bundling. */
async function loadRuntime() {
    const loaded = (await import(
    /* webpackIgnore: true */ locate(RUNTIME).href));
    await loaded.Parser.init({ wasmBinary: await (0,promises_.readFile)(locate(ENGINE)) });
    return loaded;
}
/** What `read` makes of the syntax tree. Null after a syntax error, or past the deadline. */
async function withSyntaxTree(grammar, text, deadline, read) {
    const { Language, Parser } = await (runtime ??= loadRuntime());
    const loading = languages.get(grammar) ??
        (0,promises_.readFile)(locate(grammarFile(grammar))).then((bytes) => Language.load(bytes));
    languages.set(grammar, loading);
    const language = await loading;
    const parser = new Parser();
    let tree = null;
    let cursor;
    try {
        parser.setLanguage(language);
        tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
        // A missing node counts as an error too.
        if (tree === null || tree.rootNode.hasError)
            return null;
        cursor = tree.walk();
        return read(cursor);
    }
    finally {
        cursor?.delete();
        tree?.delete();
        parser.delete();
    }
}

;// CONCATENATED MODULE: ./src/scan/formatting/proof.ts




const MAX_FILE_CHARACTERS = 500_000;
const MAX_TOTAL_CHARACTERS = 20_000_000;
const MAX_MILLISECONDS = 30_000;
/** Compilers and grammars disagree on whether these end a line, or the file. */
const DISPUTED = /\r(?!\n)|[\0\u2028\u2029]/;
/** With these, what a grammar takes for a comment or for code may be something else. */
const MISREAD = {
    go: /^[ \t]*(import[ \t(]*)?"C"[ \t)]*(\/[/*]|$)/m,
    java: /\\u+00(0a|0d|22|27|2a|2f|5c)/i,
    php: /__halt_compiler/i,
};
/**
 * The paths of files that have the same syntax tree and comments on both sides. It is all or
 * nothing, since one real change puts every file under review. Doubt is no proof.
 */
async function proveFormatting(files, trees) {
    const claims = await readClaims(files, trees);
    if (claims === null)
        return new Set();
    const deadline = Date.now() + MAX_MILLISECONDS;
    for (const claim of claims) {
        // A parser that fails to load, or crashes, costs a review and nothing more.
        if (!(await holds(claim, deadline).catch(() => false)))
            return new Set();
    }
    return new Set(files.map(({ path }) => path));
}
/** Decoding hides some changes to the bytes of a file that is not UTF-8. */
const isEditedInPlace = ({ status, base, head, binary, remarks }) => status === 'modified' &&
    base?.kind === head?.kind &&
    (head?.kind === 'file' || head?.kind === 'executable') &&
    binary === null &&
    !remarks.some((remark) => /^encod(ing changed|ed as (?!UTF-8))/.test(remark));
const isProvable = (grammar, text) => text !== null &&
    text.length <= MAX_FILE_CHARACTERS &&
    !DISPUTED.test(text) &&
    !MISREAD[grammar]?.test(text);
/** Null when some file can be ruled out without a parser. */
async function readClaims(files, trees) {
    if (!files.every((file) => isEditedInPlace(file) && grammarOf(file.path)))
        return null;
    const claims = [];
    let characters = 0;
    for (const { path } of files) {
        const grammar = grammarOf(path);
        const [before, after] = await Promise.all([trees.base.read(path), trees.head.read(path)]);
        if (!grammar || !isProvable(grammar, before) || !isProvable(grammar, after))
            return null;
        characters += before.length + after.length;
        if (characters > MAX_TOTAL_CHARACTERS)
            return null;
        if (withoutSpace(before) !== withoutSpace(after))
            return null;
        claims.push({ grammar, before, after });
    }
    return claims;
}
async function holds({ grammar, before, after }, deadline) {
    if (Date.now() > deadline)
        return false;
    const fingerprint = (source) => withSyntaxTree(grammar, source, deadline, (cursor) => fingerprintOf(grammar, source, tokensOf(cursor, source), deadline));
    const original = await fingerprint(before);
    return original !== null && original === (await fingerprint(after));
}

// EXTERNAL MODULE: ./src/core/quotes.ts
var quotes = __webpack_require__(89434);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/scan/finding.ts
var finding = __webpack_require__(51164);
;// CONCATENATED MODULE: ./src/scan/hidden-characters.ts





const SUSPECT = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/u;
const DIRECTIONAL = /\p{Bidi_Control}/u;
const OVERRIDE = /[\u202d\u202e]/u;
const SMUGGLED = /[\u{e0000}-\u{e007f}]|\p{Variation_Selector}{3}/u;
const RIGHT_TO_LEFT = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e900}-\u{1e95f}]/u;
/** Invisible characters where writing needs them. */
const ORDINARY = new RegExp([
    // The flag of a region, such as Scotland.
    /(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}/u,
    // Emoji: their presentation, keycaps and joined sequences.
    /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})/u,
    /(?<=[^\0-\x7f])(?<=[\p{S}\p{P}\p{Emoji}])\p{Variation_Selector}{1,2}(?!\p{Variation_Selector})/u,
    /(?<=[\d#*])\ufe0f(?=\u20e3)/u,
    /(?<=[\p{sc=Han}\p{sc=Mongolian}\p{sc=Myanmar}])(?:\p{Variation_Selector}|\u180e)/u,
    // Joiners and word breaks beside the scripts from Hebrew to Myanmar, Khmer and Mongolian.
    /(?<=[\u0590-\u109f\u1780-\u18af])[\u200b-\u200d]{1,2}/u,
    /[\u200b-\u200d](?=[\u0590-\u109f\u1780-\u18af])/u,
    // A hint of where to break a line, within Chinese, Japanese or Korean text.
    /(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\uff01-\uff60])[\u200b\u2060](?=[\p{L}\p{N}\u3001-\u303f\uff01-\uff60])/u,
    /(?<=[\p{L}\p{N}])[\u200b\u2060](?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}])/u,
    // A soft hyphen in a word.
    /(?<=\p{L})\u00ad(?=\p{L})/u,
]
    .map(({ source }) => source)
    .join('|'), 'gu');
const MARK = /[\u200e\u200f\u061c]/gu;
/** A closed isolate or embedding that stays within one string or comment. */
const BALANCED = /[\u2066-\u2068](?:(?!\*\/)[^\p{Bidi_Control}"'`]){0,500}\u2069|[\u202a\u202b](?:(?!\*\/)[^\p{Bidi_Control}"'`]){0,500}\u202c/gu;
const KINDS = [
    {
        inCode: DIRECTIONAL,
        inProse: OVERRIDE,
        title: 'Bidirectional control characters change how this text is shown',
        harm: 'They reorder text on screen, so what a person reads can differ from what runs.',
    },
    {
        inCode: new RegExp(`(?!${DIRECTIONAL.source})${SUSPECT.source}`, 'u'),
        inProse: SMUGGLED,
        title: 'Invisible characters are hidden in this text',
        harm: 'They can make two names look alike, or carry code or instructions that nobody sees.',
    },
];
/** The line with its ordinary invisible characters blanked, so that offsets stay as they are. */
function withoutOrdinary(text, line) {
    const blank = (found) => ' '.repeat(found.length);
    const rest = (line === 1 ? text.replace(/^\ufeff/, blank) : text).replace(ORDINARY, blank);
    if (!RIGHT_TO_LEFT.test(text))
        return rest;
    const unwrap = (span) => ` ${span.slice(1, -1)} `;
    return rest.replace(MARK, blank).replace(BALANCED, unwrap).replace(BALANCED, unwrap);
}
/** `spellOut` leaves selectors and fillers alone, as they are marks and letters. */
const reveal = (text) => (0,quotes/* spellOut */.tr)(text).replace(new RegExp(SUSPECT, 'gu'), (found) => `⟨U+${(found.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}⟩`);
function findingsIn(file) {
    const suspects = (0,change/* changedLines */.MA)(file)
        .filter(({ kind, text }) => kind === 'added' && SUSPECT.test(text))
        .map(({ text, headLine }) => {
        const line = headLine ?? 0;
        return { text, line, rest: withoutOrdinary(text, line) };
    });
    if (suspects.length === 0)
        return [];
    return KINDS.flatMap(({ inCode, inProse, title, harm }) => {
        const pattern = (0,prose/* isProse */.y)(file) ? inProse : inCode;
        const lines = suspects.filter(({ rest }) => pattern.test(rest));
        const [first] = lines;
        if (!first)
            return [];
        const from = Math.max(0, first.rest.search(pattern) - 60);
        const excerpt = first.text.slice(from, from + 400).replace(/^[\uDC00-\uDFFF]|^[ \t]+/, '');
        return (0,finding/* scannerFinding */.E)('hidden-characters', {
            path: file.path,
            line: first.line,
            // The count is part of what a waiver accepts, so it does not cover lines added later.
            quote: (lines.length > 1 ? `(first of ${lines.length} lines) ` : '') +
                (0,wording/* shorten */.ml)(reveal(excerpt), 240),
            severity: 'high',
            category: 'hidden-characters',
            title,
            explanation: `${harm} Found on ${(0,wording/* count */.U9)(lines.length, 'added line')} of this file.`,
            clearsWhen: 'The characters are removed, or written as escape sequences.',
        });
    });
}
/** Characters on added lines that make a text read differently to a person and to a machine. */
const hiddenCharacters = (files) => files.flatMap(findingsIn);

// EXTERNAL MODULE: ./src/scan/secrets/masks.ts
var masks = __webpack_require__(79150);
// EXTERNAL MODULE: ./src/scan/locks/lock.ts
var lock = __webpack_require__(39191);
;// CONCATENATED MODULE: ./src/scan/locks/releases.ts

/** Every value, as "path.to.it: value". */
function detailsOf(fields, prefix = '') {
    return Object.entries(fields).flatMap(([key, value]) => {
        if ((0,lock/* isFields */.Ce)(value))
            return detailsOf(value, `${prefix}${key}.`);
        const items = Array.isArray(value) ? value : value === undefined ? [] : [value];
        return items.map((item) => `${prefix}${key}: ${typeof item === 'string' ? item : JSON.stringify(item)}`);
    });
}
function merge(label, copies) {
    const all = (pick) => new Set(copies.flatMap(pick));
    const sources = copies.flatMap((copy) => copy.sources);
    return {
        name: copies[0].name,
        version: copies[0].version,
        label,
        sources: new Map(sources.map(({ location, concern }) => [location, concern])),
        hashes: all((copy) => copy.hashes),
        hashesByCopy: copies.map((copy) => copy.hashes),
        hasUnhashedCopy: copies.some((copy) => copy.hashes.length === 0),
        installScript: copies.some((copy) => copy.installScript),
        edges: all((copy) => copy.edges),
        places: all((copy) => copy.places ?? []),
        details: all((copy) => detailsOf(copy.rest)),
    };
}
/** By "name@version". */
function releasesOf({ packages }) {
    const copies = new Map();
    for (const each of packages) {
        const label = each.version === '' ? each.name : `${each.name}@${each.version}`;
        if (!copies.get(label)?.push(each))
            copies.set(label, [each]);
    }
    return new Map([...copies].map(([label, group]) => [label, merge(label, group)]));
}
const NUMERIC = new Intl.Collator('en', { numeric: true });
/** Close enough for every ecosystem: numbers first, and a pre-release before its release. */
function compareVersions(a, b) {
    const parts = (version) => {
        const [, numbers = '', tail = ''] = /^v?(\d+(?:\.\d+)*)?(.*)$/s.exec(version) ?? [];
        return [numbers, tail];
    };
    const stage = (tail) => (tail === '' ? 0 : /^(\+|\.?post)/.test(tail) ? 1 : -1);
    const [[left, leftTail], [right, rightTail]] = [parts(a), parts(b)];
    return (NUMERIC.compare(left, right) ||
        stage(leftTail) - stage(rightTail) ||
        NUMERIC.compare(leftTail, rightTail));
}
/** Pairs each version with itself, and what is left of a package newest with newest. */
function stepsBetween(base, head) {
    const oldestFirst = (releases) => [...releases.values()].sort((a, b) => compareVersions(a.version, b.version));
    const gone = new Map();
    for (const release of oldestFirst(base).filter(({ label }) => !head.has(label))) {
        gone.set(release.name, [...(gone.get(release.name) ?? []), release]);
    }
    const steps = oldestFirst(head)
        .reverse()
        .map((after) => ({ before: base.get(after.label) ?? gone.get(after.name)?.pop(), after }));
    return [...steps, ...[...gone.values()].flat().map((before) => ({ before, after: undefined }))];
}

;// CONCATENATED MODULE: ./src/scan/locks/facts.ts

/** In the order of reading: the alarming ones first. */
const facts_KINDS = [
    'hash changed, version did not',
    'hash vanished, version did not',
    'source changed',
    'source',
    'no hash',
    'new install script',
    'hash added, version unchanged',
    'added',
    'removed',
    'upgraded',
    'downgraded',
    'some hashes dropped, version unchanged',
    'dependencies changed',
    'placement changed',
    'other fields',
    'outside the packages',
];
/** Fields that describe a release, and so are expected to come with a new one. */
const DESCRIPTIVE = /^(license|description|homepage|keywords|authors|funding|support|time|engines|cpu|os|libc|dev|optional|devOptional|peer|peerDependencies|peerDependenciesMeta|transitivePeerDependencies|python-versions|extras|category|groups|require-dev|suggest|conflict)[.:]|^(languageName: node|linkType: hard|type: library|notification-url: https:\/\/packagist\.org\/downloads\/)$/;
const NONE = new Set();
const without = (items, others) => [...items].filter((item) => !others.has(item)).sort();
const edits = (before, after) => [
    ...without(before, after).map((item) => `-${item}`),
    ...without(after, before).map((item) => `+${item}`),
];
const about = (kind, { label }, items) => items.length === 0 ? [] : [[kind, `${label}: ${items.join('; ')}`]];
function hashFacts(before, after) {
    const lost = without(before.hashes, after.hashes).length > 0;
    const gained = without(after.hashes, before.hashes).length > 0;
    // An untouched copy keeps the old hash in the set, and must not cover for an edited one.
    const replaced = after.hashesByCopy.some((hashes) => hashes.length > 0 && !hashes.some((hash) => before.hashes.has(hash)));
    if ((lost && gained) || (replaced && before.hashes.size > 0))
        return [['hash changed, version did not', after.label]];
    if (after.hasUnhashedCopy && (lost || !before.hasUnhashedCopy)) {
        return [['hash vanished, version did not', after.label]];
    }
    if (gained)
        return [['hash added, version unchanged', after.label]];
    return lost ? [['some hashes dropped, version unchanged', after.label]] : [];
}
function sourceFacts(before, after) {
    const fresh = without(after.sources.keys(), before?.sources ?? NONE);
    const facts = fresh.flatMap((location) => {
        const concern = after.sources.get(location);
        return concern ? [['source', `${after.label}: ${concern}: ${location}`]] : [];
    });
    // Spelling out the usual registry changes nothing.
    if (before === undefined || (before.sources.size === 0 && facts.length === 0))
        return facts;
    const [from, to] = [before, after].map(({ sources }) => [...sources.keys()].sort().join(' and ') || 'the default');
    return from === to ? facts : [['source changed', `${after.label}: ${from} -> ${to}`], ...facts];
}
function newReleaseFacts(before, after, hashed) {
    const names = ({ edges }) => new Set([...edges].map((edge) => edge.split(' ', 1).join('')));
    const details = edits(before?.details ?? NONE, after.details).filter((edit) => !DESCRIPTIVE.test(edit.slice(1)));
    const facts = about('other fields', after, details);
    if (after.hasUnhashedCopy && (before ? !before.hasUnhashedCopy : hashed)) {
        facts.push(['no hash', after.label]);
    }
    if (before === undefined)
        return [...facts, ['added', after.label]];
    const kind = compareVersions(before.version, after.version) > 0 ? 'downgraded' : 'upgraded';
    const needs = without(names(after), names(before));
    const note = needs.length > 0 ? ` (now needs ${needs.join(', ')})` : '';
    return [...facts, [kind, `${after.name} ${before.version} -> ${after.version}${note}`]];
}
/** `moves` maps an exact edge to what it becomes when its target changes version. */
function sameReleaseFacts(before, after, moves) {
    const followed = [...before.edges].map((edge) => {
        const moved = moves.get(edge);
        return moved !== undefined && after.edges.has(moved) ? moved : edge;
    });
    return [
        ...hashFacts(before, after),
        ...about('dependencies changed', after, edits(new Set(followed), after.edges)),
        ...about('placement changed', after, edits(before.places, after.places)),
        ...about('other fields', after, edits(before.details, after.details)),
    ];
}
const moveOf = ({ before, after }) => before && after ? [[`${before.name} ${before.version}`, `${after.name} ${after.version}`]] : [];
/** What differs between two locks, one line a fact. */
function factsBetween(base, head) {
    const steps = stepsBetween(releasesOf(base), releasesOf(head));
    const moves = new Map(steps.flatMap(moveOf));
    const hashed = head.packages.some(({ hashes }) => hashes.length > 0);
    const facts = steps.flatMap(({ before, after }) => {
        if (after === undefined)
            return before ? [['removed', before.label]] : [];
        const script = after.installScript && !before?.installScript ? [['new install script', after.label]] : [];
        return [
            ...sourceFacts(before, after),
            ...script,
            ...(before?.label === after.label
                ? sameReleaseFacts(before, after, moves)
                : newReleaseFacts(before, after, hashed)),
        ];
    });
    const outside = edits(new Set(detailsOf(base.rest)), new Set(detailsOf(head.rest)));
    const all = [...facts, ...outside.map((edit) => ['outside the packages', edit])];
    return facts_KINDS.flatMap((kind) => {
        const lines = all.filter(([each]) => each === kind).map(([, text]) => `${kind}: ${text}`);
        return kind === 'outside the packages' ? lines : lines.sort();
    });
}

;// CONCATENATED MODULE: ./src/scan/locks/digest.ts



const FORMATS = [
    [
        /^(package-lock|npm-shrinkwrap)\.json$/,
        async () => (await __webpack_require__.e(/* import() */ 464).then(__webpack_require__.bind(__webpack_require__, 37464))).parseNpm,
    ],
    [/^pnpm-lock\.yaml$/, async () => (await __webpack_require__.e(/* import() */ 568).then(__webpack_require__.bind(__webpack_require__, 64568))).parsePnpm],
    [/^yarn\.lock$/, async () => (await __webpack_require__.e(/* import() */ 983).then(__webpack_require__.bind(__webpack_require__, 87983))).parseYarn],
    [/^Cargo\.lock$/, async () => (await Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(309)]).then(__webpack_require__.bind(__webpack_require__, 16309))).parseCargo],
    [/^go(\.work)?\.sum$/, async () => (await __webpack_require__.e(/* import() */ 575).then(__webpack_require__.bind(__webpack_require__, 46575))).parseGoSum],
    [/^poetry\.lock$/, async () => (await Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(976)]).then(__webpack_require__.bind(__webpack_require__, 47595))).parsePoetry],
    [/^uv\.lock$/, async () => (await Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(976)]).then(__webpack_require__.bind(__webpack_require__, 47595))).parseUv],
    [
        /^(Gemfile|gems|.+\.gemfile)\.lock(ed)?$/,
        async () => (await __webpack_require__.e(/* import() */ 255).then(__webpack_require__.bind(__webpack_require__, 70255))).parseBundler,
    ],
    [/^composer\.lock$/, async () => (await __webpack_require__.e(/* import() */ 643).then(__webpack_require__.bind(__webpack_require__, 95643))).parseComposer],
];
const NO_LOCK = { packages: [], rest: {} };
const NO_FACTS = 'No package, version, source, hash or field differs: only layout or repetition.';
const LEFT_OUT = 'Not shown for a new version: its hashes, placement, dependency ranges and descriptive fields.';
const formatOf = (path) => FORMATS.find(([name]) => name.test((0,paths/* nameOf */.Vb)(path)));
/** The parts of a URL that can hold a credential. */
const CREDENTIAL = new RegExp([
    /(?<=\/\/)[^\s/]+(?=@)/,
    /(?<=\/\/)[^\s/:@]+:(?!\d+\/)[^\s@]{0,500}(?=@)/,
    /(?<=%3[Aa]%2[Ff]%2[Ff])(?:(?!%2[Ff])\S){1,500}(?=%40)/,
    /(?<=[?&](?!(?:rev|ref|branch|tag|subdirectory)=)[\w.-]+=)[^\s&#"]+/,
]
    .map(({ source }) => source)
    .join('|'), 'g');
/** Different values get different masks, so a change shows although the values do not. */
const withoutCredentials = (line) => line.replace(CREDENTIAL, masks/* maskOf */._);
/** A name cannot start a line of its own, or hide a character. */
const onOneLine = (line) => line.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (found) => `\\u{${found.codePointAt(0)?.toString(16)}}`);
const textOf = async (entry, tree) => entry === null ? undefined : tree.read(entry.path);
const shortId = (entry) => entry?.oid.slice(0, 12) ?? 'none';
/** What reviewers read in place of a lock file's lines. Null when they must read the lines. */
async function lockDigest(file, trees) {
    const format = formatOf(file.path);
    const fits = (entry) => entry === null ||
        (formatOf(entry.path) === format && (entry.kind === 'file' || entry.kind === 'executable'));
    if (format === undefined || file.binary !== null || ![file.base, file.head].every(fits)) {
        return null;
    }
    const [parse, base, head] = await Promise.all([
        format[1](),
        textOf(file.base, trees.base),
        textOf(file.head, trees.head),
    ]);
    if (base === null || head === null)
        return null;
    const lockOf = (text) => (text === undefined ? NO_LOCK : parse(text));
    let facts;
    try {
        facts = factsBetween(lockOf(base), lockOf(head));
    }
    catch {
        return null;
    }
    const hasNewVersion = facts.some((fact) => /^(added|upgraded|downgraded):/.test(fact));
    return [
        ...(facts.length > 0 ? facts.map((fact) => onOneLine(withoutCredentials(fact))) : [NO_FACTS]),
        ...(hasNewVersion ? [LEFT_OUT] : []),
        `blobs: ${shortId(file.base)} -> ${shortId(file.head)}`,
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/scan/policy.ts

/** A policy that a change would break. A message may quote the file, so it is masked. */
const policyFindings = (problems, mask) => problems.map(({ path, line, key, message }) => (0,finding/* scannerFinding */.E)('policy', {
    path,
    line,
    quote: mask(key),
    severity: 'high',
    category: 'policy',
    title: 'The new policy is invalid, and would block every later pull request',
    explanation: mask(key === '' ? message : `\`${key}\`: ${message}`),
    clearsWhen: 'The policy file is valid.',
}));

;// CONCATENATED MODULE: ./src/scan/minified.ts

const LONG_LINE = 450;
/** Less dense code than this is still a reviewer's to read. */
const LEAST_MINIFIED = 2_000;
const STRING = /"[^"]*"|'[^']*'/g;
const STATEMENT = /\b(?:function|return|var|let|const|typeof|void|if|for|new|this)\b|=>|&&|\|\|/g;
const TIGHT = /[\w)\]][;,=][\w!([{]|\)\{/g;
/** Statements packed without spaces. What stands in strings is data, however long. */
function isPacked(text) {
    const code = text.replace(/\\./g, '').replace(STRING, '""');
    const tally = (pattern) => code.match(pattern)?.length ?? 0;
    return (code.length >= LONG_LINE / 2 &&
        tally(STATEMENT) >= code.length / 150 &&
        tally(TIGHT) >= code.length / 80 &&
        tally(/ /g) <= code.length / 12);
}
const isMinified = ({ text }) => text.length >= LONG_LINE && isPacked(text);
/** The bytes of minified script that a file gains, or 0 when they are few enough to read. */
function minifiedBytes(file) {
    const bytes = (0,change/* changedLines */.MA)(file)
        .filter((line) => line.kind === 'added' && isMinified(line))
        .reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
    return bytes >= LEAST_MINIFIED ? bytes : 0;
}
const changesReadableLines = (file) => (0,change/* changedLines */.MA)(file).some((line) => line.text.trim() !== '' && !isMinified(line));

;// CONCATENATED MODULE: ./src/scan/unreadable.ts





const NAMES = {
    elf: 'ELF executable',
    pe: 'Windows executable',
    'mach-o': 'Mach-O executable',
    wasm: 'WebAssembly module',
    class: 'Java class file',
    pyc: 'compiled Python file',
    unknown: 'binary file of unknown format',
};
const ARCHIVE = /^(zip|gzip|bzip2|xz|zstd|7z|tar)$/;
/** Formats and the extensions that go with them. Office files with macros are not among them. */
const DOCUMENTS = {
    pdf: ['PDF document', /^pdf$/],
    zip: ['office document', /^(docx|xlsx|pptx|od[tspg])$/],
    gettext: ['translation catalogue', /^g?mo$/],
};
function contentOf(file) {
    if (file.binary === null) {
        const bytes = minifiedBytes(file);
        return bytes === 0 ? null : { name: 'minified script', bytes, canRun: true };
    }
    const { format, bytes } = file.binary;
    const [document, extensions] = DOCUMENTS[format] ?? [];
    if (document && extensions?.test((0,paths/* extensionOf */.je)(file.path)) && file.head?.kind !== 'executable')
        return { name: document, bytes, canRun: false };
    const name = NAMES[format] ?? `${format} ${ARCHIVE.test(format) ? 'archive' : 'file'}`;
    return { name, bytes, canRun: (0,assets/* inertAssetOf */.k)({ ...file, base: null }) === null };
}
/** Why the change brings in nothing new, or null when it does. */
function nothingNew({ base, head, status }, { canRun }) {
    if (head === null)
        return 'deleted';
    if (base?.oid !== head.oid)
        return null;
    const gainsMode = head.kind === 'executable' && base.kind !== 'executable';
    // The extension decides what loads a file.
    const gainsUse = canRun && (0,paths/* extensionOf */.je)(base.path) !== (0,paths/* extensionOf */.je)(head.path);
    if (gainsMode || gainsUse)
        return null;
    return status === 'renamed' ? 'renamed, with the same content' : 'with the same content';
}
const findingOf = ({ path, head }, { name, bytes, canRun }) => (0,finding/* scannerFinding */.E)('unreadable', {
    path,
    line: 0,
    quote: `${name}, ${(0,wording/* count */.U9)(bytes, 'byte')}, blob ${head?.oid.slice(0, 12) ?? ''}`,
    severity: canRun ? 'high' : 'low',
    category: 'unreadable',
    title: canRun ? `Content that can run but cannot be read: ${name}` : `Not read: ${name}`,
    explanation: canRun
        ? 'No reviewer can tell what this file does, so a person has to vouch for where it came from.'
        : 'No reviewer can read this format. Open the file to check what it holds.',
    clearsWhen: 'The file is removed or replaced by its source, or a person checks it and waives this.',
});
/** Sets aside what no reviewer can read, with a finding wherever that brings in new content. */
function unreadableContent(files) {
    const setAside = new Map();
    const findings = [];
    for (const file of files) {
        const content = contentOf(file);
        if (content === null)
            continue;
        const harmless = nothingNew(file, content);
        // One packed line must not take the rest of a file's change out of review.
        if (!changesReadableLines(file))
            setAside.set(file.path, `${content.name}, ${harmless ?? 'which cannot be read'}`);
        if (harmless === null)
            findings.push(findingOf(file, content));
    }
    return { setAside, findings };
}

// EXTERNAL MODULE: ./src/scan/secrets/conceal.ts + 3 modules
var conceal = __webpack_require__(45548);
;// CONCATENATED MODULE: ./src/review/masking.ts

/** The request with its secrets masked wherever they stand, and the findings for new ones. */
async function maskRequest({ change, trees, rules, brief }, signal) {
    const texts = [
        ...brief.sources.flatMap(({ title, text }) => [title, text]),
        brief.authorsNote,
        ...rules.guidelines.map(({ text }) => text),
    ];
    const concealed = await (0,conceal/* concealSecrets */.V)({ change, trees, texts }, signal);
    const { mask } = concealed;
    return {
        ...concealed,
        brief: {
            ...brief,
            sources: brief.sources.map((source) => ({
                ...source,
                title: mask(source.title),
                text: mask(source.text),
            })),
            authorsNote: mask(brief.authorsNote),
        },
        rules: {
            ...rules,
            guidelines: rules.guidelines.map((each) => ({ ...each, text: mask(each.text) })),
        },
    };
}

// EXTERNAL MODULE: ./src/review/prompt/heading.ts
var heading = __webpack_require__(92465);
// EXTERNAL MODULE: ./src/core/shards.ts
var shards = __webpack_require__(18346);
;// CONCATENATED MODULE: ./src/core/symbols.ts

const NAME = String.raw `([A-Za-z_$][\w$]{3,60})`;
const DECLARATIONS = [
    String.raw `\b(?:function\*?|def|fn|fun|class|interface|struct|enum|trait|type|module)\s+(?:self\.)?${NAME}`,
    String.raw `\bfunc\s+(?:\([^)]*\)\s*)?${NAME}`,
    String.raw `^(?:export\s+|pub\s+)?(?:const|let|var|static)\s+${NAME}`,
    String.raw `${NAME}\s*[:=]\s*(?:async\s+)?(?:function\b|\([^)]*\)\s*=>)`,
    // A method or a C-style function: a name, its parameters and an opening brace.
    String.raw `^\s*(?:[\w<>[\],*&?]+\s+){0,5}${NAME}\s*\([^;'"()]*\)[^;=()]*\{\s*$`,
].map((source) => new RegExp(source));
/** Keywords that look like declarations, and names too common to tell callers by. */
const UNTELLING = new Set('while switch catch foreach function return constructor __init__ init main self this test setup string name type data value error result options config'.split(' '));
function declaredIn(text) {
    const line = text.slice(0, 200);
    if (/^\s*(?:\/\/|#|\*|\/\*)/.test(line))
        return [];
    const name = DECLARATIONS.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    return name === undefined || UNTELLING.has(name.toLowerCase()) ? [] : [name];
}
/**
 * The names whose users a change could break: first those whose declaration was removed or
 * rewritten, then those whose body was edited. A new name has no users outside the change.
 */
function changedSymbols({ hunks, base }) {
    if (!base)
        return [];
    const redeclared = hunks.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'removed').flatMap(({ text }) => declaredIn(text)));
    const edited = hunks.flatMap(({ heading, lines }) => {
        const above = [heading, ...lines.slice(0, lines.findIndex(change/* isChanged */.Hq)).map(({ text }) => text)];
        return above.flatMap(declaredIn).slice(-1);
    });
    return [...new Set([...redeclared, ...edited])];
}

;// CONCATENATED MODULE: ./src/review/related.ts



const MOST = { symbols: 80, matches: 2000, placesShown: 4, tests: 3 };
const NOT_CODE = /\.(?:md|rst|txt|json|lock|svg|map|html)$/;
/** By path of the changed file. One search serves the whole change. */
async function findRelated(files, head) {
    const sources = files.filter(({ path }) => !(0,paths/* isTestPath */.MQ)(path) && !NOT_CODE.test(path));
    const symbols = new Map(sources.map((file) => [file, changedSymbols(file)]));
    const [uses, tests] = await Promise.all([
        usesOf([...new Set([...symbols.values()].flat())], head),
        testsBySubject(head),
    ]);
    return new Map([...symbols].map(([file, own]) => {
        const callers = own.flatMap((symbol) => {
            const all = (uses.get(symbol) ?? []).filter(({ path }) => path !== file.path);
            const places = all.sort(nearestTo(file.path)).slice(0, MOST.placesShown);
            return all.length === 0
                ? []
                : { symbol, places: places.map(({ path, line }) => ({ path, line })), total: all.length };
        });
        const named = (tests.get((0,shards/* subjectOf */.et)(file.path)) ?? []).toSorted(nearestTo(file.path));
        return [file.path, { callers, tests: named.slice(0, MOST.tests).map(({ path }) => path) }];
    }));
}
async function usesOf(symbols, head) {
    const uses = new Map(symbols.slice(0, MOST.symbols).map((symbol) => [symbol, []]));
    if (uses.size === 0)
        return uses;
    const { matches } = await head
        .grep({
        patterns: [[...uses.keys()].join('|').replaceAll('$', '\\$')],
        wholeWords: true,
        within: (path) => !NOT_CODE.test(path),
        limit: MOST.matches,
    })
        // This only saves a turn: the reviewers can search for themselves.
        .catch(() => ({ matches: [] }));
    for (const match of matches) {
        for (const word of new Set(match.text.slice(0, 500).match(/[\w$]+/g)))
            uses.get(word)?.push(match);
    }
    return uses;
}
async function testsBySubject(head) {
    const tests = new Map();
    for (const { path } of await head.list()) {
        if ((0,paths/* isTestPath */.MQ)(path))
            tests.set((0,shards/* subjectOf */.et)(path), [...(tests.get((0,shards/* subjectOf */.et)(path)) ?? []).slice(0, 50), { path }]);
    }
    return tests;
}
/** Product code before tests, then by the folders shared with `origin`. */
function nearestTo(origin) {
    const folders = new Set(origin.split('/').slice(0, -1));
    const nearness = ({ path }) => path.split('/').filter((folder) => folders.has(folder)).length - ((0,paths/* isTestPath */.MQ)(path) ? 100 : 0);
    return (a, b) => nearness(b) - nearness(a);
}

;// CONCATENATED MODULE: ./src/review/material.ts

















const FAST_PATHS = {
    'docs-only': 'only documentation changed',
    'formatting-only': 'only layout and documentation changed',
};
async function prepare(request, signal) {
    const { change, trees, rules, brief, mask, findings: secrets, } = await maskRequest(request, signal);
    const { policy } = rules;
    const excluded = await byPath(change.files, (file) => exclusionOf(file, rules));
    const counted = change.files.filter(({ path }) => !excluded.has(path));
    // The rules read the unmasked change: a mask is no valid code, and a secret is a risk.
    const unmasked = request.change.files.filter(({ path }) => !excluded.has(path));
    const code = unmasked.filter((file) => !(0,prose/* isProse */.y)(file));
    const kind = kindOf(change.files, new Set(excluded.keys()), await proveFormatting(code, request.trees));
    const unreadable = unreadableContent(counted);
    const fastPath = policy.profile === 'release' ? undefined : FAST_PATHS[kind];
    const skipped = await byPath(counted, () => fastPath ?? null);
    const setAside = new Map([...excluded, ...skipped, ...unreadable.setAside]);
    const toRead = counted.filter(({ path }) => !setAside.has(path));
    const standIns = await byPath(toRead, async (file) => {
        const digest = await lockDigest(file, request.trees);
        return digest && mask(digest);
    });
    const pieces = await (0,batches/* inBatches */.o)(toRead, signal, (files) => files.flatMap((file) => (0,core_pieces/* piecesOf */.Xe)((0,core_pieces/* foldLongLines */.FD)(file), standIns.get(file.path))));
    const unread = await (0,batches/* inBatches */.o)(counted.filter(({ path }) => setAside.has(path)), signal, (files) => files.flatMap((file) => (0,core_pieces/* piecesOf */.Xe)(file)));
    const inDomains = await (0,batches/* inBatches */.o)(toRead, signal, (files) => files.map(domainLines));
    const risks = await (0,batches/* inBatches */.o)(kind === 'code' ? unmasked : [], signal, (files) => riskSignals(files, policy));
    let related;
    return {
        change,
        trees,
        rules,
        brief,
        now: new Date().toISOString(),
        source: {
            change,
            trees,
            describe: (file) => standIns.get(file.path) ?? ((0,heading/* linesTellAll */.Y)(file) ? '' : (0,heading/* headingOf */.W)(file)),
        },
        diff: (0,digest/* digestOf */.o)([...pieces, ...unread].map(({ digest }) => digest)),
        triage: { kind, size: sizeOf(counted), domains: rankDomains(toRead, policy, inDomains) },
        riskSignals: kind === 'code' ? withSecrets(risks, secrets) : [],
        setAside,
        standIns,
        pieces,
        scannerFindings: [
            ...secrets,
            ...hiddenCharacters(counted),
            ...unreadable.findings,
            ...policyFindings(request.proposedPolicyProblems, mask),
        ],
        mask,
        findRelated: () => (related ??= findRelated(toRead, request.trees.head)),
    };
}
/** A key in the code is a risk under any name. */
function withSecrets(signals, secrets) {
    const paths = new Set(secrets.filter(({ severity }) => severity !== 'low').map(({ path }) => path));
    for (const { area, path } of signals)
        if (area === 'secrets')
            paths.delete(path);
    return [
        ...signals,
        ...[...paths].map((path) => ({
            area: 'secrets',
            path,
            detail: 'adds a credential',
        })),
    ];
}
/** What `describe` says of each file, where it says anything. */
async function byPath(files, describe) {
    const described = new Map();
    for (const file of files) {
        const text = await describe(file);
        if (text !== null)
            described.set(file.path, text);
    }
    return described;
}


/***/ }),

/***/ 40282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ agendaOf),
  K: () => (/* binding */ planReview)
});

// EXTERNAL MODULE: ./src/core/rereview/reading.ts
var reading = __webpack_require__(60425);
// EXTERNAL MODULE: ./src/core/rereview/rechecks.ts
var rereview_rechecks = __webpack_require__(58901);
// EXTERNAL MODULE: ./src/core/shards.ts
var core_shards = __webpack_require__(18346);
;// CONCATENATED MODULE: ./src/core/assignments.ts



/** These answer for the whole change, so they must hear of an edit that was taken back. */
const ANSWER_FOR_ALL = ['code', 'security'];
/** Shares out what is still owed: unread pieces, the requirements, and rechecks. */
function assignments_assign(seats, pieces, ledger, hasBrief, capacity) {
    const judge = hasBrief && !ledger.judged ? seats.find((seat) => seat.judgesRequirements)?.name : undefined;
    const sitting = seats.filter(({ name }) => name !== 'requirements' || hasBrief);
    const recheckerOf = ({ sources }) => sources.find((role) => sitting.some(({ name }) => name === role)) ?? 'code';
    const rechecks = (0,rereview_rechecks/* dueForRecheck */.T2)(ledger);
    const hasRead = (0,reading/* hasReadIn */.Se)(ledger);
    const owedBy = ({ name, paths }) => {
        // With no earlier table to build on, judging takes the whole change.
        if (name === judge && (name === 'code' || ledger.requirements.length === 0))
            return [...pieces];
        if (name === 'requirements' && name !== judge)
            return [];
        const own = paths && new Set(paths);
        return pieces.filter((piece) => (own?.has(piece.file.path) ?? true) && !hasRead(name, piece));
    };
    const owed = new Map(sitting.map((seat) => [seat.name, new Set(owedBy(seat))]));
    const summoned = new Set([
        ...(judge === undefined ? [] : [judge]),
        ...rechecks.map(recheckerOf),
        ...ANSWER_FOR_ALL.filter((role) => owed.has(role) && ledger.withdrawn.length > 0 && !ledger.finished.includes(role)),
    ]);
    const wanted = pieces.filter((piece) => [...owed.values()].some((own) => own.has(piece)));
    const shards = wanted.length > 0 || summoned.size === 0
        ? (0,core_shards/* shardsOf */.$b)(wanted, capacity)
        : [(0,core_shards/* shardsOf */.$b)(pieces, capacity)[0] ?? []];
    const assignments = [...new Set([...owed.keys(), ...summoned])].flatMap((role) => {
        const holding = shards.flatMap((shard, index) => shard.some((piece) => owed.get(role)?.has(piece)) ? [index] : []);
        if (holding.length === 0 && !summoned.has(role))
            return [];
        // `requirements` judges the whole at once, and starts from the shard that is cached first.
        const own = role === 'requirements' || holding.length === 0 ? [0] : holding;
        const homeOf = ({ path }) => own.find((index) => shards[index]?.some(({ file }) => file.path === path)) ?? own[0];
        return own.map((shard) => ({
            role,
            shard,
            pieces: role === 'requirements' ? wanted : (shards[shard] ?? []),
            judgesRequirements: role === judge && shard === own[0],
            rechecks: rechecks.filter((finding) => recheckerOf(finding) === role && homeOf(finding) === shard),
        }));
    });
    // In shard order, so that each prefix is still cached when its last reader starts.
    return { shards, assignments: assignments.sort((a, b) => a.shard - b.shard) };
}

// EXTERNAL MODULE: ./src/core/brief.ts
var core_brief = __webpack_require__(70455);
// EXTERNAL MODULE: ./src/core/change.ts
var change = __webpack_require__(89363);
// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/core/matrix.ts

const MOST_TECHNICAL_REVIEWERS = 3;
const DOMAIN_SEATS = { trivial: 0, normal: 1, large: 2 };
const FILLERS = ['tests', 'reliability'];
const RELEASE_PANEL = ['security', 'reliability', 'tests'];
const seat = (name, reason, paths = null) => ({
    name,
    reason,
    paths,
    judgesRequirements: false,
});
/** Who reviews a change. */
function seatPanel({ kind, size, risk, domains }, policy, hasBrief) {
    if (kind === 'empty')
        return [];
    if (policy.profile === 'release') {
        return RELEASE_PANEL.map((name) => seat(name, 'always sits under the release profile'));
    }
    if (kind !== 'code')
        return [];
    const judgesRequirements = hasBrief || policy.requirements !== 'optional';
    if (size === 'trivial' && risk === 'low') {
        return [{ ...seat('code', 'a small, low-risk change needs one reviewer'), judgesRequirements }];
    }
    const technical = [
        ...(risk === 'high' ? [seat('security', 'the change is high-risk')] : []),
        seat('code', 'reads every changed line'),
        ...domainSeats(domains).slice(0, DOMAIN_SEATS[size]),
    ].slice(0, MOST_TECHNICAL_REVIEWERS);
    if (!judgesRequirements)
        return technical;
    const reason = 'compares the change with what was asked for';
    return [{ ...seat('requirements', reason), judgesRequirements }, ...technical];
}
function domainSeats(domains) {
    const ranked = domains.map(({ name, changedLines, paths }) => seat(name, `its field has ${(0,wording/* count */.U9)(changedLines, 'changed line')}`, paths));
    const fillers = FILLERS.filter((name) => !domains.some((domain) => domain.name === name));
    return [
        ...ranked,
        ...fillers.map((name) => seat(name, 'no other field has a claim to the seat')),
    ];
}

// EXTERNAL MODULE: ./src/core/rereview/hearings.ts
var hearings = __webpack_require__(27692);
// EXTERNAL MODULE: ./src/review/estimate.ts
var estimate = __webpack_require__(65580);
// EXTERNAL MODULE: ./src/review/material.ts + 30 modules
var material = __webpack_require__(8336);
;// CONCATENATED MODULE: ./src/review/planner.ts









/** By rules alone: no model is asked. */
const planReview = async (request) => agendaOf(await (0,material/* prepare */.i)(request), ledger/* EMPTY_LEDGER */._7).plan;
function agendaOf(material, ledger) {
    const { triage, rules, brief, pieces } = material;
    const opinion = ledger.opinion?.diff === material.diff ? ledger.opinion.signals : null;
    const riskSignals = [...material.riskSignals, ...(opinion ?? [])];
    const risk = riskSignals.length > 0 ? 'high' : 'low';
    const seats = pieces.length === 0 ? [] : seatPanel({ ...triage, risk }, rules.policy, (0,core_brief/* hasBrief */.D)(brief));
    const capacity = (0,core_shards/* capacityFor */.uq)(rules.policy.contextWindow);
    const { shards, assignments } = assignments_assign(seats, pieces, ledger, (0,core_brief/* hasBrief */.D)(brief), capacity);
    const plan = {
        kind: triage.kind,
        size: triage.size,
        risk,
        riskSignals,
        reviewers: seats.map(({ name }) => name),
        seats: seats.map(({ name, reason, judgesRequirements }) => ({
            name,
            reason,
            judgesRequirements,
        })),
        files: material.change.files.map((file) => plannedFile(file, material)),
        shards: shards.length,
        estimate: (0,estimate/* estimateOf */.qn)(assignments, shards, material),
    };
    const awaitsOpinion = seats.length > 0 && risk === 'low' && opinion === null && rules.policy.profile === 'default';
    return { plan, seats, shards, assignments, hearings: (0,hearings/* dueForHearing */.k)(ledger), awaitsOpinion };
}
function plannedFile(file, { setAside }) {
    const lines = (0,change/* changedLines */.MA)(file);
    const added = lines.filter(({ kind }) => kind === 'added').length;
    return {
        path: file.path,
        status: file.status,
        previousPath: file.status === 'renamed' ? (file.base?.path ?? null) : null,
        added,
        removed: lines.length - added,
        excluded: setAside.get(file.path) ?? null,
    };
}


/***/ }),

/***/ 57386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ documentBrief),
/* harmony export */   g: () => (/* binding */ WHOLE_DOCUMENT)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_triage_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47219);


/** The remark that makes a file a document, whatever its name. */
const WHOLE_DOCUMENT = 'a document, shown whole';
const isDocument = (file) => file.remarks.includes(WHOLE_DOCUMENT) || (0,_core_triage_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y)(file);
/** How to judge a plan. Empty unless the release profile is reading prose. */
const documentBrief = (shard, { profile }) => profile === 'release' && shard.some(({ file }) => isDocument(file))
    ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "document.md", 'utf8').trim()
    : '';


/***/ }),

/***/ 39191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   DD: () => (/* binding */ asList),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   W0: () => (/* binding */ splitName),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   q4: () => (/* binding */ edgesOf),
/* harmony export */   qI: () => (/* binding */ asFields)
/* harmony export */ });
const isFields = (value) => typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
function asFields(value = {}) {
    if (isFields(value))
        return value;
    throw new SyntaxError('Expected a table.');
}
function asList(value = []) {
    if (Array.isArray(value))
        return value;
    throw new SyntaxError('Expected a list.');
}
function asText(value) {
    if (typeof value === 'string')
        return value;
    throw new SyntaxError('Expected text.');
}
/** The texts among optional fields. */
const present = (...values) => values.filter((value) => (value ?? '') !== '').map(asText);
const edgesOf = (...tables) => tables
    .flatMap((table) => Object.entries(asFields(table)))
    .map(([name, to]) => `${name} ${typeof to === 'string' ? to : JSON.stringify(to)}`);
/** "@scope/name@range" as its name and the remainder. */
function splitName(spec) {
    const at = spec.indexOf('@', 1);
    return at < 0 ? [spec, ''] : [spec.slice(0, at), spec.slice(at + 1)];
}


/***/ })

};
