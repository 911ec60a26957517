import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { describeCall } from '../../dev/model/call.js';
import { defaultReply } from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';

let model;
beforeEach(async () => (model = await startModel()));
afterEach(() => model.close());

const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const text = (text) => ({ type: 'text', text });
const marked = (words) => ({ ...text(words), cache_control: { type: 'ephemeral' } });
const hello = user(text('Hello'));
const strict = (properties, more = {}) => ({
  tools: [
    {
      name: 'tool',
      strict: true,
      input_schema: { type: 'object', properties, additionalProperties: false, ...more },
    },
  ],
});
const many = (count, schema) => ({ ...Array(count).fill(schema) });

async function post(body, headers = { authorization: `Bearer ${model.apiKey}` }) {
  const base = { model: 'claude-sonnet-5-6', max_tokens: 999, stream: true, messages: [hello] };
  const response = await fetch(`${model.url}/v1/messages`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ ...base, ...body }),
  });
  await response.text();
  return response.status;
}

test.each([
  ['temperature', { temperature: 0 }],
  ['prefill', { messages: [hello, assistant(text('{'))] }],
  ['forced tool', { tool_choice: { type: 'any' } }],
  ['thinking.type', { thinking: { type: 'disabled' } }],
  ['effort', { model: 'claude-haiku-4-5', output_config: { effort: 'low' } }],
  ['minimum', strict({ line: { type: 'integer', minimum: 1 } })],
  ['additionalProperties', strict({ inner: { type: 'object' } })],
  ['24 optional', strict(many(25, { type: 'string' }))],
  ['union types', strict(many(17, { type: ['string', 'null'] }))],
  ['maximum of 4', { messages: [user(...Array(5).fill(marked('a')))] }],
  ['without tool_result', { messages: [hello, assistant({ type: 'tool_use', id: 't' }), hello] }],
  ['different conv', { messages: [hello, assistant({ type: 'thinking', signature: 'x' }), hello] }],
  ['non-empty', { messages: [user(text(' '))] }],
  ['surrogate', { messages: [user(text('\uD83D'))] }],
  ['too long', { model: 'claude-haiku-4-5', messages: [user(text('a'.repeat(600_000)))] }],
])('rejects a request, naming "%s"', async (named, body) => {
  expect(await post(body)).toBe(400);
  expect(model.violations).toEqual([expect.stringContaining(named)]);
});

test('wants a Bearer key and a living model, and takes an escape written as text', async () => {
  expect(await post({}, { 'x-api-key': model.apiKey })).toBe(401);
  expect(await post({ model: 'claude-sonnet-4-5' })).toBe(404);
  expect(await post({ messages: [user(text('\\ud83d 😀'))] })).toBe(200);
});

const long = 'a'.repeat(5000);
const after = (blocks) => ({
  messages: [user(text(long), ...Array(blocks - 1).fill(text('b')), marked('c'))],
});

test.each([
  ['the same prefix', long, {}, 2000],
  ['a prefix under the minimum', 'short', {}, 0],
  ['another model', long, { model: 'claude-opus-5-6' }, 0],
  ['another effort', long, { output_config: { effort: 'high' } }, 0],
  ['a marker within the look-back', long, after(19), 2000],
  ['a marker beyond it', long, after(20), 0],
])('reads from the cache for %s', async (_, words, change, tokens) => {
  const body = { messages: [user(marked(words))] };
  await post(body);
  await post({ ...body, ...change });
  expect(model.calls[1].usage.cache_read_input_tokens).toBe(tokens);
});

test('bills a write to each request that arrives before the first response begins', async () => {
  let release;
  const both = new Promise((resolve) => (release = resolve));
  model.respondWith(() => (model.calls.length === 2 ? release() : both));
  const body = { messages: [user(marked(long))] };
  await Promise.all([post(body), post(body)]);
  expect(model.calls.map(({ usage }) => usage.cache_creation_input_tokens)).toEqual([2000, 2000]);
});

test.each([
  ['triage', { risk: 'low' }],
  ['code', { findings: [], requirements: [], rechecks: [] }],
  ['code\n## Requirements mandate', { requirements: [{ status: 'met' }] }],
  ['code\n{"recheck":"Q1"}', { rechecks: [{ id: 'Q1', fixed: false }] }],
  [
    'verifier\n{"id":"F1","severity":"high"}',
    { checks: [{ id: 'F1', outcome: 'confirmed', severity: 'high', duplicateOf: '' }] },
  ],
])('answers the role block %j cleanly by default', (role, input) => {
  const call = describeCall({ messages: [user(text('diff'), text(`Role: ${role}`))] }, {});
  expect(defaultReply(call).content).toMatchObject([{ input }]);
});
