import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { decodeText } from '../../core/change/text.js';
import { isMapping } from '../../core/schema.js';
import { messageOf } from '../../core/setup-error.js';
import { WORKFLOWS } from '../init/templates.js';

export interface WorkflowTrigger {
  event: string;
  /** Such as `types`, `paths` and `workflows`. */
  filters: Partial<Record<string, string[]>>;
  /** The workflow that declares it. */
  path: string;
}

export interface Step {
  id: string;
  uses: string;
  run: string;
  /** By lower-case name, as the runner matches them. */
  inputs: Partial<Record<string, string>>;
}

/** Permissions and concurrency are the workflow's where the job has none. */
export interface WorkflowJob {
  id: string;
  permissions: Partial<Record<string, string>> | string | null;
  concurrency: { group: string; cancels: boolean; queues: boolean } | null;
  /** Null when an expression sets it. */
  timeoutMinutes: number | null;
  steps: Step[];
  /** The reusable workflow that it calls, or nothing. */
  calls: string;
  /** What it gives that workflow. */
  given: { inputs: Step['inputs']; secrets: string[] | 'inherit' };
}

export interface Workflow {
  path: string;
  source: string;
  name: string;
  triggers: WorkflowTrigger[];
  jobs: WorkflowJob[];
}

const GITHUB_TIMEOUT_MINUTES = 360;

const mapping = (value: unknown): Record<string, unknown> => (isMapping(value) ? value : {});
const list = (value: unknown): unknown[] => [value ?? []].flat();
const text = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : '';
const eachOf = <Value>(value: unknown, read: (inner: unknown) => Value): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(mapping(value)).map(([key, inner]) => [key.toLowerCase(), read(inner)]),
  );

function concurrencyOf(job: unknown, workflow: unknown): WorkflowJob['concurrency'] {
  const cancels = [job, workflow].some(
    (each) => !['', 'false'].includes(text(mapping(each)['cancel-in-progress'])),
  );
  const value = job ?? workflow;
  const group = text(value) || text(mapping(value).group);
  return group ? { group, cancels, queues: mapping(value).queue === 'max' } : null;
}

/** Reads what the rules need, in each of the forms that GitHub takes. Throws on bad YAML. */
export function parseWorkflow(path: string, source: string): Workflow {
  const top = mapping(parse(source, { logLevel: 'error' }));
  const events: [string, unknown][] = isMapping(top.on)
    ? Object.entries(top.on)
    : list(top.on).map((event) => [text(event), null]);
  return {
    path,
    source,
    name: text(top.name) || path,
    triggers: events.map(([event, filters]) => ({
      event,
      filters: eachOf(filters, (values) => list(values).map(text)),
      path,
    })),
    jobs: Object.entries(mapping(top.jobs)).map(([id, value]) => {
      const job = mapping(value);
      const permissions = job.permissions ?? top.permissions;
      return {
        id,
        permissions: isMapping(permissions) ? eachOf(permissions, text) : text(permissions) || null,
        concurrency: concurrencyOf(job.concurrency, top.concurrency),
        timeoutMinutes: Number(job['timeout-minutes'] ?? GITHUB_TIMEOUT_MINUTES) || null,
        calls: text(job.uses),
        given: {
          inputs: eachOf(job.with, text),
          secrets: job.secrets === 'inherit' ? 'inherit' : Object.keys(mapping(job.secrets)),
        },
        steps: list(job.steps)
          .map(mapping)
          .map((step) => ({
            id: text(step.id),
            uses: text(step.uses),
            run: text(step.run),
            inputs: eachOf(step.with, text),
          })),
      };
    }),
  };
}

export interface Workflows {
  workflows: Workflow[];
  /** Files that may be Quorum's and cannot be read. */
  broken: { path: string; source: string; cause: string }[];
}

export function readWorkflows(root: string): Workflows {
  const found: Workflows = { workflows: [], broken: [] };
  const folder = join(root, WORKFLOWS);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder)
    : [];
  for (const name of names.filter((each) => /\.ya?ml$/.test(each)).sort()) {
    const path = `${WORKFLOWS}/${name}`;
    let source = '';
    try {
      source = decodeText(readFileSync(join(folder, name)))?.text ?? '';
      found.workflows.push(parseWorkflow(path, source));
    } catch (error) {
      const cause = messageOf(error).replace(/:?\n.*/s, '');
      if (/quorum/i.test(name + source)) found.broken.push({ path, source, cause });
    }
  }
  return found;
}
