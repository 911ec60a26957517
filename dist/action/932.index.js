export const id = 932;
export const ids = [932];
export const modules = {

/***/ 88551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseBun: () => (/* binding */ parseBun)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80612);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45255);



/** Names the parts of a registry's entry. Any other kind keeps them as a list. */
function named([resolution, ...more]) {
    const [tarball, info, integrity] = more;
    if (more.length !== 3 || typeof tarball !== 'string' || !(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(info)) {
        return { resolution, more };
    }
    if (['resolution', 'tarball', 'integrity', 'more'].some((key) => key in info)) {
        throw new SyntaxError('Expected a field once.');
    }
    return { ...info, resolution, tarball, integrity };
}
function locked(node) {
    const [name, version] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.resolution));
    const usual = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)({ resolution: `${name}@${version}`, tarball: '' });
    return {
        node,
        name,
        version,
        sources: 'tarball' in node
            ? (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(node.tarball).map((url) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .tarballSource */ .Cm)(url, name, version))
            : [(0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(version)],
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(node.integrity),
        usualPlaces: [['packages', name]],
        shorten: (field, value) => usual(field, value) ?? (field === 'tarball' ? (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .shortTarball */ .rZ)(value, name, version) : undefined),
    };
}
const parseBun = (text) => {
    const parsed = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutTrailingCommas */ .DW)(text));
    if (!('lockfileVersion' in parsed))
        throw new SyntaxError('Expected a version.');
    const nodes = Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(parsed.packages)).map(([path, entry]) => [path, named((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(entry))]);
    return {
        document: { ...parsed, packages: Object.fromEntries(nodes) },
        packages: nodes.map(([, node]) => locked(node)),
        checksums: /^integrity$/,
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
