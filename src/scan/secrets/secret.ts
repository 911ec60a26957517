export interface Secret {
  /** Never spans lines, so masking it moves no line. */
  value: string;
  /** What it is, to follow "a secret:" in a sentence. */
  label: string;
  /** True when its format says what it is, false when only its surroundings do. */
  certain: boolean;
  /** Shared by the lines of one private key. */
  partOf?: string;
}

/** A text to search. The path is empty for text that is no file. */
export interface ScannedText {
  path: string;
  text: string;
}

/** A shorter value would be masked in places that have nothing to do with it. */
export const SHORTEST_SECRET = 8;
