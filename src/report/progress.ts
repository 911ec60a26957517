import type { AuditEvent } from '../core/audit.js';
import { count } from '../core/wording.js';
import { plain } from './plain.js';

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
