import { EMPTY_LEDGER } from '../core/ledger.js';
import type { Rules } from '../core/policy.js';
import { messageOf } from '../core/setup-error.js';
import { checkProposedPolicy } from '../intake/rules.js';
import { placeOf } from '../report/phrases.js';
import { review } from '../review/manager.js';
import type { Crew } from './crew.js';
import type { Assessment, Objection } from './loop.js';
import { CHECKERS } from './ownership.js';
import { checkers, type EngineersReport, type Job } from './roles.js';
import { briefOf } from './task.js';

/** Judges one round after another. The panel keeps its ledger, so that its demands stay the same. */
export class Assessor {
  /** The tree that the tests and the panel last saw, which is the only one fit to commit. */
  judgedTree = '';
  private ledger = EMPTY_LEDGER;
  private findings: Objection[] = [];

  constructor(
    private readonly job: Job,
    private readonly crew: Crew,
    private readonly rules: Rules,
  ) {}

  assess = async (report: EngineersReport): Promise<Assessment> => {
    const { job, crew } = this;
    const outcomes = await crew.sideBySide(await checkers(job, report));
    const objections = outcomes.flatMap((outcome, at): Objection[] => {
      const from = CHECKERS[at] ?? '';
      if (!outcome.finished)
        return [
          ...this.findings.filter((earlier) => earlier.from === from),
          { from, title: 'It did not finish, so the change is unchecked', detail: outcome.cause },
        ];
      return outcome.report.findings.map(({ title, explanation, test }) => ({
        from,
        title,
        detail: `${explanation}\nShown by: ${test}`,
      }));
    });
    this.findings = [...objections];
    if (crew.signal.aborted || outcomes.some(({ finished }) => !finished))
      return { objections, halt: 'A checker did not finish.' };

    // Only a run of our own counts, whatever any role says of the tests.
    this.judgedTree = await job.workshop.settle();
    const tests = await job.workshop.runTests().catch(messageOf);
    if (typeof tests === 'string') {
      objections.push({ from: 'tests', title: `${job.task.test} did not finish`, detail: '' });
      return { objections, halt: tests };
    }
    crew.record({ type: 'step', detail: `The tests ${tests.passed ? 'pass' : 'fail'}` });
    if (!tests.passed)
      objections.push({ from: 'tests', title: `${job.task.test} fails`, detail: tests.report });
    return objections.length > 0 ? { objections } : this.askPanel();
  };

  private async askPanel(): Promise<Assessment> {
    const { job, crew, rules } = this;
    const { change, trees } = await job.workshop.work(this.judgedTree);
    if (change.files.length === 0)
      return {
        objections: [
          { from: 'panel', title: 'Nothing has changed', detail: 'The task asks for a change.' },
        ],
      };
    const limits = {
      ...rules.policy.limits,
      maxCostUsd: crew.remainingUsd,
      maxPullRequestCostUsd: Infinity,
    };
    const { result, ledger } = await review({
      change,
      trees,
      rules: { ...rules, policy: { ...rules.policy, limits } },
      brief: briefOf(job.task),
      proposedPolicyProblems: await checkProposedPolicy(change, trees.head, rules.policy.path),
      ledger: this.ledger,
      model: crew.connection,
      signal: crew.signal,
      record: crew.record,
    });
    this.ledger = ledger;
    crew.spentUsd += result.usage.costUsd;
    crew.record({ type: 'step', detail: `The panel: ${result.verdict}` });
    const objections = result.findings
      .filter(({ gating }) => gating)
      .map((finding) => ({
        from: 'panel',
        title: finding.title,
        detail:
          `${placeOf(finding)} ${finding.explanation}\nClears when: ${finding.clearsWhen}`.trim(),
      }));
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
