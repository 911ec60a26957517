import { expect, test } from '@jest/globals';
import { ground, placedAt } from '../../src/core/findings/location/grounding.js';
import { aChangeOf, aFinding } from '../builders.js';

const source = {
  ...aChangeOf(
    {
      'cart.js': 'function total(cart) {\n  check(cart);\n  log(cart);\n  return sum(cart);\n}\n',
      'caller.js': 'show(total(cart));\n',
    },
    {
      'cart.js':
        'function total(cart) {\n  log(cart);\n  const net = sum(cart);\n  log(cart);\n  return net\n    * RATE;\n}\n',
      'rate.js': 'export const RATE = 1.2;\r\nconst mark = "\u202e";\r\n',
    },
  ),
  describe: (file) => `${file.path} (now executable)`,
};
const place = async (quote, citation = {}) => {
  const found = await ground(
    { path: 'cart.js', line: 1, side: 'head', quote, ...citation },
    source,
  );
  return found && `${found.side} ${found.path}:${found.line}-${found.endLine}`;
};

test.each([
  ['a wrong line is corrected', 'const net = sum(cart);', { line: 40 }, 'head cart.js:3-3'],
  ['spacing and wrapping do not matter', 'return net * RATE;', {}, 'head cart.js:5-6'],
  ['a copied gutter is ignored', '+5|   return net\n+6|     * RATE;', {}, 'head cart.js:5-6'],
  ['copied diff marks are ignored', '+  return net\n+    * RATE;', {}, 'head cart.js:5-6'],
  ['of two places the stated one wins', 'log(cart);', { line: 2 }, 'head cart.js:2-2'],
  ['failing that, the changed one', 'log(cart);', { line: 1 }, 'head cart.js:4-4'],
  ['it moves to the changed file that holds it', 'RATE = 1.2', {}, 'head rate.js:1-1'],
  [
    'an unchanged file counts when it is named',
    'show(total(cart));',
    { path: 'caller.js' },
    'head caller.js:1-1',
  ],
  ['an unchanged file is not searched otherwise', 'show(total(cart));', {}, null],
  ['a removed line stands at the base', 'check(cart);', { side: 'base' }, 'base cart.js:2-2'],
  ['a removed line is not held against the head', 'check(cart);', {}, null],
  [
    'a line that was kept is taken from the head',
    'function total(cart) {',
    { side: 'base' },
    'head cart.js:1-1',
  ],
  ['a hidden character is quoted as it was shown', 'mark = "⟨U+202E⟩"', {}, 'head rate.js:2-2'],
  ["a file's heading can be quoted", 'now executable', {}, 'head cart.js:0-0'],
  ['an invented line is nowhere', 'eval(cart)', {}, null],
  ['the tail of a word is no quote', 'otal(cart)', {}, null],
  ['punctuation is no quote', ');\n}', {}, null],
  ['nor is nothing', '', {}, null],
])('%s', async (_, quote, citation, expected) => {
  expect(await place(quote, citation)).toBe(expected);
});

test.each([
  ['is kept as it is', 'const net = sum(cart);', '  const net = 0;', '  const net = 0;'],
  ['gets its indentation back', 'const net = sum(cart);', 'const net = 0;', '  const net = 0;'],
  [
    'is indented throughout',
    'const net = sum(cart);',
    'if (a) {\n  b();\n}',
    '  if (a) {\n    b();\n  }',
  ],
  ['is indented where it is not yet', 'const net = sum(cart);', 'a();\n  b();', '  a();\n  b();'],
  ['is dropped when the quote is part of a line', 'const net', 'let net', ''],
])('a suggestion %s', async (_, quote, suggestion, expected) => {
  const finding = aFinding({ path: 'cart.js', quote, suggestion });
  expect(placedAt(finding, await ground(finding, source)).suggestion).toBe(expected);
});

test.each([
  ['a long quote', 'const total7 = price(cart7, items) * rate + shipping;'],
  ['one that ends inside a word', 'price(cart7, ite'],
  ['one over two lines', 'shipping; 合計を返す7'],
  ['one with no Latin word', '計を返す7'],
])('%s is found among many alike files', async (_, quote) => {
  const text = (n) =>
    `const total${n} = price(cart${n}, items) * rate + shipping;\n合計を返す${n}\n`;
  const files = Object.fromEntries([...Array(9).keys()].map((n) => [`${n}.js`, text(n)]));
  const citation = { path: 'other.js', line: 1, side: 'head', quote };
  expect(await ground(citation, aChangeOf({}, files))).toMatchObject({ path: '7.js' });
});
