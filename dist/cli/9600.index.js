export const id = 9600;
export const ids = [9600];
export const modules = {

/***/ 56968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   MC: () => (/* binding */ isCiPath),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   OW: () => (/* binding */ isInDocumentation),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   b9: () => (/* binding */ instructsModel),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   oq: () => (/* binding */ matchPaths),
/* harmony export */   sL: () => (/* binding */ isAgentFile),
/* harmony export */   ue: () => (/* binding */ isLockFile),
/* harmony export */   v1: () => (/* binding */ shallowestFirst),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90100);


const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
/** In lower case and without the dot. Empty for `Makefile` and `.gitignore`. */
function extensionOf(path) {
    const name = nameOf(path);
    const dot = name.lastIndexOf('.');
    return dot > 0 ? name.slice(dot + 1).toLowerCase() : '';
}
const TEST_FOLDER = /(^|\/)(tests?|spec|e2e|cypress|test[-_]?data|fixtures?|__(tests|mocks|fixtures|snapshots)__|[^/]+\.tests?)\//i;
const TEST_NAME = /^(test_|(conftest|tests?)\.)|[._-](tests?|spec|cy)\.\w+$|\.tftest\./i;
const TEST_CLASS = /[a-z\d](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|php|swift)$/;
const isTestPath = (path) => TEST_FOLDER.test(path) || TEST_NAME.test(nameOf(path)) || TEST_CLASS.test(path);
const LOCK_FILE = /\.(lock|lockb|lockfile)$|[.-]lock\.(json|ya?ml|hcl)$|^(npm-shrinkwrap\.json|go(\.work)?\.sum|Package\.resolved|pylock\.toml)$/;
const isLockFile = (path) => LOCK_FILE.test(nameOf(path));
const CI_FILE = /^\.github\/(workflows|actions)\/|^\.(circleci|buildkite|ci)\/|(^|\/)(action\.ya?ml|\.gitlab-ci\.yml|\.travis\.yml|(azure|bitbucket)-pipelines\.ya?ml|Jenkinsfile)$/;
const isCiPath = (path) => CI_FILE.test(path);
const AGENT_FILE = /^(agents?|claude|gemini|qwen|warp|crush|skill|review|bugbot|conventions|copilot-instructions)(\.\w+)?\.md$|\.(instructions|agent|chatmode)\.md$|^\.(cursor|windsurf|cline)rules$|^\.goosehints$|^llms(-full)?\.txt$/i;
const AGENT_FOLDER = /(^|\/)(\.(claude|cursor|codex|gemini|windsurf|clinerules|continue|kiro|roo|junie|agents?|opencode)|\.github\/(instructions|agents|chatmodes|skills))\//i;
const PROMPT = /(^|[/._-])prompts?[/._-]|(^|\/)(skills|agents?|personas|briefs|instructions)\//i;
const DOCUMENTATION_FOLDER = /(^|\/)(docs?|documentation|guides?|manual|wiki)\//i;
const isInDocumentation = (path) => DOCUMENTATION_FOLDER.test(path);
/** Whether a coding agent loads this file by itself, and follows its imports. */
const isAgentFile = (path) => AGENT_FILE.test(nameOf(path)) ||
    (AGENT_FOLDER.test(path) && /^(md[cx]?|txt|)$/.test(extensionOf(path)));
/** Whether text at this path is there for a model to follow. A guide about prompts is not. */
const instructsModel = (path) => AGENT_FILE.test(nameOf(path)) ||
    AGENT_FOLDER.test(path) ||
    /(^|\/)prompts\/|system[-_]?prompt|\.prompt\b/i.test(path) ||
    (PROMPT.test(path) && !isInDocumentation(path));
/** Matches as .gitignore does, with `{a,b}` besides. Letter case counts. */
function matchPaths(patterns) {
    if (patterns.length === 0)
        return () => false;
    const rules = ignore__WEBPACK_IMPORTED_MODULE_0___default()({ ignoreCase: false, allowRelativePaths: true }).add(patterns.flatMap((pattern) => (0,minimatch__WEBPACK_IMPORTED_MODULE_1__/* .braceExpand */ .KA)(pattern.replace(/^(!?)\.\//, '$1/'))));
    return (path) => path !== '' && rules.ignores(path);
}
/** "" at the root. */
const folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf('/')));
const isInside = (path, folder) => folder === '' || path.startsWith(`${folder}/`);
const shallowestFirst = (a, b) => a.path.split('/').length - b.path.split('/').length;


/***/ }),

/***/ 55529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText),
/* harmony export */   j: () => (/* binding */ binaryFormat)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var file_type__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28133);
/* harmony import */ var iconv_lite_web__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41573);
// Libraries decode and name content. The rule here is that only what is plainly text passes as
// read. The rest is binary, which stops a merge unless exemptions/assets.ts finds it plainly inert.


// Its Node entry imports node:stream in a way that ncc bundles wrongly.

// The UTF-32LE mark starts with the UTF-16LE one, so it comes first.
const WIDE = ['UTF-32LE', 'UTF-32BE', 'UTF-16LE', 'UTF-16BE'];
/** Our names, and file-type's for them. Findings quote ours and waivers match on it: never rename. */
const FORMATS = {
    png: /^a?png /,
    jpeg: /^(jpg|jls) /,
    tiff: /^(tif|cr2|nef|arw|dng) /,
    mp4: /^(mp4|m4.|f4.|mov|3g.|heic|cr3) /,
    ogg: /^(og.|opus|spx) /,
    webm: /^(webm|mkv) /,
    zip: /^(zip|jar|apk|xpi|epub|3mf|vsdx) |openxml|opendocument|macroenabled/i,
    gzip: /^(tar\.)?gz /,
    bzip2: /^bz2 /,
    zstd: /^zst /,
    pe: /^exe /,
    'mach-o': /^macho /,
};
const SAME_NAME = /^(gif|webp|wav|avif|avi|aif|mid|ico|icns|cur|psd|jxl|bmp|woff2?|[to]tf|ttc|eot|pdf|mp3|flac|xz|7z|tar|elf|class|wasm|sqlite)$/;
/** One bad byte must not turn UTF-8's invisible characters into harmless accents. */
const HIDDEN = /(?=[\u0800-\u{10ffff}])(?!^\ufeff)[\p{DI}\p{Zl}\p{Zp}]/u;
/** Random bytes have more than twice this share. */
const MOST_CONTROLS = 0.04;
/** What the first bytes claim. */
async function binaryFormat(bytes) {
    // file-type does not know these three.
    const start = bytes.toString('latin1', 0, 8);
    if (start.startsWith('\xde\x12\x04\x95'))
        return 'gettext';
    if (start.startsWith('PK\x05\x06'))
        return 'zip';
    if (start.startsWith('\r\n', 2) && start.endsWith('\0\0\0'))
        return 'pyc';
    // It throws on some files that are cut short.
    const { ext = '', mime = '' } = (await (0,file_type__WEBPACK_IMPORTED_MODULE_1__/* .fileTypeFromBuffer */ .BI)(bytes).catch(() => undefined)) ?? {};
    if (SAME_NAME.test(ext))
        return ext;
    return Object.entries(FORMATS).find(([, is]) => is.test(`${ext} ${mime}`))?.[0] ?? 'unknown';
}
/** Null unless it is plainly text. `format` tells a real file that is mostly text inside. */
function decodeText(bytes, format = 'unknown') {
    const wide = WIDE.find((encoding) => isPlainlyWide(bytes, encoding));
    const encoding = wide ?? ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'UTF-8' : 'windows-1252');
    const text = iconv_lite_web__WEBPACK_IMPORTED_MODULE_2__/* ["default"].decode */ .Ay.decode(bytes, encoding);
    if (encoding !== 'UTF-8' || bytes.includes(0)) {
        if (isNoise(text) || (!wide && hasBinaryHeader(bytes, format)))
            return null;
        if (encoding === 'windows-1252' && HIDDEN.test(bytes.toString()))
            return null;
    }
    const marked = bytes.toString('utf8', 0, 3) === '\ufeff';
    return { text, encoding: marked && encoding === 'UTF-8' ? 'UTF-8 with BOM' : encoding };
}
/** It has its mark or is largely ASCII, and is no script that would decode as ideographs. */
function isPlainlyWide(bytes, encoding) {
    if (bytes.length % (encoding.startsWith('UTF-32') ? 4 : 2) !== 0)
        return false;
    const opening = iconv_lite_web__WEBPACK_IMPORTED_MODULE_2__/* ["default"].decode */ .Ay.decode(bytes.subarray(0, 1024), encoding, { stripBOM: false });
    const isAscii = opening.replace(/[^\t-\r -~]/g, '').length >= opening.length * 0.3;
    if (!opening.startsWith('\ufeff') && !(isAscii && /^[\t-\u08ff][^\0]+$/.test(opening)))
        return false;
    const [start = ''] = bytes.toString('latin1', 0, 4096).split('\0', 1);
    // Kana hold the byte "0".
    const others = start.replace(/[\n -/1-~]/g, '').length;
    return start.length < 12 || !start.includes('\n') || others > start.length * 0.2;
}
function hasBinaryHeader(bytes, format) {
    if (format === 'tar')
        return !bytes.subarray(0, 257).includes('\n');
    const start = bytes.toString('latin1', 0, 32);
    const opensLikeScript = /^\w+\s*[=/;(#<:'"`\n]/.test(start);
    return format !== 'unknown' && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) && start.includes('\0') && !opensLikeScript;
}
/** NULs do not count, and a run of controls counts once, so padding a comment hides nothing. */
function isNoise(text) {
    const between = text
        .replaceAll('\0', '')
        .replaceAll('\x1b', ' ')
        .split(/[^\t-\r -\uffff]+/);
    const [runs, others] = [between.length - 1, between.join('').length];
    return (others === 0 && text !== '') || runs > (runs + others) * MOST_CONTROLS;
}


/***/ }),

/***/ 68019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NV: () => (/* binding */ withoutSentences),
/* harmony export */   RE: () => (/* binding */ keywords),
/* harmony export */   fd: () => (/* binding */ termsOf)
/* harmony export */ });
const WORD = /[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*/g;
/** Lower-case words, with identifiers split: `parseJWTHeader` is parse, jwt, header. */
const wordsOf = (text) => (text.match(WORD) ?? []).map((word) => word.toLowerCase());
/** A list written as text: keywords apart by white space, the words of one joined by `_`. */
const keywords = (list) => new Set(list.trim().split(/\s+/));
/** Every word and every pair of neighbours, in the form that `keywords` takes. */
function termsOf(text) {
    const terms = [];
    let previous = '';
    for (const word of wordsOf(text)) {
        if (previous !== '')
            terms.push(`${previous}_${word}`);
        terms.push(word);
        previous = word;
    }
    return terms;
}
// Small words that English needs and that programming languages do without.
const ENGLISH = / (the|an|your|you|that|are|was|has|been|be|will|should|must|cannot|please) /i;
const PHRASE = /(?<![\w'-])[A-Za-z][\w'-]*(,? [A-Za-z][\w'-]*){2,40}/g;
/** Takes out sentences: messages, labels, and documentation whose start is out of sight. */
const withoutSentences = (code) => ENGLISH.test(code)
    ? code.replace(PHRASE, (phrase) => (ENGLISH.test(` ${phrase} `) ? ' ' : phrase))
    : code;


/***/ }),

/***/ 74804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ isReserved),
/* harmony export */   FZ: () => (/* binding */ COMPATIBILITY),
/* harmony export */   Q0: () => (/* binding */ byStrictReviewer),
/* harmony export */   Sq: () => (/* binding */ CODE),
/* harmony export */   T_: () => (/* binding */ REVIEWERS),
/* harmony export */   dq: () => (/* binding */ REQUIREMENTS),
/* harmony export */   l5: () => (/* binding */ SECURITY),
/* harmony export */   le: () => (/* binding */ TRIAGE),
/* harmony export */   rY: () => (/* binding */ reviewerNamed),
/* harmony export */   zO: () => (/* binding */ VERIFIER)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56968);
/* harmony import */ var _plan_keywords_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68019);
// Every built-in reviewer. A new one takes a prompt in this folder and an entry in REVIEWERS.


