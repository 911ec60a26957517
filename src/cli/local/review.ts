// One review of a local change, with the memory of those before it. Commands, hooks and tools share it.
import type { AuditEvent } from '../../core/audit.js';
import { pathsOf } from '../../core/change/change.js';
import { withDispute, withWaiver, type Decision } from '../../core/findings/decisions.js';
import type { Ledger } from '../../core/ledger.js';
import { hasRequirements } from '../../core/requirements.js';
import { messageOf, SetupError } from '../../core/setup-error.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { openLocal, type LocalRepository } from '../../git/local/local.js';
import { requirementsFromFile } from '../../intake/requirements/compose.js';
import type { Whereabouts } from '../../report/agent.js';
import type { Tell } from '../../report/terminal/progress.js';
import type { Conclusion } from '../../review/conclusion.js';
import { review } from '../../review/manager.js';
import type { PlanRequest, ReviewRequest } from '../../review/request.js';
import { readLocalChange } from '../change/request.js';
import { withTickets } from '../change/tickets.js';
import { keepForFix } from '../fix/last-review.js';
import type { ChangeOptions } from '../options.js';
import { hasLanded, workIn } from './landed.js';
import { NOTHING_REMEMBERED, openMemory, type Memory, type Remembered } from './memory.js';

export interface LocalReview extends Pick<ReviewRequest, 'model' | 'signal'> {
  folder: string;
  options: ChangeOptions;
  /** Stored before the review, which then weighs it. */
  decide?: (ledger: Ledger) => Promise<Decision>;
  tell: Tell;
  /** Runs the review, with whatever should record its events. */
  watch: (run: (record: (event: AuditEvent) => void) => Promise<Conclusion>) => Promise<Conclusion>;
}

/** Null when git's folder cannot be written, as in some sandboxes. A review still can be had there. */
async function memoryOf(repository: LocalRepository, job: LocalReview): Promise<Memory | null> {
  const { options, signal, tell } = job;
  const onWait = () => tell('Waiting for another review of this branch to end.');
  try {
    return await openMemory(repository, options, { signal, onWait });
  } catch (error) {
    if (signal.aborted || error instanceof SetupError) throw error;
    tell(`warning: Nothing is remembered of this review (${messageOf(error)}).`);
    return null;
  }
}

/** Requirements that were given hold for later runs, such as a hook's, while the work is the same. */
function settleRequirements(request: PlanRequest, { asked, work }: Remembered, tell: Tell) {
  const paths = request.change.files.flatMap(pathsOf);
  const { requirements } = request;
  const [given] = requirements.sources.filter(({ kind }) => kind === 'file');
  if (given) return { requirements, asked: { name: given.label, text: given.text } };
  if (!asked || !work.some(({ path }) => paths.includes(path)))
    return { requirements, asked: null };
  tell(`Using the requirements that were last given (${asked.name}). --fresh forgets them.`);
  return { requirements: requirementsFromFile(asked.name, asked.text), asked };
}

/** A change that needs a reviewer and says nothing of its purpose cannot pass, so nothing is paid. */
async function reviewIfAsked(request: ReviewRequest): Promise<Conclusion> {
  const { requirements, rules, model } = request;
  const { profile, requirements: least } = rules.policy;
  const isNeeded = least !== 'optional' && profile !== 'release';
  if (!isNeeded || hasRequirements(requirements) || 'unavailable' in model) return review(request);
  const unavailable = 'No reviewer was called, as the change cannot pass without requirements.';
  const { result, ledger } = await review({ ...request, model: { unavailable } });
  const lacking = result.reasons.filter(({ code }) => code === 'no-requirements');
  const others = result.reasons.filter((reason) => !lacking.includes(reason));
  return { result: { ...result, reasons: [...lacking, ...others] }, ledger };
}

async function reviewWith(repository: LocalRepository, memory: Memory | null, job: LocalReview) {
  const { options, model, signal, tell } = job;
  if (options.fresh) await memory?.forget();
  const stored = (await memory?.read()) ?? NOTHING_REMEMBERED;
  if (memory) await repository.keepSnapshotsIn(memory.snapshots);
  const { where, ...read } = await readLocalChange(repository, options, tell);
  const request = await withTickets(read, repository, options, signal);
  let remembered = (await hasLanded(stored.work, read.trees.base)) ? NOTHING_REMEMBERED : stored;
  if (job.decide) {
    const decision = await job.decide(remembered.ledger);
    const apply = decision.kind === 'waive' ? withWaiver : withDispute;
    const at = new Date().toISOString();
    const ledger = await apply(remembered.ledger, decision, at, read.trees.head);
    remembered = { ...remembered, ledger };
    await memory?.write(remembered);
  }
  // Work that is stashed or merged leaves an empty change, which says nothing of its findings.
  const isEmpty = request.change.files.length === 0;
  const { ledger } = isEmpty ? NOTHING_REMEMBERED : remembered;
  const { requirements, asked } = settleRequirements(request, remembered, tell);
  // A branch may live for years, so only the cap on each run holds here.
  const limits = { ...request.rules.policy.limits, maxPullRequestCostUsd: Infinity };
  const rules = { ...request.rules, policy: { ...request.rules.policy, limits } };
  const ended = await job.watch((record) =>
    reviewIfAsked({ ...request, rules, requirements, ledger, model, signal, record }),
  );
  // A stored ledger names the head that it is about.
  const gate = { ...ended.ledger.gate, headSha: request.change.headSha };
  const work = workIn(request.change);
  if (!isEmpty) await memory?.write({ ledger: { ...ended.ledger, gate }, asked, work });
  await keepForFix(repository.gitDir, ended.result);
  return { result: ended.result, where };
}

export async function reviewLocally(
  job: LocalReview,
): Promise<{ result: ReviewResult; where: Whereabouts }> {
  const repository = await openLocal(job.folder, job.signal);
  let memory: Memory | null = null;
  try {
    memory = await memoryOf(repository, job);
    return await reviewWith(repository, memory, job);
  } finally {
    // Closing keeps the snapshot, which the next run in line needs.
    await repository.close().finally(memory?.release);
  }
}
