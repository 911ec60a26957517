import { afterEach } from '@jest/globals';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { LIMITS } from '../../src/git/limits.js';
import { openLocal } from '../../src/git/local/local.js';

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

export const later = (cleanup) => cleanups.push(cleanup);

export function scratch() {
  const project = new ScratchRepository();
  later(() => project.remove());
  return project;
}

export async function open(dir, limits = {}) {
  const repository = await openLocal(dir, undefined, { ...LIMITS, ...limits });
  later(() => repository.close());
  return repository;
}

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
export const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01needle\n', 'latin1');
