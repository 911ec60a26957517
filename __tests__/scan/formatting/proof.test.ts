import { describe, expect, test } from '@jest/globals';
import { proveFormatting } from '../../../src/scan/formatting/proof.js';
import { aChangeOf, someLines } from '../../builders.js';

async function isProved(extension, before, after, overrides = {}) {
  const path = `src/a.${extension}`;
  const { change, trees } = aChangeOf({ [path]: before }, { [path]: after });
  return (await proveFormatting([{ ...change.files[0], ...overrides }], trees)).has(path);
}

test.each([
  ['js', 'a wrapped call', 'f(a,b);x=-1', 'f(\n  a,\n  b\n);\nx = -1\n'],
  ['js', 'line endings', '// Why.\nf();\n', '// Why.\r\nf();\r\n'],
  [
    'js',
    'a re-indented comment',
    '{\n/**\n * Why.\n */\nf()}',
    '{\n  /**\n   * Why.\n   */\n  f()\n}',
  ],
  [
    'js',
    'an indented directive',
    '{\n// @ts-ignore\nf(a,b)\n}',
    '{\n  // @ts-ignore\n  f(a, b)\n}',
  ],
  ['js', 'code below a shebang', '#!/bin/node\nf( )', '#!/bin/node\nf()'],
  ['js', 'code after wide characters', 'f("é😀",1)', 'f("é😀", 1)'],
  ['jsx', 'indented elements', '<a><b c="d"/>hi you</a>', '<a>\n  <b c="d" />\n  hi you\n</a>'],
  ['ts', 'types', 'type A={b:string};let c:A[]=[]', 'type A = { b: string };\nlet c: A[] = []'],
  ['tsx', 'indented text', '<p>\na\nb\n</p>', '<p>\n  a\n  b\n</p>'],
  [
    'py',
    'a wider indent',
    'if a:\n  # Why.\n  f(b = 1,c)\n',
    'if a:\n    # Why.\n    f(b=1,\n      c)\n\n',
  ],
  ['go', 'a spread body', 'package a\nfunc f(){x:=1}', 'package a\n\nfunc f() {\n\tx := 1\n}\n'],
  [
    'java',
    'a spread class',
    'class A{int f(int a,int b){}}',
    'class A {\n  int f(int a,\n    int b) {}\n}',
  ],
  [
    'rs',
    'a spread standard macro',
    '/// Why.\nfn f(){println!("a",b+1);}',
    '/// Why.\nfn f() {\n  println!("a", b + 1);\n}\n',
  ],
  [
    'rb',
    'an indented body',
    'def f(a,b) \nx={a=>1}\nend',
    'def f(a, b)\n  x = { a => 1 }\n\nend\n',
  ],
  ['php', 'a spread body', '<?php\nif($a){f($b);}', '<?php\n\nif ($a) {\n  f($b);\n}\n'],
  ['css', 'a spread rule', 'a>b,c d{top:0;--e: 1;}', 'a > b,\nc  d {\n  top: 0;\n  --e: 1;\n}\n'],
  [
    'js',
    'a call wrapped below prose',
    '// Adds them up.\nf(a,b);',
    '// Adds them up.\nf(\n  a,\n  b\n);',
  ],
  [
    'js',
    'a signature wrapped below its documentation',
    '/**\n * Adds.\n * @param {number} a\n */\nfunction f(a,b){}',
    '/**\n * Adds.\n * @param {number} a\n */\nfunction f(\n  a,\n  b\n) {}',
  ],
  [
    'js',
    'a broken chain',
    'a=b.c().d(e=>!e)?f:g&&h',
    'a = b\n  .c()\n  .d(e => !e)\n  ? f\n  : g &&\n    h',
  ],
  [
    'js',
    'braces',
    'if(a)\n{b();}\nelse\n{c();} function d(){}',
    'if (a) {\n  b();\n} else {\n  c();\n}\nfunction d() {}',
  ],
  ['ts', 'an import', 'import{a}from"a";', 'import { a } from "a";'],
  [
    'py',
    'the space around comments',
    'a=-1 #Why not.\ndef f():pass',
    'a = -1  # Why not.\n\n\ndef f(): pass\n',
  ],
  [
    'py',
    'code below script metadata',
    '# /// script\n# ///\nimport a\nb=1',
    '# /// script\n# ///\nimport a\n\nb = 1',
  ],
  [
    'go',
    'aligned fields',
    'package a\ntype B struct{\nC int // Why.\nDe *B // Why not.\n}\n',
    'package a\n\ntype B struct {\n\tC  int // Why.\n\tDe *B  // Why not.\n}\n',
  ],
  ['rs', 'a derive', '#[derive(A,B)] struct C;', '#[derive(A, B)]\nstruct C;'],
  ['rs', 'code around a macro', 'fn f(){g!(a,b);}', 'fn f() {\n  g!(a,b);\n}'],
])('%s: %s is formatting', async (extension, _, before, after) => {
  expect(await isProved(extension, before, after)).toBe(true);
  expect(await isProved(extension, after, before)).toBe(true);
});

