// Runs the scanners alone over real commits, and prints each finding that would stop one.
import { execFileSync } from 'node:child_process';
import { exclusionOf } from '../../src/core/exemptions/exclusions.js';
import { atLeast, type Candidate } from '../../src/core/findings/finding.js';
import { defaultPolicy, type Rules } from '../../src/core/policy.js';
import { messageOf } from '../../src/core/setup-error.js';
import { count } from '../../src/core/wording.js';
import type { LocalRepository } from '../../src/git/local/local.js';
import { revealChange } from '../../src/review/prepare/reveal.js';
import { hiddenCharacters } from '../../src/scan/hidden-characters.js';
import { concealSecrets } from '../../src/scan/secrets/conceal.js';
import { unreadableContent } from '../../src/scan/unreadable.js';
import { findClone } from '../../src/history/backtest/clone.js';
import { withClone } from '../clones.js';

const COMMITS = 200;
const PROJECTS = [
  'expressjs/express',
  'pallets/flask',
  'gin-gonic/gin',
  'heartcombo/devise',
  'spring-projects/spring-petclinic',
  'BurntSushi/ripgrep',
  'caddyserver/caddy',
  'bluewave-labs/Checkmate',
];
/** A team's first day: nothing is excluded and nothing is allowed. */
const rules: Rules = {
  policy: defaultPolicy(),
  problems: [],
  guidelines: [],
  isGenerated: () => false,
};

async function stopsOf(repository: LocalRepository, base: string, head: string) {
  const trees = { base: repository.tree(base), head: repository.tree(head) };
  const revealed = await revealChange({
    change: await repository.change(base, head),
    trees,
    rules,
  });
  const { change, findings } = await concealSecrets({ change: revealed, trees, texts: [] });
  const counted = change.files.filter((file) => exclusionOf(file, rules) === null);
  return [...findings, ...hiddenCharacters(counted), ...unreadableContent(counted).findings].filter(
    ({ severity }) => atLeast(severity, rules.policy.requestChangesAt),
  );
}

const describe = ({ severity, path, line, title, quote }: Candidate): string =>
  `  ${severity} ${path}:${line} ${title}\n    ${quote.split('\n', 1).join('')}`;

async function measure(clones: string, repo: string): Promise<void> {
  const log = ['rev-list', '--first-parent', `--max-count=${COMMITS + 1}`, 'HEAD'];
  const ids = execFileSync('git', ['--git-dir', findClone(clones, repo), ...log], {
    encoding: 'utf8',
  })
    .trim()
    .split('\n');
  let stopped = 0;
  await withClone(clones, repo, async (repository) => {
    for (const [at, base] of ids.slice(1).entries()) {
      const head = ids[at] ?? base;
      const stops = await stopsOf(repository, base, head);
      if (stops.length === 0) continue;
      stopped += 1;
      console.log([`${repo} ${head.slice(0, 10)}`, ...stops.map(describe)].join('\n'));
    }
  });
  const upTo = ids[0]?.slice(0, 10) ?? '';
  console.log(`${repo}: ${stopped} of ${count(ids.length - 1, 'commit')} stopped, up to ${upTo}.`);
}

const [clones, ...named] = process.argv.slice(2);
try {
  if (!clones) throw new Error('Usage: npm run scanners -- CLONES [OWNER/NAME...]');
  for (const repo of named.length > 0 ? named : PROJECTS) await measure(clones, repo);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
