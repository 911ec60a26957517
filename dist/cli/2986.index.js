export const id = 2986;
export const ids = [2986];
export const modules = {

/***/ 13748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ isExpression),
/* harmony export */   FQ: () => (/* binding */ literalInput),
/* harmony export */   Jh: () => (/* binding */ appStepOf),
/* harmony export */   PE: () => (/* binding */ calledIn),
/* harmony export */   VM: () => (/* binding */ sweepsOf),
/* harmony export */   W_: () => (/* binding */ orRewrite),
/* harmony export */   Yb: () => (/* binding */ areInitsOwn),
/* harmony export */   ZU: () => (/* binding */ MODEL_ACCESS),
/* harmony export */   eC: () => (/* binding */ usesOwnToken),
/* harmony export */   ie: () => (/* binding */ whereIs),
/* harmony export */   k8: () => (/* binding */ runsOn),
/* harmony export */   og: () => (/* binding */ gatesOf)
/* harmony export */ });
/* harmony import */ var _init_templates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(458);

/** A copy of the Action may have any name, so its own input marks it too. */
const runsQuorum = ({ uses, inputs }) => /^[^/]+\/[^@]*quorum/i.test(uses) ||
    (uses !== '' && 'fail-job' in inputs) ||
    ('anthropic-api-key' in inputs && (uses === './' || 'pull-request' in inputs));
const whereIs = ({ workflow, job }) => `${workflow.path}, job "${job.id}"`;
const isExpression = (value) => value.includes('${{');
/** An input's value, if it is set and the file alone says what it is. */
function literalInput(gate, name) {
    const value = gate?.step.inputs[name]?.trim();
    return value && !isExpression(value) ? value : undefined;
}
const runsOn = ({ triggers }, event) => triggers.some((trigger) => trigger.event === event);
/** The step that makes the App's token, when Quorum is given one. */
function appStepOf({ job, step }) {
    const id = /steps\.([\w-]+)\.outputs\.token/.exec(step.inputs['github-token'] ?? '')?.[1];
    return job.steps.find((each) => each.id === id);
}
const usesOwnToken = ({ job, step }) => job.calls === '' &&
    /github\.token|secrets\.GITHUB_TOKEN/i.test(step.inputs['github-token'] ?? 'github.token');
/** The inputs of which one at least says how to reach a model. */
const MODEL_ACCESS = /^(anthropic-api-key|anthropic-base-url|anthropic-federation-rule-id|provider)$/;
/** The workflow of this repository that a job calls. */
const calledIn = (workflows, { calls }) => workflows.find(({ path }) => calls === `./${path}`);
/** Another repository's workflow is not read, so it goes by the names. */
function callsQuorum(workflows, workflow, job) {
    const local = calledIn(workflows, job);
    if (local)
        return local.jobs.some(({ steps }) => steps.some(runsQuorum));
    if (job.calls === '')
        return false;
    return (/\/[^@]*quorum/i.test(job.calls) ||
        /quorum/i.test(job.id) ||
        (workflow.path === _init_templates_js__WEBPACK_IMPORTED_MODULE_0__/* .MAIN_WORKFLOW */ .gl && workflow.jobs.length === 1));
}
/** Stands for the step in the called workflow, which takes its mode as the one that we offer does. */
const callOf = ({ calls }) => ({
    id: '',
    uses: calls,
    run: '',
    inputs: { mode: '${{ vars.QUORUM_MODE }}' },
});
function isSweep({ workflow, job, step }) {
    const isToReview = Object.keys(step.inputs).some((name) => name === 'pull-request' || MODEL_ACCESS.test(name));
    const maySweep = job.id === 'sweep' || runsOn(workflow, 'schedule');
    return job.calls === '' && maySweep && !isToReview;
}
const gatesOf = (workflows) => usesOf(workflows).filter((use) => !isSweep(use));
/** The steps that only start other runs. */
const sweepsOf = (workflows) => usesOf(workflows).filter(isSweep);
function usesOf(workflows) {
    return workflows.flatMap((workflow) => {
        const signals = workflow.triggers.flatMap(({ filters }) => filters.workflows ?? []);
        const triggers = [workflow, ...workflows.filter(({ name }) => signals.includes(name))].flatMap((each) => each.triggers);
        const isForQueue = triggers.every(({ event }) => /^(merge_group|workflow_run)$/.test(event));
        return workflow.jobs.flatMap((job) => {
            const isCall = callsQuorum(workflows, workflow, job);
            const steps = isCall ? [callOf(job)] : job.steps.filter(runsQuorum);
            return steps.map((step) => ({ workflow, job, step, triggers, isForQueue }));
        });
    });
}
/** Whether `quorum init` can write these anew. Beside any other workflow it would add a second. */
const areInitsOwn = (gates) => gates.every(({ workflow, job, step }) => (0,_init_templates_js__WEBPACK_IMPORTED_MODULE_0__/* .isInitsFile */ .cG)(workflow.path) && job.calls === '' && !step.uses.startsWith('./'));
/** The fix by hand, and the command too where it would work. It keeps the kind and the Action. */
const orRewrite = (byHand, isInitsOwn, flags = '--force') => isInitsOwn
    ? `${byHand}, or run \`quorum init ${flags}\`, which drops your edits to the workflows.`
    : `${byHand}.`;


