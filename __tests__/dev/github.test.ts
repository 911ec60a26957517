import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { Octokit } from '@octokit/rest';
import { startGitHub } from '../../dev/github/stand-in.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';

const lines = (count, change = (line) => `line ${line}`) =>
  Array.from({ length: count }, (_, index) => `${change(index + 1)}\n`).join('');
const silent = { debug() {}, info() {}, warn() {}, error() {} };
const repo = { owner: 'example', repo: 'project' };

let github, octokit, base, head, number, permissions;

beforeAll(async () => {
  github = await startGitHub({ files: { 'a.txt': lines(40) }, private: true, enterprise: true });
  octokit = new Octokit({ auth: github.token, baseUrl: github.apiUrl, log: silent });
  permissions = { ...github.permissions };
  base = github.repository.git('rev-parse', 'main');
  head = github.push('topic', {
    'a.txt': lines(40, (line) => (line === 5 || line === 30 ? 'changed' : `line ${line}`)),
    'image.png': new Uint8Array([0, 1]),
    'long.txt': lines(2100),
  });
  github.push('main', { 'later.txt': 'later\n' });
  github.addRepository('example/secret', 'unreadable');
  github.openIssue({ title: 'Hidden', repository: 'example/secret' });
  github.openIssue({ title: 'Part', parent: github.openIssue({ title: 'Whole' }) });
  const body = 'Fixes #1, closes example/secret#1';
  number = github.openPullRequest({ head: 'topic', title: 'Change two lines', body });
});
beforeEach(() => {
  github.violations.length = 0;
  Object.assign(github.permissions, permissions);
});
afterAll(() => github.close());

const comment = (body) => octokit.issues.createComment({ ...repo, issue_number: number, body });
const status = (fields) =>
  octokit.repos.createCommitStatus({ ...repo, sha: head, state: 'success', ...fields });
const check = (output) =>
  octokit.checks.create({
    ...repo,
    name: 'c',
    head_sha: head,
    conclusion: 'success',
    output: { title: 't', summary: 's', ...output },
  });
const review = (...anchors) =>
  octokit.pulls.createReview({
    ...repo,
    pull_number: number,
    commit_id: head,
    event: 'COMMENT',
    body: 'b',
    comments: anchors.map((anchor) => ({ path: 'a.txt', body: 'b', ...anchor })),
  });
const pullRequest = async (fields) =>
  (
    await octokit.graphql(
      `{ repository(owner: "example", name: "project") { pullRequest(number: ${number}) { ${fields} } } }`,
    )
  ).repository.pullRequest;
const annotation = {
  path: 'a.txt',
  start_line: 1,
  end_line: 1,
  annotation_level: 'notice',
  message: 'm',
};

describe('REST', () => {
  test.each([
    ['comment bytes', 262_144, (size) => comment('x'.repeat(size))],
    ['status description characters', 140, (size) => status({ description: 'é'.repeat(size) })],
    ['check summary bytes', 21_845, (size) => check({ summary: '€'.repeat(size) })],
    ['check text characters', 65_535, (size) => check({ text: 'é'.repeat(size) })],
    ['annotations', 50, (size) => check({ annotations: Array(size).fill(annotation) })],
  ])('holds the limit on %s', async (_, limit, send) => {
    await send(limit);
    expect(github.violations).toEqual([]);
    await expect(send(limit + 1)).rejects.toMatchObject({ status: 422 });
    expect(github.violations).toHaveLength(1);
  });

  test.each([
    ['outside the hunks', { line: 15 }],
    ['outside the diff', { path: 'later.txt', line: 1 }],
    ['across two hunks', { start_line: 5, line: 30 }],
    ['on no side', { line: 5, side: 'UP' }],
    ['in a file with no patch', { path: 'long.txt', line: 1 }],
  ])('rejects a whole review for one anchor %s', async (_, anchor) => {
    const before = github.reviewComments(number).length;
    await expect(review({ line: 5 }, anchor)).rejects.toMatchObject({ status: 422 });
    expect(github.reviewComments(number)).toHaveLength(before);
  });

  test('collects unknown routes, unknown keys and invalid values', async () => {
    await expect(octokit.request('GET /nothing')).rejects.toMatchObject({ status: 404 });
    await status({ descripton: 'misspelt' });
    await expect(status({ state: 'neutral' })).rejects.toMatchObject({ status: 422 });
    expect(github.violations).toEqual([
      expect.stringContaining('no such route'),
      expect.stringContaining('descripton'),
      expect.stringContaining('body/state'),
    ]);
  });

  test('refuses what the token may not do or see', async () => {
    github.permissions.statuses = 'read';
    await expect(status({})).rejects.toThrow('Resource not accessible by integration');
    await expect(octokit.users.getAuthenticated()).rejects.toMatchObject({ status: 403 });
    await expect(
      octokit.issues.get({ ...repo, repo: 'secret', issue_number: 1 }),
    ).rejects.toMatchObject({ status: 404 });
  });

  test('compares from the merge base, and pages files with some patches missing', async () => {
    const { data } = await octokit.repos.compareCommitsWithBasehead({
      ...repo,
      basehead: `main...${head}`,
    });
    expect(data).toMatchObject({ status: 'diverged', merge_base_commit: { sha: base } });
    const files = await octokit.paginate(octokit.pulls.listFiles, {
      ...repo,
      pull_number: number,
      per_page: 2,
    });
    expect(files.map((file) => [file.filename, file.changes, 'patch' in file])).toEqual([
      ['a.txt', 4, true],
      ['image.png', 0, false],
      ['long.txt', 2100, false],
    ]);
  });

  test('can apply a write and then fail it', async () => {
    const stop = github.intercept(() => ({ afterApplying: { status: 502 } }));
    await expect(comment('landed')).rejects.toMatchObject({ status: 502 });
    stop();
    expect(github.comments(number).at(-1).body).toBe('landed');
  });
});

