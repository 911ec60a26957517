import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';

test("the board's demo shows a refused objection, an objection, a revision and a pass", async () => {
  const { stdout } = await promisify(execFile)('npm', ['run', '--silent', 'demo:board']);
  expect(stdout).toMatch(
    /REFUSED: An objection needs a note.*reader: object.*open, revision 2.*resolved, revision 2/s,
  );
});
