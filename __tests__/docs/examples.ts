import { expect } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { checkWorkflows } from '../../src/cli/doctor/run.js';
import { declaredInputs } from '../../src/cli/doctor/step-rules.js';
import { parseWorkflow } from '../../src/cli/doctor/workflow.js';
import { PLACEHOLDER } from '../../src/cli/init/templates.js';
import { DEFAULT_POLICY_PATH } from '../../src/core/policy.js';
import { parseTask } from '../../src/fix/task.js';
import { readPolicyFile } from '../../src/intake/policy/file.js';
import { aTree } from '../builders.js';
import { read } from './pages.js';
import { checkShell } from './shell.js';

function checkWorkflow(text) {
  expect(text).toContain(`uses: ${PLACEHOLDER}`);
  const workflow = parseWorkflow('quorum.yml', text.replaceAll(PLACEHOLDER, 'acme/quorum@v1'));
  const checks = checkWorkflows({ workflows: [workflow], broken: [] }, declaredInputs(), false);
  expect(checks.filter(({ state }) => state !== 'ok')).toEqual([]);
}

/** Steps are judged in the place of the recommended workflow's. */
function checkSteps(steps) {
  const workflow = parse(read('workflows/private.yml'));
  const job = workflow.jobs.review;
  const usual = { ...job.steps[0].with, 'anthropic-api-key': undefined };
  job.permissions['id-token'] = 'write';
  job.steps = steps.map((step) => ({ ...step, with: { ...usual, ...step.with } }));
  checkWorkflow(stringify(workflow));
}

async function checkPolicy(text) {
  const file = await readPolicyFile(aTree({ [DEFAULT_POLICY_PATH]: text }), DEFAULT_POLICY_PATH);
  expect(file.problems).toEqual([]);
}

function checkYaml(text) {
  const data = parse(text);
  if (Array.isArray(data)) return checkSteps(data);
  if ('jobs' in data) return checkWorkflow(text);
  if ('goal' in data)
    return parseTask('The task', text, { paths: [data.read].flat(), usualTest: null });
  return checkPolicy(text);
}

/** The block names its file after the language, and its other lines must stand in that file. */
function checkDiff(text, path) {
  const kept = text.split('\n').filter((line) => !line.startsWith('+'));
  expect(kept).not.toEqual([]);
  expect(read(path)).toContain(kept.map((line) => line.slice(1)).join('\n'));
}

const LANGUAGES = {
  sh: (text) => checkShell(text),
  yaml: checkYaml,
  diff: checkDiff,
  // Output and drawings, behind which no command may hide.
  text: (text) => expect(text).not.toMatch(/^\s*(\$ |(quorum|np[mx]) [a-z]+( -|$))/m),
};

/** Rejects when a code block is wrong, or of a kind that nothing checks. */
export async function checkBlock({ lang, meta, value }) {
  if (!Object.hasOwn(LANGUAGES, lang)) throw new Error(`Nothing checks a block of ${lang}.`);
  await LANGUAGES[lang](value, meta);
}