describe('GraphQL', () => {
  test('links readable issues by keyword, and only on the default base', async () => {
    const closing = async () =>
      (
        await pullRequest(
          'closingIssuesReferences(first: 5) { nodes { title subIssues(first: 5) { totalCount } } }',
        )
      ).closingIssuesReferences.nodes;
    expect(await closing()).toEqual([{ title: 'Whole', subIssues: { totalCount: 1 } }]);
    github.push('release', {});
    github.editPullRequest(number, { base: 'release' });
    expect(await closing()).toEqual([]);
    github.editPullRequest(number, { base: 'main' });
  });

  test('shows who wrote and who edited a comment, and who set a status', async () => {
    github.editComment((await comment('ours')).data.id, 'author', 'forged');
    await status({ context: 'gate' });
    const { comments, commits } = await pullRequest(`
      comments(last: 1) { nodes { viewerDidAuthor author { login } editor { login } } }
      commits(last: 1) { nodes { commit { status { context(name: "gate") { creator { __typename } } } } } }`);
    expect(comments.nodes).toEqual([
      { viewerDidAuthor: true, author: { login: 'github-actions' }, editor: { login: 'author' } },
    ]);
    expect(commits.nodes[0].commit.status.context.creator.__typename).toBe('Bot');
  });

  test.each(['nonsense', 'comments { nodes { id } }', 'comments(first: 101) { totalCount }'])(
    'rejects a query for %s',
    async (fields) => {
      await expect(pullRequest(fields)).rejects.toThrow();
      expect(github.violations).toHaveLength(1);
    },
  );

  test('resolves a thread only with write access to contents', async () => {
    await review({ start_line: 4, line: 5 });
    const [{ id }] = (await pullRequest('reviewThreads(last: 1) { nodes { id } }')).reviewThreads
      .nodes;
    const resolve = () =>
      octokit.graphql(
        `mutation { resolveReviewThread(input: { threadId: "${id}" }) { thread { isResolved } } }`,
      );
    await expect(resolve()).rejects.toMatchObject({ errors: [{ type: 'FORBIDDEN' }] });
    github.permissions.contents = 'write';
    await resolve();
    expect(github.reviewComments(number).at(-1).resolved).toBe(true);
  });
});

test('queues a pull request as a merge of its base and head', () => {
  const { head_sha, base_sha } = github.mergeGroupEvent(number).merge_group;
  expect(github.repository.git('log', '-1', '--format=%P', head_sha)).toBe(`${base_sha} ${head}`);
});

test('serves any commit at depth 1, to a holder of the token', async () => {
  const clone = new ScratchRepository();
  const fetchWith = (token) =>
    promisify(execFile)(
      'git',
      [
        '-c',
        `http.extraheader=Authorization: basic ${btoa(`x-access-token:${token}`)}`,
        'fetch',
        '--depth=1',
        `${github.url}/example/project.git`,
        base,
      ],
      {
        cwd: clone.dir,
        env: { PATH: process.env.PATH, GIT_TERMINAL_PROMPT: '0', GIT_CONFIG_NOSYSTEM: '1' },
      },
    );
  try {
    await expect(fetchWith('wrong')).rejects.toMatchObject({ code: 128 });
    await fetchWith(github.token);
    expect(clone.git('rev-parse', 'FETCH_HEAD')).toBe(base);
  } finally {
    clone.remove();
  }
});

test('lists the newest check run of a name', async () => {
  const { id } = (await check({})).data;
  const { data } = await octokit.checks.listForRef({ ...repo, ref: head, check_name: 'c' });
  expect(data.check_runs.map((run) => run.id)).toEqual([id]);
});
