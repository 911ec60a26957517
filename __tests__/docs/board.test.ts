import { expect, it } from '@jest/globals';
import { reviewTool } from '../../src/board/panel/review-tool.js';
import { serve } from '../../src/board/server/serve.js';
import { MIGRATIONS } from '../../src/board/store/migrations.js';
import { afterTest, argumentsOf, connect, startBoard } from '../board/running.js';
import { nodesIn, read, textOf } from './pages.js';

it("lists the board's tools with the arguments that they take", async () => {
  const settings = { host: '127.0.0.1', port: 0, version: '0', tools: [reviewTool(null)] };
  const server = await serve((await startBoard()).board, settings);
  afterTest(server.close);
  const { tools } = await (await connect(server.url)).client.listTools();
  const served = tools.map(({ name, inputSchema: { properties, required = [] } }) => [
    name,
    argumentsOf({ properties })
      .map((key) => (required.includes(key) ? key : `${key}?`))
      .join(', '),
  ]);
  const [, ...listed] = nodesIn('docs/board.md', 'table')
    .map(({ children }) => children.map((row) => row.children.slice(0, 2).map(textOf)))
    .find(([[heading]]) => heading === 'Tool');
  expect(listed).toEqual(served);
});

it("gives the version of the board's stored format", () => {
  expect(read('docs/board.md')).toContain(`**format version ${MIGRATIONS.length}**`);
});