/** The roles that are no reviewers. */
const VERIFIER = 'verifier';
const TRIAGE = 'triage';
// The three that the size and risk matrix seats by name.
const REQUIREMENTS = {
    name: 'requirements',
    prompt: __webpack_require__.ab + "requirements.md",
    judgesOnly: true,
};
const CODE = {
    name: 'code',
    prompt: __webpack_require__.ab + "code.md",
    answersForAll: true,
};
const SECURITY = {
    name: 'security',
    prompt: __webpack_require__.ab + "security.md",
    releaseSeat: 1,
    answersForAll: true,
    strict: true,
    acknowledges: ['authentication', 'cryptography'],
};
const COMPATIBILITY = {
    name: 'compatibility',
    prompt: __webpack_require__.ab + "compatibility.md",
    fills: true,
    replaceable: true,
};
const named = (pattern) => (path) => pattern.test(path);
const INFRASTRUCTURE = /\.(tf|tfvars|hcl|bicep|nix|dockerfile)$|(^|\/)((Docker|Container|Proc|Vagrant)file|(docker-)?compose[\w.-]*\.ya?ml$|(serverless|kustomization)\.ya?ml$|nginx[\w.-]*\.conf$|(k8s|kubernetes|helm|terraform|ansible|deploy|infra)\/)/;
/** In the order that breaks ties: the narrower field first. */
const REVIEWERS = [
    REQUIREMENTS,
    CODE,
    SECURITY,
    {
        name: 'ai',
        prompt: __webpack_require__.ab + "ai.md",
        field: {
            owns: (path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .instructsModel */ .b9)(path) || /(^|\/)(llms?|ai|rag)[/.]/.test(path),
            words: (0,_plan_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .keywords */ .RE)(`
        llm openai anthropic langchain ollama gemini embedding embeddings system_prompt max_tokens
        prompt_template system_message chat_completions messages_create tool_call tool_calls`),
        },
    },
    {
        name: 'data',
        prompt: __webpack_require__.ab + "data.md",
        field: {
            owns: named(/\.(sql|prisma)$|(^|\/)(migrations?|migrate|db|database|repositories|entities|dao)\/|Repository\.\w+$/),
            words: (0,_plan_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .keywords */ .RE)(`
        sql db database transaction transactional rollback migration insert_into delete_from
        create_table alter_table order_by group_by foreign_key primary_key upsert prisma sqlalchemy
        sequelize mongoose knex gorm find_one find_many update_one update_many cursor_execute`),
        },
    },
    {
        name: 'infrastructure',
        prompt: __webpack_require__.ab + "infrastructure.md",
        field: {
            owns: (path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isCiPath */ .MC)(path) || INFRASTRUCTURE.test(path),
            words: (0,_plan_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .keywords */ .RE)('kubernetes kubectl terraform docker helm cloudformation pulumi aws_cdk boto3'),
        },
    },
    {
        name: 'frontend',
        prompt: __webpack_require__.ab + "frontend.md",
        field: {
            owns: named(/\.([jt]sx|vue|svelte|astro|html?|s?css|sass|less|erb|hbs|ejs|twig|component\.ts)$/),
            words: (0,_plan_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .keywords */ .RE)(`
        aria inner_html query_selector class_list local_storage use_state use_effect on_click
        create_element window_location`),
        },
    },
    {
        name: 'performance',
        prompt: __webpack_require__.ab + "performance.md",
        field: {
            owns: named(/(^|[/_.-])(bench|benches|benchmarks?|perf|cache|caching)[/_.-]/),
            words: (0,_plan_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .keywords */ .RE)(`
        cache cached memoize lru benchmark throttle debounce latency throughput alloc mmap
        with_capacity file_sync exec_sync batch_size prefetch`),
        },
    },
    COMPATIBILITY,
    {
        name: 'tests',
        prompt: __webpack_require__.ab + "tests.md",
        field: {
            owns: _change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestPath */ .MQ,
            words: (0,_plan_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .keywords */ .RE)('assert_eq cfg_test pytest unittest'),
        },
        fills: true,
        releaseSeat: 3,
    },
    {
        name: 'reliability',
        prompt: __webpack_require__.ab + "reliability.md",
        field: {
            owns: named(/(^|[/_.-])(workers?|queues?|jobs|scheduler|retry|health)[/_.-]/),
            words: (0,_plan_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .keywords */ .RE)(`
        timeout deadline retry retries backoff idempotent idempotency mutex lock unlock semaphore
        atomic thread concurrent concurrency go_func wait_group shutdown sigterm circuit_breaker
        rate_limit reconnect abort catch except rescue recover finally queue metrics heartbeat`),
        },
        fills: true,
        releaseSeat: 2,
    },
];
/** Undefined for a scanner, and for a reviewer that a policy adds. */
const reviewerNamed = (name) => REVIEWERS.find((reviewer) => reviewer.name === name);
/** Whether no reviewer of a policy may have this name. */
const isReserved = (name) => REVIEWERS.some((each) => each.name === name && !each.replaceable) ||
    name === VERIFIER ||
    name === TRIAGE;
const byStrictReviewer = ({ sources }) => sources.some((name) => reviewerNamed(name)?.strict);


/***/ }),

/***/ 69874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ ByteReader)
/* harmony export */ });
/** Reads git's output field by field. Each call gives null when the output ends too early. */
class ByteReader {
    chunks;
    pending = Buffer.alloc(0);
    constructor(stream) {
        this.chunks = stream[Symbol.asyncIterator]();
    }
    /** The bytes before the next delimiter, which is consumed. */
    async until(delimiter) {
        const parts = [];
        while (await this.fill()) {
            const at = this.pending.indexOf(delimiter);
            parts.push(this.consume(at < 0 ? this.pending.length : at));
            if (at < 0)
                continue;
            this.consume(1);
            return Buffer.concat(parts);
        }
        return null;
    }
    /** Consumes `length` bytes and returns the first `keep` of them. */
    async take(length, keep = length) {
        const kept = Buffer.allocUnsafe(keep);
        for (let done = 0; done < length;) {
            if (!(await this.fill()))
                return null;
            const part = this.consume(length - done);
            if (done < keep)
                part.copy(kept, done);
            done += part.length;
        }
        return kept;
    }
    consume(length) {
        const part = this.pending.subarray(0, length);
        this.pending = this.pending.subarray(length);
        return part;
    }
    async fill() {
        if (this.pending.length === 0)
            this.pending = (await this.chunks.next()).value ?? this.pending;
        return this.pending.length > 0;
    }
}


/***/ }),

/***/ 22964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TS: () => (/* binding */ isObjectId),
/* harmony export */   Tu: () => (/* binding */ objectId),
/* harmony export */   cZ: () => (/* binding */ parseTree),
/* harmony export */   f2: () => (/* binding */ byPath),
/* harmony export */   q0: () => (/* binding */ decodePath),
/* harmony export */   xg: () => (/* binding */ parsePairs)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20949);


const isObjectId = (id) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(id);
/** An id is checked before it becomes an argument, so that it can never be an option. */
function objectId(id) {
    if (!isObjectId(id))
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${JSON.stringify(id)} is not a full git object id.`);
    return id;
}
/**
 * A name that is not UTF-8 has each high byte written as U+FFFD and two hex digits, and so has
 * one that holds U+FFFD itself: two files never share a path.
 */
function decodePath(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) && !bytes.includes('\ufffd'))
        return bytes.toString();
    return bytes
        .toString('latin1')
        .replace(/[\x80-\xff]/g, (byte) => `\ufffd${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
const KINDS = {
    '100755': 'executable',
    '120000': 'symlink',
    '160000': 'submodule',
};
const entryOf = (mode, oid, name) => ({
    path: decodePath(Buffer.from(name, 'latin1')),
    kind: KINDS[mode] ?? 'file',
    oid,
});
const fieldsOf = (output) => output.toString('latin1').split('\0').slice(0, -1);
const byPath = (a, b) => Number(a.path > b.path) - Number(a.path < b.path);
/** Reads `ls-tree -r -z`. */
const parseTree = (output) => fieldsOf(output).map((field) => {
    const tab = field.indexOf('\t');
    const [mode = '', , oid = ''] = field.slice(0, tab).split(' ');
    return entryOf(mode, oid, field.slice(tab + 1));
});
/** Reads `diff-tree --raw -z`. */
function parsePairs(output) {
    const fields = fieldsOf(output).reverse();
    const pairs = [];
    const next = () => fields.pop() ?? '';
    while (fields.length > 0) {
        const [, baseMode, headMode, baseOid, headOid, status] = /^:(\d+) (\d+) (\w+) (\w+) ([AMDTR])\d*$/.exec(next()) ?? [];
        if (!baseMode || !headMode || !baseOid || !headOid)
            throw new Error('git listed a changed file in a form that is not known.');
        const name = next();
        const base = entryOf(baseMode, baseOid, name);
        const head = entryOf(headMode, headOid, status === 'R' ? next() : name);
        pairs.push({
            path: head.path,
            base: status === 'A' ? null : base,
            head: status === 'D' ? null : head,
        });
    }
    return pairs;
}


/***/ }),

/***/ 5626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NJ: () => (/* binding */ DiffSize),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   k3: () => (/* binding */ pastLimit),
/* harmony export */   pg: () => (/* binding */ MEGABYTE)
/* harmony export */ });
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20949);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);


const MEGABYTE = 1_000_000;
const LIMITS = {
    changedFiles: 20_000,
    diffBytes: 100 * MEGABYTE,
    /** Each line becomes an object, so short lines cost more memory than their bytes. */
    diffLines: 2_000_000,
    textFileBytes: 100 * MEGABYTE,
    grepMs: 10_000,
};
const pastLimit = (limit) => new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`This change is past the limit of ${limit}. Split it into smaller changes.`);
/** Counts a diff as it grows, and throws at a limit. */
class DiffSize {
    limits;
    bytes = 0;
    lines = 0;
    constructor(limits) {
        this.limits = limits;
    }
    addText(text) {
        this.addBytes(Buffer.byteLength(text));
        this.addLinesOf(text);
    }
    addBytes(bytes) {
        this.bytes += bytes;
        if (this.bytes > this.limits.diffBytes)
            throw pastLimit(`${this.limits.diffBytes / MEGABYTE} MB of diff`);
    }
    addLinesOf(text) {
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.lines += 1;
        if (this.lines > this.limits.diffLines)
            throw pastLimit(`${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(this.limits.diffLines, 'line')} of diff`);
    }
}


/***/ }),

/***/ 81586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PX: () => (/* binding */ lineEndings),
/* harmony export */   a8: () => (/* binding */ replacementHunks),
/* harmony export */   iv: () => (/* binding */ parseNumberedPatch),
/* harmony export */   zo: () => (/* binding */ textRemarks)
/* harmony export */ });
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51322);

