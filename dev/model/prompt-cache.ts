import type { RequestBody, Usage } from './call.js';
import type { Prefix } from './prompt.js';

const LIFETIME_MS = 5 * 60_000;
const LOOK_BACK_BLOCKS = 20;

export class PromptCache {
  readonly #expiries = new Map<string, number>();

  /** Bills a request as it arrives. Its entries are readable only after `publish`. */
  bill(
    body: RequestBody,
    prefixes: Prefix[],
    minTokens: number,
  ): { usage: Usage; publish: () => void } {
    const arrival = Date.now();
    const settings = JSON.stringify([body.tool_choice, body.thinking, body.output_config]);
    const keyOf = ({ digest, message }: Prefix) =>
      `${body.model} ${digest} ${message < 0 ? '' : settings}`;

    const markers = prefixes.filter(({ marked, tokens }) => marked && tokens >= minTokens);
    const hits = markers
      .flatMap((marker) => prefixes.slice(0, prefixes.indexOf(marker) + 1).slice(-LOOK_BACK_BLOCKS))
      .filter((prefix) => (this.#expiries.get(keyOf(prefix)) ?? 0) > arrival);
    const read = Math.max(0, ...hits.map(({ tokens }) => tokens));
    const cached = markers.at(-1)?.tokens ?? 0;
    return {
      usage: {
        input_tokens: (prefixes.at(-1)?.tokens ?? 0) - cached,
        cache_creation_input_tokens: cached - read,
        cache_read_input_tokens: read,
        output_tokens: 0,
      },
      publish: () => {
        for (const prefix of [...markers, ...hits]) {
          this.#expiries.set(keyOf(prefix), arrival + LIFETIME_MS);
        }
      },
    };
  }
}
