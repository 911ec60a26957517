import type { Anthropic } from '@anthropic-ai/sdk';
import type { AgentFailure } from '../fault.js';

/** What to do with a reply, decided before its content is looked at. */
export type Handling =
  | { action: 'read' | 'resume' }
  /** The reply is discarded. `resend` and `enlarge` ask again once; `cause` is for giving up. */
  | ({ action: 'resend' | 'enlarge' | 'fall-back' | 'fail' } & AgentFailure);

export function handlingOf(message: Anthropic.Message, model: string): Handling {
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
