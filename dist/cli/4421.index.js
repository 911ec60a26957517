export const id = 4421;
export const ids = [4421];
export const modules = {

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

/***/ 25865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ showProgress),
  q: () => (/* binding */ tell)
});

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
;// CONCATENATED MODULE: ./src/report/progress-board.ts




const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
/** Who is at work and on what. Times are in milliseconds. */
class ProgressBoard {
    paint;
    #working = new Map();
    #costUsd = 0;
    constructor(paint) {
        this.paint = paint;
    }
    /** Gives the line that stays on the screen, when the event has one. */
    hear(event, now) {
        if (event.type === 'decision' || event.type === 'step')
            return (0,progress/* progressLine */.o)(event);
        const work = this.#working.get(event.agent) ?? { since: now, turns: 0, lookups: 0 };
        if (event.type === 'start') {
            this.#working.set(event.agent, work);
            return null;
        }
        if (event.type === 'tool')
            work.lookups += 1;
        if (event.type === 'call') {
            work.turns += 1;
            this.#costUsd += event.costUsd;
        }
        const line = (0,progress/* progressLine */.o)(event);
        if (line === null)
            return null;
        if (event.type === 'retry')
            return `${this.paint('undecided', '!')} ${line}`;
        this.#working.delete(event.agent);
        const mark = event.type === 'stop' ? this.paint('passed', '✓') : this.paint('failed', '✗');
        return `${mark} ${line} ${this.paint('dim', `(${seconds(now - work.since)})`)}`;
    }
    /** A row for each reviewer at work, then the total: at most `room` in all. */
    rows(now, room) {
        if (this.#working.size === 0)
            return [];
        const spinner = SPINNER.charAt(Math.floor(now / FRAME_MS) % SPINNER.length);
        const width = Math.max(...[...this.#working.keys()].map((agent) => agent.length));
        const rows = [...this.#working].map(([agent, { since, turns, lookups }]) => {
            const reading = lookups > 0 ? `, ${(0,wording/* count */.U9)(lookups, 'look-up')}` : '';
            const state = `${seconds(now - since)}, turn ${turns + 1}${reading}`;
            return `${spinner} ${(0,plain/* plain */.pj)(agent).padEnd(width)}  ${this.paint('dim', state)}`;
        });
        const total = `  ${rows.length} at work, ${(0,phrases/* dollars */.E9)(this.#costUsd)} spent. Ctrl-C stops the work.`;
        return [...rows.slice(0, Math.max(0, room - 1)), this.paint('dim', total)];
    }
}
const seconds = (ms) => `${Math.floor(ms / 1000)} s`;

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
;// CONCATENATED MODULE: ./src/cli/progress.ts





/** One line on standard error, so that standard output holds only the report. */
function tell(text) {
    process.stderr.write(`${(0,plain/* plain */.pj)(text)}\n`);
}
/** Live rows on a terminal, and plain start and stop lines anywhere else. */
function showProgress(stream, env) {
    if (stream.isTTY && env.TERM !== 'dumb')
        return liveProgress(stream, (0,environment/* wantsColour */.M)(stream, env));
    return {
        hear(event) {
            const line = (0,progress/* progressLine */.o)(event);
            if (line !== null)
                stream.write(`${line}\n`);
        },
        stop: () => undefined,
    };
}
/** A row that wrapped would put the count of rows to erase out of step. */
const unwrapped = (row) => `\u001B[?7l${row}\u001B[?7h\n`;
function liveProgress(stream, colour) {
    const board = new ProgressBoard((0,terminal/* painter */.C2)(colour));
    let drawn = 0;
    const draw = (rows, lasting = null) => {
        const erase = drawn > 0 ? `\r\u001B[${drawn}A\u001B[J` : '';
        stream.write(erase + (lasting === null ? '' : `${lasting}\n`) + rows.map(unwrapped).join(''));
        drawn = rows.length;
    };
    const rows = () => board.rows(performance.now(), (stream.rows || 24) - 1);
    const timer = setInterval(() => draw(rows()), FRAME_MS).unref();
    return {
        hear(event) {
            const lasting = board.hear(event, performance.now());
            draw(rows(), lasting);
        },
        stop() {
            clearInterval(timer);
            draw([]);
        },
    };
}


/***/ }),

/***/ 28346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ readRequirements),
/* harmony export */   G: () => (/* binding */ readTextFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20949);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72020);
/* harmony import */ var _intake_brief_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90609);





/** The text of the file that `flag` names, in whatever encoding it was saved. */
async function readTextFile(flag, path) {
    const refusal = (cause) => new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w(`${path} ${cause}. Give ${flag} the path of a text file.`);
    const unreadable = (error) => {
        const isMissing = error.code === 'ENOENT';
        throw refusal(`cannot be read (${isMissing ? 'there is no such file' : (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)})`);
    };
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(unreadable)).isDirectory())
        throw refusal('is a folder');
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(unreadable);
    // A PDF can be all ASCII, and still holds nothing that a reviewer could quote.
    const decoded = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .binaryFormat */ .j)(bytes) === 'pdf' ? null : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)(bytes);
    if (decoded === null)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w(`${path} is not text. Save it as text or Markdown.`);
    // Where no line ends in a line feed, a carriage return is the line ending.
    return decoded.text.includes('\n') ? decoded.text : decoded.text.replaceAll('\r', '\n');
}
const readRequirements = async (path) => (0,_intake_brief_js__WEBPACK_IMPORTED_MODULE_3__/* .briefFromFile */ .Fm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path), await readTextFile('--requirements', path));


/***/ }),

/***/ 89363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   VB: () => (/* binding */ countChangedLines),
/* harmony export */   q5: () => (/* binding */ lineOn),
/* harmony export */   qE: () => (/* binding */ findFile),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
const isChanged = (line) => line.kind !== 'context';
const changedLines = (file) => file.hunks.flatMap((hunk) => hunk.lines.filter(isChanged));
const countChangedLines = (files) => files.reduce((sum, file) => sum + changedLines(file).length, 0);
/** Both paths of a rename, otherwise the one. */
const pathsOf = (file) => [
    ...new Set([file.path, file.base?.path ?? file.path]),
];
const lineOn = (line, side) => side === 'head' ? line.headLine : line.baseLine;
const findFile = (change, path) => change.files.find((file) => file.path === path) ??
    change.files.find((file) => file.base?.path === path);


/***/ }),

/***/ 55543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** A short name for some content: 120 bits, so that an author cannot craft two that share one. */
const digestOf = (...parts) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 20);


/***/ }),

/***/ 59963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ needsVerifier),
/* harmony export */   Nj: () => (/* binding */ checkedBy),
/* harmony export */   Pu: () => (/* binding */ isSecurity),
/* harmony export */   bz: () => (/* binding */ isBeyondVerifiers)
/* harmony export */ });
/* unused harmony export applyCheck */
/* harmony import */ var _grounding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44070);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60432);


const needsVerifier = ({ severity }) => (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, 'medium');
const isSecurity = ({ sources, category, }) => sources.includes('security') || category.toLowerCase() === 'security';
const isBeyondVerifiers = (finding) => isSecurity(finding) && finding.severity === 'critical';
const dismiss = (finding, statusReason) => ({
    ...finding,
    status: 'dismissed',
    statusReason,
});
/** What becomes of a finding after its second look, or without one when `check` is null. */
function applyCheck(claim, check) {
    if (!claim.grounded && check?.outcome !== 'confirmed') {
        const where = claim.finding.origin === 'requirement' ? 'the brief' : 'the code';
        return dismiss(claim.finding, `What it quotes is not in ${where}.`);
    }
    if (!check)
        return claim.finding;
    const finding = claim.grounded ? claim.finding : rescue(claim.finding, check);
    // Without a quote that is found, the verifier's word never helps the change.
    const { reason, proof } = check;
    const outcome = check.outcome === 'refuted' && proof === null ? 'unsure' : check.outcome;
    const earlier = finding.verification;
    const reportedSeverity = earlier?.reportedSeverity ?? finding.severity;
    if (outcome === 'unsure' && earlier?.outcome === 'confirmed')
        return { ...finding, verification: { ...earlier, reason } };
    const checked = { ...finding, verification: { outcome, reason, reportedSeverity } };
    if (outcome === 'unsure')
        return checked;
    if (outcome === 'refuted')
        return isBeyondVerifiers(finding) ? checked : dismiss(checked, reason);
    const holdsItsGrade = proof === null || isSecurity(finding) || finding.origin === 'requirement';
    return {
        ...checked,
        severity: holdsItsGrade ? (0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .higher */ .uz)(finding.severity, check.severity) : check.severity,
    };
}
function checkedBy(claim, check) {
    const finding = applyCheck(claim, check);
    const eased = finding.status === 'dismissed' || !(0,_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(finding.severity, claim.finding.severity);
    return {
        key: claim.key,
        finding,
        duplicateOf: check?.duplicateOf ?? null,
        restsOn: eased && check?.proof !== 'brief' ? (check?.proof ?? null) : null,
    };
}
/** A verifier that upholds a misquoted finding can supply its quote. Without one it stands on no line. */
function rescue(finding, { proof, quote }) {
    if (finding.origin === 'requirement')
        return proof === 'brief' ? { ...finding, quote } : finding;
    const bare = { ...finding, suggestion: '' };
    return proof === null || proof === 'brief'
        ? { ...bare, line: 0, endLine: 0 }
        : (0,_grounding_js__WEBPACK_IMPORTED_MODULE_0__/* .settle */ .G9)(bare, proof);
}


/***/ }),

/***/ 44070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   ld: () => (/* binding */ searchFile),
/* harmony export */   qN: () => (/* binding */ ground),
/* harmony export */   wO: () => (/* binding */ groundLeniently)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89363);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26561);
/* harmony import */ var _quotes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89434);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85563);




/** As far as "..." in a quote may reach. */
const MOST_LINES_LEFT_OUT = 40;
const searched = new WeakMap();
/** Each file is made ready once, however many quotes are looked for in it. */
function searchFile(tree, path) {
    const files = searched.get(tree) ?? new Map();
    const file = files.get(path) ??
        tree.read(path).then((text) => {
            if (text === null)
                return null;
            const lines = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(text);
            let outline;
            return { lines, find: (0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteFinder */ .dn)(lines), outline: () => (outline ??= new _outline_js__WEBPACK_IMPORTED_MODULE_0__/* .Outline */ .R(lines)) };
        });
    searched.set(tree, files.set(path, file));
    return file;
}
/**
 * For a reviewer's own finding, which is not to be lost to a slip: also a quote with parts left
 * out, a removed line given as the head's, and a line of `earlier` that a push took back.
 */
async function groundLeniently(citation, source, earlier = []) {
    const fromEitherSide = async (each) => (await ground(each, source)) ??
        (each.side === 'head' ? await ground({ ...each, side: 'base' }, source) : null);
    return ((await fromEitherSide(citation)) ??
        (await acrossGaps(citation, source, fromEitherSide)) ??
        (await besideRemoval(citation, source, earlier)));
}
async function acrossGaps(citation, { trees }, find) {
    for (const [quote, ...rest] of (0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .readingsOf */ .RO)(citation.quote).map(_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .fragmentsOf */ .d1)) {
        const first = quote === undefined ? null : await find({ ...citation, quote });
        const file = first && (await searchFile(trees[first.side], first.path));
        if (!first || !file || first.line === 0)
            continue;
        const endLine = rest.reduce((end, fragment) => {
            const follows = ({ line }) => line >= end && line <= end + MOST_LINES_LEFT_OUT;
            return file.find(fragment).find(follows)?.endLine ?? NaN;
        }, first.endLine);
        if (Number.isNaN(endLine))
            continue;
        const lines = file.lines.slice(first.line - 1, endLine).join('\n');
        return { ...first, endLine, quote: lines.trim(), whole: false };
    }
    return null;
}
/** What neither side holds any more is placed on the line that now stands there. */
async function besideRemoval({ path, quote }, source, earlier) {
    for (const { lines } of earlier.flatMap((file) => (file.path === path ? file.hunks : []))) {
        const removed = lines.map(({ kind, text }) => (kind === 'removed' ? text : ''));
        const [span] = (0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .readingsOf */ .RO)(quote).flatMap((each) => (0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .findQuote */ .m5)(each, removed));
        if (!span)
            continue;
        for (const near of [...lines.slice(span.endLine), ...lines.slice(0, span.line).reverse()]) {
            const line = near.headLine ?? 0;
            const place = line > 0 && (await ground({ path, line, side: 'head', quote: near.text }, source));
            if (place)
                return { ...place, whole: false };
        }
    }
    return null;
}
/**
 * Finds a quote: in the named file, else in another changed file. A quote of the base is taken
 * from the head where it still stands there. One of the head is never taken from the base, or a
 * guard that the change removes could still speak for it.
 */
