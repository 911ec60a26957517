// Connects the real clients on the PATH to the built `quorum mcp`. Both models are scripted.
import { exec } from 'node:child_process';
import { delimiter, join, resolve } from 'node:path';
import { defaultReply } from '../model/replies.js';
import { startModel } from '../model/stand-in.js';
import { ScratchRepository } from '../scratch-repository.js';
import { startScriptedAgent } from './scripted-agent.js';

const [WRONG, TITLE] = ['export const total = price + discount;', 'The discount is added'];
const FINDING = { path: 'total.js', quote: WRONG, severity: 'high', title: TITLE };

const panel = await startModel({
  respond: (call) => defaultReply(call, call.role === 'code' ? [FINDING] : []),
});
const agent = await startScriptedAgent();
const [home, project] = [new ScratchRepository(), new ScratchRepository()];
home.write({
  // The key comes through the client. Only the panel's address is set here.
  'bin/quorum': {
    executable: `#!/bin/sh\nANTHROPIC_BASE_URL=${panel.url} exec node '${resolve('dist/cli/index.js')}' "$@"\n`,
  },
  '.codex/config.toml': `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
model_providers.scripted = { name = "scripted", base_url = "${agent.url}/v1" }
projects."${project.dir}".trust_level = "trusted"
`,
  '.gemini/settings.json': JSON.stringify({
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
  }),
  '.gemini/trustedFolders.json': JSON.stringify({ [project.dir]: 'TRUST_FOLDER' }),
});
const env = {
  PATH: [join(home.dir, 'bin'), process.env.PATH].join(delimiter),
  HOME: home.dir,
  ANTHROPIC_API_KEY: panel.apiKey,
  ANTHROPIC_BASE_URL: agent.url,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  ENABLE_TOOL_SEARCH: 'false',
  GEMINI_API_KEY: 'dummy',
  GOOGLE_GEMINI_BASE_URL: agent.url,
};

const lastResult = () =>
  /"(?:tool_result|function_call_output)".{0,600}/.exec(agent.requests.at(-1) ?? '')?.[0];

/** Holds if every text is in what the command printed, or in what it sent to its model. */
async function check(title: string, command: string, ...texts: string[]): Promise<void> {
  agent.requests.length = 0;
  // Without the last review's memory, a finding shows that the key arrived.
  project.write({ '.git/quorum': null });
  const { failed, output } = await new Promise<{ failed: boolean; output: string }>((end) =>
    exec(command, { cwd: project.dir, env, timeout: 120_000 }, (error, stdout, stderr) =>
      end({ failed: error !== null, output: stdout + stderr }),
    ).stdin?.end(),
  );
  const holds = !failed && texts.every((each) => [output, ...agent.requests].join().includes(each));
  console.log(holds ? `ok      ${title}` : `FAILED  ${title}\n${output}\n${lastResult() ?? ''}`);
  if (!holds) process.exitCode = 1;
}

const plugin = (name: string) => `'${resolve('plugins', name)}'`;
const HEARD = ['dispute_finding', TITLE];

project.commit({ 'total.js': 'export const total = price;\n' });
project.git('switch', '--quiet', '--create', 'discounts');
project.commit({ 'total.js': `${WRONG}\n` }, 'Take the discount off the price');
for (const folder of [plugin('quorum'), plugin('quorum-stop'), `'${resolve('.')}'`])
  await check(`${folder} is valid`, `claude plugin validate --strict ${folder}`);
await check(
  'Claude Code gets a finding through the installed plugin',
  `claude plugin marketplace add '${resolve('.')}' && claude plugin install quorum@quorum &&
  claude -p Review --allowedTools mcp__plugin_quorum_quorum && claude plugin uninstall quorum@quorum`,
  ...[...HEARD, 'quorum-review'],
);
await check(
  'The Stop hook sends it back',
  `claude -p Hello --plugin-dir ${plugin('quorum-stop')}`,
  TITLE,
);
await check('init writes their settings', 'quorum init --agent claude codex gemini');
await check(
  'Claude Code gets a finding through .mcp.json',
  `claude -p Review --allowedTools mcp__quorum`,
  ...HEARD,
);
await check(
  'Codex gets a finding',
  `codex exec -c 'mcp_servers.quorum.default_tools_approval_mode="approve"' Review`,
  ...HEARD,
);
await check('Gemini CLI connects', 'gemini mcp list', 'Connected');

agent.close();
await panel.close();
for (const each of [home, project]) each.remove();
