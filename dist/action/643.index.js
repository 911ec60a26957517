export const id = 643;
export const ids = [643];
export const modules = {

/***/ 95643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseComposer: () => (/* binding */ parseComposer)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80612);


const GITHUB = /^https:\/\/(?:github\.com\/([\w.-]+\/[\w.-]+)\.git|api\.github\.com\/repos\/([\w.-]+\/[\w.-]+)\/zipball\/)$/;
/** Packagist hosts no code, so the repository is what tells one publisher from another. */
function originOf(url, reference, name) {
    const place = reference && url.endsWith(`/${reference}`) ? url.slice(0, -reference.length) : url;
    const [repository] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(...(GITHUB.exec(place)?.slice(1) ?? []));
    if (repository === undefined)
        return (0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceAt */ .Pf)(url);
    const concern = repository.toLowerCase() === name ? null : 'repository has another name';
    return { location: `https://github.com/${repository}`, concern };
}
function locked(entry, dev) {
    const { name, version, source, dist, require: needs, ...rest } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asFields */ .qI)(entry);
    const downloads = [source, dist].map((each) => {
        const { url, reference, shasum, ...more } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asFields */ .qI)(each ?? {});
        const [pin = ''] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(reference);
        const sources = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(url).map((place) => originOf(place, pin, (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(name)));
        const others = Object.entries(more).filter(([, value]) => value !== 'git' && value !== 'zip');
        return { sources, hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(reference, shasum), others };
    });
    return {
        name: (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(name),
        version: (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(version),
        sources: downloads.flatMap(({ sources }) => sources),
        hashes: downloads.flatMap(({ hashes }) => hashes),
        installScript: rest.type === 'composer-plugin',
        edges: (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .edgesOf */ .q4)(needs),
        places: [dev ? 'packages-dev' : 'packages'],
        rest: { ...rest, download: downloads.flatMap(({ others }) => others) },
    };
}
const parseComposer = (text) => {
    const { packages, 'packages-dev': dev, ...rest } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asFields */ .qI)(JSON.parse(text));
    return {
        packages: [
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(packages ?? null).map((entry) => locked(entry, false)),
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD)(dev ?? []).map((entry) => locked(entry, true)),
        ],
        rest,
    };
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
