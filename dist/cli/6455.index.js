export const id = 6455;
export const ids = [6455];
export const modules = {

/***/ 76455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runBacktest: () => (/* binding */ runBacktest)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/core/findings/finding.ts
var findings_finding = __webpack_require__(53699);
// EXTERNAL MODULE: ./src/core/reviewers/table.ts
var table = __webpack_require__(74804);
// EXTERNAL MODULE: ./src/model/cost/prices.ts
var cost_prices = __webpack_require__(54901);
// EXTERNAL MODULE: ./src/review/verify.ts + 2 modules
var verify = __webpack_require__(14042);
;// CONCATENATED MODULE: ./src/history/backtest/meter.ts



const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const totalUsage = (all) => ({
    calls: sum(all, (each) => each.calls),
    inputTokens: sum(all, (each) => each.inputTokens),
    cacheWriteTokens: sum(all, (each) => each.cacheWriteTokens),
    cacheReadTokens: sum(all, (each) => each.cacheReadTokens),
    outputTokens: sum(all, (each) => each.outputTokens),
    costUsd: sum(all, (each) => each.costUsd),
});
/** A shared prefix is written once, and a later turn reads all that the turn before it cached. */
function perfectCacheCost(calls, prices) {
    const written = new Set();
    const cachedBy = new Map();
    return sum(calls, ({ agent, model, turn, prefix, prefixShare, tokens }) => {
        const prompt = tokens.inputTokens + tokens.cacheWriteTokens + tokens.cacheReadTokens;
        const cached = turn === 1 ? Math.round(prompt * prefixShare) : prompt;
        const before = turn > 1 ? (cachedBy.get(agent) ?? 0) : written.has(prefix) ? cached : 0;
        const read = Math.min(before, cached);
        written.add(prefix);
        cachedBy.set(agent, cached);
        return (0,cost_prices/* costOf */.ho)((0,cost_prices/* priceOf */.xx)(model, prices, prompt), {
            inputTokens: prompt - cached,
            cacheReadTokens: read,
            cacheWriteTokens: cached - read,
            outputTokens: tokens.outputTokens,
        });
    });
}
/** Counts what one stage of one case asks of the model. */
class Meter {
    calls = [];
    started = [];
    afterTriage = [];
    began = performance.now();
    onBilled = (call) => void this.calls.push(call);
    record = (event) => {
        if (event.type === 'start')
            this.started.push(event);
        if (event.type === 'decision')
            this.afterTriage.push(...(event.afterTriage ?? []));
    };
    usage = () => totalUsage(this.calls.map(({ tokens, costUsd }) => ({ ...tokens, costUsd, calls: 1 })));
    effort(prices) {
        // By who waits for whom and not by the clock, so that a slow endpoint changes nothing.
        const verifiers = this.started.filter(({ role }) => role === table/* VERIFIER */.zO);
        const last = verifiers.filter(({ agent }) => agent.startsWith(verify/* VERIFIER_OF_REPEATS */.gA));
        const checking = verifiers.flatMap(({ agent }) => [
            [agent],
            ...last.map((each) => [agent, each.agent]),
        ]);
        const sequences = this.started
            .filter(({ role }) => role !== table/* VERIFIER */.zO)
            .flatMap(({ role, agent }) => {
            const before = this.afterTriage.includes(role) ? [table/* TRIAGE */.le, agent] : [agent];
            return [before, ...checking.map((after) => [...before, ...after])];
        });
        const longest = (all) => Math.max(0, ...sequences.map((own) => all.filter(({ agent }) => own.includes(agent)).length));
        return {
            usage: this.usage(),
            perfectCacheUsd: perfectCacheCost(this.calls, prices),
            conversations: this.started.length,
            longestSequence: { conversations: longest(this.started), calls: longest(this.calls) },
            seconds: Math.round(performance.now() - this.began) / 1000,
        };
    }
}

;// CONCATENATED MODULE: ./src/history/backtest/result.ts
/** The findings that stand, and describe the defect. */
const hitsOf = ({ findings }) => findings.filter(({ status, matches }) => status === 'open' && matches.length > 0);
function trialOf(outcome, review, judged) {
    const { effort } = review;
    if ('error' in review)
        return { ending: 'incomplete', verdict: null, error: review.error, findings: [], ...effort };
    const answers = judged && 'value' in judged ? judged.value.answers : [];
    const { verdict } = review.value;
    const findings = review.value.findings.map((finding) => {
        const answer = answers.find(({ id }) => id === finding.key);
        const judge = answer ? { right: answer.right, reason: answer.reason } : null;
        return { ...finding, matches: answer?.labels ?? [], judge };
    });
    const ended = (ending, error = null) => ({
        ending,
        verdict,
        error,
        findings,
        ...effort,
    });
    if (outcome === 'held')
        return ended(verdict === 'APPROVED' ? 'passed' : 'stopped');
    if (judged && 'error' in judged)
        return ended('incomplete', `The judge did not finish. ${judged.error}`);
    const hits = hitsOf({ findings });
    if (hits.length === 0)
        return ended('missed');
    return ended(hits.some(({ gating }) => gating) ? 'caught' : 'found');
}

;// CONCATENATED MODULE: ./src/history/backtest/figures.ts
// The totals of a backtest. An incomplete trial is counted as that, and in no share.



const Z = 1.96;
function shareOf(items, test) {
    const [count, of] = [items.filter(test).length, items.length];
    if (of === 0)
        return { count, of, interval: [0, 1] };
    const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
    const reach = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
    const rounded = (end) => Math.abs(Math.round(end * 1000) / 1000);
    return { count, of, interval: [rounded(centre - reach), rounded(centre + reach)] };
}
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}
const mean = (trials, of) => sum(trials, of) / Math.max(1, trials.length);
const isComplete = (trial) => trial !== undefined && trial.ending !== 'incomplete';
const isCaught = ({ ending }) => ending === 'caught';
const isStopped = ({ verdict }) => verdict !== 'APPROVED';
const isFoundAtMedium = (trial) => hitsOf(trial).some(({ severity }) => (0,findings_finding/* atLeast */.jZ)(severity, 'medium'));
const finished = (cases, arm) => cases.map(({ arms }) => arms[arm]).filter(isComplete);
const recallOf = (trials) => ({
    caught: shareOf(trials, isCaught),
    foundNotStopping: shareOf(trials, ({ ending }) => ending === 'found'),
    missed: shareOf(trials, ({ ending }) => ending === 'missed'),
    foundAtMedium: shareOf(trials, isFoundAtMedium),
    stoppedForAnyFinding: shareOf(trials, isStopped),
});
const severityOf = ({ defects }) => findings_finding/* SEVERITIES */.oC.find((grade) => defects.some(({ severity }) => severity === grade)) ?? null;
function totalsOf(cases, arm, { changesAMonth }) {
    const regressions = cases.filter(({ outcome }) => outcome === 'broke');
    const broke = finished(regressions, arm);
    const held = finished(cases.filter(({ outcome }) => outcome === 'held'), arm);
    const all = [...broke, ...held];
    const by = (groupOf) => Object.fromEntries([...new Set(regressions.flatMap((each) => groupOf(each) ?? []))].map((group) => [
        group,
        recallOf(finished(regressions.filter((each) => groupOf(each) === group), arm)),
    ]));
    // Regressions tend to be the larger changes, so the ordinary ones stand for a month.
    const usual = mean(held.length > 0 ? held : all, ({ usage }) => usage.costUsd);
    return {
        incomplete: cases.filter(({ arms }) => arms[arm]?.ending === 'incomplete').length,
        regressions: recallOf(broke),
        bySource: by(({ source }) => source),
        bySeverity: by(severityOf),
        ordinaryStopped: shareOf(held, isStopped),
        thresholds: findings_finding/* SEVERITIES */.oC.map((threshold) => ({
            threshold,
            caught: shareOf(broke, (trial) => hitsOf(trial).some(({ gatesAt }) => gatesAt.includes(threshold))),
            ordinaryStopped: shareOf(held, ({ findings }) => findings.some(({ gatesAt }) => gatesAt.includes(threshold))),
        })),
        usage: totalUsage(cases.flatMap(({ arms }) => arms[arm]?.usage ?? [])),
        aChange: {
            reviews: all.length,
            meanCostUsd: mean(all, ({ usage }) => usage.costUsd),
            meanPerfectCacheUsd: mean(all, ({ perfectCacheUsd }) => perfectCacheUsd),
            medianSeconds: median(all.map(({ seconds }) => seconds)),
            medianCalls: median(all.map(({ usage }) => usage.calls)),
            medianConversations: median(all.map(({ conversations }) => conversations)),
            medianCallsInSequence: median(all.map(({ longestSequence }) => longestSequence.calls)),
        },
        aMonth: changesAMonth === null || all.length === 0
            ? null
            : {
                changes: changesAMonth,
                costUsd: changesAMonth * usual,
                stops: held.length > 0
                    ? changesAMonth * mean(held, (trial) => Number(isStopped(trial)))
                    : null,
            },
    };
}
/** The two-sided sign test: the chance of a split this uneven between equal arms. */
function signTest(wins, losses) {
    let [term, tail] = [0.5 ** (wins + losses), 0];
    for (let k = 0; k <= Math.min(wins, losses); k++) {
        tail += term;
        term *= (wins + losses - k) / (k + 1);
    }
    return Math.min(1, 2 * tail);
}
/** The cases in which the panel did better or worse, of those that both arms finished. */
function compare(cases, kind, isGood) {
    const pairs = cases.flatMap(({ id, outcome, arms: { panel, onePrompt } }) => outcome === kind && isComplete(panel) && isComplete(onePrompt)
        ? { id, lead: Number(isGood(panel)) - Number(isGood(onePrompt)) }
        : []);
    const ids = (wanted) => pairs.filter(({ lead }) => lead === wanted).map(({ id }) => id);
    const [wins, losses] = [ids(1), ids(-1)];
    return { wins, losses, ties: ids(0).length, p: signTest(wins.length, losses.length) };
}
/** The content of backtest.json. */
function reportOf(setting, cases) {
    const hasBoth = cases.some(({ arms }) => arms.onePrompt);
    return {
        schemaVersion: 1,
        setting,
        totals: {
            panel: totalsOf(cases, 'panel', setting),
            onePrompt: hasBoth ? totalsOf(cases, 'onePrompt', setting) : null,
        },
        comparison: hasBoth
            ? {
                caught: compare(cases, 'broke', isCaught),
                foundAtMedium: compare(cases, 'broke', isFoundAtMedium),
                stoppedForAnyFinding: compare(cases, 'broke', isStopped),
                ordinaryPassed: compare(cases, 'held', (trial) => !isStopped(trial)),
            }
            : null,
        labellingUsd: sum(cases, ({ labellingUsd }) => labellingUsd),
        cases,
    };
}

// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
;// CONCATENATED MODULE: ./src/history/backtest/merge.ts



function parseReport(path, text) {
    try {
        const { schemaVersion, setting, cases } = JSON.parse(text);
        if (schemaVersion !== 1 || !Array.isArray(cases))
            throw new Error('it holds no cases');
        // Totalling reads every field that a share rests on.
        return reportOf(setting, cases);
    }
    catch (error) {
        throw new setup_error/* SetupError */.w(`${path} is no result of a backtest (${(0,setup_error/* messageOf */.b)(error)}). Give --merge the backtest.json of each shard.`);
    }
}
const isFinished = ({ arms }) => Object.values(arms).every(({ ending }) => ending !== 'incomplete');
const runOf = ({ missingShards: _, ...setting }) => (0,digest/* digestOf */.o)(setting);
const otherShards = ({ index, of }) => Array.from({ length: of }, (_, at) => `${at + 1}/${of}`).toSpliced(index - 1, 1);
/** A case that two files hold counts once, and a finished one outranks an unfinished one. */
function mergeReports(files) {
    const reports = files.map(({ path, text }) => ({ path, ...parseReport(path, text) }));
    const [first] = reports;
    if (!first)
        throw new setup_error/* SetupError */.w('Give --merge the backtest.json of each shard.');
    const other = reports.find(({ setting }) => runOf(setting) !== runOf(first.setting));
    if (other)
        throw new setup_error/* SetupError */.w(`${first.path} and ${other.path} differ in repository, model, policy or note. Merge only the shards of one run.`);
    const counts = reports.flatMap(({ setting }) => setting.missingShards?.[0]?.split('/')[1] ?? []);
    if (new Set(counts).size > 1)
        throw new setup_error/* SetupError */.w('These runs differ in their number of shards. Merge only those of one run.');
    const cases = new Map();
    for (const each of reports.flatMap((report) => report.cases))
        if (!cases.has(each.id) || isFinished(each))
            cases.set(each.id, each);
    const missingShards = first.setting.missingShards?.filter((shard) => reports.every(({ setting }) => setting.missingShards?.includes(shard)));
    return reportOf({ ...first.setting, ...(missingShards && { missingShards }) }, [
        ...cases.values(),
    ]);
}

