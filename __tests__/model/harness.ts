import { afterEach, beforeEach, expect } from '@jest/globals';
import { toolCall } from '../../dev/model/replies.js';
import { startModel, type StandInModel } from '../../dev/model/stand-in.js';
import { ModelSession } from '../../src/model/session.js';

export const SONNET = 'claude-sonnet-5-6';
export const OPUS = 'claude-opus-4-8';

const tool = (name, properties) => ({
  name,
  description: name,
  inputSchema: {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  },
});

export const report = (risk = 'low') => toolCall('report', { risk });
export const read = (path = 'a.ts') => toolCall('read', { path });

export const task = (overrides = {}) => ({
  agent: 'code',
  model: SONNET,
  fallbackModel: null,
  effort: 'medium',
  maxTokens: 32_000,
  maxTurns: 8,
  tools: [
    tool('read', { path: { type: 'string' } }),
    tool('report', { risk: { type: 'string', enum: ['low', 'high'] } }),
    tool('report_other', {}),
  ],
  system: 'Review the change.',
  shared: 'A line of the diff.\n'.repeat(500),
  roleBlock: `Role: ${overrides.agent ?? 'code'}`,
  runners: { read: async ({ path }) => `contents of ${path}` },
  reportTool: 'report',
  checkReport: async (input) => ({ valid: true, report: input, doubts: [] }),
  ...overrides,
});

/** A fresh stand-in for each test, which fails if any request broke the API's rules. */
export function useModel(options = {}) {
  const harness = {
    model: undefined as StandInModel,
    events: [],
    /** Answers with the replies in order; the last one repeats. */
    script: (...replies) =>
      harness.model.respondWith(() => (replies.length > 1 ? replies.shift() : replies[0])),
    session: (overrides = {}) =>
      new ModelSession({
        connection: { apiKey: harness.model.apiKey, baseUrl: harness.model.url },
        maxCostUsd: 5,
        maxConcurrency: 6,
        prices: {},
        signal: new AbortController().signal,
        onEvent: (event) => harness.events.push(event),
        ...overrides,
        timing: { backoff: 1, ...overrides.timing },
      }),
  };
  beforeEach(async () => {
    harness.model = await startModel({ respond: () => report(), ...options });
    harness.events = [];
  });
  afterEach(async () => {
    await harness.model.close();
    expect(harness.model.violations).toEqual([]);
  });
  return harness;
}
