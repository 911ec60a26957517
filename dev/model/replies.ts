import type { ModelCall } from './call.js';

export type ReplyBlock =
  | { type: 'text'; text: string }
  | { type: 'tool_use'; name: string; input: unknown };

export interface MessageReply {
  kind: 'message';
  content: ReplyBlock[];
  stopReason: string;
  /** How the stream breaks after its first event. */
  fault?: 'dropped' | 'stalled' | 'error';
}

export interface ErrorReply {
  kind: 'error';
  status: number;
  message: string;
  headers: Record<string, string>;
  code: string | undefined;
}

export type Reply = MessageReply | ErrorReply;
type Fields = Record<string, unknown>;

const message = (stopReason: string, content: ReplyBlock[] = []): MessageReply => ({
  kind: 'message',
  content,
  stopReason,
});

export const toolCall = (name: string, input: unknown): MessageReply =>
  message('tool_use', [{ type: 'tool_use', name, input }]);

export const prose = (text: string): MessageReply =>
  message('end_turn', text ? [{ type: 'text', text }] : []);

export const triage = (risk: string): MessageReply =>
  toolCall('report_triage', { risk, reason: `The change looks to be of ${risk} risk.` });

export const answer = (kind: string, text = 'The code was read again.'): MessageReply =>
  toolCall('report_answer', { kind, answer: text });

const FINDING = {
  path: '',
  line: 1,
  side: 'head',
  quote: '',
  severity: 'medium',
  category: 'logic',
  title: 'A defect',
  explanation: 'This goes wrong on ordinary input.',
  clearsWhen: 'The input is handled.',
  suggestion: '',
};
const REQUIREMENT = {
  text: 'The change does what was asked.',
  status: 'met',
  evidence: 'The diff implements it.',
};
const RECHECK = { id: '', fixed: false, reason: 'The code was read again.', path: '', quote: '' };
const CHECK = {
  id: '',
  outcome: 'confirmed',
  severity: 'medium',
  reason: 'The code was read again.',
  path: '',
  quote: '',
  duplicateOf: '',
};

const filled = (defaults: Fields, items: readonly object[] = []) =>
  items.map((item) => ({ ...defaults, ...item }));

/** Fields left out of a finding, requirement or recheck get plain defaults. */
export const review = (
  report: {
    findings?: readonly object[];
    requirements?: readonly object[];
    rechecks?: readonly object[];
    summary?: string;
    acknowledgement?: string;
  } = {},
): MessageReply =>
  toolCall('report_review', {
    summary: report.summary ?? 'The change was read in full.',
    findings: filled(FINDING, report.findings),
    requirements: filled(REQUIREMENT, report.requirements),
    rechecks: filled(RECHECK, report.rechecks),
    acknowledgement:
      report.acknowledgement ?? 'Checked how the changed code handles sessions, tokens and input.',
  });

/** Fields left out of a check get plain defaults: confirmed, at medium. */
export const verification = (checks: readonly object[]): MessageReply =>
  toolCall('report_verification', { checks: filled(CHECK, checks) });

export const stoppedFor = (reason: string, reply?: MessageReply): MessageReply =>
  message(reason, reply?.content);

/** The content arrives whole, as plausible as a cut-off reply can be; only the stop reason tells. */
export const cutOff = (reply: MessageReply): MessageReply => stoppedFor('max_tokens', reply);
export const refusal = (): MessageReply => stoppedFor('refusal');

export const dropped = (): MessageReply => ({ ...prose(''), fault: 'dropped' });
export const stalled = (): MessageReply => ({ ...prose(''), fault: 'stalled' });
export const midStreamError = (): MessageReply => ({ ...prose(''), fault: 'error' });

/** Without `headers`, a transient status asks for a wait of one millisecond. */
export function httpError(
  status: number,
  options: { message?: string; headers?: Record<string, string>; code?: string } = {},
): ErrorReply {
  const transient = status >= 500 || [408, 409, 429].includes(status);
  return {
    kind: 'error',
    status,
    message: options.message ?? `The stand-in answered ${status}.`,
    headers: options.headers ?? (transient ? { 'retry-after-ms': '1' } : {}),
    code: options.code,
  };
}

const listedIn = (call: ModelCall, opening: string): unknown[] =>
  call.roleBlock
    .split('\n')
    .filter((line) => line.startsWith(opening))
    .map((line): unknown => JSON.parse(line));

export interface ListedFinding extends Fields {
  path: string;
  line: number;
  side: string;
  quote: string;
  severity: string;
  title: string;
}

export const findingsToVerify = (call: ModelCall) =>
  listedIn(call, '{"id":') as (ListedFinding & { id: string })[];

export const findingsToRecheck = (call: ModelCall) =>
  listedIn(call, '{"recheck":') as (ListedFinding & { recheck: string })[];

/** A clean answer for the call's role; with `findings`, a review that is otherwise clean. */
export function defaultReply(call: ModelCall, findings: readonly object[] = []): MessageReply {
  if (call.role === 'triage') return triage('low');
  if (call.role === 'answer') return answer('question');
  if (call.role === 'verifier') {
    return verification(
      findingsToVerify(call).map(({ id, severity, path, quote }) => ({
        id,
        severity,
        path,
        quote,
      })),
    );
  }
  return review({
    findings,
    requirements: call.roleBlock.includes('## Requirements mandate') ? [REQUIREMENT] : [],
    rechecks: findingsToRecheck(call).map(({ recheck }) => ({ id: recheck })),
  });
}
