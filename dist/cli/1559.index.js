export const id = 1559;
export const ids = [1559];
export const modules = {

/***/ 36952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ readLocalChange),
  a: () => (/* binding */ withRequest)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/git/local.ts
var local = __webpack_require__(89487);
// EXTERNAL MODULE: ./src/intake/requirements/compose.ts + 3 modules
var compose = __webpack_require__(17444);
// EXTERNAL MODULE: ./src/intake/rules.ts
var intake_rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/text-file.ts
var text_file = __webpack_require__(28346);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/git/entries.ts
var entries = __webpack_require__(22964);
// EXTERNAL MODULE: ./src/git/patch.ts
var patch = __webpack_require__(81586);
// EXTERNAL MODULE: ./src/review/reviewers/prompts.ts
var prompts = __webpack_require__(73908);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
;// CONCATENATED MODULE: ./src/cli/change/document.ts












async function openDocument(root, given) {
    // Reading says why a path leads nowhere.
    const real = await (0,promises_.realpath)(given).catch(() => null);
    const path = real === null ? given : (0,folders/* projectPath */.DZ)(await (0,promises_.realpath)(root), real);
    if (path === null)
        throw new setup_error/* SetupError */.w(`${given} is outside the project. Copy it into ${root} to review it.`);
    if (real !== null && (await (0,promises_.stat)(real)).isFIFO())
        throw new setup_error/* SetupError */.w(`${given} is a pipe. Save the document as a file.`);
    const text = await (0,text_file/* readTextFile */.Gu)('--document', given);
    if (text.trim() === '')
        throw new setup_error/* SetupError */.w(`${given} has no text, so nothing to review.`);
    return { path, text };
}
/** The project without the document, and with it, even where git ignores it. */
function treesAround(project, document, text) {
    const isOther = (path) => path !== document.path;
    const others = async () => (await project.list()).filter(({ path }) => isOther(path));
    return {
        base: {
            list: others,
            read: async (path) => (isOther(path) ? project.read(path) : null),
            grep: (query) => project.grep({
                ...query,
                within: (path) => isOther(path) && query.within?.(path) !== false,
            }),
        },
        head: {
            list: async () => [...(await others()), document].sort(entries/* byPath */.f2),
            read: async (path) => (isOther(path) ? project.read(path) : text),
            grep: (query) => project.grep(query),
        },
    };
}
/** A document that was asked for by name is never excluded, and states its own requirements. */
const forDocument = (rules) => ({
    ...rules,
    policy: { ...rules.policy, exclude: [], requirements: 'optional' },
    isGenerated: () => false,
});
/** Reads a document as a change that adds all of it to the working tree. */
async function readDocument(repository, given, options) {
    if (options.profile === 'default')
        throw new setup_error/* SetupError */.w('--document always uses the release profile. Leave --profile out.');
    const { path, text } = await openDocument(repository.root, given);
    const requirements = options.requirements === undefined
        ? (0,compose/* requirementsFromCommits */.DD)([])
        : await (0,text_file/* readRequirements */.F2)(options.requirements);
    (0,progress/* tell */.q)(`Reading all of ${path} under the release profile`);
    const [snapshot, defaultBranch] = await Promise.all([
        repository.snapshot(),
        repository.defaultBranch(),
    ]);
    const rulesId = defaultBranch === null ? snapshot : await repository.resolve(defaultBranch);
    const overrides = {
        ...(0,cli_options/* overridesOf */.FB)({ ...options, profile: 'release' }),
        policyFile: await (0,text_file/* readPolicyOption */.a1)(options.policy),
    };
    const entry = { path, kind: 'file', oid: (0,digest/* digestOf */.o)(text) };
    const file = {
        path,
        status: 'added',
        base: null,
        head: entry,
        binary: null,
        remarks: [prompts/* WHOLE_DOCUMENT */.gZ],
        hunks: (0,patch/* replacementHunks */.a8)('', text),
    };
    return {
        change: { baseSha: snapshot, headSha: snapshot, files: [file] },
        trees: treesAround(repository.tree(snapshot), entry, text),
        rules: forDocument(await (0,intake_rules/* readRules */.K)(repository.tree(rulesId), overrides)),
        requirements,
        proposedPolicyProblems: [],
    };
}

