import { Type, type Static } from 'typebox';
import { Agents } from '../../agent/agents.js';
import { jsonRows, section } from '../../agent/data.js';
import { READING_TOOLS, readingRunners } from '../../agent/tools.js';
import { placesOf, type Finding } from '../../core/findings/finding.js';
import { capacityFor, shardsOf } from '../../core/reading/shards.js';
import { STRICT } from '../../core/schema.js';
import type { Usage } from '../../core/verdict/result.js';
import type { Connection } from '../../model/connection.js';
import { prepare } from '../prepare/prepare.js';
import { sharedText } from '../prompt/shared.js';
import type { ReviewRequest } from '../request.js';
import { ANSWER, answerBlock, systemPrompt } from './prompts.js';

const REPORT = Type.Object(
  {
    kind: Type.Enum(['question', 'argument', 'other'], { type: 'string' }),
    answer: Type.String({ description: 'For the person who wrote. Empty for `other`.' }),
  },
  STRICT,
);
const REPORT_ANSWER = {
  name: 'report_answer',
  description: 'Hands in what kind of message it is, and the answer.',
  inputSchema: REPORT,
};

export interface Question {
  finding: Finding;
  /** Oldest first. The last is the one to answer. */
  messages: { by: string; text: string }[];
}

type Report = Static<typeof REPORT>;
export type Explanation = Report | { kind: 'failed'; cause: string };

/** Sorts and answers what people wrote about findings, all at once. It changes no finding. */
export async function answerQuestions(
  questions: readonly Question[],
  request: Omit<ReviewRequest, 'model'>,
  terms: { connection: Connection; maxCostUsd: number },
): Promise<{ explanations: Explanation[]; usage: Usage }> {
  const { signal, record } = request;
  const prepared = await prepare(request, signal);
  const { policy } = prepared.rules;
  const agents = new Agents({ ...terms, policy, signal, record });

  async function explain({ finding, messages }: Question, at: number): Promise<Explanation> {
    const { path, line, quote, severity, title, explanation, clearsWhen, status } = finding;
    const paths = new Set(placesOf(finding).map((place) => place.path));
    const [shard = []] = shardsOf(
      prepared.pieces.filter(({ file }) => paths.has(file.path)),
      capacityFor(policy.contextWindow),
    );
    const told = { path, line, quote, severity, title, explanation, clearsWhen, status };
    const thread = messages.map(({ by, text }) => ({ by, text: prepared.mask(text) }));
    const outcome = await agents.run<Report>(
      ANSWER,
      {
        agent: `${ANSWER} ${at + 1}`,
        maxTokens: 8000,
        tools: [...READING_TOOLS, REPORT_ANSWER],
        system: systemPrompt(),
        runners: readingRunners(prepared),
        mask: prepared.mask,
        shared: await sharedText(shard, prepared),
        roleBlock: answerBlock([
          section('The finding', jsonRows([told])),
          section('The thread', jsonRows(thread)),
        ]),
        reportTool: REPORT_ANSWER.name,
        checkReport: (input) => {
          const report = input as Report;
          return Promise.resolve(
            report.kind === 'question' && report.answer.trim() === ''
              ? { valid: false, errors: ['A question needs an answer.'] }
              : { valid: true, report, doubts: [] },
          );
        },
      },
      ({ kind }) => kind,
    );
    return outcome.finished ? outcome.report : { kind: 'failed', cause: outcome.cause };
  }

  return { explanations: await Promise.all(questions.map(explain)), usage: agents.usage() };
}
