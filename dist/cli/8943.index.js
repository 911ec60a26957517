export const id = 8943;
export const ids = [8943];
export const modules = {

/***/ 18943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPlan: () => (/* binding */ runPlan)
/* harmony export */ });
/* harmony import */ var _core_brief_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70455);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20949);
/* harmony import */ var _report_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3639);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87496);
/* harmony import */ var _review_planner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96945);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15611);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25865);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80283);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15107);










/** What is already known to stand in the way of the review. */
function warningsOf({ brief, rules, proposedPolicyProblems }, plan) {
    const needsBrief = plan.kind === 'code' && rules.policy.requirements !== 'optional';
    return [
        ...proposedPolicyProblems.map(_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ),
        ...(needsBrief && !(0,_core_brief_js__WEBPACK_IMPORTED_MODULE_7__/* .hasBrief */ .D)(brief) && brief.lacking !== null ? [brief.lacking] : []),
    ];
}
async function showPlan(request, { json, out }) {
    const { problems } = request.rules;
    // A plan made from the defaults would not be the plan that the policy asks for.
    if (problems.length > 0)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w(`The policy is invalid. ${problems.map(_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ).join(' ')}`);
    const plan = await (0,_review_planner_js__WEBPACK_IMPORTED_MODULE_3__/* .planReview */ .K)(request);
    process.stdout.write(json ? (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .asJson */ .vA)(plan) : (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .renderPlan */ .EG)(plan));
    for (const warning of warningsOf(request, plan))
        (0,_progress_js__WEBPACK_IMPORTED_MODULE_4__/* .tell */ .q)(`warning: ${warning}`);
    if (out === undefined)
        return;
    await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .makeOutFolder */ .ZO)(out, ['plan.json']);
    await (0,_report_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeJson */ .GF)(out, 'plan.json', plan);
}
const runPlan = (options) => (0,_interruption_js__WEBPACK_IMPORTED_MODULE_9__/* .interruptibly */ .I)((signal) => (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .withRequest */ .a)(options, signal, (request) => showPlan(request, options)));


/***/ })

};