describe('white space with a meaning', () => {
  test.each([
    ['js', 'a string', 'f("a b")', 'f("a  b")'],
    ['js', 'a template', 'f(`a\n${b}`)', 'f(`a\n ${b}`)'],
    ['js', 'line endings in a template', 'f(`a\nb`)', 'f(`a\r\nb`)'],
    ['js', 'a regex', 'f(/a b/)', 'f(/ab/)'],
    ['js', 'return', 'function f(){return 1}', 'function f(){return\n1}'],
    ['js', 'throw', 'throw a', 'throw\na'],
    ['js', 'yield', 'function* f(){yield a}', 'function* f(){yield\na}'],
    ['js', 'async', 'async function f(){}', 'async\nfunction f(){}'],
    ['js', 'an arrow', 'f((a) => b)', 'f((a)\n=> b)'],
    ['js', 'an increment', 'a++\nb', 'a\n++b'],
    ['js', 'code that joins a comment', '// a\nf()', '// a f()'],
    ['js', 'the words of a comment', '// a b\nf()', '// ab\nf()'],
    ['js', 'the ending of a shebang', '#!/bin/node\nf()', '#!/bin/node\r\nf()'],
    ['js', 'the place of a shebang', '#!/bin/node\nf()', '\n#!/bin/node\nf()'],
    [
      'js',
      'a gap below a directive',
      '// eslint-disable-next-line\nf()',
      '// eslint-disable-next-line\n\nf()',
    ],
    ['ts', 'the line below a directive', '// @ts-ignore\nf();\ng();', '// @ts-ignore\nf(); g();'],
    ['ts', 'a template type', 'type A = `a ${B}`', 'type A = `a${B}`'],
    ['ts', 'a modifier', 'abstract class A {}', 'abstract\nclass A {}'],
    ['jsx', 'text', '<p>a b</p>', '<p>a  b</p>'],
    ['jsx', 'a space between elements', '<p><a/> <b/></p>', '<p><a/>\n<b/></p>'],
    ['jsx', 'an empty element', '<p></p>', '<p> </p>'],
    ['tsx', 'a space before a value', '<p>a {b}</p>', '<p>a{b}</p>'],
    ['tsx', 'a space between entities', '<p>&lt; &gt;</p>', '<p>&lt;&gt;</p>'],
    ['py', 'a dedent', 'if a:\n  b\n  c\n', 'if a:\n  b\nc\n'],
    ['py', 'a stray indent', 'a\nb\n', 'a\n  b\n'],
    ['py', 'a stray line break', 'a = 1 + 2\n', 'a = 1 +\n2\n'],
    ['py', 'tabs among spaces', 'if a:\n        b\n        c\n', 'if a:\n        b\n\tc\n'],
    ['py', 'text beside an escape', 'f("a \\nb")', 'f("a\\nb")'],
    ['py', 'a format', 'f"{a: >9}"', 'f"{a:>9}"'],
    ['py', 'a printed expression', 'f"{a=}"', 'f"{a = }"'],
    ['py', 'the line of a directive', 'f(a,\n  b)  # noqa\n', 'f(a, b)  # noqa\n'],
    ['py', 'a directive on its own line', 'f()  # noqa\n', 'f()\n# noqa\n'],
    ['py', 'the row of an encoding', '# coding: latin-1\na', '\n\n# coding: latin-1\na'],
    ['go', 'a raw string', 'package a\nvar b = `c d`', 'package a\nvar b = `cd`'],
    ['go', 'a directive', '//go:build b\n\npackage a', '// go:build b\n\npackage a'],
    ['go', 'the gap below a constraint', '// +build b\n\npackage a', '// +build b\npackage a'],
    [
      'go',
      'the column of a directive',
      'package a\n//go:generate b\n',
      'package a\n //go:generate b\n',
    ],
    [
      'go',
      'a brace on its own line',
      'package a\nfunc f(){if b {}}',
      'package a\nfunc f(){if b\n{}}',
    ],
    [
      'go',
      'the C preamble',
      'package a\n// int b;\nimport "C"',
      'package a\n// int b;\n\nimport "C"',
    ],
    [
      'java',
      'a text block',
      'class A{String b="""\n c\n """;}',
      'class A{String b="""\n  c\n """;}',
    ],
    [
      'java',
      'an escaped comment end',
      'class A{/*\\u002a/String b="""\nc""";/**/}',
      'class A{/*\\u002a/String b="""\nc\n""";/**/}',
    ],
    ['rs', 'joined macro tokens', 'fn f(){m!(a<-b);}', 'fn f(){m!(a< -b);}'],
    ['rs', 'a stringified macro', 'fn f(){stringify!(a+b);}', 'fn f(){stringify!(a + b);}'],
    ['rs', 'a raw string', 'fn f(){r#" a"#;}', 'fn f(){r#"a"#;}'],
    ['rb', 'a sign', 'a = 1\na - 1', 'a = 1\na -1'],
    ['rb', 'an index', 'a[1]', 'a [1]'],
    ['rb', 'an argument', 'f a', 'f\na'],
    ['rb', 'a heredoc', 'f <<A\n b\nA\n', 'f <<A\n  b\nA\n'],
    ['rb', 'the end of a heredoc', 'f <<A\nb\nA\n', 'f <<A\nb\nA \n'],
    ['rb', 'a word list', '%w[a b]', '%w[ab]'],
    ['rb', 'data', 'a\n__END__\nb c', 'a\n__END__\nb  c'],
    ['rb', 'the column of the data mark', 'a\n__END__\nb', 'a\n __END__\nb'],
    ['php', 'inline HTML', '<?php f(); ?><b> a</b>', '<?php f(); ?><b>a</b>'],
    ['php', 'output before the tag', '<?php f();', '\n<?php f();'],
    ['php', 'output after the tag', '<?php f(); ?>', '<?php f(); ?>\n\n'],
    ['php', 'output between tags', '<?php f(); ?><?php g();', '<?php f(); ?> <?php g();'],
    ['php', 'a heredoc', '<?php f(<<<A\n b\n A);', '<?php f(<<<A\n b\nA);'],
    ['css', 'a descendant', 'a.b{}', 'a .b{}'],
    ['css', 'a descendant with a state', 'a:hover{}', 'a :hover{}'],
    ['css', 'calc', 'a{top:calc(1px + 2px)}', 'a{top:calc(1px+ 2px)}'],
    ['css', 'a unit', 'a{top:1px}', 'a{top:1 px}'],
    ['css', 'a media query', '@media a and (b:1){}', '@media a and(b:1){}'],
    ['css', 'the place of a charset', '@charset "a";', '\n@charset "a";'],
    ['php', 'a comment against the tag', '<?php /** A. */ f();', '<?php/** A. */ f();'],
    ['php', 'a line break in a cast', '<?php (int) $a;', '<?php (int\n) $a;'],
    ['php', 'a qualified name', '<?php A\\b();', '<?php A \\ b();'],
    [
      'go',
      'the gap below a block with a constraint',
      '// +build ignore\n// Says why.\n\npackage a',
      '// +build ignore\n// Says why.\npackage a',
    ],
    [
      'go',
      'a detached comment',
      'package a\n// Does it.\nfunc F(){}',
      'package a\n// Does it.\n\nfunc F(){}',
    ],
    [
      'go',
      'expected output',
      'package a\nfunc Example(){\n// Output:\n// a b\n// c d\n}',
      'package a\nfunc Example(){\n// Output:\n// a b \n// c d\n}',
    ],
    ['rb', 'a blank line in a chain', 'a = b\n  .sum\n', 'a = b\n\n  .sum\n'],
    ['rb', 'a blank line after a comment in a chain', 'a\n# Why.\n&.b\n', 'a\n\n# Why.\n&.b\n'],
    ['js', 'a call after an increment', 'i++\n(go)()', 'i++ (go)()'],
    ['ts', 'a comparison that becomes a type argument', 'a = b < c > d', 'a = b < c >\nd'],
    ['tsx', 'a no-break space at the edge of a line', '<p>\u00a0a</p>', '<p>\n\u00a0a</p>'],
    ['rs', 'a stringified comma', 'fn f(){stringify!(a,b);}', 'fn f(){stringify!(a, b);}'],
    ['rs', 'an unknown macro', 'fn f(){g!(a, b);}', 'fn f(){g!(a,  b);}'],
    ['rs', 'a macro in a standard one', 'fn f(){vec![g!(a,b)];}', 'fn f(){vec![g!(a, b)];}'],
    ['rs', 'a namesake of a standard macro', 'fn f(){g::vec![a,b];}', 'fn f(){g::vec![a, b];}'],
    ['rs', 'the message of an assertion', 'fn f(){assert!(g(a,b));}', 'fn f(){assert!(g(a, b));}'],
    [
      'rs',
      'the body of a macro',
      'macro_rules! a{()=>{b!(c,d)}}',
      'macro_rules! a{()=>{b!(c, d)}}',
    ],
    ['rs', 'an unknown attribute', '#[a(b,c)] fn f(){}', '#[a(b, c)] fn f(){}'],
    [
      'js',
      'code that joins a suppressed line',
      '// codeql[js/a]\nf(a);\neval(b);',
      '// codeql[js/a]\nf(a); eval(b);',
    ],
    [
      'js',
      'an argument that joins a suppressed line',
      '// acme-ok\nf(a,\neval(b));',
      '// acme-ok\nf(a, eval(b));',
    ],
    [
      'js',
      'a statement that joins the line below prose',
      '// Checked by us.\nf();\ng();',
      '// Checked by us.\nf(); g();',
    ],
    [
      'js',
      'a statement that joins the line before prose',
      'f();\ng(); // Checked by us.',
      'f(); g(); // Checked by us.',
    ],
    [
      'js',
      'the lines that a directive counts',
      '/* c8 ignore next 2 */\nf();\ng();\nh();',
      '/* c8 ignore next 2 */\nf();\ng(); h();',
    ],
    [
      'js',
      'the line above a directive',
      'f();\ng();\n// acme-ignore-previous\n',
      'f(); g();\n// acme-ignore-previous\n',
    ],
    ['js', 'operators that open an HTML comment', 'f(i < !--i)', 'f(i <!--i)'],
    ['rs', 'a label', "fn f(){'a: loop{}}", "fn f(){' a: loop{}}"],
    [
      'go',
      'a gap in expected output',
      'package a\nfunc Example(){\n// Output:\n// a b\n}',
      'package a\nfunc Example(){\n// Output:\n\n// a b\n}',
    ],
    ['js', 'data in a comment', '/*\na:\n  b: 1\n*/', '/*\na:\nb: 1\n*/'],
    ['js', 'data behind stars', '/**\n * a:\n *   b: 1\n */', '/**\n * a:\n * b: 1\n */'],
    [
      'py',
      'indented script metadata',
      '# /// script\n# a = 1\n# ///\nb',
      '  # /// script\n  # a = 1\n  # ///\nb',
    ],
    ['py', 'a space after script metadata', '# /// script\n# ///\nb', '# /// script \n# ///\nb'],
    ['py', 'a gap in script metadata', '# /// script\n# ///\nb', '# /// script\n\n# ///\nb'],
  ])('%s: %s', async (extension, _, before, after) => {
    // The first side is valid, or a parse error would pass this test.
    const isRefused = /import "C"|\\u002a/.test(before);
    expect(await isProved(extension, before, before)).toBe(!isRefused);
    expect(await isProved(extension, before, after)).toBe(false);
  });
});

