export const id = 3705;
export const ids = [3705];
export const modules = {

/***/ 93705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewForAgent: () => (/* binding */ reviewForAgent)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20949);
/* harmony import */ var _core_verdict_incomplete_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11741);
/* harmony import */ var _git_local_worktrees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96386);
/* harmony import */ var _report_agent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75727);
/* harmony import */ var _report_terminal_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2636);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47479);
/* harmony import */ var _local_review_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33314);







async function reviewForAgent({ worktree, requirements, base, finding, reason = '' }, { home, signal, tell }) {
    const model = (0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .modelFrom */ .Sn)(process.env);
    if ('unavailable' in model)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w('Nothing was reviewed: this server has no API key. Ask the person to set ANTHROPIC_API_KEY where you are started. `quorum init --agent` writes a configuration that passes it on.');
    const { result, where } = await (0,_local_review_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewLocally */ .v)({
        folder: await (0,_git_local_worktrees_js__WEBPACK_IMPORTED_MODULE_1__/* .chooseWorktree */ .B)(home, worktree),
        options: { ...(base && { base }), ...(requirements && { requirementsText: requirements }) },
        ...(finding && {
            decide: () => Promise.resolve({ kind: 'dispute', finding, reason, by: 'an agent' }),
        }),
        model,
        signal,
        tell,
        watch: (run) => run((0,_report_terminal_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .tellProgress */ .Xj)(tell)),
    });
    return (0,_report_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .answerForAgent */ .V)((0,_core_verdict_incomplete_js__WEBPACK_IMPORTED_MODULE_0__/* .judgedOrIncomplete */ .l6)(result), where);
}


/***/ }),

/***/ 96386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ chooseWorktree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20949);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37711);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45189);
// Which working tree a caller means, when a server serves all of one repository's.





/** `quorum fix` keeps these for itself. */
const OURS = /^branch refs\/heads\/quorum\/fix-/;
const real = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(() => null);
/** The real folders of the repository that holds `home`. */
async function listWorktrees(home) {
    const context = { cwd: home, env: process.env };
    const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(context, ['worktree', 'list', '--porcelain']);
    if (status !== 0)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`Could not open a git repository in ${home} (${(0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .complaint */ .U4)(stderr)}). Start Quorum in your project's working tree.`);
    const found = [];
    for (const entry of stdout.toString().trim().split('\n\n')) {
        const [first = '', ...facts] = entry.split('\n');
        const folder = await real(first.slice('worktree '.length));
        if (folder !== null && !facts.includes('bare'))
            found.push({ folder, isOurs: facts.some((fact) => OURS.test(fact)) });
    }
    return found;
}
async function rootOf(folder) {
    const cwd = await real(folder);
    if (cwd === null)
        return null;
    const asked = await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)({ cwd, env: process.env }, ['rev-parse', '--show-toplevel']).catch(() => null);
    return asked?.status === 0 ? real(asked.stdout.toString().replace(/\n$/, '')) : null;
}
/**
 * The root of the worktree that `given` lies in. A server cannot see where its caller works, and the
 * wrong folder would pass, so among several it never guesses, unless `anyWillDo`.
 */
async function chooseWorktree(home, given, { anyWillDo = false } = {}) {
    const all = await listWorktrees(home);
    const folders = all.filter(({ isOurs }) => !isOurs).map(({ folder }) => folder);
    const choices = `Give worktree as the full path of the one that you work in: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(folders, 10)}.`;
    if (given === undefined) {
        if (folders.length <= 1 || anyWillDo)
            return home;
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`Nothing was reviewed: this repository has several worktrees. ${choices}`);
    }
    // The caller's own folder is unknown, so "." could mean any of them.
    if (folders.length > 1 && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(given))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`Nothing was reviewed: ${given} is not a full path. ${choices}`);
    const root = await rootOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(home, given));
    if (root !== null && all.some(({ folder }) => folder === root))
        return root;
    throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${given} is in no worktree of this repository. ${choices}`);
}


/***/ }),

/***/ 75727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ answerForAgent)
/* harmony export */ });
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14512);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64792);


const MOST_FILES = 100;
function answerForAgent(result, where) {
    const { verdict, complete, reasons, findings, notes, usage, plan, escalated } = result;
    const { title, nextStep } = (0,_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .headlineOf */ .g)(result);
    const paths = plan?.files.filter(({ excluded }) => excluded === null).map(({ path }) => path) ?? [];
    return {
        verdict,
        complete,
        summary: [`${title}.`, nextStep, ...(escalated ? [_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .ASK_A_PERSON */ .AE] : [])].join(' '),
        read: where && { ...where, files: paths.slice(0, MOST_FILES), file_count: paths.length },
        reasons,
        findings: findings.filter(({ status }) => status === 'open'),
        closed: findings
            .filter(({ status }) => status !== 'open')
            .map(({ id, title: about, status, statusReason }) => ({
            id,
            title: about,
            status,
            statusReason,
        })),
        notes,
        cost_usd: usage.costUsd,
    };
}


/***/ })

};
