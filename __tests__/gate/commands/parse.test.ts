import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseCommands } from '../../../src/gate/commands/parse.js';

const review = (full = false, sha = null) => ({ kind: 'review', full, sha });
const waive = (reason, finding = 'Q3') => ({ kind: 'waive', finding, reason });
const malformed = (verb) => ({ kind: 'malformed', verb });

test.each([
  ['/quorum review', [review()]],
  ['Thanks.\r\n  /Quorum \t REVIEW  Full \r\nSee you.', [review(true)]],
  ['/quorum review full `ABCDEF1`', [review(true, 'abcdef1')]],
  ['/quorum review abcdef1', [review(false, 'abcdef1')]],
  ['/quorum review abcdef', [malformed('review')]],
  ['/quorum review abcdef1 abcdef2', [malformed('review')]],
  ['/quorum waive q3: `n` is\r\nbounded <!-- a note -->', [waive('`n` is\nbounded')]],
  ['/quorum waive Q3 - known', [waive('known')]],
  ['/quorum waive Q3', [waive('')]],
  ['/quorum waive Q3, Q4 known', [malformed('waive')]],
  ['/quorum dispute this', [malformed('dispute')]],
  [
    '/quorum dispute Q1 see\n```\n/quorum help\n```',
    [{ kind: 'dispute', finding: 'Q1', reason: 'see\n```\n/quorum help\n```' }],
  ],
  ['/quorum override `abcdef12` outage', [{ kind: 'override', sha: 'abcdef12', reason: 'outage' }]],
  ['/quorum override outage', [malformed('override')]],
  [
    '/quorum waive Q3 a\n/quorum waive Q4 b\n/quorum review',
    [waive('a'), waive('b', 'Q4'), review()],
  ],
  ['> The finding\n/quorum waive Q3 known', [waive('known')]],
  ['/quorum', [{ kind: 'help' }]],
  ['/quorum approve', [{ kind: 'unknown', word: 'approve' }]],
])('reads %j', (body, commands) => {
  expect(parseCommands(body)).toEqual(commands);
});

test.each([
  'Try /quorum review',
  '/quorums review',
  '> /quorum review',
  '`/quorum review`',
  '`a\n/quorum review\nb`',
  '    /quorum review',
  '\t/quorum review',
  '```\n/quorum review',
  '~~~\n/quorum review\n~~~',
  '<!--\n/quorum review\n-->',
  '```\n/quorum review\n```\n\u00004:',
])('finds no command in %j', (body) => {
  expect(parseCommands(body)).toEqual([]);
});

test('masks a long reason before it cuts it', () => {
  const body = `/quorum waive Q3 ${'a'.repeat(995)} secret-value ${'b'.repeat(60_000)}`;
  const [{ reason }] = parseCommands(body, (text) => text.replace('secret-value', '*****'));
  expect(reason).toBe(`${'a'.repeat(995)} ***…`);
});

test('finds exactly the commands that stand outside quotes, code and comments', () => {
  const settings = [
    (line) => line,
    (line) => `> ${line}`,
    (line) => `    ${line}`,
    (line) => `\`${line}\``,
    (line) => `\`\`\`\n${line}\n\`\`\``,
    (line) => `<!--\n${line}\n-->`,
  ];
  const block = fc.record({
    setting: fc.nat(settings.length - 1),
    id: fc.integer({ min: 1, max: 999 }),
    opening: fc.mixedCase(fc.constant('/quorum waive q')),
    reason: fc.lorem(),
  });
  fc.assert(
    fc.property(fc.array(block), fc.constantFrom('\n', '\r\n'), (blocks, lineEnd) => {
      const body = blocks
        .map(({ setting, id, opening, reason }) => settings[setting](`${opening}${id} ${reason}`))
        .join('\n\n');
      expect(parseCommands(body.replaceAll('\n', lineEnd)).map(({ finding }) => finding)).toEqual(
        blocks.filter(({ setting }) => setting === 0).map(({ id }) => `Q${id}`),
      );
    }),
    { seed: 7, numRuns: 300 },
  );
});
