import { gatesOf } from '../doctor/gates.js';
import type { Workflows } from '../doctor/workflow.js';
import {
  isPlaceholderPath,
  isInitsFile,
  MAIN_WORKFLOW,
  REUSABLE_WORKFLOW,
  type Setup,
} from './templates.js';

/** What the workflows in the working tree have settled. Null where they do not say. */
export interface Existing {
  kind: Setup['kind'] | null;
  action: string | null;
  calls: string | null;
  sharesWorkflow: boolean;
  hasMergeQueue: boolean;
  resolvesThreads: boolean;
}

const CALL = /[\w./-]+\/\.github\/workflows\/[\w.-]+(?:@[\w./+-]+)?/;

const withoutComments = (source: string): string => source.replace(/(^|\s)#.*/g, '');

/** A copy of the Action may have any name, so the step before its own inputs counts too. */
function actionIn(source: string): string | undefined {
  const usesIn = (text: string) =>
    [...text.matchAll(/\buses\b:?[ \t]*["']?([\w./@+-]+)/g)]
      .map(([, uses = '']) => uses)
      .filter((uses) => !uses.startsWith('actions/') && !CALL.test(uses));
  const code = withoutComments(source);
  const inputs = code.search(/\b(fail-job|anthropic-api-key)\b/);
  return (
    usesIn(code).find((uses) => /\/[^@]*quorum/i.test(uses)) ??
    usesIn(code.slice(0, Math.max(inputs, 0))).at(-1)
  );
}

const usesApp = (source: string): boolean =>
  /create-github-app-token|github-token\b.*\bsteps\./.test(withoutComments(source));

function kindOf(review: string): Existing['kind'] {
  if (usesApp(review)) return 'app';
  if (/\bworkflow_run\b/.test(withoutComments(review))) return 'relay';
  // These two differ only in their opening comment.
  if (review.startsWith('# Quorum for a private')) return 'private';
  return review.startsWith('# Quorum for a public') ? 'public' : null;
}

/** Goes by the text where it must, as a broken workflow is the one that gets written anew. */
export function existingSetup({ workflows, broken }: Workflows): Existing {
  const gates = gatesOf(workflows).filter(({ job }) => job.calls === '');
  const files = [...workflows, ...broken]
    .map(({ path, source }) => {
      const gate = gates.find(({ workflow }) => workflow.path === path);
      const isOurs = isInitsFile(path) || broken.some((each) => each.path === path);
      const action = gate?.step.uses ?? (isOurs ? actionIn(source) : undefined);
      const isForQueue = isInitsFile(path) ? path.includes('queue') : gate?.isForQueue === true;
      return { path, source, action, isForQueue };
    })
    .filter(({ path, action }) => action !== undefined || isInitsFile(path))
    .sort((a, b) => Number(b.path === MAIN_WORKFLOW) - Number(a.path === MAIN_WORKFLOW));

  const actions = files.flatMap(({ action }) => action ?? []);
  const review = files.find(
    ({ path, action, isForQueue }) =>
      action !== undefined && !isForQueue && !/\/quorum-(reply|sweep|reusable)\.yml$/.test(path),
  );
  const main = withoutComments(files.find(({ path }) => path === MAIN_WORKFLOW)?.source ?? '');
  const calls = review?.path === MAIN_WORKFLOW ? null : (CALL.exec(main)?.[0] ?? null);
  // With the review's workflow gone, those beside it still tell its kind.
  const kindOfRest = (): Existing['kind'] => {
    if (files.some(({ source }) => usesApp(source))) return 'app';
    return files.some(({ path }) => path.endsWith('/quorum-signal.yml')) ? 'relay' : null;
  };
  return {
    kind: review ? kindOf(review.source) : kindOfRest(),
    action: actions.find((action) => !isPlaceholderPath(action)) ?? actions[0] ?? null,
    calls,
    sharesWorkflow: files.some(({ path }) => path === REUSABLE_WORKFLOW),
    hasMergeQueue: files.some(({ path, isForQueue }) => isForQueue && isInitsFile(path)),
    resolvesThreads: /contents: write/.test(calls ? main : withoutComments(review?.source ?? '')),
  };
}
