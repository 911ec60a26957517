import { endProcess } from '../gate/process-end.js';
import { runAction } from './run.js';

await endProcess(await runAction());
