export const id = 983;
export const ids = [983];
export const modules = {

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

/***/ 87983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYarn: () => (/* binding */ parseYarn)
/* harmony export */ });
/* harmony import */ var _core_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85563);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80612);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6782);




const CLASSIC_FIELD = /^( +)("[^"]*"|[^\s"]+) ("[^"]*"|[^\s"]+)$/;
const CLASSIC_TABLE = /^( *)(\S.*):$/;
/** The classic syntax is YAML but for its colons and its lists of quoted keys. */
function classicAsYaml(line) {
    if (/^\s*(#|$)/.test(line))
        return '';
    const [, indent = '', key, value] = CLASSIC_FIELD.exec(line) ?? [];
    if (key && value)
        return `${indent}${key}: ${value}`;
    const [, depth = '', keys] = CLASSIC_TABLE.exec(line) ?? [];
    if (keys === undefined)
        throw new SyntaxError('Expected a field or a table.');
    // An explicit key may be of any length.
    return `${depth}? ${JSON.stringify(keys.replaceAll('"', ''))}\n${depth}:`;
}
/** The package that "name@range" or "alias@npm:name@range" asks for. */
function wantedBy(request) {
    const [name, range] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)(request);
    return /^npm:(@?[^@]+)@/.exec(range)?.[1] ?? name;
}
function locked(key, entry) {
    const { version: declared, resolved, resolution, integrity, checksum, ...more } = entry;
    const { dependencies, optionalDependencies, ...rest } = more;
    const places = key.split(/, */);
    const version = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(declared);
    const [resolvedName, reference] = (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(resolution ?? ''));
    const name = resolvedName || wantedBy(places[0] ?? '');
    const [, tarball, sha1] = /^(.*\.tgz)#(\w+)$/.exec((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(resolved ?? '')) ?? [];
    const aliases = places.map((place) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)(place)[0]).filter((each) => each !== name);
    return {
        name,
        version,
        sources: [
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(tarball ?? resolved).map((url) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .tarballSource */ .Cm)(url, name, version)),
            ...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(reference === `npm:${version}` ? '' : reference).map(_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf),
        ],
        hashes: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(integrity, checksum, sha1),
        edges: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .edgesOf */ .q4)(dependencies, optionalDependencies),
        places,
        rest: { ...rest, 'installed as': aliases },
    };
}
const parseYarn = (text) => {
    const isBerry = /^__metadata:/m.test(text);
    const yaml = isBerry ? text : (0,_core_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .u)(text).map(classicAsYaml).join('\n').trim() || '{}';
    const { __metadata, ...entries } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .h)(yaml);
    return {
        packages: Object.entries(entries).map(([key, entry]) => locked(key, (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .asFields */ .qI)(entry))),
        rest: { __metadata },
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
