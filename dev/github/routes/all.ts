import type { Routes } from '../route.js';
import { checkRoutes } from './checks.js';
import { issueRoutes } from './issues.js';
import { pullRoutes } from './pulls.js';
import { repositoryRoutes } from './repository.js';
import { reviewRoutes } from './reviews.js';
import { settingsRoutes } from './settings.js';
import { workflowRoutes } from './workflows.js';

/** After adding a route, run `extract-openapi.ts` to bring in its path and schemas. */
export const routes: Routes = {
  ...repositoryRoutes,
  ...issueRoutes,
  ...checkRoutes,
  ...pullRoutes,
  ...reviewRoutes,
  ...settingsRoutes,
  ...workflowRoutes,
};
