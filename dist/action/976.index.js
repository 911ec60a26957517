export const id = 976;
export const ids = [976];
export const modules = {

/***/ 47595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePoetry: () => (/* binding */ parsePoetry),
/* harmony export */   parseUv: () => (/* binding */ parseUv)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80612);



const normal = (name) => name.toLowerCase().replace(/[-_.]+/g, '-');
/** A wheel or an archive stands for its host, once it proves to be the entry's own. */
function fileSources(location, name, version) {
    const file = location.slice(location.lastIndexOf('/') + 1).replace(/%2b/gi, '+');
    const stem = `${normal(name)}-${normal(version)}-`;
    const isOwn = normal(file).startsWith(stem) && !/^-\d+-/.test(normal(file).slice(stem.length - 1));
    if (!isOwn || /[?#]/.test(location))
        return [(0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .misnamed */ .H9)(location)];
    return (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(/^\w+:\/\/[^/]*/.exec(location)?.[0]).map(_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceAt */ .Pf);
}
function withFiles(entry, listed) {
    const { name: declared, version: locked, ...rest } = entry;
    const [name, version] = [(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(declared), (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(locked ?? '')];
    const files = listed.map((each) => {
        const { url, file, hash, ...more } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(each);
        const others = Object.entries(more).filter(([key]) => !/^(size|upload[-_]time)$/.test(key));
        return { locations: (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(url, file), hash, others: Object.fromEntries(others) };
    });
    const unhashed = files.filter(({ hash }) => hash === undefined);
    return {
        name,
        version,
        sources: files.flatMap(({ locations }) => locations.flatMap((location) => fileSources(location, name, version))),
        hashes: files.flatMap(({ hash }) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(hash)),
        rest: {
            ...rest,
            files: files.map(({ others }) => others).filter((each) => Object.keys(each).length > 0),
            'files with no hash': unhashed.flatMap(({ locations }) => locations),
        },
    };
}
const parsePoetry = (text) => {
    const { package: entries, metadata, ...rest } = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    // Older formats list every package's files at the end.
    const { files: table, ...settings } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(metadata);
    const filesByName = new Map(Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(table)).map(([k, v]) => [normal(k), v]));
    const packages = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(entries).map((entry) => {
        const { files, source, dependencies, ...more } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(entry);
        const { type, url, ...pin } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(source);
        const listed = [...(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(files), ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(filesByName.get(normal((0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(more.name))))];
        const locked = withFiles({ ...more, source: pin }, listed);
        const origin = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(type === 'legacy' ? '' : type, url).join(' ');
        const sources = [...(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(origin).map(_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceAt */ .Pf), ...locked.sources];
        return { ...locked, sources, edges: (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .edgesOf */ .q4)(dependencies) };
    });
    return { packages, rest: { ...rest, metadata: settings } };
};
function uvEdge(edge) {
    const { name, ...more } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(edge);
    return Object.keys(more).length > 0 ? `${(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(name)} ${JSON.stringify(more)}` : (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(name);
}
const parseUv = (text) => {
    const { package: entries, ...rest } = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    const packages = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(entries).map((entry) => {
        const { source, sdist, wheels, dependencies, ...more } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(entry);
        const locked = withFiles(more, [...(sdist === undefined ? [] : [sdist]), ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(wheels)]);
        const origins = Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(source)).map(([kind, place]) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceAt */ .Pf)(kind === 'registry' ? (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(place) : `${kind} ${(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(place)}`));
        const sources = [...origins, ...locked.sources];
        return { ...locked, sources, edges: (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(dependencies).map(uvEdge) };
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
