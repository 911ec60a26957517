export const id = 5617;
export const ids = [5617];
export const modules = {

/***/ 55617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runStopHook: () => (/* binding */ runStopHook)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12032);
/* harmony import */ var _report_terminal_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1445);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37711);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47479);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15611);
/* harmony import */ var _local_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33314);
// Claude Code's Stop hook: it sends the agent back to its findings once, and so cannot loop.







/** The client cuts a hook's output at 10,000 characters. */
const MOST_CHARACTERS = 9000;
/** Only findings hold the agent back. What it cannot mend, such as an outage, is told to the person. */
async function runStopHook() {
    const event = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.json)(process.stdin);
    if (!(0,_core_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(event) || event.stop_hook_active !== false)
        return;
    const folder = typeof event.cwd === 'string' ? event.cwd : process.cwd();
    const { result } = await (0,_interruption_js__WEBPACK_IMPORTED_MODULE_5__/* .interruptibly */ .I)((signal) => (0,_local_review_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewLocally */ .v)({
        folder,
        options: {},
        model: (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .modelFrom */ .Sn)(process.env),
        signal,
        tell: () => undefined,
        watch: (run) => run(() => undefined),
    }));
    if (result.verdict === 'APPROVED')
        return;
    const report = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)(`Quorum: ${(0,_report_terminal_result_js__WEBPACK_IMPORTED_MODULE_2__/* .renderTerminal */ .bF)(result, { colour: false })}`, MOST_CHARACTERS);
    const canAct = result.findings.some(({ gating }) => gating) && !result.escalated;
    const answer = canAct ? { decision: 'block', reason: report } : { systemMessage: report };
    process.stdout.write(`${JSON.stringify(answer)}\n`);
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


/***/ })

};
