import { blocksOf, type RequestBody } from './call.js';
import type { ModelRules } from './models.js';
import { PAUSED, signatureFor, type Prefix } from './prompt.js';
import { strictSchemaFaults } from './schema-rules.js';

const PARAMETERS = new Set(
  `model max_tokens messages system tools tool_choice thinking output_config stream metadata
   stop_sequences cache_control service_tier diagnostics`.split(/\s+/),
);
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];

function* settingFaults(body: RequestBody, rules: ModelRules): Generator<string> {
  for (const name of Object.keys(body)) {
    if (!PARAMETERS.has(name)) yield `${name}: Extra inputs are not permitted`;
  }
  if (!Number.isInteger(body.max_tokens) || body.max_tokens < (body.stream ? 1 : 0)) {
    yield 'max_tokens: must be a positive integer';
  }
  if (body.max_tokens > rules.maxOutput) yield `max_tokens: at most ${rules.maxOutput}`;
  if (!rules.forcedTools && ['any', 'tool'].includes(body.tool_choice?.type ?? '')) {
    yield 'tool_choice: this model does not support forced tool use';
  }
  if (body.thinking && !rules.thinkingTypes.includes(body.thinking.type)) {
    yield `thinking.type: this model does not support "${body.thinking.type}"`;
  }
  const effort = body.output_config?.effort;
  if (effort !== undefined && !(rules.effort && EFFORTS.includes(effort))) {
    yield `output_config.effort: this model does not support "${effort}"`;
  }
}

function* toolFaults({ tools = [] }: RequestBody): Generator<string> {
  if (new Set(tools.map(({ name }) => name)).size < tools.length) {
    yield 'tools: Tool names must be unique';
  }
  const schemas = tools.filter(({ strict }) => strict).map((tool) => tool.input_schema);
  for (const fault of strictSchemaFaults(schemas)) yield `tools: invalid strict schema: ${fault}`;
}

function* historyFaults({ messages, system }: RequestBody, prefixes: Prefix[]): Generator<string> {
  const last = messages.at(-1);
  if (last?.role !== 'user' && !blocksOf(last?.content)[0]?.signature?.endsWith(PAUSED)) {
    yield 'This model does not support prefill: the conversation must end with a user message';
  }
  if (Array.isArray(system) && system.some(({ text }) => !text?.trim())) {
    yield 'system: text content blocks must be non-empty';
  }
  for (const [index, { content }] of messages.entries()) {
    const blocks = blocksOf(content);
    if (blocks.length === 0) yield `messages.${index}: content must be non-empty`;
    for (const block of blocks) {
      if (block.type === 'text' && !block.text?.trim()) {
        yield `messages.${index}: text content blocks must be non-empty`;
      }
      if (block.is_error && !block.content?.length) {
        yield `messages.${index}: content cannot be empty if is_error is true`;
      }
      if (
        block.type === 'thinking' &&
        !block.signature?.startsWith(signatureFor(prefixes, index))
      ) {
        yield `messages.${index}: the thinking block is bound to a different conversation`;
      }
    }
    const asked = blocksOf(messages[index - 1]?.content).flatMap(({ id }) => id ?? []);
    const answered = blocks.slice(0, asked.length).map((block) => block.tool_use_id);
    if (asked.some((id) => !answered.includes(id))) {
      yield `messages.${index}: tool_use ids were found without tool_result blocks immediately after`;
    }
    if (blocks.slice(asked.length).some(({ type }) => type === 'tool_result')) {
      yield `messages.${index}: a tool_result has no tool_use in the previous message`;
    }
  }
}

// JSON.stringify escapes a surrogate only when it stands alone.
const LONE_SURROGATE = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

/** Every reason for which the real API would answer 400. */
export function* requestFaults(
  body: RequestBody,
  rules: ModelRules,
  prefixes: Prefix[],
): Generator<string> {
  const json = JSON.stringify(body);
  if (json.includes('\\ud') && LONE_SURROGATE.test(json)) {
    yield 'The request body is not valid JSON: lone surrogate in string';
  }
  yield* settingFaults(body, rules);
  yield* toolFaults(body);
  yield* historyFaults(body, prefixes);
  if (prefixes.filter(({ marked }) => marked).length > 4) {
    yield 'A maximum of 4 blocks with cache_control may be provided';
  }
  const tokens = prefixes.at(-1)?.tokens ?? 0;
  if (tokens > rules.window) yield `prompt is too long: ${tokens} tokens > ${rules.window} maximum`;
}
