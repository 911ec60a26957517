export const id = 7464;
export const ids = [7464];
export const modules = {

/***/ 37464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseNpm: () => (/* binding */ parseNpm)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80612);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45255);



const FOLDER = 'node_modules/';
function installed(node, name, version) {
    // The first format keeps a git or file source where the version would be.
    const urls = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(node.resolved ?? (/[:/]/.test(version) ? version : ''));
    return {
        node,
        name,
        version,
        sources: urls.map((url) => node.link === true ? (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(`link:${url}`) : (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .tarballSource */ .Cm)(url, name, version)),
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(node.integrity),
        installScript: Boolean(node.hasInstallScript),
        shorten: (field, url) => (field === 'resolved' ? (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .shortTarball */ .rZ)(url, name, version) : undefined),
    };
}
function flat(table) {
    return Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(table))
        .filter(([path]) => `/${path}`.includes(`/${FOLDER}`))
        .map(([path, value]) => {
        const node = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(value);
        const folder = path.slice(path.lastIndexOf(FOLDER) + FOLDER.length);
        return installed(node, (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.name ?? folder), (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.version ?? ''));
    });
}
/** The tree of the first format, which the second repeats for old clients. */
function nested(tree) {
    return Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(tree)).flatMap(([folder, value]) => {
        const node = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(value);
        const locked = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(node.version ?? '');
        const [name, version] = locked.startsWith('npm:')
            ? (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)(locked.slice('npm:'.length))
            : [folder, locked];
        return [installed(node, name, version), ...nested(node.dependencies)];
    });
}
const parseNpm = (text) => {
    const document = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    const { packages, dependencies, lockfileVersion } = document;
    if (!packages && !dependencies && !lockfileVersion)
        throw new SyntaxError('Expected packages.');
    const placesOf = (name) => [
        ...(packages ? [['packages', FOLDER + name]] : []),
        ...(dependencies ? [['dependencies', name]] : []),
    ];
    return {
        document,
        packages: [...flat(packages), ...nested(dependencies)].map((each) => ({
            ...each,
            usualPlaces: placesOf(each.name),
        })),
        inert: /^(license|funding|deprecated)$/,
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
