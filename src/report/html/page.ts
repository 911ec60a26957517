// The frame and the parts of a page that stands alone: no script, and nothing to fetch.
import { readFileSync } from 'node:fs';
import { html, type Content, type Markup } from './markup.js';

export type Tone = 'good' | 'warn' | 'bad' | 'plain';

interface Page {
  /** The command that made it. */
  kicker: string;
  title: string;
  lead: Content;
  body: Content;
}

export function renderPage({ kicker, title, lead, body }: Page): string {
  const styles = readFileSync(new URL('./page.css', import.meta.url), 'utf8');
  const main = html`<main>
    <header>
      <p class="kicker">${kicker}</p>
      <h1>${title}</h1>
      <p class="lead">${lead}</p>
    </header>
    ${body}
  </main>`;
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    html`<title>${kicker}: ${title}</title>`.source,
    `<style>\n${styles}</style>`,
    `${main.source}\n</html>\n`,
  ].join('\n');
}

export const part = (heading: string, ...body: Content[]): Markup =>
  html`<section>
    <h2>${heading}</h2>
    ${body}
  </section>`;

export const badge = (text: string, tone: Tone = 'plain'): Markup =>
  html`<span class="badge ${tone}">${text}</span>`;

/** The few figures that a reader should leave with. */
export const tiles = (all: readonly { label: string; value: string; note: string }[]): Markup =>
  html`<div class="tiles">
    ${all.map(
      ({ label, value, note }) =>
        html`<div class="tile">
          <span>${label}</span><strong>${value}</strong><small>${note}</small>
        </div>`,
    )}
  </div>`;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** `share` and the ends of `interval` are from 0 to 1. */
export function bar(
  label: string,
  share: number,
  tone: Tone,
  interval?: readonly number[],
): Markup {
  const [from = 0, to = 0] = interval ?? [];
  const whisker =
    to > from && html`<b style="left:${percent(from)};width:${percent(to - from)}"></b>`;
  return html`<div class="bar ${tone}">
    <div aria-hidden="true"><i style="width:${percent(share)}"></i>${whisker}</div>
    <span>${label}</span>
  </div>`;
}

export const table = (head: readonly string[], rows: readonly (readonly Content[])[]): Markup =>
  html`<div class="scroll">
    <table>
      <thead>
        <tr>
          ${head.map((cell) => html`<th scope="col">${cell}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

export const bullets = (items: readonly Content[]): Markup =>
  html`<ul>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;
