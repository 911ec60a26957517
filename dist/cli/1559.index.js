export const id = 1559;
export const ids = [1559];
export const modules = {

/***/ 35729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Searches)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90100);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37711);




const LIMITS = { patternLength: 1000, globMs: 2000, totalMs: 60_000 };
function matching(pattern, files) {
    const bare = pattern.replace(/^\.?\/|\/$/g, '');
    const matcher = new minimatch__WEBPACK_IMPORTED_MODULE_2__/* .Minimatch */ .VR(bare, {
        dot: true,
        matchBase: true,
        noext: true,
        braceExpandMax: 64,
    });
    return files
        .map(({ path }) => path)
        .filter((path) => path === bare || path.startsWith(`${bare}/`) || matcher.match(path));
}
/** Bounds one conversation's searches, singly and together: a model writes their patterns. */
class Searches {
    limits;
    #spentMs = 0;
    constructor(limits = LIMITS) {
        this.limits = limits;
    }
    async run(pattern, search) {
        const { patternLength, totalMs } = this.limits;
        if (pattern.length > patternLength)
            throw new Error(`The pattern is over the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(patternLength, 'character')}.`);
        // Globs hold the thread, and a row of them must not keep the deadline's timer from firing.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        if (this.#spentMs >= totalMs)
            throw new Error('Your searches have used up their time. Files can still be read.');
        const start = performance.now();
        try {
            return await search();
        }
        finally {
            this.#spentMs += performance.now() - start;
        }
    }
    glob(pattern, files) {
        const match = () => matching(pattern, files);
        return this.run(pattern, () => {
            try {
                // A script's time-out can interrupt even the match of one very long name.
                return (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.runInNewContext)('match()', { match }, { timeout: this.limits.globMs });
            }
            catch {
                throw new Error('That glob is too intricate.');
            }
        });
    }
}


/***/ }),

/***/ 15386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ READING_TOOLS),
/* harmony export */   s: () => (/* binding */ readingRunners)
/* harmony export */ });
/* harmony import */ var _core_change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51322);
/* harmony import */ var _core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59439);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37711);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30758);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48177);
/* harmony import */ var _searches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35729);







const MOST = { rows: 400, characters: 24_000, rowLength: 1000, matches: 60 };
const READ_FILE = {
    type: 'object',
    properties: {
        path: { type: 'string', description: "From the repository's root." },
        side: {
            type: 'string',
            enum: ['head', 'base', 'diff'],
            description: 'After the change (default), before it, or its changed lines.',
        },
        startLine: { type: 'integer', description: 'Default 1.' },
        endLine: { type: 'integer' },
    },
    required: ['path'],
    additionalProperties: false,
};
const GREP = {
    type: 'object',
    properties: {
        pattern: { type: 'string', description: 'A regular expression. Letter case counts.' },
        glob: { type: 'string', description: 'Only in these files, such as src/** or *.go.' },
        side: { type: 'string', enum: ['head', 'base'] },
    },
    required: ['pattern'],
    additionalProperties: false,
};
const GLOB = {
    type: 'object',
    properties: {
        pattern: {
            type: 'string',
            description: 'Such as src/**/*.ts. Without a slash it matches at any depth.',
        },
        side: {
            type: 'string',
            enum: ['head', 'base', 'diff'],
            description: 'With diff, only changed files.',
        },
    },
    required: ['pattern'],
    additionalProperties: false,
};
const READING_TOOLS = [
    {
        name: 'read_file',
        description: `Reads up to ${MOST.rows} numbered lines of a file.`,
        inputSchema: READ_FILE,
    },
    { name: 'grep', description: 'Finds matching lines in the repository.', inputSchema: GREP },
    { name: 'glob', description: 'Lists the files whose paths match.', inputSchema: GLOB },
];
/**
 * For one conversation. The agent loop has checked each input against its schema. Results and errors
 * only state facts, as a model takes an instruction inside one for an injection.
 */
