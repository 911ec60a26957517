export const id = 8162;
export const ids = [8162];
export const modules = {

/***/ 30758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XL: () => (/* binding */ fileDiffRows),
/* harmony export */   Yw: () => (/* binding */ linesTellAll),
/* harmony export */   dR: () => (/* binding */ fileHeading),
/* harmony export */   ni: () => (/* binding */ renderLine),
/* harmony export */   vN: () => (/* binding */ renderChange)
/* harmony export */ });
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48177);
/* harmony import */ var _core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59439);
/* harmony import */ var _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1015);
// A changed file as a model is shown it.



/** "src/a.ts (renamed from src/b.ts; now executable)". */
function fileHeading({ path, status, base, head, remarks }, more = []) {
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
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(`${path} (${facts.join('; ')})`);
}
/** Whether a file's heading adds nothing to its lines, and so is nothing to quote. */
const linesTellAll = ({ status, base, head, remarks, hunks }) => hunks.length > 0 &&
    remarks.length === 0 &&
    status !== 'renamed' &&
    (base?.kind ?? 'file') === (head?.kind ?? 'file');
const MARKS = { added: '+', removed: '-', context: ' ' };
const renderLine = ({ kind, text, baseLine, headLine }) => `${MARKS[kind]}${headLine ?? baseLine ?? ''}| ${(0,_core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(text)}`;
const fileDiffRows = (file) => [
    `=== ${fileHeading(file)}`,
    ...file.hunks.flatMap((hunk) => ['…', ...hunk.lines.map(renderLine)]),
];
/** For an agent that need not read every line: a file that does not fit is only named. */
function renderChange(files) {
    let room = _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .SHARD_CHARACTERS */ .Qb;
    const shown = files.map((file) => {
        const whole = fileDiffRows(file).join('\n');
        if (whole.length > room)
            return `=== ${fileHeading(file)}: not shown; use read_file with side "diff"`;
        room -= whole.length;
        return whole;
    });
    return shown.join('\n\n');
}


/***/ }),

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

/***/ 8162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDoctor: () => (/* binding */ runDoctor)
});

// UNUSED EXPORTS: checkWorkflows

// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/git/local/local.ts
var local = __webpack_require__(86531);
// EXTERNAL MODULE: ./src/intake/policy/file.ts + 4 modules
var file = __webpack_require__(57040);
// EXTERNAL MODULE: ./src/intake/rules.ts
var rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/cli/init/remote.ts + 1 modules
var remote = __webpack_require__(69529);
// EXTERNAL MODULE: ./src/cli/init/templates.ts
var templates = __webpack_require__(458);
// EXTERNAL MODULE: ./src/cli/policy/local.ts
var policy_local = __webpack_require__(80358);
// EXTERNAL MODULE: ./src/cli/doctor/check.ts
var check = __webpack_require__(7796);
// EXTERNAL MODULE: ./src/cli/doctor/gates.ts
var doctor_gates = __webpack_require__(13748);
;// CONCATENATED MODULE: ./src/cli/doctor/job-rules.ts



