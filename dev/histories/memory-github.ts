// As much of GitHub as the gate needs to read replies, weigh who wrote them, and answer.
import { GitHub } from '../../src/github/client.js';
import { QUORUM, type Comment, type Threads } from './threads.js';

const actorOf = (login: string) => ({ __typename: login === QUORUM ? 'Bot' : 'User', login });

const nodeOf = ({ id, by, body, edited }: Comment) => ({
  fullDatabaseId: String(id),
  url: `https://github.invalid/#${id}`,
  body,
  author: actorOf(by),
  editor: edited ? actorOf('editor') : null,
  lastEditedAt: edited ? 'later' : null,
  createdAt: 'earlier',
});

export function memoryGitHub(threads: Threads): GitHub {
  const rest = {
    repos: {
      getCollaboratorPermissionLevel: ({ username }: { username: string }) => ({
        data: { permission: username === 'writer' ? 'write' : 'read' },
      }),
    },
    pulls: {
      createReplyForReviewComment: (reply: { comment_id: number; body: string }) =>
        threads.reply(reply.comment_id, QUORUM, reply.body),
    },
  };
  const query = () => {
    const nodes = [...threads.all.values()].map((all) => ({
      comments: { nodes: all.map(nodeOf) },
    }));
    const pullRequest = { reviewThreads: { nodes, pageInfo: { hasNextPage: false } } };
    return Promise.resolve({ data: { viewer: { login: QUORUM }, repository: { pullRequest } } });
  };
  // It has no HTTP client at all. Every request goes through one of these two methods.
  return Object.assign(Object.create(GitHub.prototype) as GitHub, {
    repository: { owner: 'example', repo: 'project' },
    query,
    create: (_: unknown, call: (client: object) => unknown) => Promise.resolve(call({ rest })),
  });
}
