export const id = 5628;
export const ids = [5628];
export const modules = {

/***/ 89727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ CHECK_URL),
/* harmony export */   Nk: () => (/* binding */ apiFault),
/* harmony export */   dZ: () => (/* binding */ CHECK_KEY)
/* harmony export */ });
const CHECK_KEY = 'Check the anthropic-api-key input or ANTHROPIC_API_KEY.';
const CHECK_URL = 'Check the anthropic-base-url input or ANTHROPIC_BASE_URL.';
const CHECK_MODEL = 'It may be retired or misspelt: check the model, triage-model and fallback-model settings, and the base URL if you set one.';
/** Bedrock says this with status 400. */
const UNKNOWN_MODEL = /model identifier is invalid|on-demand throughput/i;
const TOO_LONG = /(prompt|input) is too long|exceeds the available context|maximum context length/i;
const BILLING = /credit balance|spend(ing)?[ _]limit|usage limit|billing/i;
function requestedWait(headers) {
    const after = headers?.get('retry-after') ?? '';
    const wait = [
        parseFloat(headers?.get('retry-after-ms') ?? ''),
        parseFloat(after) * 1000,
        Date.parse(after) - Date.now(),
    ].find((candidate) => !Number.isNaN(candidate));
    return wait === undefined ? undefined : Math.max(0, wait);
}
function byStatus({ status, type, code, message }, model, advice) {
    const label = status === undefined ? 'mid-reply' : String(status);
    const said = message ? `(${label}: ${message})` : `(${label})`;
    if (status === 401) {
        return {
            reach: 'session',
            cause: `The model API rejected the ${advice.credential} (401). ${advice.rejected}`,
        };
    }
    const billing = status === 400 ? BILLING.test(message) : BILLING.test(`${type ?? ''} ${code ?? ''}`);
    if (status === 402 || billing) {
        return {
            reach: 'session',
            cause: `The model API refused the call for a billing reason ${said}. Add credit or raise the account's spend limit, then run the review again.`,
        };
    }
    if (status === 403 || (status === 400 && /retention/i.test(message))) {
        return {
            reach: 'model',
            cause: `The ${advice.credential} may not use ${model} ${said}. ${advice.denied}`,
        };
    }
    if (status === 404 || UNKNOWN_MODEL.test(message)) {
        return {
            reach: 'model',
            cause: `The model API does not know ${model} ${said}. ${advice.unknown ?? CHECK_MODEL}`,
        };
    }
    if (status === 413 || TOO_LONG.test(message)) {
        return {
            reach: 'task',
            cause: `The request is too large for ${model} ${said}. Split the change, or exclude generated files in the policy.${model.includes('claude') ? '' : ' For a small model, set context-window there too.'}`,
        };
    }
    if (status === 429) {
        return { reach: 'passing', cause: `The model API's rate limit was reached ${said}.` };
    }
    if (status === 529 || status === 503 || type === 'overloaded_error') {
        return { reach: 'passing', overloaded: true, cause: `${model} is overloaded (${label}).` };
    }
    if (status === undefined || status >= 500 || status === 408 || status === 409) {
        return { reach: 'passing', cause: `The model API failed ${said}.` };
    }
    return {
        reach: /schema|grammar|\bstrict\b/i.test(message) ? 'strict' : 'task',
        rejected: true,
        cause: `The model API rejected the request to ${model} ${said}.`,
    };
}
function apiFault(error, model, advice) {
    const fault = { ...byStatus(error, model, advice), waitMs: requestedWait(error.headers) };
    // In a stream, the headers are those of the response that had begun well.
    const retry = error.status === undefined ? null : error.headers?.get('x-should-retry');
    if (retry === 'true' && fault.reach !== 'session')
        return { ...fault, reach: 'passing' };
    if (retry === 'false' && fault.reach === 'passing')
        return { ...fault, reach: 'task', rejected: true };
    return fault;
}


/***/ }),

/***/ 93585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect),
  x: () => (/* binding */ connectionFault)
});

// EXTERNAL MODULE: ./src/model/api-faults.ts
var api_faults = __webpack_require__(89727);
// EXTERNAL MODULE: ./src/model/fault.ts
var model_fault = __webpack_require__(32869);
;// CONCATENATED MODULE: ./src/model/failures.ts


const MAX_DETAIL_LENGTH = 300;
/** Anthropic and Vertex AI put it under `error`, the latter in a list. Bedrock has it on top. */
function messageIn(body) {
    if (typeof body !== 'object' || body === null)
        return '';
    if (Array.isArray(body))
        return messageIn(body[0]);
    if ('error' in body)
        return typeof body.error === 'string' ? body.error : messageIn(body.error);
    return 'message' in body && typeof body.message === 'string' ? body.message : '';
}
/** A gateway may echo the key in its error. */
const showable = (text, { secrets }) => Array.from(secrets
    .reduce((masked, secret) => masked.replaceAll(secret, '***'), text)
    .replace(/\s+/g, ' ')
    .trim())
    .slice(0, MAX_DETAIL_LENGTH)
    .join('');
/** Reads what an SDK throws. */
function faultOf(error, { sdk, route, baseUrl, model, begun }) {
    const show = (text) => showable(text, route);
    const signInFault = route.signInFault?.(error, show);
    if (signInFault)
        return signInFault;
    if (error instanceof sdk.APIConnectionTimeoutError) {
        return { reach: 'passing', cause: 'The model API stopped answering.' };
    }
    if (error instanceof sdk.APIError && !(error instanceof sdk.APIConnectionError)) {
        const { status, headers, type, errorCode, error: body, } = error;
        const message = show(messageIn(body));
        return (0,api_faults/* apiFault */.Nk)({ status, headers, type, code: errorCode, message }, model, route.advice);
    }
    const detail = show((0,model_fault/* rootCause */.es)(error));
    const hint = baseUrl === null ? (route.advice.unreachable ?? '') : api_faults/* CHECK_URL */.$H;
    return {
        reach: 'passing',
        cause: begun
            ? `The model's reply broke off (${detail}).`
            : `The model API could not be reached (${detail}). ${hint}`.trim(),
    };
}

;// CONCATENATED MODULE: ./src/model/providers/open.ts
/** Loads the one provider that is named. No other ever takes its place. */
async function openRoute(connection, silenceMs, signal) {
    const { provider, baseUrl } = connection;
    switch (provider?.name) {
        case undefined:
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(5595)]).then(__webpack_require__.bind(__webpack_require__, 85595))).endpointRoute(connection, silenceMs);
        case 'federation':
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(7743)]).then(__webpack_require__.bind(__webpack_require__, 7743))).federationRoute(provider, baseUrl, silenceMs, signal);
        case 'bedrock':
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(5958), __webpack_require__.e(8966)]).then(__webpack_require__.bind(__webpack_require__, 28966))).bedrockRoute(provider.region, baseUrl, silenceMs);
        case 'vertex':
            return (await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(2033), __webpack_require__.e(4088)]).then(__webpack_require__.bind(__webpack_require__, 44088))).vertexRoute(provider, baseUrl, silenceMs);
    }
}

;// CONCATENATED MODULE: ./src/model/watch.ts

const NO_SIGN_IN = {
    reach: 'passing',
    cause: "Signing in to the model's provider got no answer.",
};
const TOO_SLOW = {
    reach: 'passing',
    cause: 'The model did not finish its reply in time. If it is a slow one, raise timeout-minutes.',
};
/**
 * Bounds one attempt. The SDKs await credentials outside their own signal and time limits, and
 * take a ping for a sign of life.
 */
