import { expect, test } from '@jest/globals';
import { kindOf } from '../../../src/core/plan/matrix.js';
import { aFile } from '../../builders.js';
import { binary, edited, movedFrom, ofKind } from './files.js';

const kind = (files, excluded = [], formatted = []) =>
  kindOf(files, new Set(excluded), new Set(formatted));
const paths = (list) => list.trim().split(/\s+/);

test.each(
  paths(`README.md LICENSE LICENSE-MIT CHANGES.rst docs/commands/run.md docs/testing.md tests/README.md
    docs/prompting.md docs/templates/index.rst src/parser/README.md .github/CONTRIBUTING.md
    README.zh-CN.md docs/v1.2.md packages/api/docs/use.md docs/src/intro.md rfcs/0001-a.md
    .github/ISSUE_TEMPLATE/bug.md .changeset/a.md`),
)('%s is documentation', (path) => {
  expect(kind([edited(path)])).toBe('docs-only');
});

test.each(
  paths(`AGENTS.md web/CLAUDE.md REVIEW.md .github/copilot-instructions.md .claude/commands/a.md
    skills/pdf/forms.md SKILL.md prompts/a.md bot/system_prompt.md src/reviewers/code.md
    docs/page.mdx docs/conf.py docs/a.svg requirements.txt docs/requirements.txt CMakeLists.txt
    words.txt templates/README.md test/fixtures/a.md testdata/README.md license.js
    commands/deploy.md .github/quorum/security.md .github/workflows/triage.md .tool/notes.md
    bin/todo scripts/changelog src/data/authors.txt src/wiki/templates/welcome.md server.coffee.md
    docs/setup.sh.md test/fixtures/docs/a.md docs/_includes/head.md config/banner.md maskfile.md
    debian/changelog app/manual/a.md`),
)('%s is code', (path) => {
  expect(kind([edited('README.md'), edited(path)])).toBe('code');
});

test.each([
  ['code renamed to prose', movedFrom('check.js', edited('check.md'))],
  ['a symlink', ofKind('symlink', edited('README.md'))],
  ['an executable', ofKind('executable', edited('README.md'))],
  ['a binary named like prose', binary('README.md', 'zip')],
])('%s is code', (_, file) => {
  expect(kind([file])).toBe('code');
});

test('a change with nothing left to read is empty, unless it illustrates documents', () => {
  expect(kind([])).toBe('empty');
  expect(kind([binary('test/a.png', 'png')], ['test/a.png'])).toBe('empty');
  expect(kind([binary('docs/a.png', 'png')], ['docs/a.png'])).toBe('docs-only');
});

test('a change is formatting-only when every file but prose is proved', () => {
  const files = ['README.md', 'a.js', 'b.js'].map((path) => edited(path));
  expect(kind(files, [], ['a.js', 'b.js'])).toBe('formatting-only');
  expect(kind(files, [], ['a.js'])).toBe('code');
});

test.each([
  ['docs/guide.txt', 'Run the old tool.\n', 'Run the new tool.\n', 'docs-only'],
  ['docs/deps.txt', 'sphinx==1\n', 'sphinx==2\n', 'code'],
  ['docs/build.txt', 'sphinx==1\n', 'sphinx==2\nsome plain words\n', 'code'],
  ['docs/trusted.txt', '# Who may log in\na\n', '# Who may log in\nb\n', 'code'],
  ['guide/app/allowlist.txt', 'a\n', 'some plain words\n', 'code'],
])(
  'a text file among documents, %s, is judged by name and content',
  (path, before, after, expected) => {
    expect(kind([aFile(path, before, after)])).toBe(expected);
  },
);
