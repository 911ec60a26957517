import { readFileSync } from 'node:fs';
import { Type, type Static } from 'typebox';
import { asData, jsonRows, quoted, section } from '../../agent/data.js';
import { FLAG, STRICT, TEXT } from '../../core/schema.js';
import { count, shorten } from '../../core/wording.js';
import type { DecidedFinding } from './cases.js';

const ROLE = 'lessons';
const MOST_CHARACTERS = { lesson: 240, explanation: 400, reason: 600 };

const PROPOSAL = Type.Object(
  { text: TEXT, cases: Type.Array(TEXT), touchesSecurity: FLAG },
  STRICT,
);
export type Proposal = Static<typeof PROPOSAL>;

const REPORT = Type.Object({ lessons: Type.Array(PROPOSAL) }, STRICT);
type Report = Static<typeof REPORT>;

const TOOL = { name: 'report_lessons', description: 'Hands in the lessons.', inputSchema: REPORT };

/** Asks which decisions recur. The model sees no code, and not who decided. */
export function askForLessons(cases: readonly DecidedFinding[], guidelines: string) {
  const rows = cases.map(({ name, kind, path, title, explanation, reason }) => ({
    name,
    kind,
    path,
    title,
    explanation: shorten(explanation, MOST_CHARACTERS.explanation),
    reason: shorten(reason, MOST_CHARACTERS.reason),
  }));
  return {
    role: ROLE,
    system: readFileSync(new URL('./lessons.md', import.meta.url), 'utf8').trim(),
    shared: [
      section('Decisions', jsonRows(rows)),
      section('Guidelines so far', guidelines.trim() && asData(quoted(guidelines))),
    ].join('\n\n'),
    roleBlock: `Role: ${ROLE}`,
    tools: [TOOL],
    runners: {},
    reportTool: TOOL.name,
    maxTurns: 3,
    faults: ({ lessons }: Report) =>
      lessons.flatMap(({ text, cases: names }, at) => [
        ...(text.trim() === '' || text.length > MOST_CHARACTERS.lesson
          ? [`lessons[${at}].text must have 1 to ${MOST_CHARACTERS.lesson} characters.`]
          : []),
        ...names
          .filter((name) => !cases.some((each) => each.name === name))
          .map((name) => `There is no decision ${JSON.stringify(name)}.`),
      ]),
    sumUp: ({ lessons }: Report) => count(lessons.length, 'lesson'),
  };
}
