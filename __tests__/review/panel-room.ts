import { afterEach, beforeEach, expect } from '@jest/globals';
import { defaultReply } from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';
import { review } from '../../src/review/manager.js';
import { someRequirements, aPush, someRules } from '../builders.js';

export const BEFORE = { 'src/total.js': 'function total(price, discount) {\n  return price;\n}\n' };
export const AFTER = {
  'src/total.js': 'function total(price, discount) {\n  return price - discount;\n}\n',
};

/** Each role's findings, and clean answers from everyone else. */
export const raising = (byRole) => (call) => defaultReply(call, byRole[call.role]);

/** The review-manager and a stand-in model, fresh for each test. */
export function panelRoom() {
  const room = {
    model: null,
    events: [],
    /** What the latest review left. */
    ledger: undefined,
    roles: () => room.model.calls.map(({ role }) => role),
    callsOf: (role) => room.model.calls.filter((call) => call.role === role),
    async review({ before = BEFORE, after = AFTER, respond, policy, ...request } = {}) {
      room.model.respondWith(respond ?? (() => undefined));
      const { result, ledger } = await review({
        ...aPush(before, after),
        rules: someRules(policy),
        requirements: someRequirements(),
        proposedPolicyProblems: [],
        model: { apiKey: room.model.apiKey, baseUrl: room.model.url },
        signal: new AbortController().signal,
        record: (event) => room.events.push(event),
        ...request,
      });
      room.ledger = ledger;
      return result;
    },
  };
  beforeEach(async () => {
    room.model = await startModel();
    room.events = [];
    room.ledger = undefined;
  });
  afterEach(async () => {
    await room.model.close();
    expect(room.model.violations).toEqual([]);
  });
  return room;
}
