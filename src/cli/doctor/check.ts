import { count } from '../../core/wording.js';
import { inert } from '../../report/plain.js';

/** A `warning` is a set-up that gates, but less well. `skipped` says why it was not checked. */
export type Outcome =
  | { state: 'ok' | 'skipped'; text: string }
  | { state: 'failed' | 'warning'; text: string; fix: string };

export type Check = Outcome & { name: string };

export const ok = (text: string): Outcome => ({ state: 'ok', text });
export const skipped = (text: string): Outcome => ({ state: 'skipped', text });
export const failed = (text: string, fix: string): Outcome => ({ state: 'failed', text, fix });
export const warning = (text: string, fix: string): Outcome => ({
  state: 'warning',
  text,
  fix,
});

export const okUnless = (found: Outcome[], text: string): Outcome[] =>
  found.length > 0 ? found : [ok(text)];

export const named = (name: string, outcomes: Outcome[]): Check[] =>
  outcomes.map((outcome) => ({ name, ...outcome }));

export function renderChecks(checks: Check[]): string {
  const width = Math.max(...checks.map(({ name }) => name.length));
  const row = (state: string, name: string, text: string) =>
    inert(`${state.padEnd(7)}  ${name.padEnd(width)}  ${text}`);
  const rows = checks.flatMap((check) => [
    row(check.state === 'failed' ? 'FAILED' : check.state, check.name, check.text),
    ...('fix' in check ? `Fix: ${check.fix}`.split('\n').map((line) => row('', '', line)) : []),
  ]);
  const total = (state: Check['state']) => checks.filter((each) => each.state === state).length;
  const totals = `${total('failed')} failed, ${count(total('warning'), 'warning')}, ${total('skipped')} skipped, ${total('ok')} ok.`;
  return `${[...rows, '', totals].join('\n')}\n`;
}
