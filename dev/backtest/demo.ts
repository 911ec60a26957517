// Backtests a sample repository against a stand-in model.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startModel } from '../model/stand-in.js';
import { sampleHistory, scriptedReply } from './sample.js';

const NOTE = 'A demo: the repository is made up and the answers are scripted. No model was asked.';

const out = resolve('build/backtest-demo');
const { repository, cases } = sampleHistory();
const model = await startModel({ respond: scriptedReply });
try {
  console.log(`${NOTE}\n`);
  rmSync(out, { recursive: true, force: true });
  const list = join(repository.dir, '.git', 'cases.json');
  writeFileSync(list, JSON.stringify(cases.map((each) => ({ ...each, repo: 'sample/shop' }))));
  const program = ['--import', import.meta.resolve('tsx'), resolve('src/cli/main.ts')];
  const flags = ['--cases', list, '--one-prompt', '--yes', '--note', NOTE, '--out', out];
  const child = spawn(process.execPath, [...program, 'backtest', ...flags], {
    cwd: repository.dir,
    env: { PATH: process.env.PATH, ANTHROPIC_API_KEY: model.apiKey, ANTHROPIC_BASE_URL: model.url },
    stdio: 'inherit',
  });
  await once(child, 'close');
  process.exitCode = child.exitCode ?? 1;
} finally {
  await model.close();
  repository.remove();
}
