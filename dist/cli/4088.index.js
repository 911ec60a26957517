export const id = 4088;
export const ids = [4088];
export const modules = {

/***/ 34357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OP: () => (/* binding */ commonOptions),
/* harmony export */   SN: () => (/* binding */ resetHeaders),
/* harmony export */   Uj: () => (/* binding */ cloudSignInFault),
/* harmony export */   Wj: () => (/* binding */ isPassingStatus),
/* harmony export */   tf: () => (/* binding */ apiRoot)
/* harmony export */ });
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32869);

/** Whatever is left unset, the SDK takes from the environment or from a profile on disk. */
const commonOptions = (silenceMs) => ({
    webhookKey: null,
    logLevel: 'off',
    openTelemetry: false,
    maxRetries: 0,
    timeout: silenceMs,
    streamIdleTimeout: silenceMs,
    fetch(url, init) {
        init?.onSent?.();
        return fetch(url, init);
    },
});
/** No option stops a client's constructor from merging in ANTHROPIC_CUSTOM_HEADERS. */
function resetHeaders(client, headers = {}) {
    client._options.defaultHeaders = headers;
}
/** The SDK adds /v1/messages, and servers' manuals often give their address with some of that. */
const apiRoot = (baseUrl) => baseUrl?.replace(/(\/v1(\/messages)?)?\/*$/, '') ?? 'https://api.anthropic.com';
const NETWORK_TROUBLE = /^(ECONN|ETIMEDOUT|EAI_AGAIN|EPIPE|UND_ERR_)/;
const isPassingStatus = (status) => status >= 500 || status === 408 || status === 429;
/** Google's library has the status on the error, and AWS's in its metadata. */
function statusIn(error) {
    if (typeof error !== 'object' || error === null)
        return undefined;
    const { status, $metadata, cause } = error;
    return typeof status === 'number' ? status : ($metadata?.httpStatusCode ?? statusIn(cause));
}
/** Tells a cloud's token service that is in trouble from a credential that is missing or refused. */
function cloudSignInFault(error, lacking, fix) {
    const status = statusIn(error);
    const passing = status === undefined ? NETWORK_TROUBLE.test((0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .rootCause */ .es)(error)) : isPassingStatus(status);
    if (!passing)
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('credentials', 'session', lacking, fix);
    const cause = `The cloud's sign-in service failed (${status ?? (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .rootCause */ .es)(error)}).`;
    return (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .newFault */ .$U)('outage', 'passing', cause);
}


/***/ }),

/***/ 44088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   vertexRoute: () => (/* binding */ vertexRoute)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_vertex_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82033);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32869);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34357);




const SIGN_IN = 'In a workflow, run google-github-actions/auth before Quorum. Elsewhere, run `gcloud auth application-default login` or set GOOGLE_APPLICATION_CREDENTIALS.';
/** Vertex AI puts an @ before a date, and knows Haiku 4.5 only with its date. */
const idOf = (model) => model === 'claude-haiku-4-5' ? `${model}@20251001` : model.replace(/-(\d{8})$/, '@$1');
function vertexRoute({ region, project }, baseUrl, silenceMs) {
    const client = new _anthropic_ai_vertex_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicVertex */ .dc({
        ...(0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .commonOptions */ .OP)(silenceMs),
        region,
        projectId: project,
        ...(baseUrl !== null && { baseURL: baseUrl }),
    });
    (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .resetHeaders */ .SN)(client);
    return {
        stream: (request, sending) => client.messages.stream({ ...request, model: idOf(request.model) }, sending),
        secrets: [],
        signInFault: (error, show) => (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error).startsWith('Failed to acquire Google OAuth credentials')
            ? (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .cloudSignInFault */ .Uj)(error, `There are no Google credentials for Vertex AI (${show((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .rootCause */ .es)(error))}).`, SIGN_IN)
            : undefined,
        advice: {
            credential: 'Google account',
            rejected: SIGN_IN,
            denied: `Give it roles/aiplatform.user in the project ${project}, and enable the Vertex AI API there.`,
            unknown: `Enable it in the Model Garden of the project ${project}, and check that Vertex AI offers it in ${region}.`,
            unreachable: `Check that Vertex AI has a region named ${region}.`,
        },
    };
}


/***/ })

};