const readingRunners = (prepared, searches = new _searches_js__WEBPACK_IMPORTED_MODULE_3__/* .Searches */ .P()) => ({
    read_file: (input) => readFile(input, prepared),
    grep: (input) => grep(input, prepared, searches),
    glob: (input) => glob(input, prepared, searches),
});
async function readFile(input, { change, trees }) {
    const { side = 'head', startLine = 1, endLine = 0 } = input;
    const path = input.path.replace(/^\.?\//, '');
    let rows;
    if (side === 'diff') {
        const file = (0,_core_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(change, path);
        if (!file)
            throw new Error(`The change does not touch ${(0,_data_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(path)}.`);
        rows = (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .fileDiffRows */ .XL)(file);
    }
    else {
        const text = await trees[side].read(path);
        if (text === null)
            throw new Error(`There is no text file ${(0,_data_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(path)} at the ${side}.`);
        rows = (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .u)(text).map((line, index) => ` ${index + 1}| ${(0,_core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_5__/* .spellOut */ .tr)(line)}`);
    }
    const start = Math.max(1, startLine);
    const wanted = rows.slice(start - 1, endLine >= start ? endLine : undefined);
    if (wanted.length === 0)
        return `It has ${rows.length} lines.`;
    return page(wanted, (shown) => `Not shown: from line ${start + shown}, of ${rows.length}.`);
}
async function grep({ pattern, glob = '', side = 'head' }, { trees }, searches) {
    const paths = glob === '' ? null : new Set(await searches.glob(glob, await trees[side].list()));
    const within = (path) => paths?.has(path) ?? true;
    // The first search masks every file. A model's patterns are not charged for that.
    await trees[side].grep({ patterns: [], limit: 0 });
    const { matches, truncated } = await searches.run(pattern, () => trees[side].grep({ patterns: [pattern], within, limit: MOST.matches }));
    if (matches.length === 0)
        return 'No line matches.';
    const rows = matches.map(({ path, line, text }) => ` ${(0,_data_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(path)}:${line}| ${(0,_core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_5__/* .spellOut */ .tr)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)(text, 300))}`);
    const more = 'More lines match than are shown.';
    const shown = page(rows, () => more);
    return truncated && !shown.endsWith(more) ? `${shown}\n${more}` : shown;
}
async function glob({ pattern, side = 'head' }, { change, trees }, searches) {
    const entries = side === 'diff' ? change.files : await trees[side].list();
    const paths = await searches.glob(pattern, entries);
    if (paths.length === 0)
        return 'No file matches.';
    return page(paths.map((path) => `- ${(0,_data_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(path)}`), (shown) => `${paths.length - shown} more match, and are not shown.`);
}
function page(rows, more) {
    let room = MOST.characters;
    const shown = rows
        .slice(0, MOST.rows)
        .map((row) => (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)(row, MOST.rowLength))
        .filter((row) => (room -= row.length + 1) >= 0);
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_2__/* .asData */ .F8)(shown.join('\n')) + (shown.length < rows.length ? `\n${more(shown.length)}` : '');
}


/***/ }),

/***/ 91559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDraft: () => (/* binding */ runDraft)
});

// EXTERNAL MODULE: ./src/core/change/tree.ts
var tree = __webpack_require__(51322);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./node_modules/typebox/build/index.mjs + 317 modules
var build = __webpack_require__(6868);
// EXTERNAL MODULE: ./src/agent/data.ts
var data = __webpack_require__(48177);
// EXTERNAL MODULE: ./src/agent/diff.ts
var diff = __webpack_require__(30758);
// EXTERNAL MODULE: ./src/agent/tools.ts
var tools = __webpack_require__(15386);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/scan/secrets/conceal.ts + 9 modules
var conceal = __webpack_require__(25878);
// EXTERNAL MODULE: ./src/fix/loop.ts
var loop = __webpack_require__(45637);
// EXTERNAL MODULE: ./src/fix/prompts.ts
var prompts = __webpack_require__(69548);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
;// CONCATENATED MODULE: ./src/fix/draft.ts











