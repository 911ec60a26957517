import { count } from '../../core/wording.js';
import { html, prose, type Content } from '../../report/html/markup.js';
import {
  badge,
  bar,
  bullets,
  part,
  renderPage,
  table,
  tiles,
  type Tone,
} from '../../report/html/page.js';
import type { Report, Share } from './figures.js';
import { hitsOf, type CaseResult, type Ending, type JudgedFinding, type Trial } from './result.js';
import {
  caveatsOf,
  COMPARISON_HEAD,
  comparisonRows,
  ENDINGS,
  backtestHeadline,
  keyFigures,
  missingPart,
  outOf,
  policyLines,
} from './wording.js';

const TONES: Record<Ending, Tone> = {
  caught: 'good',
  found: 'warn',
  missed: 'bad',
  stopped: 'warn',
  passed: 'good',
  incomplete: 'plain',
};
const LINE_TONES: Record<string, Tone> = { '+': 'good', '-': 'bad' };
const MOST_FILES = 2;

const paragraph = (content: Content) => html`<p>${content}</p>`;
const aside = (content: Content) => html`<p class="faint">${content}</p>`;
const notice = (content: Content) => html`<p class="notice">${content}</p>`;

const findingOf = ({ severity, title, path, line, explanation }: JudgedFinding): Content => [
  html`<p>${badge(severity)} <strong>${prose(title)}</strong></p>`,
  path !== '' && html`<p><code>${path}${line > 0 && `:${line}`}</code></p>`,
  paragraph(prose(explanation)),
];

function fixOf({ fix, defects }: CaseResult): Content {
  if (!fix) return null;
  const atFault = ({ path }: { path: string }) =>
    Number(defects.some((each) => each.path === path));
  const files = fix.files.toSorted((a, b) => atFault(b) - atFault(a));
  const lineOf = (line: string) =>
    html`<span class="${LINE_TONES[line.charAt(0)] ?? 'plain'}">${line}</span>`;
  return [
    html`<h3>The real fix</h3>
      <p>
        <strong>${prose(fix.title)}</strong> <small>${fix.commit.slice(0, 7)}, ${fix.date}</small>
      </p>`,
    files.slice(0, MOST_FILES).map(
      ({ path, lines }) =>
        html`<code>${path}</code>
          <pre>${lines.map(lineOf)}</pre>`,
    ),
    files.length > MOST_FILES && aside('It changes other files too.'),
  ];
}

function detailOf(result: CaseResult, trial: Trial): Content {
  const gating = trial.findings.filter((finding) => finding.gating);
  if (trial.error !== null) return paragraph(trial.error);
  if (result.outcome === 'held') return gating.map(findingOf);
  const hits = hitsOf(trial);
  return html`<div class="columns">
    <div>
      <h3>What went wrong</h3>
      ${result.defects.map(({ note, severity }) => paragraph([severity && [badge(severity), ' '], prose(note)]))}
      <h3>What Quorum said</h3>
      ${hits.length > 0 ? hits.map(findingOf) : aside('Nothing about this defect.')}
      ${trial.ending !== 'caught' && gating.length > 0 && [aside('It stopped the change for something else:'), bullets(gating.map(({ title }) => prose(title)))]}
    </div>
    <div>${fixOf(result)}</div>
  </div>`;
}

function nameOf({ id, title, repo, head, date }: CaseResult): Content {
  const facts = [repo, head?.slice(0, 7), date].filter(Boolean).join(' · ');
  return html`<strong>${prose(title ?? id)}</strong> <small>${facts}</small>`;
}

/** The first card of each ending is open, so that a long list can still be scanned. */
const cardsOf = (cases: readonly CaseResult[], ...endings: Ending[]): Content[] =>
  endings.flatMap((ending) =>
    cases
      .flatMap((result) =>
        result.arms.panel?.ending === ending ? { result, trial: result.arms.panel } : [],
      )
      .map(({ result, trial }, at) => {
        const body = html`<summary>
            ${badge(ENDINGS[ending], TONES[ending])} ${nameOf(result)}
          </summary>
          ${detailOf(result, trial)}`;
        return at === 0
          ? html`<details class="card" open>${body}</details>`
          : html`<details class="card">${body}</details>`;
      }),
  );

