// A small shop's history, and scripted answers about it, for the demo and the tests.
import type { ModelCall } from '../model/call.js';
import { defaultReply, review, toolCall, type Reply } from '../model/replies.js';
import { ScratchRepository } from '../scratch-repository.js';

interface Story {
  title: string;
  path: string;
  /** The file's one function, before and after the change. */
  signature: string;
  before: string;
  after: string;
  finding?: { severity: string; title: string; explanation: string };
  fix?: { title: string; line: string; brought: boolean; note: string; severity: string };
}

const STORIES: Story[] = [
  {
    title: 'Number the pages of the catalogue from one',
    path: 'src/pages.js',
    signature: 'pageOf(items, page, size)',
    before: 'return items.slice(page * size, (page + 1) * size);',
    after: 'return items.slice((page - 1) * size, page * size - 1);',
    finding: {
      severity: 'high',
      title: 'The last item of every page is never shown',
      explanation:
        '`slice` leaves out its end already. With a size of 20, items 20, 40 and 60 are on no page.',
    },
    fix: {
      title: 'Fix products missing from the catalogue',
      line: 'return items.slice((page - 1) * size, page * size);',
      brought: true,
      note: 'Each page ends one item early, so one product a page cannot be reached.',
      severity: 'high',
    },
  },
  {
    title: 'Show the cheapest offers first',
    path: 'src/offers.js',
    signature: 'offersOf(amounts)',
    before: 'return [...amounts];',
    after: 'return [...amounts].sort();',
    finding: {
      severity: 'medium',
      title: 'An offer of 100 is listed before one of 20',
      explanation:
        '`sort` compares as text unless it is given a function, so amounts of different lengths are out of order.',
    },
    fix: {
      title: 'Fix the order of offers',
      line: 'return [...amounts].sort((a, b) => a - b);',
      brought: true,
      note: 'Amounts are sorted as text, so 100 comes before 20.',
      severity: 'medium',
    },
  },
  {
    title: 'Print delivery days in ISO form',
    path: 'src/delivery.js',
    signature: 'dayOf(date)',
    before: 'return date.toDateString();',
    after: 'return date.toISOString().slice(0, 10);',
    fix: {
      title: 'Fix delivery days east of Greenwich',
      line: "return date.toLocaleDateString('sv');",
      brought: true,
      note: 'The day is taken in UTC, so a delivery early in the morning shows the day before.',
      severity: 'medium',
    },
  },
  {
    title: 'Greet customers by name',
    path: 'src/greeting.js',
    signature: 'greet(name)',
    before: "return 'Hello';",
    after: "return 'Hello, ' + name;",
    fix: {
      title: 'Fix the tone of the greeting',
      line: "return 'Welcome back, ' + name;",
      brought: false,
      note: 'The later commit changes the wording, which was no defect.',
      severity: 'low',
    },
  },
  {
    title: 'Shorten the check for stock',
    path: 'src/stock.js',
    signature: 'inStock(item)',
    before: 'return item.left > 0 ? true : false;',
    after: 'return Boolean(item.left);',
    finding: {
      severity: 'high',
      title: 'An oversold item is offered as in stock',
      explanation:
        'A negative `left` is truthy, so an item that was oversold can be ordered again.',
    },
  },
  {
    title: 'Trim the search text',
    path: 'src/search.js',
    signature: 'termOf(text)',
    before: 'return text.toLowerCase();',
    after: 'return text.trim().toLowerCase();',
  },
  {
    title: 'Allow ten items in a basket',
    path: 'src/basket.js',
    signature: 'hasRoom(basket)',
    before: 'return basket.length < 5;',
    after: 'return basket.length < 10;',
  },
];

const fileOf = ({ path, signature }: Story, line: string) => ({
  [path]: `export function ${signature} {\n  ${line}\n}\n`,
});

/** The repository, and its cases as `--cases` takes them. */
export function sampleHistory() {
  const repository = new ScratchRepository();
  const files = STORIES.flatMap((story) => Object.entries(fileOf(story, story.before)));
  const commits = [repository.commit(Object.fromEntries(files), 'Open the shop')];
  for (const story of STORIES)
    commits.push(repository.commit(fileOf(story, story.after), story.title));
  const cases = STORIES.map((story, at) => ({
    id: story.path.replace(/^src\/|\.js$/g, ''),
    base: commits[at],
    head: commits[at + 1],
    fixedBy: story.fix ? repository.commit(fileOf(story, story.fix.line), story.fix.title) : null,
  }));
  return { repository, cases };
}

export function scriptedReply(call: ModelCall): Reply | undefined {
  const story = STORIES.find(({ title }) => call.shared.includes(title));
  if (!story) return undefined;
  const { path, after: quote, finding, fix } = story;
  const findings = finding ? [{ ...finding, path, line: 2, quote }] : [];
  if (call.role === 'code') return defaultReply(call, findings);
  if (call.role === 'general')
    return review({ findings: findings.filter(({ severity }) => severity === 'high') });
  if (call.role === 'confirm' && fix) {
    const { brought, note, severity } = fix;
    return toolCall('report_confirmation', { brought, note, severity, path });
  }
  if (call.role !== 'judge') return undefined;
  const answers = [...call.roleBlock.matchAll(/"id":"(F-[^"]+)"/g)].map(([, id]) => ({
    id,
    labels: ['L1'],
    right: true,
    reason: 'It names the same cause.',
  }));
  return toolCall('report_judgements', { answers });
}
