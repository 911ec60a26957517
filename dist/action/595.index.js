export const id = 595;
export const ids = [595];
export const modules = {

/***/ 85595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   endpointRoute: () => (/* binding */ endpointRoute)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25603);
/* harmony import */ var _transport_faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57130);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34357);



/** Anthropic's API or another server of its kind, with a key or without. */
function endpointRoute(connection, silenceMs) {
    const apiKey = connection.apiKey.trim();
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_0__/* .Anthropic */ .N({
        ...(0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .commonOptions */ .OP)(silenceMs),
        apiKey: apiKey || 'unused',
        baseURL: (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .apiRoot */ .tf)(connection.baseUrl),
    });
    (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .resetHeaders */ .SN)(client, {
        ...(!apiKey && { Authorization: null }),
        ...(connection.workspaceId && { 'anthropic-workspace-id': connection.workspaceId }),
    });
    return {
        stream: (request, sending) => client.messages.stream(request, sending),
        secrets: apiKey ? [apiKey] : [],
        advice: {
            credential: 'key',
            rejected: _transport_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_KEY */ .dZ,
            denied: 'Give it access, or choose another model.',
        },
    };
}


/***/ }),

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


/***/ })

};
