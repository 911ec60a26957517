export const id = 1559;
export const ids = [1559];
export const modules = {

/***/ 91559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDraft: () => (/* binding */ runDraft)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/tree.ts
var tree = __webpack_require__(85563);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/review/prompt/diff.ts + 1 modules
var diff = __webpack_require__(94836);
// EXTERNAL MODULE: ./src/review/prompt/fence.ts
var fence = __webpack_require__(12974);
// EXTERNAL MODULE: ./src/review/schema.ts
var schema = __webpack_require__(19793);
// EXTERNAL MODULE: ./src/review/tools.ts
var tools = __webpack_require__(87735);
// EXTERNAL MODULE: ./src/scan/secrets/conceal.ts + 4 modules
var conceal = __webpack_require__(27782);
// EXTERNAL MODULE: ./src/scan/secrets/prose.ts
var prose = __webpack_require__(4076);
// EXTERNAL MODULE: ./src/fix/briefs.ts
var briefs = __webpack_require__(42670);
// EXTERNAL MODULE: ./src/fix/loop.ts
var loop = __webpack_require__(45637);
;// CONCATENATED MODULE: ./src/fix/draft.ts











const DRAFT = (0,schema/* record */.g1)({ text: (0,schema/* text */.Qq)('The whole text.') });
const ANSWERS = (0,schema/* record */.g1)({
    answers: (0,schema/* list */.p_)('One for each criterion.', (0,schema/* record */.g1)({
        number: { type: 'integer' },
        met: { type: 'boolean' },
        note: (0,schema/* text */.Qq)('What shows it, or what is wrong.'),
    })),
});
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
async function draft({ task, criteria, context, maxRounds }, crew) {
    const numbered = criteria.map((criterion, at) => `${at + 1}. ${criterion}`).join('\n');
    const view = context && (await (0,conceal/* concealSecrets */.V)({ ...context, texts: [task, numbered] }));
    const mask = view?.mask ?? (await (0,prose/* maskFor */.A)([task, numbered]));
    const common = (report) => ({
        system: (0,briefs/* briefFor */.cc)('drafting'),
        shared: [
            (0,briefs/* textSection */.V_)('Task', mask(task)),
            (0,briefs/* textSection */.V_)('Criteria', mask(numbered)),
            ...(view ? [(0,fence/* section */.uW)('The change', (0,fence/* fence */.EU)((0,diff/* renderChange */.vN)(view.change.files)))] : []),
        ].join('\n\n'),
        tools: [...(view ? tools/* READING_TOOLS */.l : []), { ...report, description: 'Hands in your work.' }],
        runners: view ? (0,tools/* readingRunners */.s)(view) : {},
        reportTool: report.name,
        maxTurns: crew.policy.limits.maxTurns,
    });
    let notes = [];
    async function produce(previous, objections) {
        notes = objections;
        const report = await crew.require({
            ...common({ name: 'report_draft', inputSchema: DRAFT }),
            role: 'producer',
            roleBlock: (0,briefs/* roleBlockFor */.zH)('producer', (0,briefs/* textSection */.V_)('The previous version', previous ?? ''), (0,briefs/* objectionsSection */.g1)('Notes on it', notes)),
            faults: (made) => (made.text.trim() === '' ? ['text is empty.'] : []),
            sumUp: (made) => (0,wording/* count */.U9)(made.text.trim().split(/\s+/).length, 'word'),
        });
        return report.text;
    }
    async function assess(work) {
        const unmet = ({ answers }) => answers.filter(({ met }) => !met);
        const [outcome] = await crew.sideBySide([
            {
                ...common({ name: 'report_criteria', inputSchema: ANSWERS }),
                role: 'reviewer',
                roleBlock: (0,briefs/* roleBlockFor */.zH)('reviewer', (0,briefs/* textSection */.V_)('The draft', work), (0,briefs/* objectionsSection */.g1)('Notes on the version before it', notes)),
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
    return (0,loop/* converge */.c)({ produce, assess }, { maxRounds, signal: crew.signal, record: crew.record });
}

// EXTERNAL MODULE: ./src/fix/hand-over.ts
var hand_over = __webpack_require__(79385);
// EXTERNAL MODULE: ./src/git/local.ts + 2 modules
var local = __webpack_require__(80502);
// EXTERNAL MODULE: ./src/intake/policy-precedence.ts
var policy_precedence = __webpack_require__(52429);
// EXTERNAL MODULE: ./src/cli/local-change.ts
var local_change = __webpack_require__(5230);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/text-file.ts
var text_file = __webpack_require__(28346);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(15107);
// EXTERNAL MODULE: ./src/cli/fix/attendance.ts + 1 modules
var attendance = __webpack_require__(24381);
// EXTERNAL MODULE: ./src/cli/fix/rules.ts
var rules = __webpack_require__(20821);
;// CONCATENATED MODULE: ./src/cli/fix/draft.ts












/** The text keeps its lines and tabs, and loses only what a terminal would act on. */
const harmless = (text) => `${(0,tree/* splitLines */.u)(text)
    .map((line) => line.replace(/(?!\t)\p{Cc}/gu, ''))
    .join('\n')}\n`;
async function runDraft(task, options) {
    if (task.trim() === '')
        throw new setup_error/* SetupError */.w('The task is empty. Say what to write, in quotes.');
    const criteria = parseCriteria(options.criteria, await (0,text_file/* readTextFile */.G)('--criteria', options.criteria));
    const connection = (0,attendance/* requireModel */.n)();
    // A text that is about no change needs no repository.
    const inProject = options.base !== undefined ||
        (await (0,workspace/* askGit */.gG)('rev-parse', '--verify', '--quiet', 'HEAD')).length > 0;
    const repository = inProject ? await (0,local/* openLocal */.q)(process.cwd()) : null;
    try {
        const policy = repository
            ? (await (0,rules/* rulesInForce */.C)(repository, options)).policy
            : (0,policy_precedence/* policyInForce */.l)({ path: '', settings: {}, problems: [] }, (0,cli_options/* overridesOf */.FB)(options));
        const context = repository && options.base !== undefined ? await (0,local_change/* readLocalChange */.U)(repository, options) : null;
        if (context?.change.files.length === 0)
            throw new setup_error/* SetupError */.w(`Nothing has changed since ${options.base ?? ''}. Name another --base.`);
        const { ending, costUsd } = await (0,attendance/* attend */.J)({ name: 'draft', policy, connection, out: options.out }, async (crew) => ({
            ending: await draft({ task, criteria, context, maxRounds: options.maxRounds }, crew),
            costUsd: crew.spentUsd,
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

/***/ 5230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ readLocalChange)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20949);
/* harmony import */ var _intake_brief_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90609);
/* harmony import */ var _intake_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68416);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60776);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25865);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28346);






/** Reads a branch, the working tree or the index, and all that it is judged by. */
async function readLocalChange(repository, options) {
    const staged = options.staged === true;
    const defaultBranch = await repository.defaultBranch();
    const baseName = options.base ?? (staged ? 'HEAD' : defaultBranch);
    if (baseName === null)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w('This repository has no default branch. Name a branch or commit with --base.');
    const headName = options.head ?? 'HEAD';
    const base = await repository.mergeBase(baseName, headName);
    const headCommit = await repository.resolve(headName);
    const brief = options.requirements === undefined
        ? (0,_intake_brief_js__WEBPACK_IMPORTED_MODULE_0__/* .briefFromCommits */ .$Q)(await repository.commitMessages(base, headCommit))
        : await (0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readRequirements */ .F)(options.requirements);
    const head = options.head === undefined ? await repository.snapshot({ staged }) : headCommit;
    const subject = options.head ?? (staged ? 'the staged files' : 'the working tree');
    (0,_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .q)(`Comparing ${subject} with ${baseName} (merge base ${base.slice(0, 7)})`);
    const rulesCommit = await repository.resolve(defaultBranch ?? baseName);
    const rules = await (0,_intake_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .readRules */ .K)(repository.tree(rulesCommit), (0,_options_js__WEBPACK_IMPORTED_MODULE_2__/* .overridesOf */ .FB)(options));
    if (staged && base === headCommit && options.requirements === undefined) {
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .q)('No commit message exists yet, so only the code is judged. --requirements adds a brief.');
        rules.policy = { ...rules.policy, requirements: 'optional' };
    }
    const change = await repository.change(base, head);
    if (change.files.length === 0)
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .q)(`Nothing differs from ${baseName}. To take in earlier commits, name their start with --base.`);
    const trees = { base: repository.tree(base), head: repository.tree(head) };
    const proposedPolicyProblems = await (0,_intake_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .checkProposedPolicy */ .j)(change, trees.head, rules.policy.path);
    return { change, trees, rules, brief, proposedPolicyProblems, archive: repository.archive() };
}


/***/ })

};
