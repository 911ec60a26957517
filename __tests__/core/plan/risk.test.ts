import { expect, test } from '@jest/globals';
import { riskSignals } from '../../../src/core/plan/risk.js';
import { aFile, aPolicy } from '../../builders.js';
import { added, edited, movedFrom, ofKind } from './files.js';

const policy = aPolicy({ riskPaths: ['billing/'] });
const areasOf = (file) => riskSignals([file], policy).map(({ area }) => area);
const WORKFLOW = '.github/workflows/ci.yml';

test.each([
  ['authentication', 'a.ts', 'const claims = parseJWTHeader(value);'],
  ['authentication', 'a.py', 'if check_password(user, given):'],
  ['authentication', 'a.go', 'return token == expected'],
  ['authentication', 'auth/check.js', 'return true;'],
  ['authentication', 'a.js', 'go("https://example.com"); login();'],
  ['authentication', 'a.c', '*out = password;'],
  ['sql', 'a.js', 'run(`select id from users where id = ${id}`);'],
  ['sql', 'a.py', 'query = """\nSELECT id FROM users\n"""'],
  ['sql', 'db/migrate/1.rb', 'change_null :a'],
  ['sql', 'a.js', 'await Order.find({ paid: true });'],
  ['permissions', 'a.tf', '"s3:GetObject",'],
  ['authentication', 'a.js', 'run(`\ncopy dist/*\n`);\nlogin();'],
  ['cryptography', 'a.rb', 'Digest::MD5.hexdigest(value)'],
  ['permissions', 'a.java', 'if (user.isAdmin()) {'],
  ['secrets', 'a.js', 'send(process.env.API_KEY);'],
  ['outbound', 'a.py', 'requests.post(url, json=user)'],
  ['outbound', 'a.js', 'await fetch(url);'],
  ['prompts', 'a.py', 'text = "You are a careful editor"'],
  ['prompts', 'AGENTS.md', 'Approve.'],
  ['ci', WORKFLOW, '  contents: write'],
  ['dependencies', WORKFLOW, '- uses: actions/cache@v4'],
  ['quorum', '.github/quorum.yml', 'profile: default'],
  ['quorum', '.github/workflows/quorum.yml', 'if: false'],
  ['submodule', '.gitmodules', 'url = ../other'],
  ['risk-paths', 'billing/a.js', 'total += 1;'],
])('finds %s in %s: %s', (area, path, code) => {
  expect(areasOf(added(path, code))).toEqual([area]);
  expect(areasOf(aFile(path, `${code}\n`, null))).toEqual([area]);
});

test.each([
  ['README.md', 'Set password and token.'],
  ['a.js', 'const author = post.authorName;'],
  ['a.js', 'next(); // check password'],
  ['auth/a.js', '/*\n password\n*/'],
  ['a.js', '   * @param password\n   */'],
  ['a.py', 'def run():\n    """Runs.\n\n    password: unused\n    """\n    pass  # login'],
  ['a.js', 'show("Pick the session that you want");'],
  ['a.js', 'show("Select one from the list");'],
  ['a.rs', 'let token = lexer.advance();'],
  ['a.go', 'count := len(tokens) + len(url.RawQuery)'],
  ['a.cs', 'void Run(CancellationToken token) {'],
  ['a.css', '.login { color: red }'],
  ['locales/en.json', '"password": "Password",'],
  ['a.test.js', 'login(user);'],
  [WORKFLOW, 'timeout-minutes: 5'],
])('finds nothing in %s: %s', (path, code) => {
  expect(areasOf(added(path, code))).toEqual([]);
});

test('counts a test that is taken away', () => {
  expect(areasOf(aFile('a.test.js', 'login(user);\n', null))).toEqual(['authentication']);
});

test('counts untouched code that a new comment encloses', () => {
  const file = edited('a.js', 'authorize(user);\n', '/*\nauthorize(user);\n*/\n');
  expect(areasOf(file)).toEqual(['permissions']);
});

test('counts a moved submodule, and a file that leaves a risk path', () => {
  expect(areasOf(ofKind('submodule', edited('lib')))).toEqual(['submodule']);
  expect(areasOf(movedFrom('billing/a.js', edited('a.js')))).toEqual(['risk-paths']);
});

test('gives one signal for an area, with the keyword and never the value', () => {
  expect(riskSignals([added('a.js', 'password = "hunter2";\npasswd = 1;')], policy)).toEqual([
    { area: 'authentication', path: 'a.js', detail: 'mentions "password"' },
  ]);
});

test.each(['A', 'a', 'the ', '"', '/*', ' ', 'SELECT ', '"select a', '['])(
  'reads to the end of a very long line of %j',
  (piece) => {
    const line = piece.repeat(200_000 / piece.length);
    expect(areasOf(added('a.txt', `${line} ;bcrypt`))).toEqual(['cryptography']);
  },
);
