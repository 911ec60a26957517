export const id = 9415;
export const ids = [9415];
export const modules = {

/***/ 24173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ changedSymbols)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);

const NAME = String.raw `([A-Za-z_$][\w$]{3,60})`;
const DECLARATIONS = [
    String.raw `\b(?:function\*?|def|fn|fun|class|interface|struct|enum|trait|type|module)\s+(?:self\.)?${NAME}`,
    String.raw `\bfunc\s+(?:\([^)]*\)\s*)?${NAME}`,
    String.raw `^(?:export\s+|pub\s+)?(?:const|let|var|static)\s+${NAME}`,
    String.raw `${NAME}\s*[:=]\s*(?:async\s+)?(?:function\b|\([^)]*\)\s*=>)`,
    // A method or a C-style function: a name, its parameters and an opening brace.
    String.raw `^\s*(?:[\w<>[\],*&?]+\s+){0,5}${NAME}\s*\([^;'"()]*\)[^;=()]*\{\s*$`,
].map((source) => new RegExp(source));
/** Keywords that look like declarations, and names too common to tell callers by. */
const UNTELLING = new Set('while switch catch foreach function return constructor __init__ init main self this test setup string name type data value error result options config'.split(' '));
function declaredIn(text) {
    const line = text.slice(0, 200);
    if (/^\s*(?:\/\/|#|\*|\/\*)/.test(line))
        return [];
    const name = DECLARATIONS.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    return name === undefined || UNTELLING.has(name.toLowerCase()) ? [] : [name];
}
/**
 * The names whose users a change could break: first those whose declaration was removed or
 * rewritten, then those whose body was edited. A new name has no users outside the change.
 */
function changedSymbols({ hunks, base }) {
    if (!base)
        return [];
    const redeclared = hunks.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'removed').flatMap(({ text }) => declaredIn(text)));
    const edited = hunks.flatMap(({ heading, lines }) => {
        const above = [heading, ...lines.slice(0, lines.findIndex(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)).map(({ text }) => text)];
        return above.flatMap(declaredIn).slice(-1);
    });
    return [...new Set([...redeclared, ...edited])];
}


/***/ }),

/***/ 24227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kz: () => (/* binding */ CONTINUED),
  VL: () => (/* binding */ mayHoldData),
  hf: () => (/* binding */ nameLinkedData)
});

// UNUSED EXPORTS: nameData

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/core/change/paths.ts
var paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/core/exemptions/data-places.ts
// Where a text hands base64 to a decoder. Anywhere else, a program may do what it likes with it.

/** A type that is handed to a decoder, and never run. */
const INERT_TYPE = /^(image\/(?!svg)|font\/|audio\/|video\/|application\/(x-font|font|octet-stream$)|(png|jpeg)$)/i;
const STYLE = /^(css|s[ac]ss|less|styl)$/;
const ADDRESS = /data:(?<type>[\w/+.-]{1,80})(?:;[\w=-]{1,40}){0,3};base64,/;
/** A script, a handler or a framework's expression, each to its end or to the text's. */
const CODE = /<(?:\w{1,20}:)?script\b[^]*?(?:<\/(?:\w{1,20}:)?script[\s>]|$)|(?<=[\s"'/])(?:on|[@:]|[vx]-|srcdoc)[\w:.-]{0,60}\s*=\s*(?:"[^"]*|'[^']*|\{[^}]*)/;
const FENCED = /(?<![^\n]) *(?<fence>`{3,}(?=[^`\n]*\n)|~{3,})[^]*?(?:\n *\k<fence>|$)/;
const landmarks = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');
const IN_MARKUP = landmarks(ADDRESS, CODE);
const IN_MARKDOWN = landmarks(ADDRESS, CODE, FENCED);
/** What leads up to an address that is shown: in a tag, a style, Markdown or reStructuredText. */
const SHOWS = /(?:[\s"':-](?:src|srcset|href|poster|background|content)\s*=\s*["']?|\burl\(\s*(?:["']|&quot;|&#39;)?|\][(:]\s*<?|(?:image|figure)::|<(?:image|icon|logo)\b[^<>]*>)\s*$/i;
function startsInMarkup(text, isMarkdown, isStyle = false) {
    return [...text.matchAll(isMarkdown ? IN_MARKDOWN : IN_MARKUP)].flatMap(({ 0: found, index, groups }) => INERT_TYPE.test(groups?.type ?? '') &&
        (isStyle || SHOWS.test(text.slice(Math.max(0, index - 120), index)))
        ? index + found.length
        : []);
}
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}]/g;
/** Throws if the text is no JSON. */
function valuesIn(json) {
    JSON.parse(json.replace(/^\ufeff/, ''));
    const values = [];
    const open = [];
    for (const { 0: token, 1: literal, 2: colon, index } of json.matchAll(JSON_TOKEN)) {
        const inner = open.at(-1);
        if (literal === undefined) {
            if ('[{'.includes(token))
                open.push({ at: index, key: null });
            else
                open.pop();
        }
        else if (inner && open.length < 20) {
            const text = JSON.parse(literal);
            if (colon) {
                [inner.key, inner.value] = [text, undefined];
                continue;
            }
            if (!inner.value) {
                const objects = open.filter(({ key }) => key !== null);
                const [keys, within] = [objects.map(({ key }) => key ?? ''), objects.map(({ at }) => at)];
                inner.value = { keys, within, start: index + 1, end: 0, text: '' };
                values.push(inner.value);
            }
            inner.value.text += text;
            inner.value.end = index + token.length;
        }
    }
    return values;
}
const CELL = /^(worksheets\0)?cells$/;
const BUNDLE = /(^|\0)(outputs(\0data)?|attachments\0[^\0]*)$/;
const MARKUP_OUTPUT = /^(text\/(html|markdown)|image\/svg\+xml|html)$/;
const endsOf = (text) => [...text.matchAll(/;base64,/gi)].map(({ 0: found, index }) => index + found.length);
/** Goes by the notebook's structure, as its keys may stand in any order and be spelt with escapes. */
function startsInNotebook(json) {
    const values = valuesIn(json).map((value) => ({
        ...value,
        key: value.keys.at(-1) ?? '',
        parent: value.keys.slice(0, -1).join('\0'),
    }));
    const cellTypes = new Map(values
        .filter(({ key }) => key === 'cell_type')
        .map(({ within, text }) => [within.at(-1), text]));
    return values.flatMap(({ key, parent, within, start, end, text }) => {
        const isOutput = BUNDLE.test(parent);
        if (isOutput && INERT_TYPE.test(key))
            return start;
        const isMarkdown = isOutput
            ? key === 'text/markdown'
            : key === 'source' && CELL.test(parent) && cellTypes.get(within.at(-1)) === 'markdown';
        if (!isMarkdown && !(isOutput && MARKUP_OUTPUT.test(key)))
            return [];
        // An address is found in the decoded text, and by its turn in the file.
        const [decoded, written] = [endsOf(text), endsOf(json.slice(start, end))];
        if (decoded.length !== written.length)
            return [];
        const shown = new Set(startsInMarkup(text, isMarkdown));
        return written.filter((_, turn) => shown.has(decoded[turn] ?? -1)).map((at) => start + at);
    });
}
/** Where an encoded value of an inert type may start, outside of all that is code, in order. */
function dataStarts(path, text) {
    const extension = (0,paths/* extensionOf */.je)(path);
    if (extension !== 'ipynb')
        return startsInMarkup(text, /^(md|markdown)$/.test(extension), STYLE.test(extension));
    try {
        return startsInNotebook(text);
    }
    catch {
        // Nothing tells a broken notebook's outputs from its code.
        return [];
    }
}

;// CONCATENATED MODULE: ./src/core/exemptions/inert-bytes.ts
const has = (bytes, at, text) => at >= 0 && bytes.toString('latin1', at, at + text.length) === text;
const endsWith = (bytes, text) => has(bytes, bytes.length - text.length, text);
/** Whether records that each start with their length, less `frame`, fill the bytes from `start`. */
function isFilled(bytes, start, frame) {
    let at = start;
    while (at + 8 <= bytes.length)
        at += Math.max(8, bytes.readUInt32BE(at) + frame);
    return at === bytes.length;
}
/** Whether the last of the parts that a directory of 16-byte rows lists ends the bytes. */
function isListed(bytes, start, rows, endOf) {
    if (start + 16 * rows > bytes.length)
        return false;
    let end = 0;
    for (let row = 0; row < rows; row++)
        end = Math.max(end, endOf(start + 16 * row));
    return end <= bytes.length && bytes.length - end < 4;
}
const isRiff = (bytes, form) => has(bytes, 0, 'RIFF') && has(bytes, 8, form) && bytes.readUInt32LE(4) + 8 === bytes.length;
/** Whether a JPEG's segments lead to its picture. */
function reachesScan(bytes) {
    let at = 2;
    while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda)
        at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
    return has(bytes, at, '\xff\xda');
}
/** Whether a GIF's frames and extensions fill it, up to its closing byte. */
function isFramed(bytes) {
    const palette = (flags = 0) => (flags & 0x80 ? 6 << (flags & 7) : 0);
    let at = 13 + palette(bytes[10]);
    while (has(bytes, at, '!') || has(bytes, at, ',')) {
        at += has(bytes, at, '!') ? 2 : 11 + palette(bytes[at + 9]);
        while (bytes[at])
            at += 1 + (bytes[at] ?? 0);
        at += 1;
    }
    return at === bytes.length - 1;
}
/** What an interpreter or an archiver finds wherever it stands in a file. */
const PROGRAM_SIGNS = ['<script', '<?php', '#!/bin/', '#!/usr/', 'pk\x03\x04', '\x7felf\x02\x01'];
function holdsProgram(bytes) {
    const text = bytes.toString('latin1').toLowerCase();
    return PROGRAM_SIGNS.some((sign) => text.includes(sign));
}
const FORMATS = {
    'PNG image': (b) => has(b, 0, '\x89PNG\r\n\x1a\n') && isFilled(b, 8, 12) && endsWith(b, 'IEND\xaeB`\x82'),
    'JPEG image': (b) => has(b, 0, '\xff\xd8\xff') && reachesScan(b) && endsWith(b, '\xff\xd9'),
    'GIF image': (b) => (has(b, 0, 'GIF87a') || has(b, 0, 'GIF89a')) && isFramed(b) && endsWith(b, '\0;'),
    'WebP image': (b) => isRiff(b, 'WEBP'),
    'BMP image': (b) => has(b, 0, 'BM') && b.readUInt32LE(2) === b.length && b.readUInt32LE(14) <= 124,
    icon: (b) => has(b, 0, '\0\0\x01\0') &&
        isListed(b, 6, b.readUInt16LE(4), (at) => b.readUInt32LE(at + 8) + b.readUInt32LE(at + 12)),
    'AVIF image': (b) => has(b, 4, 'ftypavi') && isFilled(b, 0, 0),
    'MP4 media': (b) => has(b, 4, 'ftyp') && isFilled(b, 0, 0),
    'WAV audio': (b) => isRiff(b, 'WAVE'),
    'WOFF font': (b) => (has(b, 0, 'wOFF') || has(b, 0, 'wOF2')) && b.readUInt32BE(8) === b.length,
    font: (b) => (has(b, 0, '\0\x01\0\0') || has(b, 0, 'OTTO')) &&
        isListed(b, 12, b.readUInt16BE(4), (at) => b.readUInt32BE(at + 8) + b.readUInt32BE(at + 12)),
};
/** Less than this is as cheap to read as to name. */
const LEAST_BYTES = 96;
/** The name of the inert format that all of the bytes are in, if any. */
const inertFormatOf = (bytes) => bytes.length < LEAST_BYTES || holdsProgram(bytes)
    ? undefined
    : Object.entries(FORMATS).find(([, fits]) => fits(bytes))?.[0];

;// CONCATENATED MODULE: ./src/core/exemptions/encoded-data.ts
// Finds the pictures, fonts and media that a text holds as base64, and puts a name in their place.






const MAY_HOLD_DATA = /^(ipynb|html?|xhtml|xml|svg|md|markdown|rst|vue|svelte|css|s[ac]ss|less|styl)$/;
/** An agent reads its instructions as they stand, encoded or not. */
const mayHoldData = (path) => MAY_HOLD_DATA.test((0,paths/* extensionOf */.je)(path)) && !(0,paths/* isAgentFile */.sL)(path) && !(0,paths/* instructsModel */.b9)(path);
const CHUNK = /[A-Za-z\d+/]+={0,2}/y;
/** What stands between the rows of wrapped base64: in markup, in a string, or in a list of them. */
const WRAP = /(?:\\[rn]|&#(?:1[03]|x[AD]);|\s|",\s*"){0,200}/iy;
/** Encoders wrap at 60 to 76 characters. Shorter rows could be words. */
const SHORTEST_ROW = 60;
/** Stands for each further line of data that has been named. */
const CONTINUED = '⟨…⟩';
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0] ?? '';
}
function dataAt(text, from) {
    const rows = [];
    for (let at = from;;) {
        const start = at + matchAt(WRAP, text, at).length;
        const chunk = matchAt(CHUNK, text, start);
        if (chunk === '')
            break;
        at = start + chunk.length;
        rows.push({ chunk, start, end: at });
        if (chunk.length < SHORTEST_ROW || chunk.endsWith('='))
            break;
    }
    // The last row may be a word that follows the data.
    for (const some of [rows, rows.slice(0, -1)]) {
        const [first, last] = [some[0], some.at(-1)];
        const encoded = some.map(({ chunk }) => chunk).join('');
        const bytes = external_node_buffer_.Buffer.from(encoded, 'base64');
        const format = inertFormatOf(bytes);
        const isExact = () => bytes.toString('base64').startsWith(encoded);
        if (!first || !last || !format || !isExact())
            continue;
        // The digest shows whether two pictures of one size are the same.
        const name = `⟨${format}, ${(0,wording/* count */.U9)(bytes.length, 'byte')}, ${(0,digest/* digestOf */.o)(encoded).slice(0, 8)}⟩`;
        return { start: first.start, end: last.end, name };
    }
    return null;
}
/** The text with a name in place of its inert data. Every line keeps its number. */
function nameData(path, text) {
    if (!mayHoldData(path))
        return text;
    const parts = [];
    let done = 0;
    for (const from of dataStarts(path, text)) {
        const data = from < done ? null : dataAt(text, from);
        if (!data)
            continue;
        const breaks = text.slice(data.start, data.end).match(/\r?\n/g) ?? [];
        parts.push(text.slice(done, data.start), data.name);
        parts.push(breaks.map((each) => each + CONTINUED).join(''));
        done = data.end;
    }
    return parts.join('') + text.slice(done);
}
/** The same, unless under a symlink's name that data could be something else, such as code. */
function nameLinkedData(path, text, uses) {
    const named = nameData(path, text);
    const isOtherwise = (use) => use.kind === 'symlink' && nameData(use.path, text) !== named;
    return named !== text && uses.some(isOtherwise) ? text : named;
}


/***/ }),

/***/ 79612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ judgeRecheck),
/* harmony export */   T2: () => (/* binding */ dueForRecheck),
/* harmony export */   qf: () => (/* binding */ applyRecheck)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32558);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77935);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(37711);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72869);
/* harmony import */ var _location_grounding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62666);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9118);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32946);
/* harmony import */ var _location_pins_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32494);
/* harmony import */ var _location_quotes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59439);
/* harmony import */ var _revisit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24758);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59963);
// A reviewer's "fixed" counts only for a place, and with a quote of what changed after it was raised.












const dueForRecheck = ({ findings }) => findings.filter((each) => each.state === 'open' && !(0,_revisit_js__WEBPACK_IMPORTED_MODULE_8__/* .isScanners */ .EC)(each) && each.checkedAgainst === '');
async function judgeRecheck(finding, answers, setting) {
    const { id } = finding;
    const groups = (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .numberedPlaces */ .Ng)(finding);
    const answerTo = (key) => answers.find((each) => each.id === key);
    const whole = answerTo(id);
    if (!whole?.fixed || groups.some(({ key }) => answerTo(key)?.fixed === false))
        return { id, outcome: 'open', unproved: [] };
    const ofCode = groups.filter(({ lead }) => lead.origin !== 'requirement');
    const wereEdited = finding.requirementsDigest !== setting.ledger.requirementsDigest;
    const dropping = groups.map(({ lead }) => 
    // The words that ask for a thing do not show that it was dropped.
    (0,_location_quotes_js__WEBPACK_IMPORTED_MODULE_10__/* .findQuote */ .m5)(whole.quote, [lead.quote]).length > 0
        ? undefined
        : (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceThatSettles */ .PQ)(setting.requirements, lead.quote, whole.quote));
    if (ofCode.length === 0 && wereEdited && dropping.every(Boolean)) {
        const comment = dropping.find((source) => source?.kind === 'issue-comment');
        const ruling = comment ? `Dropped by ${comment.label}: "${(0,_wording_js__WEBPACK_IMPORTED_MODULE_11__/* .shorten */ .ml)(whole.quote, 200)}"` : null;
        return { id, outcome: 'unasked', ruling };
    }
    // One answer for all shows nothing of a place whose code is as it was, unless it can mean no other.
    const changed = await Promise.all(ofCode.map(({ lead }) => hasChanged(lead, setting)));
    const quoted = await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)({ ...whole, side: 'head', line: 0 }, setting.source);
    const distance = ({ lead }) => lead.path === quoted?.path ? Math.abs(lead.line - quoted.line) : Number.MAX_SAFE_INTEGER;
    const meant = changed.includes(true)
        ? ofCode.filter((_, at) => changed[at])
        : ofCode.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
    const ownKey = (at) => `${id}.${at + 1}`;
    const proofs = await Promise.all(groups.map(async (group, at) => {
        const isMeant = meant.includes(group) || !ofCode.includes(group);
        const answer = answerTo(ownKey(at)) ?? (isMeant ? whole : null);
        return answer?.fixed ? prove(group, answer, setting) : null;
    }));
    const unproved = proofs.flatMap((proof, at) => proof ? [] : groups.length > 1 ? ownKey(at) : id);
    return unproved.length > 0
        ? { id, outcome: 'open', unproved }
        : {
            id,
            outcome: 'fixed',
            reason: whole.reason,
            evidence: proofs.flatMap((each) => each ?? []),
        };
}
async function hasChanged(place, { source, sourceAt }) {
    if (!place.stands)
        return true;
    const then = await sourceAt(place.raisedAt);
    return then !== null && (await isNewSince(then, place, source));
}
/** Whether these lines, with those beside them, were not yet there. */
async function isNewSince(then, place, now) {
    if (place.line === 0)
        return (await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)(place, then))?.path !== place.path;
    if (place.side === 'base') {
        const removes = ({ change }) => (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)((0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(change, place.path) ?? { hunks: [] }).some(({ kind, text }) => kind === 'removed' && text.trim() !== '' && place.quote.includes(text.trim()));
        return removes(now) !== removes(then);
    }
    const pin = (await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .findPinned */ .s$)(place, null, now, true))?.pin ?? null;
    // Under its earlier name, if it had another: a rename fixes nothing.
    const origin = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(now.change, place.path)?.base?.path;
    const renamed = origin === undefined ? undefined : ((0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(then.change, origin)?.path ?? origin);
    return !(await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .findPinned */ .s$)({ ...place, path: renamed ?? place.path }, pin, then))?.pinned;
}
/** What the fix rests on, which may be nothing if the fault's own lines have gone. Null for no proof. */
async function prove({ lead: place, all }, { path, quote }, { source, requirements, sourceAt }) {
    if (all.every(_verification_js__WEBPACK_IMPORTED_MODULE_9__/* .canBeDeclared */ ._j) && (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .authorSays */ .wE)(requirements, quote))
        return [{ path: '', side: 'head', quote, pin: null }];
    const then = await sourceAt(place.raisedAt);
    const onItsLines = place.origin !== 'requirement' && place.stands;
    const isTheFault = onItsLines && (0,_location_quotes_js__WEBPACK_IMPORTED_MODULE_10__/* .findQuote */ .m5)(quote, [place.quote]).length > 0;
    for (const side of isTheFault ? [] : ['head', 'base']) {
        const found = await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .ground */ .qN)({ path, quote, side, line: place.line }, source);
        // Without the earlier code, a true quote is all that can be asked.
        if (!found ||
            !all.every((each) => (0,_verification_js__WEBPACK_IMPORTED_MODULE_9__/* .mayRestOn */ .tU)(each, found.path)) ||
            (then && !(await isNewSince(then, found, source))))
            continue;
        // Old lines show a deletion, and only for as long as nothing comes back beside them.
        const tight = then === null ? false : (await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .findPinned */ .s$)(found, null, then)) !== null;
        const pin = found.line === 0 ? null : ((await (0,_location_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .findPinned */ .s$)(found, null, source, tight))?.pin ?? null);
        return [{ path: found.path, side: found.side, quote: found.quote, pin }];
    }
    // A new name or mode has no line to quote, and neither has an edit that was taken back.
    const describe = (state) => {
        const file = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(state.change, path);
        const isRecast = file?.base && file.head && (file.status === 'renamed' || file.base.kind !== file.head.kind);
        return file && (isRecast || file.head?.kind === 'executable') ? state.describe(file) : '';
    };
    if (then && ![describe(then), ''].includes(describe(source)))
        return [{ path, side: 'head', quote: describe(source), pin: null }];
    const earlier = new Set(then && (await (0,_location_grounding_js__WEBPACK_IMPORTED_MODULE_4__/* .searchFile */ .ld)(then.trees.head, place.path))?.lines);
    const nothingNew = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)((0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(source.change, place.path) ?? { hunks: [] }).every(({ kind, text }) => kind === 'removed' || then === null || earlier.has(text));
    if (!place.stands && place.line > 0 && nothingNew)
        return [];
    const hasLeft = !(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(source.change, path) && (then === null || (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(then.change, path));
    return hasLeft && path !== '' ? [{ path, side: 'head', quote: '', pin: null }] : null;
}
async function applyRecheck(ledger, recheck, now) {
    const finding = ledger.findings.find(({ id }) => id === recheck.id);
    // One that was reported again in this run has been judged already, and stays open.
    if (finding?.state !== 'open' || finding.checkedAgainst !== '')
        return ledger;
    if (recheck.outcome === 'open')
        return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withFinding */ .ir)(ledger, await (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .judgedOpen */ .UN)(finding, ledger, now));
    if (recheck.outcome === 'unasked')
        return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withFinding */ .ir)(ledger, (0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .move */ .Cy)(finding, 'unasked', recheck.ruling ?? _revisit_js__WEBPACK_IMPORTED_MODULE_8__/* .UNASKED */ .ql, ledger.revision));
    const states = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .kY)(finding, ledger, now);
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .withFinding */ .ir)(ledger, {
        ...(0,_life_js__WEBPACK_IMPORTED_MODULE_6__/* .move */ .Cy)(finding, 'fixed', recheck.reason, ledger.revision),
        fixedBy: recheck.evidence,
        openIn: finding.openIn.filter((state) => !states.includes(state)),
    });
}


/***/ }),

/***/ 1070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ applyChecks),
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   a$: () => (/* binding */ dueForVerifier),
/* harmony export */   uy: () => (/* binding */ claimsToVerify)
/* harmony export */ });
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32558);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1398);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9118);
/* harmony import */ var _life_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32946);
/* harmony import */ var _revisit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24758);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59963);
// A second look at a finding that is already in the ledger.






const isDue = ({ dispute }, place) => dispute?.heard === false || (place.verification === null && (0,_verification_js__WEBPACK_IMPORTED_MODULE_5__/* .needsVerifier */ .IL)(place));
/** The open findings that are owed a verifier: disputed ones, and those with a place it has not seen. */
const dueForVerifier = ({ findings }) => findings.filter((finding) => finding.state === 'open' &&
    !(0,_revisit_js__WEBPACK_IMPORTED_MODULE_4__/* .isScanners */ .EC)(finding) &&
    finding.places.some((place) => isDue(finding, place)));
