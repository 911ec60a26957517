export const id = 190;
export const ids = [190];
export const modules = {

/***/ 13748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ isExpression),
/* harmony export */   FQ: () => (/* binding */ literalInput),
/* harmony export */   Jh: () => (/* binding */ appStepOf),
/* harmony export */   W_: () => (/* binding */ orRewrite),
/* harmony export */   Yb: () => (/* binding */ areInitsOwn),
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
const usesOwnToken = ({ step }) => /github\.token|secrets\.GITHUB_TOKEN/i.test(step.inputs['github-token'] ?? 'github.token');
function gatesOf(workflows) {
    return workflows.flatMap((workflow) => {
        const signals = workflow.triggers.flatMap(({ filters }) => filters.workflows ?? []);
        const triggers = [workflow, ...workflows.filter(({ name }) => signals.includes(name))].flatMap((each) => each.triggers);
        const isForQueue = triggers.every(({ event }) => /^(merge_group|workflow_run)$/.test(event));
        return workflow.jobs.flatMap((job) => job.steps.filter(runsQuorum).map((step) => ({ workflow, job, step, triggers, isForQueue })));
    });
}
/** Whether `quorum init` can write these anew. Beside any other workflow it would add a second. */
const areInitsOwn = (gates) => gates.every(({ workflow, step }) => (0,_init_templates_js__WEBPACK_IMPORTED_MODULE_0__/* .isInitsFile */ .cG)(workflow.path) && !step.uses.startsWith('./'));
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
/* harmony import */ var _gate_status_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8575);


/** The App behind every workflow's own token, on github.com. */
const ACTIONS_APP_ID = 15368;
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
        conditions: { ref_name: { include: ['~DEFAULT_BRANCH'], exclude: [] } },
        rules: [
            {
                type: 'required_status_checks',
                parameters: {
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
/* harmony export */   Xd: () => (/* binding */ policyFile),
/* harmony export */   cG: () => (/* binding */ isInitsFile),
/* harmony export */   gl: () => (/* binding */ MAIN_WORKFLOW),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);



/** Stands for the Action's path until it is published. */
const PLACEHOLDER = 'OWNER/quorum@v1';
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
const isInitsFile = (path) => ['', '-signal', '-queue', '-queue-signal'].some((end) => path === `${WORKFLOWS}/quorum${end}.yml`);
// The bundler finds a file only by its literal path.
function templatesOf({ kind, hasMergeQueue }) {
    const review = {
        private: { quorum: __webpack_require__.ab + "private.yml" },
        public: { quorum: __webpack_require__.ab + "public.yml" },
        app: { quorum: __webpack_require__.ab + "app.yml" },
        relay: {
            quorum: __webpack_require__.ab + "public-relay.yml",
            'quorum-signal': __webpack_require__.ab + "public-signal.yml",
        },
    }[kind];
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
const workflowFiles = (setup) => Object.entries(templatesOf(setup)).map(([name, template]) => {
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(template, 'utf8').replaceAll(PLACEHOLDER, setup.action);
    return {
        path: `${WORKFLOWS}/${name}.yml`,
        text: setup.isEnterpriseServer ? text.replace(NOT_ON_SERVER, '') : text,
    };
});
const policyFile = (action) => ({
    path: _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo,
    text: `# yaml-language-server: $schema=${schemaUrlOf(action)}\n` +
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(__webpack_require__.ab + "policy.yml", 'utf8'),
});


/***/ }),

/***/ 8575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SK: () => (/* binding */ CONTEXT)
});

// UNUSED EXPORTS: linkFor, readStamps, statusSaying, titleOf, verdictStatus

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/users.ts
var users = __webpack_require__(18267);
;// CONCATENATED MODULE: ./src/github/statuses.ts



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
async function statuses_readStatuses(github, sha, context) {
    const statuses = await github.send(READING, ({ paginate, rest }) => paginate(rest.repos.listCommitStatusesForRef, {
        ...github.repository,
        ref: sha,
        per_page: 100,
    }));
    return statuses
        .filter((status) => status.context.toLowerCase() === context)
        .map(({ state, target_url, creator }) => ({
        state,
        url: target_url,
        creator: creator?.login ?? null,
    }));
}
const TRAIL = (/* unused pure expression or super */ null && (`query ($owner: String!, $repo: String!, $number: Int!, $context: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    commits(last: 100) { nodes { commit { ...latest } } }
    timelineItems(last: 20, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
      nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...latest } } }
    }
  } }
}
fragment latest on Commit { status { context(name: $context) { state targetUrl creator ${ACTOR} } } }`));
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
    const { commits, timelineItems } = data.repository.pullRequest;
    const statuses = [...commits.nodes, ...timelineItems.nodes]
        .flatMap((node) => node?.commit?.status?.context ?? [])
        .map(({ state, targetUrl, creator }) => ({
        state: state.toLowerCase(),
        url: targetUrl,
        creator: loginOf(creator),
    }));
    return { us: data.viewer.login, statuses };
}

// EXTERNAL MODULE: ./src/report/headline.ts
var report_headline = __webpack_require__(14512);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/gate/status/stamps.ts
// What a status carries in the query of its link, which the linked page ignores.

