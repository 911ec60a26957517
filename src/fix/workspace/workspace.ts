import pLimit from 'p-limit';
import type { AuditEvent } from '../../core/audit.js';
import type { Change } from '../../core/change/change.js';
import type { Trees } from '../../core/change/tree.js';
import type { LocalRepository } from '../../git/local/local.js';
import { concealSecrets } from '../../scan/secrets/conceal.js';
import { applyEdit, type FileEdit } from './edits.js';
import { refusalToWrite, type WriteAccess, type Writer } from './ownership.js';
import { runTestCommand, type TestRun } from './test-command.js';
import type { Worktree } from './worktree.js';

interface View {
  change: Change;
  trees: Trees;
}

/** The worktree as the roles see it. One thing happens at a time, so no test meets half a write. */
export class Workspace {
  private readonly inTurn = pLimit(1);
  private shown:
    | { tree: string; view: Promise<View & { mask: (text: string) => string }> }
    | undefined;

  constructor(
    readonly worktree: Worktree,
    readonly repository: LocalRepository,
    readonly access: WriteAccess,
    private readonly tests: {
      command: string;
      timeoutMs: number;
      signal: AbortSignal;
      record: (event: AuditEvent) => void;
    },
  ) {}

  /** What has been done since the start, as it really is. */
  async work(tree: string): Promise<View> {
    const { repository, worktree } = this;
    const trees = { base: repository.tree(worktree.start.tree), head: repository.tree(tree) };
    return { change: await repository.change(worktree.start.tree, tree), trees };
  }

  /** The same as it stands now, with its secrets masked for a model. */
  view(): Promise<View & { mask: (text: string) => string }> {
    return this.inTurn(() => this.viewNow());
  }

  /** A role's run. Ignored files stay from one to the next, so that a build is not begun anew. */
  runTests(): Promise<TestRun> {
    return this.runTestsAfter(() => Promise.resolve());
  }

  /** A run that nothing from an earlier one can sway. `standIn` replaces a file for its length. */
  runTestsAfresh(standIn?: { path: string; content: string }): Promise<TestRun> {
    return this.runTestsAfter(async () => {
      await this.worktree.sweep();
      if (standIn) await this.worktree.write(standIn.path, standIn.content);
    });
  }

  private runTestsAfter(prepare: () => Promise<void>): Promise<TestRun> {
    const { worktree, tests } = this;
    return this.inTurn(async () => {
      const run = await worktree.leavingNoTrace(async () => {
        await prepare();
        tests.record({ type: 'step', detail: `Running ${tests.command}`, lasts: true });
        return runTestCommand(tests.command, { ...tests, dir: worktree.dir });
      });
      tests.record({ type: 'step', detail: `Ran ${tests.command}` });
      // Out of its file, a secret may no longer look like one.
      const { mask } = await this.viewNow();
      return { ...run, report: mask(run.report), failures: run.failures.map(mask) };
    });
  }

  /** Waits for whatever is under way, such as a test run that was just stopped. */
  settle = (): Promise<string> => this.inTurn(this.worktree.tree);

  /** Rejects, saying why, when the role may not or the edit does not fit. */
  edit(role: Writer, path: string, edit: FileEdit | null): Promise<void> {
    return this.inTurn(async () => {
      const { worktree, repository, access } = this;
      this.tests.signal.throwIfAborted();
      const refusal = refusalToWrite(role, path, access, await worktree.paths());
      if (refusal !== null) throw new Error(`Refused. ${refusal}`);
      if (edit === null) return worktree.write(path, null);
      const real = await repository.tree(await worktree.tree()).read(path);
      const masked = await (await this.viewNow()).trees.head.read(path);
      return worktree.write(path, applyEdit(real, masked, edit));
    });
  }

  private async viewNow() {
    const tree = await this.worktree.tree();
    if (this.shown?.tree !== tree) {
      this.shown = {
        tree,
        view: this.work(tree).then((work) => concealSecrets({ ...work, texts: [] })),
      };
    }
    return this.shown.view;
  }
}