test.each([
  ['a parse error', 'js', 'f(a,,', 'f(a, ,'],
  ['a missing node', 'java', 'class A{int a}', 'class A { int a }'],
  ['a language without a grammar', 'tf', 'a=1', 'a = 1'],
  ['another quote', 'js', 'f("a")', "f('a')"],
  ['a lone carriage return', 'py', '# a\rf(a,b)', '# a\rf(a, b)'],
  ['a line number in Ruby', 'rb', 'f(__LINE__)', '\nf(__LINE__)'],
  ['a line number in PHP', 'php', '<?php f(__LINE__);', '<?php\nf(__LINE__);'],
  ['a column in Rust', 'rs', 'fn f(){column!();}', 'fn f(){ column!();}'],
  [
    'a renamed macro',
    'rs',
    'use a as vec; fn f(){vec![a,b];}',
    'use a as vec; fn f(){vec![a, b];}',
  ],
  [
    'cgo in a list of imports',
    'go',
    'package a\nimport ("b"; "C")',
    'package a\n\nimport ("b"; "C")',
  ],
  ['an encoding that hides code', 'py', '# coding: utf-7\na\nb=1', '# coding: utf-7\na\nb = 1'],
  [
    'an imported namesake',
    'rs',
    'use a::vec; fn f(){vec![a,b];}',
    'use a::vec; fn f(){vec![a, b];}',
  ],
  ['a huge file', 'js', `f(a,b);${someLines(25_000)}`, `f(a, b);${someLines(25_000)}`],
])('%s is no proof', async (_, extension, before, after) => {
  expect(await isProved(extension, before, after)).toBe(false);
});

