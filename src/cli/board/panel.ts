import type { Panel } from '../../board/panel/review-tool.js';
import type { AuditEvent } from '../../core/audit.js';
import { unreviewedResult } from '../../core/incomplete.js';
import { openLocal } from '../../git/local.js';
import { briefFromFile } from '../../intake/brief.js';
import { progressLine } from '../../report/progress.js';
import { review } from '../../review/manager.js';
import { modelFrom } from '../environment.js';
import { readLocalChange } from '../local-change.js';

/** The panel for the repository that holds `folder`. Nothing is needed of either until it sits. */
export const localPanel =
  (folder: string, env: NodeJS.ProcessEnv): Panel =>
  async ({ change, requirements, ledger, signal, tell }) => {
    const model = modelFrom(env);
    if ('unavailable' in model) {
      const cause = 'The board has no API key: have the person restart it with ANTHROPIC_API_KEY.';
      return { result: unreviewedResult([cause], ledger), ledger };
    }
    const record = (event: AuditEvent): void => {
      const line = progressLine(event);
      if (line !== null) tell(line);
    };
    const repository = await openLocal(folder, signal);
    try {
      const request = await readLocalChange(repository, change);
      if (requirements !== undefined) request.brief = briefFromFile('the board', requirements);
      return await review({ ...request, ledger, model, signal, record });
    } finally {
      await repository.close();
    }
  };
