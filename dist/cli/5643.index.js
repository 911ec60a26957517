export const id = 5643;
export const ids = [5643];
export const modules = {

/***/ 95643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseComposer: () => (/* binding */ parseComposer)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80612);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45255);



const GITHUB = /^https:\/\/(?:github\.com\/([\w.-]+\/[\w.-]+)\.git|api\.github\.com\/repos\/([\w.-]+\/[\w.-]+)\/zipball\/)$/;
/** Packagist hosts no code, so the repository is what tells one publisher from another. */
function originOf(url, reference, name) {
    const place = reference && url.endsWith(`/${reference}`) ? url.slice(0, -reference.length) : url;
    const [repository] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(...(GITHUB.exec(place)?.slice(1) ?? []));
    if (repository === undefined)
        return (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(url);
    const concern = repository.toLowerCase() === name ? null : 'repository has another name';
    return { location: `https://github.com/${repository}`, concern };
}
function locked(entry) {
    const node = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(entry);
    const name = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.name);
    const [source, dist] = [(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(node.source ?? {}), (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(node.dist ?? {})];
    const [commit = ''] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(source.reference);
    return {
        node,
        name,
        version: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.version),
        sources: [source, dist].flatMap(({ url, reference }) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(url).map((place) => originOf(place, (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(reference ?? ''), name))),
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(source.reference, source.shasum, dist.reference, dist.shasum),
        installScript: node.type === 'composer-plugin',
        usualPlaces: [['packages']],
        // The commit picks the code, so it is always shown, once.
        shorten: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)({
            type: 'library',
            'notification-url': 'https://packagist.org/downloads/',
            'source.type': 'git',
            'source.url': `https://github.com/${name}.git`,
            'dist.type': 'zip',
            'dist.url': `https://api.github.com/repos/${name}/zipball/${commit}`,
            'dist.reference': commit,
            'dist.shasum': '',
        }),
    };
}
const parseComposer = (text) => {
    const document = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    const entries = [...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(document.packages ?? null), ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(document['packages-dev'] ?? [])];
    const packages = entries.map(locked);
    (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseRepeats */ .Zf)(packages.map(({ name }) => name.toLowerCase()));
    return {
        document,
        packages,
        inert: /^(license|funding|description|homepage|keywords|authors|support|time)$/,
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
