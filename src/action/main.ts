import { endProcess } from '../runtime/exit.js';
import { runAction } from './run.js';

await endProcess(await runAction());
