import { demand, type Routes } from '../route.js';
import { Refusal } from '../replies.js';

export const workflowRoutes: Routes = {
  /** It runs nothing: a test plays the runner for what is in `dispatches`. */
  'actions/create-workflow-dispatch': (call) => {
    demand(call, 'actions');
    const { site, params } = call;
    const { ref, inputs = {} } = call.body as { ref: string; inputs?: Record<string, string> };
    if (site.history.resolve(ref) === undefined) throw new Refusal(422, `No ref found for: ${ref}`);
    const workflow = params.workflow_id ?? '';
    if (site.history.repository.git('ls-tree', ref, '--', `.github/workflows/${workflow}`) === '')
      throw new Refusal(404, 'Not Found');
    site.dispatches.push({ workflow, ref, inputs });
    return { status: 204 };
  },
};
