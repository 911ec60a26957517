import { expect, test } from '@jest/globals';
import { activeContentOf } from '../../../src/core/exemptions/active-content.js';

const F = '```';
const found = (path, before, after) =>
  activeContentOf({ path, text: before }, { path, text: after })?.name ?? null;

test.each([
  ['TODO', '#!/bin/sh\nls', 'a #! line'],
  ['a.md', '<script setup>\nrun()\n</script>', 'a script'],
  ['a.md', "import Chart from './chart.js'", 'a script'],
  ['a.md', `<div>\n${F}\n<script>run()</script>\n${F}\n</div>`, 'a script'],
  ['a.md', `<pre>\n\n${F}\n<script>run()</script>\n${F}\n</pre>`, 'a script'],
  ['a.md', `- a\n  ${F}\n<script>run()</script>\n  ${F}`, 'a script'],
  ['a.md', `- ${F}\n  a\n  ${F}\n  <script>run()</script>\n  ${F}`, 'a script'],
  ['a.md', '\\`<script>run()</script>`', 'a script'],
  ['a.md', '<p>`<script>run()</script>`</p>', 'a script'],
  ['a.md', 'a `b\nc` <script>run()</script> `d\ne`', 'a script'],
  ['a.md', '---js\n{ title: run() }\n---', 'front matter that runs'],
  ['a.md', '---\nkernelspec:\n  name: python3\n---', 'front matter that runs'],
  ['a.md', `${F}{python}\nrun()\n${F}`, 'a code block that may run'],
  ['a.md', `${F}python exec="on"\nrun()\n${F}`, 'a code block that may run'],
  ['a.md', 'Hello {{ user.name }}', 'template tags'],
  ['a.md', `${F}\n{% include secret.txt %}\n${F}`, 'template tags'],
  ['a.md', `${F}\n--8<-- ".env"\n${F}`, 'an include'],
  ['a.md', '<!--@include: ../.env-->', 'an include'],
  ['a.md', '<<< @/../.env', 'an include'],
  ['a.adoc', 'include::/etc/passwd[]', 'an include'],
  ['a.adoc', '++++\n<b>\n++++', 'raw output'],
  ['a.rst', '.. raw:: html\n\n   <b>', 'a directive'],
  ['a.rst', '.. note::\n\n   .. include:: ../.env', 'a directive'],
  ['a.txt', '.. never-heard-of:: x', 'a directive'],
  ['a.md', '---\nhead:\n  - script\n---', 'settings in its front matter'],
  ['a.md', '---\ntitle: !!python/object:a b\n---', 'settings in its front matter'],
  ['a.md', '[a](javascript:run())', 'a link that runs'],
  ['a.md', '[a](j&#97;vascript:run())', 'a link that runs'],
  ['a.md', "{require('fs')}", 'an expression'],
  ['a.md', '<Chart />', 'a component or active HTML'],
  ['a.md', '<img alt=">" src=x\n  onerror=run()>', 'a component or active HTML'],
])('%s gaining %j holds %s', (path, text, name) => {
  expect(found(path, 'Words.\n', `${text}\n`)).toBe(name);
});

test.each([
  ['a.md', '<p align="center"><img src="a.png" alt="A"></p>\n\nSee <https://example.com>.'],
  [
    'a.md',
    `Add a \`<script>\` tag:\n\n${F}html title="a.html"\n<script src="a.js"></script>\n${F}`,
  ],
  ['a.md', '---\ntitle: Start here\ntags:\n  - intro\n---\nWords.'],
  ['a.md', '---\n"@shop/till": patch\n---\nWords.'],
  ['a.rst', 'Title\n~~~~~\n\n.. code-block:: html\n\n   <script></script>'],
])('%s gaining %j is only writing', (path, text) => {
  expect(found(path, 'Words.\n', `${text}\n`)).toBeNull();
});

test.each([
  ['a.md', '<a href="javascript: alert(1)">x</a>', 'a link that runs'],
  ['a.md', '<a href = "java\tscript:alert(1)">x</a>', 'a link that runs'],
  ['a.md', '<a href="&#106avascript:alert(1)">x</a>', 'a link that runs'],
  ['a.md', '{fetch("/x",{a:1})}', 'an expression'],
  ['a.md', '{[{a:1},fetch("/x")]}', 'an expression'],
  ['a.md', 'import $ from "./x.js"', 'a script'],
  ['a.md', ':::{code-cell} python\nrun()\n:::', 'an include'],
  ['a.md', '<Run>\na\n</Run>', 'a component or active HTML'],
  ['a.rst', '+-------------+\n|.. raw:: html|', 'a directive'],
  ['a.rst', '    .. raw:: html\n\n\t<b>', 'a directive'],
  ['a.rst', '.. role:: h(raw)\n   :format: html', 'a directive'],
])('any edit counts in a %s that holds %j', (path, text, name) => {
  expect(found(path, `${text}\n\nOld.\n`, `${text}\n\nNew.\n`)).toBe(name);
});

test('taking away the fence around a script makes it one', () => {
  const script = '<script>run()</script>\n';
  expect(found('a.md', `${F}\n${script}${F}\n`, script)).toBe('a script');
});
