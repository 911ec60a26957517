// Which tests a run says have failed, so that those from before a fix can be told from new ones.
// An old failure excuses a run only if a known runner got to its end: it can hide what never ran.
import { stripVTControlCharacters } from 'node:util';

export interface NamedTests {
  /** Empty when the output does not prove that these are all. */
  failures: string[];
  /** Only from runners that can lose tests without a word. */
  passes: string[];
}

export const NONE_NAMED: NamedTests = { failures: [], passes: [] };

const LONGEST_LINE = 500;

interface Runner {
  /** Its closing words after a failure. Without them, a line of a log could pass for a test. */
  ended: RegExp;
  /** In each, the group is the name of a test or of its file. */
  failed: RegExp[];
  passed?: RegExp;
}

const RUNNERS: Record<string, Runner> = {
  tap: {
    ended: /^1\.\.\d+$/m,
    failed: [/^not ok \d+ (?!.*# TODO)(?:- )?(.+)/gm, /^location: '.*[/\\](.+):\d+:\d+'$/gm],
    passed: /^ok \d+ (?!.*# SKIP)(?:- )?(.+?)(?: # time=.*)?$/gm,
  },
  node: {
    ended: /^ℹ (?:fail|cancelled) [1-9]/m,
    failed: [/^✖ (?!failing tests:$)(.+?)(?: \([\d.]+ms\))?$/gm, /^test at (.+):\d+:\d+$/gm],
    passed: /^✔ (.+?)(?: \([\d.]+ms\))?$/gm,
  },
  jest: {
    ended: /^Test Suites: \d+ failed/m,
    failed: [/^● (?!Console$)(.+)/gm, /^FAIL +(.+?)(?: \([\d.]+ ?m?s.*\))?$/gm],
  },
  vitest: { ended: /^Test Files +\d+ failed/m, failed: [/^FAIL +(.+)/gm] },
  pytest: {
    ended: /^=* ?\d+ (?:failed|.*error).* in [\d.]+s/m,
    failed: [
      /^(?:FAILED|ERROR) ([^\s:]+(?:\.py|::).*?)(?: - .*)?$/gm,
      /^(SUBFAIL.+?)(?: - .*)?$/gm,
    ],
  },
  unittest: {
    ended: /^FAILED \(\w.*=\d+\)$/m,
    failed: [/^={20,}\n(?:FAIL|ERROR|UNEXPECTED SUCCESS): (.+)/gm],
  },
  go: { ended: /^FAIL\t/m, failed: [/^--- FAIL: (\S+)/gm, /^FAIL\t(\S+(?: \[.+\])?)/gm] },
  rust: {
    ended: /^error: \d+ targets? failed/m,
    failed: [/^test (.+?)(?: \(line \d+\))? \.\.\. FAILED$/gm],
  },
  rspec: { ended: /^\d+ examples?, [1-9]\d* failure/m, failed: [/^rspec \S+ # (.+)/gm] },
};

/** Signs that tests were left out, or that something without a name has failed as well. */
const DOUBTS = [
  /^Bail out!/m, // TAP
  /^!{3,} .+ !{3,}$/m, // pytest, with -x or a file that does not load
  /^FAIL\t\S+\t(?<!^FAIL\n(?:(?:coverage:|exit status) .*\n)*.*)/m, // Go, when a package crashes
  /^process didn't exit successfully/m, // Rust, likewise
  /^Errors +\d+ error|errors? occurred outside of examples/m, // Vitest, RSpec
  /^\d+ failing$/m, // Mocha, beside another runner
  /coverage.*(?:threshold|not reached)/i,
];

/** A step after `&&` never runs while the tests before it fail. npm prints a script after `>`. */
const hasLaterStep = (command: string, text: string): boolean =>
  [command, ...(text.match(/^[>$] .*&&.*/gm) ?? [])].some((line) =>
    /(?:test|jest|spec|\btap\b).*&&/.test(line),
  );

/** Jest and Vitest count the files that they gave up on only in the total. */
const leftFilesOut = (text: string): boolean =>
  [...text.matchAll(/^Test (?:Suites:|Files) +(.+?)(?:\d+ of )?\(?(\d+)(?: total|\))$/gm)].some(
    ([, parts = '', total]) =>
      (parts.match(/\d+/g) ?? []).reduce((sum, each) => sum + Number(each), 0) < Number(total),
  );

export function testsNamedIn(output: string, command: string): NamedTests {
  const text = stripVTControlCharacters(output)
    .split('\n')
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .join('\n');
  const namesBy = (pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = '']) => name);
  const runners = Object.values(RUNNERS).filter(({ ended }) => ended.test(text));
  const isInDoubt =
    DOUBTS.some((sign) => sign.test(text)) || hasLaterStep(command, text) || leftFilesOut(text);
  if (isInDoubt) return NONE_NAMED;
  return {
    failures: runners.flatMap(({ failed }) => failed.flatMap(namesBy)),
    passes: runners.flatMap(({ passed }) => (passed ? namesBy(passed) : [])),
  };
}

/** Names are counted, as two tests may share one. */
export function namesBeyond(names: readonly string[], known: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const name of known) left.set(name, (left.get(name) ?? 0) + 1);
  return names.filter((name) => {
    const times = left.get(name) ?? 0;
    left.set(name, times - 1);
    return times <= 0;
  });
}

/** A failed run that names no failure, such as a crash, is worse than any. */
export const isNoWorse = (now: NamedTests, old: NamedTests): boolean =>
  now.failures.length > 0 &&
  namesBeyond(now.failures, old.failures).length === 0 &&
  namesBeyond(old.passes, now.passes).length === 0;