class Watch {
    stop;
    /** Whether the request has left, and so may be billed. */
    sent = false;
    /** Why the attempt was cut short, if it was. */
    fault;
    #cut = new AbortController();
    #signInTimer;
    #attemptTimer;
    constructor(stop, { signIn, attempt }) {
        this.stop = stop;
        this.#signInTimer = setTimeout(() => this.#cutShort(NO_SIGN_IN), signIn);
        this.#attemptTimer = setTimeout(() => this.#cutShort(TOO_SLOW), attempt);
        stop.addEventListener('abort', this.#onStop);
        if (stop.aborted)
            this.#onStop();
    }
    get signal() {
        return this.#cut.signal;
    }
    onSent = () => {
        this.sent = true;
        clearTimeout(this.#signInTimer);
    };
    /** Rejects as soon as the attempt is cut short, whether or not `work` heeds the signal. */
    race(work) {
        return new Promise((resolve, reject) => {
            const giveUp = () => reject(new Error(this.fault?.cause));
            work.then(resolve, reject);
            this.signal.addEventListener('abort', giveUp);
            if (this.signal.aborted)
                giveUp();
        });
    }
    end() {
        clearTimeout(this.#signInTimer);
        clearTimeout(this.#attemptTimer);
        this.stop.removeEventListener('abort', this.#onStop);
    }
    #onStop = () => this.#cutShort((0,model_fault/* stoppedBy */.$)(this.stop));
    #cutShort(fault) {
        this.fault ??= fault;
        this.#cut.abort();
    }
}

;// CONCATENATED MODULE: ./src/model/client.ts





const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|bad port/i;
/** Why no call can work over this connection, if that is plain without trying. */
function connectionFault({ apiKey, baseUrl, provider }) {
    if (baseUrl !== null && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
        return `The model API's base URL is not an http or https address. ${api_faults/* CHECK_URL */.$H}`;
    }
    if (provider)
        return null;
    if (baseUrl === null && !apiKey.trim())
        return `There is no key for the model API. ${api_faults/* CHECK_KEY */.dZ}`;
    if (/[^ -~]/.test(apiKey.trim())) {
        return `The model API key holds a line break or another character that no key has. ${api_faults/* CHECK_KEY */.dZ}`;
    }
    return null;
}
/** Loads the SDK, which runs that call no model never pay for. */
async function connect(connection, timing, signal) {
    const sdk = await Promise.all(/* import() */[__webpack_require__.e(5603), __webpack_require__.e(8582)]).then(__webpack_require__.bind(__webpack_require__, 8582));
    const { baseUrl, provider } = connection;
    let current = openRoute(connection, timing.silence, signal);
    await current;
    async function send(...[request, onStart]) {
        const opening = (current ??= openRoute(connection, timing.silence, signal));
        const route = await opening;
        const watch = new Watch(signal, timing);
        let partial;
        try {
            const fetchOptions = { onSent: watch.onSent };
            const stream = route.stream(request, { signal: watch.signal, fetchOptions });
            stream.on('streamEvent', (event, snapshot) => {
                partial = snapshot;
                if (event.type === 'message_start')
                    onStart();
            });
            return { message: await watch.race(stream.finalMessage()) };
        }
        catch (error) {
            const status = error instanceof sdk.APIError ? error.status : undefined;
            // A client holds on to its sign-in, even one that stalled, failed or was revoked.
            if (provider && current === opening && (!watch.sent || status === 401))
                current = undefined;
            const turnedAway = !watch.sent || status !== undefined || NEVER_CONNECTED.test((0,model_fault/* rootCause */.es)(error));
            const begun = partial !== undefined;
            const fault = watch.fault ?? faultOf(error, { sdk, route, baseUrl, model: request.model, begun });
            return { fault, accepted: begun || !turnedAway, partial, unauthorized: status === 401 };
        }
        finally {
            watch.end();
        }
    }
    // A key stays rejected, but a provider's token can be had anew.
    return async (...call) => {
        const exchange = await send(...call);
        return provider && 'fault' in exchange && exchange.unauthorized ? send(...call) : exchange;
    };
}


/***/ }),

/***/ 32869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ stoppedBy),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   es: () => (/* binding */ rootCause)
/* harmony export */ });
const messageOf = (error) => typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
function rootCause(error) {
    if (typeof error !== 'object' || error === null)
        return String(error);
    if ('cause' in error && error.cause)
        return rootCause(error.cause);
    return 'code' in error && typeof error.code === 'string' ? error.code : messageOf(error);
}
const sentence = (text) => text.trim().replace(/(?<![.!?…])$/, '.');
const stoppedBy = (signal) => ({
    cause: sentence(messageOf(signal.reason)),
    reach: 'task',
});


/***/ }),

/***/ 49564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ Agents)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/model/prices.ts
var model_prices = __webpack_require__(10435);
;// CONCATENATED MODULE: ./src/model/budget.ts

