import { unreviewedResult } from '../../core/verdict/incomplete.js';
import type { Ledger } from '../../core/ledger.js';
import { messageOf } from '../../core/setup-error.js';
import type { Conclusion } from '../../review/conclusion.js';

export type OnProgress = (progress: string) => void;

export interface PanelRequest {
  change: { base?: string; head?: string; staged?: true };
  /** What was asked for. Without it, the commit messages say. */
  requirements: string | undefined;
  signal: AbortSignal;
}

/** A change that has been read, at no cost so far. */
export interface LoadedChange {
  /** Equal for the same content, judged by the same requirements and rules. */
  id: string;
  hasFiles: boolean;
  review: (ledger: Ledger, onProgress: OnProgress) => Promise<Conclusion>;
  close: () => Promise<void>;
}

type Reader = (request: PanelRequest) => Promise<LoadedChange>;

/** Gives what reads changes in the one repository that the person chose. Throws without a model. */
export type Panel = () => Reader;

const NOTHING =
  'Nothing was reviewed: the change is empty, or all of it is excluded. Check base, head and staged.';

/** A change that is empty or cannot be read ends as an incomplete review, and costs nothing. */
export async function loadChange(read: Reader, request: PanelRequest): Promise<LoadedChange> {
  let cause = NOTHING;
  try {
    const loaded = await read(request);
    if (loaded.hasFiles) return loaded;
    await loaded.close();
  } catch (error) {
    cause = messageOf(error);
  }
  return {
    id: cause,
    hasFiles: false,
    review: (ledger) => Promise.resolve({ result: unreviewedResult([cause], ledger), ledger }),
    close: () => Promise.resolve(),
  };
}

/**
 * A result that is `complete` only if a change was judged, which the answer, the findings and the
 * vote all go by. The engine approves a change of which every file is excluded.
 */
export async function judge(
  loaded: LoadedChange,
  ledger: Ledger,
  onProgress: OnProgress,
): Promise<Conclusion> {
  const conclusion = await loaded
    .review(ledger, onProgress)
    .catch((error: unknown) => ({ result: unreviewedResult([messageOf(error)], ledger), ledger }));
  const { result } = conclusion;
  if (result.plan?.kind !== 'empty') return conclusion;
  const { verdict, complete, reasons } = unreviewedResult([NOTHING], ledger);
  const others = result.reasons.filter(({ code }) => code !== 'empty');
  return { result: { ...result, verdict, complete, reasons: [...reasons, ...others] }, ledger };
}
