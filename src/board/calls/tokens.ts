import { createHash, randomBytes } from 'node:crypto';
import { afterShowing, checkClaim, checkReset } from '../rules/identity.js';
import { PERSON } from '../rules/names.js';
import { refuse } from '../rules/refusal.js';
import type { EventKind } from '../store/history.js';
import { noteActivity, type Call } from './call.js';

/** A secret is random and long, so it needs neither a salt nor a slow hash. */
const hashOf = (secret: string): string => createHash('sha256').update(secret.trim()).digest('hex');

function newSecret(call: Call, name: string, stage: 'issued' | 'reset'): string {
  const secret = randomBytes(16).toString('hex');
  call.members.setCredential(name, { hash: hashOf(secret), stage, since: call.now });
  return secret;
}

function issue(call: Call, author: string, kind: EventKind) {
  noteActivity(call, author);
  call.history.append(call.now, kind, author, null, {});
  const token = newSecret(call, author, 'issued');
  return { author, token, next: 'Keep the token: it is shown once. Now call ack_token.' };
}

export function claimToken(call: Call, author: string) {
  const held = call.members.credential(author);
  checkClaim(author, held, call.now);
  return issue(call, author, held ? 'token_reissued' : 'token_issued');
}

export function showToken(call: Call, author: string, token: string, as: 'used' | 'acknowledged') {
  const held = call.members.credential(author);
  const next = afterShowing(author, held, { hash: hashOf(token), as }, call.now);
  if (next === held) return;
  call.members.setCredential(author, next);
  call.history.append(call.now, `token_${as}`, author, null, {});
}

/** A token that a call does not need must still be right: `author`'s or, without one, anyone's. */
export function checkSpareToken(call: Call, token: string | undefined, author?: string): void {
  if (token === undefined) return;
  const holder = call.members.holderOf(hashOf(token));
  if (holder === undefined || holder !== (author ?? holder))
    refuse(
      `That is not the current token of ${author === undefined ? 'any member' : `"${author}"`}. Correct it or leave it out: this call needs none. If it worked before, it has been replaced: tell the person.`,
    );
}

/** Revokes a token, and gives the code that gets the next one. */
export function revokeToken(call: Call, name: string): string {
  if (!call.members.credential(name))
    refuse(`"${name}" has no token to reset. Check the name, or have the agent call claim_token.`);
  call.history.append(call.now, 'token_reset', PERSON, null, { member: name });
  return newSecret(call, name, 'reset');
}

export function resetToken(call: Call, author: string, code: string | undefined) {
  checkReset(author, call.members.credential(author), code && hashOf(code), call.now);
  return issue(call, author, 'token_recovered');
}
