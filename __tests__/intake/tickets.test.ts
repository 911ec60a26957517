import { describe, expect, it } from '@jest/globals';
import { JIRA_RATE_LIMIT } from '../../dev/trackers/jira.js';
import { LINEAR_RATE_LIMIT } from '../../dev/trackers/linear.js';
import { composeRequirements } from '../../src/intake/requirements/compose.js';
import { ticketReferences } from '../../src/intake/requirements/ticket-keys.js';
import { readTickets } from '../../src/intake/requirements/tickets.js';
import { accessProblems } from '../../src/intake/requirements/tracker.js';
import { CRITERION, someTrackers } from './trackers.js';

const LINK = 'https://jira.example/browse/PAY-1';
const read = (access, ...keys) =>
  readTickets(
    keys.map((key) => ({ key, closing: true })),
    { jira: ['PAY'], linear: ['ENG'] },
    access,
  );

describe('keys', () => {
  // A question mark follows one that is only referred to.
  const found = (given) =>
    ticketReferences(given, ['PAY', 'ENG'])
      .map(({ key, closing }) => (closing ? key : `${key}?`))
      .join(' ');

  it.each([
    [{ title: '[PAY-1] Add refunds' }, 'PAY-1'],
    [{ title: 'Add refunds (part of PAY-1)' }, 'PAY-1?'],
    [{ branch: 'ann/eng-7-dark-mode' }, 'ENG-7'],
    [{ branch: 'feature_PAY-1_refunds' }, 'PAY-1'],
    [{ branch: 'bump/eng-1.2.3', title: 'UTF-8, REPAY-1, MY_PAY-2 and PAY-3x' }, ''],
    [{ title: 'Revert "PAY-1 Add refunds"', branch: 'revert-12-pay-1' }, ''],
    [{ title: 'PAY-1', description: 'Part of PAY-1' }, 'PAY-1?'],
    [{ title: 'PAY-1', description: 'See PAY-1' }, 'PAY-1'],
    [{ description: 'Jira: PAY-9', templates: ['Jira: PAY-9\r\n'] }, ''],
    [{ description: 'Closes\nPAY-1', templates: ['Closes\n'] }, 'PAY-1'],
  ])('of %j are "%s"', (given, keys) => {
    expect(found(given)).toBe(keys);
  });

  it.each([
    [`PAY-1\r\n${LINK}`, 'PAY-1'],
    ['`PAY-1`', 'PAY-1'],
    [`**Jira ticket:** [the story](${LINK}?focused=2)`, 'PAY-1'],
    ['https://linear.example/acme/issue/ENG-7/after-eng-6', 'ENG-7'],
    ['This fixes pay-1, PAY-2 and ENG-3.', 'PAY-1 PAY-2 ENG-3'],
    ['- [x] PAY-1', 'PAY-1'],
    ['| Jira ID | PAY-1 |', 'PAY-1'],
    [`Related to [PAY-1]\n\n[PAY-1]: ${LINK}`, 'PAY-1?'],
    ['1. PAY-1', 'PAY-1'],
    ['1) PAY-1', 'PAY-1'],
    ['Jira ticket(s): PAY-1', 'PAY-1'],
    [`Link to the ticket: ${LINK}`, 'PAY-1'],
    ['🎟️ PAY-1', 'PAY-1'],
    ['__Ticket:__ PAY-1\n_Closes PAY-2_', 'PAY-1 PAY-2'],
    ['Closes #PAY-1; PAY-2 / PAY-3', 'PAY-1 PAY-2 PAY-3'],
    ['Closes PAY\\-1 and PAY\u20112', 'PAY-1 PAY-2'],
    [`<a href="${LINK}">The story</a>`, 'PAY-1'],
    [`[The story](${LINK} "Refunds")`, 'PAY-1'],
    ['Follow-ups:\n- PAY-1 mails\n- PAY-2 reports', 'PAY-1? PAY-2?'],
    ['Out of scope:\n- PAY-1\n\nBlocked by:\n- PAY-2', 'PAY-1? PAY-2?'],
    ['- See PAY-1 for why\n- PAY-2', 'PAY-2 PAY-1?'],
    ['Related:\n- PAY-1\n- PAY-2\n\nCloses ENG-7', 'ENG-7 PAY-1? PAY-2?'],
    ['Part of PAY-1\n- Closes PAY-2', 'PAY-2 PAY-1?'],
    ['It does not fix PAY-1', 'PAY-1?'],
    ['Unlike PAY-1, it leaves the pay-2 queue alone.', 'PAY-1?'],
    ['<!-- PAY-1 -->\n> PAY-2\n```\nPAY-3\n```\nhttps://ci.example/PAY-4', ''],
  ])('of the description %j are "%s"', (description, keys) => {
    expect(found({ description })).toBe(keys);
  });

  it('and their links are no description', () => {
    expect(composeRequirements({ description: `PAY-1\n${LINK}` }).sources).toEqual([]);
  });
});