/***/ }),

/***/ 42795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readWorkflows)
/* harmony export */ });
/* unused harmony export parseWorkflow */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55529);
/* harmony import */ var _core_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12032);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20949);
/* harmony import */ var _init_templates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(458);







const GITHUB_TIMEOUT_MINUTES = 360;
const mapping = (value) => ((0,_core_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) ? value : {});
const list = (value) => [value ?? []].flat();
const text = (value) => typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : '';
const eachOf = (value, read) => Object.fromEntries(Object.entries(mapping(value)).map(([key, inner]) => [key.toLowerCase(), read(inner)]));
function concurrencyOf(job, workflow) {
    const cancels = [job, workflow].some((each) => !['', 'false'].includes(text(mapping(each)['cancel-in-progress'])));
    const value = job ?? workflow;
    const group = text(value) || text(mapping(value).group);
    return group ? { group, cancels, queues: mapping(value).queue === 'max' } : null;
}
/** Reads what the rules need, in each of the forms that GitHub takes. Throws on bad YAML. */
function parseWorkflow(path, source) {
    const top = mapping((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(source, { logLevel: 'error' }));
    const events = (0,_core_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(top.on)
        ? Object.entries(top.on)
        : list(top.on).map((event) => [text(event), null]);
    return {
        path,
        source,
        name: text(top.name) || path,
        triggers: events.map(([event, filters]) => ({
            event,
            filters: eachOf(filters, (values) => list(values).map(text)),
            path,
        })),
        jobs: Object.entries(mapping(top.jobs)).map(([id, value]) => {
            const job = mapping(value);
            const permissions = job.permissions ?? top.permissions;
            return {
                id,
                permissions: (0,_core_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(permissions) ? eachOf(permissions, text) : text(permissions) || null,
                concurrency: concurrencyOf(job.concurrency, top.concurrency),
                timeoutMinutes: Number(job['timeout-minutes'] ?? GITHUB_TIMEOUT_MINUTES) || null,
                calls: text(job.uses),
                given: {
                    inputs: eachOf(job.with, text),
                    secrets: job.secrets === 'inherit' ? 'inherit' : Object.keys(mapping(job.secrets)),
                },
                steps: list(job.steps)
                    .map(mapping)
                    .map((step) => ({
                    id: text(step.id),
                    uses: text(step.uses),
                    run: text(step.run),
                    inputs: eachOf(step.with, text),
                })),
            };
        }),
    };
}
function readWorkflows(root) {
    const found = { workflows: [], broken: [] };
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _init_templates_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS */ .v1);
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        : [];
    for (const name of names.filter((each) => /\.ya?ml$/.test(each)).sort()) {
        const path = `${_init_templates_js__WEBPACK_IMPORTED_MODULE_5__/* .WORKFLOWS */ .v1}/${name}`;
        let source = '';
        try {
            source = (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)))?.text ?? '';
            found.workflows.push(parseWorkflow(path, source));
        }
        catch (error) {
            const cause = (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error).replace(/:?\n.*/s, '');
            if (/quorum/i.test(name + source))
                found.broken.push({ path, source, cause });
        }
    }
    return found;
}


