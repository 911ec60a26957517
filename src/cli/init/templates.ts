import { readFileSync } from 'node:fs';
import { DEFAULT_POLICY_PATH } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';

/** Stands for the Action's path until it is published. */
export const PLACEHOLDER = 'OWNER/quorum@v1';

const CALLED = 'OWNER/.github/.github/workflows/quorum-reusable.yml@main';

const ACTION_PATH = /^(\w[\w.-]*\/[\w.-]+)((?:\/[\w.-]+)*)@([\w./+-]+)$/;

export const isPlaceholderPath = (uses: string): boolean =>
  uses.split('@')[0] === PLACEHOLDER.split('@')[0];

export const isActionPath = (uses: string): boolean => ACTION_PATH.test(uses);

/** Where the policy's JSON Schema lies beside that version of the Action. */
export function schemaUrlOf(action: string): string {
  const [, repository, folder = '', ref] = ACTION_PATH.exec(action) ?? [];
  if (!repository || !ref)
    throw new SetupError(
      `--action is ${JSON.stringify(action)}. Give it as owner/name@ref, with a tag or a commit id as the ref.`,
    );
  return `https://raw.githubusercontent.com/${repository}/${ref}${folder}/schema/policy.schema.json`;
}

export interface Setup {
  kind: 'private' | 'public' | 'relay' | 'app';
  hasMergeQueue: boolean;
  /** Whether the token may resolve threads, which takes `contents: write`. */
  resolvesThreads: boolean;
  isEnterpriseServer: boolean;
  action: string;
  /** The reusable workflow to call, in place of a review and a sweep of its own. */
  calls: string | null;
  /** Whether to write the reusable workflow too. */
  sharesWorkflow: boolean;
}

export interface NewFile {
  /** From the repository's root. */
  path: string;
  text: string;
}

export const WORKFLOWS = '.github/workflows';
export const MAIN_WORKFLOW = `${WORKFLOWS}/quorum.yml`;
export const REUSABLE_WORKFLOW = `${WORKFLOWS}/quorum-reusable.yml`;
export const SWEEP_WORKFLOW = `${WORKFLOWS}/quorum-sweep.yml`;

export const isInitsFile = (path: string): boolean =>
  ['', '-signal', '-queue', '-queue-signal', '-reply', '-reply-signal', '-sweep', '-reusable'].some(
    (end) => path === `${WORKFLOWS}/quorum${end}.yml`,
  );

// The bundler finds a file only by its literal path.
function templatesOf(setup: Setup): Record<string, URL> {
  const { kind, hasMergeQueue, action, calls, sharesWorkflow } = setup;
  const main = {
    private: { quorum: new URL('../../../workflows/private.yml', import.meta.url) },
    public: { quorum: new URL('../../../workflows/public.yml', import.meta.url) },
    app: { quorum: new URL('../../../workflows/app.yml', import.meta.url) },
    relay: {
      quorum: new URL('../../../workflows/public-relay.yml', import.meta.url),
      'quorum-signal': new URL('../../../workflows/public-signal.yml', import.meta.url),
    },
  }[kind];
  const replies = {
    'quorum-reply':
      kind === 'app'
        ? new URL('../../../workflows/app-reply.yml', import.meta.url)
        : new URL('../../../workflows/reply.yml', import.meta.url),
    'quorum-reply-signal': new URL('../../../workflows/reply-signal.yml', import.meta.url),
  };
  const review = {
    ...(calls === null
      ? { ...main, 'quorum-sweep': new URL('../../../workflows/sweep.yml', import.meta.url) }
      : { quorum: new URL('../../../workflows/caller.yml', import.meta.url) }),
    // A caller needs no path of the Action, but these do.
    ...(calls !== null && isPlaceholderPath(action) ? {} : replies),
    ...(sharesWorkflow && {
      'quorum-reusable': new URL('../../../workflows/reusable.yml', import.meta.url),
    }),
  };
  if (!hasMergeQueue) return review;
  if (kind !== 'app')
    return {
      ...review,
      'quorum-queue': new URL('../../../workflows/merge-queue.yml', import.meta.url),
    };
  return {
    ...review,
    'quorum-queue': new URL('../../../workflows/app-merge-queue.yml', import.meta.url),
    'quorum-queue-signal': new URL(
      '../../../workflows/app-merge-queue-signal.yml',
      import.meta.url,
    ),
  };
}

/** A server that does not know a key refuses the whole workflow. */
const NOT_ON_SERVER = /^ *(queue: max|deployment: false)\r?\n/gm;
/** A server has only the older store of artifacts. */
const forServer = (text: string): string =>
  text.replace(NOT_ON_SERVER, '').replace(/upload-artifact@.*/g, 'upload-artifact@v3');

export const workflowFiles = (setup: Setup): NewFile[] =>
  Object.entries(templatesOf(setup)).map(([name, template]) => {
    const text = readFileSync(template, 'utf8')
      .replaceAll(PLACEHOLDER, setup.action)
      .replace(CALLED, setup.calls ?? '$&')
      // The sweep's line goes on with a comment, and stays as it is.
      .replace(/contents: read$/gm, setup.resolvesThreads ? 'contents: write' : '$&');
    return {
      path: `${WORKFLOWS}/${name}.yml`,
      text: setup.isEnterpriseServer ? forServer(text) : text,
    };
  });

/** With no `action`, there is no schema to point to. */
export const policyFile = (action: string | null): NewFile => ({
  path: DEFAULT_POLICY_PATH,
  text:
    (action === null ? '' : `# yaml-language-server: $schema=${schemaUrlOf(action)}\n`) +
    readFileSync(new URL('./policy.yml', import.meta.url), 'utf8'),
});