describe.each([false, true])('Jira, where Data Center is %s,', (dataCenter) => {
  it('gives the summary, the description and the criteria, in one request', async () => {
    const { jira, access } = await someTrackers({ dataCenter });
    expect(composeRequirements(await read(access(), 'PAY-412')).sources).toEqual([
      {
        kind: 'linked-issue',
        label: 'PAY-412',
        url: `${jira.inputs['jira-url']}/browse/PAY-412`,
        title: 'Receipts for refunds',
        text: `Export the ledger values.\n\n## Acceptance criteria\n\n${CRITERION}`,
      },
    ]);
    expect(jira.requests).toHaveLength(1);
  });

  it('names what is missing, forbidden or moved out of the listed projects', async () => {
    const { jira, access } = await someTrackers({ dataCenter });
    jira.tickets['PAY-2'] = { summary: 'Salaries', restricted: true };
    jira.tickets['HR-1'] = { summary: 'Salaries', formerly: ['PAY-3'] };
    const tickets = await read(access(), 'PAY-1', 'PAY-2', 'PAY-3');
    expect(tickets.unreadable.map(({ label }) => label)).toEqual(['PAY-1', 'PAY-2', 'PAY-3']);
    expect(JSON.stringify(tickets)).not.toMatch(/Salaries|HR-1/);
  });

  it('does not take a bad token or address for a missing ticket', async () => {
    const { jira, access } = await someTrackers({ dataCenter });
    for (const bad of [{ 'jira-token': 'expired' }, { 'jira-url': `${jira.origin}/wiki` }])
      await expect(read(access(bad), 'PAY-412')).rejects.toMatchObject({
        kind: 'setup',
        fix: expect.stringContaining(Object.keys(bad)[0]),
      });
  });
});

const words = (...texts) => ({
  type: 'paragraph',
  content: texts.map((text) => ({ type: 'text', text })),
});

it.each([
  [{ description: 'h2. Steps\r\n# Round down\r\n## Once' }, '## Steps\n1. Round down\n   1. Once'],
  [{ description: '{code:sh}\n# stays\n{code}' }, '```\n# stays\n```'],
  [{ description: 'Return the {{code}} field' }, 'Return the {{code}} field'],
  [{ description: '<!-- opens a comment', criteria: 'Escape it.' }, 'Escape it.'],
  [{ criteria: [{ name: 'Round down', checked: true }, { name: 'Log it' }] }, 'Round down\nLog it'],
  [
    { criteria: { type: 'doc', content: [words('Round ', 'down'), words('Log')] } },
    'Round down\nLog',
  ],
])("keeps the words of Jira's %j", async (fields, text) => {
  const { jira, access } = await someTrackers();
  jira.tickets['PAY-1'] = { summary: 'Round the totals', ...fields };
  expect(composeRequirements(await read(access(), 'PAY-1')).sources[0].text).toContain(text);
});

it("reads Linear's tickets once each, and names a missing one", async () => {
  const { jira, linear, access } = await someTrackers();
  linear.tickets['ENG-8'] = { title: 'Light mode', formerly: ['ENG-1'] };
  expect(await read(access(), 'ENG-7', 'ENG-8', 'ENG-1', 'ENG-9')).toMatchObject({
    issues: [
      { label: 'ENG-7', title: 'Dark mode', body: 'Add a switch.' },
      { label: 'ENG-8', body: '' },
    ],
    unreadable: [{ label: 'ENG-9' }],
  });
  expect(jira.requests).toEqual([]);
});

it('reads ten tickets, and names the rest', async () => {
  const { linear, access } = await someTrackers();
  const keys = Array.from({ length: 12 }, (_, at) => `ENG-${at + 1}`);
  expect((await read(access(), ...keys)).unreadable.at(-1).label).toBe('ENG-11 and ENG-12');
  expect(linear.requests).toHaveLength(10);
});

describe.each([
  ['jira', 'PAY-412', JIRA_RATE_LIMIT, 'jira-token'],
  ['linear', 'ENG-7', LINEAR_RATE_LIMIT, 'linear-api-key'],
])('%s', (name, key, rateLimit, token) => {
  it.each([
    ['outage', { status: 503, body: 'Private words' }],
    ['outage', 'hang-up'],
    ['setup', { status: 200, body: { key, fields: { summary: 'Private words' } } }],
    ['outage', rateLimit],
    ['setup', { status: 401, body: 'Private words' }],
    ['setup', { status: 200, body: '<form>Private words</form>' }],
    ['setup', { status: 200, body: { key, data: null, errors: [{ message: 'Private words' }] } }],
  ])('gives the cause %s for %j, and repeats nothing', async (kind, fault) => {
    const trackers = await someTrackers();
    trackers[name].fail(fault);
    await expect(read(trackers.access(), key)).rejects.toMatchObject({
      kind,
      message: expect.not.stringMatching(/Private|stand-in/),
    });
  });

  it('is asked again after a passing fault', async () => {
    const trackers = await someTrackers();
    trackers[name].fail({ status: 502 }, 1);
    expect((await read(trackers.access(), key)).issues).toHaveLength(1);
  });

  it.each([302, 307])('cannot send the token elsewhere with a %i', async (status) => {
    const [trackers, elsewhere] = [await someTrackers(), await someTrackers()];
    trackers[name].fail({ status, headers: { location: elsewhere[name].origin } });
    await expect(read(trackers.access(), key)).rejects.toThrow('redirect');
    expect(elsewhere[name].requests).toEqual([]);
  });

  it.each(['', 'two\nlines'])('is not asked with the token %j', async (value) => {
    const trackers = await someTrackers();
    await expect(read(trackers.access({ [token]: value }), key)).rejects.toThrow(token);
    expect(trackers[name].requests).toEqual([]);
  });
});

it.each([
  ['https://jira.example/jira/', 0],
  ['jira.example', 1],
  ['http://jira.example', 1],
  ['http://127.0.0.1.example', 1],
  ['https://ann:hunter2@jira.example', 1],
  ['https://jira.example/?a', 1],
])('finds in the address %s %i problems, without repeating it', (url, amount) => {
  const problems = accessProblems({ from: 'variables', values: { 'jira-url': url } });
  expect(problems).toHaveLength(amount);
  expect(problems.join()).not.toContain('example');
});
