export const id = 7595;
export const ids = [7595];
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



/** PyPI names a file's folder after its hash, and never lets a file's name be used again. */
const PYPI_FOLDER = /^https:\/\/files\.pythonhosted\.org\/packages\/[\da-f]{2}\/[\da-f]{2}\/[\da-f]{60}\//;
const ARCHIVE_FIELD = /^(files\.file|(sdist|wheels)\.url)$/;
const normal = (name) => name.toLowerCase().replace(/[-_.]+/g, '-');
const fileOf = (location) => location.slice(location.lastIndexOf('/') + 1);
/** What follows the name and version in an archive's name, if they are the entry's own. */
function endingOf(file, name, version) {
    const [, stem = '', own, ending] = /^([\w.]+)-(\d[\w.!+]*)((?:-[\w.]+){3,4}\.whl)$/.exec(file) ??
        /^([\w.-]+)-(\d[\w.!+]*)(\.tar\.gz|\.tar\.bz2|\.zip)$/.exec(file) ??
        [];
    return normal(stem) === normal(name) && own === version ? ending : undefined;
}
/** A wheel or an archive stands for its host, once it proves to be the entry's own. */
function fileSources(location, name, version) {
    const file = fileOf(location).replace(/%2b/gi, '+');
    if (!endingOf(file, name, version) || /[?#]/.test(location))
        return [(0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .misnamed */ .H9)(location)];
    return (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(/^\w+:\/\/[^/]*/.exec(location)?.[0]).map(_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceAt */ .Pf);
}
function locked(node, listed) {
    const [name, version] = [(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(node.name), (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(node.version ?? '')];
    const files = listed.map((each) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(each));
    const locations = files.flatMap(({ url, file }) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(url, file));
    (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseRepeats */ .Zf)(locations.map(fileOf));
    const unhashed = files.flatMap(({ url, file, hash }) => (hash ? [] : [url, file]));
    return {
        node,
        name,
        version,
        sources: locations.flatMap((location) => fileSources(location, name, version)),
        hashes: files.flatMap(({ hash }) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(hash)),
        usualPlaces: [['package']],
        shorten(field, value) {
            if (field === 'source.registry' && value === 'https://pypi.org/simple')
                return _lock_js__WEBPACK_IMPORTED_MODULE_2__/* .USUAL */ .VY;
            if (!ARCHIVE_FIELD.test(field) || unhashed.includes(value))
                return undefined;
            const file = field === 'files.file' ? value : value.replace(PYPI_FOLDER, '');
            if (field !== 'files.file' && file === value)
                return undefined;
            const ending = endingOf(file, name, version);
            return ending && `…${ending}`;
        },
    };
}
const parsePoetry = (text) => {
    const document = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    const entries = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(document.package).map((entry) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(entry));
    // Older formats list every package's files at the end.
    const table = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)((0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(document.metadata).files);
    const keys = new Map(Object.keys(table).map((key) => [normal(key), key]));
    const packages = entries.map((node) => {
        const name = normal((0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(node.name));
        const key = keys.get(name);
        const isAlone = () => entries.filter((each) => normal((0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(each.name)) === name).length === 1;
        if (key !== undefined && !('files' in node) && isAlone()) {
            node.files = table[key];
            Reflect.deleteProperty(table, key);
        }
        const { type, url } = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(node.source);
        const origin = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(type === 'legacy' ? '' : type, url).join(' ');
        const own = locked(node, (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(node.files));
        return { ...own, sources: [...(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(origin).map(_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceAt */ .Pf), ...own.sources] };
    });
    return { document, packages, inert: /^description$/, checksums: /^files\.hash$/ };
};
const parseUv = (text) => {
    const document = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    const packages = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(document.package).map((entry) => {
        const node = (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(entry);
        const own = locked(node, [...(node.sdist ? [node.sdist] : []), ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asList */ .DD)(node.wheels)]);
        const origins = Object.entries((0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asFields */ .qI)(node.source)).map(([kind, place]) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceAt */ .Pf)(kind === 'registry' ? (0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(place) : `${kind} ${(0,_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(place)}`));
        return { ...own, sources: [...origins, ...own.sources] };
    });
    return {
        document,
        packages,
        inert: /^(sdist|wheels)\.(size|upload[-_]time)$/,
        checksums: /^(sdist|wheels)\.hash$/,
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
