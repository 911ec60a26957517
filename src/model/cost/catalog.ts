import type { Price } from '../../core/policy.js';

export interface KnownModel {
  price: Price;
  /** The price of the whole call once its prompt is over `tokens`. */
  longPrompt?: { tokens: number; price: Price };
  maxOutput?: number;
  /** It rejects `effort`. */
  noEffort?: true;
  /** It thinks only when asked to. */
  thinksOnRequest?: true;
}

const price = (input: number, output: number, cacheWrite: number, cacheRead: number): Price => ({
  input,
  output,
  cacheWrite,
  cacheRead,
});

export const KNOWN_MODELS: ReadonlyMap<string, KnownModel> = new Map<string, KnownModel>([
  ['claude-fable-5-2', { price: price(8, 40, 10, 0.2) }],
  ['claude-fable-5-1', { price: price(10, 50, 12.5, 0.25) }],
  ['claude-fable-5', { price: price(10, 50, 12.5, 1) }],
  ['claude-opus-5-6', { price: price(4, 20, 5, 0.2) }],
  ['claude-opus-5-5', { price: price(4, 20, 5, 0.2) }],
  ['claude-opus-5', { price: price(5, 25, 6.25, 0.5) }],
  ['claude-opus-4-8', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
  ['claude-opus-4-7', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
  ['claude-opus-4-6', { price: price(5, 25, 6.25, 0.5), thinksOnRequest: true }],
  ['claude-sonnet-5-6', { price: price(2, 10, 2.5, 0.1) }],
  ['claude-sonnet-5-5', { price: price(2, 10, 2.5, 0.1) }],
  ['claude-sonnet-5', { price: price(2, 10, 2.5, 0.2) }],
  ['claude-sonnet-4-6', { price: price(3, 15, 3.75, 0.3), thinksOnRequest: true }],
  [
    'claude-haiku-5-5',
    {
      price: price(0.1, 0.5, 0.125, 0.01),
      longPrompt: { tokens: 100_000, price: price(0.5, 2.5, 0.625, 0.05) },
    },
  ],
  ['claude-haiku-4-5', { price: price(1, 5, 1.25, 0.1), maxOutput: 64_000, noEffort: true }],
]);

/** Without a date, and without what Bedrock puts around a name. */
export const plainName = (model: string): string =>
  model.replace(/^.*\banthropic\.(claude-.+?)(-v\d+(:\d+)?)?$/, '$1').replace(/[-@]\d{8}$/, '');

export const knownModel = (model: string): KnownModel | undefined =>
  KNOWN_MODELS.get(plainName(model));
