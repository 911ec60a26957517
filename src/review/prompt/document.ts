import { readFileSync } from 'node:fs';
import type { ChangedFile } from '../../core/change/change.js';
import { isProse } from '../../core/exemptions/documentation.js';
import type { Policy } from '../../core/policy.js';
import type { Shard } from '../../core/reading/shards.js';

/** The remark that makes a file a document, whatever its name. */
export const WHOLE_DOCUMENT = 'a document, shown whole';

const isDocument = (file: ChangedFile): boolean =>
  file.remarks.includes(WHOLE_DOCUMENT) || isProse(file);

/** How to judge a plan. Empty unless the release profile is reading prose. */
export const documentPrompt = (shard: Shard, { profile }: Policy): string =>
  profile === 'release' && shard.some(({ file }) => isDocument(file))
    ? readFileSync(new URL('../reviewers/prompts/document.md', import.meta.url), 'utf8').trim()
    : '';
