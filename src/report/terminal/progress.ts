import type { AuditEvent } from '../../core/audit.js';
import { count } from '../../core/wording.js';
import { dollars } from '../phrases.js';
import { plain } from '../plain.js';
import type { Paint } from './result.js';

/** Gives one line to whoever waits for a run. */
export type Tell = (line: string) => void;

/** What someone watching the run is told of an event; null for those that only the audit needs. */
export function progressLine(event: AuditEvent): string | null {
  switch (event.type) {
    case 'start':
      return plain(`${event.agent} started on ${event.model}`);
    case 'stop':
      return plain(`${event.agent} finished in ${count(event.turns, 'turn')}: ${event.outcome}`);
    case 'failure':
      return plain(`${event.agent} failed: ${event.cause}`);
    case 'retry':
      return plain(`${event.agent} is trying again: ${event.cause}`);
    case 'step':
      return plain(event.detail);
    default:
      return null;
  }
}

export const tellProgress =
  (tell: Tell) =>
  (event: AuditEvent): void => {
    const line = progressLine(event);
    if (line !== null) tell(line);
  };

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
export const FRAME_MS = 100;

/** Who is at work and on what. Times are in milliseconds. */
export class ProgressBoard {
  readonly #working = new Map<string, { since: number; turns: number; lookups: number }>();
  #costUsd = 0;
  #step: { detail: string; since: number } | null = null;

  constructor(private readonly paint: Paint) {}

  /** Gives the line that stays on the screen, when the event has one. */
  hear(event: AuditEvent, now: number): string | null {
    if (event.type === 'step') this.#step = event.lasts ? { ...event, since: now } : null;
    if (event.type === 'step' && event.lasts) return null;
    if (event.type === 'decision' || event.type === 'step') return progressLine(event);
    const work = this.#working.get(event.agent) ?? { since: now, turns: 0, lookups: 0 };
    if (event.type === 'start') {
      this.#working.set(event.agent, work);
      return null;
    }
    if (event.type === 'tool') work.lookups += 1;
    if (event.type === 'call') {
      work.turns += 1;
      this.#costUsd += event.costUsd;
    }
    const line = progressLine(event);
    if (line === null) return null;
    if (event.type === 'retry') return `${this.paint('undecided', '!')} ${line}`;
    this.#working.delete(event.agent);
    const mark = event.type === 'stop' ? this.paint('passed', '✓') : this.paint('failed', '✗');
    return `${mark} ${line} ${this.paint('dim', `(${seconds(now - work.since)})`)}`;
  }

  /** A row for each reviewer at work, then the total: at most `room` in all. */
  rows(now: number, room: number): string[] {
    if (this.#working.size === 0 && !this.#step) return [];
    const spinner = SPINNER.charAt(Math.floor(now / FRAME_MS) % SPINNER.length);
    const width = Math.max(...[...this.#working.keys()].map((agent) => agent.length));
    const rows = [...this.#working].map(([agent, { since, turns, lookups }]) => {
      const reading = lookups > 0 ? `, ${count(lookups, 'look-up')}` : '';
      const state = `${seconds(now - since)}, turn ${turns + 1}${reading}`;
      return `${spinner} ${plain(agent).padEnd(width)}  ${this.paint('dim', state)}`;
    });
    if (this.#step)
      rows.push(
        `${spinner} ${plain(this.#step.detail)}  ${this.paint('dim', seconds(now - this.#step.since))}`,
      );
    const total = `  ${rows.length} at work, ${dollars(this.#costUsd)} spent. Ctrl-C stops the work.`;
    return [...rows.slice(0, Math.max(0, room - 1)), this.paint('dim', total)];
  }
}

const seconds = (ms: number): string => `${Math.floor(ms / 1000)} s`;
