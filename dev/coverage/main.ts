// Reviews a real change against the stand-in model, and checks what `code` was sent.
import { countChangedLines } from '../../src/core/change/change.js';
import { messageOf } from '../../src/core/setup-error.js';
import { requirementsFromFile } from '../../src/intake/requirements/compose.js';
import { readRules } from '../../src/intake/rules.js';
import { review } from '../../src/review/manager.js';
import { withClone } from '../clones.js';
import { startModel } from '../model/stand-in.js';
import { linesNotShown } from './shown.js';

async function check(clones: string, repo: string, base: string, head: string): Promise<boolean> {
  const model = await startModel();
  return withClone(clones, repo, async (repository) => {
    const change = await repository.change(base, head);
    const { result } = await review({
      change,
      trees: { base: repository.tree(base), head: repository.tree(head) },
      rules: await readRules(repository.tree(base), { maxCostUsd: 1000 }),
      requirements: requirementsFromFile('task.md', 'Whatever the change does.'),
      proposedPolicyProblems: [],
      model: { apiKey: model.apiKey, baseUrl: model.url },
      signal: new AbortController().signal,
      record: () => undefined,
    });
    const { verdict, coverage, plan } = result;
    const notByLine = coverage.files.filter(
      ({ status, reason }) => status !== 'unreviewed' && reason !== null,
    );
    const owed = change.files.filter((file) => !notByLine.some(({ path }) => path === file.path));
    const missed = linesNotShown(
      owed,
      model.calls.filter(({ role }) => role === 'code'),
    );
    const total = countChangedLines(owed);
    console.log(
      `${verdict} by the stand-in model. Panel: ${plan?.reviewers.join(', ') ?? ''}. Shards: ${plan?.shards ?? 0}.`,
    );
    console.log(
      `${total - missed.length} of ${total} changed lines in ${owed.length} files reached code.`,
    );
    for (const { path, reason } of notByLine) console.log(`  ${path}: ${reason ?? ''}`);
    for (const { path, place } of missed) console.log(`  MISSED ${path} ${place}`);
    return missed.length === 0;
  }).finally(model.close);
}

const [clones, repo, base, head] = process.argv.slice(2);
try {
  if (!clones || !repo || !base || !head)
    throw new Error('Usage: npm run coverage -- CLONES OWNER/NAME BASE HEAD');
  process.exitCode = (await check(clones, repo, base, head)) ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
