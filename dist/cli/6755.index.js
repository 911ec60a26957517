export const id = 6755;
export const ids = [6755];
export const modules = {

/***/ 16755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDoctor: () => (/* binding */ runDoctor)
});

// EXTERNAL MODULE: ./src/git/local.ts + 2 modules
var local = __webpack_require__(80502);
// EXTERNAL MODULE: ./src/cli/init/remote.ts + 1 modules
var remote = __webpack_require__(69529);
// EXTERNAL MODULE: ./src/cli/doctor/check.ts
var check = __webpack_require__(7796);
// EXTERNAL MODULE: ./src/cli/doctor/gates.ts
var doctor_gates = __webpack_require__(13748);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/gate/status.ts + 3 modules
var gate_status = __webpack_require__(51533);
// EXTERNAL MODULE: ./src/cli/init/event-policy.ts
var event_policy = __webpack_require__(41984);
// EXTERNAL MODULE: ./src/cli/init/gh-commands.ts
var gh_commands = __webpack_require__(45629);
// EXTERNAL MODULE: ./src/cli/init/templates.ts
var templates = __webpack_require__(458);
;// CONCATENATED MODULE: ./src/cli/doctor/init-advice.ts

/** Whether `quorum init` can write these anew. Beside any other workflow it would add a second. */
const areInitsOwn = (gates) => gates.every(({ workflow, step }) => (0,templates/* isInitsFile */.cG)(workflow.path) && !step.uses.startsWith('./'));
/** The fix by hand, and the command too where it would work. It keeps the kind and the Action. */
const orRewrite = (byHand, isInitsOwn, flags = '--force') => isInitsOwn
    ? `${byHand}, or run \`quorum init ${flags}\`, which drops your edits to the workflows.`
    : `${byHand}.`;

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
// EXTERNAL MODULE: ./src/model/providers/choice.ts
var providers_choice = __webpack_require__(53581);
;// CONCATENATED MODULE: ./src/gate/provider-inputs.ts

const NAMES = {
    provider: 'the `provider` input',
    region: 'the `region` input',
    project: 'the `project` input',
};
function chooseFederation(get) {
    const [ruleId, organizationId] = [
        get('anthropic-federation-rule-id'),
        get('anthropic-organization-id'),
    ];
    const serviceAccountId = get('anthropic-service-account-id') || undefined;
    const workspaceId = get('anthropic-workspace-id') || undefined;
    if (![ruleId, organizationId, serviceAccountId, workspaceId].some(Boolean))
        return null;
    if (ruleId && organizationId) {
        return { name: 'federation', ruleId, organizationId, serviceAccountId, workspaceId };
    }
    const missing = ruleId ? 'anthropic-organization-id' : 'anthropic-federation-rule-id';
    return {
        problem: `Signing in with GitHub OIDC needs the \`${missing}\` input too. Copy it from the Claude Console.`,
    };
}
/** Null for a key, or a server that needs none. Two ways at once are refused, not ranked. */
function chooseProvider(get) {
    const settings = { provider: get('provider'), region: get('region'), project: get('project') };
    const cloud = (0,providers_choice/* chooseCloud */.R)(settings, NAMES);
    const federation = chooseFederation(get);
    const ways = [
        get('anthropic-api-key') && '`anthropic-api-key`',
        federation && '`anthropic-federation-rule-id`',
        cloud && '`provider`',
    ].filter(Boolean);
    const choice = cloud ?? federation;
    if (choice && 'problem' in choice)
        return choice;
    if (ways.length > 1) {
        return { problem: `The inputs ${ways.join(' and ')} each name a way to the model. Keep one.` };
    }
    if (!cloud && (settings.region || settings.project)) {
        return {
            problem: 'The `region` and `project` inputs are for a cloud. Set `provider` to bedrock or vertex, or remove them.',
        };
    }
    return choice;
}

