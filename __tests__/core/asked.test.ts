import { expect, test } from '@jest/globals';
import { askedIn, requirementsDigestOf, withCurrentDigest } from '../../src/core/asked.js';
import { digestOf } from '../../src/core/digest.js';

test.each([
  ['- [ ] QA signed off', '- [x] QA signed off', true],
  ['Retry.\n\nTwice.', 'Retry.  \n\n![a](https://example.com/a)\n\nTwice.\n', true],
  ['- [ ] Retry twice', '- [x] Retry once', false],
  ['```\n- [ ] a\n```', '```\n- [x] a\n```', false],
  ['Render `<img src="a">`', 'Render `<img src="b">`', false],
  ['Serve\nhttps://a.example/v1.png', 'Serve\nhttps://b.example/v2.png', false],
  ['Render <img loading="lazy">', 'Render <video autoplay>', false],
  ['Render:\n\n    <img src="a">', 'Render:\n\n    <img src="b">', false],
  ['Retry.', 'Retry.\n<img width="9" src="a">\nhttps://github.com/user-attachments/assets/1', true],
])('%j and %j ask the same: %s', (before, after, same) => {
  expect(askedIn(before) === askedIn(after)).toBe(same);
});

test.each(['Retry.', '- [x] Retry. '])("the first release's digest of %j is no edit", (text) => {
  const requirements = { partial: false, sources: [{ title: 'Retries', text }] };
  const stored = { requirementsDigest: digestOf(false, [['Retries', text]]) };
  const current = { requirementsDigest: requirementsDigestOf(requirements) };
  expect(withCurrentDigest({ ...stored, findings: [stored] }, requirements)).toEqual({
    ...current,
    findings: [current],
  });
});
