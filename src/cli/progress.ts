import type { AuditEvent } from '../core/audit.js';
import { plain } from '../report/plain.js';
import { FRAME_MS, ProgressBoard, progressLine } from '../report/terminal/progress.js';
import { painter } from '../report/terminal/result.js';
import { wantsColour } from './environment.js';

interface Progress {
  hear: (event: AuditEvent) => void;
  stop: () => void;
}

/** One line on standard error, so that standard output holds only the report. */
export function tell(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

/** Live rows on a terminal, and plain start and stop lines anywhere else. */
export function showProgress(stream: NodeJS.WriteStream, env: NodeJS.ProcessEnv): Progress {
  if (stream.isTTY && env.TERM !== 'dumb') return liveProgress(stream, wantsColour(stream, env));
  return {
    hear(event) {
      const line = progressLine(event);
      if (line !== null) stream.write(`${line}\n`);
    },
    stop: () => undefined,
  };
}

/** A row that wrapped would put the count of rows to erase out of step. */
const unwrapped = (row: string): string => `\u001B[?7l${row}\u001B[?7h\n`;

function liveProgress(stream: NodeJS.WriteStream, colour: boolean): Progress {
  const board = new ProgressBoard(painter(colour));
  let drawn = 0;
  const draw = (rows: string[], lasting: string | null = null): void => {
    const erase = drawn > 0 ? `\r\u001B[${drawn}A\u001B[J` : '';
    stream.write(erase + (lasting === null ? '' : `${lasting}\n`) + rows.map(unwrapped).join(''));
    drawn = rows.length;
  };
  const rows = (): string[] => board.rows(performance.now(), (stream.rows || 24) - 1);
  const timer = setInterval(() => draw(rows()), FRAME_MS).unref();
  return {
    hear(event) {
      const lasting = board.hear(event, performance.now());
      draw(rows(), lasting);
    },
    stop() {
      clearInterval(timer);
      draw([]);
    },
  };
}
