export const id = 575;
export const ids = [575];
export const modules = {

/***/ 46575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseGoSum: () => (/* binding */ parseGoSum)
/* harmony export */ });
/* harmony import */ var _core_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85563);

const LINE = /^(\S+) (v[^\s/]+)(\/go\.mod)? (\w+:\S+)$/;
const parseGoSum = (text) => {
    const modules = new Map();
    for (const line of (0,_core_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .u)(text).filter((each) => each.trim() !== '')) {
        const [, name, version, manifest, hash] = LINE.exec(line) ?? [];
        if (!name || !version || !hash)
            throw new SyntaxError('Expected a module and its hash.');
        const key = `${name} ${version}`;
        const hashes = [...(modules.get(key)?.hashes ?? []), manifest ? `go.mod:${hash}` : hash];
        modules.set(key, { name, version, sources: [], hashes, edges: [], rest: {} });
    }
    return { packages: [...modules.values()], rest: {} };
};


/***/ })

};
