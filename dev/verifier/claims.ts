import { readFile } from 'node:fs/promises';
import { Ajv } from 'ajv';
import { Type, type Static } from 'typebox';
import { splitLines, type Trees } from '../../src/core/change/tree.js';
import { REPORTED_FINDING, type ReportedFinding } from '../../src/core/findings/finding.js';
import { FLAG, STRICT, TEXT } from '../../src/core/schema.js';
import { messageOf, SetupError } from '../../src/core/setup-error.js';

/** A reviewer's finding, with its last line in place of its quote. */
const FINDING = Type.Object(
  {
    ...Type.Omit(REPORTED_FINDING, ['quote', 'suggestion']).properties,
    endLine: Type.Integer(),
  },
  STRICT,
);
/** Only `finding` is ever sent. */
const CLAIM = Type.Object({
  finding: FINDING,
  truth: FLAG,
  why: TEXT,
  /** For a false claim: whether it takes code beyond the diff to see that. */
  outsideDiff: Type.Optional(FLAG),
});
const CHANGE = Type.Object({
  repo: TEXT,
  base: TEXT,
  head: TEXT,
  title: TEXT,
  claims: Type.Array(CLAIM, { minItems: 1 }),
});
const FILE = Type.Object({ labels: TEXT, changes: Type.Array(CHANGE, { minItems: 1 }) });

export type LabelledClaim = Static<typeof CLAIM>;
export type LabelledChange = Static<typeof CHANGE>;

export async function readClaims(path: string): Promise<LabelledChange[]> {
  const file = await readFile(path, 'utf8')
    .then((text): unknown => JSON.parse(text))
    .catch((error: unknown) => {
      throw new SetupError(`Could not read ${path} as JSON: ${messageOf(error)}`);
    });
  const ajv = new Ajv();
  if (ajv.validate<Static<typeof FILE>>(FILE, file)) return file.changes;
  throw new SetupError(`${path} is not a file of labelled claims: ${ajv.errorsText()}.`);
}

/** The claim as a reviewer would report it, with its quote read from the commit. */
export async function asReported(claim: LabelledClaim, trees: Trees): Promise<ReportedFinding> {
  const { endLine, ...finding } = claim.finding;
  const { path, line, side } = finding;
  const lines = splitLines((await trees[side].read(path)) ?? '');
  if (line < 1 || endLine < line || endLine > lines.length)
    throw new SetupError(
      `${path} has no lines ${line} to ${endLine} at the ${side}. Correct the claim.`,
    );
  return { ...finding, quote: lines.slice(line - 1, endLine).join('\n'), suggestion: '' };
}