// EXTERNAL MODULE: ./src/report/html/markup.ts
var markup = __webpack_require__(18268);
// EXTERNAL MODULE: ./src/report/html/page.ts
var page = __webpack_require__(63159);
;// CONCATENATED MODULE: ./src/history/backtest/wording.ts
// What the terminal and the page both say.


const ENDINGS = {
    caught: 'Stopped',
    found: 'Found, not stopped',
    missed: 'Missed',
    stopped: 'Stopped',
    passed: 'Passed',
    incomplete: 'Incomplete',
};
const usd = (amount) => amount > 0 && amount < 0.005 ? '<$0.01' : `$${amount.toFixed(amount < 100 ? 2 : 0)}`;
const outOf = ({ count: part, of }) => of === 0 ? 'none' : `${part} of ${of}`;
const range = ({ of, interval }) => of === 0
    ? 'no case finished'
    : `likely ${interval.map((end) => Math.round(100 * end)).join(' to ')}%`;
const duration = (seconds) => seconds < 120 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
function backtestHeadline({ totals: { panel } }) {
    const { regressions: { caught }, ordinaryStopped: held, } = panel;
    const parts = [
        ...(caught.of > 0 ? [`${caught.count} of ${(0,wording/* count */.U9)(caught.of, 'regression')}`] : []),
        ...(held.of > 0 ? [`${held.count} of ${(0,wording/* count */.U9)(held.of, 'ordinary change')}`] : []),
    ];
    return parts.length > 0
        ? `Quorum would have stopped ${parts.join(', and ')}`
        : 'No case was scored';
}
const missingPart = ({ missingShards = [] }) => missingShards.length > 0
    ? `This is a part of the run. It lacks ${(0,wording/* count */.U9)(missingShards.length, 'shard')}: ${(0,wording/* listOf */.c3)(missingShards, 8)}.`
    : null;
function keyFigures({ regressions, ordinaryStopped, aChange, aMonth }) {
    const { caught, foundNotStopping, missed } = regressions;
    const others = `${foundNotStopping.count} more found, ${missed.count} missed`;
    const cost = {
        label: 'Cost a change',
        value: usd(aChange.meanCostUsd),
        note: `${usd(aChange.meanPerfectCacheUsd)} with a perfect cache; median ${duration(aChange.medianSeconds)}`,
    };
    const month = aMonth && {
        label: 'Cost a month',
        value: usd(aMonth.costUsd),
        note: `${(0,wording/* count */.U9)(aMonth.changes, 'change')}, one review each${aMonth.stops === null ? '' : `; about ${Math.round(aMonth.stops)} stopped`}`,
    };
    return [
        { label: 'Regressions stopped', value: outOf(caught), note: `${range(caught)}; ${others}` },
        { label: 'Ordinary ones stopped', value: outOf(ordinaryStopped), note: range(ordinaryStopped) },
        ...(aChange.reviews > 0 ? [cost] : []),
        ...(month ? [month] : []),
    ];
}
/** `block-at` may not be below the other threshold. */
const policyLines = (threshold, { blockAt }) => [
    `request-changes-at: ${threshold}`,
    ...((0,findings_finding/* atLeast */.jZ)(blockAt, threshold) ? [] : [`block-at: ${threshold}`]),
];
const COMPARISON_HEAD = ['', 'Panel', 'One prompt', 'Wins', 'Losses', 'p'];
function comparisonRows({ totals: { panel, onePrompt }, comparison }) {
    if (!onePrompt || !comparison)
        return [];
    const row = (name, key, of) => {
        const { wins, losses, p } = comparison[key];
        const shares = [panel, onePrompt].map((totals) => outOf(of(totals)));
        return [name, ...shares, `${wins.length}`, `${losses.length}`, p.toFixed(2)];
    };
    const both = (name, of) => [
        name,
        of(panel),
        of(onePrompt),
        '',
        '',
        '',
    ];
    return [
        row('Stopped for the defect', 'caught', (each) => each.regressions.caught),
        row('Found at medium or above', 'foundAtMedium', (each) => each.regressions.foundAtMedium),
        row('Stopped for any finding', 'stoppedForAnyFinding', (each) => each.regressions.stoppedForAnyFinding),
        row('Ordinary changes stopped', 'ordinaryPassed', (each) => each.ordinaryStopped),
        both('Cost a change', ({ aChange }) => usd(aChange.meanCostUsd)),
        both('With a perfect cache', ({ aChange }) => usd(aChange.meanPerfectCacheUsd)),
        both('Incomplete', ({ incomplete }) => `${incomplete}`),
    ];
}
const caveatsOf = ({ setting }) => [
    `Matches between findings and defects are model-labelled, by ${setting.judgeModel}. So is each defect that the list of cases did not describe.`,
    'History shows only some regressions: those whose fix can be traced to a change. They may be the easier ones to see.',
    'An ordinary change is one that no later commit blames. It may still have a defect, so read a stop before you count it as wrong.',
    'A model may know a public repository, and its later fixes, from its training.',
    'Ranges are 95% Wilson intervals, from one run. Reviewers had each title, and no description or issue from GitHub.',
];

;// CONCATENATED MODULE: ./src/history/backtest/page.ts





const TONES = {
    caught: 'good',
    found: 'warn',
    missed: 'bad',
    stopped: 'warn',
    passed: 'good',
    incomplete: 'plain',
};
const LINE_TONES = { '+': 'good', '-': 'bad' };
const MOST_FILES = 2;
const paragraph = (content) => (0,markup/* html */.q) `<p>${content}</p>`;
const aside = (content) => (0,markup/* html */.q) `<p class="faint">${content}</p>`;
const notice = (content) => (0,markup/* html */.q) `<p class="notice">${content}</p>`;
const findingOf = ({ severity, title, path, line, explanation }) => [
    (0,markup/* html */.q) `<p>${(0,page/* badge */.qS)(severity)} <strong>${(0,markup/* prose */.C)(title)}</strong></p>`,
    path !== '' && (0,markup/* html */.q) `<p><code>${path}${line > 0 && `:${line}`}</code></p>`,
    paragraph((0,markup/* prose */.C)(explanation)),
];
function fixOf({ fix, defects }) {
    if (!fix)
        return null;
    const atFault = ({ path }) => Number(defects.some((each) => each.path === path));
    const files = fix.files.toSorted((a, b) => atFault(b) - atFault(a));
    const lineOf = (line) => (0,markup/* html */.q) `<span class="${LINE_TONES[line.charAt(0)] ?? 'plain'}">${line}</span>`;
    return [
        (0,markup/* html */.q) `<h3>The real fix</h3>
      <p>
        <strong>${(0,markup/* prose */.C)(fix.title)}</strong> <small>${fix.commit.slice(0, 7)}, ${fix.date}</small>
      </p>`,
        files.slice(0, MOST_FILES).map(({ path, lines }) => (0,markup/* html */.q) `<code>${path}</code>
          <pre>${lines.map(lineOf)}</pre>`),
        files.length > MOST_FILES && aside('It changes other files too.'),
    ];
}
function detailOf(result, trial) {
    const gating = trial.findings.filter((finding) => finding.gating);
    if (trial.error !== null)
        return paragraph(trial.error);
    if (result.outcome === 'held')
        return gating.map(findingOf);
    const hits = hitsOf(trial);
    return (0,markup/* html */.q) `<div class="columns">
    <div>
      <h3>What went wrong</h3>
      ${result.defects.map(({ note, severity }) => paragraph([severity && [(0,page/* badge */.qS)(severity), ' '], (0,markup/* prose */.C)(note)]))}
      <h3>What Quorum said</h3>
      ${hits.length > 0 ? hits.map(findingOf) : aside('Nothing about this defect.')}
      ${trial.ending !== 'caught' && gating.length > 0 && [aside('It stopped the change for something else:'), (0,page/* bullets */.e5)(gating.map(({ title }) => (0,markup/* prose */.C)(title)))]}
    </div>
    <div>${fixOf(result)}</div>
  </div>`;
}
function nameOf({ id, title, repo, head, date }) {
    const facts = [repo, head?.slice(0, 7), date].filter(Boolean).join(' · ');
    return (0,markup/* html */.q) `<strong>${(0,markup/* prose */.C)(title ?? id)}</strong> <small>${facts}</small>`;
}
/** The first card of each ending is open, so that a long list can still be scanned. */
const cardsOf = (cases, ...endings) => endings.flatMap((ending) => cases
    .flatMap((result) => result.arms.panel?.ending === ending ? { result, trial: result.arms.panel } : [])
    .map(({ result, trial }, at) => {
    const body = (0,markup/* html */.q) `<summary>
            ${(0,page/* badge */.qS)(ENDINGS[ending], TONES[ending])} ${nameOf(result)}
          </summary>
          ${detailOf(result, trial)}`;
    return at === 0
        ? (0,markup/* html */.q) `<details class="card" open>${body}</details>`
        : (0,markup/* html */.q) `<details class="card">${body}</details>`;
}));
function chartOf({ setting, totals }) {
    const barOf = (share, noun, tone) => share.of > 0 && (0,page/* bar */.M0)(`${outOf(share)} ${noun}`, share.count / share.of, tone, share.interval);
    const rows = totals.panel.thresholds.map(({ threshold, caught, ordinaryStopped }) => (0,markup/* html */.q) `<div class="card row">
        <div>
          <pre>${policyLines(threshold, setting).join('\n')}</pre>
          ${threshold === setting.requestChangesAt && (0,page/* badge */.qS)('in this run')}
        </div>
        <div>
          ${barOf(caught, 'regressions', 'good')}${barOf(ordinaryStopped, 'ordinary changes', 'warn')}
        </div>
      </div>`);
    return (0,page/* part */.y_)('What each threshold would stop', aside((0,markup/* prose */.C)('Copy a line into `.github/quorum.yml`. The thin lines show the likely range.')), rows);
}
function comparisonOf(report) {
    const rows = comparisonRows(report);
    const differing = report.cases.flatMap((result) => {
        const { panel, onePrompt } = result.arms;
        if (!panel || !onePrompt || panel.ending === onePrompt.ending)
            return [];
        return [
            [
                nameOf(result),
                ...[panel, onePrompt].map(({ ending }) => (0,page/* badge */.qS)(ENDINGS[ending], TONES[ending])),
            ],
        ];
    });
    return (rows.length > 0 &&
        (0,page/* part */.y_)('Against one plain prompt', aside('A win is a case in which only the panel did right. p is the chance of so uneven a split between equals.'), (0,page/* table */.tp)(COMPARISON_HEAD, rows), differing.length > 0 && [
            (0,markup/* html */.q) `<br />`,
            (0,page/* table */.tp)(['Where they differ', 'Panel', 'One prompt'], differing),
        ]));
}
function renderBacktestPage(report) {
    const { setting, totals, cases } = report;
    const listed = (heading, items) => items.length > 0 && (0,page/* part */.y_)(heading, items);
    const folded = (summary, items) => items.length > 0
        ? [
            (0,markup/* html */.q) `<details class="card">
            <summary>${summary}</summary>
            ${(0,page/* bullets */.e5)(items)}
          </details>`,
        ]
        : [];
    const passed = cases.filter(({ arms }) => arms.panel?.ending === 'passed').map(nameOf);
    const rejected = cases.flatMap((each) => each.rejected === null ? [] : [[nameOf(each), (0,markup/* html */.q) `<br />`, (0,markup/* prose */.C)(each.rejected)]]);
    const dates = cases.flatMap(({ date }) => date ?? []).sort();
    const span = dates[0] !== dates.at(-1) ? `, from ${dates[0] ?? ''} to ${dates.at(-1) ?? ''}` : '';
    const { incomplete, aChange } = totals.panel;
    return (0,page/* renderPage */.Cf)({
        kicker: `Quorum backtest · ${setting.name}`,
        title: backtestHeadline(report),
        lead: `${(0,wording/* count */.U9)(aChange.reviews, 'past change')}${span}, each reviewed by ${setting.model} as of its own day. A regression is a change that a later commit had to fix.`,
        body: [
            [setting.note, missingPart(setting)].map((text) => text !== null && notice(text)),
            incomplete > 0 && notice(`Incomplete, and in no share below: ${(0,wording/* count */.U9)(incomplete, 'case')}.`),
            (0,page/* tiles */.os)(keyFigures(totals.panel)),
            aChange.reviews > 0 && chartOf(report),
            listed('Regressions', cardsOf(cases, 'caught', 'found', 'missed')),
            listed('Ordinary changes', [
                ...cardsOf(cases, 'stopped'),
                ...folded(`${passed.length} passed`, passed),
            ]),
            listed('Not scored', [
                ...cardsOf(cases, 'incomplete'),
                ...folded(`${(0,wording/* count */.U9)(rejected.length, 'candidate')} whose fix was for something else`, rejected),
            ]),
            comparisonOf(report),
            (0,page/* part */.y_)('How far to trust this', (0,page/* bullets */.e5)(caveatsOf(report))),
        ],
    });
}

