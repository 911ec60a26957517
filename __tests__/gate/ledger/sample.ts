/** Text that does not compress. */
export function noise(length, seed) {
  let state = seed + 1;
  const next = () => 35 + ((state = (state * 48271) % 2147483647) % 57);
  return String.fromCharCode(...Array.from({ length }, next));
}
