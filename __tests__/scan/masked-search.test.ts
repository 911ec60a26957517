import { expect, test } from '@jest/globals';
import { readingRunners } from '../../src/agent/tools.js';
import { concealSecrets } from '../../src/scan/secrets/conceal.js';
import { open, PNG, scratch, utf16 } from '../git/scratch.js';

const keyOf = (tail) => ['sk', 'live', tail].join('_');
const TAILS = ['Zq8Kd2LmX4vB7nRt5YwP3hJc', 'Hw3Ty6NbV9cX2mKs8LpQ4rDf'];

/** A model's grep, in a repository whose files all hold one key. No change names it. */
async function searchWith(tail, others = 0) {
  const project = scratch();
  const line = `pay("${keyOf(tail)}");\n`;
  const id = project.commit({
    'a.js': `${'pay();\n'.repeat(59)}${line}`,
    'b.cs': utf16(line),
    'c.js': `// \0\n${line}`,
    'd.js': 'pay(later);\r\n',
    'e.png': PNG,
    ...Object.fromEntries(Array.from({ length: others }, (_, at) => [`z/${at}.js`, 'rest();\n'])),
  });
  const tree = (await open(project.dir)).tree(id);
  const change = { baseSha: id, headSha: id, files: [] };
  const view = await concealSecrets({ change, trees: { base: tree, head: tree }, texts: [] });
  const { grep } = readingRunners(view);
  return (input) =>
    grep(input).then(
      (answer) => answer.replace(/masked:\w+/g, 'masked').replace(/data-[\w-]+/g, ''),
      (error) => error.message,
    );
}

test.each([0, 500])(
  'among %d more files, a search is answered alike whether its guess at a secret is right or wrong',
  async (others) => {
    const [right, wrong] = [await searchWith(TAILS[0], others), await searchWith(TAILS[1], others)];
    const patterns = [
      'live_Zq',
      keyOf(TAILS[0]),
      '^(?!.*live_Zq).*"',
      'pay\\("(?=sk_live_Z)',
      '(?<=Jc)"',
      'live_[A-M]',
      'pay\\(\\)|live_Zq',
      '^.{40}$',
      'live_Zq(*COMMIT)(*FAIL)|;$',
      // In a large tree, what a pattern costs can still tell.
      ...(others > 0 ? [] : ['(*LIMIT_MATCH=50)(*NO_JIT)live_Zq(.*)*(.*)*\\d\\d\\d']),
    ];
    for (const pattern of patterns) {
      for (const rest of [{}, { side: 'base', glob: '*.cs' }])
        expect(await right({ pattern, ...rest })).toBe(await wrong({ pattern, ...rest }));
    }
  },
);

test('a search finds what reading shows, in order and up to its limit', async () => {
  const search = await searchWith(TAILS[0]);
  expect((await search({ pattern: '"⟨masked:|later\\);$' })).match(/\S+:\d+\|.*/g)).toEqual([
    'a.js:60| pay("⟨masked⟩");',
    'b.cs:1| pay("⟨masked⟩");',
    'c.js:2| pay("⟨masked⟩");',
    'd.js:1| pay(later);',
  ]);
  expect(await search({ pattern: 'pay' })).toMatch(/a\.js:60\|[^|]*More lines match/);
  expect(await search({ pattern: 'needle' })).toBe('No line matches.');
  expect(await search({ pattern: '(' })).toContain('invalid');
});

test('in a large tree a search finds all but the lines with a secret', async () => {
  const search = await searchWith(TAILS[0], 500);
  expect((await search({ pattern: 'pay\\(.+\\)' })).match(/\S+:\d+\|.*/g)).toEqual([
    'd.js:1| pay(later);',
  ]);
  expect(await search({ pattern: 'rest' })).toContain('More lines match');
});

test('a search cannot confirm a secret that is detected in one file and bare in another', async () => {
  const project = scratch();
  const id = project.commit({
    'a.sh': `run -x${TAILS[0]}\n`,
    'z.py': `password = "${TAILS[0]}"\n`,
  });
  const tree = (await open(project.dir)).tree(id);
  const change = { baseSha: id, headSha: id, files: [] };
  const view = await concealSecrets({ change, trees: { base: tree, head: tree }, texts: [] });
  const { grep } = readingRunners(view);
  expect(await grep({ pattern: '-xZq8' })).toBe('No line matches.');
  expect(await grep({ pattern: 'run -x' })).toContain('run -x⟨masked:');
});
