/** A comment on a pull request's own page. */
export interface Comment {
  id: number;
  url: string;
  body: string;
  /** Null for a deleted account. */
  author: string | null;
  byBot: boolean;
  /** Written by the account whose token we hold. */
  ours: boolean;
  /** Who changed it last, if anyone has. */
  edited: 'never' | 'by-us' | 'by-another';
  createdAt: string;
}