// EXTERNAL MODULE: ./src/review/planner.ts + 1 modules
var planner = __webpack_require__(99415);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/agent/tools.ts
var tools = __webpack_require__(15386);
// EXTERNAL MODULE: ./src/core/findings/life.ts
var life = __webpack_require__(32946);
// EXTERNAL MODULE: ./src/review/manager.ts + 14 modules
var manager = __webpack_require__(15962);
// EXTERNAL MODULE: ./src/review/reviewers/prompts.ts
var prompts = __webpack_require__(73908);
// EXTERNAL MODULE: ./src/review/reviewers/reports.ts
var reports = __webpack_require__(32940);
// EXTERNAL MODULE: ./node_modules/typebox/build/index.mjs + 317 modules
var build = __webpack_require__(6868);
// EXTERNAL MODULE: ./src/agent/data.ts
var data = __webpack_require__(48177);
// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/core/reading/record.ts
var reading_record = __webpack_require__(87343);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
// EXTERNAL MODULE: ./src/model/session.ts + 9 modules
var session = __webpack_require__(20353);
// EXTERNAL MODULE: ./src/review/prepare/prepare.ts + 28 modules
var prepare = __webpack_require__(14216);
// EXTERNAL MODULE: ./src/review/prompt/diff.ts + 1 modules
var prompt_diff = __webpack_require__(86201);
// EXTERNAL MODULE: ./src/review/session.ts
var review_session = __webpack_require__(77584);
;// CONCATENATED MODULE: ./src/history/backtest/questions.ts
// The backtest's own conversations: each sees a whole change, with none of the panel's prompts.













/** An answer that the run's cap hurried is not the one that the policy would get. */
function refuseHurried({ isShort }, warnings) {
    if (isShort && warnings.includes(session/* FEWER_TURNS */.H))
        throw new Error('Too little was left of --max-cost-usd to let it read on. Run it again.');
}
// The bundler finds a file only by a literal path.
const PROMPTS = {
    common: new URL(/* asset import */ __webpack_require__(73447), __webpack_require__.b),
    confirm: new URL(/* asset import */ __webpack_require__(33072), __webpack_require__.b),
    general: new URL(/* asset import */ __webpack_require__(59468), __webpack_require__.b),
    judge: new URL(/* asset import */ __webpack_require__(41891), __webpack_require__.b),
};
const questions_prompt = (name) => (0,external_node_fs_.readFileSync)(PROMPTS[name], 'utf8').trim();
const framed = (role, ...sections) => ({
    system: questions_prompt('common'),
    role,
    roleBlock: [`Role: ${role}`, questions_prompt(role), ...sections].join('\n\n'),
});
const generalReview = () => ({
    ...framed('general'),
    tool: reports/* REPORT_REVIEW */.M$,
});
const CONFIRMATION = build/* Type.Object */.ZUJ.Object({ brought: schema/* FLAG */.lx, note: schema/* TEXT */.a$, path: schema/* TEXT */.a$, severity: findings_finding/* SEVERITY */.C$ }, schema/* STRICT */._K);
const confirmation = (fix) => ({
    ...framed('confirm', (0,data/* section */.uW)('The later commit', (0,data/* asData */.F8)(`${(0,data/* quoted */.TL)(fix.message)}\n\n${fix.diff}`))),
    tool: {
        name: 'report_confirmation',
        description: 'Says whether this change brought the defect.',
        inputSchema: CONFIRMATION,
    },
});
const JUDGEMENT = build/* Type.Object */.ZUJ.Object({ id: schema/* TEXT */.a$, labels: build/* Type.Array */.ZUJ.Array(schema/* TEXT */.a$), right: schema/* FLAG */.lx, reason: schema/* TEXT */.a$ }, schema/* STRICT */._K);
/** Findings go by a digest of their words, in its order and with no grade, so none shows its arm. */
function judging(findings, defects) {
    const rows = [...new Map(findings.map((finding) => [finding.key, finding])).values()]
        .map(({ key, path, line, title, explanation }) => ({ id: key, path, line, title, explanation }))
        .sort((a, b) => (a.id < b.id ? -1 : 1));
    const labels = defects.map(({ id, path, note }) => ({ label: id, path, note }));
    return {
        ...framed('judge', (0,data/* section */.uW)('Labels', (0,data/* jsonRows */.GN)(labels)), (0,data/* section */.uW)('Findings', (0,data/* jsonRows */.GN)(rows))),
        tool: {
            name: 'report_judgements',
            description: 'Hands in one answer for each id.',
            inputSchema: build/* Type.Object */.ZUJ.Object({ answers: build/* Type.Array */.ZUJ.Array(JUDGEMENT) }, schema/* STRICT */._K),
        },
        faults: ({ answers }) => [
            ...rows
                .filter(({ id }) => answers.filter((answer) => answer.id === id).length !== 1)
                .map(({ id }) => `answers must hold exactly one entry with the id ${id}.`),
            ...answers
                .flatMap((answer) => answer.labels)
                .filter((label) => !defects.some(({ id }) => id === label))
                .map((label) => `There is no label ${JSON.stringify(label)}.`),
        ],
    };
}
/** Rejects with the cause when the conversation does not finish. */
async function ask({ system, role, roleBlock, tool, faults }, request, access) {
    const { model, signal, record } = access;
    const prepared = await (0,prepare/* prepare */.i)(request, signal);
    const deadline = AbortSignal.timeout(request.rules.policy.limits.timeoutMinutes * 60_000);
    const fresh = { ledger: ledger/* EMPTY_LEDGER */._7, reading: reading_record/* NOTHING_READ */.pp };
    const session = new review_session/* Session */.N(prepared, fresh, model, AbortSignal.any([signal, deadline]), record);
    const asked = prepared.requirements.sources
        .map(({ title, text }) => (0,data/* quoted */.TL)(`${title}\n${text}`))
        .join('\n');
    const diff = await (0,prompt_diff/* renderDiff */.i)(prepared.pieces, prepared, { surroundings: false });
    const outcome = await session.consult(role, {
        agent: role,
        system,
        tools: [...tools/* READING_TOOLS */.l, tool],
        shared: [
            `Today is ${prepared.now.slice(0, 10)}.`,
            (0,data/* section */.uW)('What the change is for', (0,data/* asData */.F8)(asked)),
            (0,data/* section */.uW)('Diff', (0,data/* asData */.F8)(diff)),
        ].join('\n\n'),
        roleBlock,
        reportTool: tool.name,
        checkReport(input) {
            const report = input;
            const errors = faults?.(report) ?? [];
            return Promise.resolve(errors.length > 0 ? { valid: false, errors } : { valid: true, report, doubts: [] });
        },
    }, () => '');
    // The read keeps the timer alive: a combined signal holds its sources only weakly.
    if (!outcome.finished)
        throw new Error(deadline.aborted ? 'It ran out of time. Raise --minutes.' : outcome.cause);
    refuseHurried(access, session.warnings());
    return outcome.report;
}

;// CONCATENATED MODULE: ./src/history/backtest/arms.ts
// The two ways to review a case: the product itself, and one plain prompt to compare it with.










const wordsOf = ({ path, line, severity, title, explanation, quote }) => ({
    key: `F-${(0,digest/* digestOf */.o)(path, line, title, explanation).slice(0, 8)}`,
    path,
    line,
    severity,
    title,
    explanation,
    quote,
});
function remarkOf(finding) {
    const { status, gating, sources, verification } = finding;
    const gates = (requestChangesAt) => status === 'open' &&
        (0,findings_finding/* placesOf */.ek)(finding).some((place) => (0,life/* gatesAt */.ad)(place, { requestChangesAt, blockAt: 'critical' }));
    return {
        ...wordsOf(finding),
        status,
        gating,
        sources,
        verification,
        gatesAt: findings_finding/* SEVERITIES */.oC.filter(gates),
    };
}
/** Push by push. An incomplete review is no measurement, so it rejects with the cause. */
async function panel([first, ...later], access) {
    let last = await (0,manager/* review */.N)({ ...first, ...access });
    for (const push of later) {
        if (!last.result.complete)
            break;
        last = await (0,manager/* review */.N)({ ...push, ...access, ledger: last.ledger });
    }
    const { complete, verdict, reasons, findings, notes } = last.result;
    if (!complete)
        throw new Error(reasons[0]?.message);
    refuseHurried(access, notes);
    return { verdict, findings: findings.map(remarkOf) };
}
/** One general reviewer, with no grounding and no verifier, under the same thresholds. */
async function onePrompt(push, access) {
    const { blockAt, requestChangesAt } = push.rules.policy;
    const findings = (await ask(generalReview(), push, access)).findings.map((finding) => ({
        ...wordsOf(finding),
        status: 'open',
        gating: (0,findings_finding/* atLeast */.jZ)(finding.severity, requestChangesAt),
        sources: ['general'],
        verification: null,
        gatesAt: findings_finding/* SEVERITIES */.oC.filter((floor) => (0,findings_finding/* atLeast */.jZ)(finding.severity, floor)),
    }));
    if (findings.some(({ severity }) => (0,findings_finding/* atLeast */.jZ)(severity, blockAt)))
        return { verdict: 'BLOCKED', findings };
    const stops = findings.some(({ gating }) => gating);
    return { verdict: stops ? 'CHANGES_REQUESTED' : 'APPROVED', findings };
}
/** All that the panel can be told, so that a kept review is made again when any of it changes. */
const panelPrompts = (policy) => [
    (0,prompts/* systemPrompt */.Ao)(),
    (0,prompts/* requirementsMandate */.h9)(),
    (0,prompts/* rereviewRules */.jK)(),
    (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "document.md", 'utf8'),
    ...[table/* TRIAGE */.le, table/* VERIFIER */.zO, ...[...table/* REVIEWERS */.T_, ...policy.reviewers].map(({ name }) => name)].map((role) => (0,prompts/* roleBlock */.QO)(role, policy, [])),
    [...tools/* READING_TOOLS */.l, reports/* REPORT_REVIEW */.M$, reports/* REPORT_TRIAGE */.IB, reports/* REPORT_VERIFICATION */.tR],
];

// EXTERNAL MODULE: ./src/agent/diff.ts
var agent_diff = __webpack_require__(30758);
// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/git/repository.ts + 4 modules
var git_repository = __webpack_require__(78002);
// EXTERNAL MODULE: ./src/git/store.ts + 1 modules
var git_store = __webpack_require__(67596);
// EXTERNAL MODULE: ./src/intake/generated.ts
var generated = __webpack_require__(8793);
// EXTERNAL MODULE: ./src/intake/guidelines.ts + 1 modules
var guidelines = __webpack_require__(41008);
// EXTERNAL MODULE: ./src/intake/requirements/compose.ts + 3 modules
var compose = __webpack_require__(17444);
// EXTERNAL MODULE: ./src/scan/secrets/conceal.ts + 9 modules
var conceal = __webpack_require__(25878);
;// CONCATENATED MODULE: ./src/history/backtest/requests.ts
// What is reviewed of a case: two trees and a title, and nothing later than the change.











