export const id = 1129;
export const ids = [1129];
export const modules = {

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

/***/ 58590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runLearn: () => (/* binding */ runLearn)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/git/local/local.ts
var local = __webpack_require__(86531);
// EXTERNAL MODULE: ./src/github/users.ts
var users = __webpack_require__(18267);
// EXTERNAL MODULE: ./src/core/findings/life.ts
var life = __webpack_require__(32946);
// EXTERNAL MODULE: ./src/core/findings/verification.ts
var verification = __webpack_require__(59963);
// EXTERNAL MODULE: ./src/core/precedent.ts
var precedent = __webpack_require__(98555);
;// CONCATENATED MODULE: ./src/history/learn/cases.ts
// The decisions that a lesson may be drawn from.



/** Accepting one such risk must never teach reviewers to overlook its kind. */
const isTooGrave = ({ places }) => places.some((place) => (0,verification/* isSecurity */.Pu)(place) ||
    place.origin === 'scanner' ||
    [place.severity, place.verification?.reportedSeverity].includes('critical'));
function decisionOn(finding, ledger) {
    const { id, state, dispute } = finding;
    if (state === 'refuted' && dispute?.heard)
        return { kind: 'dispute', by: dispute.by, reason: dispute.argument };
    const waiver = state === 'waived' ? (0,precedent/* giverOf */.t9)(ledger, id, 'waive') : null;
    return waiver?.by ? { kind: 'waiver', by: waiver.by, reason: waiver.detail } : null;
}
/** `tooGrave` counts the decisions that are left out. One that was carried here is no new one. */
function casesIn(pull, ledger) {
    const decided = ledger.findings.flatMap((finding) => {
        const decision = finding.carriedFrom ? null : decisionOn(finding, ledger);
        return decision ? { finding, decision } : [];
    });
    const cases = decided
        .filter(({ finding }) => !isTooGrave(finding))
        .map(({ finding, decision }) => {
        const { id, path, title, explanation } = (0,life/* shownFinding */.Pg)(finding);
        const { number, url } = pull;
        const name = `#${number} ${id}`;
        return { name, pull: { number, url }, ...decision, path, title, explanation };
    });
    // A lesson is scoped by its cases' paths, and a failed requirement may have none.
    return {
        cases: cases.filter(({ path }) => path !== ''),
        tooGrave: decided.length - cases.length,
    };
}
/** One pull request's decisions are one opinion, however many they are. */
const recurs = (cases) => new Set(cases.map(({ pull }) => pull.number)).size >= 2;

// EXTERNAL MODULE: ./src/core/change/paths.ts
var paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/report/markdown/syntax.ts
var syntax = __webpack_require__(13903);
;// CONCATENATED MODULE: ./src/history/learn/lessons.ts
// A model proposes lessons. These rules say which are kept, and how they stand in REVIEW.md.



const REFUSALS = {
    once: 'it does not recur in two pull requests',
    security: 'it touches on security',
};
const HEADING = '## Lessons from past reviews';
/** A net under the model's own judgement. A sound lesson that it catches can be written by hand. */
const SECURITY_WORD = /secur|vulnerab|exploit|inject|\b(?:xss|csrf|ssrf|xxe|cors|idor|cve|tls|ssl|jwt|eval)\b|cross.site|travers|saniti[sz]|escap|untrusted|deseriali[sz]|\b(?:un)?auth(?:n|z|entic|ori[sz]|\b)|access.control|permission|privileg|secret|password|credential|crypt|certificate|signature/i;
/** The cases' own folders, less those inside another. A file at the root stands for itself. */
function scopeOf(cases) {
    const folders = [...new Set(cases.map(({ path }) => (0,paths/* folderOf */.yS)(path)))].filter(Boolean);
    const outermost = folders.filter((own) => !folders.some((other) => (0,paths/* isInside */.FK)(own, other)));
    const atRoot = cases.map(({ path }) => path).filter((path) => (0,paths/* folderOf */.yS)(path) === '');
    return [...new Set([...outermost.map((folder) => `${folder}/`), ...atRoot])].sort();
}
function weighProposals(proposals, known) {
    const lessons = [];
    const refused = [];
    for (const { text, cases: names, touchesSecurity } of proposals) {
        const cases = known.filter(({ name }) => names.includes(name));
        if (touchesSecurity || SECURITY_WORD.test(text))
            refused.push({ text, cause: 'security' });
        else if (!recurs(cases))
            refused.push({ text, cause: 'once' });
        else
            lessons.push({ text, paths: scopeOf(cases), cases });
    }
    return { lessons, refused };
}
const linkTo = ({ name, pull }) => (0,syntax/* link */.nf)(name, pull.url);
/** Whether a lesson in `guidelines` already rests on it. */
const isTaught = (each, guidelines) => guidelines.includes(linkTo(each));
const lessonLine = ({ text, paths, cases }) => `- In ${paths.map(syntax/* codeSpan */.SS).join(', ')}: ${(0,syntax/* prose */.CS)(text)} (${cases.map(linkTo).join(', ')})`;
/** What goes after `existing`, in its own line endings. Nothing that is there is rewritten. */
function addition(existing, lessons) {
    const text = existing.replaceAll('\r\n', '\n');
    const underOurs = text
        .match(/^#{1,6} .*/gm)
        ?.at(-1)
        ?.trim() === HEADING;
    const lines = [
        ...(text === '' || text.endsWith('\n') ? [] : ['']),
        ...(underOurs || text === '' || text.endsWith('\n\n') ? [] : ['']),
        ...(underOurs ? [] : [HEADING, '']),
        ...lessons.map(lessonLine),
        '',
    ];
    return lines.join(existing.includes('\r\n') ? '\r\n' : '\n');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/typebox/build/index.mjs + 317 modules
var build = __webpack_require__(6868);
// EXTERNAL MODULE: ./src/agent/data.ts
var data = __webpack_require__(48177);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
;// CONCATENATED MODULE: ./src/history/learn/question.ts





const ROLE = 'lessons';
const MOST_CHARACTERS = { lesson: 240, explanation: 400, reason: 600 };
const PROPOSAL = build/* Type.Object */.ZUJ.Object({ text: schema/* TEXT */.a$, cases: build/* Type.Array */.ZUJ.Array(schema/* TEXT */.a$), touchesSecurity: schema/* FLAG */.lx }, schema/* STRICT */._K);
const REPORT = build/* Type.Object */.ZUJ.Object({ lessons: build/* Type.Array */.ZUJ.Array(PROPOSAL) }, schema/* STRICT */._K);
const TOOL = { name: 'report_lessons', description: 'Hands in the lessons.', inputSchema: REPORT };
/** Asks which decisions recur. The model sees no code, and not who decided. */
function askForLessons(cases, guidelines) {
    const rows = cases.map(({ name, kind, path, title, explanation, reason }) => ({
        name,
        kind,
        path,
        title,
        explanation: (0,wording/* shorten */.ml)(explanation, MOST_CHARACTERS.explanation),
        reason: (0,wording/* shorten */.ml)(reason, MOST_CHARACTERS.reason),
    }));
    return {
        role: ROLE,
        system: (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "lessons.md", 'utf8').trim(),
        shared: [
            (0,data/* section */.uW)('Decisions', (0,data/* jsonRows */.GN)(rows)),
            (0,data/* section */.uW)('Guidelines so far', guidelines.trim() && (0,data/* asData */.F8)((0,data/* quoted */.TL)(guidelines))),
        ].join('\n\n'),
        roleBlock: `Role: ${ROLE}`,
        tools: [TOOL],
        runners: {},
        reportTool: TOOL.name,
        maxTurns: 3,
        faults: ({ lessons }) => lessons.flatMap(({ text, cases: names }, at) => [
            ...(text.trim() === '' || text.length > MOST_CHARACTERS.lesson
                ? [`lessons[${at}].text must have 1 to ${MOST_CHARACTERS.lesson} characters.`]
                : []),
            ...names
                .filter((name) => !cases.some((each) => each.name === name))
                .map((name) => `There is no decision ${JSON.stringify(name)}.`),
        ]),
        sumUp: ({ lessons }) => (0,wording/* count */.U9)(lessons.length, 'lesson'),
    };
}

// EXTERNAL MODULE: ./src/intake/guidelines.ts + 1 modules
var guidelines = __webpack_require__(41008);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/cli/change/pull-request-address.ts
var pull_request_address = __webpack_require__(5369);
// EXTERNAL MODULE: ./src/cli/fix/loop.ts + 1 modules
var loop = __webpack_require__(52835);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/ledgers.ts
var ledgers = __webpack_require__(58984);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/pull-request.ts + 22 modules
var pull_request = __webpack_require__(33400);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/iconv-lite/dist/lib/index-web.js + 36 modules
var index_web = __webpack_require__(41573);
// EXTERNAL MODULE: ./src/core/change/text.ts
var change_text = __webpack_require__(55529);
;// CONCATENATED MODULE: ./src/cli/learn/review-file.ts





const REVIEW_FILE = 'REVIEW.md';
/** The root's REVIEW.md, which need not exist yet. What is appended takes the file's encoding. */
async function openReviewFile(root, purpose) {
    const path = (0,external_node_path_.join)(root, REVIEW_FILE);
    const found = await (0,promises_.lstat)(path).catch(() => null);
    if (found?.isDirectory())
        throw new setup_error/* SetupError */.w(`${REVIEW_FILE} is a folder. Move it away.`);
    if (found?.isSymbolicLink() && purpose === 'write')
        throw new setup_error/* SetupError */.w(`${REVIEW_FILE} is a symbolic link. Use --dry-run, and copy the lessons to where they belong.`);
    const decoded = (0,change_text/* decodeText */.g)(found ? await (0,promises_.readFile)(path) : Buffer.alloc(0));
    if (decoded === null)
        throw new setup_error/* SetupError */.w(`${REVIEW_FILE} is not text. Save it as Markdown.`);
    const encoding = decoded.encoding === 'UTF-8 with BOM' ? 'UTF-8' : decoded.encoding;
    return {
        text: decoded.text,
        append: (text) => (0,promises_.appendFile)(path, index_web/* default.encode */.Ay.encode(text, encoding)).catch((error) => {
            throw new setup_error/* SetupError */.w(`Could not write ${REVIEW_FILE} (${(0,setup_error/* messageOf */.b)(error)}). Copy the lessons above into it.`);
        }),
    };
}

;// CONCATENATED MODULE: ./src/cli/learn/run.ts

















/** As many as one conversation weighs well. */
const MOST_CASES = 200;
/** Newest first, and only from people who have write access today. */
async function gatherCases(github, options) {
    const all = [];
    const left = { doubted: 0, tooGrave: 0 };
    for await (const each of (0,ledgers/* readLedgers */.D)(github, options)) {
        if (each.kind === 'doubted')
            left.doubted += 1;
        if (each.kind !== 'believed')
            continue;
        const { cases, tooGrave } = casesIn(each.pull, each.ledger);
        all.push(...cases);
        left.tooGrave += tooGrave;
    }
    const writers = new Set();
    for (const login of new Set(all.map(({ by }) => by)))
        if ((await (0,users/* readRole */.fP)(github, login)) !== 'none')
            writers.add(login);
    const cases = all.filter(({ by }) => writers.has(by));
    const omissions = [
        [left.doubted, 'pull request', 'whose record cannot be believed (quorum stats says why)'],
        [left.tooGrave, 'decision', 'on a critical, security or scanner finding'],
        [all.length - cases.length, 'decision', 'by people without write access'],
    ];
    for (const [amount, noun, why] of omissions)
        if (amount > 0)
            (0,progress/* tell */.q)(`Left out: ${(0,wording/* count */.U9)(amount, noun)} ${why}.`);
    return cases;
}
async function propose(cases, guidelines, options) {
    const repository = await (0,local/* openLocal */.q)(process.cwd());
    const { policy } = await (0,loop/* rulesInForce */.Cl)(repository, options).finally(() => repository.close());
    const terms = { policy, connection: (0,loop/* requireModel */.nj)(), out: undefined };
    const [outcome] = await (0,loop/* runLoop */.yG)('learn', terms, (runner) => runner.sideBySide([askForLessons(cases, guidelines)]));
    if (outcome?.finished)
        return outcome.report.lessons;
    throw new setup_error/* SetupError */.w(`${outcome?.cause ?? ''} Nothing was written.`);
}
async function runLearn(options) {
    const [root] = await (0,folders/* askGit */.gG)('rev-parse', '--show-toplevel');
    if (root === undefined)
        throw new setup_error/* SetupError */.w(`Run this in the clone whose ${REVIEW_FILE} should get the lessons.`);
    const address = (0,pull_request_address/* locateRepository */.Z)(options.repo, await (0,folders/* askGit */.gG)('remote', '-v'), process.env);
    const file = await openReviewFile(root, options.dryRun ? 'read' : 'write');
    const gathered = await (0,interruption/* interruptibly */.I)((signal) => gatherCases((0,ledgers/* connectTo */.m)(address, signal), options).catch(pull_request.explainToPerson));
    const cases = gathered.filter((each) => !isTaught(each, file.text)).slice(0, MOST_CASES);
    (0,progress/* tell */.q)(`${(0,wording/* count */.U9)(cases.length, 'decision')} to learn from.`);
    const proposals = recurs(cases) ? await propose(cases, file.text, options) : [];
    const { lessons, refused } = weighProposals(proposals, cases);
    for (const { text, cause } of refused)
        (0,progress/* tell */.q)(`Not kept, as ${REFUSALS[cause]}: ${(0,plain/* oneLine */.TN)(text)}`);
    if (lessons.length === 0) {
        (0,progress/* tell */.q)(`No new lesson recurs. ${REVIEW_FILE} is unchanged.`);
        return;
    }
    process.stdout.write(`${lessons.map(lessonLine).join('\n')}\n`);
    if (options.dryRun)
        return;
    const added = addition(file.text, lessons);
    await file.append(added);
    (0,progress/* tell */.q)(`Added ${(0,wording/* count */.U9)(lessons.length, 'lesson')} to ${REVIEW_FILE}. Read, edit and commit them. They apply once they are on the default branch.`);
    if (file.text.length + added.length > guidelines/* MAX_CHARACTERS_EACH */.g)
        (0,progress/* tell */.q)(`Reviewers read only its first ${guidelines/* MAX_CHARACTERS_EACH */.g} characters, so shorten it.`);
}


/***/ }),

/***/ 80347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ withoutPictures),
/* harmony export */   GR: () => (/* binding */ withCurrentDigest),
/* harmony export */   UB: () => (/* binding */ askedIn),
/* harmony export */   YR: () => (/* binding */ requirementsDigestOf),
/* harmony export */   Yy: () => (/* binding */ askedInTitle)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
// Which edits change what was asked, and which only change how it looks or how far it has come.

