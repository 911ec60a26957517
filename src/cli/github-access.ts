/** In the order that `gh` reads them. */
export const tokenIn = (env: NodeJS.ProcessEnv): string | undefined =>
  [env.GH_TOKEN, env.GITHUB_TOKEN].map((each) => each?.trim()).find(Boolean);

/** The API's address for a host that GitHub itself runs, and null for any other. */
export const cloudApiOf = (host: string): string | null =>
  host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : null;