/** Checks the commits, and fills in what the list left to them. */
async function locate(subject, clone) {
    if (!('head' in subject.code))
        return subject;
    const head = await clone.resolve(subject.code.head);
    const base = await clone.ask('merge-base', await clone.resolve(subject.code.base), head);
    if (base === null || base === head)
        throw new setup_error/* SetupError */.w(`${subject.id} holds no change. Give the base that its head grew from.`);
    if (subject.fixedBy && subject.defects.length === 0) {
        const fix = await clone.resolve(subject.fixedBy);
        if ((await clone.ask('merge-base', fix, head)) === fix)
            throw new setup_error/* SetupError */.w(`The head of ${subject.id} already holds its fix. Give fixedBy a later commit, and head the change that broke.`);
    }
    const own = await clone.describe(head);
    const [title, date] = [subject.title ?? own.title, subject.date ?? own.date];
    // The report shows the title, and is made to be forwarded.
    const mask = await (0,conceal/* maskFor */.A)([title]);
    return { ...subject, title: mask(title), date, code: { base, head } };
}
async function requestFor({ subject, policy }, repository, base, head) {
    const { issue, date } = subject;
    const title = subject.title ?? '';
    const trees = { base: repository.tree(base), head: repository.tree(head) };
    const link = { label: '#1', url: 'https://example.com/1', relation: 'closing' };
    return {
        change: await repository.change(base, head),
        trees,
        rules: {
            policy,
            problems: [],
            // Today's guidelines may hold the lesson of this very defect.
            guidelines: await (0,guidelines/* readGuidelines */.O)(trees.base),
            isGenerated: await (0,generated/* readGenerated */.O)(trees.base),
        },
        requirements: (0,compose/* composeRequirements */.LW)({
            title,
            description: null,
            branch: '',
            templates: [],
            issues: issue === null ? [] : [{ ...link, title, body: issue }],
        }),
        proposedPolicyProblems: [],
        archive: repository.archive(),
        blame: repository.blame(),
        ...(date !== null && { asOf: date }),
    };
}
/** One commit for each set of files, each on the last, with the same ids every time. */
async function plant(store, commits) {
    const script = commits.flatMap((files, at) => [
        `commit refs/planted\nmark :${at + 1}\ncommitter Quorum <> 0 +0000\ndata 0\n`,
        ...Object.entries(files).map(([path, text]) => `M 100644 inline ${JSON.stringify(path)}\ndata ${Buffer.byteLength(text)}\n${text}\n`),
        `\nget-mark :${at + 1}\n`,
    ]);
    const input = Buffer.from(script.join(''));
    const ids = await (0,git_process/* runGit */.EO)(store.git, ['fast-import', '--quiet'], { input });
    return ids.toString().trim().split('\n');
}
/** Lends a request for each push of a case. Only a planted one has more than one. */
async function withPushes(job, use) {
    const { code } = job.subject;
    if ('head' in code) {
        if (!job.clone)
            throw new Error(`${job.subject.id} has no repository.`);
        return job.clone.lend(async (repository) => use([await requestFor(job, repository, code.base, code.head)]));
    }
    const store = await git_store/* Store */.i.create('sha1');
    try {
        const [base = '', first = '', ...later] = await plant(store, [code.before, ...code.pushes]);
        const repository = new git_repository/* Repository */.L(store);
        const push = (head) => requestFor(job, repository, base, head);
        return await use([await push(first), ...(await Promise.all(later.map(push)))]);
    }
    finally {
        await store.close();
    }
}
const MARKS = { added: '+', removed: '-', context: ' ' };
const MOST = { files: 30, lines: 16, characters: 200 };
const isNearChange = (lines, at) => lines.slice(Math.max(0, at - 1), at + 2).some(({ kind }) => kind !== 'context');
function excerptOf({ path, hunks }) {
    const rows = hunks.flatMap((hunk) => [
        '…',
        ...hunk.lines.map((line, at) => isNearChange(hunk.lines, at) ? MARKS[line.kind] + (0,wording/* shorten */.ml)(line.text, MOST.characters) : '…'),
    ]);
    const lines = rows.filter((row, at) => at > 0 && (row !== '…' || rows[at - 1] !== '…'));
    return { path, lines: lines.length > MOST.lines ? [...lines.slice(0, MOST.lines), '…'] : lines };
}
async function readFix(job) {
    const { clone, subject } = job;
    const commit = subject.fixedBy && (await clone?.find(subject.fixedBy));
    if (!clone || !commit)
        return null;
    const parent = await clone.resolve(`${commit}^`);
    const { date, title, message } = await clone.describe(commit);
    return clone.lend(async (repository) => {
        const { change, mask } = await (0,prepare/* prepare */.i)(await requestFor(job, repository, parent, commit));
        const files = change.files.slice(0, MOST.files).map(excerptOf);
        const diff = (0,agent_diff/* renderChange */.vN)(change.files);
        return { commit, date, title: mask(title), message: mask(message), diff, files };
    });
}

;// CONCATENATED MODULE: ./src/history/backtest/run.ts
// The path of one case: confirm the regression, review the change, judge the findings.







const lastOf = (pushes) => pushes.at(-1) ?? pushes[0];
const reviewStage = (arm, job) => ({
    name: arm,
    job,
    inputs: arm === 'panel' ? panelPrompts(job.policy) : generalReview(),
    work: arm === 'panel' ? panel : (pushes, access) => onePrompt(lastOf(pushes), access),
});
function labelStage(question, job, method) {
    const { models } = job.policy;
    const review = method.judgeModel ?? models.review;
    return {
        name: question.role,
        job: { ...job, policy: { ...job.policy, models: { ...models, review } } },
        inputs: question,
        work: (pushes, access) => ask(question, lastOf(pushes), access),
    };
}
const needsConfirming = ({ subject }) => subject.outcome === 'broke' && subject.defects.length === 0;
/** One case's failure costs only that case. */
async function runCase(job, method) {
    const { code, issue: _, profile: __, ...facts } = job.subject;
    const { arms, stages } = method;
    const result = {
        ...facts,
        ...('head' in code ? code : { base: null, head: null }),
        ...{ fix: null, rejected: null, arms: {}, labellingUsd: 0 },
    };
    const label = async (question) => {
        const staged = await stages.run(labelStage(question, job, method));
        result.labellingUsd += staged.effort.usage.costUsd;
        return staged;
    };
    const unreviewed = (error) => {
        const review = { error, effort: new Meter().effort({}) };
        for (const arm of arms)
            result.arms[arm] = trialOf(facts.outcome, review, null);
        return result;
    };
    let fix = null;
    try {
        fix = await readFix(job);
    }
    catch (error) {
        // A described defect is scored without its fix.
        if (needsConfirming(job))
            return unreviewed((0,setup_error/* messageOf */.b)(error));
    }
    if (fix)
        result.fix = { commit: fix.commit, date: fix.date, title: fix.title, files: fix.files };
    if (needsConfirming(job)) {
        if (!fix)
            return unreviewed('Its fix is not in the repository. Describe it under `comments`.');
        const confirmed = await label(confirmation(fix));
        if ('error' in confirmed)
            return unreviewed(`It could not be confirmed. ${confirmed.error}`);
        const { brought, note, path, severity } = confirmed.value;
        if (!brought)
            return { ...result, rejected: note };
        result.defects = [{ id: 'L1', note, path: path || null, severity }];
    }
    const reviews = await Promise.all(arms.map(async (arm) => ({ arm, review: await stages.run(reviewStage(arm, job)) })));
    const findings = reviews.flatMap(({ review }) => 'value' in review ? review.value.findings : []);
    const judged = facts.outcome === 'broke' && findings.length > 0
        ? await label(judging(findings, result.defects))
        : null;
    for (const { arm, review } of reviews)
        result.arms[arm] = trialOf(facts.outcome, review, judged);
    return result;
}
/** The cost of one turn of each conversation that is still to be held. Null when none is. */
async function estimateCase(job, method) {
    const { arms, stages } = method;
    let { defects } = job.subject;
    let others = 0;
    if (needsConfirming(job)) {
        const fix = await readFix(job);
        const kept = fix && stages.kept(labelStage(confirmation(fix), job, method));
        if (!kept || 'error' in kept)
            others += 1;
        else if (!kept.value.brought)
            return null;
        else
            defects = [{ ...kept.value, id: 'L1', path: kept.value.path || null }];
    }
    const reviews = new Map(arms.map((arm) => [arm, stages.kept(reviewStage(arm, job))]));
    const due = arms.filter((arm) => !reviews.get(arm));
    const findings = [...reviews.values()].flatMap((review) => review && 'value' in review ? review.value.findings : []);
    const awaitsJudge = findings.length > 0 && !stages.kept(labelStage(judging(findings, defects), job, method));
    if (job.subject.outcome === 'broke' && (due.length > 0 || awaitsJudge))
        others += 1;
    if (due.includes('onePrompt'))
        others += 1;
    if (others + due.length === 0)
        return null;
    const { costUsd, calls } = await withPushes(job, async (pushes) => (await (0,planner/* planReview */.Kp)(lastOf(pushes))).estimate);
    return (due.includes('panel') ? costUsd : 0) + (others * costUsd) / Math.max(1, calls);
}

;// CONCATENATED MODULE: ./src/history/backtest/stages.ts
// A stage is one paid step of one case. It is kept under all that it depends on, and within the cap.






/** Raise it when a kept value changes shape. */
const FORMAT = 1;
/** Keeps the spend, plus all that running stages may still spend, within the cap. */
class SpendCap {
    capUsd;
    spentUsd = 0;
    held = new Set();
    waiting = [];
    constructor(capUsd) {
        this.capUsd = capUsd;
    }
    async hold(wanted) {
        const free = () => [...this.held].reduce((left, { usd }) => left - usd, this.capUsd - this.spentUsd);
        while (free() < wanted && this.held.size > 0)
            await new Promise((resolve) => this.waiting.push(resolve));
        const hold = {
            usd: Math.max(0, Math.min(wanted, free())),
            settle: (spent) => {
                this.spentUsd += spent;
                this.held.delete(hold);
                for (const wake of this.waiting.splice(0))
                    wake();
            },
        };
        this.held.add(hold);
        return hold;
    }
}
/** Both limits, because the pushes of a planted case share one allowance. */
function within(policy, maxCostUsd) {
    const maxPullRequestCostUsd = Math.min(policy.limits.maxPullRequestCostUsd, maxCostUsd);
    return { ...policy, limits: { ...policy.limits, maxCostUsd, maxPullRequestCostUsd } };
}
/** What shapes an answer. The other limits decide whether a stage finishes, and not what it says. */
const rulesOf = ({ limits, path: _, ...rules }) => [
    rules,
    limits.maxTurns,
    limits.maxCostUsd,
];
class Stages {
    terms;
    cap;
    constructor(terms) {
        this.terms = terms;
        this.cap = new SpendCap(terms.maxCostUsd);
    }
    get spentUsd() {
        return this.cap.spentUsd;
    }
    kept(stage) {
        try {
            return JSON.parse((0,external_node_fs_.readFileSync)(this.pathOf(stage), 'utf8'));
        }
        catch {
            return null;
        }
    }
    /** Never rejects. A stage that fails is not kept, so the next run takes it up. */
    async run(stage) {
        const kept = this.kept(stage);
        if (kept)
            return kept;
        const { policy } = stage.job;
        const { model, signal } = this.terms;
        const hold = await this.cap.hold(policy.limits.maxCostUsd);
        const meter = new Meter();
        try {
            signal.throwIfAborted();
            if (!model)
                throw new Error('There is no API key: set ANTHROPIC_API_KEY and run it again.');
            const job = { ...stage.job, policy: within(policy, hold.usd) };
            const access = {
                model: { ...model, onBilled: meter.onBilled },
                signal,
                record: meter.record,
                isShort: hold.usd < policy.limits.maxCostUsd,
            };
            const value = await withPushes(job, (pushes) => stage.work(pushes, access));
            const staged = { value, effort: meter.effort(policy.prices) };
            const path = this.pathOf(stage);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.writeFileSync)(`${path}.${process.pid}`, JSON.stringify(staged));
            (0,external_node_fs_.renameSync)(`${path}.${process.pid}`, path);
            return staged;
        }
        catch (error) {
            return { error: (0,setup_error/* messageOf */.b)(error), effort: meter.effort(policy.prices) };
        }
        finally {
            hold.settle(meter.usage().costUsd);
        }
    }
    pathOf({ name, job: { subject, policy }, inputs }) {
        const { code, title, date, issue } = subject;
        const key = (0,digest/* digestOf */.o)(FORMAT, code, title, date, issue, ...rulesOf(policy), inputs);
        const id = subject.id.replace(/[^\w-]/g, '_');
        return (0,external_node_path_.join)(this.terms.folder, 'stages', id, `${name}-${key}.json`);
    }
}

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var dist_ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/core/policy.ts
var core_policy = __webpack_require__(32721);
// EXTERNAL MODULE: ./src/history/day.ts
var day = __webpack_require__(14426);
;// CONCATENATED MODULE: ./src/history/backtest/subject.ts
// A case as the backtest takes it, whether it was found in the history or listed in a file.









