import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { POLICY_SCHEMA } from '../src/intake/policy-schema.js';
import { RESULT_SCHEMA } from './result-schema.js';

for (const [name, schema] of Object.entries({ policy: POLICY_SCHEMA, result: RESULT_SCHEMA })) {
  const filepath = fileURLToPath(new URL(`../schema/${name}.schema.json`, import.meta.url));
  const options = { ...(await resolveConfig(filepath)), filepath };
  await writeFile(filepath, await format(JSON.stringify(schema, null, 2), options));
}
