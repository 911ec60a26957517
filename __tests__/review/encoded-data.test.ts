import { expect, test } from '@jest/globals';
import { readingRunners } from '../../src/agent/tools.js';
import { nameData } from '../../src/core/exemptions/encoded-data.js';
import { prepare } from '../../src/review/prepare/prepare.js';
import { someRequirements, someRules } from '../builders.js';
import { open, scratch } from '../git/scratch.js';
import { panelRoom } from './panel-room.js';

function png(fill, size = 3000, behind = '') {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(size);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    length,
    Buffer.from('IDAT'),
    Buffer.alloc(size + 4, fill),
    Buffer.from(`\0\0\0\0IEND\xaeB\`\x82${behind}`, 'latin1'),
  ]).toString('base64');
}
const rowsOf = (encoded) => encoded.match(/.{1,76}/g).map((row) => `${row}\n`);
const PICTURE = png('a');
const URI = `data:image/png;base64,${PICTURE}`;
const pageOf = (bytes) => `<img src="data:image/png;base64,${btoa(bytes)}">`;
const TAG = `<img src='${URI}'>`;
const START = PICTURE.slice(0, 10);
const notebook = (...cells) => JSON.stringify({ cells }, null, 1);
const cell = (source, ...data) => ({
  cell_type: 'code',
  outputs: data.map((each) => ({ data: each })),
  source: [source],
});

test.each([
  ['a page', 'a.html', `<script>a()</script><img src="${URI}">`],
  ['a page with a handler', 'a.html', `<img onload="a()" src="${URI}">`],
  ['a variable', 'a.scss', `$logo: "${URI}";`],
  ['a reference', 'a.md', `~~~\na\n~~~\n[logo]: <${URI}>`],
  ['a cell whose type comes last', 'a.ipynb', notebook({ source: [TAG], cell_type: 'markdown' })],
  ['an attachment', 'a.ipynb', notebook({ attachments: { a: { 'image/png': PICTURE } } })],
  ['a style', 'a.css', `a { background: url(${URI}) }`],
  ['a drawing', 'a.svg', `<image href="data:image/png;base64,\n${rowsOf(PICTURE).join('')}"/>`],
  ['an output', 'a.ipynb', notebook(cell('', { 'image/png': `${PICTURE}\n` }))],
  ['a wrapped output', 'a.ipynb', notebook(cell('', { 'image/png': rowsOf(PICTURE).join('') }))],
  ['a list of lines', 'a.ipynb', notebook(cell('', { 'image/png': rowsOf(PICTURE) }))],
  ['an HTML output', 'a.ipynb', notebook(cell('', { 'text/html': [`<img src="${URI}">`] }))],
  ['a Markdown cell', 'a.ipynb', notebook({ cell_type: 'markdown', source: [`![](${URI})`] })],
])('a picture in %s is named, and the lines keep their numbers', (_, path, text) => {
  const named = nameData(path, text);
  expect(named).toContain('⟨PNG image, 3,032 bytes, ');
  expect(named).not.toMatch(/\w{30}/);
  expect(named.split('\n')).toHaveLength(text.split('\n').length);
});

test.each([
  ['source code', 'a.js', `const a = "${URI}";`],
  ['a script', 'a.html', `<SCRIPT>run("${URI}")</SCRIPT>`],
  ['a script that writes a closing tag', 'a.html', `<script>a("<\\/script>${TAG}")</script>`],
  ['a handler', 'a.html', `<body onload="run( src='${URI}')">`],
  ['a bound attribute', 'a.vue', `<a @click="run(url('${URI}'))">`],
  ['an expression', 'a.svelte', `{run('${URI}')}`],
  ['a block of code', 'a.md', `~~~{python}\nrun("${TAG}")\n~~~`],
  ["a build step's argument", 'build.xml', `<arg value="${URI}"/>`],
  [
    'a code cell whose type comes last',
    'a.ipynb',
    notebook({ source: [], cell_type: 'markdown' }, { source: [TAG], cell_type: 'code' }),
  ],
  [
    'a code cell with another type in its metadata',
    'a.ipynb',
    notebook({ cell_type: 'code', metadata: { cell_type: 'markdown' }, source: [TAG] }),
  ],
  [
    'a script that is spelt with escapes',
    'a.ipynb',
    notebook(cell('', { 'text/html': [`<script>"${TAG}"`] })).replace('<s', '\\u003c\\u0073'),
  ],
  ['a script between the ends of a GIF', 'a.html', pageOf(`GIF89a=1;${'a();'.repeat(50)}//\0;`)],
  [
    'a script between the ends of a JPEG',
    'a.html',
    pageOf(`\xff\xd8\xff${'a\n'.repeat(99)}\xff\xd9`),
  ],
  ['a picture that holds an archive', 'a.html', pageOf(atob(png('PK\x03\x04')))],
  ['a code cell', 'a.ipynb', notebook(cell(`run("${URI}")`))],
  ['a JavaScript output', 'a.ipynb', notebook(cell('', { 'application/javascript': URI }))],
  ["an agent's instructions", 'CLAUDE.md', TAG],
  ['a script called a picture', 'a.html', pageOf('run();'.repeat(99))],
  ['a picture called a page', 'a.html', `<a href="data:text/html;base64,${PICTURE}">`],
  ['an encoded drawing', 'a.css', `data:image/svg+xml;base64,${btoa('<svg>'.repeat(99))}`],
  ['a picture with more behind it', 'a.html', pageOf(atob(png('a', 300, 'run()')))],
])('%s is read as it stands', (_, path, text) => {
  expect(nameData(path, text)).toBe(text);
});