const claimOf = (key, place) => ({
    key,
    finding: { ...place, status: 'open', statusReason: null },
    grounded: true,
});
/** One claim for each place, since a refutation of one says nothing of another. */
const claimsToVerify = (finding) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedPlaces */ .Ng)(finding).flatMap(({ key, all }) => {
    const place = all.find((each) => isDue(finding, each));
    return place ? claimOf(key, place) : [];
});
/** Records the verifier's checks. Places that it refuted, of a finding that stays open, become their own. */
async function applyChecks(ledger, finding, checks, now) {
    const [kept, refuted] = [[], []];
    let unproven = false;
    for (const { key, all } of (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedPlaces */ .Ng)(finding)) {
        for (const place of all) {
            const check = isDue(finding, place) ? (checks.get(key) ?? null) : null;
            // Agreement without a quote settles nothing, so it neither spends a dispute nor rewords the finding.
            const agreesOnly = finding.dispute?.heard === false && check?.outcome === 'refuted' && check.proof === null;
            unproven ||= agreesOnly;
            const checked = (0,_verification_js__WEBPACK_IMPORTED_MODULE_5__/* .checkedBy */ .Nj)(claimOf(key, place), agreesOnly && place.verification ? null : check);
            const { severity, verification, status } = checked.finding;
            const restsOn = (await (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceOf */ .X1)(checked, now)) ?? place.restsOn;
            (status === 'open' ? kept : refuted).push({ ...place, severity, verification, restsOn });
        }
    }
    const dispute = finding.dispute && {
        ...finding.dispute,
        heard: true,
        ...(unproven && { unproven }),
    };
    const [first, ...rest] = refuted;
    const reason = first?.verification?.reason ?? null;
    if (kept.length === 0) {
        const heard = (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .withPlaces */ .rd)({ ...finding, dispute }, refuted);
        return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .move */ .Cy)(heard, 'refuted', reason, ledger.revision));
    }
    return (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)((0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFinding */ .ir)(ledger, (0,_life_js__WEBPACK_IMPORTED_MODULE_3__/* .withPlaces */ .rd)({ ...finding, dispute }, kept)), first ? [{ state: 'refuted', reason, dispute, places: [first, ...rest] }] : []);
}


/***/ }),

/***/ 71570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Y4: () => (/* binding */ seatPanel)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59574);
/* harmony import */ var _reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74804);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37711);




const MOST_TECHNICAL_REVIEWERS = 3;
const DOMAIN_SEATS = { trivial: 0, normal: 1, large: 2 };
const seat = (name, reason, paths = null) => ({
    name,
    reason,
    paths,
    judgesRequirements: false,
});
/** Who reviews a change. */
function seatPanel({ kind, size, risk, domains }, policy, hasRequirements) {
    if (kind === 'empty')
        return [];
    if (policy.profile === 'release') {
        return _reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWERS */ .T_.filter(({ releaseSeat }) => releaseSeat)
            .sort((a, b) => (a.releaseSeat ?? 0) - (b.releaseSeat ?? 0))
            .map(({ name }) => seat(name, 'always sits under the release profile'));
    }
    if (kind !== 'code')
        return [];
    const judgesRequirements = hasRequirements || policy.requirements !== 'optional';
    if (size === 'trivial' && risk === 'low') {
        return [
            { ...seat(_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .CODE */ .Sq.name, 'a small, low-risk change needs one reviewer'), judgesRequirements },
        ];
    }
    const technical = [
        ...(risk === 'high' ? [seat(_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .SECURITY */ .l5.name, 'the change is high-risk')] : []),
        seat(_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .CODE */ .Sq.name, 'reads every changed line'),
        ...domainSeats(domains, policy).slice(0, DOMAIN_SEATS[size]),
    ].slice(0, MOST_TECHNICAL_REVIEWERS);
    if (!judgesRequirements)
        return technical;
    const reason = 'compares the change with what was asked for';
    return [{ ...seat(_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .REQUIREMENTS */ .dq.name, reason), judgesRequirements }, ...technical];
}
function domainSeats(domains, { reviewers }) {
    const ranked = domains.map(({ name, changedLines, paths }) => seat(name, `its field has ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(changedLines, 'changed line')}`, paths));
    const fillers = _reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWERS */ .T_.filter(({ name, fills }) => fills && ![...domains, ...reviewers].some((domain) => domain.name === name));
    return [
        ...ranked,
        ...fillers.map(({ name }) => seat(name, 'no other field has a claim to the seat')),
    ];
}
/** Takes every file, with the paths that are excluded and those proved to be only reformatted. */
function kindOf(files, excluded, formattingOnly) {
    const left = files.filter((file) => !excluded.has(file.path));
    if (left.length === 0) {
        return files.length > 0 && files.every(_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocumentationImage */ .MQ) ? 'docs-only' : 'empty';
    }
    const code = left.filter((file) => !(0,_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocumentation */ .xA)(file));
    if (code.length === 0)
        return 'docs-only';
    return code.every((file) => formattingOnly.has(file.path)) ? 'formatting-only' : 'code';
}
/** Takes the files that are not excluded. */
function sizeOf(files) {
    const lines = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .countChangedLines */ .VB)(files);
    if (files.length > 10 || lines > 1000)
        return 'large';
    return files.length <= 2 && lines < 50 ? 'trivial' : 'normal';
}


/***/ }),

/***/ 96848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* unused harmony export isSameChange */
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _change_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42418);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55543);



const LEAST_CONTEXT = 3;
/**
 * Names a file's change and the places where it stands, without line numbers. Two changes with
 * one fingerprint need one reading, which is what makes a rebase free.
 */
async function fingerprintOf(file, trees) {
    const { base, head, binary, remarks, hunks } = file;
    const names = [base?.path, base?.kind, head?.path, head?.kind];
    const byId = (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(names, base?.oid, head?.oid, remarks);
    // A remark means that the decoded lines do not tell all of the bytes.
    if (!base || !head || binary || remarks.length > 0 || hunks.length === 0)
        return byId;
    if ([base, head].some(({ kind }) => kind === 'symlink' || kind === 'submodule'))
        return byId;
    const [before, after] = [await trees.base.read(base.path), await trees.head.read(head.path)];
    if (!before || !after)
        return byId;
    const withEndings = (text) => text.split(/(?<=\n)/);
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(names, inContext(runsOf(file, withEndings(after)), withEndings(before)));
}
/** Whether two changes have the same fingerprints in every file, the excluded ones too. */
async function isSameChange(one, other) {
    if (one.change.files.length !== other.change.files.length)
        return false;
    for (const [at, file] of one.change.files.entries()) {
        const twin = other.change.files[at];
        if (!twin)
            return false;
        if ((await fingerprintOf(file, one.trees)) !== (await fingerprintOf(twin, other.trees)))
            return false;
    }
    return true;
}
function runsOf({ hunks }, head) {
    const runs = [];
    let growth = 0;
    for (const { lines } of hunks) {
        let run = null;
        for (const line of lines) {
            if (!(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line)) {
                run = null;
                continue;
            }
            if (run === null) {
                const start = (line.baseLine ?? (line.headLine ?? 0) - growth) - 1;
                runs.push((run = { start, end: start, added: [] }));
            }
            if (line.headLine === null)
                run.end += 1;
            else
                run.added.push(head[line.headLine - 1] ?? '');
            growth += line.headLine === null ? -1 : 1;
        }
    }
    return runs;
}
/** Each run with its surroundings. Those that meet are joined, so no line is hashed twice. */
function inContext(runs, base) {
    const outline = new _change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .Outline */ .R(base);
    // Without indentation or a heading, nothing shows where a section begins: all above counts.
    const isFlat = base.every((line) => (0,_change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._)(line) <= 0);
    const parts = [];
    let [done, wanted] = [0, -1];
    for (const { start, end, added } of runs) {
        const from = isFlat && !outline.isUnderHeading(start)
            ? -1
            : start - outline.reachAbove(start, LEAST_CONTEXT);
        if (from <= wanted)
            parts.push(['joined', base.slice(done, start)]);
        else
            parts.push(['apart', base.slice(done, Math.max(done, wanted)), base.slice(from, start)]);
        const removed = base.slice(start, end);
        const indent = [...removed, ...added].reduce((most, line) => Math.max(most, (0,_change_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._)(line)), 0);
        parts.push([removed, added, outline.enclosing(start, indent)]);
        [done, wanted] = [end, end + outline.reachBelow(end, LEAST_CONTEXT)];
    }
    return [...parts, base.slice(done, wanted)];
}


/***/ }),

/***/ 53693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ piecesOf),
/* harmony export */   y: () => (/* binding */ touches)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);

const LONGEST_LINE = 20_000;
const PIECE = { mostLines: 80, mostCharacters: 24_000 };
const GUTTER = 8;
/** Carries an overlong changed line on over several rows, so that shards can share it out. */
function foldLongLines(file) {
    const isLong = (line) => (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line) && line.text.length > LONGEST_LINE;
    if (!file.hunks.some((hunk) => hunk.lines.some(isLong)))
        return file;
    const row = new RegExp(`[^]{1,${LONGEST_LINE}}`, 'gu');
    const fold = (line) => isLong(line) ? [...line.text.matchAll(row)].map(([text]) => ({ ...line, text })) : [line];
    return {
        ...file,
        hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.flatMap(fold) })),
    };
}
function piecesOf(changed, standIn = null, against = 'base') {
    const file = foldLongLines(changed);
    const heading = 2 * file.path.length + 40;
    if (standIn !== null || file.hunks.length === 0)
        return [{ file, lines: [], standIn, against, size: heading + (standIn?.length ?? 0) }];
    return file.hunks
        .flatMap((hunk) => spansOf(hunk).map(([start, end]) => ({ hunk, start, end })))
        .map(({ hunk, start, end }, index) => {
        const lines = hunk.lines.slice(start, end);
        const size = hunk.lines
            .slice(Math.max(0, start - 3), end + 3)
            .map((line) => (lines.includes(line) ? line.text.length : Math.min(line.text.length, 200)))
            .reduce((sum, length) => sum + GUTTER + length, index === 0 ? heading : 0);
        return { file, lines, standIn, against, size };
    });
}
/** Whether a place in the code takes in any of a piece's lines. */
function touches({ file, lines }, { path, side, line, endLine }) {
    if (!(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(file).includes(path))
        return false;
    const within = (number) => number !== null && number >= line && number <= endLine;
    return line === 0 || lines.length === 0 || lines.some((each) => within((0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOn */ .q5)(each, side)));
}
function spansOf({ lines }) {
    const spans = [];
    let [start, characters] = [0, 0];
    lines.forEach((line, index) => {
        if (!(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line)) {
            start = index + 1;
            return;
        }
        characters += line.text.length;
        const next = lines[index + 1];
        const full = index + 1 - start >= PIECE.mostLines || characters >= PIECE.mostCharacters;
        if (!next || !(0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(next) || full) {
            spans.push([start, index + 1]);
            [start, characters] = [index + 1, 0];
        }
    });
    return spans;
}


/***/ }),

/***/ 65580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nB: () => (/* binding */ allowance),
/* harmony export */   qC: () => (/* binding */ nearlySpent),
/* harmony export */   qj: () => (/* binding */ overBudget),
/* harmony export */   qn: () => (/* binding */ estimateOf)
/* harmony export */ });
/* harmony import */ var _core_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38472);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32721);
/* harmony import */ var _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1015);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37711);
/* harmony import */ var _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79462);
/* harmony import */ var _model_cost_prices_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54901);






const inCents = (usd) => Math.ceil(usd * 100) / 100;
/** From one turn for each assignment, to all of its turns and a verifier of two. */
function estimateOf(assignments, shards, { rules, requirements }) {
    const { prices, limits } = rules.policy;
    const requirementsSize = requirements.sources.reduce((sum, { text }) => sum + text.length, 0);
    const estimate = { calls: assignments.length, inputTokens: 0, costUsd: 0 };
    let moreUsd = 0;
    // Only those on one model and effort share a shard's cached text.
    const sharers = (0,_core_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(assignments, ({ role, shard }) => JSON.stringify([shard, (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .modelOf */ .DM)(rules.policy, role)]));
    sharers.forEach(([first, ...others]) => {
        if (!first)
            return;
        const [pieces = [], readers] = [shards[first.shard], others.length + 1];
        const prefix = _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.frame + Math.ceil(((0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOfPieces */ .sQ)(pieces) + requirementsSize) / _model_cost_prices_js__WEBPACK_IMPORTED_MODULE_3__/* .BYTES_PER_TOKEN */ .QU);
        estimate.inputTokens += readers * (prefix + _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.role);
        const price = (0,_model_cost_prices_js__WEBPACK_IMPORTED_MODULE_3__/* .priceOf */ .xx)((0,_core_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .modelOf */ .DM)(rules.policy, first.role).model, prices, prefix);
        const turns = (count) => (0,_model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .costOfTurns */ .dV)(price, prefix + _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.role, count, _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.reply);
        moreUsd += readers * (turns(limits.maxTurns - 1) + turns(2));
        estimate.costUsd += (0,_model_cost_prices_js__WEBPACK_IMPORTED_MODULE_3__/* .costOf */ .ho)(price, {
            cacheWriteTokens: prefix,
            cacheReadTokens: prefix * (readers - 1),
            inputTokens: _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.role * readers,
            outputTokens: _model_cost_forecast_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPICAL */ .Lo.reply * readers,
        });
    });
    return {
        ...estimate,
        costUsd: inCents(estimate.costUsd),
        highCostUsd: inCents(estimate.costUsd + moreUsd),
    };
}
/** What this run may spend: its own limit, or what is left of the pull request's. */
const allowance = ({ maxCostUsd, maxPullRequestCostUsd }, { spentUsd }) => Math.max(0, Math.min(maxCostUsd, maxPullRequestCostUsd - spentUsd));
/** Said whenever the pull request's limit is the one that binds. */
const nearlySpent = (limits, ledger) => allowance(limits, ledger) < limits.maxCostUsd
    ? `This pull request has used $${ledger.spentUsd.toFixed(2)} of its $${limits.maxPullRequestCostUsd.toFixed(2)}. Raise max-pull-request-cost-usd in the policy to allow more.`
    : null;
/** Why the review should not start, when it could only run out of money on the way. */
function overBudget({ plan, shards }, { rules }, ledger) {
    const { costUsd } = plan.estimate;
    const cap = allowance(rules.policy.limits, ledger);
    if (costUsd <= cap && cap > 0)
        return null;
    const spent = nearlySpent(rules.policy.limits, ledger);
    if (spent !== null)
        return `Reviewing would cost about $${costUsd.toFixed(2)}, which is more than is left. ${spent}`;
    const largest = [...(0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .groupByPath */ .Y_)(shards.flat())]
        .map(([path, own]) => ({ path, size: (0,_core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOfPieces */ .sQ)(own) }))
        .sort((a, b) => b.size - a.size)
        .slice(0, 3)
        .map(({ path }) => path);
    return (`Reading this change would cost about $${costUsd.toFixed(2)}, and the budget allows $${cap.toFixed(2)}. ` +
        `Raise max-cost-usd, split the change, or list generated files under "exclude" in ${rules.policy.path}. ` +
        `The largest: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(largest)}.`);
}


/***/ }),

/***/ 99415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Sy: () => (/* binding */ certainWork),
  Kp: () => (/* binding */ planReview),
  Nn: () => (/* binding */ planWork),
  aV: () => (/* binding */ remainingWork)
});

// EXTERNAL MODULE: ./src/core/change/change.ts
var change = __webpack_require__(78850);
// EXTERNAL MODULE: ./src/core/findings/reverification.ts
var reverification = __webpack_require__(1070);
// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/core/plan/matrix.ts
var matrix = __webpack_require__(71570);
// EXTERNAL MODULE: ./src/core/findings/life.ts
var life = __webpack_require__(32946);
// EXTERNAL MODULE: ./src/core/findings/rechecks.ts
var findings_rechecks = __webpack_require__(79612);
// EXTERNAL MODULE: ./src/core/reviewers/table.ts
var table = __webpack_require__(74804);
// EXTERNAL MODULE: ./src/core/reading/record.ts
var record = __webpack_require__(87343);
// EXTERNAL MODULE: ./src/core/reading/shards.ts
var reading_shards = __webpack_require__(1015);
;// CONCATENATED MODULE: ./src/core/reading/assignments.ts





const judgesOnly = (role) => (0,table/* reviewerNamed */.rY)(role)?.judgesOnly === true;
/** Shares out what is still owed: unread pieces, the requirements, and rechecks. */
function assignments_assign(seats, pieces, { ledger, reading }, hasRequirements, capacity) {
    const judge = hasRequirements && !ledger.judged
        ? seats.find((seat) => seat.judgesRequirements)?.name
        : undefined;
    const seated = seats.filter(({ name }) => !judgesOnly(name) || hasRequirements);
    const recheckerOf = (finding) => (0,life/* shownFinding */.Pg)(finding).sources.find((role) => seated.some(({ name }) => name === role)) ??
        table/* CODE */.Sq.name;
    const rechecks = (0,findings_rechecks/* dueForRecheck */.T2)(ledger);
    const dueFrom = ({ name, paths }) => {
        if (judgesOnly(name) && name !== judge)
            return [];
        const own = paths && new Set(paths);
        const field = pieces.filter(({ file }) => own?.has(file.path) ?? true);
        // With no earlier table to build on, judging takes the whole change.
        const judgesAll = name === judge && (!judgesOnly(name) || ledger.requirements.length === 0);
        const untold = (0,table/* reviewerNamed */.rY)(name)?.answersForAll && !reading.told.includes(name);
        return [
            ...(judgesAll ? pieces : []),
            ...(0,record/* owedBy */.He)(reading, name, field),
            ...(untold ? reading.takenBack : []),
        ];
    };
    const owed = new Map(seated.map((seat) => [seat.name, new Set(dueFrom(seat))]));
    const summoned = new Set([...(judge === undefined ? [] : [judge]), ...rechecks.map(recheckerOf)]);
    const updates = [...reading.updates.values()].flatMap((update) => update.pieces);
    const wanted = [...new Set([...pieces, ...updates, ...reading.takenBack])].filter((piece) => [...owed.values()].some((own) => own.has(piece)));
    const shards = wanted.length > 0 || summoned.size === 0
        ? (0,reading_shards/* shardsOf */.$b)(wanted, capacity)
        : [(0,reading_shards/* shardsOf */.$b)(pieces, capacity)[0] ?? []];
    const assignments = [...new Set([...owed.keys(), ...summoned])].flatMap((role) => {
        const holding = shards.flatMap((shard, index) => shard.some((piece) => owed.get(role)?.has(piece)) ? [index] : []);
        if (holding.length === 0 && !summoned.has(role))
            return [];
        // `requirements` judges the whole at once, and starts from the shard that is cached first.
        const own = judgesOnly(role) || holding.length === 0 ? [0] : holding;
        const homeOf = ({ places: [{ path }] }) => own.find((index) => shards[index]?.some(({ file }) => file.path === path)) ?? own[0];
        return own.map((shard) => ({
            role,
            shard,
            pieces: judgesOnly(role) ? wanted : (shards[shard] ?? []),
            judgesRequirements: role === judge && shard === own[0],
            rechecks: rechecks.filter((finding) => recheckerOf(finding) === role && homeOf(finding) === shard),
        }));
    });
    // In shard order, so that each prefix is still cached when its last reader starts.
    return { shards, assignments: assignments.sort((a, b) => a.shard - b.shard) };
}

// EXTERNAL MODULE: ./src/core/requirements.ts
var core_requirements = __webpack_require__(77935);
// EXTERNAL MODULE: ./src/review/estimate.ts
var estimate = __webpack_require__(65580);
// EXTERNAL MODULE: ./src/review/prepare/prepare.ts + 28 modules
var prepare = __webpack_require__(14216);
;// CONCATENATED MODULE: ./src/review/planner.ts










/** By rules alone: no model is asked. */
const planReview = async (request) => planWork(await (0,prepare/* prepare */.i)(request), { ledger: ledger/* EMPTY_LEDGER */._7, reading: record/* NOTHING_READ */.pp }).plan;
function planWork(prepared, recalled) {
    const { ledger } = recalled;
    const { triage, rules, requirements, pieces } = prepared;
    const opinion = ledger.opinion?.diff === prepared.diff ? ledger.opinion.signals : null;
    const riskSignals = [...prepared.riskSignals, ...(opinion ?? [])];
    const risk = riskSignals.length > 0 ? 'high' : 'low';
    const seats = pieces.length === 0
        ? []
        : (0,matrix/* seatPanel */.Y4)({ ...triage, risk }, rules.policy, (0,core_requirements/* hasRequirements */.lV)(requirements));
    const { shards, assignments } = shareOut(seats, prepared, recalled);
    const plan = {
        kind: triage.kind,
        size: triage.size,
        risk,
        riskSignals,
        reviewers: seats.map(({ name }) => name),
        seats: seats.map(({ name, reason, judgesRequirements }) => ({
            name,
            reason,
            judgesRequirements,
        })),
        files: prepared.change.files.map((file) => plannedFile(file, prepared)),
        shards: shards.length,
        estimate: (0,estimate/* estimateOf */.qn)(assignments, shards, prepared),
    };
    const awaitsOpinion = seats.length > 0 && risk === 'low' && opinion === null && rules.policy.profile === 'default';
    return { plan, seats, shards, assignments, toVerify: (0,reverification/* dueForVerifier */.a$)(ledger), awaitsOpinion };
}
/** The work of those who sit whatever the second opinion says, and can start without it. */
function certainWork(work, prepared, recalled) {
    const { triage, rules, requirements } = prepared;
    const ifHigh = (0,matrix/* seatPanel */.Y4)({ ...triage, risk: 'high' }, rules.policy, (0,core_requirements/* hasRequirements */.lV)(requirements));
    const seats = work.seats.filter(({ name }) => ifHigh.some((seat) => seat.name === name));
    return { ...work, seats, ...shareOut(seats, prepared, recalled) };
}
/** What is left of `work` once `begun` has taken its seats, and with them every earlier finding. */
function remainingWork(work, begun, prepared, { ledger, reading }) {
    const seats = work.seats.filter(({ name }) => !begun.seats.some((seat) => seat.name === name));
    const recalled = { ledger: { ...ledger, findings: [] }, reading };
    return { ...work, toVerify: [], ...shareOut(seats, prepared, recalled) };
}
const shareOut = (seats, { pieces, requirements, rules }, recalled) => assignments_assign(seats, pieces, recalled, (0,core_requirements/* hasRequirements */.lV)(requirements), (0,reading_shards/* capacityFor */.uq)(rules.policy.contextWindow));
function plannedFile(file, { setAside }) {
    const lines = (0,change/* changedLines */.MA)(file);
    const added = lines.filter(({ kind }) => kind === 'added').length;
    return {
        path: file.path,
        status: file.status,
        previousPath: file.status === 'renamed' ? (file.base?.path ?? null) : null,
        added,
        removed: lines.length - added,
        excluded: setAside.get(file.path) ?? null,
    };
}


/***/ }),

/***/ 65758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ namedIn),
/* harmony export */   aH: () => (/* binding */ nameChangeData),
/* harmony export */   dp: () => (/* binding */ withDataFolded)
/* harmony export */ });
/* harmony import */ var _core_change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78850);
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51322);
/* harmony import */ var _core_exemptions_encoded_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24227);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29377);
// Keeps encoded data out of all that scanners and reviewers see: the diff, files and searches.