/** With less room than this to think and report, a call would only be cut off. */
const FEWEST_OUTPUT_TOKENS = 4096;
/** Keeps the spend, plus the worst case of every call in flight, within the cap. */
class Budget {
    capUsd;
    #usage = {
        calls: 0,
        inputTokens: 0,
        cacheWriteTokens: 0,
        cacheReadTokens: 0,
        outputTokens: 0,
        costUsd: 0,
    };
    #held = new Set();
    #waiting = [];
    constructor(capUsd) {
        this.capUsd = capUsd;
    }
    get usage() {
        return { ...this.#usage };
    }
    /** Null when the call cannot fit, even with less output and nothing else in flight. */
    async reserve(price, promptTokens, wanted) {
        const promptUsd = Math.max((0,model_prices/* costOf */.ho)(price, { inputTokens: promptTokens }), (0,model_prices/* costOf */.ho)(price, { cacheWriteTokens: promptTokens }), (0,model_prices/* costOf */.ho)(price, { cacheReadTokens: promptTokens }));
        const worstCase = (outputTokens) => promptUsd + (0,model_prices/* costOf */.ho)(price, { outputTokens });
        for (;;) {
            const unspent = this.capUsd - this.#usage.costUsd;
            const held = [...this.#held].reduce((sum, { usd }) => sum + usd, 0);
            if (worstCase(wanted) <= unspent - held)
                return this.#hold(worstCase(wanted), wanted);
            if (worstCase(Math.min(wanted, FEWEST_OUTPUT_TOKENS)) > unspent)
                return null;
            if (this.#held.size === 0) {
                const affordable = Math.floor((unspent - promptUsd) / (0,model_prices/* costOf */.ho)(price, { outputTokens: 1 }));
                return this.#hold(worstCase(affordable), affordable);
            }
            await new Promise((resolve) => this.#waiting.push(resolve));
        }
    }
    /** The cause to give when the cap stopped a task. The cap may be the rest of a larger budget. */
    shortfall() {
        const left = Math.max(0, this.capUsd - this.#usage.costUsd).toFixed(2);
        return `The budget is too small to finish: the ${left} USD that is left cannot cover another call. Raise max-cost-usd, or split the change.`;
    }
    #hold(usd, maxTokens) {
        const hold = { usd };
        this.#held.add(hold);
        return {
            maxTokens,
            settle: (tokens, costUsd) => {
                this.#held.delete(hold);
                if (tokens)
                    this.#book(tokens, costUsd);
                for (const wake of this.#waiting.splice(0))
                    wake();
            },
        };
    }
    #book(tokens, costUsd) {
        this.#usage.calls += 1;
        this.#usage.inputTokens += tokens.inputTokens;
        this.#usage.cacheWriteTokens += tokens.cacheWriteTokens;
        this.#usage.cacheReadTokens += tokens.cacheReadTokens;
        this.#usage.outputTokens += tokens.outputTokens;
        this.#usage.costUsd += costUsd;
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/model/tokens.ts
// Bytes, not characters: text outside ASCII takes more tokens for each character.
const estimateTokens = (text) => Math.ceil(Buffer.byteLength(text) / 2.5);
/** For limits that must hold: a token stands for a byte at least, and crafted text comes close. */
const mostTokens = (text) => Buffer.byteLength(text);

;// CONCATENATED MODULE: ./src/model/billing.ts

/** Well above what any model writes. Thinking is billed but not shown, so only time can bound it. */
const MOST_TOKENS_PER_MS = 0.5;
// Other servers leave counts out, and one NaN in the spend would turn the cap off.
const counted = (tokens) => typeof tokens === 'number' && tokens > 0 ? tokens : 0;
const countsOf = (usage) => ({
    inputTokens: counted(usage?.input_tokens),
    cacheWriteTokens: counted(usage?.cache_creation_input_tokens),
    cacheReadTokens: counted(usage?.cache_read_input_tokens),
    outputTokens: counted(usage?.output_tokens),
});
/** What a call used or, where the API did not say, may have used. Null when it was turned away. */
function billedTokens(exchange, call) {
    if ('fault' in exchange && !exchange.accepted)
        return null;
    const reply = 'message' in exchange ? exchange.message : exchange.partial;
    const told = countsOf(reply?.usage);
    const toldPrompt = told.inputTokens + told.cacheWriteTokens + told.cacheReadTokens > 0;
    const prompt = toldPrompt ? told : { ...told, cacheWriteTokens: call.promptTokens };
    if ('message' in exchange && told.outputTokens > 0)
        return prompt;
    const written = Math.max(told.outputTokens, mostTokens(JSON.stringify(reply?.content ?? [])), Math.ceil(call.elapsedMs * MOST_TOKENS_PER_MS));
    return { ...prompt, outputTokens: Math.min(call.maxTokens, written) };
}

// EXTERNAL MODULE: ./src/model/client.ts + 3 modules
var client = __webpack_require__(93585);
// EXTERNAL MODULE: ./src/model/fault.ts
var fault = __webpack_require__(32869);
;// CONCATENATED MODULE: ./src/model/lasting-faults.ts
/** Remembers the faults that another call would only repeat. */
class LastingFaults {
    #session;
    #byModel = new Map();
    #suspect = new Set();
    of(model) {
        return this.#session ?? this.#byModel.get(model);
    }
    /** `strict`: the call had strict tools, and so can be made again without. */
    note(model, fault, strict = false) {
        if (fault.reach === 'session')
            this.#session ??= fault;
        if (fault.reach === 'model')
            this.#byModel.set(model, fault);
        const final = fault.reach === 'task' || (fault.reach === 'strict' && !strict);
        if (fault.rejected && final)
            this.noteGivingUp(model, { ...fault, reach: 'task' });
    }
    /**
     * One task's request may be what fails, and must not take the other tasks with it.
     * Two that give up with no reply between them show that the model is out.
     */
    noteGivingUp(model, fault) {
        if (this.#suspect.has(model) && !this.#byModel.has(model))
            this.#byModel.set(model, fault);
        this.#suspect.add(model);
    }
    noteReply(model) {
        this.#suspect.delete(model);
    }
}

// EXTERNAL MODULE: ./src/model/catalog.ts
var catalog = __webpack_require__(86710);
;// CONCATENATED MODULE: ./src/model/request.ts

/** Half a surrogate pair makes the API reject the whole request. */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, '\uFFFD');
/** No block for blank text, which the API rejects. */
const textBlocks = (text) => text.trim() ? [{ type: 'text', text: wellFormed(text) }] : [];
const markLast = (blocks) => blocks.map((block, index) => index === blocks.length - 1 ? { ...block, cache_control: { type: 'ephemeral' } } : block);
/** Unknown models get the limit that every known one allows. */
function outputLimitOf(model) {
    const known = (0,catalog/* knownModel */.t0)(model);
    return known ? (known.maxOutput ?? 128_000) : 64_000;
}
function buildRequest(prompt, history, maxTokens) {
    const known = (0,catalog/* knownModel */.t0)(prompt.model);
    // A marker looks back only 20 blocks, so the previous one stays for a turn with many tool calls.
    const marked = history.filter(({ role }) => role === 'user').slice(-2);
    return {
        model: prompt.model,
        max_tokens: Math.min(maxTokens, outputLimitOf(prompt.model)),
        ...(!known?.noEffort && { output_config: { effort: prompt.effort } }),
        ...(known?.thinksOnRequest && { thinking: { type: 'adaptive' } }),
        tools: prompt.tools.map(({ name, description, inputSchema }) => ({
            name,
            description,
            input_schema: { type: 'object', ...inputSchema },
            ...(prompt.strict && { strict: true }),
        })),
        system: textBlocks(prompt.system),
        messages: [
            {
                role: 'user',
                content: [...markLast(textBlocks(prompt.shared)), ...textBlocks(prompt.roleBlock)],
            },
            ...history.map((turn) => turn.role === 'user' && marked.includes(turn)
                ? { ...turn, content: markLast(turn.content) }
                : turn),
        ],
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/model/shared-prefix.ts

/**
 * A cache entry is readable only once the response that writes it begins,
 * so one call with this prefix leads and the rest wait for it.
 */
class SharedPrefix {
    rank;
    #opened;
    #open;
    #timer;
    /** Calls of an older prefix, with a lower `rank`, get slots first, before its entry expires. */
    constructor(rank) {
        this.rank = rank;
    }
    /** Resolves at once for the first caller, and for the others on `open`. */
    async join() {
        if (this.#opened)
            return this.#opened;
        this.#opened = new Promise((resolve) => (this.#open = resolve));
    }
    openWithin(ms) {
        if (this.#open)
            this.#timer ??= setTimeout(() => this.open(), ms);
    }
    open() {
        clearTimeout(this.#timer);
        this.#open?.();
        this.#open = undefined;
    }
}
const prefixKey = ({ model, effort, strict, tools, system, shared }) => (0,external_node_crypto_.createHash)('sha256')
    .update(JSON.stringify([model, effort, strict, tools, system]))
    .update(shared)
    .digest('base64');

;// CONCATENATED MODULE: ./src/model/slots.ts
/** Bounds the calls in flight. The lowest rank goes first, and equal ranks in order of arrival. */
class Slots {
    #free;
    #queue = [];
    constructor(size) {
        this.#free = size;
    }
    async run(rank, work) {
        if (this.#free > 0)
            this.#free -= 1;
        else {
            await new Promise((admit) => {
                const place = this.#queue.findLastIndex((waiter) => waiter.rank <= rank) + 1;
                this.#queue.splice(place, 0, { rank, admit });
            });
        }
        try {
            return await work();
        }
        finally {
            const next = this.#queue.shift();
            if (next)
                next.admit();
            else
                this.#free += 1;
        }
    }
}

;// CONCATENATED MODULE: ./src/model/window.ts

const FEWEST_REPLY_TOKENS = 1024;
/** Tokenizers join neither two words, nor a word and the punctuation that ends it. */
const OWN_TOKEN = /[\p{L}\p{M}]+|\p{N}+|[^\s\p{L}\p{M}\p{N}](?=\s)/gu;
const WIDEN = 'Give the model a larger window on its server, and set context-window in the policy to match.';
/** The request with no more output than the window has room for. Null `window`: no limit of ours. */
function fitWindow(request, window) {
    if (window === null)
        return request;
    const tokens = estimateTokens(JSON.stringify(request));
    if (window - tokens >= FEWEST_REPLY_TOKENS) {
        return { ...request, max_tokens: Math.min(request.max_tokens, window - tokens) };
    }
    const cause = `The prompt, of up to ${tokens} tokens, leaves ${request.model} no room to reply in its window of ${window}. ${WIDEN}`;
    return { fault: { reach: 'task', cause } };
}
function textsOf(content) {
    if (typeof content === 'string')
        return [content];
    return (content ?? []).flatMap((block) => {
        if (block.type === 'text')
            return [block.text];
        return block.type === 'tool_result' && typeof block.content === 'string' ? [block.content] : [];
    });
}
function fewestTokens({ system, messages }) {
    const text = [system, ...messages.map(({ content }) => content)].flatMap(textsOf).join('\n');
    return Math.min(text.match(OWN_TOKEN)?.length ?? 0, estimateTokens(text));
}
/**
 * Some servers, Ollama among them, cut a long prompt and answer as if they had read it all.
 * Only their count of its tokens gives that away.
 */
function truncation(request, readTokens) {
    const sent = fewestTokens(request);
    if (readTokens >= sent)
        return null;
    return {
        reach: 'task',
        cause: `The server cut the prompt short: ${request.model} read ${readTokens} tokens of at least ${sent}, so its reply does not count. ${WIDEN}`,
    };
}
/** Null when the model's API is known to refuse what does not fit. */
const windowWarning = (model, window) => window !== null || model.includes('claude')
    ? null
    : `No context window is known for ${model}, and a server that trims a little from a long prompt may go unnoticed. Set context-window in the policy.`;

;// CONCATENATED MODULE: ./src/model/caller.ts











const MAX_ATTEMPTS = 5;
/** Fewer for calls that break after the API has taken them: each is slow, and paid for. */
const MAX_BROKEN_ATTEMPTS = 3;
/** The API adds its own instructions for tools to the prompt. */
const HIDDEN_PROMPT_TOKENS = 1000;
/** Gets one reply at a time for each conversation, within the limits that they all share. */
class Caller {
    #options;
    #slots;
    #prefixes = new Map();
    #lasting = new LastingFaults();
    #send;
    constructor(options) {
        this.#options = options;
        this.#slots = new Slots(options.maxConcurrency);
        // The SDK loads while the prompts are gathered. The first call meets any fault in that.
        this.#connect().catch(() => undefined);
    }
    async call(call) {
        const cause = (0,client/* connectionFault */.x)(this.#options.connection);
        if (cause)
            return { fault: { cause, reach: 'session' } };
        const key = prefixKey(call.prompt);
        const prefix = this.#prefixes.get(key) ?? new SharedPrefix(this.#prefixes.size);
        this.#prefixes.set(key, prefix);
        await prefix.join();
        try {
            return await this.#retrying(call, prefix);
        }
        finally {
            prefix.open();
        }
    }
    async #retrying(call, prefix) {
        const { signal, timing, onEvent } = this.#options;
        const { agent, model } = call.prompt;
        for (let attempt = 1, broken = 0;; attempt += 1) {
            const result = await this.#slots.run(prefix.rank, () => this.#attempt(call, prefix));
            if ('message' in result || result.fault.reach !== 'passing')
                return result;
            const { cause } = result.fault;
            const wait = result.fault.waitMs ?? timing.backoff * 2 ** (attempt - 1) * (1 - Math.random() / 4);
            if (wait > timing.longestWait) {
                const advice = `It asks for a wait of ${Math.ceil(wait / 60_000)} minutes; run the review again after that.`;
                const fault = { ...result.fault, reach: 'model', cause: `${cause} ${advice}` };
                this.#lasting.note(model, fault);
                return { fault };
            }
            if (result.accepted)
                broken += 1;
            if (attempt === MAX_ATTEMPTS || broken === MAX_BROKEN_ATTEMPTS) {
                const advice = `All ${attempt} attempts failed; run the review again later.`;
                const fault = { ...result.fault, reach: 'task', cause: `${cause} ${advice}` };
                this.#lasting.noteGivingUp(model, fault);
                return { fault };
            }
            onEvent({ type: 'retry', agent, cause });
            // When the signal cuts the wait short, the next attempt reports it.
            await (0,promises_.setTimeout)(wait, undefined, { signal }).catch(() => undefined);
        }
    }
    #connect() {
        const { connection, timing, signal } = this.#options;
        return (this.#send ??= (0,client/* connect */.N)(connection, timing, signal));
    }
    #obstacle(model) {
        const { signal } = this.#options;
        return signal.aborted ? (0,fault/* stoppedBy */.$)(signal) : this.#lasting.of(model);
    }
    async #attempt(call, prefix) {
        const { budget, prices, contextWindow = null, timing, onEvent } = this.#options;
        const { agent, model } = call.prompt;
        const known = this.#obstacle(model);
        if (known)
            return { fault: known };
        const send = await this.#connect();
        const request = fitWindow(buildRequest(call.prompt, call.history, call.maxTokens), contextWindow);
        if ('fault' in request)
            return request;
        const promptTokens = mostTokens(JSON.stringify(request)) + HIDDEN_PROMPT_TOKENS;
        const worstPrice = (0,model_prices/* priceOf */.xx)(model, prices, promptTokens);
        const reservation = await budget.reserve(worstPrice, promptTokens, request.max_tokens);
        const overBudget = () => ({ fault: { reach: 'task', cause: budget.shortfall() } });
        if (!reservation)
            return overBudget();
        const { maxTokens, settle } = reservation;
        const arisen = this.#obstacle(model);
        if (arisen) {
            settle(null, 0);
            return { fault: arisen };
        }
        call.onSend();
        prefix.openWithin(timing.follow);
        const sentAt = performance.now();
        const exchange = await send({ ...request, max_tokens: maxTokens }, () => prefix.open());
        if ('fault' in exchange)
            this.#lasting.note(model, exchange.fault, call.prompt.strict);
        else
            this.#lasting.noteReply(model);
        const elapsedMs = performance.now() - sentAt;
        const tokens = billedTokens(exchange, { promptTokens, maxTokens, elapsedMs });
        const billedPrompt = tokens && tokens.inputTokens + tokens.cacheWriteTokens + tokens.cacheReadTokens;
        const costUsd = (0,model_prices/* costOf */.ho)((0,model_prices/* priceOf */.xx)(model, prices, billedPrompt ?? 0), tokens ?? {});
        settle(tokens, costUsd);
        const stopReason = 'message' in exchange ? String(exchange.message.stop_reason) : 'broken';
        if (tokens)
            onEvent({ type: 'call', agent, model, stopReason, costUsd });
        const cut = 'message' in exchange && billedPrompt ? truncation(request, billedPrompt) : null;
        if (cut)
            return { fault: cut };
        return stopReason === 'max_tokens' && maxTokens < request.max_tokens ? overBudget() : exchange;
    }
}

;// CONCATENATED MODULE: ./src/model/stop-reasons.ts
function handlingOf(message, model) {
    switch (message.stop_reason) {
        case 'tool_use':
        case 'end_turn':
            return { action: 'read' };
        case 'pause_turn':
            return { action: 'resume' };
        case 'max_tokens':
            return {
                action: 'enlarge',
                cause: "The model's reply was cut off at its output limit (max_tokens).",
            };
        case 'schema_enforcement_failed':
            return {
                action: 'resend',
                cause: 'The model could not write a reply in the required form (schema_enforcement_failed).',
            };
        case 'refusal': {
            const category = message.stop_details?.category;
            return {
                action: 'fall-back',
                cause: `${model} refused to answer (refusal${category ? `: ${category}` : ''}).`,
            };
        }
        case 'model_context_window_exceeded':
            return {
                action: 'fail',
                cause: `The conversation outgrew the context window of ${model} (model_context_window_exceeded). Split the change, or exclude generated files in the policy.`,
            };
        default:
            return {
                action: 'fail',
                cause: `The model stopped for an unexpected reason (${String(message.stop_reason)}). Run the review again.`,
            };
    }
}

;// CONCATENATED MODULE: ./src/model/toolbox.ts


const MAX_RESULT_LENGTH = 60_000;
const MAX_TURN_LENGTH = 240_000;
function toolResult(use, text, failed) {
    const capped = text.length > MAX_RESULT_LENGTH
        ? `${text.slice(0, MAX_RESULT_LENGTH)}\n[Cut off: the result is too long. Ask for less.]`
        : text;
    return {
        type: 'tool_result',
        tool_use_id: use.id,
        content: wellFormed(capped.trim() ? capped : '(empty)'),
        ...(failed && { is_error: true }),
    };
}
function maskJson(value, mask) {
    if (typeof value === 'string')
        return mask(value);
    if (Array.isArray(value))
        return value.map((item) => maskJson(item, mask));
    if (typeof value !== 'object' || value === null)
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [mask(key), maskJson(item, mask)]));
}
/** One task's tools: checks what the model passes to them, and runs them. */
class Toolbox {
    task;
    checker;
    signal;
    onEvent;
    constructor(task, checker, signal, onEvent) {
        this.task = task;
        this.checker = checker;
        this.signal = signal;
        this.onEvent = onEvent;
    }
    /** In order, since a call may depend on the one before it. */
    async run(uses) {
        const results = [];
        let length = 0;
        for (const use of uses) {
            const { text, failed } = length < MAX_TURN_LENGTH
                ? await this.#runOne(use)
                : { text: 'Not run: the results of this turn are already too long.', failed: true };
            length += Math.min(text.length, MAX_RESULT_LENGTH);
            const { name, input } = this.#masked(use);
            this.onEvent({ type: 'tool', agent: this.task.agent, tool: name, input, failed });
            results.push(toolResult(use, text, failed));
        }
        return results;
    }
    async checkReport(use) {
        const { input, errors } = this.#checkInput(this.#masked(use));
        if (errors.length > 0)
            return { valid: false, errors };
        return this.#untilStopped(() => this.task.checkReport(input));
    }
    #masked(use) {
        const { mask } = this.task;
        return mask ? { ...use, name: mask(use.name), input: maskJson(use.input, mask) } : use;
    }
    async #runOne(use) {
        const { runners, reportTool } = this.task;
        const runner = Object.hasOwn(runners, use.name) ? runners[use.name] : undefined;
        if (!runner) {
            return { text: `${use.name} is not for your role. Finish with ${reportTool}.`, failed: true };
        }
        const { input, errors } = this.#checkInput(use);
        if (errors.length > 0)
            return { text: `Invalid input: ${errors.join('; ')}`, failed: true };
        try {
            return { text: await this.#untilStopped(() => runner(input)), failed: false };
        }
        catch (error) {
            return { text: (0,fault/* messageOf */.bD)(error), failed: true };
        }
    }
    #checkInput(use) {
        const tool = this.task.tools.find(({ name }) => name === use.name);
        if (!tool)
            return { input: use.input, errors: [`there is no tool named ${use.name}`] };
        return this.checker.check(tool.inputSchema, use.input);
    }
    /** Work that hangs must not outlast the deadline. */
    async #untilStopped(work) {
        this.signal.throwIfAborted();
        const done = new AbortController();
        const stopped = new Promise((_, reject) => {
            const stop = () => reject(new Error((0,fault/* messageOf */.bD)(this.signal.reason)));
            this.signal.addEventListener('abort', stop, { signal: done.signal });
        });
        try {
            return await Promise.race([work(), stopped]);
        }
        finally {
            done.abort();
        }
    }
}

;// CONCATENATED MODULE: ./src/model/conversation.ts




const AGAIN = 'Run the review again, or choose another model.';
const bullets = (items) => items.map((item) => `- ${item}`).join('\n');
/** The agent loop, on one model. Turns bound it, and each kind of second chance comes once. */
class Conversation {
    task;
    ask;
    toolbox;
    onEvent;
    turns = 0;
    #history = [];
    #chancesUsed = new Set();
    #maxTokens;
    #doubted = false;
    constructor(task, ask, toolbox, onEvent) {
        this.task = task;
        this.ask = ask;
        this.toolbox = toolbox;
        this.onEvent = onEvent;
        this.#maxTokens = task.maxTokens;
    }
    /** `explain` words what was thrown. */
    async run(explain) {
        let ending;
        try {
            while (!ending)
                ending = await this.#step();
        }
        catch (error) {
            return { cause: explain(error) };
        }
        return ending;
    }
    /** Undefined while the conversation goes on. */
    async #step() {
        const result = await this.ask(this.#history, this.#maxTokens);
        if ('fault' in result) {
            const { cause, reach, overloaded } = result.fault;
            if (reach === 'strict')
                return { cause, remedy: 'drop-strict' };
            return overloaded ? { cause, remedy: 'fallback-model' } : { cause };
        }
        const handling = handlingOf(result.message, this.task.model);
        switch (handling.action) {
            case 'fail':
                return { cause: handling.cause };
            case 'fall-back':
                return { cause: handling.cause, remedy: 'fallback-model' };
            case 'enlarge':
            case 'resend':
                if (handling.action === 'enlarge')
                    this.#maxTokens *= 2;
                return this.#secondChance(handling.action, handling.cause);
            case 'resume':
                this.#keep(result.message);
                return this.turns < this.task.maxTurns ? undefined : this.#outOfTurns();
            case 'read':
                this.#keep(result.message);
                return this.#read(result.message);
        }
    }
    async #read({ content, stop_reason }) {
        const { reportTool, maxTurns } = this.task;
        const uses = content.filter((block) => block.type === 'tool_use');
        if (stop_reason !== 'tool_use' || uses.length === 0) {
            this.#answer([
                ...uses.map((use) => toolResult(use, 'Not run: the turn had ended.', true)),
                ...textBlocks(`Only a report counts. Call ${reportTool} now.`),
            ]);
            return this.#secondChance('reminder', 'The model answered in prose and gave no report.');
        }
        const [report, ...more] = uses.filter(({ name }) => name === reportTool);
        if (!report) {
            if (this.turns >= maxTurns)
                return this.#outOfTurns();
            this.#answer(await this.toolbox.run(uses));
            return undefined;
        }
        // Taking one report of several would lose what the others hold.
        const check = more.length > 0
            ? { valid: false, errors: [`${reportTool} must be called once, with everything in it`] }
            : await this.toolbox.checkReport(report);
        if (check.valid && (check.doubts.length === 0 || this.#doubted))
            return { report: check.report };
        const problems = check.valid ? check.doubts : check.errors;
        const feedback = `The report was not accepted:\n${bullets(problems)}\nCall ${reportTool} again with the whole report, corrected.`;
        this.#answer([
            ...[report, ...more].map((use) => toolResult(use, feedback, true)),
            ...(await this.toolbox.run(uses.filter(({ name }) => name !== reportTool))),
        ]);
        if (check.valid) {
            this.#doubted = true;
            return undefined;
        }
        const cause = `The model's report was invalid: ${(0,fault/* sentence */.em)(problems.slice(0, 3).join('; '))}`;
        return this.#secondChance('repair', cause);
    }
    #secondChance(chance, cause) {
        if (this.#chancesUsed.has(chance))
            return { cause: `${cause} It was asked twice. ${AGAIN}` };
        this.#chancesUsed.add(chance);
        this.onEvent({ type: 'retry', agent: this.task.agent, cause });
        return undefined;
    }
    #outOfTurns() {
        const { maxTurns } = this.task;
        return {
            cause: `The model gave no report within its turn limit (${maxTurns}). Raise max-turns in the policy, or run the review again.`,
        };
    }
    #keep(message) {
        this.turns += 1;
        // The API can send blank text or no content at all, but takes neither back.
        const content = message.content.filter((block) => block.type !== 'text' || block.text.trim());
        if (content.length > 0)
            this.#history.push({ role: 'assistant', content });
    }
    #answer(blocks) {
        const { maxTurns, reportTool } = this.task;
        const demand = this.turns + 1 >= maxTurns
            ? `This is your last turn. Call ${reportTool} now with what you have, and no other tool.`
            : '';
        this.#history.push({ role: 'user', content: [...blocks, ...textBlocks(demand)] });
    }
}

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
;// CONCATENATED MODULE: ./src/model/input-checker.ts

