/** A fault that the user can mend. The message names the cause and the fix, and needs no stack. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
  /** Good input to show after the message. It holds no text but our own. */
  readonly example?: string;
}

/** Errors from Node's own modules are not always `instanceof Error`. */
export const messageOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