const FILE_HEADER = /^diff --git a\/(\d+) b\/\1$/;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@ ?(.*)$/s;
/** The hunks of each file in a patch between two trees whose files are named by number. */
function parseNumberedPatch(patch) {
    const files = new Map();
    const rows = (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(patch).values();
    let hunks = [];
    for (const row of rows) {
        const file = FILE_HEADER.exec(row);
        if (file)
            files.set(Number(file[1]), (hunks = []));
        const header = HUNK_HEADER.exec(row);
        if (header)
            hunks.push(readHunk(header, rows));
    }
    return files;
}
/** The header's counts end a hunk, so that content can never pass for a header. */
function readHunk(header, rows) {
    let base = Number(header[1]);
    let head = Number(header[3]);
    const baseEnd = base + Number(header[2] ?? 1);
    const headEnd = head + Number(header[4] ?? 1);
    const lines = [];
    while (base < baseEnd || head < headEnd) {
        const row = rows.next().value ?? '';
        const text = row.slice(1);
        if (row[0] === '+')
            lines.push({ kind: 'added', text, baseLine: null, headLine: head++ });
        else if (row[0] === '-')
            lines.push({ kind: 'removed', text, baseLine: base++, headLine: null });
        else if (row[0] === ' ')
            lines.push({ kind: 'context', text, baseLine: base++, headLine: head++ });
        else if (row[0] !== '\\')
            throw new Error("git's patch ends inside a hunk.");
    }
    return { heading: header[5] ?? '', lines };
}
/** Everything of the base removed, and everything of the head added. */
function replacementHunks(base, head) {
    const removed = (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(base).map((text, at) => ({
        kind: 'removed',
        text,
        baseLine: at + 1,
        headLine: null,
    }));
    const added = (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(head).map((text, at) => ({
        kind: 'added',
        text,
        baseLine: null,
        headLine: at + 1,
    }));
    const lines = removed.concat(added);
    return lines.length > 0 ? [{ heading: '', lines }] : [];
}
function lineEndings(text) {
    if (!text.includes('\r\n'))
        return text.includes('\n') ? 'LF' : null;
    return /(?<!\r)\n/.test(text) ? 'mixed' : 'CRLF';
}
/** What hunks of decoded lines cannot show about the text at the head. */
function textRemarks(base, head) {
    const remarks = [];
    if (base && base.encoding !== head.encoding)
        remarks.push(`encoding changed from ${base.encoding} to ${head.encoding}`);
    else if (head.encoding !== 'UTF-8')
        remarks.push(`encoded as ${head.encoding}`);
    const before = lineEndings(base?.text ?? '');
    const after = lineEndings(head.text);
    if (before && after && before !== after)
        remarks.push(`line endings changed from ${before} to ${after}`);
    else if (!before && after === 'CRLF')
        remarks.push('has CRLF line endings');
    else if (after === 'mixed')
        remarks.push('has mixed line endings');
    if (base?.text && head.text && base.text.endsWith('\n') !== head.text.endsWith('\n'))
        remarks.push(`final newline ${head.text.endsWith('\n') ? 'added' : 'removed'}`);
    // Many languages end a line, and so a comment, at a carriage return. Git does not.
    if (/\r(?!\n)/.test(head.text))
        remarks.push('contains carriage returns without a line feed');
    if (head.text.includes('\0'))
        remarks.push('contains NUL characters');
    return remarks;
}


/***/ }),

/***/ 45189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ startGit),
/* harmony export */   C2: () => (/* binding */ inheritedEnv),
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   Hr: () => (/* binding */ gitAnswer),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   T7: () => (/* binding */ userEnv),
/* harmony export */   U4: () => (/* binding */ complaint),
/* harmony export */   _h: () => (/* binding */ configEnv),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20949);


function startGit(context, args) {
    const { cwd, env, signal } = context;
    signal?.throwIfAborted();
    const detached = context.ownGroup === true && process.platform !== 'win32';
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd, env, detached, windowsHide: true });
    const stop = () => {
        if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null)
            return;
        if (detached)
            process.kill(-child.pid, 'SIGKILL');
        else
            child.kill('SIGKILL');
    };
    signal?.addEventListener('abort', stop);
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text) => {
        stderr = (stderr + text).slice(-4000);
    });
    // The exit status tells why git stopped reading.
    child.stdin.on('error', () => undefined);
    const exit = new Promise((resolve, reject) => {
        child.on('error', (error) => {
            const fix = 'Install git 2.31 or later and put it on the PATH.';
            reject(new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`Could not run git (${(0,_core_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}). ${fix}`));
        });
        child.on('close', (status) => resolve({ status, stderr }));
    }).finally(() => {
        signal?.removeEventListener('abort', stop);
        signal?.throwIfAborted();
    });
    // Callers read the output first, and meet a rejection afterwards.
    exit.catch(() => undefined);
    return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, exit, stop };
}
async function tryGit(context, args, { input, onOutput } = {}) {
    const git = startGit(context, args);
    git.stdin.end(input);
    const chunks = [];
    try {
        for await (const chunk of git.stdout) {
            onOutput?.(chunk.length);
            chunks.push(chunk);
        }
    }
    catch (error) {
        git.stop();
        await git.exit;
        throw error;
    }
    return { ...(await git.exit), stdout: Buffer.concat(chunks) };
}
async function runGit(...call) {
    const { status, stdout, stderr } = await tryGit(...call);
    if (status !== 0)
        throw gitFailure(call[1][0] ?? '', stderr);
    return stdout;
}
/** Git's answer, or null when it has none. */
async function gitAnswer(context, args) {
    const { status, stdout } = await tryGit(context, args);
    return status === 0 ? stdout.toString().trim() : null;
}
/** For a repository of the user's: their settings apply, but git answers in English and never prompts. */
const userEnv = () => ({
    ...process.env,
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
});
const gitFailure = (command, stderr) => new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`git ${command} failed (${complaint(stderr)}). Check that git works and the disk has room, then try again.`);
/** Git's error on one line, without its progress and hints. */
function complaint(stderr) {
    const errors = [...stderr.matchAll(/^(?:fatal|error): (.*)/gm)].map((match) => match[1]);
    return (errors.join('; ') ||
        (stderr
            .trim()
            .split(/[\r\n]/)
            .at(-1) ??
            '') ||
        'it was stopped');
}
/** Settings as environment variables, which other users' `ps` does not show. */
function configEnv(settings) {
    const entries = Object.entries(settings);
    const env = { GIT_CONFIG_COUNT: String(entries.length) };
    entries.forEach(([key, value], index) => {
        env[`GIT_CONFIG_KEY_${index}`] = key;
        env[`GIT_CONFIG_VALUE_${index}`] = value;
    });
    return env;
}
const inheritedEnv = (names) => Object.fromEntries(Object.entries(process.env).filter(([name]) => names.test(name)));


/***/ }),

/***/ 78002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Repository)
});

// EXTERNAL MODULE: ./src/git/entries.ts
var entries = __webpack_require__(22964);
// EXTERNAL MODULE: ./src/git/process.ts
var process = __webpack_require__(45189);
;// CONCATENATED MODULE: ./src/git/blame.ts


/** The history only informs a review, which must not wait long for it. */
const MOST_MS = 10_000;
const GROUP = /^([\da-f]{40,64}) \d+ (\d+) (\d+)$/gm;
/** For a repository that has its history. A file that cannot be blamed in time gives nothing. */
const blameIn = (store) => async (commit, files) => {
    const limit = AbortSignal.timeout(MOST_MS);
    const signal = store.git.signal ? AbortSignal.any([store.git.signal, limit]) : limit;
    const git = async (...args) => (await (0,process/* runGit */.EO)({ ...store.git, signal }, args)).toString();
    const blameFile = async ({ path, lines }) => {
        const starts = lines.filter((line, at) => lines[at - 1] !== line - 1);
        const ends = lines.filter((line, at) => lines[at + 1] !== line + 1);
        const ranges = starts.map((start, at) => `-L${start},${ends[at] ?? start}`);
        const output = await git('blame', '-w', '--incremental', ...ranges, (0,entries/* objectId */.Tu)(commit), '--', path);
        const groups = [...output.matchAll(GROUP)];
        const ids = new Set(groups.map(([, id = '']) => id));
        const log = await git('log', '--no-walk', '-z', '--format=%H %cs %B', ...ids, '--');
        const commits = new Map(log.split('\0').map((entry) => [entry.split(' ', 1)[0], entry]));
        return groups
            .map(([, id = '', line, length]) => {
            const [, date = '', message = ''] = /^\w+ (\S+) ([^]*)/.exec(commits.get(id) ?? '') ?? [];
            const from = Number(line);
            return { from, to: from + Number(length) - 1, commit: id, date, message: message.trim() };
        })
            .sort((a, b) => a.from - b.from);
    };
    return Promise.all(files.map((file) => blameFile(file).catch(() => [])));
};

// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/git/limits.ts
var limits = __webpack_require__(5626);
// EXTERNAL MODULE: ./src/git/patch.ts
var git_patch = __webpack_require__(81586);
;// CONCATENATED MODULE: ./src/git/change.ts





/** Past this many candidates a side, an edited rename shows as a deletion and an addition. */
const RENAME_CANDIDATES = 3000;
/**
 * Git lists the changed paths, and then compares their decoded texts under numbers for names.
 * So no file name has to be parsed from a patch, and no attribute or binary ever reaches one.
 */
async function readChange(store, baseSha, headSha) {
    const listing = ['diff-tree', '-r', '--raw', '-z', '--ignore-submodules=none'];
    const renames = ['--find-renames', `-l${RENAME_CANDIDATES}`];
    const pairs = (0,entries/* parsePairs */.xg)(await (0,process/* runGit */.EO)(store.git, [...listing, ...renames, (0,entries/* objectId */.Tu)(baseSha), (0,entries/* objectId */.Tu)(headSha), '--']));
    if (pairs.length > store.limits.changedFiles)
        throw (0,limits/* pastLimit */.k3)((0,wording/* count */.U9)(store.limits.changedFiles, 'changed file'));
    return { baseSha, headSha, files: await compareEntries(store, pairs.sort(entries/* byPath */.f2)) };
}
async function compareEntries(store, pairs) {
    const size = new limits/* DiffSize */.NJ(store.limits);
    const files = [];
    const edits = [];
    for (const pair of pairs) {
        const file = { ...pair, status: statusOf(pair), binary: null, remarks: [], hunks: [] };
        const edit = await describe(store, file, size);
        files.push(file);
        if (edit)
            edits.push(edit);
    }
    if (edits.length > 0)
        await addHunks(store, edits, size);
    return files;
}
function statusOf({ base, head }) {
    if (!base)
        return 'added';
    if (!head)
        return 'deleted';
    return base.path === head.path ? 'modified' : 'renamed';
}
/** Fills in the file, but for the hunks of the edit that it may return. */
async function describe(store, file, size) {
    const base = file.base && (await contentOf(store, file.base));
    const head = file.head && (await contentOf(store, file.head));
    const [before, after] = [
        base?.kind === 'text' ? base : null,
        head?.kind === 'text' ? head : null,
    ];
    const newest = head ?? base;
    if (newest?.kind === 'binary')
        file.binary = { format: newest.format, bytes: newest.bytes };
    if (file.base && file.head) {
        if (file.base.kind !== file.head.kind)
            file.remarks.push(`changed from ${KIND_NAMES[file.base.kind]} to ${KIND_NAMES[file.head.kind]}`);
        if (file.base.oid === file.head.oid && isRegular(file.base) === isRegular(file.head))
            return null;
        if (before && head?.kind === 'binary')
            file.remarks.push(`text replaced by binary content (${head.format})`);
        if (after && base?.kind === 'binary')
            file.remarks.push(`binary content (${base.format}) replaced by text`);
    }
    const sameType = file.base?.kind === file.head?.kind || (isRegular(file.base) && isRegular(file.head));
    if (after && isRegular(file.head))
        file.remarks.push(...(0,git_patch/* textRemarks */.zo)(sameType ? before : null, after));
    if (!file.base || !file.head || !before?.text || !after?.text || !sameType) {
        size.addText(before?.text ?? '');
        size.addText(after?.text ?? '');
        file.hunks = (0,git_patch/* replacementHunks */.a8)(before?.text ?? '', after?.text ?? '');
        return null;
    }
    // A conversion of line endings would bury the real edits among every other line.
    const endings = [(0,git_patch/* lineEndings */.PX)(before.text), (0,git_patch/* lineEndings */.PX)(after.text)];
    const converted = !endings.includes(null) && endings[0] !== endings[1];
    const comparable = ({ text }) => converted ? text.replaceAll('\r\n', '\n') : text;
    if (comparable(before) === comparable(after)) {
        if (before.text === after.text && before.encoding === after.encoding)
            file.remarks.push('its bytes changed, but decode to the same text');
        return null;
    }
    const sourceOf = (entry, content) => content.encoding === 'UTF-8' && !converted && entry.kind !== 'submodule'
        ? { oid: entry.oid }
        : { text: comparable(content) };
    return { file, base: sourceOf(file.base, before), head: sourceOf(file.head, after) };
}
const KIND_NAMES = {
    file: 'a regular file',
    executable: 'an executable file',
    symlink: 'a symlink',
    submodule: 'a submodule',
};
const isRegular = (entry) => entry?.kind === 'file' || entry?.kind === 'executable';
const contentOf = async (store, entry) => entry.kind === 'submodule'
    ? { kind: 'text', text: `Subproject commit ${entry.oid}\n`, encoding: 'UTF-8' }
    : store.read(entry);
