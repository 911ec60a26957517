/** One text that says what was asked for. */
export interface BriefSource {
  kind:
    | 'linked-issue'
    | 'sub-issue'
    | 'referred-issue'
    | 'description'
    | 'title'
    | 'file'
    | 'commits';
  /** How a reader knows it: "#12", "acme/api#7", "the description", a file's name. */
  label: string;
  url: string | null;
  title: string;
  text: string;
}

/** The requirements that a change is judged against. */
export interface Brief {
  /** Empty when nothing counts as a brief. */
  sources: BriefSource[];
  /** True when the change may do only part of it: a referred-to issue, or one layer of a stack. */
  partial: boolean;
  /** What the author says of the change, when that is not itself a source. Context only. */
  authorsNote: string;
  /** Issues that were linked and not used, each with the reason. */
  unreadable: { label: string; reason: string }[];
  /** When `sources` is empty: what is lacking and what to do about it, as whole sentences. */
  lacking: string | null;
}

export const hasBrief = (brief: Brief): boolean => brief.sources.length > 0;

/** Rules that a repository has written down for the files under `folder` ("" is the root). */
export interface Guideline {
  path: string;
  folder: string;
  text: string;
}