async function ground(citation, source) {
    const named = (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .findFile */ .qE)(source.change, citation.path);
    const others = source.change.files.filter((file) => file !== named);
    for (const file of [named ?? citation.path, ...others]) {
        const inBase = citation.side === 'base' ? await findIn(file, 'base', citation, source) : null;
        if (inBase?.changed)
            return inBase.place;
        const found = (await findIn(file, 'head', citation, source)) ?? inBase;
        if (found)
            return found.place;
        const told = (quote) => named && (0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .findQuote */ .m5)(quote, (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(source.describe(named))).length > 0;
        if (file === named && (0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .readingsOf */ .RO)(citation.quote).some(told)) {
            return { ...citation, path: named.path, line: 0, endLine: 0, whole: false, indent: '' };
        }
    }
    return null;
}
async function findIn(file, side, citation, { trees }) {
    const path = typeof file === 'string' ? file.replace(/^\.?\//, '') : file[side]?.path;
    const text = path === undefined ? null : await searchFile(trees[side], path);
    if (path === undefined || text === null)
        return null;
    const { lines } = text;
    for (const quote of (0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .readingsOf */ .RO)(citation.quote)) {
        const spans = text.find(quote);
        if (spans.length === 0)
            continue;
        const edited = new Set(typeof file === 'string' ? [] : (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .changedLines */ .MA)(file).map((line) => (0,_change_js__WEBPACK_IMPORTED_MODULE_3__/* .lineOn */ .q5)(line, side)));
        const changed = ({ line, endLine }) => lines.slice(line - 1, endLine).some((_, at) => edited.has(line + at));
        const exact = (span) => span.line <= citation.line && citation.line <= span.endLine;
        // The stated line wins when it is right; after that a changed line, then the nearest.
        const distance = (span) => exact(span)
            ? 0
            : Math.abs(span.line - citation.line) + (changed(span) ? 0 : lines.length + citation.line);
        const span = spans.reduce((best, each) => (distance(each) < distance(best) ? each : best));
        const indent = /^\s*/.exec(lines[span.line - 1] ?? '')?.[0] ?? '';
        return { place: { ...span, path, side, quote, indent }, changed: changed(span) };
    }
    return null;
}
/** Sets a finding where its quote stands. A suggestion is kept only if it would apply cleanly. */
function settle(finding, { whole, indent, ...place }) {
    // A mask or a spelt-out character must never be committed in place of the real text.
    const masked = `${place.quote}${finding.suggestion}`.includes('⟨');
    const applies = whole && place.side === 'head' && finding.suggestion.trim() !== '' && !masked;
    return { ...finding, ...place, suggestion: applies ? reindent(finding.suggestion, indent) : '' };
}
/** Models often drop the indentation of a suggestion's first line, or of all its lines. */
function reindent(suggestion, indent) {
    const [first = '', ...rest] = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(suggestion);
    if (/^\s/.test(first))
        return [first, ...rest].join('\n');
    const flush = rest.some((line) => line.trim() !== '' && !line.startsWith(indent));
    return [
        indent + first,
        ...rest.map((line) => (flush && line !== '' ? indent + line : line)),
    ].join('\n');
}


/***/ }),

