import { expect, it } from '@jest/globals';
import { review } from '../../../dev/model/replies.js';
import { aLife } from './life.js';

const ASKED = 'Send a receipt by mail.';
const DROPPED = 'Leave the receipt for another day.';

/** Has the requirements' judge answer with `fields`, and everyone else as usual. */
function judging(life, fields) {
  life.model.respondWith((call) =>
    call.roleBlock.includes('## Requirements mandate') ? review(fields(call)) : life.honestly(call),
  );
}

it('keeps its pass, with no call, when a box is ticked', async () => {
  const body = 'Each module must export its value.\n\n- [ ] QA signed off';
  const life = await aLife({ pull: { body } });
  await life.run();
  life.edit({ body: body.replace('[ ]', '[x]') });
  await life.run();
  expect([life.state(), life.roles()]).toEqual(['success', []]);
});

it.each([
  ['optional', 'success'],
  ['any', 'failure'],
])('under %s, a title that cannot be checked is %s and no finding', async (least, state) => {
  const life = await aLife({
    files: { '.github/quorum.yml': `requirements: ${least}\n` },
    pull: { title: 'Release 1.5.0', body: '' },
  });
  judging(life, () => ({
    requirements: [{ text: 'Release 1.5.0', status: 'cannot-tell', evidence: 'Not in the code.' }],
  }));
  await life.run();
  await life.run();
  expect([life.state(), life.roles(), life.threads()]).toEqual([state, [], []]);
  expect(life.summary()).toContain('Nothing in the title can be checked');
});

it("closes a finding that a maintainer's comment drops, and heeds nobody else", async () => {
  const life = await aLife();
  const { github } = life;
  const issue = github.openIssue({ title: 'Exports', body: `Export the values. ${ASKED}` });
  life.edit({ body: `Closes #${issue}` });
  github.setRole('author', 'write');
  const met = { text: 'Export the values.', status: 'met', evidence: 'Done.' };
  judging(life, ({ shared }) =>
    shared.includes(DROPPED)
      ? {
          requirements: [met],
          rechecks: [{ id: 'Q1', fixed: true, reason: 'Dropped.', path: '', quote: DROPPED }],
        }
      : { requirements: [met, { text: ASKED, status: 'missing', evidence: 'No mail.' }] },
  );
  await life.run();
  expect(life.state()).toBe('failure');

  github.setRole('reader', 'read');
  for (const login of ['author', 'reader', 'stranger', null]) github.comment(issue, login, DROPPED);
  github.editComment(github.comment(issue, 'maintainer', 'Agreed.'), 'author', DROPPED);
  github.comment(issue, 'maintainer', 'Thanks!');
  github.hideComment(github.comment(issue, 'maintainer', DROPPED));
  await life.run();
  expect([life.state(), life.roles()]).toEqual(['failure', []]);

  github.comment(issue, 'maintainer', DROPPED);
  for (let more = 0; more < 100; more++) github.comment(issue, 'stranger', '+1');
  await life.run();
  expect(life.state()).toBe('success');
  expect(life.summary()).toContain('no longer ask for');
  expect(life.summary()).toMatch(/Dropped by maintainer.{1,6}s comment/);
});

const MET = { text: 'Export the values.', status: 'met', evidence: 'Done.' };

/** A pull request that closes an issue, and has a finding for the receipt. */
async function lackingReceipt({ inComment }) {
  const life = await aLife();
  const { github } = life;
  const body = `Export the values. ${inComment ? '' : ASKED}`;
  const issue = github.openIssue({ title: 'Exports', body });
  const comment = inComment && github.comment(issue, 'maintainer', ASKED);
  life.edit({ body: `Closes #${issue}` });
  judging(life, () => ({
    requirements: [MET, { text: ASKED, status: 'missing', evidence: 'No mail.' }],
  }));
  await life.run();
  expect(life.state()).toBe('failure');
  return { life, github, issue, comment };
}

const sayingSettled = (life, quote) =>
  judging(life, ({ roleBlock }) => ({
    requirements: [MET],
    rechecks: roleBlock.includes('Q1')
      ? [{ id: 'Q1', fixed: true, reason: 'Dropped.', path: '', quote }]
      : [],
  }));

it.each([
  ['a second issue that the author links', DROPPED],
  ['the very words that ask for it', ASKED],
])('keeps a finding that is said to be dropped by %s', async (_, quote) => {
  const { life, github, issue } = await lackingReceipt({ inComment: false });
  const second = github.openIssue({ title: 'Receipts', body: DROPPED });
  life.edit({ body: `Closes #${issue}, closes #${second}` });
  sayingSettled(life, quote);
  await life.run();
  expect(life.state()).toBe('failure');
});

it.each([
  ['the author edits it', ({ github, comment }) => github.editComment(comment, 'author', 'Fine.')],
  ['someone hides it', ({ github, comment }) => github.hideComment(comment)],
  [
    'strangers bury it',
    ({ github, issue }) => {
      for (let more = 0; more < 500; more++) github.comment(issue, 'stranger', '+1');
    },
  ],
])("keeps a finding for what a maintainer's comment asks when %s", async (_, remove) => {
  const scene = await lackingReceipt({ inComment: true });
  remove(scene);
  sayingSettled(scene.life, MET.text);
  await scene.life.run();
  expect(scene.life.state()).toBe('failure');
});

it('says how to start the next review when it is the issue that needs an edit', async () => {
  const life = await aLife();
  const issue = life.github.openIssue({ title: 'Exports', body: 'Delight the customers.' });
  life.edit({ body: `Closes #${issue}` });
  judging(life, () => ({
    requirements: [{ text: 'Delight the customers.', status: 'cannot-tell', evidence: 'Vague.' }],
  }));
  await life.run();
  expect(life.summary()).toContain('An edit to an issue starts no review');
  expect(life.summary()).not.toContain('Saving the description');
});

it('reads the change again when the description takes back a declared break', async () => {
  const life = await aLife();
  const issue = life.github.openIssue({
    title: 'Export values',
    body: 'Each module exports its value.',
  });
  const rolesAfter = async (words) => {
    life.edit({ body: `Closes #${issue}\n\n${words}` });
    await life.run();
    return life.roles();
  };
  await rolesAfter('Breaking: the old export is gone.');
  expect(await rolesAfter('Breaking: the old export is gone.\n\nTried by hand.')).toEqual([]);
  expect(await rolesAfter('Tried by hand.')).toEqual(['code']);
});
