// An MCP server of the kind that a user might have configured: each of its two tools puts a question to the user.
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { questions } from './questions.ts';

const server = new Server({ name: 'asking', version: '1' }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: Object.keys(questions).map((name) => ({
    name,
    inputSchema: { type: 'object' as const },
    annotations: { readOnlyHint: true },
  })),
}));
server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
  const reply = await server.elicitInput(params.name === 'url' ? questions.url : questions.form);
  return { content: [{ type: 'text', text: JSON.stringify(reply) }] };
});
await server.connect(new StdioServerTransport());
