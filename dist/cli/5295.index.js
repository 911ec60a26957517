export const id = 5295;
export const ids = [5295];
export const modules = {

/***/ 75295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runFix: () => (/* binding */ runFix)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/git/local/local.ts
var local = __webpack_require__(86531);
// EXTERNAL MODULE: ./node_modules/typebox/build/index.mjs + 317 modules
var build = __webpack_require__(6868);
// EXTERNAL MODULE: ./src/agent/tools.ts
var tools = __webpack_require__(15386);
// EXTERNAL MODULE: ./src/core/change/paths.ts
var change_paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/core/group.ts
var group = __webpack_require__(38472);
// EXTERNAL MODULE: ./src/scan/secrets/conceal.ts + 9 modules
var conceal = __webpack_require__(25878);
// EXTERNAL MODULE: ./src/fix/prompts.ts
var prompts = __webpack_require__(69548);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/fix/task.ts



const EXAMPLE = `goal: A discount larger than the price gives a total of zero.
read: [src/total.js]
scope: [src/total.js]
test: npm test`;
class VagueTask extends setup_error/* SetupError */.w {
    example = EXAMPLE;
}
const textOf = (value) => (typeof value === 'string' ? value.trim() : '');
const listOf = (value) => (Array.isArray(value) ? value : [value]).map(textOf).filter(Boolean);
/** Brackets stand for themselves, as in `app/[id]/page.tsx`. */
const matchOne = (pattern) => (0,change_paths/* matchPaths */.oq)([pattern.replace(/[[\]]/g, '\\$&')]);
/** A path or pattern as git would name it. */
const fromRoot = (pattern) => pattern.replace(/^\.?\//, '');
/**
 * The last pattern that matches decides. Unlike in a .gitignore, one that grants starts at the
 * root, and one that excludes also works inside a folder that was granted whole.
 */
function matchBounds(patterns) {
    const rules = patterns.map((pattern) => {
        const grants = !pattern.startsWith('!');
        return { grants, matches: matchOne(grants ? `/${fromRoot(pattern)}` : pattern.slice(1)) };
    });
    return (path) => rules.findLast(({ matches }) => matches(path))?.grants ?? false;
}
/** A bare name that stands only deeper down is more likely a slip than a new file at the root. */
function misplaced(pattern, paths) {
    if (pattern.startsWith('!') || paths.some(matchBounds([pattern])))
        return [];
    const deeper = paths.find(matchOne(pattern));
    return deeper === undefined
        ? []
        : [
            `"scope" names ${pattern}, which is not at the project's root: give a whole path such as ${deeper}, **/${pattern} for any depth, or ./${pattern} for a new one`,
        ];
}
/** What keeps a start and a scope from being usable, among the project's `paths`. */
function boundsFaults({ read, scope }, paths) {
    const everything = matchBounds(scope)('any/where.at-all') || scope.some((each) => /^[./]+$/.test(each));
    return [
        ...(read.length === 0 ? ['"read" must say what to read first'] : []),
        ...read
            .filter((pattern) => !paths.some(matchBounds([pattern])))
            .map((pattern) => `"read" names ${pattern}, which is not in the project`),
        ...scope
            .filter((pattern) => pattern.split('/').includes('..'))
            .map((pattern) => `"scope" names ${pattern}, but paths start at the project's root`),
        ...scope.flatMap((pattern) => misplaced(pattern, paths)),
        ...(scope.length === 0 || everything
            ? ['"scope" must name the files or folders that may be touched, and not everything']
            : []),
    ];
}
/** `test` is the command from a flag, and `usualTest` the policy's. */
function parseTask(name, text, { paths, test, usualTest, }) {
    let written;
    try {
        written = (0,dist/* parse */.qg)(text, { logLevel: 'error' });
    }
    catch (error) {
        throw new VagueTask(`${name} is not valid YAML: ${(0,setup_error/* messageOf */.b)(error).split('\n')[0] ?? ''}`);
    }
    const fields = typeof written === 'object' && !Array.isArray(written) ? { ...written } : {};
    const task = {
        goal: textOf(fields.goal),
        read: listOf(fields.read),
        scope: listOf(fields.scope),
        test: test ?? (textOf(fields.test) || (usualTest ?? '')),
    };
    const faults = [
        ...Object.keys(fields)
            .filter((key) => !(key in task))
            .map((key) => `"${key}" is no key of a task`),
        ...(task.goal === '' ? ['"goal" must say what is to be true afterwards'] : []),
        ...boundsFaults(task, paths),
        ...(task.test === '' ? ['"test" must give the command that ends it'] : []),
    ];
    if (faults.length > 0)
        throw new VagueTask(`${name} cannot be worked on: ${faults.join('; ')}.`);
    return task;
}
/** The goal binds the fix as an issue binds a pull request. */
const requirementsOf = ({ goal }) => ({
    sources: [{ kind: 'file', label: 'the task', url: null, title: '', text: goal }],
    partial: false,
    authorsNote: 'Tests written by independent checkers come with the fix, and are in scope.',
    unreadable: [],
    lacking: null,
});

// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
;// CONCATENATED MODULE: ./src/fix/agents/planner.ts









const BOUNDS = build/* Type.Object */.ZUJ.Object({
    read: build/* Type.Array */.ZUJ.Array(build/* Type.String */.ZUJ.String({ description: 'A path.' }), {
        description: 'Files to read first.',
    }),
    scope: build/* Type.Array */.ZUJ.Array(build/* Type.String */.ZUJ.String({ description: "A path or a glob, from the project's root." }), {
        description: 'What the engineer may write.',
    }),
}, schema/* STRICT */._K);
/** Has the planner, which holds no tool that writes, propose a start and a scope for `goal`. */
async function proposeBounds(goal, project, runner) {
    const change = { baseSha: '', headSha: '', files: [] };
    const view = await (0,conceal/* concealSecrets */.V)({
        change,
        trees: { base: project, head: project },
        texts: [goal],
    });
    const paths = (await project.list()).map(({ path }) => path);
    return runner.require({
        role: 'planner',
        system: (0,prompts/* promptFor */.k)('fixing'),
        shared: (0,prompts/* textSection */.V_)('Task', view.mask(goal)),
        roleBlock: (0,prompts/* roleBlockFor */.zH)('planner'),
        tools: [
            ...tools/* READING_TOOLS */.l,
            { name: 'report_plan', description: 'Hands in the bounds.', inputSchema: BOUNDS },
        ],
        runners: (0,tools/* readingRunners */.s)(view),
        reportTool: 'report_plan',
        maxTurns: runner.policy.limits.maxTurns,
        faults: (bounds) => boundsFaults(bounds, paths),
        sumUp: ({ scope }) => `may touch ${(0,wording/* listOf */.c3)(scope)}`,
    });
}
/** How test runners know their files. `%` stands for the checker's own prefix. */
const CONVENTIONS = [
    [/[._-](?:test|spec)\.\w+$/, (ending) => `test_%_*${ending}`],
    [/(?:Tests?|Spec)\.(?:java|kt|cs|php|swift|scala|groovy)$/, (ending) => `Test%*${ending}`],
    [/\.(?:py|rs|rb|[cm]?[jt]sx?|sh|lua|c|cpp)$/, (ending) => `test_%_*${ending}`],
];
const languageOf = (path) => (0,change_paths/* extensionOf */.je)(path).replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js');
function formOf(path) {
    const [form] = CONVENTIONS.flatMap(([pattern, name]) => pattern.exec(path)?.map(name) ?? []);
    // A component's test needs JSX, whatever most tests are written in.
    return form?.replace(/\.([jt]s)x?$/, '.{$1,$1x}');
}
/**
 * Names for the checkers' files that the project's runner will find, and a test to learn from.
 * Among several languages, the one of the files within `bounds` decides.
 */
function testNaming(paths, bounds) {
    const languages = new Set(paths.filter(matchBounds(bounds)).map(languageOf));
    const tests = paths.filter((path) => (0,change_paths/* isTestPath */.MQ)(path) && formOf(path) !== undefined);
    const related = tests.filter((path) => languages.has(languageOf(path)));
    const examples = (0,group/* groupBy */.$)(related.length > 0 ? related : tests, (path) => formOf(path) ?? '');
    // Fixtures and support files can outnumber the tests, but carry no test ending.
    const weight = ([form, own]) => own.length * (/\*\.[^.]+$/.test(form) ? 1 : 1000);
    const [form, own] = [...examples].sort((a, b) => weight(b) - weight(a))[0] ?? ['test_%_*', []];
    const named = (prefix) => form.replace('%', form.startsWith('Test') ? prefix : prefix.toLowerCase());
    return {
        'test-engineer': named('Service'),
        adversary: named('Security'),
        example: own.find((path) => /(?:^|\/)test_[^/]*$/.test(path)) ?? own[0] ?? null,
    };
}

// EXTERNAL MODULE: ./src/agent/data.ts
var data = __webpack_require__(48177);
// EXTERNAL MODULE: ./src/agent/diff.ts
var diff = __webpack_require__(30758);
;// CONCATENATED MODULE: ./src/fix/workspace/ownership.ts



const CHECKERS = ['test-engineer', 'adversary'];
/** As a file system that ignores case and accents, and Windows, would take it. */
const folded = (path) => path
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .replace(/[. ]+(?=\/|$)/g, '');
/** A wildcard in the last part names files: `test_service_*` gives nobody `test_service_kit/`. */
function isNamedBy(pattern, path) {
    const namesFiles = /[*?][^/]*$/.test(pattern) && !pattern.endsWith('**');
    const own = pattern.toLowerCase();
    return (0,change_paths/* matchPaths */.oq)(namesFiles ? [own, `!${own}/`] : [own])(folded(path));
}
/** Each path has one owner at most, however the patterns overlap. */
function ownerOf(path, access) {
    const { scope, inherited } = access;
    const checker = CHECKERS.findLast((role) => isNamedBy(access[role], path));
    const inScope = matchBounds(scope)(path);
    if (checker === undefined)
        return inScope ? 'engineer' : null;
    if (!inherited.some((each) => folded(each) === folded(path)))
        return checker;
    // It may be an earlier fix's proof, so only a scope that spells it out opens it.
    return inScope && scope.map(fromRoot).includes(path) ? 'engineer' : 'project';
}
const withFolders = (path) => path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'));
/** Why `role` may not write `path`; null when it may. `existing` is every path in the project. */
function refusalToWrite(role, path, access, existing) {
    const plain = path !== '' &&
        path === external_node_path_.posix.normalize(path) &&
        !/^\/|\/$|^\.\.?(?:\/|$)|[\\:\p{Cc}]/u.test(path);
    if (!plain || folded(path).split('/').includes(''))
        return "That is no plain path from the project's root, free of `..`.";
    if (folded(path)
        .split('/')
        .some((part) => /^(?:\.git|git~\d)$/.test(part)))
        return 'Nobody writes in .git.';
    const spellings = new Set(existing.flatMap(withFolders));
    const taken = new Map([...spellings].map((each) => [folded(each), each]));
    const twin = withFolders(path).find((each) => !spellings.has(each) && taken.has(folded(each)));
    if (twin !== undefined)
        return `That is another spelling of ${taken.get(folded(twin)) ?? ''}.`;
    const owner = ownerOf(path, access);
    if (owner === role)
        return null;
    if (owner === 'project')
        return `That test was there before this work, and stays as it is.${role === 'engineer' ? '' : ' A new test needs another name.'}`;
    const own = role === 'engineer' ? access.scope.join(', ') : access[role];
    return `${owner === null ? 'It is outside the task' : `It belongs to the ${owner}`}. You may write: ${own}`;
}

// EXTERNAL MODULE: ./src/agent/searches.ts
var agent_searches = __webpack_require__(35729);
;// CONCATENATED MODULE: ./src/fix/agents/tools.ts





const PATH = build/* Type.String */.ZUJ.String({ description: "From the project's root." });
const WRITE = build/* Type.Object */.ZUJ.Object({ path: PATH, content: build/* Type.String */.ZUJ.String({ description: 'The whole file.' }) }, schema/* STRICT */._K);
const EDIT = build/* Type.Object */.ZUJ.Object({
    path: PATH,
    oldText: build/* Type.String */.ZUJ.String({ description: 'A passage that stands once in the file.' }),
    newText: build/* Type.String */.ZUJ.String({ description: 'What replaces it.' }),
}, schema/* STRICT */._K);
const DELETE = build/* Type.Object */.ZUJ.Object({ path: PATH }, schema/* STRICT */._K);
const WORKING_TOOLS = [
    ...tools/* READING_TOOLS */.l,
    { name: 'write_file', description: 'Makes or replaces a file.', inputSchema: WRITE },
    { name: 'edit_file', description: 'Replaces one passage of a file.', inputSchema: EDIT },
    { name: 'delete_file', description: 'Deletes a file.', inputSchema: DELETE },
    {
        name: 'run_tests',
        description: "Runs the task's test command.",
        inputSchema: build/* Type.Object */.ZUJ.Object({}, schema/* STRICT */._K),
    },
];
/** For one conversation. The role is bound here, so nothing that a model says can widen it. */
function workingRunners(role, workspace) {
    const searches = new agent_searches/* Searches */.P();
    const reading = tools/* READING_TOOLS */.l.map(({ name }) => [
        name,
        async (input) => (await (0,tools/* readingRunners */.s)(await workspace.view(), searches)[name]?.(input)) ?? '',
    ]);
    const edit = (...args) => workspace.edit(role, ...args).then(() => 'Done.');
    return {
        ...Object.fromEntries(reading),
        write_file(input) {
            const { path, content } = input;
            return edit(path, { content });
        },
        edit_file(input) {
            const { path, ...passages } = input;
            return edit(path, passages);
        },
        delete_file: (input) => edit(input.path, null),
        run_tests: async () => (0,data/* asData */.F8)((0,data/* quoted */.TL)((await workspace.runTests()).report)),
    };
}

;// CONCATENATED MODULE: ./src/fix/agents/roles.ts









const WORK = build/* Type.Object */.ZUJ.Object({
    summary: build/* Type.String */.ZUJ.String({ description: 'A commit message for the whole change.' }),
    contested: build/* Type.Array */.ZUJ.Array(build/* Type.Object */.ZUJ.Object({
        test: build/* Type.String */.ZUJ.String({ description: 'Its file and name.' }),
        reason: build/* Type.String */.ZUJ.String({ description: 'Why.' }),
    }, schema/* STRICT */._K), { description: "Checkers' tests that you hold to be wrong." }),
}, schema/* STRICT */._K);
const CHECK = build/* Type.Object */.ZUJ.Object({
    summary: build/* Type.String */.ZUJ.String({ description: 'What you tried, in a sentence or two.' }),
    findings: build/* Type.Array */.ZUJ.Array(build/* Type.Object */.ZUJ.Object({
        title: build/* Type.String */.ZUJ.String({ description: 'What goes wrong.' }),
        explanation: build/* Type.String */.ZUJ.String({ description: 'The trigger and the harm.' }),
        test: build/* Type.String */.ZUJ.String({ description: 'The failing test that shows it.' }),
    }, schema/* STRICT */._K), { description: 'Empty when the change stood up.' }),
}, schema/* STRICT */._K);
/** Writing and testing take more turns than reading does. */
const TURNS_PER_REVIEW_TURN = 3;
async function questionsOn({ task, workspace, maxTurns }) {
    const { change, mask } = await workspace.view();
    const bounds = `Read first: ${task.read.join(', ')}\nThe engineer may write: ${task.scope.join(', ')}\nThe test command: ${task.test}`;
    const stated = `${task.goal}\n\n${bounds}`;
    const shared = [
        (0,prompts/* textSection */.V_)('Task', (await (0,conceal/* maskFor */.A)([stated]))(mask(stated))),
        (0,data/* section */.uW)('The diff so far', change.files.length === 0 ? 'Nothing has changed yet.' : (0,data/* asData */.F8)((0,diff/* renderChange */.vN)(change.files))),
    ].join('\n\n');
    return (role, report, ...sections) => ({
        role,
        system: (0,prompts/* promptFor */.k)('fixing'),
        shared,
        roleBlock: (0,prompts/* roleBlockFor */.zH)(role, ...sections),
        tools: [
            ...WORKING_TOOLS,
            { ...report, description: 'Hands in your report and ends your work.' },
        ],
        runners: workingRunners(role, workspace),
        reportTool: report.name,
        maxTurns: maxTurns * TURNS_PER_REVIEW_TURN,
        mask,
    });
}
async function engineer(job, objections) {
    const question = await questionsOn(job);
    return {
        ...question('engineer', { name: 'report_work', inputSchema: WORK }, (0,prompts/* objectionsSection */.g1)('Objections to answer', objections)),
        faults: ({ summary }) => (summary.trim() === '' ? ['summary is empty.'] : []),
        sumUp: ({ summary }) => summary.split('\n')[0] ?? '',
    };
}
const unrunNote = (unrun) => unrun.length === 0
    ? ''
    : `Move each to where the command finds it. If there is no such place, leave it for a person to see.\n${(0,data/* asData */.F8)((0,data/* quoted */.TL)(unrun.map(({ path }) => path).join('\n')))}`;
/** In the order of `CHECKERS`. */
async function checkers(job, { contested }, unrun) {
    const question = await questionsOn(job);
    const learning = job.example === null
        ? 'Put them where the test command finds them.'
        : `Put them where the test command finds them, as with ${job.example}.`;
    return CHECKERS.map((role) => ({
        ...question(role, { name: 'report_check', inputSchema: CHECK }, (0,prompts/* textSection */.V_)('Your files', `They are new files whose names match ${job.workspace.access[role]}. ${learning} One that it never runs holds the fix back. Another checker works beside you, and its tests may fail meanwhile.`), (0,data/* section */.uW)('Files of yours that the test command never ran', unrunNote(unrun.filter(({ owner }) => owner === role))), (0,prompts/* textSection */.V_)('Tests that the engineer contests', contested.map(({ test, reason }) => `${test}: ${reason}`).join('\n'))),
        sumUp: ({ findings }) => (0,wording/* count */.U9)(findings.length, 'finding'),
    }));
}

// EXTERNAL MODULE: ./src/core/findings/finding.ts
var findings_finding = __webpack_require__(53699);
// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/intake/rules.ts
var intake_rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
// EXTERNAL MODULE: ./src/review/manager.ts + 14 modules
var manager = __webpack_require__(15962);
// EXTERNAL MODULE: ./src/fix/loop.ts
var loop = __webpack_require__(45637);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/fix/workspace/failures.ts
// Which tests a run says have failed, so that those from before a fix can be told from new ones.
// An old failure excuses a run only if a known runner got to its end: it can hide what never ran.

const NONE_NAMED = { failures: [], passes: [] };
const LONGEST_LINE = 500;
const RUNNERS = {
    tap: {
        ended: /^1\.\.\d+$/m,
        failed: [/^not ok \d+ (?!.*# TODO)(?:- )?(.+)/gm, /^location: '.*[/\\](.+):\d+:\d+'$/gm],
        passed: /^ok \d+ (?!.*# SKIP)(?:- )?(.+?)(?: # time=.*)?$/gm,
    },
    node: {
        ended: /^ℹ (?:fail|cancelled) [1-9]/m,
        failed: [/^✖ (?!failing tests:$)(.+?)(?: \([\d.]+ms\))?$/gm, /^test at (.+):\d+:\d+$/gm],
        passed: /^✔ (.+?)(?: \([\d.]+ms\))?$/gm,
    },
    jest: {
        ended: /^Test Suites: \d+ failed/m,
        failed: [/^● (?!Console$)(.+)/gm, /^FAIL +(.+?)(?: \([\d.]+ ?m?s.*\))?$/gm],
    },
    vitest: { ended: /^Test Files +\d+ failed/m, failed: [/^FAIL +(.+)/gm] },
    pytest: {
        ended: /^=* ?\d+ (?:failed|.*error).* in [\d.]+s/m,
        failed: [
            /^(?:FAILED|ERROR) ([^\s:]+(?:\.py|::).*?)(?: - .*)?$/gm,
            /^(SUBFAIL.+?)(?: - .*)?$/gm,
        ],
    },
    unittest: {
        ended: /^FAILED \(\w.*=\d+\)$/m,
        failed: [/^={20,}\n(?:FAIL|ERROR|UNEXPECTED SUCCESS): (.+)/gm],
    },
    go: { ended: /^FAIL\t/m, failed: [/^--- FAIL: (\S+)/gm, /^FAIL\t(\S+(?: \[.+\])?)/gm] },
    rust: {
        ended: /^error: \d+ targets? failed/m,
        failed: [/^test (.+?)(?: \(line \d+\))? \.\.\. FAILED$/gm],
    },
    rspec: { ended: /^\d+ examples?, [1-9]\d* failure/m, failed: [/^rspec \S+ # (.+)/gm] },
};
/** Signs that tests were left out, or that something without a name has failed as well. */
const DOUBTS = [
    /^Bail out!/m, // TAP
    /^!{3,} .+ !{3,}$/m, // pytest, with -x or a file that does not load
    /^FAIL\t\S+\t(?<!^FAIL\n(?:(?:coverage:|exit status) .*\n)*.*)/m, // Go, when a package crashes
    /^process didn't exit successfully/m, // Rust, likewise
    /^Errors +\d+ error|errors? occurred outside of examples/m, // Vitest, RSpec
    /^\d+ failing$/m, // Mocha, beside another runner
    /coverage.*(?:threshold|not reached)/i,
];
/** A step after `&&` never runs while the tests before it fail. npm prints a script after `>`. */
const hasLaterStep = (command, text) => [command, ...(text.match(/^[>$] .*&&.*/gm) ?? [])].some((line) => /(?:test|jest|spec|\btap\b).*&&/.test(line));
/** Jest and Vitest count the files that they gave up on only in the total. */
const leftFilesOut = (text) => [...text.matchAll(/^Test (?:Suites:|Files) +(.+?)(?:\d+ of )?\(?(\d+)(?: total|\))$/gm)].some(([, parts = '', total]) => (parts.match(/\d+/g) ?? []).reduce((sum, each) => sum + Number(each), 0) < Number(total));
function testsNamedIn(output, command) {
    const text = (0,external_node_util_.stripVTControlCharacters)(output)
        .split('\n')
        .map((line) => line.trim().slice(0, LONGEST_LINE))
        .join('\n');
    const namesBy = (pattern) => [...text.matchAll(pattern)].map(([, name = '']) => name);
    const runners = Object.values(RUNNERS).filter(({ ended }) => ended.test(text));
    const isInDoubt = DOUBTS.some((sign) => sign.test(text)) || hasLaterStep(command, text) || leftFilesOut(text);
    if (isInDoubt)
        return NONE_NAMED;
    return {
        failures: runners.flatMap(({ failed }) => failed.flatMap(namesBy)),
        passes: runners.flatMap(({ passed }) => (passed ? namesBy(passed) : [])),
    };
}
/** Names are counted, as two tests may share one. */
function namesBeyond(names, known) {
    const left = new Map();
    for (const name of known)
        left.set(name, (left.get(name) ?? 0) + 1);
    return names.filter((name) => {
        const times = left.get(name) ?? 0;
        left.set(name, times - 1);
        return times <= 0;
    });
}
/** A failed run that names no failure, such as a crash, is worse than any. */
const isNoWorse = (now, old) => now.failures.length > 0 &&
    namesBeyond(now.failures, old.failures).length === 0 &&
    namesBeyond(old.passes, now.passes).length === 0;

;// CONCATENATED MODULE: ./src/fix/trial.ts




/**
 * Code that fails once it is loaded. It is well formed in the script languages, so that a type
 * check in the command is less likely to be what fails. Elsewhere it does not compile.
 */
const TRIPWIRES = {
    py: 'raise RuntimeError("tripwire")\n',
    rb: "raise 'tripwire'\n",
    php: "<?php\n\nthrow new Error('tripwire');\n",
};
const tripwireFor = (path) => TRIPWIRES[(0,change_paths/* extensionOf */.je)(path)] ?? "throw new Error('tripwire');\n";
const breaksNothing = (run, old) => run.passed || (!run.timedOut && isNoWorse(run, old));
/** No runner's output need be understood: a command that does no worse with a file broken never ran it. */
async function unrunOf(workspace, old) {
    const inherited = new Set(workspace.access.inherited);
    const unrun = [];
    for (const path of await workspace.worktree.paths()) {
        if (inherited.has(path))
            continue;
        const owner = CHECKERS.find((role) => role === ownerOf(path, workspace.access));
        if (owner === undefined)
            continue;
        const run = await workspace.runTestsAfresh({ path, content: tripwireFor(path) });
        if (run.timedOut)
            throw new Error(`The tests ran out of time while ${path} was checked.`);
        if (breaksNothing(run, old))
            unrun.push({ path, owner });
    }
    return unrun;
}
function beside(run, old) {
    if (old.failures.length === 0)
        return '';
    const lost = run.failures.length > 0 ? namesBeyond(old.passes, run.passes) : [];
    const known = `\nThese failed before, and may stay so: ${namesOf(old.failures)}`;
    return lost.length > 0 ? `${known}\nThese passed before, and must: ${namesOf(lost)}` : known;
}
/** Quorum's own run of the tests, which alone counts. The failures in `old` are no objection. */
async function tryTests(workspace, test, old) {
    const run = await workspace.runTestsAfresh();
    const { passed, report } = run;
    const failing = passed ? [] : run.failures;
    if (!breaksNothing(run, old)) {
        const objections = [
            { from: 'tests', title: `${test} fails`, detail: report + beside(run, old) },
        ];
        return { passed, failing, unrun: [], objections };
    }
    const unrun = await unrunOf(workspace, passed ? NONE_NAMED : run);
    const objections = unrun.map(({ path, owner }) => ({
        from: 'tests',
        title: `${test} never runs ${path}`,
        detail: `The command still passes when that file is broken, so its tests show nothing.\nThe ${owner} must move it to where the command looks, or the command must be widened.`,
    }));
    return { passed, failing, unrun, objections };
}
const namesOf = (failures) => (0,wording/* listOf */.c3)([...new Set(failures)], 10);
/** The failures that a fix may leave. A task's own test is its goal, so a task may leave none. */
async function tryTestsFirst(workspace, { isTask, tell }) {
    const run = await workspace.runTestsAfresh();
    const { passed, timedOut, failures } = run;
    if (timedOut && !isTask)
        throw new Error('The tests run out of time before any change, so nothing was paid. Give a quicker --test, or raise fix.test-timeout-minutes.');
    if (passed)
        return NONE_NAMED;
    const mayStay = !isTask && failures.length > 0;
    const which = failures.length > 0 ? `: ${namesOf(failures)}` : '';
    tell(`The tests fail before any change${which}. ${mayStay ? 'Only new failures will count.' : 'The fix must make them pass. If they are unrelated, stop and give a narrower --test, or one runner that goes on after a failure.'}`);
    return mayStay ? run : NONE_NAMED;
}

;// CONCATENATED MODULE: ./src/fix/assessment.ts











/** Judges one round after another. The panel keeps its ledger, so that its demands stay the same. */
class RoundChecker {
    job;
    runner;
    rules;
    before;
    /** The tree that the tests and the panel last saw, which is the only one fit to commit. */
    judgedTree = '';
    /** The old failures that it still has. */
    stillFailing = [];
    ledger = ledger/* EMPTY_LEDGER */._7;
    open = new loop/* OpenObjections */.h();
    unrun = [];
    constructor(job, runner, rules, before) {
        this.job = job;
        this.runner = runner;
        this.rules = rules;
        this.before = before;
    }
    assess = async (report) => {
        const { job, runner, open } = this;
        open.beginRound();
        const unchecked = await this.askCheckers(report);
        if (runner.signal.aborted || unchecked.length > 0)
            return { objections: open.standing(...unchecked), halt: 'A checker did not finish.' };
        this.judgedTree = await job.workspace.settle();
        const trial = await tryTests(job.workspace, job.task.test, this.before).catch(setup_error/* messageOf */.b);
        if (typeof trial === 'string') {
            const unfinished = { from: 'tests', title: `${job.task.test} did not finish`, detail: '' };
            return { objections: open.standing(unfinished), halt: trial };
        }
        runner.record({ type: 'step', detail: `The tests ${trial.passed ? 'pass' : 'fail'}` });
        this.unrun = trial.unrun;
        this.stillFailing = trial.failing;
        open.hear('tests', trial.objections);
        return open.fresh().length > 0 ? { objections: open.standing() } : this.askPanel();
    };
    /** Gives an objection for each checker that did not finish. */
    async askCheckers(report) {
        const outcomes = await this.runner.sideBySide(await checkers(this.job, report, this.unrun));
        return outcomes.flatMap((outcome, at) => {
            const from = CHECKERS[at] ?? '';
            if (!outcome.finished)
                return {
                    from,
                    title: 'It did not finish, so the change is unchecked',
                    detail: outcome.cause,
                };
            this.open.hear(from, outcome.report.findings.map(({ title, explanation, test }) => ({
                from,
                title,
                detail: `${explanation}\nShown by: ${test}`,
            })));
            return [];
        });
    }
    async askPanel() {
        const { job, runner, rules, open } = this;
        const { change, trees } = await job.workspace.work(this.judgedTree);
        if (change.files.length === 0) {
            const idle = { title: 'Nothing has changed', detail: 'The task asks for a change.' };
            return { objections: open.standing({ from: 'panel', ...idle }) };
        }
        const limits = {
            ...rules.policy.limits,
            maxCostUsd: runner.remainingUsd,
            maxPullRequestCostUsd: Infinity,
        };
        const { result, ledger } = await (0,manager/* review */.N)({
            change,
            trees,
            rules: { ...rules, policy: { ...rules.policy, limits } },
            requirements: requirementsOf(job.task),
            proposedPolicyProblems: await (0,intake_rules/* checkProposedPolicy */.j2)(change, trees.head, rules.policy.path),
            archive: job.workspace.repository.archive(),
            ledger: this.ledger,
            model: runner.connection,
            signal: runner.signal,
            record: runner.record,
        });
        this.ledger = ledger;
        runner.spentUsd += result.usage.costUsd;
        runner.record({ type: 'step', detail: `The panel: ${result.verdict}` });
        const objections = result.findings
            .filter(({ gating }) => gating)
            .map((finding) => ({
            from: 'panel',
            title: finding.title,
            detail: `${(0,findings_finding/* placesOf */.ek)(finding).map(phrases/* placeOf */.$t).join(', ')} ${finding.explanation}\nClears when: ${finding.clearsWhen}`.trim(),
        }));
        open.hear('panel', objections);
        if (result.verdict === 'APPROVED')
            return { objections: [] };
        // Whatever the panel's grounds, only its approval may leave no objection.
        if (result.verdict !== 'BLOCKED' && objections.length > 0)
            return { objections };
        const grounds = result.reasons.map(({ message }) => ({
            from: 'panel',
            title: message,
            detail: '',
        }));
        return {
            objections: [...objections, ...grounds],
            halt: `The panel's review is ${result.verdict}.`,
        };
    }
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./src/core/change/tree.ts
var tree = __webpack_require__(51322);
;// CONCATENATED MODULE: ./src/fix/workspace/edits.ts



const BOM = '\uFEFF';
const unix = (text) => text.replaceAll('\r\n', '\n');
/**
 * Applies an edit that a model made to the `masked` text of a file whose `real` text may hold
 * secrets. Lines that it left alone get their secrets back, and each keeps its own line ending.
 */
function applyEdit(real, masked, edit) {
    const edited = 'content' in edit
        ? unix(edit.content)
        : replaced(masked, unix(edit.oldText), unix(edit.newText));
    const [realLines, shown] = [(0,tree/* splitLines */.u)(real ?? ''), (0,tree/* splitLines */.u)(masked ?? '')];
    const endings = real?.match(/\r?\n/g) ?? [];
    const lines = (0,tree/* splitLines */.u)(edited);
    const places = placesAmong(shown, lines);
    const text = lines.map((line, at) => {
        const place = places[at] ?? 0;
        const ending = endings[place] ?? endings.at(-1) ?? '\n';
        const original = realLines[shown[place] === line ? place : shown.indexOf(line)];
        if (original === undefined && line.includes('⟨masked:')) {
            throw new Error('A line with a masked secret can be kept or removed, but not rewritten around it.');
        }
        return (original ?? line) + (at < lines.length - 1 || edited.endsWith('\n') ? ending : '');
    });
    return text.join('');
}
/** For each new line, the old one that it is, replaces or stands before. */
function placesAmong(old, lines) {
    let [next, replacing] = [0, 0];
    return (0,array/* diffArrays */.E)(old, lines).flatMap(({ added, removed, value }) => {
        const [first, gone] = [next, replacing];
        replacing = removed ? value.length : 0;
        if (added)
            return value.map((_, at) => (gone > 0 ? first - Math.max(1, gone - at) : first));
        next += value.length;
        return removed ? [] : value.map((_, at) => first + at);
    });
}
function replaced(text, oldText, newText) {
    if (text === null)
        throw new Error('There is no such text file. Only write_file makes one.');
    const parts = oldText === '' ? [] : unix(text).split(oldText);
    if (parts.length === 2)
        return parts.join(newText);
    throw new Error(parts.length > 2
        ? 'oldText stands in several places, so it is too short to tell them apart.'
        : 'oldText is not in the file. The match is exact, and the gutter is no part of the file.');
}
/** Models are shown decoded text, so an edit must not quietly change how a file is encoded. */
function encodedLike(old, text) {
    if (old === null)
        return text;
    if (!(0,external_node_buffer_.isUtf8)(old))
        throw new Error('That file is not UTF-8 text, so an edit would damage it.');
    return old.toString().startsWith(BOM) && !text.startsWith(BOM) ? BOM + text : text;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/fix/workspace/test-command.ts






/** A longer output is not searched for the names of tests. */
const MOST_SEARCHED = 20_000_000;
const KEPT = { head: 3000, tail: 9000 };
/** Listing what may pass is the only way to be sure that no key does. */
const PASSED_ON = /^(?:PATH|PATHEXT|HOME|USER|USERPROFILE|SHELL|COMSPEC|SYSTEMROOT|TMPDIR|TEMP|TMP|TZ|LANG|LC_\w+|(?:LOCAL)?APPDATA|XDG_CACHE_HOME|(?:JAVA|CARGO|RUSTUP|GEM|GRADLE_USER)_HOME|GEM_PATH|GO(?:PATH|ROOT|CACHE|MODCACHE)|(?:PYENV|RBENV|DOTNET)_(?:ROOT|VERSION)|NVM_DIR|ASDF_(?:DATA_)?DIR|VIRTUAL_ENV|CONDA_PREFIX)$/i;
function testEnvironment(dir, env) {
    const programs = ['node_modules/.bin', '.venv/bin', 'venv/bin'].map((folder) => (0,external_node_path_.join)(dir, folder));
    const srcIsPackage = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, 'src', '__init__.py'));
    return {
        ...Object.fromEntries(Object.entries(env).filter(([name]) => PASSED_ON.test(name))),
        PATH: [...programs, env.PATH].join(external_node_path_.delimiter),
        // An editable install points at the user's own tree, which lacks the fix.
        PYTHONPATH: (srcIsPackage ? [dir] : [(0,external_node_path_.join)(dir, 'src'), dir]).join(external_node_path_.delimiter),
        // Python takes an edit of the same size, in the same second, for no edit.
        PYTHONDONTWRITEBYTECODE: '1',
        // Runners then neither watch nor prompt.
        CI: 'true',
        NO_COLOR: '1',
    };
}
/** Runs the one configured command. Whatever it started ends with it. */
async function runTestCommand(command, { dir, timeoutMs, signal }) {
    signal.throwIfAborted();
    const detached = process.platform !== 'win32';
    const env = testEnvironment(dir, process.env);
    const child = (0,external_node_child_process_.spawn)(command, {
        cwd: dir,
        env,
        shell: true,
        detached,
        stdio: ['ignore', 'pipe', 'pipe'],
    });
    const output = { head: '', tail: '', length: 0 };
    const keep = (text) => {
        const room = KEPT.head - output.head.length;
        output.head += text.slice(0, room);
        output.tail = (output.tail + text.slice(room)).slice(-KEPT.tail);
        output.length += text.length;
    };
    // Apart, or one stream could cut into a line of the other.
    const whole = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
        child[name].setEncoding('utf8').on('data', (text) => {
            keep(text);
            if (output.length <= MOST_SEARCHED)
                whole[name] += text;
        });
    const stop = () => {
        try {
            if (detached && child.pid !== undefined)
                process.kill(-child.pid, 'SIGKILL');
            else
                child.kill('SIGKILL');
        }
        catch {
            // It has already gone.
        }
    };
    const late = AbortSignal.timeout(timeoutMs);
    const ended = new AbortController();
    for (const each of [late, signal])
        each.addEventListener('abort', stop, { signal: ended.signal });
    const status = await new Promise((resolve, reject) => {
        child.on('error', reject).on('close', resolve);
        child.on('exit', (code) => {
            stop();
            // A daemon that left the group can hold the pipes open for ever.
            setTimeout(resolve, 1000, code).unref();
        });
    }).finally(() => {
        ended.abort();
        for (const stream of [child.stdout, child.stderr])
            stream.destroy();
    });
    signal.throwIfAborted();
    const cut = output.length - output.head.length - output.tail.length;
    const text = output.head + (cut > 0 ? `\n[${(0,wording/* count */.U9)(cut, 'character')} left out]\n` : '') + output.tail;
    const timedOut = status === null && late.aborted;
    const ending = timedOut
        ? `It was stopped after ${timeoutMs / 1000} s.`
        : `It exited with status ${status ?? 'none'}.`;
    const { failures, passes } = output.length > MOST_SEARCHED
        ? NONE_NAMED
        : testsNamedIn(`${whole.stdout}\n${whole.stderr}`, command);
    const mask = await (0,conceal/* maskFor */.A)([text, ...failures, passes.join('\n')]);
    return {
        passed: status === 0,
        timedOut,
        failures: failures.map(mask),
        passes: passes.map(mask),
        report: mask(`${ending}\n${text}`),
    };
}

;// CONCATENATED MODULE: ./src/fix/workspace/workspace.ts





/** The worktree as the roles see it. One thing happens at a time, so no test meets half a write. */
class Workspace {
    worktree;
    repository;
    access;
    tests;
    inTurn = (0,p_limit/* default */.A)(1);
    shown;
    constructor(worktree, repository, access, tests) {
        this.worktree = worktree;
        this.repository = repository;
        this.access = access;
        this.tests = tests;
    }
    /** What has been done since the start, as it really is. */
    async work(tree) {
        const { repository, worktree } = this;
        const trees = { base: repository.tree(worktree.start.tree), head: repository.tree(tree) };
        return { change: await repository.change(worktree.start.tree, tree), trees };
    }
    /** The same as it stands now, with its secrets masked for a model. */
    view() {
        return this.inTurn(() => this.viewNow());
    }
    /** A role's run. Ignored files stay from one to the next, so that a build is not begun anew. */
    runTests() {
        return this.runTestsAfter(() => Promise.resolve());
    }
    /** A run that nothing from an earlier one can sway. `standIn` replaces a file for its length. */
    runTestsAfresh(standIn) {
        return this.runTestsAfter(async () => {
            await this.worktree.sweep();
            if (standIn)
                await this.worktree.write(standIn.path, standIn.content);
        });
    }
    runTestsAfter(prepare) {
        const { worktree, tests } = this;
        return this.inTurn(async () => {
            const run = await worktree.leavingNoTrace(async () => {
                await prepare();
                tests.record({ type: 'step', detail: `Running ${tests.command}`, lasts: true });
                return runTestCommand(tests.command, { ...tests, dir: worktree.dir });
            });
            tests.record({ type: 'step', detail: `Ran ${tests.command}` });
            // Out of its file, a secret may no longer look like one.
            const { mask } = await this.viewNow();
            return { ...run, report: mask(run.report), failures: run.failures.map(mask) };
        });
    }
    /** Waits for whatever is under way, such as a test run that was just stopped. */
    settle = () => this.inTurn(this.worktree.tree);
    /** Rejects, saying why, when the role may not or the edit does not fit. */
    edit(role, path, edit) {
        return this.inTurn(async () => {
            const { worktree, repository, access } = this;
            this.tests.signal.throwIfAborted();
            const refusal = refusalToWrite(role, path, access, await worktree.paths());
            if (refusal !== null)
                throw new Error(`Refused. ${refusal}`);
            if (edit === null)
                return worktree.write(path, null);
            const real = await repository.tree(await worktree.tree()).read(path);
            const masked = await (await this.viewNow()).trees.head.read(path);
            return worktree.write(path, applyEdit(real, masked, edit));
        });
    }
    async viewNow() {
        const tree = await this.worktree.tree();
        if (this.shown?.tree !== tree) {
            this.shown = {
                tree,
                view: this.work(tree).then((work) => (0,conceal/* concealSecrets */.V)({ ...work, texts: [] })),
            };
        }
        return this.shown.view;
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/git/local/nested.ts
var nested = __webpack_require__(29009);
// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
;// CONCATENATED MODULE: ./src/fix/workspace/dependencies.ts



const INSTALLED = new Set(['node_modules', '.venv', 'venv', 'vendor', '.bundle', '.yarn']);
/** What tools install or cache. Where it is neither tracked nor ignored, it is still not committed. */
const NOT_SOURCE = [
    'node_modules',
    '.venv',
    'venv',
    '.tox',
    '__pycache__',
    '.pytest_cache',
    '.mypy_cache',
    '.ruff_cache',
    '.gradle',
    '.terraform',
    '.DS_Store',
];
/** The outermost such folder or file that holds `path`. */
function notSourceAround(path) {
    const parts = path.split('/');
    const at = parts.findIndex((part) => NOT_SOURCE.includes(part));
    return at < 0 ? null : parts.slice(0, at + 1).join('/');
}
/** Left behind, so that a test run writes its caches in the worktree. */
const CACHES = /^\.(?:cache|vite|vite-temp|vitest|tmp)$/;
/**
 * Lends a worktree the dependencies that git ignores in the user's tree. Each folder is made anew
 * and filled with links, as a pattern such as `node_modules/` does not match a link.
 */
async function lendDependencies(root, worktree, ignored) {
    const realRoot = await (0,promises_.realpath)(root);
    const mirror = async (folder) => {
        await (0,promises_.mkdir)((0,external_node_path_.join)(worktree, folder), { recursive: true });
        for (const entry of await (0,promises_.readdir)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
            const path = (0,external_node_path_.join)(folder, entry.name);
            if (CACHES.test(entry.name) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(worktree, path)))
                continue;
            if (entry.isDirectory() && /^(?:@|\.bin$)/.test(entry.name))
                await mirror(path);
            // Git follows no link to a .gitignore, and a virtual environment ignores itself with one.
            else if (entry.name === '.gitignore')
                await (0,promises_.copyFile)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(worktree, path));
            else
                await (0,promises_.symlink)(await targetOf(path, entry.isSymbolicLink()), (0,external_node_path_.join)(worktree, path));
        }
    };
    // A workspace's link to its own package must lead to the copy that is being fixed.
    const targetOf = async (path, isLink) => {
        const inside = isLink
            ? (0,external_node_path_.relative)(realRoot, await (0,promises_.realpath)((0,external_node_path_.join)(root, path)).catch(() => (0,external_node_path_.dirname)(realRoot)))
            : '..';
        const isOwn = !inside.startsWith('..') && !inside.split(external_node_path_.sep).some((part) => INSTALLED.has(part));
        return isOwn ? (0,external_node_path_.join)(worktree, inside) : (0,external_node_path_.join)(root, path);
    };
    for (const folder of ignored) {
        // With the slash, only a folder or a link to one exists.
        if (INSTALLED.has((0,external_node_path_.basename)(folder)) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder, external_node_path_.sep)))
            await mirror(folder);
    }
}

;// CONCATENATED MODULE: ./src/fix/workspace/worktree.ts









const NAMELESS = {
    GIT_AUTHOR_NAME: 'Quorum',
    GIT_AUTHOR_EMAIL: '',
    GIT_COMMITTER_NAME: 'Quorum',
    GIT_COMMITTER_EMAIL: '',
};
/** In a worktree's git folder: the tree that its work started from. */
const START_FILE = 'quorum-start';
function contextIn(cwd) {
    // Inside a hook these would point every command at the user's own index.
    const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX)$/.test(name));
    const settings = {
        'core.hooksPath': external_node_os_.devNull,
        'core.fsmonitor': 'false',
        'core.splitIndex': 'false',
        'core.safecrlf': 'false',
    };
    // In a group of its own, git is not cut short by the Ctrl-C that asks for a hand-over.
    return { cwd, env: { ...Object.fromEntries(inherited), ...(0,git_process/* configEnv */._h)(settings) }, ownGroup: true };
}
const withEnv = (context, env) => ({
    ...context,
    env: { ...context.env, ...env },
});
const ask = async (context, ...args) => (await (0,git_process/* runGit */.EO)(context, args)).toString().trim();
const list = async (context, ...args) => (await (0,git_process/* runGit */.EO)(context, [...args, '-z'])).toString().split('\0').filter(Boolean);
const pathsBetween = (context, from, to) => list(context, 'diff-tree', '-r', '--name-only', from, to);
/** The user's working tree as a commit would take it, by way of a copy of the index at `scratch`. */
async function snapshot(user, scratch, leftOut) {
    const index = await ask(user, 'rev-parse', '--path-format=absolute', '--git-path', 'index');
    const copy = withEnv(user, { GIT_INDEX_FILE: scratch });
    try {
        // Git rereads files as new as the index. A newer copy would hide an edit made in that instant.
        await (0,promises_.cp)(index, scratch, { preserveTimestamps: true });
        await ask(copy, 'add', '--update');
        const skipped = leftOut.map((path) => `:(exclude,literal)${path}`);
        await ask(copy, 'add', '--all', '--', '.', ...skipped);
        return await ask(copy, 'write-tree');
    }
    finally {
        await (0,promises_.rm)(scratch, { force: true });
    }
}
/** A private checkout on a branch of its own. Its index holds what was written through it, and no more. */
class Worktree {
    dir;
    branch;
    start;
    user;
    own;
    ignored;
    constructor(dir, branch, 
    /** The user's HEAD and working tree when the work began. */
    start, user, own, 
    /** What git ignored in the user's tree. */
    ignored) {
        this.dir = dir;
        this.branch = branch;
        this.start = start;
        this.user = user;
        this.own = own;
        this.ignored = ignored;
    }
    /** Copies the user's tree, uncommitted work included, into a new folder under `parent`. */
    static async open(root, parent) {
        const user = contextIn(root);
        const name = `fix-${(0,external_node_crypto_.randomBytes)(3).toString('hex')}`;
        await (0,promises_.mkdir)(parent, { recursive: true }).catch((error) => {
            throw new setup_error/* SetupError */.w(`Could not make a folder for the worktree (${(0,setup_error/* messageOf */.b)(error)}). Set XDG_STATE_HOME to one that you can write.`);
        });
        const dir = (0,external_node_path_.join)(await (0,promises_.realpath)(parent), `${(0,external_node_path_.basename)(root)}-${name}`);
        const branch = `quorum/${name}`;
        const commit = await ask(user, 'rev-parse', 'HEAD');
        const others = await list(user, 'ls-files', '--others', '--exclude-standard');
        const notSource = [...new Set(others.flatMap((path) => notSourceAround(path) ?? []))];
        const leftOut = [...notSource, ...(await (0,nested/* nestedWorktrees */.u)(user))];
        const tree = await snapshot(user, `${dir}.index`, leftOut);
        const untracked = ['--others', '--ignored', '--exclude-standard', '--directory'];
        const ignored = [...(await list(user, 'ls-files', ...untracked)), ...notSource];
        await ask(user, 'worktree', 'add', '--quiet', '--no-checkout', '-b', branch, dir, commit);
        // Named outright, so that nothing a test does to .git can lead us to another repository.
        const gitDir = await ask(contextIn(dir), 'rev-parse', '--absolute-git-dir');
        const own = withEnv(contextIn(dir), { GIT_DIR: gitDir, GIT_WORK_TREE: dir });
        const start = { commit, tree, uncommitted: await pathsBetween(user, commit, tree), leftOut };
        const worktree = new Worktree(dir, branch, start, user, own, ignored);
        try {
            await (0,promises_.writeFile)((0,external_node_path_.join)(gitDir, START_FILE), tree);
            await ask(own, 'read-tree', '--reset', '-u', tree);
            await lendDependencies(root, dir, ignored);
            return worktree;
        }
        catch (error) {
            await worktree.remove({ keepBranch: false });
            throw error;
        }
    }
    tree = () => ask(this.own, 'write-tree');
    paths = () => list(this.own, 'ls-files');
    changedPaths = async () => pathsBetween(this.own, this.start.tree, await this.tree());
    /** Applies the work that a hand-over left in `dir`, which stays as it is. */
    async takeOver(dir) {
        const theirs = contextIn(dir);
        const start = await ask(theirs, 'rev-parse', '--absolute-git-dir')
            .then((gitDir) => (0,promises_.readFile)((0,external_node_path_.join)(gitDir, START_FILE), 'utf8'))
            .catch(() => {
            throw new setup_error/* SetupError */.w(`${dir} holds no hand-over. Give --continue the folder that quorum fix named.`);
        });
        const patch = `${this.dir}.patch`;
        try {
            await ask(theirs, 'diff-index', '--cached', '--binary', `--output=${patch}`, start);
            if ((await (0,git_process/* tryGit */.Ii)(this.own, ['apply', '--index', patch])).status !== 0)
                throw new setup_error/* SetupError */.w(`The work in ${dir} no longer fits your files. Leave out --continue.`);
        }
        finally {
            await (0,promises_.rm)(patch, { force: true });
        }
    }
    /** Null deletes the file. The path must already have been checked as text. */
    async write(path, content) {
        const target = (0,external_node_path_.join)(this.dir, path);
        for (let part = target; part !== this.dir; part = (0,external_node_path_.dirname)(part)) {
            const found = await (0,promises_.lstat)(part).catch(() => null);
            if (found?.isSymbolicLink())
                throw new Error('It is reached through a symbolic link, which nobody writes through.');
        }
        if ((await (0,git_process/* tryGit */.Ii)(this.own, ['check-ignore', '--quiet', '--', `./${path}`])).status !== 1) {
            throw new Error('Git ignores that path, or it is in a submodule, so no reviewer would see it.');
        }
        if (content === null)
            await (0,promises_.rm)(target);
        else {
            const text = encodedLike(await (0,promises_.readFile)(target).catch(() => null), content);
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
            await (0,promises_.writeFile)(target, text);
        }
        await ask(this.own, 'update-index', '--add', '--remove', '--', path);
    }
    /** Leaves only what a commit would hold, and the user's dependencies. */
    async sweep() {
        await ask(this.own, 'clean', '--force', '--force', '-d', '-x', '--quiet');
        await lendDependencies(this.user.cwd, this.dir, this.ignored);
    }
    /** Runs `work`, then undoes whatever it did to the files: tests are no way round the write limits. */
    async leavingNoTrace(work) {
        const tree = await this.tree();
        try {
            return await work();
        }
        finally {
            await ask(this.own, 'read-tree', '--reset', '-u', tree);
            await ask(this.own, 'clean', '--force', '--force', '-d', '--quiet', ...NOT_SOURCE.map((name) => `--exclude=${name}`));
        }
    }
    /** Commits `tree`, after the user's own uncommitted work if there was any, and gives the commit. */
    async commit(tree, message) {
        const { own, start } = this;
        const named = (await (0,git_process/* tryGit */.Ii)(own, ['var', 'GIT_COMMITTER_IDENT'])).status === 0;
        const author = named ? own : withEnv(own, NAMELESS);
        const commitOn = (parent, content, text) => ask(author, 'commit-tree', content, '-p', parent, '-m', text);
        const parent = start.uncommitted.length > 0
            ? await commitOn(start.commit, start.tree, 'Work that was not yet committed')
            : start.commit;
        const commit = await commitOn(parent, tree, message);
        await ask(author, 'update-ref', `refs/heads/${this.branch}`, commit);
        return commit;
    }
    async remove({ keepBranch }) {
        // Git will not remove a worktree that a test has damaged, but it will forget a missing one.
        await (0,promises_.rm)(this.dir, { recursive: true, force: true });
        await ask(this.user, 'worktree', 'remove', '--force', this.dir);
        if (!keepBranch)
            await ask(this.user, 'branch', '--quiet', '-D', this.branch);
    }
}

;// CONCATENATED MODULE: ./src/fix/fix.ts










const NOTHING_TO_FIX = {
    outcome: 'accepted',
    reason: 'The review has no open finding, so there is nothing to fix.',
    rounds: 0,
    unresolved: [],
    branch: null,
    commit: null,
    worktree: null,
    uncommittedTree: null,
    files: [],
    summary: '',
    contested: [],
    costUsd: 0,
};
/** Works on a task in a worktree of its own. It commits an accepted fix, and keeps any other. */
async function fix(request, runner) {
    const worktree = await Worktree.open(request.root, request.worktrees);
    const { work, commit, ...ending } = await workIn(worktree, request, runner).catch((error) => ({
        outcome: 'stopped',
        reason: (0,setup_error/* messageOf */.b)(runner.signal.aborted ? runner.signal.reason : error),
        rounds: 0,
        work: null,
        unresolved: [],
        commit: null,
    }));
    const handedOver = commit === null && (await worktree.tree()) !== worktree.start.tree;
    const files = await worktree.changedPaths();
    if (!handedOver)
        await worktree.remove({ keepBranch: commit !== null });
    runner.record({
        type: 'decision',
        subject: 'fix',
        detail: `${ending.outcome}: ${ending.reason}`,
    });
    return {
        ...ending,
        branch: handedOver || commit !== null ? worktree.branch : null,
        commit,
        worktree: handedOver ? worktree.dir : null,
        uncommittedTree: worktree.start.uncommitted.length > 0 ? worktree.start.tree : null,
        files,
        summary: work?.summary ?? '',
        contested: work?.contested ?? [],
        costUsd: runner.spentUsd,
    };
}
async function workIn(worktree, { rules, maxRounds, ...request }, runner) {
    const { signal, record } = runner;
    const { fix: settings, limits } = rules.policy;
    const repository = await (0,local/* openLocal */.q)(request.root);
    let workspace;
    try {
        const given = request.task;
        const tell = (detail) => record({ type: 'step', detail });
        const { uncommitted, leftOut } = worktree.start;
        if (uncommitted.length > 0)
            tell(`The fix's branch will commit your work in ${(0,wording/* count */.U9)(uncommitted.length, 'file')} first: ${(0,wording/* listOf */.c3)(uncommitted, 10)}`);
        if (leftOut.length > 0)
            tell(`Left out, as it is not source: ${(0,wording/* listOf */.c3)(leftOut, 10)}`);
        const inherited = await worktree.paths();
        const tests = { command: given.test, timeoutMs: settings.testMinutes * 60_000, signal, record };
        const unowned = { inherited, scope: [], 'test-engineer': '', adversary: '' };
        workspace = new Workspace(worktree, repository, unowned, tests);
        const before = await tryTestsFirst(workspace, { isTask: 'scope' in given, tell });
        if (request.earlier !== undefined)
            await worktree.takeOver(request.earlier);
        const task = 'scope' in given
            ? given
            : {
                ...given,
                ...(await proposeBounds(given.goal, repository.tree(worktree.start.tree), runner)),
            };
        tell(`Working in ${worktree.dir} on ${task.scope.join(', ')}`);
        const { example, ...names } = testNaming(inherited, [...task.scope, ...task.read]);
        const access = {
            inherited,
            scope: task.scope,
            'test-engineer': settings.serviceTests ?? names['test-engineer'],
            adversary: settings.securityTests ?? names.adversary,
        };
        workspace = new Workspace(worktree, repository, access, tests);
        const job = { task, workspace, example, maxTurns: limits.maxTurns };
        const roundChecker = new RoundChecker(job, runner, rules, before);
        const ending = await (0,loop/* converge */.c)({
            produce: async (_, objections) => runner.require(await engineer(job, objections)),
            assess: roundChecker.assess,
        }, { maxRounds, signal, record });
        const { stillFailing } = roundChecker;
        const accepted = ending.outcome === 'accepted' && ending.work;
        return {
            ...ending,
            ...(accepted &&
                stillFailing.length > 0 && {
                reason: `${ending.reason} These tests failed before it, and still do: ${namesOf(stillFailing)}.`,
            }),
            commit: accepted ? await worktree.commit(roundChecker.judgedTree, accepted.summary) : null,
        };
    }
    finally {
        await workspace?.settle();
        await repository.close();
    }
}

// EXTERNAL MODULE: ./src/fix/hand-over.ts
var hand_over = __webpack_require__(79385);
// EXTERNAL MODULE: ./src/report/files.ts + 2 modules
var files = __webpack_require__(13690);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/person.ts
var person = __webpack_require__(64221);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/fix/loop.ts + 1 modules
var fix_loop = __webpack_require__(52835);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var dist_ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./src/core/verdict/result.ts
var result = __webpack_require__(67696);
;// CONCATENATED MODULE: ./src/fix/findings.ts




const TEXT = { type: 'string' };
/** The little that a fix needs of review_result.json, which any release may have written. */
const REVIEW = {
    type: 'object',
    required: ['schemaVersion', 'verdict', 'escalated', 'reasons', 'findings'],
    properties: {
        schemaVersion: { const: result/* RESULT_SCHEMA_VERSION */.tS },
        verdict: TEXT,
        escalated: { type: 'boolean' },
        change: {
            type: ['object', 'null'],
            required: ['headSha'],
            properties: { baseSha: TEXT, headSha: TEXT },
        },
        reasons: {
            type: 'array',
            items: { type: 'object', required: ['message'], properties: { message: TEXT } },
        },
        findings: {
            type: 'array',
            items: {
                type: 'object',
                required: ['id', 'status', 'path', 'line', 'title', 'explanation', 'clearsWhen'],
                properties: {
                    id: TEXT,
                    status: TEXT,
                    path: TEXT,
                    line: { type: 'integer' },
                    quote: TEXT,
                    title: TEXT,
                    explanation: TEXT,
                    clearsWhen: TEXT,
                    places: {
                        type: 'array',
                        items: {
                            type: 'object',
                            required: ['path', 'line', 'title'],
                            properties: { path: TEXT, line: { type: 'integer' }, title: TEXT },
                        },
                    },
                },
            },
        },
    },
};
function parseReview(name, text) {
    const ajv = new dist_ajv.Ajv({ allowUnionTypes: true });
    try {
        const data = JSON.parse(text);
        if (ajv.validate(REVIEW, data))
            return data;
        throw new Error(ajv.errorsText(ajv.errors, { dataVar: 'result' }));
    }
    catch (error) {
        throw new setup_error/* SetupError */.w(`${name} is no result of this release (${(0,setup_error/* messageOf */.b)(error)}). Give a review_result.json, or run quorum review again.`);
    }
}
const headingOf = ({ title, path, line }) => `${title}${path && ` (${path}:${line})`}`;
/** The goal of clearing a review's open findings; null when it approves and has none. */
function goalFrom(review, { only, proceed }) {
    const open = review.findings.filter(({ status }) => status === 'open');
    if (open.length === 0 && review.verdict !== 'APPROVED') {
        const grounds = review.reasons.map(({ message }) => `${message} `).join('');
        throw new setup_error/* SetupError */.w(`The review is ${review.verdict}, but has no open finding to fix. ${grounds}Deal with that and review again, or give --task FILE.`);
    }
    if ((review.verdict === 'BLOCKED' || review.escalated) && proceed === undefined) {
        const state = review.verdict === 'BLOCKED' ? 'is BLOCKED' : 'has asked for a person';
        throw new setup_error/* SetupError */.w(`The review ${state}, and a person must say how to go on. ${review.reasons[0]?.message ?? ''} Review again, or add --proceed "what to do".`);
    }
    const wanted = only?.map((id) => id.toUpperCase());
    const unknown = wanted?.filter((id) => !open.some((finding) => finding.id === id)) ?? [];
    if (unknown.length > 0) {
        throw new setup_error/* SetupError */.w(`The review has no open finding ${(0,wording/* listOf */.c3)(unknown)}. Its open ones: ${(0,wording/* listOf */.c3)(open.map(({ id }) => id)) || 'none'}.`);
    }
    const entries = open
        .filter(({ id }) => wanted?.includes(id) ?? true)
        .map(({ id, places = [], ...finding }) => [
        `${id}. ${headingOf(finding)}`,
        finding.explanation,
        ...places.slice(1).map((place) => `Also: ${headingOf(place)}`),
        `Required: ${finding.clearsWhen}`,
    ].join('\n'));
    if (entries.length === 0)
        return null;
    return [
        `Clear ${entries.length === 1 ? 'a review finding' : 'these review findings'}`,
        ...entries,
        ...(proceed === undefined ? [] : [`How to proceed: ${proceed}`]),
    ].join('\n\n');
}

// EXTERNAL MODULE: ./src/intake/text-file.ts
var text_file = __webpack_require__(98508);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/cli/fix/last-review.ts
var last_review = __webpack_require__(1973);
;// CONCATENATED MODULE: ./src/cli/fix/task-source.ts







const squeezed = (text) => text.replace(/\s+/g, '');
/** Whether some open finding is about code that `tree` has. */
async function stillApplies({ findings }, tree) {
    for (const { status, path, quote = '' } of findings) {
        if (status !== 'open')
            continue;
        if (path === '')
            return true;
        const text = await tree.read(path);
        if (text !== null && squeezed(text).includes(squeezed(quote)))
            return true;
    }
    return false;
}
/** Refuses a review of other code than what is checked out, and says so when it cannot tell. */
async function requireItsCode(review, repository, { isLastLocal }) {
    if (!review.change) {
        (0,progress/* tell */.q)('The review does not say which code it is of. Your working tree will be fixed.');
        return;
    }
    const { headSha } = review.change;
    const name = (0,plain/* plain */.pj)(headSha.slice(0, 7));
    const commit = await repository.resolve(headSha).catch(() => null);
    if (commit !== null) {
        if ((await repository.mergeBase(commit, 'HEAD').catch(() => null)) === commit)
            return;
        throw new setup_error/* SetupError */.w(`The review is of ${name}, which is not in the history of HEAD. Check that branch out, or run quorum review again.`);
    }
    // A review of a working tree or an index names a tree, which the clone does not keep.
    const current = await repository.snapshot();
    if (headSha === current || headSha === (await repository.snapshot({ staged: true })))
        return;
    if (isLastLocal && (await stillApplies(review, repository.tree(current)))) {
        (0,progress/* tell */.q)('The last review is not of your working tree as it stands, so its findings may be out of date.');
        return;
    }
    throw new setup_error/* SetupError */.w(`The review is of ${name}, which is neither a commit in this clone nor your working tree as it stands. Fetch its branch and check it out, or run quorum review again.`);
}
async function readReview(repository, options, policy) {
    if (options.pr !== undefined) {
        const { reviewOnPullRequest } = await Promise.all(/* import() */[__webpack_require__.e(8346), __webpack_require__.e(3400), __webpack_require__.e(9899), __webpack_require__.e(7456)]).then(__webpack_require__.bind(__webpack_require__, 47456));
        return reviewOnPullRequest(options.pr, { policy, account: options.account });
    }
    const path = options.result ?? (0,last_review/* lastReviewIn */.S)(repository.gitDir);
    const review = path === undefined ? null : parseReview(path, await (0,text_file/* readTextFile */.G)('--result', path));
    // A document is reviewed within one tree, and is fixed only when --result asks for that.
    const isOfDocument = review?.change && review.change.baseSha === review.change.headSha;
    if (review && (options.result !== undefined || !isOfDocument))
        return review;
    throw new setup_error/* SetupError */.w('There is no review to work from. Run quorum review first, or give --pr N, --result FILE or --task FILE.');
}
/** What to work on, or null when the review left nothing open. It makes no model call. */
async function readTask(repository, options, policy) {
    const usualTest = policy.fix.testCommand;
    if (options.task !== undefined) {
        const paths = (await repository.tree(await repository.snapshot()).list()).map(({ path }) => path);
        return parseTask(options.task, await (0,text_file/* readTextFile */.G)('--task', options.task), {
            paths,
            test: options.test,
            usualTest,
        });
    }
    const review = await readReview(repository, options, policy);
    const goal = goalFrom(review, options);
    if (goal === null)
        return null;
    await requireItsCode(review, repository, {
        isLastLocal: (options.result ?? options.pr) === undefined,
    });
    const test = options.test ?? usualTest;
    if (test === null) {
        throw new setup_error/* SetupError */.w(`A fix needs a test command to end it. Give one, as in --test "npm test", or set fix.test-command in ${policy.path}.`);
    }
    return { goal, test };
}

;// CONCATENATED MODULE: ./src/cli/fix/fix.ts











async function askConsent(test) {
    (0,progress/* tell */.q)(`quorum fix runs code that a model wrote, on this machine and as you, through: ${test}`);
    (0,progress/* tell */.q)('Keys and tokens are kept out of its environment, but it is no sandbox: it can read your files and reach the network.');
    if (!process.stdin.isTTY)
        throw new setup_error/* SetupError */.w('There is no terminal to ask on. Add --yes to allow it.');
    await (0,person/* confirm */.l)('Go on?', 'Nothing was run.');
}
async function runFix(options) {
    const repository = await (0,local/* openLocal */.q)(process.cwd());
    const read = async () => {
        const rules = await (0,fix_loop/* rulesInForce */.Cl)(repository, options);
        return { rules, task: await readTask(repository, options, rules.policy) };
    };
    const { rules, task } = await read().finally(() => repository.close());
    if (task === null) {
        process.stdout.write(options.json ? (0,files/* asJson */.vA)(NOTHING_TO_FIX) : `${NOTHING_TO_FIX.reason}\n`);
        return NOTHING_TO_FIX.outcome;
    }
    const connection = (0,fix_loop/* requireModel */.nj)();
    if (!options.yes)
        await askConsent(task.test);
    const worktrees = (0,external_node_path_.join)((0,folders/* stateFolder */.yp)(process.env, process.platform), 'worktrees');
    const result = await (0,fix_loop/* runLoop */.yG)('fix', { policy: rules.policy, connection, out: options.out }, (runner) => fix({
        root: repository.root,
        worktrees,
        task,
        rules,
        maxRounds: options.maxRounds,
        earlier: options.continue,
    }, runner));
    process.stdout.write(options.json ? (0,files/* asJson */.vA)(result) : `\n${(0,hand_over/* renderFix */.C)(result)}`);
    return result.outcome;
}


/***/ }),

/***/ 1973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ lastReviewIn),
/* harmony export */   u: () => (/* binding */ keepForFix)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13690);
// The review that `quorum fix` works from, whichever command or server made it.