function withDataNamed(tree) {
    const cache = new Map();
    const searches = new WeakMap();
    let links;
    /** Null when it is the file's own text. */
    const namedText = (path) => {
        if (!(0,_core_exemptions_encoded_data_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHoldData */ .VL)(path))
            return Promise.resolve(null);
        const named = cache.get(path) ??
            tree.read(path).then(async (text) => {
                const uses = (await (links ??= (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .readLinks */ .C)(tree))).usesOf(path);
                const shown = text && (0,_core_exemptions_encoded_data_js__WEBPACK_IMPORTED_MODULE_1__/* .nameLinkedData */ .hf)(path, text, uses);
                return shown === text ? null : shown;
            });
        cache.set(path, named);
        return named;
    };
    return {
        list: () => tree.list(),
        read: async (path) => (await namedText(path)) ?? tree.read(path),
        async grep(query) {
            // Only the masks' own look-ups name no files, and they show nothing.
            if (!query.files)
                return tree.grep(query);
            return tree.grep({ ...query, files: await searchable(query.files) });
        },
        async linesOf(path) {
            const named = await namedText(path);
            if (named === null)
                return null;
            const [own, shown] = [(0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .u)((await tree.read(path)) ?? ''), (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .u)(named)];
            return (line, text) => (own[line - 1] === text ? (shown[line - 1] ?? text) : text);
        },
    };
    /** The same map for each search, as a tree keeps what it has built for one. */
    function searchable(files) {
        const named = searches.get(files) ?? nameAll(files);
        searches.set(files, named);
        return named;
    }
    async function nameAll(files) {
        const named = new Map(files);
        for (const [path, text] of files)
            if (text === null)
                named.set(path, await namedText(path));
        return named;
    }
}
/** The file's diff with the same names as its two sides. It is the file itself if no line changes. */
async function namedIn(file, trees) {
    const [base, head] = [
        file.base && (await trees.base.linesOf(file.base.path)),
        file.head && (await trees.head.linesOf(file.head.path)),
    ];
    if (!base && !head)
        return file;
    const named = (line) => {
        const { text, baseLine, headLine } = line;
        const shown = headLine === null ? base?.(baseLine ?? 0, text) : head?.(headLine, text);
        return { ...line, text: shown ?? text };
    };
    return { ...file, hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(named) })) };
}
/** Data that is wrapped over a thousand lines is one row to read, and one line of the size. */
function withDataFolded(file) {
    if (!(0,_core_exemptions_encoded_data_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHoldData */ .VL)(file.path))
        return file;
    const repeats = (line, before) => (0,_core_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line) &&
        line.text === _core_exemptions_encoded_data_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTINUED */ .kz &&
        before?.text === _core_exemptions_encoded_data_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTINUED */ .kz &&
        before.kind === line.kind;
    const hunks = file.hunks.map((hunk) => ({
        ...hunk,
        lines: hunk.lines.filter((line, at) => !repeats(line, hunk.lines[at - 1])),
    }));
    return { ...file, hunks };
}
/** How many characters of a file's changed lines gave way to names. */
function charactersLeftOut(file, named) {
    const sizeOf = ({ hunks }) => hunks
        .flatMap(({ lines }) => lines.filter(_core_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq))
        .reduce((sum, { text }) => sum + text.length, 0);
    return named === file ? 0 : Math.max(0, sizeOf(file) - sizeOf(named));
}
/** A change and its trees with their data named, and how much of each file's change that hides. */
async function nameChangeData(given) {
    const trees = { base: withDataNamed(given.trees.base), head: withDataNamed(given.trees.head) };
    const files = [];
    const leftOut = new Map();
    for (const file of given.change.files) {
        const named = await namedIn(file, trees);
        const characters = charactersLeftOut(file, named);
        if (characters > 0)
            leftOut.set(file.path, characters);
        files.push(named);
    }
    return { change: { ...given.change, files }, trees, leftOut };
}


/***/ }),

/***/ 29377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readLinks),
/* harmony export */   j: () => (/* binding */ standsFor)
/* harmony export */ });
/* harmony import */ var _core_change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56968);
/* harmony import */ var _core_exemptions_links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38085);
/* harmony import */ var _core_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38472);



