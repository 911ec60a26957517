export const id = 5595;
export const ids = [5595];
export const modules = {

/***/ 85595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   endpointRoute: () => (/* binding */ endpointRoute)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25603);
/* harmony import */ var _api_faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89727);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34357);



/** Anthropic's API or another server of its kind, with a key or without. */
function endpointRoute(connection, silenceMs) {
    const apiKey = connection.apiKey.trim();
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_0__/* .Anthropic */ .N({
        ...(0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .commonOptions */ .OP)(silenceMs),
        apiKey: apiKey || 'unused',
        baseURL: (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .apiRoot */ .tf)(connection.baseUrl),
    });
    (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .resetHeaders */ .SN)(client, apiKey ? {} : { Authorization: null });
    return {
        stream: (request, sending) => client.messages.stream(request, sending),
        secrets: apiKey ? [apiKey] : [],
        advice: {
            credential: 'key',
            rejected: _api_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_KEY */ .dZ,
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


/***/ })

};
