import { Type, type Static } from 'typebox';
import type { ToolDefinition, ToolRunner } from '../../model/task.js';
import { asData, quoted } from '../../agent/data.js';
import { Searches } from '../../agent/searches.js';
import { READING_TOOLS, readingRunners } from '../../agent/tools.js';
import type { Writer } from '../workspace/ownership.js';
import type { Workspace } from '../workspace/workspace.js';
import { STRICT } from '../../core/schema.js';

const PATH = Type.String({ description: "From the project's root." });
const WRITE = Type.Object(
  { path: PATH, content: Type.String({ description: 'The whole file.' }) },
  STRICT,
);
const EDIT = Type.Object(
  {
    path: PATH,
    oldText: Type.String({ description: 'A passage that stands once in the file.' }),
    newText: Type.String({ description: 'What replaces it.' }),
  },
  STRICT,
);
const DELETE = Type.Object({ path: PATH }, STRICT);

export const WORKING_TOOLS: ToolDefinition[] = [
  ...READING_TOOLS,
  { name: 'write_file', description: 'Makes or replaces a file.', inputSchema: WRITE },
  { name: 'edit_file', description: 'Replaces one passage of a file.', inputSchema: EDIT },
  { name: 'delete_file', description: 'Deletes a file.', inputSchema: DELETE },
  {
    name: 'run_tests',
    description: "Runs the task's test command.",
    inputSchema: Type.Object({}, STRICT),
  },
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
      const { path, content } = input as Static<typeof WRITE>;
      return edit(path, { content });
    },
    edit_file(input) {
      const { path, ...passages } = input as Static<typeof EDIT>;
      return edit(path, passages);
    },
    delete_file: (input) => edit((input as Static<typeof DELETE>).path, null),
    run_tests: async () => asData(quoted((await workspace.runTests()).report)),
  };
}