const COMMIT_ID = '^[\\da-f]{7,64}$';
const COMMIT = build/* Type.String */.ZUJ.String({ pattern: COMMIT_ID });
const FILES = build/* Type.Record */.ZUJ.Record(schema/* TEXT */.a$, schema/* TEXT */.a$);
const COMMENT = build/* Type.Object */.ZUJ.Object({
    note: schema/* TEXT */.a$,
    path: build/* Type.Optional */.ZUJ.Optional((0,schema/* orNull */.Xd)(schema/* TEXT */.a$)),
    severity: build/* Type.Optional */.ZUJ.Optional(findings_finding/* SEVERITY */.C$),
});
const ENTRY = build/* Type.Partial */.ZUJ.Partial(build/* Type.Object */.ZUJ.Object({
    id: build/* Type.String */.ZUJ.String({ minLength: 1, maxLength: 100 }),
    repo: build/* Type.String */.ZUJ.String({ pattern: '^\\w[\\w.-]*/[\\w.-]+$' }),
    base: COMMIT,
    head: COMMIT,
    title: schema/* TEXT */.a$,
    date: build/* Type.String */.ZUJ.String({ pattern: '^\\d{4}-\\d\\d-\\d\\d' }),
    outcome: build/* Type.Enum */.ZUJ.Enum(['broke', 'held']),
    source: (0,schema/* orNull */.Xd)(schema/* TEXT */.a$),
    fixedBy: (0,schema/* orNull */.Xd)(COMMIT),
    comments: build/* Type.Array */.ZUJ.Array(COMMENT),
    before: FILES,
    pushes: build/* Type.Array */.ZUJ.Array(FILES, { minItems: 1 }),
    stops: schema/* FLAG */.lx,
    issue: schema/* TEXT */.a$,
    profile: build/* Type.Enum */.ZUJ.Enum(core_policy/* PROFILES */.jI),
}));
function subjectOf(entry, index) {
    const { base, head, before = {}, pushes, comments = [], fixedBy = null } = entry;
    const code = pushes ? { before, pushes } : base && head ? { base, head } : null;
    const id = entry.id ?? head?.slice(0, 10);
    if (!code || !id)
        throw new Error(`case ${index + 1} needs base and head, or id and pushes`);
    const broke = entry.stops ?? (comments.length > 0 || fixedBy !== null);
    const outcome = entry.outcome ?? (broke ? 'broke' : 'held');
    if (outcome === 'broke' && comments.length === 0 && fixedBy === null)
        throw new Error(`${id} broke, so it needs fixedBy or comments`);
    const defects = (outcome === 'broke' ? comments : []).map(({ note, path = null, severity = null }, at) => ({ id: `L${at + 1}`, note, path, severity }));
    const { repo = null, title = null, source = null, issue = null, profile = null } = entry;
    const date = entry.date?.slice(0, 10) ?? null;
    if (date !== null && !(0,day/* isDay */.N)(date))
        throw new Error(`the date of ${id} is no day`);
    return { id, repo, title, date, outcome, source, fixedBy, defects, code, issue, profile };
}
/** A list in JSON or YAML, or what `--list --json` printed. */
function parseCases(path, text) {
    const ajv = new dist_ajv.Ajv();
    const isList = ajv.compile(build/* Type.Array */.ZUJ.Array(ENTRY, { minItems: 1 }));
    try {
        const data = (0,dist/* parse */.qg)(text);
        const list = typeof data === 'object' && data !== null && 'cases' in data ? data.cases : data;
        if (!isList(list)) {
            const errors = ajv.errorsText(isList.errors?.slice(0, 1), { dataVar: 'cases' });
            throw new Error(errors.replace(`match pattern "${COMMIT_ID}"`, 'be a commit id'));
        }
        const subjects = list.map(subjectOf);
        const twice = subjects.find(({ id }, at) => subjects.findIndex((each) => each.id === id) < at);
        if (twice)
            throw new Error(`two cases have the id ${twice.id}`);
        return subjects;
    }
    catch (error) {
        throw new setup_error/* SetupError */.w(`${path} is no list of cases: ${(0,setup_error/* messageOf */.b)(error)}.`);
    }
}
/** A change that several fixes point to would count several times. The first of them stands. */
function onceEach(subjects) {
    const changes = subjects.map(({ id, code }) => ('head' in code ? code.base + code.head : id));
    return subjects.filter((_, at) => changes.indexOf(changes[at] ?? '') === at);
}
/** The first few of each outcome, and then one shard's share of those. */
function choose(all, choice) {
    const { only, shard = { index: 1, of: 1 } } = choice;
    const unknown = only?.filter((id) => !all.some((each) => each.id === id)) ?? [];
    if (unknown.length > 0)
        throw new setup_error/* SetupError */.w(`There is no case ${(0,wording/* listOf */.c3)(unknown)}. --list shows the ids.`);
    const named = all.filter(({ id }) => only?.includes(id) ?? true);
    return ['broke', 'held']
        .flatMap((kind) => named.filter(({ outcome }) => outcome === kind).slice(0, choice[kind]))
        .filter((_, at) => at % shard.of === shard.index - 1);
}

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
;// CONCATENATED MODULE: ./src/history/backtest/terminal.ts




const shortLine = (text) => (0,wording/* shorten */.ml)((0,plain/* oneLine */.TN)(text ?? ''), 160);
function columns(rows) {
    const width = (at) => Math.max(...rows.map((row) => row[at]?.length ?? 0));
    const widths = rows[0]?.map((_, at) => width(at)) ?? [];
    return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd());
}
const terminal_text = (blocks) => `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(plain/* inert */.tJ).join('\n'))
    .join('\n\n')}\n`;
function caseLines({ id, title, defects, fix, arms: { panel } }) {
    if (!panel || panel.ending === 'passed')
        return [];
    const shown = panel.ending === 'stopped' ? panel.findings.filter(({ gating }) => gating) : hitsOf(panel);
    return [
        `  ${ENDINGS[panel.ending]}: ${shortLine(title)} (${id})`,
        ...(panel.error === null ? [] : [`    ${(0,plain/* oneLine */.TN)(panel.error)}`]),
        ...shown.map((each) => `    finding: ${each.severity}, ${each.path}:${each.line}, ${shortLine(each.title)}`),
        ...(panel.ending === 'missed'
            ? defects.map(({ note }) => `    defect:  ${shortLine(note)}`)
            : []),
        ...(fix ? [`    fix:     ${fix.commit.slice(0, 7)} ${shortLine(fix.title)}`] : []),
    ];
}
function renderBacktest(report) {
    const { setting, totals, cases } = report;
    const titled = (title, lines) => (lines.length > 0 ? [title, ...lines] : []);
    const of = (kind) => cases.filter(({ outcome }) => outcome === kind).flatMap(caseLines);
    const rejected = cases.filter((each) => each.rejected !== null).length;
    const { incomplete, thresholds } = totals.panel;
    const compared = comparisonRows(report);
    return terminal_text([
        titled('Regressions', of('broke')),
        titled('Ordinary changes that did not pass', of('held')),
        columns([
            ['In the policy', 'Regressions stopped', 'Ordinary ones stopped'],
            ...thresholds.map(({ threshold, caught, ordinaryStopped }) => [
                policyLines(threshold, setting).join(', ') +
                    (threshold === setting.requestChangesAt ? ' (now)' : ''),
                outOf(caught),
                outOf(ordinaryStopped),
            ]),
        ]),
        compared.length > 0 ? columns([COMPARISON_HEAD, ...compared]) : [],
        caveatsOf(report).map((caveat) => `- ${caveat}`),
        [
            `${backtestHeadline(report)}.`,
            ...columns(keyFigures(totals.panel).map(({ label, value, note }) => [label, value, note])),
            ...(incomplete > 0
                ? [`Incomplete, and in no share: ${(0,wording/* count */.U9)(incomplete, 'case')}. Run it again to go on.`]
                : []),
            ...(rejected > 0
                ? [`Set aside, as the fix was for something else: ${(0,wording/* count */.U9)(rejected, 'candidate')}.`]
                : []),
            ...[missingPart(setting), setting.note].filter((line) => line !== null),
        ],
    ]);
}
const renderList = (subjects) => terminal_text([
    columns([
        ['Id', 'Outcome', 'Date', 'Fixed by', 'Title'],
        ...subjects.map(({ id, outcome, date, fixedBy, title }) => [
            id,
            outcome,
            date ?? '',
            fixedBy?.slice(0, 7) ?? '',
            (0,wording/* shorten */.ml)(shortLine(title), 72),
        ]),
    ]),
]);

// EXTERNAL MODULE: ./src/intake/text-file.ts
var text_file = __webpack_require__(98508);
// EXTERNAL MODULE: ./src/report/files.ts + 2 modules
var files = __webpack_require__(13690);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/person.ts
var person = __webpack_require__(64221);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/git/local/default-branch.ts
var default_branch = __webpack_require__(78242);
;// CONCATENATED MODULE: ./src/history/backtest/clone.ts







