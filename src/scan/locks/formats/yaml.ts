import { parse } from 'yaml';
import { asFields, type Fields } from '../lock.js';

/** Versions stay text. No package manager writes an alias, so one is refused. */
export const parseYaml = (text: string): Fields =>
  asFields(parse(text, { schema: 'failsafe', maxAliasCount: 0, logLevel: 'error' }));
