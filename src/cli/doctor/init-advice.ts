import { isInitsFile } from '../init/templates.js';
import type { Gate } from './gates.js';

/** Whether `quorum init` can write these anew. Beside any other workflow it would add a second. */
export const areInitsOwn = (gates: Gate[]): boolean =>
  gates.every(({ workflow, step }) => isInitsFile(workflow.path) && !step.uses.startsWith('./'));

/** The fix by hand, and the command too where it would work. It keeps the kind and the Action. */
export const orRewrite = (byHand: string, isInitsOwn: boolean, flags = '--force'): string =>
  isInitsOwn
    ? `${byHand}, or run \`quorum init ${flags}\`, which drops your edits to the workflows.`
    : `${byHand}.`;
