import type { AuditEvent } from '../core/audit.js';
import type { AgentFailure } from './fault.js';

export type Effort = 'low' | 'medium' | 'high' | 'xhigh' | 'max';

export interface ToolDefinition {
  name: string;
  description: string;
  /** A plain JSON Schema within the limits of strict tools. */
  inputSchema: object;
}

/** Its input has passed `inputSchema`. What it throws goes back to the model as an error result. */
export type ToolRunner = (input: unknown) => Promise<string>;

/** What a role makes of a report that has passed its schema. */
export type ReportCheck<Report> =
  | { valid: false; errors: string[] }
  /** With `doubts`, it goes back once, and the next valid report stands whatever its doubts. */
  | { valid: true; report: Report; doubts: string[] };

/** One fresh conversation that ends in a report. */
export interface AgentTask<Report> {
  /** Names the conversation in events. */
  agent: string;
  model: string;
  /** For one restart after a refusal, or a lasting overload or rate limit. */
  fallbackModel: string | null;
  effort: Effort;
  maxTokens: number;
  maxTurns: number;
  /** Tasks with the same model, tools, system and `shared` text pay for them once. */
  tools: readonly ToolDefinition[];
  system: string;
  shared: string;
  /** A block of its own after the cache marker, opening with "Role: <name>". */
  roleBlock: string;
  runners: Readonly<Record<string, ToolRunner>>;
  /** Hides secrets in what the model writes, before it is reported or recorded. */
  mask?: (text: string) => string;
  reportTool: string;
  /** The report's fields that mean the same missing, null or empty, such as `findings.suggestion`. */
  mayBeLeftOut?: readonly string[];
  /** Its report may call for another conversation over `shared`, so money is kept back for one. */
  followedUp?: boolean;
  checkReport: (input: unknown) => Promise<ReportCheck<Report>>;
}

export type AgentOutcome<Report> = { model: string; turns: number } & (
  | { finished: true; report: Report }
  | ({ finished: false } & AgentFailure)
);

export type AgentEvent =
  /** Its first call has a slot and is about to be sent. */
  | { type: 'begin'; agent: string; model: string }
  | Extract<AuditEvent, { type: 'call' | 'retry' | 'tool' }>;
