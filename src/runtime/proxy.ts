import { SetupError } from '../core/setup-error.js';

/** Read as git reads it: lower case first, and http:// if no scheme is given. */
function proxyIn(env: NodeJS.ProcessEnv, variable: string): string {
  const name = [variable.toLowerCase(), variable].find((each) => env[each]?.trim());
  if (name === undefined) return '';
  const value = env[name]?.trim() ?? '';
  const address = value.includes('://') ? value : `http://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return address;
  // The value is not repeated: an address can hold a password.
  throw new SetupError(
    `${name} is not the address of an http or https proxy. Correct or unset it.`,
  );
}

/** Makes every `fetch`, and so the model's and GitHub's clients, heed the proxy variables. */
export async function heedProxy(env: NodeJS.ProcessEnv): Promise<void> {
  const httpProxy = proxyIn(env, 'HTTP_PROXY');
  const httpsProxy = proxyIn(env, 'HTTPS_PROXY');
  if (httpProxy === '' && httpsProxy === '') return;
  const noProxy = [env.no_proxy, env.NO_PROXY].find(Boolean) ?? '';
  const { EnvHttpProxyAgent, setGlobalDispatcher } = await import('undici');
  setGlobalDispatcher(new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy }));
}
