import { tableHead, tableRow } from '../../report/markdown/syntax.js';
import type { Verb } from './parse.js';

export const USAGE: Record<Verb, string> = {
  review: '`/quorum review [full] [<sha>]`',
  dispute: '`/quorum dispute <finding> <reason>`',
  waive: '`/quorum waive <finding> <reason>`',
  override: '`/quorum override <sha> <reason>`',
};

export const help = (): string =>
  [
    tableHead('Command', 'What it does', 'Who may'),
    tableRow(USAGE.review, 'Reviews now; `full` rereads everything', 'Write access'),
    tableRow(USAGE.dispute, 'Has the finding checked again, once', 'Write access'),
    tableRow(
      USAGE.waive,
      'Accepts the finding, on the record',
      'Write access, not the author; maintain for a critical finding',
    ),
    tableRow(USAGE.override, 'Passes this commit', 'Maintain access, not the author'),
    '',
    "Start a line of a new comment with the command. Name a finding by its id, such as `Q3`. Admins and the policy's `overriders` may waive and override on their own pull requests too.",
  ].join('\n');
