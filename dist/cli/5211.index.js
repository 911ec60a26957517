export const id = 5211;
export const ids = [5211];
export const modules = {

/***/ 30758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XL: () => (/* binding */ fileDiffRows),
/* harmony export */   Yw: () => (/* binding */ linesTellAll),
/* harmony export */   dR: () => (/* binding */ fileHeading),
/* harmony export */   ni: () => (/* binding */ renderLine),
/* harmony export */   vN: () => (/* binding */ renderChange)
/* harmony export */ });
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48177);
/* harmony import */ var _core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59439);
/* harmony import */ var _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1015);
// A changed file as a model is shown it.



/** "src/a.ts (renamed from src/b.ts; now executable)". */
function fileHeading({ path, status, base, head, remarks }, more = []) {
    const kind = (head ?? base)?.kind;
    const facts = [
        status === 'renamed' ? `renamed from ${base?.path ?? ''}` : status,
        ...(base && head && base.kind !== head.kind
            ? [`was ${base.kind}, now ${head.kind}`]
            : kind === 'file'
                ? []
                : [kind]),
        ...remarks,
        ...more,
    ];
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(`${path} (${facts.join('; ')})`);
}
/** Whether a file's heading adds nothing to its lines, and so is nothing to quote. */
const linesTellAll = ({ status, base, head, remarks, hunks }) => hunks.length > 0 &&
    remarks.length === 0 &&
    status !== 'renamed' &&
    (base?.kind ?? 'file') === (head?.kind ?? 'file');
const MARKS = { added: '+', removed: '-', context: ' ' };
const renderLine = ({ kind, text, baseLine, headLine }) => `${MARKS[kind]}${headLine ?? baseLine ?? ''}| ${(0,_core_findings_location_quotes_js__WEBPACK_IMPORTED_MODULE_2__/* .spellOut */ .tr)(text)}`;
const fileDiffRows = (file) => [
    `=== ${fileHeading(file)}`,
    ...file.hunks.flatMap((hunk) => ['…', ...hunk.lines.map(renderLine)]),
];
/** For an agent that need not read every line: a file that does not fit is only named. */
function renderChange(files) {
    let room = _core_reading_shards_js__WEBPACK_IMPORTED_MODULE_1__/* .SHARD_CHARACTERS */ .Qb;
    const shown = files.map((file) => {
        const whole = fileDiffRows(file).join('\n');
        if (whole.length > room)
            return `=== ${fileHeading(file)}: not shown; use read_file with side "diff"`;
        room -= whole.length;
        return whole;
    });
    return shown.join('\n\n');
}


/***/ }),

/***/ 80347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ withoutPictures),
/* harmony export */   GR: () => (/* binding */ withCurrentDigest),
/* harmony export */   UB: () => (/* binding */ askedIn),
/* harmony export */   YR: () => (/* binding */ requirementsDigestOf),
/* harmony export */   Yy: () => (/* binding */ askedInTitle)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
// Which edits change what was asked, and which only change how it looks or how far it has come.

