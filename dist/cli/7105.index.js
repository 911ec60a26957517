export const id = 7105;
export const ids = [7105,6682];
export const modules = {

/***/ 27105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPrePush: () => (/* binding */ runPrePush)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20949);
/* harmony import */ var _git_local_local_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86531);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9851);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56682);
// Git's pre-push hook, also as the pre-commit framework calls it.





const isNone = (sha) => /^0*$/.test(sha);
/** What is pushed to a branch. Tags and deletions bring no change to review. */
const pushesIn = (lines) => lines.split('\n').flatMap((line) => {
    const [, head = '', sha = '', before = ''] = /^(.+) ([\da-f]+) refs\/heads\/\S+ ([\da-f]+)\r?$/.exec(line) ?? [];
    return isNone(sha) ? [] : { head, before: isNone(before) ? undefined : before };
});
/** The framework keeps git's lines to itself, and names the first ref that has something to send. */
async function readPushes(env) {
    if (env.PRE_COMMIT !== undefined) {
        const isBranch = env.PRE_COMMIT_REMOTE_BRANCH?.startsWith('refs/heads/') ?? true;
        const head = env.PRE_COMMIT_LOCAL_BRANCH ?? 'HEAD';
        return isBranch ? [{ head, before: env.PRE_COMMIT_FROM_REF }] : [];
    }
    return process.stdin.isTTY ? [{ head: 'HEAD' }] : pushesIn(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(process.stdin));
}
/** A default branch that no remote is known to have would be compared with itself, and pass unread. */
async function changeOf(repository, push) {
    const { head, before } = push;
    const usual = await repository.defaultBranch();
    if (usual === null || (await repository.branchNamed(usual)) === null)
        return { head };
    if ((await repository.mergeBase(usual, head)) !== (await repository.resolve(head)))
        return { head };
    if (before !== undefined)
        return { head, base: before };
    throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w(`Nothing was reviewed: no remote is known to have ${usual}, so there is nothing to compare ${head} with.`);
}
async function passes(push) {
    try {
        const repository = await (0,_git_local_local_js__WEBPACK_IMPORTED_MODULE_1__/* .openLocal */ .q)(process.cwd());
        const change = await changeOf(repository, push).finally(() => repository.close());
        return (await (0,_review_js__WEBPACK_IMPORTED_MODULE_3__.runReview)(change)) === 'APPROVED';
    }
    catch (error) {
        if (!(error instanceof _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w))
            throw error;
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .tell */ .q)(`error: ${error.message}`);
        return false;
    }
}
/** Whether the push may go on. It is the commit that is judged, and not the working tree. */
async function runPrePush() {
    let passed = true;
    for (const push of await readPushes(process.env))
        if (!(await passes(push)))
            passed = false;
    if (!passed)
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .tell */ .q)('The push is stopped. `git push --no-verify` skips this review.');
    return passed;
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

/***/ 56682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDecision: () => (/* binding */ runDecision),
  runReview: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/core/findings/decisions.ts
var decisions = __webpack_require__(12381);
// EXTERNAL MODULE: ./src/core/findings/life.ts
var life = __webpack_require__(32946);
// EXTERNAL MODULE: ./src/core/verdict/incomplete.ts
var incomplete = __webpack_require__(11741);
// EXTERNAL MODULE: ./src/report/files.ts + 2 modules
var files = __webpack_require__(13690);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/terminal/result.ts + 9 modules
var terminal_result = __webpack_require__(1445);
// EXTERNAL MODULE: ./src/review/manager.ts + 14 modules
var manager = __webpack_require__(15962);
// EXTERNAL MODULE: ./src/cli/change/request.ts + 1 modules
var request = __webpack_require__(36952);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/fix/last-review.ts
var last_review = __webpack_require__(1973);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
;// CONCATENATED MODULE: ./src/cli/local/flags.ts

const quoted = (value) => /^[\w./@:+-]+$/.test(value) ? value : (0,plain/* shellQuoted */.x)(value);
/** The flags that lead to the same ledger. Without them, Q1 could be another branch's finding. */
function flagsFor(options) {
    const valued = ['base', 'head', 'policy', 'profile', 'model'].map((name) => {
        const value = options[name];
        return value === undefined ? '' : ` --${name} ${quoted(value)}`;
    });
    return valued.join('') + (options.staged ? ' --staged' : '');
}

