import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

const WIDTH = 840;

export const FLAGS = [
  ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--hide-scrollbars'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  // Chromium does not start as root without it.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** The page's title is its height, as a screenshot has to be told its size. */
const pageOf = (markdown: string, styles: string): string => `<!doctype html>
<meta charset="utf-8">
<style>${styles}
body { box-sizing: border-box; width: ${WIDTH}px; margin: 0; }
.markdown-body { padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px; font-size: 14px; }
</style>
<article class="markdown-body">
${micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })}
</article>
<script>document.title = Math.ceil(document.body.getBoundingClientRect().height)</script>`;

/** Saves a comment as a PNG, in the frame and at the size that GitHub gives it. */
export function photograph(markdown: string, styles: string, target: string): void {
  const dir = mkdtempSync(join(tmpdir(), 'quorum-picture-'));
  const page = join(dir, 'comment.html');
  const chromium = (...args: string[]): string =>
    execFileSync(
      process.env.CHROMIUM ?? 'chromium',
      [...FLAGS, `--user-data-dir=${join(dir, 'profile')}`, ...args, pathToFileURL(page).href],
      { encoding: 'utf8', stdio: 'pipe' },
    );
  try {
    writeFileSync(page, pageOf(markdown, styles));
    const height = /<title>(\d+)/.exec(chromium('--dump-dom'))?.[1];
    if (!height) throw new Error('Chromium did not lay the comment out.');
    chromium(`--window-size=${WIDTH},${height}`, `--screenshot=${resolve(target)}`);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
