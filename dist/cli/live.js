// The address after # holds what is shown, so links, reloading and the back button all work.
import { show } from './dom.js';
import { listView, membersView, threadView } from './views.js';

const REFRESH_MS = 1000;
const PATIENCE_MS = 10_000;
const main = document.querySelector('main');
const part = (id) => document.getElementById(id);
const asked = () => new URLSearchParams(location.hash.slice(1));
let drawn, timer, latest;

function linkTo(changes) {
  const query = Object.entries({ ...Object.fromEntries(asked()), ...changes });
  return `#${new URLSearchParams(query.filter(([, value]) => value))}`;
}

function draw(view) {
  part('members').href = linkTo({ thread: '' });
  show(part('list'), listView(view.list, view.thread?.thread_id, linkTo));
  show(main, 'thread' in view ? threadView(view.thread) : membersView(view));
}

function report(text, tone) {
  if (part('connection').textContent === text) return;
  Object.assign(part('connection'), { textContent: text, className: tone });
}

// Asking, unlike being told, also notices a member that freezes and a board that restarts.
async function refresh() {
  clearTimeout(timer);
  const query = asked();
  const request = fetch(`/view?${query}`, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  latest = request;
  const text = await request;
  if (request !== latest) return;
  if (!document.hidden) timer = setTimeout(refresh, REFRESH_MS);
  if (text === null) return report('The board does not answer. This may be out of date.', 'object');
  report('Live', 'pass');
  if (drawn !== query + text) draw(JSON.parse(text));
  drawn = query + text;
}

function follow() {
  for (const id of ['find', 'status']) part(id).value = asked().get(id) ?? '';
  return refresh();
}

for (const id of ['find', 'status'])
  part(id).addEventListener('input', () => {
    history.replaceState(null, '', linkTo({ [id]: part(id).value, page: '' }));
    void refresh();
  });
addEventListener('hashchange', ({ oldURL }) => {
  const before = new URLSearchParams(new URL(oldURL).hash.slice(1));
  void follow();
  if (before.get('thread') === asked().get('thread')) return;
  main.scrollTo(0, 0);
  main.focus();
});
main.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') (document.querySelector('[aria-current]') ?? part('find')).focus();
});
document.addEventListener('visibilitychange', refresh);
void follow();
