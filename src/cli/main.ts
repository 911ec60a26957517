#!/usr/bin/env node
import { runProgram } from './program.js';

// A reader that leaves early, such as `head`, must change neither the files nor the exit status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

process.exitCode = await runProgram(process.argv);
