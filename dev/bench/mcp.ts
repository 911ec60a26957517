// Times the built `quorum mcp` from its start to its first answer, and weighs its tool list.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const RUNS = 21;
const times: number[] = [];
let bytes = 0;
while (times.length < RUNS) {
  const client = new Client({ name: 'bench', version: '1' });
  const args = ['dist/cli/index.js', 'mcp'];
  const started = performance.now();
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  times.push(Math.round(performance.now() - started));
  bytes = Buffer.byteLength(JSON.stringify(await client.listTools()));
  await client.close();
}
times.sort((a, b) => a - b);
console.log(
  `First answer, of ${RUNS} starts: median ${times[(RUNS - 1) / 2]} ms, slowest ${times.at(-1)} ms`,
);
console.log(`Tool list: ${bytes} bytes`);
