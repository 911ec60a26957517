export const id = 5570;
export const ids = [5570];
export const modules = {

/***/ 45570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOtherTree: () => (/* binding */ readOtherTree)
/* harmony export */ });
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55529);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57918);



const KINDS = { '120000': 'symlink', '160000': 'submodule' };
/** The last two are what an empty repository and an unknown ref give. */
const UNREADABLE = [403, 404, 409, 422];
/** Null when it does not exist, or the token may not read it: GitHub does not say which. */
async function readOtherTree(github, { ref, ...name }) {
    const fullName = `${name.owner}/${name.repo}`;
    const purpose = { to: `read the policy in ${fullName}`, needs: 'contents: read' };
    const answer = await (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessAbsent */ .QY)(() => github.send(purpose, async ({ rest }) => {
        // By its full name, so that a tag cannot stand in for the default branch.
        const defaultTip = async () => {
            const { default_branch: branch } = (await rest.repos.get(name)).data;
            return (await rest.git.getRef({ ...name, ref: `heads/${branch}` })).data.object.sha;
        };
        const tree_sha = ref ?? (await defaultTip());
        return rest.git.getTree({ ...name, tree_sha, recursive: '1' });
    }), UNREADABLE);
    if (answer === null)
        return null;
    if (answer.data.truncated)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${fullName} has more files than GitHub lists. Move the policy to a smaller repository.`);
    const entries = answer.data.tree
        .filter(({ type }) => type !== 'tree')
        .map(({ path, mode, sha }) => ({ path, kind: KINDS[mode] ?? 'file', oid: sha }));
    async function read(path) {
        const entry = entries.find((each) => each.path === path);
        if (!entry || entry.kind === 'submodule')
            return null;
        const { data } = await github.send(purpose, ({ rest }) => rest.git.getBlob({ ...name, file_sha: entry.oid }));
        const bytes = Buffer.from(data.content, 'base64');
        return (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g)(bytes, await (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .binaryFormat */ .j)(bytes))?.text ?? null;
    }
    return {
        list: () => Promise.resolve(entries),
        read,
        grep: () => Promise.reject(new Error(`${fullName} cannot be searched.`)),
    };
}


/***/ })

};
