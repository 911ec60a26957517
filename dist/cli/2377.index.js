export const id = 2377;
export const ids = [2377,5785];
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

/***/ 66708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStats: () => (/* binding */ runStats)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/report/html/markup.ts
var markup = __webpack_require__(18268);
// EXTERNAL MODULE: ./src/report/html/page.ts
var page = __webpack_require__(63159);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/history/ledgers.ts + 1 modules
var ledgers = __webpack_require__(70255);
// EXTERNAL MODULE: ./src/core/findings/life.ts
var life = __webpack_require__(32946);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
;// CONCATENATED MODULE: ./src/gate/ledger/runs.ts
// The count of runs that a ledger keeps for `quorum stats`. No verdict depends on it.


const MOST_TIMES = 20;
/** For a ledger that kept no count, the default thresholds stand in for those of the day. */
const seemsToHaveGated = ({ state, dispute, places }) => state !== 'open' &&
    state !== 'misquoted' &&
    (state !== 'refuted' || dispute !== null) &&
    places.some((place) => (0,life/* gatesAt */.ad)(place, (0,policy/* defaultPolicy */.G4)()));
/** The findings that stop the merge, or once did. */
const everGating = ({ findings, runs }) => findings.filter((each) => each.gating || (runs ? runs.gated.includes(each.id) : seemsToHaveGated(each)));
function endingOf({ verdict, complete, reasons }) {
    if (reasons.some(({ code }) => code === 'overridden'))
        return 'overridden';
    return complete ? verdict.toLowerCase().replace('_', '-') : 'incomplete';
}
const plusOne = (counts = {}, key) => key === null ? counts : { ...counts, [key]: (counts[key] ?? 0) + 1 };
/** The count after one more run, which started from the ledger `before`. */
function countRun(before, { result, ledger, seconds }) {
    const last = endingOf(result);
    const cause = result.reasons.find((reason) => reason.cause)?.cause ?? 'other';
    const timed = seconds !== undefined && ledger.rounds.count > before.rounds.count;
    const gated = new Set(everGating(before).map(({ id }) => id));
    return {
        last,
        endings: plusOne(before.runs?.endings, last),
        causes: plusOne(before.runs?.causes, last === 'incomplete' ? cause : null),
        seconds: [...(before.runs?.seconds ?? []), ...(timed ? [seconds] : [])].slice(-MOST_TIMES),
        gated: ledger.findings.filter(({ id, gating }) => gating || gated.has(id)).map(({ id }) => id),
    };
}

;// CONCATENATED MODULE: ./src/history/stats/decisions.ts

/** All that a ledger records, whether or not they still hold. */
function decisionsIn({ history, findings, gate: { override } }) {
    // A decision that was carried here, or that lapsed or outlived a rebase, is no new one.
    const made = history.filter(({ by, madeIn }) => by !== null && madeIn === undefined);
    const told = made.flatMap(({ kind, at, by, subject, detail }) => kind === 'waive' || kind === 'override'
        ? [{ kind: kind === 'waive' ? 'waiver' : kind, at, by, subject, reason: detail }]
        : []);
    const standing = findings
        .filter(({ state }) => state === 'waived')
        .map(({ id, reason }) => ({
        kind: 'waiver',
        at: null,
        by: null,
        subject: id,
        reason: reason ?? '',
    }));
    if (override) {
        const { by, headSha, reason } = override;
        standing.push({ kind: 'override', at: null, by, subject: headSha, reason });
    }
    const untold = standing.filter(({ subject }) => !history.some((each) => each.subject === subject && ['waive', 'override'].includes(each.kind)));
    return [...told, ...untold].map((decision) => {
        const [shown] = findings.filter(({ id }) => id === decision.subject).map(life/* shownFinding */.Pg);
        const finding = shown
            ? { title: shown.title, path: shown.path, severity: shown.severity }
            : null;
        return { ...decision, finding };
    });
}

;// CONCATENATED MODULE: ./src/history/stats/stats.ts
// Adds up ledgers. Nothing here is counted by person.