const MAX_ERRORS = 20;
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** Models sometimes change the capitals of an enum value, even with strict tools. */
function withEnumsAsDeclared(value, schema) {
    if (!isRecord(schema))
        return value;
    const { enum: allowed, items, properties } = schema;
    if (typeof value === 'string' && Array.isArray(allowed)) {
        return allowed.find((option) => String(option).toLowerCase() === value.toLowerCase()) ?? value;
    }
    if (Array.isArray(value))
        return value.map((item) => withEnumsAsDeclared(item, items));
    if (!isRecord(value) || !isRecord(properties))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, withEnumsAsDeclared(field, properties[key])]));
}
function describe({ instancePath, message, params }) {
    const detail = params.allowedValues ?? params.additionalProperty;
    const place = instancePath.slice(1) || 'the input';
    return `${place} ${message ?? 'is invalid'}${detail ? `: ${JSON.stringify(detail)}` : ''}`;
}
/** Checks tool inputs, compiling each schema once, on first use. */
class InputChecker {
    #ajv;
    #validators = new Map();
    /** `input` is a copy: the model's own must go back to it unchanged. */
    check(schema, raw) {
        // The schemas are our own, and compiling the meta-schema would cost more than all of them.
        this.#ajv ??= new ajv.Ajv({ allErrors: true, allowUnionTypes: true, validateSchema: false });
        const key = JSON.stringify(schema);
        const validate = this.#validators.get(key) ?? this.#ajv.compile(schema);
        this.#validators.set(key, validate);
        const input = withEnumsAsDeclared(raw, schema);
        const errors = validate(input) ? [] : (validate.errors ?? []);
        return { input, errors: errors.slice(0, MAX_ERRORS).map(describe) };
    }
}

