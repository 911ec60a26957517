import { HOUR, MINUTE, timeOf } from './presence.js';
import { refuse } from './refusal.js';

/** A `reset` credential is the person's one-time code, and is not a token. */
export type CredentialStage = 'issued' | 'used' | 'acknowledged' | 'reset';

export interface Credential {
  hash: string;
  stage: CredentialStage;
  since: number;
}

const LOCKS: Record<CredentialStage, { lasts: number; why: string }> = {
  issued: { lasts: 10 * MINUTE, why: 'a token was just issued' },
  used: { lasts: HOUR, why: 'its token is in use' },
  acknowledged: { lasts: 24 * HOUR, why: 'its token was acknowledged' },
  reset: { lasts: HOUR, why: 'the person has reset it; pass their code to reset_token' },
};

const lockedUntil = ({ stage, since }: Credential): number => since + LOCKS[stage].lasts;

const askForReset = (name: string): string =>
  `ask the person to run \`quorum board reset-token ${name}\` and give you the code for reset_token`;

export function checkClaim(name: string, held: Credential | undefined, now: number): void {
  if (held && now < lockedUntil(held))
    refuse(
      `"${name}" is locked until ${timeOf(lockedUntil(held))}: ${LOCKS[held.stage].why}. Use the token you have, wait, choose another name, or ${askForReset(name)}.`,
    );
}

/** The credential after its token has been shown, in `ack_token` or in the course of a call. */
export function afterShowing(
  name: string,
  held: Credential | undefined,
  shown: { hash: string; as: 'used' | 'acknowledged' },
  now: number,
): Credential {
  if (!held) refuse(`"${name}" has no token. Call claim_token, then ack_token.`);
  if (held.stage === 'reset' || held.hash !== shown.hash)
    refuse(
      `That is not the current token of "${name}". Check it. If it worked before, it has been replaced: tell the person, and ${askForReset(name)}.`,
    );
  if (shown.as === 'used' && held.stage !== 'issued') return held;
  return { hash: held.hash, stage: shown.as, since: now };
}

export function checkReset(
  name: string,
  held: Credential | undefined,
  codeHash: string | undefined,
  now: number,
): void {
  if (held?.stage !== 'reset' || held.hash !== codeHash || now >= lockedUntil(held))
    refuse(`A reset needs an unused code under an hour old: ${askForReset(name)}.`);
}
