import type { FromSchema } from 'json-schema-to-ts';
import type { ToolDefinition, ToolRunner } from '../../model/task.js';
import { asData, quoted } from '../../agent/data.js';
import { record, text } from '../../agent/schema.js';
import { Searches } from '../../agent/searches.js';
import { READING_TOOLS, readingRunners } from '../../agent/tools.js';
import type { Writer } from '../workspace/ownership.js';
import type { Workspace } from '../workspace/workspace.js';

const PATH = text("From the project's root.");
const WRITE = record({ path: PATH, content: text('The whole file.') });
const EDIT = record({
  path: PATH,
  oldText: text('A passage that stands once in the file.'),
  newText: text('What replaces it.'),
});
const DELETE = record({ path: PATH });

export const WORKING_TOOLS: ToolDefinition[] = [
  ...READING_TOOLS,
  { name: 'write_file', description: 'Makes or replaces a file.', inputSchema: WRITE },
  { name: 'edit_file', description: 'Replaces one passage of a file.', inputSchema: EDIT },
  { name: 'delete_file', description: 'Deletes a file.', inputSchema: DELETE },
  { name: 'run_tests', description: "Runs the task's test command.", inputSchema: record({}) },
];

/** For one conversation. The role is bound here, so nothing that a model says can widen it. */
export function workingRunners(role: Writer, workspace: Workspace): Record<string, ToolRunner> {
  const searches = new Searches();
  const reading = READING_TOOLS.map(({ name }): [string, ToolRunner] => [
    name,
    async (input) => (await readingRunners(await workspace.view(), searches)[name]?.(input)) ?? '',
  ]);
  const edit = (...args: [string, Parameters<Workspace['edit']>[2]]) =>
    workspace.edit(role, ...args).then(() => 'Done.');
  return {
    ...Object.fromEntries(reading),
    write_file(input) {
      const { path, content } = input as FromSchema<typeof WRITE>;
      return edit(path, { content });
    },
    edit_file(input) {
      const { path, ...passages } = input as FromSchema<typeof EDIT>;
      return edit(path, passages);
    },
    delete_file: (input) => edit((input as FromSchema<typeof DELETE>).path, null),
    run_tests: async () => asData(quoted((await workspace.runTests()).report)),
  };
}
