import { concealSecrets } from '../scan/secrets/conceal.js';
import type { PlanRequest } from './request.js';

/** The request with its secrets masked wherever they stand, and the findings for new ones. */
export async function maskRequest(
  { change, trees, rules, brief }: PlanRequest,
  signal?: AbortSignal,
) {
  const texts = [
    ...brief.sources.flatMap(({ title, text }) => [title, text]),
    brief.authorsNote,
    ...rules.guidelines.map(({ text }) => text),
  ];
  const concealed = await concealSecrets({ change, trees, texts }, signal);
  const { mask } = concealed;
  return {
    ...concealed,
    brief: {
      ...brief,
      sources: brief.sources.map((source) => ({
        ...source,
        title: mask(source.title),
        text: mask(source.text),
      })),
      authorsNote: mask(brief.authorsNote),
    },
    rules: {
      ...rules,
      guidelines: rules.guidelines.map((each) => ({ ...each, text: mask(each.text) })),
    },
  };
}
