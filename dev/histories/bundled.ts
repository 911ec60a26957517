// A bundled Action, run as a workflow would run it, on the stand-in GitHub with real git.
import { startGitHub } from '../github/stand-in.js';
import { startModel } from '../model/stand-in.js';
import { runAction } from '../run-action.js';
import { textOf, type Tree } from './files.js';
import type { Result } from './oracles/findings.js';
import type { OpenDriver, Run } from './play.js';

const filesOf = (tree: Tree) => Object.fromEntries(tree.map((file) => [file.path, textOf(file)]));

/** `bundleDir` is laid out as dist/ is. Here an earlier head can always be fetched. */
export const bundled =
  (bundleDir: string): OpenDriver =>
  async ({ contextWindow }) => {
    const files =
      contextWindow === null ? {} : { '.github/quorum.yml': `context-window: ${contextWindow}\n` };
    const [github, model] = await Promise.all([startGitHub({ files }), startModel()]);
    const git = (...args: string[]) => github.repository.git(...args);
    const root = git('rev-parse', 'main');
    const commits = new Map<string, string>();
    let number: number | undefined;

    /** The same files on the same parent are the same commit, so that a push can go back. */
    function commit(branch: string, tree: Tree, parent: string): string {
      const key = parent + JSON.stringify(filesOf(tree));
      const known = commits.get(key);
      git('checkout', '--quiet', '-B', branch, known ?? parent);
      if (known) return known;
      const cleared = { app: null, live: null, old: null };
      const id = github.repository.commit({ ...cleared, ...filesOf(tree) });
      commits.set(key, id);
      return id;
    }

    async function run({ state, command, respond }: Run): Promise<Result> {
      const layer = commit('layer', state.layer, commit('main', state.main, root));
      const head = commit('topic', state.head, layer);
      const action = number === undefined ? 'opened' : 'synchronize';
      number ??= github.openPullRequest({
        title: 'Tune the settings',
        body: 'Tune the settings of each environment, so that each has the room that it needs.',
        head: 'topic',
      });
      github.editPullRequest(number, { base: state.target });
      github.pullRequest(number).heads.push(head);
      git('update-ref', `refs/pull/${number}/head`, head);
      model.respondWith(respond);

      const said = command && github.comment(number, 'maintainer', `/quorum ${command}`);
      const { result, stdout } = await runAction({
        github,
        bundleDir,
        inputs: { 'anthropic-api-key': model.apiKey, 'anthropic-base-url': model.url },
        ...(typeof said === 'number'
          ? { eventName: 'issue_comment', payload: github.commentEvent(said) }
          : { eventName: 'pull_request_target', payload: github.pullRequestEvent(number, action) }),
      });
      const [violation] = [...github.violations, ...model.violations];
      if (violation !== undefined) throw new Error(violation);
      if (result === null) throw new Error(`The Action left no result.\n${stdout}`);
      return result as Result;
    }

    return { run, close: () => Promise.all([github.close(), model.close()]) };
  };
