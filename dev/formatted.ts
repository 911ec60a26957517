import { readFileSync } from 'node:fs';
import { format, type FormatConfig } from 'oxfmt';

const OPTIONS = JSON.parse(
  readFileSync(new URL('../.oxfmtrc.json', import.meta.url), 'utf8'),
) as FormatConfig;

/** A generated file's text, as `npm run format` would leave it. */
export async function formatted(path: string, text: string): Promise<string> {
  const {
    code,
    errors: [error],
  } = await format(path, text, OPTIONS);
  if (error) throw new Error(`${path}: ${error.message}`);
  return code;
}