;// CONCATENATED MODULE: ./src/model/timing.ts
const DEFAULT_TIMING = {
    // The API may take 180 seconds to compile a strict schema that it has not seen.
    silence: 200_000,
    signIn: 30_000,
    attempt: 600_000,
    follow: 30_000,
    backoff: 500,
    longestWait: 90_000,
};

;// CONCATENATED MODULE: ./src/model/session.ts










/** Runs agents that share one budget, one deadline and one limit on calls in flight. */
class ModelSession {
    #options;
    #budget;
    #caller;
    #checker = new InputChecker();
    #warnings = new Set();
    /** Models that rejected strict tools. */
    #lax = new Set();
    constructor(options) {
        this.#options = options;
        this.#budget = new Budget(options.maxCostUsd);
        const timing = { ...DEFAULT_TIMING, ...options.timing };
        this.#caller = new Caller({ ...options, timing, budget: this.#budget });
        // Every call and wait listens to it, and Node warns of a leak from the eleventh.
        (0,external_node_events_.setMaxListeners)(Infinity, options.signal);
    }
    /** Never rejects: whatever goes wrong is the outcome's cause. */
    async run(task) {
        const { onEvent } = this.#options;
        const { agent, fallbackModel } = task;
        let { model } = task;
        let turns = 0;
        let begun = false;
        const causes = [];
        const onSend = () => {
            if (!begun)
                onEvent({ type: 'begin', agent, model });
            begun = true;
        };
        for (;;) {
            const strict = !this.#lax.has(model);
            const ending = await this.#converse({ ...task, model }, strict, onSend);
            turns += ending.turns;
            if ('report' in ending)
                return { finished: true, report: ending.report, model, turns };
            const { cause, remedy } = ending;
            if (remedy === 'drop-strict' && strict) {
                this.#lax.add(model);
                this.#warnings.add(`The model API rejected strict tool schemas for ${model}, so its reports were checked only on arrival.`);
            }
            else if (remedy === 'fallback-model' && fallbackModel && fallbackModel !== model) {
                causes.push(cause, `The fallback model, ${fallbackModel}, did not finish either.`);
                model = fallbackModel;
            }
            else {
                return { finished: false, cause: [...causes, cause].join(' '), model, turns };
            }
            onEvent({ type: 'retry', agent, cause });
        }
    }
    usage() {
        return this.#budget.usage;
    }
    warnings() {
        return [...this.#warnings];
    }
    async #converse(task, strict, onSend) {
        const { prices, contextWindow = null, signal, onEvent } = this.#options;
        const warnings = [(0,model_prices/* priceWarning */.MY)(task.model, prices), windowWarning(task.model, contextWindow)];
        for (const warning of warnings)
            if (warning)
                this.#warnings.add(warning);
        const prompt = { ...task, strict };
        const conversation = new Conversation(task, (history, maxTokens) => this.#caller.call({ prompt, history, maxTokens, onSend }), new Toolbox(task, this.#checker, signal, onEvent), onEvent);
        const ending = await conversation.run((error) => signal.aborted
            ? (0,fault/* stoppedBy */.$)(signal).cause
            : `Quorum failed while handling the model's reply: ${(0,fault/* sentence */.em)((0,fault/* messageOf */.bD)(error))}`);
        return { ...ending, turns: conversation.turns };
    }
}

;// CONCATENATED MODULE: ./src/review/agents.ts

const MAX_TOKENS = 32_000;
/** Of `timeout-minutes`. Generous, since long thinking and a slow model both show only as pings. */
const SHARE_FOR_ONE_ATTEMPT = 2 / 3;
/** Runs agents on the policy's models and limits, with each start, stop and failure on the record. */
class Agents {
    terms;
    session;
    onBegin = new Map();
    constructor(terms) {
        this.terms = terms;
        const { policy, record, ...rest } = terms;
        this.session = new ModelSession({
            ...rest,
            maxConcurrency: policy.limits.maxConcurrency,
            prices: policy.prices,
            contextWindow: policy.contextWindow,
            timing: { attempt: policy.limits.timeoutMinutes * 60_000 * SHARE_FOR_ONE_ATTEMPT },
            onEvent: (event) => event.type === 'begin' ? this.onBegin.get(event.agent)?.(event.model) : record(event),
        });
    }
    usage = () => this.session.usage();
    warnings = () => this.session.warnings();
    async run(role, task, sumUp) {
        const { agent } = task;
        const { policy, record } = this.terms;
        let startedAt = new Date().toISOString();
        this.onBegin.set(agent, (model) => {
            startedAt = new Date().toISOString();
            record({ type: 'start', role, agent, model });
        });
        const outcome = await this.session.run({
            model: policy.models.review,
            fallbackModel: policy.models.fallback,
            effort: policy.effort,
            maxTokens: MAX_TOKENS,
            maxTurns: policy.limits.maxTurns,
            ...task,
        });
        record(outcome.finished
            ? { type: 'stop', role, agent, turns: outcome.turns, outcome: sumUp(outcome.report) }
            : { type: 'failure', role, agent, cause: outcome.cause });
        return { ...outcome, startedAt };
    }
}


/***/ }),