async function addHunks(store, edits, size) {
    const trees = await store.writeNumberedTrees([
        edits.map((edit) => edit.base),
        edits.map((edit) => edit.head),
    ]);
    const options = ['--patch', '--unified=3', '--text', '--no-ext-diff', '--no-textconv'];
    const output = await (0,process/* runGit */.EO)(store.git, ['diff-tree', ...options, ...trees, '--'], {
        onOutput: (bytes) => size.addBytes(bytes),
    });
    const patch = output.toString();
    size.addLinesOf(patch);
    const hunks = (0,git_patch/* parseNumberedPatch */.iv)(patch);
    edits.forEach(({ file }, name) => {
        file.hunks = hunks.get(name) ?? [];
        if (file.hunks.length === 0)
            throw new Error(`git lists ${JSON.stringify(file.path)} as changed, but its patch does not.`);
    });
}

// EXTERNAL MODULE: ./src/core/change/tree.ts
var change_tree = __webpack_require__(51322);
// EXTERNAL MODULE: ./src/git/byte-reader.ts
var byte_reader = __webpack_require__(69874);
;// CONCATENATED MODULE: ./src/git/grep.ts



async function gitGrep(store, search, perl = true) {
    const { tree, query } = search;
    if (query.patterns.some((pattern) => /[\0\n]/.test(pattern)))
        throw new Error('The pattern is invalid: it matches one line, so it takes no newline or NUL.');
    // Without this option, "$" fails at the end of a CRLF line.
    const anyEnding = (pattern) => perl && !query.literal && pattern.includes('$') ? `(*ANYCRLF)${pattern}` : pattern;
    const git = (0,process/* startGit */.BE)(store.git, [
        ...['grep', '--null', '--line-number', '--no-textconv', search.asText ? '--text' : '-I'],
        query.literal ? '--fixed-strings' : perl ? '--perl-regexp' : '--extended-regexp',
        ...(query.wholeWords ? ['--word-regexp'] : []),
        ...query.patterns.flatMap((pattern) => ['-e', anyEnding(pattern)]),
        ...[tree, '--', ...(search.only ?? [])],
    ]);
    git.stdin.end();
    const timer = setTimeout(git.stop, store.limits.grepMs);
    try {
        const output = new byte_reader/* ByteReader */.k(git.stdout);
        for (;;) {
            const name = await output.until('\0');
            const line = await output.until('\0');
            if (!name || !line || !(await output.until('\n')))
                break;
            const path = (0,entries/* decodePath */.q0)(name.subarray(tree.length + 1));
            if (!(await search.visit(path, Number(line.toString()))))
                return;
        }
        const { status, stderr } = await git.exit;
        if (status === 0 || status === 1)
            return;
        if (perl && stderr.includes('USE_LIBPCRE')) {
            await gitGrep(store, search, false);
            return;
        }
        if (status === null || /limit (exceeded|reached)/.test(stderr))
            throw new Error('The pattern is too costly to search for.');
        throw new Error(`The pattern is invalid: ${(0,process/* complaint */.U4)(stderr).replace('(*ANYCRLF)', '')}`);
    }
    finally {
        clearTimeout(timer);
        git.stop();
        git.stdout.destroy();
    }
}

;// CONCATENATED MODULE: ./src/git/tree.ts




/** Of the paths on one command line, well within what Windows takes. */
const MOST_PATH_CHARACTERS = 20_000;
class GitTree {
    store;
    id;
    listing;
    plainPaths;
    copies;
    chosen = new WeakMap();
    constructor(store, id) {
        this.store = store;
        this.id = id;
    }
    async list() {
        return (await this.entries()).sorted;
    }
    async read(path) {
        const entry = (await this.entries()).named.get(path);
        if (!entry || entry.kind === 'submodule')
            return null;
        const content = await this.store.read(entry);
        return content.kind === 'text' ? content.text : null;
    }
    async grep(query) {
        if (query.patterns.length === 0)
            return { matches: [], truncated: false };
        const { files } = query;
        const searches = files
            ? (await this.treesOf(files)).map(({ tree, paths }) => this.search(tree, query, paths))
            : [
                this.search(this.id, query),
                (this.copies ??= this.copyMistakenFiles()).then(({ tree, paths }) => this.search(tree, query, paths)),
            ];
        // In order, so that the same search always fails in the same way.
        const matches = [];
        for (const found of await Promise.allSettled(searches)) {
            if (found.status === 'rejected')
                throw found.reason;
            matches.push(...found.value);
        }
        matches.sort(entries/* byPath */.f2);
        return { matches: matches.slice(0, query.limit), truncated: matches.length > query.limit };
    }
    entries() {
        return (this.listing ??= (0,process/* runGit */.EO)(this.store.git, ['ls-tree', '-r', '-z', this.id]).then((output) => {
            const sorted = (0,entries/* parseTree */.cZ)(output).sort(entries/* byPath */.f2);
            return { sorted, named: new Map(sorted.map((entry) => [entry.path, entry])) };
        }));
    }
    /** Finds one match more than the limit, which shows that there are more. */
    async search(tree, query, paths) {
        if (tree === undefined)
            return [];
        const matches = [];
        let file;
        const visit = async (name, line) => {
            const path = paths?.[Number(name)] ?? name;
            if (query.within?.(path) === false)
                return true;
            if (file?.path !== path)
                file = { path, lines: (0,change_tree/* splitLines */.u)(query.files?.get(path) ?? (await this.read(path)) ?? '') };
            const text = file.lines[line - 1];
            if (text !== undefined)
                matches.push({ path, line, text });
            return matches.length <= query.limit;
        };
        const only = paths ? null : await this.fewPathsIn(query);
        if (only?.length === 0)
            return [];
        await gitGrep(this.store, { tree, query, only, visit, asText: paths !== undefined });
        return matches;
    }
    /** Naming them to git keeps a search of one folder from running out of time on a large tree. */
    async fewPathsIn({ within }) {
        if (!within)
            return null;
        const paths = (await this.list()).map(({ path }) => path).filter(within);
        const line = paths.join(' ');
        // A name that is not UTF-8 cannot be given as an argument.
        return line.length > MOST_PATH_CHARACTERS || line.includes('\ufffd') ? null : paths;
    }
    /** The files that git takes for text. */
    async findPlainPaths() {
        const args = ['grep', '-I', '--files-with-matches', '--null', '-e', '', this.id, '--'];
        const { status, stdout, stderr } = await (0,process/* tryGit */.Ii)(this.store.git, args);
        if (status !== 0 && status !== 1)
            throw new Error(`git grep failed: ${(0,process/* complaint */.U4)(stderr)}`);
        return new Set(stdout
            .toString('latin1')
            .split('\0')
            .map((name) => (0,entries/* decodePath */.q0)(Buffer.from(name.slice(this.id.length + 1), 'latin1'))));
    }
    /** Decoded copies of the text files that git takes for binary. */
    async copyMistakenFiles() {
        const plain = await (this.plainPaths ??= this.findPlainPaths());
        return this.copy((await this.list()).filter(({ path }) => !plain.has(path)));
    }
    treesOf(files) {
        const build = async () => {
            const plain = await (this.plainPaths ??= this.findPlainPaths());
            const entries = (await this.list()).filter(({ path }) => files.has(path));
            const isAsStored = ({ path }) => plain.has(path) && files.get(path) === null;
            const others = entries.filter((entry) => !isAsStored(entry));
            return Promise.all([this.link(entries.filter(isAsStored)), this.copy(others, files)]);
        };
        const trees = this.chosen.get(files) ?? build();
        this.chosen.set(files, trees);
        return trees;
    }
    /** Not by fast-import, whose time grows with the square of a folder's size. */
    async link(entries) {
        const rows = entries.map(({ oid }, at) => `100644 blob ${oid}\t${String(at).padStart(8, '0')}\n`);
        const tree = await (0,process/* runGit */.EO)(this.store.git, ['mktree'], { input: Buffer.from(rows.join('')) });
        return { tree: tree.toString().trim(), paths: entries.map(({ path }) => path) };
    }
    async copy(entries, files) {
        const found = [];
        for (const { path, kind } of entries) {
            if (kind === 'symlink')
                continue;
            // A partial clone may lack a large file, which must not stop the search of the rest.
            const text = files?.get(path) ?? (await this.read(path).catch(() => null));
            if (text)
                found.push({ path, text });
        }
        const [tree] = found.length > 0 ? await this.store.writeNumberedTrees([found]) : [];
        return { tree, paths: found.map(({ path }) => path) };
    }
}

;// CONCATENATED MODULE: ./src/git/repository.ts




/** Read-only access to git objects. Ids are full ids, of commits or of trees. */
class Repository {
    store;
    fetch;
    trees = new Map();
    constructor(store, 
    /** Brings further commits into the store. Without it, only those that are there can be read. */
    fetch) {
        this.store = store;
        this.fetch = fetch;
    }
    tree(id) {
        const tree = this.trees.get(id) ?? new GitTree(this.store, (0,entries/* objectId */.Tu)(id));
        this.trees.set(id, tree);
        return tree;
    }
    /** Compares the two directly, so `baseSha` should be the merge base. */
    change(baseSha, headId) {
        return readChange(this.store, baseSha, headId);
    }
    archive() {
        return {
            open: async ({ baseSha, headSha }) => {
                await this.fetch?.([baseSha, headSha]);
                const trees = { base: this.tree(baseSha), head: this.tree(headSha) };
                return { change: await this.change(baseSha, headSha), trees };
            },
            compare: (pairs) => compareEntries(this.store, pairs),
        };
    }
    blame() {
        return blameIn(this.store);
    }
    /** Ends the reading process and removes the temporary folder. */
    close() {
        return this.store.close();
    }
}