test.each([
  ['GIF', `GIF89a\x01\0\x01\0\0\0\0,${'\0'.repeat(9)}\x02\x64${'a'.repeat(100)}\0;`],
  ['JPEG', `\xff\xd8\xff\xe0\0\x04ab\xff\xda${'a'.repeat(100)}\xff\xd9`],
])('a %s whose parts follow one another is named', (format, bytes) => {
  expect(nameData('a.html', pageOf(bytes))).toContain(`⟨${format} image`);
});

const room = panelRoom();
const plots = (source, fill, form = (encoded) => encoded) => ({
  'a.ipynb': notebook(
    cell(
      source,
      ...Array.from({ length: 24 }, (_, n) => ({ 'image/png': form(png(fill + n, 30_000)) })),
    ),
  ),
});

test.each([
  ['whole', undefined],
  ['split over lines', rowsOf],
])('the code around redrawn plots is read, on each push, with the plots %s', async (_, form) => {
  const before = plots('plot(1)', 'a', form);
  for (const [source, fill] of [
    ['plot(2)', 'b'],
    ['plot(3)', 'c'],
  ]) {
    room.model.calls.length = 0;
    const after = plots(source, fill, form);
    const result = await room.review({ before, after, ledger: room.ledger });
    const sent = JSON.stringify(room.model.calls);
    expect(result).toMatchObject({ verdict: 'APPROVED', findings: [] });
    expect(result.coverage.reviewedLines).toBeLessThan(200);
    expect(result.coverage.files[0].reason).toMatch(/^read without [\d,]+ characters of encoded/);
    expect(sent).toContain(source);
    expect(sent).not.toContain(START);
  }
});

test('the tools show the name, and a redrawn picture changes the fingerprint', async () => {
  const project = scratch();
  const page = (encoded) => ({
    'a.html': `<img src="data:image/png;base64,${encoded}" onload="a()">\n`,
  });
  const [base, ...heads] = ['a', 'b', 'c'].map((fill) => project.commit(page(png(fill))));
  const repository = await open(project.dir);
  const preparedAt = async (head) =>
    prepare({
      change: await repository.change(base, head),
      trees: { base: repository.tree(base), head: repository.tree(head) },
      rules: someRules(),
      requirements: someRequirements(),
      proposedPolicyProblems: [],
    });
  const [first, second] = [await preparedAt(heads[0]), await preparedAt(heads[1])];
  expect(first.diff).not.toBe(second.diff);
  const tools = readingRunners(first);
  for (const shown of [
    ...['head', 'base', 'diff'].map((side) => tools.read_file({ path: 'a.html', side })),
    tools.grep({ pattern: 'onload' }),
  ])
    expect(await shown).toMatch(/base64,⟨PNG image, .*⟩" onload="a\(\)"/);
});

test.each([
  ['run.js', 'a.html', true],
  ['run', 'a.html', true],
  ['b.html', 'a.html', false],
  ['site', '.', false],
])('under a link %s to %s, the data is shown: %s', async (name, target, isShown) => {
  const project = scratch();
  const [page, link] = [{ 'a.html': `${TAG}\n` }, { [name]: { symlink: target } }];
  const commits = [{ 'a.js': '' }, page, link, { 'a.html': `<p>${TAG}\n` }].map((files) =>
    project.commit(files),
  );
  const repository = await open(project.dir);
  // The two come together, the link comes later, and the page is edited under its link.
  for (const [base, head] of [
    [commits[0], commits[2]],
    [commits[1], commits[2]],
    [commits[2], commits[3]],
  ]) {
    const { change, trees } = await prepare({
      change: await repository.change(base, head),
      trees: { base: repository.tree(base), head: repository.tree(head) },
      rules: someRules(),
      requirements: someRequirements(),
      proposedPolicyProblems: [],
    });
    expect(JSON.stringify(change).includes(START)).toBe(isShown);
    expect((await trees.head.read('a.html')).includes(START)).toBe(isShown);
  }
});
