/** How to reach a Messages API. */
export interface Connection {
  apiKey: string;
  /** Null for Anthropic's own. */
  baseUrl: string | null;
}