;// CONCATENATED MODULE: ./src/gate/inputs.ts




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
    const provider = chooseProvider(get);
    if (provider && 'problem' in provider)
        problems.push(provider.problem);
    const [review, triage, fallback] = ['model', 'triage-model', 'fallback-model'].map((name) => get(name));
    return {
        githubToken: get('github-token'),
        apiKey: get('anthropic-api-key'),
        baseUrl: baseUrl || null,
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

;// CONCATENATED MODULE: ./src/cli/doctor/mode-check.ts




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

;// CONCATENATED MODULE: ./src/cli/doctor/github-checks.ts








const checkRequired = ({ defaultBranch, rulesetChecks, classicChecks }, gates, home) => {
    const readings = [rulesetChecks, classicChecks];
    const sources = readings
        .flatMap((reading) => ('value' in reading ? reading.value : []))
        .filter(({ context }) => context === gate_status/* CONTEXT */.SK)
        .map(({ appId }) => appId);
    const usesApp = gates.some(doctor_gates/* appStepOf */.Jh);
    if (sources.length === 0) {
        const unread = readings.flatMap((reading) => ('unread' in reading ? reading.unread : []));
        if (unread.length > 0)
            return [(0,check/* skipped */.hT)(unread.join(' '))];
        return [
            (0,check/* failed */.gz)(`Neither a ruleset nor branch protection requires ${gate_status/* CONTEXT */.SK} on ${defaultBranch}.`, `Add a ruleset${usesApp ? ", with your App's id for APP_ID" : ''}:\n${(0,gh_commands/* requireCommand */.rr)(home, usesApp)}`),
        ];
    }
    const choose = (source) => `In the rule, choose ${source} as the status's source.`;
    const pinned = sources.filter((id) => id !== null);
    if (usesApp && pinned.includes(gh_commands/* ACTIONS_APP_ID */.Gu))
        return [
            (0,check/* failed */.gz)(`${gate_status/* CONTEXT */.SK} must come from GitHub Actions, but your App sets it.`, choose('the App')),
        ];
    if (usesApp && pinned.length === 0)
        return [(0,check/* warning */.$e)(`${gate_status/* CONTEXT */.SK} counts from any source, not just your App.`, choose('the App'))];
    const other = pinned.find((id) => id !== gh_commands/* ACTIONS_APP_ID */.Gu);
    const isOwnToken = gates.length > 0 && gates.every(doctor_gates/* usesOwnToken */.eC);
    if (isOwnToken && other !== undefined && home.remote?.host === 'github.com')
        return [
            (0,check/* failed */.gz)(`${gate_status/* CONTEXT */.SK} must come from the App ${other}, but GitHub Actions sets it.`, choose('GitHub Actions')),
        ];
    return [(0,check.ok)(`${gate_status/* CONTEXT */.SK} is required on ${defaultBranch}.`)];
};
const checkQueue = ({ defaultBranch, hasMergeQueue }, gates) => {
    if ('unread' in hasMergeQueue)
        return [(0,check/* skipped */.hT)(hasMergeQueue.unread)];
    if (!hasMergeQueue.value)
        return [(0,check.ok)(`${defaultBranch} has no merge queue.`)];
    if (gates.some((gate) => (0,doctor_gates/* runsOn */.k8)(gate, 'merge_group')))
        return [(0,check.ok)('The merge queue has its workflow.')];
    return [
        (0,check/* failed */.gz)(`${defaultBranch} has a merge queue, and no workflow gives its commits a status.`, areInitsOwn(gates)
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
    const mayRelay = areInitsOwn(gates) && !gates.some(doctor_gates/* appStepOf */.Jh);
    const triggers = [...new Set(gates.flatMap((gate) => gate.triggers))];
    const found = [...new Set(triggers.map(({ path }) => path))].flatMap((path) => {
        const used = triggers.filter((each) => each.path === path).map(({ event }) => event);
        const policies = (0,event_policy/* policiesFor */.O)(eventPolicies.value, path);
        const isBlockedByDefault = isPublic && !home.isEnterpriseServer && policies.length === 0;
        if (isBlockedByDefault && used.includes('pull_request_target'))
            return (0,check/* failed */.gz)(`No Actions policy allows pull_request_target for ${path}, as a public repository needs.`, `${orRewrite('Allow it with the command below', mayRelay, '--relay --force')}\n${(0,gh_commands/* allowEventsCommand */.W6)(home, path, used)}`);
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

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/model/client.ts + 3 modules
var client = __webpack_require__(93585);
;// CONCATENATED MODULE: ./src/model/probe.ts

const TIMING = { silence: 30_000, signIn: 30_000, attempt: 90_000 };
/** Asks `model` for one token. Null when it answers. */
async function probe(connection, model) {
    const cause = (0,client/* connectionFault */.x)(connection);
    if (cause !== null)
        return { cause, reach: 'session' };
    const send = await (0,client/* connect */.N)(connection, TIMING, new AbortController().signal);
    const exchange = await send({ model, max_tokens: 1, messages: [{ role: 'user', content: 'Hello.' }] }, () => undefined);
    return 'fault' in exchange ? exchange.fault : null;
}

// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
;// CONCATENATED MODULE: ./src/cli/doctor/model-checks.ts





const ROLES = ['review', 'triage', 'fallback'];
const AGAIN = 'Then run `quorum doctor` again.';
/** A fault's first sentence is its cause, and the rest, if any, its fix. */
function failureOf(message) {
    const [, cause = message, fix] = /^(.*?\.(?![^(]*\))) (.+)$/.exec(message) ?? [];
    return (0,check/* failed */.gz)(cause, fix ?? `Check the network, and the model API's address and status. ${AGAIN}`);
}
const unasked = (key, why) => [
    ...(0,check/* named */.KT)('key', [key]),
    ...ROLES.flatMap((role) => (0,check/* named */.KT)(`${role} model`, [(0,check/* skipped */.hT)(why)])),
];
function judge(models, faults) {
    const all = [...faults.values()];
    const isAccepted = all.includes(null);
    const general = all.find((fault) => fault?.reach === 'session');
    if (general && !isAccepted)
        return unasked(failureOf(general.cause), 'It needs a working key.');
    const key = isAccepted
        ? (0,check.ok)("The model API accepts this shell's credentials. The workflow's secret cannot be read.")
        : (0,check/* skipped */.hT)('No model answered, so nothing shows whether it works.');
    return [
        ...(0,check/* named */.KT)('key', [key]),
        ...ROLES.flatMap((role) => {
            const fault = faults.get(models[role]);
            return (0,check/* named */.KT)(`${role} model`, [
                fault ? failureOf(fault.cause) : (0,check.ok)(`${models[role]} answers.`),
            ]);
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
/** `models` is null when the policy that names them is invalid. */
async function checkModels(models, env, gate) {
    const differs = gate && mismatch(gate, env);
    if (differs)
        return unasked((0,check/* skipped */.hT)(differs), "It needs the workflow's provider.");
    try {
        const connection = (0,environment/* modelFrom */.S)(env);
        if ('unavailable' in connection)
            return unasked((0,check/* skipped */.hT)('This shell has none. Set ANTHROPIC_API_KEY.'), 'It needs a key.');
        const unknown = 'The policy names the models, and it is invalid.';
        if (models === null)
            return unasked((0,check/* skipped */.hT)(unknown), unknown);
        const answers = [...new Set(Object.values(models))].map(async (model) => [model, await probe(connection, model)]);
        return judge(models, new Map(await Promise.all(answers)));
    }
    catch (error) {
        if (!(error instanceof setup_error/* SetupError */.w))
            throw error;
        return unasked(failureOf((0,setup_error/* messageOf */.b)(error)), 'It needs a working connection.');
    }
}

// EXTERNAL MODULE: ./src/intake/policy-file.ts + 5 modules
var policy_file = __webpack_require__(36660);
// EXTERNAL MODULE: ./src/intake/policy-precedence.ts
var policy_precedence = __webpack_require__(52429);
// EXTERNAL MODULE: ./src/cli/init/action-path.ts
var action_path = __webpack_require__(87495);
;// CONCATENATED MODULE: ./src/cli/doctor/policy-check.ts






/** Also gives the policy that a run of `gate` would have, or null when it is invalid. */
async function checkPolicy(tree, gate) {
    const literal = (name) => (0,doctor_gates/* literalInput */.Yb)(gate, name);
    const file = await (0,policy_file/* readPolicyFile */.BK)(tree, literal('config-path') ?? policy/* DEFAULT_POLICY_PATH */.lo);
    if (file.problems.length > 0) {
        const failures = file.problems.map((problem) => (0,check/* failed */.gz)((0,policy/* describeProblem */.BJ)({ ...problem, message: 'the policy is invalid.' }), problem.message));
        return { checks: (0,check/* named */.KT)('policy', failures), inForce: null };
    }
    const text = await tree.read(file.path);
    const outcome = text?.includes((0,action_path/* schemaUrlOf */.MK)(action_path/* PLACEHOLDER */.Kx))
        ? (0,check/* warning */.$e)(`${file.path} is valid, but its schema's address holds the placeholder.`, "Put the Action's owner, name and ref in that address.")
        : (0,check.ok)(text === null ? `There is no ${file.path}: the defaults hold.` : `${file.path} is valid.`);
    const inForce = (0,policy_precedence/* policyInForce */.l)(file, {
        models: {
            review: literal('model'),
            triage: literal('triage-model'),
            fallback: literal('fallback-model'),
        },
    });
    return { checks: (0,check/* named */.KT)('policy', [outcome]), inForce };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/cli/doctor/input-values.ts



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
    const refused = `${(0,doctor_gates/* placeOf */.$t)(gate)} gives an input that the Action refuses`;
    // A secret that does not exist is empty, so a left-over line for the key may do no harm.
    return refusals(gate, 'set').map((problem) => withoutKey.includes(problem)
        ? (0,check/* failed */.gz)(`${refused}.`, problem)
        : (0,check/* warning */.$e)(`${refused} once the key's secret exists.`, problem));
}

;// CONCATENATED MODULE: ./src/cli/doctor/step-rules.ts








function declaredInputs() {
    const source = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "action.yml", 'utf8');
    return Object.keys((0,dist/* parse */.qg)(source).inputs);
}
function actionProblems(gate) {
    const { uses } = gate.step;
    const fix = orRewrite("Put the Action's path there as owner/name@ref", areInitsOwn([gate]), '--force --action owner/name@ref');
    if ((0,action_path/* isPlaceholder */.wK)(uses))
        return [(0,check/* failed */.gz)(`${(0,doctor_gates/* placeOf */.$t)(gate)} still uses the placeholder ${uses}.`, fix)];
    if ((0,action_path/* isActionPath */.Oq)(uses) || /^(\.\/|docker:\/\/)/.test(uses))
        return [];
    return [(0,check/* failed */.gz)(`${(0,doctor_gates/* placeOf */.$t)(gate)} uses "${uses}", which names no version of the Action.`, fix)];
}
const checkAction = (gates) => (0,check/* okUnless */.rF)(gates.flatMap(actionProblems), "The Action's path has a version, and is no placeholder.");
/** The inputs of which one at least says how to reach a model. */
const MODEL_ACCESS = /^(anthropic-api-key|anthropic-base-url|anthropic-federation-rule-id|provider)$/;
function inputProblems(gate, declared) {
    const { inputs } = gate.step;
    const place = (0,doctor_gates/* placeOf */.$t)(gate);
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

;// CONCATENATED MODULE: ./src/cli/doctor/time-limit.ts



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
            return (0,check/* skipped */.hT)(`${(0,doctor_gates/* placeOf */.$t)(gate)} gives its limit as no plain number.`);
        if (ofJob > timeoutMinutes)
            return [];
        return (0,check/* failed */.gz)(`${(0,doctor_gates/* placeOf */.$t)(gate)} ends after ${(0,wording/* count */.U9)(ofJob, 'minute')}, and a review may take ${timeoutMinutes}.`, `Set the job's \`timeout-minutes\` to ${Math.ceil(timeoutMinutes) + 5}, or lower the policy's.`);
    });
    return (0,check/* okUnless */.rF)(found, 'The job outlasts the longest review.');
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
        return [(0,check/* skipped */.hT)(`${(0,doctor_gates/* placeOf */.$t)(gate)} gives Quorum a token whose permissions it does not list.`)];
    const granted = app?.inputs ?? gate.job.permissions ?? {};
    if (granted === 'write-all')
        return [
            (0,check/* warning */.$e)(`${(0,doctor_gates/* placeOf */.$t)(gate)} may write everything.`, 'List only the permissions that `quorum init` writes.'),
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
    return [(0,check/* failed */.gz)(`${(0,doctor_gates/* placeOf */.$t)(gate)} lacks permissions.`, `Add ${(0,wording/* listOf */.c3)(missing)} to ${where}.`)];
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
    const place = (0,doctor_gates/* placeOf */.$t)(gate);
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
                found.push((0,check/* failed */.gz)(`${path} waits for the workflow "${signal}", which does not exist.`, orRewrite('Add it or correct the name', areInitsOwn(gates))));
    if ((0,doctor_gates/* runsOn */.k8)({ triggers }, 'workflow_call'))
        return [...found, (0,check/* skipped */.hT)('Quorum runs in a reusable workflow, whose callers are not read.')];
    if (!triggers.some(isPullRequest))
        found.push((0,check/* failed */.gz)('No pull request starts Quorum.', orRewrite('Add pull_request_target to `on`', areInitsOwn(gates))));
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

;// CONCATENATED MODULE: ./src/cli/doctor/workflow-checks.ts








function checkWorkflows({ workflows, broken }, declaredInputs, isEnterpriseServer) {
    const gates = (0,doctor_gates/* gatesOf */.og)(workflows);
    const problems = broken.map(({ path, cause }) => (0,check/* failed */.gz)(`${path} cannot be read: ${cause}.`, orRewrite('Correct it', (0,templates/* isInitsFile */.cG)(path))));
    if (gates.length === 0 && broken.length === 0) {
        const isTaken = workflows.some(({ path }) => path === templates/* MAIN_WORKFLOW */.gl);
        const fix = isTaken
            ? orRewrite(`Correct ${templates/* MAIN_WORKFLOW */.gl}`, true)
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

// EXTERNAL MODULE: ./src/cli/doctor/workflow.ts
var workflow = __webpack_require__(42795);
;// CONCATENATED MODULE: ./src/cli/doctor/run.ts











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
            checkModels(policy.inForce?.models ?? null, env, reviews[0]),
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

/***/ 52429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ policyInForce)
/* harmony export */ });
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60432);


/** The defaults, then the profile, then the file, then the overrides. */
function policyInForce({ path, settings }, overrides) {
    const defaults = (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultPolicy */ .G4)(overrides.profile ?? settings.profile);
    const blockAt = settings['block-at'] ?? defaults.blockAt;
    const requestChangesAt = settings['request-changes-at'] ?? defaults.requestChangesAt;
    const review = overrides.models?.review ?? settings.model ?? defaults.models.review;
    // Another name means a server or a region that the default models may not be in.
    const companions = review.startsWith('claude-')
        ? defaults.models
        : { triage: review, fallback: review };
    return {
        path,
        profile: defaults.profile,
        blockAt,
        // Lowering only block-at takes the other threshold down with it.
        requestChangesAt: (0,_core_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(blockAt, requestChangesAt) ? requestChangesAt : blockAt,
        requirements: settings.requirements ?? defaults.requirements,
        exclude: settings.exclude ?? defaults.exclude,
        riskPaths: settings.risk?.paths ?? defaults.riskPaths,
        reviewers: settings.reviewers?.map(toReviewer) ?? defaults.reviewers,
        instructions: settings.instructions ?? defaults.instructions,
        models: {
            review,
            triage: overrides.models?.triage ?? settings['triage-model'] ?? companions.triage,
            fallback: overrides.models?.fallback ?? settings['fallback-model'] ?? companions.fallback,
        },
        effort: settings.effort ?? defaults.effort,
        prices: Object.fromEntries(Object.entries(settings.prices ?? {}).map(([model, price]) => [model, toPrice(price)])),
        contextWindow: settings['context-window'] ?? defaults.contextWindow,
        limits: {
            maxTurns: settings['max-turns'] ?? defaults.limits.maxTurns,
            maxConcurrency: settings['max-concurrency'] ?? defaults.limits.maxConcurrency,
            timeoutMinutes: settings['timeout-minutes'] ?? defaults.limits.timeoutMinutes,
            maxCostUsd: overrides.maxCostUsd ?? settings['max-cost-usd'] ?? defaults.limits.maxCostUsd,
            maxPullRequestCostUsd: settings['max-pull-request-cost-usd'] ?? defaults.limits.maxPullRequestCostUsd,
        },
        maxRounds: settings['max-rounds'] ?? defaults.maxRounds,
        forks: settings.forks ?? defaults.forks,
        bots: settings.bots ?? defaults.bots,
        overriders: settings.overriders?.map(withoutAt) ?? defaults.overriders,
        fix: {
            testCommand: settings.fix?.['test-command'] ?? defaults.fix.testCommand,
            testMinutes: settings.fix?.['test-timeout-minutes'] ?? defaults.fix.testMinutes,
            serviceTests: settings.fix?.['service-tests'] ?? defaults.fix.serviceTests,
            securityTests: settings.fix?.['security-tests'] ?? defaults.fix.securityTests,
        },
        escalation: {
            label: settings.escalation?.label ?? defaults.escalation.label,
            people: settings.escalation?.people?.map(withoutAt) ?? defaults.escalation.people,
        },
    };
}
const withoutAt = (name) => name.replace(/^@/, '');
function toReviewer(written) {
    const { name, paths, brief, checklist } = written;
    const points = checklist && ['Check each of these:', ...checklist].join('\n- ');
    return { name, paths, brief: [brief, points].filter(Boolean).join('\n\n') };
}
const toPrice = (written) => ({
    input: written.input,
    output: written.output,
    cacheWrite: written['cache-write'] ?? written.input * 1.25,
    cacheRead: written['cache-read'] ?? written.input / 10,
});


/***/ }),

/***/ 89727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ CHECK_URL),
/* harmony export */   Nk: () => (/* binding */ apiFault),
/* harmony export */   dZ: () => (/* binding */ CHECK_KEY)
/* harmony export */ });
const CHECK_KEY = 'Check the anthropic-api-key input or ANTHROPIC_API_KEY.';
const CHECK_URL = 'Check the anthropic-base-url input or ANTHROPIC_BASE_URL.';
const CHECK_MODEL = 'It may be retired or misspelt: check the model, triage-model and fallback-model settings, and the base URL if you set one.';
/** Bedrock says this with status 400. */
const UNKNOWN_MODEL = /model identifier is invalid|on-demand throughput/i;
const TOO_LONG = /(prompt|input) is too long|exceeds the available context|maximum context length/i;
const BILLING = /credit balance|spend(ing)?[ _]limit|usage limit|billing/i;
function requestedWait(headers) {
    const after = headers?.get('retry-after') ?? '';
    const wait = [
        parseFloat(headers?.get('retry-after-ms') ?? ''),
        parseFloat(after) * 1000,
        Date.parse(after) - Date.now(),
    ].find((candidate) => !Number.isNaN(candidate));
    return wait === undefined ? undefined : Math.max(0, wait);
}
function byStatus({ status, type, code, message }, model, advice) {
    const label = status === undefined ? 'mid-reply' : String(status);
    const said = message ? `(${label}: ${message})` : `(${label})`;
    if (status === 401) {
        return {
            reach: 'session',
            cause: `The model API rejected the ${advice.credential} (401). ${advice.rejected}`,
        };
    }
    const billing = status === 400 ? BILLING.test(message) : BILLING.test(`${type ?? ''} ${code ?? ''}`);
    if (status === 402 || billing) {
        return {
            reach: 'session',
            cause: `The model API refused the call for a billing reason ${said}. Add credit or raise the account's spend limit, then run the review again.`,
        };
    }
    if (status === 403 || (status === 400 && /retention/i.test(message))) {
        return {
            reach: 'model',
            cause: `The ${advice.credential} may not use ${model} ${said}. ${advice.denied}`,
        };
    }
    if (status === 404 || UNKNOWN_MODEL.test(message)) {
        return {
            reach: 'model',
            cause: `The model API does not know ${model} ${said}. ${advice.unknown ?? CHECK_MODEL}`,
        };
    }
    if (status === 413 || TOO_LONG.test(message)) {
        return {
            reach: 'task',
            cause: `The request is too large for ${model} ${said}. Split the change, or exclude generated files in the policy.${model.includes('claude') ? '' : ' For a small model, set context-window there too.'}`,
        };
    }
    if (status === 429) {
        return { reach: 'passing', cause: `The model API's rate limit was reached ${said}.` };
    }
    if (status === 529 || status === 503 || type === 'overloaded_error') {
        return { reach: 'passing', overloaded: true, cause: `${model} is overloaded (${label}).` };
    }
    if (status === undefined || status >= 500 || status === 408 || status === 409) {
        return { reach: 'passing', cause: `The model API failed ${said}.` };
    }
    return {
        reach: /schema|grammar|\bstrict\b/i.test(message) ? 'strict' : 'task',
        rejected: true,
        cause: `The model API rejected the request to ${model} ${said}.`,
    };
}
function apiFault(error, model, advice) {
    const fault = { ...byStatus(error, model, advice), waitMs: requestedWait(error.headers) };
    // In a stream, the headers are those of the response that had begun well.
    const retry = error.status === undefined ? null : error.headers?.get('x-should-retry');
    if (retry === 'true' && fault.reach !== 'session')
        return { ...fault, reach: 'passing' };
    if (retry === 'false' && fault.reach === 'passing')
        return { ...fault, reach: 'task', rejected: true };
    return fault;
}


/***/ }),

/***/ 93585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect),
  x: () => (/* binding */ connectionFault)
});

