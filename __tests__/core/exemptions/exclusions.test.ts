import { expect, test } from '@jest/globals';
import { exclusionOf } from '../../../src/core/exemptions/exclusions.js';
import { someRules } from '../../builders.js';
import { added, binary, edited, movedFrom, ofKind } from '../plan/files.js';

const rules = someRules(
  { exclude: ['vendor/', '*.yml'] },
  { isGenerated: (path) => path.startsWith('dist/') },
);

test.each([
  ['excluded by the policy', edited('vendor/a.js')],
  ['excluded by the policy', movedFrom('dist/a.js', edited('vendor/a.js'))],
  ['marked linguist-generated', edited('dist/a.js')],
  ['image file', binary('logo.PNG', 'png')],
  ['image file', binary('photo.jpg', 'jpeg')],
  ['font file', binary('sans.woff2', 'woff2')],
  ['audio file', binary('ping.mp3', 'mp3')],
  ['video file', binary('tour.mp4', 'mp4')],
])('gives the reason "%s"', (reason, file) => {
  expect(exclusionOf(file, rules)).toBe(reason);
});

test.each([
  ['a file that calls itself generated', added('a.go', '// Code generated. DO NOT EDIT.')],
  ['code moved into an excluded folder', movedFrom('src/a.js', edited('vendor/a.js'))],
  ['code moved out of an excluded folder', movedFrom('vendor/a.js', edited('src/a.js'))],
  ['the policy', edited('.github/quorum.yml')],
  ['the policy under a new name', movedFrom('.github/quorum.yml', edited('old.yml'))],
  ['a program named like an image', binary('logo.png', 'elf')],
  ['text named like an image', edited('logo.png')],
  ['an image named like a script', binary('logo.php', 'gif')],
  ['an executable image', ofKind('executable', binary('logo.png', 'png'))],
  ['a script turned into an image', movedFrom('run.js', binary('logo.png', 'png'))],
  ['an SVG', edited('logo.svg')],
])('keeps %s', (_, file) => {
  expect(exclusionOf(file, rules)).toBeNull();
});