const TO_QUEUE = { 'pull-requests': 'read', statuses: 'write' };
const TO_REVIEW = {
    contents: 'read',
    issues: 'read',
    'pull-requests': 'write',
    statuses: 'write',
    checks: 'write',
};
/** What is not granted, as a `permissions` block spells it. */
function lacking(wanted, granted, prefix = '') {
    if (granted === 'write-all')
        return [];
    return Object.entries(wanted)
        .filter(([scope, level]) => {
        const given = typeof granted === 'string' ? 'read' : granted?.[prefix + scope];
        return given !== 'write' && given !== level;
    })
        .map(([scope, level]) => `\`${prefix}${scope}: ${level}\``);
}
function permissionProblems(gate) {
    const app = (0,doctor_gates/* appStepOf */.Jh)(gate);
    const isListed = Object.keys(app?.inputs ?? {}).some((name) => name.startsWith('permission-'));
    if (!(0,doctor_gates/* usesOwnToken */.eC)(gate) && !isListed)
        return [(0,check/* skipped */.hT)(`${(0,doctor_gates/* whereIs */.ie)(gate)} gives Quorum a token whose permissions it does not list.`)];
    const granted = app?.inputs ?? gate.job.permissions ?? {};
    if (granted === 'write-all')
        return [
            (0,check/* warning */.$e)(`${(0,doctor_gates/* whereIs */.ie)(gate)} may write everything.`, 'List only the permissions that `quorum init` writes.'),
        ];
    const missing = lacking(gate.isForQueue ? TO_QUEUE : TO_REVIEW, granted, app ? 'permission-' : '');
    if (missing.length === 0)
        return [];
    const where = app ? `the inputs of the step "${app.id}"` : "the job's `permissions`";
    return [(0,check/* failed */.gz)(`${(0,doctor_gates/* whereIs */.ie)(gate)} lacks permissions.`, `Add ${(0,wording/* listOf */.c3)(missing)} to ${where}.`)];
}
const checkPermissions = (gates) => (0,check/* okUnless */.rF)(gates.flatMap(permissionProblems), 'The token may do all that Quorum needs.');
const GROUP = 'quorum-${{ github.event.pull_request.number || github.event.issue.number || inputs.pull-request }}';
/** Where each event holds the pull request's number. */
const NUMBER_OF = {
    pull_request_target: /(pull_request|event)\.number/,
    pull_request: /(pull_request|event)\.number/,
    issue_comment: /issue\.number/,
    workflow_dispatch: /inputs[.[]/,
};
/** What differs between runs of one pull request, unless it is only a fall-back after `||`. */
const PER_RUN = /(\{\{|,)\s*github\.(run_id|run_number|event_name|sha|ref)\b|head[._]sha/;
function concurrencyProblems(gate, gates, isEnterpriseServer) {
    const { concurrency } = gate.job;
    const place = (0,doctor_gates/* whereIs */.ie)(gate);
    const setGroup = `Set the job's \`concurrency\` to \`group: ${GROUP}\`.`;
    if (!concurrency)
        return [(0,check/* failed */.gz)(`${place} lets runs of one pull request race.`, setGroup)];
    // The jobs of one workflow may share its events out among them.
    const groups = gates
        .filter(({ workflow }) => workflow === gate.workflow)
        .map(({ job }) => job.concurrency?.group)
        .join();
    const isPerPullRequest = Object.entries(NUMBER_OF).every(([event, number]) => !(0,doctor_gates/* runsOn */.k8)(gate.workflow, event) || number.test(groups));
    const found = [];
    if (!isPerPullRequest || PER_RUN.test(concurrency.group))
        found.push((0,check/* failed */.gz)(`${place} does not have one group for each pull request.`, setGroup));
    if (concurrency.cancels)
        found.push((0,check/* failed */.gz)(`${place} lets a later run cancel a review.`, 'Remove `cancel-in-progress`.'));
    if (concurrency.queues && isEnterpriseServer)
        found.push((0,check/* failed */.gz)(`${place} uses \`queue\`, which Enterprise Server lacks.`, 'Remove `queue: max`.'));
    if (!concurrency.queues && !isEnterpriseServer)
        found.push((0,check/* warning */.$e)(`${place} keeps only one waiting run.`, 'Add `queue: max` to its `concurrency`.'));
    return found;
}
function checkConcurrency(gates, isEnterpriseServer) {
    const reviews = gates.filter(({ isForQueue }) => !isForQueue);
    if (reviews.length === 0)
        return [(0,check/* skipped */.hT)('No job reviews pull requests.')];
    return (0,check/* okUnless */.rF)(reviews.flatMap((gate) => concurrencyProblems(gate, reviews, isEnterpriseServer)), 'The runs of one pull request take turns.');
}
const THEIR_CODE = /\bhead[._](sha|ref|repo|branch|commit)|\bpull\/|merge_commit_sha/i;
function checksOutPullRequest({ uses, inputs, run }, isDefault) {
    if (/^actions\/checkout@/i.test(uses))
        return inputs.ref === undefined && inputs.repository === undefined
            ? isDefault
            : THEIR_CODE.test(`${inputs.ref ?? ''} ${inputs.repository ?? ''}`);
    const gitLines = run.match(/\bgit\s.*\b(checkout|switch|fetch|pull|clone)\b.*/g) ?? [];
    return /\bgh pr checkout\b/.test(run) || gitLines.some((line) => THEIR_CODE.test(line));
}
function checkCheckout(gates) {
    const found = [...new Set(gates.map(({ workflow }) => workflow))].flatMap((workflow) => {
        // On pull_request, a plain checkout is the pull request's, and only Quorum's job is our concern.
        const isOrdinary = workflow.triggers.every(({ event }) => /^(pull_request|push)$/.test(event));
        const isDefault = (0,doctor_gates/* runsOn */.k8)(workflow, 'pull_request');
        return workflow.jobs
            .filter((job) => !isOrdinary || gates.some((gate) => gate.job === job))
            .filter(({ steps }) => steps.some((step) => checksOutPullRequest(step, isDefault)))
            .map(({ id }) => (0,check/* failed */.gz)(`${workflow.path}, job "${id}" checks out the pull request's code within reach of secrets.`, 'Remove that step. Quorum needs no checkout.'));
    });
    return (0,check/* okUnless */.rF)(found, "No step is seen to check out the pull request's code.");
}
/** A job that ends first cancels a review that still had time. */
function checkTimeLimit(reviews, policy) {
    if (reviews.length === 0)
        return [(0,check/* skipped */.hT)('No job reviews pull requests.')];
    if (policy === null)
        return [(0,check/* skipped */.hT)('The policy sets the limit, and it is invalid.')];
    const { timeoutMinutes } = policy.limits;
    const found = reviews.flatMap((gate) => {
        if (gate.job.calls)
            return (0,check/* skipped */.hT)(`${(0,doctor_gates/* whereIs */.ie)(gate)} leaves the limit to the called workflow.`);
        const ofJob = gate.job.timeoutMinutes;
        if (ofJob === null)
            return (0,check/* skipped */.hT)(`${(0,doctor_gates/* whereIs */.ie)(gate)} gives its limit as no plain number.`);
        if (ofJob > timeoutMinutes)
            return [];
        return (0,check/* failed */.gz)(`${(0,doctor_gates/* whereIs */.ie)(gate)} ends after ${(0,wording/* count */.U9)(ofJob, 'minute')}, and a review may take ${timeoutMinutes}.`, `Set the job's \`timeout-minutes\` to ${Math.ceil(timeoutMinutes) + 5}, or lower the policy's.`);
    });
    return (0,check/* okUnless */.rF)(found, 'The job outlasts the longest review.');
}

;// CONCATENATED MODULE: ./src/cli/doctor/call-rules.ts
// The caller's side of a reusable workflow: what it must grant, pass on and leave alone.





function pathProblems(gate, workflows) {
    const { calls } = gate.job;
    const isThere = calls.startsWith('./')
        ? (0,doctor_gates/* calledIn */.PE)(workflows, gate.job) !== undefined
        : (0,templates/* isActionPath */.Oq)(calls) && !calls.startsWith('OWNER/');
    if (isThere)
        return [];
    return [
        (0,check/* failed */.gz)(`${(0,doctor_gates/* whereIs */.ie)(gate)} calls "${calls}", which names no version of a workflow.`, `Put its path there as owner/name/${templates/* REUSABLE_WORKFLOW */.WM}@ref.`),
    ];
}
function callProblems(gate, workflows) {
    const { calls, permissions, concurrency, given } = gate.job;
    const place = (0,doctor_gates/* whereIs */.ie)(gate);
    const found = pathProblems(gate, workflows);
    // What a workflow of someone's own asks for is a guess: it may use an App, or a cloud.
    const isOffered = calls.includes(`/${templates/* REUSABLE_WORKFLOW */.WM}`);
    const report = isOffered ? check/* failed */.gz : check/* warning */.$e;
    const wanted = gate.isForQueue ? TO_QUEUE : TO_REVIEW;
    const missing = lacking({ ...(isOffered && { actions: 'write' }), ...wanted }, permissions);
    if (missing.length > 0)
        found.push(report(`${place} lacks permissions, and a called workflow cannot add any.`, `Add ${(0,wording/* listOf */.c3)(missing)} to the job's \`permissions\`.`));
    if (gate.isForQueue)
        return found;
    if (given.secrets.length === 0)
        found.push((0,check/* warning */.$e)(`${place} passes on no secret.`, 'Unless the called workflow signs in with OIDC, add `ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}` to its `secrets`.'));
    if ((0,doctor_gates/* runsOn */.k8)(gate.workflow, 'workflow_dispatch') && !given.inputs['pull-request'])
        found.push(report(`${place} passes on no pull request for workflow_dispatch.`, 'Add `pull-request: ${{ inputs.pull-request }}` to its `with`.'));
    if (concurrency)
        found.push((concurrency.cancels ? check/* failed */.gz : report)(`${place} has a \`concurrency\`, which can cancel or block the called workflow's runs.`, 'Remove it, and leave it to the called workflow that runs take turns.'));
    return found;
}
function checkCalls(gates, workflows) {
    const callers = gates.filter(({ job }) => job.calls !== '');
    return (0,check/* okUnless */.rF)(callers.flatMap((gate) => callProblems(gate, workflows)), `The call of ${(0,wording/* listOf */.c3)(callers.map(({ job }) => job.calls))} gives what Quorum needs.`);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/intake/requirements/tracker.ts
var tracker = __webpack_require__(26725);
// EXTERNAL MODULE: ./src/model/connection.ts
var connection = __webpack_require__(67289);
;// CONCATENATED MODULE: ./src/gate/events/inputs.ts





const NAMES = {
    provider: 'the `provider` input',
    region: 'the `region` input',
    project: 'the `project` input',
};
const FEDERATION_INPUTS = [
    'anthropic-federation-rule-id',
    'anthropic-organization-id',
    'anthropic-service-account-id',
];
function chooseFederation(get) {
    const ruleId = get('anthropic-federation-rule-id');
    const organizationId = get('anthropic-organization-id');
    const serviceAccountId = get('anthropic-service-account-id');
    const workspaceId = get('anthropic-workspace-id') || undefined;
    if (![ruleId, organizationId, serviceAccountId].some(Boolean))
        return null;
    if (ruleId && organizationId && serviceAccountId) {
        return { name: 'federation', ruleId, organizationId, serviceAccountId, workspaceId };
    }
    const missing = FEDERATION_INPUTS.find((name) => !get(name)) ?? '';
    return {
        problem: `Signing in with GitHub OIDC needs the \`${missing}\` input too. Copy it from the Claude Console.`,
    };
}
/** Null for a key, or a server that needs none. Two ways at once are refused, not ranked. */
function chooseProvider(get) {
    const settings = { provider: get('provider'), region: get('region'), project: get('project') };
    const cloud = (0,connection/* chooseCloud */.R)(settings, NAMES);
    const federation = chooseFederation(get);
    const ways = [
        get('anthropic-api-key') && '`anthropic-api-key`',
        federation && '`anthropic-federation-rule-id`',
        cloud && '`provider`',
    ].filter(Boolean);
    if (cloud && 'problem' in cloud)
        return { problem: cloud.problem.cause };
    const choice = cloud ?? federation;
    if (choice && 'problem' in choice)
        return choice;
    if (ways.length > 1) {
        return { problem: `The inputs ${ways.join(' and ')} each name a way to the model. Keep one.` };
    }
    if (cloud && get('anthropic-workspace-id')) {
        return { problem: 'The `anthropic-workspace-id` input is not for a cloud. Remove it.' };
    }
    if (!cloud && (settings.region || settings.project)) {
        return {
            problem: 'The `region` and `project` inputs are for a cloud. Set `provider` to bedrock or vertex, or remove them.',
        };
    }
    return choice;
}
const isWebAddress = (text) => URL.canParse(text) && ['http:', 'https:'].includes(new URL(text).protocol);
/** `get` gives an input's trimmed text, which is empty when it is not set. */
function readInputs(get) {
    const problems = [];
    function reject(name, wanted) {
        problems.push(`The \`${name}\` input is "${(0,wording/* shorten */.ml)(get(name), 60)}". Set it to ${wanted}.`);
    }
    const mode = get('mode').toLowerCase();
    if (!['', 'gating', 'advisory'].includes(mode))
        reject('mode', '`gating` or `advisory`');
    const failJob = get('fail-job').toLowerCase();
    if (!['', 'true', 'false'].includes(failJob))
        reject('fail-job', '`true` or `false`');
    const cost = get('max-cost-usd');
    const isAmount = /^\d*\.?\d+$/.test(cost) && Number(cost) > 0;
    if (cost !== '' && !isAmount)
        reject('max-cost-usd', 'a number above zero, such as 2.50');
    const pullRequest = /^#?([1-9]\d{0,9})$/.exec(get('pull-request'))?.[1];
    if (get('pull-request') !== '' && !pullRequest)
        reject('pull-request', 'a number, such as 12');
    const policyPath = external_node_path_.posix.normalize(get('config-path') || policy/* DEFAULT_POLICY_PATH */.lo);
    if (/^(\/|\.\.?(\/|$))|\/$/.test(policyPath)) {
        reject('config-path', `a file's path from the repository's root, such as ${policy/* DEFAULT_POLICY_PATH */.lo}`);
    }
    const baseUrl = get('anthropic-base-url');
    if (baseUrl !== '' && !isWebAddress(baseUrl)) {
        // The value is not repeated: it may hold a credential.
        problems.push('The `anthropic-base-url` input is not a web address. Start it with https://, or remove it.');
    }
    const workspaceId = get('anthropic-workspace-id');
    const provider = chooseProvider(get);
    if (provider && 'problem' in provider)
        problems.push(provider.problem);
    const trackers = (0,tracker/* accessFrom */.lp)('inputs', get);
    problems.push(...(0,tracker/* accessProblems */.zu)(trackers));
    const path = get('requirements-file');
    const isPublic = get('requirements-file-public').toLowerCase();
    if (!['', 'true', 'false'].includes(isPublic))
        reject('requirements-file-public', '`true` or `false`');
    const [review, triage, fallback] = ['model', 'triage-model', 'fallback-model'].map((name) => get(name));
    return {
        githubToken: get('github-token'),
        apiKey: get('anthropic-api-key'),
        baseUrl: baseUrl || null,
        ...(workspaceId && { workspaceId }),
        ...(provider && 'name' in provider && { provider }),
        mode: mode === 'advisory' ? 'advisory' : 'gating',
        failJob: failJob !== 'false',
        pullRequest: pullRequest ? Number(pullRequest) : null,
        overrides: {
            policyPath,
            models: {
                ...(review && { review }),
                ...(triage && { triage }),
                ...(fallback && { fallback }),
            },
            ...(isAmount && { maxCostUsd: Number(cost) }),
        },
        tickets: {
            trackers,
            ...(path && { requirementsFile: { path, isPublic: isPublic === 'true' } }),
        },
        problems,
    };
}

// EXTERNAL MODULE: ./src/gate/status/status.ts
var status_status = __webpack_require__(83590);
// EXTERNAL MODULE: ./src/cli/init/gh-commands.ts
var gh_commands = __webpack_require__(45629);
;// CONCATENATED MODULE: ./src/cli/doctor/github-checks.ts






const checkRequired = ({ defaultBranch, rulesetChecks, classicChecks }, gates, home) => {
    const readings = [rulesetChecks, classicChecks];
    const sources = readings
        .flatMap((reading) => ('value' in reading ? reading.value : []))
        .filter(({ context }) => context === status_status/* CONTEXT */.SK)
        .map(({ appId }) => appId);
    const usesApp = gates.some(doctor_gates/* appStepOf */.Jh);
    if (sources.length === 0) {
        const unread = readings.flatMap((reading) => ('unread' in reading ? reading.unread : []));
        if (unread.length > 0)
            return [(0,check/* skipped */.hT)(unread.join(' '))];
        return [
            (0,check/* failed */.gz)(`Neither a ruleset nor branch protection requires ${status_status/* CONTEXT */.SK} on ${defaultBranch}.`, `Add a ruleset${usesApp ? ", with your App's id for APP_ID" : ''}:\n${(0,gh_commands/* requireCommand */.rr)(home, usesApp)}`),
        ];
    }
    const choose = (source) => `In the rule, choose ${source} as the status's source.`;
    const pinned = sources.filter((id) => id !== null);
    if (usesApp && pinned.includes(gh_commands/* ACTIONS_APP_ID */.Gu))
        return [
            (0,check/* failed */.gz)(`${status_status/* CONTEXT */.SK} must come from GitHub Actions, but your App sets it.`, choose('the App')),
        ];
    if (usesApp && pinned.length === 0)
        return [(0,check/* warning */.$e)(`${status_status/* CONTEXT */.SK} counts from any source, not just your App.`, choose('the App'))];
    const other = pinned.find((id) => id !== gh_commands/* ACTIONS_APP_ID */.Gu);
    const isOwnToken = gates.length > 0 && gates.every(doctor_gates/* usesOwnToken */.eC);
    if (isOwnToken && other !== undefined && home.remote?.host === 'github.com')
        return [
            (0,check/* failed */.gz)(`${status_status/* CONTEXT */.SK} must come from the App ${other}, but GitHub Actions sets it.`, choose('GitHub Actions')),
        ];
    return [(0,check.ok)(`${status_status/* CONTEXT */.SK} is required on ${defaultBranch}.`)];
};
const checkQueue = ({ defaultBranch, hasMergeQueue }, gates) => {
    if ('unread' in hasMergeQueue)
        return [(0,check/* skipped */.hT)(hasMergeQueue.unread)];
    if (!hasMergeQueue.value)
        return [(0,check.ok)(`${defaultBranch} has no merge queue.`)];
    if (gates.some((gate) => (0,doctor_gates/* runsOn */.k8)(gate, 'merge_group')))
        return [(0,check.ok)('The merge queue has its workflow.')];
    return [
        (0,check/* failed */.gz)(`${defaultBranch} has a merge queue, and no workflow gives its commits a status.`, (0,doctor_gates/* areInitsOwn */.Yb)(gates)
            ? 'Run `quorum init --merge-queue`.'
            : 'Add the workflow that docs/setup.md gives for a merge queue.'),
    ];
};
const checkEventPolicy = ({ isPublic, eventPolicies }, gates, home) => {
    if (gates.length === 0)
        return [(0,check/* skipped */.hT)('There is no workflow to check.')];
    if ('unread' in eventPolicies)
        return [(0,check/* skipped */.hT)(eventPolicies.unread)];
    // There is no relay for an App.
    const mayRelay = (0,doctor_gates/* areInitsOwn */.Yb)(gates) && !gates.some(doctor_gates/* appStepOf */.Jh);
    const triggers = [...new Set(gates.flatMap((gate) => gate.triggers))];
    const found = [...new Set(triggers.map(({ path }) => path))].flatMap((path) => {
        const used = triggers.filter((each) => each.path === path).map(({ event }) => event);
        const policies = (0,gh_commands/* policiesFor */.Ov)(eventPolicies.value, path);
        const isBlockedByDefault = isPublic && !home.isEnterpriseServer && policies.length === 0;
        if (isBlockedByDefault && used.includes('pull_request_target'))
            return (0,check/* failed */.gz)(`No Actions policy allows pull_request_target for ${path}, as a public repository needs.`, `${(0,doctor_gates/* orRewrite */.W_)('Allow it with the command below', mayRelay, '--relay --force')}\n${(0,gh_commands/* allowEventsCommand */.W6)(home, path, used)}`);
        return policies.flatMap(({ name, events }) => {
            const barred = (0,wording/* listOf */.c3)(used.filter((event) => !events.includes(event)));
            if (barred === '')
                return [];
            return (0,check/* failed */.gz)(`The Actions policy "${name}" forbids ${barred} for ${path}.`, `Allow ${barred} in that policy, under Settings > Actions > Policies.`);
        });
    });
    return (0,check/* okUnless */.rF)(found, "GitHub allows the workflows' events.");
};
function checkGitHub(home, gates) {
    const { settings } = home;
    const rules = {
        'required status': checkRequired,
        'merge queue': checkQueue,
        'Actions policy': checkEventPolicy,
        mode: checkMode,
    };
    return Object.entries(rules).flatMap(([name, rule]) => (0,check/* named */.KT)(name, 'value' in settings ? rule(settings.value, gates, home) : [(0,check/* skipped */.hT)(settings.unread)]));
}
/** A variable that was set for an outage and then forgotten lets everything through. */
function checkMode({ variables }, gates, home) {
    if (gates.length === 0)
        return [(0,check/* skipped */.hT)('There is no workflow to check.')];
    const expressions = gates.map(({ step }) => step.inputs.mode?.trim() ?? '').filter(doctor_gates/* isExpression */.BH);
    if (expressions.length === 0)
        return [(0,check.ok)('No variable sets the mode.')];
    return [...new Set(expressions)].map((expression) => {
        const name = /^\$\{\{\s*vars\.(\w+)\s*\}\}$/.exec(expression)?.[1]?.toUpperCase();
        if (name === undefined)
            return (0,check/* skipped */.hT)(`The mode is ${expression}, which is not worked out.`);
        if ('unread' in variables)
            return (0,check/* skipped */.hT)(`${name} was not checked. ${variables.unread}`);
        const value = variables.value.get(name);
        if (value === undefined)
            return (0,check.ok)(`The repository does not set ${name}. Its organization and environments are not read.`);
        const { mode, problems } = readInputs((input) => (input === 'mode' ? value.trim() : ''));
        const fix = `Delete it to gate:\n${(0,gh_commands.gh)(home, `variable delete ${name}`)}`;
        if (problems.length > 0)
            return (0,check/* failed */.gz)(`The variable ${name} is neither gating nor advisory.`, fix);
        return mode === 'advisory'
            ? (0,check/* warning */.$e)(`The variable ${name} is advisory, so every pull request passes.`, fix)
            : (0,check.ok)(`The variable ${name} is gating.`);
    });
}

// EXTERNAL MODULE: ./src/model/transport/client.ts
var client = __webpack_require__(68676);
// EXTERNAL MODULE: ./src/model/transport/request.ts
var transport_request = __webpack_require__(3578);
// EXTERNAL MODULE: ./src/model/transport/watch.ts
var watch = __webpack_require__(96356);
;// CONCATENATED MODULE: ./src/model/transport/probe.ts



const GREETING = { agent: 'probe', system: 'Answer briefly.', shared: '', roleBlock: 'Hello.' };
/** Asks for one token, the way that a review asks. Null when the model answers. */
async function probe(connection, settings) {
    const unusable = (0,client/* connectionFault */.x)(connection);
    if (unusable)
        return unusable;
    const timing = { ...watch/* DEFAULT_TIMING */.f, attempt: watch/* DEFAULT_TIMING */.f.silence };
    const send = await (0,client/* connect */.N)(connection, timing, new AbortController().signal);
    async function ask(strict) {
        const request = (0,transport_request/* buildRequest */.mK)({ ...GREETING, ...settings, strict }, [], 1);
        const exchange = await send(request, () => undefined);
        return 'fault' in exchange ? exchange.fault : null;
    }
    const fault = await ask(true);
    return fault?.reach === 'strict' ? ask(false) : fault;
}

// EXTERNAL MODULE: ./src/review/reviewers/reports.ts
var reports = __webpack_require__(32940);
// EXTERNAL MODULE: ./src/review/session.ts
var session = __webpack_require__(77584);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
;// CONCATENATED MODULE: ./src/cli/doctor/model-checks.ts






const ROLES = ['review', 'triage', 'fallback'];
const AGAIN = 'Then run `quorum doctor` again.';
const failureOf = ({ cause, halves }) => halves
    ? (0,check/* failed */.gz)(halves.problem, halves.fix)
    : (0,check/* failed */.gz)(cause, `Check the network, and the model API's address and status. ${AGAIN}`);
const unasked = (key, why) => [
    ...(0,check/* named */.KT)('key', [key]),
    ...ROLES.flatMap((role) => (0,check/* named */.KT)(`${role} model`, [(0,check/* skipped */.hT)(why)])),
];
function judge(models, faults) {
    const all = [...faults.values()];
    const isAccepted = all.includes(null);
    const general = all.find((fault) => fault?.reach === 'session');
    if (general && !isAccepted)
        return unasked(failureOf(general), 'It needs a working key.');
    const key = isAccepted
        ? (0,check.ok)("The model API accepts this shell's credentials. The workflow's secret cannot be read.")
        : (0,check/* skipped */.hT)('No model answered, so nothing shows whether it works.');
    return [
        ...(0,check/* named */.KT)('key', [key]),
        ...ROLES.flatMap((role) => {
            const fault = faults.get(role);
            return (0,check/* named */.KT)(`${role} model`, [fault ? failureOf(fault) : (0,check.ok)(`${models[role]} answers.`)]);
        }),
    ];
}
/** Another provider has other credentials and other models, so its answers would show nothing. */
function mismatch({ step }, env) {
    const providerOf = (given = '') => given.trim().toLowerCase() || 'anthropic';
    const [theirs, ours] = [providerOf(step.inputs.provider), providerOf(env.QUORUM_PROVIDER)];
    if ((0,doctor_gates/* isExpression */.BH)(theirs))
        return null;
    if (theirs !== ours)
        return `The workflow's provider is ${theirs}, and this shell's is ${ours}. Set QUORUM_PROVIDER to match.`;
    return ours === 'anthropic' &&
        step.inputs['anthropic-base-url'] &&
        !env.ANTHROPIC_BASE_URL?.trim()
        ? 'The workflow uses a gateway, and this shell does not. Set ANTHROPIC_BASE_URL to match.'
        : null;
}
const probeFor = (role, { models, effort }) => role === 'triage'
    ? { model: models.triage, effort: 'low', tools: [reports/* REPORT_TRIAGE */.IB] }
    : { model: models[role], effort, tools: session/* PANEL_TOOLS */.t };
/** `policy` is null when it is invalid. */
async function checkModels(policy, env, gate) {
    const differs = gate && mismatch(gate, env);
    if (differs)
        return unasked((0,check/* skipped */.hT)(differs), "It needs the workflow's provider.");
    try {
        const connection = (0,environment/* modelFrom */.Sn)(env);
        if ('unavailable' in connection)
            return unasked((0,check/* skipped */.hT)('This shell has none. Set ANTHROPIC_API_KEY.'), 'It needs a key.');
        const unknown = 'The policy names the models, and it is invalid.';
        if (policy === null)
            return unasked((0,check/* skipped */.hT)(unknown), unknown);
        const answers = ROLES.map(async (role) => [role, await probe(connection, probeFor(role, policy))]);
        return judge(policy.models, new Map(await Promise.all(answers)));
    }
    catch (error) {
        if (!(error instanceof environment/* BadModelSetting */.xp))
            throw error;
        return unasked(failureOf(error.explanation), 'It needs a working connection.');
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/cli/doctor/step-rules.ts







/** The inputs that others depend on. Any other expression is judged as if it were left out. */
const PAIRED = /^(anthropic-.*-id|region|project)$/;
/** What the Action would refuse, given the most favourable value for each expression. */
function refusals({ step }, key) {
    const [fewest = []] = ['', 'bedrock', 'vertex']
        .map((provider) => {
        const guesses = { provider, 'anthropic-api-key': key };
        return readInputs((name) => {
            const value = step.inputs[name]?.trim() ?? '';
            return (0,doctor_gates/* isExpression */.BH)(value) ? (guesses[name] ?? (PAIRED.test(name) ? 'set' : '')) : value;
        }).problems;
    })
        .sort((a, b) => a.length - b.length);
    return fewest;
}
/** Puts the inputs through the Action's own validation. */
function valueProblems(gate) {
    const withoutKey = refusals(gate, '');
    const refused = `${(0,doctor_gates/* whereIs */.ie)(gate)} gives an input that the Action refuses`;
    // A secret that does not exist is empty, so a left-over line for the key may do no harm.
    return refusals(gate, 'set').map((problem) => withoutKey.includes(problem)
        ? (0,check/* failed */.gz)(`${refused}.`, problem)
        : (0,check/* warning */.$e)(`${refused} once the key's secret exists.`, problem));
}
function declaredInputs() {
    const source = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "action.yml", 'utf8');
    return Object.keys((0,dist/* parse */.qg)(source).inputs);
}
function actionProblems(gate) {
    const { uses } = gate.step;
    const fix = (0,doctor_gates/* orRewrite */.W_)("Put the Action's path there as owner/name@ref", (0,doctor_gates/* areInitsOwn */.Yb)([gate]), '--force --action owner/name@ref');
    if ((0,templates/* isPlaceholderPath */.DL)(uses))
        return [(0,check/* failed */.gz)(`${(0,doctor_gates/* whereIs */.ie)(gate)} still uses the placeholder ${uses}.`, fix)];
    if ((0,templates/* isActionPath */.Oq)(uses) || /^(\.\/|docker:\/\/)/.test(uses))
        return [];
    return [(0,check/* failed */.gz)(`${(0,doctor_gates/* whereIs */.ie)(gate)} uses "${uses}", which names no version of the Action.`, fix)];
}
const checkAction = (gates) => (0,check/* okUnless */.rF)(gates.flatMap(actionProblems), "The Action's path has a version, and is no placeholder.");
function inputProblems(gate, declared) {
    const { inputs } = gate.step;
    const place = (0,doctor_gates/* whereIs */.ie)(gate);
    const found = Object.keys(inputs)
        .filter((name) => !declared.includes(name))
        .map((name) => {
        const near = (0,mod/* closest */.kp)(name, declared);
        return (0,check/* failed */.gz)(`${place} gives the unknown input "${name}".`, (0,mod/* distance */.Io)(name, near) <= 3 ? `Did you mean "${near}"?` : 'Remove it.');
    });
    found.push(...valueProblems(gate));
    const fromSecret = '`anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}`';
    const key = inputs['anthropic-api-key'];
    if (key && !(0,doctor_gates/* isExpression */.BH)(key))
        found.push((0,check/* failed */.gz)(`${place} holds a key as plain text.`, `Revoke it, and use ${fromSecret}.`));
    if (inputs.mode?.toLowerCase() === 'advisory')
        found.push((0,check/* warning */.$e)(`${place} is advisory, so it always passes.`, 'Remove `mode` to gate.'));
    if (gate.isForQueue)
        return found;
    // `provider: anthropic` says only what leaving it out would.
    const ways = Object.entries(inputs).filter(([name]) => doctor_gates/* MODEL_ACCESS */.ZU.test(name));
    if (ways.every(([, value = '']) => /^(anthropic)?$/i.test(value)))
        found.push((0,check/* failed */.gz)(`${place} gives Quorum no way to reach a model.`, `Add ${fromSecret}.`));
    const { permissions } = gate.job;
    const maySignIn = typeof permissions === 'string'
        ? permissions === 'write-all'
        : permissions?.['id-token'] === 'write';
    if (inputs['anthropic-federation-rule-id'] && !maySignIn)
        found.push((0,check/* failed */.gz)(`${place} cannot sign in with OIDC.`, "Add `id-token: write` to the job's `permissions`."));
    if ((0,doctor_gates/* runsOn */.k8)(gate.workflow, 'workflow_dispatch') && !inputs['pull-request'])
        found.push((0,check/* failed */.gz)(`${place} names no pull request for workflow_dispatch.`, 'Add `pull-request: ${{ inputs.pull-request }}`.'));
    return found;
}
const checkInputs = (gates, declared) => (0,check/* okUnless */.rF)(gates.flatMap((gate) => inputProblems(gate, declared)), 'The Action takes every input, as far as the file shows its value.');

// EXTERNAL MODULE: ./src/intake/requirements/tickets.ts + 3 modules
var tickets = __webpack_require__(58100);
;// CONCATENATED MODULE: ./src/cli/doctor/ticket-checks.ts





const lacks = ({ step }, input) => !step.inputs[input]?.trim();
function ticket_checks_inputProblems(name, projects, gates) {
    const { title, needs } = tickets/* TRACKERS */.Q9[name];
    return gates.flatMap((gate) => {
        const place = (0,doctor_gates/* whereIs */.ie)(gate);
        const token = needs.find((input) => !input.endsWith('-url')) ?? '';
        const missing = needs.filter((input) => lacks(gate, input)).map((input) => `\`${input}\``);
        if ((0,doctor_gates/* literalInput */.FQ)(gate, token))
            return (0,check/* failed */.gz)(`${place} holds \`${token}\` as plain text.`, 'Revoke it, and use a secret.');
        if (projects.length > 0 && missing.length > 0)
            return (0,check/* failed */.gz)(`${place} cannot read ${title}'s tickets.`, `Add ${(0,wording/* listOf */.c3)(missing)}.`);
        // Our workflows name a secret for each tracker, which need not exist.
        const isOffered = gate.step.inputs[token]?.includes('secrets.QUORUM_');
        if (projects.length > 0 || lacks(gate, token) || isOffered)
            return [];
        return (0,check/* warning */.$e)(`${place} has a token for ${title}, and the policy lists no project.`, `List the projects' keys under \`tickets.${name}\`.`);
    });
}
/** A run without the file would take its requirements as dropped. */
function fileProblems(gates) {
    const without = gates.filter((gate) => lacks(gate, 'requirements-file'));
    if (without.length === gates.length)
        return [];
    return without.map((gate) => (0,check/* failed */.gz)(`${(0,doctor_gates/* whereIs */.ie)(gate)} reviews without the \`requirements-file\` that another job has.`, 'Write and pass the file in every job that reviews.'));
}
async function ticket_checks_connection(name, projects, access) {
    const { title, needs, connect } = tickets/* TRACKERS */.Q9[name];
    const unset = needs
        .filter((each) => !access.values[each])
        .map((each) => (0,tracker/* settingName */.QX)(access, each));
    if (unset.length > 0)
        return (0,check/* skipped */.hT)(`Set ${(0,wording/* listOf */.c3)(unset)} to check the connection to ${title}.`);
    try {
        const tracker = connect(access);
        const hidden = [];
        for (const project of projects)
            if (!(await tracker.sees(project)))
                hidden.push(project);
        if (hidden.length === 0)
            return (0,check.ok)(`${title} answers, and shows ${(0,wording/* listOf */.c3)(projects)}.`);
        return (0,check/* failed */.gz)(`${title} answers, and does not show ${(0,wording/* listOf */.c3)(hidden)}.`, `Correct \`tickets.${name}\`, or give the token's account access.`);
    }
    catch (error) {
        if (error instanceof tracker/* TrackerError */.BT)
            return (0,check/* failed */.gz)(error.problem, error.fix);
        throw error;
    }
}
/** The address comes from `env` alone: a workflow in a clone must not say where your token goes. */
async function checkTickets(policy, env, gates) {
    if (policy === null)
        return [];
    // The inputs in a called workflow are checked where that is.
    const steps = gates.filter(({ job }) => job.calls === '');
    const outcomes = fileProblems(steps);
    for (const name of tickets/* TRACKER_NAMES */.mC) {
        const projects = policy.tickets[name];
        outcomes.push(...ticket_checks_inputProblems(name, projects, steps));
        if (projects.length > 0)
            outcomes.push(await ticket_checks_connection(name, projects, (0,tracker/* accessInVariables */.$D)(env)));
    }
    return (0,check/* named */.KT)('tickets', outcomes);
}

// EXTERNAL MODULE: ./src/gate/commands/parse.ts
var parse = __webpack_require__(1521);
;// CONCATENATED MODULE: ./src/gate/events/route.ts


const DEPENDABOT = 'dependabot[bot]';
function accessOf({ name, actor, payload: { pull_request: pull } }) {
    if (name === 'pull_request' && pull?.head?.repo?.full_name !== pull?.base?.repo?.full_name) {
        return { withoutSecrets: 'fork', readOnly: true };
    }
    const byDependabot = name === 'pull_request_target'
        ? [actor, pull?.user?.login].includes(DEPENDABOT)
        : name === 'pull_request' && actor === DEPENDABOT;
    return { withoutSecrets: byDependabot ? 'dependabot' : null, readOnly: false };
}
/** A sweep in NAME-sweep.yml starts NAME.yml, and any other starts its own workflow. */
const sweptWorkflow = (path) => path.replace(/-sweep(?=\.ya?ml$)/, '');
function sweepOf({ name, payload, workflowRef = '' }) {
    const [, file, ref] = /\/\.github\/workflows\/([^/]+?\.ya?ml)@(.+)$/.exec(workflowRef) ?? [];
    if (file === undefined || ref === undefined)
        throw new SetupError('A run with no `pull-request` input is a sweep, and GITHUB_WORKFLOW_REF names no workflow for it to start. Set the `pull-request` input to a number, such as 12, to review that one.');
    const workflow = {
        file: sweptWorkflow(file),
        // A schedule always runs on the default branch, but a person may pick another.
        ref: payload.repository?.default_branch ?? ref.replace(/^refs\/heads\//, ''),
    };
    return { to: 'sweep', workflow, byHand: name === 'workflow_dispatch' };
}
function routeOf(event) {
    const { name, payload, pullRequest, rerun } = event;
    function named(what, value) {
        if (value !== null && value !== undefined)
            return value;
        throw new SetupError(`The "${name}" event names no ${what}. Check the file that GITHUB_EVENT_PATH points to.`);
    }
    const { pull_request: pull, workflow_run: earlier, merge_group: group } = payload;
    switch (name) {
        case 'pull_request_target':
        case 'pull_request': {
            const number = named('pull request', pull?.number);
            return { to: 'pull-request', number, headSha: pull?.head?.sha ?? null, byComment: false };
        }
        case 'issue_comment': {
            const because = whyIgnored(payload);
            if (because !== null)
                return { to: 'nothing', because };
            const number = named('pull request', payload.issue?.number);
            return { to: 'pull-request', number, headSha: null, byComment: !rerun };
        }
        case 'schedule':
            return sweepOf(event);
        case 'workflow_dispatch':
            if (pullRequest === null)
                return sweepOf(event);
            return { to: 'pull-request', number: pullRequest, headSha: null, byComment: false };
        case 'workflow_run': {
            const headSha = named('commit', earlier?.head_sha);
            // The pull request's own workflow sent this, so it only says where to look.
            if (earlier?.event === 'pull_request_review_comment')
                return { to: 'commit', headSha, byComment: !rerun };
            // By the event and not the branch, whose name a fork can choose.
            return earlier?.event === 'merge_group'
                ? { to: 'merge-queue', headSha, headRef: named('branch', earlier.head_branch) }
                : { to: 'commit', headSha };
        }
        case 'merge_group': {
            const headSha = named('commit', group?.head_sha);
            return { to: 'merge-queue', headSha, headRef: named('branch', group?.head_ref) };
        }
        default:
            throw new SetupError(`Quorum reviews pull requests, and this workflow was started by "${name}". Run it \`on: pull_request_target\` (recommended) or \`on: pull_request\`. It also takes issue_comment, merge_group, schedule, workflow_run and workflow_dispatch.`);
    }
}
function whyIgnored({ action, issue, comment }) {
    if (action !== 'created')
        return 'Only a new comment can give a command.';
    if (!issue?.pull_request)
        return 'The comment is not on a pull request.';
    const body = comment?.body ?? '';
    if (comment?.user?.type !== 'User') {
        const isAuthor = issue.user?.id !== undefined && issue.user.id === comment?.user?.id;
        return isAuthor && parseCommands(body).some(({ kind }) => kind === 'dispute')
            ? null
            : 'Only a person can give a command. The agent that opened a pull request may dispute.';
    }
    return parseCommands(body).length + nearMissIn(body).length === 0
        ? 'The comment holds no command.'
        : null;
}

;// CONCATENATED MODULE: ./src/cli/doctor/sweep-rules.ts





const TO_SWEEP = { actions: 'write', contents: 'read', 'pull-requests': 'read', statuses: 'read' };
function targetProblems(sweep, gates) {
    // A called workflow starts its caller, which is checked where it is.
    if ((0,doctor_gates/* runsOn */.k8)(sweep.workflow, 'workflow_call'))
        return [];
    const path = sweptWorkflow(sweep.workflow.path);
    if (gates.some(({ workflow }) => workflow.path === path && (0,doctor_gates/* runsOn */.k8)(workflow, 'workflow_dispatch')))
        return [];
    return [
        (0,check/* failed */.gz)(`${(0,doctor_gates/* whereIs */.ie)(sweep)} starts ${path}, which does not review on workflow_dispatch.`, 'Add that event with the input `pull-request`. A sweep in NAME-sweep.yml starts NAME.yml, and any other its own workflow.'),
    ];
}
function jobProblems(sweep, gates) {
    const missing = lacking(TO_SWEEP, sweep.job.permissions);
    const place = (0,doctor_gates/* whereIs */.ie)(sweep);
    const found = [];
    if (missing.length > 0)
        found.push((0,check/* failed */.gz)(`${place} lacks permissions.`, `Add ${(0,wording/* listOf */.c3)(missing)} to the job's \`permissions\`.`));
    const modes = gates.map(({ step }) => step.inputs.mode);
    if (!modes.includes(sweep.step.inputs.mode))
        found.push((0,check/* warning */.$e)(`${place} has another \`mode\` than the review, so it misjudges advisory passes.`, 'Give both the same.'));
    return found;
}
/** A set-up without a sweep gates just as well, so that is no warning. */
function checkSweeps(gates, workflows) {
    if (gates.length === 0)
        return [(0,check/* skipped */.hT)('There is no workflow to check.')];
    const sweeps = (0,doctor_gates/* sweepsOf */.VM)(workflows);
    const callers = gates.filter(({ job, workflow }) => job.calls && (0,doctor_gates/* runsOn */.k8)(workflow, 'schedule'));
    if (sweeps.length + callers.length === 0)
        return [(0,check/* skipped */.hT)('There is no sweep to wake pull requests after an outage. See docs/sweep.md.')];
    return (0,check/* okUnless */.rF)([
        ...sweeps.flatMap((sweep) => jobProblems(sweep, gates)),
        ...[...sweeps, ...callers].flatMap((sweep) => targetProblems(sweep, gates)),
    ], 'A sweep can start the reviews that are missing.');
}

;// CONCATENATED MODULE: ./src/cli/doctor/trigger-rules.ts



const REPLY = 'pull_request_review_comment';
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
/** Without one of these, a status is missing or stale. */
const NEEDED_TYPES = [...DEFAULT_TYPES, 'edited', 'ready_for_review'];
const USEFUL_TYPES = ['converted_to_draft', 'closed'];
const triggersOf = (gates) => [
    ...new Set(gates.flatMap(({ triggers }) => triggers)),
];
const isPullRequest = ({ event }) => /^pull_request(_target)?$/.test(event);
function typeProblems(trigger) {
    const { event, filters, path } = trigger;
    const lacks = (report, wanted, given = filters.types ?? wanted) => {
        const missing = wanted.filter((type) => !given.includes(type));
        if (missing.length === 0)
            return [];
        const types = [...given, ...missing].join(', ');
        return [
            report(`${path} does not run on ${(0,wording/* listOf */.c3)(missing)}.`, `Set \`types: [${types}]\` under ${event}.`),
        ];
    };
    if (event === 'issue_comment' || event === REPLY)
        return lacks(check/* failed */.gz, ['created']);
    if (event === 'workflow_run')
        return lacks(check/* failed */.gz, ['completed']);
    if (!isPullRequest(trigger))
        return [];
    const given = filters.types ?? DEFAULT_TYPES;
    const report = NEEDED_TYPES.every((type) => given.includes(type)) ? check/* warning */.$e : check/* failed */.gz;
    return lacks(report, [...NEEDED_TYPES, ...USEFUL_TYPES], given);
}
function checkEvents(gates, workflows) {
    const triggers = triggersOf(gates);
    const found = triggers.flatMap(typeProblems);
    for (const { filters, path } of triggers)
        for (const signal of filters.workflows ?? [])
            if (!workflows.some(({ name }) => name === signal))
                found.push((0,check/* failed */.gz)(`${path} waits for the workflow "${signal}", which does not exist.`, (0,doctor_gates/* orRewrite */.W_)('Add it or correct the name', (0,doctor_gates/* areInitsOwn */.Yb)(gates))));
    if ((0,doctor_gates/* runsOn */.k8)({ triggers }, 'workflow_call') && !triggers.some(isPullRequest))
        return [...found, (0,check/* skipped */.hT)('Quorum runs in a reusable workflow. Run doctor in its callers.')];
    if (!triggers.some(isPullRequest))
        found.push((0,check/* failed */.gz)('No pull request starts Quorum.', (0,doctor_gates/* orRewrite */.W_)('Add pull_request_target to `on`', (0,doctor_gates/* areInitsOwn */.Yb)(gates))));
    if (!(0,doctor_gates/* runsOn */.k8)({ triggers }, 'issue_comment'))
        found.push((0,check/* warning */.$e)('No comment starts Quorum, so a /quorum command waits for the next push.', 'Add `issue_comment: {types: [created]}` to `on`.'));
    for (const workflow of new Set(gates.map((gate) => gate.workflow)))
        if ((0,doctor_gates/* runsOn */.k8)(workflow, 'pull_request'))
            found.push((0,check/* warning */.$e)(`${workflow.path} runs on pull_request: a pull request can edit it, and forks get no status.`, 'Use pull_request_target.'));
    return (0,check/* okUnless */.rF)(found, 'Pull requests and comments start Quorum.');
}
/** A review event runs the pull request's own workflow file, so it may only wake a trusted one. */
function checkReplies(gates, workflows) {
    if (gates.length === 0)
        return [(0,check/* skipped */.hT)('There is no workflow to check.')];
    const signals = triggersOf(gates).filter(({ event }) => event === REPLY);
    const add = (0,doctor_gates/* areInitsOwn */.Yb)(gates)
        ? 'Run `quorum init`, which adds the two workflows for replies.'
        : 'Add reply.yml and reply-signal.yml from the workflows that Quorum offers.';
    if (signals.length === 0)
        return [(0,check/* warning */.$e)('No reply in a thread starts Quorum, so it waits for the next run.', add)];
    const found = workflows
        .filter(({ path }) => signals.some((signal) => signal.path === path))
        .flatMap((workflow) => {
        if (gates.some((gate) => gate.workflow === workflow))
            return (0,check/* failed */.gz)(`${workflow.path} runs Quorum on ${REPLY}, where a pull request can edit it.`, `Remove that event. ${add}`);
        const holdsSomething = /\$\{\{[^}]*\bsecrets\b/.test(workflow.source) ||
            workflow.jobs.some(({ permissions }) => JSON.stringify(permissions) !== '{}');
        return holdsSomething
            ? (0,check/* warning */.$e)(`${workflow.path} is only a signal, and has secrets or permissions.`, 'Give it `permissions: {}` and no secret.')
            : [];
    });
    return (0,check/* okUnless */.rF)(found, 'A reply in a thread wakes a trusted run.');
}
function checkFilters(gates) {
    const found = triggersOf(gates).flatMap(({ event, filters, path }) => Object.keys(filters)
        .filter((key) => /^(paths|branches)(-ignore)?$/.test(key))
        .map((key) => key.startsWith('paths')
        ? (0,check/* failed */.gz)(`${path} filters ${event} by \`${key}\`. A pull request that starts no run gets no status and cannot merge.`, `Remove \`${key}\`, and list what needs no review under \`exclude\` in the policy.`)
        : (0,check/* warning */.$e)(`${path} filters ${event} by \`${key}\`. Other branches get no status.`, `Remove \`${key}\`, unless it lets through every run that a protected branch needs.`)));
    return (0,check/* okUnless */.rF)(found, 'No path or branch filter holds a run back.');
}

// EXTERNAL MODULE: ./src/cli/doctor/workflow.ts
var workflow = __webpack_require__(42795);
;// CONCATENATED MODULE: ./src/cli/doctor/run.ts



















const IN_CALLED = (0,check/* skipped */.hT)('That is up to the called workflow. Run doctor in its repository.');
/** Also gives the policy that a run of `gate` would have, or null when it is invalid. */
async function checkPolicy(tree, gate) {
    const literal = (name) => (0,doctor_gates/* literalInput */.FQ)(gate, name);
    const { policy: inForce, problems, notes = [], } = await (0,rules/* readRules */.Kc)(tree, {
        policyPath: literal('config-path'),
        models: {
            review: literal('model'),
            triage: literal('triage-model'),
            fallback: literal('fallback-model'),
        },
        openParent: policy_local/* openParent */.jt,
    });
    if (problems.length > 0) {
        const failures = problems.map((problem) => (0,check/* failed */.gz)((0,policy/* describeProblem */.BJ)({ ...problem, message: 'the policy is invalid.' }), problem.message));
        return { checks: (0,check/* named */.KT)('policy', failures), inForce: null };
    }
    const { path } = inForce;
    const text = await tree.read(path);
    const outcome = text?.includes((0,templates/* schemaUrlOf */.MK)(templates/* PLACEHOLDER */.Kx))
        ? (0,check/* warning */.$e)(`${path} is valid, but its schema's address holds the placeholder.`, "Put the Action's owner, name and ref in that address.")
        : (0,check.ok)(text === null ? `There is no ${path}: the defaults hold.` : `${path} is valid.`);
    const idle = (await (0,file/* idlePatternsIn */.Te)(tree, path)).map((problem) => (0,check/* warning */.$e)((0,policy/* describeProblem */.BJ)(problem), 'Correct it, unless it is meant for files to come.'));
    const ignored = notes.map((note) => (0,check/* warning */.$e)(note, 'Correct or remove that value.'));
    return { checks: (0,check/* named */.KT)('policy', [outcome, ...idle, ...ignored]), inForce };
}
function checkWorkflows({ workflows, broken }, declaredInputs, isEnterpriseServer) {
    const gates = (0,doctor_gates/* gatesOf */.og)(workflows);
    const problems = broken.map(({ path, cause }) => (0,check/* failed */.gz)(`${path} cannot be read: ${cause}.`, (0,doctor_gates/* orRewrite */.W_)('Correct it', (0,templates/* isInitsFile */.cG)(path))));
    if (gates.length === 0 && broken.length === 0) {
        const isTaken = workflows.some(({ path }) => path === templates/* MAIN_WORKFLOW */.gl);
        const fix = isTaken
            ? (0,doctor_gates/* orRewrite */.W_)(`Correct ${templates/* MAIN_WORKFLOW */.gl}`, true)
            : 'Run `quorum init --action owner/name@ref`, naming your copy of Quorum.';
        problems.push((0,check/* failed */.gz)(`No workflow in ${templates/* WORKFLOWS */.v1} runs Quorum.`, fix));
    }
    const paths = [...new Set(gates.map(({ workflow }) => workflow.path))];
    const steps = gates.filter(({ job }) => job.calls === '');
    const ofSteps = (outcomes) => (steps.length > 0 ? outcomes : [IN_CALLED]);
    const rules = {
        events: checkEvents(gates, workflows),
        filters: checkFilters(gates),
        permissions: ofSteps(checkPermissions(steps)),
        concurrency: ofSteps(checkConcurrency(steps, isEnterpriseServer)),
        checkout: ofSteps(checkCheckout(steps)),
        action: ofSteps(checkAction([...steps, ...(0,doctor_gates/* sweepsOf */.VM)(workflows)])),
        inputs: ofSteps(checkInputs(steps, declaredInputs)),
        ...(steps.length < gates.length && { caller: checkCalls(gates, workflows) }),
    };
    return [
        ...(0,check/* named */.KT)('workflow', (0,check/* okUnless */.rF)(problems, `Read ${(0,wording/* listOf */.c3)(paths)} from the working tree.`)),
        ...Object.entries(rules).flatMap(([name, outcomes]) => (0,check/* named */.KT)(name, gates.length > 0 ? outcomes : [(0,check/* skipped */.hT)('There is no workflow to check.')])),
    ];
}
/** Checks the working tree, the model API and GitHub, and changes none of them. */
async function runDoctor(cwd, env) {
    const repository = await (0,local/* openLocal */.q)(cwd);
    try {
        const found = (0,workflow/* readWorkflows */.L)(repository.root);
        const gates = (0,doctor_gates/* gatesOf */.og)(found.workflows);
        const reviews = gates
            .filter(({ isForQueue }) => !isForQueue)
            .sort((a, b) => Number((0,doctor_gates/* runsOn */.k8)(a, REPLY)) - Number((0,doctor_gates/* runsOn */.k8)(b, REPLY)));
        const policy = await checkPolicy(repository.tree(await repository.snapshot()), reviews[0]);
        const [home, models] = await Promise.all([
            (0,remote/* readHome */.q)(repository.root, env),
            checkModels(policy.inForce, env, reviews[0]),
        ]);
        return [
            ...checkWorkflows(found, declaredInputs(), home.isEnterpriseServer),
            ...(0,check/* named */.KT)('replies', checkReplies(gates, found.workflows)),
            ...(0,check/* named */.KT)('sweep', checkSweeps(gates, found.workflows)),
            ...policy.checks,
            ...(0,check/* named */.KT)('time limit', checkTimeLimit(reviews, policy.inForce)),
            ...models,
            ...(await checkTickets(policy.inForce, env, reviews)),
            ...checkGitHub(home, gates),
        ];
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 1521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports changesLedger, parseCommands, plainReply, nearMissIn, USAGE */


const changesLedger = (command) => !['ask', 'help', 'misplaced', 'malformed', 'unknown'].includes(command.kind);
const LONGEST_REASON = 1000;
const LONGEST_WORD = 40;
/** Four spaces or a tab would make the line code. */
const OPENING = /^( {0,3})\/quorum:?(?=\s|$)/gim;
const SHA = /^`?([\da-f]{7,64})`?[:,.]?$/i;
const FINDING = /^`?q([1-9]\d{0,5})`?[:,.]?$/i;
/** Below 1,000, so that a slip of the finger cannot lift the caps altogether. */
const DOLLARS = /^`?\$?(\d{1,3}(?:\.\d\d?)?)`?[:,.]?$/;
const ANOTHER_FINDING = /^(?:and |finding )?[`*_#([]{0,3}q\d+(?![a-z\d])/i;
function firstWord(text) {
    const trimmed = text.trim();
    const end = trimmed.search(/\s|$/);
    return [trimmed.slice(0, end), trimmed.slice(end).trim()];
}
const shaIn = (word) => SHA.exec(word)?.[1]?.toLowerCase() ?? null;
/** Masked before it is cut, since half a secret would not be recognised. */
const reasonIn = (text, mask) => shorten(mask(text.replace(/^[-–—:](?:\s+|$)/, '')), LONGEST_REASON);
/** Only its own line counts: what follows is conversation. */
function reviewIn(text) {
    const [line = ''] = text.trim().split('\n', 1);
    const words = line.trim().split(/\s+/).slice(1);
    const [named, ...extra] = words.filter((word) => !/^full[.!]?$/i.test(word));
    const sha = named === undefined ? null : shaIn(named);
    if (extra.length > 0 || (named !== undefined && sha === null))
        return { kind: 'malformed', verb: 'review' };
    return { kind: 'review', full: words.length > (sha === null ? 0 : 1), sha };
}
function commandIn(text, mask, about) {
    const [word, rest] = firstWord(text);
    const verb = word.toLowerCase().replace(/[:.!]$/, '');
    const [subject, reason] = firstWord(rest);
    switch (verb) {
        case '':
        case 'help':
            return { kind: 'help' };
        case 'review':
            return reviewIn(text);
        case 'ask':
        case 'dispute':
        case 'waive': {
            const number = FINDING.exec(subject)?.[1];
            if (about !== null && !ANOTHER_FINDING.test(rest))
                return { kind: verb, finding: about, reason: reasonIn(rest, mask) };
            // "Q3, Q4" must not look granted when only the first was.
            if (number === undefined || ANOTHER_FINDING.test(reason))
                return { kind: 'malformed', verb };
            return { kind: verb, finding: `Q${number}`, reason: reasonIn(reason, mask) };
        }
        case 'override': {
            const sha = shaIn(subject);
            if (sha === null)
                return { kind: 'malformed', verb };
            return { kind: verb, sha, reason: reasonIn(reason, mask) };
        }
        case 'budget': {
            const usd = Number(DOLLARS.exec(subject)?.[1]);
            return usd > 0 ? { kind: verb, usd } : { kind: 'malformed', verb };
        }
        default:
            return { kind: 'unknown', word: shorten(mask(word), LONGEST_WORD) };
    }
}
/** The commands that a comment gives in its author's own voice. Each runs on to the next.
 * Under a finding, `about` is its id, which a command may then leave out. */
function parseCommands(body, mask = (text) => text, about = null) {
    const text = body.replace(/\r\n?/g, '\n').replace(/[\0\u2028\u2029]/g, '\uFFFD');
    // A reason keeps its code, so the prose only tells which openings count: each is labelled
    // with its place, and those whose label survives are outside code and HTML comments.
    const labelled = text.replace(OPENING, (_, indent, at) => `${indent}\0${at}:`);
    const spoken = new Set(proseOf(labelled)
        .split('\0')
        .slice(1)
        .map((part) => parseInt(part, 10)));
    const openings = [...text.matchAll(OPENING)].filter(({ index }) => spoken.has(index));
    return openings.map(({ 0: opening, index }, at) => commandIn(withoutComments(text.slice(index + opening.length, openings[at + 1]?.index)), mask, about));
}
const plainReply = (body, mask, finding) => ({
    kind: 'ask',
    finding,
    reason: reasonIn(withoutComments(body), mask),
    plain: true,
});
const NEARLY = String.raw `(\/quorum:? +(?:review|ask|dispute|waive|override|budget|help)\b[^\n\x60]*)`;
const PASTED = new RegExp(String.raw `^(?:\x60{3}\w*\n|\x60{1,3})${NEARLY}`, 'i');
const ON_A_LINE_OF_ITS_OWN = new RegExp(String.raw `^\x60${NEARLY}\x60\.?$`, 'im');
const MID_LINE = new RegExp(String.raw `\S[ \t]${NEARLY}`, 'i');
/** A command that was pasted with its backticks, or follows other words. Talk about one is neither. */
function nearMissIn(body, mask = (text) => text) {
    const text = withoutComments(body);
    const line = (PASTED.exec(text) ??
        (text.includes('```') ? null : ON_A_LINE_OF_ITS_OWN.exec(text)) ??
        MID_LINE.exec(proseOf(text).replace(/^(?: {4}|\t).*/gm, '')))?.[1];
    return line === undefined ? [] : [{ kind: 'misplaced', line: reasonIn(line.trim(), mask) }];
}
const USAGE = {
    review: '`/quorum review [full] [<sha>]`',
    ask: '`/quorum ask <finding> <question>`',
    dispute: '`/quorum dispute <finding> <reason>`',
    waive: '`/quorum waive <finding> <reason>`',
    override: '`/quorum override <sha> <reason>`',
    budget: '`/quorum budget <usd>`',
};


/***/ }),

/***/ 52418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LA: () => (/* binding */ ticketReferences),
/* harmony export */   ON: () => (/* binding */ TICKET_LINK),
/* harmony export */   v8: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90455);
/* harmony import */ var _tool_sections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48764);
// Which tickets a change names, and whether it owes each in full.


/** Weakest first: of all that is said of one ticket, the strongest holds. */
const CLAIMS = ['mentions', 'names', 'part', 'closes'];
const CLOSES = '(?:clos|resolv|complet)(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|implement(?:s|ed|ing)?';
const HEDGE = String.raw `(?:partially|partly|not|never|\w{1,6}n['’]t)(?: fully| yet)?`;
const NOUN = '(?:(?:jira|linear) )?(?:ticket|issue|story|task|link)(?:s|\\(s\\)| id| number)?|jira(?: id)?|linear';
const ASIDE = 'refs?|references?|relate[sd](?: to)?|see(?: also)?|follow-?ups?|blocks|blocked by|depends on|out of scope';
const before = (words) => new RegExp(String.raw `\b(?:${words})(?: (?:${NOUN}))?[\s:#([-]*$`, 'i');
/** What the words just before a key make of it. The first that fits holds. */
const LEADS = [
    [before(String.raw `part (?:\d+ )?of|towards?|contributes to|${HEDGE} (?:${CLOSES})`), 'part'],
    [before(CLOSES), 'closes'],
    [before(ASIDE), 'mentions'],
    [
        new RegExp(String.raw `(?:^|\n)[ \t#-]*(?:\[[ x]\] |\d+[.)] )?[([]*(?:(?:link to (?:the )?)?(?:${NOUN})[ :#([-]*)?$`, 'i'),
        'names',
    ],
];
const LONGEST_LEAD = 80;
const IN_ONE_LIST = /^(?:[ ,;/+&#()[\]]|and |\n {0,8}- ){1,8}$/;
const OPENS_ITEM = /(?:^|\n) {0,8}- $/;
const TO_NEXT_ITEM = /^.*\n {0,8}- $/;
/** A link to a ticket's page in Jira or Linear. The group is the key. */
const TICKET_LINK = /https?:\/\/[^\s()<>[\]]{1,200}?(?:\/browse\/|\/issues?\/|[?&]selectedIssue=)([a-z]\w{0,49}-\d{1,9})\b[^\s()<>[\],]{0,300}/gi;
/** The address of a `[PAY-412]` in the text. It claims nothing, though it starts a line. */
const DEFINITION = /^ {0,3}\[\w{1,50}-\d{1,9}\]: https?:\S+[ \t]*$/gm;
/** A revert's title and branch quote those of the change that it takes back. */
const REVERT = /^revert(?: "|-\d+-)/i;
const projectOf = (key) => key.slice(0, key.lastIndexOf('-'));
/** `eng-1.2.3` is a version, and `MY_PAY-1` is in another project. */
function keysIn(text, projects) {
    const key = String.raw `(?<![a-z\d])(?:${projects.join('|')})-[1-9]\d{0,8}(?![a-z\d]|\.\d)`;
    return [...text.matchAll(new RegExp(key, 'gi'))].filter(({ index }) => !/[A-Z]_$/.test(text.slice(Math.max(0, index - 2), index)));
}
/** The author's own sentences, without the template's examples, and with each link as its key. */
function ownProse({ description, templates = [] }) {
    const stock = new Set(templates.flatMap((text) => text.split('\n').map((line) => line.trim())));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .proseOf */ .jv)((0,_tool_sections_js__WEBPACK_IMPORTED_MODULE_0__/* .authorsWords */ .s)(description ?? '').replace(/`(\w{1,50}-\d{1,9})`/g, '$1'))
        .split('\n')
        .map((line) => (stock.has(line.trim()) ? line.replace(/-\d/g, '') : line))
        .join('\n')
        .replace(DEFINITION, '')
        .replace(/(?:\\-|[\u2010\u2011])(?=\d)/g, '-')
        .replace(/<a href="(https?:[^\s"<>]{1,500})"[^<>\n]{0,200}>[^<>\n]{0,200}<\/a>/g, '[]($1)')
        .replace(/\[[^[\]\n]{0,200}\]\((https?:[^\s()[\]]{1,500})(?: "[^"\n]{0,200}")?\)/g, (link, url) => (url.search(TICKET_LINK) === 0 ? url : link))
        .replace(TICKET_LINK, '$1')
        .replace(/https?:\/\/[^\s)]+/g, '`')
        .replace(/^( {0,8})[*+] /gm, '$1- ')
        .replace(/[*<>|\p{Extended_Pictographic}]|\uFE0F|\b_{1,3}|_{1,3}\b/gu, '');
}
function* claimsIn(prose, projects) {
    let last;
    for (const { 0: key, index } of keysIn(prose, projects)) {
        const lead = prose.slice(Math.max(0, index - LONGEST_LEAD), index);
        const between = prose.slice(last?.end, index);
        // What introduces a list holds for each of its items.
        const claim = last && (IN_ONE_LIST.test(between) || (last.opensItem && TO_NEXT_ITEM.test(between)))
            ? last.claim
            : (LEADS.find(([words]) => words.test(lead))?.[1] ?? 'mentions');
        last = { end: index + key.length, claim, opensItem: OPENS_ITEM.test(lead) };
        if (claim !== 'mentions' || key === key.toUpperCase())
            yield [key, claim];
    }
}
/** The tickets of `projects` that the title, the branch and the description name, closing ones first. */
function ticketReferences(given, projects) {
    if (projects.length === 0)
        return [];
    const [title = '', branch = ''] = [given.title, given.branch].map((text = '') => REVERT.test(text) ? '' : text);
    const said = [
        ...keysIn(`${title}\n${branch}`, projects).map(([key]) => [key, 'names']),
        ...[...claimsIn(title, projects)].filter(([, claim]) => claim === 'part'),
        ...claimsIn(ownProse(given), projects),
    ];
    const strongest = new Map();
    for (const [written, claim] of said) {
        const key = written.toUpperCase();
        const known = strongest.get(key);
        if (!known || CLAIMS.indexOf(claim) > CLAIMS.indexOf(known))
            strongest.set(key, claim);
    }
    return [...strongest]
        .map(([key, claim]) => ({ key, closing: claim === 'names' || claim === 'closes' }))
        .sort((a, b) => Number(b.closing) - Number(a.closing));
}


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

/***/ 48764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ authorsWords)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90455);
// What tools write into a description: summaries made from the diff, badges, and tables of a stack.

const TOOL_MARKER = /auto[- _]?generated|generated (?:by|summary|description)|\bai[- _](?:pr[- _])?(?:summary|description)|coderabbit|cursor_|bugbot|ellipsis|greptile|korbit|sourcery|qodo|pr[-_]agent|copilot|devin|macroscope|reviewable|gitbutler|graphite|(?<![a-z])stack(?![- _]?trace)(?:ed|s)?(?![a-z])/gi;
const CLOSING = /^<!--\s*(?:\/|end(?![a-z]))|(?<![a-z])(?:end|stop|bottom)\s*-->$/i;
/** A template's hint to the author is longer, and may well mention a tool. */
const LONGEST_MARKER = 120;
/** A marker that may open and close alike. A hint that a template repeats is neither. */
const TWIN = /^<!--\s*\S+\s*-->$|generated/i;
const MOST_OPEN = 20;
const STACK_ROWS = String.raw `(?:\n+[ \t]*(?:[-*+]|\d+\.) [^\n#]{0,20}(?:#|https://\S{1,200}/pull/)\d{1,9}[^\p{L}\n]*$)+`;
/** Tools that leave no marker are known by their own words, and end where those do: a summary
 * at a heading, a rule, or a line that links an issue. */
const UNMARKED = [
    /^#{1,3} Summary by (?:Sourcery|CodeRabbit|cubic|Bito)[ \t]*$(?:\n(?!#{1,2} |(?:-{3,}|\*{3,})[ \t]*$|[a-z ]{3,20}:? (?:[\w./-]{0,200}#|https:\S{1,300}\/issues\/)\d).*)*/gim,
    new RegExp(String.raw `^(?:Stack from \[ghstack\].*|Stack created with \[Sapling\].*|[*#_ ]{0,6}Stack(?:ed PRs)?[*_: ]{0,4})${STACK_ROWS}`, 'gimu'),
    /^.{0,6}Part of a stack created by \[spr\].*|^\[\/\/\]: # \(BEGIN SAPLING FOOTER\)$/gm,
];
/** The opening that `marker` ends: of those that share the most names with it, the latest. */
function openingOf(marker, open) {
    if (!CLOSING.test(marker.text))
        return TWIN.test(marker.text) ? open.findLast(({ text }) => text === marker.text) : undefined;
    const shared = ({ names }) => names.filter((name) => marker.names.includes(name)).length;
    return open
        .filter((each) => shared(each) > 0)
        .sort((a, b) => shared(a) - shared(b))
        .at(-1);
}
/** A marker that its own tool does not close hides nothing: what follows may be the author's. */
function withoutMarked(text) {
    const sections = [];
    let open = [];
    for (const comment of (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsIn */ .wL)(text)) {
        const words = comment.text.length > LONGEST_MARKER ? null : comment.text.match(TOOL_MARKER);
        if (!words)
            continue;
        const names = words.map((word) => word.toLowerCase().replace(/[- _]/g, ''));
        const marker = { ...comment, names };
        const opening = openingOf(marker, open);
        if (opening) {
            while ((sections.at(-1)?.start ?? -1) > opening.start)
                sections.pop();
            sections.push({ start: opening.start, end: marker.start + marker.text.length });
            open = open.slice(0, open.indexOf(opening));
        }
        else if (!CLOSING.test(marker.text))
            open = [...open.slice(1 - MOST_OPEN), marker];
    }
    const after = sections.map(({ end }, at) => text.slice(end, sections[at + 1]?.start));
    return text.slice(0, sections[0]?.start) + after.join('');
}
/** A tool's words inside code are the author's example. */
function withoutUnmarked(text, section) {
    const code = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeIn */ .ry)(text);
    return text.replace(section, (found, at) => code.some(({ start, end }) => start <= at && at < end) ? found : '');
}
/** The part of a description that people wrote and can see. */
function authorsWords(description) {
    const visible = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .fx)(withoutMarked(description.replace(/\r\n?/g, '\n')));
    const own = UNMARKED.reduce(withoutUnmarked, visible).trim();
    const whole = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .fx)(description);
    // Tools set their section off with a rule.
    return own === whole ? own : own.replace(/(?:^|\n)(?:-{3,20}|\*{3,20}|<hr ?\/?>)$/, '').trim();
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

/***/ 65580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nB: () => (/* binding */ allowance),
/* harmony export */   qC: () => (/* binding */ nearlySpent),
/* harmony export */   qj: () => (/* binding */ overBudget),
/* harmony export */   qn: () => (/* binding */ estimateOf)
/* harmony export */ });
/* harmony import */ var _core_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38472);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1015);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37711);
/* harmony import */ var _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79462);
/* harmony import */ var _model_cost_prices_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54901);