const DRAFT = build/* Type.Object */.ZUJ.Object({ text: build/* Type.String */.ZUJ.String({ description: 'The whole text.' }) }, schema/* STRICT */._K);
const ANSWERS = build/* Type.Object */.ZUJ.Object({
    answers: build/* Type.Array */.ZUJ.Array(build/* Type.Object */.ZUJ.Object({
        number: build/* Type.Integer */.ZUJ.Integer(),
        met: schema/* FLAG */.lx,
        note: build/* Type.String */.ZUJ.String({ description: 'What shows it, or what is wrong.' }),
    }, schema/* STRICT */._K), { description: 'One for each criterion.' }),
}, schema/* STRICT */._K);
const UNUSABLE = 'No usable review came, which is a rejection';
const BULLET = /^\s*(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?/;
/** One criterion a line. An indented line without a bullet goes on from the one above. */
function parseCriteria(name, written) {
    const criteria = [];
    for (const line of (0,tree/* splitLines */.u)(written).filter((each) => each.trim() !== '' && !/^#+ /.test(each))) {
        const continued = /^\s/.test(line) && !BULLET.test(line) ? criteria.pop() : undefined;
        criteria.push([continued, line.replace(BULLET, '').trim()].filter(Boolean).join(' '));
    }
    if (criteria.length === 0)
        throw new setup_error/* SetupError */.w(`${name} holds no criterion. Write one a line, such as "At most 100 words".`);
    return criteria;
}
/** The produce-and-review loop, for text. */
async function draft({ task, criteria, context, maxRounds }, runner) {
    const numbered = criteria.map((criterion, at) => `${at + 1}. ${criterion}`).join('\n');
    const view = context && (await (0,conceal/* concealSecrets */.V)({ ...context, texts: [task, numbered] }));
    const mask = view?.mask ?? (await (0,conceal/* maskFor */.A)([task, numbered]));
    const common = (report) => ({
        system: (0,prompts/* promptFor */.k)('drafting'),
        shared: [
            (0,prompts/* textSection */.V_)('Task', mask(task)),
            (0,prompts/* textSection */.V_)('Criteria', mask(numbered)),
            ...(view ? [(0,data/* section */.uW)('The change', (0,data/* asData */.F8)((0,diff/* renderChange */.vN)(view.change.files)))] : []),
        ].join('\n\n'),
        tools: [...(view ? tools/* READING_TOOLS */.l : []), { ...report, description: 'Hands in your work.' }],
        runners: view ? (0,tools/* readingRunners */.s)(view) : {},
        reportTool: report.name,
        maxTurns: runner.policy.limits.maxTurns,
    });
    const tell = (detail) => runner.record({ type: 'step', detail });
    let notes = [];
    async function produce(previous, objections) {
        notes = objections;
        const report = await runner.require({
            ...common({ name: 'report_draft', inputSchema: DRAFT }),
            role: 'producer',
            roleBlock: (0,prompts/* roleBlockFor */.zH)('producer', (0,prompts/* textSection */.V_)('The previous version', previous ?? ''), (0,prompts/* objectionsSection */.g1)('Notes on it', notes)),
            faults: (made) => (made.text.trim() === '' ? ['text is empty.'] : []),
            sumUp: (made) => (0,wording/* count */.U9)(made.text.trim().split(/\s+/).length, 'word'),
        });
        tell('The draft:');
        for (const line of (0,tree/* splitLines */.u)(report.text))
            tell(`│ ${line}`);
        return report.text;
    }
    async function assess(work) {
        const unmet = ({ answers }) => answers.filter(({ met }) => !met);
        const [outcome] = await runner.sideBySide([
            {
                ...common({ name: 'report_criteria', inputSchema: ANSWERS }),
                role: 'reviewer',
                roleBlock: (0,prompts/* roleBlockFor */.zH)('reviewer', (0,prompts/* textSection */.V_)('The draft', work), (0,prompts/* objectionsSection */.g1)('Notes on the version before it', notes)),
                faults: ({ answers }) => answers.length === criteria.length &&
                    criteria.every((_, at) => answers.some(({ number }) => number === at + 1))
                    ? []
                    : [`answers must hold each number from 1 to ${criteria.length}, once.`],
                sumUp: (report) => `${criteria.length - unmet(report).length} of ${criteria.length} met`,
            },
        ]);
        if (!outcome?.finished) {
            return {
                objections: [
                    ...notes.filter(({ title }) => title !== UNUSABLE),
                    {
                        from: 'reviewer',
                        title: UNUSABLE,
                        detail: outcome?.cause ?? '',
                    },
                ],
            };
        }
        return {
            objections: unmet(outcome.report).map(({ number, note }) => ({
                from: 'reviewer',
                title: criteria[number - 1] ?? '',
                detail: note,
            })),
        };
    }
    return (0,loop/* converge */.c)({ produce, assess }, {
        maxRounds,
        signal: runner.signal,
        record: runner.record,
        describe: ({ title, detail }) => `${detail} (${title})`,
    });
}

// EXTERNAL MODULE: ./src/fix/hand-over.ts
var hand_over = __webpack_require__(79385);
// EXTERNAL MODULE: ./src/git/local/local.ts
var local = __webpack_require__(86531);
// EXTERNAL MODULE: ./src/intake/policy/precedence.ts
var precedence = __webpack_require__(55227);
// EXTERNAL MODULE: ./src/intake/text-file.ts
var text_file = __webpack_require__(98508);
// EXTERNAL MODULE: ./src/cli/change/request.ts + 1 modules
var request = __webpack_require__(36952);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/fix/loop.ts + 1 modules
var fix_loop = __webpack_require__(52835);
;// CONCATENATED MODULE: ./src/cli/fix/draft.ts











/** The text keeps its lines and tabs, and loses only what a terminal would act on. */
const harmless = (text) => `${(0,tree/* splitLines */.u)(text)
    .map((line) => line.replace(/(?!\t)\p{Cc}/gu, ''))
    .join('\n')}\n`;
async function runDraft(task, options) {
    if (task.trim() === '')
        throw new setup_error/* SetupError */.w('The task is empty. Say what to write, in quotes.');
    const criteria = parseCriteria(options.criteria, await (0,text_file/* readTextFile */.G)('--criteria', options.criteria));
    const connection = (0,fix_loop/* requireModel */.nj)();
    // A text that is about no change needs no repository.
    const inProject = options.base !== undefined ||
        (await (0,folders/* askGit */.gG)('rev-parse', '--verify', '--quiet', 'HEAD')).length > 0;
    const repository = inProject ? await (0,local/* openLocal */.q)(process.cwd()) : null;
    try {
        const policy = repository
            ? (await (0,fix_loop/* rulesInForce */.Cl)(repository, options)).policy
            : (0,precedence/* policyInForce */.l)({ path: '', settings: {}, problems: [] }, (0,cli_options/* overridesOf */.FB)(options));
        const context = repository && options.base !== undefined ? await (0,request/* readLocalChange */.U)(repository, options) : null;
        if (context?.change.files.length === 0)
            throw new setup_error/* SetupError */.w(`Nothing has changed since ${options.base ?? ''}. Name another --base.`);
        const { ending, costUsd } = await (0,fix_loop/* runLoop */.yG)('draft', { policy, connection, out: options.out }, async (runner) => ({
            ending: await draft({ task, criteria, context, maxRounds: options.maxRounds }, runner),
            costUsd: runner.spentUsd,
        }));
        if (ending.work !== null)
            process.stdout.write(harmless(ending.work));
        process.stderr.write(`\n${(0,hand_over/* renderEnding */.i)({ ...ending, costUsd })}`);
        return ending.outcome;
    }
    finally {
        await repository?.close();
    }
}


/***/ }),

