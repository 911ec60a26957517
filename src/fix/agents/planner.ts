import type { FromSchema } from 'json-schema-to-ts';
import { list, record, text } from '../../agent/schema.js';
import { READING_TOOLS, readingRunners } from '../../agent/tools.js';
import type { Tree } from '../../core/change/tree.js';
import { listOf } from '../../core/wording.js';
import { concealSecrets } from '../../scan/secrets/conceal.js';
import { promptFor, roleBlockFor, textSection } from '../prompts.js';
import { boundsFaults } from '../task.js';
import type { Crew } from './runner.js';

const BOUNDS = record({
  read: list('Files to read first.', text('A path.')),
  scope: list('What the engineer may write.', text("A path or a glob, from the project's root.")),
});

type Bounds = FromSchema<typeof BOUNDS>;

/** Has the planner, which holds no tool that writes, propose a start and a scope for `goal`. */
export async function proposeBounds(goal: string, project: Tree, crew: Crew): Promise<Bounds> {
  const change = { baseSha: '', headSha: '', files: [] };
  const view = await concealSecrets({
    change,
    trees: { base: project, head: project },
    texts: [goal],
  });
  const paths = (await project.list()).map(({ path }) => path);
  return crew.require<Bounds>({
    role: 'planner',
    system: promptFor('fixing'),
    shared: textSection('Task', view.mask(goal)),
    roleBlock: roleBlockFor('planner'),
    tools: [
      ...READING_TOOLS,
      { name: 'report_plan', description: 'Hands in the bounds.', inputSchema: BOUNDS },
    ],
    runners: readingRunners(view),
    reportTool: 'report_plan',
    maxTurns: crew.policy.limits.maxTurns,
    faults: (bounds) => boundsFaults(bounds, paths),
    sumUp: ({ scope }) => `may touch ${listOf(scope)}`,
  });
}
