import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { parse } from 'yaml';
import { jobFails } from '../../src/action/job-report.js';
import { readInputs } from '../../src/gate/events/inputs.js';

const read = (values) => readInputs((name) => values[name] ?? '');

it('gates, fails the job and leaves the models to the policy when nothing is set', () => {
  expect(read({})).toMatchObject({ mode: 'gating', failJob: true, baseUrl: null, problems: [] });
  expect(read({}).overrides).toEqual({ policyPath: '.github/quorum.yml', models: {} });
});

it('passes on what is set', () => {
  const inputs = read({
    mode: 'Advisory',
    'fail-job': 'FALSE',
    model: 'a',
    'triage-model': 'b',
    'fallback-model': 'c',
    'max-cost-usd': '.5',
    'pull-request': '#12',
    'config-path': './ci/review.yml',
  });
  expect(inputs).toMatchObject({ mode: 'advisory', failJob: false, pullRequest: 12, problems: [] });
  expect(inputs.overrides).toEqual({
    policyPath: 'ci/review.yml',
    models: { review: 'a', triage: 'b', fallback: 'c' },
    maxCostUsd: 0.5,
  });
});

it.each([
  ['mode', 'warn'],
  ['fail-job', 'no'],
  ['pull-request', '0'],
  ['pull-request', 'main'],
  ['max-cost-usd', '$5'],
  ['max-cost-usd', '0'],
  ['max-cost-usd', 'Infinity'],
  ['config-path', '../quorum.yml'],
  ['config-path', '/etc/quorum.yml'],
  ['config-path', '.github/'],
  ['anthropic-base-url', 'localhost:8080'],
])('names %s when it is %s, and stays strict', (name, value) => {
  expect(read({ [name]: value })).toMatchObject({
    mode: 'gating',
    failJob: true,
    problems: [expect.stringContaining(`\`${name}\``)],
  });
});

it('reads exactly the inputs that action.yml declares, and accepts their defaults', () => {
  const { inputs } = parse(readFileSync('action.yml', 'utf8'));
  const asked = new Set();
  const { problems, overrides } = readInputs((name) => {
    asked.add(name);
    return inputs[name].default ?? '';
  });
  expect([...asked].sort()).toEqual(Object.keys(inputs).sort());
  expect(problems).toEqual([]);
  expect(overrides).toEqual(read({}).overrides);
});

it.each([
  ['decided', 'APPROVED', 'gating', true, false],
  ['decided', 'CHANGES_REQUESTED', 'gating', true, true],
  ['decided', 'BLOCKED', 'gating', false, false],
  ['decided', 'BLOCKED', 'advisory', true, false],
  ['deferred', 'BLOCKED', 'gating', true, true],
  ['deferred', 'BLOCKED', 'gating', false, false],
  ['ignored', 'BLOCKED', 'gating', true, false],
  ['failed', 'APPROVED', 'advisory', false, true],
])('%s, %s, %s, fail-job %s: the job fails is %s', (ending, verdict, mode, failJob, fails) => {
  expect(jobFails({ ending, result: { verdict } }, { mode, failJob })).toBe(fails);
});
