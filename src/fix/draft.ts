import { Type, type Static } from 'typebox';
import { asData, section } from '../agent/data.js';
import { renderChange } from '../agent/diff.js';
import { READING_TOOLS, readingRunners } from '../agent/tools.js';
import type { Change } from '../core/change/change.js';
import { splitLines, type Trees } from '../core/change/tree.js';
import { SetupError } from '../core/setup-error.js';
import { count } from '../core/wording.js';
import { concealSecrets, maskFor } from '../scan/secrets/conceal.js';
import type { AgentRunner } from './agents/runner.js';
import { converge, type Assessment, type LoopResult, type Objection } from './loop.js';
import { promptFor, objectionsSection, roleBlockFor, textSection } from './prompts.js';
import { FLAG, STRICT } from '../core/schema.js';

const DRAFT = Type.Object({ text: Type.String({ description: 'The whole text.' }) }, STRICT);
const ANSWERS = Type.Object(
  {
    answers: Type.Array(
      Type.Object(
        {
          number: Type.Integer(),
          met: FLAG,
          note: Type.String({ description: 'What shows it, or what is wrong.' }),
        },
        STRICT,
      ),
      { description: 'One for each criterion.' },
    ),
  },
  STRICT,
);

type Answers = Static<typeof ANSWERS>;

export interface DraftRequest {
  task: string;
  criteria: readonly string[];
  /** The change that the text is about. */
  context: { change: Change; trees: Trees } | null;
  maxRounds: number;
}

const UNUSABLE = 'No usable review came, which is a rejection';
const BULLET = /^\s*(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?/;

/** One criterion a line. An indented line without a bullet goes on from the one above. */
export function parseCriteria(name: string, written: string): string[] {
  const criteria: string[] = [];
  for (const line of splitLines(written).filter(
    (each) => each.trim() !== '' && !/^#+ /.test(each),
  )) {
    const continued = /^\s/.test(line) && !BULLET.test(line) ? criteria.pop() : undefined;
    criteria.push([continued, line.replace(BULLET, '').trim()].filter(Boolean).join(' '));
  }
  if (criteria.length === 0)
    throw new SetupError(
      `${name} holds no criterion. Write one a line, such as "At most 100 words".`,
    );
  return criteria;
}

/** The produce-and-review loop, for text. */
export async function draft(
  { task, criteria, context, maxRounds }: DraftRequest,
  runner: AgentRunner,
): Promise<LoopResult<string>> {
  const numbered = criteria.map((criterion, at) => `${at + 1}. ${criterion}`).join('\n');
  const view = context && (await concealSecrets({ ...context, texts: [task, numbered] }));
  const mask = view?.mask ?? (await maskFor([task, numbered]));
  const common = (report: { name: string; inputSchema: object }) => ({
    system: promptFor('drafting'),
    shared: [
      textSection('Task', mask(task)),
      textSection('Criteria', mask(numbered)),
      ...(view ? [section('The change', asData(renderChange(view.change.files)))] : []),
    ].join('\n\n'),
    tools: [...(view ? READING_TOOLS : []), { ...report, description: 'Hands in your work.' }],
    runners: view ? readingRunners(view) : {},
    reportTool: report.name,
    maxTurns: runner.policy.limits.maxTurns,
  });
  const tell = (detail: string) => runner.record({ type: 'step', detail });
  let notes: readonly Objection[] = [];

  async function produce(
    previous: string | null,
    objections: readonly Objection[],
  ): Promise<string> {
    notes = objections;
    const report = await runner.require<Static<typeof DRAFT>>({
      ...common({ name: 'report_draft', inputSchema: DRAFT }),
      role: 'producer',
      roleBlock: roleBlockFor(
        'producer',
        textSection('The previous version', previous ?? ''),
        objectionsSection('Notes on it', notes),
      ),
      faults: (made) => (made.text.trim() === '' ? ['text is empty.'] : []),
      sumUp: (made) => count(made.text.trim().split(/\s+/).length, 'word'),
    });
    tell('The draft:');
    for (const line of splitLines(report.text)) tell(`│ ${line}`);
    return report.text;
  }

  async function assess(work: string): Promise<Assessment> {
    const unmet = ({ answers }: Answers) => answers.filter(({ met }) => !met);
    const [outcome] = await runner.sideBySide<Answers>([
      {
        ...common({ name: 'report_criteria', inputSchema: ANSWERS }),
        role: 'reviewer',
        roleBlock: roleBlockFor(
          'reviewer',
          textSection('The draft', work),
          objectionsSection('Notes on the version before it', notes),
        ),
        faults: ({ answers }) =>
          answers.length === criteria.length &&
          criteria.every((_, at) => answers.some(({ number }) => number === at + 1))
            ? []
            : [`answers must hold each number from 1 to ${criteria.length}, once.`],
        sumUp: (report) => `${criteria.length - unmet(report).length} of ${criteria.length} met`,
      },
    ]);
    if (!outcome?.finished) {
      return {
        objections: [
          ...notes.filter(({ title }) => title !== UNUSABLE),
          {
            from: 'reviewer',
            title: UNUSABLE,
            detail: outcome?.cause ?? '',
          },
        ],
      };
    }
    return {
      objections: unmet(outcome.report).map(({ number, note }) => ({
        from: 'reviewer',
        title: criteria[number - 1] ?? '',
        detail: note,
      })),
    };
  }

  return converge(
    { produce, assess },
    {
      maxRounds,
      signal: runner.signal,
      record: runner.record,
      describe: ({ title, detail }) => `${detail} (${title})`,
    },
  );
}
