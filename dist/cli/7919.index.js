export const id = 7919;
export const ids = [7919];
export const modules = {

/***/ 27919:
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
// EXTERNAL MODULE: ./src/git/local.ts
var local = __webpack_require__(89487);
// EXTERNAL MODULE: ./src/intake/policy/file.ts + 5 modules
var policy_file = __webpack_require__(41268);
// EXTERNAL MODULE: ./src/intake/policy/precedence.ts
var precedence = __webpack_require__(55227);
// EXTERNAL MODULE: ./src/cli/init/remote.ts + 1 modules
var remote = __webpack_require__(69529);
// EXTERNAL MODULE: ./src/cli/init/templates.ts
var templates = __webpack_require__(458);
// EXTERNAL MODULE: ./src/cli/doctor/check.ts
var check = __webpack_require__(7796);
// EXTERNAL MODULE: ./src/cli/doctor/gates.ts
var doctor_gates = __webpack_require__(13748);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
        problems,
    };
}

// EXTERNAL MODULE: ./src/gate/status/status.ts + 2 modules
var status_status = __webpack_require__(8575);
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

;// CONCATENATED MODULE: ./src/cli/doctor/job-rules.ts



const TO_QUEUE = { 'pull-requests': 'read', statuses: 'write' };
const TO_REVIEW = {
    contents: 'read',
    issues: 'read',
    'pull-requests': 'write',
    statuses: 'write',
    checks: 'write',
};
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
    const prefix = app ? 'permission-' : '';
    const missing = Object.entries(gate.isForQueue ? TO_QUEUE : TO_REVIEW)
        .filter(([scope, level]) => {
        const given = typeof granted === 'string' ? 'read' : granted[prefix + scope];
        return given !== 'write' && given !== level;
    })
        .map(([scope, level]) => `\`${prefix}${scope}: ${level}\``);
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
        const ofJob = gate.job.timeoutMinutes;
        if (ofJob === null)
            return (0,check/* skipped */.hT)(`${(0,doctor_gates/* whereIs */.ie)(gate)} gives its limit as no plain number.`);
        if (ofJob > timeoutMinutes)
            return [];
        return (0,check/* failed */.gz)(`${(0,doctor_gates/* whereIs */.ie)(gate)} ends after ${(0,wording/* count */.U9)(ofJob, 'minute')}, and a review may take ${timeoutMinutes}.`, `Set the job's \`timeout-minutes\` to ${Math.ceil(timeoutMinutes) + 5}, or lower the policy's.`);
    });
    return (0,check/* okUnless */.rF)(found, 'The job outlasts the longest review.');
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
/** The inputs of which one at least says how to reach a model. */
const MODEL_ACCESS = /^(anthropic-api-key|anthropic-base-url|anthropic-federation-rule-id|provider)$/;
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
    const ways = Object.entries(inputs).filter(([name]) => MODEL_ACCESS.test(name));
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

;// CONCATENATED MODULE: ./src/cli/doctor/trigger-rules.ts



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
    if (event === 'issue_comment')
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
    if ((0,doctor_gates/* runsOn */.k8)({ triggers }, 'workflow_call'))
        return [...found, (0,check/* skipped */.hT)('Quorum runs in a reusable workflow, whose callers are not read.')];
    if (!triggers.some(isPullRequest))
        found.push((0,check/* failed */.gz)('No pull request starts Quorum.', (0,doctor_gates/* orRewrite */.W_)('Add pull_request_target to `on`', (0,doctor_gates/* areInitsOwn */.Yb)(gates))));
    if (!(0,doctor_gates/* runsOn */.k8)({ triggers }, 'issue_comment'))
        found.push((0,check/* warning */.$e)('No comment starts Quorum, so a /quorum command waits for the next push.', 'Add `issue_comment: {types: [created]}` to `on`.'));
    for (const workflow of new Set(gates.map((gate) => gate.workflow)))
        if ((0,doctor_gates/* runsOn */.k8)(workflow, 'pull_request'))
            found.push((0,check/* warning */.$e)(`${workflow.path} runs on pull_request: a pull request can edit it, and forks get no status.`, 'Use pull_request_target.'));
    return (0,check/* okUnless */.rF)(found, 'Pull requests and comments start Quorum.');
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















