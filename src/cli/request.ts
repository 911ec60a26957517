import { openLocal } from '../git/local.js';
import type { PlanRequest } from '../review/request.js';
import { readDocument } from './document.js';
import { readLocalChange } from './local-change.js';
import type { ChangeOptions } from './options.js';

/** Reads the change that the options name. Its trees can be read until `use` has ended. */
export async function withRequest<Value>(
  options: ChangeOptions,
  signal: AbortSignal,
  use: (request: PlanRequest) => Promise<Value>,
): Promise<Value> {
  if (options.pr !== undefined) {
    const { withPullRequest } = await import('./pull-request.js');
    return withPullRequest(options.pr, options, signal, use);
  }
  const repository = await openLocal(process.cwd(), signal);
  try {
    return await use(
      options.document === undefined
        ? await readLocalChange(repository, options)
        : await readDocument(repository, options.document, options),
    );
  } finally {
    await repository.close();
  }
}
