import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { testNaming } from '../../src/fix/agents/planner.js';
import { parseTask } from '../../src/fix/task.js';
import { applyEdit } from '../../src/fix/workspace/edits.js';
import { CHECKERS, refusalToWrite } from '../../src/fix/workspace/ownership.js';

const ROLES = ['engineer', ...CHECKERS];
const access = {
  scope: ['src/', 'app/[id]/page.tsx', 'index.js', '**/*.css', 'test_service_named.js', '!*.snap'],
  inherited: ['src/test_security_old.js', 'test_service_old.js', 'test_service_named.js'],
  'test-engineer': 'test_service_*',
  adversary: 'test_security_*',
};
const existing = ['src/total.js', 'README.md', 'src/test_security_a.js'];
const writersOf = (path, within = access) =>
  ROLES.filter((role) => refusalToWrite(role, path, within, existing) === null);

test.each([
  ['src/total.js', ['engineer']],
  ['src/new/file.js', ['engineer']],
  ['app/[id]/page.tsx', ['engineer']],
  ['src/test_service_a.js', ['test-engineer']],
  ['src/test_security_a.js', ['adversary']],
  ['src/TEST_Security_b.js', ['adversary']],
  ['test_service_a/test_security_b.js', ['adversary']],
  ['src/test_service_client/index.js', ['engineer']],
  ['test_service_named.js', ['engineer']],
  ['index.js', ['engineer']],
  ['lib/a.css', ['engineer']],
  ...[
    ...['lib/index.js', 'lib/src/a.js', 'src/deep/a.snap', 'test_security_a/conftest.py'],
    ...['src/test_security_old.js', 'test_service_old.js', 'test_service_OLD.js'],
    ...['', '.', 'README.md', 'app/i/page.tsx', 'src/', 'src//a.js', './src/a.js'],
    ...['..', '../test_service_a', 'src/../README.md', 'test_security_a/../README.md', 'src/.. /a'],
    ...['/src/total.js', '/tmp/test_security_a', 'C:/src/a.js', 'src\\..\\README.md', 'src/a\0'],
    ...['src/Total.js', 'SRC/test_service_a', 'src/total.js.', 'src/Test_security_a.js'],
    ...[
      '.git/test_service_a',
      'src/.git/config',
      'src/.GIT/config',
      'src/git~1/a',
      'src/.g\u200Cit/a',
    ],
  ].map((path) => [path, []]),
])('%j may be written by %j', (path, writers) => {
  expect(writersOf(path)).toEqual(writers);
});

test.each([
  ['abuse/', 'abuse/deep/a.js', true],
  ['test/abuse', 'test/abuse/a.js', true],
  ['test/abuse/**', 'test/abuse/deep/a.js', true],
  ['test/abuse_*', 'test/abuse_a.js', true],
  ['test/abuse_*', 'test/abuse_a/b.js', false],
])('whether the setting %s gives a checker %s is %s', (adversary, path, given) => {
  expect(writersOf(path, { ...access, adversary })).toEqual(given ? ['adversary'] : []);
});

test('no file has two writers, in any letter case, however the patterns overlap', () => {
  const name = fc.constantFrom(
    'src',
    'lib',
    'a.js',
    'test_service_a',
    'test_security_a',
    '..',
    '.',
  );
  const pattern = fc.oneof(name, fc.constantFrom('*', '*.js', 'test_*', 'src/**', '!a.js', 'LIB'));
  const territories = fc.record({
    scope: fc.array(pattern),
    inherited: fc.array(name),
    'test-engineer': pattern,
    adversary: pattern,
  });
  fc.assert(
    fc.property(fc.array(name, { minLength: 1, maxLength: 3 }), territories, (parts, within) => {
      const path = parts.join('/');
      const writers = [path, path.toUpperCase()].flatMap((each) => writersOf(each, within));
      expect(new Set(writers).size).toBeLessThanOrEqual(1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [
    'src/a.js',
    ['src/a.test.js', 'test/data/b.js', 'test/data/c.js'],
    'src/test_security_a.test.js',
  ],
  ['src/a.tsx', ['src/b.spec.ts'], 'src/test_security_a.spec.tsx'],
  ['a.py', ['tests/conftest.py', 'tests/test_a.py'], 'tests/test_security_a.py'],
  [
    'api/a.py',
    ['web/a.test.ts', 'web/b.test.ts', 'api/tests/test_a.py'],
    'api/tests/test_security_a.py',
  ],
  ['a.go', ['a_test.go'], 'test_security_a_test.go'],
  ['A.java', ['src/test/java/ATest.java'], 'src/test/java/TestSecurityATest.java'],
  ['lib/a.rb', ['spec/spec_helper.rb', 'spec/a_spec.rb'], 'spec/test_security_a_spec.rb'],
  ['src/lib.rs', ['tests/total.rs'], 'tests/test_security_a.rs'],
])('for %s among %j, the adversary writes %s', (source, tests, own) => {
  const { example, ...names } = testNaming([source, ...tests], [source]);
  const within = { scope: [source], inherited: tests, ...names };
  expect(writersOf(own, within)).toEqual(['adversary']);
  expect(writersOf(own.replace(/ecurity/, 'ervice'), within)).toEqual(['test-engineer']);
  expect(writersOf(own.replace(/(?:[._](?:test|spec)|Test)?\.\w+$/, '.txt'), within)).toEqual([]);
  expect(tests).toContain(example);
});

test.each([
  [{ goal: '' }, '"goal" must'],
  [{ read: [] }, '"read" must'],
  [{ read: ['src/gone.js'] }, 'not in the project'],
  [{ scope: ['**'] }, 'not everything'],
  [{ scope: '.' }, 'not everything'],
  [{ scope: ['../other'] }, "the project's root"],
  [{ scope: ['total.js'] }, 'such as src/total.js'],
  [{ test: '' }, '"test" must'],
  [{ tests: 'make' }, 'no key of a task'],
])('a task with %j is refused', (fields, cause) => {
  const text = JSON.stringify({
    goal: 'It adds up.',
    read: 'src',
    scope: 'src',
    test: 'make',
    ...fields,
  });
  expect(() => parseTask('task.yml', text, { paths: existing, usualTest: null })).toThrow(cause);
});

test.each([
  ['a\nb\r\nc\n', { oldText: 'c', newText: 'C\nD' }, 'a\nb\r\nC\nD\n'],
  ['a\nb\r\nc\n', { content: 'new\na\nb\nc\n' }, 'new\na\nb\r\nc\n'],
  ['a\nb\r\nc\n', { oldText: 'b', newText: 'B' }, 'a\nB\r\nc\n'],
  ['x\r\nx\nx\r\ny', { oldText: 'y', newText: 'y\nz' }, 'x\r\nx\nx\r\ny\r\nz'],
  ['a\r\nb\r\n', { content: 'a' }, 'a'],
  ['a\r\n', { content: '' }, ''],
])('%j, edited by %j, keeps the ending of each line', (real, edit, edited) => {
  expect(applyEdit(real, real, edit)).toBe(edited);
});

test('lines that are masked alike each get their own secret back', () => {
  const masked = '⟨masked:key⟩\n⟨masked:key⟩\nend\n';
  expect(applyEdit('one\ntwo\nend\n', masked, { oldText: 'end', newText: 'END' })).toBe(
    'one\ntwo\nEND\n',
  );
});