/***/ 26561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Outline),
/* harmony export */   _: () => (/* binding */ indentOf)
/* harmony export */ });
const WORD = /[\p{L}\p{N}]/u;
/** Lines that govern what follows them without indenting it. */
const SECTION = /^\s*(?:\[.*\]\s*$|#\s*(?:if|ifn?def|el(?:se|if)|endif)\b)|^(?:---|FROM |=begin|=end)/;
const DELIMITER = /(?<![\w*/.'"])\/\*|\*\/|<!--|-->|"""|'''|`/g;
const CLOSED_BY = {
    '/*': '*/',
    '<!--': '-->',
    '"""': '"""',
    "'''": "'''",
    '`': '`',
};
/** -1 for a blank line. */
const indentOf = (line) => line.search(/\S/);
/** Says where a line stands in its file without its number. It needs no grammar. Lines count from 0. */
class Outline {
    lines;
    /** For each line, the nearest at or above it that is not blank, that opens a section, and so on. */
    #written = [];
    #section = [];
    #landmarkAbove = [];
    #landmarkBelow;
    #parent = [];
    #sibling = [];
    /** What would close the comment or string that is open after each line. */
    #closer = [];
    constructor(lines) {
        this.lines = lines;
        const counts = new Map();
        for (const line of lines)
            counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
        const landmarks = lines.map((line) => counts.get(line.trim()) === 1 && WORD.test(line));
        let closer = '';
        lines.forEach((line, at) => {
            const latest = (list, here) => list.push(here ? at : (list.at(-1) ?? -1));
            const [parent, sibling] = this.#relatives(at, indentOf(line));
            this.#parent.push(parent);
            this.#sibling.push(sibling);
            latest(this.#written, indentOf(line) >= 0);
            latest(this.#section, SECTION.test(line));
            latest(this.#landmarkAbove, landmarks[at] === true);
            for (const [mark] of line.matchAll(DELIMITER))
                closer = closer === '' ? (CLOSED_BY[mark] ?? '') : mark === closer ? '' : closer;
            this.#closer.push(closer);
        });
        let below = lines.length;
        this.#landmarkBelow = landmarks
            .toReversed()
            .map((landmark, back) => (below = landmark ? lines.length - 1 - back : below))
            .reverse();
    }
    /**
     * How many lines above `at` it takes to hold `least`, and a line with a word that is unique in
     * the file. One more than there are means that the file's edge came first.
     */
    reachAbove(at, least) {
        return Math.min(at + 1, Math.max(least, at - (this.#landmarkAbove[at - 1] ?? -1)));
    }
    /** The same downwards, counting `at` itself. */
    reachBelow(at, least) {
        const { length } = this.lines;
        return Math.min(length - at + 1, Math.max(least, (this.#landmarkBelow[at] ?? length) - at + 1));
    }
    /** Whether the nearest section above is a `[heading]` that is unique in the file. */
    isUnderHeading(at) {
        const section = this.#section[at - 1] ?? -1;
        return this.#landmarkAbove[section] === section && (this.lines[section] ?? '').startsWith('[');
    }
    /** What governs a line of this indentation at `at`: less-indented lines, a section, an open comment. */
    enclosing(at, indent) {
        const found = [this.#closer[at - 1] ?? '', this.lines[this.#section[at - 1] ?? -1] ?? ''];
        for (let [up] = this.#relatives(at, indent); up >= 0; up = this.#parent[up] ?? -1) {
            const line = this.lines[up] ?? '';
            found.push(line);
            // A lone brace, or the end of a long signature, is named by the line that it continues.
            if (/^\s*[{)\]]/.test(line))
                found.push(this.lines[this.#sibling[up] ?? -1] ?? '');
        }
        return found;
    }
    /** The nearest line above with less indentation, and the one before it that was passed over. */
    #relatives(at, indent) {
        let [up, sibling] = [indent < 0 ? -1 : (this.#written[at - 1] ?? -1), -1];
        while (up >= 0 && indentOf(this.lines[up] ?? '') >= indent)
            [up, sibling] = [this.#parent[up] ?? -1, up];
        return [up, sibling];
    }
}


/***/ }),

/***/ 1015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ shardsOf),
/* harmony export */   Qb: () => (/* binding */ SHARD_CHARACTERS),
/* harmony export */   Y_: () => (/* binding */ groupByPath),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   sQ: () => (/* binding */ sizeOfPieces),
/* harmony export */   uq: () => (/* binding */ capacityFor)
/* harmony export */ });
/* harmony import */ var _triage_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95244);

/** About 40,000 tokens of diff: attention thins out long before a context window fills. */
const SHARD_CHARACTERS = 100_000;
/** The instructions and tools that every reviewer is given. */
const FIXED_TOKENS = 7000;
const FEWEST_CHARACTERS = 2000;
/** In a small window the diff gets about a third: the rest is for context, tools and the reply. */
const capacityFor = (contextWindow) => Math.min(SHARD_CHARACTERS, Math.max(FEWEST_CHARACTERS, (contextWindow ?? Infinity) - FIXED_TOKENS));
/** A file's name without what marks it as a test: `test_cart.py` and `Cart.spec.ts` give "cart". */
function subjectOf(path) {
    const name = path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\..*$/s, '');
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
    const groups = new Map(paths.filter((path) => !(0,_triage_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(path)).map((path) => [path, [path]]));
    const subjects = new Map([...groups.keys()].map((path) => [subjectOf(path), path]));
    for (const test of paths.filter(_triage_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)) {
        const group = groups.get(subjects.get(subjectOf(test)) ?? '');
        if (group)
            group.push(test);
        else
            groups.set(test, [test]);
    }
    return [...groups.values()].map((group) => group.flatMap((path) => byPath.get(path) ?? []));
}
function groupByPath(pieces) {
    const byPath = new Map();
    for (const piece of pieces) {
        const group = byPath.get(piece.file.path);
        if (group)
            group.push(piece);
        else
            byPath.set(piece.file.path, [piece]);
    }
    return byPath;
}


/***/ }),

/***/ 19483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dn: () => (/* binding */ isPlainFile),
/* harmony export */   IM: () => (/* binding */ formatNamedBy),
/* harmony export */   _A: () => (/* binding */ binaryDocumentOf),
/* harmony export */   kJ: () => (/* binding */ inertAssetOf)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89363);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95244);
/* harmony import */ var _revealed_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70926);



/** For each kind of asset: what a file's first bytes say, and the extensions that go with it. */
const FORMATS = [
    ['image', 'png', ['png', 'apng']],
    ['image', 'jpeg', ['jpg', 'jpeg']],
    ['image', 'gif', ['gif']],
    ['image', 'webp', ['webp']],
    ['image', 'avif', ['avif']],
    ['image', 'bmp', ['bmp']],
    ['image', 'ico', ['ico']],
    ['image', 'tiff', ['tif', 'tiff']],
    ['font', 'woff', ['woff']],
    ['font', 'woff2', ['woff2']],
    ['font', 'ttf', ['ttf', 'otf']],
    ['font', 'otf', ['otf']],
    ['font', 'eot', ['eot']],
    ['audio', 'mp3', ['mp3']],
    ['audio', 'wav', ['wav']],
    ['audio', 'flac', ['flac']],
    ['audio', 'ogg', ['ogg', 'oga', 'opus']],
    ['audio', 'mp4', ['m4a']],
    ['video', 'mp4', ['mp4', 'm4v', 'mov']],
    ['video', 'webm', ['webm', 'mkv']],
];
/** Office files with macros are not among these. */
const DOCUMENTS = [
    ['PDF document', 'pdf', ['pdf']],
    ['office document', 'zip', ['docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp', 'odg']],
    ['translation catalogue', 'gettext', ['mo', 'gmo']],
];
/** The format of an asset or a document with this extension. */
const formatNamedBy = (extension) => [...FORMATS, ...DOCUMENTS].find(([, , extensions]) => extensions.includes(extension))?.[1];
const isLinkedToRun = (file) => (0,_revealed_js__WEBPACK_IMPORTED_MODULE_0__/* .linkNamesOf */ .K)(file).some((path) => formatNamedBy((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path)) === undefined);
/** What the file is, when its bytes and its name agree on a document that no reviewer can open. */
function binaryDocumentOf(file) {
    if (file.head?.kind === 'executable' || isLinkedToRun(file))
        return null;
    const match = DOCUMENTS.find(([, format, extensions]) => format === file.binary?.format && extensions.includes((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(file.path)));
    return match?.[0] ?? null;
}
/** On neither side an executable, a symlink or a submodule. */
const isPlainFile = ({ base, head }) => [base, head].every((entry) => entry === null || entry.kind === 'file');
/** What the file is, when its bytes and its names agree on something that cannot run. */
function inertAssetOf(file) {
    if (!isPlainFile(file) || isLinkedToRun(file))
        return null;
    const match = FORMATS.find(([, format, extensions]) => format === file.binary?.format &&
        (0,_change_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(file).every((path) => extensions.includes((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path))));
    return match?.[0] ?? null;
}


/***/ }),

/***/ 95244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MC: () => (/* binding */ isCiPath),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   OW: () => (/* binding */ isInDocumentation),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   b9: () => (/* binding */ instructsModel),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   sL: () => (/* binding */ isAgentFile),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
/** In lower case and without the dot. Empty for `Makefile` and `.gitignore`. */
function extensionOf(path) {
    const name = nameOf(path);
    const dot = name.lastIndexOf('.');
    return dot > 0 ? name.slice(dot + 1).toLowerCase() : '';
}
const TEST_FOLDER = /(^|\/)(tests?|spec|e2e|cypress|test[-_]?data|fixtures?|__(tests|mocks|fixtures|snapshots)__|[^/]+\.tests?)\//i;
const TEST_NAME = /^(test_|(conftest|tests?)\.)|[._-](tests?|spec|cy)\.\w+$|\.tftest\./i;
const TEST_CLASS = /[a-z\d](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|php|swift)$/;
const isTestPath = (path) => TEST_FOLDER.test(path) || TEST_NAME.test(nameOf(path)) || TEST_CLASS.test(path);
const LOCK_FILE = /\.(lock|lockb|lockfile)$|[.-]lock\.(json|ya?ml|hcl)$|^(npm-shrinkwrap\.json|go(\.work)?\.sum|Package\.resolved|pylock\.toml)$/;
const isLockFile = (path) => LOCK_FILE.test(nameOf(path));
const CI_FILE = /^\.github\/(workflows|actions)\/|^\.(circleci|buildkite|ci)\/|(^|\/)(action\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|(azure|bitbucket)-pipelines\.ya?ml|Jenkinsfile)$/;
const isCiPath = (path) => CI_FILE.test(path);
const AGENT_FILE = /^(agents?|claude|gemini|qwen|warp|crush|skill|review|conventions|copilot-instructions)(\.\w+)?\.md$|\.(instructions|agent|chatmode)\.md$|^\.(cursor|windsurf|cline)rules$|^\.goosehints$|^llms(-full)?\.txt$/i;
const AGENT_FOLDER = /(^|\/)(\.(claude|cursor|codex|gemini|windsurf|clinerules|continue|kiro|roo|junie|agents?|opencode)|\.github\/(instructions|agents|chatmodes|skills))\//i;
const PROMPT = /(^|[/._-])prompts?[/._-]|(^|\/)(skills|agents?|personas|briefs|instructions)\//i;
const DOCUMENTATION_FOLDER = /(^|\/)(docs?|documentation|guides?|manual|wiki)\//i;
const isInDocumentation = (path) => DOCUMENTATION_FOLDER.test(path);
/** Whether a coding agent loads this file by itself, and follows its imports. */
const isAgentFile = (path) => AGENT_FILE.test(nameOf(path)) ||
    (AGENT_FOLDER.test(path) && /^(md[cx]?|txt|)$/.test(extensionOf(path)));
/** Whether text at this path is there for a model to follow. A guide about prompts is not. */
const instructsModel = (path) => AGENT_FILE.test(nameOf(path)) ||
    AGENT_FOLDER.test(path) ||
    /(^|\/)prompts\/|system[-_]?prompt|\.prompt\b/i.test(path) ||
    (PROMPT.test(path) && !isInDocumentation(path));


/***/ }),

/***/ 47219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ isProsePath),
/* harmony export */   y: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89363);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19483);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95244);



const MARKUP = new Set(['md', 'markdown', 'rst', 'adoc', 'asciidoc', 'rdoc', 'textile']);
const NOTICE = /^(readme|(un)?licen[cs]e|copying|copyright|notice|authors|contributors|contributing|changelog|changes|history|news|thanks|credits|todo|faq)([-_](mit|apache|bsd|l?gpl)[\d.-]*)?(\.txt)?$/i;
const MANIFEST = /requirements|constraints|^cmakelists|^(robots|runtime|packages|conanfile)\./i;
const LOADED_BY_CODE = /(^|\/)_?(templates?|views|layouts|partials|snapshots|golden|resources|e?mails?|commands|rules|workflows)\//i;
const SOURCE_FOLDER = /(^|\/)(src|lib|app|pkg|internal)\//;
/** A hidden folder belongs to a tool, but for the places where tools keep text for people. */
const TOOL_FOLDER = /(^|\/)\.(?!(github|gitlab)\/(\w+_templates?\/)?$|changeset\/$)[^/]+\//i;
const NAMED_AS_DATA = /(^|[._-])(deps|pins|(allow|deny|block|white|black|word)[_-]?list|ignore|hosts|redirects|version|conf)\.txt$/i;
/** A pinned package, an installer's option or a setting. */
const DIRECTIVE = /^([\w.[\],-]+ ?([=<>~!]=|[<>]) ?\d|--?[a-z][\w-]*[ =]\S+$|[\w.-]+=\S+$)/;
const SENTENCE = /\p{L},? \p{L}+,? \p{L}|[^\0-\x7f]{8}/u;
function isProsePath(path) {
    const [name, extension] = [(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path), (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)];
    const folder = path.slice(0, -name.length);
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .instructsModel */ .b9)(path) || /\.(tmpl|tpl|template)\./i.test(name))
        return false;
    if (TOOL_FOLDER.test(folder))
        return false;
    if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInDocumentation */ .OW)(path) && ((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ)(folder) || LOADED_BY_CODE.test(folder))) {
        return /^readme\.md$/i.test(name) && /(^|\/)(tests?|spec|e2e|__tests__)\/$/.test(folder);
    }
    if (NOTICE.test(name))
        return true;
    // Most .txt files are data or configuration, so one is prose only among documents.
    if (extension === 'txt') {
        const isData = MANIFEST.test(path) || NAMED_AS_DATA.test(name) || SOURCE_FOLDER.test(folder);
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInDocumentation */ .OW)(path) && !isData;
    }
    if (!MARKUP.has(extension))
        return false;
    // Markup among source files is usually there to be loaded.
    const isForReaders = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInDocumentation */ .OW)(path) || /^(readme|changelog|contributing)\b/i.test(name);
    return isForReaders || !SOURCE_FOLDER.test(folder);
}
/** The name of a .txt file says little, so what stands around its change has to read as writing. */
function readsAsData(file) {
    const { path, hunks } = file;
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path) !== 'txt' || NOTICE.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) || hunks.length === 0)
        return false;
    const hasSentence = hunks.some(({ lines }) => lines.some(({ text }) => SENTENCE.test(text.replace(/(^|\s)#.*/, ''))));
    return !hasSentence || (0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .changedLines */ .MA)(file).some(({ text }) => DIRECTIVE.test(text));
}
/** Writing, as the scanners and the risk rules see it. To go unread it must be `isDocumentation`. */
const isProse = (file) => file.binary === null &&
    (0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlainFile */ .Dn)(file) &&
    [...(0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(file), ...(file.uses ?? []).map(({ path }) => path)].every(isProsePath) &&
    !file.activeContent?.runs &&
    !readsAsData(file);


/***/ }),

/***/ 70926:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ linkNamesOf)
/* harmony export */ });
/** The other names that symlinks give the file. */
const linkNamesOf = ({ uses = [] }) => uses.filter(({ kind }) => kind === 'symlink').map(({ path }) => path);


/***/ }),

/***/ 90609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $Q: () => (/* binding */ briefFromCommits),
  Fm: () => (/* binding */ briefFromFile),
  Js: () => (/* binding */ composeBrief),
  QT: () => (/* reexport */ readTemplates)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/core/tree.ts
var tree = __webpack_require__(85563);
// EXTERNAL MODULE: ./src/intake/references.ts
var references = __webpack_require__(55128);
;// CONCATENATED MODULE: ./src/intake/placeholders.ts

/** Words that say nothing, however many of them are put together. */
const FILLER = new Set(`a add added an and asdf bug bugfix bugs change changed changes chore cleanup code commit
  description do draft edit edits feat feature file files first fix fixed fixes foo hotfix in init
  initial issue issues merge minor misc more my n na new no none not patch pr progress provided pull
  quick request response see small some stuff tbd temp test testing the things title tmp todo tweak
  tweaks untitled update updated updates various wip work x xxx`.split(/\s+/));
/** What GitHub's editor writes when the author writes nothing. */
const AUTOMATIC = /^(?:add files via upload|(?:update|create|delete) (?:\S*\.[a-z]\w*|\w*file|readme|license))$/i;
const TICKET = /^\W*[A-Z]{2,10}-\d+\W*$/;
/** Whether a title or a line says nothing that a change could be judged against. */
function isPlaceholder(text) {
    const said = text.trim();
    if (AUTOMATIC.test(said) || TICKET.test(said))
        return true;
    const words = (0,references/* withoutReferences */.X)(said)
        .toLowerCase()
        .match(/[\p{L}\p{M}]+/gu);
    return words === null || words.every((word) => FILLER.has(word));
}
/** GitHub offers "Feature/add retry" as the title for the branch feature/add-retry. */
function isBranchName(title, branch) {
    const spaced = (text) => text.replace(/[-_\s]+/g, ' ').trim();
    return spaced(title).toLowerCase() === spaced(branch).toLowerCase();
}

;// CONCATENATED MODULE: ./src/intake/commit-message.ts


const HOUSEKEEPING = /^(?:Merge (?:(?:remote-tracking )?branch(?:es)? '|tag '|commit '|pull request #|[\da-f]{7,} into )|(?:fixup|squash|amend)! )/;
/** Known trailers only: a last line such as "Note: keep the old flag" is a requirement. */
const TRAILER = /^(?:(?:[a-z-]+-by|change-id|cc|refs?|link): |\(cherry picked from commit [\da-f]+\)$)/i;
/** What a commit message says about the change's purpose. Empty when it says nothing. */
function statementOf(message) {
    const [subject = '', ...rest] = (0,tree/* splitLines */.u)(message.trim());
    if (HOUSEKEEPING.test(subject))
        return '';
    const body = rest.filter((line) => !TRAILER.test(line));
    return [isPlaceholder(subject) ? '' : subject, ...(body.every(isPlaceholder) ? [] : body)]
        .join('\n')
        .trim();
}

// EXTERNAL MODULE: ./src/intake/markdown.ts
var intake_markdown = __webpack_require__(90455);
;// CONCATENATED MODULE: ./src/intake/templates.ts


const TEMPLATE = /^(?:\.github\/|docs\/)?pull_request_template(?:\.\w+|\/[^/]+)?$/i;
const HEADING = /^#{1,6}(?: |$)/;
/** Boxes that most templates have. An organisation's template is not in the repository's tree. */
const STOCK_BOX = /^- \[ \] (?:i |i['’]ve |my |bug ?fix\b|new feature\b|breaking change\b|(?:tests?|docs|documentation)(?: added| updated| pass)?$)/;
async function readTemplates(tree) {
    const entries = (await tree.list()).filter(({ path }) => TEMPLATE.test(path));
    const texts = await Promise.all(entries.map(({ path }) => tree.read(path)));
    return texts.filter((text) => text !== null);
}
/** Whether the author wrote anything of their own, beyond ticking boxes and linking issues. */
function isFilledIn(description, templates) {
    const given = new Set(templates.flatMap(linesOf));
    return linesOf(description).some((line) => !given.has(line) && !HEADING.test(line) && !STOCK_BOX.test(line) && !isPlaceholder(line));
}
const linesOf = (markdown) => (0,intake_markdown/* withoutComments */.f)(markdown)
    .split('\n')
    .map((line) => line
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/^(?:[-*+]|\d+\.) ?\[ ?x? ?\]/, '- [ ]'));

;// CONCATENATED MODULE: ./src/intake/brief.ts







const MAX_CHARACTERS = 200_000;
const KINDS = {
    closing: 'linked-issue',
    referred: 'referred-issue',
    'sub-issue': 'sub-issue',
};
const NOTHING_STATED = 'The pull request closes no readable issue, and neither its description nor its title says what the change should do. Say so in the description, or link an issue there with "Closes #" and its number.';
const LACKING = {
    any: NOTHING_STATED,
    optional: NOTHING_STATED,
    description: 'This repository asks for a description or a linked issue, and a title, a bare link or an unfilled template is not enough. Say in the description what the change should do, or link an issue there with "Closes #" and its number.',
    'linked-issue': 'This repository asks for a linked issue, and the pull request closes no readable one. Add "Closes #" and the issue\'s number to the description. For part of a larger issue, open a sub-issue and close that.',
};
/** The issues that it closes, else its description, else its title. */
function composeBrief(pull) {
    const title = pull.title.trim();
    const written = pull.description ?? '';
    const description = isFilledIn(written, pull.templates) ? (0,intake_markdown/* withoutComments */.f)(written) : '';
    const sources = chooseSources(pull, title, description);
    const isQuoted = sources.some(({ kind }) => kind === 'description' || kind === 'title');
    return withinLimit({
        sources,
        partial: pull.stacked || sources.some(({ kind }) => kind === 'referred-issue'),
        authorsNote: isQuoted ? '' : `${title}\n\n${description}`.trim(),
        unreadable: pull.unreadable,
        lacking: sources.length === 0 ? LACKING[pull.least] : null,
    });
}
function chooseSources(pull, title, description) {
    const issues = (relation) => pull.issues.filter((issue) => issue.relation === relation).map(toSource);
    const closing = issues('closing');
    if (closing.length > 0)
        return [...closing, ...issues('sub-issue')];
    if (pull.least === 'linked-issue')
        return [];
    const referred = issues('referred');
    if (description !== '') {
        const label = 'the description';
        return [{ kind: 'description', label, url: null, title, text: description }, ...referred];
    }
    if (pull.least === 'description')
        return [];
    if (isPlaceholder(title) || isBranchName(title, pull.branch))
        return referred;
    return [{ kind: 'title', label: 'the title', url: null, title, text: title }, ...referred];
}
function toSource({ relation, label, url, title, body }) {
    return { kind: KINDS[relation], label, url, title, text: (0,intake_markdown/* withoutComments */.f)(body ?? '') || title };
}
function briefFromFile(name, content) {
    const text = (0,intake_markdown/* withoutComments */.f)(content);
    if (text === '') {
        throw new setup_error/* SetupError */.w(`${name} has no text. Write in it what the change should do.`);
    }
    return briefOf([{ kind: 'file', label: name, url: null, title: '', text }], null);
}
function briefFromCommits(messages) {
    const text = [...new Set(messages.map(statementOf))].filter(Boolean).join('\n\n');
    if (text === '') {
        return briefOf([], 'No commit message says what the change should do. Write that in a file and pass it with --requirements FILE.');
    }
    const label = 'the commit messages';
    return briefOf([{ kind: 'commits', label, url: null, title: '', text }], null);
}
const briefOf = (sources, lacking) => withinLimit({ sources, partial: false, authorsNote: '', unreadable: [], lacking });
/** A brief is never cut: the requirement that was dropped would pass unchecked. */
function withinLimit(brief) {
    const size = brief.sources.reduce((sum, { text }) => sum + text.length, 0);
    if (size <= MAX_CHARACTERS)
        return brief;
    const longestFirst = brief.sources.toSorted((a, b) => b.text.length - a.text.length);
    const labels = longestFirst.map(({ label }) => label);
    throw new setup_error/* SetupError */.w(`The requirements in ${(0,wording/* listOf */.c3)(labels, 5)} come to ${(0,wording/* count */.U9)(size, 'character')}, and the limit is ${(0,wording/* count */.U9)(MAX_CHARACTERS, 'character')}. Shorten them, or split the change.`);
}


/***/ }),

/***/ 90455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ withoutComments),
/* harmony export */   j: () => (/* binding */ proseOf)
/* harmony export */ });
// A full Markdown parser takes seconds on some pull-request bodies. This scan is linear.
/** The text as people see it. A comment inside code is visible, and stays. */
const withoutComments = (markdown) => replaceSpans(markdown, (kind, text) => (kind === 'code' ? text : '')).trim();
/** What the author says in their own voice: a backtick stands for each piece of code or quote. */
const proseOf = (markdown) => replaceSpans(markdown, (kind) => (kind === 'code' ? '`' : '')).replace(/^[ \t]*>.*/gm, '`');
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

/***/ 52429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ policyInForce)
/* harmony export */ });
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60432);


/** The defaults, then the profile, then the file, then the overrides. */
function policyInForce({ path, settings }, overrides) {
    const defaults = (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultPolicy */ .G4)(overrides.profile ?? settings.profile);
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
        requestChangesAt: (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(blockAt, requestChangesAt) ? requestChangesAt : blockAt,
        requirements: settings.requirements ?? defaults.requirements,
        exclude: settings.exclude ?? defaults.exclude,
        riskPaths: settings.risk?.paths ?? defaults.riskPaths,
        reviewers: settings.reviewers?.map(toReviewer) ?? defaults.reviewers,
        instructions: settings.instructions ?? defaults.instructions,
        models: {
            review,
            triage: overrides.models?.triage ?? settings['triage-model'] ?? companions.triage,
            fallback: overrides.models?.fallback ?? settings['fallback-model'] ?? companions.fallback,
        },
        effort: settings.effort ?? defaults.effort,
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
    return { name, paths, brief: [brief, points].filter(Boolean).join('\n\n') };
}
const toPrice = (written) => ({
    input: written.input,
    output: written.output,
    cacheWrite: written['cache-write'] ?? written.input * 1.25,
    cacheRead: written['cache-read'] ?? written.input / 10,
});


/***/ }),

/***/ 55128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ issueReferences),
/* harmony export */   X: () => (/* binding */ withoutReferences)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90455);

// Every repetition that could backtrack is bounded, which keeps the search linear.
const CLOSES = 'close[sd]?|fix(?:e[sd])?|resolve[sd]?';
const REFERS = 'part of|refs?|references?|relate[sd](?: to)?|towards?|see(?: also)?|addresses|implements|contributes to';
const HEDGE = String.raw `(?:partially|partly|not|never|\w{1,6}n['’]t)(?: fully| yet)? `;
const LEAD = String.raw `(?<![\w/-])(?:(?<hedge>${HEDGE})?(?<closes>${CLOSES})|${REFERS})(?: issues?)?(?<gap>[\s:-]{1,12})`;
const NAME = String.raw `[\w.-]{1,100}`;
const ISSUE = String.raw `(?:https?://(?:www\.)?(?<host>[\w.:-]{1,255})/(?<linked>${NAME}/${NAME})/issues/|(?<named>${NAME}/${NAME})?#|GH-)(?<digits>[1-9]\d{0,8})(?!\w)(?:[/?#][\w/?#=&-]{0,200})?`;
const SEPARATOR = String.raw `(?:[ ,&]|and |\n {0,8}- ){1,6}`;
/** The issues that a description closes or points to, once each, in order of first mention. */
function issueReferences(body, home) {
    const prose = unformatted((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .proseOf */ .j)(body ?? ''));
    const found = new Map();
    for (const lead of prose.matchAll(new RegExp(LEAD, 'gi'))) {
        const { hedge, closes, gap = '' } = lead.groups ?? {};
        const adjoins = gap.includes(':') || !gap.includes('\n');
        const closing = closes !== undefined && hedge === undefined && adjoins;
        for (const reference of listAt(prose, lead.index + lead[0].length, closing, home)) {
            const key = `${reference.owner}/${reference.repo}#${reference.number}`.toLowerCase();
            if (!found.get(key)?.closing)
                found.set(key, reference);
        }
    }
    return [...found.values()];
}
/** What a line says besides pointing to issues. */
const withoutReferences = (line) => unformatted(line).replace(new RegExp(String.raw `(?:${LEAD}|\band )?(?:${ISSUE}|#(?!\w))`, 'gi'), '');
const unformatted = (text) => text
    .replace(/\[[^[\]\n]{0,200}\]\((https?:[^\s()[\]]{1,500})\)/g, '$1')
    .replace(/^( {0,8})\* /gm, '$1- ')
    .replace(/[*<>]/g, '');
function* listAt(prose, start, closing, home) {
    const items = new RegExp(`(?:${SEPARATOR})?${ISSUE}`, 'giy');
    items.lastIndex = start;
    for (const { 0: item, index, groups = {} } of prose.matchAll(items)) {
        const { host = home.host, linked, named, digits = '' } = groups;
        const elsewhere = linked ?? named;
        const end = index + item.length;
        const runsOn = /^ (?!and\b)\p{L}/u.test(prose.slice(end, end + 6));
        // "Fix #123456 on dark backgrounds" is about a colour.
        const isColour = runsOn && elsewhere === undefined && /#(?:\d{6}|\d{8})$/.test(item);
        if (isColour || host.toLowerCase() !== home.host.toLowerCase())
            continue;
        const [owner = home.owner, repo = home.repo] = elsewhere?.split('/') ?? [];
        if (/^\.+$/.test(owner) || /^\.+$/.test(repo))
            continue;
        // "Fixes #1, #2 can wait" makes no promise about the second.
        yield { owner, repo, number: Number(digits), closing: closing && (index === start || !runsOn) };
    }
}


/***/ }),

/***/ 68416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ checkProposedPolicy),
  K: () => (/* binding */ readRules)
});

