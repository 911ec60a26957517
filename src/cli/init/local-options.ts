export const AGENTS = ['claude', 'codex', 'cursor', 'gemini', 'vscode'] as const;
export const HOOKS = ['pre-push', 'pre-commit', 'stop'] as const;

export type AgentName = (typeof AGENTS)[number];
export type HookName = (typeof HOOKS)[number];

export interface LocalOptions {
  agent?: AgentName[];
  hook?: HookName;
}