// EXTERNAL MODULE: ./src/model/api-faults.ts
var api_faults = __webpack_require__(89727);
// EXTERNAL MODULE: ./src/model/fault.ts
var model_fault = __webpack_require__(32869);
;// CONCATENATED MODULE: ./src/model/failures.ts


const MAX_DETAIL_LENGTH = 300;
/** Anthropic and Vertex AI put it under `error`, the latter in a list. Bedrock has it on top. */
function messageIn(body) {
    if (typeof body !== 'object' || body === null)
        return '';
    if (Array.isArray(body))
        return messageIn(body[0]);
    if ('error' in body)
        return typeof body.error === 'string' ? body.error : messageIn(body.error);
    return 'message' in body && typeof body.message === 'string' ? body.message : '';
}
/** A gateway may echo the key in its error. */
const showable = (text, { secrets }) => Array.from(secrets
    .reduce((masked, secret) => masked.replaceAll(secret, '***'), text)
    .replace(/\s+/g, ' ')
    .trim())
    .slice(0, MAX_DETAIL_LENGTH)
    .join('');
/** Reads what an SDK throws. */
function faultOf(error, { sdk, route, baseUrl, model, begun }) {
    const show = (text) => showable(text, route);
    const signInFault = route.signInFault?.(error, show);
    if (signInFault)
        return signInFault;
    if (error instanceof sdk.APIConnectionTimeoutError) {
        return { reach: 'passing', cause: 'The model API stopped answering.' };
    }
    if (error instanceof sdk.APIError && !(error instanceof sdk.APIConnectionError)) {
        const { status, headers, type, errorCode, error: body, } = error;
        const message = show(messageIn(body));
        return (0,api_faults/* apiFault */.Nk)({ status, headers, type, code: errorCode, message }, model, route.advice);
    }
    const detail = show((0,model_fault/* rootCause */.es)(error));
    const hint = baseUrl === null ? (route.advice.unreachable ?? '') : api_faults/* CHECK_URL */.$H;
    return {
        reach: 'passing',
        cause: begun
            ? `The model's reply broke off (${detail}).`
            : `The model API could not be reached (${detail}). ${hint}`.trim(),
    };
}

