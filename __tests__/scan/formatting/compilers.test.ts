import { expect, test } from '@jest/globals';
import { compare } from '../../../dev/whitespace/compare.js';
import { TOOLS, whyMissing } from '../../../dev/whitespace/tools.js';

for (const tool of TOOLS) {
  const reason = whyMissing(tool);
  const title = `${tool.name} agrees with what is proved`;
  (reason ? test.skip : test)(reason ? `${title} (${reason})` : title, async () => {
    const { proved, counterExamples } = await compare(tool, { seed: 1, rounds: 20 });
    expect(proved).toBeGreaterThan(0);
    expect(counterExamples).toEqual([]);
  });
}

test.each(TOOLS.filter(({ probe }) => !probe))(
  '$name exposes a proof that passes all',
  async (tool) => {
    const { counterExamples } = await compare(tool, {
      seed: 1,
      rounds: 10,
      prove: async () => true,
    });
    expect(counterExamples).not.toEqual([]);
  },
);

test('a tool that is not installed is named', () => {
  expect(whyMissing({ probe: ['no-such-compiler'] })).toBe('no-such-compiler is not on the path');
});
