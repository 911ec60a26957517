export const id = 255;
export const ids = [255];
export const modules = {

/***/ 92636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseBundler: () => (/* binding */ parseBundler)
/* harmony export */ });
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51322);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39191);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80612);



const SOURCES = new Set(['GEM', 'GIT', 'PATH']);
const SPEC = /^ {4}(\S+) \((\S+)\)$/;
const EDGE = /^ {6}\S+( \(.*\))?$/;
const CHECKSUM = /^ {2}(\S+ \(\S+\))(?: (\S+))?$/;
function sectionsOf(text) {
    const sections = [];
    for (const line of (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(text).filter((each) => each.trim() !== '')) {
        const section = sections.at(-1);
        if (/^[A-Z][A-Z ]*$/.test(line))
            sections.push({ title: line, lines: [] });
        else if (section && line.startsWith('  '))
            section.lines.push(line);
        else
            throw new SyntaxError('Expected a section.');
    }
    return sections;
}
/** Each gem carries its section's heading and options, which say where it comes from. */
function gemsOf({ title, lines }) {
    const start = lines.indexOf('  specs:');
    const options = lines.slice(0, start).map((line) => line.slice(2));
    if (start < 0 || !options.every((option) => /^[a-z_]+: \S+$/.test(option))) {
        throw new SyntaxError('Expected options, then specs.');
    }
    const kind = title === 'GEM' ? '' : `${title.toLowerCase()} `;
    const remotes = options.flatMap((option) => (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(/^remote: (.*)/.exec(option)?.[1]));
    const source = [title, ...options].join(' ');
    const gems = [];
    let needs = [];
    for (const line of lines.slice(start + 1)) {
        const [, name, version] = SPEC.exec(line) ?? [];
        const gem = gems.at(-1);
        if (name && version) {
            needs = [];
            gems.push({
                node: { source },
                name,
                version,
                sources: remotes.map((remote) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceAt */ .Pf)(kind + remote)),
                hashes: [],
                usualPlaces: [['specs']],
                shorten: (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)({ source: 'GEM remote: https://rubygems.org/' }),
            });
        }
        else if (gem && EDGE.test(line)) {
            needs.push(line.trim());
            gem.node.dependencies = needs;
        }
        else
            throw new SyntaxError('Expected a gem or what it needs.');
    }
    return gems;
}
const parseBundler = (text) => {
    const packages = [];
    const others = [];
    const labelOf = ({ name, version }) => `${name} (${version})`;
    for (const section of sectionsOf(text)) {
        const gems = SOURCES.has(section.title) ? gemsOf(section) : [];
        packages.push(...gems);
        if (gems.length > 0)
            continue;
        const byLabel = new Map(packages.map((gem) => [labelOf(gem), gem]));
        const lines = [];
        for (const line of section.lines) {
            const [, label = '', hash] = (section.title === 'CHECKSUMS' && CHECKSUM.exec(line)) || [];
            const gem = byLabel.get(label);
            if (gem && hash && gem.hashes.length === 0) {
                gem.node.checksum = hash;
                gem.hashes.push(hash);
            }
            else
                lines.push(line.slice(2));
        }
        others.push([section.title, lines]);
    }
    (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseRepeats */ .Zf)(others.map(([title]) => title));
    (0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseRepeats */ .Zf)(packages.map(labelOf));
    const document = Object.fromEntries(others);
    document.specs = packages.map(({ node }) => node);
    return { document, packages, checksums: /^checksum$/ };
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
