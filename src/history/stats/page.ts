import { html, type Content } from '../../report/html/markup.js';
import { bar, bullets, part, renderPage, table, tiles, type Tone } from '../../report/html/page.js';
import { sectionsOf, type List } from './sections.js';
import { FATES, type Fates, type Stats } from './stats.js';

const TONES: Record<(typeof FATES)[number], Tone> = {
  fixed: 'good',
  waived: 'warn',
  overridden: 'bad',
  dismissed: 'plain',
  open: 'plain',
};

function chart(all: Fates): Content {
  const bars = FATES.map((fate) =>
    bar(`${all[fate].toLocaleString('en-US')} ${fate}`, all[fate] / all.total, TONES[fate]),
  );
  return part('What became of gating findings', html`<div class="card">${bars}</div>`);
}

function card({ label, url, title, lines }: List['items'][number]): Content {
  const name = /^https?:\/\//.test(url) ? html`<a href="${url}">${label}</a>` : label;
  const details = lines.map(
    (line, at) => html`<div class="${at > 0 ? 'faint' : ''}">${line}</div>`,
  );
  return html`<div class="card"><strong>${name} ${title}</strong>${details}</div>`;
}

export function statsPage(stats: Stats): string {
  const { title, scope, figures, tables, lists, notes } = sectionsOf(stats);
  const { all } = stats.gatingFindings;
  return renderPage({
    kicker: 'quorum stats',
    title,
    lead: scope,
    body: [
      tiles(figures),
      all.total > 0 && chart(all),
      tables.map((each) => part(each.title, table(each.columns, each.rows))),
      lists.map((each) => part(each.title, each.items.map(card))),
      part('Notes', bullets(notes)),
    ],
  });
}
