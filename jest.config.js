import { availableParallelism } from 'node:os';
import { buildSync } from 'esbuild';

// TypeBox is hundreds of modules, which Jest would load one by one for each test file.
const outfile = 'node_modules/.cache/typebox.mjs';
buildSync({ entryPoints: ['typebox'], bundle: true, format: 'esm', outfile });

// `npm test` turns V8's optimiser and GC threads off: workers are too short-lived to repay them.
export default {
  testEnvironment: './dev/test-environment.js',
  roots: ['__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1', '^typebox$': `<rootDir>/${outfile}` },
  transform: {
    '^.+\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } }],
  },
  // Stories start servers and child processes, and a busy runner must not fail them.
  testTimeout: 120_000,
  // Tests often wait for a child process.
  maxWorkers: availableParallelism() + 1,
  // A worker keeps every module that it has loaded, and a large process is slow to start git.
  workerIdleMemoryLimit: '120MB',
};
