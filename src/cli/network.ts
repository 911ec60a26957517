import type { Command } from 'commander';
import { modelFrom } from './environment.js';
import { tokenIn } from './github-access.js';

function hasModel(env: NodeJS.ProcessEnv): boolean {
  try {
    return !('unavailable' in modelFrom(env));
  } catch {
    // The command reports the bad setting, and calls no model.
    return false;
  }
}

/** A command that makes no request must not be stopped by a proxy that we cannot use. */
export function mayUseNetwork(command: Command, env: NodeJS.ProcessEnv): boolean {
  const name = command.name();
  if (command.getOptionValue('pr') !== undefined) return true;
  if (['init', 'doctor'].includes(name) && tokenIn(env) !== undefined) return true;
  const callsNoModel = ['init', 'plan'].includes(name) || command.parent?.name() === 'board';
  return !callsNoModel && hasModel(env);
}
