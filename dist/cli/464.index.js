export const id = 464;
export const ids = [464];
export const modules = {

/***/ 37464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseNpm: () => (/* binding */ parseNpm)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80612);


const FOLDER = 'node_modules/';
function installed(path, entry) {
    const { name: declared, version: locked, resolved, integrity, hasInstallScript, ...more } = entry;
    const { dependencies, optionalDependencies, ...rest } = more;
    const folder = path.slice(path.lastIndexOf(FOLDER) + FOLDER.length);
    const name = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(declared ?? folder);
    const version = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(locked ?? '');
    // The first format keeps a git or file source where the version would be.
    const urls = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(resolved ?? (/[:/]/.test(version) ? version : ''));
    return {
        name,
        version,
        sources: urls.map((url) => rest.link === true ? (0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceAt */ .Pf)(`link:${url}`) : (0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .tarballSource */ .Cm)(url, name, version)),
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(integrity),
        installScript: Boolean(hasInstallScript),
        edges: (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .edgesOf */ .q4)(dependencies, optionalDependencies),
        places: [path],
        rest: name === folder ? rest : { ...rest, 'installed as': folder },
    };
}
/** The nested tree of the first format, which the second repeats for old clients. */
function nested(tree, parent = '') {
    return Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asFields */ .qI)(tree)).flatMap(([folder, value]) => {
        const { dependencies, requires, ...entry } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asFields */ .qI)(value);
        const path = `${parent}${FOLDER}${folder}`;
        const locked = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(entry.version ?? '');
        const [name, version] = locked.startsWith('npm:')
            ? (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .splitName */ .W0)(locked.slice('npm:'.length))
            : [folder, locked];
        return [
            installed(path, { ...entry, name, version, dependencies: requires }),
            ...nested(dependencies, `${path}/`),
        ];
    });
}
const parseNpm = (text) => {
    const { packages, dependencies, ...rest } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asFields */ .qI)(JSON.parse(text));
    if (packages === undefined && dependencies === undefined && !('lockfileVersion' in rest)) {
        throw new SyntaxError('Expected packages.');
    }
    const entries = Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asFields */ .qI)(packages));
    const isInstalled = (path) => `/${path}`.includes(`/${FOLDER}`);
    const modern = entries
        .filter(([path]) => isInstalled(path))
        .map(([path, entry]) => installed(path, (0,_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .asFields */ .qI)(entry)));
    const projects = entries
        .filter(([path]) => !isInstalled(path))
        .map(([path, entry]) => [path || '(root)', entry]);
    return {
        packages: [...modern, ...nested(dependencies)],
        rest: { ...rest, packages: Object.fromEntries(projects) },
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
