import { readFileSync } from 'node:fs';
import type { ChangedFile } from '../../core/change.js';
import type { Policy } from '../../core/policy.js';
import type { Shard } from '../../core/reading/shards.js';
import { isProse } from '../../core/triage/prose.js';

/** The remark that makes a file a document, whatever its name. */
export const WHOLE_DOCUMENT = 'a document, shown whole';

const isDocument = (file: ChangedFile): boolean =>
  file.remarks.includes(WHOLE_DOCUMENT) || isProse(file);

/** How to judge a plan. Empty unless the release profile is reading prose. */
export const documentBrief = (shard: Shard, { profile }: Policy): string =>
  profile === 'release' && shard.some(({ file }) => isDocument(file))
    ? readFileSync(new URL('../briefs/document.md', import.meta.url), 'utf8').trim()
    : '';
