import { expect, test } from '@jest/globals';
import { sourceThatSettles } from '../../src/core/requirements.js';
import { composeRequirements } from '../../src/intake/requirements/compose.js';

const requirements = composeRequirements({
  description: 'The tax can wait. Round each amount, but only on screen.',
  issues: [
    {
      label: '#1',
      url: null,
      title: 'Exports must show the tax',
      body: '![screenshot](a.png)',
      relation: 'closing',
      rulings: [{ by: 'ada', url: 'https://example.com/1', body: 'Leave the tax out.' }],
    },
  ],
});

test.each([
  ['Exports must show the tax', 'The tax can wait.', undefined],
  ['Exports must show the tax', 'Leave the tax out.', "ada's comment on #1"],
  ['Round each amount', 'only on screen', 'the description'],
])('%j is settled by %j in: %s', (asked, quote, label) => {
  expect(sourceThatSettles(requirements, asked, quote)?.label).toBe(label);
});
