export const id = 8966;
export const ids = [8966];
export const modules = {

/***/ 28966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bedrockRoute: () => (/* binding */ bedrockRoute)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45958);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24371);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20949);
/* harmony import */ var _cost_catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99116);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32869);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34357);






const SIGN_IN = 'In a workflow, run aws-actions/configure-aws-credentials before Quorum. Elsewhere, set AWS_PROFILE, the AWS access key variables or AWS_BEARER_TOKEN_BEDROCK.';
/** Bedrock has ids of its own for these, and does not serve them the current API version. */
const OLDER_MODELS = new Map([
    ['claude-opus-4-6', 'claude-opus-4-6-v1'],
    ['claude-sonnet-4-6', 'claude-sonnet-4-6'],
    ['claude-haiku-4-5', 'claude-haiku-4-5-20251001-v1:0'],
]);
const OLDER_VERSION = { 'anthropic-version': 'bedrock-2023-05-31' };
/** A plain name gets the global inference profile. Any other is Bedrock's already. */
const idOf = (model) => model.startsWith('claude-')
    ? `global.anthropic.${OLDER_MODELS.get((0,_cost_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .plainName */ .MH)(model)) ?? model}`
    : model;
/** Node's fetch gives up after five silent minutes of its own accord. Our own limits stay. */
const UNHURRIED = {
    dispatch: (options, handler) => (0,undici__WEBPACK_IMPORTED_MODULE_1__/* .getGlobalDispatcher */ .xo)().dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
};
function bedrockRoute(region, baseUrl, silenceMs) {
    const client = new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv({
        ...(0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .commonOptions */ .OP)(silenceMs),
        fetchOptions: { dispatcher: UNHURRIED },
        awsRegion: region,
        ...(baseUrl !== null && { baseURL: baseUrl }),
    });
    (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .resetHeaders */ .SN)(client);
    return {
        stream: (request, sending) => client.messages.stream({ ...request, model: idOf(request.model) }, { ...sending, headers: OLDER_MODELS.has((0,_cost_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .plainName */ .MH)(request.model)) ? OLDER_VERSION : {} }),
        secrets: client.apiKey ? [client.apiKey] : [],
        signInFault: (error, show) => (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error).startsWith('Failed to resolve AWS credentials')
            ? (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .cloudSignInFault */ .Uj)(error, `There are no AWS credentials for Bedrock (${show((0,_fault_js__WEBPACK_IMPORTED_MODULE_5__/* .rootCause */ .es)(error))}).`, SIGN_IN)
            : undefined,
        advice: {
            credential: 'AWS identity',
            rejected: SIGN_IN,
            denied: 'Check that its credentials are current, that it is allowed bedrock:InvokeModelWithResponseStream, and that the account has access to the model in the Bedrock console.',
            unknown: `Check that Bedrock offers it in ${region}, or give its inference profile's id in the model, triage-model or fallback-model setting.`,
            unreachable: `Check that Bedrock has a region named ${region}.`,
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
