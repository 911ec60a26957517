/** Numbers from 0 up to a bound, the same for the same seed. */
export type Random = (bound: number) => number;

export function seeded(seed: number): Random {
  let state = seed >>> 0;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const SPACES = ['', '', ' ', ' ', '  ', '\t', '\n', '\n', '\n\n', '\n  ', ' \n', '\r\n'];
/** Runs of white space, and both sides of each mark. Strings and comments get no mercy. */
const PLACE = /\s+|(?<=[^\w\s])|(?=[^\w\s])|^|$/g;

function respace(source: string, random: Random): string {
  const places = [...source.matchAll(PLACE)];
  const place = places[random(places.length)];
  if (place === undefined) return source;
  const space = SPACES[random(SPACES.length)] ?? '';
  return source.slice(0, place.index) + space + source.slice(place.index + place[0].length);
}

const WHOLE_FILE = [
  (source: string) => source.replace(/\r?\n/g, '\r\n'),
  (source: string) => source.replace(/^[ \t]+/gm, '$&$&'),
  (source: string) => source.replace(/\r?\n/g, ' $&'),
  (source: string) => source.replace(/\r?\n/g, '$&$&'),
  (source: string) => source.replace(/^[ \t]+/gm, ''),
];

/** The source with one to three changes to its white space, and no other. */
export function mutate(source: string, random: Random): string {
  let mutant = WHOLE_FILE[random(WHOLE_FILE.length * 20)]?.(source) ?? source;
  for (let left = 1 + random(3); left > 0; left -= 1) mutant = respace(mutant, random);
  return mutant;
}