;// CONCATENATED MODULE: ./src/cli/change/request.ts








/** Reads a branch, the working tree or the index, and all that it is judged by. */
async function readLocalChange(repository, options) {
    const staged = options.staged === true;
    const defaultBranch = await repository.defaultBranch();
    const baseName = options.base ?? (staged ? 'HEAD' : defaultBranch);
    if (baseName === null)
        throw new setup_error/* SetupError */.w('This repository has no default branch. Name a branch or commit with --base.');
    const headName = options.head ?? 'HEAD';
    const base = await repository.mergeBase(baseName, headName);
    const headCommit = await repository.resolve(headName);
    const requirements = options.requirements === undefined
        ? (0,compose/* requirementsFromCommits */.DD)(await repository.commitMessages(base, headCommit))
        : await (0,text_file/* readRequirements */.F2)(options.requirements);
    const head = options.head === undefined ? await repository.snapshot({ staged }) : headCommit;
    const subject = options.head ?? (staged ? 'the staged files' : 'the working tree');
    (0,progress/* tell */.q)(`Comparing ${subject} with ${baseName} (merge base ${base.slice(0, 7)})`);
    const rulesCommit = await repository.resolve(defaultBranch ?? baseName);
    const rules = await (0,intake_rules/* readRules */.K)(repository.tree(rulesCommit), {
        ...(0,cli_options/* overridesOf */.FB)(options),
        policyFile: await (0,text_file/* readPolicyOption */.a1)(options.policy),
    });
    if (staged && base === headCommit && options.requirements === undefined) {
        (0,progress/* tell */.q)('No commit message exists yet, so only the code is judged. --requirements says what was asked for.');
        rules.policy = { ...rules.policy, requirements: 'optional' };
    }
    const change = await repository.change(base, head);
    if (change.files.length === 0)
        (0,progress/* tell */.q)(`Nothing differs from ${baseName}. To take in earlier commits, name their start with --base.`);
    const trees = { base: repository.tree(base), head: repository.tree(head) };
    const proposedPolicyProblems = await (0,intake_rules/* checkProposedPolicy */.j)(change, trees.head, rules.policy.path);
    return {
        change,
        trees,
        rules,
        requirements,
        proposedPolicyProblems,
        archive: repository.archive(),
    };
}
/** Reads the change that the options name. Its trees can be read until `use` has ended. */
async function withRequest(options, signal, use) {
    if (options.pr !== undefined) {
        const { withPullRequest } = await Promise.all(/* import() */[__webpack_require__.e(891), __webpack_require__.e(3363), __webpack_require__.e(4685)]).then(__webpack_require__.bind(__webpack_require__, 54685));
        return withPullRequest(options.pr, options, signal, use);
    }
    const repository = await (0,local/* openLocal */.q)(process.cwd(), signal);
    try {
        return await use(options.document === undefined
            ? await readLocalChange(repository, options)
            : await readDocument(repository, options.document, options));
    }
    finally {
        await repository.close();
    }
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
    return (0,loop/* converge */.c)({ produce, assess }, { maxRounds, signal: runner.signal, record: runner.record });
}

// EXTERNAL MODULE: ./src/fix/hand-over.ts
var hand_over = __webpack_require__(79385);
// EXTERNAL MODULE: ./src/git/local.ts
var local = __webpack_require__(89487);
// EXTERNAL MODULE: ./src/intake/policy/precedence.ts
var precedence = __webpack_require__(55227);
// EXTERNAL MODULE: ./src/cli/change/request.ts + 1 modules
var request = __webpack_require__(36952);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/text-file.ts
var text_file = __webpack_require__(28346);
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
    const criteria = parseCriteria(options.criteria, await (0,text_file/* readTextFile */.Gu)('--criteria', options.criteria));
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


/***/ })

};
