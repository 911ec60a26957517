export const id = 8582;
export const ids = [8582];
export const modules = {

/***/ 8582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  APIConnectionError: () => (/* reexport */ error/* APIConnectionError */.xX),
  APIConnectionTimeoutError: () => (/* reexport */ error/* APIConnectionTimeoutError */.qA),
  APIError: () => (/* reexport */ error/* APIError */.LG),
  APIPromise: () => (/* reexport */ api_promise/* APIPromise */.C),
  APIUserAbortError: () => (/* reexport */ error/* APIUserAbortError */.cH),
  Anthropic: () => (/* reexport */ client/* Anthropic */.N),
  AnthropicError: () => (/* reexport */ error/* AnthropicError */.pJ),
  AuthenticationError: () => (/* reexport */ error/* AuthenticationError */.v3),
  BadRequestError: () => (/* reexport */ error/* BadRequestError */.v7),
  BaseAnthropic: () => (/* reexport */ client/* BaseAnthropic */.q),
  BetaFallbackState: () => (/* reexport */ request_options/* BetaFallbackState */.Q),
  ClientClosedRequestError: () => (/* reexport */ error/* ClientClosedRequestError */.Xo),
  ConflictError: () => (/* reexport */ error/* ConflictError */.fK),
  ContentTooLargeError: () => (/* reexport */ error/* ContentTooLargeError */.xD),
  CredentialsError: () => (/* reexport */ error/* CredentialsError */.lE),
  GatewayTimeoutError: () => (/* reexport */ error/* GatewayTimeoutError */.Ee),
  InternalServerError: () => (/* reexport */ error/* InternalServerError */.PO),
  NotFoundError: () => (/* reexport */ error/* NotFoundError */.m_),
  NotImplementedError: () => (/* reexport */ error/* NotImplementedError */.EH),
  OverloadedError: () => (/* reexport */ error/* OverloadedError */.Ed),
  PagePromise: () => (/* reexport */ pagination/* PagePromise */.nC),
  PaymentRequiredError: () => (/* reexport */ error/* PaymentRequiredError */.yP),
  PermissionDeniedError: () => (/* reexport */ error/* PermissionDeniedError */.Ll),
  PreconditionFailedError: () => (/* reexport */ error/* PreconditionFailedError */.k9),
  RateLimitError: () => (/* reexport */ error/* RateLimitError */.OE),
  RequestHeaderFieldsTooLargeError: () => (/* reexport */ error/* RequestHeaderFieldsTooLargeError */.xL),
  RequestTimeoutError: () => (/* reexport */ error/* RequestTimeoutError */.DH),
  RetryableError: () => (/* reexport */ error/* RetryableError */.dw),
  ServiceUnavailableError: () => (/* reexport */ error/* ServiceUnavailableError */.us),
  UnprocessableEntityError: () => (/* reexport */ error/* UnprocessableEntityError */.Is),
  betaAutoResumeMiddleware: () => (/* reexport */ middleware/* betaAutoResumeMiddleware */.XQ),
  betaRefusalFallbackMiddleware: () => (/* reexport */ betaRefusalFallbackMiddleware),
  "default": () => (/* reexport */ client/* Anthropic */.N),
  toFile: () => (/* reexport */ to_file/* toFile */.e)
});

// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/client.mjs + 63 modules
var client = __webpack_require__(25603);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/to-file.mjs
var to_file = __webpack_require__(67970);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/api-promise.mjs
var api_promise = __webpack_require__(65734);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/pagination.mjs
var pagination = __webpack_require__(21154);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var error = __webpack_require__(25064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/streaming.mjs
var streaming = __webpack_require__(6922);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/errors.mjs
var errors = __webpack_require__(62533);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/shims.mjs
var shims = __webpack_require__(93150);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/utils/values.mjs
var values = __webpack_require__(69296);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/internal/auto-resume/middleware.mjs
var middleware = __webpack_require__(11318);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/internal/middleware-utils.mjs
var middleware_utils = __webpack_require__(78568);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/lib/middleware.mjs









/** Betas sent by default; override with {@link BetaRefusalFallbackOptions.betas}. */
const DEFAULT_BETAS = ['fallback-credit-2026-07-01'];
/**
 * Remove `fallback` blocks replayed in history. They only parse under the
 * server-side fallback beta, which belongs to the caller-owned server-side
 * `fallbacks` feature — this middleware never sends it, so a request
 * replaying them would 400. A turn the strip leaves empty is dropped whole;
 * a turn that was already empty is kept. System messages can't hold `fallback`
 * blocks, so they go through unchanged.
 */
function stripFallbackBlocks(body) {
    const messages = body.messages.flatMap((message) => {
        if (message.role === 'system' || !Array.isArray(message.content))
            return [message];
        const content = message.content.filter((block) => block.type !== 'fallback');
        if (content.length === message.content.length)
            return [message];
        return content.length > 0 ? [{ ...message, content }] : [];
    });
    return { ...body, messages };
}
/**
 * Apply one chain entry to the original request params as a patch: a field
 * set to a value overrides the original, a field explicitly `null` removes
 * the field from the retried request, and an absent (or `undefined`) field
 * keeps the original value. `output_config` patches one level deep — its
 * subfields follow the same set/`null`/absent rules against the original
 * `output_config` (created if the entry sets any subfield). Every hop patches
 * the original params — never a previous hop's patched body — and `body` is
 * never mutated.
 */
function applyFallbackPatch(body, entry) {
    const patched = { ...body };
    for (const [key, value] of Object.entries(entry)) {
        if (key === 'output_config' && value != null) {
            const merged = { ...(patched[key] ?? {}) };
            for (const [subKey, subValue] of Object.entries(value)) {
                patchField(merged, subKey, subValue);
            }
            patchField(patched, key, Object.keys(merged).length ? merged : null);
        }
        else {
            patchField(patched, key, value);
        }
    }
    // the fallback model may not accept `between_tools`
    if (entry.thinking === undefined && body.thinking?.type === 'between_tools') {
        patched['thinking'] = { type: 'disabled' };
    }
    return patched;
}
/** Set/`null`-unset/absent-keep one field on `target` (mutated). */
function patchField(target, key, value) {
    if (value === undefined)
        return;
    if (value === null) {
        delete target[key];
    }
    else {
        target[key] = value;
    }
}
/**
 * Middleware that retries refused `/v1/messages` requests down a fallback chain.
 *
 * Non-streaming: when a response comes back with `stop_reason: 'refusal'`, the
 * request is retried with each entry of `fallbacks` applied as a patch to the
 * original params (a set field overrides, an explicit `null` unsets, an absent
 * field keeps the original value; entries never patch each other's requests)
 * — passing along the refusal's `fallback_credit_token` — until a model
 * accepts or the chain is exhausted. A message served by a fallback carries a
 * `fallback` content block prepended at each model boundary — the same seam
 * block shape the server-side `fallbacks` param places in `content`, though
 * the rest of the envelope is the serving hop's as returned (see the
 * known-divergences note below); an exhausted chain surfaces the final
 * refusal verbatim.
 *
 * Streaming: when the stream ends in `stop_reason: 'refusal'`, a second
 * request is issued to the fallback model — carrying the refused model's
 * partial output as a trailing assistant prefill when the refusal grants one
 * (`fallback_has_prefill_claim`), plus the refusal's `fallback_credit_token`
 * — and the fallback's events are spliced onto the
 * still-open stream, so the client sees one continuous message in the
 * server-side `fallbacks` wire shape: a `fallback` content block at each model
 * boundary, monotonic block indices, and per-hop `usage.iterations` on the
 * final `message_delta`. Only `model` and `speed` are honored from each entry
 * on this path. The other per-entry overrides are ignored, because the credit
 * token is tied to the refused request's body. A `speed` value replaces the
 * request's, and `speed: null` omits it.
 *
 * A `between_tools` thinking config is sent to a fallback as `disabled`, since
 * the fallback model may not accept it; when not streaming, an entry that sets
 * `thinking` overrides this.
 *
 * The fallback-credit beta the credit tokens require is sent by default on
 * every request the middleware handles; the `betas` option controls this.
 *
 * In both modes a fallback that itself refuses with a fresh credit token
 * continues down the chain. A streaming fallback whose prefill the server
 * rejects (HTTP 400) is retried once without it; a fallback whose request
 * fails outright is skipped — its token was never redeemed, so it carries to
 * the next entry.
 *
 * A `speed: 'fast'` request that falls back to an entry with no `speed`, and
 * is rejected with a 429 or 529, is retried once on that entry without
 * `speed`. Set `speed: 'fast'` on the entry to keep it fast-only.
 *
 * This middleware does not support `resumption` or `betaAutoResumeMiddleware`. A request that enables `resumption`
 * throws an error.
 *
 * To keep later requests on the model that accepted, pass a
 * {@link BetaFallbackState} via the `fallbackState` request option; requests
 * sharing that state start directly at the pinned fallback. Reuse one state
 * across whatever scope the pin should apply to — typically a conversation.
 *
 * @example
 * ```ts
 * const client = new Anthropic({
 *   middleware: [betaRefusalFallbackMiddleware([{ model: 'claude-opus-4-8' }])],
 * });
 *
 * const fallbackState = new BetaFallbackState();
 * const message = await client.beta.messages.create(params, { fallbackState });
 * ```
 */
function betaRefusalFallbackMiddleware(fallbacks, options = {}) {
    let warnedMissingState = false;
    return async (request, next, ctx) => {
        // This middleware only applies to the beta messages API (`client.beta.messages`).
        // An empty chain also disables this middleware.
        const [path] = (ctx.options?.path ?? '').split('?');
        if (fallbacks.length === 0 ||
            ctx.options?.method !== 'post' ||
            path !== '/v1/messages' ||
            ctx.options.__qualifiers?.['beta'] !== 'true' ||
            typeof ctx.options.body !== 'object' ||
            ctx.options.body == null) {
            return next(request);
        }
        if (ctx.options.body.fallbacks != null) {
            throw new error/* AnthropicError */.pJ('Sending the `fallbacks:` request param is not supported when using the `betaRefusalFallbackMiddleware`. ' +
                'You should either remove the middleware and send `fallbacks:` with the `server-side-fallback-2026-07-01` beta header to let the API handle refusal fallbacks, ' +
                "or omit the `fallbacks:` param if you'd like `betaRefusalFallbackMiddleware` to handle fallbacks on the client side.");
        }
        if (ctx.options.body.resumption?.type === 'enabled' || (0,middleware/* isAutoResumed */.Pw)(ctx)) {
            throw (0,middleware_utils/* resumptionWithFallbackError */.zf)();
        }
        const onError = options.onError ??
            ((error) => ctx.logger.error(`anthropic-sdk: betaRefusalFallbackMiddleware: ${error.message}`));
        // Send the configured betas on this and every hop request derived from it,
        // and tag this and every hop with the middleware's helper telemetry.
        request = (0,middleware_utils/* withMiddlewareHeaders */.tI)(request, {
            betas: options.betas ?? DEFAULT_BETAS,
            helper: 'fallback-refusal-middleware',
        });
        const body = stripFallbackBlocks(ctx.options.body);
        const state = ctx.options.fallbackState;
        // start from the pinned fallback (-1 = the original params)
        const startIndex = state?.index ?? -1;
        if (!Number.isInteger(startIndex) || startIndex < -1 || startIndex >= fallbacks.length) {
            throw new error/* AnthropicError */.pJ(`fallbackState.index ${startIndex} is out of bounds for a chain of ${fallbacks.length} fallback(s); was the state shared with a different middleware?`);
        }
        // pin requests sharing the state to the entry being tried
        const pin = (index) => {
            if (state) {
                state.index = index;
            }
            else if (!warnedMissingState) {
                warnedMissingState = true;
                ctx.logger.warn('anthropic-sdk: betaRefusalFallbackMiddleware fell back without a `fallbackState` request option; follow-up requests will retry models that already refused. Pass a shared `{ fallbackState: new BetaFallbackState() }` to pin them to the accepted model.');
            }
        };
        const initialBody = startIndex === -1 ? body : applyFallbackPatch(body, fallbacks[startIndex]);
        // a non-string body can't be respliced or redeemed against — leave the
        // request untouched (the streaming path stands down on it below too)
        const initialRequest = typeof request.body !== 'string' ? request : { ...request, body: JSON.stringify(initialBody) };
        const response = startIndex === -1 ?
            await next(initialRequest)
            : (await sendHop(next, ctx, fallbacks[startIndex], initialRequest)).response;
        if (!response.ok) {
            return response;
        }
        if (ctx.options.stream === true) {
            const firstHop = startIndex + 1;
            // Splicing needs at least one entry left to hop to and the JSON request
            // body the credit token is redeemable against (an earlier middleware
            // may have rewritten it to another BodyInit); otherwise the stream
            // passes through untouched.
            if (firstHop >= fallbacks.length || typeof initialRequest.body !== 'string') {
                return response;
            }
            return spliceFallbackStream({
                request: initialRequest,
                response,
                next,
                ctx,
                fallbacks,
                firstHop,
                onError,
                pin,
            });
        }
        let index = startIndex;
        let res = response;
        // The model the current hop was requested as — the caller's spelling, not
        // the server's `message.model` echo; the seam block's `from` carries it.
        let requestedModel = initialBody.model;
        const fallbackBlocks = [];
        while (index < fallbacks.length - 1) {
            const message = await ctx.parse(res);
            if (message?.type !== 'message' || message.stop_reason !== 'refusal') {
                break;
            }
            index += 1;
            pin(index);
            const entry = fallbacks[index];
            const details = message.stop_details?.type === 'refusal' ? message.stop_details : null;
            // One `fallback` seam block per model boundary, prepended to the serving
            // hop's content below — the same block shape the server places in
            // `content`, not a claim of full envelope parity.
            fallbackBlocks.push({
                type: 'fallback',
                // `requestedModel` is always set for a typed body; the `??` defends
                // against an untyped body that carried no `model` field.
                from: { model: requestedModel ?? message.model },
                to: { model: entry.model },
                trigger: { type: 'refusal', category: details?.category ?? null },
            });
            requestedModel = entry.model;
            ({ response: res } = await sendHop(next, ctx, entry, {
                ...request,
                body: JSON.stringify({
                    ...applyFallbackPatch(body, entry),
                    ...(details?.fallback_credit_token ?
                        { fallback_credit_token: creditTokenParam(details.fallback_credit_token) }
                        : undefined),
                }),
            }));
        }
        if (fallbackBlocks.length === 0) {
            return res;
        }
        const served = await ctx.parse(res);
        // Chain exhausted on a refusal (or an error/malformed body): surface it
        // verbatim. The array guard keeps a message-shaped body with non-array
        // `content` from throwing at the spread below.
        if (served?.type !== 'message' || served.stop_reason === 'refusal' || !Array.isArray(served.content)) {
            return res;
        }
        // A fallback hop served (or exhausted the chain with output): prepend the
        // seam blocks so the app-visible `content` opens with one `fallback` block
        // per model boundary. Response init is preserved (same `_request_id`);
        // `content-length` is dropped since the body grew.
        const headers = new Headers(res.headers);
        headers.delete('content-length');
        return new Response(JSON.stringify({ ...served, content: [...fallbackBlocks, ...served.content] }), {
            status: res.status,
            statusText: res.statusText,
            headers,
        });
    };
}
/**
 * Wrap stream A in a response whose body passes events through until a
 * retryable refusal, then splices the fallback chain's events on (see
 * {@link splicedEvents}). Cancelling the returned body tears down whichever
 * stream is being read and aborts any in-flight fallback request or retry
 * backoff: hop requests run under `controller`'s signal, which fires on
 * cancel and mirrors the original request's signal — a user abort has no
 * other way to reach a hop, since this synthetic body isn't fetch-backed.
 */
function spliceFallbackStream(args) {
    const controller = new AbortController();
    const signal = args.request.signal;
    if (signal?.aborted) {
        controller.abort(signal.reason);
    }
    else {
        signal?.addEventListener('abort', makeAbort(controller, signal), { once: true });
    }
    const iter = splicedEvents(args, controller);
    const body = new ReadableStream({
        async pull(ctrl) {
            try {
                const { value, done } = await iter.next();
                if (done)
                    return ctrl.close();
                ctrl.enqueue(value);
            }
            catch (err) {
                ctrl.error(err);
            }
        },
        async cancel() {
            controller.abort();
            await iter.return?.(undefined);
        },
    });
    return new Response(body, args.response);
}
async function* splicedEvents({ request, response, next, ctx, fallbacks, firstHop, onError, pin }, controller) {
    // --- stream A: pass through until a chainable refusal ---
    const a = yield* consumeHop({
        response,
        controller,
        indexBase: 0,
        hasNext: true, // the caller guarantees firstHop < fallbacks.length
        onError,
        splice: null,
    });
    if (!a.refused)
        return; // non-refusal or not-retryable: pure pass-through.
    // --- fallback chain: try each entry in order ---
    // `base` is the assistant-turn content the current token's request already
    // carried — the token is redeemable only with it resent verbatim. `partial`
    // is the newest refused hop's output, included only when its refusal
    // granted a prefill claim (any other change to the body is a 400).
    let nextIndex = a.nextIndex; // monotonic block index across all spliced streams
    let token = a.refused.token;
    let base = [];
    let partial = a.refused.hasPrefillClaim ? (0,middleware_utils/* toPrefillBlocks */.QS)(a.blocks) : [];
    let fromModel = a.model ?? '';
    let lastUsage = a.refused.usage;
    // The refusal whose token is currently in flight — surfaced verbatim (with a
    // recommended_model added) if every fallback request fails and we degrade.
    let refusalDetails = a.refused.stopDetails;
    // That refused hop's suppressed message_start `input_transformations`, which
    // ride on the surfaced refusal delta (none for A: its start reached the client).
    let refusalInputTransformations = a.refused.inputTransformations;
    // The entries of each refused hop, in order — A first. Failed hops are
    // skipped (no usage came back); the serving hop's are appended when its
    // message_delta arrives.
    const iterations = hopIterations('message', a.model ?? '', a.refused.usage);
    for (let hop = firstHop; hop < fallbacks.length; hop++) {
        const entry = fallbacks[hop];
        const { model } = entry;
        let { speed } = entry;
        const hasNext = hop + 1 < fallbacks.length;
        pin(hop);
        // --- boundary: a `fallback` content block at the next monotonic index ---
        // Emitted before the request, so a hop that fails leaves its boundary in
        // place and the next attempt emits its own (still `from: fromModel` — the
        // last model that contributed output).
        const fbIndex = nextIndex++;
        yield (0,middleware_utils/* emit */.Ic)('content_block_start', {
            type: 'content_block_start',
            index: fbIndex,
            content_block: {
                type: 'fallback',
                from: { model: fromModel },
                to: { model },
                trigger: { type: 'refusal', category: refusalDetails?.category ?? null },
            },
        });
        yield (0,middleware_utils/* emit */.Ic)('content_block_stop', {
            type: 'content_block_stop',
            index: fbIndex,
        });
        // --- build the request: appended-assistant continuation ---
        // First attempt carries the newest partial appended (when its refusal
        // granted a prefill claim); a 400 on that form means the server rejected
        // the prefill, so the hop is retried once without it — the same-body
        // form the token always supports.
        let continuation = [...base, ...partial];
        let resB = null;
        let failure = null;
        for (let attempt = 0; attempt < 2; attempt++) {
            const reqB = buildFallbackRequest(request, { model, speed, creditToken: token, continuation });
            // controller mirrors the original signal and additionally fires when the
            // spliced body is cancelled — either must abort an in-flight hop request.
            reqB.signal = controller.signal;
            try {
                const sent = await sendHop(next, ctx, entry, reqB);
                resB = sent.response;
                if (sent.droppedSpeed)
                    speed = null;
            }
            catch (err) {
                // the consumer cancelled (or the original request was aborted): unwind
                if ((0,errors/* isAbortError */.zf)(err))
                    throw err;
                failure = {
                    kind: 'request_failed',
                    message: `fallback request failed: ${err}`,
                    model,
                    status: null,
                    detail: err,
                };
                break;
            }
            if (resB.ok)
                break;
            // ctx.parse reads through an internal clone, so it works even though
            // the client will also read this body; resB.text() would conflict.
            const errBody = await ctx.parse(resB).catch(() => null);
            if (attempt === 0 && resB.status === 400 && partial.length) {
                ctx.logger.warn(`anthropic-sdk: betaRefusalFallbackMiddleware: fallback request with the partial output appended was rejected (HTTP 400: ${JSON.stringify(errBody)}); retrying without it`);
                continuation = base;
                resB = null;
                continue;
            }
            failure = {
                kind: 'request_failed',
                message: `fallback request failed: HTTP ${resB.status}: ${JSON.stringify(errBody)}`,
                model,
                status: resB.status,
                detail: errBody,
            };
            break;
        }
        if (failure) {
            onError(failure);
            // The token was never redeemed — retry it against the next entry.
            if (hasNext)
                continue;
            // Surface the held refusal verbatim — its category/explanation and the
            // still-unredeemed credit token — and point recommended_model at the hop
            // we last tried.
            const stopDetails = {
                ...refusalDetails,
                recommended_model: model,
            };
            yield (0,middleware_utils/* emit */.Ic)('message_delta', {
                type: 'message_delta',
                context_management: null,
                delta: {
                    stop_reason: 'refusal',
                    stop_sequence: null,
                    container: null,
                    stop_details: stopDetails,
                },
                usage: { ...lastUsage, iterations },
                ...(refusalInputTransformations !== undefined && {
                    input_transformations: refusalInputTransformations,
                }),
            });
            yield (0,middleware_utils/* emit */.Ic)('message_stop', { type: 'message_stop' });
            return;
        }
        // --- splice: monotonic indices, suppressed message_start, usage.iterations ---
        const b = yield* consumeHop({
            response: resB,
            controller,
            indexBase: nextIndex,
            hasNext,
            onError,
            splice: { iterations, model },
        });
        if (!b.refused)
            return;
        // This hop refused too, with a fresh token: its emitted partial stays in
        // the client's message, becomes the next partial segment, and the chain
        // continues.
        token = b.refused.token;
        refusalDetails = b.refused.stopDetails;
        refusalInputTransformations = b.refused.inputTransformations;
        base = continuation;
        partial = b.refused.hasPrefillClaim ? (0,middleware_utils/* toPrefillBlocks */.QS)(b.blocks) : [];
        iterations.push(...hopIterations('message', model, b.refused.usage));
        lastUsage = b.refused.usage;
        fromModel = model;
        nextIndex = b.nextIndex;
    }
}
/** A hop's `usage.iterations`. Its last message gets `type`, and is built from `usage` if it reports none. */
function hopIterations(type, model, usage) {
    const entries = (usage.iterations ?? []).map((entry) => entry.type === 'message' || entry.type === 'fallback_message' ?
        { ...entry, type: 'message', model: entry.model ?? model }
        : entry);
    const last = entries.filter((entry) => entry.type === 'message').pop();
    if (last) {
        return entries.map((entry) => (entry === last ? { ...last, type, model: last.model ?? model } : entry));
    }
    // If the hop only compacted, the counts from its message_start are the compaction's.
    const own = entries.length > 0 ? null : usage;
    if (type === 'message') {
        return [...entries, (0,middleware_utils/* toIterationUsage */.Wj)('message', model, own)];
    }
    return [...entries, (0,middleware_utils/* toIterationUsage */.Wj)('fallback_message', model, own)];
}
/**
 * Consume one hop's SSE events, forwarding them to the client while
 * accumulating its content blocks (returned in the outcome).
 *
 * Stream A (`splice: null`) is forwarded in its original wire bytes; a
 * spliced hop (`splice` set) has its message_start suppressed (the client
 * already saw A's), its block indices shifted by `indexBase`, and its
 * terminal message_delta's usage rewritten to the `usage.iterations`
 * chain shape, with the suppressed message_start's `input_transformations`
 * forwarded onto it.
 *
 * A refusal that can be chained — it carries a `fallback_credit_token` and a
 * fallback entry remains — ends the hop early: open blocks are closed, the
 * terminal message_delta + message_stop are suppressed, and the token+usage
 * are returned so the caller can issue the next hop. Any other refusal is
 * reported through `onError` and passes through to the client.
 */
async function* consumeHop(args) {
    const { response, controller, indexBase, hasNext, onError, splice } = args;
    const tracker = new BlockTracker(indexBase);
    let model;
    let startUsage = null;
    // A spliced hop's message_start is suppressed, so its `input_transformations`
    // must ride on the re-emitted terminal message_delta — the way a server-side
    // fallback reports the serving model's list.
    let startInputTransformations;
    for await (const sse of streaming/* Stream */.Z.rawEvents(response, controller)) {
        const p = (0,values/* safeJSON */.ml)(sse.data);
        switch (p?.type) {
            case 'message_start': {
                model = p.message.model;
                startUsage = p.message.usage;
                if ('input_transformations' in p.message)
                    startInputTransformations = p.message.input_transformations;
                if (splice)
                    continue;
                break;
            }
            case 'content_block_start': {
                tracker.start(p);
                if (splice) {
                    yield (0,middleware_utils/* emit */.Ic)(p.type, p);
                    continue;
                }
                break;
            }
            case 'content_block_delta': {
                tracker.delta(p);
                if (splice) {
                    yield (0,middleware_utils/* emit */.Ic)(p.type, p);
                    continue;
                }
                break;
            }
            case 'content_block_stop': {
                tracker.stop(p);
                if (splice) {
                    yield (0,middleware_utils/* emit */.Ic)(p.type, p);
                    continue;
                }
                break;
            }
            case 'message_delta': {
                if (p.delta.stop_reason === 'refusal') {
                    // `fallback_credit_token` is null when the refusal isn't eligible
                    // for a fallback credit; without one we don't retry.
                    const details = p.delta.stop_details?.type === 'refusal' ? p.delta.stop_details : null;
                    if (details?.fallback_credit_token && hasNext) {
                        const usage = (0,middleware_utils/* backfill */.ni)(p.usage, startUsage);
                        yield* tracker.closeOpenBlocks();
                        // suppress this hop's message_delta + message_stop
                        return {
                            refused: {
                                token: details.fallback_credit_token,
                                hasPrefillClaim: details.fallback_has_prefill_claim === true,
                                usage,
                                stopDetails: details,
                                inputTransformations: splice ? startInputTransformations : undefined,
                            },
                            model,
                            blocks: tracker.contentBlocks(),
                            nextIndex: tracker.nextIndex,
                        };
                    }
                    if (!details?.fallback_credit_token) {
                        onError({
                            kind: 'no_credit_token',
                            message: 'refusal stop_details has no fallback_credit_token',
                            event: p,
                        });
                    }
                    else {
                        onError({
                            kind: 'chain_exhausted',
                            message: 'refusal but no fallback entries remain',
                            event: p,
                        });
                    }
                }
                if (splice) {
                    // Terminal hop. Its request doesn't know that it served a chain, so it reports neither the
                    // refused hops nor the `fallback_message` that server-side `fallbacks` would.
                    const usage = (0,middleware_utils/* backfill */.ni)(p.usage, startUsage);
                    usage.iterations = [
                        ...splice.iterations,
                        ...hopIterations('fallback_message', splice.model, usage),
                    ];
                    p.usage = usage;
                    if (!('input_transformations' in p) && startInputTransformations !== undefined) {
                        p.input_transformations = startInputTransformations;
                    }
                    yield (0,middleware_utils/* emit */.Ic)('message_delta', p);
                    continue;
                }
                break;
            }
        }
        // message_stop, ping, error, unrecognised — and for stream A every
        // event — pass through in their original wire bytes.
        yield (0,middleware_utils/* passthroughSSE */.W$)(sse);
    }
    return { refused: null, model, blocks: tracker.contentBlocks(), nextIndex: tracker.nextIndex };
}
/**
 * Block bookkeeping for one stream of the splice: accumulates each content
 * block from its deltas (for the continuation prefill), shifts wire indices
 * by `indexBase` so they stay monotonic across hops, and tracks which blocks
 * are still open so a refusal that cuts mid-block can close them.
 */
class BlockTracker {
    constructor(indexBase = 0) {
        this.indexBase = indexBase;
        /** The stream's accumulated blocks keyed by their original wire index. */
        this.blocks = [];
        /** Shifted indices of blocks started but not yet stopped. */
        this.open = [];
        this.nextIndex = indexBase;
    }
    /** The accumulated content blocks, in start order. */
    contentBlocks() {
        return this.blocks.map((b) => b.block);
    }
    /** Track a content_block_start, shifting `event.index`. */
    start(event) {
        this.blocks.push({ index: event.index, block: { ...event.content_block } });
        event.index += this.indexBase;
        this.open.push(event.index);
        this.nextIndex = Math.max(this.nextIndex, event.index + 1);
    }
    /** Apply a content_block_delta to its accumulating block, shifting `event.index`. */
    delta(event) {
        const block = this.blocks.find((x) => x.index === event.index)?.block;
        if (block)
            (0,middleware_utils/* applyDelta */.TM)(block, event.delta);
        event.index += this.indexBase;
    }
    /** Track a content_block_stop, shifting `event.index`. */
    stop(event) {
        event.index += this.indexBase;
        const i = this.open.indexOf(event.index);
        if (i !== -1)
            this.open.splice(i, 1);
        this.nextIndex = Math.max(this.nextIndex, event.index + 1);
    }
    /** content_block_stop events for any blocks still open. */
    *closeOpenBlocks() {
        for (const index of this.open) {
            yield (0,middleware_utils/* emit */.Ic)('content_block_stop', {
                type: 'content_block_stop',
                index,
            });
        }
        this.open.length = 0;
    }
}
// --- fallback request construction (appended-assistant continuation) -------
/**
 * Object form of the redeemed credit token. `best_effort` keeps the retry
 * served if the token layer rejects it — the retry then proceeds at normal
 * price and the outcome lands on `usage.fallback_credit` — where the
 * bare-string (`strict`) form would 400 the whole request.
 */
function creditTokenParam(token) {
    return { token, mode: 'best_effort' };
}
function buildFallbackRequest(orig, { model, speed, creditToken, continuation, }) {
    // the caller guarantees a JSON string body (checked before stream A is read)
    const body = JSON.parse(orig.body);
    body.model = model;
    patchField(body, 'speed', speed);
    body.fallback_credit_token = creditTokenParam(creditToken);
    if (body.thinking?.type === 'between_tools') {
        body.thinking = { type: 'disabled' };
    }
    // Append the continuation (decided by the chain loop) as a trailing
    // assistant turn; everything else must stay identical to the refused
    // request. When the refusal granted no prefill claim, omit the turn
    // entirely and send the same-body form.
    if (continuation.length) {
        body.messages = [...body.messages, { role: 'assistant', content: continuation }];
    }
    // The other per-entry overrides are not applied, because the credit token is
    // tied to the refused request's body. `speed` and a carried `between_tools`
    // thinking config are the exceptions: the fallback model may not accept them.
    return { ...orig, headers: new Headers(orig.headers), body: JSON.stringify(body) };
}
/**
 * Send a request built from `entry`. One that is `fast` only because the
 * original request was, and is rejected with a 429 or 529, is resent once
 * without `speed`, and that response stands in for the first. `droppedSpeed`
 * tells the caller, so a later request for the same hop can leave it out too.
 */
async function sendHop(next, ctx, entry, request) {
    const response = await next(request);
    if ((response.status !== 429 && response.status !== 529) ||
        entry.speed !== undefined ||
        typeof request.body !== 'string') {
        return { response, droppedSpeed: false };
    }
    const { speed, ...body } = JSON.parse(request.body);
    if (speed !== 'fast')
        return { response, droppedSpeed: false };
    ctx.logger.info(`anthropic-sdk: betaRefusalFallbackMiddleware: fast fallback request to ${entry.model} was rejected (HTTP ${response.status}); retrying without \`speed\``);
    await (0,shims/* CancelReadableStream */.Dk)(response.body);
    return { response: await next({ ...request, body: JSON.stringify(body) }), droppedSpeed: true };
}
function makeAbort(controller, signal) {
    return () => controller.abort(signal.reason);
}
//# sourceMappingURL=middleware.mjs.map
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/request-options.mjs
var request_options = __webpack_require__(31274);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/index.mjs







//# sourceMappingURL=index.mjs.map

/***/ })

};
