import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Recording } from '../model/recording.js';
import type { Attempt } from './arms.js';
import type { Grade, Judgement } from './judge.js';

/** What a stage's answers depend on. */
export type Provenance = Record<'case' | 'model' | 'prompts', string>;

interface Stored {
  grades: Grade[];
  panel: Attempt;
  baseline: Attempt;
  judgements: Judgement[];
  replies: Recording;
  /** By stage. */
  provenance: Record<string, Provenance>;
}

/** A case's finished stages, a file each, so that an interrupted evaluation goes on where it was. */
export class Store {
  constructor(private readonly folder: string) {}

  read<Stage extends keyof Stored>(id: string, stage: Stage): Stored[Stage] | undefined {
    const path = this.pathOf(id, stage);
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Stored[Stage]) : undefined;
  }

  write<Stage extends keyof Stored>(id: string, stage: Stage, value: Stored[Stage]): void {
    const path = this.pathOf(id, stage);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.part`, `${JSON.stringify(value, null, 2)}\n`);
    renameSync(`${path}.part`, path);
  }

  private pathOf(id: string, stage: string): string {
    return join(this.folder, id, `${stage}.json`);
  }
}
