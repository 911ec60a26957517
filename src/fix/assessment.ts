import { placesOf } from '../core/findings/finding.js';
import { EMPTY_LEDGER } from '../core/ledger.js';
import type { Rules } from '../core/policy.js';
import { messageOf } from '../core/setup-error.js';
import { checkProposedPolicy } from '../intake/rules.js';
import { placeOf } from '../report/phrases.js';
import { review } from '../review/manager.js';
import { checkers, type EngineersReport, type FixJob } from './agents/roles.js';
import type { AgentRunner } from './agents/runner.js';
import { OpenObjections, type Assessment, type Objection } from './loop.js';
import { requirementsOf } from './task.js';
import { tryTests, type UnrunTest } from './trial.js';
import type { NamedTests } from './workspace/failures.js';
import { CHECKERS } from './workspace/ownership.js';

/** Judges one round after another. The panel keeps its ledger, so that its demands stay the same. */
export class RoundChecker {
  /** The tree that the tests and the panel last saw, which is the only one fit to commit. */
  judgedTree = '';
  /** The old failures that it still has. */
  stillFailing: string[] = [];
  private ledger = EMPTY_LEDGER;
  private readonly open = new OpenObjections();
  private unrun: UnrunTest[] = [];

  constructor(
    private readonly job: FixJob,
    private readonly runner: AgentRunner,
    private readonly rules: Rules,
    private readonly before: NamedTests,
  ) {}

  assess = async (report: EngineersReport): Promise<Assessment> => {
    const { job, runner, open } = this;
    open.beginRound();
    const unchecked = await this.askCheckers(report);
    if (runner.signal.aborted || unchecked.length > 0)
      return { objections: open.standing(...unchecked), halt: 'A checker did not finish.' };

    this.judgedTree = await job.workspace.settle();
    const trial = await tryTests(job.workspace, job.task.test, this.before).catch(messageOf);
    if (typeof trial === 'string') {
      const unfinished = { from: 'tests', title: `${job.task.test} did not finish`, detail: '' };
      return { objections: open.standing(unfinished), halt: trial };
    }
    runner.record({ type: 'step', detail: `The tests ${trial.passed ? 'pass' : 'fail'}` });
    this.unrun = trial.unrun;
    this.stillFailing = trial.failing;
    open.hear('tests', trial.objections);
    return open.fresh().length > 0 ? { objections: open.standing() } : this.askPanel();
  };

  /** Gives an objection for each checker that did not finish. */
  private async askCheckers(report: EngineersReport): Promise<Objection[]> {
    const outcomes = await this.runner.sideBySide(await checkers(this.job, report, this.unrun));
    return outcomes.flatMap((outcome, at) => {
      const from = CHECKERS[at] ?? '';
      if (!outcome.finished)
        return {
          from,
          title: 'It did not finish, so the change is unchecked',
          detail: outcome.cause,
        };
      this.open.hear(
        from,
        outcome.report.findings.map(({ title, explanation, test }) => ({
          from,
          title,
          detail: `${explanation}\nShown by: ${test}`,
        })),
      );
      return [];
    });
  }

  private async askPanel(): Promise<Assessment> {
    const { job, runner, rules, open } = this;
    const { change, trees } = await job.workspace.work(this.judgedTree);
    if (change.files.length === 0) {
      const idle = { title: 'Nothing has changed', detail: 'The task asks for a change.' };
      return { objections: open.standing({ from: 'panel', ...idle }) };
    }
    const limits = {
      ...rules.policy.limits,
      maxCostUsd: runner.remainingUsd,
      maxPullRequestCostUsd: Infinity,
    };
    const { result, ledger } = await review({
      change,
      trees,
      rules: { ...rules, policy: { ...rules.policy, limits } },
      requirements: requirementsOf(job.task),
      proposedPolicyProblems: await checkProposedPolicy(change, trees.head, rules.policy.path),
      archive: job.workspace.repository.archive(),
      ledger: this.ledger,
      model: runner.connection,
      signal: runner.signal,
      record: runner.record,
    });
    this.ledger = ledger;
    runner.spentUsd += result.usage.costUsd;
    runner.record({ type: 'step', detail: `The panel: ${result.verdict}` });
    const objections = result.findings
      .filter(({ gating }) => gating)
      .map((finding) => ({
        from: 'panel',
        title: finding.title,
        detail:
          `${placesOf(finding).map(placeOf).join(', ')} ${finding.explanation}\nClears when: ${finding.clearsWhen}`.trim(),
      }));
    open.hear('panel', objections);
    if (result.verdict === 'APPROVED') return { objections: [] };
    // Whatever the panel's grounds, only its approval may leave no objection.
    if (result.verdict !== 'BLOCKED' && objections.length > 0) return { objections };
    const grounds = result.reasons.map(({ message }) => ({
      from: 'panel',
      title: message,
      detail: '',
    }));
    return {
      objections: [...objections, ...grounds],
      halt: `The panel's review is ${result.verdict}.`,
    };
  }
}