// EXTERNAL MODULE: ./src/core/change.ts
var core_change = __webpack_require__(89363);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./src/core/tree.ts
var core_tree = __webpack_require__(85563);
;// CONCATENATED MODULE: ./src/intake/folders.ts
/** "" at the root. */
const folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf('/')));
const isInside = (path, folder) => folder === '' || path.startsWith(`${folder}/`);
const shallowestFirst = (a, b) => a.path.split('/').length - b.path.split('/').length;

;// CONCATENATED MODULE: ./src/intake/generated.ts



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
    for (const { path } of files.sort(shallowestFirst)) {
        for (const line of (0,core_tree/* splitLines */.u)((await tree.read(path)) ?? '')) {
            markings.push(...markingOf(line, folderOf(path)));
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
    const glob = new index_min/* Minimatch */.VR(pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`, GIT_GLOBS);
    const start = folder === '' ? 0 : folder.length + 1;
    return [
        {
            matches: (path) => isInside(path, folder) && glob.match(path.slice(start)),
            generated: /^linguist-generated(?:=true)?$/.test(attribute),
        },
    ];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/intake/guidelines.ts



const GUIDELINE = /(?:^|\/)(?:REVIEW|AGENTS|CLAUDE)\.md$|^\.github\/copilot-instructions\.md$/;
const THIRD_PARTY = /(?:^|\/)(?:node_modules|vendor)\//;
const MAX_CHARACTERS_EACH = 30_000;
const MAX_CHARACTERS_IN_ALL = 200_000;
/** Outermost first, so that the rules for everyone are the last to be cut. */
async function readGuidelines(tree) {
    const entries = await tree.list();
    const candidates = entries.filter(({ path }) => GUIDELINE.test(path) && !THIRD_PARTY.test(path));
    const found = [];
    for (const entry of candidates.sort(shallowestFirst)) {
        const { path } = entry;
        const folder = folderOf(path) === '.github' ? '' : folderOf(path);
        const text = (await readThroughLink(tree, entries, entry))?.replaceAll('\r\n', '\n').trimEnd();
        if (!text || found.some((each) => each.text === text && isInside(path, each.folder)))
            continue;
        found.push({ path, folder, text });
    }
    let room = MAX_CHARACTERS_IN_ALL;
    return found.map((guideline) => {
        const allowed = Math.min(room, MAX_CHARACTERS_EACH, guideline.text.length);
        room -= allowed;
        return { ...guideline, text: cut(guideline, allowed) };
    });
}
async function readThroughLink(tree, entries, { path, kind }) {
    const text = await tree.read(path);
    if (kind !== 'symlink' || text === null)
        return text;
    if (external_node_path_.posix.isAbsolute(text))
        return null;
    const target = external_node_path_.posix.join(folderOf(path), text);
    const isFile = entries.some((entry) => entry.path === target && entry.kind !== 'symlink');
    return isFile ? tree.read(target) : null;
}
function cut({ path, text }, allowed) {
    if (text.length <= allowed)
        return text;
    const kept = allowed === 0 ? '' : (0,wording/* shorten */.ml)(text, allowed);
    const notice = `[Cut for length at line ${kept.split('\n').length} of ${path}.]`;
    return kept === '' ? notice : `${kept}\n\n${notice}`;
}

// EXTERNAL MODULE: ./src/intake/policy-file.ts + 5 modules
var policy_file = __webpack_require__(36660);
// EXTERNAL MODULE: ./src/intake/policy-precedence.ts
var policy_precedence = __webpack_require__(52429);
;// CONCATENATED MODULE: ./src/intake/rules.ts






/** `tree` is the default branch's: a change never supplies the rules that it is judged by. */
async function readRules(tree, options = {}) {
    const [file, guidelines, isGenerated] = await Promise.all([
        (0,policy_file/* readPolicyFile */.BK)(tree, options.policyPath ?? policy/* DEFAULT_POLICY_PATH */.lo),
        readGuidelines(tree),
        readGenerated(tree),
    ]);
    return { policy: (0,policy_precedence/* policyInForce */.l)(file, options), problems: file.problems, guidelines, isGenerated };
}
/** What would be wrong with the policy once this change is merged, if the change touches it. */
async function checkProposedPolicy(change, headTree, policyPath) {
    const spellings = (0,policy_file/* spellingsOf */.Hz)(policyPath);
    const touched = change.files.flatMap(core_change/* pathsOf */.wG).some((path) => (0,policy_file/* isNamedLike */.LR)(path, spellings));
    return touched ? (await (0,policy_file/* readPolicyFile */.BK)(headTree, policyPath)).problems : [];
}


/***/ }),

/***/ 86710:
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

/***/ 10435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MY: () => (/* binding */ priceWarning),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86710);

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


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ inertJson)
/* harmony export */ });
/** JSON escapes the C0 controls and lone surrogates itself, and its line feeds are layout. */
const UNSEEN = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** The second character of `##[error]` or `::error::`, which a CI runner would obey in a log. */
const COMMAND = /(?<=#)#(?=\w{0,20}\[)|(?<=:):(?=[\w-]{1,40}(?: |::))/u;
const UNSAFE = new RegExp(`${UNSEEN.source}|${COMMAND.source}`, 'gu');
const escaped = (character) => character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
/**
 * JSON that neither a terminal nor a runner will act on, and that hides nothing from a reader.
 * What is escaped can only stand within a string, so it parses to the same value.
 */
const inertJson = (value, indent = 0) => JSON.stringify(value, null, indent).replace(UNSAFE, escaped);


/***/ }),

/***/ 18991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ progressLine)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80206);


