import { availableParallelism } from 'node:os';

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
  testTimeout: 60_000,
  // Tests often wait for a child process.
  maxWorkers: availableParallelism() + 1,
  // A worker keeps every module that it has loaded, and a large process is slow to start git.
  workerIdleMemoryLimit: '120MB',
};
