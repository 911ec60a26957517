export const id = 7743;
export const ids = [7743];
export const modules = {

/***/ 7743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   federationRoute: () => (/* binding */ federationRoute)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25603);
/* harmony import */ var _anthropic_ai_sdk_lib_credentials_oidc_federation__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31490);
/* harmony import */ var _anthropic_ai_sdk_lib_credentials_types__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94994);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20949);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32869);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34357);






const AUDIENCE = 'https://api.anthropic.com';
const CHECK_PERMISSION = 'Check that the job has `id-token: write`, and re-run it.';
const CHECK_RULE = "Check anthropic-federation-rule-id and the ids that go with it, and that the rule matches this repository on every event: match its repository_id claim, since the subject varies. The Claude Console's Workload identity page lists each attempt.";
class NoIdentityToken extends Error {
}
/** The runner's toolkit gives the status only in its message, and "undefined" when no answer came. */
function mayPass({ message }) {
    const status = /Error Code : (\d+|undefined)/.exec(message)?.[1];
    return status === 'undefined' || (0,_route_js__WEBPACK_IMPORTED_MODULE_0__/* .isPassingStatus */ .Wj)(Number(status));
}
function signInFault(error, show) {
    if (error instanceof NoIdentityToken) {
        const cause = `GitHub gave no OIDC token (${show(error.message)}).`;
        if (mayPass(error))
            return (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .newFault */ .$U)('outage', 'passing', cause);
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .newFault */ .$U)('credentials', 'session', cause, CHECK_PERMISSION);
    }
    if (!(error instanceof _anthropic_ai_sdk_lib_credentials_types__WEBPACK_IMPORTED_MODULE_2__/* .WorkloadIdentityError */ .ot)) {
        return error instanceof Error && error.cause ? signInFault(error.cause, show) : undefined;
    }
    const { statusCode: status, message, body } = error;
    const said = show(status === null ? message : `${status}: ${(0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(body)}`);
    const passing = status === null ? /^Failed to reach/.test(message) : (0,_route_js__WEBPACK_IMPORTED_MODULE_0__/* .isPassingStatus */ .Wj)(status);
    if (passing)
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .newFault */ .$U)('outage', 'passing', `The exchange of GitHub's OIDC token failed (${said}).`);
    const cause = `GitHub's OIDC token was not accepted (${said}).`;
    return (0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .newFault */ .$U)('credentials', 'session', cause, CHECK_RULE);
}
/** Anthropic's API with no stored secret. The SDK exchanges again before a token runs out. */
function federationRoute({ ruleId, organizationId, serviceAccountId, workspaceId, identityToken }, baseUrl, silenceMs, stop) {
    const baseURL = (0,_route_js__WEBPACK_IMPORTED_MODULE_0__/* .apiRoot */ .tf)(baseUrl);
    const secrets = [];
    const exchange = (0,_anthropic_ai_sdk_lib_credentials_oidc_federation__WEBPACK_IMPORTED_MODULE_4__/* .oidcFederationProvider */ .g)({
        federationRuleId: ruleId,
        organizationId,
        serviceAccountId,
        workspaceId,
        baseURL,
        fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.any([stop, AbortSignal.timeout(silenceMs)]) }),
        async identityTokenProvider() {
            const token = await identityToken(AUDIENCE).catch((error) => {
                throw new NoIdentityToken((0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error));
            });
            secrets.push(token);
            return token;
        },
    });
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_5__/* .Anthropic */ .N({
        ...(0,_route_js__WEBPACK_IMPORTED_MODULE_0__/* .commonOptions */ .OP)(silenceMs),
        baseURL,
        async credentials(options) {
            const access = await exchange(options);
            secrets.push(access.token);
            return access;
        },
    });
    (0,_route_js__WEBPACK_IMPORTED_MODULE_0__/* .resetHeaders */ .SN)(client);
    return {
        stream: (request, sending) => client.messages.stream(request, sending),
        secrets,
        signInFault,
        advice: {
            credential: 'service account',
            rejected: CHECK_RULE,
            denied: 'Give its workspace access in the Claude Console, or choose another model.',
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