const TICK = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){0,5})\[[xX]\](?=\s|$)/gm;
const DRAFT_MARK = /^(?:[[(](?:wip|draft)[\])]:?|(?:wip|draft):)\s*/i;
const PICTURE = /!\[[^[\]\n]{0,300}\](?:\([^()\n]{0,2000}\)|\[[^[\]\n]{0,100}\])|<\/?(?:img|video|picture|source)\b[^<>]{0,2000}>|^https:\/\/(?:[\w.-]{1,100}\/user-attachments\/assets\/\S+|\S{1,2000}\.(?:png|jpe?g|gif|webp|mp4|mov|webm))[ \t]*$/gim;
/** What may be the point of a sentence: an address that is no upload, or a tag that shows nothing. */
const MENTION = /^https:(?!\/\/[^/]+(?:\/user-attachments|\.githubusercontent\.com)\/)|^<(?:img|video|source)\b(?![^]*\bsrc(?:set)?=)/i;
const INDENTED = /^(?: {4}|\t)/;
/** A fenced block or a code span. The group keeps it in the result of `split`. */
const CODE = /(^[ \t]*(?:```[^]*?(?:```|$(?![^]))|~~~[^]*?(?:~~~|$(?![^])))|`[^`\n]+`)/m;
const outsideCode = (text, edit) => text
    .split(CODE)
    .map((part, at) => (at % 2 === 0 ? edit(part) : part))
    .join('');
const unticked = (text) => text.replace(TICK, '$1[ ]');
/** No reviewer is shown a picture or a recording, so one asks for nothing. */
const withoutPictures = (text) => outsideCode(text, (prose) => prose.replace(PICTURE, ''));
/** Taking a picture for words costs one review. Taking words for a picture would skip one. */
const withoutSurePictures = (text) => outsideCode(text, (prose) => prose.replace(/.+/g, (line) => INDENTED.test(line)
    ? line
    : line.replace(PICTURE, (found) => (MENTION.test(found) ? found : ''))));
/** Two texts ask for the same when this is equal. Every word counts, and all that is in code. */
const askedIn = (text) => outsideCode(withoutSurePictures(text), (prose) => unticked(prose)
    .split('\n')
    .map((line, at, lines) => (at === lines.length - 1 ? line : line.trimEnd()))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')).trim();
const askedInTitle = (title) => title.trim().replace(DRAFT_MARK, '');
const requirementsDigestOf = ({ partial, sources }) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(partial, sources.map(({ title, text }) => [
    askedInTitle(title),
    text === title ? askedInTitle(text) : askedIn(text),
]));
/** The first release stored a digest of the text as written. If that still fits, nothing was edited. */
function withCurrentDigest(ledger, requirements) {
    const { partial, sources } = requirements;
    const asWritten = (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(partial, sources.map(({ title, text }) => [title, text]));
    const requirementsDigest = requirementsDigestOf(requirements);
    const renewed = (holder) => holder.requirementsDigest === asWritten ? { ...holder, requirementsDigest } : holder;
    return { ...renewed(ledger), findings: ledger.findings.map(renewed) };
}


/***/ }),

/***/ 98508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55529);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);



/** The text of the file that `flag` names, in whatever encoding it was saved. */
async function readTextFile(flag, path) {
    const refusal = (cause) => new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${path} ${cause}. Give ${flag} the path of a text file.`);
    const unreadable = (error) => {
        const isMissing = error.code === 'ENOENT';
        throw refusal(`cannot be read (${isMissing ? 'there is no such file' : (0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)})`);
    };
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(unreadable)).isDirectory())
        throw refusal('is a folder');
    return textOf(path, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(unreadable));
}
async function textOf(name, bytes) {
    const format = await (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_1__/* .binaryFormat */ .j)(bytes);
    // A PDF can be all ASCII, and still holds nothing that a reviewer could quote.
    const decoded = format === 'pdf' ? null : (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(bytes, format);
    if (decoded === null)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${name} is not text. Save it as text or Markdown.`);
    // Where no line ends in a line feed, a carriage return is the line ending.
    return decoded.text.includes('\n') ? decoded.text : decoded.text.replaceAll('\r', '\n');
}


/***/ }),

/***/ 73908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ systemPrompt),
/* harmony export */   QO: () => (/* binding */ roleBlock),
/* harmony export */   gZ: () => (/* binding */ WHOLE_DOCUMENT),
/* harmony export */   h9: () => (/* binding */ requirementsMandate),
/* harmony export */   jK: () => (/* binding */ rereviewRules),
/* harmony export */   mF: () => (/* binding */ documentPrompt)
/* harmony export */ });
/* unused harmony exports ANSWER, answerBlock */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59574);
/* harmony import */ var _core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74804);



const read = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').trim();
const ANSWER = 'answer';
// The bundler finds a file only by a literal path.
const OTHER_ROLES = {
    [_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIAGE */ .le]: __webpack_require__.ab + "triage.md",
    [_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .VERIFIER */ .zO]: __webpack_require__.ab + "verifier.md",
};
/** The rules common to every role. */
const systemPrompt = () => read(__webpack_require__.ab + "system.md");
const requirementsMandate = () => read(__webpack_require__.ab + "mandate.md");
const rereviewRules = () => read(__webpack_require__.ab + "rereview.md");
/** The block that gives a conversation its role: the role line, its prompt, then `sections`. */
function roleBlock(role, policy, sections) {
    return [`Role: ${role}`, promptOf(role, policy), ...sections.filter(Boolean)].join('\n\n');
}
function promptOf(role, policy) {
    const custom = policy.reviewers.find(({ name }) => name === role);
    if (custom) {
        const opening = read(__webpack_require__.ab + "custom.md");
        return `${opening}\n\nIts files: ${custom.paths.join(', ')}\n\n${custom.prompt}`;
    }
    const prompt = (0,_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewerNamed */ .rY)(role)?.prompt ?? OTHER_ROLES[role];
    if (!prompt)
        throw new Error(`No prompt is written for the role "${role}".`);
    return read(prompt);
}
/** The remark that makes a file a document, whatever its name. */
const WHOLE_DOCUMENT = 'a document, shown whole';
const isDocument = (file) => file.remarks.includes(WHOLE_DOCUMENT) || (0,_core_exemptions_documentation_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(file);
/** How to judge a plan. Empty unless the release profile is reading prose. */
const documentPrompt = (shard, { profile }) => profile === 'release' && shard.some(({ file }) => isDocument(file))
    ? read(__webpack_require__.ab + "document.md")
    : '';
/** Apart from `roleBlock`, since a policy's own reviewer may have the same name. */
const answerBlock = (sections) => [`Role: ${ANSWER}`, read(__webpack_require__.ab + "answer.md"), ...sections].join('\n\n');


/***/ }),

/***/ 50005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ inBatches)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Some tens of milliseconds of the dearest rule's work. */
const CHARACTERS_AT_ONCE = 250_000;
function sizeOf({ path, hunks }) {
    let size = path.length;
    for (const { lines } of hunks)
        for (const { text } of lines)
            size += text.length + 1;
    return size;
}
/** Runs `work` on a few files at a time, so that a huge change cannot keep a cancellation unheard. */
async function inBatches(files, signal, work) {
    const done = [];
    let batch = [];
    let size = 0;
    for (const file of files) {
        batch.push(file);
        size += sizeOf(file);
        if (size < CHARACTERS_AT_ONCE)
            continue;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        signal?.throwIfAborted();
        done.push(work(batch));
        [batch, size] = [[], 0];
    }
    return [...done, work(batch)].flat();
}


/***/ }),

/***/ 51164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ scannerFinding),
/* harmony export */   P: () => (/* binding */ pinnedQuote)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);

/** A scanner's finding, on one line of the head. No verifier regrades it. */
const scannerFinding = (scanner, observation) => ({
    ...observation,
    endLine: observation.line,
    side: 'head',
    suggestion: '',
    origin: 'scanner',
    sources: [scanner],
    status: 'open',
    statusReason: null,
    verification: null,
});
/**
 * A scanner's quote: an excerpt for people, and below it a digest of all that a waiver accepts.
 *
 * A stored quote matches any that starts with it, as earlier ledgers hold the excerpt alone. The
 * excerpt is one line and the digest has one length, so no such quote can start with another,
 * whatever an author writes.
 */
const pinnedQuote = (excerpt, ...content) => `${excerpt.replaceAll('\n', ' ')}\n(content ${(0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(...content)})`;


/***/ }),

/***/ 25878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ concealSecrets),
  A: () => (/* binding */ maskFor)
});

// EXTERNAL MODULE: ./src/core/change/change.ts
var change_change = __webpack_require__(78850);
// EXTERNAL MODULE: ./src/core/group.ts
var group = __webpack_require__(38472);
// EXTERNAL MODULE: ./src/scan/batches.ts
var batches = __webpack_require__(50005);
// EXTERNAL MODULE: ./src/core/change/paths.ts
var paths = __webpack_require__(56968);
// EXTERNAL MODULE: ./src/scan/secrets/secret.ts
var secrets_secret = __webpack_require__(7583);
;// CONCATENATED MODULE: ./src/scan/secrets/plausible.ts

const STAND_IN = /example|placeholder|redacted|changeme|dummy|your[_-]|[_-]here$|x{6}|0{12}|\*{3}|\.{3}|…/i;
const MADE_UP = /sample|fake|mock|(?<![a-z])(test|demo|foo|todo)|^(my|your|some|insert|replace|enter)[A-Za-z_-]{4}|change[_-]|base64|invalid|wrong|xxx|abc123|123456|abcdef|qwerty/i;
const NAMES_ITSELF = /^[a-z_-]*(pass(w[o0]rd)?|secret|token|key|admin|user)[_-]?\d{0,4}$/i;
const REFERENCE = /^\$[a-z_]\w*$|^\$[A-Z_][A-Z\d_]*\b|[$#%][{(]|\{\{|\{\w*\}|<\w.*>|^%\w+%$|%[sdv]\b/;
const LOCATION = /^([a-z][\w+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|~\/|arn:|urn:)|\.(pem|key|crt|jks|pfx|gpg|enc|env|txt|json|ya?ml|js|css|html|png|svg)$/;
const DOTTED = /\.[a-z]{2,5}$/;
/** The whole of a reference or of a pattern's class, where a random value has only the opening. */
const WELL_FORMED = /^\$\w+$|\$[A-Z_][A-Z\d_]{3,}|\{[^{}]*\}|[$%]\([\w./-]+\)|<[\w-]+>|^%\w+%$|\[[^\]]*-[^\]]*\]/g;
/** An account or a contract on a blockchain. Its key is longer. */
const ADDRESS = /^0x[\da-f]{40}$/i;
const HASHED_OR_SEALED = /^(\$(2[abxy]?|argon2\w*|[156y])\$|(sha\d+|md5|pbkdf2\w*)[-:$]|ENC[[(])/;
const PATTERN = /\\[dwsn]|\[\^|[aA0]-[zZ9]/;
/** One part of a name such as `oauth2_token`, `db-secret-v2` or `auth.resetPassword`. */
const WORD = /^([A-Z]?[a-z]+([A-Z][a-z]{2,})*|[A-Z]+)?\d{0,5}[a-z]?$/;
/** "password" and "username:password" in base64, and the one-time seed and UUIDs of tutorials. */
const TEXTBOOK = /^(cGFzc3dvcm|dXNlcm5hbWU6cGFzc3dvcm|dXNlcjpwYXNz|JBSWY3DPEHPK3PXP|123e4567-|550e8400-|3fa85f64-)/;
/** Whether a value in a provider's format only shows what a key looks like. */
const isStandIn = (value) => STAND_IN.test(value) || new Set(value.slice(-20)).size < 5;
/** Words around one number, such as `oauth2proxy` or `colorBlue500Alpha`. */
function isNumberedName(part) {
    const [, left, right] = /^([a-z]+)\d{1,4}([a-z]+)$/i.exec(part) ?? [];
    if (left === undefined || right === undefined)
        return false;
    const words = [left.length > 1 ? left : [], right]
        .flat()
        .flatMap((each) => each.split(/(?=[A-Z])/));
    return words.every((word) => word.length >= 3 && /[aeiouy]/i.test(word) && !/[^aeiouy]{4}/i.test(word));
}
/** Letters and digits take turns more often than in any name. */
const isScrambled = (value) => (value.replace(WELL_FORMED, ' ').match(/[a-z](?=\d)|\d(?=[a-z])/gi)?.length ?? 0) >= 4;
const isName = (value) => value
    .split(/[-_.:/@|,=]+/)
    .every((part) => part.length <= 40 && (WORD.test(part) || isNumberedName(part)));
/** Whether a value of no known format could be a live password or token. */
function looksReal(value) {
    if (value.length < secrets_secret/* SHORTEST_SECRET */.c || !/^[!-~]+$/.test(value) || isStandIn(value))
        return false;
    const start = value.slice(0, 200);
    const harmless = [MADE_UP, NAMES_ITSELF, LOCATION, ADDRESS, HASHED_OR_SEALED];
    if (harmless.some((pattern) => pattern.test(start)) || TEXTBOOK.test(start) || isName(start))
        return false;
    // A random value shows these signs by chance.
    if ([REFERENCE, DOTTED, PATTERN].some((sign) => sign.test(start)) && !isScrambled(start))
        return false;
    if (/\d/.test(start))
        return /[a-z]/i.test(start);
    // Without a digit, only letters that change case more often than words do.
    return (start.match(/[a-z][A-Z]/g)?.length ?? 0) >= Math.max(3, start.length / 5.5);
}

;// CONCATENATED MODULE: ./src/scan/secrets/credentials.ts


// Every repeat is bounded and every pattern opens with a word, which keeps long lines cheap.
const NAME = /(?:pass(?:word|wd|phrase)|[_.]pass|pwd|secret|token|credentials?|(?:api|access|private|auth|signing|encryption|master|app|licen[cs]e)[_.-]?key)(?:[_-]?(?:key|base|value)){0,2}/;
const ASSIGNS = /["']?\]?(?:: ?&?(?:string|str)| string)?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}/;
const VALUE = /(?:b?(["'`])([^\s"'`]{8,2000})\1|([^\s"'`;&,]{8,2000}))/;
const ASSIGNMENT = new RegExp(NAME.source + ASSIGNS.source + VALUE.source, 'gi');
/** Tokens that open nothing. */
const NOT_A_CREDENTIAL = /(page|next|continuation|sync|cancel|idempotency|public_?key|[be]os|design|colou?r|theme)_?$/i;
/** A UUID under the name "token" is mostly an identifier, unless it is said to give access. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const GIVES_ACCESS = /(api|access|auth|bearer|refresh|private|secret|vault|npm)[_.-]?$/i;
/** Deployments refer to a stored secret by its name, which may end in a short hash. */
const REFERS_TO_SECRET = /(existing|pull|tls)_?$/i;
const RESOURCE_NAME = /^([a-z]+\d?[a-z]*-){2,}[a-z\d]{5,10}$/;
const NAMED_AS_SAMPLE = /(placeholder|example|sample|dummy|fake)\w*$/i;
const SETTINGS = /^(|ya?ml|env|ini|cfg|conf|properties|toml|sh|bash|zsh|md|rst|txt|config|xml)$/;
const IN_CONTEXT = [
    ['password in a URL', /:\/\/[^\s:/@"'`]{0,100}:([^\s/@"'`]{8,200})@[\w[]/g],
    ['bearer token', /\b[Bb]earer ([\w.~+/-]{16,2000}={0,2})/g],
    ['basic credentials', /\b[Aa]uthorization\W{1,6}Basic ([A-Za-z\d+/]{16,2000}={0,2})/g],
];
const JWT = /(?<![\w-])eyJ[\w-]{10,2000}\.(eyJ[\w-]{10,8000})\.[\w-]{20,2000}/g;
const SAMPLE_CLAIMS = /John Doe|"1234567890"|example\.(com|org)/;
/** Whether values in this file go without quotes. */
const holdsSettings = (path) => SETTINGS.test((0,paths/* extensionOf */.je)(path)) || (0,paths/* nameOf */.Vb)(path).startsWith('.env');
/** `before` is the text that leads up to the word that `assignment` opens with. */
function opensNothing(before, assignment, value) {
    if (NAMED_AS_SAMPLE.test(before))
        return true;
    if (/^token/i.test(assignment))
        return NOT_A_CREDENTIAL.test(before) || (UUID.test(value) && !GIVES_ACCESS.test(before));
    if (!/^secret\b/i.test(assignment))
        return false;
    return RESOURCE_NAME.test(value) || (REFERS_TO_SECRET.test(before) && /^[a-z\d.-]+$/.test(value));
}
function assignments({ path, text }) {
    const takesBareValues = holdsSettings(path);
    return [...text.matchAll(ASSIGNMENT)].flatMap(({ 0: whole, 2: quoted, 3: bare = '', index }) => {
        if (opensNothing(text.slice(Math.max(0, index - 30), index), whole, quoted ?? bare))
            return [];
        if (quoted !== undefined)
            return [quoted];
        // In code a bare value is an expression, except in a variable set as a shell sets it.
        const isLiteral = takesBareValues || /^[A-Z_]+=\S/.test(whole);
        return isLiteral && !/[([{<`|]/.test(bare) ? [bare] : [];
    });
}
/** Values that only their surroundings mark as secret, and tokens that anyone can issue. */
function credentials(source) {
    const { path, text } = source;
    const labelled = (label, values) => values.map((value) => ({ value, label, certain: false }));
    const tokens = [...text.matchAll(JWT)].map(([token, claims = '']) => ({
        token,
        isSample: isStandIn(token) || SAMPLE_CLAIMS.test(Buffer.from(claims, 'base64url').toString()),
    }));
    const samples = new Set(tokens.filter(({ isSample }) => isSample).map(({ token }) => token));
    return [
        ...labelled('JSON web token', tokens.map(({ token }) => token)),
        ...IN_CONTEXT.flatMap(([label, pattern]) => labelled(label, [...text.matchAll(pattern)].map(([, value = '']) => value).filter(looksReal))),
        ...labelled('password or token', (0,paths/* isLockFile */.ue)(path) ? [] : assignments(source).filter(looksReal)),
    ].filter(({ value }) => !samples.has(value));
}

;// CONCATENATED MODULE: ./src/scan/secrets/formats.ts

/** Formats that secretlint misses or knows in one length only. A group holds the value. */
const FORMATS = [
    ['Stripe key', /\b(?:[sr]k_live|whsec)_[A-Za-z\d]{20,250}/g],
    ['Google API key', /\bAIza[\w-]{35}(?![\w-])/g],
    ['Google OAuth secret', /\bGOCSPX-[\w-]{28}(?![\w-])/g],
    ['AWS access key id', /\b(?:AKIA|ASIA)[A-Z\d]{16}(?![\w+/])/g],
    [
        'AWS secret key',
        /secret_?access_?key["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}["']?([a-z\d/+]{40})(?![\w/+])/gi,
    ],
    ['OpenAI key', /\bsk-(?:(?:proj|svcacct|admin)-[\w-]{40,250}|[A-Za-z\d]{48}\b)/g],
    ['Anthropic key', /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{40,250}/g],
    ['GitLab token', /\bgl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,250}(?:\.\w\w\.\w{9})?/g],
    ['SendGrid key', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
    ['Twilio key', /\bSK[\da-f]{32}\b/g],
    ['Hugging Face token', /\bhf_[A-Za-z\d]{34,40}\b/g],
    ['PyPI token', /\bpypi-AgE[\w-]{50,1000}/g],
    ['Azure access key', /(?:Account|SharedAccess)Key=([A-Za-z\d+/]{43,86}={1,2})/g],
];
/** The start of the key that Microsoft publishes for its storage emulator. */
const EMULATOR_KEY = 'Eby8vdM02xNO';
const providerKeys = (text) => FORMATS.flatMap(([label, pattern]) => (text.match(pattern) ? [...text.matchAll(pattern)] : [])
    .map(([whole, value = whole]) => ({ value, label, certain: true }))
    .filter(({ value }) => !isStandIn(value) && !value.startsWith(EMULATOR_KEY)));
const KEY_START = /-----BEGIN ?[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_HEADER = /(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*/g;
/** What stands between the lines of a key that is quoted, joined up or commented out. */
const BETWEEN_LINES = /(?:\\+[nr]|[\s"'`,#*>.;\\])+/;
const BASE64 = /^[A-Za-z\d+/=]+$/;
const LAST_LINE = /(?<=["'`> \t])[A-Za-z\d+/]{6,31}={0,2}(?=["'`<\r\n])/;
const LONGEST_KEY = 16_384;
/** The base64 that follows the opening line at once, for a key that may have no closing line. */
function leadingLines(body) {
    const lines = [];
    for (const part of body.split(BETWEEN_LINES)) {
        if (/^[+/b]{0,2}$/.test(part))
            continue;
        if (!BASE64.test(part) || (lines.length === 0 && part.length < 32))
            break;
        lines.push(part);
        if (part.length < 32)
            break;
    }
    return lines;
}
/** Every long run of base64, whatever code stands between, and the short one that ends the key. */
function enclosedLines(body) {
    const text = body.replace(/\\+[nr]/g, '\n');
    const runs = text.match(/[A-Za-z\d+/]{32,}={0,2}/g) ?? [];
    const last = runs.at(-1);
    // Code that reads keys has both markers too, with long names between them.
    if (last === undefined || !runs.some((run) => (run.match(/\d+[A-Za-z]/g) ?? []).length >= 3))
        return [];
    const rest = text.slice(text.lastIndexOf(last) + last.length);
    return [...runs, ...(LAST_LINE.exec(rest) ?? [])];
}
/** Each line of a private key, and none of the code around it. */
function privateKeys(text) {
    return text
        .split(KEY_START)
        .slice(1)
        .flatMap((rest) => {
        const [opened = '', closing] = rest.slice(0, LONGEST_KEY).split('-----END', 2);
        const body = opened.replace(KEY_HEADER, '');
        const enclosed = closing === undefined ? [] : enclosedLines(body);
        const lines = [...new Set([...leadingLines(body), ...enclosed])];
        const partOf = lines.join('');
        if (partOf.length < 60 || new Set(partOf).size < 20)
            return [];
        return lines.map((value) => ({ value, label: 'private key', certain: true, partOf }));
    });
}

;// CONCATENATED MODULE: ./src/scan/secrets/secretlint.ts

/**
 * `filter-comments` lets the scanned text hide a secret, and `gcp` reads the disk. The others
 * report more than the value, or beside it; this folder has rules of its own for what they find.
 */
const LEFT_OUT = /-(filter-comments|gcp|aws|privatekey|basicauth|database-connection-string)$/;
const PROVIDERS = {
    github: 'GitHub',
    gitlab: 'GitLab',
    npm: 'npm',
    openai: 'OpenAI',
    '1password': '1Password',
};
/** Its cost grows with the square of what it finds in one call, so it is given windows. */
const WINDOW = 32_768;
const OVERLAP = 2_048;
async function load() {
    const [{ lintSource }, { secretLintProfiler }, preset] = await Promise.all([
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 86707)),
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 806)),
        Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 31577)),
    ]);
    // The profiler is always on, and gets slower with every call.
    secretLintProfiler.mark = () => undefined;
    const rules = preset.rules
        .filter(({ meta }) => !LEFT_OUT.test(meta.id))
        .map((rule) => ({ id: rule.meta.id, rule }));
    return (content) => lintSource({
        source: { content, filePath: 'text', contentType: 'text' },
        options: { config: { rules }, maskSecrets: true, noPhysicFilePath: true },
    });
}
let loading;
function labelOf(ruleId) {
    const name = ruleId.replace(/^.*-rule-/, '');
    return `${PROVIDERS[name] ?? name.charAt(0).toUpperCase() + name.slice(1)} token`;
}
/** What secretlint finds in `text`, each with its offset, in the order of the text. */
async function lintSecrets(text) {
    const lint = await (loading ??= load());
    const found = [];
    for (let start = 0; start < text.length; start += WINDOW) {
        const from = Math.max(0, start - 1);
        const { messages } = await lint(text.slice(from, start + WINDOW + OVERLAP));
        for (const { ruleId, range } of messages) {
            const [at, value] = [from + range[0], text.slice(from + range[0], from + range[1])];
            if (at < start || at >= start + WINDOW || isStandIn(value))
                continue;
            // Some rules ask only for a prefix, which names in code have too. A key has a random part.
            if (!/[A-Za-z\d]{10}/.test(value) || !/\d|[a-z][A-Z]/.test(value.slice(4)))
                continue;
            found.push({ at, secret: { value, label: labelOf(ruleId), certain: true } });
        }
    }
    return found.sort((a, b) => a.at - b.at);
}

;// CONCATENATED MODULE: ./src/scan/secrets/detect.ts




/** The secrets in each source. Many small texts cost secretlint far less when they are joined. */
async function detectSecrets(sources) {
    const linted = await lintSecrets(sources.map(({ text }) => text).join('\n'));
    let [next, end] = [0, 0];
    return sources.map((source) => {
        const first = next;
        end += source.text.length + 1;
        while ((linted[next]?.at ?? Infinity) < end)
            next += 1;
        return [
            ...privateKeys(source.text),
            ...providerKeys(source.text),
            ...linted.slice(first, next).map(({ secret }) => secret),
            ...credentials(source),
        ].filter(({ value }) => value.length >= secrets_secret/* SHORTEST_SECRET */.c);
    });
}

// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/scan/finding.ts
var finding = __webpack_require__(51164);
// EXTERNAL MODULE: ./src/scan/secrets/masks.ts + 1 modules
var secrets_masks = __webpack_require__(55850);
;// CONCATENATED MODULE: ./src/scan/secrets/findings.ts





const QUOTE = { before: 100, length: 200 };
const weightOf = ({ secret, hidesCode }) => secret.certain ? 2 : hidesCode ? 1 : 0;
/** One finding for each secret in a file. */
function secretFindings(sightings, masks) {
    const bySecret = (0,group/* groupBy */.$)(sightings, ({ path, secret }) => `${path}\0${secret.partOf ?? secret.value}`);
    const shown = [...bySecret.values()].flatMap((group) => {
        // Private keys of a type open alike, so the middle line tells more.
        const sighting = group.find(({ hidesCode }) => hidesCode) ??
            group[group[0]?.secret.partOf ? group.length >> 1 : 0];
        return sighting ? [{ sighting, group }] : [];
    });
    return [...(0,group/* groupBy */.$)(shown, ({ sighting }) => sighting.line)].flatMap(([line, onLine]) => {
        const masked = masks.applyWhole(line.text).trim();
        return onLine.map(({ sighting, group }, at) => {
            // Earlier ledgers hold one bare excerpt for a line. Its waiver must not pass to a neighbour.
            const speaksForLine = at === 0 && onLine.every((other) => weightOf(other.sighting) <= weightOf(sighting));
            const lead = speaksForLine ? '' : '(one of several on this line) ';
            const quote = (0,finding/* pinnedQuote */.P)(lead + excerptOf(masked, sighting), ...acceptedBy(sighting, group));
            return findingOf(sighting, quote);
        });
    });
}
function excerptOf(masked, { under }) {
    const from = Math.max(0, masked.indexOf((0,secrets_masks/* maskOf */._)(under)) - QUOTE.before);
    return (0,wording/* shorten */.ml)(masked.slice(from).replace(/^[\uDC00-\uDFFF]/, ''), QUOTE.length);
}
/** What a waiver accepts: the value, and each line that holds it, indented anyhow unless it may be code. */
const acceptedBy = ({ secret }, group) => [
    secret.partOf ?? secret.value,
    ...group.map(({ line, hidesCode }) => (hidesCode ? line.text : line.text.trim())),
];
function severityOf({ path, secret, isIllustration, isPublic, hidesCode }) {
    if (hidesCode && !secret.certain)
        return 'high';
    if (isPublic)
        return 'low';
    // Tests make their own private keys, but only a provider can issue a token.
    if (secret.certain)
        return secret.partOf && (0,paths/* isTestPath */.MQ)(path) ? 'high' : 'critical';
    return isIllustration ? 'low' : 'high';
}
function wordingOf({ path, secret, isPublic, hidesCode }) {
    if (isPublic && !hidesCode) {
        return {
            title: `A key that is public by design is committed: ${secret.label}`,
            explanation: 'Such a key is shipped to every user of an app. It is masked all the same.',
            clearsWhen: 'Nothing is needed, if its provider limits what the key can do.',
        };
    }
    const rotate = secret.partOf && (0,paths/* isTestPath */.MQ)(path)
        ? 'If anything but a test trusts this key, replace it there.'
        : 'Rotate it too, since it has been exposed.';
    return {
        title: `${secret.certain ? 'A secret is' : 'A secret may be'} committed: ${secret.label}`,
        explanation: 'Anyone who can read the repository can use this value, and it stays in the history ' +
            'after the line is deleted. It is masked here and was shown to no reviewer.' +
            (hidesCode ? ' It also stands where it could run, so a person has to read those lines.' : ''),
        clearsWhen: `The value is removed from the change. ${rotate}`,
    };
}
const findingOf = (sighting, quote) => (0,finding/* scannerFinding */.E)('secrets', {
    path: sighting.path,
    line: sighting.line.headLine ?? 0,
    quote,
    severity: severityOf(sighting),
    canRun: sighting.hidesCode,
    category: 'secret',
    ...wordingOf(sighting),
});

;// CONCATENATED MODULE: ./src/scan/secrets/masked-trees.ts


/** Enough to share secretlint's cost for a call, and little enough to hold the thread for. */
const CHARACTERS_AT_ONCE = 250_000;
/** Past this, masking a whole tree would hold up a review's first search for many seconds. */
const MOST_FILES_MASKED = 500;
/** Far above any caller's limit, so that the lines which are left out do not show in the count. */
const MOST_MATCHES = 2000;
/** A file that cannot be read is left out, and must not stop the search of the rest. */
const textAt = (tree, path) => tree.read(path).catch(() => null);
/**
 * The trees with the `known` secrets masked, and each file's own. A search has those of every
 * file masked. `onShown` hears of the secrets in each file that is read or found.
 */
function maskTrees(trees, known, onShown) {
    const shared = new secrets_masks/* Masks */.O(known);
    const masksWith = (own = []) => own.length === 0 ? shared : new secrets_masks/* Masks */.O(own, shared);
    /** By object id and path, as the two sides have most files in common. */
    const detected = new Map();
    async function secretsIn(tree) {
        const keys = (await tree.list()).map(({ oid, path }) => ({ path, key: `${oid} ${path}` }));
        let batch = [];
        let size = 0;
        const scan = async () => {
            const secrets = await detectSecrets(batch);
            batch.forEach(({ key }, at) => detected.set(key, secrets[at] ?? []));
            [batch, size] = [[], 0];
        };
        for (const { path, key } of keys.filter((each) => !detected.has(each.key))) {
            const text = await textAt(tree, path);
            if (text === null)
                continue;
            batch.push({ path, text, key });
            size += text.length;
            if (size >= CHARACTERS_AT_ONCE)
                await scan();
        }
        await scan();
        return keys.flatMap(({ key }) => detected.get(key) ?? []);
    }
    /**
     * Every file is masked before the first search. Were a pattern to meet a secret, then a match,
     * the lack of one, or even the cost of trying would say whether a guess at it was right. Files
     * are read twice, as a value that is detected in one can stand bare in an earlier one.
     */
    async function maskAll(tree) {
        const masks = masksWith(await secretsIn(tree));
        const files = new Map();
        for (const { path } of await tree.list()) {
            const text = await textAt(tree, path);
            if (text === null)
                continue;
            const masked = masks.apply(text);
            files.set(path, masked === text ? null : masked);
        }
        return { files, masks };
    }
    function maskTree(tree) {
        const cache = new Map();
        let searched;
        const detect = async (path) => {
            const own = (await detectSecrets([{ path, text: (await tree.read(path)) ?? '' }])).flat();
            own.forEach(onShown);
            return masksWith(own);
        };
        const masksAt = (path) => {
            const masks = cache.get(path) ?? detect(path);
            cache.set(path, masks);
            return masks;
        };
        /** In a large tree no line with a secret is ever found, whatever the pattern guesses. */
        async function grepBesideSecrets(query) {
            const all = await tree.grep({ ...query, limit: MOST_MATCHES });
            const matches = [];
            for (const match of all.matches) {
                if ((await masksAt(match.path)).apply(match.text) === match.text)
                    matches.push(match);
                if (matches.length > query.limit)
                    return { matches: matches.slice(0, -1), truncated: true };
            }
            return { matches, truncated: all.truncated };
        }
        return {
            list: () => tree.list(),
            async read(path) {
                const text = await tree.read(path);
                return text === null ? null : (await masksAt(path)).apply(text);
            },
            async grep(query) {
                if ((await tree.list()).length > MOST_FILES_MASKED)
                    return grepBesideSecrets(query);
                const { files, masks } = await (searched ??= maskAll(tree));
                const { matches, truncated } = await tree.grep({ ...query, files });
                // What is shown is masked here too, and so does not rest on the tree heeding `files`.
                const masked = matches.map(async (match) => ({
                    ...match,
                    text: masks.apply((await masksAt(match.path)).apply(match.text)),
                }));
                return { matches: await Promise.all(masked), truncated };
            },
        };
    }
    return { base: maskTree(trees.base), head: maskTree(trees.head) };
}

// EXTERNAL MODULE: ./src/core/exemptions/documentation.ts
var documentation = __webpack_require__(59574);
;// CONCATENATED MODULE: ./src/scan/secrets/public-keys.ts
/** Formats that their providers issue for browsers and apps, and for nothing else. */
const PUBLIC_FORMAT = new RegExp(`^(${[
    /phc_\w+/, // PostHog
    /pk_(live|test)_[\w=]+/, // Stripe, Clerk
    /pk\.eyJ[\w.-]+/, // Mapbox
    /sb_publishable_[\w-]+/, // Supabase
    /pub[\da-f]{32}/, // Datadog
    /(appl|goog|amzn)_[A-Za-z\d]{27}/, // RevenueCat
]
    .map(({ source }) => source)
    .join('|')})$`);
/** Settings whose value is shipped to every visitor, when it has no provider's format. */
const PUBLIC_SETTING = /(publishable_?(api_?)?(key|token)|mixpanel_?(project_?)?token|(amplitude|bugsnag)_?api_?key|search_?only_?api_?key|(algolia_?search|docsearch)_?api_?key)\W{1,8}$/i;
// One format serves Google's clients and its servers, so only the place tells them apart.
const CLIENT_FILE = /(^|\/)(google-services\.json|GoogleService-Info[\w-]*\.plist|firebase_options\w*\.dart)$/;
const CLIENT_SETTING = /(firebase_?((web|ios|android|app|client|public|config|dev|prod|staging|test)_?){0,2}api_?key\W{1,8}|maps\.googleapis\.com\/maps\/api\/js\?\S*|android\.geo\.API_KEY"\s+android:value=")$/i;
const WEB_CONFIGURATION = /authDomain|messagingSenderId|\b1:\d+:(web|ios|android):/;
const REACH = 300;
function isAnonymousRole(token) {
    const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
    return /"iss": ?"supabase/.test(claims) && /"role": ?"anon"/.test(claims);
}
/** What stands beside a value in its own object, call or indented block. */
function siblingsOf(before, after) {
    const pieces = (text) => text.replace(/\([^()]*\)/g, '').split(/[{}()]|\n---/);
    const depth = (before.split('\n').at(-1) ?? '').search(/[^\s-]/);
    const isInBlock = (line) => line.trim() === '' || line.search(/\S/) >= depth;
    const inBlock = ([own = '', ...others]) => {
        const end = others.findIndex((line) => !isInBlock(line));
        return [own, ...(end < 0 ? others : others.slice(0, end))];
    };
    return [
        ...inBlock((pieces(before).at(-1) ?? '').split('\n').toReversed()),
        ...inBlock((pieces(after)[0] ?? '').split('\n')),
    ].join('\n');
}
/** Whether a key is meant to be published, going by its format or by where this file holds it. */
function isPublicByDesign({ value, certain }, { path, text }) {
    if (PUBLIC_FORMAT.test(value))
        return true;
    if (value.startsWith('eyJ'))
        return isAnonymousRole(value);
    const isGoogles = value.startsWith('AIza');
    if (certain && !isGoogles)
        return false;
    if (isGoogles && CLIENT_FILE.test(path))
        return true;
    const at = text.indexOf(value);
    if (at < 0)
        return false;
    const before = text.slice(Math.max(0, at - REACH), at);
    if (!isGoogles)
        return PUBLIC_SETTING.test(before);
    const object = siblingsOf(before, text.slice(at, at + REACH));
    return (CLIENT_SETTING.test(before) ||
        (/\bapiKey\W{1,8}$/.test(before) && WEB_CONFIGURATION.test(object)));
}

;// CONCATENATED MODULE: ./src/scan/secrets/sightings.ts






/** Hides a name at most, where any other value can hide a whole statement. */
const ONE_WORD = /^(\w[\w+/-]*={0,2}|eyJ[\w.-]+)$/;
/** Runs even between quotes. */
const INTERPOLATES = /\$\(.*\)|[$#]\{.*\}/;
const QUOTES = ['"', "'", '`'];
const sightings_REACH = 200;
/** Whether a value at an offset of a line could be code there, which its mask would hide. */
function standsBare({ path, text }, at, value) {
    if (INTERPOLATES.test(value))
        return true;
    // Another copy on the line, as in a comment, must not vouch for this one.
    const before = text.slice(Math.max(0, at - sightings_REACH), at).replaceAll(value, '');
    const after = text.slice(at + value.length, at + value.length + 2);
    if (QUOTES.some((quote) => before.endsWith(quote) && after.startsWith(quote)))
        return false;
    const isDeclared = () => credentials({ path, text: before + value + after }).some((each) => each.value === value);
    if (ONE_WORD.test(value)) {
        return !QUOTES.some((quote) => before.split(quote).length % 2 === 0) && !isDeclared();
    }
    // To a shell, what follows `NAME= ` is a command.
    const isSetting = holdsSettings(path) && !/\w=[ \t]+$/.test(before);
    const isInUrlOrHeader = /(:\/\/[^\s:]*:|\bbearer )$/i.test(before);
    return !((isSetting || isInUrlOrHeader) && isDeclared());
}
const EXAMPLE = /(^|[/._-])(examples?|samples?|demos?|mocks?)([/._-]|$)/i;
const NAMED_AS_DOCUMENT = /(openapi|swagger|asyncapi).*\.(ya?ml|json)$|\.(raml|apib|mdx)$/i;
/** An API's description may be written as code, beside clients that hold real credentials. */
const DESCRIBES_API = /(^|[/._-])(openapi|swagger|asyncapi)[/._-]/i;
const SPECIFICATION = /^[{ \t]{0,8}"?(openapi|swagger|asyncapi)"?: ?["']?\d/m;
const isSpecification = ({ path, text }) => /\.(ya?ml|json)$/.test(path) && SPECIFICATION.test(text);
const isSampleByName = (path) => NAMED_AS_DOCUMENT.test(path) || (0,paths/* isTestPath */.MQ)(path) || EXAMPLE.test(path);
/** Whether a file is a test, an example or a document. */
const illustrates = (source) => (0,documentation/* isProsePath */.HW)(source.path) || isSpecification(source) || isSampleByName(source.path);
/** `sources` are the changed files as they stand at the head. */
function sightingsIn(files, sources, masks) {
    const specifications = new Set(sources.filter(isSpecification).map(({ path }) => path));
    const texts = new Map(sources.map(({ path, text }) => [path, text]));
    const all = files.flatMap((file) => {
        const { path } = file;
        const isPublic = (secret) => isPublicByDesign(secret, { path, text: texts.get(path) ?? '' });
        const prose = (0,documentation/* isProse */.y6)(file);
        const isIllustration = prose || specifications.has(path) || isSampleByName(path);
        return (0,change_change/* changedLines */.MA)(file).flatMap((line) => masks.find(line.text).flatMap(({ at, secret }) => {
            const hidesCode = !secret.certain && !prose && standsBare({ path, text: line.text }, at, secret.value);
            const isSample = DESCRIBES_API.test(path) &&
                /(?<!\/\/[\w.-]*)\bexamples?\b/i.test(line.text.slice(Math.max(0, at - sightings_REACH), at));
            const place = {
                path,
                line,
                isIllustration: isIllustration || isSample,
                under: secret.value,
            };
            const keys = masks.keysWithin(secret);
            const rest = keys.reduce((left, { value }) => left - value.length, secret.value.length);
            return [
                ...(hidesCode || rest >= secrets_secret/* SHORTEST_SECRET */.c ? [{ ...place, secret, hidesCode }] : []),
                ...keys.map((key) => ({ ...place, secret: key, hidesCode: false })),
            ].map((each) => ({ ...each, isPublic: isPublic(each.secret) }));
        }));
    });
    // A removed line can bear no finding, so the added lines with its value answer for it.
    const inRemovedCode = new Set(all.flatMap(({ line, secret, hidesCode }) => hidesCode && line.kind === 'removed' ? secret.value : []));
    return all
        .filter(({ line }) => line.kind === 'added')
        .map((each) => (inRemovedCode.has(each.secret.value) ? { ...each, hidesCode: true } : each));
}

;// CONCATENATED MODULE: ./src/scan/secrets/conceal.ts









/** A value that could be a statement, were it taken out of its quotes. */
const COULD_RUN = /\(.*\)|[;|]/;
const MOST_LOOKED_UP = 200;
/** Masks every detected secret wherever it stands, and reports those that the change adds. */
async function concealSecrets({ change, trees, texts }, signal) {
    const headSources = await sourcesOn('head', change, trees);
    const baseSources = await sourcesOn('base', change, trees);
    const [inBase, inHead, inTexts] = await Promise.all([
        detectSecrets(baseSources),
        detectSecrets(headSources),
        detectSecrets(texts.map((text) => ({ path: '', text }))),
    ]);
    const known = [inHead, inBase, inTexts].flat(2);
    const masks = new secrets_masks/* Masks */.O(known);
    const files = await (0,batches/* inBatches */.o)(change.files, signal, (some) => some.map((file) => maskFile(file, masks)));
    // Sightings follow the masks and not the detectors, so whatever is hidden is accounted for.
    const sightings = sightingsIn(change.files, headSources, masks);
    const unheld = await notAtBase(sightings, holdersIn(baseSources, inBase), trees.base);
    const removed = new Set(await (0,batches/* inBatches */.o)(change.files, signal, (some) => some.flatMap(change_change/* changedLines */.MA).flatMap((line) => (line.kind === 'removed' ? line.text : []))));
    const unexempted = new Set(change.files.flatMap((file) => (file.isNew ? file.path : [])));
    const isNew = (sighting) => {
        const { secret, path, line, hidesCode } = sighting;
        return (hidesCode ||
            unexempted.has(path) ||
            unheld.has(sighting) ||
            (COULD_RUN.test(secret.value) && !removed.has(line.text)));
    };
    const seenSoFar = new secrets_masks/* Masks */.O(known);
    return {
        change: { ...change, files },
        trees: maskTrees(trees, known, (secret) => seenSoFar.add(secret)),
        mask: (text) => seenSoFar.apply(text),
        findings: secretFindings(sightings.filter(isNew), masks),
    };
}
/** Whole files, because a key can begin outside the hunk that changes it. */
const sourcesOn = (side, { files }, trees) => Promise.all(files.flatMap((file) => {
    const entry = file[side];
    if (entry === null || (file.binary && !file.lfsOid && side === 'head'))
        return [];
    const isAllInHunks = file.base === null || file.head === null;
    const text = isAllInHunks
        ? Promise.resolve((0,change_change/* changedLines */.MA)(file).reduce((all, line) => `${all}${line.text}\n`, ''))
        : trees[side].read(entry.path);
    return text.then((content) => ({ path: entry.path, text: content ?? '' }));
}));
function holdersIn(sources, secrets) {
    const all = sources.flatMap((source, at) => {
        const values = [...new Set(secrets[at]?.map(({ value }) => value))];
        const isIllustration = values.length > 0 && illustrates(source);
        return values.map((value) => ({ value, path: source.path, isIllustration }));
    });
    return (0,group/* groupBy */.$)(all, ({ value }) => value);
}
/** A value that was let into a test or an example has not been let into the product. */
const isHeld = ({ secret, path, isIllustration }, holders) => (holders.get(secret.value) ?? []).some((holder) => isIllustration || !holder.isIllustration || holder.path === path);
/** The sightings whose value the base did not hold already, in a changed file or in another. */
async function notAtBase(sightings, inChanged, base) {
    const unheld = sightings.filter((sighting) => !isHeld(sighting, inChanged));
    if (unheld.length === 0)
        return new Set(unheld);
    const fresh = unheld.map(({ secret }) => secret.value);
    // Only the ends of the values, since a search's patterns can show in a list of processes.
    const patterns = [...new Set(fresh.map((value) => value.slice(1 - secrets_secret/* SHORTEST_SECRET */.c)))];
    try {
        const { matches } = await base.grep({
            patterns: patterns.slice(0, MOST_LOOKED_UP),
            literal: true,
            limit: MOST_LOOKED_UP,
        });
        const paths = [...new Set(matches.map(({ path }) => path))];
        const sources = await Promise.all(paths.map(async (path) => ({ path, text: (await base.read(path)) ?? '' })));
        const elsewhere = holdersIn(sources, await detectSecrets(sources));
        return new Set(unheld.filter((sighting) => !isHeld(sighting, elsewhere)));
    }
    catch {
        // A base that cannot be searched vouches for nothing: the secrets are reported as new.
        return new Set(unheld);
    }
}
const maskFile = (file, masks) => ({
    ...file,
    hunks: file.hunks.map(({ heading, lines }) => ({
        heading: masks.applyToCut(heading),
        lines: lines.map((line) => ({ ...line, text: masks.apply(line.text) })),
    })),
});
/** A mask for the secrets in some texts that belong to no change, such as comments. */
async function maskFor(texts) {
    const masks = new secrets_masks/* Masks */.O((await detectSecrets(texts.map((text) => ({ path: '', text })))).flat());
    return (text) => masks.apply(text);
}


/***/ }),

/***/ 55850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Masks),
  _: () => (/* binding */ maskOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/scan/secrets/hosts.ts
/** Browsers and Node read a backslash as a slash, so it too ends the part that names the host. */
const URL_START = /(:[/\\]{2,8}|(?<=["'`=(])\/\/(?=[\w-]{1,63}\.))([^\s/\\?#"'`<>]*)/g;
const SCHEME = /[a-z][a-z\d+]{0,19}$/i;
/** A port that is no number is a password, in a URL that is put together or badly escaped. */
const HOST = /^@?(?:\[[^\]]*\]|[^:,;]*)(?::\d*$)?/;
/**
 * What a reader needs to tell where each URL leads, in order: its scheme, and its host with the
 * characters that bound it. A user's name and password lie between the two.
 */
function hostSpans(text) {
    const spans = [];
    for (const { 0: whole, 1: slashes = '', 2: authority = '', index } of text.matchAll(URL_START)) {
        const scheme = SCHEME.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? '';
        if (scheme === '' && slashes !== '//')
            continue;
        const start = index + slashes.length;
        const afterUser = Math.max(0, authority.lastIndexOf('@'));
        const end = start + afterUser + (HOST.exec(authority.slice(afterUser))?.[0].length ?? 0);
        const isBounded = end === index + whole.length && /[/\\?#]/.test(text.charAt(end));
        spans.push([index - scheme.length, start], [start + afterUser, isBounded ? end + 1 : end]);
    }
    return spans;
}
/** Gives what `spans` leave of each stretch that it is asked about. Both come in order. */
function outside(spans) {
    let first = 0;
    return ([from, to]) => {
        while ((spans[first]?.[1] ?? Infinity) <= from)
            first += 1;
        const left = [];
        let at = from;
        for (let next = first; at < to; next++) {
            const [start, end] = spans[next] ?? [to, to];
            if (start > at)
                left.push([at, Math.min(start, to)]);
            at = Math.max(at, end);
        }
        return left;
    };
}

// EXTERNAL MODULE: ./src/scan/secrets/secret.ts
var secrets_secret = __webpack_require__(7583);
;// CONCATENATED MODULE: ./src/scan/secrets/masks.ts



const maskOf = (value) => `⟨masked:${(0,external_node_crypto_.createHash)('sha256').update(value).digest('hex').slice(0, 6)}⟩`;
const openingAt = (text, at) => ((text.charCodeAt(at) << 8) ^ (text.charCodeAt(at + 1) << 4) ^ text.charCodeAt(at + 2)) & 0x7fff;
function covered(text, found) {
    let [masked, from] = ['', 0];
    for (const { secret, hidden } of found) {
        for (const [start, end] of hidden) {
            masked += text.slice(from, start) + maskOf(secret.value);
            from = end;
        }
    }
    return masked + text.slice(from);
}
/** Finds any number of known values in one pass over a text. */
class Masks {
    shared;
    secrets = new Map();
    /** The lengths of the values that start alike, longest first. */
    lengths = new Map();
    openings = new Set();
    /** The values in order, made when a cut text first needs them. */
    sorted;
    /** `shared` is consulted and not copied, so that each file's masks cost only its own secrets. */
    constructor(secrets, shared) {
        this.shared = shared;
        for (const secret of secrets)
            this.add(secret);
    }
    add(secret) {
        const { value } = secret;
        const known = this.secretOf(value);
        this.sorted = undefined;
        if (!known || (secret.certain && !known.certain))
            this.secrets.set(value, secret);
        const start = value.slice(0, secrets_secret/* SHORTEST_SECRET */.c);
        const lengths = new Set(this.lengthsOf(start)).add(value.length);
        this.lengths.set(start, [...lengths].sort((a, b) => b - a));
        this.openings.add(openingAt(value, 0));
    }
    /**
     * A mask leaves a URL's host to be read, or anyone could hide one by calling it a password.
     * Only a provider's key is a secret even there.
     */
    find(text) {
        const found = this.occurrences(text);
        if (found.length === 0)
            return [];
        const besideHosts = outside(hostSpans(text));
        return found.flatMap(({ at, secret }) => {
            const whole = [at, at + secret.value.length];
            const hidden = secret.certain && !secret.value.includes('://') ? [whole] : besideHosts(whole);
            return hidden.length === 0 ? [] : { at, secret, hidden };
        });
    }
    /** The providers' keys within a value that only its surroundings mark as a secret. */
    keysWithin({ value, certain }) {
        if (certain)
            return [];
        return this.occurrences(value, (each) => each.certain).map(({ secret }) => secret);
    }
    secretOf(value) {
        return this.secrets.get(value) ?? this.shared?.secretOf(value);
    }
    lengthsOf(start) {
        return this.lengths.get(start) ?? this.shared?.lengthsOf(start) ?? [];
    }
    opens(opening) {
        return this.openings.has(opening) || (this.shared?.opens(opening) ?? false);
    }
    startingWith(start) {
        const sorted = (this.sorted ??= [...this.secrets.keys()].sort());
        let [low, high] = [0, sorted.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((sorted[middle] ?? '') < start)
                low = middle + 1;
            else
                high = middle;
        }
        return sorted[low]?.startsWith(start) ? sorted[low] : this.shared?.startingWith(start);
    }
    occurrences(text, counts = () => true) {
        const found = [];
        if (this.secrets.size === 0 && !this.shared)
            return found;
        for (let at = 0; at <= text.length - secrets_secret/* SHORTEST_SECRET */.c; at++) {
            if (!this.opens(openingAt(text, at)))
                continue;
            for (const length of this.lengthsOf(text.slice(at, at + secrets_secret/* SHORTEST_SECRET */.c))) {
                const secret = this.secretOf(text.slice(at, at + length));
                if (!secret || !counts(secret))
                    continue;
                found.push({ at, secret });
                at += secret.value.length - 1;
                break;
            }
        }
        return found;
    }
    apply(text) {
        return covered(text, this.find(text));
    }
    /** Covers even the host of a secret that is a URL, such as a webhook's. */
    applyWhole(text) {
        const found = this.find(text).map(({ at, secret, hidden }) => {
            return { at, secret, hidden: secret.certain ? [[at, at + secret.value.length]] : hidden };
        });
        return covered(text, found);
    }
    /** For text that may end in the middle of a value, as git's hunk headings do. */
    applyToCut(text) {
        const masked = this.apply(text);
        for (let at = 0; at <= masked.length - secrets_secret/* SHORTEST_SECRET */.c; at++) {
            if (this.lengthsOf(masked.slice(at, at + secrets_secret/* SHORTEST_SECRET */.c)).length === 0)
                continue;
            const value = this.startingWith(masked.slice(at));
            if (value !== undefined)
                return masked.slice(0, at) + maskOf(value);
        }
        return masked;
    }
}


/***/ }),

/***/ 7583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ SHORTEST_SECRET)
/* harmony export */ });
/** A shorter value would be masked in places that have nothing to do with it. */
const SHORTEST_SECRET = 8;


/***/ })

};