/***/ 52835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nj: () => (/* binding */ requireModel),
  Cl: () => (/* binding */ rulesInForce),
  yG: () => (/* binding */ runLoop)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/agent/agents.ts
var agent_agents = __webpack_require__(25559);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/fix/agents/runner.ts


/** Starts each agent fresh, and keeps them and the panel within one budget. */
class AgentRunner {
    policy;
    connection;
    signal;
    record;
    spentUsd = 0;
    warned = new Set();
    constructor(policy, connection, signal, record) {
        this.policy = policy;
        this.connection = connection;
        this.signal = signal;
        this.record = record;
    }
    get remainingUsd() {
        return Math.max(0, this.policy.limits.maxCostUsd - this.spentUsd);
    }
    async sideBySide(questions) {
        const { policy, connection, record } = this;
        const { timeoutMinutes } = policy.limits;
        const late = new AbortController();
        const cause = `It ran past its limit of ${(0,wording/* count */.U9)(timeoutMinutes, 'minute')}. Raise timeout-minutes.`;
        const deadline = setTimeout(() => late.abort(new DOMException(cause, 'TimeoutError')), timeoutMinutes * 60_000);
        const signal = AbortSignal.any([this.signal, late.signal]);
        const agents = new agent_agents/* Agents */.l({
            policy,
            connection,
            signal,
            record,
            maxCostUsd: this.remainingUsd,
        });
        const outcomes = await Promise.all(questions.map(({ role, faults, sumUp, ...task }) => {
            const checkReport = (input) => {
                const errors = faults?.(input) ?? [];
                return Promise.resolve(errors.length > 0
                    ? { valid: false, errors }
                    : { valid: true, report: input, doubts: [] });
            };
            return agents.run(role, { ...task, agent: role, checkReport }, sumUp);
        })).finally(() => clearTimeout(deadline));
        this.spentUsd += agents.usage().costUsd;
        for (const detail of agents.warnings()) {
            if (!this.warned.has(detail))
                record({ type: 'step', detail });
            this.warned.add(detail);
        }
        return outcomes;
    }
    /** For an agent without whose report nothing can go on. */
    async require(question) {
        const [outcome] = await this.sideBySide([question]);
        if (outcome?.finished)
            return outcome.report;
        throw new Error(`The ${question.role} did not finish. ${outcome?.cause ?? ''}`);
    }
}

