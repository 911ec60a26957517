export const id = 255;
export const ids = [255];
export const modules = {

/***/ 70255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseBundler: () => (/* binding */ parseBundler)
/* harmony export */ });
/* harmony import */ var _core_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85563);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80612);



const SOURCES = new Set(['GEM', 'GIT', 'PATH']);
const SPEC = /^ {4}(\S+) \((\S+)\)$/;
const EDGE = /^ {6}(\S+)(?: \((.*)\))?$/;
const CHECKSUM = /^ {2}(\S+ \(\S+\))(?: (\S+))?$/;
function sectionsOf(text) {
    const sections = [];
    for (const line of (0,_core_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(text).filter((each) => each.trim() !== '')) {
        const section = sections.at(-1);
        if (/^[A-Z][A-Z ]*$/.test(line))
            sections.push({ title: line, lines: [] });
        else if (section && line.startsWith(' '))
            section.lines.push(line);
        else
            throw new SyntaxError('Expected a section.');
    }
    return sections;
}
function gemsOf({ title, lines }) {
    const kind = title === 'GEM' ? '' : `${title.toLowerCase()} `;
    const remotes = lines.flatMap((line) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(/^ {2}remote: (.*)/.exec(line)?.[1]));
    const sources = remotes.map((remote) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(kind + remote));
    const options = [];
    const gems = [];
    for (const line of lines.filter((each) => !/^ {2}(remote: |specs:$)/.test(each))) {
        const [, name, version] = SPEC.exec(line) ?? [];
        const [, needed, range] = EDGE.exec(line) ?? [];
        const gem = gems.at(-1);
        if (name && version) {
            gems.push({ name, version, sources, hashes: [], edges: [], rest: { source: options } });
        }
        else if (needed && gem)
            gem.edges.push((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(needed, range).join(' '));
        else
            options.push(line.trim());
    }
    return gems;
}
const parseBundler = (text) => {
    const packages = [];
    const rest = {};
    for (const section of sectionsOf(text)) {
        const gems = SOURCES.has(section.title) ? gemsOf(section) : [];
        packages.push(...gems);
        if (gems.length > 0)
            continue;
        const byLabel = new Map(packages.map((gem) => [`${gem.name} (${gem.version})`, gem]));
        for (const line of section.lines) {
            const [, label = '', hash] = (section.title === 'CHECKSUMS' && CHECKSUM.exec(line)) || [];
            const gem = byLabel.get(label);
            if (gem)
                gem.hashes.push(...(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(hash));
            else
                (rest[section.title] ??= []).push(line.trim());
        }
    }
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
