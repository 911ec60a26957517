import type { Anthropic } from '@anthropic-ai/sdk';
import { sentence, type AgentFailure } from '../fault.js';
import type { AgentEvent, AgentTask, ReportCheck } from '../task.js';
import type { CallResult, Messages } from '../transport/caller.js';
import { textBlocks, type Turn, type UserBlock } from '../transport/request.js';
import { toolResult, type Toolbox } from './toolbox.js';

/** What to do with a reply, decided before its content is looked at. */
export type Handling =
  | { action: 'read' | 'resume' }
  /** The reply is discarded. `resend` and `enlarge` ask again once; `cause` is for giving up. */
  | ({ action: 'resend' | 'enlarge' | 'fall-back' | 'fail' } & AgentFailure);

function handlingOf(message: Anthropic.Message, model: string): Handling {
  switch (message.stop_reason) {
    case 'tool_use':
    case 'end_turn':
      return { action: 'read' };
    case 'pause_turn':
      return { action: 'resume' };
    case 'max_tokens':
      return {
        action: 'enlarge',
        code: 'bad-report',
        cause: "The model's reply was cut off at its output limit (max_tokens).",
      };
    case 'schema_enforcement_failed':
      return {
        action: 'resend',
        code: 'bad-report',
        cause:
          'The model could not write a reply in the required form (schema_enforcement_failed).',
      };
    case 'refusal': {
      const category = message.stop_details?.category;
      return {
        action: 'fall-back',
        code: 'refusal',
        cause: `${model} refused to answer (refusal${category ? `: ${category}` : ''}).`,
      };
    }
    case 'model_context_window_exceeded':
      return {
        action: 'fail',
        code: 'too-large',
        cause: `The conversation outgrew the context window of ${model} (model_context_window_exceeded). Split the change, or exclude generated files in the policy.`,
      };
    default:
      return {
        action: 'fail',
        code: 'bad-report',
        cause: `The model stopped for an unexpected reason (${String(message.stop_reason)}). Run the review again.`,
      };
  }
}

interface Failure extends AgentFailure {
  /** What a fresh conversation could change to get past it. */
  remedy?: 'fallback-model' | 'drop-strict';
}

export type Ended<Report> = { report: Report } | Failure;

/** A conversation's way to the model. */
interface Line {
  ask: (compose: () => Messages, maxTokens: number) => Promise<CallResult>;
  /** Whether the money allows a turn after the coming one. */
  affordsTurn: (history: readonly Turn[]) => boolean;
}

type Chance = 'enlarge' | 'resend' | 'reminder' | 'repair';

const AGAIN = 'Run the review again, or choose another model.';
const bullets = (items: readonly string[]) => items.map((item) => `- ${item}`).join('\n');

/** The agent loop, on one model. Turns bound it, and each kind of second chance comes once. */
export class Conversation<Report> {
  turns = 0;
  readonly #history: Turn[] = [];
  readonly #chancesUsed = new Set<Chance>();
  #maxTokens: number;
  #doubted = false;
  #closing = '';
  /** Whether the newest message says that this turn is the last. */
  #demanded = false;

  constructor(
    private readonly task: AgentTask<Report>,
    private readonly line: Line,
    private readonly toolbox: Toolbox<Report>,
    private readonly onEvent: (event: AgentEvent) => void,
  ) {
    this.#maxTokens = task.maxTokens;
  }

  /** `explain` words what was thrown. */
  async run(explain: (error: unknown) => AgentFailure): Promise<Ended<Report>> {
    let ending: Ended<Report> | undefined;
    try {
      while (!ending) ending = await this.#step();
    } catch (error) {
      return explain(error);
    }
    return ending;
  }

