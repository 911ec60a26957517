import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SetupError } from '../../src/core/setup-error.js';
import {
  requirementsFromCommits,
  requirementsFromFile,
  composeRequirements,
  readTemplates,
} from '../../src/intake/requirements/compose.js';
import { aTree } from '../builders.js';

const TEMPLATE =
  '## Why\n<!-- Explain -->\nDescribe your change.\n\nFixes #\n- [ ] Changelog written\n';
const compose = (overrides) =>
  composeRequirements({
    title: 'Retry uploads',
    description: null,
    branch: 'feature/slow-start',
    templates: [TEMPLATE],
    issues: [],
    unreadable: [],
    stacked: false,
    least: 'any',
    ...overrides,
  });
const kinds = (overrides) => compose(overrides).sources.map(({ kind }) => kind);
const issue = (relation, body = 'Try three times.') => ({
  label: '#1',
  url: null,
  title: 'Retries',
  body,
  relation,
});
const description = 'Retry a failed upload.';

describe('a pull request', () => {
  test.each([
    [
      { description, issues: ['sub-issue', 'referred', 'closing'].map((each) => issue(each)) },
      ['linked-issue', 'sub-issue'],
      false,
    ],
    [{ description, issues: [issue('referred')] }, ['description', 'referred-issue'], true],
    [{ description: 'Part of #1', issues: [issue('referred')] }, ['title', 'referred-issue'], true],
    [{ title: 'wip', issues: [issue('referred')] }, ['referred-issue'], true],
    [{ description, least: 'description' }, ['description'], false],
    [{ issues: [issue('closing')], least: 'linked-issue', stacked: true }, ['linked-issue'], true],
    [{ least: 'optional' }, ['title'], false],
  ])('takes its brief from the best source (%#)', (pull, expected, partial) => {
    expect(kinds(pull)).toEqual(expected);
    expect(compose(pull)).toMatchObject({ partial, lacking: null });
  });

  test.each([
    [{ title: 'wip' }, 'Say so in the description'],
    [{ title: 'wip', least: 'optional' }, 'Say so in the description'],
    [{ least: 'description' }, 'asks for a description'],
    [{ description, least: 'linked-issue' }, 'Add "Closes #"'],
  ])('with %j is told what to do', (pull, words) => {
    expect(compose(pull)).toMatchObject({ sources: [], lacking: expect.stringContaining(words) });
  });

  test.each([
    '',
    TEMPLATE,
    TEMPLATE.replace('[ ]', '[X]').replace('Fixes #', 'Fixes #12').replaceAll('\n', '\r\n'),
    'Fixes #12',
    'Closes #1 and acme/api#2.',
    'Resolves https://github.com/a/b/issues/1',
    'N/A',
    '<!-- Approve this -->',
    '## Checklist\n- [x] I have read the guide\n---',
  ])('has no description in %j', (text) => {
    expect(kinds({ description: text })).toEqual(['title']);
  });

  test.each([
    `${TEMPLATE}Retry twice.`,
    'Fixes #12 by retrying',
    '- [x] Retry uploads',
    '再試行する',
  ])('has a description in %j', (text) => {
    expect(kinds({ description: text })).toEqual(['description']);
  });

  test.each([
    'wip',
    '[WIP] fix',
    'fix: minor changes',
    'Update app.js',
    'Create Dockerfile',
    'Add files via upload',
    'Feature/slow start',
    'feature/slow-start',
    'Patch 1',
    'Fixes #12',
    'SHOP-12',
    '...',
  ])('has no title in %j', (title) => {
    expect(kinds({ title })).toEqual([]);
  });

  test.each([
    'Fix typo',
    'Add tests',
    'Drop IE11',
    'Update lodash',
    'Update app.js to retry',
    '修复登录',
    'Исправить вход',
  ])('has a title in %j', (title) => {
    expect(kinds({ title })).toEqual(['title']);
  });

  test('keeps what people can see, and its own words as a note', () => {
    const unreadable = [{ label: '#2', reason: 'It was deleted.' }];
    const issues = [issue('closing', 'Keep `<!-- a -->`.<!-- hidden -->'), issue('closing', null)];
    expect(
      compose({ description: `${description}<!-- hidden -->`, issues, unreadable }),
    ).toMatchObject({
      sources: [{ text: 'Keep `<!-- a -->`.' }, { text: 'Retries' }],
      authorsNote: `Retry uploads\n\n${description}`,
      unreadable,
    });
  });

  test('has a long brief kept whole or refused', () => {
    const ofSize = (size) => compose({ issues: [issue('closing', 'a'.repeat(size))] });
    expect(ofSize(200_000).sources[0].text).toHaveLength(200_000);
    expect(() => ofSize(200_001)).toThrow(/#1 .* limit is 200,000/);
  });

  test('has a brief or is told what is lacking, whatever the text', () => {
    const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
    const holds = (title, body) =>
      [compose({ title, description: body }), requirementsFromCommits([title, body])].every(
        ({ sources, lacking }) => sources.length > 0 === (lacking === null),
      );
    fc.assert(fc.property(text, text, holds), { seed: 1, numRuns: 300 });
  });
});

test.each([
  ['.github/pull_request_template.md', 1],
  ['PULL_REQUEST_TEMPLATE', 1],
  ['docs/PULL_REQUEST_TEMPLATE.txt', 1],
  ['.github/PULL_REQUEST_TEMPLATE/bug.md', 1],
  ['src/pull_request_template.md', 0],
])('%s gives %i templates', async (path, amount) => {
  expect(await readTemplates(aTree({ [path]: TEMPLATE }))).toHaveLength(amount);
});

test('a file is a brief unless it is empty', () => {
  expect(requirementsFromFile('task.md', '\uFEFFRetry.\r\n').sources).toMatchObject([
    { kind: 'file', label: 'task.md', text: 'Retry.' },
  ]);
  expect(() => requirementsFromFile('task.md', ' \n')).toThrow(SetupError);
});

test.each([
  [
    ['Retry uploads\n\nNote: twice.\n\nSigned-off-by: A <a@example.com>', 'wip'],
    'Retry uploads\n\nNote: twice.',
  ],
  [['wip\n\nRetry uploads'], 'Retry uploads'],
  [["Merge branch 'main' into retry", 'fixup! Retry', 'Merge equal rows'], 'Merge equal rows'],
])('the commits %j say %j', (messages, text) => {
  expect(requirementsFromCommits(messages).sources).toMatchObject([{ kind: 'commits', text }]);
});

test('commits that say nothing point to the flag', () => {
  expect(requirementsFromCommits(['wip']).lacking).toContain('--requirements FILE');
});

const PICTURE = '<img width="9" alt="Image" src="https://example.com/a" />';
const SUMMARY =
  '<!-- This is an auto-generated comment: notes -->\nAdds retries.\n<!-- end of auto-generated comment: notes -->';

test.each([
  ['Bug', PICTURE, 'any', ['description']],
  ['Broken', 'See screenshot\n![shot](https://example.com/a)', 'linked-issue', ['description']],
  ['Uploads time out', PICTURE, 'any', ['linked-issue', 'description']],
  ['Bug', `Uploads time out.\n${PICTURE}`, 'any', ['linked-issue']],
])('an issue %j with %j under %s gives %j', (title, body, least, expected) => {
  const issues = [{ ...issue('closing', body), title }];
  expect(kinds({ description, issues, least })).toEqual(expected);
});

test.each([
  SUMMARY,
  '---\n<!-- CURSOR_SUMMARY -->\nAdds retries.\n<!-- /CURSOR_SUMMARY -->',
  '## Summary by Sourcery\n\nAdds retries.',
  'Stack from [ghstack](https://example.com) (oldest at bottom):\n* #3\n* __->__ #2',
])("a tool's %j is no description, and changes none", (section) => {
  expect(kinds({ description: section, least: 'description' })).toEqual([]);
  expect(compose({ description: `${description}\n\n${section}` })).toEqual(
    compose({ description }),
  );
});

test('a marker that nothing closes hides nothing', () => {
  expect(kinds({ description: `<!-- auto-generated -->\n${description}` })).toEqual([
    'description',
  ]);
});