const TICK = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){0,5})\[[xX]\](?=\s|$)/gm;
const DRAFT_MARK = /^(?:[[(](?:wip|draft)[\])]:?|(?:wip|draft):)\s*/i;
const PICTURE = /!\[[^[\]\n]{0,300}\](?:\([^()\n]{0,2000}\)|\[[^[\]\n]{0,100}\])|<\/?(?:img|video|picture|source)\b[^<>]{0,2000}>|^https:\/\/(?:[\w.-]{1,100}\/user-attachments\/assets\/\S+|\S{1,2000}\.(?:png|jpe?g|gif|webp|mp4|mov|webm))[ \t]*$/gim;
/** What may be the point of a sentence: an address that is no upload, or a tag that shows nothing. */
const MENTION = /^https:(?!\/\/[^/]+(?:\/user-attachments|\.githubusercontent\.com)\/)|^<(?:img|video|source)\b(?![^]*\bsrc(?:set)?=)/i;
const INDENTED = /^(?: {4}|\t)/;
/** A fenced block or a code span. The group keeps it in the result of `split`. */
const CODE = /(^[ \t]*(?:```[^]*?(?:```|$(?![^]))|~~~[^]*?(?:~~~|$(?![^])))|`[^`\n]+`)/m;
const outsideCode = (text, edit) => text
    .split(CODE)
    .map((part, at) => (at % 2 === 0 ? edit(part) : part))
    .join('');
const unticked = (text) => text.replace(TICK, '$1[ ]');
/** No reviewer is shown a picture or a recording, so one asks for nothing. */
const withoutPictures = (text) => outsideCode(text, (prose) => prose.replace(PICTURE, ''));
/** Taking a picture for words costs one review. Taking words for a picture would skip one. */
const withoutSurePictures = (text) => outsideCode(text, (prose) => prose.replace(/.+/g, (line) => INDENTED.test(line)
    ? line
    : line.replace(PICTURE, (found) => (MENTION.test(found) ? found : ''))));
/** Two texts ask for the same when this is equal. Every word counts, and all that is in code. */
const askedIn = (text) => outsideCode(withoutSurePictures(text), (prose) => unticked(prose)
    .split('\n')
    .map((line, at, lines) => (at === lines.length - 1 ? line : line.trimEnd()))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')).trim();
const askedInTitle = (title) => title.trim().replace(DRAFT_MARK, '');
const requirementsDigestOf = ({ partial, sources }) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(partial, sources.map(({ title, text }) => [
    askedInTitle(title),
    text === title ? askedInTitle(text) : askedIn(text),
]));
/** The first release stored a digest of the text as written. If that still fits, nothing was edited. */
function withCurrentDigest(ledger, requirements) {
    const { partial, sources } = requirements;
    const asWritten = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(partial, sources.map(({ title, text }) => [title, text]));
    const requirementsDigest = requirementsDigestOf(requirements);
    const renewed = (holder) => holder.requirementsDigest === asWritten ? { ...holder, requirementsDigest } : holder;
    return { ...renewed(ledger), findings: ledger.findings.map(renewed) };
}


/***/ }),

/***/ 1070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ applyChecks),
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   a$: () => (/* binding */ dueForVerifier),
/* harmony export */   uy: () => (/* binding */ claimsToVerify)
/* harmony export */ });
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1398);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9118);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32946);
/* harmony import */ var _revisit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24758);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59963);
// A second look at a finding that is already in the ledger.






const isDue = ({ dispute }, place) => dispute?.heard === false || (place.verification === null && (0,_verification_js__WEBPACK_IMPORTED_MODULE_5__/* .needsVerifier */ .IL)(place));
/** The open findings that are owed a verifier: disputed ones, and those with a place it has not seen. */
const dueForVerifier = ({ findings }) => findings.filter((finding) => finding.state === 'open' &&
    !(0,_revisit_js__WEBPACK_IMPORTED_MODULE_4__/* .isScanners */ .EC)(finding) &&
    finding.places.some((place) => isDue(finding, place)));
const claimOf = (key, place) => ({
    key,
    finding: { ...place, status: 'open', statusReason: null },
    grounded: true,
});
/** One claim for each place, since a refutation of one says nothing of another. */
const claimsToVerify = (finding) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedPlaces */ .Ng)(finding).flatMap(({ key, all }) => {
    const place = all.find((each) => isDue(finding, each));
    return place ? claimOf(key, place) : [];
});
/** Records the verifier's checks. Places that it refuted, of a finding that stays open, become their own. */
async function applyChecks(ledger, finding, checks, now) {
    const [kept, refuted] = [[], []];
    let unproven = false;
    for (const { key, all } of (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedPlaces */ .Ng)(finding)) {
        for (const place of all) {
            const check = isDue(finding, place) ? (checks.get(key) ?? null) : null;
            // Agreement without a quote settles nothing, so it neither spends a dispute nor rewords the finding.
            const agreesOnly = finding.dispute?.heard === false && check?.outcome === 'refuted' && check.proof === null;
            unproven ||= agreesOnly;
            const checked = (0,_verification_js__WEBPACK_IMPORTED_MODULE_5__/* .checkedBy */ .Nj)(claimOf(key, place), agreesOnly && place.verification ? null : check);
            const { severity, verification, status } = checked.finding;
            const restsOn = (await (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceOf */ .X1)(checked, now)) ?? place.restsOn;
            (status === 'open' ? kept : refuted).push({ ...place, severity, verification, restsOn });
        }
    }
    const dispute = finding.dispute && {
        ...finding.dispute,
        heard: true,
        ...(unproven && { unproven }),
    };
    const [first, ...rest] = refuted;
    const reason = first?.verification?.reason ?? null;
    if (kept.length === 0) {
        const heard = (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .withPlaces */ .rd)({ ...finding, dispute }, refuted);
        return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .move */ .Cy)(heard, 'refuted', reason, ledger.revision));
    }
    return (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)((0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .withPlaces */ .rd)({ ...finding, dispute }, kept)), first ? [{ state: 'refuted', reason, dispute, places: [first, ...rest] }] : []);
}


/***/ }),

/***/ 98555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kB: () => (/* binding */ inheritReading),
/* harmony export */   l7: () => (/* binding */ carriesLines),
/* harmony export */   t9: () => (/* binding */ giverOf)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _reading_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87343);
/* harmony import */ var _reading_shards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1015);
// A merged pull request whose code a later one may carry, and the proofs that it does.



/** Who waived or disputed a finding last; null when nobody did, or the history has lost it. */
const giverOf = ({ history }, id, kind) => history.findLast((entry) => entry.kind === kind && entry.subject === id && entry.by !== null) ??
    null;
/** Whether `change` makes every edit of `file`, in the same order. */
function carriesLines(change, file) {
    const own = change.files.find(({ path }) => path === file.path);
    if (!own)
        return false;
    const wanted = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)(file);
    if (wanted.length === 0)
        return own.head?.oid === file.head?.oid;
    return ['added', 'removed'].every((kind) => {
        const texts = wanted.filter((line) => line.kind === kind);
        let found = 0;
        for (const line of (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)(own))
            if (line.kind === kind && line.text === texts[found]?.text)
                found += 1;
        return found === texts.length;
    });
}
const endOf = (file, side) => JSON.stringify([file[side]?.path ?? file.path, file[side]?.kind, file[side]?.oid]);
const linksOf = (lender) => [...(0,_reading_shards_js__WEBPACK_IMPORTED_MODULE_2__/* .groupByPath */ .Y_)(lender.pieces).values()].flatMap((pieces) => {
    const file = pieces[0]?.file;
    return file ? { lender, pieces, from: endOf(file, 'base'), to: endOf(file, 'head') } : [];
});
/** The links that lead from one blob to another; null when the chain is broken. */
function chainOf(links, from, to) {
    const reached = new Map([[from, []]]);
    // A map's iterator also visits what is added on the way.
    for (const [end, chain] of reached) {
        if (end === to)
            return chain;
        for (const link of links)
            if (link.from === end && !reached.has(link.to))
                reached.set(link.to, [...chain, link]);
    }
    return null;
}
const pathOf = ({ pieces }) => pieces[0]?.file.path;
/** A file that went away from a version and came back had steps whose findings must not be skipped. */
const cutsShort = (chain, all) => all.some((link) => !chain.includes(link) && chain.some((step) => pathOf(step) === pathOf(link)));
/** Code can be sound with an edit and unsound without it, so each must be here or knowingly replaced. */
function isWhole(lender, links, change) {
    return linksOf(lender).every(({ pieces: [first], from, to }) => {
        if (!first || carriesLines(change, first.file))
            return true;
        const own = change.files.find((file) => [file.path, file.base?.path].includes(first.file.path));
        return chainOf(links, to, own ? endOf(own, 'head') : from) !== null;
    });
}
/** Marks each file that a role read at every step from this base's blob to this head's. */
function inheritReading(reading, lenders, { change, pieces }) {
    const all = lenders.flatMap(linksOf);
    const whole = new Set(lenders.filter((lender) => isWhole(lender, all, change)));
    const inherited = new Map();
    const updates = new Map(reading.updates);
    const used = new Set();
    for (const role of new Set(lenders.flatMap(({ read }) => [...read.keys()]))) {
        const links = all.filter(({ lender, pieces: own }) => whole.has(lender) && own.every((piece) => (0,_reading_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isMarked */ .rZ)(lender.read, role, piece)));
        const marked = new Set();
        for (const [path, own] of (0,_reading_shards_js__WEBPACK_IMPORTED_MODULE_2__/* .groupByPath */ .Y_)(pieces)) {
            const [first] = own;
            // What has left an exemption is read whole, which no chain of edits amounts to.
            if (!first || (first.file.isNew && first.file.base))
                continue;
            const chain = chainOf(links, endOf(first.file, 'base'), endOf(first.file, 'head'));
            const byLines = chain?.every(({ pieces: [piece] }) => piece?.standIn === null);
            if (!chain?.length || cutsShort(chain, all) || (first.standIn === null && !byLines))
                continue;
            for (const piece of own)
                marked.add(piece);
            for (const { lender } of chain)
                used.add(lender);
            const update = updates.get(path);
            if (update)
                updates.set(path, { ...update, readBy: update.readBy.filter((each) => each !== role) });
        }
        if (marked.size > 0)
            inherited.set(role, marked);
    }
    const joined = (marks) => new Map([
        ...marks,
        ...[...inherited].map(([role, own]) => [role, new Set([...(marks.get(role) ?? []), ...own])]),
    ]);
    const { read, passed } = reading;
    return {
        reading: { ...reading, read: joined(read), passed: joined(passed), updates },
        inherited,
        used,
    };
}


/***/ }),

/***/ 96848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* unused harmony export isSameChange */
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _change_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42418);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55543);



const LEAST_CONTEXT = 3;
/**
 * Names a file's change and the places where it stands, without line numbers. Two changes with
 * one fingerprint need one reading, which is what makes a rebase free.
 */
async function fingerprintOf(file, trees) {
    const { base, head, binary, remarks, hunks } = file;
    const names = [base?.path, base?.kind, head?.path, head?.kind];
    const byId = (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(names, base?.oid, head?.oid, remarks);
    // A remark means that the decoded lines do not tell all of the bytes.
    if (!base || !head || binary || remarks.length > 0 || hunks.length === 0)
        return byId;
    if ([base, head].some(({ kind }) => kind === 'symlink' || kind === 'submodule'))
        return byId;
    const [before, after] = [await trees.base.read(base.path), await trees.head.read(head.path)];
    if (!before || !after)
        return byId;
    const withEndings = (text) => text.split(/(?<=\n)/);
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(names, inContext(runsOf(file, withEndings(after)), withEndings(before)));
}
/** Whether two changes have the same fingerprints in every file, the excluded ones too. */
async function isSameChange(one, other) {
    if (one.change.files.length !== other.change.files.length)
        return false;
    for (const [at, file] of one.change.files.entries()) {
        const twin = other.change.files[at];
        if (!twin)
            return false;
        if ((await fingerprintOf(file, one.trees)) !== (await fingerprintOf(twin, other.trees)))
            return false;
    }
    return true;
}
function runsOf({ hunks }, head) {
    const runs = [];
    let growth = 0;
    for (const { lines } of hunks) {
        let run = null;
        for (const line of lines) {
            if (!(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line)) {
                run = null;
                continue;
            }
            if (run === null) {
                const start = (line.baseLine ?? (line.headLine ?? 0) - growth) - 1;
                runs.push((run = { start, end: start, added: [] }));
            }
            if (line.headLine === null)
                run.end += 1;
            else
                run.added.push(head[line.headLine - 1] ?? '');
            growth += line.headLine === null ? -1 : 1;
        }
    }
    return runs;
}
/** Each run with its surroundings. Those that meet are joined, so no line is hashed twice. */
function inContext(runs, base) {
    const outline = new _change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .Outline */ .R(base);
    // Without indentation or a heading, nothing shows where a section begins: all above counts.
    const isFlat = base.every((line) => (0,_change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._)(line) <= 0);
    const parts = [];
    let [done, wanted] = [0, -1];
    for (const { start, end, added } of runs) {
        const from = isFlat && !outline.isUnderHeading(start)
            ? -1
            : start - outline.reachAbove(start, LEAST_CONTEXT);
        if (from <= wanted)
            parts.push(['joined', base.slice(done, start)]);
        else
            parts.push(['apart', base.slice(done, Math.max(done, wanted)), base.slice(from, start)]);
        const removed = base.slice(start, end);
        const indent = [...removed, ...added].reduce((most, line) => Math.max(most, (0,_change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._)(line)), 0);
        parts.push([removed, added, outline.enclosing(start, indent)]);
        [done, wanted] = [end, end + outline.reachBelow(end, LEAST_CONTEXT)];
    }
    return [...parts, base.slice(done, wanted)];
}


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


/***/ }),

/***/ 98508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55529);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);



/** The text of the file that `flag` names, in whatever encoding it was saved. */
async function readTextFile(flag, path) {
    const refusal = (cause) => new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${path} ${cause}. Give ${flag} the path of a text file.`);
    const unreadable = (error) => {
        const isMissing = error.code === 'ENOENT';
        throw refusal(`cannot be read (${isMissing ? 'there is no such file' : (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)})`);
    };
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(unreadable)).isDirectory())
        throw refusal('is a folder');
    return textOf(path, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(unreadable));
}
async function textOf(name, bytes) {
    const format = await (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_1__/* .binaryFormat */ .j)(bytes);
    // A PDF can be all ASCII, and still holds nothing that a reviewer could quote.
    const decoded = format === 'pdf' ? null : (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(bytes, format);
    if (decoded === null)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${name} is not text. Save it as text or Markdown.`);
    // Where no line ends in a line feed, a carriage return is the line ending.
    return decoded.text.includes('\n') ? decoded.text : decoded.text.replaceAll('\r', '\n');
}


/***/ })

};
