import type { Policy } from '../../core/policy.js';
import type { Requirements, RequirementsSource } from '../../core/requirements.js';

/** An issue on GitHub, or a ticket from a tracker (tracker.ts). */
export interface LinkedIssue {
  label: string;
  url: string | null;
  title: string;
  body: string | null;
  /** A tracker shows `<!-- -->` as it shows any text, so nothing in the body is a comment. */
  verbatim?: true;
  relation: 'closing' | 'referred' | 'sub-issue';
  /** Comments that may overrule it, the latest first. */
  rulings?: readonly { by: string; url: string; body: string }[];
}

/** All that may say what was asked for. Each entry point gives what it has. */
export interface Given {
  file?: { name: string; content: string };
  commits?: readonly string[];
  title?: string;
  description?: string | null;
  branch?: string;
  templates?: readonly string[];
  issues?: readonly LinkedIssue[];
  unreadable?: Requirements['unreadable'];
  stacked?: boolean;
  least?: Policy['requirements'];
}

/** A source of requirements. A new one takes a file in sources/ and a place in compose.ts. */
export interface Source {
  /** The strictest setting of the policy's `requirements` that it meets. */
  meets: 'linked-issue' | 'description' | 'any';
  /** Empty when it has nothing to say. */
  read: (given: Given) => RequirementsSource[];
}