// EXTERNAL MODULE: ./src/intake/rules.ts
var intake_rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/report/files.ts + 2 modules
var files = __webpack_require__(13690);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/policy/local.ts
var local = __webpack_require__(80358);
// EXTERNAL MODULE: ./src/cli/progress.ts
var cli_progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/fix/loop.ts












/** From the default branch, so that a branch under repair cannot choose the command that is run. */
async function rulesInForce(repository, options) {
    const defaultBranch = await repository.defaultBranch();
    const commit = await repository.resolve(defaultBranch ?? 'HEAD');
    const target = (0,local/* localTarget */.b7)(await (0,local/* branchNamed */.IW)(defaultBranch));
    const rules = await (0,intake_rules/* readRules */.Kc)(repository.tree(commit), {
        ...(0,cli_options/* overridesOf */.FB)(options),
        openParent: local/* openParent */.jt,
        target,
    });
    if (rules.problems.length === 0)
        return rules;
    throw new setup_error/* SetupError */.w(`The policy on the default branch is invalid. ${rules.problems.map(policy/* describeProblem */.BJ).join(' ')}`);
}
function requireModel() {
    const model = (0,environment/* modelFrom */.Sn)(process.env);
    if ('unavailable' in model)
        throw new setup_error/* SetupError */.w(model.unavailable);
    return model;
}
/** Runs a loop in view and on the record. Ctrl-C ends it as a hand-over, with the audit written. */
async function runLoop(name, { policy, connection, out }, work) {
    // A folder of its own, as the review's audit is still wanted.
    const dir = out ?? (0,external_node_path_.join)(await (0,folders/* defaultOutFolder */.Y6)(), name);
    const audit = new files/* AuditLog */.SB();
    await (0,folders/* makeOutFolder */.ZO)(dir);
    // This finds a bad folder before money is spent.
    const auditPath = await (0,files/* writeJson */.GF)(dir, files/* RESULT_FILES */.Se.audit, audit);
    const progress = (0,cli_progress/* showProgress */.R)(process.stderr, process.env);
    try {
        return await (0,interruption/* interruptibly */.I)((signal) => work(new AgentRunner(policy, connection, signal, (event) => {
            audit.record(event);
            progress.hear(event);
        })));
    }
    finally {
        progress.stop();
        await (0,files/* writeJson */.GF)(dir, files/* RESULT_FILES */.Se.audit, audit);
        (0,cli_progress/* tell */.q)(`Audit: ${auditPath}`);
    }
}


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

