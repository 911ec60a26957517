// Which tests a run says have failed, so that those from before a fix can be told from new ones.
import { stripVTControlCharacters } from 'node:util';

/** One pattern for each runner's line about a failed test. Its group is the test's name. */
const FAILED = [
  /^not ok \d+ (?:- )?(.+)/, // TAP
  /^[✖✕×] (?!failing tests:$)(.+?)(?: \(?[\d.]+ ?m?s\)?)?$/, // node:test, Jest, Vitest
  /^● (?!Console$)(.+)/, // Jest
  /^FAIL:? +(.+?)(?: \([\d.]+ ?m?s\))?$/, // Jest, Vitest, unittest
  /^(?:FAILED|ERROR:?) (\S+(?: \(\S+\))?)/, // pytest, unittest
  /^--- FAIL: (\S+)/, // Go
  /^FAIL\t(\S+(?: \[.+\])?)/, // Go's packages, and those that do not build
  /^test (\S+) \.\.\. FAILED$/, // Rust
  /^rspec \S+ # (.+)/, // RSpec
];

export function failureIn(line: string): string | null {
  const text = stripVTControlCharacters(line).trim();
  return FAILED.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? null;
}

/** Names are counted, as two tests may share one. A run that names none, such as a crash, is new. */
export function areAllOld(failures: readonly string[], old: readonly string[]): boolean {
  const times = (names: readonly string[], name: string) =>
    names.filter((each) => each === name).length;
  return failures.length > 0 && failures.every((name) => times(failures, name) <= times(old, name));
}
