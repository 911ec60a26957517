// Measures how often a clean rebase of a real commit is reviewed without calling a model.
import { messageOf } from '../../src/core/setup-error.js';
import { findClone } from '../../src/history/backtest/clone.js';
import { startModel } from '../model/stand-in.js';
import { measureClone, type Outcome } from './measure.js';

/** The projects that triage is measured on. */
const PROJECTS = [
  'bluewave-labs/Checkmate',
  'browser-use/browser-use',
  'BurntSushi/ripgrep',
  'expressjs/express',
  'gin-gonic/gin',
  'heartcombo/devise',
  'ollama/ollama',
  'pallets/flask',
  'spring-projects/spring-petclinic',
  'terraform-aws-modules/terraform-aws-eks',
];
const FROM_EACH = 20;
const TARGET = 0.85;

const ofKind = (outcomes: readonly Outcome[], ...kinds: Outcome['kind'][]) =>
  outcomes.filter(({ kind }) => kinds.includes(kind));

function tell(label: string, outcomes: readonly Outcome[]): number {
  const free = ofKind(outcomes, 'free').length;
  const all = ofKind(outcomes, 'free', 'read again').length;
  const share = all === 0 ? 0 : free / all;
  console.log(`${label}: ${free} of ${all} called no model (${(100 * share).toFixed(1)}%).`);
  return share;
}

async function main([clones, ...named]: string[]): Promise<boolean> {
  if (clones === undefined) throw new Error('Usage: npm run rebases -- CLONES [OWNER/NAME...]');
  const projects = (named.length > 0 ? named : PROJECTS).map((name) => ({
    name,
    gitDir: findClone(clones, name),
  }));
  const model = await startModel();
  const outcomes: Outcome[] = [];
  try {
    for (const { name, gitDir } of projects) {
      const own = await measureClone(gitDir, FROM_EACH, model);
      tell(name, own);
      for (const { commit, kind } of ofKind(own, 'read again', 'first review incomplete'))
        console.log(`  ${commit.slice(0, 10)} ${kind}`);
      outcomes.push(...own);
    }
  } finally {
    await model.close();
  }
  console.log();
  for (const kind of ['conflict', 'needed no model', 'first review incomplete'] as const)
    console.log(`Left out, ${kind}: ${ofKind(outcomes, kind).length}.`);
  tell(
    'Where the base had changed one of their files',
    outcomes.filter((each) => 'baseTouchedItsFiles' in each && each.baseTouchedItsFiles),
  );
  return tell('In all, with a stand-in model', outcomes) >= TARGET;
}

try {
  process.exitCode = (await main(process.argv.slice(2))) ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
