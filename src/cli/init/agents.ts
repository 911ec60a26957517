// What each coding agent's client needs in order to start `quorum mcp` with the person's key.
import { readFileSync } from 'node:fs';
import { withJsonItem, withJsonValue, withTomlTable, type SettingsEdit } from './edits.js';
import type { AgentName } from './local-options.js';

const KEY = 'ANTHROPIC_API_KEY';

/** Longer than a review may take by default. */
const PATIENCE_SECONDS = 1200;

/** Codex hides every variable that is not listed. */
const VARIABLES = [
  ...[KEY, 'ANTHROPIC_BASE_URL', 'ANTHROPIC_WORKSPACE_ID'],
  ...['HTTPS_PROXY', 'NO_PROXY', 'NODE_EXTRA_CA_CERTS'],
];

// The plugin has the same skill. The bundler finds a file only by a literal path.
const SKILL = new URL('../../../plugins/quorum/skills/quorum-review/SKILL.md', import.meta.url);

const server = (key: string, ...flags: string[]) => ({
  command: 'quorum',
  args: ['mcp', ...flags],
  env: { [KEY]: key },
});

/** An editor may start a server in any folder. */
const IN_AN_EDITOR = server(`\${env:${KEY}}`, '--repo', '${workspaceFolder}');

export const AGENT_EDITS: Record<AgentName, SettingsEdit[]> = {
  claude: [
    {
      path: '.mcp.json',
      edit: withJsonValue(['mcpServers', 'quorum'], server(`\${${KEY}:-}`)),
      next: 'Start Claude Code here, and approve the server when it asks.',
    },
    {
      path: '.claude/skills/quorum-review/SKILL.md',
      edit: (text) => text ?? readFileSync(SKILL, 'utf8'),
    },
  ],
  codex: [
    {
      path: '.codex/config.toml',
      edit: withTomlTable(['mcp_servers', 'quorum'], {
        command: 'quorum',
        args: ['mcp'],
        env_vars: VARIABLES,
        tool_timeout_sec: PATIENCE_SECONDS,
      }),
      next: "Start Codex here, and trust the project: only then does it read the project's settings.",
    },
  ],
  cursor: [
    {
      path: '.cursor/mcp.json',
      edit: withJsonValue(['mcpServers', 'quorum'], IN_AN_EDITOR),
      next: "Switch the server on in Cursor's settings.",
    },
  ],
  gemini: [
    {
      path: '.gemini/settings.json',
      edit: withJsonValue(['mcpServers', 'quorum'], {
        ...server(`$${KEY}`),
        timeout: PATIENCE_SECONDS * 1000,
      }),
      next: 'Start Gemini CLI here, and trust the folder.',
    },
  ],
  vscode: [
    {
      path: '.vscode/mcp.json',
      edit: withJsonValue(['servers', 'quorum'], { type: 'stdio', ...IN_AN_EDITOR }),
      next: 'Start the server from that file in VS Code.',
    },
  ],
};

const STOP = 'quorum hook stop';

export const STOP_HOOK_EDIT: SettingsEdit = {
  path: '.claude/settings.json',
  edit: withJsonItem(
    ['hooks', 'Stop'],
    { hooks: [{ type: 'command', command: STOP, timeout: PATIENCE_SECONDS }] },
    STOP,
  ),
};
