import { SetupError } from '../../core/setup-error.js';

/** A call that the rules do not allow. The message says why, and what to do instead. */
export class Refusal extends SetupError {}

export function refuse(message: string): never {
  throw new Refusal(message);
}
