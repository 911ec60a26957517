export const id = 983;
export const ids = [983];
export const modules = {

/***/ 87983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYarn: () => (/* binding */ parseYarn)
/* harmony export */ });
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51322);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80612);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45255);




const WORD = String.raw `"[^"\\]*"|[\w/.-][^\s":,]*`;
const FIELD = new RegExp(`^( +)(${WORD}) (${WORD})$`);
const TABLE = new RegExp(`^( *)((?:${WORD})(?:, (?:${WORD}))*):$`);
const unquoted = (text) => text.replaceAll('"', '');
/** The syntax of Yarn 1, as far as Yarn itself writes it. */
function parseClassic(text) {
    const newTable = () => (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(Object.create(null));
    const open = [newTable()];
    for (const line of (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .u)(text).filter((each) => !/^ *(#|$)/.test(each))) {
        const [, indent = '', keys = '', value] = FIELD.exec(line) ?? TABLE.exec(line) ?? [];
        const [table, key] = [open[indent.length / 2], unquoted(keys)];
        const hasQuotedComma = keys.match(/"[^"]*"/g)?.some((each) => each.includes(','));
        if (!table || key === '' || key in table || hasQuotedComma) {
            throw new SyntaxError('Expected a new field or table.');
        }
        open.length = indent.length / 2 + 1;
        if (value === undefined)
            open.push((table[key] = newTable()));
        else
            table[key] = value === 'true' || value === 'false' ? value === 'true' : unquoted(value);
    }
    return (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(open[0]);
}
/** The package that "name@range" or "alias@npm:name@range" asks for. */
function wantedBy(request) {
    const [name, range] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)(request);
    return /^npm:(@?[^@]+)@/.exec(range)?.[1] ?? name;
}
const requestsOf = (key) => key.split(/ *, */);
/** Yarn 1 writes a tarball's SHA-1 after its URL. */
const splitHash = (url) => /^(.*\.tgz)#([\da-f]+)$/.exec(url)?.slice(1) ?? [url];
function locked(key, node) {
    const version = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.version);
    const [resolvedName, reference] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.resolution ?? ''));
    const name = resolvedName || wantedBy(requestsOf(key)[0] ?? '');
    const [tarball, sha1] = splitHash((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.resolved ?? ''));
    const usual = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)({
        resolution: `${name}@npm:${version}`,
        languageName: 'node',
        linkType: 'hard',
    });
    return {
        node,
        name,
        version,
        sources: [
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(tarball).map((url) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .tarballSource */ .Cm)(url, name, version)),
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(reference === `npm:${version}` ? '' : reference).map(_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceAt */ .Pf),
        ],
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(node.integrity, node.checksum, sha1),
        usualPlaces: [],
        shorten: (field, value) => field === 'resolved' ? (0,_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .shortTarball */ .rZ)(tarball ?? '', name, version) : usual(field, value),
    };
}
const parseYarn = (text) => {
    const isBerry = /^__metadata:/m.test(text);
    const { __metadata, ...entries } = isBerry ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .hN)(text, 'failsafe') : parseClassic(text);
    (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseRepeats */ .Zf)(Object.keys(entries).flatMap(requestsOf));
    // This comment tells later versions of Yarn which syntax to expect.
    const header = /^(#.*\r?\n)*?#\s+yarn\s+lockfile\s+v1\r?\n/i.test(text);
    return {
        document: {
            requests: entries,
            ...(__metadata !== undefined && { __metadata }),
            ...(header && { syntax: 1 }),
        },
        packages: Object.entries(entries).map(([key, entry]) => locked(key, (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(entry))),
        checksums: /^(integrity|checksum)$/,
    };
};


/***/ }),

/***/ 80612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ tarballSource),
/* harmony export */   H9: () => (/* binding */ misnamed),
/* harmony export */   Pf: () => (/* binding */ sourceAt),
/* harmony export */   rZ: () => (/* binding */ shortTarball)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39191);

const REGISTRIES = /^(https:\/\/(registry\.(npmjs\.org|yarnpkg\.com)|pypi\.org\/simple|files\.pythonhosted\.org|rubygems\.org)|registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|sparse\+https:\/\/index\.crates\.io)\/?$/;
const CONCERNS = [
    [/^(\w+\+)?http:/i, 'plain-http source'],
    [/^(git|ssh|github|gitlab|bitbucket)[:+@ ]|\.git(#|$)/i, 'git source'],
    [/^(\w+\+)?https:/i, 'unusual source host'],
    [/^(file|link|portal|workspace|path|directory|editable|virtual)[: ]|^[./]/, 'local source'],
];
function sourceAt(location) {
    if (REGISTRIES.test(location))
        return { location, concern: null };
    const concern = CONCERNS.find(([shape]) => shape.test(location))?.[1] ?? 'unusual source';
    return { location, concern };
}
const misnamed = (location) => ({
    location,
    concern: 'download names another package or version than its entry',
});
/** A registry's tarball stands for the registry, once it proves to be the entry's own. */
function tarballSource(url, name, version) {
    const plain = url.replace(/\/(@[\w.-]+)%2f/i, '/$1/');
    const files = [name, name.replace(/^@[^/]+\//, '')];
    const ending = files
        .map((file) => `/${name}/-/${file}-${version}.tgz`)
        .find((each) => plain.endsWith(each));
    if (ending === undefined)
        return url.includes('/-/') && url.includes('.tgz') ? misnamed(url) : sourceAt(url);
    const registry = plain.slice(0, -ending.length);
    // The ending may also belong to a scoped namesake, or stand behind another package's path.
    return /\/@[^/]+$|\/-\/|[?#]/.test(registry) ? misnamed(url) : sourceAt(registry);
}
/** The short form of a URL that is exactly a package's own tarball on some registry. */
function shortTarball(url, name, version) {
    const ending = `/${name}/-/${name.replace(/^@[^/]+\//, '')}-${version}.tgz`;
    const registry = url.slice(0, -ending.length);
    const isPlain = /^(@\w[\w.-]*\/)?\w[\w.-]* \d[\w.+-]*$/.test(`${name} ${version}`);
    if (!isPlain || !url.endsWith(ending) || !/^https:\/\/[\w./-]+$/.test(registry))
        return undefined;
    return /^https:\/\/registry\.(npmjs\.org|yarnpkg\.com)$/.test(registry) ? _lock_js__WEBPACK_IMPORTED_MODULE_0__/* .USUAL */ .VY : `${registry}/…`;
}


/***/ })

};
