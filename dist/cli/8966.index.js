export const id = 8966;
export const ids = [8966];
export const modules = {

/***/ 86710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   f: () => (/* binding */ KNOWN_MODELS),
/* harmony export */   t0: () => (/* binding */ knownModel)
/* harmony export */ });
const price = (input, output, cacheWrite, cacheRead) => ({
    input,
    output,
    cacheWrite,
    cacheRead,
});
const KNOWN_MODELS = new Map([
    ['claude-fable-5-2', { price: price(8, 40, 10, 0.2) }],
    ['claude-fable-5-1', { price: price(10, 50, 12.5, 0.25) }],
    ['claude-fable-5', { price: price(10, 50, 12.5, 1) }],
    ['claude-opus-5-6', { price: price(4, 20, 5, 0.2) }],
    ['claude-opus-5-5', { price: price(4, 20, 5, 0.2) }],
    ['claude-opus-5', { price: price(5, 25, 6.25, 0.5) }],
    ['claude-opus-4-8', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-opus-4-7', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-opus-4-6', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
    ['claude-sonnet-5-6', { price: price(2, 10, 2.5, 0.1) }],
    ['claude-sonnet-5-5', { price: price(2, 10, 2.5, 0.1) }],
    ['claude-sonnet-5', { price: price(2, 10, 2.5, 0.2) }],
    ['claude-sonnet-4-6', { price: price(3, 15, 3.75, 0.3), thinksOnRequest: true }],
    [
        'claude-haiku-5-5',
        {
            price: price(0.1, 0.5, 0.125, 0.01),
            longPrompt: { tokens: 100_000, price: price(0.5, 2.5, 0.625, 0.05) },
        },
    ],
    ['claude-haiku-4-5', { price: price(1, 5, 1.25, 0.1), maxOutput: 64_000, noEffort: true }],
]);
/** Without a date, and without what Bedrock puts around a name. */
const plainName = (model) => model.replace(/^.*\banthropic\.(claude-.+?)(-v\d+(:\d+)?)?$/, '$1').replace(/[-@]\d{8}$/, '');
const knownModel = (model) => KNOWN_MODELS.get(plainName(model));


/***/ }),

/***/ 28966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bedrockRoute: () => (/* binding */ bedrockRoute)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45958);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86710);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32869);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34357);
/* harmony import */ var _sign_in_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55623);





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
    ? `global.anthropic.${OLDER_MODELS.get((0,_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .plainName */ .MH)(model)) ?? model}`
    : model;
function bedrockRoute(region, baseUrl, silenceMs) {
    const client = new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv({
        ...(0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .commonOptions */ .OP)(silenceMs),
        awsRegion: region,
        ...(baseUrl !== null && { baseURL: baseUrl }),
    });
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .resetHeaders */ .SN)(client);
    return {
        stream: (request, sending) => client.messages.stream({ ...request, model: idOf(request.model) }, { ...sending, headers: OLDER_MODELS.has((0,_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .plainName */ .MH)(request.model)) ? OLDER_VERSION : {} }),
        secrets: client.apiKey ? [client.apiKey] : [],
        signInFault: (error, show) => (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).startsWith('Failed to resolve AWS credentials')
            ? (0,_sign_in_js__WEBPACK_IMPORTED_MODULE_4__/* .cloudSignInFault */ .U)(error, `There are no AWS credentials for Bedrock (${show((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .rootCause */ .es)(error))}). ${SIGN_IN}`)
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
/* harmony export */   tf: () => (/* binding */ apiRoot)
/* harmony export */ });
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


/***/ }),

/***/ 55623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ cloudSignInFault),
/* harmony export */   W: () => (/* binding */ isPassingStatus)
/* harmony export */ });
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32869);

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
function cloudSignInFault(error, lacking) {
    const status = statusIn(error);
    const passing = status === undefined ? NETWORK_TROUBLE.test((0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .rootCause */ .es)(error)) : isPassingStatus(status);
    return passing
        ? {
            reach: 'passing',
            cause: `The cloud's sign-in service failed (${status ?? (0,_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .rootCause */ .es)(error)}).`,
        }
        : { reach: 'session', cause: lacking };
}


/***/ })

};
