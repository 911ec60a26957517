export const id = 568;
export const ids = [568];
export const modules = {

/***/ 64568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePnpm: () => (/* binding */ parsePnpm)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80612);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6782);



/** Drops the peers that follow a version, which have entries of their own. A patch stays. */
const withoutPeers = (text) => text.replace(/\((?!patch_hash=).*/, '').replace(/([ /]\d+\.\d+\.\d+[a-z\d.+-]*)_.*/i, '$1');
function identify(key) {
    const [, name, version] = /^\/((?:@[^/]+\/)?[^/@]+)\/(\d[^/]*)$/.exec(withoutPeers(key)) ?? [];
    return name && version ? [name, version] : (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)(key.replace(/^\/|\(.*/g, ''));
}
function locked(key, entry) {
    const { resolution, requiresBuild, dependencies, optionalDependencies, ...rest } = entry;
    const { integrity, tarball, repo, directory, ...pin } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(resolution);
    const [name, version] = identify(key);
    return {
        name,
        version,
        sources: [
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(tarball).map((url) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .tarballSource */ .Cm)(url, name, version)),
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(repo).map((url) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(`git ${url}`)),
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(directory).map((path) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(`directory ${path}`)),
        ],
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(integrity),
        installScript: requiresBuild !== undefined && requiresBuild !== 'false',
        edges: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .edgesOf */ .q4)(dependencies, optionalDependencies).map(withoutPeers),
        rest: { ...rest, resolution: pin, patch: /patch_hash=(\w+)/.exec(key)?.[1] },
    };
}
const parsePnpm = (text) => {
    const { packages, snapshots, ...rest } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .h)(text);
    (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(rest.lockfileVersion);
    const entries = Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(packages));
    const own = entries.map(([key, entry]) => locked(key, (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(entry)));
    const hashes = new Map(own.map((each) => [`${each.name}@${each.version}`, each.hashes]));
    // From the ninth format, a snapshot holds the edges and its package the hash.
    const variants = Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(snapshots)).map(([key, entry]) => {
        const variant = locked(key, (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(entry));
        const shared = hashes.get(`${variant.name}@${variant.version}`) ?? [];
        return { ...variant, hashes: [...variant.hashes, ...shared] };
    });
    return { packages: [...own, ...variants], rest };
};


/***/ }),

/***/ 6782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);


/** Versions stay text. No package manager writes an alias, so one is refused. */
const parseYaml = (text) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { schema: 'failsafe', maxAliasCount: 0, logLevel: 'error' }));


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
