import { createHash } from 'node:crypto';

const hash = (seed, kind = 'sha256', encoding = 'hex') =>
  createHash(kind).update(seed).digest(encoding);
const sri = (seed) => `sha512-${hash(seed, 'sha512', 'base64')}`;
const tarball = (name, v) => `https://registry.npmjs.org/${name}/-/${name}-${v}.tgz`;
const json = (value) => JSON.stringify(value, null, 2);

const npmEntry = (name, v) => ({
  version: v,
  resolved: tarball(name, v),
  integrity: sri(name + v),
});

const npm = (v) =>
  json({
    lockfileVersion: 2,
    packages: {
      '': { name: 'app', dependencies: { left: '^1' } },
      'node_modules/left': {
        ...npmEntry('left', v),
        license: 'MIT',
        hasInstallScript: true,
        dependencies: { right: '^3' },
        engines: { node: '>=20' },
        bin: { left: 'run.js' },
        os: ['linux', 'darwin'],
      },
      'node_modules/left/node_modules/right': { ...npmEntry('right', '3.0.0'), dev: true },
      'node_modules/own': { resolved: 'packages/own', link: true },
    },
    dependencies: {
      left: {
        ...npmEntry('left', v),
        requires: { right: '^3' },
        dependencies: { right: npmEntry('right', '3.0.0') },
      },
    },
  });

const pnpm = (v) => `lockfileVersion: '9.0'
importers:
  .:
    dependencies:
      left:
        specifier: ^1
        version: ${v}(right@3.0.0)
packages:
  left@${v}:
    resolution: {integrity: ${sri(v)}}
    deprecated: old
    hasBin: true
  right@3.0.0:
    resolution: {integrity: ${sri('right')}, tarball: https://mirror.example/right.tgz}
snapshots:
  left@${v}(right@3.0.0):
    dependencies:
      own: link:packages/own
      right: 3.0.0
  right@3.0.0: {}
`;

const classic = (v) => `# yarn lockfile v1

"left@>= 1", left@^1:
  version "${v}"
  resolved "${tarball('left', v)}#${hash(v, 'sha1')}"
  integrity ${sri(v)}
  dependencies:
    right "^3"

right@^3:
  version "3.0.0"
  resolved "https://git.example/right.git#abc"
`;

const berry = (v) => `__metadata:
  version: 8
"left@npm:^1, left@npm:^1.1":
  version: ${v}
  resolution: "left@npm:${v}"
  dependencies:
    right: "npm:^3"
  checksum: 10c0/${hash(v, 'sha512')}
  conditions: os=linux
  languageName: node
  linkType: hard
`;

const bun = (v) => `{
  "lockfileVersion": 1,
  "workspaces": { "": { "name": "app", "dependencies": { "left": "^1", }, }, },
  "trustedDependencies": ["left"],
  "packages": {
    "left": ["left@${v}", "", { "dependencies": { "right": "^3" }, "bin": "run.js" }, "${sri(v)}"],
    "left/right": ["right@3.0.0", "https://mirror.example/right.tgz", {}, "${sri('right')}"],
    "fork": ["fork@github:acme/fork#abc", { "os": "linux" }, "acme-fork-abc"],
    "own": ["own@workspace:packages/own"],
  },
}`;

const cargo = (v) => `version = 4
[[package]]
name = "left"
version = "${v}"
source = "registry+https://github.com/rust-lang/crates.io-index"
checksum = "${hash(v)}"
dependencies = ["right 3.0.0", "own"]
[[package]]
name = "right"
version = "3.0.0"
source = "git+https://git.example/right?rev=abc#abc"
`;

const go = (v) => `go.example/left v${v} h1:${hash(v, 'sha256', 'base64')}
go.example/left v${v}/go.mod h1:${hash('mod', 'sha256', 'base64')}
go.example/right v3.0.0/go.mod h1:${hash('right', 'sha256', 'base64')}
`;

const poetryFiles = (v) => `[
  {file = "left-${v}.tar.gz", hash = "sha256:${hash(v)}"},
  {file = "left-${v}-py3-none-any.whl", hash = "sha256:${hash(`wheel${v}`)}"},
]`;

const poetry = (isOld) => (v) =>
  `[[package]]
name = "left"
version = "${v}"
description = "Pads"
optional = false
${isOld ? '' : `files = ${poetryFiles(v)}`}
[package.dependencies]
right = {version = ">=3", markers = "os_name == 'nt'"}
[package.source]
type = "legacy"
url = "https://mirror.example/simple"
[metadata]
content-hash = "abc"
${isOld ? `[metadata.files]\nleft = ${poetryFiles(v)}` : ''}
`;

const pypi = (file) =>
  `url = "https://files.pythonhosted.org/packages/ab/cd/${hash(file).slice(4)}/${file}", hash = "sha256:${hash(file)}"`;

const uv = (v) => `version = 1
[[package]]
name = "left"
version = "${v}"
source = { registry = "https://pypi.org/simple" }
dependencies = [{ name = "right", marker = "os_name == 'nt'" }]
sdist = { ${pypi(`left-${v}.tar.gz`)}, size = 10 }
wheels = [
  { ${pypi(`left-${v}-py3-none-any.whl`)} },
  { ${pypi(`left-${v}-cp313-abi3-win32.whl`)} },
]
[[package]]
name = "right"
version = "3.0.0"
source = { editable = "packages/right" }
`;

const bundler = (v) => `GIT
  remote: https://git.example/right.git
  revision: abc
  specs:
    right (3.0.0)

GEM
  remote: https://rubygems.org/
  specs:
    left (${v})
      right (>= 3)

DEPENDENCIES
  right!

CHECKSUMS
  left (${v}) sha256=${hash(v)}
`;

const composer = (v) =>
  json({
    packages: [
      {
        name: 'acme/left',
        version: v,
        source: {
          type: 'git',
          url: 'https://github.com/acme/left.git',
          reference: hash(v, 'sha1'),
        },
        dist: {
          type: 'zip',
          url: `https://api.github.com/repos/acme/left/zipball/${hash(v, 'sha1')}`,
          reference: hash(v, 'sha1'),
        },
        require: { 'acme/right': '^3' },
        autoload: { files: ['first.php', 'second.php'] },
        description: 'Pads',
      },
    ],
    'packages-dev': [{ name: 'acme/right', version: '3.0.0', type: 'composer-plugin' }],
  });

/** A small lock file of each format, given the version of its package `left`. */
export const SAMPLES = [
  ['npm', 'package-lock.json', npm],
  ['pnpm', 'pnpm-lock.yaml', pnpm],
  ['classic Yarn', 'yarn.lock', classic],
  ['Yarn Berry', 'yarn.lock', berry],
  ['Bun', 'bun.lock', bun],
  ['Cargo', 'Cargo.lock', cargo],
  ['Go', 'go.sum', go],
  ['Poetry', 'poetry.lock', poetry(false)],
  ['old Poetry', 'poetry.lock', poetry(true)],
  ['uv', 'uv.lock', uv],
  ['Bundler', 'Gemfile.lock', bundler],
  ['Composer', 'composer.lock', composer],
];
