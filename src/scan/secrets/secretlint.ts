import { isStandIn } from './plausible.js';
import type { Secret } from './secret.js';

/**
 * `filter-comments` lets the scanned text hide a secret, and `gcp` reads the disk. The others
 * report more than the value, or beside it; this folder has rules of its own for what they find.
 */
const LEFT_OUT = /-(filter-comments|gcp|aws|privatekey|basicauth|database-connection-string)$/;
const PROVIDERS: Record<string, string> = {
  github: 'GitHub',
  gitlab: 'GitLab',
  npm: 'npm',
  openai: 'OpenAI',
  '1password': '1Password',
};
/** Its cost grows with the square of what it finds in one call, so it is given windows. */
const WINDOW = 32_768;
const OVERLAP = 2_048;

async function load() {
  const [{ lintSource }, { secretLintProfiler }, preset] = await Promise.all([
    import(/* webpackMode: "eager" */ '@secretlint/core'),
    import(/* webpackMode: "eager" */ '@secretlint/profiler'),
    import(/* webpackMode: "eager" */ '@secretlint/secretlint-rule-preset-recommend'),
  ]);
  // The profiler is always on, and gets slower with every call.
  secretLintProfiler.mark = () => undefined;
  const rules = preset.rules
    .filter(({ meta }) => !LEFT_OUT.test(meta.id))
    .map((rule) => ({ id: rule.meta.id, rule }));
  return (content: string) =>
    lintSource({
      source: { content, filePath: 'text', contentType: 'text' },
      options: { config: { rules }, maskSecrets: true, noPhysicFilePath: true },
    });
}

let loading: ReturnType<typeof load> | undefined;

function labelOf(ruleId: string): string {
  const name = ruleId.replace(/^.*-rule-/, '');
  return `${PROVIDERS[name] ?? name.charAt(0).toUpperCase() + name.slice(1)} token`;
}

/** What secretlint finds in `text`, each with its offset, in the order of the text. */
export async function lintSecrets(text: string): Promise<{ at: number; secret: Secret }[]> {
  const lint = await (loading ??= load());
  const found: { at: number; secret: Secret }[] = [];
  for (let start = 0; start < text.length; start += WINDOW) {
    const from = Math.max(0, start - 1);
    const { messages } = await lint(text.slice(from, start + WINDOW + OVERLAP));
    for (const { ruleId, range } of messages) {
      const [at, value] = [from + range[0], text.slice(from + range[0], from + range[1])];
      if (at < start || at >= start + WINDOW || isStandIn(value)) continue;
      // Some rules ask only for a prefix, which names in code have too. A key has a random part.
      if (!/[A-Za-z\d]{10}/.test(value) || !/\d|[a-z][A-Z]/.test(value.slice(4))) continue;
      found.push({ at, secret: { value, label: labelOf(ruleId), certain: true } });
    }
  }
  return found.sort((a, b) => a.at - b.at);
}