const inCents = (usd) => Math.ceil(usd * 100) / 100;
/** From one turn for each assignment, to all of its turns and a verifier of two. */
function estimateOf(assignments, shards, { rules, requirements }) {
    const { prices, limits } = rules.policy;
    const requirementsSize = requirements.sources.reduce((sum, { text }) => sum + text.length, 0);
    const estimate = { calls: assignments.length, inputTokens: 0, costUsd: 0 };
    let moreUsd = 0;
    // Only those on one model and effort share a shard's cached text.
    const sharers = (0,_core_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(assignments, ({ role, shard }) => JSON.stringify([shard, (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .modelOf */ .DM)(rules.policy, role)]));
    sharers.forEach(([first, ...others]) => {
        if (!first)
            return;
        const [pieces = [], readers] = [shards[first.shard], others.length + 1];
        const prefix = _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.frame + Math.ceil(((0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOfPieces */ .sQ)(pieces) + requirementsSize) / _model_cost_prices_js__WEBPACK_IMPORTED_MODULE_3__/* .BYTES_PER_TOKEN */ .QU);
        estimate.inputTokens += readers * (prefix + _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.role);
        const price = (0,_model_cost_prices_js__WEBPACK_IMPORTED_MODULE_3__/* .priceOf */ .xx)((0,_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .modelOf */ .DM)(rules.policy, first.role).model, prices, prefix);
        const turns = (count) => (0,_model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .costOfTurns */ .dV)(price, prefix + _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.role, count, _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.reply);
        moreUsd += readers * (turns(limits.maxTurns - 1) + turns(2));
        estimate.costUsd += (0,_model_cost_prices_js__WEBPACK_IMPORTED_MODULE_3__/* .costOf */ .ho)(price, {
            cacheWriteTokens: prefix,
            cacheReadTokens: prefix * (readers - 1),
            inputTokens: _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.role * readers,
            outputTokens: _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.reply * readers,
        });
    });
    return {
        ...estimate,
        costUsd: inCents(estimate.costUsd),
        highCostUsd: inCents(estimate.costUsd + moreUsd),
    };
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
    const largest = [...(0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .groupByPath */ .Y_)(shards.flat())]
        .map(([path, own]) => ({ path, size: (0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOfPieces */ .sQ)(own) }))
        .sort((a, b) => b.size - a.size)
        .slice(0, 3)
        .map(({ path }) => path);
    return (`Reading this change would cost about $${costUsd.toFixed(2)}, and the budget allows $${cap.toFixed(2)}. ` +
        `Raise max-cost-usd, split the change, or list generated files under "exclude" in ${rules.policy.path}. ` +
        `The largest: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(largest)}.`);
}


/***/ }),

