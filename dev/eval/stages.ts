import type { Connection } from '../../src/model/connection.js';
import type { PlanRequest } from '../../src/review/request.js';
import { startRecorder } from '../model/recording.js';
import { ARMS, attempt, type Arm, type Remark } from './arms.js';
import { isDefect, type Case } from './case.js';
import { grade, judge, keyOf } from './judge.js';
import type { Trial } from './score.js';
import type { Store } from './store.js';

/** In order: labels are graded before any review is made. */
export const STAGES = ['grades', ...ARMS, 'judgements'] as const;
export type Stage = (typeof STAGES)[number];

function unjudged({ id, set }: Case, store: Store, arms: readonly Arm[] = ARMS): Remark[] {
  const judged = new Set(store.read(id, 'judgements')?.map((judgement) => judgement.id));
  // A good change is scored by its verdict, so only what stopped it needs reading.
  const remarks = arms
    .flatMap((arm) => store.read(id, arm)?.remarks ?? [])
    .filter(({ gating }) => gating || set !== 'good');
  return remarks.filter((remark) => !judged.has(keyOf(remark)));
}

export function isDue(stage: Stage, subject: Case, store: Store): boolean {
  if (stage === 'judgements') return unjudged(subject, store).length > 0;
  return (stage !== 'grades' || subject.set === 'labelled') && !store.read(subject.id, stage);
}

export async function runStage(
  stage: Stage,
  subject: Case,
  pushes: PlanRequest[],
  model: Connection,
  store: Store,
): Promise<void> {
  const { id, labels } = subject;
  const last = pushes.at(-1);
  if (!last) throw new Error('The case has no push.');
  if (stage === 'grades') {
    store.write(id, stage, await grade(labels.filter(isDefect), last, model));
  } else if (stage === 'judgements') {
    const fresh = await judge(unjudged(subject, store), labels, last, model);
    store.write(id, stage, [...(store.read(id, stage) ?? []), ...fresh]);
  } else if (stage === 'baseline') {
    store.write(id, stage, await attempt(stage, pushes, model));
  } else {
    const recorder = await startRecorder(model.baseUrl);
    const made = await attempt(stage, pushes, { ...model, baseUrl: recorder.url }).finally(
      recorder.close,
    );
    store.write(id, 'replies', recorder.recording);
    store.write(id, stage, made);
  }
}

/** The cases that an arm has attempted and the judge has finished with. */
const trialsOf = (arm: Arm, cases: readonly Case[], store: Store): Trial[] =>
  cases.flatMap((subject) => {
    const made = store.read(subject.id, arm);
    if (!made || unjudged(subject, store, [arm]).length > 0) return [];
    const [grades = [], judgements = []] = [
      store.read(subject.id, 'grades'),
      store.read(subject.id, 'judgements'),
    ];
    return { subject, attempt: made, grades, judgements };
  });

/** Arms compare only on the same cases, so a case counts once every arm that has run has finished it. */
export function trialsByArm(cases: readonly Case[], store: Store) {
  const arms = ARMS.filter((arm) => cases.some(({ id }) => store.read(id, arm)));
  const finished = cases.filter(
    (subject) => arms.length > 0 && arms.every((arm) => trialsOf(arm, [subject], store).length > 0),
  );
  return {
    byArm: new Map(ARMS.map((arm) => [arm, trialsOf(arm, finished, store)])),
    unfinished: cases.filter((subject) => !finished.includes(subject)).map(({ id }) => id),
  };
}
