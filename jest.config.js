import { availableParallelism } from 'node:os';

// `npm test` turns V8's optimiser and GC threads off: workers are too short-lived to repay them.
export default {
  testEnvironment: './dev/test-environment.js',
  roots: ['__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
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