/***/ 73908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ systemPrompt),
/* harmony export */   QO: () => (/* binding */ roleBlock),
/* harmony export */   gZ: () => (/* binding */ WHOLE_DOCUMENT),
/* harmony export */   h9: () => (/* binding */ requirementsMandate),
/* harmony export */   jK: () => (/* binding */ rereviewRules),
/* harmony export */   mF: () => (/* binding */ documentPrompt)
/* harmony export */ });
/* unused harmony exports ANSWER, answerBlock */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59574);
/* harmony import */ var _core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74804);



const read = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').trim();
const ANSWER = 'answer';
// The bundler finds a file only by a literal path.
const OTHER_ROLES = {
    [_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIAGE */ .le]: __webpack_require__.ab + "triage.md",
    [_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .VERIFIER */ .zO]: __webpack_require__.ab + "verifier.md",
};
/** The rules common to every role. */
const systemPrompt = () => read(__webpack_require__.ab + "system.md");
const requirementsMandate = () => read(__webpack_require__.ab + "mandate.md");
const rereviewRules = () => read(__webpack_require__.ab + "rereview.md");
/** The block that gives a conversation its role: the role line, its prompt, then `sections`. */
function roleBlock(role, policy, sections) {
    return [`Role: ${role}`, promptOf(role, policy), ...sections.filter(Boolean)].join('\n\n');
}
function promptOf(role, policy) {
    const custom = policy.reviewers.find(({ name }) => name === role);
    if (custom) {
        const opening = read(__webpack_require__.ab + "custom.md");
        return `${opening}\n\nIts files: ${custom.paths.join(', ')}\n\n${custom.prompt}`;
    }
    const prompt = (0,_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewerNamed */ .rY)(role)?.prompt ?? OTHER_ROLES[role];
    if (!prompt)
        throw new Error(`No prompt is written for the role "${role}".`);
    return read(prompt);
}
/** The remark that makes a file a document, whatever its name. */
const WHOLE_DOCUMENT = 'a document, shown whole';
const isDocument = (file) => file.remarks.includes(WHOLE_DOCUMENT) || (0,_core_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(file);
/** How to judge a plan. Empty unless the release profile is reading prose. */
const documentPrompt = (shard, { profile }) => profile === 'release' && shard.some(({ file }) => isDocument(file))
    ? read(__webpack_require__.ab + "document.md")
    : '';
/** Apart from `roleBlock`, since a policy's own reviewer may have the same name. */
const answerBlock = (sections) => [`Role: ${ANSWER}`, read(__webpack_require__.ab + "answer.md"), ...sections].join('\n\n');


/***/ }),