/***/ }),

/***/ 67596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ STORE_SETTINGS),
  i: () => (/* binding */ Store)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/change/text.ts
var change_text = __webpack_require__(55529);
// EXTERNAL MODULE: ./src/git/byte-reader.ts
var byte_reader = __webpack_require__(69874);
// EXTERNAL MODULE: ./src/git/limits.ts
var git_limits = __webpack_require__(5626);
// EXTERNAL MODULE: ./src/git/process.ts
var process = __webpack_require__(45189);
;// CONCATENATED MODULE: ./src/git/blobs.ts





const CACHE_BYTES = 32 * git_limits/* MEGABYTE */.pg;
/** A longer blob that is binary this far is not held in memory. */
const SAMPLE_BYTES = git_limits/* MEGABYTE */.pg;
const weight = (content) => 200 + (content.kind === 'text' ? content.text.length * 2 : 0);
/** Decoded blobs from one long-lived `git cat-file`; the most recently used are kept. */
class Blobs {
    context;
    mostTextBytes;
    batch;
    queue = Promise.resolve();
    cache = new Map();
    cachedBytes = 0;
    closed = false;
    constructor(context, mostTextBytes) {
        this.context = context;
        this.mostTextBytes = mostTextBytes;
    }
    read(oid) {
        const result = this.queue.then(async () => this.remember(oid, this.cache.get(oid) ?? (await this.load(oid))));
        this.queue = result.catch(() => undefined);
        return result;
    }
    async close() {
        this.closed = true;
        this.batch?.git.stop();
        this.batch?.git.stdout.destroy();
        await this.batch?.git.exit.catch(() => undefined);
    }
    async load(oid) {
        if (this.closed)
            throw new Error('The repository is closed.');
        this.context.signal?.throwIfAborted();
        const { git, output } = (this.batch ??= this.start());
        const whole = async (read) => {
            const bytes = await read;
            if (bytes)
                return bytes;
            this.batch = undefined;
            throw (0,process/* gitFailure */.tv)('cat-file', (await git.exit).stderr);
        };
        git.stdin.write(`${oid}\n`);
        const [, type, size] = (await whole(output.until('\n'))).toString().split(' ');
        if (size === undefined)
            throw new setup_error/* SetupError */.w(`The git object ${oid} is ${type ?? 'missing'}. Fetch it again.`);
        const bytes = Number(size);
        const sample = await whole(output.take(Math.min(bytes, SAMPLE_BYTES)));
        const left = bytes - sample.length;
        const format = await (0,change_text/* binaryFormat */.j)(sample);
        let decoded = (0,change_text/* decodeText */.g)(sample, format);
        const wanted = decoded !== null && bytes <= this.mostTextBytes;
        const rest = await whole(output.take(left + 1, wanted ? left : 0));
        if (decoded && !wanted)
            return { kind: 'oversized' };
        if (rest.length > 0)
            decoded = (0,change_text/* decodeText */.g)(Buffer.concat([sample, rest]), format);
        return decoded ? { kind: 'text', ...decoded } : { kind: 'binary', format, bytes };
    }
    start() {
        const git = (0,process/* startGit */.BE)(this.context, ['cat-file', '--batch']);
        return { git, output: new byte_reader/* ByteReader */.k(git.stdout) };
    }
    remember(oid, content) {
        if (!this.cache.delete(oid))
            this.cachedBytes += weight(content);
        this.cache.set(oid, content);
        for (const [oldest, evicted] of this.cache) {
            if (this.cachedBytes <= CACHE_BYTES || oldest === oid)
                break;
            this.cache.delete(oldest);
            this.cachedBytes -= weight(evicted);
        }
        return content;
    }
}

;// CONCATENATED MODULE: ./src/git/store.ts








const STORE_SETTINGS = {
    'core.attributesFile': '/dev/null',
    'core.hooksPath': '/dev/null',
    'core.ignoreCase': 'false',
    // Git takes a blob above this size for binary without looking.
    'core.bigFileThreshold': '512m',
    'gc.auto': '0',
    'maintenance.auto': 'false',
};
/** A private bare repository. No setting or attribute of the user or the project reaches it. */
class Store {
    dir;
    limits;
    git;
    objectsDir;
    blobs;
    constructor(dir, limits, signal) {
        this.dir = dir;
        this.limits = limits;
        const env = {
            ...(0,process/* inheritedEnv */.C2)(/^(PATH|SystemRoot|TMPDIR|TE?MP|GIT_EXEC_PATH|LD_LIBRARY_PATH)$/i),
            ...(0,process/* configEnv */._h)(STORE_SETTINGS),
            GIT_DIR: dir,
            GIT_CONFIG_GLOBAL: '/dev/null',
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_ATTR_NOSYSTEM: '1',
            GIT_LITERAL_PATHSPECS: '1',
            GIT_TERMINAL_PROMPT: '0',
            LC_ALL: 'C',
        };
        this.git = { cwd: dir, env, signal };
        this.objectsDir = (0,external_node_path_.join)(dir, 'objects');
        this.blobs = new Blobs(this.git, limits.textFileBytes);
    }
    static async create(format, signal, limits = git_limits/* LIMITS */.b1) {
        const store = new Store(await (0,promises_.mkdtemp)((0,external_node_path_.resolve)((0,external_node_os_.tmpdir)(), 'quorum-git-')), limits, signal);
        try {
            await (0,process/* runGit */.EO)(store.git, ['init', '--bare', '--template=', `--object-format=${format}`]);
            return store;
        }
        catch (error) {
            await store.close();
            throw error;
        }
    }
    /** Lets it read the objects in another folder, which it never writes to. */
    borrow(objectsDir) {
        return (0,promises_.appendFile)((0,external_node_path_.join)(this.objectsDir, 'info', 'alternates'), `${objectsDir}\n`);
    }
    async read({ oid, path }) {
        const content = await this.blobs.read(oid);
        if (content.kind !== 'oversized')
            return content;
        throw new setup_error/* SetupError */.w(`${JSON.stringify(path)} is past the limit of ${this.limits.textFileBytes / git_limits/* MEGABYTE */.pg} MB ` +
            'for a text file. Split it, or keep it in Git LFS.');
    }
    /** Writes a tree for each list, with each file named by its index, and returns their ids. */
    async writeNumberedTrees(lists) {
        // Padding makes git list the files in the order given.
        const name = (index) => String(index).padStart(8, '0');
        const script = lists.flatMap((sources, list) => [
            `commit refs/numbered/${(0,external_node_crypto_.randomUUID)()}\nmark :${list + 1}\n`,
            'committer Quorum <> 0 +0000\ndata 0\n',
            ...sources.map((source, index) => 'oid' in source
                ? `M 100644 ${source.oid} ${name(index)}\n`
                : `M 100644 inline ${name(index)}\ndata ${Buffer.byteLength(source.text)}\n${source.text}\n`),
            `\nget-mark :${list + 1}\n`,
        ]);
        const input = Buffer.concat(script.map((part) => Buffer.from(part)));
        const ids = await (0,process/* runGit */.EO)(this.git, ['fast-import', '--quiet', '--depth=0'], { input });
        return ids.toString().trim().split('\n');
    }
    async close() {
        await this.blobs.close();
        await (0,promises_.rm)(this.dir, { recursive: true, force: true, maxRetries: 3 });
    }
}


/***/ }),

/***/ 21148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findConflicts),
/* harmony export */   x: () => (/* binding */ strayRoles)
/* harmony export */ });
/* harmony import */ var _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53699);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);
/* harmony import */ var _core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74804);
/* harmony import */ var _core_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12032);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37711);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92891);






