import { expect, test } from '@jest/globals';
import { appliesTo } from '../../src/core/guideline.js';
import { guidelineAt } from '../../src/intake/guideline-scope.js';

test.each(['alwaysApply: True', 'globs: *.ts # only these'])(
  'a rule with %j applies',
  (setting) => {
    const rule = guidelineAt('.cursor/rules/a.mdc', `---\n${setting}\n---\nCount in cents.`);
    expect(rule && appliesTo(rule, ['a.ts'])).toBe(true);
  },
);
