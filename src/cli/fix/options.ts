import type { Ending } from '../../fix/loop.js';
import type { ChangeOptions } from '../options.js';

interface LoopOptions extends Pick<ChangeOptions, 'model' | 'maxCostUsd' | 'out'> {
  maxRounds: number;
}

export interface FixOptions extends LoopOptions, Pick<ChangeOptions, 'json'> {
  task?: string;
  result?: string;
  only?: string[];
  test?: string;
  proceed?: string;
  yes?: true;
}

export interface DraftOptions extends LoopOptions, Pick<ChangeOptions, 'base'> {
  criteria: string;
}

export type Outcome = Ending<unknown>['outcome'];
