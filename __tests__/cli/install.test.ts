import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it } from '@jest/globals';
import { defaultReply } from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { aReportedFinding } from '../builders.js';

const home = mkdtempSync(join(tmpdir(), 'quorum-install-'));
const repositories = [];

afterAll(() => {
  for (const repository of repositories) repository.remove();
  rmSync(home, { recursive: true, force: true });
});

function aRepository() {
  repositories.push(new ScratchRepository());
  return repositories.at(-1);
}

const run = (program, args, cwd, env = {}) =>
  new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, HOME: home, ...env } };
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

/** Offline and with an empty cache, so a package that needs another cannot install. */
async function npm(cwd, ...args) {
  const ran = await run('npm', [...args, '--offline', '--no-update-notifier'], cwd);
  expect(ran).toMatchObject({ status: 0 });
  return ran.stdout.trim();
}

const tarball = async () => join(home, await npm('.', 'pack', '--pack-destination', home));

async function gitUrl() {
  const copy = aRepository();
  const listed = await run('git', ['ls-files', '-z', '-co', '--exclude-standard'], '.');
  for (const path of listed.stdout.split('\0').filter((each) => existsSync(each)))
    cpSync(path, join(copy.dir, path));
  copy.git('config', 'core.compression', '0');
  copy.commit({});
  return `git+${pathToFileURL(copy.dir)}`;
}

const total = (body) => `export function total(price, discount) {\n  ${body}\n}\n`;

it.concurrent.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('reviews a change and sets a repository up, installed from %s', async (_, source) => {
  const prefix = mkdtempSync(join(home, 'prefix-'));
  await npm(home, 'install', '--global', '--prefix', prefix, await source());

  const project = aRepository();
  project.commit({ 'src/total.js': total('return price;') });
  project.git('switch', '--quiet', '--create', 'discounts');
  project.commit({ 'src/total.js': total('return price - discount;') }, 'Subtract the discount');
  const finding = aReportedFinding();
  const model = await startModel({ respond: (call) => defaultReply(call, [finding]) });
  const quorum = (...args) =>
    run(join(prefix, 'bin/quorum'), args, project.dir, {
      ANTHROPIC_API_KEY: model.apiKey,
      ANTHROPIC_BASE_URL: model.url,
    });
  try {
    expect(await quorum('review')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(finding.title),
    });
    expect(await quorum('init', '--private', '--action', 'acme/quorum@v1')).toMatchObject({
      status: 0,
    });
    expect(readFileSync(join(project.dir, '.github/workflows/quorum.yml'), 'utf8')).toContain(
      'uses: acme/quorum@v1',
    );
    expect(await quorum('doctor')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('0 failed'),
    });
    expect(model.violations).toEqual([]);
  } finally {
    await model.close();
  }
});