/** What someone watching the run is told of an event; null for those that only the audit needs. */
function progressLine(event) {
    switch (event.type) {
        case 'start':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(`${event.agent} started on ${event.model}`);
        case 'stop':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(`${event.agent} finished in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(event.turns, 'turn')}: ${event.outcome}`);
        case 'failure':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(`${event.agent} failed: ${event.cause}`);
        case 'retry':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(`${event.agent} is trying again: ${event.cause}`);
        case 'step':
            return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(event.detail);
        default:
            return null;
    }
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   EG: () => (/* binding */ renderPlan),
/* harmony export */   bF: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _core_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85563);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37711);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14512);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64792);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80206);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54012);






const MOST_CODE_LINES = 8;
const STYLES = { bold: 1, dim: 2, failed: 31, passed: 32, undecided: 33 };
const painter = (colour) => (style, text) => colour ? `\u001B[${STYLES[style]}m${text}\u001B[0m` : text;
const blocks = (parts) => parts
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
const indented = (texts) => texts.map((text) => `  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(text)}`);
const listed = (title, texts) => texts.length > 0 ? [title, ...indented(texts)] : [];
function codeOf({ quote, line, origin }, paint) {
    const lines = (0,_core_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .u)(quote);
    const numbered = line > 0 && origin !== 'requirement';
    const width = numbered ? String(line + lines.length).length : 0;
    const shown = lines.slice(0, MOST_CODE_LINES).map((text, at) => {
        const gutter = `${(numbered ? String(line + at) : '').padStart(width)} │`;
        return `  ${paint('dim', gutter)} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .inert */ .tJ)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(text, 200))}`;
    });
    const hidden = lines.length - shown.length;
    return hidden > 0 ? [...shown, `  ${paint('dim', `… ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(hidden, 'more line')}`)}`] : shown;
}
function findingLines(finding, paint) {
    const { id, severity, gating, title, explanation, clearsWhen } = finding;
    const grade = paint(gating ? 'failed' : 'undecided', gating ? severity : `${severity}, optional`);
    const doubt = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .doubtOf */ .kv)(finding);
    return [
        `${paint('bold', id)} ${grade}  ${paint('bold', (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(title))}`,
        ...indented([(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding) + (0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .sideNote */ .Ik)(finding)].filter(Boolean)),
        ...codeOf(finding, paint),
        ...indented([
            explanation,
            ...(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .otherPlaceLines */ .fO)(finding),
            ...(doubt ? [`${doubt.label}: ${doubt.reason}`] : []),
            `Clears when: ${clearsWhen}`,
        ]),
    ];
}
function runLines({ plan, coverage, usage, findings }) {
    if (plan === null || usage.calls === 0)
        return [];
    const dismissed = findings.filter(({ status }) => status === 'dismissed').length;
    return [
        (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(`Panel: ${plan.reviewers.join(', ')} (${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describePlan */ .df)(plan)})`),
        `Coverage: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCoverage */ .KZ)(coverage)}`,
        ...(dismissed > 0 ? [`Dismissed: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(dismissed, 'finding')}, see review_result.json`] : []),
        `Cost: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCost */ .P9)(usage)}`,
    ];
}
function renderTerminal(result, options) {
    const paint = painter(options.colour);
    const { tone, title, nextStep, also } = (0,_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .s)(result);
    const { gating, highlighted, others } = (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .openFindings */ .lb)(result);
    return blocks([
        [paint(tone, title), ...[nextStep, ...also].map(_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)],
        ...[...gating, ...highlighted, ...others].map((finding) => findingLines(finding, paint)),
        listed(`Requirements: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .requirementsTally */ .Pt)(result.requirements)}`, result.requirements.map(({ status, text }) => `${_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENT_LABELS */ .Ct[status]}: ${text}`)),
        listed('Notes', result.notes),
        runLines(result).map((line) => paint('dim', line)),
    ]);
}
function describeFile({ path, previousPath, status, added, removed, excluded, }) {
    const how = previousPath === null ? status : `renamed from ${previousPath}`;
    return `${path} (${how}, ${excluded === null ? `+${added} -${removed}` : `excluded: ${excluded}`})`;
}
function renderPlan(plan) {
    const { seats, riskSignals, files, shards, estimate } = plan;
    const parts = shards > 1 ? `, in ${shards} shards` : '';
    const panel = seats.length > 0 ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(seats.length, 'reviewer') + parts : 'no reviewer needed';
    return blocks([
        [`${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalised */ .Iu)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describePlan */ .df)(plan))}: ${panel}`],
        listed('Panel', seats.map(({ name, reason }) => `${name}: ${reason}`)),
        listed('Risk signals', riskSignals.map(({ area, path, detail }) => `${area}: ${path} ${detail}`)),
        listed('Files', files.map(describeFile)),
        estimate.calls > 0
            ? [`Estimate: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(estimate.costUsd)} for ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(estimate.calls, 'model call')}`]
            : [],
    ]);
}


/***/ }),

/***/ 12974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   GN: () => (/* binding */ jsonRows),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
/* harmony import */ var _core_quotes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89434);
/* harmony import */ var _core_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85563);



/** Marks text as data. The tag holds the text's own digest, so the text cannot contain it. */
function fence(body) {
    const tag = `data-${(0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(body).slice(0, 12)}`;
    return `<${tag}>\n${body}\n</${tag}>`;
}
/** Prose behind a gutter, so that none of its lines can pass for one of ours. */
const quoted = (prose) => (0,_core_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(prose)
    .map((line) => `| ${(0,_core_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(line)}`)
    .join('\n');
/** A name or a phrase that must stay on its line. */
const inline = (text) => (0,_core_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(text).replaceAll('\n', '⟨U+000A⟩');
const section = (heading, body) => body === '' ? '' : `## ${heading}\n\n${body}`;
/** One object a line. */
const jsonRows = (items) => items.length === 0 ? '' : fence(items.map((item) => inline(JSON.stringify(item))).join('\n'));


/***/ }),

/***/ 92465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ headingOf),
/* harmony export */   Y: () => (/* binding */ linesTellAll)
/* harmony export */ });
/* harmony import */ var _fence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12974);

/** "src/a.ts (renamed from src/b.ts; now executable)". */
function headingOf({ path, status, base, head, remarks }, more = []) {
    const kind = (head ?? base)?.kind;
    const facts = [
        status === 'renamed' ? `renamed from ${base?.path ?? ''}` : status,
        ...(base && head && base.kind !== head.kind
            ? [`was ${base.kind}, now ${head.kind}`]
            : kind === 'file'
                ? []
                : [kind]),
        ...remarks,
        ...more,
    ];
    return (0,_fence_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(`${path} (${facts.join('; ')})`);
}
/** Whether a file's heading adds nothing to its lines, and so is nothing to quote. */
const linesTellAll = ({ status, base, head, remarks, hunks }) => hunks.length > 0 &&
    remarks.length === 0 &&
    status !== 'renamed' &&
    (base?.kind ?? 'file') === (head?.kind ?? 'file');


/***/ }),

/***/ 50005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ inBatches)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Some tens of milliseconds of the dearest rule's work. */
const CHARACTERS_AT_ONCE = 250_000;
function sizeOf({ path, hunks }) {
    let size = path.length;
    for (const { lines } of hunks)
        for (const { text } of lines)
            size += text.length + 1;
    return size;
}
/** Runs `work` on a few files at a time, so that a huge change cannot keep a cancellation unheard. */
async function inBatches(files, signal, work) {
    const done = [];
    let batch = [];
    let size = 0;
    for (const file of files) {
        batch.push(file);
        size += sizeOf(file);
        if (size < CHARACTERS_AT_ONCE)
            continue;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        signal?.throwIfAborted();
        done.push(work(batch));
        [batch, size] = [[], 0];
    }
    return [...done, work(batch)].flat();
}


/***/ }),

/***/ 51164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ scannerFinding)
/* harmony export */ });
/** A scanner's finding, on one line of the head. No verifier regrades it. */
const scannerFinding = (scanner, observation) => ({
    ...observation,
    endLine: observation.line,
    side: 'head',
    suggestion: '',
    origin: 'scanner',
    sources: [scanner],
    status: 'open',
    statusReason: null,
    verification: null,
});


/***/ }),

/***/ 21758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ pinnedQuote)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);

/**
 * A scanner's quote: an excerpt for people, and below it a digest of all that a waiver accepts.
 *
 * A stored quote matches any that starts with it, as earlier ledgers hold the excerpt alone. The
 * excerpt is one line and the digest has one length, so no such quote can start with another,
 * whatever an author writes.
 */
const pinnedQuote = (excerpt, ...content) => `${excerpt.replaceAll('\n', ' ')}\n(content ${(0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(...content)})`;


/***/ }),

/***/ 27782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ concealSecrets)
});

// EXTERNAL MODULE: ./src/core/change.ts
var core_change = __webpack_require__(89363);
// EXTERNAL MODULE: ./src/scan/batches.ts
var batches = __webpack_require__(50005);
// EXTERNAL MODULE: ./src/scan/secrets/detect.ts + 2 modules
var secrets_detect = __webpack_require__(19141);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/scan/finding.ts
var finding = __webpack_require__(51164);
// EXTERNAL MODULE: ./src/scan/pinned-quote.ts
var pinned_quote = __webpack_require__(21758);
// EXTERNAL MODULE: ./src/scan/secrets/masks.ts + 1 modules
var secrets_masks = __webpack_require__(55850);
;// CONCATENATED MODULE: ./src/scan/secrets/findings.ts




