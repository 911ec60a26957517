import { expect, test } from '@jest/globals';
import * as reply from '../../dev/model/replies.js';
import { aReportedFinding, someLines } from '../builders.js';
import { panelRoom, raising } from './panel-room.js';

const room = panelRoom();
/** Enough for a full panel, in which `code` is shown only what it owes. */
const PADDING = { 'src/padding.js': someLines(60) };

async function push(before, after, request = {}) {
  room.model.calls.length = 0;
  const result = await room.review({
    before,
    after: { ...PADDING, ...after },
    ledger: room.ledger,
    ...request,
  });
  return { result, shown: room.callsOf('code')[0]?.shared ?? '' };
}

const settings = (staging, production) => {
  const alike = '  retries: 3\n  colour: none\n  size: 1\n';
  const block = (name, login) => `${name}:\n${alike}  require_login: ${login}\n${alike}`;
  return { 'settings.yml': block('staging', staging) + block('production', production) };
};

test('an edit that moves to an alike block is read there', async () => {
  await push(settings(true, true), settings(false, true));
  const { shown } = await push(settings(true, true), settings(true, false));
  expect(shown).toContain('+13|   require_login: false');
  expect(shown).toContain('-5|   require_login: false');
});

test('a line that leaves a comment is read again', async () => {
  const script = (inside, below) => ({
    'run.js': `start();\n/*\nold();\n${inside}*/\n${below}end();\n`,
  });
  await push(script('', ''), script('dropTables();\n', ''));
  const { shown } = await push(script('', ''), script('', 'dropTables();\n'));
  expect(shown).toMatch(/4\| \*\/\n.5\| dropTables/);
});

const script = (note, guard, wipe) => ({
  'run.js': `${note}${someLines(60, 'a')}${guard}${someLines(60, 'b')}${wipe}`,
});
const [BARE, GUARDED] = [script('', '', ''), script('', 'guard();\n', 'wipe();\n')];
const UNGUARDED = script('// A note.\n', '', 'wipe();\n');

test('a push shows what it removes in its place, and nothing that stayed', async () => {
  await push(BARE, GUARDED);
  const { shown } = await push(BARE, UNGUARDED);
  expect(shown.match(/^[+-]\d+\|.*/gm)).toEqual(['+1| // A note.', '-61| guard();']);
  expect(shown).toContain('const a59 = 59;\n-61| guard();\n 62| const b0');
});

test('a finding that quotes what a push took back gates where that stood', async () => {
  await push(BARE, GUARDED);
  const finding = aReportedFinding({ path: 'run.js', quote: 'guard();', side: 'base' });
  const { result } = await push(BARE, UNGUARDED, { respond: raising({ code: [finding] }) });
  expect(result.findings).toMatchObject([{ path: 'run.js', line: 62, side: 'head', gating: true }]);
});

test('what was taken back in a rebase is shown, through failed runs and further pushes', async () => {
  await push(BARE, GUARDED);
  const rebased = (files) => ({ 'run.js': files['run.js'].replace('b30 = 30', 'b30 = 31') });
  const respond = ({ role }) => (role === 'code' ? reply.prose('No.') : undefined);
  expect((await push(rebased(BARE), rebased(UNGUARDED), { respond })).result.complete).toBe(false);

  const further = { ...rebased(UNGUARDED), 'b.js': 'b();\n' };
  const { result, shown } = await push(rebased(BARE), further);
  expect(shown).toMatch(/\+122\| wipe[^]*Since the last review[^]*-61\| guard/);
  expect(shown).not.toContain('b30 = 30');
  expect(result.verdict).toBe('APPROVED');
  expect((await push(rebased(BARE), further)).shown).toBe('');
});

test('a new base branch has a file read again unless its blobs are equal', async () => {
  const moved = (files) => ({ 'run.js': `if (a) {\n  b();\n}\n${files['run.js']}` });
  const grown = (files) => ({ 'run.js': `first();\n${moved(files)['run.js']}` });
  await push(moved(BARE), moved(GUARDED), { baseBranch: 'main' });
  const { ledger } = room;
  expect((await push(grown(BARE), grown(GUARDED), { baseBranch: 'main' })).shown).toBe('');
  const { shown } = await push(grown(BARE), grown(GUARDED), { ledger, baseBranch: 'release' });
  expect(shown).toContain('| guard();');
  expect(shown).not.toContain('const value59');
});

test('a secret that a push removes is masked in the difference', async () => {
  const key = `ghp_${'Zx81kQ'.repeat(6)}`;
  await push({}, { 'a.js': `first();\nconst token = '${key}';\n` });
  const { shown } = await push({}, { 'a.js': 'first();\n' });
  expect(shown).toMatch(/-2\| const token = '⟨masked/);
  expect(JSON.stringify(room.model.calls)).not.toContain(key);
});
