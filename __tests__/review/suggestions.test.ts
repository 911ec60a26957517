import { expect, test } from '@jest/globals';
import { reindent } from '../../src/core/findings/location/nesting.js';
import { stillParses } from '../../src/scan/syntax.js';
import { aReportedFinding } from '../builders.js';
import { panelRoom, raising } from './panel-room.js';

test.each([
  ['a flush block', 'if a:\n    b()', '    ', '    if a:\n        b()'],
  ['one with a comment', 'if a:  # why\n    b()', '    ', '    if a:  # why\n        b()'],
  ['one with tabs', 'if a:\n\tb()', '\t', '\tif a:\n\t\tb()'],
  ['one after a blank line', '\nif a:\n  b()', '  ', '\n  if a:\n    b()'],
  ['a chain', 'a\n  .b();', '  ', '  a\n    .b();'],
  ['a list item', '- a: 1\n  b: 2', '  ', '  - a: 1\n    b: 2'],
  ['a block whose first line alone is flush', 'if a:\n    b()', '  ', '  if a:\n    b()'],
  ['two statements', 'a()\n    b()', '    ', '    a()\n    b()'],
  ['a line that is moved out on purpose', '  return a', '    ', '  return a'],
  ['a string that indenting would change', 'a = """\nb\n"""', '  ', ''],
])('the nesting of %s', (_, suggestion, indent, expected) => {
  expect(reindent(suggestion, indent)).toBe(expected);
});

test.each([
  ['a.js', 'f(() => {\n  a();\n});', '  b(")");', '  b(;'],
  ['a.py', 'def f():\n    a()\n    c()', '    if a:\n        b(1,\n  2)', '    if a:\n    b()'],
  ['a.py', 'def f():\n    a()\n    c()', '    b("""\n:""")  # so:', '    a()\n      b()'],
  ['a.json', '{\n"a": 1,\n"b": 2}', '"a": 2,', '"a": 2'],
  ['a.yml', 'a:\n  b: 1\n  c: 2', '  b: 2', '  b: *gone'],
  ['a.toml', '[a]\nb = 1', 'b = 2', 'b = two'],
  ['a.c', 'int f() {\nif (a) {\n}}', 'if (b == ")") { // :)', 'if (b) '],
  ['tsconfig.json', '{ // why\n"a": 1,\n"b": 2,}', '"a": "//",', '"a": 2'],
  ['marked.json', '\ufeff{\n"a": 1,\n"b": 2}', '"a": 2,', '"a": 2'],
  ['a.sh', 'a\nb\nc', 'if a; then echo done; fi', 'if a; then b'],
  ['pom.xml', '<a>\n<b>1</b>\n</a>', '<b>2</b><c d=">"/>', '<b>2'],
  ['a.cs', '{\nf("a");\n}', 'f("b");', 'f("b);'],
  ['Makefile', 'a:\n\tb', '\tc \\\n  d', '    c'],
  ['comments.json', '{ // why\n"a": [1]\n}', '"a": [2]', '"a": [2'],
])('%s takes only a line that keeps it whole', async (path, text, good, bad) => {
  const takes = (suggestion) => stillParses(text, { path, line: 2, endLine: 2, suggestion });
  expect([await takes(good), await takes(bad)]).toEqual([true, false]);
});

const room = panelRoom();
const FIRST = 'def f(a):\n    pay(a)\n    log(a)\n';

async function offered(text, suggestion) {
  const finding = aReportedFinding({ path: 'a.py', line: 2, quote: 'pay(a)', suggestion });
  const { findings } = await room.review({
    before: { 'a.py': 'def f(a):\n    log(a)\n' },
    after: { 'a.py': text },
    ledger: room.ledger,
    ...(suggestion && { respond: raising({ code: [finding] }) }),
  });
  return findings[0].suggestion;
}

test('a finding keeps its place and loses a suggestion that does not parse', async () => {
  expect(await offered(FIRST, 'pay((a)')).toBe('');
});

test.each([
  [
    'nests it deeper',
    'def f(a):\n    with b:\n        pay(a)\n',
    '        if a:\n            pay(a)',
  ],
  ['only indents it anew', 'def f(a):\n  pay(a)\n  log(1)\n', '  if a:\n      pay(a)'],
  ['puts it where no statement fits', 'def f(a):\n    log(\n    pay(a)\n    )\n', ''],
])('a stored suggestion after a push that %s', async (_, text, expected) => {
  expect(await offered(FIRST, 'if a:\n    pay(a)')).toBe('    if a:\n        pay(a)');
  expect(await offered(text)).toBe(expected);
});