/***/ 94836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XL: () => (/* binding */ fileDiffRows),
  vN: () => (/* binding */ renderChange),
  "in": () => (/* binding */ renderDiff),
  ni: () => (/* binding */ renderLine)
});

// EXTERNAL MODULE: ./src/core/change.ts
var change = __webpack_require__(89363);
;// CONCATENATED MODULE: ./src/core/excerpt.ts

const NEARBY = 3;
const REACH = { up: 60, down: 40 };
const DECLARATION = /\b(?:function|def|func|fn|fun|sub|proc)\b|=>\s*\{?\s*$|\)[^;()]*\{\s*$|\bdo(?:\s*\|[^|]*\|)?\s*$/;
const CONTROL = /^\W*(?:if|else|elif|for|foreach|while|switch|match|try|catch|finally|with|case)\b/;
/** The whole file as one diff: its hunks, with the unchanged lines between them. */
function wholeDiff(file, headLines) {
    const lines = [];
    let [base, head] = [0, 0];
    const fillTo = (last) => {
        while (head < last) {
            lines.push({
                kind: 'context',
                text: headLines[head] ?? '',
                baseLine: ++base,
                headLine: ++head,
            });
        }
    };
    for (const line of file.hunks.flatMap((hunk) => hunk.lines)) {
        if (line.headLine !== null)
            fillTo(Math.min(line.headLine - 1, headLines.length));
        lines.push(line);
        base = line.baseLine ?? base;
        head = line.headLine ?? head;
    }
    fillTo(headLines.length);
    return lines;
}
/**
 * The stretches of `all` to show for the `wanted` lines: those lines, three on each side, and the
 * functions that enclose them while `allowance` characters last.
 */
function excerptOf(all, wanted, allowance) {
    const shown = new Set();
    const show = (from, to) => {
        for (let at = Math.max(0, from); at <= Math.min(to, all.length - 1); at++)
            shown.add(at);
    };
    const starts = [];
    all.forEach((line, at) => {
        if (!wanted.has(line))
            return;
        if (!shown.has(at - 1) || !(0,change/* isChanged */.Hq)(all[at - 1] ?? line))
            starts.push(at);
        show(at - NEARBY, at + NEARBY);
    });
    for (const start of starts) {
        const [from, to] = enclosingFunction(all, start) ?? [start, start];
        const extra = all.slice(from, to + 1).filter((_, offset) => !shown.has(from + offset));
        const cost = extra.reduce((sum, line) => sum + line.text.length + 8, 0);
        if (cost > allowance)
            continue;
        allowance -= cost;
        show(from, to);
    }
    const stretches = [];
    all.forEach((line, at) => {
        if (!shown.has(at))
            return;
        if (!shown.has(at - 1))
            stretches.push([]);
        stretches.at(-1)?.push(line);
    });
    return stretches;
}
/** By indentation, which needs no grammar and so serves every language. */
function enclosingFunction(all, at) {
    const indent = (index) => {
        const found = (all[index]?.text ?? '').search(/\S/);
        return found < 0 ? Infinity : found;
    };
    let depth = indent(at);
    for (let from = at - 1; from >= Math.max(0, at - REACH.up) && depth > 0; from--) {
        if (indent(from) >= depth)
            continue;
        depth = indent(from);
        const text = (all[from]?.text ?? '').slice(0, 300);
        if (!DECLARATION.test(text) || CONTROL.test(text))
            continue;
        let to = at + 1;
        while (to < Math.min(all.length - 1, at + REACH.down) && indent(to) > depth)
            to++;
        return [from, to];
    }
    return null;
}

// EXTERNAL MODULE: ./src/core/quotes.ts
var quotes = __webpack_require__(89434);
// EXTERNAL MODULE: ./src/core/reading/shards.ts
var shards = __webpack_require__(1015);
// EXTERNAL MODULE: ./src/core/tree.ts
var tree = __webpack_require__(85563);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/review/prompt/fence.ts
var fence = __webpack_require__(12974);
// EXTERNAL MODULE: ./src/review/prompt/heading.ts
var prompt_heading = __webpack_require__(92465);
;// CONCATENATED MODULE: ./src/review/prompt/diff.ts







const MARKS = { added: '+', removed: '-', context: ' ' };
const SINCE = 'since the last review';
const LONGEST_CONTEXT_LINE = 200;
/** Characters of enclosing functions that a request may carry besides its diff. */
const SURROUNDINGS = { least: 16_000, shareOfDiff: 0.3 };
const renderLine = ({ kind, text, baseLine, headLine }) => `${MARKS[kind]}${headLine ?? baseLine ?? ''}| ${(0,quotes/* spellOut */.tr)(text)}`;
/** The pieces' lines in full, file by file, with line numbers and, if asked, enclosing functions. */
async function renderDiff(pieces, { trees }, { surroundings }) {
    // By comparison and not by path: a file can be shown against more than one earlier state.
    const byFile = new Map();
    for (const piece of pieces) {
        const own = byFile.get(piece.file);
        if (own)
            own.push(piece);
        else
            byFile.set(piece.file, [piece]);
    }
    const allowance = surroundings
        ? Math.max(SURROUNDINGS.least, SURROUNDINGS.shareOfDiff * (0,shards/* sizeOfPieces */.sQ)(pieces))
        : 0;
    const files = await Promise.all([...byFile].map(async ([file, own]) => {
        const { standIn = null, against } = own[0] ?? {};
        const heading = `=== ${(0,prompt_heading/* headingOf */.W)(file, against === 'base' ? [] : [SINCE])}`;
        if (standIn !== null)
            return `${heading}\n${(0,fence/* quoted */.TL)(standIn)}`;
        const wanted = new Set(own.flatMap((piece) => piece.lines));
        const head = file.base && file.head ? await trees.head.read(file.path) : null;
        const stretches = excerptOf(wholeDiff(file, (0,tree/* splitLines */.u)(head ?? '')), wanted, allowance / byFile.size);
        const show = (line) => renderLine(wanted.has(line) ? line : { ...line, text: (0,wording/* shorten */.ml)(line.text, LONGEST_CONTEXT_LINE) });
        return `${heading}\n${stretches.map((lines) => lines.map(show).join('\n')).join('\n…\n')}`;
    }));
    return files.join('\n\n');
}
const fileDiffRows = (file) => [
    `=== ${(0,prompt_heading/* headingOf */.W)(file)}`,
    ...file.hunks.flatMap((hunk) => ['…', ...hunk.lines.map(renderLine)]),
];
/** For an agent that need not read every line: a file that does not fit is only named. */
function renderChange(files) {
    let room = shards/* SHARD_CHARACTERS */.Qb;
    const shown = files.map((file) => {
        const whole = fileDiffRows(file).join('\n');
        if (whole.length > room)
            return `=== ${(0,prompt_heading/* headingOf */.W)(file)}: not shown; use read_file with side "diff"`;
        room -= whole.length;
        return whole;
    });
    return shown.join('\n\n');
}


/***/ }),