const QUOTE = { before: 100, length: 200 };
const weightOf = ({ secret, hidesCode }) => secret.certain ? 2 : hidesCode ? 1 : 0;
/** One finding for each secret in a file. */
function secretFindings(sightings, masks) {
    const bySecret = new Map();
    for (const sighting of sightings) {
        const key = `${sighting.path}\0${sighting.secret.partOf ?? sighting.secret.value}`;
        const group = bySecret.get(key) ?? [];
        group.push(sighting);
        bySecret.set(key, group);
    }
    const byLine = new Map();
    for (const group of bySecret.values()) {
        // Private keys of a type open alike, so the middle line tells more.
        const sighting = group.find(({ hidesCode }) => hidesCode) ??
            group[group[0]?.secret.partOf ? group.length >> 1 : 0];
        if (!sighting)
            continue;
        const onLine = byLine.get(sighting.line) ?? [];
        onLine.push({ sighting, group });
        byLine.set(sighting.line, onLine);
    }
    return [...byLine].flatMap(([line, onLine]) => {
        const masked = masks.applyWhole(line.text).trim();
        return onLine.map(({ sighting, group }, at) => {
            // Earlier ledgers hold one bare excerpt for a line. Its waiver must not pass to a neighbour.
            const speaksForLine = at === 0 && onLine.every((other) => weightOf(other.sighting) <= weightOf(sighting));
            const lead = speaksForLine ? '' : '(one of several on this line) ';
            const quote = (0,pinned_quote/* pinnedQuote */.P)(lead + excerptOf(masked, sighting), ...acceptedBy(sighting, group));
            return findingOf(sighting, quote);
        });
    });
}
function excerptOf(masked, { under }) {
    const from = Math.max(0, masked.indexOf((0,secrets_masks/* maskOf */._)(under)) - QUOTE.before);
    return (0,wording/* shorten */.ml)(masked.slice(from).replace(/^[\uDC00-\uDFFF]/, ''), QUOTE.length);
}
/** What a waiver accepts: the value, and each line that holds it, indented anyhow unless it may be code. */
const acceptedBy = ({ secret }, group) => [
    secret.partOf ?? secret.value,
    ...group.map(({ line, hidesCode }) => (hidesCode ? line.text : line.text.trim())),
];
function findingOf({ path, line, secret, isIllustration, hidesCode }, quote) {
    return (0,finding/* scannerFinding */.E)('secrets', {
        path,
        line: line.headLine ?? 0,
        quote,
        severity: secret.certain ? 'critical' : isIllustration && !hidesCode ? 'low' : 'high',
        category: 'secret',
        title: `${secret.certain ? 'A secret is' : 'A secret may be'} committed: ${secret.label}`,
        explanation: 'Anyone who can read the repository can use this value, and it stays in the history ' +
            'after the line is deleted. It is masked here and was shown to no reviewer.' +
            (hidesCode ? ' It also stands where it could run, so a person has to read those lines.' : ''),
        clearsWhen: 'The value is removed from the change. Rotate it too, since it has been exposed.',
    });
}

;// CONCATENATED MODULE: ./src/scan/secrets/masked-trees.ts


/** Enough to share secretlint's cost for a call, and little enough to hold the thread for. */
const CHARACTERS_AT_ONCE = 250_000;
/** A file that cannot be read is left out, and must not stop the search of the rest. */
const textAt = (tree, path) => tree.read(path).catch(() => null);
/**
 * The trees with the `known` secrets masked, and each file's own. A search has those of every
 * file masked. `onShown` hears of the secrets in each file that is read or found.
 */
function maskTrees(trees, known, onShown) {
    const shared = new secrets_masks/* Masks */.O(known);
    const masksWith = (own = []) => own.length === 0 ? shared : new secrets_masks/* Masks */.O([...known, ...own]);
    /** By object id and path, as the two sides have most files in common. */
    const detected = new Map();
    async function secretsIn(tree) {
        const keys = (await tree.list()).map(({ oid, path }) => ({ path, key: `${oid} ${path}` }));
        let batch = [];
        let size = 0;
        const scan = async () => {
            const secrets = await (0,secrets_detect/* detectSecrets */.N)(batch);
            batch.forEach(({ key }, at) => detected.set(key, secrets[at] ?? []));
            [batch, size] = [[], 0];
        };
        for (const { path, key } of keys.filter((each) => !detected.has(each.key))) {
            const text = await textAt(tree, path);
            if (text === null)
                continue;
            batch.push({ path, text, key });
            size += text.length;
            if (size >= CHARACTERS_AT_ONCE)
                await scan();
        }
        await scan();
        return keys.flatMap(({ key }) => detected.get(key) ?? []);
    }
    /**
     * Every file is masked before the first search. Were a pattern to meet a secret, then a match,
     * the lack of one, or even the cost of trying would say whether a guess at it was right. Files
     * are read twice, as a value that is detected in one can stand bare in an earlier one.
     */
    async function maskAll(tree) {
        const masks = masksWith(await secretsIn(tree));
        const files = new Map();
        for (const { path } of await tree.list()) {
            const text = await textAt(tree, path);
            if (text === null)
                continue;
            const masked = masks.apply(text);
            files.set(path, masked === text ? null : masked);
        }
        return { files, masks };
    }
    function maskTree(tree) {
        const cache = new Map();
        let searched;
        const detect = async (path) => {
            const own = (await (0,secrets_detect/* detectSecrets */.N)([{ path, text: (await tree.read(path)) ?? '' }])).flat();
            own.forEach(onShown);
            return masksWith(own);
        };
        const masksAt = (path) => {
            const masks = cache.get(path) ?? detect(path);
            cache.set(path, masks);
            return masks;
        };
        return {
            list: () => tree.list(),
            async read(path) {
                const text = await tree.read(path);
                return text === null ? null : (await masksAt(path)).apply(text);
            },
            async grep(query) {
                const { files, masks } = await (searched ??= maskAll(tree));
                const { matches, truncated } = await tree.grep({ ...query, files });
                // What is shown is masked here too, and so does not rest on the tree heeding `files`.
                const masked = matches.map(async (match) => ({
                    ...match,
                    text: masks.apply((await masksAt(match.path)).apply(match.text)),
                }));
                return { matches: await Promise.all(masked), truncated };
            },
        };
    }
    return { base: maskTree(trees.base), head: maskTree(trees.head) };
}

// EXTERNAL MODULE: ./src/scan/secrets/secret.ts
var secrets_secret = __webpack_require__(7583);
// EXTERNAL MODULE: ./src/core/triage/paths.ts
var paths = __webpack_require__(95244);
// EXTERNAL MODULE: ./src/core/triage/prose.ts
var triage_prose = __webpack_require__(47219);
// EXTERNAL MODULE: ./src/scan/secrets/credentials.ts
var credentials = __webpack_require__(9145);
;// CONCATENATED MODULE: ./src/scan/secrets/bare.ts

/** Hides a name at most, where any other value can hide a whole statement. */
const ONE_WORD = /^(\w[\w+/-]*={0,2}|eyJ[\w.-]+)$/;
/** Runs even between quotes. */
const INTERPOLATES = /\$\(.*\)|[$#]\{.*\}/;
const QUOTES = ['"', "'", '`'];
const REACH = 200;
/** Whether a value at an offset of a line could be code there, which its mask would hide. */
function standsBare({ path, text }, at, value) {
    if (INTERPOLATES.test(value))
        return true;
    // Another copy on the line, as in a comment, must not vouch for this one.
    const before = text.slice(Math.max(0, at - REACH), at).replaceAll(value, '');
    const after = text.slice(at + value.length, at + value.length + 2);
    if (QUOTES.some((quote) => before.endsWith(quote) && after.startsWith(quote)))
        return false;
    const isDeclared = () => (0,credentials/* credentials */.z)({ path, text: before + value + after }).some((each) => each.value === value);
    if (ONE_WORD.test(value)) {
        return !QUOTES.some((quote) => before.split(quote).length % 2 === 0) && !isDeclared();
    }
    // To a shell, what follows `NAME= ` is a command.
    const isSetting = (0,credentials/* holdsSettings */.c)(path) && !/\w=[ \t]+$/.test(before);
    const isInUrlOrHeader = /(:\/\/[^\s:]*:|\bbearer )$/i.test(before);
    return !((isSetting || isInUrlOrHeader) && isDeclared());
}

;// CONCATENATED MODULE: ./src/scan/secrets/sightings.ts





const EXAMPLE = /(^|[/._-])(examples?|samples?|demos?|mocks?)([/._-]|$)/i;
const NAMED_AS_DOCUMENT = /(openapi|swagger|asyncapi).*\.(ya?ml|json)$|\.(raml|apib|mdx)$/i;
const SPECIFICATION = /^[{ \t]{0,8}"?(openapi|swagger|asyncapi)"?: ?["']?\d/m;
const isSpecification = ({ path, text }) => /\.(ya?ml|json)$/.test(path) && SPECIFICATION.test(text);
/** `sources` are the changed files as they stand at the head. */
function sightingsIn(files, sources, masks) {
    const specifications = new Set(sources.filter(isSpecification).map(({ path }) => path));
    const all = files.flatMap((file) => {
        const { path } = file;
        const prose = (0,triage_prose/* isProse */.y)(file);
        const isDocument = prose || specifications.has(path) || NAMED_AS_DOCUMENT.test(path);
        const isIllustration = isDocument || (0,paths/* isTestPath */.MQ)(path) || EXAMPLE.test(path);
        return (0,core_change/* changedLines */.MA)(file).flatMap((line) => masks.find(line.text).flatMap(({ at, secret }) => {
            const hidesCode = !secret.certain && !prose && standsBare({ path, text: line.text }, at, secret.value);
            const place = { path, line, isIllustration, under: secret.value };
            const keys = masks.keysWithin(secret);
            const rest = keys.reduce((left, { value }) => left - value.length, secret.value.length);
            return [
                ...(hidesCode || rest >= secrets_secret/* SHORTEST_SECRET */.c ? [{ ...place, secret, hidesCode }] : []),
                ...keys.map((key) => ({ ...place, secret: key, hidesCode: false })),
            ];
        }));
    });
    // A removed line can bear no finding, so the added lines with its value answer for it.
    const inRemovedCode = new Set(all.flatMap(({ line, secret, hidesCode }) => hidesCode && line.kind === 'removed' ? secret.value : []));
    return all
        .filter(({ line }) => line.kind === 'added')
        .map((each) => (inRemovedCode.has(each.secret.value) ? { ...each, hidesCode: true } : each));
}

;// CONCATENATED MODULE: ./src/scan/secrets/conceal.ts








/** A value that could be a statement, were it taken out of its quotes. */
const COULD_RUN = /\(.*\)|[;|]/;
const MOST_LOOKED_UP = 200;
/** Masks every detected secret wherever it stands, and reports those that the change adds. */
async function concealSecrets({ change, trees, texts }, signal) {
    const headSources = await sourcesOn('head', change, trees);
    const [inBase, inHead, inTexts] = await Promise.all([
        sourcesOn('base', change, trees).then(secrets_detect/* detectSecrets */.N),
        (0,secrets_detect/* detectSecrets */.N)(headSources),
        (0,secrets_detect/* detectSecrets */.N)(texts.map((text) => ({ path: '', text }))),
    ]);
    const known = [inHead, inBase, inTexts].flat(2);
    const masks = new secrets_masks/* Masks */.O(known);
    const files = await (0,batches/* inBatches */.o)(change.files, signal, (some) => some.map((file) => maskFile(file, masks)));
    // Sightings follow the masks and not the detectors, so whatever is hidden is accounted for.
    const sightings = sightingsIn(change.files, headSources, masks);
    const held = await heldAtBase(sightings, inBase.flat(), trees.base);
    const removed = new Set(await (0,batches/* inBatches */.o)(change.files, signal, (some) => some.flatMap(core_change/* changedLines */.MA).flatMap((line) => (line.kind === 'removed' ? line.text : []))));
    const unexempted = new Set(change.files.flatMap((file) => (file.isNew ? file.path : [])));
    const isNew = ({ secret: { value }, path, line, hidesCode }) => hidesCode ||
        unexempted.has(path) ||
        !held.has(value) ||
        (COULD_RUN.test(value) && !removed.has(line.text));
    const seenSoFar = new secrets_masks/* Masks */.O(known);
    return {
        change: { ...change, files },
        trees: maskTrees(trees, known, (secret) => seenSoFar.add(secret)),
        mask: (text) => seenSoFar.apply(text),
        findings: secretFindings(sightings.filter(isNew), masks),
    };
}
/** Whole files, because a key can begin outside the hunk that changes it. */
const sourcesOn = (side, { files }, trees) => Promise.all(files.flatMap((file) => {
    const entry = file[side];
    if (entry === null || (file.binary && !file.lfsOid && side === 'head'))
        return [];
    const isAllInHunks = file.base === null || file.head === null;
    const text = isAllInHunks
        ? Promise.resolve((0,core_change/* changedLines */.MA)(file).reduce((all, line) => `${all}${line.text}\n`, ''))
        : trees[side].read(entry.path);
    return text.then((content) => ({ path: entry.path, text: content ?? '' }));
}));
/** The values that were secrets at the base already, in a changed file or in another. */
async function heldAtBase(sightings, inChanged, base) {
    const held = new Set(inChanged.map(({ value }) => value));
    const fresh = sightings.map(({ secret }) => secret.value).filter((value) => !held.has(value));
    if (fresh.length === 0)
        return held;
    // Only the ends of the values, since a search's patterns can show in a list of processes.
    const patterns = [...new Set(fresh.map((value) => value.slice(1 - secrets_secret/* SHORTEST_SECRET */.c)))];
    try {
        const { matches } = await base.grep({
            patterns: patterns.slice(0, MOST_LOOKED_UP),
            literal: true,
            limit: MOST_LOOKED_UP,
        });
        const paths = [...new Set(matches.map(({ path }) => path))];
        const sources = await Promise.all(paths.map(async (path) => ({ path, text: (await base.read(path)) ?? '' })));
        for (const { value } of (await (0,secrets_detect/* detectSecrets */.N)(sources)).flat())
            held.add(value);
    }
    catch {
        // A base that cannot be searched vouches for nothing: the secrets are reported as new.
    }
    return held;
}
const maskFile = (file, masks) => ({
    ...file,
    hunks: file.hunks.map(({ heading, lines }) => ({
        heading: masks.applyToCut(heading),
        lines: lines.map((line) => ({ ...line, text: masks.apply(line.text) })),
    })),
});


/***/ }),

/***/ 9145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ holdsSettings),
/* harmony export */   z: () => (/* binding */ credentials)
/* harmony export */ });
/* harmony import */ var _core_triage_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95244);
/* harmony import */ var _plausible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);


