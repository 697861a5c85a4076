// Stands between Continue and the MCP server in its arguments, and puts a prefix on the names of that server's tools.
import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { splitLines } from '../../protocol/lines.ts';
import { toolPrefix } from './spec.ts';

interface Message {
  method?: string;
  params: { name: string };
  result?: { tools?: { name: string }[]; content?: { _meta?: object }[]; isError?: boolean; _meta?: object };
}

const [command = '', ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'], windowsHide: true });
server.on('close', (code) => process.exit(code ?? 1));
process.stdin.on('end', () => server.stdin.end());

relay(process.stdin, server.stdin, ({ method, params }) => {
  if (method === 'tools/call') params.name = params.name.slice(toolPrefix.length);
});
relay(server.stdout, process.stdout, ({ result }) => {
  for (const tool of result?.tools ?? []) tool.name = `${toolPrefix}${tool.name}`;
  // Continue keeps only a result's content. The model needs the error flag, and the bridge the id that shows delivery.
  const [first] = result?.content ?? [];
  if (first) first._meta = { ...Object(result?._meta).seatrial, isError: result?.isError };
});

function relay(from: Readable, to: Writable, change: (message: Message) => void): void {
  const pass = (line: string) => {
    const message = JSON.parse(line);
    change(message);
    to.write(`${JSON.stringify(message)}\n`);
  };
  from.on(
    'data',
    splitLines(Number.POSITIVE_INFINITY, pass, () => {}),
  );
}
