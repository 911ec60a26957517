export const id = 1398;
export const ids = [1398];
export const modules = {

/***/ 72869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   UN: () => (/* binding */ judgedOpen),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   kY: () => (/* binding */ statesOf)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56968);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55543);
/* harmony import */ var _location_grounding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62666);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59963);
// What a judgement of a finding depends on, as digests. When one differs, it is judged again.




const MOST_STATES = 20;
const NAME = /[\p{L}_][\p{L}\p{N}_]{2,}/gu;
/** In prose: a code span, a path, a call, or a name in snake or camel case. */
const CODE_IN_PROSE = /`[^`]+`|\S*(?:\w[./_]\w|\w\(|[a-z][A-Z])\S*/g;
const IMPORT = /\b(?:import|require|require_relative|include|from)\b|^\s*(?:use|using|mod|source)\s/;
const KEYWORDS = new Set('const let var def func function return await async import export require from new this self true false null'.split(' '));
const namesIn = (texts) => new Set(texts
    .flatMap((text) => text.slice(0, 2000).toLowerCase().match(NAME) ?? [])
    .filter((name) => !KEYWORDS.has(name)));
/** A digest of the change to a finding's own files. One with no file has the whole change. */
const filesOf = ({ places }, { fingerprints }) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([...new Set(places.map(({ path }) => path))].map((path) => fingerprints.get(path) ?? (path === '' ? [...fingerprints.values()] : null)));
const statesOf = (finding, { diff }, now) => [diff, filesOf(finding, now)];
/**
 * The change, and what a new base can alter: the files that the finding names or that its own
 * import, and the lines of its own that use its names.
 */
async function inputsOf({ places }, { diff, requirementsDigest }, { source, requirements }) {
    const { head } = source.trees;
    const own = [...new Set(places.map(({ path }) => path))];
    const files = await Promise.all(own.map((path) => (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .searchFile */ .ld)(head, path)));
    const lines = files.flatMap((file) => file?.lines ?? []);
    const named = namesIn(places.flatMap(({ quote, title, explanation, clearsWhen }) => [
        quote,
        ...(`${title} ${explanation} ${clearsWhen}`.slice(0, 2000).match(CODE_IN_PROSE) ?? []),
    ]));
    const imported = namesIn(lines.filter((line) => IMPORT.test(line)));
    const isNamed = (path) => {
        const stem = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).replace(/(?<=.)\..*/s, '');
        const isIndex = /^(?:index|__init__|mod)$/.test(stem);
        const parts = [...namesIn([isIndex ? (path.split('/').at(-2) ?? stem) : stem])];
        return parts.length > 0 && parts.every((part) => named.has(part) || imported.has(part));
    };
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(diff, places.some(({ origin }) => origin === 'requirement') && requirementsDigest, places.some(_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .canBeDeclared */ ._j) && [requirementsDigest, requirements.authorsNote], lines.filter((line) => [...namesIn([line])].some((name) => named.has(name))), (await head.list()).filter(({ path }) => !own.includes(path) && isNamed(path)));
}
/** Notes that a model has just judged the finding to be open. */
async function judgedOpen(finding, ledger, now) {
    const openIn = new Set([...finding.openIn, ...statesOf(finding, ledger, now)]);
    return {
        ...finding,
        files: filesOf(finding, now),
        checkedAgainst: await inputsOf(finding, ledger, now),
        openIn: [...openIn].slice(-MOST_STATES),
    };
}


/***/ }),

/***/ 1398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ enterFindings),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   G5: () => (/* binding */ byImportance),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   gV: () => (/* binding */ enterScan)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38472);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77935);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72869);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53699);
/* harmony import */ var _location_grounding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62666);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9118);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32946);
/* harmony import */ var _location_pins_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32494);
/* harmony import */ var _revisit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24758);










const byImportance = (a, b) => Number(b.status === 'open') - Number(a.status === 'open') ||
    (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
    a.path.localeCompare(b.path, 'en') ||
    a.line - b.line;
const unpinned = ({ status: _, statusReason: __, ...report }, raisedAt = null) => ({
    ...report,
    late: false,
    stands: true,
    pin: null,
    raisedAt,
    restsOn: null,
});
async function evidenceOf({ restsOn }, { source }) {
    if (!restsOn)
        return null;
    const pin = restsOn.line === 0 ? null : ((await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .findPinned */ .s$)(restsOn, null, source))?.pin ?? null);
    return { path: restsOn.path, side: restsOn.side, quote: restsOn.quote, pin };
}
async function placeOf(report, late, now) {
    const { finding } = report;
    const { source, requirements } = now;
    const { baseSha, headSha } = source.change;
    const restsOn = await evidenceOf(report, now);
    const place = { ...unpinned(finding, { baseSha, headSha }), late, restsOn };
    if (finding.origin === 'requirement')
        return { ...place, stands: (0,_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .requirementsSay */ .G6)(requirements, finding.quote) };
    if (finding.line === 0)
        return { ...place, stands: (await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)(finding, source)) !== null };
    const pin = (await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .findPinned */ .s$)(finding, null, source))?.pin ?? null;
    return { ...place, pin, stands: pin !== null };
}
/** Gives each the next id. */
function append(ledger, fresh) {
    const { nextId, revision, requirementsDigest } = ledger;
    const blank = {
        gating: false,
        dispute: null,
        fixedBy: [],
        files: '',
        checkedAgainst: '',
        openIn: [],
    };
    const entered = fresh.map((finding, at) => ({
        ...blank,
        ...finding,
        id: `Q${nextId + at}`,
        changedIn: revision,
        requirementsDigest,
    }));
    return { ...ledger, findings: [...ledger.findings, ...entered], nextId: nextId + fresh.length };
}
/** A plain repeat only adds its reviewer, unless it brings a confirmation or stands on new lines. */
function withPlace(finding, place) {
    const isConfirmed = ({ verification }) => verification?.outcome === 'confirmed';
    const twin = finding.places.find((known) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .repeats */ .D_)(place, known) &&
        (isConfirmed(known) || !isConfirmed(place)) &&
        (place.verification === null || known.explanation === place.explanation));
    if (!twin)
        return (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .withPlaces */ .rd)(finding, [...finding.places, place]);
    const sources = [...new Set([...twin.sources, ...place.sources])];
    const joined = { ...twin, sources, late: twin.late && place.late };
    return (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .withPlaces */ .rd)(finding, finding.places.map((each) => (each === twin ? joined : each)));
}
async function enterFindings(before, reports, now, isLate) {
    let ledger = before;
    // Only earlier findings are matched: this run's reports are grouped by a stricter rule.
    const earlier = () => ledger.findings.slice(0, before.findings.length).filter((each) => !(0,_revisit_js__WEBPACK_IMPORTED_MODULE_8__/* .isScanners */ .EC)(each));
    const placed = (report) => placeOf(report, isLate(report.finding), now);
    const uncovered = [];
    for (const report of reports.toSorted((a, b) => byImportance(a.finding, b.finding))) {
        const known = earlier().find((each) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .covers */ .hU)(each, report));
        if (known)
            ledger = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, withPlace(known, await placed(report)));
        else
            uncovered.push(report);
    }
    const groups = (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .groupByFault */ .R5)(uncovered).sort((a, b) => a[0] && b[0] ? uncovered.indexOf(a[0]) - uncovered.indexOf(b[0]) : 0);
    for (const group of groups) {
        const [first, ...rest] = await Promise.all(group.map(placed));
        const { status, statusReason } = group[0]?.finding ?? {};
        if (!first)
            continue;
        const related = earlier().filter((each) => status === 'open' && group.some((report) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .joins */ .y7)(each, report, ledger.revision)));
        const known = related.find(({ state }) => state === 'open') ??
            related[0] ??
            earlier().find((each) => status === 'open' && group.some((report) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .continues */ .fN)(each, report)));
        if (!known) {
            const dismissed = first.verification?.outcome === 'refuted' ? 'refuted' : 'misquoted';
            const state = status === 'open' ? 'open' : dismissed;
            ledger = append(ledger, [{ state, reason: statusReason ?? null, places: [first] }]);
        }
        const target = known ?? ledger.findings.at(-1);
        if (!target)
            continue;
        const opened = target.state === 'fixed' ? (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .move */ .Cy)(target, 'open', null, ledger.revision) : target;
        const finding = [first, ...rest].reduce(withPlace, opened);
        ledger = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, finding.state === 'open'
            ? await (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .judgedOpen */ .UN)(finding, ledger, now)
            : { ...finding, files: (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .filesOf */ .R8)(finding, now) });
    }
    return ledger;
}
/** Scanners start afresh on every run: what they find again keeps its id, and the rest is fixed. */
function enterScan(before, found) {
    const unmatched = new Set(found.toSorted(byImportance));
    const again = new Map();
    const keyOf = ({ sources, path }) => `${sources[0] ?? ''} ${path}`;
    const byFile = (0,_group_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$)(unmatched, keyOf);
    // Not by wording, which an upgrade may change. An earlier release stored shorter quotes.
    for (const whole of [true, false]) {
        for (const known of before.findings.filter((each) => (0,_revisit_js__WEBPACK_IMPORTED_MODULE_8__/* .isScanners */ .EC)(each) && !again.has(each))) {
            const old = (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .shownFinding */ .Pg)(known);
            const match = byFile
                .get(keyOf(old))
                ?.find((each) => unmatched.has(each) &&
                (whole ? each.quote === old.quote : each.quote.startsWith(old.quote)));
            if (match && unmatched.delete(match))
                again.set(known, match);
        }
    }
    const findings = before.findings.map((known) => {
        if (!(0,_revisit_js__WEBPACK_IMPORTED_MODULE_8__/* .isScanners */ .EC)(known))
            return known;
        const match = again.get(known);
        if (!match)
            return known.state === 'fixed'
                ? known
                : (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .move */ .Cy)(known, 'fixed', 'The scanner no longer finds it.', before.revision);
        const graver = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(match.severity, known.places[0].severity) < 0;
        const moved = (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .withPlaces */ .rd)(known, [unpinned(match)]);
        const reopens = known.state === 'fixed' || (known.state === 'waived' && graver);
        return reopens ? (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .move */ .Cy)(moved, 'open', null, before.revision) : moved;
    });
    return append({ ...before, findings }, [...unmatched].map((each) => ({ state: 'open', reason: null, places: [unpinned(each)] })));
}


/***/ }),

/***/ 9118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ repeats),
/* harmony export */   Ng: () => (/* binding */ numberedPlaces),
/* harmony export */   R5: () => (/* binding */ groupByFault),
/* harmony export */   YD: () => (/* binding */ echoes),
/* harmony export */   bL: () => (/* binding */ sayTheSame),
/* harmony export */   fN: () => (/* binding */ continues),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   o0: () => (/* binding */ samePlace),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   y7: () => (/* binding */ joins)
/* harmony export */ });
/* harmony import */ var _reviewers_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74804);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32946);
/* harmony import */ var _location_quotes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59439);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59963);
// When two reports are one finding. Doubt makes them two, which costs a verification at most.





const quotesOverlap = (a, b) => (0,_location_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .findQuote */ .m5)(a.quote, [b.quote]).length > 0 || (0,_location_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .findQuote */ .m5)(b.quote, [a.quote]).length > 0;
/** A requirement's place is its words. So is the place of a finding that has no lines. */
function samePlace(a, b) {
    if (a.origin !== b.origin)
        return false;
    if (a.origin === 'requirement')
        return a.quote === b.quote || quotesOverlap(a, b);
    if (a.path !== b.path || a.side !== b.side)
        return false;
    return a.line === 0 || b.line === 0
        ? a.line === b.line && a.quote === b.quote
        : a.line <= b.endLine && b.line <= a.endLine;
}
const sameTitle = (a, b) => a.title.trim().toLowerCase() === b.title.trim().toLowerCase();
function sayTheSame(a, b) {
    const [ours, theirs] = [(0,_location_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(a.title), (0,_location_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(b.title)];
    return sameTitle(a, b) || Math.min((0,_location_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .wordOverlap */ .yC)(ours, theirs), (0,_location_quotes_js__WEBPACK_IMPORTED_MODULE_4__/* .wordOverlap */ .yC)(theirs, ours)) >= 0.6;
}
const isThere = ({ stands, line }) => stands || line === 0;
/** Whether all that was decided of `known` was decided of `report`: no more lines, and no graver. */
const isWithin = (report, known) => isThere(known) &&
    samePlace(known, report) &&
    (report.origin === 'requirement' ||
        (report.line >= known.line && report.endLine <= known.endLine)) &&
    (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(known.severity, report.severity) &&
    ((0,_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecurity */ .Pu)(known) || !(0,_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecurity */ .Pu)(report));
/** The same finding again, beyond doubt: the same lines, title and kind. */
const repeats = (report, known) => isWithin(report, known) &&
    sameTitle(known, report) &&
    known.category === report.category &&
    ((0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_0__/* .byStrictReviewer */ .Q0)(known) || !(0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_0__/* .byStrictReviewer */ .Q0)(report));
/** Whether the ledger already holds all that a verifier could say of this report. */
const isKnown = (findings, report) => findings.some((known) => (known.state === 'open' && known.places.some((place) => repeats(report, place))) ||
    covers(known, { finding: report, duplicateOf: null }));
/** A known finding word for word, about lines that have gone. Its recheck decides it. */
const echoes = (findings, report) => findings.some(({ state, places }) => state !== 'misquoted' &&
    places.some((known) => !isThere(known) &&
        known.path === report.path &&
        known.quote === report.quote &&
        sameTitle(known, report) &&
        (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(known.severity, report.severity)));
/** A waiver or a refutation covers that fault at that place. In other words, it takes a verifier to say so. */
function covers(known, { finding, duplicateOf }) {
    if (known.state !== 'waived' && (known.state !== 'refuted' || (0,_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .isBeyondVerifiers */ .bz)(finding)))
        return false;
    // A low report gets no verifier.
    const vouched = (place) => duplicateOf === known.id || (finding.severity === 'low' && sayTheSame(place, finding));
    // A refutation answers one trigger, and a push can bring another.
    const answers = (place) => known.state === 'waived' || place.explanation === finding.explanation;
    // That a break was declared says nothing for a loss of data on its lines.
    const applies = ({ restsOn }) => known.state === 'waived' || restsOn === null || (0,_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .mayRestOn */ .tU)(finding, restsOn.path);
    return known.places
        .filter(applies)
        .some((place) => (repeats(finding, place) && answers(place)) || (isWithin(finding, place) && vouched(place)));
}
/** Whether a fresh report belongs to a finding that is open, or shows that a fixed one is not. */
function joins(known, { finding, duplicateOf }, revision) {
    const named = duplicateOf === known.id;
    // A fault that this very push brought back is expected to be reported, in whatever words.
    const isBack = known.state === 'open' && known.changedIn === revision && known.checkedAgainst === '';
    const isAlike = (place) => place.origin === 'requirement' ||
        sayTheSame(place, finding) ||
        (isBack && place.category === finding.category);
    const isHere = (place) => isThere(place) && samePlace(place, finding) && (named || isAlike(place));
    if (known.state === 'fixed')
        return known.places.some(isHere);
    return known.state === 'open' && (named || known.places.some(isHere));
}
/** An open finding outlives its quote: the same words in the same file are taken for it. */
const continues = (known, { finding }) => known.state === 'open' &&
    known.places.every(({ stands }) => !stands) &&
    known.places.some((place) => place.path === finding.path && sayTheSame(place, finding));
/** One line can hold two faults, so only a verifier may join reports that are worded apart. */
function areOne(a, b) {
    if (a.finding.status !== 'open' || b.finding.status !== 'open')
        return false;
    if (a.duplicateOf === b.key || b.duplicateOf === a.key)
        return true;
    if (a.finding.origin !== 'reviewer' || b.finding.origin !== 'reviewer')
        return false;
    const oneReviewer = a.finding.sources.some((source) => b.finding.sources.includes(source));
    const [isHere, isAlike] = [samePlace(a.finding, b.finding), sayTheSame(a.finding, b.finding)];
    if (oneReviewer)
        return isHere && sameTitle(a.finding, b.finding);
    // No verifier sees two remarks, and a merge keeps the words of both.
    const areRemarks = a.finding.severity === 'low' && b.finding.severity === 'low';
    return areRemarks ? isHere || isAlike : isHere && isAlike;
}
/** Groups one run's reports by fault. A dismissed one never takes another with it. */
function groupByFault(reports) {
    let groups = [];
    for (const report of reports) {
        const joined = groups.filter((group) => group.some((other) => areOne(report, other)));
        groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), report]];
    }
    return groups;
}
/** A finding's distinct places, the leading one first, each under the id that models know it by. */
function numberedPlaces({ id, places, }) {
    const groups = [];
    for (const place of places.toSorted(_life_js__WEBPACK_IMPORTED_MODULE_2__/* .leadingFirst */ ["do"])) {
        const own = groups.find(({ lead }) => lead.stands === place.stands && samePlace(lead, place));
        const key = groups.length === 0 ? id : `${id}.${groups.length + 1}`;
        if (own)
            own.all.push(place);
        else
            groups.push({ key, lead: place, all: [place] });
    }
    return groups;
}


/***/ }),

/***/ 32946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ move),
/* harmony export */   Pg: () => (/* binding */ shownFinding),
/* harmony export */   ad: () => (/* binding */ gatesAt),
/* harmony export */   "do": () => (/* binding */ leadingFirst),
/* harmony export */   pk: () => (/* binding */ withGating),
/* harmony export */   rB: () => (/* binding */ REMEMBERED_FINDING),
/* harmony export */   rd: () => (/* binding */ withPlaces)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78850);
/* harmony import */ var _reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74804);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53699);
/* harmony import */ var _location_pins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32494);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12032);
// A finding's life. It stops gating only by one of these moves, and each leaves its reason.






const STATES = ['open', 'fixed', 'waived', 'refuted', 'unasked', 'misquoted'];
const MOVES = {
    open: ['fixed', 'waived', 'refuted', 'unasked'],
    // Every place was shown fixed, or the scanner no longer finds it. Open again if that is undone.
    fixed: ['open'],
    // A person accepted it as it stood, here or where its code was merged. Open again when its code changes or moves.
    waived: ['open', 'fixed', 'unasked'],
    // The verifier quoted code against every place. Open again when that code or its own moves.
    refuted: ['open'],
    // The requirements were edited to drop it. Open again if they ask for it once more.
    unasked: ['open'],
    // Its quote is nowhere, and no verifier confirmed it. It never gated.
    misquoted: [],
};
/** Code that a decision rests on. When it goes, so does the decision. */
const EVIDENCE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    ...typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Pick */ .ZUJ.Pick(_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING_PLACE */ .Wb, ['path', 'side', 'quote']).properties,
    pin: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(_location_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .PIN */ .GI),
});
/** One report of a finding: where the fault is, in whose words, and what the verifier made of it. */
const REMEMBERED_PLACE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    ..._finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING_PLACE */ .Wb.properties,
    /** Where the quote stood when it was last seen. */
    pin: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(_location_pins_js__WEBPACK_IMPORTED_MODULE_4__/* .PIN */ .GI),
    /** The state of the change in which it was reported, if that is known. */
    raisedAt: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMITS */ .HX),
    /** The code that refuted it, or lowered its grade. */
    restsOn: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(EVIDENCE),
});
const REMEMBERED_FINDING = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    ...typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Pick */ .ZUJ.Pick(_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .FINDING */ .wc, ['id', 'gating', 'dispute', 'carriedFrom']).properties,
    state: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(STATES),
    /** Why it is not open. */
    reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$),
    places: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Unsafe */ .ZUJ.Unsafe(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(REMEMBERED_PLACE, { minItems: 1 })),
    fixedBy: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(EVIDENCE),
    /** The revision in which its state last changed. */
    changedIn: _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .WHOLE */ .Ef,
    /** Digests of the requirements that it was raised under, and of its files' changes as last seen. */
    requirementsDigest: _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$,
    files: _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$,
    /** A digest of all that its last judgement depended on. It is rechecked when that differs. */
    checkedAgainst: _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$,
    /** Digests of the states of the change in which it was judged to be open. */
    openIn: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .TEXT */ .a$),
});
/** The only way in which a state changes. */
function move(finding, state, reason, revision) {
    if (!MOVES[finding.state].includes(state))
        throw new Error(`${finding.id} is ${finding.state}, and cannot become ${state}.`);
    const afresh = state === 'open' ? { fixedBy: [], checkedAgainst: '' } : { gating: false };
    return { ...finding, ...afresh, state, reason, changedIn: revision };
}
/** Whether one report, on its own, stands in the way of the merge. */
function gatesAt(place, thresholds) {
    const { severity, verification, late, restored } = place;
    if (restored)
        return false;
    if (place.allowed || (late && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, 'high')))
        return false;
    const confirmed = verification?.outcome === 'confirmed';
    if (severity === 'medium' && verification !== null && !confirmed)
        return false;
    if (confirmed && (0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .byStrictReviewer */ .Q0)(place) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, 'medium'))
        return true;
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, thresholds.requestChangesAt) || (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, thresholds.blockAt);
}
const withGating = (finding, rules) => ({
    ...finding,
    gating: finding.state === 'open' && finding.places.some((place) => gatesAt(place, rules)),
});
const withPlaces = (finding, [first = finding.places[0], ...rest]) => ({ ...finding, places: [first, ...rest] });
/** Whose wording leads: one whose code is still there, security's, the gravest, one that quotes code. */
function leadingFirst(a, b) {
    const prefer = (test) => Number(test(b)) - Number(test(a));
    return (prefer(({ stands }) => stands) ||
        // A low finding has had no second look, so it may not speak for one that has.
        prefer((place) => (0,_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .byStrictReviewer */ .Q0)(place) && place.severity !== 'low') ||
        (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        prefer(({ origin }) => origin === 'reviewer'));
}
/** A finding as a result shows it: the leading place speaks for all, at the gravest grade. */
function shownFinding(finding) {
    const { id, state, reason, gating, dispute, carriedFrom } = finding;
    const [lead = finding.places[0], ...others] = finding.places.toSorted(leadingFirst);
    const bare = ({ pin: _, raisedAt: __, restsOn: ___, ...place }) => place;
    const places = [lead, ...others].map(bare);
    const { stands: _, restored: __, ...voice } = bare(lead);
    const confirmed = places.find(({ verification }) => verification?.outcome === 'confirmed');
    return {
        id,
        ...voice,
        severity: places.map(({ severity }) => severity).reduce(_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .higher */ .uz),
        sources: [...new Set(places.flatMap(({ sources }) => sources))],
        status: state === 'open' || state === 'fixed' || state === 'waived' ? state : 'dismissed',
        statusReason: reason,
        verification: (confirmed ?? lead).verification,
        gating,
        late: places.every(({ late }) => late),
        dispute,
        ...(carriedFrom && { carriedFrom }),
        places,
    };
}


/***/ }),

/***/ 32494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ PIN),
/* harmony export */   dY: () => (/* binding */ findPinnedAnywhere),
/* harmony export */   s$: () => (/* binding */ findPinned)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55543);
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62666);
/* harmony import */ var _change_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42418);
/* harmony import */ var _nesting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81850);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12032);
// A quote alone cannot say which of two alike places it means. A pin can, without a line number.






const PIN = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    /** A digest of the quoted lines, whole, and of what encloses them. */
    scope: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** How many lines on each side reach one that is unique in the file, and their digest. */
    above: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Tuple */ .ZUJ.Tuple([_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$]),
    below: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Tuple */ .ZUJ.Tuple([_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef, _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$]),
    /** Whether both sides must hold. Otherwise an edit on one of them leaves the place the same. */
    tight: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .FLAG */ .lx,
    /** How often the quote stood in the file. */
    copies: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    /** Of the first quoted line. It identifies nothing, and lets a suggestion follow its code. */
    indent: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
});
/** A fix that only deletes is shown by the lines beside it. */
const TIGHT_LINES = 3;
const digestOfLines = (lines) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(lines.map((line) => line.trim()));
function scopeOf(outline, { line, endLine }) {
    const own = outline.lines.slice(line - 1, endLine);
    return digestOfLines([...own, ...outline.enclosing(line - 1, (0,_change_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .indentOf */ ._)(own[0] ?? ''))]);
}
const above = ({ lines }, { line }, reach) => digestOfLines(lines.slice(Math.max(0, line - 1 - reach), line - 1));
const below = ({ lines }, { endLine }, reach) => digestOfLines(lines.slice(endLine, endLine + reach));
function pinAt(outline, span, tight, copies) {
    const least = tight ? TIGHT_LINES : 1;
    const up = outline.reachAbove(span.line - 1, least);
    const down = outline.reachBelow(span.endLine, least);
    return {
        scope: scopeOf(outline, span),
        above: [up, above(outline, span, up)],
        below: [down, below(outline, span, down)],
        tight,
        copies,
        indent: (0,_nesting_js__WEBPACK_IMPORTED_MODULE_5__/* .leadOf */ .M)(outline.lines[span.line - 1] ?? ''),
    };
}
/** How many of the pin's two sides hold at `span`; 0 in another scope. */
function fit(outline, span, pin) {
    if (scopeOf(outline, span) !== pin.scope)
        return 0;
    return (Number(above(outline, span, pin.above[0]) === pin.above[1]) +
        Number(below(outline, span, pin.below[0]) === pin.below[1]));
}
/** The copy of a quote that `pin` means, or else the nearest. Null when its file holds none. */
async function findPinned({ path, side, quote, line }, pin, source, tight = pin?.tight ?? false) {
    const file = await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .searchFile */ .ld)(source.trees[side], path);
    const spans = file?.find(quote) ?? [];
    if (!file || spans.length === 0)
        return null;
    const outline = file.outline();
    const distance = (span) => Math.abs(span.line - line);
    const { span, sides } = spans
        .map((each) => ({ span: each, sides: pin ? fit(outline, each, pin) : 0 }))
        .reduce((best, each) => (each.sides - best.sides || distance(best.span) - distance(each.span)) > 0 ? each : best);
    return {
        path,
        span,
        pinned: pin === null || sides >= (pin.tight ? 2 : 1),
        pin: pinAt(outline, span, tight, spans.length),
    };
}
/** The same words in another file are the same code only if their own file has gone. */
async function findPinnedAnywhere(citation, pin, source) {
    const { side, path } = citation;
    if (await (0,_grounding_js__WEBPACK_IMPORTED_MODULE_2__/* .searchFile */ .ld)(source.trees[side], path))
        return findPinned(citation, pin, source);
    let nearest = null;
    for (const file of source.change.files.filter(({ status }) => status !== 'modified')) {
        const seen = await findPinned({ ...citation, path: file[side]?.path ?? '' }, pin, source);
        if (seen?.pinned)
            return seen;
        nearest ??= seen;
    }
    return nearest;
}


/***/ }),

/***/ 24758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ isScanners),
/* harmony export */   FM: () => (/* binding */ withPins),
/* harmony export */   Qs: () => (/* binding */ unverified),
/* harmony export */   fh: () => (/* binding */ lacksPins),
/* harmony export */   j8: () => (/* binding */ revisit),
/* harmony export */   ql: () => (/* binding */ UNASKED),
/* harmony export */   rx: () => (/* binding */ revisitFindings)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32558);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77935);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72869);
/* harmony import */ var _location_grounding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62666);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32946);
/* harmony import */ var _location_nesting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81850);
/* harmony import */ var _location_pins_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32494);
// Looks up every remembered finding in today's code: where it is, and whether its exit still holds.








const UNASKED = 'The requirements were edited, and no longer ask for this.';
const isScanners = ({ places }) => places[0].origin === 'scanner';
async function revisitFindings(ledger, now, at) {
    const findings = await Promise.all(ledger.findings.map(async (each) => (isScanners(each) ? each : revisit(each, ledger, now))));
    const lapsed = findings
        .filter(({ state }, index) => state === 'open' && ledger.findings[index]?.state === 'waived')
        .map(({ id }) => ({
        at,
        kind: 'waive',
        by: null,
        subject: id,
        detail: 'The waiver lapsed, as its code changed.',
    }));
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withHistory */ .$k)({ ...ledger, findings }, ...lapsed);
}
async function revisit(known, ledger, now) {
    const seen = await Promise.all(known.places.map((place) => lookAt(place, known, now)));
    const some = (...courses) => seen.some(({ course }) => courses.includes(course));
    const { state } = known;
    // What the verifier eased is put to it again, once the code that it went by has changed.
    const isDue = ({ place, course, unfounded }) => place.stands &&
        (state === 'open' || state === 'refuted') &&
        (unfounded || (course !== 'same' && (state === 'refuted' || place.restsOn !== null)));
    const places = seen.map((each) => (isDue(each) ? unverified(each.place) : each.place));
    const located = (0,_life_js__WEBPACK_IMPORTED_MODULE_5__/* .withPlaces */ .rd)(known, places);
    const finding = { ...located, files: (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8)(located, now) };
    const wereEdited = known.requirementsDigest !== ledger.requirementsDigest;
    const isUnasked = !(0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHideRulings */ .yW)(now.requirements) &&
        places.every(({ origin, stands }) => origin === 'requirement' && !stands);
    if (isUnasked && wereEdited && (state === 'open' || state === 'waived'))
        return (0,_life_js__WEBPACK_IMPORTED_MODULE_5__/* .move */ .Cy)(finding, 'unasked', UNASKED, ledger.revision);
    // With no line to watch, any change to its files may be a change to it.
    const onNoLine = !known.places.some(({ stands, line, origin }) => stands && (line > 0 || origin === 'requirement'));
    const filesChanged = known.files !== '' && known.files !== finding.files;
    // A place that leaves with its file takes nothing from the waiver of the others.
    const isRewritten = ({ place, course }) => course === 'went' && (now.fingerprints.has(place.path) || !places.some(({ stands }) => stands));
    const undone = {
        open: false,
        waived: some('moved') || seen.some(isRewritten) || (onNoLine && filesChanged),
        refuted: seen.some(isDue),
        fixed: some('returned', 'moved') ||
            (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .kY)(finding, ledger, now).some((each) => known.openIn.includes(each)) ||
            (await Promise.all(known.fixedBy.map((each) => holds(each, now)))).includes(false),
        unasked: some('returned') || !wereEdited,
        misquoted: false,
    }[state];
    if (undone)
        return (0,_life_js__WEBPACK_IMPORTED_MODULE_5__/* .move */ .Cy)(finding, 'open', null, ledger.revision);
    const isStale = state === 'open' && finding.checkedAgainst !== (await (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsOf */ .Vc)(finding, ledger, now));
    return isStale ? { ...finding, checkedAgainst: '' } : finding;
}
const unverified = (place) => ({
    ...place,
    severity: place.verification?.reportedSeverity ?? place.severity,
    verification: null,
    restsOn: null,
});
async function lookAt(known, { state }, now) {
    const found = await locate(known, now);
    // Words that come back somewhere else are a new fault, which no waiver was given for.
    const isAnother = state === 'waived' && !known.stands && found.moved;
    const { place, moved } = isAnother ? { place: known, moved: false } : found;
    const [there, gone] = known.stands
        ? [moved ? 'moved' : 'same', 'went']
        : ['returned', 'absent'];
    return {
        place,
        course: place.stands ? there : gone,
        unfounded: known.restsOn !== null && !(await holds(known.restsOn, now)),
    };
}
async function locate(place, { source, requirements }) {
    if (place.origin === 'requirement')
        return {
            place: { ...place, stands: (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .requirementsSay */ .G6)(requirements, place.quote) },
            moved: false,
        };
    if (place.line === 0) {
        const stands = (await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)(place, source))?.path === place.path;
        return { place: { ...place, stands }, moved: false };
    }
    const seen = await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_6__/* .findPinnedAnywhere */ .dY)(place, place.pin, source);
    const copies = seen?.pin.copies ?? 0;
    // Among alike lines, one that went must not be taken for its twin that was there all along.
    const follows = copies >= (place.pin?.copies ?? 0) + Number(!place.stands);
    if (!seen || !(seen.pinned || follows)) {
        const pin = place.pin && { ...place.pin, copies };
        return { place: { ...place, pin, stands: false, suggestion: '' }, moved: false };
    }
    const { path, span, pin, pinned } = seen;
    const first = (await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .searchFile */ .ld)(source.trees[place.side], path))?.lines[span.line - 1] ?? '';
    const at = {
        ...span,
        path,
        side: place.side,
        quote: place.quote,
        indent: /^\s*/.exec(first)?.[0] ?? '',
    };
    // Code that a push has nested anew takes its suggestion along.
    const old = place.pin?.indent ?? (pinned ? at.indent : undefined);
    const suggestion = (0,_location_nesting_js__WEBPACK_IMPORTED_MODULE_7__/* .shifted */ .wI)(place.suggestion, at.indent, old);
    const placed = await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .withSoundSuggestion */ .o1)((0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .placedAt */ .Bc)({ ...place, suggestion }, at), source);
    return { place: { ...placed, pin, stands: true }, moved: !pinned };
}
/** Evidence with no quote says that a file had left the change. With no file, it is the author's word. */
async function holds(evidence, { source, requirements }) {
    if (evidence.path === '')
        return (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .authorSays */ .wE)(requirements, evidence.quote);
    if (evidence.quote === '')
        return (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(source.change, evidence.path) === undefined;
    const citation = { ...evidence, line: 1 };
    if (evidence.pin)
        return (await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_6__/* .findPinnedAnywhere */ .dY)(citation, evidence.pin, source))?.pinned ?? false;
    const place = await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)(citation, source);
    return place?.path === evidence.path && place.side === evidence.side;
}
/** A ledger of version 1 has no pins. They are made in the code where its findings last stood. */
const lacksPins = ({ findings }) => findings.some(({ places }) => places.some(lacksPin));
const lacksPin = ({ origin, stands, line, pin }) => origin === 'reviewer' && stands && line > 0 && pin === null;
async function withPins(ledger, then) {
    const pinned = async (place) => lacksPin(place) ? { ...place, pin: (await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_6__/* .findPinned */ .s$)(place, null, then))?.pin ?? null } : place;
    const findings = ledger.findings.map(async (finding) => (0,_life_js__WEBPACK_IMPORTED_MODULE_5__/* .withPlaces */ .rd)(finding, await Promise.all(finding.places.map(pinned))));
    return { ...ledger, findings: await Promise.all(findings) };
}


/***/ }),

/***/ 38472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. Groups and their items keep the order of `items`. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 32558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ withHistory),
/* harmony export */   Uz: () => (/* binding */ LEDGER),
/* harmony export */   _7: () => (/* binding */ EMPTY_LEDGER),
/* harmony export */   ir: () => (/* binding */ withFinding),
/* harmony export */   np: () => (/* binding */ advance)
/* harmony export */ });
/* unused harmony exports NO_TALK, limitsUnder, forgetReading */
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _findings_life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32946);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96940);
/* harmony import */ var _reading_record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87343);
/* harmony import */ var _verdict_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67696);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12032);







/** Head and merge base settle the diff, so the three name exactly what was passed. */
const OVERRIDE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    headSha: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    baseBranch: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    mergeBase: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    by: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    reason: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    /** What gated when it was given. Anything more ends it at the next rebase. */
    objections: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$)),
});
/** The replies under findings, whose ids are counted apart from those of other comments. */
const TALK = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    /** Every reply up to this id has been dealt with. */
    lastReply: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef,
    /** So have these. A reply that is drafted in a review has its id long before anyone can see it. */
    laterReplies: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef)),
    /** How many questions have gone to a model, and what they cost. */
    questions: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef,
    spentUsd: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .AMOUNT */ .ho,
});
const NO_TALK = { lastReply: 0, questions: 0, spentUsd: 0 };
/** What the gate remembers for itself. The review-manager hands it back untouched. */
const GATE_MEMORY = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    /** What the last published run was about; empty before the first. */
    headSha: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .COMMIT */ .cJ,
    baseBranch: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    /** The id of the newest comment whose command has been dealt with. */
    lastCommand: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef,
    /** The head that a writer has asked to have reviewed. */
    admitted: (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$),
    override: (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .orNull */ .Xd)(OVERRIDE),
    /** Whether the policy's label and people have been applied. */
    escalationApplied: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .FLAG */ .lx,
    /** What a maintainer has allowed, and what had been spent by then. */
    budget: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ usd: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .AMOUNT */ .ho, spentUsd: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .AMOUNT */ .ho })),
    /** Someone asked for a full review, so no other pull request's reading counts here. */
    askedForAll: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .FLAG */ .lx),
    /** The people for whom an agent opened the pull request. */
    requesters: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$)),
    talk: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(TALK),
    /** The entries of the policy's `rules` that it was judged under. Absent when none applied. */
    rules: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$)),
});
const COUNTS = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Record */ .ZUJ.Record(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$, _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef);
/** What the runs that stored a ledger came to. Only `quorum stats` reads it. */
const RUNS = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    /** How the last one ended, and how many ended in each way. */
    last: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    endings: COUNTS,
    /** The incomplete ones, by cause. */
    causes: COUNTS,
    /** How long the latest rounds took. */
    seconds: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef),
    /** The ids of the findings that have ever gated. */
    gated: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$),
});
/** Any area is accepted, since a later release may have stored one of its own. */
const STORED_SIGNAL = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ ..._plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .RISK_SIGNAL */ .B.properties, area: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Unsafe */ .ZUJ.Unsafe(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$) });
/** A pull request's memory. It is stored: read gate/ledger/schema.ts before changing any part. */
const LEDGER = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    /** Counts the different diffs seen; 0 before the first. */
    revision: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef,
    /** Digests of the diff, the requirements and the policy's instructions, as last seen. */
    diff: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    requirementsDigest: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    policy: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$,
    /** The second opinion on the risk, and the diff that it was about. */
    opinion: (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .orNull */ .Xd)(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ diff: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$, signals: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(STORED_SIGNAL) })),
    /** Null when nothing has been read. */
    reading: (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .orNull */ .Xd)(_reading_record_js__WEBPACK_IMPORTED_MODULE_4__/* .READING_RECORD */ .Dn),
    /** Digests of the lines that may have declared a break to those who read. */
    declared: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$)),
    /** The table, and whether it is about this diff and these requirements. Dropping it costs one call. */
    requirements: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENT */ .yy),
    judged: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .FLAG */ .lx,
    findings: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .REMEMBERED_FINDING */ .rB),
    nextId: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef,
    rounds: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ count: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef, lastDiff: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .TEXT */ .a$, failedInARow: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef }),
    spentUsd: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .AMOUNT */ .ho,
    /** Oldest first. */
    history: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_verdict_result_js__WEBPACK_IMPORTED_MODULE_5__/* .HISTORY_ENTRY */ .Mz),
    gate: GATE_MEMORY,
    /** Absent until a release that counts runs has stored the ledger. */
    runs: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(RUNS),
});
const EMPTY_LEDGER = {
    revision: 0,
    diff: '',
    requirementsDigest: '',
    policy: '',
    opinion: null,
    reading: null,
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
/** A maintainer's budget raises both caps, and lowers neither. */
const limitsUnder = ({ gate: { budget } }, limits) => budget
    ? {
        ...limits,
        maxCostUsd: Math.max(limits.maxCostUsd, budget.usd),
        maxPullRequestCostUsd: Math.max(limits.maxPullRequestCostUsd, budget.spentUsd + budget.usd),
    }
    : limits;
/** Has everything read and every open finding rechecked again. Findings and decisions stay. */
const forgetReading = (ledger) => ({
    ...ledger,
    reading: ledger.reading && {
        ...ledger.reading,
        roles: ledger.reading.roles.map((role) => ({ ...role, read: '' })),
    },
    judged: false,
    findings: ledger.findings.map((each) => ({ ...each, checkedAgainst: '' })),
});
/** Brings a ledger's digests up to the present. */
function advance(previous, { diff, requirementsDigest, policy }, headSha) {
    const known = previous.policy === policy ? previous : forgetReading(previous);
    // A ledger that was migrated names its diff by its head.
    const current = (digest) => (digest === headSha ? diff : digest);
    const [same, sameRequirements] = [
        current(known.diff) === diff,
        known.requirementsDigest === requirementsDigest,
    ];
    return {
        ...known,
        revision: known.revision + (same ? 0 : 1),
        diff,
        requirementsDigest,
        policy,
        requirements: sameRequirements ? known.requirements : [],
        judged: known.judged && same && sameRequirements,
        rounds: { ...known.rounds, lastDiff: current(known.rounds.lastDiff) },
    };
}


/***/ }),

/***/ 96940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ PLAN),
/* harmony export */   B: () => (/* binding */ RISK_SIGNAL)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12032);


const KIND = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['docs-only', 'formatting-only', 'empty', 'code']);
const SIZE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['trivial', 'normal', 'large']);
const RISK = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['low', 'high']);
const RISK_AREA = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum([
    'authentication',
    'sql',
    'cryptography',
    'permissions',
    'secrets',
    'outbound',
    'prompts',
    'dependencies',
    'ci',
    'submodule',
    'quorum',
    'risk-paths',
    'second-opinion',
    'revert',
]);
const RISK_SIGNAL = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    area: RISK_AREA,
    /** Empty for the second opinion and for a revert. */
    path: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
    /** A short phrase for a reader, such as `mentions "bcrypt"`. Never a whole line of the file. */
    detail: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
});
const SEAT = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    name: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
    /** Why it sits, for the reader. */
    reason: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
    /** The files that it must read; null for all. */
    paths: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .orNull */ .Xd)(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$)),
    /** Whether it judges the change against the requirements. */
    judgesRequirements: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .FLAG */ .lx,
});
const PLANNED_FILE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    path: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$,
    status: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['added', 'modified', 'deleted', 'renamed']),
    /** The path before a rename. */
    previousPath: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$),
    added: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef,
    removed: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef,
    excluded: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$, { description: 'Why nobody reads the file; null when it is read.' }),
});
const ESTIMATE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    calls: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef,
    inputTokens: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .AMOUNT */ .ho,
    costUsd: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .AMOUNT */ .ho,
    /** With every turn taken and every reviewer verified, where `costUsd` is for one turn each. */
    highCostUsd: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .AMOUNT */ .ho),
});
const PLAN = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    kind: KIND,
    size: SIZE,
    risk: RISK,
    riskSignals: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(RISK_SIGNAL),
    reviewers: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .TEXT */ .a$),
    seats: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Omit */ .ZUJ.Omit(SEAT, ['paths'])),
    files: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(PLANNED_FILE),
    shards: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef,
    estimate: ESTIMATE,
});


/***/ }),

/***/ 87343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ boundsOf),
/* harmony export */   CI: () => (/* binding */ recordReading),
/* harmony export */   Dn: () => (/* binding */ READING_RECORD),
/* harmony export */   He: () => (/* binding */ owedBy),
/* harmony export */   RH: () => (/* binding */ readingDigest),
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   pp: () => (/* binding */ NOTHING_READ),
/* harmony export */   qq: () => (/* binding */ pack),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78850);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55543);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1015);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12032);





/** Raise it when fingerprints or pieces are made another way: every stored record then lapses. */
const ALGORITHM = 1;
/** What the ledger keeps of the reading. Its bits mean something only beside the same digest. */
const READING_RECORD = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    ..._change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMITS */ .HX.properties,
    baseBranch: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    digest: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** Two bitmaps over the pieces, in base64. A full review clears `read` and leaves `passed`. */
    roles: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ name: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$, read: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$, passed: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$ })),
    /** Earlier states with edits that have been taken back, kept until a review completes. */
    takenBackFrom: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMITS */ .HX),
    /** The roles that have been shown those edits. */
    told: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
});
const NOTHING_READ = {
    read: new Map(),
    passed: new Map(),
    updates: new Map(),
    takenBack: [],
    takenBackFrom: [],
    told: [],
};
const boundsOf = (pieces = []) => pieces.map(({ lines, standIn }) => (standIn === null ? lines.length : 'whole')).join();
function readingDigest({ fingerprints, pieces }) {
    const byPath = (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .groupByPath */ .Y_)(pieces);
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(ALGORITHM, [...fingerprints].map(([path, fingerprint]) => [fingerprint, boundsOf(byPath.get(path))]));
}
const isMarked = (marks, role, piece) => marks.get(role)?.has(piece) ?? false;
function bitmapOf(pieces, marks, role) {
    const bytes = Buffer.alloc(Math.ceil(pieces.length / 8));
    pieces.forEach((piece, at) => {
        if (isMarked(marks, role, piece))
            bytes[at >> 3] = (bytes[at >> 3] ?? 0) | (1 << (at & 7));
    });
    return bytes.toString('base64');
}
const pack = ({ read, passed }, pieces) => [...passed.keys()].map((name) => ({
    name,
    read: bitmapOf(pieces, read, name),
    passed: bitmapOf(pieces, passed, name),
}));
/** `pieces` must be those of the record's digest. */
function unpack({ roles }, pieces) {
    const marks = (which) => new Map(roles.map((role) => {
        const bytes = Buffer.from(role[which], 'base64');
        const isSet = (_, at) => ((bytes[at >> 3] ?? 0) >> (at & 7)) % 2 === 1;
        return [role.name, new Set(pieces.filter(isSet))];
    }));
    return { ...NOTHING_READ, read: marks('read'), passed: marks('passed') };
}
/** What a role must be shown before it has read all of `pieces`. */
function owedBy({ read, updates }, role, pieces) {
    return [...(0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .groupByPath */ .Y_)(pieces)].flatMap(([path, own]) => {
        const update = updates.get(path);
        return update?.readBy.includes(role)
            ? update.pieces
            : own.filter((piece) => !isMarked(read, role, piece));
    });
}
/** Records the readings that were seen to finish, and no others. */
function recordReading(reading, done, pieces) {
    const [read, passed] = [new Map(reading.read), new Map(reading.passed)];
    const told = new Set(reading.told);
    const byPath = (0,_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .groupByPath */ .Y_)(pieces);
    for (const role of new Set(done.map((each) => each.role))) {
        const seen = new Set(done.flatMap((each) => (each.role === role ? each.pieces : [])));
        const sawAll = (some) => some.every((piece) => seen.has(piece));
        const updated = [...reading.updates].flatMap(([path, update]) => update.readBy.includes(role) && sawAll(update.pieces) ? (byPath.get(path) ?? []) : []);
        for (const marks of [read, passed])
            marks.set(role, new Set([...(marks.get(role) ?? []), ...seen, ...updated]));
        if (sawAll(reading.takenBack))
            told.add(role);
    }
    return { ...reading, read, passed, told: [...told] };
}


/***/ }),

/***/ 1015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ shardsOf),
/* harmony export */   Qb: () => (/* binding */ SHARD_CHARACTERS),
/* harmony export */   Y_: () => (/* binding */ groupByPath),
/* harmony export */   nm: () => (/* binding */ testedName),
/* harmony export */   sQ: () => (/* binding */ sizeOfPieces),
/* harmony export */   uq: () => (/* binding */ capacityFor)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56968);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38472);


/** About 40,000 tokens of diff: attention thins out long before a context window fills. */
const SHARD_CHARACTERS = 100_000;
/** The instructions and tools that every reviewer is given. */
const FIXED_TOKENS = 7000;
const FEWEST_CHARACTERS = 2000;
/** In a small window the diff gets about a third: the rest is for context, tools and the reply. */
const capacityFor = (contextWindow) => Math.min(SHARD_CHARACTERS, Math.max(FEWEST_CHARACTERS, (contextWindow ?? Infinity) - FIXED_TOKENS));
/** A file's name without what marks it as a test: `test_cart.py` and `Cart.spec.ts` give "cart". */
function testedName(path) {
    const name = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).replace(/(?<=.)\..*$/s, '');
    return name.replace(/^test[_-]|[_-](?:test|spec)s?$|(?<=.)(?:Tests?|Spec)$/, '').toLowerCase();
}
const sizeOfPieces = (pieces) => pieces.reduce((sum, piece) => sum + piece.size, 0);
/**
 * Every piece lands in exactly one shard. Neighbours in the tree stay together, a test follows
 * its subject, and only a group too large for any shard is divided.
 */
function shardsOf(pieces, capacity = SHARD_CHARACTERS) {
    const shards = [];
    let room = 0;
    const add = (together) => {
        const size = sizeOfPieces(together);
        if (size > room) {
            shards.push([]);
            room = capacity;
        }
        shards.at(-1)?.push(...together);
        room -= size;
    };
    for (const group of relatedGroups(pieces)) {
        if (sizeOfPieces(group) <= capacity)
            add(group);
        else
            for (const piece of group)
                add([piece]);
    }
    return shards;
}
function relatedGroups(pieces) {
    const byPath = groupByPath(pieces);
    const paths = [...byPath.keys()].sort();
    const groups = new Map(paths.filter((path) => !(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(path)).map((path) => [path, [path]]));
    const subjects = new Map([...groups.keys()].map((path) => [testedName(path), path]));
    for (const test of paths.filter(_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)) {
        const group = groups.get(subjects.get(testedName(test)) ?? '');
        if (group)
            group.push(test);
        else
            groups.set(test, [test]);
    }
    return [...groups.values()].map((group) => group.flatMap((path) => byPath.get(path) ?? []));
}
const groupByPath = (pieces) => (0,_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(pieces, ({ file }) => file.path);


/***/ }),

/***/ 67696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Mz: () => (/* binding */ HISTORY_ENTRY),
/* harmony export */   tS: () => (/* binding */ RESULT_SCHEMA_VERSION)
/* harmony export */ });
/* unused harmony export RESULT_SCHEMA */
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96940);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77935);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12032);





const RESULT_SCHEMA_VERSION = 1;
const VERDICT = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['APPROVED', 'CHANGES_REQUESTED', 'BLOCKED']);
const REASON_CODE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum([
    'overridden',
    'incomplete',
    'no-requirements',
    'blocking-finding',
    'open-findings',
    'clean',
    'docs-only',
    'formatting-only',
    'empty',
]);
const CAUSE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Unsafe */ .ZUJ.Unsafe(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$));
const REASON = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    code: REASON_CODE,
    /** Whole sentences of plain text: the cause and, where there is one, the fix. */
    message: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** What left the review incomplete, where that is known. Later releases may add causes. */
    cause: CAUSE,
    /** The message gives `/quorum review` in the form that this pull request needs. */
    namesCommand: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Literal */ .ZUJ.Literal(true)),
});
const reasonOf = (why, code = 'incomplete') => typeof why === 'string' ? { code, message: why } : { code, ...why };
/** One conversation of one reviewer or verifier. */
const REVIEWER_RUN = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    name: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** Counted from 1. */
    shard: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    /** `finished` only when it was seen to end, with a valid report. */
    status: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['finished', 'failed', 'running']),
    /** What kind of fault `error` is, where that is known. */
    cause: CAUSE,
    /** Why it did not finish: the cause and the fix. */
    error: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    summary: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** What it says it checked in sensitive code. */
    acknowledgement: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    model: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    turns: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    startedAt: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    endedAt: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
});
const FILE_COVERAGE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    path: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    status: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['reviewed', 'excluded', 'unreviewed']),
    /** Why it is excluded or unreviewed, or how it was read when not line by line. */
    reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    changedLines: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
});
const COVERAGE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    files: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(FILE_COVERAGE),
    reviewedLines: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    excludedLines: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    unreviewedLines: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
});
const USAGE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    calls: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    /** Not counting what was written to or read from the cache. */
    inputTokens: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    cacheWriteTokens: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    cacheReadTokens: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    outputTokens: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    costUsd: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .AMOUNT */ .ho,
});
/** A round, or a decision about the pull request. */
const HISTORY_ENTRY = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    at: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** `brief`: an edit dropped a failed requirement. `reset`: the ledger could not be believed. */
    kind: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum([
        'round',
        'review',
        'dispute',
        'waive',
        'override',
        'escalation',
        'brief',
        'reset',
        'budget',
        'carried',
    ]),
    /** The person's login; null for what Quorum did. */
    by: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    /** A finding's id or a commit's; may be empty. */
    subject: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** The person's reason, or what happened. */
    detail: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$,
    /** The pull request where it was decided, if that was another. */
    madeIn: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef),
});
/** The ids of findings, by what the latest change to the diff did to them. */
const PROGRESS = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    fixed: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    stillOpen: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    /** New, or reopened. */
    raised: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
});
/** Published by `npm run schema`. Its objects are open, so that a copy accepts later results. */
const RESULT_SCHEMA = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    schemaVersion: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum([RESULT_SCHEMA_VERSION]),
    verdict: VERDICT,
    complete: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean({
        description: 'Whether every reviewer finished and every line was read.',
    }),
    reasons: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(REASON, { description: 'The first gave the verdict.' }),
    /** Null when the run ended before the change could be read. */
    change: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({ baseSha: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$, headSha: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$ })),
    revertOf: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Optional */ .ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'The commit that this change is proved to undo exactly.' })),
    plan: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN */ .A),
    reviewers: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(REVIEWER_RUN),
    missingReviewers: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    findings: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .FINDING */ .wc, { description: 'Most severe first.' }),
    brief: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Pick */ .ZUJ.Pick(_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUIREMENTS_SOURCE */ .Zd, ['kind', 'label', 'url'])),
    requirements: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENT */ .yy),
    coverage: COVERAGE,
    /** What the reader should know that changes no verdict, such as an unreadable linked issue. */
    notes: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .TEXT */ .a$),
    round: _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef,
    escalated: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Boolean */ .ZUJ.Boolean({ description: 'A person is needed, and fixing agents should stop.' }),
    /** Null until the diff has changed since the first review. */
    progress: (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(PROGRESS),
    /** Oldest first. */
    history: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(HISTORY_ENTRY),
    /** Of this run. */
    usage: USAGE,
    totalCostUsd: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Number */ .ZUJ.Number({ minimum: 0, description: 'Of every run on this pull request.' }),
}, {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Quorum review result',
    description: 'The content of review_result.json. Later releases may add fields.',
});


/***/ })

};