const PACE_DAYS = 90;
/** The git directory of "owner/name", in a folder of clones that are bare or not. */
function findClone(folder, repo) {
    const flat = repo.replace('/', '+');
    const gitDir = [(0,external_node_path_.join)(flat, 'repo'), flat, repo, `${repo}.git`]
        .flatMap((place) => [(0,external_node_path_.resolve)(folder, place, '.git'), (0,external_node_path_.resolve)(folder, place)])
        .find((place) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(place, 'objects')) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(place, 'HEAD')));
    if (gitDir !== undefined)
        return gitDir;
    throw new setup_error/* SetupError */.w(`There is no clone of ${repo} in ${folder}. ` +
        `Run: git clone --bare https://github.com/${repo} ${(0,external_node_path_.join)(folder, flat)}`);
}
/** A repository, bare or not, that is only read. */
class Clone {
    gitDir;
    signal;
    constructor(gitDir, signal) {
        this.gitDir = gitDir;
        this.signal = signal;
    }
    /** Git's answer, or null when it has none. */
    ask(...args) {
        const env = { ...(0,git_process/* userEnv */.T7)(), GIT_DIR: this.gitDir };
        return (0,git_process/* gitAnswer */.Hr)({ cwd: this.gitDir, env, signal: this.signal }, args);
    }
    find(rev) {
        return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${rev}^{commit}`);
    }
    async resolve(rev) {
        const id = await this.find(rev);
        if (id !== null)
            return id;
        const isShallow = (await this.ask('rev-parse', '--is-shallow-repository')) === 'true';
        const fix = isShallow ? 'Run `git fetch --unshallow`.' : 'Check the name, or fetch it.';
        throw new setup_error/* SetupError */.w(`${rev} names no commit in ${this.gitDir}. ${fix}`);
    }
    /** Cloned with `--filter`. Nothing is fetched into a clone, so its older files are out of reach. */
    async isPartial() {
        return (await this.ask('config', '--get-regexp', '^remote\\..*\\.promisor$', 'true')) !== null;
    }
    async defaultBranch() {
        return (await (0,default_branch/* findDefaultBranch */.T)((...args) => this.ask(...args)))?.revision ?? 'HEAD';
    }
    async describe(commit) {
        const format = ['--no-show-signature', '--encoding=UTF-8', '--format=%cs%n%s%n%B'];
        const text = (await this.ask('log', '-1', ...format, commit, '--')) ?? '';
        const [date = '', title = '', ...lines] = text.split('\n');
        return { date, title, message: lines.join('\n') };
    }
    /** Merged changes a month, over the last three months of the branch or all of a younger one. */
    async pace(tip) {
        const listed = await this.ask('rev-list', '--first-parent', '--timestamp', tip, '--');
        const days = (listed ?? '').split('\n').map((line) => Number.parseInt(line, 10) / 86_400);
        const [last = 0] = days;
        const span = Math.min(PACE_DAYS, Math.max(30, last - (days.at(-1) ?? 0)));
        return Math.round((30 * days.filter((day) => last - day <= span).length) / span);
    }
    /** Lends its objects through a private repository, which none of its settings reach. */
    async lend(use) {
        const where = ['--path-format=absolute', '--git-path', 'objects', '--show-object-format'];
        const [objects, format = 'sha1'] = (await this.ask('rev-parse', ...where))?.split('\n') ?? [];
        if (!objects)
            throw new setup_error/* SetupError */.w(`Git cannot open ${this.gitDir}. Check that you own it.`);
        const store = await git_store/* Store */.i.create(format, this.signal);
        try {
            await store.borrow(objects);
            return await use(new git_repository/* Repository */.L(store));
        }
        finally {
            await store.close();
        }
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/core/change/paths.ts
var paths = __webpack_require__(56968);
;// CONCATENATED MODULE: ./src/history/cases/blame.ts
// Traces the lines that a small fix removed to the commits that wrote them.



const blame_MOST_FILES = 3;
const MOST_LINES = 50;
const NOT_CODE = /^(?:mdx?|rst|txt|adoc|snap|svg|png|jpe?g|gif|ico|pdf|po|pot)$/;
const NEWS = /(?:^|\/)(?:change(?:log|s|set)|news|release-?notes|\.changeset)(?:[./]|$)/i;
const isSource = (path) => !NOT_CODE.test((0,paths/* extensionOf */.je)(path)) &&
    !NEWS.test(path) &&
    ![paths/* isTestPath */.MQ, paths/* isLockFile */.ue, paths/* isInDocumentation */.OW].some((test) => test(path));
/** The source files of each commit that has few enough. One process, which opens no file. */
async function readSmallEdits(git, commits) {
    const input = Buffer.from(commits.map(({ id }) => `${id}\n`).join(''));
    const raw = await (0,git_process/* runGit */.EO)(git, ['diff-tree', '--stdin', '-r', '-z', '--no-renames'], { input });
    const edits = new Map();
    let current = [];
    const entries = raw.toString().matchAll(/:[^\0]* (\w)\0([^\0]*)\0|(\w+)\0/g);
    for (const [, status = '', path = '', id] of entries) {
        if (id !== undefined)
            edits.set(id, (current = []));
        else if (isSource(path))
            current.push({ path, status });
    }
    return new Map([...edits].filter(([, { length }]) => length > 0 && length <= blame_MOST_FILES));
}
/** How many lines a patch without context changes, and the runs that it removes, as `-L` takes them. */
function measure(patch) {
    const hunks = [...patch.matchAll(/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/g)].map(([, start, removed = '1', added = '1']) => ({ start, removed: +removed, added: +added }));
    return {
        lines: hunks.reduce((sum, { removed, added }) => sum + removed + added, 0),
        removed: hunks.filter((hunk) => hunk.removed > 0).map((h) => `-L${h.start},+${h.removed}`),
    };
}
/**
 * For each line with a word that the fix removed, the commit that wrote it, or '' if that was before
 * `since`. None for a fix that is too large, and null when the clone lacks a file.
 */
async function traceRemovedLines(git, { id, parents: [parent = ''] }, edits, since) {
    const files = [];
    let total = 0;
    for (const { path, status } of edits) {
        const diff = await (0,git_process/* tryGit */.Ii)(git, ['diff-tree', '-p', '-w', '-U0', parent, id, '--', path]);
        if (diff.status !== 0)
            return null;
        const patch = diff.stdout.toString();
        const { lines, removed } = measure(patch);
        if ((total += lines) > MOST_LINES)
            return [];
        const isSubmodule = /^(?:index \S+|deleted file mode) 160000$/m.test(patch);
        if (removed.length > 0 && status !== 'T' && !isSubmodule)
            files.push({ path, removed });
    }
    const origins = [];
    const options = ['-w', '--line-porcelain', `--since=${new Date(since).toISOString()}`];
    for (const { path, removed } of files) {
        const blame = await (0,git_process/* tryGit */.Ii)(git, ['blame', ...options, ...removed, parent, '--', path]);
        if (blame.status !== 0)
            return null;
        const lines = blame.stdout.toString().matchAll(/(\w+) ([^]*?)\n\t([^\n]*)\n/g);
        for (const [, origin = '', headers = '', text = ''] of lines)
            if ((0,wording/* hasWords */.kR)(text))
                origins.push(/^boundary$/m.test(headers) ? '' : origin);
    }
    return origins;
}

;// CONCATENATED MODULE: ./src/history/cases/changes.ts
// Groups commits into the changes that brought them to the branch.
const MERGED_BRANCH = /^Merge (?:remote-tracking )?branch '(?:[^']*\/)?([^'/]+)'/;
const LASTING_BRANCH = /^(?:main|master|trunk|develop|stable|(?:release-|v)?\d+(?:\.(?:\d+|x))+)$/;
/** The pull requests that a commit says it is, by its subject. */
const numbersOf = ({ subject }) => /^Merge pull request (#\d+)/.exec(subject)?.slice(1) ??
    subject.match(/(?<=\()#\d+(?=\)(?:\s*\(#\d+\))*\.?$)/g) ??
    [];
/**
 * A merge of `2.x` into `main` is no change of its own: it carries that branch's changes. Such a
 * branch is known by its name, or by the several pull requests on its `line`.
 */
const carriesChanges = (merge, line) => merge.parents.length === 2 &&
    (LASTING_BRANCH.test(MERGED_BRANCH.exec(merge.subject)?.[1] ?? '') ||
        (numbersOf(merge).length === 0 && new Set(line.flatMap(numbersOf)).size > 1));
/** A merge's subject names a branch, and the host puts the title below it. */
function titleOf({ subject, body, parents }) {
    // Git leaves a list of conflicts there when no editor was opened.
    const [first = ''] = body
        .replace(/^(?:# )?Conflicts:$[^]*/m, '')
        .trim()
        .split('\n');
    if (parents.length < 2 || !/^Merge (?:pull request|branch) /.test(subject) || first === '')
        return subject;
    const [number] = /#\d+/.exec(subject) ?? [];
    return number === undefined ? first : `${first} (${number})`;
}
/** The first-parent changes up to `tip`, oldest first. Parents that are not given end the walk. */
function groupChanges(commits, tip) {
    const unclaimed = new Map(commits.map((commit) => [commit.id, commit]));
    const changes = [];
    const claim = (id) => {
        const commit = unclaimed.get(id);
        unclaimed.delete(id);
        return commit ? [commit] : [];
    };
    const lineFrom = (end = '') => {
        const line = [];
        for (let at = unclaimed.get(end); at; at = unclaimed.get(at.parents[0] ?? ''))
            line.push(at);
        return line;
    };
    const follow = (line) => {
        for (const { id } of line)
            claim(id);
        for (const head of line.toReversed()) {
            const merged = lineFrom(head.parents[1]);
            if (carriesChanges(head, merged)) {
                follow(merged);
                continue;
            }
            const own = [head];
            for (const { parents } of own)
                own.push(...parents.flatMap(claim));
            changes.push({ head, commits: own, title: titleOf(head), order: changes.length });
        }
    };
    follow(lineFrom(tip));
    return changes;
}
const NUMBER_TRAILER = /^(?:Closes:? (?:#|gh-)|(?:PR-URL|Pull-Request|Closes):? \S+\/pull\/|See merge request \S*!)(\d+)\s*$/gim;
/** The pull request that a trailer names, as projects write that merge by hand. It may name an issue instead. */
const trailerNumbersOf = ({ body }) => [...body.matchAll(NUMBER_TRAILER)].map(([, digits]) => `#${digits}`);

;// CONCATENATED MODULE: ./src/history/cases/log.ts
// Opens a clone and reads its commits.




async function openHistory(cwd, ref, signal) {
    if (!(0,external_node_fs_.existsSync)(cwd))
        throw new setup_error/* SetupError */.w(`The folder ${cwd} does not exist.`);
    const user = { cwd, env: (0,git_process/* userEnv */.T7)(), signal };
    const place = await (0,git_process/* tryGit */.Ii)(user, [
        ...['rev-parse', '--path-format=absolute', '--git-path', 'objects'],
        ...['--show-object-format', '--is-shallow-repository'],
    ]);
    const [objects, format, shallow] = place.stdout.toString().split('\n');
    if (place.status !== 0 || !objects || !format)
        throw new setup_error/* SetupError */.w(`Could not open a git repository in ${cwd} (${(0,git_process/* complaint */.U4)(place.stderr)}). Run this in a clone of your project.`);
    if (shallow === 'true')
        throw new setup_error/* SetupError */.w('This clone is shallow, so it lacks the history to search. Run `git fetch --unshallow`, or in a workflow give actions/checkout `fetch-depth: 0`.');
    const tip = await (0,git_process/* gitAnswer */.Hr)(user, [
        'rev-parse',
        '--verify',
        '--end-of-options',
        `${ref}^{commit}`,
    ]);
    if (tip === null)
        throw new setup_error/* SetupError */.w(ref === 'HEAD'
            ? 'This branch has no commit yet. Name one with history in --ref, or run this in another clone.'
            : `${JSON.stringify(ref)} names no commit in this repository. Check the name, or fetch it.`);
    const remotes = await (0,git_process/* tryGit */.Ii)(user, ['config', '--get-regexp', String.raw `^remote\..*\.url$`]);
    const names = remotes.stdout
        .toString()
        .toLowerCase()
        .matchAll(/ (?:https?:\/\/|ssh:\/\/|[\w-]+@)\S+\/([\w.-]+?)(?:\.git)?\/?$/gm);
    const store = await git_store/* Store */.i.create(format, signal);
    await store.borrow(objects);
    return { store, tip, names: [...names].map(([, n = '']) => n) };
}
/** The first-parent line, newest first. It is read whole, as one wrong clock would end `--since`. */
async function readFirstParents(git, tip) {
    const listed = await (0,git_process/* runGit */.EO)(git, ['rev-list', '--first-parent', '--timestamp', tip]);
    return [...listed.toString().matchAll(/^(\d+) (\w+)$/gm)].map(([, seconds, id = '']) => ({
        id,
        time: Number(seconds) * 1000,
    }));
}
/** The commits that `tip` has and `before` lacks. */
async function readCommits(git, tip, before) {
    const range = before === undefined ? tip : `${before}..${tip}`;
    const log = await (0,git_process/* runGit */.EO)(git, ['log', '-z', '--format=%H%n%P%n%ct%n%s%n%b', range, '--']);
    return log
        .toString()
        .split('\0')
        .filter(Boolean)
        .map((entry) => {
        const [id = '', parents = '', seconds, subject = '', ...body] = entry.split(/\r?\n/);
        const time = Number(seconds) * 1000;
        return {
            id,
            parents: parents.split(' ').filter(Boolean),
            time,
            subject,
            body: body.join('\n'),
        };
    });
}

;// CONCATENATED MODULE: ./src/history/cases/messages.ts
const FAULT = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regress\w*|revert\w*|broke\w*|crash\w*|panic\w*|leak\w*|deadlock\w*|race|incorrect\w*|wrong\w*|restor\w+|repair\w*|correct|prevent|avoid|accidental\w*|unbreak)\b/i;
const TROUBLE = /\b(?:fail\w*|errors?|break\w*|missing|no longer|forgot\w*|follow[- ]?up)\b/i;
const CAUSE = /\b(?:regress\w*|introduc\w+|broke\w*|breaks?|caus(?:ed|es|ing)|culprit|bisect\w*|accidental\w*|inadvertent\w*|unintention\w*|mistaken\w*|fallout|overlooked|oversight)\b/i;
const CHORE = /^(?:docs?|tests?|ci|style)\b[^:]{0,30}:|\b(?:typos?|spelling|flak[ey]\w*|lint|changelog)\b/i;
/** These quote other projects' release notes, or list our own changes. */
const LISTING = /^(?:\w+\(deps[\w-]*\)|(?:\w+: )?(?:bump|update) \S+ (?:from \S+ )?to v?\d|(?:chore: )?(?:release|version) (?:v?\d|packages))/i;
const REFERENCE = /(?:https?:\/\/[\w.:-]+\/[\w.-]+\/(?<linked>[\w.-]+)\/(?:-\/)?(?:(?:pull|issues|merge_requests)\/(?<page>\d+)|commit\/(?<commit>[\da-f]{7,64}))\S*)|https?:\/\/\S+|(?:(?<![\w.-])[\w.-]+\/(?<named>[\w.-]+)#|(?<!&)#|\bgh-|\bPR |(?<!\w)!)(?<number>\d+)\b|\b(?<id>[\da-f]{7,64})\b/gi;
const MOST_CHARACTERS = 8000;
/** How far from a reference a word still speaks of it. */
const REACH = 100;
/** Whether the subject promises to mend the product. */
const isFix = (subject) => FAULT.test(subject) && !CHORE.test(subject) && !LISTING.test(subject);
const isRevert = (subject) => /^(?:\S+ )?revert/i.test(subject);
/** Whether anything is left without what git and the host write themselves. */
const givesReason = ({ subject, body }) => /\b(?:to fix|because|due to)\b/i.test(subject.replace(/".*"/, '')) ||
    /\p{L}{3}/u.test(body.replace(/This reverts commit \w+|^Reverts \S+$|^[\w-]+-(?:by|id):.*|^\W*Revert ".*/gim, ''));
/** The text around a reference, within its sentence. */
function surroundings(text, start, end) {
    const stop = /[.!?]\s|\n\s*\n/;
    return [
        text
            .slice(Math.max(0, start - REACH), start)
            .split(stop)
            .at(-1) ?? '',
        text.slice(end, end + REACH).split(stop)[0] ?? '',
    ];
}
/**
 * What a message refers to, if it speaks of a fault. `names` are the repository's own: with any,
 * a reference to another repository is left out.
 */
function referencesIn(message, names) {
    const { subject, body } = message;
    const text = `${subject}\n\n${body}`.slice(0, MOST_CHARACTERS);
    if (LISTING.test(subject) || ![FAULT, TROUBLE, CAUSE].some((words) => words.test(text)))
        return [];
    const minor = CHORE.test(subject) || (isRevert(subject) && !givesReason(message));
    return [...text.matchAll(REFERENCE)].flatMap(({ groups = {}, index, 0: whole }) => {
        const repository = (groups.linked ?? groups.named)?.toLowerCase();
        if (repository !== undefined && names.length > 0 && !names.includes(repository))
            return [];
        const number = groups.page ?? groups.number;
        const to = number === undefined ? (groups.commit ?? groups.id)?.toLowerCase() : `#${number}`;
        if (to === undefined)
            return [];
        const [before, after] = surroundings(text, index, index + whole.length);
        if (/cherry[- ]picked from(?: commit)?\s*$|backport of\s*$/i.test(before))
            return [];
        const blames = CAUSE.test(`${before} ${after}`) ||
            /\brevert/i.test(before) ||
            (number === undefined && /\bfixes:?\s*(?:commit\s*)?$/i.test(before)) ||
            (FAULT.test(subject) && /\b(?:since|after)\s+(?:commit\s+)?$/i.test(before));
        return [{ to, clue: blames && !minor ? 'named' : 'mentioned' }];
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/history/cases/case.ts
/** What ties a fix to an earlier change, strongest first. */
const CLUES = [
    /** The fix's message names the change as the cause, or reverts it with a reason. */
    'named',
    /** The change wrote most of the lines that a small fix removed. */
    'most-lines',
    /** The fix's message mentions the change, or reverts it without a reason. */
    'mentioned',
    /** The change wrote some of the lines that a small fix removed. */
    'some-lines',
];

;// CONCATENATED MODULE: ./src/history/cases/suspects.ts
// Pairs fixes with earlier changes, ranks the pairs, and draws the changes that nothing blames.





const BLAME_SPAN_MS = 90 * day/* DAY_MS */.sO;
const suspects_MOST_LINES = 0.6;
const SHORT_ID = 7;
const commitsOf = (changes) => changes.flatMap((change) => change.commits.map((commit) => ({ commit, change })));
/** Finds the change that a number, or the start of a commit's id, stands for. */
function changeFinder(changes) {
    // The last entry wins: a subject over a trailer, and the first to use a number over its repeats.
    const byNumber = new Map([trailerNumbersOf, numbersOf].flatMap((numbers) => changes
        .toReversed()
        .flatMap((change) => numbers(change.head).map((n) => [n, change]))));
    const byId = new Map();
    for (const each of commitsOf(changes)) {
        const short = each.commit.id.slice(0, SHORT_ID);
        byId.set(short, [...(byId.get(short) ?? []), each]);
    }
    return (name) => byNumber.get(name) ??
        byId.get(name.slice(0, SHORT_ID))?.find(({ commit }) => commit.id.startsWith(name))?.change;
}
function suspectsByMessage(fix, find, names) {
    // A backport carries the number of its original, and does not blame it.
    const own = numbersOf(fix.change.head);
    const isCopy = (to) => own.includes(to) && !/\brevert/i.test(fix.change.title);
    return referencesIn(fix.commit, names).flatMap(({ to, clue }) => {
        const change = find(to);
        return change && change.order < fix.change.order && !isCopy(to) ? [{ change, fix, clue }] : [];
    });
}
/** `origins` has, for each line that the fix removed, the commit that wrote it. */
function suspectsByBlame(fix, find, origins) {
    const owners = origins.map(find);
    return [...new Set(owners)].flatMap((change) => {
        if (!change || change.order >= fix.change.order)
            return [];
        if (fix.change.head.time - change.head.time > BLAME_SPAN_MS)
            return [];
        const share = owners.filter((owner) => owner === change).length / owners.length;
        return [{ change, fix, clue: share >= suspects_MOST_LINES ? 'most-lines' : 'some-lines' }];
    });
}
const byMessage = (clue) => clue === 'named' || clue === 'mentioned';
/** One for each pair of changes: by the best clue, then with a second kind of clue, then newest. */
function ranked(suspects) {
    const strength = (a, b) => CLUES.indexOf(a.clue) - CLUES.indexOf(b.clue);
    const pairs = new Map();
    for (const suspect of suspects.toSorted(strength)) {
        const key = `${suspect.change.order} ${suspect.fix.change.order}`;
        const best = pairs.get(key) ?? { ...suspect, agreed: false };
        best.agreed ||= byMessage(best.clue) !== byMessage(suspect.clue);
        pairs.set(key, best);
    }
    return [...pairs.values()].sort((a, b) => strength(a, b) ||
        Number(b.agreed) - Number(a.agreed) ||
        b.change.order - a.change.order ||
        a.fix.change.order - b.fix.change.order);
}
/** By each change's own hash, so that a longer history or a larger sample keeps most of the draw. */
const drawn = (changes, seed) => changes
    .map((change) => ({
    change,
    lot: (0,external_node_crypto_.createHash)('sha256').update(`${seed} ${change.head.id}`).digest().readUIntBE(0, 6),
}))
    .sort((a, b) => a.lot - b.lot)
    .map(({ change }) => change);
function caseOf({ head, title }, suspect) {
    const fixedBy = suspect?.fix.commit.id ?? null;
    const source = suspect && (byMessage(suspect.clue) ? 'message' : 'blame');
    return {
        id: [head.id, ...(fixedBy === null ? [] : [fixedBy])].map((id) => id.slice(0, 10)).join('-'),
        base: head.parents[0] ?? '',
        head: head.id,
        title,
        date: (0,day/* dayOf */.kb)(head.time),
        outcome: suspect ? 'broke' : 'held',
        fixedBy,
        source: source ?? 'sample',
        clue: suspect?.clue ?? null,
    };
}
/** The cases among `changes`. Suspects outside them are left out. */
function listCases(changes, suspects, { seed, held }) {
    const eligible = new Set(changes);
    const broke = ranked(suspects.filter(({ change }) => eligible.has(change)));
    for (const { change } of broke)
        eligible.delete(change);
    return [
        ...broke.map((suspect) => caseOf(suspect.change, suspect)),
        ...drawn([...eligible], seed)
            .slice(0, held)
            .map((change) => caseOf(change)),
    ].map((each, index) => ({ ...each, rank: index + 1 }));
}

;// CONCATENATED MODULE: ./src/history/cases/find.ts









const YEAR_MS = 365 * day/* DAY_MS */.sO;
const MONTH_MS = YEAR_MS / 12;
/** A history of one afternoon says little about a month. */
const LEAST_SPAN_MS = 7 * day/* DAY_MS */.sO;
/** Each small fix, with the origins of the lines that it removed. */
async function traceFixes(git, commits) {
    const fixes = commits.filter(({ commit, change }) => commit.parents.length === 1 &&
        (isFix(commit.subject) || (change.commits.length === 2 && isFix(change.title))));
    const small = await readSmallEdits(git, fixes.map(({ commit }) => commit));
    return (0,p_limit/* default */.A)(Math.min(8, (0,external_node_os_.availableParallelism)())).map(fixes, async (fix) => {
        const edits = small.get(fix.commit.id) ?? [];
        const since = Math.max(0, fix.commit.time - BLAME_SPAN_MS);
        return { fix, origins: await traceRemovedLines(git, fix.commit, edits, since) };
    });
}
/**
 * Finds merged changes that a later one seems to fix, and a sample of the rest. `gitDir` is a
 * clone's git directory or any folder in its working tree, and is only read.
 */
async function findCases(gitDir, search = {}) {
    const { ref = 'HEAD', seed = 1, held = 20, signal } = search;
    const given = search.since === undefined ? undefined : (0,day/* startOfDay */.ol)(search.since);
    const { store, tip, names } = await openHistory(gitDir, ref, signal);
    try {
        const line = await readFirstParents(store.git, tip);
        const end = line[0]?.time ?? 0;
        const start = given ?? (0,day/* startOfDay */.ol)((0,day/* dayOf */.kb)(Math.max(0, end - YEAR_MS)));
        const before = line[line.findLastIndex(({ time }) => time >= start) + 1];
        const all = groupChanges(await readCommits(store.git, tip, before?.id), tip);
        const changes = all.filter(({ head }) => head.time >= start && head.parents.length > 0);
        const find = changeFinder(all);
        const commits = commitsOf(changes);
        const traced = await traceFixes(store.git, commits);
        const suspects = [
            ...commits.flatMap((fix) => suspectsByMessage(fix, find, names)),
            ...traced.flatMap(({ fix, origins }) => suspectsByBlame(fix, find, origins ?? [])),
        ];
        const cases = listCases(changes, suspects, { seed, held });
        const [since, until] = [(0,day/* dayOf */.kb)(start), (0,day/* dayOf */.kb)(end)];
        if (cases.length === 0)
            throw new setup_error/* SetupError */.w(`The history of ${ref} has no case since ${since}; its newest commit is of ${until}. Give an earlier --since, use a branch with more history, or list changes yourself with --cases.`);
        const span = end - Math.max(start, line.at(-1)?.time ?? start);
        return {
            cases,
            tip,
            since,
            until,
            changes: changes.length,
            changesPerMonth: (changes.length * MONTH_MS) / Math.max(span, LEAST_SPAN_MS),
            untraced: traced.filter(({ origins }) => origins === null).length,
        };
    }
    finally {
        await store.close();
    }
}

// EXTERNAL MODULE: ./src/intake/policy/file.ts + 4 modules
var file = __webpack_require__(57040);
// EXTERNAL MODULE: ./src/intake/policy/parents.ts
var parents = __webpack_require__(4462);
// EXTERNAL MODULE: ./src/intake/policy/resolve.ts + 1 modules
var resolve = __webpack_require__(97981);
// EXTERNAL MODULE: ./src/cli/policy/local.ts
var local = __webpack_require__(80358);
// EXTERNAL MODULE: ./src/cli/text-file.ts
var cli_text_file = __webpack_require__(28346);
;// CONCATENATED MODULE: ./src/cli/backtest/jobs.ts
// From the flags to the cases, each with its repository and its policy.



















const USUAL_COUNT = 20;
const NO_POLICY = { files: [], guidelines: [], problems: [] };
async function currentGitDir() {
    const [gitDir] = await (0,folders/* askGit */.gG)('rev-parse', '--absolute-git-dir');
    if (gitDir !== undefined)
        return gitDir;
    throw new setup_error/* SetupError */.w('This is no git repository. Run it in a clone, or give --cases and --clones.');
}
async function warnIfPartial(clone) {
    if (await clone.isPartial())
        (0,progress/* tell */.q)(`warning: ${clone.gitDir} is a partial clone. Where it lacks a file, a regression is not found and a review does not finish. Clone it again without --filter.`);
}
/** Every case, the likeliest regressions first, and what `--list --json` prints of each. */
async function allCases(options, signal) {
    if (options.cases !== undefined) {
        const subjects = parseCases(options.cases, await (0,text_file/* readTextFile */.G)('--cases', options.cases));
        const entries = subjects.map(({ code, defects, issue, profile, ...facts }) => ({
            ...Object.fromEntries(Object.entries({ ...facts, issue, profile }).filter(([, value]) => value !== null)),
            id: facts.id,
            ...code,
            comments: defects.map(({ note, path, severity }) => ({
                note,
                path,
                ...(severity && { severity }),
            })),
        }));
        return { subjects, entries };
    }
    if (options.clones !== undefined)
        throw new setup_error/* SetupError */.w('--clones is for the repositories that a list names. Give --cases too.');
    const gitDir = await currentGitDir();
    const { since, seed, held = USUAL_COUNT } = options;
    const clone = new Clone(gitDir, signal);
    await warnIfPartial(clone);
    const ref = options.ref ?? (await clone.defaultBranch());
    const { cases } = await findCases(gitDir, { ref, since, seed, held, signal });
    return { subjects: cases.map(subjectOf), entries: cases };
}
function policyFor({ files, problems }, { profile }, options) {
    if (problems.length > 0)
        throw new setup_error/* SetupError */.w(`The policy is invalid. ${problems.map(core_policy/* describeProblem */.BJ).join(' ')}`);
    const { policy } = (0,resolve/* resolvePolicy */.n)(files.at(-1)?.path ?? core_policy/* DEFAULT_POLICY_PATH */.lo, files, {
        profile: profile ?? undefined,
        models: { review: options.model },
    });
    const timeoutMinutes = options.minutes ?? policy.limits.timeoutMinutes;
    // Git keeps no description and no linked issue, so their absence must stop nothing.
    return { ...policy, requirements: 'optional', limits: { ...policy.limits, timeoutMinutes } };
}
const folderName = (gitDir) => (0,external_node_path_.basename)((0,external_node_path_.basename)(gitDir) === '.git' ? (0,external_node_path_.dirname)(gitDir) : gitDir, '.git');
/** A missing clone or commit is found here, before anything is spent. */
async function readJobs(options, signal) {
    const isMined = options.cases === undefined && options.only === undefined;
    const choice = { ...options, broke: options.broke ?? (isMined ? USUAL_COUNT : undefined) };
    // The setting is read from every shard's cases, so that the shards agree on it.
    const { subjects } = await allCases(options, signal);
    const distinct = options.only ? subjects : onceEach(subjects);
    if (!isMined && distinct.length < subjects.length)
        (0,progress/* tell */.q)(`Left out, as each change counts once: ${(0,wording/* count */.U9)(subjects.length - distinct.length, 'later case')} of the same change.`);
    const chosen = choose(distinct, { ...choice, shard: undefined });
    if (chosen.length === 0)
        throw new setup_error/* SetupError */.w('No case is left. Raise --broke or --held.');
    const givenFile = await (0,cli_text_file/* readPolicyOption */.a1)(options.policy);
    const given = givenFile && (await (0,parents/* readLineage */.K)(givenFile, local/* openParent */.jt));
    const homes = new Map();
    for (const { repo, code } of chosen) {
        if (!('head' in code) || homes.has(repo))
            continue;
        const { clones, ref } = options;
        if (repo !== null &&
            clones === undefined &&
            chosen.some((each) => (each.repo ?? repo) !== repo))
            throw new setup_error/* SetupError */.w('The cases are of several repositories. Give --clones a folder that holds them.');
        const gitDir = repo !== null && clones !== undefined ? findClone(clones, repo) : await currentGitDir();
        const clone = new Clone(gitDir, signal);
        if (options.cases !== undefined)
            await warnIfPartial(clone);
        const tip = await clone.resolve(ref ?? (await clone.defaultBranch()));
        const lineage = given ??
            (await clone.lend(async (repository) => (0,parents/* readLineage */.K)(await (0,file/* readPolicyFile */.BK)(repository.tree(tip), core_policy/* DEFAULT_POLICY_PATH */.lo), local/* openParent */.jt)));
        homes.set(repo, { clone, tip, lineage });
    }
    const jobs = [];
    for (const subject of choose(chosen, { shard: options.shard })) {
        const home = 'head' in subject.code ? homes.get(subject.repo) : undefined;
        jobs.push({
            subject: home ? await locate(subject, home.clone) : subject,
            clone: home?.clone ?? null,
            policy: policyFor(home?.lineage ?? given ?? NO_POLICY, subject, options),
        });
    }
    const [[repo, home] = []] = homes;
    const only = homes.size === 1 ? home : undefined;
    const policy = policyFor(home?.lineage ?? given ?? NO_POLICY, { profile: null }, options);
    const { models, requestChangesAt, blockAt } = policy;
    const { shard } = options;
    const setting = {
        name: only ? (repo ?? folderName(only.clone.gitDir)) : (0,external_node_path_.basename)(options.cases ?? ''),
        model: models.review,
        judgeModel: options.judgeModel ?? models.review,
        requestChangesAt,
        blockAt,
        changesAMonth: only ? await only.clone.pace(only.tip) : null,
        note: options.note ?? null,
        policy: (0,digest/* digestOf */.o)(rulesOf(policy)),
        ...(shard && { missingShards: otherShards(shard) }),
    };
    return { jobs, setting };
}

;// CONCATENATED MODULE: ./src/cli/backtest/run.ts























const run_FILES = { json: 'backtest.json', page: 'backtest.html' };
const PLANS_AT_ONCE = 4;
/** The same folder every time, or a run could not resume. */
async function outFolder({ out }) {
    const [gitDir] = await (0,folders/* askGit */.gG)('rev-parse', '--absolute-git-dir');
    const home = gitDir ? (0,external_node_path_.join)(gitDir, 'quorum') : (0,folders/* stateFolder */.yp)(process.env, process.platform);
    const folder = out ?? (0,external_node_path_.join)(home, 'backtest');
    await (0,folders/* makeOutFolder */.ZO)(folder, [...Object.values(run_FILES), 'stages']);
    // This finds a bad folder before money is spent.
    await (0,files/* writeJson */.GF)((0,external_node_path_.join)(folder, 'stages'), 'about.json', 'Finished stages, kept so that a run resumes.');
    return folder;
}
/** Says what is still to be paid for, and whether anything is. */
async function showEstimate(jobs, method, options) {
    (0,progress/* tell */.q)(`Planning ${(0,wording/* count */.U9)(jobs.length, 'case')}.`);
    // A case that cannot be planned says why when it is run.
    const costs = await (0,p_limit/* default */.A)(PLANS_AT_ONCE).map(jobs, (job) => estimateCase(job, method).catch(() => 0));
    const due = costs.filter((cost) => cost !== null);
    if (due.length < jobs.length)
        (0,progress/* tell */.q)(`${jobs.length - due.length} finished earlier.`);
    if (due.length === 0)
        return false;
    const cap = options.maxCostUsd;
    (0,progress/* tell */.q)(`Estimate: ${usd(sum(due, (cost) => cost))} for one turn of each conversation. Tool calls and verifiers come on top.`);
    (0,progress/* tell */.q)(cap === undefined ? '--max-cost-usd would cap the run.' : `It stops at ${usd(cap)}.`);
    return true;
}
async function askToSpend() {
    if (!process.stdin.isTTY)
        throw new setup_error/* SetupError */.w('There is no terminal to ask on. Add --yes to spend this.');
    await (0,person/* confirm */.l)('Go on?', 'Stopped. Nothing was spent.');
}
async function run_measure(options, signal) {
    const model = (0,environment/* modelFrom */.Sn)(process.env);
    const { jobs, setting } = await readJobs(options, signal);
    const folder = await outFolder(options);
    const { maxCostUsd = Infinity, judgeModel } = options;
    const stages = new Stages({
        folder,
        model: 'unavailable' in model ? null : model,
        maxCostUsd,
        signal,
    });
    const method = {
        arms: options.onePrompt ? ['panel', 'onePrompt'] : ['panel'],
        judgeModel,
        stages,
    };
    if (await showEstimate(jobs, method, options)) {
        signal.throwIfAborted();
        if ('unavailable' in model)
            throw new setup_error/* SetupError */.w(model.unavailable);
        if (!options.yes)
            await askToSpend();
    }
    let done = 0;
    const cases = await (0,p_limit/* default */.A)(options.concurrency).map(jobs, async (job) => {
        const result = await runCase(job, method);
        const endings = Object.values(result.arms).map(({ ending }) => ending);
        const ending = endings.join(', one prompt: ') || 'set aside';
        if (!signal.aborted)
            (0,progress/* tell */.q)(`[${++done}/${jobs.length}] ${result.id}: ${ending} (${usd(stages.spentUsd)} spent)`);
        return result;
    });
    return [reportOf(setting, cases), folder];
}
async function merge(paths, options) {
    const files = paths.map(async (path) => ({ path, text: await (0,text_file/* readTextFile */.G)('--merge', path) }));
    return [mergeReports(await Promise.all(files)), await outFolder(options)];
}
async function list(options, signal) {
    const { subjects, entries } = await allCases(options, signal);
    const chosen = choose(subjects, options);
    const ids = new Set(chosen.map(({ id }) => id));
    const cases = entries.filter(({ id }) => ids.has(id));
    process.stdout.write(options.json ? (0,files/* asJson */.vA)({ cases }) : renderList(chosen));
    return 0;
}
/** Gives the exit status. */
const runBacktest = (options) => (0,interruption/* interruptibly */.I)(async (signal) => {
    // Every case's git processes listen to it.
    (0,external_node_events_.setMaxListeners)(Infinity, signal);
    if (options.list)
        return list(options, signal);
    const [report, folder] = await (options.merge
        ? merge(options.merge, options)
        : run_measure(options, signal));
    process.stdout.write(options.json ? (0,files/* asJson */.vA)(report) : `\n${renderBacktest(report)}`);
    (0,progress/* tell */.q)(`Result: ${await (0,files/* writeJson */.GF)(folder, run_FILES.json, report)}`);
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, run_FILES.page), renderBacktestPage(report));
    (0,progress/* tell */.q)(`Page: ${(0,external_node_path_.resolve)(folder, run_FILES.page)}`);
    if (options.merge && report.setting.missingShards?.length)
        return 2;
    return Object.values(report.totals).some((totals) => totals && totals.incomplete > 0) ? 2 : 0;
});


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

/***/ 64221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ requirePerson),
/* harmony export */   l: () => (/* binding */ confirm)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26848);
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9851);



/** Throws `refusal` unless the person at the terminal says yes. */
async function confirm(question, refusal) {
    const prompt = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output: process.stderr });
    const answer = await new Promise((resolve) => {
        prompt.on('close', () => resolve(null)).on('SIGINT', () => resolve(null));
        prompt.question(`${question} [y/N] `).then(resolve, () => resolve(null));
    }).finally(() => prompt.close());
    // Ctrl-C and Ctrl-D leave the cursor after the question.
    if (answer === null)
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .tell */ .q)('');
    if (!/^y(?:es)?$/i.test(answer?.trim() ?? ''))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(refusal);
}
/** An agent's shell has no terminal. This stops a slip, and is no defence against a program that means it. */
function requirePerson() {
    if (!process.stdin.isTTY || !process.stderr.isTTY)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('A waiver needs a person at a terminal. Ask one to run this command, or dispute the finding.');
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


/***/ }),

/***/ 73447:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "e7783dce8f5878c76b3f.md";

/***/ }),

/***/ 33072:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "0c7c22b8851a3882e1f2.md";

/***/ }),

/***/ 59468:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "fdf0c3bb4c55f8070879.md";

/***/ }),

/***/ 41891:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "e21dbbdbae10508fbddd.md";

/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