function chartOf({ setting, totals }: Report): Content {
  const barOf = (share: Share, noun: string, tone: Tone) =>
    share.of > 0 && bar(`${outOf(share)} ${noun}`, share.count / share.of, tone, share.interval);
  const rows = totals.panel.thresholds.map(
    ({ threshold, caught, ordinaryStopped }) =>
      html`<div class="card row">
        <div>
          <pre>${policyLines(threshold, setting).join('\n')}</pre>
          ${threshold === setting.requestChangesAt && badge('in this run')}
        </div>
        <div>
          ${barOf(caught, 'regressions', 'good')}${barOf(ordinaryStopped, 'ordinary changes', 'warn')}
        </div>
      </div>`,
  );
  return part(
    'What each threshold would stop',
    aside(prose('Copy a line into `.github/quorum.yml`. The thin lines show the likely range.')),
    rows,
  );
}

function comparisonOf(report: Report): Content {
  const rows = comparisonRows(report);
  const differing = report.cases.flatMap((result) => {
    const { panel, onePrompt } = result.arms;
    if (!panel || !onePrompt || panel.ending === onePrompt.ending) return [];
    return [
      [
        nameOf(result),
        ...[panel, onePrompt].map(({ ending }) => badge(ENDINGS[ending], TONES[ending])),
      ],
    ];
  });
  return (
    rows.length > 0 &&
    part(
      'Against one plain prompt',
      aside(
        'A win is a case in which only the panel did right. p is the chance of so uneven a split between equals.',
      ),
      table(COMPARISON_HEAD, rows),
      differing.length > 0 && [
        html`<br />`,
        table(['Where they differ', 'Panel', 'One prompt'], differing),
      ],
    )
  );
}

export function renderBacktestPage(report: Report): string {
  const { setting, totals, cases } = report;
  const listed = (heading: string, items: Content[]) => items.length > 0 && part(heading, items);
  const folded = (summary: string, items: Content[]) =>
    items.length > 0
      ? [
          html`<details class="card">
            <summary>${summary}</summary>
            ${bullets(items)}
          </details>`,
        ]
      : [];
  const passed = cases.filter(({ arms }) => arms.panel?.ending === 'passed').map(nameOf);
  const rejected = cases.flatMap((each) =>
    each.rejected === null ? [] : [[nameOf(each), html`<br />`, prose(each.rejected)]],
  );
  const dates = cases.flatMap(({ date }) => date ?? []).sort();
  const span = dates[0] !== dates.at(-1) ? `, from ${dates[0] ?? ''} to ${dates.at(-1) ?? ''}` : '';
  const { incomplete, aChange } = totals.panel;
  return renderPage({
    kicker: `Quorum backtest · ${setting.name}`,
    title: backtestHeadline(report),
    lead: `${count(aChange.reviews, 'past change')}${span}, each reviewed by ${setting.model} as of its own day. A regression is a change that a later commit had to fix.`,
    body: [
      [setting.note, missingPart(setting)].map((text) => text !== null && notice(text)),
      incomplete > 0 && notice(`Incomplete, and in no share below: ${count(incomplete, 'case')}.`),
      tiles(keyFigures(totals.panel)),
      aChange.reviews > 0 && chartOf(report),
      listed('Regressions', cardsOf(cases, 'caught', 'found', 'missed')),
      listed('Ordinary changes', [
        ...cardsOf(cases, 'stopped'),
        ...folded(`${passed.length} passed`, passed),
      ]),
      listed('Not scored', [
        ...cardsOf(cases, 'incomplete'),
        ...folded(
          `${count(rejected.length, 'candidate')} whose fix was for something else`,
          rejected,
        ),
      ]),
      comparisonOf(report),
      part('How far to trust this', bullets(caveatsOf(report))),
    ],
  });
}