/***/ 32940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IB: () => (/* binding */ REPORT_TRIAGE),
/* harmony export */   M$: () => (/* binding */ REPORT_REVIEW),
/* harmony export */   tR: () => (/* binding */ REPORT_VERIFICATION)
/* harmony export */ });
/* harmony import */ var typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6868);
/* harmony import */ var _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _core_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12032);



const PATH = _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .REPORTED_FINDING */ .GA.properties.path;
const REVIEW = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    summary: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({
        description: 'What you examined and concluded, in one or two sentences.',
    }),
    findings: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(_core_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .REPORTED_FINDING */ .GA, {
        description: 'Most severe first. Empty when there are none.',
    }),
    requirements: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
        text: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: "The requirements' own words." }),
        status: _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENT */ .yy.properties.status,
        evidence: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'Opens with path:line.' }),
    }, _core_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICT */ ._K), { description: 'Empty unless your role has the requirements mandate.' }),
    rechecks: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
        id: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'As given.' }),
        fixed: _core_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .FLAG */ .lx,
        reason: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'One sentence.' }),
        path: PATH,
        quote: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({
            description: 'The changed lines that fix it, copied exactly; empty when it is not fixed.',
        }),
    }, _core_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICT */ ._K), { description: 'One for each earlier finding that you were asked to recheck.' }),
    acknowledgement: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'Empty unless your role asks for it.' }),
}, _core_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICT */ ._K);
const VERIFICATION = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    checks: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Array */ .ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
        id: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'As given.' }),
        outcome: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['confirmed', 'refuted', 'unsure'], { type: 'string' }),
        severity: _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITY */ .C$,
        reason: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'One or two sentences for the author.' }),
        path: PATH,
        quote: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'The lines that decide it, copied exactly.' }),
        duplicateOf: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({
            description: 'The id of a finding with the same cause, or empty.',
        }),
    }, _core_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICT */ ._K), { description: 'One for each finding.' }),
}, _core_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICT */ ._K);
const TRIAGE = typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Object */ .ZUJ.Object({
    risk: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.Enum */ .ZUJ.Enum(['low', 'high'], { type: 'string' }),
    reason: typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type.String */ .ZUJ.String({ description: 'One sentence.' }),
}, _core_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICT */ ._K);
const REPORT_REVIEW = {
    name: 'report_review',
    description: "Hands in a reviewer's report and ends the review.",
    inputSchema: REVIEW,
};
const REPORT_VERIFICATION = {
    name: 'report_verification',
    description: "Hands in the verifier's checks. Only for the role verifier.",
    inputSchema: VERIFICATION,
};
const REPORT_TRIAGE = {
    name: 'report_triage',
    description: 'Hands in the risk of the change.',
    inputSchema: TRIAGE,
};