const STAMP = /[?&]quorum=(\d{1,15})-([\da-f]{32})-(pass|fail|wait)-([\da-f]*)(?=[&#]|$)/;
const SEAL = /&seal=(\d{1,15})-([\da-f]{32})-(\d{1,15})-(\d{1,16})-(\d{1,15})-([01])(?=[&#]|$)/;
const MICRO = 1e6;
/** 128 bits. */
const stamps_hexDigest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 32);
const sealOf = ({ nextId, spentUsd, gate }, sequence, block) => ({
    sequence,
    digest: stamps_hexDigest(block),
    nextId,
    lastCommand: gate.lastCommand,
    spentUsd,
    written: false,
});
function stamps_stamped(link, { number, base, verdict, report, seal }) {
    const url = new URL(link);
    url.searchParams.set('quorum', [number, base, verdict, report].join('-'));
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
const stamps_stampsIn = (statuses, us) => statuses.flatMap(({ url, creator }) => {
    if (url === null || creator !== us)
        return [];
    const [, number, base, word, report = ''] = STAMP.exec(url) ?? [];
    if (base === undefined)
        return [];
    const verdict = word === 'pass' || word === 'fail' ? word : 'wait';
    return [{ number: Number(number), base, verdict, report, seal: sealIn(url) }];
});
const sealsIn = (stamps, number) => stamps.flatMap((stamp) => (stamp.number === number && stamp.seal ? [stamp.seal] : []));

;// CONCATENATED MODULE: ./src/gate/status/status.ts



const CONTEXT = 'quorum/verdict';
/** Our stamps on a commit, newest first. */
const readStamps = async (github, sha, us) => stampsIn(await readStatuses(github, sha, CONTEXT), us);
/** A status's link: to `page` or else the run, and stamped as undecided unless `stamp` says more. */
const linkFor = ({ number, baseBranch = '' }, { runUrl, repositoryUrl }, stamp = {}, page = null) => stamped(page ?? runUrl ?? `${repositoryUrl}/pull/${number}`, {
    number,
    base: hexDigest(baseBranch),
    verdict: 'wait',
    report: '',
    seal: null,
    ...stamp,
});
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

/***/ 89487:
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
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20949);
/* harmony import */ var _default_branch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36702);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22964);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5626);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45189);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70530);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67596);











/** Opens the repository that holds `cwd`. Its objects are borrowed by a private one. */
async function openLocal(cwd, signal, limits = _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cwd))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w(`The folder ${cwd} does not exist.`);
    const env = { ...process.env, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
    const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)({ cwd, env, signal }, [
        ...['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-dir'],
        ...['--git-path', 'index', '--git-path', 'objects', '--show-object-format'],
    ]);
    const [root, gitDir, index, objects, format] = stdout.toString().split('\n');
    if (status !== 0 || !root || !gitDir || !index || !objects || !format)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w(`Could not open a git repository in ${cwd} (${(0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .complaint */ .U4)(stderr)}). ` +
            "Run this in your project's working tree.");
    const store = await _store_js__WEBPACK_IMPORTED_MODULE_8__/* .Store */ .i.create(format, signal, limits);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store.objectsDir, 'info', 'alternates'), `${objects}\n`);
    // A hook may be given these as relative paths, which would mean something else from the root.
    const located = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
    const location = { root: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(root), gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(gitDir), index };
    return new LocalRepository(store, { cwd: root, env: located, signal }, location);
}
class LocalRepository extends _repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L {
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
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w((await this.ask('rev-list', '--all', '--max-count=1'))
            ? `${JSON.stringify(rev)} names no commit in this repository. Check the name, or fetch it.`
            : 'This repository has no commits yet. Make a first commit to compare against.');
    }
    async mergeBase(a, b) {
        const id = await this.ask('merge-base', await this.resolve(a), await this.resolve(b));
        if (id !== null) {
            this.commits.add(id);
            return id;
        }
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w((await this.ask('rev-parse', '--is-shallow-repository')) === 'true'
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
    /** Whole messages of the commits in `head` but not in `base`, oldest first, without merges. */
    async commitMessages(base, head) {
        const range = `${await this.resolve(base)}..${await this.resolve(head)}`;
        const output = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .runGit */ .EO)(this.user, [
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
    /** Shares snapshots, through `folder`, with every other repository that is given it. */
    async keepSnapshotsIn(folder) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.appendFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.store.objectsDir, 'info', 'alternates'), `${folder}\n`);
        this.keptIn = folder;
    }
    async close() {
        const { objectsDir } = this.store;
        const filter = (path) => path !== (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(objectsDir, 'info');
        // A snapshot that is not kept is read afresh, and no more.
        if (this.keptIn !== undefined)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.cp)(objectsDir, this.keptIn, { recursive: true, force: false, filter }).catch(() => undefined);
        await super.close();
    }
    async change(baseSha, headId) {
        // A partial clone downloads blobs on demand, which only the user's own repository can do.
        if (await this.ask('config', '--get-regexp', '^remote\\..*\\.promisor$')) {
            const env = { ...this.user.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: this.store.objectsDir };
            const ids = [(0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(baseSha), (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu)(headId)];
            await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .runGit */ .EO)({ ...this.user, env }, ['diff-tree', '-r', '--shortstat', ...ids, '--']);
        }
        return super.change(baseSha, headId);
    }
    findDefault() {
        return (0,_default_branch_js__WEBPACK_IMPORTED_MODULE_10__/* .findDefaultBranch */ .T)((...args) => this.ask(...args));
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
    /** Git's one-line answer, or null when it has none. */
    async ask(...args) {
        const { status, stdout } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)(this.user, args);
        return status === 0 ? stdout.toString().trim() : null;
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
        const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)({ ...user, env }, [...settings, ...args]);
        if (status === 0)
            return stdout.toString().trim();
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w(stderr.includes('unmerged')
            ? 'The index has unresolved conflicts. Resolve them and stage the result first.'
            : `Could not read the working tree (${(0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .complaint */ .U4)(stderr)}). Mend or ignore that path.`);
    };
    if (!staged)
        await run('add', '--all');
    return run('write-tree');
}


/***/ })

};
