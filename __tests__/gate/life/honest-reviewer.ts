import * as reply from '../../../dev/model/replies.js';

/** A file of one line, which no other file or version shares. */
export const sound = (number) => `export const value = sound(${number});\n`;
export const defect = (number) => `export const value = defect(${number});\n`;
export const isDefect = (line) => line.includes('defect(');

/** The added lines that a call shows, each with its place. */
export const linesShown = ({ shared }) =>
  shared
    .split(/^=== /m)
    .slice(1)
    .flatMap((file) =>
      [...file.matchAll(/^\+(\d+)\| (.*)$/gm)].map(([, line, quote]) => ({
        path: /[\w/]+\.js/.exec(file)[0],
        line: Number(line),
        quote,
      })),
    );

/** Reports each defect that it is shown, and calls one fixed when its line has left the head. */
export function honestReview(call, readHead, otherFindings = []) {
  if (call.role !== 'code') return reply.defaultReply(call);
  const findings = linesShown(call)
    .filter(({ quote }) => isDefect(quote))
    .map((place) => ({
      ...place,
      severity: 'high',
      title: `Defect ${/\d+/.exec(place.quote)[0]} gives a wrong value`,
    }));
  const rechecks = reply.findingsToRecheck(call).map(({ recheck, path, quote }) => {
    const text = readHead(path);
    return { id: recheck, fixed: !text.includes(quote), path, quote: text };
  });
  return reply.review({
    findings: [...findings, ...otherFindings],
    rechecks,
    requirements: call.roleBlock.includes('## Requirements mandate') ? [{}] : [],
  });
}
