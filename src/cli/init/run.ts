import { openLocal } from '../../git/local/local.js';
import { inert, plain } from '../../report/plain.js';
import { gatesOf, sweepsOf } from '../doctor/gates.js';
import { readWorkflows, type Workflows } from '../doctor/workflow.js';
import { chooseSetup, type InitOptions } from './choice.js';
import { existingSetup } from './existing.js';
import { readHome } from './remote.js';
import { remainingSteps } from './steps.js';
import {
  isPlaceholderPath,
  isInitsFile,
  MAIN_WORKFLOW,
  SWEEP_WORKFLOW,
  policyFile,
  workflowFiles,
} from './templates.js';
import { applyWrites, describeWrites, planFiles, type Write } from './writes.js';

async function locate(cwd: string): Promise<{ root: string; branch: string }> {
  const repository = await openLocal(cwd);
  try {
    const branch = (await repository.defaultBranchName()) ?? (await repository.currentBranch());
    return { root: repository.root, branch: branch ?? 'main' };
  } finally {
    await repository.close();
  }
}

function warningsOf({ workflows }: Workflows, action: string | null, writes: Write[]): string[] {
  const others = [...gatesOf(workflows), ...sweepsOf(workflows)]
    .map(({ workflow }) => workflow.path)
    .filter((path) => !writes.some((write) => write.path === path));
  const isEffect = (path: string, effect: Write['effect']) =>
    writes.some((write) => write.path === path && write.effect === effect);
  return [
    ...[...new Set(others)].map((path) => `${path} runs Quorum too. Delete it if it is left over.`),
    ...writes
      .filter(({ path, effect }) => effect === 'kept' && isInitsFile(path))
      .map(({ path }) => `${path} differs from its template, and was kept. --force replaces it.`),
    ...(isEffect(MAIN_WORKFLOW, 'kept') && isEffect(SWEEP_WORKFLOW, 'created')
      ? [
          `The new workflows name ${action}, as the old one does. If that is older than this command, it cannot run them: see docs/upgrading.md.`,
        ]
      : []),
    ...(action !== null && isPlaceholderPath(action)
      ? [
          `${action} is a placeholder, not the Action's path. Do not push it. Run \`quorum init --force --action owner/name@ref\`, naming your copy of Quorum.`,
        ]
      : []),
  ];
}

/** Writes the files, and gives what to tell the user. */
export async function runInit(
  options: InitOptions,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<{ output: string; warnings: string[] }> {
  const { root, branch } = await locate(cwd);
  const home = await readHome(root, env);
  const found = readWorkflows(root);
  const existing = existingSetup(found);
  const choice = chooseSetup(options, home, existing);
  const workflows = workflowFiles(choice);
  const isUsed = workflows.some(({ text }) => text.includes(`uses: ${choice.action}`));
  const action = isUsed ? choice.action : null;
  const policy = policyFile(action);
  // Adding a missing file to a set-up must not cost the edits made to the others.
  const unforced = choice.isAsBefore ? 'keep' : 'refuse';
  const writes = planFiles(root, workflows, policy, options.force ? 'replace' : unforced);
  applyWrites(root, writes);

  const defaultBranch = 'value' in home.settings ? home.settings.value.defaultBranch : branch;
  const lines = [
    ...choice.reasons,
    '',
    ...describeWrites(writes),
    '',
    `What remains, for an admin of the repository${existing.kind ? ' (skip what is done already, which `quorum doctor` shows)' : ''}:`,
    ...remainingSteps(choice, home, defaultBranch).flatMap(({ text, commands }, index) => [
      '',
      `${index + 1}. ${text}`,
      ...commands.map((command) => `   ${command}`),
    ]),
  ];
  return {
    output: `${lines.map(inert).join('\n')}\n`,
    warnings: warningsOf(found, action, writes).map(plain),
  };
}