/***/ }),

/***/ 45629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ ACTIONS_APP_ID),
/* harmony export */   O7: () => (/* binding */ ghApi),
/* harmony export */   Ov: () => (/* binding */ policiesFor),
/* harmony export */   W6: () => (/* binding */ allowEventsCommand),
/* harmony export */   gh: () => (/* binding */ gh),
/* harmony export */   rr: () => (/* binding */ requireCommand)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);
/* harmony import */ var _gate_status_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83590);


/** The App behind every workflow's own token, on github.com. */
const ACTIONS_APP_ID = 15368;
/** Not `release-*`, which would also lock the branches that release bots push to. */
const RELEASE_BRANCHES = 'refs/heads/release/**/*';
/** Without a remote, `gh` fills in the braces itself once there is one. */
function ghApi({ remote }, method, path, body) {
    const host = remote && remote.host !== 'github.com' ? ` --hostname ${remote.host}` : '';
    const address = remote
        ? `repos/${remote.owner}/${remote.repo}/${path}`
        : `'repos/{owner}/{repo}/${path}'`;
    return `echo '${body.replaceAll("'", '\\u0027')}' | gh api${host} --method ${method} ${address} --input -`;
}
function gh({ remote }, command) {
    if (!remote)
        return `gh ${command}`;
    const host = remote.host === 'github.com' ? '' : `${remote.host}/`;
    return `gh ${command} --repo ${host}${remote.owner}/${remote.repo}`;
}
/** A new ruleset adds to a branch's protection. Setting classic protection would replace it. */
function requireCommand(home, usesApp) {
    const source = usesApp
        ? 'APP_ID'
        : home.remote?.host === 'github.com' || !home.remote
            ? ACTIONS_APP_ID
            : undefined;
    const body = JSON.stringify({
        name: 'Quorum',
        target: 'branch',
        enforcement: 'active',
        conditions: { ref_name: { include: ['~DEFAULT_BRANCH', RELEASE_BRANCHES], exclude: [] } },
        rules: [
            {
                type: 'required_status_checks',
                parameters: {
                    // Or nobody could cut a release branch from a merge commit, which has no status.
                    do_not_enforce_on_create: true,
                    strict_required_status_checks_policy: false,
                    required_status_checks: [{ context: _gate_status_status_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTEXT */ .SK, integration_id: source }],
                },
            },
        ],
    });
    return ghApi(home, 'POST', 'rulesets', body.replace('"APP_ID"', 'APP_ID'));
}
/** The policy is an allow-list, so `events` must be all that the workflow runs on. */
function allowEventsCommand(home, path, events) {
    const body = {
        name: 'Quorum',
        enforcement: 'active',
        conditions: { workflow_path: { include: [path], exclude: [] } },
        rules: [{ type: 'restrict_action_events', parameters: { allowed_events: events } }],
    };
    return ghApi(home, 'POST', 'actions/policies', JSON.stringify(body));
}
/** The Actions policies that hold for the workflow at `path`. Each must allow an event. */
function policiesFor(policies, path) {
    const matches = (pattern) => pattern === '~ALL' || (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .minimatch */ .xF)(path, pattern, { dot: true });
    return policies.filter(({ include, exclude }) => (include.length === 0 || include.some(matches)) && !exclude.some(matches));
}


/***/ }),

/***/ 458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   DL: () => (/* binding */ isPlaceholderPath),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   MK: () => (/* binding */ schemaUrlOf),
/* harmony export */   Oq: () => (/* binding */ isActionPath),
/* harmony export */   WM: () => (/* binding */ REUSABLE_WORKFLOW),
/* harmony export */   Xd: () => (/* binding */ policyFile),
/* harmony export */   cG: () => (/* binding */ isInitsFile),
/* harmony export */   gl: () => (/* binding */ MAIN_WORKFLOW),
/* harmony export */   j3: () => (/* binding */ SWEEP_WORKFLOW),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);



