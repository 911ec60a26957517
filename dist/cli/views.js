import { element } from './dom.js';

const DEEPEST_REPLY = 4;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const span = (words) => words && element('span', {}, words);
const tag = (tone, words = tone) => element('span', { class: `tag ${tone}` }, words);
const text = (words) => element('div', { class: 'text' }, words);
const rendered = (markup) =>
  typeof markup === 'string' ? markup : element(markup.tag, {}, markup.children.map(rendered));
const time = (at) => element('time', { datetime: at }, TIME.format(new Date(at)));
const facts = (...items) => element('p', { class: 'facts' }, ...items);
const count = (amount, noun) => `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
const cells = (kind, values) =>
  element(
    'tr',
    {},
    values.map((value) => element(kind, {}, value)),
  );
const table = (heading, rows) =>
  element(
    'table',
    {},
    heading,
    rows.map((row) => cells('td', row)),
  );
const section = (title, items, content) =>
  element(
    'section',
    { id: title.toLowerCase().replaceAll(' ', '-') },
    element('h3', {}, title),
    items.length > 0 ? content : facts('None yet.'),
  );

const STALLS = { review: 'the panel must be called', quorum: 'too few active members' };

const standing = ({ status, revision, comment_count, awaited, objecting, stalled }) => [
  tag(status),
  span(`revision ${revision}`),
  span(count(comment_count, 'comment')),
  objecting.length > 0 && tag('object', `objecting: ${objecting.join(', ')}`),
  awaited.length > 0 && tag('awaited', `awaiting ${awaited.join(', ')}`),
  stalled && tag('awaited', `stalled: ${STALLS[stalled.need]}`),
];

export function listView({ threads, total, page, pages }, current, linkTo) {
  const step = (words, to) =>
    pages > 1 && element('a', { href: to >= 1 && to <= pages && linkTo({ page: to }) }, words);
  const row = (thread) => {
    const { thread_id: id, title } = thread;
    const link = { href: linkTo({ thread: id }), 'aria-current': id === current };
    return element(
      'li',
      { id: `thread-${id}` },
      element(
        'a',
        link,
        element('strong', {}, `#${id} `, element('bdi', {}, title)),
        facts(standing(thread)),
      ),
    );
  };
  const extent = count(total, 'thread') + (pages > 1 ? `, page ${page} of ${pages}` : '');
  return [
    element(
      'p',
      { class: 'pages facts' },
      span(extent),
      step('Newer', page - 1),
      step('Older', page + 1),
    ),
    element('ol', { class: 'threads' }, threads.map(row)),
  ];
}

function commentTree(comments) {
  const top = { depth: 0, list: element('ol', { class: 'comments' }) };
  const replies = new Map();
  for (const comment of comments) {
    const { id, parent_id, author, severity, file, line, status } = comment;
    const place = replies.get(parent_id) ?? top;
    const about = facts(
      element('strong', {}, author),
      span(parent_id ? `#${id}, replying to #${parent_id}` : `#${id}`),
      severity && tag(severity),
      file && element('code', {}, line ? `${file}:${line}` : file),
      span(`revision ${comment.revision}`),
      time(comment.created_at),
      status === 'resolved' && tag(status),
    );
    const list = place.depth < DEEPEST_REPLY && element('ol', {});
    place.list.append(
      element(
        'li',
        { id: `comment-${id}` },
        element('article', {}, about, text(rendered(comment.markup))),
        list,
      ),
    );
    replies.set(id, list ? { depth: place.depth + 1, list } : place);
  }
  return top.list;
}

function verdictTables({ revision, quorum, verdicts }) {
  const seats = quorum.map(({ name, frozen, verdict, note }) => [
    frozen ? `${name} (frozen, not counted)` : name,
    verdict ? tag(verdict) : tag('awaited', 'no verdict'),
    text(note),
  ]);
  const earlier = new Map();
  for (const vote of verdicts.filter((each) => each.revision < revision))
    earlier.set(vote.revision, [
      ...(earlier.get(vote.revision) ?? []),
      [vote.member, tag(vote.verdict), text(vote.note)],
    ]);
  return [[`${revision} (current)`, seats], ...[...earlier].reverse()].map(([name, rows]) =>
    table(element('caption', {}, `Revision ${name}`), rows),
  );
}

function historySection(events) {
  const words = (key) => key.replaceAll('_', ' ');
  const detailOf = ({ note, ...rest }) => [
    facts(
      Object.entries(rest).map(([key, value]) =>
        span(String(value) && `${words(key)}: ${[value].flat().join(', ')}`),
      ),
    ),
    note && text(note),
  ];
  const rows = events.map(({ at, actor, kind, detail }) => [
    time(at),
    actor,
    words(kind),
    detailOf(detail),
  ]);
  return section('History', events, table(cells('th', ['When', 'Who', 'What', 'Detail']), rows));
}

export function threadView(thread) {
  if (!thread) return [element('h2', {}, 'There is no such thread')];
  const { thread_id, title, creator, context, comments } = thread;
  return [
    element('h2', {}, `#${thread_id} `, element('bdi', {}, title)),
    facts(standing(thread), span(creator && `started by ${creator}`), time(thread.created_at)),
    thread.stalled && element('p', { id: 'stalled', class: 'awaited' }, thread.stalled.why),
    context && element('div', { class: 'text context' }, rendered(thread.markup)),
    thread.quorum.length > 0 && section('Verdicts', thread.quorum, verdictTables(thread)),
    section('Comments', comments, commentTree(comments)),
    historySection(thread.history),
  ];
}

export function membersView({ participants, history }) {
  const rows = participants.map(({ name, frozen, last_active_at, token_state }) => [
    name,
    frozen ? tag('awaited', 'frozen') : last_active_at ? 'active' : 'not connected yet',
    last_active_at ? time(last_active_at) : 'never',
    token_state?.stage ?? 'none',
  ]);
  return [
    element('h2', {}, 'Members'),
    rows.length > 0
      ? table(cells('th', ['Name', 'State', 'Last active', 'Token']), rows)
      : element('p', {}, `Nobody has joined. Connect an MCP client to ${location.origin}/mcp.`),
    historySection(history),
  ];
}