/***/ 79385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ renderFix),
/* harmony export */   i: () => (/* binding */ renderEnding)
/* harmony export */ });
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51322);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37711);
/* harmony import */ var _report_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64792);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80206);




const MOST_DETAIL_LINES = 25;
const lines = (all) => all.map((line) => `${line}\n`).join('');
/** The end of a test run's output says most. */
const detailOf = (text) => (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)(text)
    .slice(-MOST_DETAIL_LINES)
    .map((line) => `    ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(line)}`);
/** How a loop ended and what it left open, for a terminal. */
function renderEnding({ reason, unresolved, costUsd, }) {
    return lines([
        `${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(reason)} Cost: ${(0,_report_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}.`,
        ...(unresolved.length === 0 ? [] : ['', 'Unresolved at the last check:']),
        ...unresolved.flatMap(({ from, title, detail }) => [
            `- ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`${from}: ${title}`)}`,
            ...detailOf(detail),
        ]),
    ]);
}
function whereItIs(result) {
    const { commit, branch, worktree, uncommittedTree, summary } = result;
    const files = `  Files:    ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(result.files, 20))}`;
    if (commit !== null) {
        return [
            (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`Committed ${commit.slice(0, 7)} on ${branch ?? ''}: ${(0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)(summary)[0] ?? ''}`),
            files,
            `  Read it:  git show ${branch ?? ''}`,
            // A cherry-pick refuses to touch a file with uncommitted edits.
            uncommittedTree === null
                ? `  Take it:  git cherry-pick ${commit.slice(0, 12)}`
                : `  Take it:  git diff-tree -p ${commit.slice(0, 12)} | git apply    # in the project's root`,
        ];
    }
    if (worktree === null)
        return ['Nothing was written.'];
    const dir = (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuoted */ .x)((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(worktree));
    const start = uncommittedTree?.slice(0, 12) ?? 'HEAD';
    return [
        'Nothing was committed. The work is kept, staged, in its worktree.',
        files,
        `  Read it:  git -C ${dir} diff --staged ${uncommittedTree?.slice(0, 12) ?? ''}`.trimEnd(),
        `  Take it:  git -C ${dir} diff-index --cached --binary ${start} | git apply    # in the project's root`,
        `  Go on:    repeat the command with --continue ${dir}`,
        `  Drop it:  git worktree remove --force ${dir} && git branch -D ${branch ?? ''}`,
    ];
}
const renderFix = (result) => renderEnding(result) +
    lines([
        // It is where the engineer says that the task cannot be done within its files.
        ...(result.summary === '' || result.commit !== null
            ? []
            : ['', 'The engineer says:', ...detailOf(result.summary)]),
        ...(result.contested.length === 0 || result.commit !== null
            ? []
            : [
                '',
                'The engineer contests:',
                ...result.contested.flatMap(({ test, reason }) => [
                    `- ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(test)}`,
                    ...detailOf(reason),
                ]),
            ]),
        '',
        ...whereItIs(result),
    ]);


/***/ }),

