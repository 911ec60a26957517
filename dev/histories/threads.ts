// The threads under a pull request's findings, as GitHub would keep them.

export const QUORUM = 'github-actions[bot]';

export interface Comment {
  id: number;
  by: string;
  body: string;
  edited: boolean;
}

export class Threads {
  /** By the id of their finding. The first comment is Quorum's. */
  readonly all = new Map<string, [Comment, ...Comment[]]>();
  #lastId = 0;

  #comment = (by: string, body: string): Comment => ({
    id: ++this.#lastId,
    by,
    body,
    edited: false,
  });

  /** Starts a finding's thread, or brings its first comment up to date. */
  post(finding: string, body: string): void {
    const thread = this.all.get(finding);
    if (thread) thread[0].body = body;
    else this.all.set(finding, [this.#comment(QUORUM, body)]);
  }

  reply(first: number, by: string, body: string): Comment {
    const thread = [...this.all.values()].find(([{ id }]) => id === first);
    if (!thread) throw new Error(`There is no thread ${first}.`);
    const comment = this.#comment(by, body);
    thread.push(comment);
    return comment;
  }
}
