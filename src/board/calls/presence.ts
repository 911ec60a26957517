import { freezesBy } from '../rules/presence.js';
import { settle, type Call } from './call.js';

/** Records what the passage of time alone has done, dated when it happened. */
export function catchUp(call: Call): void {
  for (const { at, names } of freezesBy(call.now, call.members.unfrozen())) {
    for (const name of names) {
      call.members.freeze(name);
      call.history.append(at, 'frozen', name, null, {});
    }
    for (const id of new Set(names.flatMap((name) => call.threads.swayedBy(name))))
      settle({ ...call, now: at }, id);
  }
}

export function noteActivity(call: Call, name: string): void {
  call.members.enrol(name, call.now);
  const wasFrozen = call.members.find(name)?.frozen;
  call.members.markActive(name, call.now);
  if (!wasFrozen) return;
  call.history.append(call.now, 'reinstated', name, null, {});
  for (const id of call.threads.swayedBy(name)) settle(call, id);
}