/** What the schema cannot say. Takes unvalidated data, so that all problems are told at once. */
function findConflicts(data) {
    if (!(0,_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(data))
        return [];
    const rules = Array.isArray(data.rules) ? data.rules : [];
    return [
        ...inSettings(data),
        ...inRoles(data, rules),
        ...inLocked(data.locked),
        ...rules.flatMap((rule, index) => inRule(rule).map(inRuleAt(index))),
    ];
}
const inRuleAt = (index) => ({ at, message }) => ({ at: ['rules', String(index), ...at], message });
const inSettings = (data) => [
    ...inThresholds(data),
    ...inReviewers(data.reviewers),
    ...inAllow(data.allow),
];
function inRule(rule) {
    if (!(0,_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(rule))
        return [];
    if (rule.base !== undefined || rule.author !== undefined)
        return inSettings(rule);
    return [{ at: [], message: 'Add "base" or "author", to say when this rule applies.' }];
}
/** A misspelt lock would hold nothing, in silence. */
function inLocked(keys) {
    if (!Array.isArray(keys))
        return [];
    const message = 'This is no key that can be locked. Name one such as "block-at" or "risk.paths".';
    return keys.flatMap((key, index) => typeof key === 'string' && !(0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .isLockable */ ._f)(key) ? { at: ['locked', String(index)], message } : []);
}
function inThresholds(data) {
    const defaults = (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPolicy */ .G4)(_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .PROFILES */ .jI.find((each) => each === data.profile));
    const blockAt = _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.find((each) => each === data['block-at']) ?? defaults.blockAt;
    const requestAt = _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.find((each) => each === data['request-changes-at']);
    if (requestAt === undefined || (0,_core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(blockAt, requestAt))
        return [];
    const message = `"${requestAt}" is above block-at, which is "${blockAt}". Lower this, or raise block-at.`;
    return [{ at: ['request-changes-at'], message }];
}
function inAllow(entries) {
    if (!Array.isArray(entries))
        return [];
    return entries.flatMap((entry, index) => {
        if (!(0,_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(entry) || (entry.path === undefined) !== (entry.paths === undefined))
            return [];
        const message = entry.path === undefined
            ? 'Add "paths", or one "path", to say which files this is about.'
            : 'Give "path" or "paths", not both.';
        return { at: ['allow', String(index)], message };
    });
}
function inReviewers(reviewers) {
    if (!Array.isArray(reviewers))
        return [];
    const faults = [];
    const taken = new Set();
    reviewers.forEach((reviewer, index) => {
        if (!(0,_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(reviewer))
            return;
        const at = ['reviewers', String(index)];
        if (reviewer.brief === undefined && reviewer.checklist === undefined) {
            faults.push({ at, message: 'Add a "brief" or a "checklist" that says what to look for.' });
        }
        const { name } = reviewer;
        if (typeof name !== 'string')
            return;
        if ((0,_core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .isReserved */ .Bs)(name)) {
            const message = `"${name}" is a built-in role. Choose another name, or use "instructions" to guide the built-in reviewers.`;
            faults.push({ at: [...at, 'name'], message });
        }
        else if (taken.has(name)) {
            faults.push({ at: [...at, 'name'], message: 'Another reviewer has this name. Rename one.' });
        }
        taken.add(name);
    });
    return faults;
}
/** The names under `roles` that are neither built in nor among `reviewers`. */
function strayRoles(roles, reviewers) {
    const own = reviewers.filter(_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi);
    const names = [...new Set([..._core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWERS */ .T_, ...own].map(({ name }) => String(name))), _core_reviewers_table_js__WEBPACK_IMPORTED_MODULE_2__/* .VERIFIER */ .zO];
    const message = `There is no such role. The roles are ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(names)}. For triage, set triage-model.`;
    return Object.keys((0,_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(roles) ? roles : {})
        .filter((name) => !names.includes(name))
        .map((name) => ({ at: ['roles', name], message }));
}
function inRoles(data, rules) {
    // A parent may have more reviewers, so its child's roles are checked once the two are combined.
    if (data.extends !== undefined)
        return [];
    const reviewers = [data, ...rules].filter(_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi).flatMap((each) => each.reviewers);
    return [
        ...strayRoles(data.roles, reviewers),
        ...rules.flatMap((rule, index) => strayRoles((0,_core_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(rule) && rule.roles, reviewers).map(inRuleAt(index))),
    ];
}


/***/ }),

/***/ 57040:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Te: () => (/* binding */ idlePatternsIn),
  LR: () => (/* binding */ isNamedLike),
  ON: () => (/* binding */ parsePolicy),
  BK: () => (/* binding */ readPolicyFile),
  Hz: () => (/* binding */ spellingsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
;// CONCATENATED MODULE: ./src/intake/policy/branches.ts
// A mistyped base would match no branch, and so take a stricter rule away in silence.

const SLIPS = [
    [
        /^['"`“”„‘’«»]|['"`“”„‘’«»]$/,
        'A curly or stray quote is read as part of the pattern. Use a pair of straight quotes.',
    ],
    [/^[-–—•]/, 'The dash is read as part of the pattern. Start the line with a hyphen and a space.'],
    [
        /^\^|\$$|(?:^|\/)\./,
        'This looks like a regular expression. Write a pattern such as release/* or release/**.',
    ],
    [/[;|]/, 'This is read as one pattern. Give each a line of its own that starts with "- ".'],
    [/^\/|\/$/, 'No branch starts or ends with a slash. For all under release/, write release/**.'],
    [
        /[^/{,]\*\*|\*\*[^/},]/,
        '"**" crosses slashes only when it stands alone between them, as in release/**. Otherwise write "*".',
    ],
    [
        /^origin\//,
        'Name the branch without its remote. If "origin/" is part of its name, write [o]rigin/.',
    ],
];
function findBranchSlips(data) {
    const rules = (0,schema/* isMapping */.pi)(data) && Array.isArray(data.rules) ? data.rules : [];
    return rules.flatMap((rule, index) => {
        const patterns = (0,schema/* isMapping */.pi)(rule) && Array.isArray(rule.base) ? rule.base : [];
        return patterns.flatMap((pattern, place) => {
            const [, message] = SLIPS.find(([slip]) => slip.test(String(pattern))) ?? [];
            return message ? [{ at: ['rules', String(index), 'base', String(place)], message }] : [];
        });
    });
}

// EXTERNAL MODULE: ./src/intake/policy/conflicts.ts
var conflicts = __webpack_require__(21148);
// EXTERNAL MODULE: ./src/core/change/paths.ts
var change_paths = __webpack_require__(56968);
;// CONCATENATED MODULE: ./src/intake/policy/paths.ts


const ONE_A_LINE = 'Give each pattern a line of its own that starts with "- ".';
const BACKSLASH = 'Separate folders with "/", not with a backslash. For a star itself, write [*].';
/** An escape or a class stands for a character that is meant as it is. */
const LITERAL = /\\[ ,;|!#?()[\]{}'"`“”„‘’«»–—•-]|\[[^\]/]+\]/g;
function outsideBraces(pattern) {
    const less = pattern.replace(/\{[^{}]*\}/g, '_');
    return less === pattern ? pattern : outsideBraces(less);
}
/** Each of these is a well-formed pattern, but matches nothing that its writer meant. */
function slipIn(written, isQuoted) {
    const pattern = written.replace(LITERAL, '_').replace(/^!/, '');
    if (pattern.includes('\n') && !isQuoted)
        return `These lines are read as one pattern. Remove any "|" or quotes. ${ONE_A_LINE}`;
    // Between double quotes, YAML has already turned the "\b" of "src\billing" into a control code.
    if (pattern.includes('\\') || (isQuoted && /[\p{Cc}\p{Zl}\p{Zp}]/u.test(pattern)))
        return BACKSLASH;
    if (/^[-–—•]/.test(pattern))
        return 'The dash is read as part of the pattern. Start the line with a hyphen and a space. If the name starts with a dash, put a backslash before it.';
    if (/^['"`“”„‘’«»]|['"`“”„‘’«»]$/.test(pattern))
        return 'A curly or stray quote is read as part of the pattern. Use a pair of straight quotes.';
    const separator = /[,;|]/.exec(outsideBraces(pattern))?.[0];
    if (separator)
        return `"${separator}" does not separate patterns here. ${ONE_A_LINE} If it is part of a name, write [${separator}].`;
    if (/[{,]\s|\s[,}]/.test(pattern))
        return 'A space between the choices in braces is read as part of a name. Remove it.';
    if (/(\/\*?|\*\*|\*\.\w+)\s/.test(pattern))
        return `This is read as one pattern with a space in it. ${ONE_A_LINE} If the space is part of a name, write [ ].`;
    if (/\s/.test(pattern) && !isQuoted)
        return `This is read as one pattern with a space in it. ${ONE_A_LINE} If it is one, put it in quotes.`;
    return null;
}
function pathLists(data) {
    if (!(0,schema/* isMapping */.pi)(data))
        return [];
    const pathsOf = (holder, ...at) => (0,schema/* isMapping */.pi)(holder)
        ? ['paths', 'path'].map((key) => ({ at: [...at, key], value: holder[key] }))
        : [];
    return [
        { at: ['exclude'], value: data.exclude },
        ...pathsOf(data.risk, 'risk'),
        ...['reviewers', 'instructions', 'allow'].flatMap((key) => {
            const holders = data[key];
            return Array.isArray(holders)
                ? holders.flatMap((holder, index) => pathsOf(holder, key, String(index)))
                : [];
        }),
        ...(Array.isArray(data.rules) ? data.rules : []).flatMap((rule, index) => pathLists(rule).map(({ at, value }) => ({ at: ['rules', String(index), ...at], value }))),
    ];
}
function patternsIn(data) {
    const one = (pattern, at) => typeof pattern === 'string' ? [{ at, pattern }] : [];
    return pathLists(data).flatMap(({ at, value }) => Array.isArray(value)
        ? value.flatMap((item, index) => one(item, [...at, String(index)]))
        : one(value, at));
}
/** A mistyped list would take a reviewer away in silence. Takes the data as it was written. */
const findPathSlips = (data, quoted) => patternsIn(data).flatMap(({ at, pattern }) => {
    const message = slipIn(pattern.trim(), quoted.has(pattern));
    return message ? [{ at, message }] : [];
});
/** The patterns that match none of `paths`. Each may be misspelt, or meant for files to come. */
const findIdlePatterns = (data, paths) => patternsIn(data)
    .filter(({ pattern }) => !paths.some((0,change_paths/* matchPaths */.oq)([pattern.trim().replace(/^!/, '')])))
    .map(({ at, pattern }) => ({ at, message: `"${pattern}" matches no file.` }));

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/intake/policy/schema.ts
var policy_schema = __webpack_require__(48896);
;// CONCATENATED MODULE: ./src/intake/policy/validation.ts




const TYPE_NAMES = {
    string: 'text (put it in quotes)',
    number: 'a number, with no unit or quotes',
    integer: 'a whole number, with no unit or quotes',
    array: 'a list, with "- " before each item',
    object: 'a set of "key: value" lines',
};
let validator;
/** Forgives what has one meaning: letter case, one string for a list, a quoted number, a key with no value. */
function tidy(value, shape = policy_schema/* POLICY_SCHEMA */.tD) {
    const { items, properties = {}, additionalProperties } = shape;
    if (typeof value === 'string') {
        if (items?.type === 'string')
            return [value.trim()];
        const isNumeric = shape.type === 'number' || shape.type === 'integer';
        if (isNumeric && /^\d+(\.\d+)?$/.test(value.trim()))
            return Number(value);
        return shape.enum ? value.trim().toLowerCase() : value.trim();
    }
    if (Array.isArray(value) && items)
        return value.map((item) => tidy(item, items));
    if (!(0,schema/* isMapping */.pi)(value) || shape.type !== 'object')
        return value;
    return Object.fromEntries(Object.entries(value).flatMap(([key, inner]) => {
        const known = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
        if (!known)
            return [[key, inner]];
        return inner === null ? [] : [[key, tidy(inner, known)]];
    }));
}
/** The settings when the data fits the schema, otherwise every way in which it does not. */
function validate(data) {
    validator ??= new ajv.Ajv({ allErrors: true, verbose: true }).compile(policy_schema/* POLICY_SCHEMA */.tD);
    if (validator(data))
        return { settings: data, faults: [] };
    const errors = validator.errors;
    const faults = errors
        // The list of choices says all that the type would.
        .filter((error) => error.keyword !== 'type' || !error.parentSchema?.enum)
        .map(explain);
    return { settings: {}, faults };
}
function explain(error) {
    const at = error.instancePath
        .split('/')
        .slice(1)
        .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    switch (error.keyword) {
        case 'additionalProperties': {
            const key = error.params.additionalProperty;
            const known = Object.keys(error.parentSchema.properties ?? {});
            return { at: [...at, key], message: `There is no such key. ${suggestKey(key, known)}` };
        }
        case 'required':
            return { at: [...at, error.params.missingProperty], message: 'This key is missing. Add it.' };
        case 'enum':
            return { at, message: `Use one of: ${error.params.allowedValues.join(', ')}.` };
        case 'type':
            return { at, message: `This must be ${TYPE_NAMES[error.params.type] ?? 'another type'}.` };
        case 'pattern':
            return { at, message: policy_schema/* PATTERN_ADVICE */.Sr[error.params.pattern] ?? 'This is not a valid name.' };
        case 'minLength':
        case 'minItems':
            return { at, message: 'This is empty. Fill it in or remove it.' };
        case 'minimum':
            return { at, message: `Use ${error.params.limit} or more.` };
        case 'exclusiveMinimum':
            return { at, message: `Use a number above ${error.params.limit}.` };
        case 'maximum':
            return { at, message: `Use ${error.params.limit} or less.` };
        default:
            return { at, message: `This ${error.message ?? 'is not valid'}.` };
    }
}
function suggestKey(written, known) {
    const key = written
        .replace(/([a-z])([A-Z])/g, '$1-$2')
        .replace(/[_. ]/g, '-')
        .toLowerCase();
    if (key === 'risk-paths')
        return 'Did you mean "paths", indented under "risk:"?';
    const nearest = (0,mod/* closest */.kp)(key, known);
    const meant = (0,mod/* distance */.Io)(key, nearest) <= 2
        ? nearest
        : known.find((each) => each.startsWith(`${key}-`) || key.startsWith(`${each}-`));
    return meant === undefined
        ? `The keys here are: ${known.join(', ')}.`
        : `Did you mean "${meant}"?`;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/intake/policy/yaml.ts



const MAX_CHARACTERS = 100_000;
const unread = (problems) => ({
    data: null,
    problems,
    quoted: new Set(),
    locate: () => ({ line: 1, key: '' }),
});
/** A line's indentation, dashes and key, where a page copied from the web leaves no-break spaces. */
const LINE_OPENING = /^[ \u00A0-]*(?:\w[\w.-]*:[ \u00A0]*)?/gm;
const normalised = (saved) => saved
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(LINE_OPENING, (opening) => opening.replaceAll('\u00A0', ' '));
function readYaml(saved) {
    if (saved.length > MAX_CHARACTERS) {
        const message = `The file is over the limit of ${(0,wording/* count */.U9)(MAX_CHARACTERS, 'character')}. Move long instructions to REVIEW.md.`;
        return unread([{ line: 1, key: '', message }]);
    }
    const text = normalised(saved);
    const fence = text.split('\n').findIndex((line) => line.startsWith('```'));
    if (fence >= 0) {
        const message = 'This is a Markdown code fence. Remove it, and keep only the YAML.';
        return unread([{ line: fence + 1, key: '', message }]);
    }
    try {
        return parse(text);
    }
    catch (error) {
        const message = `The file cannot be read (${(0,setup_error/* messageOf */.b)(error)}). Write the values out, with fewer aliases and less nesting.`;
        return unread([{ line: 1, key: '', message }]);
    }
}
function parse(text) {
    const lineCounter = new dist/* LineCounter */.HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const lines = text.split('\n');
    const problemAt = (offset, message) => {
        const line = lineAt(offset);
        return { line, key: /^[\s-]*(\w[\w.-]*):/.exec(lines[line - 1] ?? '')?.[1] ?? '', message };
    };
    const [document, second] = (0,dist/* parseAllDocuments */.hR)(text, {
        lineCounter,
        merge: true,
        prettyErrors: false,
        logLevel: 'error',
    }).filter((each) => each.errors.length > 0 || !isBlank(each.contents));
    if (document === undefined)
        return unread([]);
    // YAML reserves "@", but reads on, and a name that starts with it has only one meaning.
    const errors = document.errors.filter(({ code, pos }) => code !== 'BAD_SCALAR_START' || text[pos[0]] !== '@');
    const problems = errors.map((error) => problemAt(error.pos[0], yaml_explain(error)));
    if (second !== undefined) {
        const message = 'A second YAML document starts here. Remove the "---" and join the two.';
        problems.push(problemAt(second.range[0], message));
    }
    const unquoted = unquotedPatterns(document).map(({ offset, pattern }) => problemAt(offset, `YAML gives the first character a meaning. Put it in quotes: "${pattern}".`));
    if (unquoted.length > 0 || errors.some(({ code }) => code !== 'DUPLICATE_KEY')) {
        // One slip makes the parser complain several times about a line.
        const all = [...unquoted, ...problems];
        return unread([...new Map(all.reverse().map((each) => [each.line, each])).values()]);
    }
    return {
        data: document.toJS(),
        problems,
        quoted: quotedIn(document, text),
        locate(at) {
            const { offset, key } = find(document, at);
            return { line: lineAt(offset), key: (0,wording/* shorten */.ml)(key, 100) };
        },
    };
}
const isBlank = (node) => node === null || ((0,dist/* isScalar */.jn)(node) && node.value === null);
function yaml_explain({ code, message }) {
    if (code === 'TAB_AS_INDENT')
        return 'YAML cannot be indented with tabs. Use spaces.';
    if (code === 'DUPLICATE_KEY')
        return 'This key is set twice. Keep one.';
    return `This is not valid YAML (${(0,wording/* shorten */.ml)(message, 120)}). Check the indentation, and put quotes around a value that has ": " in it or starts with a symbol.`;
}
/** YAML reads `*.md` as an alias, and `!keep.md` as a tag on nothing. */
function unquotedPatterns(document) {
    const found = [];
    const anchors = new Set();
    const add = (offset = 0, pattern) => found.push({ offset, pattern: (0,wording/* shorten */.ml)(pattern, 80) });
    (0,dist/* visit */.YR)(document, {
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                add(range?.[0], `*${source}`);
        },
        Value(_, { anchor, tag, range }) {
            if (anchor !== undefined)
                anchors.add(anchor);
            if (tag?.startsWith('!'))
                add(range?.[0], tag);
        },
    });
    return found;
}
function quotedIn(document, text) {
    const quoted = new Set();
    (0,dist/* visit */.YR)(document, {
        Scalar(_, { type, value, range }) {
            const isOneLine = !text.slice(range?.[0], range?.[1]).includes('\n');
            if (type?.startsWith('QUOTE') && isOneLine)
                quoted.add(String(value));
        },
    });
    return quoted;
}
function find(document, at) {
    let node = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    let key = '';
    for (const step of at) {
        // One string may stand for a list of one.
        if ((0,dist/* isScalar */.jn)(node) && step === '0')
            break;
        let marker;
        if ((0,dist/* isSeq */.oP)(node)) {
            marker = node = node.items[Number(step)];
            key += `[${step}]`;
        }
        else {
            const pairs = (0,dist/* isMap */.jh)(node) ? node.items : [];
            const pair = pairs.findLast((each) => (0,dist/* isScalar */.jn)(each.key) && String(each.key.value) === step);
            [marker, node] = [pair?.key, pair?.value];
            key += key === '' ? step : `.${step}`;
        }
        if ((0,dist/* isNode */.Ll)(marker))
            offset = marker.range?.[0] ?? offset;
    }
    return { offset, key };
}

;// CONCATENATED MODULE: ./src/intake/policy/file.ts







/** The path as git names it, then the same with the other YAML extension. */
function spellingsOf(written) {
    const path = external_node_path_.posix.normalize(written.trim().replaceAll('\\', '/')).replace(/^\//, '');
    if (path.endsWith('.yml'))
        return [path, path.replace(/yml$/, 'yaml')];
    return path.endsWith('.yaml') ? [path, path.replace(/yaml$/, 'yml')] : [path];
}
const isNamedLike = (path, spellings) => spellings.some((each) => each.toLowerCase() === path.toLowerCase());
async function readPolicyFile(tree, written) {
    const spellings = spellingsOf(written);
    const entries = await tree.list();
    const [path, other] = spellings.filter((each) => entries.some((entry) => entry.path === each || entry.path.startsWith(`${each}/`)));
    if (path === undefined) {
        const misnamed = entries.find((entry) => isNamedLike(entry.path, spellings));
        if (misnamed)
            return unusable(misnamed.path, `Letter case counts in its name. Rename it to ${spellings[0]}.`);
        if (spellings.includes(policy/* DEFAULT_POLICY_PATH */.lo)) {
            return { path: spellings[0], settings: {}, problems: [] };
        }
        return unusable(spellings[0], 'There is no such file. Commit it to the default branch, or correct "config-path".');
    }
    if (other !== undefined)
        return unusable(path, `${other} exists too. Keep one of the two.`);
    if (entries.some((entry) => entry.path === path && entry.kind === 'symlink')) {
        return unusable(path, 'This is a symbolic link. Put the file itself here.');
    }
    const text = await tree.read(path);
    if (text === null)
        return unusable(path, 'This is not a text file. Save the policy as UTF-8.');
    return parsePolicy(path, text);
}
const unusable = (path, message) => ({
    path,
    settings: {},
    problems: [{ path, line: 1, key: '', message }],
});
function parsePolicy(path, text) {
    const yaml = readYaml(text);
    const data = tidy(yaml.data ?? {});
    const { settings, faults } = validate(data);
    const slips = [...findPathSlips(yaml.data, yaml.quoted), ...findBranchSlips(data)];
    const located = [...faults, ...slips, ...(0,conflicts/* findConflicts */.N)(data)].map(({ at, message }) => ({
        ...yaml.locate(at),
        message,
    }));
    const problems = [...yaml.problems, ...located]
        .map((problem) => ({ path, ...problem }))
        .sort((a, b) => a.line - b.line);
    if (problems.length > 0)
        return { path, settings: {}, problems };
    const extendsLine = settings.extends === undefined ? null : yaml.locate(['extends']).line;
    return { path, settings, problems, ...(extendsLine !== null && { extendsLine }) };
}
/** The patterns in a policy file that match no file of the tree that holds it. */
async function idlePatternsIn(tree, path) {
    const yaml = readYaml((await tree.read(path)) ?? '');
    const paths = (await tree.list()).map((entry) => entry.path);
    return findIdlePatterns(yaml.data, paths).map(({ at, message }) => ({
        path,
        ...yaml.locate(at),
        message,
    }));
}


/***/ }),

/***/ 92891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Uu: () => (/* binding */ schemaLeaves),
/* harmony export */   VZ: () => (/* binding */ differingKeys),
/* harmony export */   _f: () => (/* binding */ isLockable),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _core_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12032);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48896);
// Settings as a flat list of dotted keys, so that combining and locking need know no key by name.


const keyOf = ({ at }) => at.join('.');
const leavesOf = (value, at = []) => (0,_core_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value)
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...at, key]))
    : value === undefined
        ? []
        : [{ at, value }];
function nest(leaves, depth) {
    const whole = leaves.find(({ at }) => at.length === depth);
    if (whole)
        return whole.value;
    const keys = new Set(leaves.map(({ at }) => at[depth]));
    const under = (key) => leaves.filter(({ at }) => at[depth] === key);
    return Object.fromEntries([...keys].map((key) => [key, nest(under(key), depth + 1)]));
}
/** The leaves all come from valid settings, and so make valid settings. */
const settingsOf = (leaves) => nest(leaves, 0);
/** Every key that the schema names, with its default, which may be undefined. */
const schemaLeaves = (shape = _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy, at = []) => shape.properties
    ? Object.entries(shape.properties).flatMap(([key, inner]) => schemaLeaves(inner, [...at, key]))
    : [{ at, value: shape.default }];
function isIn(shape, [step, ...rest]) {
    if (step === undefined)
        return true;
    const { properties = {}, additionalProperties } = shape;
    const inner = Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
    return step !== '' && inner ? isIn(inner, rest) : false;
}
/** A lock on part of a price could leave the rest of one without it. */
const isLockable = (key) => key === 'rules' || (isIn(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy, key.split('.')) && !/^prices\..+\./.test(key));
/** The keys through which a locked one could be got round. `*` stands for any name. */
const HELD_WITH = new Map([
    ['model', ['roles.*.model']],
    ['effort', ['roles.*.effort']],
    ['max-cost-usd', ['prices']],
    ['max-pull-request-cost-usd', ['prices']],
]);
/** Whether a lock on the key `lock` holds the value at `at`. */
const holds = (lock, at) => [lock, ...(HELD_WITH.get(lock) ?? [])].some((key) => key.split('.').every((step, depth) => step === '*' || step === at[depth]));
function differingKeys(one, other) {
    const [first, second] = [one, other].map((settings) => new Map(leavesOf(settings).map((leaf) => [keyOf(leaf), JSON.stringify(leaf.value)])));
    const keys = new Set([...leavesOf(one), ...leavesOf(other)].map(keyOf));
    return [...keys].filter((key) => first?.get(key) !== second?.get(key));
}


/***/ }),

/***/ 48896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sr: () => (/* binding */ PATTERN_ADVICE),
/* harmony export */   tD: () => (/* binding */ POLICY_SCHEMA),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53699);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32721);


