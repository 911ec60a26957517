import { randomUUID } from 'node:crypto';
import type { GitHub } from './client.js';
import type { Purpose } from './faults.js';

export const MAX_CHECK_SUMMARY_BYTES = 65_535;
export const MAX_ANNOTATIONS = 50;

export interface CheckRun {
  name: string;
  conclusion: 'success' | 'failure' | 'neutral';
  title: string;
  summary: string;
  /** Shown below the summary. */
  text: string | null;
  annotations: {
    path: string;
    startLine: number;
    endLine: number;
    level: 'notice' | 'warning' | 'failure';
    title: string;
    message: string;
  }[];
}

const PURPOSE: Purpose = { to: 'create the check run', needs: 'checks: write' };

/** Created already completed, so that a killed job leaves none running. */
export async function createCheckRun(github: GitHub, sha: string, run: CheckRun): Promise<void> {
  const externalId = randomUUID();
  const output = {
    title: run.title,
    summary: run.summary,
    ...(run.text !== null && { text: run.text }),
    annotations: run.annotations.map((annotation) => ({
      path: annotation.path,
      start_line: annotation.startLine,
      end_line: annotation.endLine,
      annotation_level: annotation.level,
      title: annotation.title,
      message: annotation.message,
    })),
  };
  await github.create<unknown>(
    PURPOSE,
    ({ rest }) =>
      rest.checks.create({
        ...github.repository,
        name: run.name,
        head_sha: sha,
        external_id: externalId,
        status: 'completed',
        conclusion: run.conclusion,
        output,
      }),
    async () => {
      const { data } = await github.send(PURPOSE, ({ rest }) =>
        rest.checks.listForRef({ ...github.repository, ref: sha, check_name: run.name }),
      );
      return data.check_runs.find((each) => each.external_id === externalId);
    },
  );
}
