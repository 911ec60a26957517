import { SetupError } from '../../core/setup-error.js';
import { judgedOrIncomplete } from '../../core/verdict/incomplete.js';
import { chooseWorktree } from '../../git/local/worktrees.js';
import { answerForAgent } from '../../report/agent.js';
import { tellProgress, type Tell } from '../../report/terminal/progress.js';
import { modelFrom } from '../environment.js';
import { reviewLocally } from '../local/review.js';

/** The arguments of either tool, once its schema has accepted them. */
export interface AgentsCall {
  worktree?: string;
  requirements?: string;
  base?: string;
  finding?: string;
  reason?: string;
}

export async function reviewForAgent(
  { worktree, requirements, base, finding, reason = '' }: AgentsCall,
  { home, signal, tell }: { home: string; signal: AbortSignal; tell: Tell },
): Promise<object> {
  const model = modelFrom(process.env);
  if ('unavailable' in model)
    throw new SetupError(
      'Nothing was reviewed: this server has no API key. Ask the person to set ANTHROPIC_API_KEY where you are started. `quorum init --agent` writes a configuration that passes it on.',
    );
  const { result, where } = await reviewLocally({
    folder: await chooseWorktree(home, worktree),
    options: { ...(base && { base }), ...(requirements && { requirementsText: requirements }) },
    ...(finding && {
      decide: () => Promise.resolve({ kind: 'dispute', finding, reason, by: 'an agent' }),
    }),
    model,
    signal,
    tell,
    watch: (run) => run(tellProgress(tell)),
  });
  return answerForAgent(judgedOrIncomplete(result), where);
}