/** The symlinks of a commit, and what its agents' instructions import, directly or in turn. */
async function readLinks(tree, signal) {
    const entries = await tree.list();
    const symlinks = [];
    for (const { path, kind } of entries) {
        if (kind === 'symlink')
            symlinks.push([path, (await tree.read(path)) ?? '']);
    }
    const links = new _core_exemptions_links_js__WEBPACK_IMPORTED_MODULE_1__/* .Links */ .q(symlinks);
    const paths = entries.map(({ path }) => path);
    const byFolded = (0,_core_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(paths, _core_exemptions_links_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .T);
    const filesAt = (end) => byFolded.get((0,_core_exemptions_links_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .T)(end ?? '')) ?? [];
    for (const { path: real, kind } of entries) {
        const names = kind === 'symlink'
            ? []
            : [real, ...links.usesOf(real).flatMap((use) => (use.kind === 'symlink' ? use.path : []))];
        for (const instructions of names.filter(_core_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isAgentFile */ .sL)) {
            // A set's loop also visits what is added on the way, and each path once.
            const pending = new Set([instructions]);
            for (const from of pending) {
                signal?.throwIfAborted();
                const text = (await tree.read(from === instructions ? real : from)) ?? '';
                for (const path of links.addImports(instructions, from, text).flatMap(filesAt))
                    pending.add(path);
            }
        }
    }
    return links;
}
/** What a symlink or a submodule stands for, which its one line does not say. Null for a file. */
async function standsFor({ head, base }, tree, links) {
    const entry = head ?? base;
    if (entry?.kind === 'submodule') {
        const url = urlOf(entry, (await tree.read('.gitmodules')) ?? '');
        return `stands for a commit of ${url ?? 'another repository'}, whose code cannot be shown`;
    }
    if (entry?.kind !== 'symlink')
        return null;
    const end = links.resolve(entry.path);
    if (end === null)
        return 'leads out of the repository, or round in a loop';
    if (end === '')
        return 'stands for the whole repository';
    const entries = await tree.list();
    const target = entries.find(({ path }) => path === end || end.startsWith(`${path}/`));
    if (target?.kind === 'submodule')
        return `leads into the submodule ${target.path}`;
    if (target?.path === end)
        return `stands for the ${(await tree.read(end)) === null ? 'binary ' : ''}file ${end}`;
    return entries.some(({ path }) => path.startsWith(`${end}/`))
        ? `stands for the folder ${end}`
        : 'leads to nothing in the repository';
}
/** Without the parts that can hold a credential, since remarks are not masked. */
function urlOf({ path }, gitmodules) {
    const valueOf = (section, key) => new RegExp(`^[ \\t]*${key}[ \\t]*=(.*)`, 'm').exec(section)?.[1]?.trim();
    const section = gitmodules.split(/^[ \t]*\[/m).find((each) => valueOf(each, 'path') === path);
    const url = valueOf(section ?? '', 'url');
    // Parsers disagree on where the host of such an address starts.
    return url === undefined || /[\\?#\s]|\/\/.*@/.test(url) ? undefined : url;
}


/***/ }),

/***/ 14216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: ./src/agent/diff.ts
var diff = __webpack_require__(30758);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/core/change/change.ts
var change = __webpack_require__(78850);
// EXTERNAL MODULE: ./src/core/change/paths.ts
var change_paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/core/exemptions/documentation.ts
var documentation = __webpack_require__(59574);
;// CONCATENATED MODULE: ./src/core/plan/comments.ts


/** For each family of languages: what opens a comment or a string. */
const FAMILIES = [
    [
        /^([cm]?[jt]sx?|go|java|kts?|scala|groovy|gradle|cs|swift|dart|[ch](pp)?|cc|s?css|less|proto|prisma|mod|jsonc)$/,
        /(?<![:\\])\/\/|(?<![\w\\[*])\/\*|["'`]/g,
    ],
    [/^rs$/, /\/\/|\/\*|"/g],
    [/^(php|tf|tfvars|hcl)$/, /\/\/|\/\*|#(?!\[)|["']/g],
    [/^pyi?$/, /#|"""|'''|["']/g],
    [
        /^(rb|rake|gemspec|sh|bash|zsh|ya?ml|toml|ini|cfg|conf|properties|txt|in|pl|r|exs?|ps1|dockerfile|makefile|gemfile|rakefile|pipfile|codeowners|\.\w+)$/,
        /(?<!\S)#(?!\{)|["']/g,
    ],
    [/^(sql|lua|hs)$/, /--|\/\*|["']/g],
    [/^(html?|xml|svg|vue|svelte|erb|csproj|mdx?)$/, /<!--|(?<!\S)\/\/|"/g],
];
const BLOCKS = { '/*': '*/', '<!--': '-->', '"""': '"""', "'''": "'''" };
/** Where the string that opens at `start` ends, or the line does. */
function endOfString(text, start) {
    let at = start + 1;
    while (at < text.length && text[at] !== text[start])
        at += text[at] === '\\' ? 2 : 1;
    return at + 1;
}
/** Reads consecutive lines of one side, and gives each without its comments. */
function commentStripper(openers) {
    let block = null;
    let previous = '';
    return (text) => {
        // A hunk can begin in the middle of a block comment.
        if (block === null && /^\s+\*(\s|\/|$)/.test(text) && previous === '')
            return '';
        const indent = text.search(/\S/);
        let [code, at] = ['', 0];
        while (at < text.length) {
            if (block !== null) {
                const end = text.indexOf(block.closer, at);
                const next = end < 0 ? text.length : end + block.closer.length;
                code += block.isComment ? ' ' : text.slice(at, next);
                if (end >= 0)
                    block = null;
                at = next;
                continue;
            }
            openers.lastIndex = at;
            const { 0: opener, index } = openers.exec(text) ?? { 0: '', index: text.length };
            code += text.slice(at, index);
            const closer = BLOCKS[opener];
            if (closer !== undefined) {
                // Triple quotes make a docstring only at the top of a file or a definition.
                const isDocstring = index === indent &&
                    (previous.endsWith(':') || (previous === '' && text.trim() !== opener));
                block = { closer, isComment: closer !== opener || isDocstring };
                at = index + opener.length;
            }
            else if (/["'`]/.test(opener)) {
                at = endOfString(text, index);
                code += text.slice(index, at);
            }
            else
                break;
        }
        previous = code.trim() || previous;
        return code;
    };
}
/** The hunk's lines with their comments taken out. In an unknown language, everything is code. */
function withoutCodeComments(path, { lines }) {
    const language = (0,change_paths/* extensionOf */.je)(path) || (0,change_paths/* nameOf */.Vb)(path).toLowerCase();
    const openers = FAMILIES.find(([names]) => names.test(language))?.[1];
    if (openers === undefined)
        return lines;
    const [base, head] = [commentStripper(openers), commentStripper(openers)];
    return lines.flatMap((line) => {
        const before = (0,change/* lineOn */.q5)(line, 'base') === null ? null : base(line.text);
        const after = (0,change/* lineOn */.q5)(line, 'head') === null ? null : head(line.text);
        if (before === null || after === null || before === after) {
            return { ...line, text: after ?? before ?? '' };
        }
        // An untouched line that a comment now encloses, or no longer does, has changed.
        return [
            { ...line, kind: 'removed', text: before },
            { ...line, kind: 'added', text: after },
        ];
    });
}
const isChangedCode = (line) => (0,change/* isChanged */.Hq)(line) && /\S/.test(line.text);
/** The added and removed lines that hold code, without their comments. */
const changedCode = (file) => file.hunks.flatMap((hunk) => withoutCodeComments(file.path, hunk)
    .filter(isChangedCode)
    .map((line) => line.text));

// EXTERNAL MODULE: ./src/core/plan/keywords.ts
var keywords = __webpack_require__(68019);
// EXTERNAL MODULE: ./src/core/reviewers/table.ts
var table = __webpack_require__(74804);
;// CONCATENATED MODULE: ./src/core/plan/domains.ts






const DOMAINS = table/* REVIEWERS */.T_.flatMap(({ name, field }) => (field ? { name, ...field } : []));
const linesOf = (file) => (0,change/* changedLines */.MA)(file).length;
function linesByDomain(file) {
    if ((0,documentation/* isProse */.y6)(file) || (0,change_paths/* isLockFile */.ue)(file.path))
        return () => 0;
    // A test of a query or of a page is still a test.
    if ((0,change_paths/* isTestPath */.MQ)(file.path))
        return ({ owns }) => (owns === change_paths/* isTestPath */.MQ ? linesOf(file) : 0);
    const lines = changedCode(file).map((line) => (0,keywords/* termsOf */.fd)((0,keywords/* withoutSentences */.NV)(line)));
    return ({ owns, words }) => (0,change/* pathsOf */.wG)(file).some(owns)
        ? linesOf(file)
        : lines.filter((terms) => terms.some((term) => words.has(term))).length;
}
/** The file's changed lines in each built-in domain. It is the dear part of a ranking. */
const domainLines = (file) => DOMAINS.map(linesByDomain(file));
function shareOf(name, files) {
    const touched = files.filter(({ lines }) => lines > 0);
    return {
        name,
        changedLines: touched.reduce((sum, { lines }) => sum + lines, 0),
        paths: touched.map(({ path }) => path),
    };
}
/** The domains that the change falls in, the largest share first. The policy's own win ties. */
function rankDomains(files, policy, counted = files.map(domainLines)) {
    const custom = policy.reviewers.map(({ name, paths }) => {
        const owns = (0,change_paths/* matchPaths */.oq)(paths);
        const owned = files.filter((file) => (0,change/* pathsOf */.wG)(file).some(owns));
        return shareOf(name, owned.map((file) => ({ path: file.path, lines: linesOf(file) })));
    });
    const builtIn = DOMAINS.map((domain, column) => shareOf(domain.name, files.map(({ path }, row) => ({ path, lines: counted[row]?.[column] ?? 0 }))));
    // Most changes bring a test with them, which is no reason for a seat.
    const isAboutTests = files.every((file) => (0,change_paths/* isTestPath */.MQ)(file.path) || (0,documentation/* isProse */.y6)(file) || (0,change_paths/* isLockFile */.ue)(file.path));
    const claiming = builtIn.filter((_, column) => isAboutTests || DOMAINS[column]?.owns !== change_paths/* isTestPath */.MQ);
    return [...custom, ...claiming]
        .filter((share) => share.changedLines > 0)
        .sort((one, other) => other.changedLines - one.changedLines);
}

// EXTERNAL MODULE: ./src/core/plan/matrix.ts
var matrix = __webpack_require__(71570);
;// CONCATENATED MODULE: ./src/core/plan/manifests.ts


const matching = (pattern) => (text) => pattern.test(text);
const OWN_KEY = /^"?(version|name|description|edition|node|npm|url|homepage|bugs|repository|documentation|main|python_requires|requires-python|(rust|target|python|min|current)[-_]?version|line[-_]length)"?\s?[:=]/;
const VERSION_OR_SOURCE = /[:=]\s?["']([~^<>=v ]{0,4}\d|\*["']|latest|next|dev-|(npm|git|github|file|link|workspace|catalog|jsr|https?)[:+])/;
const REQUIREMENT = /["'][\w.[\],-]{1,100} ?([<>~!=]=|[<>@] ?\w)|^[\w.[\],-]{1,100}[<>~!=]=\d/;
const DEPENDENCY_KEY = /dependenc|require|overrides|resolutions|packages|patch\.|source/i;
/** JSON, TOML and their kin: by the enclosing section when it is in sight, else by shape. */
const inSections = (text, above) => {
    if (/^"(pre|post)?install"/.test(text))
        return true;
    if (OWN_KEY.test(text)) {
        return text.startsWith('version') && above.some((line) => /^\[.*dependencies\./.test(line));
    }
    if (REQUIREMENT.test(text) || /^[\w-]+ ?= ?\{ ?(version|git|path|workspace)\b/.test(text)) {
        return true;
    }
    if (/^(dependencies|\w*requires?) ?= ?\[ ?["']/.test(text))
        return true;
    const section = above.findLast((line) => /^[[\]}]|[[{]$/.test(line)) ?? '';
    if (DEPENDENCY_KEY.test(section))
        return /\w/.test(text);
    if (/^\[(tool\.|package\]|project\.urls)|^"(scripts|engines)"/.test(section))
        return false;
    return VERSION_OR_SOURCE.test(text) || (section === '' && /^"[a-z][\w-]*",?$/.test(text));
};
const inMaven = (text, above) => text.startsWith('<version>')
    ? /^<\w/.test(above.findLast((line) => /^<\/?(dependency|parent|plugin|extension|path)>/.test(line)) ??
        '')
    : /<(dependency|artifactId|(plugin)?[rR]epository|scope|[\w.-]{1,80}[.-]version)>/.test(text);
const MANIFESTS = [
    [/^(package|composer|deno|bower|vcpkg)\.jsonc?$/, inSections],
    [/^(Cargo\.toml|pyproject\.toml|Pipfile|setup\.(py|cfg)|libs\.versions\.toml)$/, inSections],
    [/^pom\.xml$/, inMaven],
    [/^go\.(mod|work)$/, matching(/^(?!module |go \d|\))/)],
    [
        /^(Gemfile|Podfile)(?!.*\.lock$)|\.(gemspec|gemfile)$/,
        matching(/^(gem|pod|source|git)\b|_dependency\b/),
    ],
    [
        /\.(gradle(\.kts)?|sbt)$/,
        matching(/["'][\w.-]{1,99}:[\w.-]{1,99}[:"']|^(id|maven|classpath)\b|\blibs\.|" %|\wVersion ?=/),
    ],
    [/\.(\w\wproj|props)$|^packages\.config$/, matching(/<Package(Reference|Version) |<package /)],
    [/^Package\.swift$/, matching(/\.package\(/)],
    [/^mix\.exs$/, matching(/^\{:\w+,/)],
    [
        /^(pubspec|environment|pnpm-workspace|Chart)\.ya?ml$/,
        matching(/^- |^(?!version)\S+: ["'^~>]*\d/),
    ],
    [/^(Docker|Container)file|\.dockerfile$/, matching(/^FROM |\b(install|apk add) /)],
    [/^(docker-)?compose[\w.-]*\.ya?ml$/, matching(/^image:/)],
    [/\.tf$/, matching(/^(source|version) +=/)],
    [/^\.pre-commit-config\.yaml$/, matching(/^(- )?(repo|rev):/)],
    [/^(\.npmrc|\.yarnrc(\.yml)?|pip\.conf|nuget\.config)$/i, matching(/registry|index-url|http/i)],
    [/^CMakeLists\.txt$/, matching(/^(find_package|FetchContent_Declare|GIT_(TAG|REPOSITORY))/)],
];
const REQUIREMENTS_FILE = /(requirements|constraints|conanfile)([^/]*|\/[^/]+)\.(txt|in)$/;
/** A lock file repeats the project's own version, in an entry that is fetched from nowhere. */
function isOwnLockEntry(text, above, below) {
    if (/^[\w-]+ \(\d[\w.]*\)$/.test(text))
        return above.includes('remote: .');
    const isFetched = (line) => /^"?(resol|integrity|source)(?!.*(editable|virtual))/.test(line);
    return (/^"?version"? ?[:=]/.test(text) &&
        above.slice(-2).some((line) => /^"?name\b/.test(line)) &&
        !below.some(isFetched));
}
const SIGHT = 30;
// Whatever marks a dependency stands at the start of its line.
const startOf = (line) => line.text.trim().slice(0, 300);
/** Whether the change to this manifest or lock file alters what the project depends on. */
function changesDependencies(file) {
    const isLock = (0,change_paths/* isLockFile */.ue)(file.path);
    if (isLock && file.binary !== null)
        return true;
    const declares = REQUIREMENTS_FILE.test(file.path)
        ? () => true
        : MANIFESTS.find(([name]) => name.test((0,change_paths/* nameOf */.Vb)(file.path)))?.[1];
    if (!isLock && declares === undefined)
        return false;
    return file.hunks.some((hunk) => {
        const lines = withoutCodeComments(file.path, hunk);
        const texts = lines.map(startOf);
        return lines.some((line, at) => {
            if (!isChangedCode(line))
                return false;
            const above = texts.slice(Math.max(0, at - SIGHT), at);
            return declares === undefined
                ? !isOwnLockEntry(startOf(line), above, texts.slice(at + 1, at + 3))
                : declares(startOf(line), above);
        });
    });
}

;// CONCATENATED MODULE: ./src/core/plan/risk-keywords.ts

const RISK_KEYWORDS = [
    {
        area: 'authentication',
        words: (0,keywords/* keywords */.RE)(`
      auth authn authenticate authenticated authenticates authentication authenticator
      unauthenticated oauth oauth2 oidc openid saml sso ldap kerberos jwt jwks jsonwebtoken bearer
      login logout signin signout signup sign_in sign_out sign_up logged_in signed_in current_user
      password passwords passwd passphrase passkey webauthn mfa otp totp two_factor csrf xsrf
      cookie cookies same_site samesite httponly session_id access_token refresh_token id_token
      access_tokens refresh_tokens api_tokens api_token reset_token session_token verify_token`),
        ambiguous: {
            words: (0,keywords/* keywords */.RE)('token session sessions'),
            unless: (0,keywords/* keywords */.RE)(`
        lex lexer lexeme tokenize tokenizer tokenise ast grammar syntax token_kind token_stream
        next_token peek punctuation cancellation cancel_token max_tokens input_tokens output_tokens
        prompt_tokens total_tokens token_count num_tokens vocab logits design_tokens theme
        page_token llm trie contextvars tmux pytest nox`),
        },
    },
    {
        area: 'sql',
        words: (0,keywords/* keywords */.RE)(`
      sql sqlite sqlite3 mysql psycopg psycopg2 jdbc jpa hibernate sqlalchemy sequelize typeorm
      prisma knex drizzle gorm sqlx diesel mongoose active_record entity_manager db_context
      db_query db_exec db_execute db_session cursor_execute pool_query create_query
      query_row prepared_statement prepare_statement objects_filter objects_get objects_raw
      find_one find_many find_by update_one update_many delete_one delete_many insert_one
      insert_many bulk_write create_table drop_table add_column remove_column join_column`),
        shapes: [
            ['holds SQL', /\bSELECT\s.{0,200}\bFROM\b|\b(WHERE|JOIN|(ORDER|GROUP) BY)\s+[\w("`]/],
            [
                'holds SQL',
                /["'`]\s?select\s[\w*.,() ]{1,100}\sfrom\s\w{1,60}(["'`;]|\s(where|join|order|limit)\b)|\b(insert into|delete from|(alter|truncate) table)\s|\bupdate\s\w{1,60}\sset\s/i,
            ],
            ['queries a model', /\b(?!Array|Object)[A-Z][a-z]\w{0,60}\.(find(All)?|aggregate|destroy)\(/],
            ['builds a query', /\.where\(|@Query\b|\$(match|lookup|group|where)\b["']?:/],
        ],
    },
    {
        area: 'cryptography',
        words: (0,keywords/* keywords */.RE)(`
      crypto cryptography crypt encrypt encrypted encryption decrypt decrypted decryption cipher
      ciphers hmac bcrypt scrypt argon2 pbkdf2 md5 sha1 sha256 sha512 hashlib aes rsa ecdsa
      ed25519 x509 tls ssl openssl certificate certificates kms nonce salt signer signing
      message_digest secure_random random_bytes urandom constant_time timing_safe compare_digest
      secure_compare verify_signature public_key skip_verify reject_unauthorized`),
        shapes: [['turns verification off', /\bverify\s?=\s?False\b/]],
    },
    {
        area: 'permissions',
        words: (0,keywords/* keywords */.RE)(`
      permission permissions authz authorize authorized authorization authorise authorisation
      unauthorized rbac acl iam privilege privileged privileges is_admin superadmin superuser has_role
      user_role user_roles require_role allowed_roles assume_role role_arn role_binding
      access_control cors allowed_hosts allowed_origins trusted_proxies trusted_hosts trust_proxy
      security_group security_context security_policy cidr_blocks chmod chown setuid sudo`),
        shapes: [
            [
                'changes a cloud access policy',
                /\b(not_)?actions\s{1,20}= \[|"(Action|Principal)":|"[a-z][a-z\d-]{1,30}:(\*|[A-Z][a-z]{1,20}[A-Z*]\w{0,60})"/,
            ],
            ['checks a role', /\.roles?\s?([!=]=|\.(includes|contains|some)\b)/],
        ],
    },
    {
        area: 'secrets',
        words: (0,keywords/* keywords */.RE)(`
      secret secrets credential credentials api_key api_keys apikey private_key access_key
      keystore keychain keyring vault dotenv`),
    },
    {
        area: 'outbound',
        words: (0,keywords/* keywords */.RE)(`
      axios httpx aiohttp urlopen urllib3 reqwest faraday guzzle curl wget smtp smtplib nodemailer
      webhook webhooks requests_get requests_post requests_put requests_patch requests_request
      http_get http_post https_get https_request http_client rest_template web_client net_dial
      client_do send_mail send_email send_beacon posthog mixpanel`),
        shapes: [['calls "fetch"', /(?<![\w.])fetch\(|\bwindow\.fetch\(/]],
    },
    {
        area: 'prompts',
        words: (0,keywords/* keywords */.RE)(`
      system_prompt user_prompt prompt_template system_message human_message system_instruction
      chat_completions chat_completion messages_create generate_content`),
        ambiguous: {
            words: (0,keywords/* keywords */.RE)('prompt prompts'),
            unless: (0,keywords/* keywords */.RE)(`
        readline inquirer click stdin tty terminal shell window_prompt ps1 confirm questionary`),
        },
        shapes: [
            ['instructs a model', /\bYou are (an?|the) \w/],
            ['instructs a model', /\brole["']?\s?[:=]\s?["'](system|assistant)["']/],
        ],
    },
];

;// CONCATENATED MODULE: ./src/core/plan/risk.ts







const at = (test) => (file) => [...(0,change/* pathsOf */.wG)(file), ...(0,change/* linkNamesOf */.Kn)(file)].some(test);
const named = (pattern) => at((path) => pattern.test(path));
const inCi = (pattern) => (file) => at(change_paths/* isCiPath */.MC)(file) && changedCode(file).some((line) => pattern.test(line));
const CI_PERMISSION = /\b(permissions|pull_request_target|workflow_run|persist-credentials|self-hosted|write-all)\b|\bsecrets[.:]|\bgithub\.token\b|:\s(read|write|none)\b(?!-)/;
const isQuorumWorkflow = (file) => named(/^\.github\/workflows\/[^/]*quorum/i)(file) ||
    (at(change_paths/* isCiPath */.MC)(file) &&
        file.hunks.some(({ lines }) => lines.some(({ text }) => /\buses:.{0,99}quorum/i.test(text))));
const isSubmodule = (file) => [file.base?.kind, file.head?.kind].includes('submodule') || named(/^\.gitmodules$/)(file);
const isModelText = (path) => (0,change_paths/* instructsModel */.b9)(path) && /\.(md[cx]?|txt|j2|jinja2?|prompty?|tmpl)$|rules$/i.test(path);
const isImported = ({ path, uses = [] }) => (0,documentation/* isProsePath */.HW)(path) && uses.some(({ kind }) => kind === 'import');
const DATABASE_FILE = /\.(sql|prisma)$|(^|\/)(migrations|db\/migrate)\//;
const KEY_FILE = /(^|\/)(\.env(\.\w+)?|id_(rsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/;
const rulesFor = (policy) => [
    ['quorum', "changes Quorum's policy", at((path) => path === policy.path)],
    ['quorum', "changes Quorum's workflow", isQuorumWorkflow],
    ['risk-paths', "is among the policy's risk paths", at((0,change_paths/* matchPaths */.oq)(policy.riskPaths))],
    ['submodule', 'changes a submodule', isSubmodule],
    ['dependencies', 'changes dependencies', changesDependencies],
    ['dependencies', 'changes an action that CI runs', inCi(/\buses:\s["']?[\w-]/)],
    ['ci', 'changes what CI is allowed to do', inCi(CI_PERMISSION)],
    ['permissions', 'changes who must review', named(/(^|\/)CODEOWNERS$/)],
    ['prompts', 'holds instructions for a model', at(isModelText)],
    ['prompts', "is imported by an agent's instructions", isImported],
    ['secrets', 'is a file for keys or secrets', named(KEY_FILE)],
    ['sql', 'is SQL or a migration', (file) => !(0,documentation/* isProse */.y6)(file) && DATABASE_FILE.test(file.path)],
];
/** Why the change is risky: at most one signal for each area and file. None means low risk. */
function riskSignals(files, policy) {
    const rules = rulesFor(policy);
    return files.flatMap((file) => {
        const signals = [
            ...rules
                .filter(([, , applies]) => applies(file))
                .map(([area, detail]) => ({ area, path: file.path, detail })),
            ...((0,documentation/* isProse */.y6)(file) ? [] : risksInCode(file)),
        ];
        return signals.filter((signal) => signal === signals.find(({ area }) => area === signal.area));
    });
}
/** Styles, pictures, translations and lists of names, whose words do nothing. */
const WORDS_ONLY = /\.(s?css|less|mdx?|rst|po|pot|snap)$|(^|\/)(locales?|i18n|translations)\/.*\.(json|ya?ml)$|(^|\/)(messages\w*\.properties|\.\w+ignore|\.mailmap|package\.json|go\.mod)$/;
/** A test that names a password puts nothing at risk, but one that is taken away may. */
function onlyAddsTests(file) {
    if (!(0,change_paths/* isTestPath */.MQ)(file.path))
        return false;
    const lines = (0,change/* changedLines */.MA)(file);
    return lines.filter((line) => line.kind === 'added').length * 2 >= lines.length;
}
const termsIn = (lines) => new Set(lines.flatMap((line) => (0,keywords/* termsOf */.fd)((0,keywords/* withoutSentences */.NV)(line))));
/** What the changed code is about, by its words, the declaration above it and its path. */
function risksInCode(file) {
    if (WORDS_ONLY.test(file.path) || (0,change_paths/* isLockFile */.ue)(file.path) || onlyAddsTests(file))
        return [];
    const code = changedCode(file);
    if (code.length === 0)
        return [];
    const headings = file.hunks
        .filter((hunk) => hunk.heading !== '' && withoutCodeComments(file.path, hunk).some(isChangedCode))
        .map((hunk) => hunk.heading)
        .filter((heading) => /\b(def|func|function|fn|class|resource|data)\b/.test(heading));
    const places = [
        ['mentions', termsIn(code)],
        ['is in a declaration that mentions', termsIn(headings)],
        ['its path mentions', termsIn([file.path])],
    ];
    const text = code.join('\n');
    return RISK_KEYWORDS.flatMap(({ area, words, ambiguous, shapes = [] }) => {
        const isHarmless = [...(ambiguous?.unless ?? [])].some((word) => places.some(([, terms]) => terms.has(word)));
        const wanted = [...words, ...(isHarmless ? [] : (ambiguous?.words ?? []))];
        const [mention] = places.flatMap(([how, terms]) => {
            const word = wanted.find((each) => terms.has(each));
            return word === undefined ? [] : `${how} "${word.replace('_', ' ')}"`;
        });
        const detail = mention ?? shapes.find(([, shape]) => shape.test(text))?.[0];
        return detail === undefined ? [] : { area, path: file.path, detail };
    });
}

// EXTERNAL MODULE: ./src/core/reading/fingerprint.ts
var fingerprint = __webpack_require__(96848);
// EXTERNAL MODULE: ./src/core/reading/pieces.ts
var reading_pieces = __webpack_require__(53693);
// EXTERNAL MODULE: ./src/core/policy.ts
var core_policy = __webpack_require__(32721);
;// CONCATENATED MODULE: ./src/scan/allow.ts


/** A pattern for this path. `?` stands for a character that YAML or Markdown would misread. */
const patternFor = (path) => `/${path.replace(/[^\p{L}\p{N}/._@+=~$&%:, ;!#()[\]-]/gu, '?').replace(/[, ;!#()[\]]/g, '\\$&')}`;
/** On one line, so that it can be copied from a comment, an annotation or a terminal. */
function entryFor({ sources, path }, blob) {
    const pinned = blob === null ? '' : `, blob: '${blob}'`;
    return `- { scanner: ${sources.join('')}, path: '${patternFor(path)}'${pinned}, reason: 'Why it is harmless' }`;
}
/**
 * The findings under the policy's `allow`: one that is let by becomes a note, and one that gates
 * shows the entry that would let it by. What can run is let by only under its own blob id.
 */
function withAllowances(findings, files, policy) {
    const blobs = new Map(files.map(({ path, head }) => [path, head?.oid ?? '']));
    const entries = policy.allow.map((entry) => ({ ...entry, covers: (0,change_paths/* matchPaths */.oq)(entry.paths) }));
    return findings.map(({ canRun = false, ...finding }) => {
        const { path, sources, severity, explanation, clearsWhen } = finding;
        const scanner = core_policy/* ALLOWABLE_SCANNERS */.sj.find((each) => sources.includes(each));
        if (scanner === undefined)
            return finding;
        const blob = blobs.get(path) ?? '';
        const onPath = entries.filter((entry) => entry.scanner === scanner && entry.covers(path));
        const fitting = onPath.find((entry) => entry.blobs.length > 0 ? entry.blobs.includes(blob) : !canRun);
        if (fitting) {
            return {
                ...finding,
                severity: 'low',
                allowed: true,
                title: `Allowed by the policy: ${finding.title}`,
                explanation: `${policy.path} lets this ${severity} finding by: ${fitting.reason}`,
                clearsWhen: 'Nothing is needed while the policy allows it.',
            };
        }
        if (severity === 'low' && policy.requestChangesAt !== 'low')
            return finding;
        const isListed = onPath.length > 0;
        const entry = entryFor(finding, canRun || isListed ? blob : null);
        return {
            ...finding,
            explanation: isListed
                ? `${explanation} The policy's \`allow\` has this path, but not this blob.`
                : explanation,
            clearsWhen: `${clearsWhen} If it is harmless, add this under \`allow:\` in ${policy.path} on the default branch: \`${entry}\``,
        };
    });
}

// EXTERNAL MODULE: ./src/scan/batches.ts
var batches = __webpack_require__(50005);
// EXTERNAL MODULE: ./src/core/findings/location/quotes.ts
var quotes = __webpack_require__(59439);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/scan/finding.ts
var finding = __webpack_require__(51164);
;// CONCATENATED MODULE: ./src/scan/translations.ts

const CATALOGUE = /^(pot?|xlf|xliff|arb|strings|stringsdict|xcstrings|ftl|resx|resw)$/;
const FOLDER = /(?:^|\/)(?:_?locales?|i18n|l10n|translations?|locali[sz]ations?|res\/values[\w+-]*)\/(.*)/i;
/** These hold a program's own code as often as its words. */
const VAGUE_FOLDER = /(?:^|\/)(?:intl|langs?|languages?|messages)\/(.*)/i;
const DATA = /^(json5?|ya?ml|toml|ini|properties|xml|csv|txt)$/;
const MANIFEST = /^(package|composer|cargo|pyproject|pom|[jt]sconfig|(docker-)?compose)\./i;
const NAMED_AS_WORDS = /^(translations?|messages|strings|locales?)\./i;
/** In a folder's name or a file's, before the extension. */
const LANGUAGE_TAG = /(?<=^|[/._-])([a-z]{2}|fil|ckb|kab|yue)(?:[-_][A-Za-z]{2,4})?(?=[/.])/g;
/** `he.json`, `pt-BR.yml`, `messages_he.properties`. */
const LANGUAGE = /(?:^|[._])([a-z]{2})(?:[-_][A-Za-z]{2,4})?\.(?:json|ya?ml|properties)$/;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;
const AFTER_KEY = /(?<=^[^:=]*[:=]).*|^[^:=]*$/g;
const BETWEEN_TAGS = /(?<=^|>)[^<>]+(?=<|$)/g;
/** What a program looks up or follows: a placeholder, a tag, an address. A plural's branch is words. */
const NAME = /(?<!(?:[,}] ?)(?:zero|one|two|few|many|other|=\d+) ?)\{[^{}\s,]*|%\([^()]*\)|<[^<>]*>|\$(?!\p{DI}*\d)[^\s"']+|:\/\/[^\s"']+/gu;
/** Qt keeps its catalogues as XML, under TypeScript's extension. */
const QT_TEXT = /^\s*<(translation|numerusform)\b[^<>]*>[^<>]*<\/\1>\s*$/;
/** A string that is listed or is a key's value, and is not itself a key or part of an expression. */
const isValue = (before, after) => /(^|[:,[]|=>|["'] ?=|^msg[\w[\]]+)$/.test(before.trim()) && /^\s*([,;}\]]|$)/.test(after);
const isLanguage = (code) => code !== undefined &&
    new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code) !== undefined;
function isTranslation(path) {
    const [name, extension] = [(0,change_paths/* nameOf */.Vb)(path), (0,change_paths/* extensionOf */.je)(path)];
    if ((0,change_paths/* instructsModel */.b9)(path) || (0,change_paths/* isCiPath */.MC)(path) || MANIFEST.test(name))
        return false;
    if (CATALOGUE.test(extension) || isLanguage(LANGUAGE.exec(name)?.[1]))
        return true;
    if (FOLDER.test(path) && (DATA.test(extension) || NAMED_AS_WORDS.test(name)))
        return true;
    const below = (FOLDER.exec(path) ?? VAGUE_FOLDER.exec(path))?.[1] ?? '';
    return [...below.matchAll(LANGUAGE_TAG)].some(([, code]) => isLanguage(code));
}
/** Applies `rewrite`, which keeps lengths, to a translation's words and to no key or code. */
function inTranslatedText(path, line, rewrite) {
    // The patterns look back, which is dear on a long line. Such a line is judged as code.
    if (line.length > 5_000 || !isTranslation(path))
        return line;
    const extension = (0,change_paths/* extensionOf */.je)(path);
    const besideNames = (text) => {
        let rewritten = rewrite(text);
        for (const { 0: name, index } of text.matchAll(NAME))
            rewritten = rewritten.slice(0, index) + name + rewritten.slice(index + name.length);
        return rewritten;
    };
    if (/^(ya?ml|properties|ftl|ini|toml)$/.test(extension))
        return line.replace(AFTER_KEY, besideNames);
    if (/^(xml|xlf|xliff|res[xw]|stringsdict)$/.test(extension) || QT_TEXT.test(line))
        return line.replace(BETWEEN_TAGS, besideNames);
    return line.replace(STRING, (text, at) => isValue(line.slice(0, at), line.slice(at + text.length)) ? besideNames(text) : text);
}

;// CONCATENATED MODULE: ./src/scan/hidden-characters.ts






const SUSPECT = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/u;
const DIRECTIONAL = /\p{Bidi_Control}/u;
const OVERRIDE = /[\u202d\u202e]/u;
const SMUGGLED = /[\u{e0000}-\u{e007f}]|\p{Variation_Selector}{3}/u;
const RIGHT_TO_LEFT = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e900}-\u{1e95f}]/u;
/** Invisible characters where writing needs them. */
const ORDINARY = new RegExp([
    // The flag of a region, such as Scotland.
    /(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}/u,
    // Emoji: their presentation, keycaps and joined sequences.
    /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})/u,
    /(?<=[^\0-\x7f])(?<=[\p{S}\p{P}\p{Emoji}])\p{Variation_Selector}{1,2}(?!\p{Variation_Selector})/u,
    /(?<=[\d#*])\ufe0f(?=\u20e3)/u,
    /(?<=[\p{sc=Han}\p{sc=Mongolian}\p{sc=Myanmar}])(?:\p{Variation_Selector}|\u180e)/u,
    // Joiners and word breaks beside the scripts from Hebrew to Myanmar, Khmer and Mongolian.
    /(?<=[\u0590-\u109f\u1780-\u18af])[\u200b-\u200d]{1,2}/u,
    /[\u200b-\u200d](?=[\u0590-\u109f\u1780-\u18af])/u,
    // A hint of where to break a line, within Chinese, Japanese or Korean text.
    /(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\uff01-\uff60])[\u200b\u2060](?=[\p{L}\p{N}\u3001-\u303f\uff01-\uff60])/u,
    /(?<=[\p{L}\p{N}])[\u200b\u2060](?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}])/u,
    // A soft hyphen in a word.
    /(?<=\p{L})\u00ad(?=\p{L})/u,
]
    .map(({ source }) => source)
    .join('|'), 'gu');
const MARK = /[\u200e\u200f\u061c]/gu;
/** A closed isolate or embedding that stays within one string or comment. */
const BALANCED = /[\u2066-\u2068](?:(?!\*\/)[^\p{Bidi_Control}"'`]){0,500}\u2069|[\u202a\u202b](?:(?!\*\/)[^\p{Bidi_Control}"'`]){0,500}\u202c/gu;
/** What translators' tools leave in a text. A longer run could spell something. */
const TYPOGRAPHIC = /(?<!\p{DI})[\u00ad\u061c\u200b-\u200f\u2060\ufeff]{1,3}(?!\p{DI})/gu;
/** So many on a line can spell a program, which no reviewer can read. */
const LEAST_PAYLOAD = 16;
const spellsPayload = (text) => SMUGGLED.test(text) || (text.match(/\p{DI}/gu)?.length ?? 0) >= LEAST_PAYLOAD;
const KINDS = [
    {
        kind: 'directional',
        inCode: DIRECTIONAL,
        inProse: OVERRIDE,
        title: 'Bidirectional control characters change how this text is shown',
        harm: 'They reorder text on screen, so what a person reads can differ from what runs.',
    },
    {
        kind: 'invisible',
        inCode: new RegExp(`(?!${DIRECTIONAL.source})${SUSPECT.source}`, 'u'),
        inProse: SMUGGLED,
        title: 'Invisible characters are hidden in this text',
        harm: 'They can make two names look alike, or carry code or instructions that nobody sees.',
    },
];
/** The line with its ordinary invisible characters blanked, so that offsets stay as they are. */
function withoutOrdinary(path, text, line) {
    const blank = (found) => ' '.repeat(found.length);
    const unwrap = (span) => ` ${span.slice(1, -1)} `;
    const unwrapped = (words) => words.replace(BALANCED, unwrap).replace(BALANCED, unwrap);
    const rest = (line === 1 ? text.replace(/^\ufeff/, blank) : text).replace(ORDINARY, blank);
    return inTranslatedText(path, RIGHT_TO_LEFT.test(text) ? unwrapped(rest.replace(MARK, blank)) : rest, (words) => unwrapped(words).replace(TYPOGRAPHIC, blank));
}
/** `spellOut` leaves selectors and fillers alone, as they are marks and letters. */
const reveal = (text) => (0,quotes/* spellOut */.tr)(text).replace(new RegExp(SUSPECT, 'gu'), (found) => `⟨U+${(found.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}⟩`);
function findingsIn(file) {
    const suspects = (0,change/* changedLines */.MA)(file)
        .filter(({ kind, text }) => kind === 'added' && SUSPECT.test(text))
        .map(({ text, headLine }) => {
        const line = headLine ?? 0;
        return { text, line, rest: withoutOrdinary(file.path, text, line) };
    });
    if (suspects.length === 0)
        return [];
    return KINDS.flatMap(({ kind, inCode, inProse, title, harm }) => {
        const pattern = (0,documentation/* isProse */.y6)(file) ? inProse : inCode;
        const lines = suspects.filter(({ rest }) => pattern.test(rest));
        const [first] = lines;
        if (!first)
            return [];
        const from = Math.max(0, first.rest.search(pattern) - 60);
        const excerpt = first.text.slice(from, from + 400).replace(/^[\uDC00-\uDFFF]|^[ \t]+/, '');
        return (0,finding/* scannerFinding */.E)('hidden-characters', {
            path: file.path,
            line: first.line,
            quote: (0,finding/* pinnedQuote */.P)((lines.length > 1 ? `(first of ${lines.length} lines) ` : '') +
                (0,wording/* shorten */.ml)(reveal(excerpt), 240), kind, lines.map(({ text }) => text)),
            severity: 'high',
            canRun: !(0,documentation/* isProse */.y6)(file) && lines.some(({ rest }) => spellsPayload(rest)),
            category: 'hidden-characters',
            title,
            explanation: `${harm} Found on ${(0,wording/* count */.U9)(lines.length, 'added line')} of this file.`,
            clearsWhen: 'The characters are removed, or written as escape sequences.',
        });
    });
}
/** Characters on added lines that make a text read differently to a person and to a machine. */
const hiddenCharacters = (files) => files.flatMap(findingsIn);

;// CONCATENATED MODULE: ./src/scan/policy.ts

/** A policy that a change would break. A message may quote the file, so it is masked. */
const policyFindings = (problems, mask) => {
    const seen = new Map();
    return problems.map(({ path, line, key, message }) => {
        // Two problems can read alike, and their lines move with every edit above them.
        const problem = JSON.stringify([path, key, message]);
        const repeat = seen.get(problem) ?? 0;
        seen.set(problem, repeat + 1);
        return (0,finding/* scannerFinding */.E)('policy', {
            path,
            line,
            quote: (0,finding/* pinnedQuote */.P)(mask(key), key, message, repeat),
            severity: 'high',
            category: 'policy',
            title: 'The new policy is invalid, and would block every later pull request',
            explanation: mask(key === '' ? message : `\`${key}\`: ${message}`),
            clearsWhen: 'The policy file is valid.',
        });
    });
};

// EXTERNAL MODULE: ./src/scan/secrets/conceal.ts + 9 modules
var conceal = __webpack_require__(25878);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/core/change/tree.ts
var tree = __webpack_require__(51322);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
;// CONCATENATED MODULE: ./src/scan/formatting/grammars.ts

const EXTENSIONS = {
    javascript: ['.js', '.jsx', '.mjs', '.cjs'],
    typescript: ['.ts', '.mts', '.cts'],
    tsx: ['.tsx'],
    python: ['.py', '.pyi'],
    go: ['.go'],
    java: ['.java'],
    rust: ['.rs'],
    ruby: ['.rb', '.rake', '.gemspec'],
    php: ['.php'],
    css: ['.css'],
};
const GRAMMARS = Object.keys(EXTENSIONS);
const grammarOf = (path) => GRAMMARS.find((grammar) => EXTENSIONS[grammar].includes((0,posix_.extname)(path)));
const RUNTIME = { name: 'tree-sitter.mjs', source: 'web-tree-sitter/web-tree-sitter.js' };
const ENGINE = { name: 'tree-sitter.wasm', source: 'web-tree-sitter/web-tree-sitter.wasm' };
const grammarFile = (grammar) => ({
    name: `${grammar}.wasm`,
    source: `@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`,
});
const parserFiles = () => [
    RUNTIME,
    ENGINE,
    { name: 'tree-sitter.license.txt', source: 'web-tree-sitter/LICENSE' },
    ...GRAMMARS.map(grammarFile),
    { name: 'grammars.license.txt', source: '@vscode/tree-sitter-wasm/LICENSE' },
];

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/scan/formatting/parser.ts


let runtime;
const languages = new Map();
/** Computed at run time, so that the bundler does not copy the files into each bundle. */
function locate({ name, source }, here = import.meta.url) {
    const isSource = /\.ts(\?|$)/.test(here);
    const path = isSource ? `../../../node_modules/${source}` : `../grammars/${name}`;
    return new URL(path, here);
}
/** The runtime ships as it is published, because it does not survive bundling. */
async function loadRuntime() {
    const loaded = (await import(
    /* webpackIgnore: true */ locate(RUNTIME).href));
    await loaded.Parser.init({ wasmBinary: await (0,promises_.readFile)(locate(ENGINE)) });
    return loaded;
}
/** What `read` makes of the syntax tree. Null after a syntax error, or past the deadline. */
async function withSyntaxTree(grammar, text, deadline, read) {
    const { Language, Parser } = await (runtime ??= loadRuntime());
    const loading = languages.get(grammar) ??
        (0,promises_.readFile)(locate(grammarFile(grammar))).then((bytes) => Language.load(bytes));
    languages.set(grammar, loading);
    const language = await loading;
    const parser = new Parser();
    let tree = null;
    let cursor;
    try {
        parser.setLanguage(language);
        tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
        // A missing node counts as an error too.
        if (tree === null || tree.rootNode.hasError)
            return null;
        cursor = tree.walk();
        return read(cursor);
    }
    finally {
        cursor?.delete();
        tree?.delete();
        parser.delete();
    }
}

// EXTERNAL MODULE: ./src/scan/locks/syntax.ts
var syntax = __webpack_require__(45255);
;// CONCATENATED MODULE: ./src/scan/syntax.ts
// Whether a file would still parse with some of its lines replaced.







const MAX_MILLISECONDS = 5_000;
const DATA_PARSERS = [
    [/^(json|ipynb|webmanifest)$/, (text) => JSON.parse(text)],
    [/^toml$/, (text) => (0,dist/* parse */.qg)(text)],
    [
        /^ya?ml$/,
        (text) => (0,yaml_dist/* parseAllDocuments */.hR)(text, { logLevel: 'silent' }).map((document) => {
            if (document.errors[0])
                throw document.errors[0];
            // Only now does an alias without an anchor show.
            return document.toJS();
        }),
    ],
];
/** Brackets mean nothing in writing. */
const PROSE = /^(md|markdown|txt|rst|adoc)$/;
const PYTHON_TEXT = /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|#.*|\\\n/g;
const ANY_TEXT = /"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'|\/\*[^]*?\*\/|(?<=^|\s)(?:\/\/|# |-- ).*/gm;
/** The grammar lets a block go without a body, and a line stand at any depth. Python does not. */
function isIndentedRightly(text) {
    const code = text.replace(PYTHON_TEXT, (found) => (/^["']/.test(found) ? '""' : ''));
    const levels = [''];
    let [depth, opens] = [0, false];
    for (const line of code.split('\n').filter((each) => each.trim() !== '')) {
        if (depth === 0) {
            const indent = /^[ \t]*/.exec(line)?.[0] ?? '';
            const outer = levels.at(-1) ?? '';
            if (opens ? indent === outer || !indent.startsWith(outer) : !levels.includes(indent))
                return false;
            if (opens)
                levels.push(indent);
            else
                levels.length = levels.indexOf(indent) + 1;
        }
        depth += (line.match(/[([{]/g)?.length ?? 0) - (line.match(/[)\]}]/g)?.length ?? 0);
        opens = line.trimEnd().endsWith(':');
    }
    return !opens;
}
/** False too where there is no parser for the file. */
async function parses(path, text) {
    const grammar = grammarOf(path);
    if (grammar) {
        const parsed = await withSyntaxTree(grammar, text, Date.now() + MAX_MILLISECONDS, () => true);
        return parsed !== null && (grammar !== 'python' || isIndentedRightly(text));
    }
    const parse = DATA_PARSERS.find(([extension]) => extension.test((0,change_paths/* extensionOf */.je)(path)))?.[1];
    try {
        parse?.(text);
        return parse !== undefined;
    }
    catch {
        return false;
    }
}
/** Settings files often have comments, last commas or a byte-order mark. */
function isLooseJson(path, text) {
    if (!/^json[c5]?$/.test((0,change_paths/* extensionOf */.je)(path)))
        return false;
    const bare = text.replace(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\/|^\ufeff/g, '$1');
    try {
        JSON.parse((0,syntax/* withoutTrailingCommas */.DW)(bare));
        return true;
    }
    catch {
        return false;
    }
}
const CLOSERS = {
    '(': ')',
    '[': ']',
    '{': '}',
    '"': '"',
    if: 'fi',
    case: 'esac',
    do: 'done',
};
const SHELL_BLOCK = /(?<=(?:^|[;&|]|\bthen|\bdo|\belse)[ \t]*)(?:if|fi|case|esac|do|done)(?![\w=-])|["{}]/gm;
const XML_TAG = /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<(\/?[\w:.-]+)(?:"[^"]*"|'[^']*'|[^<>"'])*>/g;
/** What opens and closes in a file of this kind, outside strings and comments. */
function marksIn(path, text) {
    const extension = (0,change_paths/* extensionOf */.je)(path);
    if (/^(xml|svg|xaml|plist|resx|xlf|\w+proj|props)$/.test(extension))
        return [...text.matchAll(XML_TAG)].flatMap(([tag, name]) => name === undefined || tag.endsWith('/>') ? [] : `<${name}`);
    const marks = /^(ba|z)?sh$/.test(extension) ? SHELL_BLOCK : /[()[\]{}"]/g;
    return text.replace(ANY_TEXT, '').match(marks) ?? [];
}
/** The brackets, quotes, blocks and tags that have no partner. */
function unpaired(path, text) {
    const open = [];
    for (const mark of marksIn(path, text)) {
        const last = open.at(-1) ?? '';
        if (mark === (last.startsWith('<') ? `</${last.slice(1)}` : CLOSERS[last]))
            open.pop();
        else
            open.push(mark);
    }
    return open.join('');
}
/** Make takes only a tab before a recipe's line. */
const breaksRecipe = (path, first, suggestion) => /^(gnu)?makefile$|\.mk$/i.test((0,change_paths/* nameOf */.Vb)(path)) &&
    first.startsWith('\t') &&
    /(?<!\\\n)^ +[^\s#]/m.test(suggestion);
/** A file that no parser takes as it stands is held to its pairs. */
async function stillParses(text, edit) {
    const { path, line, endLine, suggestion } = edit;
    if (PROSE.test((0,change_paths/* extensionOf */.je)(path)))
        return true;
    const lines = (0,tree/* splitLines */.u)(text);
    const before = `${lines.join('\n')}\n`;
    const after = `${lines.toSpliced(line - 1, endLine - line + 1, suggestion).join('\n')}\n`;
    if (await parses(path, after))
        return true;
    if (await parses(path, before))
        return false;
    if (isLooseJson(path, before))
        return isLooseJson(path, after);
    if (breaksRecipe(path, lines[line - 1] ?? '', suggestion))
        return false;
    const left = unpaired(path, after);
    return left === '' || left === unpaired(path, before);
}

// EXTERNAL MODULE: ./src/review/prepare/data.ts
var data = __webpack_require__(65758);
;// CONCATENATED MODULE: ./src/review/prepare/history.ts




const MOST = { files: 8, characters: 400 };
const removedIn = ({ hunks }) => hunks.flatMap(({ lines }) => lines.flatMap(({ kind, text, baseLine }) => kind === 'removed' && /\w/.test(text) ? (baseLine ?? []) : []));
/** Newest first, for the source files that lose the most lines. */
async function originsOf(files, baseSha, blame) {
    const wanted = files
        .filter((file) => !(0,change_paths/* isTestPath */.MQ)(file.path) && !(0,change_paths/* isLockFile */.ue)(file.path) && !(0,documentation/* isProse */.y6)(file))
        .map((file) => ({ path: file.base?.path ?? file.path, lines: removedIn(file) }))
        .filter(({ lines }) => lines.length > 0)
        .sort((a, b) => b.lines.length - a.lines.length)
        .slice(0, MOST.files);
    if (!blame || wanted.length === 0)
        return [];
    const blamed = await blame(baseSha, wanted).catch(() => []);
    const origins = new Map();
    wanted.forEach(({ path, lines }, at) => {
        for (const { from, to, commit, date, message } of blamed[at] ?? []) {
            const own = lines.filter((line) => line >= from && line <= to);
            const earlier = origins.get(commit + path)?.lines ?? [];
            if (own.length > 0)
                origins.set(commit + path, { path, lines: [...earlier, ...own], date, message });
        }
    });
    const mask = await (0,conceal/* maskFor */.A)([...origins.values()].map(({ message }) => message));
    return [...origins.values()]
        .map((origin) => ({ ...origin, message: (0,wording/* shorten */.ml)(mask(origin.message), MOST.characters) }))
        .sort((a, b) => b.date.localeCompare(a.date));
}

// EXTERNAL MODULE: ./src/core/change/symbols.ts
var change_symbols = __webpack_require__(24173);
// EXTERNAL MODULE: ./src/core/reading/shards.ts
var shards = __webpack_require__(1015);
;// CONCATENATED MODULE: ./src/review/prepare/related.ts



const related_MOST = { symbols: 80, matches: 2000, placesShown: 4, tests: 3 };
const NOT_CODE = /\.(?:md|rst|txt|json|lock|svg|map|html)$/;
/** By path of the changed file. One search serves the whole change. */
async function findRelated(files, head) {
    const sources = files.filter(({ path }) => !(0,change_paths/* isTestPath */.MQ)(path) && !NOT_CODE.test(path));
    const symbols = new Map(sources.map((file) => [file, (0,change_symbols/* changedSymbols */.a)(file)]));
    const [uses, tests] = await Promise.all([
        usesOf([...new Set([...symbols.values()].flat())], head),
        testsBySubject(head),
    ]);
    return new Map([...symbols].map(([file, own]) => {
        const callers = own.flatMap((symbol) => {
            const all = (uses.get(symbol) ?? []).filter(({ path }) => path !== file.path);
            const places = all.sort(nearestTo(file.path)).slice(0, related_MOST.placesShown);
            return all.length === 0
                ? []
                : { symbol, places: places.map(({ path, line }) => ({ path, line })), total: all.length };
        });
        const named = (tests.get((0,shards/* testedName */.nm)(file.path)) ?? []).toSorted(nearestTo(file.path));
        return [file.path, { callers, tests: named.slice(0, related_MOST.tests).map(({ path }) => path) }];
    }));
}
async function usesOf(symbols, head) {
    const uses = new Map(symbols.slice(0, related_MOST.symbols).map((symbol) => [symbol, []]));
    if (uses.size === 0)
        return uses;
    const { matches } = await head
        .grep({
        patterns: [[...uses.keys()].join('|').replaceAll('$', '\\$')],
        wholeWords: true,
        within: (path) => !NOT_CODE.test(path),
        limit: related_MOST.matches,
    })
        // This only saves a turn: the reviewers can search for themselves.
        .catch(() => ({ matches: [] }));
    for (const match of matches) {
        for (const word of new Set(match.text.slice(0, 500).match(/[\w$]+/g)))
            uses.get(word)?.push(match);
    }
    return uses;
}
async function testsBySubject(head) {
    const tests = new Map();
    for (const { path } of await head.list()) {
        if ((0,change_paths/* isTestPath */.MQ)(path))
            tests.set((0,shards/* testedName */.nm)(path), [...(tests.get((0,shards/* testedName */.nm)(path)) ?? []).slice(0, 50), { path }]);
    }
    return tests;
}
/** Product code before tests, then by the folders shared with `origin`. */
function nearestTo(origin) {
    const folders = new Set(origin.split('/').slice(0, -1));
    const nearness = ({ path }) => path.split('/').filter((folder) => folders.has(folder)).length - ((0,change_paths/* isTestPath */.MQ)(path) ? 100 : 0);
    return (a, b) => nearness(b) - nearness(a);
}

;// CONCATENATED MODULE: ./src/core/exemptions/code-samples.ts
const FENCE = /^( *)(`{3,}(?=[^`]*$)|~{3,})/;
/** Starts HTML, in which backticks are only characters. */
const HTML_LINE = /^[\s>*+\d.)-]*</;
/** HTML that goes on past a blank line, with what ends it. */
const LONG_HTML = [
    [/<!--/, /-->/],
    [/<(pre|textarea)\b/i, /<\/(pre|textarea)>/i],
    [/^\s*<\?/, /\?>/],
    [/<!\[CDATA\[/, /\]\]>/],
    [/^\s*<![a-z]/i, />/],
];
/** A bar would end a table's cell, and the span with it. */
const SPAN = /(?<![\\`])(`{1,3})[^`\n|]+\1(?!`)/g;
const SAMPLE = '\ufffc';
const SAMPLE_IN_MARKUP = /(<[a-z][^<>]*|\]\([^()]*)\ufffc/i;
/** A document without its code samples. Where renderers could disagree on one, it stays. */
function withoutSamples(text, extension) {
    if (extension === 'rst')
        return text.replace(/^[ \t].*|``[^`]+``/gm, SAMPLE);
    if (extension !== 'md' && extension !== 'markdown')
        return text;
    return withoutFences(text.split('\n'))
        .join('\n')
        .split(/\n[ \t]*\n/)
        .map(withoutSpans)
        .join('\n\n');
}
function withoutFences(lines) {
    const kept = [];
    let endOfHtml;
    for (let at = 0; at < lines.length; at++) {
        const line = lines[at] ?? '';
        const fence = FENCE.exec(line);
        if (fence) {
            const end = endOfHtml ? null : endOfFence(lines, at, fence);
            if (end === null)
                return kept.concat(lines.slice(at));
            kept.push('');
            at = end;
            continue;
        }
        // A fence that opens after a list's or a quote's mark would put the later ones out of step.
        if (/^\s*([*+-]|\d+[.)])\s+(```|~~~)/.test(line))
            return kept.concat(lines.slice(at));
        if (HTML_LINE.test(line))
            endOfHtml ??= LONG_HTML.find(([start]) => start.test(line))?.[1] ?? /^\s*$/;
        // Backticks mean nothing in HTML, so they must not be taken for a span later.
        kept.push(endOfHtml ? line.replaceAll('`', "'") : line);
        if (endOfHtml?.test(line))
            endOfHtml = undefined;
    }
    return kept;
}
/** The closing line. Null unless it is in line with the opening, and all between stays inside. */
function endOfFence(lines, start, [, indent = '', marks = '']) {
    for (let at = start + 1; at < lines.length; at++) {
        const line = lines[at] ?? '';
        const content = line.trim();
        if (content === '')
            continue;
        if (!line.startsWith(indent))
            return null;
        if (content.startsWith(marks) && /^(`+|~+)$/.test(content))
            return line.startsWith(indent + marks) ? at : null;
    }
    return null;
}
function withoutSpans(paragraph) {
    const rest = paragraph.replace(SPAN, SAMPLE);
    return rest.includes('`') || SAMPLE_IN_MARKUP.test(rest) ? paragraph : rest;
}

;// CONCATENATED MODULE: ./src/core/exemptions/active-content.ts


const setOf = (words) => new Set(words.split(/\s+/));
const active_content_all = (text, pattern) => text.match(pattern) ?? [];
const PLAIN_TAGS = setOf(`a abbr b big blockquote br caption center cite code col colgroup dd del
  details div dl dt em figcaption figure font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p
  picture pre q s samp small source span strike strong sub summary sup table tbody td tfoot th
  thead tr tt u ul var video wbr`);
const PLAIN_ATTRIBUTES = setOf(`align alt border class clear color cols colspan controls dir height
  href id lang loading markdown media name open rel rowspan src srcset start style target title
  type valign width`);
const PLAIN_DIRECTIVES = setOf(`admonition attention attribute caution class code code-block
  code-tab contents currentmodule danger data deprecated describe envvar epigraph error exception
  figure function glossary group-tab highlight hint image important index list-table math method
  module note option parsed-literal replace rst-class rubric seealso sidebar sourcecode tab table
  tabs tip toctree topic versionadded versionchanged versionremoved warning`);
const PLAIN_KEYS = setOf(`about assignees author authors categories category date description draft
  excerpt icon id keywords labels lang lastmod layout linktitle name nav_order order parent
  sidebar_label sidebar_position status subtitle summary tags title toc weight`);
const SCRIPT = /<(script|style|iframe|object|embed|svg|template|\?php|\?=)(?![\w-])/i;
const MODULE = /^(import|export)(?![\w-])/m;
const NOTEBOOK = /^(jupytext|jupyter|kernelspec|knit|engine|runme|on)\s*:/m;
const FENCE_LABEL = /(?<=^[ \t>*+\d.)-]{0,40}(?:`{3}|~{3}))[^`~\n][^`\n]*$/gm;
/** A language, and options that only change how a sample looks. */
const PLAIN_LABEL = /^(?!.*(eval|exec|mdx|dataview))[\w+#./-]*( ?(\{[\d, -]+\}|\[[^\]]*\]|(title|linenums|hl_lines)="[^"]*"|showLineNumbers|,(ignore|no_run)))*$/;
const TEMPLATE = /\{\{[^]*?(\}\}|$)|\{%[^]*?(%\}|$)|<%[^]*?(%>|$)|\[\[\[[^]*?(\]\]\]|$)/g;
const INCLUDE = /^.*?(\b(include\w{0,2}|ifn?def|ifeval|sys\d?|eval|template)::\S|--8<--|\{!|<<< |!include|@(import|include)\b|\[!(include|code)|!\[\[|:::[ \t]*(\{|\w+\.\w)|<!--\s*([#@$=]|[\w-]*(include|exec|embed|run|import|inject))|^:(include|docinfo\w*|stylesheet|source-highlighter|\w+dir):|-\*-.{0,200}\beval\b).*$/gim;
const SNIPPET_BLOCK = /^[ \t]*-+8<-+[ \t]*$/m;
const PASSTHROUGH = /\+\+\+|\bpass:\w*\[|^\[(pass|.*subs=)/m;
const TAG = /<[a-z][^\s/>]*(?:"[^"]*(?:"|$)|'[^']*(?:'|$)|[^>"'])*>?/gi;
const AUTOLINK = /^<(https?:\/\/|mailto:|[\w.+-]+@)[^\s<>]*>$/;
const SCRIPT_SCHEME = /\b(javascript:|vbscript:|data:text\/html)\S/i;
/** Where an address starts: a scheme that runs, or one that is spelt with character references. */
const SCRIPT_ADDRESS = /(\]\(|\]:|<|=)["'<]?(javascript:|vbscript:|data:text\/html)|(\]\(|\]:|(href|src)=)["'<]?\w*&(#|\w+;)/i;
const DIRECTIVE = /(?<!\.)\.\.\s+(?:\|[^|]+\|\s+)?(?:py:)?(\w[\w:.+-]{0,99}?) ?::(?!\w)/g;
/** Such a role can be defined in another file. */
const RAW_ROLE = /:(raw|html)[\w-]{0,40}:`/i;
const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n([^]*?)\n\1[ \t]*(\n|$)/;
const frontMatterOf = (text) => FRONT_MATTER.exec(text)?.[2] ?? '';
/** Each top-level entry that does more than describe the page, or name a release's size. */
const settingsIn = ({ text }) => frontMatterOf(text)
    .split(/\n(?=[^\s-])/)
    .filter((entry) => {
    const key = /^\w+(?= ?[:=])/.exec(entry)?.[0].toLowerCase() ?? '';
    if (PLAIN_KEYS.has(key))
        return /(^|[\s[,])!\S|<[a-z]/i.test(entry);
    return !/^(\S+: (patch|minor|major))?\s*$/.test(entry);
});
function isPlainTag(tag) {
    const [name = '', ...attributes] = tag
        .replace(/=\s*("[^"]*"|'[^']*'|[^\s>"']+)/g, ' ')
        .split(/[\s<>/]+/)
        .filter(Boolean);
    return (PLAIN_TAGS.has(name) && attributes.every((each) => PLAIN_ATTRIBUTES.has(each.toLowerCase())));
}
const hasDirective = ({ text }) => RAW_ROLE.test(text) ||
    [...text.matchAll(DIRECTIVE)].some(([, name = '']) => !PLAIN_DIRECTIVES.has(name));
/** Browsers drop white space and control characters from an address, and Markdown a backslash. */
const hasScriptLink = ({ text }) => SCRIPT_SCHEME.test(text) || SCRIPT_ADDRESS.test(text.replace(/[\s\p{Cc}\\]/gu, ''));
/** MDX evaluates a call in braces, which nest, and kramdown makes attributes of what they hold. */
function hasExpression({ html }) {
    const [start, end] = [html.indexOf('{'), html.lastIndexOf('}')];
    return start !== -1 && end > start && /[(=`]|\w\ufffc/.test(html.slice(start, end));
}
/** With one of these, any line of the document may be part of a program. */
const PROGRAMS = [
    ['a #! line', ({ text }) => /^\s*#!/.test(text)],
    ['a script', ({ html }) => SCRIPT.test(html) || MODULE.test(html)],
    [
        'front matter that runs',
        ({ text }) => /^---[ \t]*(?!yaml)[a-z]/i.test(text) || NOTEBOOK.test(frontMatterOf(text)),
    ],
    [
        'a code block that may run',
        ({ text }) => active_content_all(text, FENCE_LABEL).some((label) => !PLAIN_LABEL.test(label.trim())),
    ],
];
/** These reach an unknown number of lines, so an edit anywhere may change what they do. */
const OPEN_ENDED = [
    ['template tags', ({ live }) => /\{\{|\{%|<%/.test(live)],
    ['an include', ({ text }) => SNIPPET_BLOCK.test(text) || active_content_all(text, INCLUDE).length > 0],
    [
        'raw output',
        ({ text }, extension) => /^a(scii)?doc$/.test(extension) && PASSTHROUGH.test(text),
    ],
    ['a directive', hasDirective],
    ['a link that runs', hasScriptLink],
    ['an expression', hasExpression],
    [
        'a component or active HTML',
        ({ html }) => active_content_all(html, TAG).some((tag) => !AUTOLINK.test(tag) && !isPlainTag(tag)),
    ],
];
/** These have an end, so they matter only when the change touches them. */
const BOUNDED = [
    ['template tags', ({ text }) => active_content_all(text, TEMPLATE)],
    ['settings in its front matter', settingsIn],
];
function pageOf(document) {
    const text = document?.text.replace(/\r\n?/g, '\n') ?? '';
    const extension = (0,change_paths/* extensionOf */.je)(document?.path ?? '');
    const front = FRONT_MATTER.exec(text)?.[0] ?? '';
    const live = front + withoutSamples(text.slice(front.length), extension);
    return { text, live, html: /^(md|markdown|textile|rdoc)$/.test(extension) ? live : '' };
}
/** What a tool may act on in a document that changes from `base` to `head`. Null for writing alone. */
function activeContentOf(base, head) {
    const [before, after] = [pageOf(base), pageOf(head)];
    const extension = (0,change_paths/* extensionOf */.je)((head ?? base)?.path ?? '');
    const program = PROGRAMS.find(([, isIn]) => isIn(before) || isIn(after));
    const found = program ??
        OPEN_ENDED.find(([, isIn]) => isIn(before, extension) || isIn(after, extension)) ??
        BOUNDED.find(([, find]) => find(before).join('\0') !== find(after).join('\0'));
    return found ? { name: found[0], runs: program !== undefined } : null;
}

// EXTERNAL MODULE: ./src/core/exemptions/encoded-data.ts + 2 modules
var encoded_data = __webpack_require__(24227);
// EXTERNAL MODULE: ./src/core/exemptions/assets.ts
var assets = __webpack_require__(10819);
;// CONCATENATED MODULE: ./src/core/exemptions/exclusions.ts



// Compiling the patterns costs far more than matching them, and every file asks.
const compiled = new WeakMap();
function excludedBy(policy) {
    const test = compiled.get(policy) ?? (0,change_paths/* matchPaths */.oq)(policy.exclude);
    compiled.set(policy, test);
    return test;
}
const isExcludedPath = (path, { policy, isGenerated }) => path !== policy.path && (excludedBy(policy)(path) || isGenerated(path));
/** Every path that has to be excluded for the file to be. */
function pathsToExclude(file) {
    const own = (0,change/* pathsOf */.wG)(file);
    const others = (file.uses ?? []).flatMap(({ path, throughRoot }) => (throughRoot ? [] : path));
    const isSubmodule = [file.base?.kind, file.head?.kind].includes('submodule');
    // A submodule is a folder, so a pattern for a type of file does not speak for it.
    const bare = isSubmodule
        ? own.filter(change_paths/* extensionOf */.je).map((path) => path.replace(/(?<!^|\/)\.[^/]*$/, ''))
        : [];
    return [...own, ...others, ...bare];
}
/** Why nobody reads this file, or null when it is to be read. Its text has no say. */
function exclusionOf(file, rules) {
    if ([file.base?.kind, file.head?.kind].includes('symlink'))
        return null;
    if (pathsToExclude(file).every((path) => isExcludedPath(path, rules))) {
        return excludedBy(rules.policy)(file.path)
            ? 'excluded by the policy'
            : 'marked linguist-generated';
    }
    const asset = (0,assets/* inertAssetOf */.kJ)(file);
    return asset === null ? null : `${asset} file`;
}

;// CONCATENATED MODULE: ./src/core/exemptions/lfs.ts


/** Git LFS parses this much, and ignores the rest. */
const PARSED = 1024;
/** Go also trims U+0085 as white space. */
const OPENING = /^[\s\u0085]*(version https?:\/\/(git-lfs\.|hawser\.|git-media\.)|ext-\d)/;
const FIELD = /^(version https?:\/\/(git-lfs\.github\.com|hawser\.github\.com|git-media\.io)\/\S+|(oid|ext-\d+-\S+) sha256:[0-9a-f]{64}|size \+?\d+)$/;
/** Null unless Git LFS could take the text for a pointer. In doubt it is one. */
function parsePointer(text) {
    const start = text.slice(0, PARSED);
    const oid = /^oid (sha256:[0-9a-f]{64})/m.exec(start)?.[1];
    const size = /^size [+-]?(\d+)/m.exec(start)?.[1];
    if (!OPENING.test(start) || !oid || !size)
        return null;
    const lines = text.trim().split(/[\r\n]+/);
    const isAlone = text.length <= PARSED && lines.every((line) => FIELD.test(line));
    return { oid, bytes: Number(size), isAlone };
}
/**
 * The file as the binary that its pointer stands for. The content is not fetched, so its name has
 * to give the format. `replaced` is the text that stood there before, which is still to be read.
 * A pointer with more to it is both: its lines stay, and its name vouches for nothing.
 */
function asStoredContent(file, { oid, bytes, isAlone }, replaced) {
    const lines = replaced.map((text, at) => ({
        kind: 'removed',
        text,
        baseLine: at + 1,
        headLine: null,
    }));
    const format = isAlone ? (0,assets/* formatNamedBy */.IM)((0,change_paths/* extensionOf */.je)(file.path)) : null;
    const hunks = lines.length > 0 ? [{ heading: '', lines }] : [];
    return {
        ...file,
        binary: { format: format ?? 'unknown', bytes },
        lfsOid: oid,
        remarks: [...file.remarks, `stored in Git LFS as ${oid}`],
        hunks: isAlone ? hunks : file.hunks,
    };
}

;// CONCATENATED MODULE: ./src/core/exemptions/new-content.ts




const EXAMPLE_FOLDER = /(^|\/)(examples?|samples?|demos?|mocks?)\//i;
const SAME_FORMAT = { yml: 'yaml', htm: 'html', jpeg: 'jpg' };
/** Tools find such files by their whole name: `Makefile`, `package.json`, `pom.xml`. */
const FOUND_BY_NAME = /^(|json[c5]?|yaml|toml|xml|ini|cfg|conf|properties|txt|lock)$/;
function formatOf(path) {
    const written = (0,change_paths/* extensionOf */.je)(path);
    const extension = SAME_FORMAT[written] ?? written;
    if (!FOUND_BY_NAME.test(extension))
        return extension;
    return `${(0,change_paths/* nameOf */.Vb)(path).slice(0, -written.length || undefined)}/${extension}`;
}
/** Whether content at `from` is read or scanned less closely than it would be at `to`. */
function leavesExemption(from, to, rules) {
    const exemptions = [
        (path) => isExcludedPath(path, rules),
        (path) => (0,change_paths/* isTestPath */.MQ)(path) || EXAMPLE_FOLDER.test(path),
        documentation/* isProsePath */.HW,
        documentation/* isDocumentationPath */._h,
        change_paths/* isLockFile */.ue,
    ];
    return !isExcludedPath(to, rules) && exemptions.some((holds) => holds(from) && !holds(to));
}
/** Whether the same bytes may do something else at `to` than at `from`. */
const changesMeaning = (from, to) => !(0,documentation/* isDocumentationPath */._h)(to) &&
    (formatOf(from) !== formatOf(to) ||
        [change_paths/* isCiPath */.MC, change_paths/* instructsModel */.b9].some((holds) => holds(to) && !holds(from)));
/** Nothing starts the source of a compiled language, unless its first line names a program. */
const canBeStarted = (path, text) => !/\.(java|kt|cs|go|rs|[ch](pp)?)$/.test(path) || /^(#!|\/\/+\w+\/)/.test(text);
/** Why a file that was moved or given a new mode counts as new, or null when it does not. */
function whyNew({ base, head }, headText, rules) {
    if (!base || !head)
        return null;
    const gainsMode = head.kind === 'executable' && base.kind !== 'executable';
    if (gainsMode && canBeStarted(head.path, headText))
        return 'it can now be run';
    if (leavesExemption(base.path, head.path, rules))
        return 'it was exempt under its old name';
    return changesMeaning(base.path, head.path) ? 'its new name changes how it is used' : null;
}
/** The file with all of `headLines` added, after the lines that the change really removes. */
function asAdded(file, headLines, why) {
    const lines = [
        ...(0,change/* changedLines */.MA)(file).filter(({ kind }) => kind === 'removed'),
        ...headLines.map((text, at) => ({
            kind: 'added',
            text,
            baseLine: null,
            headLine: at + 1,
        })),
    ];
    return {
        ...file,
        isNew: true,
        remarks: [...file.remarks, `counts as added, because ${why}`],
        hunks: lines.length > 0 ? [{ heading: '', lines }] : [],
    };
}

// EXTERNAL MODULE: ./src/review/prepare/links.ts
var prepare_links = __webpack_require__(29377);
;// CONCATENATED MODULE: ./src/review/prepare/reveal.ts











const SIDES = ['base', 'head'];
/**
 * The change with each file as what it stands for, and with content that leaves an exemption as
 * added. It comes before masking and scanning.
 */
async function revealChange({ change, trees, rules }, signal) {
    const links = {
        base: await (0,prepare_links/* readLinks */.C)(trees.base, signal),
        head: await (0,prepare_links/* readLinks */.C)(trees.head, signal),
    };
    const context = { trees, rules, links };
    const files = [];
    for (const file of [...change.files, ...(await newlyReached(change, context))]) {
        signal?.throwIfAborted();
        files.push(await reveal_reveal(file, context));
    }
    return { ...change, files };
}
async function reveal_reveal(given, context) {
    const { trees, rules, links } = context;
    const side = given.head ? 'head' : 'base';
    const meaning = await (0,prepare_links/* standsFor */.j)(given, trees[side], links[side]);
    if (meaning !== null)
        return { ...given, remarks: [...given.remarks, meaning] };
    const linked = withUses(given, context);
    if (exclusionOf(linked, rules) !== null)
        return linked;
    const stored = await throughPointer(linked, trees);
    const { file, startsToRun } = await withContent(withFormat(stored), trees);
    if (file.head === null)
        return file;
    const stands = file.lfsOid || !file.binary ? ((await trees.head.read(file.path)) ?? '') : '';
    const text = parsePointer(stands)?.isAlone ? '' : stands;
    const why = whyNew(file, text, rules) ??
        (startsToRun ? 'it was a document and can now run' : null) ??
        (file.base && gainsUse(file.base.path, file.path, context)
            ? 'something new leads to it'
            : null);
    return why === null ? file : asAdded(file, (0,tree/* splitLines */.u)(text), why);
}
const wordingOf = ({ kind, path }) => kind === 'symlink' ? `reached through a symlink as ${path}` : `imported by ${path}`;
function withUses(file, { links }) {
    const all = SIDES.flatMap((side) => (0,change/* pathsOf */.wG)(file).flatMap((path) => links[side].usesOf(path)));
    const uses = new Map(all.map((use) => [wordingOf(use), use]));
    if (uses.size === 0)
        return file;
    return {
        ...file,
        uses: [...uses.values()],
        remarks: [...file.remarks, (0,wording/* listOf */.c3)([...uses.keys()], 5)],
    };
}
/** Whether a symlink or an import that did not lead to the file at `from` ends an exemption. */
function gainsUse(from, path, { links, rules }) {
    const uses = links.head.usesOf(path);
    const known = new Set(uses.length > 0 ? links.base.usesOf(from).map(wordingOf) : []);
    const isMoved = from !== path;
    return uses.some((use) => {
        if (known.has(wordingOf(use)))
            return false;
        if (use.throughRoot)
            return (0,documentation/* isProsePath */.HW)(path) && (0,change_paths/* instructsModel */.b9)(use.path) && !(0,change_paths/* instructsModel */.b9)(from);
        if ([from, path].some((name) => leavesExemption(name, use.path, rules)))
            return true;
        if (use.kind === 'import')
            return isMoved;
        // Neither prose nor encoded data has been read as code.
        return (isMoved || (0,documentation/* isProsePath */.HW)(path) || (0,encoded_data/* mayHoldData */.VL)(path)) && changesMeaning(from, use.path);
    });
}
/** Text files that are themselves unchanged, and that the change puts to a new use. */
async function newlyReached({ files }, context) {
    const { head } = context.trees;
    const changed = new Set(files.map(({ path }) => path));
    const reached = [];
    for (const entry of await head.list()) {
        const { path, kind } = entry;
        if (changed.has(path) || kind === 'symlink' || !gainsUse(path, path, context))
            continue;
        if ((await head.read(path)) === null)
            continue;
        const remarks = ['itself unchanged'];
        reached.push({
            path,
            status: 'modified',
            base: entry,
            head: entry,
            binary: null,
            remarks,
            hunks: [],
        });
    }
    return reached;
}
async function documentOn(side, file, trees) {
    const path = file[side]?.path;
    return path === undefined ? null : { path, text: (await trees[side].read(path)) ?? '' };
}
async function throughPointer(file, trees) {
    if (file.binary)
        return file;
    const pointer = parsePointer((await documentOn(file.head ? 'head' : 'base', file, trees))?.text ?? '');
    if (!pointer)
        return file;
    const before = (await documentOn('base', file, trees))?.text ?? '';
    return asStoredContent(file, pointer, parsePointer(before)?.isAlone ? [] : (0,tree/* splitLines */.u)(before));
}
/** A binary has no lines, so its heading has to say what it is. */
function withFormat(file) {
    if (file.binary === null)
        return file;
    const { format, bytes } = file.binary;
    const remark = `binary content of ${format} format, ${(0,wording/* count */.U9)(bytes, 'byte')}, which cannot be shown`;
    return { ...file, remarks: [...file.remarks, remark] };
}
/** Looks through the whole of a document, since a script can start far from the lines that change. */
async function withContent(file, trees) {
    if (file.binary || !(0,documentation/* isProsePath */.HW)(file.path))
        return { file, startsToRun: false };
    const base = await documentOn('base', file, trees);
    const activeContent = activeContentOf(base, await documentOn('head', file, trees));
    if (activeContent === null)
        return { file, startsToRun: false };
    return {
        file: { ...file, activeContent, remarks: [...file.remarks, `holds ${activeContent.name}`] },
        startsToRun: base !== null && activeContent.runs && !activeContentOf(base, base)?.runs,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/scan/formatting/verbatim.ts
// The nodes of a syntax tree whose white space is part of their value.
const LITERAL = /string|template_literal|heredoc|nowdoc|regex|char(acter)?(_literal)?$|rune|symbol|subshell|shell_command/;
const LIST_OF_LITERALS = /^(concatenated|chained)_string$/;
/** Comments, and what is one token to a compiler but several to a grammar. */
const WHOLE = /comment$|^(variable_name|lifetime|label|text_interpolation|charset_statement|macro_definition|visibility_modifier|rational|complex|setter)$/;
/** The standard macros that parse their input as Rust, and never turn it into text. */
const PLAIN_MACROS = 'e?print(ln)?|write(ln)?|format|vec|panic|todo|unreachable|unimplemented|matches|(debug_)?assert_(eq|ne)';
const PLAIN_CALL = new RegExp(`(?<![\\w$#]|\\P{ASCII})(${PLAIN_MACROS})!(?=[([{])`, 'gu');
const PLAIN_ATTRIBUTE = /^(derive|cfg|allow|warn|deny|forbid|repr|inline)\s*\(/;
/** A name with a path is not the standard macro. */
const QUALIFIED_CALL = /::\s*(\w+!|\/)/;
/** Any other macro may see every space. So may one that is called inside a plain one. */
const callsOtherMacro = (text) => QUALIFIED_CALL.test(text) || /![\s\w]*[([{/]/.test(text.replace(PLAIN_CALL, ''));
const BY_TEXT = new Map([
    // CSS hands these two on as they are written.
    ['declaration', (text) => text.startsWith('--')],
    ['call_expression', (text) => /^url\(/i.test(text)],
    ['macro_invocation', callsOtherMacro],
]);
function isVerbatim(type, parent, text) {
    if (parent.endsWith('attribute_item') && type === 'attribute')
        return !PLAIN_ATTRIBUTE.test(text);
    return ((LITERAL.test(type) && !LIST_OF_LITERALS.test(type)) ||
        WHOLE.test(type) ||
        BY_TEXT.get(type)?.(text) === true);
}

;// CONCATENATED MODULE: ./src/scan/formatting/tokens.ts

const isComment = ({ type }) => type.endsWith('comment');
const isBlank = (text) => !/[^ \t\r\n]/.test(text);
const withoutSpace = (text) => text.replace(/[ \t\r\n]+/g, '');
/** In order, and closed by an empty token, so that their gaps and texts make up the source. */
function tokensOf(cursor, source) {
    const tokens = [];
    const parents = [];
    let structure = '';
    let closed = [];
    let gapParent = '';
    let gapDepth = 1;
    const add = (type, start, end) => {
        const gap = source.slice(tokens.at(-1)?.end ?? 0, start);
        const parent = parents.at(-1) ?? '';
        const text = source.slice(start, end);
        const depth = parents.length;
        const place = { parent, depth, gapParent, gapDepth, structure, closed };
        tokens.push({ type, text, start, end, gap, ...place });
        [structure, closed, gapParent, gapDepth] = ['', [], parent, depth];
    };
    // A loop, because a long chain of operators nests deeper than the call stack.
    for (;;) {
        const { nodeType: type, startIndex: start, endIndex: end } = cursor;
        const text = source.slice(start, end);
        const isRoot = parents.length === 0;
        if ((isRoot || !isVerbatim(type, parents.at(-1) ?? '', text)) && cursor.gotoFirstChild()) {
            parents.push(type);
            structure += `(${type}`;
            continue;
        }
        // JSX text is left in the gap, as the grammar drops some of the spaces around it.
        const isJsxText = type === 'jsx_text' || type === 'html_character_reference';
        if (!isRoot && !isJsxText && !isBlank(text))
            add(type, start, end);
        while (!cursor.gotoNextSibling()) {
            if (!cursor.gotoParent()) {
                add('end of file', source.length, source.length);
                return tokens;
            }
            closed.push(parents.pop() ?? '');
            gapDepth = Math.min(gapDepth, parents.length);
            structure += ')';
            gapParent = parents.at(-1) ?? '';
        }
    }
}

;// CONCATENATED MODULE: ./src/scan/formatting/comments.ts

const MARKERS = /^\s*(\/\/[/!]?|\/\*+|#|\*(?!\/))|\*\/$/g;
/** An ordinary word, then more words or a full stop. */
const SENTENCE = /^(- |(TODO|FIXME|NOTE):? )?(\p{L}[\p{Ll}\d']*)(\p{Lu}[\p{Ll}\d]+)*(,? \S|[.?!]$)/u;
/** These belong to the declaration below, wherever its lines break. */
const DOC_TAG = /^@(param|returns?|throws|exception|author|since|see|type|template|var)\b/;
const NOTATION = /[@$#<>{}|=[\]]|\w:\S|\w-\w+-\w/;
/** Directives that read like a sentence. */
const ORDERS = /lint|ignore|disable|enable|suppress|pragma|allow|skip|exclu|output:|\bno(qa|sec|cov|sem|sonar|pmd|inspection)|\b(on|off|line)\s*(\*\/)?$|^[^\w\n]+(line|export|extern|sys|globals?|lgtm) /im;
function isProse({ text }) {
    const lines = text.split('\n').map((line) => line.trimEnd().replace(MARKERS, '').trim());
    const isPlain = (line) => line === '' || DOC_TAG.test(line) || (SENTENCE.test(line) && !NOTATION.test(line));
    return lines.every(isPlain) && !ORDERS.test(text);
}
/** Rust's documentation is code, Ruby's `=begin` needs its column, and Go tests compare output. */
const VERBATIM = {
    rust: /^\/(\/[/!]|\*[*!])/,
    ruby: /^=begin/,
    go: /^\/\*\s*(unordered )?output:/i,
};
/** The stars of a block may move. What follows them, or stands without them, may be data. */
function comments_wordingOf(grammar, { text }, isPlain) {
    const lines = text.replace(/\r?\n?$/, '').split(/\r?\n/);
    if (VERBATIM[grammar]?.test(text))
        return lines.join('\n');
    const hasStars = lines.slice(1).every((line) => /^[ \t]*\*/.test(line));
    const wording = lines
        .map((line) => (hasStars ? line.trimStart() : line))
        .map((line) => (isPlain ? line.trimEnd() : line))
        .join('\n');
    return isPlain && grammar === 'python' ? wording.replace(/^# ?/, '#') : wording;
}
/** The line that holds an offset. */
function lineAt(source, offset) {
    const start = offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
    const end = source.indexOf('\n', offset);
    return { start, end: end === -1 ? source.length : end };
}
/** Some grammars count the line break as part of the comment. */
const endOf = ({ start, text }) => start + text.trimEnd().length;
/** What a directive may govern: its line, the next, the next with code, and any that it names. */
function reachOf(grammar, source, comment, next) {
    const first = lineAt(source, comment.start);
    const last = lineAt(source, endOf(comment));
    const governed = [first, last, lineAt(source, last.end + 1), lineAt(source, next.start)];
    // As in `c8 ignore next 3`.
    const count = ORDERS.test(comment.text) ? /\s\d{1,3}\b/.exec(comment.text)?.[0] : undefined;
    for (let line = last, left = Number(count ?? 0); left > 0; left -= 1) {
        governed.push((line = lineAt(source, line.end + 1)));
    }
    if (/prev|above/i.test(comment.text))
        governed.push(lineAt(source, Math.max(first.start - 1, 0)));
    const indent = source.slice(first.start, comment.start);
    const hasColumn = comment.depth === 1 || ['go', 'python', 'ruby'].includes(grammar);
    // An encoding is declared on the first two lines only.
    const row = /coding\s*[:=]/i.test(comment.text) && source.slice(0, first.start).split('\n', 3).length;
    return [
        hasColumn && indent === '',
        row,
        governed.map(({ start, end }) => withoutSpace(source.slice(start, end))),
    ];
}
/** How many statements start on the line of a token, beside the comment's own. At least one. */
function statementsBeside(source, tokens, at, depth) {
    const { start, end } = lineAt(source, tokens[at]?.start ?? 0);
    let first = at;
    while ((tokens[first - 1]?.start ?? -1) >= start)
        first -= 1;
    let count = 0;
    for (let each = first, token; (token = tokens[each]) && token.start < end; each += 1) {
        if (token.gapDepth === depth && !isComment(token) && !/^[{})\],;]$/.test(token.text))
            count += 1;
    }
    return Math.max(count, 1);
}
/**
 * What must stay the same about the comments from `first` up to the code at `end`.
 * One that is not prose makes data of them all.
 */
function* commentFacts(grammar, source, tokens, [first, end]) {
    const comments = tokens.slice(first, end);
    const code = tokens[end];
    if (code === undefined)
        return;
    const isPlain = comments.every(isProse);
    for (const [at, comment] of comments.entries()) {
        const next = comments[at + 1] ?? code;
        const startsLine = isBlank(source.slice(lineAt(source, comment.start).start, comment.start));
        // A blank line detaches a comment from what follows it.
        const distance = source.slice(endOf(comment), next.start).split('\n', 3).length;
        const endsBlock = /^[)\]}]?$/.test(next.text) || (!startsLine && next === code);
        yield [
            comments_wordingOf(grammar, comment, isPlain),
            startsLine,
            next.text !== '' && Math.min(distance, endsBlock ? 2 : 3),
            // Prose may be a directive that we do not know, so no second statement may join its line.
            isPlain
                ? statementsBeside(source, tokens, startsLine ? end : first + at, comment.depth)
                : reachOf(grammar, source, comment, code),
        ];
    }
}

;// CONCATENATED MODULE: ./src/scan/formatting/spacing.ts
/** A line break after one of these may end the statement, or turn a keyword into a name. */
const RESTRICTED = /^(return|throw|yield|break|continue|async|await|using|let|get|set|static|accessor|type|interface|namespace|module|global|declare|abstract|readonly|public|private|protected|override|asserts|\+\+|--)$/;
const INFIX = /^(binary_expression|ternary_expression|(union|intersection|conditional)_type)$/;
const BODY = /^(statement_block|(class|switch|interface|enum)_body)$/;
/** Statements and members that are complete at their closing brace. */
const ENDS_AT_BRACE = /^((function|generator_function|class|abstract_class|interface|enum)_declaration|(if|for|for_in|while|switch|try)_statement|(else|catch|finally)_clause|method_definition)$/;
/** No statement ends between two children of these. */
const UNBROKEN = /^((if|for|for_in|while|try)_statement|else_clause|type_(arguments|parameters)|class_heritage|jsx_(opening|self_closing)_element)$/;
const isInfix = ({ text, parent }) => INFIX.test(parent) && /^[-+*/%&|^<>=!?:]+$/.test(text);
/** To TypeScript, `a < b >` at the end of a line is `a` with a type argument. */
const needsMore = (left) => /^([([{,;:]|=>|([-+*/%&|^]|\*\*|&&|\|\||\?\?)?=)$/.test(left.text) ||
    (isInfix(left) && !left.text.endsWith('>'));
const endsBlock = ({ left, right: { closed, gapParent } }) => left.text === '}' && BODY.test(closed[0] ?? '') && ENDS_AT_BRACE.test(closed[1] ?? gapParent);
const opensBody = ({ text, parent, gapParent }) => text === '{' &&
    BODY.test(parent) &&
    (ENDS_AT_BRACE.test(gapParent) || /^(function_expression|class)$/.test(gapParent));
function scriptMayBreak(joint) {
    const { left, right } = joint;
    if (needsMore(left) || /^([)\]},.]|\?\.)$/.test(right.text))
        return true;
    if (RESTRICTED.test(left.text))
        return false;
    return (right.text === ';' ||
        isInfix(right) ||
        opensBody(right) ||
        endsBlock(joint) ||
        right.closed.at(-1) === 'decorator' ||
        (UNBROKEN.test(right.gapParent) && right.text !== 'else'));
}
const always = () => true;
const DELIMITER = /^[()[\]{},;]$/;
const WORD = /^[\p{L}\p{N}_$]$/u;
const QUOTE = /^["'`]$/;
const OPERATOR = /^[-+*/%&|^<>=!?:.~@]$/;
/** An operator, and the start of its operand, that make no other operator in any language here. */
const OPERATOR_PAIR = /^(=[-+!&*</.@]|[:?][-+!~<*&]|[*/%&|>][-+!~]|<\+|[&|>]<|\+-|-\+|\?:)$/;
/** The two cannot be one token to a compiler. */
const staysTwoTokens = ({ left, right }) => {
    const [end, start] = [left.text.slice(-1), right.text.charAt(0)];
    if (DELIMITER.test(end) || DELIMITER.test(start))
        return true;
    if ((/^\.?\d/.test(left.text) && start === '.') || /^\.\d$/.test(end + start))
        return false;
    const isOperand = (character) => WORD.test(character) || QUOTE.test(character);
    return ((isOperand(end) && OPERATOR.test(start)) ||
        (OPERATOR.test(end) && isOperand(start)) ||
        OPERATOR_PAIR.test(end + start));
};
/** Elsewhere, a word that touches a quote may be the string's prefix. */
const isKeywordBesideString = ({ left, right }) => (/^(import|from|return|case|in|else|and|or|not)$/.test(left.type) && /^["']/.test(right.text)) ||
    (/["']$/.test(left.text) && /^(as|in|if|else|for|and|or)$/.test(right.type));
const mayTouch = (joint) => staysTwoTokens(joint) || isKeywordBesideString(joint);
/** The text between elements is compared as content. */
const isJsxText = ({ right }) => right.gapParent === 'jsx_element';
const GO_BODY = /^(block|field_declaration_list|interface_type|\w+_switch_statement|select_statement|import_spec_list|var_spec_list|(const|var|type)_declaration)$/;
/** A line break after an operand is a semicolon, which only the end of a body may leave out. */
const goMayBreak = ({ left, right }) => (/^[-+*/%&|^<>=!:.,;([{]+$/.test(left.text) && !/^(\+\+|--)$/.test(left.text)) ||
    (/^[)}]$/.test(right.text) && GO_BODY.test(right.parent));
const isInsideList = ({ left, right }) => /^[([{,]$/.test(left.text) || /^[)\]}]$/.test(right.text);
/** Whether `a -b` subtracts or calls depends on the variables in scope, unknown to a grammar. */
const rubyMayTouch = (joint) => {
    const { left, right } = joint;
    const isPlain = isInsideList(joint) ||
        left.text === ';' ||
        /^[,;{]$/.test(right.text) ||
        [left, right].some(({ text }) => /^(=|=>|==|!=|\+=|-=|\|\|=?)$/.test(text));
    // `?` and `!` may end a name, and a symbol or a global may end in anything.
    const isClear = !/[?!]$|^[:$]/.test(left.text) || !right.text.startsWith('=');
    return isPlain && isClear && staysTwoTokens(joint);
};
const phpMayTouch = (joint) => !/<\?(php)?$/i.test(joint.left.text) && staysTwoTokens(joint);
/** A cast is one token, which may hold spaces but no line break. */
const phpMayBreak = ({ left, right }) => ![left, right].some(({ type, parent }) => type === 'cast_type' || parent === 'cast_type');
const isCssSeparator = ({ text, parent }) => /^[{};,]$/.test(text) ||
    (/^[>+~]$/.test(text) && /^(child|(adjacent_)?sibling)_selector$/.test(parent));
/** A space is a combinator in a selector, and tells an operator from a sign in `calc()`. */
const cssMayTouch = ({ left, right }) => isCssSeparator(left) ||
    isCssSeparator(right) ||
    left.text === '(' ||
    left.text.endsWith(';') ||
    (left.text === ':' && /^(declaration|feature_query)$/.test(left.parent)) ||
    /^(\)|!important)$/.test(right.text);
const spacing_SCRIPT = {
    contact: (joint) => isJsxText(joint) || mayTouch(joint),
    lineBreak: (joint) => isJsxText(joint) || scriptMayBreak(joint),
};
/** Where each may come and go. Python's line breaks are compared as its logical lines. */
const FREE = {
    javascript: spacing_SCRIPT,
    typescript: spacing_SCRIPT,
    tsx: spacing_SCRIPT,
    python: { contact: mayTouch, lineBreak: always },
    go: { contact: mayTouch, lineBreak: goMayBreak },
    java: { contact: mayTouch, lineBreak: always },
    rust: { contact: staysTwoTokens, lineBreak: always },
    ruby: { contact: rubyMayTouch, lineBreak: isInsideList },
    php: { contact: phpMayTouch, lineBreak: phpMayBreak },
    css: { contact: cssMayTouch, lineBreak: always },
};
/** What must stay the same about the space between two tokens. */
function spacingOf(grammar, joint) {
    const { right, touches, breaks } = joint;
    if (right.text === '')
        return [];
    const { contact, lineBreak } = FREE[grammar];
    // A blank line ends a Ruby statement that a leading operator would have continued.
    const countsLines = grammar === 'ruby' && /^(&?\.|&&|\|\||and|or)$/.test(right.text);
    return [contact(joint) || touches, lineBreak(joint) || (countsLines ? breaks : breaks > 0)];
}

;// CONCATENATED MODULE: ./src/scan/formatting/fingerprint.ts




/**
 * The depth of each logical line of Python, by its first token. The grammar forgives stray
 * indents and line breaks that Python refuses. Null when an indent matches no open block.
 */
function logicalLines(tokens) {
    const depths = new Map();
    const indents = [''];
    let brackets = 0;
    for (const token of tokens) {
        if (isComment(token) || token.text === '')
            continue;
        const lineStart = token.gap.lastIndexOf('\n') + 1;
        if (brackets === 0 && (lineStart > 0 || depths.size === 0)) {
            const indent = token.gap.slice(lineStart);
            if (indents.includes(indent))
                indents.length = indents.indexOf(indent) + 1;
            else if (indent.startsWith(indents.at(-1) ?? ''))
                indents.push(indent);
            else
                return null;
            depths.set(token, indents.length);
        }
        if (/^[([{]$/.test(token.text))
            brackets += 1;
        if (/^[)\]}]$/.test(token.text))
            brackets -= 1;
    }
    return depths;
}
const restOfLine = (gap) => gap.split(/\r?\n/, 1)[0] ?? '';
/** JSX drops the white space around a line break, and keeps all other. */
function jsxText(gap) {
    const lines = gap.split(/\r?\n/);
    const trimmed = lines.map((line, at) => {
        const rest = at === 0 ? line : line.replace(/^[ \t]+/, '');
        return at === lines.length - 1 ? rest : rest.replace(/(?<![ \t])[ \t]+$/, '');
    });
    // Compilers differ on whether they trim an entity, or a space that is not ASCII.
    return (/[&\u0085\u200b]|[^\S \t\r\n]/.test(gap) ? trimmed : trimmed.filter(Boolean)).join('\n');
}
const isBesideHtml = (left, right) => left === undefined ||
    [left, right].some(({ type }) => type === 'text') ||
    right.type === 'php_tag' ||
    (/^(text_interpolation|php_end_tag|\?>)$/.test(left.type) && !/<\?(php|=)$/.test(left.text));
/** The part of the gap before `right` that is content, not layout. */
function contentOfGap(grammar, left, right) {
    const { gap } = right;
    if (right.gapParent === 'jsx_element')
        return jsxText(gap);
    if (!isBlank(gap))
        return gap;
    if (grammar === 'php' && isBesideHtml(left, right))
        return gap;
    // Without a space after it, the tag is text.
    if (grammar === 'php' && /<\?php$/i.test(left?.text ?? '') && isComment(right)) {
        return gap && ' ';
    }
    if (right.type === 'charset_statement')
        return gap;
    // After a backslash, Python may take the next line's spaces for an indent.
    if (left?.type === 'line_continuation')
        return gap;
    // The first space after an escape in a CSS name belongs to the escape.
    if (grammar === 'css' && left?.text.includes('\\') && left.type !== 'string_value')
        return gap;
    if (grammar === 'ruby' && left?.type === 'heredoc_body')
        return restOfLine(gap);
    return '';
}
/** Ruby's markers count only at the start of a line. */
const NEEDS_FIRST_COLUMN = /^(=begin|__END__)/;
/** With cgo, comments are C. An escape could spell the same import. */
const importsC = ({ parent, text }) => parent === 'import_spec' && /^["`]C["`]$|\\/.test(text);
/** A hash of all but the layout. Null when the layout is invalid, or past the deadline. */
function syntaxOf(grammar, source, tokens, deadline) {
    const depths = grammar === 'python' ? logicalLines(tokens) : undefined;
    if (depths === null || tokens.some(importsC))
        return null;
    const hash = (0,external_node_crypto_.createHash)('sha256');
    const note = (...facts) => hash.update(JSON.stringify(facts));
    // The kernel reads this line, and takes a carriage return for part of it.
    note(/^#![^\n]*/.exec(source)?.[0]);
    let lastCode = -1;
    for (const [at, token] of tokens.entries()) {
        note(token.structure, token.type, contentOfGap(grammar, tokens[at - 1], token));
        if (NEEDS_FIRST_COLUMN.test(token.text))
            note((source[token.start - 1] ?? '\n') === '\n');
        if (isComment(token))
            continue;
        note(token.text, depths?.get(token));
        const left = tokens[lastCode];
        if (left) {
            const touches = tokens.slice(lastCode + 1, at + 1).every(({ gap }) => gap === '');
            const breaks = source.slice(left.end, token.start).split('\n').length - 1;
            note(spacingOf(grammar, { left, right: token, touches, breaks }));
        }
        for (const facts of commentFacts(grammar, source, tokens, [lastCode + 1, at])) {
            if (Date.now() > deadline)
                return null;
            note(facts);
        }
        lastCode = at;
    }
    return hash.digest('hex');
}

;// CONCATENATED MODULE: ./src/scan/formatting/proof.ts





// A test may compare a file byte for byte, whatever language the file is in.
/** Words that mark a file as data, anywhere in its path. */
const proof_DATA = /(fixture|snapshot|golden|baseline|test ?(data|file|case))s?\b|\b(snaps?|gold|expected|expect|actual|approved|received|verified|corpus|vendor|third party)\b/;
/** Folders of files that are copied or served, and names like `a.out.js`. */
const COPIED = /(^|\/)(templates?|stubs|resources)\/|\.(in|out|input|output|before|after)\.\w+$/i;
const TEST_FOLDER = /\b(tests?|specs?|testing|testsuite|e2e)$/;
/** Common names in a product, and data among tests. */
const TEST_DATA = /\b(in|out|inputs?|outputs?|before|after|want|results?|samples?|examples?|data|good|bad|valid|invalid|(un)?formatted|fixed|original)\b/;
const TEST_NAME = /^test |\b(tests?|spec|it|conftest)$/;
const wordsOf = (name) => name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase();
/** Below a folder of tests, only the tests themselves are taken for programs. */
function isProgramPath(path) {
    const folders = path
        .replace(/\.\w+$/, '')
        .split('/')
        .map(wordsOf);
    if (COPIED.test(path) || folders.some((words) => proof_DATA.test(words)))
        return false;
    const name = folders.pop() ?? '';
    const tests = folders.findIndex((words) => TEST_FOLDER.test(words));
    if (tests === -1 || TEST_NAME.test(name))
        return true;
    return tests === folders.length - 1 && !TEST_DATA.test(name);
}
const MAX_FILE_CHARACTERS = 500_000;
const MAX_TOTAL_CHARACTERS = 20_000_000;
const proof_MAX_MILLISECONDS = 30_000;
/** Compilers and grammars disagree on whether these end a line, or the file. */
const DISPUTED = /\r(?!\n)|[\0\u2028\u2029]/;
/** An encoding in which a byte of ASCII may mean something else. */
const ODD_ENCODING = /^(.*\r?\n)?.*coding *[:=][ \t]*(?![ \t]|utf-?8|(us-)?ascii|latin-?1|iso-8859|binary)/i;
const OWN_LINE_NUMBER = /__LINE__/i;
/** With these, a grammar may take code for something else, or the code can see its own layout. */
const UNPROVABLE = {
    java: [/\\u+00(0a|0d|22|27|2a|2f|5c)/i],
    php: [/__halt_compiler/i, OWN_LINE_NUMBER],
    python: [ODD_ENCODING],
    ruby: [ODD_ENCODING, OWN_LINE_NUMBER],
    rust: [
        /\b(line|column)\s*!\s*[([{]/,
        // A standard macro's name, given to another macro.
        new RegExp(`(macro_rules\\s*!|\\bas)\\s*(${PLAIN_MACROS})\\b`),
        new RegExp(`\\buse\\s+(?!\\s|(std|core|alloc)::)[^;]{0,999}\\b(${PLAIN_MACROS})\\s*[,;}]`),
    ],
};
/**
 * The paths of files that have the same syntax tree and comments on both sides. It is all or
 * nothing, since one real change puts every file under review. Doubt is no proof.
 */
async function proveFormatting(files, trees) {
    const claims = await readClaims(files, trees);
    if (claims === null)
        return new Set();
    const deadline = Date.now() + proof_MAX_MILLISECONDS;
    for (const claim of claims) {
        // A parser that fails to load, or crashes, costs a review and nothing more.
        if (!(await holds(claim, deadline).catch(() => false)))
            return new Set();
    }
    return new Set(files.map(({ path }) => path));
}
/** Decoding hides some changes to the bytes of a file that is not UTF-8. */
const isEditedInPlace = ({ status, base, head, binary, remarks }) => status === 'modified' &&
    base?.kind === head?.kind &&
    (head?.kind === 'file' || head?.kind === 'executable') &&
    binary === null &&
    !remarks.some((remark) => /^encod(ing changed|ed as (?!UTF-8))/.test(remark));
const isProvable = (grammar, text) => text !== null &&
    text.length <= MAX_FILE_CHARACTERS &&
    !DISPUTED.test(text) &&
    !UNPROVABLE[grammar]?.some((pattern) => pattern.test(text));
/** Null when some file can be ruled out without a parser. */
async function readClaims(files, trees) {
    const mayBeProved = (file) => isEditedInPlace(file) && grammarOf(file.path) && isProgramPath(file.path);
    if (!files.every(mayBeProved))
        return null;
    const claims = [];
    let characters = 0;
    for (const { path } of files) {
        const grammar = grammarOf(path);
        const [before, after] = await Promise.all([trees.base.read(path), trees.head.read(path)]);
        if (!grammar || !isProvable(grammar, before) || !isProvable(grammar, after))
            return null;
        characters += before.length + after.length;
        if (characters > MAX_TOTAL_CHARACTERS)
            return null;
        if (withoutSpace(before) !== withoutSpace(after))
            return null;
        claims.push({ grammar, before, after });
    }
    return claims;
}
async function holds({ grammar, before, after }, deadline) {
    if (Date.now() > deadline)
        return false;
    const fingerprint = (source) => withSyntaxTree(grammar, source, deadline, (cursor) => syntaxOf(grammar, source, tokensOf(cursor, source), deadline));
    const original = await fingerprint(before);
    return original !== null && original === (await fingerprint(after));
}

// EXTERNAL MODULE: ./src/scan/locks/digest.ts + 5 modules
var locks_digest = __webpack_require__(22366);
;// CONCATENATED MODULE: ./src/scan/unreadable.ts





const LONG_LINE = 450;
/** Less dense code than this is still a reviewer's to read. */
const LEAST_MINIFIED = 2_000;
const unreadable_STRING = /"[^"]*"|'[^']*'/g;
const STATEMENT = /\b(?:function|return|var|let|const|typeof|void|if|for|new|this)\b|=>|&&|\|\|/g;
const TIGHT = /[\w)\]][;,=][\w!([{]|\)\{/g;
/** Statements packed without spaces. What stands in strings is data, however long. */
function isPacked(text) {
    const code = text.replace(/\\./g, '').replace(unreadable_STRING, '""');
    const tally = (pattern) => code.match(pattern)?.length ?? 0;
    return (code.length >= LONG_LINE / 2 &&
        tally(STATEMENT) >= code.length / 150 &&
        tally(TIGHT) >= code.length / 80 &&
        tally(/ /g) <= code.length / 12);
}
const isMinified = ({ text }) => text.length >= LONG_LINE && isPacked(text);
/** The bytes of minified script that a file gains, or 0 when they are few enough to read. */
function minifiedBytes(file) {
    const bytes = (0,change/* changedLines */.MA)(file)
        .filter((line) => line.kind === 'added' && isMinified(line))
        .reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
    return bytes >= LEAST_MINIFIED ? bytes : 0;
}
const changesReadableLines = (file) => (0,change/* changedLines */.MA)(file).some((line) => line.text.trim() !== '' && !isMinified(line));
const NAMES = {
    elf: 'ELF executable',
    pe: 'Windows executable',
    'mach-o': 'Mach-O executable',
    wasm: 'WebAssembly module',
    class: 'Java class file',
    pyc: 'compiled Python file',
    unknown: 'binary file of unknown format',
};
const ARCHIVE = /^(zip|gzip|bzip2|xz|zstd|7z|tar)$/;
function contentOf(file) {
    if (file.binary === null) {
        const bytes = minifiedBytes(file);
        return bytes === 0 ? null : { name: 'minified script', bytes, canRun: true };
    }
    const { format, bytes } = file.binary;
    const document = (0,assets/* binaryDocumentOf */._A)(file);
    if (document)
        return { name: document, bytes, canRun: false };
    if (format === 'unknown' && file.lfsOid)
        return { name: 'file in Git LFS', bytes, canRun: true };
    const name = NAMES[format] ?? `${format} ${ARCHIVE.test(format) ? 'archive' : 'file'}`;
    return { name, bytes, canRun: (0,assets/* inertAssetOf */.kJ)({ ...file, base: null }) === null };
}
function bringsNewContent({ base, head, isNew }, { canRun }) {
    if (head === null)
        return false;
    if (isNew || base?.oid !== head.oid)
        return true;
    const gainsMode = head.kind === 'executable' && base.kind !== 'executable';
    // The extension decides what loads a file.
    return gainsMode || (canRun && (0,change_paths/* extensionOf */.je)(base.path) !== (0,change_paths/* extensionOf */.je)(head.path));
}
/** A stored waiver fits a quote that starts with its own, so words are only ever added at the end. */
const quoteOf = ({ head, lfsOid }, { name, bytes }) => `${name}, ${(0,wording/* count */.U9)(bytes, 'byte')}, blob ${head?.oid ?? ''}${lfsOid ? `, LFS ${lfsOid}` : ''}`;
const findingOf = (file, { name, bytes, canRun }) => (0,finding/* scannerFinding */.E)('unreadable', {
    path: file.path,
    line: 0,
    quote: quoteOf(file, { name, bytes, canRun }),
    severity: canRun ? 'high' : 'low',
    canRun,
    category: 'unreadable',
    title: canRun ? `Content that can run but cannot be read: ${name}` : `Not read: ${name}`,
    explanation: canRun
        ? 'No reviewer can tell what this file does, so a person has to vouch for where it came from.'
        : 'No reviewer can read this format. Open the file to check what it holds.',
    clearsWhen: 'The file is removed or replaced by its source, or a person checks it and waives this.',
});
/** New content that no reviewer can read is a finding. A reviewer judges its move or its loss. */
function unreadableContent(files) {
    const found = { setAside: new Map(), standIns: new Map(), findings: [] };
    for (const file of files) {
        const content = contentOf(file);
        if (content === null)
            continue;
        const isNew = bringsNewContent(file, content);
        if (isNew)
            found.findings.push(findingOf(file, content));
        // One packed line must not take the rest of a file's change out of review.
        if (changesReadableLines(file))
            continue;
        if (isNew && file.status !== 'renamed')
            found.setAside.set(file.path, `${content.name}, which cannot be read`);
        else if (file.binary === null)
            found.standIns.set(file.path, `${content.name}, ${(0,wording/* count */.U9)(content.bytes, 'byte')}, which cannot be shown`);
    }
    return found;
}

;// CONCATENATED MODULE: ./src/review/prepare/scope.ts








const FAST_PATHS = {
    'docs-only': 'only documentation changed',
    'formatting-only': 'only layout and documentation changed',
};
/** The proofs read the request's own text, since a mask is no valid code. */
async function scopeOf(request, { change, mask }) {
    const { rules, trees } = request;
    const excluded = await byPath(change.files, (file) => exclusionOf(file, rules));
    const counted = change.files.filter(({ path }) => !excluded.has(path));
    const code = request.change.files.filter((file) => !excluded.has(file.path) && !(0,documentation/* isDocumentation */.xA)(file));
    const formatted = code.every((file) => !file.isNew && hasOneMeaning(file))
        ? await proveFormatting(code, trees)
        : new Set();
    const kind = (0,matrix/* kindOf */.I)(request.change.files, new Set(excluded.keys()), formatted);
    const unreadable = unreadableContent(counted);
    const fastPath = rules.policy.profile === 'release' ? undefined : FAST_PATHS[kind];
    const skipped = await byPath(counted, () => fastPath ?? null);
    const setAside = new Map([...excluded, ...skipped, ...unreadable.setAside]);
    const toRead = counted.filter(({ path }) => !setAside.has(path));
    const standIns = await byPath(toRead, async (file) => {
        const described = unreadable.standIns.get(file.path);
        if (described !== undefined)
            return described;
        if (!hasOneMeaning(file))
            return null;
        const digest = await (0,locks_digest/* lockDigest */.s)(file.isNew ? { ...file, base: null } : file, trees);
        return digest && mask(digest);
    });
    return { kind, counted, toRead, setAside, standIns, findings: unreadable.findings };
}
/** A proof or a digest goes by the file's name, and says nothing of it under another. */
const hasOneMeaning = ({ path, uses = [] }) => uses.every((use) => use.kind === 'symlink' &&
    (0,change_paths/* extensionOf */.je)(use.path) === (0,change_paths/* extensionOf */.je)(path) &&
    !changesMeaning(path, use.path) &&
    !(0,change_paths/* isTestPath */.MQ)(use.path));
/** What `describe` says of each file, where it says anything. */
async function byPath(files, describe) {
    const described = new Map();
    for (const file of files) {
        const text = await describe(file);
        if (text !== null)
            described.set(file.path, text);
    }
    return described;
}

;// CONCATENATED MODULE: ./src/review/prepare/prepare.ts


















async function prepare(given, signal) {
    const request = { ...given, change: await revealChange(given, signal) };
    const named = await (0,data/* nameChangeData */.aH)(request);
    const { change: masked, trees, rules, requirements, mask, findings: secrets, } = await maskRequest({ ...request, change: named.change, trees: named.trees }, signal);
    const change = { ...masked, files: masked.files.map(data/* withDataFolded */.dp) };
    const { policy } = rules;
    const { kind, counted, toRead, setAside, standIns, findings } = await scopeOf(request, {
        change,
        mask,
    });
    const countedPaths = new Set(counted.map(({ path }) => path));
    // A secret is a risk, so the rules read the unmasked change.
    const isCounted = ({ path }) => countedPaths.has(path);
    const unmasked = named.change.files.filter(isCounted);
    const pieces = await (0,batches/* inBatches */.o)(toRead, signal, (files) => files.flatMap((file) => (0,reading_pieces/* piecesOf */.X)(file, standIns.get(file.path))));
    const fingerprints = new Map();
    for (const file of request.change.files.filter(isCounted)) {
        signal?.throwIfAborted();
        fingerprints.set(file.path, await (0,fingerprint/* fingerprintOf */.a)(file, request.trees));
    }
    const inDomains = await (0,batches/* inBatches */.o)(toRead, signal, (files) => files.map(domainLines));
    const risks = await (0,batches/* inBatches */.o)(kind === 'code' ? unmasked : [], signal, (files) => riskSignals(files, policy));
    // What it undoes may have been a guard, which no keyword need show.
    if (request.revert)
        risks.push({ area: 'revert', path: '', detail: 'undoes a recent change' });
    let origins;
    let related;
    const prepared = {
        change,
        trees,
        rules,
        requirements,
        now: given.asOf ?? new Date().toISOString(),
        source: {
            change,
            trees,
            describe: (file) => standIns.get(file.path) ?? ((0,diff/* linesTellAll */.Yw)(file) ? '' : (0,diff/* fileHeading */.dR)(file)),
            // A mask is no valid code.
            stillParses: async (edit) => stillParses((await request.trees.head.read(edit.path)) ?? '', edit),
        },
        baseBranch: request.baseBranch ?? '',
        precedents: request.precedents ?? [],
        revert: request.revert ?? null,
        fingerprints,
        diff: (0,digest/* digestOf */.o)([...fingerprints.values()]),
        triage: { kind, size: (0,matrix/* sizeOf */.$d)(counted), domains: rankDomains(toRead, policy, inDomains) },
        riskSignals: kind === 'code' ? withSecrets(risks, secrets) : [],
        setAside,
        standIns,
        dataLeftOut: named.leftOut,
        namedHead: named.trees.head,
        pieces,
        scannerFindings: withAllowances([
            ...secrets,
            ...hiddenCharacters(counted),
            ...findings,
            ...policyFindings(request.proposedPolicyProblems, mask),
        ], change.files, policy),
        mask,
        findRelated: () => (related ??= findRelated(toRead, request.trees.head)),
        findOrigins: () => (origins ??= originsOf(toRead, change.baseSha, request.blame)),
        earlier: (commits) => {
            if (commits === null)
                return Promise.resolve(null);
            const key = commits.baseSha + commits.headSha;
            const state = states.get(key) ?? prepareEarlier(request, commits, signal);
            states.set(key, state);
            return state;
        },
        compare: (pairs) => request.archive?.compare(pairs) ?? Promise.resolve([]),
    };
    const states = new Map([
        [change.baseSha + change.headSha, Promise.resolve(prepared)],
    ]);
    return prepared;
}
async function prepareEarlier(request, commits, signal) {
    // A commit that has gone costs a reading, and no more.
    const state = await request.archive?.open(commits).catch(() => null);
    signal?.throwIfAborted();
    return state ? prepare({ ...request, ...state }, signal) : null;
}
/** A key in the code is a risk under any name. */
function withSecrets(signals, secrets) {
    const paths = new Set(secrets.filter(({ severity }) => severity !== 'low').map(({ path }) => path));
    for (const { area, path } of signals)
        if (area === 'secrets')
            paths.delete(path);
    return [
        ...signals,
        ...[...paths].map((path) => ({
            area: 'secrets',
            path,
            detail: 'adds a credential',
        })),
    ];
}
/** The request with its secrets masked wherever they stand, and the findings for new ones. */
async function maskRequest({ change, trees, rules, requirements }, signal) {
    const texts = [
        ...requirements.sources.flatMap(({ title, text }) => [title, text]),
        requirements.authorsNote,
        ...rules.guidelines.map(({ text }) => text),
    ];
    const concealed = await (0,conceal/* concealSecrets */.V)({ change, trees, texts }, signal);
    const { mask } = concealed;
    return {
        ...concealed,
        requirements: {
            ...requirements,
            sources: requirements.sources.map((source) => ({
                ...source,
                title: mask(source.title),
                text: mask(source.text),
            })),
            authorsNote: mask(requirements.authorsNote),
        },
        rules: {
            ...rules,
            guidelines: rules.guidelines.map((each) => ({ ...each, text: mask(each.text) })),
        },
    };
}


/***/ }),

/***/ 22366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ lockDigest)
});

// EXTERNAL MODULE: ./src/core/change/paths.ts
var paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/core/group.ts
var core_group = __webpack_require__(38472);
// EXTERNAL MODULE: ./src/scan/locks/lock.ts
var lock = __webpack_require__(39191);
// EXTERNAL MODULE: ./src/scan/secrets/masks.ts + 1 modules
var masks = __webpack_require__(55850);
;// CONCATENATED MODULE: ./src/scan/locks/urls.ts

/** The host that a URL leads to, where a reader could take it for another. */
function hostNote(text) {
    const [, scheme, rest = ''] = /^(?:[\w\s]*[\s+@])?(https?):(.*)$/is.exec(text) ?? [];
    if (scheme === undefined || !URL.canParse(`${scheme}:${rest}`))
        return '';
    const { host } = new URL(`${scheme}:${rest}`);
    if (`${rest}/`.startsWith(`//${host}/`))
        return '';
    // A backslash ends the host for Node and for Rust's URLs, but not for git or curl.
    const other = /^\/\/[^/?#\\]*\\[^/?#]*@([\w.:-]+)/.exec(rest)?.[1];
    return other ? ` (host ${host}, or ${other} for git and curl)` : ` (host ${host})`;
}
/**
 * Each stops at whatever any client takes for the end of a host, so that no host is masked.
 * Only HTTP has them: in "ssh://a:b@c", git may take "a" for the host.
 */
const USER = /(?<=https?:\/\/)[^\s/\\?#"]+(?=@)/gi;
const ENCODED_USER = /(?<=https?%3A%2F%2F)(?:(?!%2F|%5C|%3F|%23)[^\s/\\?#&"]){1,500}(?=%40)/gi;
/** A password with a slash in it. Digits after the colon would be a port. */
const BROKEN_PASSWORD = /(?<=https?:\/\/[\w.-]{1,100}:)(?!\d*[/\\?#])[^\s@"]{1,500}(?=@)/gi;
const HTTP_URL = /(https?:\/\/[^\s?#"]*)(\?[^\s#"]*[^\s#",;}\]])?/gi;
const PARAMETER = /(?<=[?&](?!(?:rev|ref|branch|tag|subdirectory)=)[\w.-]+=)[^&]+/g;
/** Different values get different masks, so a change shows although the values do not. */
const withoutCredentials = (line) => line
    .replace(USER, masks/* maskOf */._)
    .replace(ENCODED_USER, masks/* maskOf */._)
    .replace(BROKEN_PASSWORD, masks/* maskOf */._)
    .replace(HTTP_URL, (_, place, query) => place + (query ?? '').replace(PARAMETER, masks/* maskOf */._));

;// CONCATENATED MODULE: ./src/scan/locks/values.ts



const HASH = '⟨hash⟩';
const STRONG_HASH = /^(sha512-[A-Za-z\d+/]{86}==|h1:[A-Za-z\d+/]{43}=|(sha256[:=])?[\da-f]{64}|(\w{1,4}\/)?[\da-f]{128})$/;
/** Lists whose order means nothing. Any other list is one value. */
const SETS = /^(metadata\.)?(dependencies|(optional|dev)-dependencies\..+|requires-dist|requires-dev\..+|transitivePeerDependencies|wheels|files|DEPENDENCIES|PLATFORMS|CHECKSUMS)$/;
/** Quoted unless it is one plain word, which cannot pass for the digest's own punctuation. */
const word = (text) => /^(?![[{])[!#-:<-[\]-~]+(?<![,:])$/.test(text) && !/^(true|false|null|-?>)$/.test(text)
    ? text
    : JSON.stringify(text);
const quote = (text) => (/^-?\d+(\.\d+)?$/.test(text) ? `"${text}"` : word(text)) + hostNote(text);
const keyOf = (key) => (/^[\w@][\w@/-]*$/.test(key) ? key : JSON.stringify(key));
const join = (field, key) => (field ? `${field}.` : '') + keyOf(key);
function fieldsOf(table, field, { inert }) {
    return Object.keys(table)
        .sort()
        .map((key) => ({ key, path: join(field, key), value: table[key] }))
        .filter(({ path }) => !inert?.test(path));
}
function written(value, field, reading) {
    if (typeof value === 'string')
        return reading.shorten?.(field, value) ?? quote(value);
    if (Array.isArray(value)) {
        return `[${value.map((item) => written(item, field, reading)).join(', ')}]`;
    }
    if (!(0,lock/* isFields */.Ce)(value))
        return value instanceof Date ? `date ${value.toJSON()}` : String(value);
    const parts = fieldsOf(value, field, reading).map((each) => `${keyOf(each.key)}: ${written(each.value, each.path, reading)}`);
    const whole = `{${parts.join(', ')}}`;
    // An archive with its hash goes by its short name.
    const [, file, url] = /^\{(?:file: (…\S+), hash: ⟨hash⟩|hash: ⟨hash⟩, url: (…\S+))\}$/.exec(whole) ?? [];
    return file ?? url ?? whole;
}
/** Every value under a node, but for the entries inside it. */
function valuesOf(node, reading) {
    const values = new Map();
    const walk = (table, field) => {
        for (const { path, value } of fieldsOf(table, field, reading)) {
            const items = Array.isArray(value) ? value : [value];
            if (items.length > 0 && items.every((item) => reading.entries.has(item)))
                continue;
            const write = (each) => written(each, path, reading);
            if ((0,lock/* isFields */.Ce)(value) && Object.keys(value).length > 0)
                walk(value, path);
            else if (Array.isArray(value) && value.length > 0 && SETS.test(path)) {
                values.set(path, items.map(write).sort());
            }
            else
                values.set(path, write(value));
        }
    };
    walk(node, '');
    return values;
}
/** How a new version's values are written: what follows from its label, and hashes, in short. */
const shortening = ({ checksums }, { name, version, shorten }) => (field, value) => {
    if (field === 'name' && value === name)
        return lock/* USUAL */.VY;
    if (field === 'version' && value === version)
        return lock/* USUAL */.VY;
    return checksums?.test(field) && STRONG_HASH.test(value) ? HASH : shorten?.(field, value);
};
/** What an added package need not spell out. */
const unusual = (values) => new Map([...values].filter(([, value]) => value !== lock/* USUAL */.VY && value !== HASH));
/** Counts repeats, so that a second copy of an item shows. */
function without(items, others) {
    const left = new Map();
    for (const item of others)
        left.set(item, (left.get(item) ?? 0) + 1);
    return items.filter((item) => {
        const count = left.get(item) ?? 0;
        left.set(item, count - 1);
        return count <= 0;
    });
}
function editsTo(field, from = [], to = []) {
    if (typeof from === 'string' && typeof to === 'string') {
        return from === to ? [] : [{ sign: '', field, text: `${from} -> ${to}` }];
    }
    const onlyIn = (sign, own, other) => {
        if (typeof own === 'string')
            return [{ sign, field, text: own }];
        const items = without(own, typeof other === 'string' ? [] : other);
        return items.length === 0 ? [] : [{ sign, field: `${field}[]`, text: items.join(', ') }];
    };
    return [...onlyIn('-', from, to), ...onlyIn('+', to, from)];
}
/** The table that holds a field, or nothing at the top. */
const tableOf = (field) => /^(?:(?:"(?:[^"\\]|\\.)*"|[^".]+)\.)*/.exec(field)?.[0] ?? '';
/**
 * Every difference, as "field: old -> new", "-field: old" or "+field: new".
 * Several in one table share its name, as in "table.{a, b: 1 -> 2; +c: 3}".
 */
function editsBetween(before, after) {
    const edits = [...new Set([...before.keys(), ...after.keys()])].flatMap((field) => editsTo(field, before.get(field), after.get(field)));
    return [...(0,core_group/* groupBy */.$)(edits, ({ field }) => tableOf(field))].flatMap(([table, group]) => {
        if (table === '' || group.length === 1) {
            return group.map(({ sign, field, text }) => `${sign}${field}: ${text}`);
        }
        const parts = [...(0,core_group/* groupBy */.$)(group, ({ text }) => text)].map(([text, alike]) => {
            const fields = alike.map(({ sign, field }) => sign + field.slice(table.length));
            return `${fields.join(', ')}: ${text}`;
        });
        return `${table}{${parts.join('; ')}}`;
    });
}

;// CONCATENATED MODULE: ./src/scan/locks/steps.ts



const installPathOf = (keys) => keys.map(word).join(' > ');
function entriesOf({ document, packages }) {
    const byNode = new Map(packages.map((each) => [each.node, each]));
    const seen = new Map();
    const walk = (value, keys) => {
        if (Array.isArray(value))
            return value.flatMap((item) => walk(item, keys));
        if (!(0,lock/* isFields */.Ce)(value))
            return [];
        const inside = Object.entries(value).flatMap(([key, inner]) => walk(inner, [...keys, key]));
        const found = byNode.get(value);
        if (found === undefined)
            return inside;
        const label = word(found.name) + (found.version === '' ? '' : `@${word(found.version)}`);
        // A list may hold one version twice, and then their order counts.
        const place = installPathOf(keys);
        const copy = (seen.get(`${place} ${label}`) ?? 0) + 1;
        seen.set(`${place} ${label}`, copy);
        const numbered = copy === 1 ? place : `${place} (copy ${copy})`;
        return [{ ...found, label, section: keys[0] ?? '', place: numbered }, ...inside];
    };
    return walk(document, []);
}
const NUMERIC = new Intl.Collator('en', { numeric: true });
/** Close enough to pair entries by: numbers first, and a pre-release before its release. */
function compareVersions(a, b) {
    const parts = (version) => {
        const [, numbers = '', tail = ''] = /^v?(\d+(?:\.\d+)*)?(.*)$/s.exec(version) ?? [];
        return [numbers, tail];
    };
    const stage = (tail) => (tail === '' ? 0 : /^(\+|\.?post)/.test(tail) ? 1 : -1);
    const [[left, leftTail], [right, rightTail]] = [parts(a), parts(b)];
    return (NUMERIC.compare(left, right) ||
        stage(leftTail) - stage(rightTail) ||
        NUMERIC.compare(leftTail, rightTail));
}
/** The numbers of a release. An epoch, a branch or a commit has none that compare. */
const RELEASE = /^v?(\d+$|\d+(?:\.\d+)+(?=$|[-+]|\.?(?:a|b|rc|dev|post|pre)))/;
/** Only release numbers give a direction, as ecosystems disagree on what follows them. */
function directionOf(from, to) {
    const [before, after] = [from, to].map((version) => RELEASE.exec(version)?.[1]?.split('.'));
    if (!before || !after)
        return 'version changed';
    for (let at = 0; at < Math.max(before.length, after.length); at++) {
        const order = NUMERIC.compare(before[at] ?? '0', after[at] ?? '0');
        if (order !== 0)
            return order > 0 ? 'downgraded' : 'upgraded';
    }
    return 'version changed';
}
/** Best first. The place outranks the version, because it says who gets the package. */
const LIKENESSES = [
    ({ place, name, version }) => [place, name, version],
    ({ place, name }) => [place, name],
    ({ section, name, version }) => [section, name, version],
    ({ section, name }) => [section, name],
];
/** Puts every entry in exactly one step. Among equals, newest goes with newest. */
function stepsBetween(base, head) {
    const newestFirst = (entries) => new Set([...entries].sort((a, b) => compareVersions(b.version, a.version)));
    const [gone, fresh] = [newestFirst(base), newestFirst(head)];
    const steps = [];
    for (const likeness of LIKENESSES) {
        const keyOf = (entry) => JSON.stringify(likeness(entry));
        const candidates = (0,core_group/* groupBy */.$)([...gone], keyOf);
        for (const after of fresh) {
            const before = candidates.get(keyOf(after))?.shift();
            if (before === undefined)
                continue;
            steps.push({ before, after });
            gone.delete(before);
            fresh.delete(after);
        }
    }
    return [
        ...steps,
        ...[...gone].map((before) => ({ before })),
        ...[...fresh].map((after) => ({ after })),
    ];
}

;// CONCATENATED MODULE: ./src/scan/locks/warnings.ts


/** In the order of reading. */
const WARNINGS = [
    'hash changed, version did not',
    'hash vanished, version did not',
    'hash of another package or version',
    'source changed',
    'source',
    'no hash',
    'new install script',
    'hash added, version unchanged',
];
/** What both sides of a change say of hashes. */
class Hashes {
    earlier;
    owners = new Map();
    areKept;
    constructor(base, head) {
        this.earlier = (0,core_group/* groupBy */.$)(base, ({ label }) => label);
        this.areKept = head.some(({ hashes }) => hashes.length > 0);
        for (const { label, hashes } of [...base, ...head]) {
            for (const hash of hashes)
                this.owners.set(hash, (this.owners.get(hash) ?? new Set()).add(label));
        }
    }
    /** The hashes that this version did not have before, if it was there before. */
    gainedBy({ label, hashes }) {
        const known = this.earlier.get(label)?.flatMap((copy) => copy.hashes);
        return known ? hashes.filter((hash) => !known.includes(hash)) : [];
    }
    /** A cache that looks packages up by hash would install the other one. */
    isBorrowedBy({ hashes }) {
        return hashes.some((hash) => (this.owners.get(hash)?.size ?? 0) > 1);
    }
    /** Whether the same section held this version with a hash that the entry lacks. */
    isLostBy({ label, section, hashes }) {
        const copies = this.earlier.get(label)?.filter((copy) => copy.section === section) ?? [];
        return copies.some((copy) => copy.hashes.some((hash) => !hashes.includes(hash)));
    }
}
function hashWarning(before, after, all) {
    const isSame = before?.label === after.label;
    if (after.hashes.length === 0) {
        if (before ? before.hashes.length === 0 : !all.areKept)
            return null;
        return isSame ? 'hash vanished, version did not' : 'no hash';
    }
    if (isSame && after.hashes.every((hash) => before.hashes.includes(hash)))
        return null;
    if (all.gainedBy(after).length > 0) {
        return all.isLostBy(after) ? 'hash changed, version did not' : 'hash added, version unchanged';
    }
    return all.isBorrowedBy(after) ? 'hash of another package or version' : null;
}
function sourceWarnings(before, after) {
    const known = new Set(before?.sources.map(({ location }) => location));
    const warnings = after.sources.flatMap(({ location, concern }) => concern && !known.has(location)
        ? [['source', `${after.label}: ${concern}: ${quote(location)}`]]
        : []);
    // Spelling out the usual registry is no cause for alarm.
    if (before === undefined || (known.size === 0 && warnings.length === 0))
        return warnings;
    const [from, to] = [before, after].map(({ sources }) => [...new Set(sources.map(({ location }) => quote(location)))].sort().join(' and ') ||
        'the default');
    if (from === to)
        return warnings;
    return [['source changed', `${after.label}: ${from} -> ${to}`], ...warnings];
}
/** What deserves a look first. Warnings only point: the facts after them hold every difference. */
function warningsOf({ before, after }, hashes) {
    if (after === undefined)
        return [];
    const warnings = sourceWarnings(before, after);
    const hash = hashWarning(before, after, hashes);
    if (hash)
        warnings.push([hash, after.label]);
    if (after.installScript && !before?.installScript) {
        warnings.push(['new install script', after.label]);
    }
    return warnings;
}

;// CONCATENATED MODULE: ./src/scan/locks/facts.ts





/** In the order of reading: the alarming ones first. */
const KINDS = [
    ...WARNINGS,
    'added',
    'removed',
    'upgraded',
    'downgraded',
    'version changed',
    'placement changed',
    'changed',
    'outside the packages',
];
function sideOf(lock) {
    const entries = new Set(lock.packages.map(({ node }) => node));
    return {
        entries: entriesOf(lock),
        outside: valuesOf(lock.document, { entries }),
        valuesOf: (entry, isShort) => valuesOf(entry.node, {
            entries,
            inert: lock.inert,
            shorten: isShort ? shortening(lock, entry) : undefined,
        }),
    };
}
function editsOf({ before, after }, base, head, hashes) {
    if (after === undefined)
        return [];
    const isShort = before?.version !== after.version &&
        hashes.gainedBy(after).length === 0 &&
        !hashes.isBorrowedBy(after);
    const values = head.valuesOf(after, isShort);
    return before
        ? editsBetween(base.valuesOf(before, isShort), values)
        : editsBetween(new Map(), unusual(values));
}
function headingOf({ before, after }) {
    if (before === undefined)
        return { kind: 'added', subject: after.label };
    if (after === undefined)
        return { kind: 'removed', subject: before.label };
    if (before.version === after.version) {
        const kind = before.place === after.place ? 'changed' : 'placement changed';
        return { kind, subject: after.label };
    }
    return {
        kind: directionOf(before.version, after.version),
        subject: `${word(after.name)} ${word(before.version)} -> ${word(after.version)}`,
    };
}
function placementOf({ before, after }) {
    const sides = [before, after].filter((entry) => entry !== undefined);
    const places = sides.map(({ place, label }) => place.replace(` > ${label}`, ' > …'));
    // Both are in one section, which need not be said twice.
    const [from = '', to] = new Set(places);
    const isUsual = sides.every((entry) => entry.usualPlaces.map(installPathOf).includes(entry.place));
    return {
        place: to === undefined ? from : `${from} -> ${to.replace(/^\w+ > /, '')}`,
        usualCopies: isUsual ? (sides[0]?.usualPlaces.length ?? null) : null,
    };
}
/** All that happens to one version. Places go unsaid only when they are exactly the usual ones. */
function detailsOf(copies) {
    const isUsual = copies.every(({ kind, usualCopies }) => usualCopies === copies.length && kind !== 'placement changed');
    const byEdits = [...(0,core_group/* groupBy */.$)(copies, ({ edits }) => edits)];
    const parts = byEdits.flatMap(([edits, group]) => {
        const tail = edits && `: ${edits}`;
        if (isUsual && (byEdits.length === 1 || edits === ''))
            return tail || [];
        const places = group.map(({ place }) => place).sort();
        return ` ${isUsual ? 'in' : 'at'} ${places.join(' and ')}${tail}`;
    });
    return parts.sort().join(' |');
}
function factsOf(differences) {
    return KINDS.flatMap((kind) => {
        const own = differences.filter((each) => each.kind === kind);
        const lines = [...(0,core_group/* groupBy */.$)(own, ({ subject }) => subject)].map(([subject, copies]) => ({
            subject,
            details: detailsOf(copies),
        }));
        // One upgrade makes the same edit in every package that needs it.
        const shared = (0,core_group/* groupBy */.$)(lines, (line) => (kind === 'changed' ? line.details : line.subject));
        return [...shared.values()].map((group) => {
            const subjects = group.map(({ subject }) => subject).sort();
            return [kind, subjects.join(', ') + (group[0]?.details ?? '')];
        });
    });
}
/** What differs between two locks, one line a fact. */
function factsBetween(baseLock, headLock) {
    const [base, head] = [sideOf(baseLock), sideOf(headLock)];
    const hashes = new Hashes(base.entries, head.entries);
    const steps = stepsBetween(base.entries, head.entries);
    const differences = steps
        .map((step) => ({
        ...headingOf(step),
        ...placementOf(step),
        edits: editsOf(step, base, head, hashes).join('; '),
    }))
        .filter(({ kind, edits }) => kind !== 'changed' || edits !== '');
    const facts = [
        ...steps.flatMap((step) => warningsOf(step, hashes)),
        ...factsOf(differences),
        ...editsBetween(base.outside, head.outside).map((edit) => ['outside the packages', edit]),
    ];
    return KINDS.flatMap((kind) => {
        const lines = facts.filter(([each]) => each === kind).map(([, text]) => `${kind}: ${text}`);
        return kind === 'outside the packages' ? lines : [...new Set(lines)].sort();
    });
}

// EXTERNAL MODULE: ./src/scan/locks/syntax.ts
var syntax = __webpack_require__(45255);
;// CONCATENATED MODULE: ./src/scan/locks/digest.ts




const FORMATS = [
    [
        /^(package-lock|npm-shrinkwrap)\.json$/,
        async () => (await __webpack_require__.e(/* import() */ 7464).then(__webpack_require__.bind(__webpack_require__, 37464))).parseNpm,
    ],
    [/^pnpm-lock\.yaml$/, async () => (await __webpack_require__.e(/* import() */ 4568).then(__webpack_require__.bind(__webpack_require__, 64568))).parsePnpm],
    [/^yarn\.lock$/, async () => (await __webpack_require__.e(/* import() */ 7983).then(__webpack_require__.bind(__webpack_require__, 87983))).parseYarn],
    [/^bun\.lock$/, async () => (await __webpack_require__.e(/* import() */ 932).then(__webpack_require__.bind(__webpack_require__, 10932))).parseBun],
    [/^Cargo\.lock$/, async () => (await __webpack_require__.e(/* import() */ 6309).then(__webpack_require__.bind(__webpack_require__, 16309))).parseCargo],
    [/^go(\.work)?\.sum$/, async () => (await __webpack_require__.e(/* import() */ 6575).then(__webpack_require__.bind(__webpack_require__, 46575))).parseGoSum],
    [/^poetry\.lock$/, async () => (await __webpack_require__.e(/* import() */ 7595).then(__webpack_require__.bind(__webpack_require__, 47595))).parsePoetry],
    [/^uv\.lock$/, async () => (await __webpack_require__.e(/* import() */ 7595).then(__webpack_require__.bind(__webpack_require__, 47595))).parseUv],
    [
        /^(Gemfile|gems|.+\.gemfile)\.lock(ed)?$/,
        async () => (await __webpack_require__.e(/* import() */ 255).then(__webpack_require__.bind(__webpack_require__, 92636))).parseBundler,
    ],
    [/^composer\.lock$/, async () => (await __webpack_require__.e(/* import() */ 5643).then(__webpack_require__.bind(__webpack_require__, 95643))).parseComposer],
];
const NO_LOCK = { document: {}, packages: [] };
const NO_FACTS = 'No package differs but in layout, comments or descriptive fields.';
const LEFT_OUT = 'Not shown for a new version: hashes, descriptions, the usual place and source. … is its name and version.';
const formatOf = (path) => FORMATS.find(([name]) => name.test((0,paths/* nameOf */.Vb)(path)));
/** A name cannot start a line of its own, or hide a character. */
const onOneLine = (line) => line.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (found) => `\\u{${found.codePointAt(0)?.toString(16)}}`);
const textOf = async (entry, tree) => entry === null ? undefined : tree.read(entry.path);
const shortId = (entry) => entry?.oid.slice(0, 12) ?? 'none';
/** What reviewers read in place of a lock file's lines. Null when they must read the lines. */
async function lockDigest(file, trees) {
    const format = formatOf(file.path);
    const fits = (entry) => entry === null ||
        (formatOf(entry.path) === format && (entry.kind === 'file' || entry.kind === 'executable'));
    if (format === undefined || file.binary !== null || ![file.base, file.head].every(fits)) {
        return null;
    }
    const [parse, base, head] = await Promise.all([
        format[1](),
        textOf(file.base, trees.base),
        textOf(file.head, trees.head),
    ]);
    if (base === null || head === null || (0,syntax/* isAmbiguous */.X2)(`${base}\n${head}`))
        return null;
    const lockOf = (text) => (text === undefined ? NO_LOCK : parse(text));
    let facts;
    try {
        facts = factsBetween(lockOf(base), lockOf(head));
    }
    catch {
        return null;
    }
    const hasNewVersion = facts.some((fact) => /^(added|upgraded|downgraded|version changed):/.test(fact));
    return [
        ...(facts.length > 0 ? facts.map((fact) => onOneLine(withoutCredentials(fact))) : [NO_FACTS]),
        ...(hasNewVersion ? [LEFT_OUT] : []),
        `blobs: ${shortId(file.base)} -> ${shortId(file.head)}`,
    ].join('\n');
}


/***/ }),

/***/ 39191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   DD: () => (/* binding */ asList),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   Kk: () => (/* binding */ expecting),
/* harmony export */   VY: () => (/* binding */ USUAL),
/* harmony export */   W0: () => (/* binding */ splitName),
/* harmony export */   Zf: () => (/* binding */ refuseRepeats),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qI: () => (/* binding */ asFields)
/* harmony export */ });
/** The short form of a value that is just what the name and version lead one to expect. */
const USUAL = '⟨usual⟩';
const isFields = (value) => typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
function asFields(value = {}) {
    if (isFields(value))
        return value;
    throw new SyntaxError('Expected a table.');
}
function asList(value = []) {
    if (Array.isArray(value))
        return value;
    throw new SyntaxError('Expected a list.');
}
function asText(value) {
    if (typeof value === 'string')
        return value;
    throw new SyntaxError('Expected text.');
}
/** The texts among optional fields. */
const present = (...values) => values.filter((value) => (value ?? '') !== '').map(asText);
/** Of two entries for one thing, only their order says which counts. */
function refuseRepeats(keys) {
    if (new Set(keys).size < keys.length)
        throw new SyntaxError('Expected each key once.');
}
/** Shortens the fields that hold exactly these values. */
const expecting = (values) => (field, value) => values[field] === value ? USUAL : undefined;
/** "@scope/name@range" as its name and the remainder. */
function splitName(spec) {
    const at = spec.indexOf('@', 1);
    return at < 0 ? [spec, ''] : [spec.slice(0, at), spec.slice(at + 1)];
}


/***/ }),

/***/ 45255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DW: () => (/* binding */ withoutTrailingCommas),
/* harmony export */   X2: () => (/* binding */ isAmbiguous),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);


/** Parsers disagree on where these end a line or a comment, and some resolve a conflict. */
const isAmbiguous = (text) => /[^\P{Cc}\t\r\n]|\r(?!\n)|[\u2028\u2029\ufffd]|<{7}/u.test(text);
const STRING_OR_KEY = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g;
const STRING_OR_LAST_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[}\]])/g;
function countKeys(value) {
    if (typeof value !== 'object' || value === null)
        return 0;
    const inner = Object.values(value);
    const own = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(value) ? inner.length : 0;
    return inner.reduce((sum, each) => sum + countKeys(each), own);
}
/** Refuses a repeated key, of which `JSON.parse` would keep only the last. */
function parseJson(text) {
    const document = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(JSON.parse(text));
    let written = 0;
    for (const [, colon] of text.matchAll(STRING_OR_KEY))
        if (colon)
            written += 1;
    if (written !== countKeys(document))
        throw new SyntaxError('Expected each key once.');
    return document;
}
const withoutTrailingCommas = (json) => json.replace(STRING_OR_LAST_COMMA, '$1');
/** No package manager writes a directive, an alias, a tag or a merge, so they are refused. */
function parseYaml(text, schema) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { schema, stringKeys: true });
    let isPlain = document.errors.length + document.warnings.length === 0 && !/^%/m.test(text);
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Node(_, node) {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) || node.tag || ('value' in node && node.value === '<<'))
                isPlain = false;
        },
    });
    if (!isPlain)
        throw new SyntaxError('Expected plain YAML.');
    return (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(document.toJS());
}


/***/ })

};
