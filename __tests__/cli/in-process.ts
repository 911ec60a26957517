import { afterEach, beforeEach, jest } from '@jest/globals';
import { startModel } from '../../dev/model/stand-in.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { runProgram } from '../../src/cli/program.js';

export const total = (body) => `export function total(price, discount) {\n  ${body}\n}\n`;

/** A new repository and stand-in model for each test, and the command line run against them. */
export function aDesk() {
  const desk = { quorum, json: async (...call) => JSON.parse((await quorum(...call)).stdout) };
  beforeEach(async () => {
    desk.model = await startModel();
    desk.repository = new ScratchRepository();
    desk.repository.commit({ 'src/total.js': total('return price;') });
  });
  afterEach(async () => {
    desk.repository.remove();
    await desk.model.close();
  });

  async function quorum(args, env = {}) {
    const output = { stdout: '', stderr: '' };
    const home = process.cwd();
    const { apiKey, url } = desk.model;
    const spies = [
      jest.replaceProperty(process, 'env', {
        PATH: process.env.PATH,
        GIT_CONFIG_NOSYSTEM: '1',
        ANTHROPIC_API_KEY: apiKey,
        ANTHROPIC_BASE_URL: url,
        TERM: 'dumb',
        ...env,
      }),
      ...['stdout', 'stderr'].map((name) =>
        jest.spyOn(process[name], 'write').mockImplementation((text) => {
          output[name] += text;
          return true;
        }),
      ),
    ];
    process.chdir(desk.repository.dir);
    try {
      const status = await runProgram(['node', 'quorum', ...args]);
      return { status, ...output };
    } finally {
      process.chdir(home);
      for (const spy of spies) (spy.restore ?? spy.mockRestore)();
    }
  }
  return desk;
}
