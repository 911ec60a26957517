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



const parseCargo = (text) => {
    const { package: entries, ...rest } = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    const packages = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(entries).map((entry) => {
        const { name, version, source, checksum, dependencies, ...rest } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(entry);
        return {
            name: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(name),
            version: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(version),
            sources: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(source).map(_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf),
            hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(checksum),
            edges: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(dependencies).map(_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1),
            rest,
        };
    });
    return { packages, rest };
};


/***/ }),

/***/ 80612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ tarballSource),
/* harmony export */   H9: () => (/* binding */ misnamed),
/* harmony export */   Pf: () => (/* binding */ sourceAt)
/* harmony export */ });
const USUAL = /^(https:\/\/(registry\.(npmjs\.org|yarnpkg\.com)|pypi\.org\/simple|files\.pythonhosted\.org|rubygems\.org)|registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|sparse\+https:\/\/index\.crates\.io)\/?$/;
const CONCERNS = [
    [/^(\w+\+)?http:/i, 'plain-http source'],
    [/^(git|ssh|github|gitlab|bitbucket)[:+@ ]|\.git(#|$)/i, 'git source'],
    [/^(\w+\+)?https:/i, 'unusual source host'],
    [/^(file|link|portal|workspace|path|directory|editable|virtual)[: ]|^[./]/, 'local source'],
];
function sourceAt(location) {
    if (USUAL.test(location))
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
        return /\/-\/.*\.tgz/.test(url) ? misnamed(url) : sourceAt(url);
    const registry = plain.slice(0, -ending.length);
    // The ending may also belong to a scoped namesake, or stand behind another package's path.
    return /\/@[^/]+$|\/-\/|[?#]/.test(registry) ? misnamed(url) : sourceAt(registry);
}


/***/ })

};
