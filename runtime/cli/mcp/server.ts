import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { readBuildInfo } from '../../platform/installation.ts';
import { readClientFile } from '../../platform/issued-files.ts';
import { DockError, toDockError } from '../../protocol/errors.ts';
import { check, suggest, type Validator } from '../../protocol/explain.ts';
import { limits } from '../../protocol/limits.ts';
import { note, type Report } from '../output.ts';
import { Desk } from './desk.ts';
import { inputs, type ToolName } from './schemas.ts';
import { instructions, tools } from './tools.ts';
import * as valid from './validators.ts';

const validators: Record<ToolName, Validator<unknown>> = { ...valid };
const names = Object.keys(tools) as ToolName[];

/** Serves until its input ends. The runs that it started go on. */
export async function serve(clientFile: string, { mayApprove = false }): Promise<Report> {
  // A host shows why a server did not start, so a bad file is named now. An unreachable dock is for `doctor` to name.
  readClientFile(clientFile);
  if (process.stdin.isTTY) note("This is an MCP server: name it in an agent's configuration. Ctrl-D ends it.");
  const desk = new Desk(clientFile, mayApprove);
  const { version } = readBuildInfo();
  const server = new Server({ name: 'seatrial-dock', version }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: names.map((name) => {
      const { description, annotations } = tools[name];
      return { name, description, annotations, inputSchema: { ...inputs[name] } };
    }),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) =>
    call(desk, params.name, params.arguments ?? {}, signal).then(toResult, (error) =>
      toResult({ error: toDockError(error) }),
    ),
  );
  const closed = Promise.withResolvers<void>();
  server.onclose = closed.resolve;
  server.onerror = ({ message }) => note(`dock: a message was dropped: ${message.replace(/\s+/g, ' ').slice(0, 200)}`);
  process.stdin.on('end', () => server.close());
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: limits.frameBytes }));
  await closed.promise;
  const exitCode = process.stdin.readableEnded ? 0 : 1;
  process.stdin.destroy();
  await desk.close();
  return { data: { closed: true }, text: '', exitCode };
}

async function call(desk: Desk, asked: string, input: unknown, signal: AbortSignal): Promise<object> {
  const name = names.find((known) => known === asked);
  if (!name) throw new DockError('invalid_input', `There is no such tool. ${suggest(asked, names)}`);
  return tools[name].call(desk, check(validators[name], input, name) as never, signal);
}

/** A run that failed is an answer like any other. Only a call that was not carried out is an error. */
function toResult(answer: object): CallToolResult {
  return {
    content: [{ type: 'text', text: JSON.stringify(answer) }],
    isError: 'error' in answer && !('state' in answer),
  };
}