// EXTERNAL MODULE: ./src/cli/local/review.ts + 2 modules
var review = __webpack_require__(33314);
// EXTERNAL MODULE: ./src/cli/person.ts
var person = __webpack_require__(64221);
// EXTERNAL MODULE: ./src/cli/progress.ts
var cli_progress = __webpack_require__(9851);
;// CONCATENATED MODULE: ./src/cli/review.ts

















const UNFINISHED = 'The review did not finish. Run it again.';
const isLocal = ({ pr, document }) => pr === undefined && document === undefined;
function render(result, model, options) {
    const { stdout, env } = process;
    const style = { colour: (0,environment/* wantsColour */.Ml)(stdout, env), width: stdout.columns };
    const report = (0,terminal_result/* renderTerminal */.bF)(result, style) +
        (isLocal(options) ? (0,terminal_result/* nextCommands */._n)(result, flagsFor(options)) : '');
    const { plan, complete } = result;
    return 'unavailable' in model && plan && !complete ? `${(0,terminal_result/* renderPlan */.EG)(plan)}\n${report}` : report;
}
/** A pull request has its memory on GitHub, and a document has none. */
async function reviewOnce({ options, model, signal, watch }) {
    const { result } = await (0,request/* withRequest */.a)(options, signal, (request) => watch((record) => (0,manager/* review */.N)({ ...request, model, signal, record })));
    const [gitDir] = options.pr === undefined ? [] : await (0,folders/* askGit */.gG)('rev-parse', '--absolute-git-dir');
    if (gitDir !== undefined)
        await (0,last_review/* keepForFix */.u)(gitDir, result);
    return result;
}
async function reviewAndReport(given) {
    const { options, signal } = given;
    const model = (0,environment/* modelFrom */.Sn)(process.env);
    const audit = new files/* AuditLog */.SB();
    let out = options.out;
    const save = async (result) => {
        out ??= await (0,folders/* defaultOutFolder */.Y6)();
        await (0,folders/* makeOutFolder */.ZO)(out);
        return (await (0,files/* writeResultFiles */.SU)(out, result, audit)).resultPath;
    };
    const watch = async (run) => {
        // This finds a bad folder before money is spent, and a killed run leaves no older approval.
        await save((0,incomplete/* incompleteResult */.Gk)(UNFINISHED));
        const progress = (0,cli_progress/* showProgress */.R)(process.stderr, process.env);
        return run((event) => {
            audit.record(event);
            progress.hear(event);
        }).finally(progress.stop);
    };
    const job = { ...given, model, watch };
    const reviewing = isLocal(options)
        ? (0,review/* reviewLocally */.v)({ ...job, folder: process.cwd(), tell: cli_progress/* tell */.q }).then(({ result }) => result)
        : reviewOnce(job);
    const result = await reviewing.catch((error) => {
        if (signal.aborted)
            return (0,incomplete/* incompleteResult */.Gk)(interruption/* INTERRUPTED */.t);
        throw error;
    });
    process.stdout.write(options.json ? (0,files/* asJson */.vA)(result) : `\n${render(result, model, options)}`);
    process.stderr.write(`\n${(0,plain/* plain */.pj)(`Result: ${await save(result)}`)}\n`);
    return result.verdict;
}
const runReview = (options) => (0,interruption/* interruptibly */.I)((signal) => reviewAndReport({ options, signal }));
/** Stores a dispute or a waiver, and shows the review as it then stands. */
async function runDecision(given, options) {
    if (given.kind === 'waive')
        (0,person/* requirePerson */.J)();
    const [by = (0,external_node_os_.userInfo)().username] = await (0,folders/* askGit */.gG)('config', 'user.name');
    const decision = { ...given, by };
    const decide = async (ledger) => {
        if (given.kind === 'dispute')
            return decision;
        const { id, severity, title } = (0,life/* shownFinding */.Pg)((0,decisions/* findingToDecide */.jq)(ledger, decision));
        await (0,person/* confirm */.l)((0,plain/* plain */.pj)(`Waive ${id} (${severity}: ${title})?`), 'Nothing was waived.');
        return decision;
    };
    return (0,interruption/* interruptibly */.I)((signal) => reviewAndReport({ options, signal, decide }));
}


/***/ })

};
