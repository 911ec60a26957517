import { aFile } from '../../builders.js';

export const edited = (path, before = 'one\n', after = 'two\n') => aFile(path, before, after);

export const added = (path, text) => aFile(path, null, `${text}\n`);

export const binary = (path, format) => ({
  ...edited(path),
  binary: { format, bytes: 100 },
  hunks: [],
});

export const movedFrom = (path, file) => ({
  ...file,
  status: 'renamed',
  base: { ...file.base, path },
});

export const ofKind = (kind, file) => ({ ...file, head: { ...file.head, kind } });
