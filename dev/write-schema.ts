import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { POLICY_SCHEMA } from '../src/intake/policy-schema.js';

const filepath = fileURLToPath(new URL('../schema/policy.schema.json', import.meta.url));
const options = { ...(await resolveConfig(filepath)), filepath };
await writeFile(filepath, await format(JSON.stringify(POLICY_SCHEMA, null, 2), options));
