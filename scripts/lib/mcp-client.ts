import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { dist } from './local-dock.ts';

export type Mcp = Awaited<ReturnType<typeof connectMcp>>;

/** Starts the built `dock mcp` under the MCP SDK's own client. `call` returns a tool's JSON, with its `isError`. */
export async function connectMcp(clientFile: string, ...flags: string[]) {
  const client = new Client({ name: 'local', version: '1' });
  const args = [join(dist, 'dock.js'), 'mcp', clientFile, ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  return {
    client,
    async call(name: string, input: Record<string, unknown> = {}, signal?: AbortSignal) {
      const { content, isError } = await client.callTool({ name, arguments: input }, undefined, { signal });
      return { ...JSON.parse(Object(content)[0].text), isError };
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}
