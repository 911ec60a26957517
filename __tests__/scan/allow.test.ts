import { expect, test } from '@jest/globals';
import { readRules } from '../../src/intake/rules.js';
import { withAllowances } from '../../src/scan/allow.js';
import { hiddenCharacters } from '../../src/scan/hidden-characters.js';
import { unreadableContent } from '../../src/scan/unreadable.js';
import { aFile, aTree } from '../builders.js';

const [BLOB, OTHER] = ['c'.repeat(40), 'd'.repeat(40)];
const rulesWith = (entry) => readRules(aTree({ '.github/quorum.yml': `allow:\n  ${entry}\n` }));

async function scan(entry, path, oid = BLOB) {
  const head = { path, kind: 'file', oid };
  const files = [aFile(path, null, '', { head, binary: { format: 'zip', bytes: 9 } })];
  const { policy, problems } = await rulesWith(entry);
  expect(problems).toEqual([]);
  return withAllowances(unreadableContent(files).findings, files, policy)[0];
}

test.each([
  [`scanner: unreadable, paths: [lib/**], blob: ${BLOB}`, 'low'],
  [`scanner: unreadable, path: lib/a.jar, blob: [${OTHER}, ${BLOB}]`, 'low'],
  [`scanner: unreadable, path: lib/a.jar, blob: ${OTHER}`, 'high'],
  ['scanner: unreadable, path: lib/a.jar', 'high'],
  [`scanner: unreadable, path: lib/b.jar, blob: ${BLOB}`, 'high'],
  [`scanner: secrets, path: lib/a.jar, blob: ${BLOB}`, 'high'],
])('under { %s } an archive is %s', async (keys, severity) => {
  expect(await scan(`- { ${keys}, reason: Ours }`, 'lib/a.jar')).toMatchObject({ severity });
});

test.each(['a.jar', 'app/[id]/a (1), b.jar', "it's/{a,b}*`.jar", '!#/-é.jar'])(
  'the entry shown for %s lets it by, and not its replacement',
  async (path) => {
    const [, entry] = /`(- \{.*\})`/.exec((await scan('', path)).clearsWhen);
    expect(await scan(entry, path)).toMatchObject({
      severity: 'low',
      explanation: expect.stringContaining('Why it is harmless'),
    });
    expect(await scan(entry, path, OTHER)).toMatchObject({ severity: 'high' });
  },
);

test.each([
  ['scanner: secrets, reason: Ours', 'Add "paths"'],
  ['scanner: secrets, path: a, paths: [b], reason: Ours', 'not both'],
  ['scanner: secrets, path: a', 'missing'],
  ['scanner: policy, path: a, reason: Ours', 'Use one of'],
  ['scanner: secrets, path: "a;b", reason: Ours', 'does not separate'],
  ['scanner: unreadable, path: a, blob: abc1234, reason: Ours', 'whole blob id'],
])('{ %s } is refused', async (keys, words) => {
  expect((await rulesWith(`- { ${keys} }`)).problems).toMatchObject([
    { message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['one stray character', 'a\u200bb', 'low'],
  ['a run of selectors', '\u{e0101}\u{e0102}'.repeat(9), 'high'],
  ['many scattered characters', 'a\u200b'.repeat(40), 'high'],
])('in code that is allowed by its path alone, %s', async (_, text, severity) => {
  const files = [aFile('a.js', null, `run("${text}");\n`)];
  const { policy } = await rulesWith('- { scanner: hidden-characters, path: a.js, reason: Ours }');
  expect(withAllowances(hiddenCharacters(files), files, policy)).toMatchObject([{ severity }]);
});
