export const id = 7456;
export const ids = [7456];
export const modules = {

/***/ 47456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewOnPullRequest: () => (/* binding */ reviewOnPullRequest)
/* harmony export */ });
/* harmony import */ var _core_verdict_rounds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57112);
/* harmony import */ var _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _core_findings_life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32946);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20949);
/* harmony import */ var _core_verdict_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67696);
/* harmony import */ var _history_ledgers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70255);
/* harmony import */ var _change_pull_request_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5369);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5799);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(15611);
/* harmony import */ var _ledgers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58984);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33400);











async function ledgerOf(github, number, account) {
    for await (const each of (0,_history_ledgers_js__WEBPACK_IMPORTED_MODULE_4__/* .recentLedgers */ .M)(github, { since: 0, account })) {
        if (each.pull.number > number)
            continue;
        if (each.pull.number < number)
            break;
        if (each.kind === 'believed')
            return each.ledger;
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w(each.kind === 'none'
            ? `Quorum has not reviewed #${number}. Run quorum review --pr ${number}, then quorum fix.`
            : `The findings on #${number} cannot be used. ${_history_ledgers_js__WEBPACK_IMPORTED_MODULE_4__/* .DISBELIEFS */ .f[each.cause]}.`);
    }
    throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w(`There is no pull request #${number}. Check the number.`);
}
/** The findings that stand on a pull request, from its sealed ledger. */
async function reviewOnPullRequest(given, { policy, account }) {
    const address = (0,_change_pull_request_address_js__WEBPACK_IMPORTED_MODULE_5__/* .locatePullRequest */ .x)(given, await (0,_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)('remote', '-v'), process.env);
    const ledger = await (0,_interruption_js__WEBPACK_IMPORTED_MODULE_10__/* .interruptibly */ .I)((signal) => ledgerOf((0,_ledgers_js__WEBPACK_IMPORTED_MODULE_7__/* .connectTo */ .m)(address, signal), address.number, account).catch(_pull_request_js__WEBPACK_IMPORTED_MODULE_8__.explainToPerson));
    const findings = ledger.findings.map(_core_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg);
    const gating = findings.filter((finding) => finding.gating);
    const blocks = gating.some(({ severity }) => (0,_core_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, policy.blockAt));
    return {
        schemaVersion: _core_verdict_result_js__WEBPACK_IMPORTED_MODULE_3__/* .RESULT_SCHEMA_VERSION */ .tS,
        verdict: blocks ? 'BLOCKED' : gating.length > 0 ? 'CHANGES_REQUESTED' : 'APPROVED',
        escalated: (0,_core_verdict_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .isEscalated */ .pr)(ledger, policy),
        change: { headSha: ledger.gate.headSha },
        reasons: [],
        findings,
    };
}


/***/ })

};