/***/ 19793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
// The pieces of a tool's JSON Schema, typed so that its input's type can be derived from it.
const text = (description) => ({ type: 'string', description });
const oneOf = (values) => ({ type: 'string', enum: values });
const list = (description, items) => ({ type: 'array', description, items });
/** Strict tools allow no other keys, and models skip optional ones. */
const record = (properties) => ({
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
});


/***/ }),

/***/ 77758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Searches)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90100);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37711);




const LIMITS = { patternLength: 1000, globMs: 2000, totalMs: 60_000 };
function matching(pattern, files) {
    const bare = pattern.replace(/^\.?\/|\/$/g, '');
    const matcher = new minimatch__WEBPACK_IMPORTED_MODULE_2__/* .Minimatch */ .VR(bare, {
        dot: true,
        matchBase: true,
        noext: true,
        braceExpandMax: 64,
    });
    return files
        .map(({ path }) => path)
        .filter((path) => path === bare || path.startsWith(`${bare}/`) || matcher.match(path));
}
/** Bounds one conversation's searches, singly and together: a model writes their patterns. */
class Searches {
    limits;
    #spentMs = 0;
    constructor(limits = LIMITS) {
        this.limits = limits;
    }
    async run(pattern, search) {
        const { patternLength, totalMs } = this.limits;
        if (pattern.length > patternLength)
            throw new Error(`The pattern is over the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(patternLength, 'character')}.`);
        // Globs hold the thread, and a row of them must not keep the deadline's timer from firing.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        if (this.#spentMs >= totalMs)
            throw new Error('Your searches have used up their time. Go on with read_file.');
        const start = performance.now();
        try {
            return await search();
        }
        finally {
            this.#spentMs += performance.now() - start;
        }
    }
    glob(pattern, files) {
        const match = () => matching(pattern, files);
        return this.run(pattern, () => {
            try {
                // A script's time-out can interrupt even the match of one very long name.
                return (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.runInNewContext)('match()', { match }, { timeout: this.limits.globMs });
            }
            catch {
                throw new Error('That glob is too intricate. Use a simpler one.');
            }
        });
    }
}


