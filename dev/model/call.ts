export interface Block {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: unknown;
  tool_use_id?: string;
  content?: string | Block[];
  is_error?: boolean;
  thinking?: string;
  signature?: string;
  cache_control?: unknown;
}

export interface RequestBody {
  model: string;
  max_tokens: number;
  stream?: boolean;
  system?: string | Block[];
  tools?: { name: string; input_schema: unknown; strict?: boolean; cache_control?: unknown }[];
  messages: { role: string; content: string | Block[] }[];
  tool_choice?: { type: string };
  thinking?: { type: string };
  output_config?: { effort?: string };
  cache_control?: unknown;
}

export interface Usage {
  input_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
  output_tokens: number;
}

/** One request that reached the stand-in, rejected or not. */
export interface ModelCall {
  /** From the "Role: x" block; empty without one. */
  role: string;
  /** 1 for a conversation's first request, and for every repeat of it. */
  turn: number;
  model: string;
  body: RequestBody;
  headers: Record<string, string | string[] | undefined>;
  /** The first message, less the role block. */
  shared: string;
  roleBlock: string;
  /** The system prompt and every message, tool results included. */
  readonly text: string;
  /** The newest message alone: tool results, errors and reminders. */
  readonly lastMessage: string;
  /** Milliseconds since the epoch. */
  startedAt: number;
  /** Null while the call is open. */
  endedAt: number | null;
  /** What was billed. */
  usage: Usage;
}

export const blocksOf = (content: string | Block[] | undefined): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

const textOf = (content: string | Block[] | undefined): string =>
  blocksOf(content)
    .map((block) =>
      block.type === 'tool_use'
        ? JSON.stringify(block.input)
        : (block.text ?? textOf(block.content)),
    )
    .join('\n');

export const now = (): number => performance.timeOrigin + performance.now();

export function describeCall(body: RequestBody, headers: ModelCall['headers']): ModelCall {
  const opening = blocksOf(body.messages[0]?.content);
  const roleBlock = opening.findLast((block) => block.text?.startsWith('Role: '));
  return {
    role: /^Role: (.*)/.exec(roleBlock?.text ?? '')?.[1]?.trim() ?? '',
    turn: body.messages.filter(({ role }) => role === 'assistant').length + 1,
    model: body.model,
    body,
    headers,
    shared: textOf(opening.filter((block) => block !== roleBlock)),
    roleBlock: roleBlock?.text ?? '',
    get text() {
      return [body.system, ...body.messages.map(({ content }) => content)].map(textOf).join('\n');
    },
    get lastMessage() {
      return textOf(body.messages.at(-1)?.content);
    },
    startedAt: now(),
    endedAt: null,
    usage: {
      input_tokens: 0,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: 0,
      output_tokens: 0,
    },
  };
}