/** Stands for the Action's path until it is published. */
const PLACEHOLDER = 'OWNER/quorum@v1';
const CALLED = 'OWNER/.github/.github/workflows/quorum-reusable.yml@main';
const ACTION_PATH = /^(\w[\w.-]*\/[\w.-]+)((?:\/[\w.-]+)*)@([\w./+-]+)$/;
const isPlaceholderPath = (uses) => uses.split('@')[0] === PLACEHOLDER.split('@')[0];
const isActionPath = (uses) => ACTION_PATH.test(uses);
/** Where the policy's JSON Schema lies beside that version of the Action. */
function schemaUrlOf(action) {
    const [, repository, folder = '', ref] = ACTION_PATH.exec(action) ?? [];
    if (!repository || !ref)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`--action is ${JSON.stringify(action)}. Give it as owner/name@ref, with a tag or a commit id as the ref.`);
    return `https://raw.githubusercontent.com/${repository}/${ref}${folder}/schema/policy.schema.json`;
}
const WORKFLOWS = '.github/workflows';
const MAIN_WORKFLOW = `${WORKFLOWS}/quorum.yml`;
const REUSABLE_WORKFLOW = `${WORKFLOWS}/quorum-reusable.yml`;
const SWEEP_WORKFLOW = `${WORKFLOWS}/quorum-sweep.yml`;
const isInitsFile = (path) => ['', '-signal', '-queue', '-queue-signal', '-reply', '-reply-signal', '-sweep', '-reusable'].some((end) => path === `${WORKFLOWS}/quorum${end}.yml`);
// The bundler finds a file only by its literal path.
function templatesOf(setup) {
    const { kind, hasMergeQueue, action, calls, sharesWorkflow } = setup;
    const main = {
        private: { quorum: __webpack_require__.ab + "private.yml" },
        public: { quorum: __webpack_require__.ab + "public.yml" },
        app: { quorum: __webpack_require__.ab + "app.yml" },
        relay: {
            quorum: __webpack_require__.ab + "public-relay.yml",
            'quorum-signal': __webpack_require__.ab + "public-signal.yml",
        },
    }[kind];
    const replies = {
        'quorum-reply': kind === 'app' ? __webpack_require__.ab + "app-reply.yml" : __webpack_require__.ab + "reply.yml",
        'quorum-reply-signal': __webpack_require__.ab + "reply-signal.yml",
    };
    const review = {
        ...(calls === null
            ? { ...main, 'quorum-sweep': __webpack_require__.ab + "sweep.yml" }
            : { quorum: __webpack_require__.ab + "caller.yml" }),
        // A caller needs no path of the Action, but these do.
        ...(calls !== null && isPlaceholderPath(action) ? {} : replies),
        ...(sharesWorkflow && {
            'quorum-reusable': __webpack_require__.ab + "reusable.yml",
        }),
    };
    if (!hasMergeQueue)
        return review;
    if (kind !== 'app')
        return {
            ...review,
            'quorum-queue': __webpack_require__.ab + "merge-queue.yml",
        };
    return {
        ...review,
        'quorum-queue': __webpack_require__.ab + "app-merge-queue.yml",
        'quorum-queue-signal': __webpack_require__.ab + "app-merge-queue-signal.yml",
    };
}
/** A server that does not know a key refuses the whole workflow. */
const NOT_ON_SERVER = /^ *(queue: max|deployment: false)\r?\n/gm;
/** A server has only the older store of artifacts. */
const forServer = (text) => text.replace(NOT_ON_SERVER, '').replace(/upload-artifact@.*/g, 'upload-artifact@v3');
const workflowFiles = (setup) => Object.entries(templatesOf(setup)).map(([name, template]) => {
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(template, 'utf8')
        .replaceAll(PLACEHOLDER, setup.action)
        .replace(CALLED, setup.calls ?? '$&')
        // The sweep's line goes on with a comment, and stays as it is.
        .replace(/contents: read$/gm, setup.resolvesThreads ? 'contents: write' : '$&');
    return {
        path: `${WORKFLOWS}/${name}.yml`,
        text: setup.isEnterpriseServer ? forServer(text) : text,
    };
});
/** With no `action`, there is no schema to point to. */
const policyFile = (action) => ({
    path: _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo,
    text: (action === null ? '' : `# yaml-language-server: $schema=${schemaUrlOf(action)}\n`) +
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "policy.yml", 'utf8'),
});