  /** Undefined while the conversation goes on. */
  async #step(): Promise<Ended<Report> | undefined> {
    const result = await this.line.ask(() => this.#compose(), this.#maxTokens);
    if ('fault' in result) {
      const { code, cause, reach } = result.fault;
      if (reach === 'strict') return { code, cause, remedy: 'drop-strict' };
      const isBusy = code === 'overloaded' || code === 'rate-limit';
      return isBusy ? { code, cause, remedy: 'fallback-model' } : { code, cause };
    }

    const handling = handlingOf(result.message, this.task.model);
    switch (handling.action) {
      case 'fail':
        return handling;
      case 'fall-back':
        return { ...handling, remedy: 'fallback-model' };
      case 'enlarge':
      case 'resend':
        if (handling.action === 'enlarge') this.#maxTokens *= 2;
        return this.#secondChance(handling.action, handling.cause);
      case 'resume':
        this.#keep(result.message);
        return this.turns < this.task.maxTurns ? undefined : this.#outOfTurns();
      case 'read':
        this.#keep(result.message);
        return this.#read(result.message);
    }
  }

  async #read({ content, stop_reason }: Anthropic.Message): Promise<Ended<Report> | undefined> {
    const { reportTool, maxTurns } = this.task;
    const uses = content.filter((block) => block.type === 'tool_use');
    if (stop_reason !== 'tool_use' || uses.length === 0) {
      this.#answer([
        ...uses.map((use) => toolResult(use, 'Not run: the turn had ended.', true)),
        ...textBlocks(`Only a report counts. Call ${reportTool} now.`),
      ]);
      return this.#secondChance('reminder', 'The model answered in prose and gave no report.');
    }

    const [report, ...more] = uses.filter(({ name }) => name === reportTool);
    if (!report) {
      if (this.turns >= maxTurns) return this.#outOfTurns();
      this.#answer(await this.toolbox.run(uses));
      return undefined;
    }

    // Taking one report of several would lose what the others hold.
    const check: ReportCheck<Report> =
      more.length > 0
        ? { valid: false, errors: [`${reportTool} must be called once, with everything in it`] }
        : await this.toolbox.checkReport(report);
    if (check.valid && (check.doubts.length === 0 || this.#doubted))
      return { report: check.report };

    const problems = check.valid ? check.doubts : check.errors;
    const feedback = `The report was not accepted:\n${bullets(problems)}\nCall ${reportTool} again with the whole report, corrected.`;
    this.#answer([
      ...[report, ...more].map((use) => toolResult(use, 'Not accepted.', true)),
      ...(await this.toolbox.run(uses.filter(({ name }) => name !== reportTool))),
      // A model takes an instruction inside a tool result for an injection.
      ...textBlocks(feedback),
    ]);
    if (check.valid) {
      this.#doubted = true;
      return undefined;
    }
    const cause = `The model's report was invalid: ${sentence(problems.slice(0, 3).join('; '))}`;
    return this.#secondChance('repair', cause);
  }

  #secondChance(chance: Chance, cause: string): Failure | undefined {
    if (this.#chancesUsed.has(chance))
      return { code: 'bad-report', cause: `${cause} It was asked twice. ${AGAIN}` };
    this.#chancesUsed.add(chance);
    this.onEvent({ type: 'retry', agent: this.task.agent, cause });
    return undefined;
  }

  #outOfTurns(): Failure {
    const { maxTurns } = this.task;
    return {
      code: 'bad-report',
      cause: `The model gave no report within its turn limit (${maxTurns}). Raise max-turns in the policy, or run the review again.`,
    };
  }

  #keep(message: Anthropic.Message): void {
    this.turns += 1;
    // The API can send blank text or no content at all, but takes neither back.
    const content = message.content.filter((block) => block.type !== 'text' || block.text.trim());
    if (content.length > 0) this.#history.push({ role: 'assistant', content });
  }

  #answer(blocks: UserBlock[]): void {
    this.#history.push({ role: 'user', content: blocks });
    this.#demanded = false;
    if (this.turns + 1 >= this.task.maxTurns) this.#demandReport();
  }

  #compose(): Messages {
    const isOpen = !this.#demanded && this.turns + 1 < this.task.maxTurns;
    if (isOpen && !this.line.affordsTurn(this.#history)) this.#demandReport();
    return { closing: this.#closing, history: this.#history };
  }

  /** Adds only to a message that has no reply yet: thinking signatures cover the others. */
  #demandReport(): void {
    const demand = `This is your last turn. Call ${this.task.reportTool} now with what you have, and no other tool.`;
    const newest = this.#history.at(-1);
    if (!newest) this.#closing = demand;
    else if (newest.role === 'user') newest.content.push(...textBlocks(demand));
    this.#demanded = true;
  }
}
