import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Audit, AuditEntry, AuditEvent } from '../core/audit.js';
import type { ReviewResult } from '../core/result.js';
import { messageOf, SetupError } from '../core/setup-error.js';

export class AuditLog {
  readonly #events: AuditEntry[] = [];

  readonly record = (event: AuditEvent): void => {
    this.#events.push({ at: new Date().toISOString(), ...event });
  };

  toJSON(): Audit {
    return { schemaVersion: 1, events: [...this.#events] };
  }
}

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Writes review_result.json and audit.json, making `dir` if need be. The paths are absolute. */
export async function writeResultFiles(
  dir: string,
  result: ReviewResult,
  audit: Audit | AuditLog,
): Promise<{ resultPath: string; auditPath: string }> {
  const resultPath = resolve(dir, 'review_result.json');
  const auditPath = resolve(dir, 'audit.json');
  try {
    await mkdir(dir, { recursive: true });
    await writeFile(resultPath, asJson(result));
    await writeFile(auditPath, asJson(audit));
  } catch (error) {
    throw new SetupError(
      `The result could not be written to ${dir} (${messageOf(error)}). Make that folder writable, or choose another.`,
    );
  }
  return { resultPath, auditPath };
}