/***/ }),

/***/ 80412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _x: () => (/* binding */ sealsIn),
/* harmony export */   er: () => (/* binding */ stampsIn),
/* harmony export */   w0: () => (/* binding */ hexDigest)
/* harmony export */ });
/* unused harmony exports sealOf, stamped, forPerson, waitIn */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// What a status carries in the query of its link, which the linked page ignores.

const STAMP = /[?&]quorum=(\d{1,15})-([\da-f]{32})-(pass|fail|wait)-([\da-f]*)(?=[&#]|$)/;
const SEAL = /&seal=(\d{1,15})-([\da-f]{32})-(\d{1,15})-(\d{1,16})-(\d{1,15})-([01])(?=[&#]|$)/;
const LANDING = /&landing=([\da-f]{32})(?=[&#]|$)/;
const WAIT = /&ask=(\w+)(?=[&#]|$)/;
const MICRO = 1e6;
/** 128 bits. */
const hexDigest = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 32);
const sealOf = ({ nextId, spentUsd, gate }, sequence, block) => ({
    sequence,
    digest: hexDigest(block),
    nextId,
    lastCommand: gate.lastCommand,
    spentUsd,
    written: false,
});
function stamped(link, stamp) {
    const { number, base, landing, verdict, report, seal } = stamp;
    const url = new URL(link);
    url.searchParams.set('quorum', [number, base, verdict, report].join('-'));
    if (landing)
        url.searchParams.set('landing', landing);
    if (seal) {
        const { sequence, digest, nextId, lastCommand, spentUsd, written } = seal;
        const fields = [
            sequence,
            digest,
            nextId,
            lastCommand,
            Math.round(spentUsd * MICRO),
            Number(written),
        ];
        url.searchParams.set('seal', fields.join('-'));
    }
    return url.href;
}
/** What is awaited: a draft made `ready`, a mended `setup`, a run for a stack that `moved`, or something `else`. */
const WAITS = (/* unused pure expression or super */ null && (['ready', 'setup', 'moved', 'else']));
/** Marks a pending or incomplete status with what it waits for, so sweeps do not take it for a crash. */
function forPerson(link, wait = 'else') {
    const url = new URL(link);
    url.searchParams.set('ask', wait);
    return url.href;
}
function waitIn(link) {
    const [, word] = WAIT.exec(link ?? '') ?? [];
    return word === undefined ? null : (WAITS.find((each) => each === word) ?? 'else');
}
function sealIn(link) {
    const [, sequence, digest, nextId, lastCommand, spent, written] = SEAL.exec(link) ?? [];
    if (digest === undefined)
        return null;
    return {
        sequence: Number(sequence),
        digest,
        nextId: Number(nextId),
        lastCommand: Number(lastCommand),
        spentUsd: Number(spent) / MICRO,
        written: written === '1',
    };
}
/** The stamps in the statuses that we created, in the same order. */
const stampsIn = (statuses, us) => statuses.flatMap(({ url, creator }) => {
    if (url === null || creator !== us)
        return [];
    const [, number, base, word, report = ''] = STAMP.exec(url) ?? [];
    if (base === undefined)
        return [];
    const verdict = word === 'pass' || word === 'fail' ? word : 'wait';
    const [, landing] = LANDING.exec(url) ?? [];
    const stamp = { number: Number(number), base, verdict, report, seal: sealIn(url) };
    return [{ ...stamp, ...(landing && { landing }) }];
});
const sealsIn = (stamps, number) => stamps.flatMap((stamp) => (stamp.number === number && stamp.seal ? [stamp.seal] : []));


/***/ }),

/***/ 83590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ readStamps),
/* harmony export */   SK: () => (/* binding */ CONTEXT)
/* harmony export */ });
/* unused harmony exports linkFor, withOutlook, statusSaying, titleOf, verdictStatus */
/* harmony import */ var _github_statuses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72681);
/* harmony import */ var _report_headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14512);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80412);



