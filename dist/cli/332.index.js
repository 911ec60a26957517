export const id = 332;
export const ids = [332];
export const modules = {

/***/ 90332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runReview: () => (/* binding */ runReview)
/* harmony export */ });
/* harmony import */ var _core_incomplete_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43319);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3639);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80206);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87496);
/* harmony import */ var _review_manager_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78153);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47479);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15611);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25865);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80283);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15107);










const UNFINISHED = 'The review did not finish. Run it again.';
function render(result, model) {
    const report = (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .renderTerminal */ .bF)(result, { colour: (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .wantsColour */ .M)(process.stdout, process.env) });
    const { plan, complete } = result;
    return 'unavailable' in model && plan && !complete ? `${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .renderPlan */ .EG)(plan)}\n${report}` : report;
}
async function reviewInView(request, audit) {
    const progress = (0,_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .showProgress */ .R)(process.stderr, process.env);
    const record = (event) => {
        audit.record(event);
        progress.hear(event);
    };
    return (await (0,_review_manager_js__WEBPACK_IMPORTED_MODULE_3__/* .review */ .N)({ ...request, record }).finally(progress.stop)).result;
}
async function reviewAndReport(options, signal) {
    const model = (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .modelFrom */ .S)(process.env);
    const audit = new _report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .AuditLog */ .SB();
    let out = options.out;
    const save = async (result) => {
        out ??= await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultOutFolder */ .Y6)();
        await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .makeOutFolder */ .ZO)(out);
        return (await (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeResultFiles */ .SU)(out, result, audit)).resultPath;
    };
    const result = await (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .withRequest */ .a)(options, signal, async (request) => {
        // This finds a bad folder before money is spent, and a killed run leaves no older approval.
        await save((0,_core_incomplete_js__WEBPACK_IMPORTED_MODULE_0__/* .incompleteResult */ .Gk)(UNFINISHED));
        return reviewInView({ ...request, model, signal }, audit);
    }).catch((error) => {
        if (signal.aborted)
            return (0,_core_incomplete_js__WEBPACK_IMPORTED_MODULE_0__/* .incompleteResult */ .Gk)(_interruption_js__WEBPACK_IMPORTED_MODULE_8__/* .INTERRUPTED */ .t);
        throw error;
    });
    process.stdout.write(options.json ? (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .asJson */ .vA)(result) : `\n${render(result, model)}`);
    process.stderr.write(`\n${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_9__/* .plain */ .pj)(`Result: ${await save(result)}`)}\n`);
    return result.verdict;
}
const runReview = (options) => (0,_interruption_js__WEBPACK_IMPORTED_MODULE_8__/* .interruptibly */ .I)((signal) => reviewAndReport(options, signal));


/***/ })

};
