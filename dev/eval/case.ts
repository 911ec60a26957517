import type { Profile } from '../../src/core/policy.js';

/** Something that a review of the case should say. */
export interface Label {
  id: string;
  note: string;
  category: string;
  /** Null for a label that is about the change as a whole. */
  path: string | null;
  lines: [from: number, to: number] | null;
}

type Files = Record<string, string>;

export interface Case {
  id: string;
  /** `labelled`: a real pull request with comments. `good`: a merged commit. `planted`: one of our own. */
  set: 'labelled' | 'good' | 'planted';
  /** Null when the commit's message is the requirements. */
  title: string | null;
  issue: string | null;
  profile: Profile;
  source: { repo: string; base: string; head: string } | { before: Files; pushes: Files[] };
  labels: Label[];
  /** For a planted case, whether its last push should be stopped. */
  stops: boolean | null;
}

/** What a gate should catch. */
export const DEFECT_CATEGORIES = ['Code Defect', 'Security Vulnerability'];

export const isDefect = ({ category }: Label): boolean => DEFECT_CATEGORIES.includes(category);