const CONTEXT = 'quorum/verdict';
/** Our stamps on a commit, newest first. */
const readStamps = async (github, sha, us) => (0,_stamps_js__WEBPACK_IMPORTED_MODULE_2__/* .stampsIn */ .er)(await (0,_github_statuses_js__WEBPACK_IMPORTED_MODULE_0__/* .readStatuses */ .r_)(github, sha, CONTEXT), us);
/** A status's link: to `page` or else the run, and stamped as undecided unless `stamp` says more. */
const linkFor = ({ number, baseBranch = '', landing }, { runUrl, repositoryUrl }, stamp = {}, page = null) => stamped(page ?? runUrl ?? `${repositoryUrl}/pull/${number}`, {
    number,
    base: hexDigest(baseBranch),
    ...(landing && { landing: hexDigest(landing) }),
    verdict: 'wait',
    report: '',
    seal: null,
    ...stamp,
});
const PASSING = (/* unused pure expression or super */ null && (['outage', 'cancelled', 'superseded', 'overtaken']));
const SETUP = (/* unused pure expression or super */ null && (['policy', 'setup']));
const LASTING = (/* unused pure expression or super */ null && (['budget', 'hold']));
/** The link, marked if the review is incomplete and trying again would not complete it. */
function withOutlook(link, { complete, reasons }) {
    const has = (causes) => reasons.some(({ cause }) => causes.includes(cause));
    if (complete)
        return link;
    if (has(LASTING))
        return forPerson(link);
    if (has(SETUP))
        return forPerson(link, 'setup');
    return has(PASSING) ? link : forPerson(link);
}
/** With a `target`, it also takes back that pull request's pass for any other with the same head. */
const statusSaying = (state, description, context, target) => ({
    context: CONTEXT,
    state,
    description,
    url: target ? linkFor(target, context) : context.runUrl,
});
/** The headline, for places that pass in advisory mode and so must say why. */
const titleOf = (result, { mode }) => mode === 'advisory' ? `Advisory, does not gate. ${headline(result)}` : headline(result);
function stateOf({ verdict, complete }, { mode }) {
    if (mode === 'advisory' || verdict === 'APPROVED')
        return 'success';
    return complete ? 'failure' : 'error';
}
const verdictStatus = (result, context) => statusSaying(stateOf(result, context), titleOf(result, context), context);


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

/***/ 72681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r_: () => (/* binding */ readStatuses),
/* harmony export */   wD: () => (/* binding */ latestStatuses),
/* harmony export */   wz: () => (/* binding */ TRAIL_FRAGMENT)
/* harmony export */ });
/* unused harmony exports setStatus, readStatusTrail */
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _users_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18267);



