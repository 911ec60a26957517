import { writeFileSync } from 'node:fs';
import { replaying, startRecorder, type Recording } from '../model/recording.js';
import { startModel } from '../model/stand-in.js';
import { fixture } from './sample.js';
import type { Step } from './steps.js';

/** Where the demo's answers come from. */
export interface DemoModel {
  /** Tells the reader what is real. */
  notice: string;
  inputs: Record<string, string>;
  prepare: (step: Step) => void;
  /** Called once a step has succeeded. */
  keep?: (step: Step) => void;
  violations: readonly string[];
  close: () => Promise<void>;
}

export async function storedModel(): Promise<DemoModel> {
  const { apiKey, url, respondWith, violations, close } = await startModel();
  return {
    notice: [
      "REPLAY: model calls get recorded replies. They are a model's own answers to these prompts,",
      'relayed and not from the live API. The cost shown is no real bill, and GitHub is a stand-in.',
    ].join('\n'),
    inputs: { 'anthropic-api-key': apiKey, 'anthropic-base-url': url },
    prepare: ({ name }) =>
      respondWith(replaying(JSON.parse(fixture(name, 'replies.json')) as Recording)),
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

/** A live model whose replies replace the stored ones. */
export async function recordedModel(apiKey: string, baseUrl = ''): Promise<DemoModel> {
  const { url, recording, close } = await startRecorder(baseUrl || null);
  return {
    ...liveModel(apiKey, baseUrl),
    inputs: liveModel(apiKey, url).inputs,
    keep: ({ name }) =>
      writeFileSync(
        new URL(`fixtures/${name}/replies.json`, import.meta.url),
        `${JSON.stringify(recording.splice(0), null, 2)}\n`,
      ),
    close: () => Promise.resolve().then(close),
  };
}