/***/ }),

/***/ 87735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ READING_TOOLS),
/* harmony export */   s: () => (/* binding */ readingRunners)
/* harmony export */ });
/* harmony import */ var _core_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89363);
/* harmony import */ var _core_quotes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89434);
/* harmony import */ var _core_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85563);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37711);
/* harmony import */ var _prompt_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94836);
/* harmony import */ var _prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12974);
/* harmony import */ var _searches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77758);







const MOST = { rows: 400, characters: 24_000, rowLength: 1000, matches: 60 };
const READ_FILE = {
    type: 'object',
    properties: {
        path: { type: 'string', description: "From the repository's root." },
        side: {
            type: 'string',
            enum: ['head', 'base', 'diff'],
            description: 'After the change (default), before it, or its changed lines.',
        },
        startLine: { type: 'integer', description: 'Default 1.' },
        endLine: { type: 'integer' },
    },
    required: ['path'],
    additionalProperties: false,
};
const GREP = {
    type: 'object',
    properties: {
        pattern: { type: 'string', description: 'A regular expression. Letter case counts.' },
        glob: { type: 'string', description: 'Only in these files, such as src/** or *.go.' },
        side: { type: 'string', enum: ['head', 'base'] },
    },
    required: ['pattern'],
    additionalProperties: false,
};
const GLOB = {
    type: 'object',
    properties: {
        pattern: {
            type: 'string',
            description: 'Such as src/**/*.ts. Without a slash it matches at any depth.',
        },
        side: {
            type: 'string',
            enum: ['head', 'base', 'diff'],
            description: 'With diff, only changed files.',
        },
    },
    required: ['pattern'],
    additionalProperties: false,
};
const READING_TOOLS = [
    {
        name: 'read_file',
        description: `Reads up to ${MOST.rows} numbered lines of a file.`,
        inputSchema: READ_FILE,
    },
    { name: 'grep', description: 'Finds matching lines in the repository.', inputSchema: GREP },
    { name: 'glob', description: 'Lists the files whose paths match.', inputSchema: GLOB },
];
/** For one conversation. The agent loop has checked each input against its schema. */
const readingRunners = (material, searches = new _searches_js__WEBPACK_IMPORTED_MODULE_2__/* .Searches */ .P()) => ({
    read_file: (input) => readFile(input, material),
    grep: (input) => grep(input, material, searches),
    glob: (input) => glob(input, material, searches),
});
async function readFile(input, { change, trees }) {
    const { side = 'head', startLine = 1, endLine = 0 } = input;
    const path = input.path.replace(/^\.?\//, '');
    let rows;
    if (side === 'diff') {
        const file = (0,_core_change_js__WEBPACK_IMPORTED_MODULE_3__/* .findFile */ .qE)(change, path);
        if (!file)
            throw new Error(`The change does not touch ${(0,_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(path)}.`);
        rows = (0,_prompt_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .fileDiffRows */ .XL)(file);
    }
    else {
        const text = await trees[side].read(path);
        if (text === null)
            throw new Error(`There is no text file ${(0,_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(path)} at the ${side}. Try glob.`);
        rows = (0,_core_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .u)(text).map((line, index) => ` ${index + 1}| ${(0,_core_quotes_js__WEBPACK_IMPORTED_MODULE_5__/* .spellOut */ .tr)(line)}`);
    }
    const start = Math.max(1, startLine);
    const wanted = rows.slice(start - 1, endLine >= start ? endLine : undefined);
    if (wanted.length === 0)
        return `It has ${rows.length} lines.`;
    return page(wanted, (shown) => `Go on from startLine ${start + shown}, of ${rows.length}.`);
}
async function grep({ pattern, glob = '', side = 'head' }, { trees }, searches) {
    const paths = glob === '' ? null : new Set(await searches.glob(glob, await trees[side].list()));
    const within = (path) => paths?.has(path) ?? true;
    // The first search masks every file. A model's patterns are not charged for that.
    await trees[side].grep({ patterns: [], limit: 0 });
    const { matches, truncated } = await searches.run(pattern, () => trees[side].grep({ patterns: [pattern], within, limit: MOST.matches }));
    if (matches.length === 0)
        return 'No line matches.';
    const rows = matches.map(({ path, line, text }) => ` ${(0,_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(path)}:${line}| ${(0,_core_quotes_js__WEBPACK_IMPORTED_MODULE_5__/* .spellOut */ .tr)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)(text, 300))}`);
    const narrow = 'There are more: narrow the search.';
    return page(rows, () => narrow) + (truncated ? `\n${narrow}` : '');
}
async function glob({ pattern, side = 'head' }, { change, trees }, searches) {
    const entries = side === 'diff' ? change.files : await trees[side].list();
    const paths = await searches.glob(pattern, entries);
    if (paths.length === 0)
        return 'No file matches.';
    return page(paths.map((path) => `- ${(0,_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(path)}`), (shown) => `${paths.length - shown} more: narrow the pattern.`);
}
function page(rows, more) {
    let room = MOST.characters;
    const shown = rows
        .slice(0, MOST.rows)
        .map((row) => (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)(row, MOST.rowLength))
        .filter((row) => (room -= row.length + 1) >= 0);
    return (0,_prompt_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .fence */ .EU)(shown.join('\n')) + (shown.length < rows.length ? `\n${more(shown.length)}` : '');
}


/***/ })

};