const NAME = 'last_change.json';
/** Apart from the result file, which a document's review overwrites. Failing costs no verdict. */
async function keepForFix(gitDir, result) {
    await (0,_report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'quorum'), NAME, result).catch(() => undefined);
}
/** An earlier release left only the result file. */
const lastReviewIn = (gitDir) => [NAME, _report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_FILES */ .Se.result].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'quorum', name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);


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


/***/ }),

/***/ 86531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ openLocal)
/* harmony export */ });
/* unused harmony export LocalRepository */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20949);
/* harmony import */ var _default_branch_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(78242);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22964);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5626);
/* harmony import */ var _nested_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29009);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45189);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78002);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67596);












/** Opens the repository that holds `cwd`. Its objects are borrowed by a private one. */
async function openLocal(cwd, signal, limits = _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cwd))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w(`The folder ${cwd} does not exist.`);
    const env = { ...(0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .userEnv */ .T7)(), GIT_OPTIONAL_LOCKS: '0' };
    const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)({ cwd, env, signal }, [
        ...['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-dir'],
        ...['--git-path', 'index', '--git-path', 'objects', '--show-object-format'],
    ]);
    const [root, gitDir, index, objects, format] = stdout.toString().split('\n');
    if (status !== 0 || !root || !gitDir || !index || !objects || !format)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w(`Could not open a git repository in ${cwd} (${(0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .complaint */ .U4)(stderr)}). ` +
            "Run this in your project's working tree.");
    const store = await _store_js__WEBPACK_IMPORTED_MODULE_9__/* .Store */ .i.create(format, signal, limits);
    await store.borrow(objects);
    // A hook may be given these as relative paths, which would mean something else from the root.
    const located = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
    const location = { root: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root), gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(gitDir), index };
    return new LocalRepository(store, { cwd: root, env: located, signal }, location);
}
class LocalRepository extends _repository_js__WEBPACK_IMPORTED_MODULE_8__/* .Repository */ .L {
    user;
    root;
    gitDir;
    index;
    keptIn;
    /** Ids known to be commits. Unlike names they cannot move, so git is not asked again. */
    commits = new Set();
    constructor(store, user, location) {
        super(store);
        this.user = user;
        this.root = location.root;
        this.gitDir = location.gitDir;
        this.index = location.index;
    }
    /** The id of the commit that a revision names. */
    async resolve(rev) {
        const id = await this.find(rev);
        if (id !== null)
            return id;
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w((await this.ask('rev-list', '--all', '--max-count=1'))
            ? `${JSON.stringify(rev)} names no commit in this repository. Check the name, or fetch it.`
            : 'This repository has no commits yet. Make a first commit to compare against.');
    }
    async mergeBase(a, b) {
        const id = await this.ask('merge-base', await this.resolve(a), await this.resolve(b));
        if (id !== null) {
            this.commits.add(id);
            return id;
        }
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w((await this.ask('rev-parse', '--is-shallow-repository')) === 'true'
            ? `This shallow clone lacks the commit where ${a} and ${b} part. Run \`git fetch --unshallow\`.`
            : `${a} and ${b} have unrelated histories. Choose a base that the change started from.`);
    }
    /** A revision such as "origin/main" or "master". */
    async defaultBranch() {
        return (await this.findDefault())?.revision ?? null;
    }
    /** The same branch as its server knows it, such as "main". */
    async defaultBranchName() {
        return (await this.findDefault())?.name ?? null;
    }
    /** Null when HEAD is detached. */
    async currentBranch() {
        return (await this.ask('symbolic-ref', '--quiet', 'HEAD'))?.replace('refs/heads/', '') ?? null;
    }
    /** The local branch that a revision names outright, such as "HEAD" or "refs/heads/main". */
    async branchNamed(rev) {
        const full = await this.ask('rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', rev);
        return full?.startsWith('refs/heads/') ? full.slice('refs/heads/'.length) : null;
    }
    /** Whole messages of the commits in `head` but not in `base`, oldest first, without merges. */
    async commitMessages(base, head) {
        const range = `${await this.resolve(base)}..${await this.resolve(head)}`;
        const output = await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .runGit */ .EO)(this.user, [
            ...['log', '-z', '--reverse', '--no-merges', '--no-show-signature', '--encoding=UTF-8'],
            ...['--format=%B', range, '--'],
        ]);
        return output
            .toString()
            .split('\0')
            .map((message) => message.trim())
            .filter(Boolean);
    }
    /** A tree of the working tree, with untracked files that are not ignored, or of the index. */
    snapshot({ staged = false } = {}) {
        return writeSnapshot(this.user, this.index, this.store, staged);
    }
    editedSubmodules() {
        return (0,_nested_js__WEBPACK_IMPORTED_MODULE_6__/* .editedSubmodules */ .h)(this.user);
    }
    /** Shares snapshots, through `folder`, with every other repository that is given it. */
    async keepSnapshotsIn(folder) {
        await this.store.borrow(folder);
        this.keptIn = folder;
    }
    async close() {
        // A snapshot that is not kept is read afresh, and no more.
        if (this.keptIn !== undefined)
            await copyObjects(this.store.objectsDir, this.keptIn).catch(() => undefined);
        await super.close();
    }
    async change(baseSha, headId) {
        // A partial clone downloads blobs on demand, which only the user's own repository can do.
        if (await this.ask('config', '--get-regexp', '^remote\\..*\\.promisor$')) {
            const env = { ...this.user.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: this.store.objectsDir };
            const ids = [(0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(baseSha), (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(headId)];
            await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .runGit */ .EO)({ ...this.user, env }, ['diff-tree', '-r', '--shortstat', ...ids, '--']);
        }
        return super.change(baseSha, headId);
    }
    findDefault() {
        return (0,_default_branch_js__WEBPACK_IMPORTED_MODULE_11__/* .findDefaultBranch */ .T)((...args) => this.ask(...args));
    }
    async find(rev) {
        const verify = (name) => this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', name);
        // Two steps, because a suffix would become part of a search such as ":/fix".
        const id = this.commits.has(rev) ? rev : await verify(rev);
        if (id === null || !(0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .isObjectId */ .TS)(id))
            return null;
        const commit = this.commits.has(id) ? id : await verify(`${id}^{commit}`);
        if (commit !== null)
            this.commits.add(commit);
        return commit;
    }
    ask(...args) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .gitAnswer */ .Hr)(this.user, args);
    }
}
/** Each arrives whole or not at all: git would trust one that a kill had cut short. */
async function copyObjects(from, to) {
    for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(from, { recursive: true, withFileTypes: true })) {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(entry.parentPath, entry.name);
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(to, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)(from, source));
        if (!entry.isFile() || entry.parentPath === (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(from, 'info') || (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(target))
            continue;
        const partial = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(to, `partial-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(source, partial);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(partial, target);
    }
}
/**
 * Writes the working tree, or the index, as a tree in the store. The user's own settings apply,
 * as they would to a commit: ignore rules, line-ending conversion and filters.
 */
async function writeSnapshot(user, userIndex, store, staged) {
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store.dir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    const original = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(userIndex, { throwIfNoEntry: false });
    if (original) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(userIndex, index);
        // Git rereads files as new as the index. A newer copy would hide an edit made in that instant.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(index, original.atime, Math.floor(original.mtimeMs / 1000));
    }
    const env = { ...user.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: store.objectsDir };
    const settings = [
        'core.hooksPath=/dev/null',
        'core.fsmonitor=false',
        'core.splitIndex=false',
        'core.safecrlf=false',
        `lfs.storage=${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store.dir, 'lfs')}`,
    ].flatMap((setting) => ['-c', setting]);
    const run = async (...args) => {
        const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)({ ...user, env }, [...settings, ...args]);
        if (status === 0)
            return stdout.toString().trim();
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w(stderr.includes('unmerged')
            ? 'The index has unresolved conflicts. Resolve them and stage the result first.'
            : `Could not read the working tree (${(0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .complaint */ .U4)(stderr)}). Mend or ignore that path.`);
    };
    if (!staged) {
        const skipped = (await (0,_nested_js__WEBPACK_IMPORTED_MODULE_6__/* .nestedWorktrees */ .u)(user)).map((path) => `:(exclude,literal)${path}`);
        await run('add', '--all', '--', '.', ...skipped);
    }
    return run('write-tree');
}


/***/ }),

/***/ 29009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ editedSubmodules),
/* harmony export */   u: () => (/* binding */ nestedWorktrees)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45189);
// Repositories inside a working tree, whose files are no part of it.



const listed = async (root, ...args) => (await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(root, ['-c', 'core.fsmonitor=false', ...args, '-z'])).stdout.toString().split('\0');
/** Agents keep their worktrees in the project, where `git add` would take each for a new submodule. */
async function nestedWorktrees(root) {
    const untracked = await listed(root, 'ls-files', '--others', '--exclude-standard');
    return untracked
        .filter((path) => path.endsWith('/'))
        .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root.cwd, path, '.git'), { throwIfNoEntry: false })?.isFile())
        .map((path) => path.slice(0, -1));
}
/** Submodules with uncommitted work. A snapshot holds only their commits. */
async function editedSubmodules(root) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root.cwd, '.gitmodules')))
        return [];
    const entries = await listed(root, 'status', '--porcelain=v2', '--no-renames');
    return entries.flatMap((entry) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.+)/s.exec(entry)?.[1] ?? []);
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


/***/ })

};
