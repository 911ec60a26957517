// Measures the bundled `quorum stats` against the stand-in GitHub.
// Usage: npm run bench:stats -- [pull requests] [page to write]
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Stats } from '../../src/history/stats/stats.js';
import { startGitHub } from '../github/stand-in.js';
import { fillSite } from './site.js';

const TELL_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

const [amount = '2000', page] = process.argv.slice(2);
const site = await startGitHub({ enterprise: true });
try {
  await fillSite(site, Number(amount));
  const before = site.requests.length;
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [
      ...['--import', TELL_PEAK, 'dist/cli/index.js', 'stats', '--json'],
      ...['--repo', `${site.owner}/${site.repo}`, ...(page ? ['--html', page] : [])],
    ],
    {
      env: { PATH: process.env.PATH, GITHUB_SERVER_URL: site.url, GH_TOKEN: site.appToken },
      maxBuffer: 2 ** 28,
    },
  );
  const { believed, opened } = (JSON.parse(stdout) as Stats).pullRequests;
  const requests = site.requests.slice(before);
  const queries = requests.filter(({ path }) => path.endsWith('/graphql')).length;
  const peak = Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024;
  console.log(
    `${believed} of ${opened} ledgers believed: ${queries} GraphQL queries, ` +
      `${requests.length - queries} REST requests, ${peak.toFixed(0)} MiB at the peak`,
  );
} finally {
  await site.close();
}