test.each([
  ['a rename', { status: 'renamed' }],
  ['a new mode', { head: { kind: 'executable' } }],
  ['a symlink', { base: { kind: 'symlink' }, head: { kind: 'symlink' } }],
  ['a new encoding', { remarks: ['encoding changed from UTF-8 to UTF-16LE'] }],
])('%s is more than formatting', async (_, overrides) => {
  expect(await isProved('js', 'f(a,b)', 'f(a, b)', overrides)).toBe(false);
});

test.each([
  ['src/input.js', true],
  ['src/samples/owner.js', true],
  ['test/app.js', true],
  ['test/unit/app.test.js', true],
  ['src/test/js/OwnerTests.js', true],
  ['test/fixtures/indent/expected.js', false],
  ['test/fixtures/a.test.js', false],
  ['src/__snapshots__/a.js', false],
  ['src/__testfixtures__/a.js', false],
  ['pkg/testdata/a.js', false],
  ['pkg/TestData/a.js', false],
  ['src/a.golden.js', false],
  ['src/expectedOutput.js', false],
  ['src/a.out.js', false],
  ['test/output.js', false],
  ['tests/format/arrows/a.js', false],
  ['generator/templates/a.js', false],
  ['vendor/a.js', false],
])('the layout of %s may change unread: %s', async (path, expected) => {
  const { change, trees } = aChangeOf({ [path]: 'f(a,b)' }, { [path]: 'f(a, b)' });
  expect((await proveFormatting(change.files, trees)).has(path)).toBe(expected);
});

test('deep nesting does not overflow the stack', async () => {
  expect(await isProved('js', `a${'+a'.repeat(12_000)}`, `a${' + a'.repeat(12_000)}`)).toBe(true);
});

test.each([
  ['f( "a" )', ['a.py', 'b.js']],
  ['f("a ")', []],
  ['g("a")', []],
])('all files are proved or none: %s', async (after, proved) => {
  const { change, trees } = aChangeOf(
    { 'a.py': 'a=1', 'b.js': 'f("a")' },
    { 'a.py': 'a = 1', 'b.js': after },
  );
  expect([...(await proveFormatting(change.files, trees))]).toEqual(proved);
});
