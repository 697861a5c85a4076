import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { type LocalListener, listenLocal } from '../../platform/local-socket.ts';
import type { ToolSpec } from '../../protocol/methods.ts';
import type { Turn } from '../driver.ts';

/** Offers the caller's tools over MCP on a private socket. A call goes to the turn that is running, if any. */
export function serveTools(
  path: string,
  tools: ToolSpec[],
  current: () => Pick<Turn, 'callTool'> | undefined,
): Promise<LocalListener> {
  return listenLocal(path, (socket) => {
    const server = new Server({ name: 'dock', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, () => ({
      tools: tools.map(({ name, description, inputSchema = { type: 'object' }, readOnly = false }) => ({
        name,
        description,
        inputSchema,
        annotations: { readOnlyHint: readOnly },
      })),
    }));
    server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: input = {} } }, { signal }) => {
      const turn = tools.some((tool) => tool.name === name) ? current() : undefined;
      const result = await turn?.callTool({ name, input }, signal);
      const { text, isError = false, id } = result ?? { text: `The tool "${name}" is not available.`, isError: true };
      return { content: [{ type: 'text', text }], isError, _meta: { seatrial: { id } } };
    });
    socket.on('close', () => server.close());
    void server.connect(new StdioServerTransport(socket, socket));
  });
}