;// CONCATENATED MODULE: ./src/model/providers/open.ts
/** Loads the one provider that is named. No other ever takes its place. */
async function openRoute(connection, silenceMs, signal) {
    const { provider, baseUrl } = connection;
    switch (provider?.name) {
        case undefined:
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(5595)]).then(__webpack_require__.bind(__webpack_require__, 85595))).endpointRoute(connection, silenceMs);
        case 'federation':
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(7743)]).then(__webpack_require__.bind(__webpack_require__, 7743))).federationRoute(provider, baseUrl, silenceMs, signal);
        case 'bedrock':
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(5958), __webpack_require__.e(8966)]).then(__webpack_require__.bind(__webpack_require__, 28966))).bedrockRoute(provider.region, baseUrl, silenceMs);
        case 'vertex':
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(2033), __webpack_require__.e(4088)]).then(__webpack_require__.bind(__webpack_require__, 44088))).vertexRoute(provider, baseUrl, silenceMs);
    }
}

;// CONCATENATED MODULE: ./src/model/watch.ts

const NO_SIGN_IN = {
    reach: 'passing',
    cause: "Signing in to the model's provider got no answer.",
};
const TOO_SLOW = {
    reach: 'passing',
    cause: 'The model did not finish its reply in time. If it is a slow one, raise timeout-minutes.',
};
/**
 * Bounds one attempt. The SDKs await credentials outside their own signal and time limits, and
 * take a ping for a sign of life.
 */