// Every repeat is bounded and every pattern opens with a word, which keeps long lines cheap.
const NAME = /(?:pass(?:word|wd|phrase)|[_.]pass|pwd|secret|token|credentials?|(?:api|access|private|auth|signing|encryption|master|app|licen[cs]e)[_.-]?key)(?:[_-]?(?:key|base|value)){0,2}/;
const ASSIGNS = /["']?\]?(?:: ?&?(?:string|str)| string)?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}/;
const VALUE = /(?:b?(["'`])([^\s"'`]{8,2000})\1|([^\s"'`;&,]{8,2000}))/;
const ASSIGNMENT = new RegExp(NAME.source + ASSIGNS.source + VALUE.source, 'gi');
/** Tokens that open nothing. */
const NOT_A_CREDENTIAL = /(page|next|continuation|sync|cancel|idempotency|public_?key|[be]os|design|colou?r|theme)_?$/i;
/** A UUID under the name "token" is mostly an identifier, unless it is said to give access. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const GIVES_ACCESS = /(api|access|auth|bearer|refresh|private|secret|vault|npm)[_.-]?$/i;
/** Deployments refer to a stored secret by its name, which may end in a short hash. */
const REFERS_TO_SECRET = /(existing|pull|tls)_?$/i;
const RESOURCE_NAME = /^([a-z]+\d?[a-z]*-){2,}[a-z\d]{5,10}$/;
const NAMED_AS_SAMPLE = /(placeholder|example|sample|dummy|fake)\w*$/i;
const SETTINGS = /^(|ya?ml|env|ini|cfg|conf|properties|toml|sh|bash|zsh|md|rst|txt|config|xml)$/;
const IN_CONTEXT = [
    ['password in a URL', /:\/\/[^\s:/@"'`]{0,100}:([^\s/@"'`]{8,200})@[\w[]/g],
    ['bearer token', /\b[Bb]earer ([\w.~+/-]{16,2000}={0,2})/g],
    ['basic credentials', /\b[Aa]uthorization\W{1,6}Basic ([A-Za-z\d+/]{16,2000}={0,2})/g],
];
const JWT = /(?<![\w-])eyJ[\w-]{10,2000}\.(eyJ[\w-]{10,8000})\.[\w-]{20,2000}/g;
const SAMPLE_CLAIMS = /John Doe|"1234567890"|example\.(com|org)/;
/** Whether values in this file go without quotes. */
const holdsSettings = (path) => SETTINGS.test((0,_core_triage_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)) || (0,_core_triage_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).startsWith('.env');
/** `before` is the text that leads up to the word that `assignment` opens with. */
function opensNothing(before, assignment, value) {
    if (NAMED_AS_SAMPLE.test(before))
        return true;
    if (/^token/i.test(assignment))
        return NOT_A_CREDENTIAL.test(before) || (UUID.test(value) && !GIVES_ACCESS.test(before));
    if (!/^secret\b/i.test(assignment))
        return false;
    return RESOURCE_NAME.test(value) || (REFERS_TO_SECRET.test(before) && /^[a-z\d.-]+$/.test(value));
}
function assignments({ path, text }) {
    const takesBareValues = holdsSettings(path);
    return [...text.matchAll(ASSIGNMENT)].flatMap(({ 0: whole, 2: quoted, 3: bare = '', index }) => {
        if (opensNothing(text.slice(Math.max(0, index - 30), index), whole, quoted ?? bare))
            return [];
        if (quoted !== undefined)
            return [quoted];
        // In code a bare value is an expression, except in a variable set as a shell sets it.
        const isLiteral = takesBareValues || /^[A-Z_]+=\S/.test(whole);
        return isLiteral && !/[([{<`|]/.test(bare) ? [bare] : [];
    });
}
/** Values that only their surroundings mark as secret, and tokens that anyone can issue. */
function credentials(source) {
    const { path, text } = source;
    const labelled = (label, values) => values.map((value) => ({ value, label, certain: false }));
    const tokens = [...text.matchAll(JWT)].map(([token, claims = '']) => ({
        token,
        isSample: (0,_plausible_js__WEBPACK_IMPORTED_MODULE_1__/* .isStandIn */ .W)(token) || SAMPLE_CLAIMS.test(Buffer.from(claims, 'base64url').toString()),
    }));
    const samples = new Set(tokens.filter(({ isSample }) => isSample).map(({ token }) => token));
    return [
        ...labelled('JSON web token', tokens.map(({ token }) => token)),
        ...IN_CONTEXT.flatMap(([label, pattern]) => labelled(label, [...text.matchAll(pattern)].map(([, value = '']) => value).filter(_plausible_js__WEBPACK_IMPORTED_MODULE_1__/* .looksReal */ .X))),
        ...labelled('password or token', (0,_core_triage_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isLockFile */ .ue)(path) ? [] : assignments(source).filter(_plausible_js__WEBPACK_IMPORTED_MODULE_1__/* .looksReal */ .X)),
    ].filter(({ value }) => !samples.has(value));
}


/***/ }),

/***/ 19141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ detectSecrets)
});

// EXTERNAL MODULE: ./src/scan/secrets/credentials.ts
var credentials = __webpack_require__(9145);
// EXTERNAL MODULE: ./src/scan/secrets/plausible.ts
var plausible = __webpack_require__(89764);
;// CONCATENATED MODULE: ./src/scan/secrets/formats.ts

/** Formats that secretlint misses or knows in one length only. A group holds the value. */
const FORMATS = [
    ['Stripe key', /\b(?:[sr]k_live|whsec)_[A-Za-z\d]{20,250}/g],
    ['Google API key', /\bAIza[\w-]{35}(?![\w-])/g],
    ['Google OAuth secret', /\bGOCSPX-[\w-]{28}(?![\w-])/g],
    ['AWS access key id', /\b(?:AKIA|ASIA)[A-Z\d]{16}(?![\w+/])/g],
    [
        'AWS secret key',
        /secret_?access_?key["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}["']?([a-z\d/+]{40})(?![\w/+])/gi,
    ],
    ['OpenAI key', /\bsk-(?:(?:proj|svcacct|admin)-[\w-]{40,250}|[A-Za-z\d]{48}\b)/g],
    ['Anthropic key', /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{40,250}/g],
    ['GitLab token', /\bgl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,250}(?:\.\w\w\.\w{9})?/g],
    ['SendGrid key', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
    ['Twilio key', /\bSK[\da-f]{32}\b/g],
    ['Hugging Face token', /\bhf_[A-Za-z\d]{34,40}\b/g],
    ['PyPI token', /\bpypi-AgE[\w-]{50,1000}/g],
    ['Azure access key', /(?:Account|SharedAccess)Key=([A-Za-z\d+/]{43,86}={1,2})/g],
];
/** The start of the key that Microsoft publishes for its storage emulator. */
const EMULATOR_KEY = 'Eby8vdM02xNO';
const providerKeys = (text) => FORMATS.flatMap(([label, pattern]) => (text.match(pattern) ? [...text.matchAll(pattern)] : [])
    .map(([whole, value = whole]) => ({ value, label, certain: true }))
    .filter(({ value }) => !(0,plausible/* isStandIn */.W)(value) && !value.startsWith(EMULATOR_KEY)));
const KEY_START = /-----BEGIN ?[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_HEADER = /(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*/g;
/** What stands between the lines of a key that is quoted, joined up or commented out. */
const BETWEEN_LINES = /(?:\\+[nr]|[\s"'`,#*>.;\\])+/;
const BASE64 = /^[A-Za-z\d+/=]+$/;
const LAST_LINE = /(?<=["'`> \t])[A-Za-z\d+/]{6,31}={0,2}(?=["'`<\r\n])/;
const LONGEST_KEY = 16_384;
/** The base64 that follows the opening line at once, for a key that may have no closing line. */
function leadingLines(body) {
    const lines = [];
    for (const part of body.split(BETWEEN_LINES)) {
        if (/^[+/b]{0,2}$/.test(part))
            continue;
        if (!BASE64.test(part) || (lines.length === 0 && part.length < 32))
            break;
        lines.push(part);
        if (part.length < 32)
            break;
    }
    return lines;
}
/** Every long run of base64, whatever code stands between, and the short one that ends the key. */
function enclosedLines(body) {
    const text = body.replace(/\\+[nr]/g, '\n');
    const runs = text.match(/[A-Za-z\d+/]{32,}={0,2}/g) ?? [];
    const last = runs.at(-1);
    // Code that reads keys has both markers too, with long names between them.
    if (last === undefined || !runs.some((run) => (run.match(/\d+[A-Za-z]/g) ?? []).length >= 3))
        return [];
    const rest = text.slice(text.lastIndexOf(last) + last.length);
    return [...runs, ...(LAST_LINE.exec(rest) ?? [])];
}
/** Each line of a private key, and none of the code around it. */
function privateKeys(text) {
    return text
        .split(KEY_START)
        .slice(1)
        .flatMap((rest) => {
        const [opened = '', closing] = rest.slice(0, LONGEST_KEY).split('-----END', 2);
        const body = opened.replace(KEY_HEADER, '');
        const enclosed = closing === undefined ? [] : enclosedLines(body);
        const lines = [...new Set([...leadingLines(body), ...enclosed])];
        const partOf = lines.join('');
        if (partOf.length < 60 || new Set(partOf).size < 20)
            return [];
        return lines.map((value) => ({ value, label: 'private key', certain: true, partOf }));
    });
}

// EXTERNAL MODULE: ./src/scan/secrets/secret.ts
var secret = __webpack_require__(7583);
;// CONCATENATED MODULE: ./src/scan/secrets/secretlint.ts

/**
 * `filter-comments` lets the scanned text hide a secret, and `gcp` reads the disk. The others
 * report more than the value, or beside it; this folder has rules of its own for what they find.
 */
const LEFT_OUT = /-(filter-comments|gcp|aws|privatekey|basicauth|database-connection-string)$/;
const PROVIDERS = {
    github: 'GitHub',
    gitlab: 'GitLab',
    npm: 'npm',
    openai: 'OpenAI',
    '1password': '1Password',
};
/** Its cost grows with the square of what it finds in one call, so it is given windows. */
const WINDOW = 32_768;
const OVERLAP = 2_048;
async function load() {
    const [{ lintSource }, { secretLintProfiler }, preset] = await Promise.all([
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 86707)),
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 806)),
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 31577)),
    ]);
    // The profiler is always on, and gets slower with every call.
    secretLintProfiler.mark = () => undefined;
    const rules = preset.rules
        .filter(({ meta }) => !LEFT_OUT.test(meta.id))
        .map((rule) => ({ id: rule.meta.id, rule }));
    return (content) => lintSource({
        source: { content, filePath: 'text', contentType: 'text' },
        options: { config: { rules }, maskSecrets: true, noPhysicFilePath: true },
    });
}
let loading;
function labelOf(ruleId) {
    const name = ruleId.replace(/^.*-rule-/, '');
    return `${PROVIDERS[name] ?? name.charAt(0).toUpperCase() + name.slice(1)} token`;
}
/** What secretlint finds in `text`, each with its offset, in the order of the text. */
async function lintSecrets(text) {
    const lint = await (loading ??= load());
    const found = [];
    for (let start = 0; start < text.length; start += WINDOW) {
        const from = Math.max(0, start - 1);
        const { messages } = await lint(text.slice(from, start + WINDOW + OVERLAP));
        for (const { ruleId, range } of messages) {
            const [at, value] = [from + range[0], text.slice(from + range[0], from + range[1])];
            if (at < start || at >= start + WINDOW || (0,plausible/* isStandIn */.W)(value))
                continue;
            // Some rules ask only for a prefix, which names in code have too. A key has a random part.
            if (!/[A-Za-z\d]{10}/.test(value) || !/\d|[a-z][A-Z]/.test(value.slice(4)))
                continue;
            found.push({ at, secret: { value, label: labelOf(ruleId), certain: true } });
        }
    }
    return found.sort((a, b) => a.at - b.at);
}

;// CONCATENATED MODULE: ./src/scan/secrets/detect.ts




/** The secrets in each source. Many small texts cost secretlint far less when they are joined. */
async function detectSecrets(sources) {
    const linted = await lintSecrets(sources.map(({ text }) => text).join('\n'));
    let [next, end] = [0, 0];
    return sources.map((source) => {
        const first = next;
        end += source.text.length + 1;
        while ((linted[next]?.at ?? Infinity) < end)
            next += 1;
        return [
            ...privateKeys(source.text),
            ...providerKeys(source.text),
            ...linted.slice(first, next).map(({ secret }) => secret),
            ...(0,credentials/* credentials */.z)(source),
        ].filter(({ value }) => value.length >= secret/* SHORTEST_SECRET */.c);
    });
}


/***/ }),

/***/ 55850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Masks),
  _: () => (/* binding */ maskOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/scan/secrets/hosts.ts
/** Browsers and Node read a backslash as a slash, so it too ends the part that names the host. */
const URL_START = /(:[/\\]{2,8}|(?<=["'`=(])\/\/(?=[\w-]{1,63}\.))([^\s/\\?#"'`<>]*)/g;
const SCHEME = /[a-z][a-z\d+]{0,19}$/i;
/** A port that is no number is a password, in a URL that is put together or badly escaped. */
const HOST = /^@?(?:\[[^\]]*\]|[^:,;]*)(?::\d*$)?/;
/**
 * What a reader needs to tell where each URL leads, in order: its scheme, and its host with the
 * characters that bound it. A user's name and password lie between the two.
 */
function hostSpans(text) {
    const spans = [];
    for (const { 0: whole, 1: slashes = '', 2: authority = '', index } of text.matchAll(URL_START)) {
        const scheme = SCHEME.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? '';
        if (scheme === '' && slashes !== '//')
            continue;
        const start = index + slashes.length;
        const afterUser = Math.max(0, authority.lastIndexOf('@'));
        const end = start + afterUser + (HOST.exec(authority.slice(afterUser))?.[0].length ?? 0);
        const isBounded = end === index + whole.length && /[/\\?#]/.test(text.charAt(end));
        spans.push([index - scheme.length, start], [start + afterUser, isBounded ? end + 1 : end]);
    }
    return spans;
}
/** Gives what `spans` leave of each stretch that it is asked about. Both come in order. */
function outside(spans) {
    let first = 0;
    return ([from, to]) => {
        while ((spans[first]?.[1] ?? Infinity) <= from)
            first += 1;
        const left = [];
        let at = from;
        for (let next = first; at < to; next++) {
            const [start, end] = spans[next] ?? [to, to];
            if (start > at)
                left.push([at, Math.min(start, to)]);
            at = Math.max(at, end);
        }
        return left;
    };
}

// EXTERNAL MODULE: ./src/scan/secrets/secret.ts
var secrets_secret = __webpack_require__(7583);
;// CONCATENATED MODULE: ./src/scan/secrets/masks.ts



const maskOf = (value) => `⟨masked:${(0,external_node_crypto_.createHash)('sha256').update(value).digest('hex').slice(0, 6)}⟩`;
const openingAt = (text, at) => ((text.charCodeAt(at) << 8) ^ (text.charCodeAt(at + 1) << 4) ^ text.charCodeAt(at + 2)) & 0x7fff;
function covered(text, found) {
    let [masked, from] = ['', 0];
    for (const { secret, hidden } of found) {
        for (const [start, end] of hidden) {
            masked += text.slice(from, start) + maskOf(secret.value);
            from = end;
        }
    }
    return masked + text.slice(from);
}
/** Finds any number of known values in one pass over a text. */
class Masks {
    secrets = new Map();
    /** The lengths of the values that start alike, longest first. */
    lengths = new Map();
    openings = new Set();
    constructor(secrets) {
        for (const secret of secrets)
            this.add(secret);
    }
    add(secret) {
        const { value } = secret;
        const known = this.secrets.get(value);
        if (!known || (secret.certain && !known.certain))
            this.secrets.set(value, secret);
        const start = value.slice(0, secrets_secret/* SHORTEST_SECRET */.c);
        const lengths = new Set(this.lengths.get(start)).add(value.length);
        this.lengths.set(start, [...lengths].sort((a, b) => b - a));
        this.openings.add(openingAt(value, 0));
    }
    /**
     * A mask leaves a URL's host to be read, or anyone could hide one by calling it a password.
     * Only a provider's key is a secret even there.
     */
    find(text) {
        const found = this.occurrences(text);
        if (found.length === 0)
            return [];
        const besideHosts = outside(hostSpans(text));
        return found.flatMap(({ at, secret }) => {
            const whole = [at, at + secret.value.length];
            const hidden = secret.certain && !secret.value.includes('://') ? [whole] : besideHosts(whole);
            return hidden.length === 0 ? [] : { at, secret, hidden };
        });
    }
    /** The providers' keys within a value that only its surroundings mark as a secret. */
    keysWithin({ value, certain }) {
        if (certain)
            return [];
        return this.occurrences(value, (each) => each.certain).map(({ secret }) => secret);
    }
    occurrences(text, counts = () => true) {
        const found = [];
        if (this.secrets.size === 0)
            return found;
        for (let at = 0; at <= text.length - secrets_secret/* SHORTEST_SECRET */.c; at++) {
            if (!this.openings.has(openingAt(text, at)))
                continue;
            for (const length of this.lengths.get(text.slice(at, at + secrets_secret/* SHORTEST_SECRET */.c)) ?? []) {
                const secret = this.secrets.get(text.slice(at, at + length));
                if (!secret || !counts(secret))
                    continue;
                found.push({ at, secret });
                at += secret.value.length - 1;
                break;
            }
        }
        return found;
    }
    apply(text) {
        return covered(text, this.find(text));
    }
    /** Covers even the host of a secret that is a URL, such as a webhook's. */
    applyWhole(text) {
        const found = this.find(text).map(({ at, secret, hidden }) => {
            return { at, secret, hidden: secret.certain ? [[at, at + secret.value.length]] : hidden };
        });
        return covered(text, found);
    }
    /** For text that may end in the middle of a value, as git's hunk headings do. */
    applyToCut(text) {
        const masked = this.apply(text);
        for (let at = 0; at <= masked.length - secrets_secret/* SHORTEST_SECRET */.c; at++) {
            if (!this.lengths.has(masked.slice(at, at + secrets_secret/* SHORTEST_SECRET */.c)))
                continue;
            const value = [...this.secrets.keys()].find((each) => each.startsWith(masked.slice(at)));
            if (value !== undefined)
                return masked.slice(0, at) + maskOf(value);
        }
        return masked;
    }
}


/***/ }),

/***/ 89764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isStandIn),
/* harmony export */   X: () => (/* binding */ looksReal)
/* harmony export */ });
/* harmony import */ var _secret_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7583);

const STAND_IN = /example|placeholder|redacted|changeme|dummy|your[_-]|[_-]here$|x{6}|0{12}|\*{3}|\.{3}|…/i;
const MADE_UP = /sample|fake|mock|(?<![a-z])(test|demo|foo|todo)|^(my|your|some|insert|replace|enter)[A-Za-z_-]{4}|change[_-]|base64|invalid|wrong|xxx|abc123|123456|abcdef|qwerty/i;
const NAMES_ITSELF = /^[a-z_-]*(pass(w[o0]rd)?|secret|token|key|admin|user)[_-]?\d{0,4}$/i;
const REFERENCE = /^\$[a-z_]\w*$|^\$[A-Z_][A-Z\d_]*\b|[$#%][{(]|\{\{|\{\w*\}|<\w.*>|^%\w+%$|%[sdv]\b/;
const LOCATION = /^([a-z][\w+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|~\/|arn:|urn:)|\.(pem|key|crt|jks|pfx|gpg|enc|env|txt|json|ya?ml|js|css|html|png|svg)$/;
const DOTTED = /\.[a-z]{2,5}$/;
/** The whole of a reference or of a pattern's class, where a random value has only the opening. */
const WELL_FORMED = /^\$\w+$|\$[A-Z_][A-Z\d_]{3,}|\{[^{}]*\}|[$%]\([\w./-]+\)|<[\w-]+>|^%\w+%$|\[[^\]]*-[^\]]*\]/g;
/** An account or a contract on a blockchain. Its key is longer. */
const ADDRESS = /^0x[\da-f]{40}$/i;
const HASHED_OR_SEALED = /^(\$(2[abxy]?|argon2\w*|[156y])\$|(sha\d+|md5|pbkdf2\w*)[-:$]|ENC[[(])/;
const PATTERN = /\\[dwsn]|\[\^|[aA0]-[zZ9]/;
/** One part of a name such as `oauth2_token`, `db-secret-v2` or `auth.resetPassword`. */
const WORD = /^([A-Z]?[a-z]+([A-Z][a-z]{2,})*|[A-Z]+)?\d{0,5}[a-z]?$/;
/** "password" and "username:password" in base64, and the one-time seed and UUIDs of tutorials. */
const TEXTBOOK = /^(cGFzc3dvcm|dXNlcm5hbWU6cGFzc3dvcm|dXNlcjpwYXNz|JBSWY3DPEHPK3PXP|123e4567-|550e8400-|3fa85f64-)/;
/** Whether a value in a provider's format only shows what a key looks like. */
const isStandIn = (value) => STAND_IN.test(value) || new Set(value.slice(-20)).size < 5;
/** Words around one number, such as `oauth2proxy` or `colorBlue500Alpha`. */
function isNumberedName(part) {
    const [, left, right] = /^([a-z]+)\d{1,4}([a-z]+)$/i.exec(part) ?? [];
    if (left === undefined || right === undefined)
        return false;
    const words = [left.length > 1 ? left : [], right]
        .flat()
        .flatMap((each) => each.split(/(?=[A-Z])/));
    return words.every((word) => word.length >= 3 && /[aeiouy]/i.test(word) && !/[^aeiouy]{4}/i.test(word));
}
/** Letters and digits take turns more often than in any name. */
const isScrambled = (value) => (value.replace(WELL_FORMED, ' ').match(/[a-z](?=\d)|\d(?=[a-z])/gi)?.length ?? 0) >= 4;
const isName = (value) => value
    .split(/[-_.:/@|,=]+/)
    .every((part) => part.length <= 40 && (WORD.test(part) || isNumberedName(part)));
/** Whether a value of no known format could be a live password or token. */
function looksReal(value) {
    if (value.length < _secret_js__WEBPACK_IMPORTED_MODULE_0__/* .SHORTEST_SECRET */ .c || !/^[!-~]+$/.test(value) || isStandIn(value))
        return false;
    const start = value.slice(0, 200);
    const harmless = [MADE_UP, NAMES_ITSELF, LOCATION, ADDRESS, HASHED_OR_SEALED];
    if (harmless.some((pattern) => pattern.test(start)) || TEXTBOOK.test(start) || isName(start))
        return false;
    // A random value shows these signs by chance.
    if ([REFERENCE, DOTTED, PATTERN].some((sign) => sign.test(start)) && !isScrambled(start))
        return false;
    if (/\d/.test(start))
        return /[a-z]/i.test(start);
    // Without a digit, only letters that change case more often than words do.
    return (start.match(/[a-z][A-Z]/g)?.length ?? 0) >= Math.max(3, start.length / 5.5);
}


/***/ }),

/***/ 7583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ SHORTEST_SECRET)
/* harmony export */ });
/** A shorter value would be masked in places that have nothing to do with it. */
const SHORTEST_SECRET = 8;


/***/ })

};
