// The outputs are cut down from real runs, but for RSpec's.
import { expect, test } from '@jest/globals';
import { isNoWorse, testsNamedIn } from '../../src/fix/workspace/failures.js';

const JEST = 'FAIL ./a.test.js (5.1 s)\n  ● total › adds up\nTest Suites: 1 failed, ';
const VITEST = ' FAIL  a.test.js > old\n Test Files  1 failed ';
const PYTEST = '\u001B[31mFAILED test_a.py::test_p[a b] - assert 1 == 2\n';
const GO = '    --- FAIL: TestSum/empty (0.00s)\n';
const RUST = 'test total::sums ... FAILED\nerror: test failed, to rerun pass `--lib`\n';
const TAP = 'ok 1 - does not FAIL\nnot ok 2 - adds up\nnot ok 3 - later # TODO\n1..3\n';

test.each([
  [TAP, ['adds up']],
  ['ℹ fail 1\n✖ failing tests:\ntest at a.js:1:3\n✖ adds up (1.2ms)', ['adds up', 'a.js']],
  [`${JEST}1 skipped, 1 passed, 2 of 3 total`, ['total › adds up', './a.test.js']],
  [`${VITEST}| 1 passed (2)`, ['a.test.js > old']],
  [`ERROR root:a.py:5 x\n${PYTEST}== 1 failed in 0.02s ==`, ['test_a.py::test_p[a b]']],
  [`${'='.repeat(70)}\nFAIL: test_a (m.T) (i=1)\nFAILED (failures=1)`, ['test_a (m.T) (i=1)']],
  [`${GO}FAIL\nexit status 1\nFAIL\tm\t0.003s`, ['TestSum/empty', 'm']],
  ['FAIL\tm [build failed]\nFAIL', ['m [build failed]']],
  [`${RUST}error: 1 target failed:`, ['total::sums']],
  ['2 examples, 1 failure\nrspec ./spec/a_spec.rb:4 # Total adds up', ['Total adds up']],
])('%j names the failures %j', (output, names) =>
  expect(testsNamedIn(output, 'npm run build && npm test').failures).toEqual(names),
);

test.each([
  ['a log line beside an unknown runner', 'ERROR: refused\nFAIL to connect\nnot good'],
  ["a linter's tally", '✖ 3 problems (3 errors, 0 warnings)'],
  ['a later step of an npm script', `> node --test && tsc\n${TAP}`],
  ['Mocha beside another runner', `${TAP}  1 failing`],
  ['jest --bail', `${JEST}1 of 2 total`],
  ['a missed coverage threshold', `${JEST}1 total\nJest: "global" coverage threshold not met`],
  ['vitest --bail', `${VITEST}(2)`],
  ['pytest -x', `${PYTEST}!!!! stopping after 1 failures !!!!\n1 failed in 0.02s`],
  ['a file that pytest cannot load', 'ERROR b.py\n!!!! Interrupted: 1 error !!!!\n1 error in 0.1s'],
  ['a Go package that exits or panics', `${GO}FAIL\tm\t0.004s\nFAIL`],
  ['Cargo without --no-fail-fast', RUST],
])('%s excuses nothing', (_, output) =>
  expect(testsNamedIn(output, 'npm test').failures).toEqual([]),
);

test.each([
  [['a'], ['a', 'b'], true],
  [['a', 'c'], ['a'], false],
  [['a', 'a'], ['a'], false],
  [[], ['a'], false],
])('are %j all among %j: %s', (now, old, are) =>
  expect(isNoWorse({ failures: now, passes: [] }, { failures: old, passes: [] })).toBe(are),
);

test('a test file that exits after an old failure has lost its other tests', () => {
  const [before, after] = ['✔ new (5ms)\n', ''].map((rest) =>
    testsNamedIn(`✖ old (2ms)\n${rest}ℹ fail 1`, 'node --test'),
  );
  expect([isNoWorse(before, before), isNoWorse(after, before)]).toEqual([true, false]);
});
