import { readFile } from 'node:fs/promises';
import { Ajv } from 'ajv';
import type { Static } from 'typebox';
import { messageOf, SetupError } from '../../src/core/setup-error.js';

const LABEL = {
  type: 'object',
  required: ['repo', 'commit', 'kind', 'risk', 'why'],
  properties: {
    repo: { type: 'string' },
    commit: { type: 'string' },
    kind: { enum: ['code', 'docs-only', 'formatting-only', 'empty'] },
    risk: { enum: ['low', 'high', null] },
    why: { type: 'string' },
  },
} as const;

/** A commit, and what triage should say of it. */
export type Label = Static<typeof LABEL>;

export async function readManifest(path: string): Promise<Label[]> {
  const labels = await readFile(path, 'utf8')
    .then((text): unknown => JSON.parse(text))
    .catch((error: unknown) => {
      throw new SetupError(`Could not read ${path} as JSON: ${messageOf(error)}`);
    });
  const ajv = new Ajv();
  if (ajv.validate<Label[]>({ type: 'array', items: LABEL }, labels)) return labels;
  throw new SetupError(`${path} is not a list of labelled commits: ${ajv.errorsText()}.`);
}