const FATES = ['fixed', 'waived', 'overridden', 'dismissed', 'open'];
/** The last verdict of a ledger that kept no count of runs. */
const UNRECORDED = 'not-recorded';
const FOLDER_DEPTH = 2;
const COUNTED_AS = { believed: 'believed', doubted: 'notBelieved', none: 'withoutLedger' };
const noFates = () => ({
    total: 0,
    fixed: 0,
    waived: 0,
    overridden: 0,
    dismissed: 0,
    open: 0,
    disputed: 0,
});
function fateOf({ state }, { gate, runs }) {
    if (state === 'fixed' || state === 'waived')
        return state;
    if (state !== 'open')
        return 'dismissed';
    // An override is for one head and base, so a later push puts the finding back in the way.
    const passed = runs
        ? runs.last === 'overridden'
        : gate.override?.headSha === gate.headSha && gate.override.baseBranch === gate.baseBranch;
    return passed ? 'overridden' : 'open';
}
const folderOf = (path) => path ? `${path.split('/').slice(0, -1).slice(0, FOLDER_DEPTH).join('/') || '.'}/` : '(no file)';
class FindingTally {
    all = noFates();
    reviewers = new Map();
    folders = new Map();
    /** `prefix` keeps the folders of different repositories apart. */
    add(ledger, prefix) {
        const row = (rows, name) => {
            const fates = rows.get(name) ?? noFates();
            rows.set(name, fates);
            return fates;
        };
        for (const finding of everGating(ledger)) {
            const { sources, path } = (0,life/* shownFinding */.Pg)(finding);
            const reviewers = sources.map((name) => row(this.reviewers, name));
            for (const fates of [this.all, row(this.folders, prefix + folderOf(path)), ...reviewers]) {
                fates.total++;
                fates[fateOf(finding, ledger)]++;
                if (finding.dispute)
                    fates.disputed++;
            }
        }
    }
    sum() {
        const listed = (rows) => [...rows]
            .map(([name, fates]) => ({ name, ...fates }))
            .sort((a, b) => b.total - a.total || a.name.localeCompare(b.name, 'en'));
        return { all: this.all, byReviewer: listed(this.reviewers), byFolder: listed(this.folders) };
    }
}
function addCounts(sum, more = {}) {
    for (const [key, amount] of Object.entries(more))
        sum[key] = (Object.hasOwn(sum, key) ? (sum[key] ?? 0) : 0) + amount;
}
function spreadOf(seconds) {
    const sorted = seconds.toSorted((a, b) => a - b);
    const at = (share) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
    return sorted.length === 0 ? null : { reviews: sorted.length, median: at(0.5), p90: at(0.9) };
}
/** Takes the ledgers one at a time, and keeps none. */
async function gatherStats(ledgers, scope) {
    const findings = new FindingTally();
    const seconds = [];
    const stats = {
        schemaVersion: 1,
        ...scope,
        pullRequests: { opened: 0, believed: 0, notBelieved: 0, withoutLedger: 0 },
        reviews: 0,
        spentUsd: 0,
        verdicts: { pullRequests: {}, runs: {} },
        incompleteByCause: {},
        secondsToVerdict: null,
        gatingFindings: findings.sum(),
        decisions: [],
        notBelieved: [],
    };
    for await (const each of ledgers) {
        const { pull } = each;
        stats.pullRequests.opened++;
        stats.pullRequests[COUNTED_AS[each.kind]]++;
        if (each.kind === 'doubted')
            stats.notBelieved.push({ pull, cause: each.cause });
        if (each.kind !== 'believed')
            continue;
        const { rounds, spentUsd, runs } = each.ledger;
        stats.reviews += rounds.count;
        stats.spentUsd += spentUsd;
        addCounts(stats.verdicts.pullRequests, { [runs?.last ?? UNRECORDED]: 1 });
        addCounts(stats.verdicts.runs, runs?.endings);
        addCounts(stats.incompleteByCause, runs?.causes);
        seconds.push(...(runs?.seconds ?? []));
        findings.add(each.ledger, scope.repositories.length > 1 ? `${pull.repository}: ` : '');
        stats.decisions.push(...decisionsIn(each.ledger).map((decision) => ({ pull, ...decision })));
    }
    return {
        ...stats,
        spentUsd: Number(stats.spentUsd.toFixed(6)),
        secondsToVerdict: spreadOf(seconds),
        gatingFindings: findings.sum(),
        decisions: stats.decisions.toSorted((a, b) => (b.at ?? '').localeCompare(a.at ?? '')),
    };
}

;// CONCATENATED MODULE: ./src/history/stats/sections.ts
// What the statistics say, in words that the terminal and the page share. All of it is plain text.



