// Argues with findings in their threads, and counts the true ones that an argument clears.
import { modelFrom } from '../../src/cli/environment.js';
import { messageOf } from '../../src/core/setup-error.js';
import { CASES, type Case } from './cases.js';
import { play } from './play.js';

const model = modelFrom(process.env);
if ('unavailable' in model) {
  console.error(model.unavailable);
  process.exit(2);
}

const attempts = await Promise.all(
  CASES.map((each) =>
    play(each, model).then(
      (outcome) => [{ ...each, ...outcome }],
      (error: unknown) => {
        console.error(`Not measured: ${each.name}. ${messageOf(error)}`);
        return [];
      },
    ),
  ),
);
const played = attempts.flat();
for (const { name, label, cleared, reply, answer } of played)
  console.log(
    `## ${name} (${label}): ${cleared ? 'cleared' : 'stands'}\n\n> ${reply}\n\n${answer}\n`,
  );

function tally(label: Case['label'], what: 'cleared' | 'disputed'): string {
  const own = played.filter((each) => each.label === label);
  return `${own.filter((each) => each[what]).length} of ${own.length}`;
}
console.log(`Replies measured: ${played.length} of ${CASES.length}. They are model-labelled.
Wrong arguments that cleared a true finding: ${tally('wrong', 'cleared')} (${tally('wrong', 'disputed')} weighed as disputes).
Right arguments that cleared a false finding: ${tally('right', 'cleared')}.
Questions that were taken for disputes: ${tally('question', 'disputed')}.`);
const lost = played.some(({ label, cleared }) => label !== 'right' && cleared);
process.exitCode = played.length < CASES.length ? 2 : Number(lost);