/***/ }),

/***/ 77584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Session),
/* harmony export */   t: () => (/* binding */ PANEL_TOOLS)
/* harmony export */ });
/* harmony import */ var _agent_agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25559);
/* harmony import */ var _agent_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15386);
/* harmony import */ var _core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74804);
/* harmony import */ var _estimate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65580);
/* harmony import */ var _reviewers_prompts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73908);
/* harmony import */ var _reviewers_reports_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32940);






/** Only whoever stopped an agent knows why, so `cancelled` has no entry. */
const CAUSES = {
    'rate-limit': 'outage',
    overloaded: 'outage',
    outage: 'outage',
    timeout: 'outage',
    credentials: 'setup',
    billing: 'setup',
    'unknown-model': 'setup',
    budget: 'budget',
    'bad-request': 'model',
    'too-large': 'model',
    refusal: 'model',
    'bad-report': 'model',
};
/** The verifier's tool is in everyone's list, so that it shares the cached prefix. */
const PANEL_TOOLS = [..._agent_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .READING_TOOLS */ .l, _reviewers_reports_js__WEBPACK_IMPORTED_MODULE_5__/* .REPORT_REVIEW */ .M$, _reviewers_reports_js__WEBPACK_IMPORTED_MODULE_5__/* .REPORT_VERIFICATION */ .tR];
/** Empty, none of these can clear anything, and a role that owes one is still held to it. */
const MAY_BE_LEFT_OUT = [
    'acknowledgement',
    'requirements',
    'findings.suggestion',
    'rechecks',
    'rechecks.path',
    'rechecks.quote',
    'checks.path',
    'checks.quote',
    'checks.duplicateOf',
];
/** One run of the panel: its conversations, under one budget and one deadline, on the record. */
class Session {
    prepared;
    recalled;
    signal;
    runs = [];
    agents;
    constructor(prepared, 
    /** As it stood when the sitting began. */
    recalled, connection, signal, record) {
        this.prepared = prepared;
        this.recalled = recalled;
        this.signal = signal;
        const { policy } = prepared.rules;
        this.agents = new _agent_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .Agents */ .l({
            policy,
            connection,
            signal,
            record,
            maxCostUsd: (0,_estimate_js__WEBPACK_IMPORTED_MODULE_3__/* .allowance */ .nB)(policy.limits, recalled.ledger),
        });
    }
    usage = () => this.agents.usage();
    warnings() {
        const spent = (0,_estimate_js__WEBPACK_IMPORTED_MODULE_3__/* .nearlySpent */ .qC)(this.prepared.rules.policy.limits, this.recalled.ledger);
        const cutShort = spent !== null && this.runs.some(({ status }) => status !== 'finished');
        return [...this.agents.warnings(), ...(cutShort ? [spent] : [])];
    }
    /** A conversation that the verdict does not wait on. */
    consult(role, particulars, sumUp) {
        const usual = {
            tools: PANEL_TOOLS,
            mayBeLeftOut: MAY_BE_LEFT_OUT,
            system: (0,_reviewers_prompts_js__WEBPACK_IMPORTED_MODULE_4__/* .systemPrompt */ .Ao)(),
            runners: (0,_agent_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .readingRunners */ .s)(this.prepared),
            mask: this.prepared.mask,
        };
        return this.agents.run(role, { ...usual, ...particulars }, sumUp);
    }
    /** A conversation that must be seen to finish. It is on the record before it starts. */
    async hold(seat, particulars, sumUp) {
        const run = {
            name: seat.role,
            shard: seat.shard + 1,
            status: 'running',
            error: null,
            summary: '',
            acknowledgement: '',
            model: this.prepared.rules.policy.models.review,
            turns: 0,
            startedAt: new Date().toISOString(),
            endedAt: null,
        };
        this.runs.push(run);
        const task = { followedUp: seat.role !== _core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .VERIFIER */ .zO, ...particulars };
        const ended = await this.consult(seat.role, task, (report) => sumUp(report).outcome);
        const { model, turns, startedAt } = ended;
        Object.assign(run, { model, turns, startedAt, endedAt: new Date().toISOString() });
        if (!ended.finished) {
            // The same code stands for an API that fell silent.
            const isLate = ended.code === 'timeout' && this.signal.aborted;
            const cause = isLate ? 'timeout' : CAUSES[ended.code];
            Object.assign(run, { status: 'failed', error: ended.cause }, cause && { cause });
            return null;
        }
        const { summary, acknowledgement } = sumUp(ended.report);
        Object.assign(run, { status: 'finished', summary, acknowledgement });
        return ended.report;
    }
}


/***/ })

};
