// A mistyped base would match no branch, and so take a stricter rule away in silence.
import { isMapping } from '../../core/schema.js';
import type { PolicyFault } from './schema.js';

const SLIPS: [RegExp, string][] = [
  [
    /^['"`“”„‘’«»]|['"`“”„‘’«»]$/,
    'A curly or stray quote is read as part of the pattern. Use a pair of straight quotes.',
  ],
  [/^[-–—•]/, 'The dash is read as part of the pattern. Start the line with a hyphen and a space.'],
  [
    /^\^|\$$|(?:^|\/)\./,
    'This looks like a regular expression. Write a pattern such as release/* or release/**.',
  ],
  [/[;|]/, 'This is read as one pattern. Give each a line of its own that starts with "- ".'],
  [/^\/|\/$/, 'No branch starts or ends with a slash. For all under release/, write release/**.'],
  [
    /[^/{,]\*\*|\*\*[^/},]/,
    '"**" crosses slashes only when it stands alone between them, as in release/**. Otherwise write "*".',
  ],
  [
    /^origin\//,
    'Name the branch without its remote. If "origin/" is part of its name, write [o]rigin/.',
  ],
];

export function findBranchSlips(data: unknown): PolicyFault[] {
  const rules: unknown[] = isMapping(data) && Array.isArray(data.rules) ? data.rules : [];
  return rules.flatMap((rule, index) => {
    const patterns: unknown[] = isMapping(rule) && Array.isArray(rule.base) ? rule.base : [];
    return patterns.flatMap((pattern, place) => {
      const [, message] = SLIPS.find(([slip]) => slip.test(String(pattern))) ?? [];
      return message ? [{ at: ['rules', String(index), 'base', String(place)], message }] : [];
    });
  });
}