/** Also gives the policy that a run of `gate` would have, or null when it is invalid. */
async function checkPolicy(tree, gate) {
    const literal = (name) => (0,doctor_gates/* literalInput */.FQ)(gate, name);
    const file = await (0,policy_file/* readPolicyFile */.BK)(tree, literal('config-path') ?? policy/* DEFAULT_POLICY_PATH */.lo);
    if (file.problems.length > 0) {
        const failures = file.problems.map((problem) => (0,check/* failed */.gz)((0,policy/* describeProblem */.BJ)({ ...problem, message: 'the policy is invalid.' }), problem.message));
        return { checks: (0,check/* named */.KT)('policy', failures), inForce: null };
    }
    const text = await tree.read(file.path);
    const outcome = text?.includes((0,templates/* schemaUrlOf */.MK)(templates/* PLACEHOLDER */.Kx))
        ? (0,check/* warning */.$e)(`${file.path} is valid, but its schema's address holds the placeholder.`, "Put the Action's owner, name and ref in that address.")
        : (0,check.ok)(text === null ? `There is no ${file.path}: the defaults hold.` : `${file.path} is valid.`);
    const inForce = (0,precedence/* policyInForce */.l)(file, {
        models: {
            review: literal('model'),
            triage: literal('triage-model'),
            fallback: literal('fallback-model'),
        },
    });
    return { checks: (0,check/* named */.KT)('policy', [outcome]), inForce };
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
    const rules = {
        events: checkEvents(gates, workflows),
        filters: checkFilters(gates),
        permissions: checkPermissions(gates),
        concurrency: checkConcurrency(gates, isEnterpriseServer),
        checkout: checkCheckout(gates),
        action: checkAction(gates),
        inputs: checkInputs(gates, declaredInputs),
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
        const reviews = gates.filter(({ isForQueue }) => !isForQueue);
        const policy = await checkPolicy(repository.tree(await repository.snapshot()), reviews[0]);
        const [home, models] = await Promise.all([
            (0,remote/* readHome */.q)(repository.root, env),
            checkModels(policy.inForce, env, reviews[0]),
        ]);
        return [
            ...checkWorkflows(found, declaredInputs(), home.isEnterpriseServer),
            ...policy.checks,
            ...(0,check/* named */.KT)('time limit', checkTimeLimit(reviews, policy.inForce)),
            ...models,
            ...checkGitHub(home, gates),
        ];
    }
    finally {
        await repository.close();
    }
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
/* harmony import */ var _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1015);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37711);
/* harmony import */ var _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79462);
/* harmony import */ var _model_cost_prices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54901);




const inCents = (usd) => Math.ceil(usd * 100) / 100;
/** From one turn for each assignment, to all of its turns and a verifier of two. */
function estimateOf(assignments, shards, { rules, requirements }) {
    const { models, prices, limits } = rules.policy;
    const requirementsSize = requirements.sources.reduce((sum, { text }) => sum + text.length, 0);
    const estimate = { calls: assignments.length, inputTokens: 0, costUsd: 0 };
    let moreUsd = 0;
    shards.forEach((pieces, shard) => {
        const readers = assignments.filter((assignment) => assignment.shard === shard).length;
        if (readers === 0)
            return;
        const prefix = _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPICAL */ .Lo.frame + Math.ceil(((0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOfPieces */ .sQ)(pieces) + requirementsSize) / _model_cost_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .BYTES_PER_TOKEN */ .QU);
        estimate.inputTokens += readers * (prefix + _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPICAL */ .Lo.role);
        const price = (0,_model_cost_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .priceOf */ .xx)(models.review, prices, prefix);
        const turns = (count) => (0,_model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_1__/* .costOfTurns */ .dV)(price, prefix + _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPICAL */ .Lo.role, count, _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPICAL */ .Lo.reply);
        moreUsd += readers * (turns(limits.maxTurns - 1) + turns(2));
        estimate.costUsd += (0,_model_cost_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)(price, {
            cacheWriteTokens: prefix,
            cacheReadTokens: prefix * (readers - 1),
            inputTokens: _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPICAL */ .Lo.role * readers,
            outputTokens: _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPICAL */ .Lo.reply * readers,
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
    const largest = [...(0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByPath */ .Y_)(shards.flat())]
        .map(([path, own]) => ({ path, size: (0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOfPieces */ .sQ)(own) }))
        .sort((a, b) => b.size - a.size)
        .slice(0, 3)
        .map(({ path }) => path);
    return (`Reading this change would cost about $${costUsd.toFixed(2)}, and the budget allows $${cap.toFixed(2)}. ` +
        `Raise max-cost-usd, split the change, or list generated files under "exclude" in ${rules.policy.path}. ` +
        `The largest: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(largest)}.`);
}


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
