// Photographs an HTML page, such as a backtest's, for the README.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { chromium } from 'playwright-core';
import { wholeNumber } from '../../src/cli/options.js';
import { FLAGS } from './photograph.js';

interface Options {
  width: number;
  height?: number;
  dark?: true;
}

async function photographPage(source: string, path: string, { width, height, dark }: Options) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  try {
    const viewport = { width, height: height ?? 800 };
    const page = await browser.newPage({ viewport, colorScheme: dark ? 'dark' : 'light' });
    await page.goto(pathToFileURL(source).href);
    await page.screenshot({ path, fullPage: height === undefined });
    console.log(`Wrote ${path}.`);
  } finally {
    await browser.close();
  }
}

await new Command('npm run docs:page --')
  .argument('<page>', 'an HTML file')
  .argument('<picture>', 'the PNG to write')
  .option('--width <pixels>', 'of the window', wholeNumber(200, 4000), 1100)
  .option('--height <pixels>', 'keep only the top', wholeNumber(200, 16_000))
  .option('--dark', 'in dark colours')
  .action(async (source: string, path: string, options: Options, command: Command) => {
    if (!existsSync(source)) command.error(`There is no ${source}. Give the path of a page.`);
    await photographPage(source, path, options);
  })
  .parseAsync();
