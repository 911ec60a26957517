/** What each folder of src/ may import, besides itself. */
const ENGINE = ['core', 'git', 'intake', 'scan', 'model', 'agent', 'review', 'report'];
const MAY_IMPORT = {
  core: [],
  git: ['core'],
  intake: ['core'],
  scan: ['core'],
  model: ['core'],
  agent: ['core', 'model'],
  review: ['core', 'scan', 'model', 'agent'],
  report: ['core'],
  github: ['core'],
  runtime: ['core'],
  gate: [...ENGINE, 'runtime', 'github'],
  fix: ENGINE,
  mcp: ['core', 'report'],
  board: [...ENGINE, 'runtime', 'mcp'],
  history: [...ENGINE, 'runtime', 'github', 'gate'],
  action: [...ENGINE, 'runtime', 'github', 'gate'],
  cli: [...ENGINE, 'runtime', 'github', 'gate', 'fix', 'mcp', 'board', 'history'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      forbid(
        `layer-${folder}`,
        { path: `^src/${folder}/` },
        { path: '^(src|dev|__tests__)/', pathNot: `^src/(${[folder, ...others].join('|')})/` },
      ),
    ),
    forbid(
      'known-folders',
      { path: '^src/', pathNot: `^src/(${Object.keys(MAY_IMPORT).join('|')})/` },
      {},
    ),
    forbid(
      'rules-do-no-io',
      { path: '^src/core/' },
      { dependencyTypes: ['core'], pathNot: '^(node:)?(crypto|buffer|path)$' },
    ),
    forbid('one-github-client', { path: '^src/', pathNot: '^src/github/' }, { path: '@octokit/' }),
    forbid(
      'one-model-client',
      { path: '^src/', pathNot: '^src/model/' },
      { path: '@anthropic-ai/' },
    ),
    forbid(
      'runner-in-action-only',
      { path: '^src/', pathNot: '^src/action/' },
      { path: '@actions/' },
    ),
    forbid('no-cycles', { path: '^src/' }, { circular: true }),
    forbid('no-missing-imports', { path: '^src/' }, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