const MAX_DESCRIPTION_BYTES = 140;
/** A rejected status leaves the gate pending, so this fits however GitHub counts, with no emoji. */
const fitted = (description) => shortenToBytes(description.replace(/[\u{10000}-\u{10FFFF}\p{Surrogate}]/gu, '\uFFFD'), MAX_DESCRIPTION_BYTES);
/** Safe to repeat: the latest status of a context is the one that counts. */
async function setStatus(github, sha, status) {
    const { context, state, url } = status;
    const description = fitted(status.description);
    await github.send({ to: `set the status ${context}`, needs: 'statuses: write' }, ({ rest }) => rest.repos.createCommitStatus({
        ...github.repository,
        sha,
        context,
        state,
        description,
        target_url: url,
    }));
}
const READING = { to: 'read the commit statuses', needs: 'statuses: read' };
/** Every status that a context has had on a commit, newest first. */
async function readStatuses(github, sha, context) {
    const statuses = await github.send(READING, ({ paginate, rest }) => paginate(rest.repos.listCommitStatusesForRef, {
        ...github.repository,
        ref: sha,
        per_page: 100,
    }));
    return statuses
        .filter((status) => status.context.toLowerCase() === context)
        .map(({ state, target_url, creator, created_at }) => ({
        state,
        url: target_url,
        creator: creator?.login ?? null,
        at: Date.parse(created_at),
    }));
}
/** The fragment `trail`, for a query that declares `$context`. */
const TRAIL_FRAGMENT = `fragment trail on PullRequest {
  commits(last: 100) { nodes { commit { ...latest } } }
  timelineItems(last: 20, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...latest } } }
  }
}
fragment latest on Commit { oid status { context(name: $context) { state targetUrl creator ${_users_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} } } }`;
const TRAIL = (/* unused pure expression or super */ null && (`query ($owner: String!, $repo: String!, $number: Int!, $context: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ...trail } }
}
${TRAIL_FRAGMENT}`));
/** Each commit's latest status, as a list of one or none. */
function latestStatuses({ commits, timelineItems }) {
    return new Map([...commits.nodes, ...timelineItems.nodes]
        .flatMap((node) => node?.commit ?? [])
        .map(({ oid, status }) => [
        oid,
        (status?.context ? [status.context] : []).map(({ state, targetUrl, creator }) => ({
            state: state.toLowerCase(),
            url: targetUrl,
            creator: (0,_users_js__WEBPACK_IMPORTED_MODULE_1__/* .loginOf */ .DQ)(creator),
        })),
    ]));
}
/**
 * In one request: our login, and a context's latest status on each of a pull request's recent
 * commits and on the heads that force-pushes replaced.
 */
async function readStatusTrail(github, number, context) {
    const answer = await github.query(READING, TRAIL, {
        ...github.repository,
        number,
        context,
    });
    const { data, errors = [] } = answer;
    // A replaced head may be gone, and its statuses with it.
    const faults = errors.filter(({ type }) => type !== 'NOT_FOUND');
    if (faults.length > 0)
        throw unanswered(READING, { errors: faults });
    if (!data?.repository?.pullRequest)
        throw unanswered(READING, answer);
    const statuses = [...latestStatuses(data.repository.pullRequest).values()].flat();
    return { us: data.viewer.login, statuses };
}


/***/ }),

/***/ 18267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   fP: () => (/* binding */ readRole)
/* harmony export */ });
/* unused harmony exports ourLogin, keepOurs */
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57918);


/** The GraphQL selection for an `Actor`. */
const ACTOR = '{ __typename login }';
const PURPOSE = { to: 'tell what it wrote itself', needs: 'pull-requests: read' };
/** As REST spells it. GraphQL drops a bot's `[bot]`, and a person may hold the name that is left. */
function loginOf(actor) {
    if (actor === null)
        return null;
    return actor.__typename === 'Bot' ? actor.login.replace(/(?:\[bot\])?$/, '[bot]') : actor.login;
}
/** The token's account. It asks GraphQL, as `/user` refuses a workflow's token. */
async function ourLogin(github) {
    const answer = await github.query(PURPOSE, '{ viewer { login } }');
    if (!answer.data)
        throw unanswered(PURPOSE, answer);
    return answer.data.viewer.login;
}
/** Keeps what the token's account wrote. */
async function keepOurs(github, items) {
    if (items.length === 0)
        return [];
    const us = await ourLogin(github);
    return items.filter(({ user }) => user?.login === us);
}
/** A custom role counts as the permission that GitHub reports for it. */
async function readRole(github, login) {
    const answer = await (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessAbsent */ .QY)(() => github.send({ to: `look up the access of ${login}`, needs: 'contents: read' }, ({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username: login })));
    if (answer?.data.permission === 'admin')
        return 'admin';
    if (answer?.data.permission !== 'write')
        return 'none';
    return answer.data.role_name === 'maintain' ? 'maintain' : 'write';
}


/***/ })

};
