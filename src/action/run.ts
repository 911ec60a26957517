import * as core from '@actions/core';
import { context } from '@actions/github';
import { SetupError } from '../core/setup-error.js';
import { modelAccess, writeRestriction } from '../gate/events/access.js';
import { handleEvent } from '../gate/events/dispatch.js';
import { readInputs, type Inputs } from '../gate/events/inputs.js';
import { accessOf, routeOf } from '../gate/events/route.js';
import { endedBy, obstacleOf, type RunOutcome, type Run } from '../gate/run.js';
import { basicCredential } from '../git/fetch.js';
import { GitHub } from '../github/client.js';
import { jiraCredential } from '../intake/requirements/trackers/jira.js';
import { AuditLog } from '../report/files.js';
import type { ReportContext } from '../report/phrases.js';
import { progressLine } from '../report/terminal/progress.js';
import { watchCancellation } from '../runtime/deadline.js';
import { heedProxy } from '../runtime/proxy.js';
import { jobFails, reportToJob } from './job-report.js';

function maskSecrets({ apiKey, githubToken, tickets }: Inputs): void {
  const {
    'jira-user': user = '',
    'jira-token': jira = '',
    'linear-api-key': linear = '',
  } = tickets.trackers.values;
  const secrets = [apiKey, githubToken, githubToken && basicCredential(githubToken)];
  secrets.push(jira, jira && jiraCredential(user, jira), linear);
  for (const secret of secrets.filter(Boolean)) core.setSecret(secret);
}

function reportContext({ mode }: Inputs): ReportContext {
  const server = context.serverUrl.replace(/\/+$/, '');
  const repositoryUrl = `${server}/${process.env.GITHUB_REPOSITORY ?? ''}`;
  const runUrl = context.runId ? `${repositoryUrl}/actions/runs/${context.runId}` : null;
  return { repositoryUrl, runUrl, mode };
}

async function start(inputs: Inputs, report: ReportContext, audit: AuditLog): Promise<RunOutcome> {
  const { eventName: name, actor, payload, apiUrl, graphqlUrl } = context;
  const rerun = context.runAttempt > 1;
  const workflowRef = process.env.GITHUB_WORKFLOW_REF;
  const event = { name, actor, payload, pullRequest: inputs.pullRequest, rerun, workflowRef };
  const access = accessOf(event);
  const token = inputs.githubToken;
  if (token === '' && routeOf(event).to !== 'nothing') {
    throw new SetupError(
      "The `github-token` input is empty. Remove it to use the workflow's own token, or check the secret that it names.",
    );
  }
  await heedProxy(process.env);
  const { signal, graceSignal } = watchCancellation();
  const restriction = writeRestriction(access);
  const run: Run = {
    github: new GitHub({
      token,
      apiUrl,
      graphqlUrl,
      repository: context.repo,
      restriction,
      signal,
    }),
    remote: { url: `${report.repositoryUrl}.git`, token },
    report,
    overrides: inputs.overrides,
    model: modelAccess(
      inputs,
      access,
      process.env.ACTIONS_ID_TOKEN_REQUEST_URL ? core.getIDToken : null,
    ),
    ...inputs.tickets,
    inputProblems: inputs.problems,
    signal,
    graceSignal,
    record(entry) {
      audit.record(entry);
      const line = progressLine(entry);
      if (line !== null) core.info(line);
    },
  };
  return handleEvent(run, event);
}

/** Runs the Action, and gives its exit status. */
export async function runAction(): Promise<number> {
  const inputs = readInputs(core.getInput);
  maskSecrets(inputs);
  const audit = new AuditLog();
  const report = reportContext(inputs);
  const outcome = await start(inputs, report, audit).catch((error: unknown) =>
    endedBy(obstacleOf(error), 'failed'),
  );
  const { result, ending, problems } = outcome;
  for (const detail of problems) audit.record({ type: 'decision', subject: 'publishing', detail });
  const decision = ending === 'ignored' ? 'Ignored' : `${result.verdict} (${ending})`;
  audit.record({
    type: 'decision',
    subject: 'gate',
    detail: `${decision}. ${result.reasons[0]?.message ?? ''}`,
  });

  const fails = jobFails(outcome, inputs);
  await reportToJob(outcome, { audit, context: report, fails });
  return fails ? 1 : 0;
}