class Watch {
    stop;
    /** Whether the request has left, and so may be billed. */
    sent = false;
    /** Why the attempt was cut short, if it was. */
    fault;
    #cut = new AbortController();
    #signInTimer;
    #attemptTimer;
    constructor(stop, { signIn, attempt }) {
        this.stop = stop;
        this.#signInTimer = setTimeout(() => this.#cutShort(NO_SIGN_IN), signIn);
        this.#attemptTimer = setTimeout(() => this.#cutShort(TOO_SLOW), attempt);
        stop.addEventListener('abort', this.#onStop);
        if (stop.aborted)
            this.#onStop();
    }
    get signal() {
        return this.#cut.signal;
    }
    onSent = () => {
        this.sent = true;
        clearTimeout(this.#signInTimer);
    };
    /** Rejects as soon as the attempt is cut short, whether or not `work` heeds the signal. */
    race(work) {
        return new Promise((resolve, reject) => {
            const giveUp = () => reject(new Error(this.fault?.cause));
            work.then(resolve, reject);
            this.signal.addEventListener('abort', giveUp);
            if (this.signal.aborted)
                giveUp();
        });
    }
    end() {
        clearTimeout(this.#signInTimer);
        clearTimeout(this.#attemptTimer);
        this.stop.removeEventListener('abort', this.#onStop);
    }
    #onStop = () => this.#cutShort((0,model_fault/* stoppedBy */.$)(this.stop));
    #cutShort(fault) {
        this.fault ??= fault;
        this.#cut.abort();
    }
}

;// CONCATENATED MODULE: ./src/model/client.ts





const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|bad port/i;
/** Why no call can work over this connection, if that is plain without trying. */
function connectionFault({ apiKey, baseUrl, provider }) {
    if (baseUrl !== null && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
        return `The model API's base URL is not an http or https address. ${api_faults/* CHECK_URL */.$H}`;
    }
    if (provider)
        return null;
    if (baseUrl === null && !apiKey.trim())
        return `There is no key for the model API. ${api_faults/* CHECK_KEY */.dZ}`;
    if (/[^ -~]/.test(apiKey.trim())) {
        return `The model API key holds a line break or another character that no key has. ${api_faults/* CHECK_KEY */.dZ}`;
    }
    return null;
}
/** Loads the SDK, which runs that call no model never pay for. */
async function connect(connection, timing, signal) {
    const sdk = await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(8582)]).then(__webpack_require__.bind(__webpack_require__, 8582));
    const { baseUrl, provider } = connection;
    let current = openRoute(connection, timing.silence, signal);
    await current;
    async function send(...[request, onStart]) {
        const opening = (current ??= openRoute(connection, timing.silence, signal));
        const route = await opening;
        const watch = new Watch(signal, timing);
        let partial;
        try {
            const fetchOptions = { onSent: watch.onSent };
            const stream = route.stream(request, { signal: watch.signal, fetchOptions });
            stream.on('streamEvent', (event, snapshot) => {
                partial = snapshot;
                if (event.type === 'message_start')
                    onStart();
            });
            return { message: await watch.race(stream.finalMessage()) };
        }
        catch (error) {
            const status = error instanceof sdk.APIError ? error.status : undefined;
            // A client holds on to its sign-in, even one that stalled, failed or was revoked.
            if (provider && current === opening && (!watch.sent || status === 401))
                current = undefined;
            const turnedAway = !watch.sent || status !== undefined || NEVER_CONNECTED.test((0,model_fault/* rootCause */.es)(error));
            const begun = partial !== undefined;
            const fault = watch.fault ?? faultOf(error, { sdk, route, baseUrl, model: request.model, begun });
            return { fault, accepted: begun || !turnedAway, partial, unauthorized: status === 401 };
        }
        finally {
            watch.end();
        }
    }
    // A key stays rejected, but a provider's token can be had anew.
    return async (...call) => {
        const exchange = await send(...call);
        return provider && 'fault' in exchange && exchange.unauthorized ? send(...call) : exchange;
    };
}


/***/ }),

/***/ 32869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ stoppedBy),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   es: () => (/* binding */ rootCause)
/* harmony export */ });
const messageOf = (error) => typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
function rootCause(error) {
    if (typeof error !== 'object' || error === null)
        return String(error);
    if ('cause' in error && error.cause)
        return rootCause(error.cause);
    return 'code' in error && typeof error.code === 'string' ? error.code : messageOf(error);
}
const sentence = (text) => text.trim().replace(/(?<![.!?…])$/, '.');
const stoppedBy = (signal) => ({
    cause: sentence(messageOf(signal.reason)),
    reach: 'task',
});


/***/ })

};
