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
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45255);



/** A key ends with the package's peers and patch, which are part of its place. */
function identify(key) {
    const [, name, version] = /^\/((?:@[^/]+\/)?[^/@]+)\/(\d[^/_(]*)([_(].*)?$/.exec(key) ?? [];
    return name && version ? [name, version] : (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)(key.replace(/^\/|\(.*/g, ''));
}
function locked(key, node, format) {
    const { integrity, tarball, repo, directory } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(node.resolution);
    const [name, version] = identify(key);
    return {
        node,
        name,
        version,
        sources: [
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(tarball).map((url) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .tarballSource */ .Cm)(url, name, version)),
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(repo).map((url) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(`git ${url}`)),
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(directory).map((path) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(`directory ${path}`)),
        ],
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(integrity),
        installScript: Boolean(node.requiresBuild),
        usualPlaces: format >= 7
            ? ['packages', 'snapshots'].map((section) => [section, `${name}@${version}`])
            : [['packages', `/${name}${format >= 6 ? '@' : '/'}${version}`]],
        shorten: (field, url) => field === 'resolution.tarball' ? (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .shortTarball */ .rZ)(url, name, version) : undefined,
    };
}
const parsePnpm = (text) => {
    const document = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .hN)(text, 'core');
    const format = Number(document.lockfileVersion);
    if (Number.isNaN(format))
        throw new SyntaxError('Expected a version.');
    const entriesOf = (table) => Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(table)).map(([key, entry]) => locked(key, (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(entry), format));
    const own = entriesOf(document.packages);
    const hashes = new Map(own.map((each) => [`${each.name}@${each.version}`, each.hashes]));
    // From the ninth format, a snapshot holds the edges and its package the hash.
    const variants = entriesOf(document.snapshots).map((each) => ({
        ...each,
        hashes: [...each.hashes, ...(hashes.get(`${each.name}@${each.version}`) ?? [])],
    }));
    return {
        document,
        packages: [...own, ...variants],
        inert: /^deprecated$/,
        checksums: /^resolution\.integrity$/,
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
