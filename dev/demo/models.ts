import { findingsToRecheck, findingsToVerify, review, verification } from '../model/replies.js';
import { type Responder, startModel } from '../model/stand-in.js';
import { fixture } from './sample.js';
import type { Step } from './steps.js';

/** Where the demo's answers come from. */
export interface DemoModel {
  /** Tells the reader what is real. */
  notice: string;
  inputs: Record<string, string>;
  prepare: (step: Step) => void;
  violations: readonly string[];
  close: () => Promise<void>;
}

interface StoredReplies {
  /** By role. */
  reviews: Record<string, Parameters<typeof review>[0]>;
  /** By the finding's title. */
  rechecks: Record<string, object>;
  checks: Record<string, object>;
}

/** What was not stored is an error: a default would pass for a clean review. */
function replay({ name }: Step): Responder {
  const { reviews, rechecks, checks } = JSON.parse(fixture(name, 'replies.json')) as StoredReplies;
  const missing = (key: string): never => {
    throw new Error(`dev/demo/fixtures/${name}/replies.json has no reply for "${key}".`);
  };
  return (call) =>
    call.role === 'verifier'
      ? verification(
          findingsToVerify(call).map(({ id, title }) => ({
            id,
            ...(checks[title] ?? missing(title)),
          })),
        )
      : review({
          ...(reviews[call.role] ?? missing(call.role)),
          rechecks: findingsToRecheck(call).map(({ recheck, title }) => ({
            id: recheck,
            ...(rechecks[title] ?? missing(title)),
          })),
        });
}

export async function storedModel(): Promise<DemoModel> {
  const { apiKey, url, respondWith, violations, close } = await startModel();
  return {
    notice: [
      'REPLAY: model calls get stored replies. These were written for this demo, not recorded',
      'from a review, and the cost shown is no real bill. GitHub is a stand-in on this machine.',
    ].join('\n'),
    inputs: { 'anthropic-api-key': apiKey, 'anthropic-base-url': url },
    prepare: (step) => respondWith(replay(step)),
    violations,
    close,
  };
}

export const liveModel = (apiKey: string, baseUrl = ''): DemoModel => ({
  notice: [
    `The answers come from ${baseUrl ? 'the server at ANTHROPIC_BASE_URL' : 'the Anthropic API'}, which may bill your key.`,
    'GitHub is a stand-in on this machine.',
  ].join('\n'),
  inputs: { 'anthropic-api-key': apiKey, 'anthropic-base-url': baseUrl },
  prepare: () => undefined,
  violations: [],
  close: () => Promise.resolve(),
});
