/** Makes every write in turn, so that one that fails stops no other, then throws the first error. */
export async function attemptAll(writes: (() => Promise<void>)[]): Promise<void> {
  const errors: unknown[] = [];
  for (const write of writes) await write().catch((error: unknown) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}
