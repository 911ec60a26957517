export const id = 309;
export const ids = [309];
export const modules = {

/***/ 16309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseCargo: () => (/* binding */ parseCargo)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80612);



const CRATES_IO = 'registry+https://github.com/rust-lang/crates.io-index';
function locked(entry) {
    const node = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(entry);
    return {
        node,
        name: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.name),
        version: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.version),
        // A crate with no source is one of the repository's own folders.
        sources: [(0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.source ?? 'workspace:'))],
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(node.checksum),
        usualPlaces: [['package']],
        shorten: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)({ source: CRATES_IO }),
    };
}
const parseCargo = (text) => {
    const document = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    return { document, packages: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(document.package).map(locked), checksums: /^checksum$/ };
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
