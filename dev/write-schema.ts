import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { POLICY_SCHEMA } from '../src/intake/policy/schema.js';
import { formatted } from './formatted.js';
import { RESULT_SCHEMA } from '../src/core/verdict/result.js';

for (const [name, schema] of Object.entries({ policy: POLICY_SCHEMA, result: RESULT_SCHEMA })) {
  const filepath = fileURLToPath(new URL(`../schema/${name}.schema.json`, import.meta.url));
  await writeFile(filepath, await formatted(filepath, JSON.stringify(schema, null, 2)));
}
