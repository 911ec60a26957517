import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Audit, AuditEntry, AuditEvent } from '../core/audit.js';
import { messageOf, SetupError } from '../core/setup-error.js';
import type { ReviewResult } from '../core/verdict/result.js';
import { inertJson } from './plain.js';
import { toSarif } from './sarif.js';

export const RESULT_FILES = {
  result: 'review_result.json',
  audit: 'audit.json',
  sarif: 'review.sarif',
};

export class AuditLog {
  readonly #events: AuditEntry[] = [];

  readonly record = (event: AuditEvent): void => {
    this.#events.push({ at: new Date().toISOString(), ...event });
  };

  toJSON(): Audit {
    return { schemaVersion: 1, events: [...this.#events] };
  }
}

export const asJson = (value: unknown): string => `${inertJson(value, 2)}\n`;

/** Makes `dir` if need be, and gives the file's absolute path. */
export async function writeJson(dir: string, name: string, value: unknown): Promise<string> {
  const path = resolve(dir, name);
  try {
    await mkdir(dir, { recursive: true });
    await writeFile(path, asJson(value));
  } catch (error) {
    throw new SetupError(
      `${name} could not be written to ${dir} (${messageOf(error)}). Make that folder writable, or choose another.`,
    );
  }
  return path;
}

export const writeResultFiles = async (
  dir: string,
  result: ReviewResult,
  audit: Audit | AuditLog,
): Promise<{ resultPath: string; auditPath: string; sarifPath: string }> => ({
  resultPath: await writeJson(dir, RESULT_FILES.result, result),
  auditPath: await writeJson(dir, RESULT_FILES.audit, audit),
  sarifPath: await writeJson(dir, RESULT_FILES.sarif, toSarif(result)),
});