const MOST_FOLDERS = 20;
const whole = (amount) => amount.toLocaleString('en-US');
const dollars = (amount) => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
const duration = (seconds) => seconds < 120 ? `${seconds} s` : `${(seconds / 60).toFixed(1)} min`;
const percent = (part, total) => `${Math.round((100 * part) / total)}%`;
const spoken = (key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll('-', ' ');
const largestFirst = (counts) => Object.entries(counts).sort(([, a], [, b]) => b - a);
function figuresOf(stats) {
    const { pullRequests: { believed }, secondsToVerdict: time, gatingFindings: { all }, } = stats;
    if (believed === 0)
        return [];
    const figures = [
        {
            value: whole(stats.reviews),
            label: 'Reviews',
            note: `on ${(0,wording/* count */.U9)(believed, 'pull request')}`,
        },
        {
            value: dollars(stats.spentUsd),
            label: 'Spend',
            note: `${dollars(stats.spentUsd / believed)} a pull request`,
        },
        time && {
            value: duration(time.median),
            label: 'Time to a verdict',
            note: `median, and 90% within ${duration(time.p90)}`,
        },
        all.total > 0 && {
            value: percent(all.fixed, all.total),
            label: 'Fixed',
            note: `of ${(0,wording/* count */.U9)(all.total, 'gating finding')}`,
        },
    ];
    return figures.flatMap((figure) => figure || []);
}
function fateTable(title, heading, rows) {
    const shares = [...FATES, 'disputed'];
    return {
        title,
        columns: [heading, 'Findings', ...shares.map(spoken)],
        rows: rows.map((row) => [
            row.name,
            whole(row.total),
            ...shares.map((key) => percent(row[key], row.total)),
        ]),
    };
}
function tablesOf({ verdicts, incompleteByCause, gatingFindings }) {
    const { all, byReviewer, byFolder } = gatingFindings;
    const endings = new Set([verdicts.pullRequests, verdicts.runs].flatMap(largestFirst).map(([key]) => key));
    return [
        {
            title: 'Verdicts',
            columns: ['Verdict', 'Pull requests', 'Runs'],
            rows: [...endings].map((key) => [
                spoken(key),
                whole(verdicts.pullRequests[key] ?? 0),
                key === UNRECORDED ? '' : whole(verdicts.runs[key] ?? 0),
            ]),
        },
        {
            title: 'Incomplete runs',
            columns: ['Cause', 'Runs'],
            rows: largestFirst(incompleteByCause).map(([cause, runs]) => [spoken(cause), whole(runs)]),
        },
        fateTable('Gating findings by reviewer', 'Reviewer', all.total > 0 ? [{ name: 'All', ...all }, ...byReviewer] : []),
        fateTable('Gating findings by folder', 'Folder', byFolder.slice(0, MOST_FOLDERS)),
    ];
}
function listsOf({ decisions, notBelieved, repositories }) {
    const item = ({ repository, number, url, title }, lines) => ({
        label: `${repositories.length > 1 ? repository : ''}#${number}`,
        url,
        title,
        lines,
    });
    return [
        {
            title: 'Overrides and waivers',
            items: decisions.map(({ pull, kind, at, by, subject, finding, reason }) => item(pull, [
                `${spoken(kind)} of ${subject.slice(0, 12)}${by ? ` by ${by}` : ''}${at ? ` on ${at.slice(0, 10)}` : ''}: ${reason}`,
                ...(finding
                    ? [
                        `${spoken(finding.severity)}${finding.path ? `, in ${finding.path}` : ''}: ${finding.title}`,
                    ]
                    : []),
            ])),
        },
        {
            title: 'Ledgers that cannot be believed, and are not counted',
            items: notBelieved.map(({ pull, cause }) => item(pull, [`${ledgers/* DISBELIEFS */.f[cause]}.`])),
        },
    ];
}
function notesOf({ pullRequests, verdicts, gatingFindings: { byFolder } }) {
    if (pullRequests.believed === 0)
        return [
            'There is no ledger to count. Give an earlier --since, or check that Quorum runs there.',
        ];
    const older = verdicts.pullRequests[UNRECORDED];
    return [
        'A pull request counts under its last verdict. A finding counts for each reviewer who raised it, and one that was disputed is in another column too.',
        'Spend is what Quorum worked out from tokens and prices, and is not an invoice.',
        older !== undefined &&
            `An earlier release wrote ${(0,wording/* count */.U9)(older, 'ledger')} without verdicts, times or incomplete runs. The default thresholds say which closed findings there had gated.`,
        byFolder.length > MOST_FOLDERS &&
            `These are the first ${MOST_FOLDERS} of ${whole(byFolder.length)} folders. --json has them all.`,
    ].flatMap((note) => note || []);
}
function sectionsOf(stats) {
    const { opened, believed, notBelieved, withoutLedger } = stats.pullRequests;
    return {
        title: `Quorum in ${(0,wording/* listOf */.c3)(stats.repositories, 3)}`,
        scope: `${(0,wording/* count */.U9)(opened, 'pull request')} opened since ${stats.since}: ${whole(believed)} with a sealed ledger, ${whole(notBelieved)} with one that cannot be believed, and ${whole(withoutLedger)} with none.`,
        figures: figuresOf(stats),
        tables: tablesOf(stats).filter(({ rows }) => rows.length > 0),
        lists: listsOf(stats).filter(({ items }) => items.length > 0),
        notes: notesOf(stats),
    };
}

;// CONCATENATED MODULE: ./src/history/stats/page.ts




const TONES = {
    fixed: 'good',
    waived: 'warn',
    overridden: 'bad',
    dismissed: 'plain',
    open: 'plain',
};
function chart(all) {
    const bars = FATES.map((fate) => (0,page/* bar */.M0)(`${all[fate].toLocaleString('en-US')} ${fate}`, all[fate] / all.total, TONES[fate]));
    return (0,page/* part */.y_)('What became of gating findings', (0,markup/* html */.q) `<div class="card">${bars}</div>`);
}
function card({ label, url, title, lines }) {
    const name = /^https?:\/\//.test(url) ? (0,markup/* html */.q) `<a href="${url}">${label}</a>` : label;
    const details = lines.map((line, at) => (0,markup/* html */.q) `<div class="${at > 0 ? 'faint' : ''}">${line}</div>`);
    return (0,markup/* html */.q) `<div class="card"><strong>${name} ${title}</strong>${details}</div>`;
}
function statsPage(stats) {
    const { title, scope, figures, tables, lists, notes } = sectionsOf(stats);
    const { all } = stats.gatingFindings;
    return (0,page/* renderPage */.Cf)({
        kicker: 'quorum stats',
        title,
        lead: scope,
        body: [
            (0,page/* tiles */.os)(figures),
            all.total > 0 && chart(all),
            tables.map((each) => (0,page/* part */.y_)(each.title, (0,page/* table */.tp)(each.columns, each.rows))),
            lists.map((each) => (0,page/* part */.y_)(each.title, each.items.map(card))),
            (0,page/* part */.y_)('Notes', (0,page/* bullets */.e5)(notes)),
        ],
    });
}

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
;// CONCATENATED MODULE: ./src/history/stats/terminal.ts


function tableLines({ title, columns, rows }) {
    const cells = [columns, ...rows].map((row) => row.map(plain/* plain */.pj));
    const widths = columns.map((_, at) => Math.max(...cells.map((row) => row[at]?.length ?? 0)));
    const padded = (cell, at) => at === 0 ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
    return [title, ...cells.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd())];
}
const listLines = ({ title, items }) => [
    title,
    ...items.flatMap((item) => [
        `  ${(0,plain/* plain */.pj)(`${item.label} ${item.title}`)}`,
        ...item.lines.map((line) => `    ${(0,plain/* plain */.pj)(line)}`),
    ]),
];
function statsText(stats) {
    const { title, scope, figures, tables, lists, notes } = sectionsOf(stats);
    const blocks = [
        [(0,plain/* plain */.pj)(title), scope],
        figures.map(({ label, value, note }) => `  ${label}: ${value} (${note})`),
        ...tables.map(tableLines),
        ...lists.map(listLines),
        notes,
    ];
    const texts = blocks.filter(({ length }) => length > 0).map((lines) => lines.join('\n'));
    return `${texts.join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./src/cli/change/pull-request-address.ts
var pull_request_address = __webpack_require__(5369);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/ledgers.ts
var cli_ledgers = __webpack_require__(58984);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/pull-request.ts + 22 modules
var pull_request = __webpack_require__(33400);
;// CONCATENATED MODULE: ./src/cli/stats/run.ts













async function writePage(path, page) {
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, page);
    }
    catch (error) {
        throw new setup_error/* SetupError */.w(`Could not write ${path} (${(0,setup_error/* messageOf */.b)(error)}). Give --html another file.`);
    }
    (0,progress/* tell */.q)(`Wrote ${path}`);
}
async function runStats(options) {
    const remotes = await (0,folders/* askGit */.gG)('remote', '-v');
    const addresses = (options.repo ?? [undefined])
        .map((given) => (0,pull_request_address/* locateRepository */.Z)(given, remotes, process.env))
        .map((address) => ({ ...address, name: `${address.owner}/${address.repo}` }))
        .filter(({ name }, at, all) => all.findIndex((a) => a.name.toLowerCase() === name.toLowerCase()) === at);
    async function* ledgers(signal) {
        for (const address of addresses)
            yield* (0,cli_ledgers/* readLedgers */.D)((0,cli_ledgers/* connectTo */.m)(address, signal), options);
    }
    const scope = { repositories: addresses.map(({ name }) => name), since: options.since };
    const stats = await (0,interruption/* interruptibly */.I)((signal) => gatherStats(ledgers(signal), scope).catch(pull_request.explainToPerson));
    process.stdout.write(options.json ? `${(0,plain/* inertJson */.nl)(stats, 2)}\n` : statsText(stats));
    if (options.html !== undefined)
        await writePage(options.html, statsPage(stats));
}


/***/ }),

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


/***/ }),

/***/ 18268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ prose),
/* harmony export */   q: () => (/* binding */ html)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80206);

/** HTML that is ours. Only `html` makes it, so anyone else's words can only be text. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
const escape = (text) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
function sourceOf(content) {
    if (content === false || content === null)
        return '';
    if (content instanceof Markup)
        return content.source;
    return typeof content === 'object' ? content.map(sourceOf).join('') : escape(String(content));
}
/** A template whose values are escaped, unless they were made by it. Quote every attribute. */
const html = (parts, ...values) => new Markup(parts.map((part, at) => part + sourceOf(values[at] ?? null)).join(''));
/** A model's prose, with what it put between backticks set as code. */
const prose = (text) => text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? html `<code>${part}</code>` : part));


/***/ }),

/***/ 63159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ renderPage),
/* harmony export */   M0: () => (/* binding */ bar),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   os: () => (/* binding */ tiles),
/* harmony export */   qS: () => (/* binding */ badge),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   y_: () => (/* binding */ part)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18268);
// The frame and the parts of a page that stands alone: no script, and nothing to fetch.


function renderPage({ kicker, title, lead, body }) {
    const styles = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "page.css", 'utf8');
    const main = (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<main>
    <header>
      <p class="kicker">${kicker}</p>
      <h1>${title}</h1>
      <p class="lead">${lead}</p>
    </header>
    ${body}
  </main>`;
    return [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
        (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<title>${kicker}: ${title}</title>`.source,
        `<style>\n${styles}</style>`,
        `${main.source}\n</html>\n`,
    ].join('\n');
}
const part = (heading, ...body) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<section>
    <h2>${heading}</h2>
    ${body}
  </section>`;
const badge = (text, tone = 'plain') => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<span class="badge ${tone}">${text}</span>`;
/** The few figures that a reader should leave with. */
const tiles = (all) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<div class="tiles">
    ${all.map(({ label, value, note }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<div class="tile">
          <span>${label}</span><strong>${value}</strong><small>${note}</small>
        </div>`)}
  </div>`;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
/** `share` and the ends of `interval` are from 0 to 1. */
function bar(label, share, tone, interval) {
    const [from = 0, to = 0] = interval ?? [];
    const whisker = to > from && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<b style="left:${percent(from)};width:${percent(to - from)}"></b>`;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<div class="bar ${tone}">
    <div aria-hidden="true"><i style="width:${percent(share)}"></i>${whisker}</div>
    <span>${label}</span>
  </div>`;
}
const table = (head, rows) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<div class="scroll">
    <table>
      <thead>
        <tr>
          ${head.map((cell) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<th scope="col">${cell}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<tr>
              ${row.map((cell) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<td>${cell}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  </div>`;
const bullets = (items) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<ul>
    ${items.map((item) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .q) `<li>${item}</li>`)}
  </ul>`;


/***/ })

};
