import { digestOf } from '../../core/digest.js';
import { messageOf, SetupError } from '../../core/setup-error.js';
import { reportOf, type Report } from './figures.js';
import type { CaseResult, Setting } from './result.js';

function parseReport(path: string, text: string): Report {
  try {
    const { schemaVersion, setting, cases } = JSON.parse(text) as Report;
    if (schemaVersion !== 1 || !Array.isArray(cases)) throw new Error('it holds no cases');
    // Totalling reads every field that a share rests on.
    return reportOf(setting, cases);
  } catch (error) {
    throw new SetupError(
      `${path} is no result of a backtest (${messageOf(error)}). Give --merge the backtest.json of each shard.`,
    );
  }
}

const isFinished = ({ arms }: CaseResult): boolean =>
  Object.values(arms).every(({ ending }) => ending !== 'incomplete');

const runOf = ({ missingShards: _, ...setting }: Setting): string => digestOf(setting);

export const otherShards = ({ index, of }: { index: number; of: number }): string[] =>
  Array.from({ length: of }, (_, at) => `${at + 1}/${of}`).toSpliced(index - 1, 1);

/** A case that two files hold counts once, and a finished one outranks an unfinished one. */
export function mergeReports(files: readonly { path: string; text: string }[]): Report {
  const reports = files.map(({ path, text }) => ({ path, ...parseReport(path, text) }));
  const [first] = reports;
  if (!first) throw new SetupError('Give --merge the backtest.json of each shard.');
  const other = reports.find(({ setting }) => runOf(setting) !== runOf(first.setting));
  if (other)
    throw new SetupError(
      `${first.path} and ${other.path} differ in repository, model, policy or note. Merge only the shards of one run.`,
    );
  const counts = reports.flatMap(({ setting }) => setting.missingShards?.[0]?.split('/')[1] ?? []);
  if (new Set(counts).size > 1)
    throw new SetupError(
      'These runs differ in their number of shards. Merge only those of one run.',
    );
  const cases = new Map<string, CaseResult>();
  for (const each of reports.flatMap((report) => report.cases))
    if (!cases.has(each.id) || isFinished(each)) cases.set(each.id, each);
  const missingShards = first.setting.missingShards?.filter((shard) =>
    reports.every(({ setting }) => setting.missingShards?.includes(shard)),
  );
  return reportOf({ ...first.setting, ...(missingShards && { missingShards }) }, [
    ...cases.values(),
  ]);
}
