#!/usr/bin/env node
import { endProcess } from '../runtime/exit.js';
import { runProgram } from './program.js';

// A reader that leaves early, such as `head`, must change neither the files nor the exit status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

await endProcess(await runProgram(process.argv));
