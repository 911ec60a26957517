import type { CheckRun } from '../records.js';
import { characters, created, found, invalid, ok, paged, Refusal } from '../replies.js';
import { type Call, demand, type Routes } from '../route.js';
import { FULL_NAME } from '../site.js';

const MAX_DESCRIPTION = 140;
const MAX_STATUSES_PER_CONTEXT = 1000;
const MAX_OUTPUT_BYTES = 65_535;
const MAX_ANNOTATION_TITLE = 255;

interface StatusRequest {
  state: string;
  context?: string;
  description?: string | null;
  target_url?: string | null;
}

interface CheckRunRequest {
  name?: string;
  status?: string;
  conclusion?: string;
  output?: Omit<CheckRun['output'], 'annotations'> & { annotations?: Annotation[] };
}

interface Annotation {
  title?: string;
  message: string;
}

function commitOf({ site }: Call, ref = ''): string {
  const sha = site.history.resolve(ref);
  if (sha === undefined) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return sha;
}

function checkStatus({ description, target_url }: StatusRequest): void {
  const refuse = (field: string, fault: string) => invalid('Status', field, `${field} ${fault}`);
  if (characters(description ?? '') > MAX_DESCRIPTION)
    throw refuse('description', `is too long (maximum is ${MAX_DESCRIPTION} characters)`);
  if (/[\u{10000}-\u{10ffff}]/u.test(description ?? ''))
    throw refuse('description', "doesn't accept 4-byte Unicode");
  if (target_url && !/^https?:\/\//.test(target_url))
    throw refuse('target_url', 'must use http(s) scheme');
}

/** The schema has already counted characters and annotations; bytes are counted here. */
function apply(call: Call, run: CheckRun) {
  const { name = run.name, status = run.status, conclusion, output } = call.body as CheckRunRequest;
  const { annotations = [], text, ...heading } = output ?? {};
  const tooLong = (value = '') => Buffer.byteLength(value) > MAX_OUTPUT_BYTES;
  if (status === 'completed' && !conclusion && !run.conclusion)
    throw invalid('CheckRun', 'conclusion', 'conclusion is required when status is completed');
  if (tooLong(output?.summary))
    throw invalid('CheckRun', 'summary', 'summary exceeds a maximum bytesize of 65535');
  if (
    annotations.some((a) => tooLong(a.message) || characters(a.title ?? '') > MAX_ANNOTATION_TITLE)
  )
    throw invalid('CheckRun', 'annotations', 'an annotation has too long a title or message');

  Object.assign(run, { name, status }, conclusion && { status: 'completed', conclusion });
  if (output)
    run.output = {
      ...heading,
      // GitHub drops the bytes past the limit without saying so.
      ...(text && { text: Buffer.from(text).toString('utf8', 0, MAX_OUTPUT_BYTES) }),
      annotations: [...run.output.annotations, ...annotations],
    };
  return { ...run, html_url: `${call.site.url}/${FULL_NAME}/runs/${run.id}` };
}

export const checkRoutes: Routes = {
  'repos/create-commit-status': (call) => {
    demand(call, 'statuses');
    const { site, viewer } = call;
    const request = call.body as StatusRequest;
    const { state, context = 'default', description = null, target_url = null } = request;
    const sha = commitOf(call, call.params.sha);
    checkStatus(request);
    if (
      site.statusesOf(sha).filter((s) => s.context === context).length >= MAX_STATUSES_PER_CONTEXT
    )
      throw new Refusal(422, 'This SHA and context has reached the maximum number of statuses.');
    const stamp = { id: site.nextId(), creator: viewer, created_at: site.now() };
    site.statuses.push({ ...stamp, sha, state, context, description, target_url });
    return created(site.statuses.at(-1));
  },

  'repos/list-commit-statuses-for-ref': (call) => {
    demand(call, 'statuses');
    const statuses = call.site
      .statusesOf(commitOf(call, call.params.ref))
      .map((status) =>
        call.site.settings.showsStatusCreators ? status : { ...status, creator: null },
      );
    return paged(call.url, statuses.toReversed());
  },

  'repos/get-combined-status-for-ref': (call) => {
    demand(call, 'statuses');
    const sha = commitOf(call, call.params.ref);
    // Unlike the list, GitHub's combined status does not say who set each one.
    const latest = call.site
      .latestStatuses(sha)
      .map((status) => ({ ...status, creator: undefined }));
    const state = call.site.combinedState(sha);
    return paged(call.url, latest, (statuses) => ({
      sha,
      state,
      total_count: latest.length,
      statuses,
    }));
  },

  'checks/create': (call) => {
    demand(call, 'checks');
    const {
      name,
      head_sha,
      external_id = '',
    } = call.body as { name: string; head_sha: string; external_id?: string };
    const run: CheckRun = {
      id: call.site.nextId(),
      name,
      head_sha: commitOf(call, head_sha),
      external_id,
      status: 'queued',
      conclusion: null,
      output: { annotations: [] },
    };
    const shown = apply(call, run);
    call.site.checkRuns.push(run);
    return created(shown);
  },

  'checks/list-for-ref': (call) => {
    demand(call, 'checks');
    const sha = commitOf(call, call.params.ref);
    const { check_name, filter } = Object.fromEntries(call.url.searchParams);
    const all = call.site.checkRuns.filter(
      (run) => run.head_sha === sha && run.name === (check_name ?? run.name),
    );
    const runs = filter === 'all' ? all : [...new Map(all.map((run) => [run.name, run])).values()];
    return paged(call.url, runs.toReversed(), (check_runs) => ({
      total_count: runs.length,
      check_runs,
    }));
  },

  'checks/update': (call) => {
    demand(call, 'checks');
    const id = Number(call.params.check_run_id);
    return ok(apply(call, found(call.site.checkRuns.find((run) => run.id === id))));
  },
};
