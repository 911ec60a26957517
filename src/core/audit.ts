/** Something that happened in a run. `agent` tells conversations of one role apart: "code (2/3)". */
export type AuditEvent =
  | { type: 'start'; role: string; agent: string; model: string }
  | { type: 'stop'; role: string; agent: string; turns: number; outcome: string }
  | { type: 'failure'; role: string; agent: string; cause: string }
  | { type: 'call'; agent: string; model: string; stopReason: string; costUsd: number }
  | { type: 'retry'; agent: string; cause: string }
  | { type: 'tool'; agent: string; tool: string; input: unknown; failed: boolean }
  /** How a loop is getting on: a round, a test run, an objection. `lasts` until the next step. */
  | { type: 'step'; detail: string; lasts?: true }
  /** The decision on the panel names the roles that had to wait for triage. */
  | { type: 'decision'; subject: string; detail: string; afterTriage?: string[] };

export type AuditEntry = AuditEvent & { at: string };

/** The content of audit.json. */
export interface Audit {
  schemaVersion: 1;
  events: AuditEntry[];
}
