import type { FromSchema } from 'json-schema-to-ts';
import { list, record, text } from '../../agent/schema.js';
import { READING_TOOLS, readingRunners } from '../../agent/tools.js';
import type { Tree } from '../../core/change/tree.js';
import { listOf } from '../../core/wording.js';
import { concealSecrets } from '../../scan/secrets/conceal.js';
import { promptFor, roleBlockFor, textSection } from '../prompts.js';
import { boundsFaults } from '../task.js';
import type { AgentRunner } from './runner.js';

const BOUNDS = record({
  read: list('Files to read first.', text('A path.')),
  scope: list('What the engineer may write.', text("A path or a glob, from the project's root.")),
});

type Bounds = FromSchema<typeof BOUNDS>;

/** Has the planner, which holds no tool that writes, propose a start and a scope for `goal`. */
export async function proposeBounds(
  goal: string,
  project: Tree,
  runner: AgentRunner,
): Promise<Bounds> {
  const change = { baseSha: '', headSha: '', files: [] };
  const view = await concealSecrets({
    change,
    trees: { base: project, head: project },
    texts: [goal],
  });
  const paths = (await project.list()).map(({ path }) => path);
  return runner.require<Bounds>({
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
    maxTurns: runner.policy.limits.maxTurns,
    faults: (bounds) => boundsFaults(bounds, paths),
    sumUp: ({ scope }) => `may touch ${listOf(scope)}`,
  });
}
