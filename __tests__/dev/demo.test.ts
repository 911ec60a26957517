import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { startModel } from '../../dev/model/stand-in.js';

/** Rejects unless the demo exits with 0. A key in the developer's shell must not be spent. */
async function demo(env = {}) {
  const { stdout } = await promisify(execFile)('npm', ['run', '--silent', 'demo'], {
    env: { ...process.env, ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '', ...env },
  });
  return stdout;
}

test('without a key, the demo shows a review, a fix and a free rebase, and says that it replays', async () => {
  const shown = await demo();

  expect(shown).toMatch(/quorum\/verdict +pending.*\nquorum\/verdict +failure/);
  expect(shown).toMatch(/Quorum review +failure/);
  expect(shown).toContain('Changes requested: 2 findings to fix');
  expect(shown).toContain('Requirements: 4 of 4 met');
  expect(shown).toContain('Panel: 4 reviewers');
  expect(shown).toContain('Inline comment on shop/money.py:10');
  expect(shown).toContain('Inline comment on shop/payments.py:20');
  expect(shown).toContain('```suggestion\n    dollars, _, fraction');

  const [, , fixed, rebased, argued] = shown.split(/^Step \d\. /m);
  expect(fixed).toContain('Changes requested: 1 finding to fix');
  expect(fixed).toMatch(/This step made \d model calls/);
  expect(rebased).toMatch(/quorum\/verdict +failure/);
  expect(rebased).toContain('This step made no model call.');
  expect(rebased).not.toContain('Inline comment');
  expect(fixed + rebased).not.toContain('Inline comment on shop/payments.py');
  expect(argued).toMatch(/Reply by author.*Reply by github-actions.*Q\d stands/s);

  const paragraphs = shown.split('\n\n');
  for (const notice of [paragraphs.at(0), paragraphs.at(-1)]) {
    expect(notice).toMatch(/^REPLAY.*not from the live API.*no real bill/s);
  }
});

test('with a key, the demo asks the server at ANTHROPIC_BASE_URL and never prints the key', async () => {
  const model = await startModel();
  const env = { ANTHROPIC_API_KEY: model.apiKey, ANTHROPIC_BASE_URL: model.url };
  const shown = await demo(env).finally(model.close);

  expect(model.calls.map(({ role }) => role)).toContain('security');
  expect(shown).toMatch(/quorum\/verdict +success/);
  expect(shown).not.toContain('REPLAY');
  expect(shown).not.toContain(model.apiKey);
});