const usual = (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPolicy */ .G4)();
const release = (0,_core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPolicy */ .G4)('release');
const text = { type: 'string', minLength: 1 };
const pattern = { type: 'string', minLength: 1, maxLength: 1000 };
const paths = { type: 'array', items: pattern };
const price = { type: 'number', minimum: 0 };
const admission = { type: 'string', enum: ['on-request', 'always'] };
/** These end up in mentions, so nothing but a name may pass. */
const LOGIN = '@?[A-Za-z0-9][A-Za-z0-9_-]*';
const PATTERNS = {
    role: '^[a-z][a-z0-9-]{0,31}$',
    blob: '^([0-9a-f]{40}|[0-9a-f]{64})$',
    project: '^[A-Z][A-Z0-9_]{0,49}$',
    author: `^${LOGIN}(\\[bot\\])?$`,
    branch: '^(?!refs/|!)[^\\s,\\\\]*(\\{[^\\s\\\\]*\\}[^\\s,\\\\]*)?$',
    parent: '^[\\w-]+/(?!\\.\\.?(/|@|$))[\\w.-]+(/[\\w./-]+)?(@(?!.*\\.\\.)\\w[\\w./+-]*)?$',
    loginOrTeam: `^${LOGIN}(/[A-Za-z0-9_.-]+)?$`,
};
/** What to say of a value that does not match. */
const PATTERN_ADVICE = {
    [PATTERNS.role]: 'Use up to 32 lower-case letters, digits and hyphens, starting with a letter.',
    [PATTERNS.blob]: 'Use the whole blob id, as `git rev-parse HEAD:<path>` prints it.',
    [PATTERNS.project]: 'Use the capitals before the hyphen of a ticket, such as PAY for PAY-412.',
    [PATTERNS.author]: 'Use one GitHub login. Write that of a bot in quotes, as "dependabot[bot]".',
    [PATTERNS.branch]: 'Use one branch name or pattern, such as release/*, with no "refs/heads/" or "!".',
    [PATTERNS.parent]: 'Write owner/repo, or in full owner/repo/path/to/policy.yml@ref.',
    [PATTERNS.loginOrTeam]: 'Use one GitHub login, or a team as "org/team".',
};
const projects = {
    type: 'array',
    items: { type: 'string', pattern: PATTERNS.project },
    default: [],
};
const reviewer = {
    type: 'object',
    additionalProperties: false,
    required: ['name', 'paths'],
    properties: {
        name: {
            type: 'string',
            pattern: PATTERNS.role,
            description: 'A short name that no other reviewer has, such as `payments`. `compatibility` replaces ours.',
        },
        paths: { ...paths, minItems: 1, description: 'The files that this reviewer reads.' },
        brief: { ...text, description: 'What to look for. Give this, `checklist` or both.' },
        checklist: {
            type: 'array',
            items: text,
            minItems: 1,
            description: 'Points to check one by one. Give this, `brief` or both.',
        },
    },
};
const instruction = {
    type: 'object',
    additionalProperties: false,
    required: ['paths', 'text'],
    properties: {
        paths: { ...paths, minItems: 1, description: 'The files that the instruction is about.' },
        text: { ...text, description: 'What reviewers should know or check in those files.' },
    },
};
const allowance = {
    type: 'object',
    additionalProperties: false,
    required: ['scanner', 'reason'],
    properties: {
        scanner: {
            type: 'string',
            enum: _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .ALLOWABLE_SCANNERS */ .sj,
            description: 'Whose findings are let by.',
        },
        paths: { ...paths, minItems: 1, description: 'The files. Give this or `path`.' },
        path: { ...pattern, description: 'One pattern, in place of `paths`.' },
        reason: { ...text, description: 'Why it is harmless. The report shows this.' },
        blob: {
            type: 'array',
            items: { type: 'string', pattern: PATTERNS.blob },
            minItems: 1,
            description: "The file's git blob id, or several. Content that can run is let by only with it.",
        },
    },
};
const modelPrice = {
    type: 'object',
    additionalProperties: false,
    required: ['input', 'output'],
    properties: {
        input: { ...price, description: 'USD per million input tokens.' },
        output: { ...price, description: 'USD per million output tokens.' },
        'cache-write': {
            ...price,
            description: 'USD per million tokens written to the cache. If left out, 1.25 times `input`.',
        },
        'cache-read': {
            ...price,
            description: 'USD per million tokens read from the cache. If left out, a tenth of `input`.',
        },
    },
};
/** The keys that say how to review. Any key here can be inherited, locked and set by a rule. */
const SETTINGS = {
    type: 'object',
    additionalProperties: false,
    properties: {
        profile: {
            type: 'string',
            enum: _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .PROFILES */ .jI,
            default: usual.profile,
            description: '`default` seats reviewers by size and risk. `release` always seats security, reliability and tests, and has stricter thresholds.',
        },
        requirements: {
            type: 'string',
            enum: ['any', 'description', 'linked-issue', 'optional'],
            default: usual.requirements,
            description: `The least that counts as requirements: a real title (\`any\`), a description, an issue that the pull request closes, or nothing (\`optional\`). The release profile's default is \`${release.requirements}\`.`,
        },
        tickets: {
            type: 'object',
            additionalProperties: false,
            default: {},
            description: 'The trackers whose tickets count as requirements, in a private repository.',
            properties: {
                jira: { ...projects, description: 'The keys of Jira projects, such as `PAY`.' },
                linear: { ...projects, description: 'The keys of Linear teams, such as `ENG`.' },
            },
        },
        'block-at': {
            type: 'string',
            enum: _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC,
            default: usual.blockAt,
            description: `An open finding of this severity or above gives BLOCKED. The release profile's default is \`${release.blockAt}\`.`,
        },
        'request-changes-at': {
            type: 'string',
            enum: _core_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC,
            default: usual.requestChangesAt,
            description: `An open finding of this severity or above gives CHANGES_REQUESTED. It may not be above \`block-at\`. The release profile's default is \`${release.requestChangesAt}\`.`,
        },
        exclude: {
            ...paths,
            default: [],
            description: 'Files that no reviewer reads. The report lists them as excluded.',
        },
        allow: {
            type: 'array',
            items: allowance,
            default: [],
            description: "Scanners' findings that do not gate. Each stays in the report as a note.",
        },
        risk: {
            type: 'object',
            additionalProperties: false,
            default: {},
            description: 'What makes a change high risk, besides the built-in rules.',
            properties: {
                paths: { ...paths, default: [], description: 'A change to these files is high risk.' },
            },
        },
        reviewers: {
            type: 'array',
            items: reviewer,
            default: [],
            description: 'Domain reviewers of your own, ranked for a seat with the built-in ones.',
        },
        instructions: {
            type: 'array',
            items: instruction,
            default: [],
            description: 'Extra instructions for the reviewers of certain files.',
        },
        model: { ...text, default: usual.models.review, description: 'The model that reviews.' },
        'triage-model': {
            ...text,
            default: usual.models.triage,
            description: 'The model that gives a second opinion when the rules find a change low risk. It defaults to `model` when that does not start with `claude-`.',
        },
        'fallback-model': {
            ...text,
            default: usual.models.fallback,
            description: 'The model that takes over after a refusal or a lasting overload or rate limit. There is none by default when `model` does not start with `claude-`.',
        },
        effort: {
            type: 'string',
            enum: _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .EFFORTS */ .ig,
            default: usual.effort,
            description: 'How much the reviewers think. More effort costs more and takes longer.',
        },
        roles: {
            type: 'object',
            additionalProperties: {
                type: 'object',
                additionalProperties: false,
                properties: {
                    model: {
                        ...text,
                        description: 'In place of `model`. Another model does not share the cached diff.',
                    },
                    effort: {
                        type: 'string',
                        enum: _core_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .EFFORTS */ .ig,
                        description: 'In place of `effort`. Another effort does not share it either.',
                    },
                },
            },
            default: {},
            description: 'A model and an effort by the name of a reviewer, or `verifier`.',
        },
        prices: {
            type: 'object',
            additionalProperties: modelPrice,
            default: {},
            description: 'Prices by model name, for a model that Quorum does not know or your own rates.',
        },
        'context-window': {
            type: 'integer',
            minimum: 8192,
            description: "How many tokens the model's server takes at once. Set it for a local model: shards are sized to fit, and a longer prompt is never sent.",
        },
        'max-turns': {
            type: 'integer',
            minimum: 1,
            default: usual.limits.maxTurns,
            description: `The most turns that one reviewer takes. The release profile's default is ${release.limits.maxTurns}.`,
        },
        'max-concurrency': {
            type: 'integer',
            minimum: 1,
            default: usual.limits.maxConcurrency,
            description: `The most model calls at once. The release profile's default is ${release.limits.maxConcurrency}.`,
        },
        'timeout-minutes': {
            type: 'number',
            exclusiveMinimum: 0,
            maximum: 1440,
            default: usual.limits.timeoutMinutes,
            description: 'How long a review may take before it ends as incomplete.',
        },
        'max-cost-usd': {
            type: 'number',
            exclusiveMinimum: 0,
            default: usual.limits.maxCostUsd,
            description: `The most that one run may spend, in USD. The release profile's default is ${release.limits.maxCostUsd}.`,
        },
        'max-pull-request-cost-usd': {
            type: 'number',
            exclusiveMinimum: 0,
            default: usual.limits.maxPullRequestCostUsd,
            description: 'The most that all the runs on one pull request may spend together, in USD.',
        },
        'max-rounds': {
            type: 'integer',
            minimum: 1,
            default: usual.maxRounds,
            description: 'A gating finding that is still open after this many rounds asks for a person.',
        },
        forks: {
            ...admission,
            default: usual.forks,
            description: "When a fork's pull request by someone without write access is reviewed: after a writer comments `/quorum review <sha>` (`on-request`), or on every push (`always`).",
        },
        bots: {
            ...admission,
            default: usual.bots,
            description: "The same for a bot's pull request, such as Dependabot's.",
        },
        overriders: {
            type: 'array',
            items: { type: 'string', pattern: PATTERNS.loginOrTeam },
            default: [],
            description: 'Who may waive and override as an admin may: logins, or teams as `org/team`.',
        },
        fix: {
            type: 'object',
            additionalProperties: false,
            default: {},
            description: 'Settings of `quorum fix`.',
            properties: {
                'test-command': { ...text, description: 'The shell command that must pass.' },
                'test-timeout-minutes': {
                    type: 'number',
                    exclusiveMinimum: 0,
                    maximum: 120,
                    default: usual.fix.testMinutes,
                    description: 'How long one run of it may take.',
                },
                'service-tests': {
                    ...pattern,
                    description: "The test-engineer's files. Unset, they follow the project's own tests.",
                },
                'security-tests': { ...pattern, description: "The adversary's files, likewise." },
            },
        },
        escalation: {
            type: 'object',
            additionalProperties: false,
            default: {},
            description: 'What happens, once, when a review asks for a person.',
            properties: {
                label: { ...text, maxLength: 50, description: 'A label to add to the pull request.' },
                people: {
                    type: 'array',
                    items: { type: 'string', pattern: PATTERNS.loginOrTeam },
                    description: 'Whom to call in: logins, or teams as `org/team`.',
                },
            },
        },
    },
};
const rule = {
    type: 'object',
    additionalProperties: false,
    properties: {
        base: {
            type: 'array',
            items: { ...pattern, pattern: PATTERNS.branch },
            minItems: 1,
            description: 'Patterns for the base branch, such as `release/*`. Give this, `author` or both.',
        },
        author: {
            type: 'array',
            items: { type: 'string', pattern: PATTERNS.author },
            minItems: 1,
            description: "Logins of the pull request's author, who must be its only pusher.",
        },
        ...SETTINGS.properties,
    },
};
/** Published as schema/policy.schema.json by `npm run schema`. */
const POLICY_SCHEMA = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Quorum policy',
    description: 'How Quorum reviews a repository. Every key is optional. Paths are written as in .gitignore, with `{a,b}` besides.',
    ...SETTINGS,
    properties: {
        ...SETTINGS.properties,
        extends: {
            type: 'string',
            pattern: PATTERNS.parent,
            description: 'The policy that this one builds on: `owner/repo`, or `owner/repo/path@ref`.',
        },
        locked: {
            type: 'array',
            items: text,
            default: [],
            description: 'Keys that no extending policy, rule or input can change, such as `risk.paths`.',
        },
        rules: {
            type: 'array',
            items: rule,
            default: [],
            description: 'Settings for some pull requests only. An entry takes any key but `extends`, `locked` and `rules`.',
        },
    },
};


/***/ })

};