/***/ 45637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ converge),
/* harmony export */   h: () => (/* binding */ OpenObjections)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);


/** Produces and assesses until nobody objects. Work is accepted only by a finished assessment. */
async function converge({ produce, assess }, { maxRounds, signal, record, describe = ({ title }) => title, }) {
    const state = {
        rounds: 0,
        work: null,
        unresolved: [],
    };
    try {
        while (state.rounds < maxRounds) {
            signal.throwIfAborted();
            record({ type: 'step', detail: `Round ${++state.rounds} of ${maxRounds}` });
            state.work = await produce(state.work, state.unresolved);
            const { objections, halt } = await assess(state.work);
            state.unresolved = objections;
            for (const each of objections)
                record({ type: 'step', detail: `Objection from ${each.from}: ${describe(each)}` });
            signal.throwIfAborted();
            if (halt !== undefined)
                return { ...state, outcome: 'stopped', reason: halt };
            if (objections.length === 0)
                return { ...state, outcome: 'accepted', reason: `Accepted in round ${state.rounds}.` };
        }
    }
    catch (error) {
        return {
            ...state,
            outcome: 'stopped',
            reason: (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(signal.aborted ? signal.reason : error),
        };
    }
    return {
        ...state,
        outcome: 'round-limit',
        reason: `Not accepted after ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(maxRounds, 'round')}.`,
    };
}
/** What each source last objected to. An objection stands until its own source is heard again. */
class OpenObjections {
    heard = new Map();
    earlier = new Map();
    beginRound() {
        for (const [from, objections] of this.heard)
            this.earlier.set(from, objections);
        this.heard.clear();
    }
    hear(from, objections) {
        this.heard.set(from, objections);
        this.earlier.delete(from);
    }
    /** Those that were raised in this round. */
    fresh = () => [...this.heard.values()].flat();
    /** This round's, then `others`, then those whose source has not seen this round's work. */
    standing = (...others) => [
        ...this.fresh(),
        ...others,
        ...[...this.earlier.values()]
            .flat()
            .map((each) => ({ ...each, title: `${each.title} (not checked again)` })),
    ];
}


/***/ }),

/***/ 69548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V_: () => (/* binding */ textSection),
/* harmony export */   g1: () => (/* binding */ objectionsSection),
/* harmony export */   k: () => (/* binding */ promptFor),
/* harmony export */   zH: () => (/* binding */ roleBlockFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _agent_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48177);


// The bundler finds a file only by a literal path.
const PROMPTS = {
    fixing: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "fixing.md", 'utf8'),
    planner: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "planner.md", 'utf8'),
    engineer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "engineer.md", 'utf8'),
    'test-engineer': () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "test-engineer.md", 'utf8'),
    adversary: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "adversary.md", 'utf8'),
    drafting: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "drafting.md", 'utf8'),
    producer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "producer.md", 'utf8'),
    reviewer: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "reviewer.md", 'utf8'),
};
const promptFor = (name) => PROMPTS[name]().trim();
const roleBlockFor = (role, ...sections) => [`Role: ${role}`, promptFor(role), ...sections].filter(Boolean).join('\n\n');
const textSection = (heading, text) => (0,_agent_data_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)(heading, text === '' ? '' : (0,_agent_data_js__WEBPACK_IMPORTED_MODULE_1__/* .asData */ .F8)((0,_agent_data_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)));
const objectionsSection = (heading, objections) => textSection(heading, objections.map(({ from, title, detail }) => `From ${from}: ${title}\n${detail}`).join('\n\n'));


/***/ })

};
