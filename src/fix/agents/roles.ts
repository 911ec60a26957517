import { Type, type Static } from 'typebox';
import { asData, quoted, section } from '../../agent/data.js';
import { renderChange } from '../../agent/diff.js';
import { count } from '../../core/wording.js';
import { maskFor } from '../../scan/secrets/conceal.js';
import type { Objection } from '../loop.js';
import { promptFor, objectionsSection, roleBlockFor, textSection } from '../prompts.js';
import type { Task } from '../task.js';
import type { UnrunTest } from '../trial.js';
import { CHECKERS, type Writer } from '../workspace/ownership.js';
import type { Workspace } from '../workspace/workspace.js';
import type { AgentQuestion } from './runner.js';
import { WORKING_TOOLS, workingRunners } from './tools.js';
import { STRICT } from '../../core/schema.js';

const WORK = Type.Object(
  {
    summary: Type.String({ description: 'A commit message for the whole change.' }),
    contested: Type.Array(
      Type.Object(
        {
          test: Type.String({ description: 'Its file and name.' }),
          reason: Type.String({ description: 'Why.' }),
        },
        STRICT,
      ),
      { description: "Checkers' tests that you hold to be wrong." },
    ),
  },
  STRICT,
);

const CHECK = Type.Object(
  {
    summary: Type.String({ description: 'What you tried, in a sentence or two.' }),
    findings: Type.Array(
      Type.Object(
        {
          title: Type.String({ description: 'What goes wrong.' }),
          explanation: Type.String({ description: 'The trigger and the harm.' }),
          test: Type.String({ description: 'The failing test that shows it.' }),
        },
        STRICT,
      ),
      { description: 'Empty when the change stood up.' },
    ),
  },
  STRICT,
);

export type EngineersReport = Static<typeof WORK>;
type CheckersReport = Static<typeof CHECK>;

/** Writing and testing take more turns than reading does. */
const TURNS_PER_REVIEW_TURN = 3;

/** What the roles of one fix have in common. */
export interface FixJob {
  task: Task;
  workspace: Workspace;
  /** An existing test, to learn the project's habits from. */
  example: string | null;
  maxTurns: number;
}

async function questionsOn({ task, workspace, maxTurns }: FixJob) {
  const { change, mask } = await workspace.view();
  const bounds = `Read first: ${task.read.join(', ')}\nThe engineer may write: ${task.scope.join(', ')}\nThe test command: ${task.test}`;
  const stated = `${task.goal}\n\n${bounds}`;
  const shared = [
    textSection('Task', (await maskFor([stated]))(mask(stated))),
    section(
      'The diff so far',
      change.files.length === 0 ? 'Nothing has changed yet.' : asData(renderChange(change.files)),
    ),
  ].join('\n\n');
  return (role: Writer, report: { name: string; inputSchema: object }, ...sections: string[]) => ({
    role,
    system: promptFor('fixing'),
    shared,
    roleBlock: roleBlockFor(role, ...sections),
    tools: [
      ...WORKING_TOOLS,
      { ...report, description: 'Hands in your report and ends your work.' },
    ],
    runners: workingRunners(role, workspace),
    reportTool: report.name,
    maxTurns: maxTurns * TURNS_PER_REVIEW_TURN,
    mask,
  });
}

export async function engineer(
  job: FixJob,
  objections: readonly Objection[],
): Promise<AgentQuestion<EngineersReport>> {
  const question = await questionsOn(job);
  return {
    ...question(
      'engineer',
      { name: 'report_work', inputSchema: WORK },
      objectionsSection('Objections to answer', objections),
    ),
    faults: ({ summary }) => (summary.trim() === '' ? ['summary is empty.'] : []),
    sumUp: ({ summary }) => summary.split('\n')[0] ?? '',
  };
}

const unrunNote = (unrun: readonly UnrunTest[]): string =>
  unrun.length === 0
    ? ''
    : `Move each to where the command finds it. If there is no such place, leave it for a person to see.\n${asData(quoted(unrun.map(({ path }) => path).join('\n')))}`;

/** In the order of `CHECKERS`. */
export async function checkers(
  job: FixJob,
  { contested }: EngineersReport,
  unrun: readonly UnrunTest[],
): Promise<AgentQuestion<CheckersReport>[]> {
  const question = await questionsOn(job);
  const learning =
    job.example === null
      ? 'Put them where the test command finds them.'
      : `Put them where the test command finds them, as with ${job.example}.`;
  return CHECKERS.map((role) => ({
    ...question(
      role,
      { name: 'report_check', inputSchema: CHECK },
      textSection(
        'Your files',
        `They are new files whose names match ${job.workspace.access[role]}. ${learning} One that it never runs holds the fix back. Another checker works beside you, and its tests may fail meanwhile.`,
      ),
      section(
        'Files of yours that the test command never ran',
        unrunNote(unrun.filter(({ owner }) => owner === role)),
      ),
      textSection(
        'Tests that the engineer contests',
        contested.map(({ test, reason }) => `${test}: ${reason}`).join('\n'),
      ),
    ),
    sumUp: ({ findings }) => count(findings.length, 'finding'),
  }));
}
