export const id = 6575;
export const ids = [6575];
export const modules = {

/***/ 46575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseGoSum: () => (/* binding */ parseGoSum)
/* harmony export */ });
/* harmony import */ var _core_change_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51322);

const LINE = /^([^\s@]+) (v[^\s/]+)(\/go\.mod)? (\w+:\S+)$/;
/** A module has one hash for its code and one for its go.mod. */
const parseGoSum = (text) => {
    const document = { code: {}, 'go.mod': {} };
    const lines = (0,_core_change_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(text).filter((each) => each.trim() !== '');
    const packages = lines.map((line) => {
        const [, name, version, manifest, hash] = LINE.exec(line) ?? [];
        if (!name || !version || !hash)
            throw new SyntaxError('Expected a module and its hash.');
        const [table, key, node] = [
            document[manifest ? 'go.mod' : 'code'],
            `${name}@${version}`,
            { hash },
        ];
        if (key in table)
            throw new SyntaxError('Expected each module once.');
        table[key] = node;
        const usualPlaces = Object.keys(document).map((section) => [section, key]);
        // Versions often share a go.mod, so its hash alone does not tell them apart.
        return { node, name, version, sources: [], hashes: [line], usualPlaces };
    });
    return { document, packages, checksums: /^hash$/ };
};


/***/ })

};
