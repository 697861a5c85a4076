import type { Command } from 'commander';
import { leaf } from './leaf.ts';

export function addMcpCommand(parent: Command): void {
  leaf(
    parent,
    'mcp <client.json>',
    'Serve MCP on stdio, so that one agent can hand work to another',
    async () => (await import('./mcp/server.ts')).serve,
  ).option('--may-approve', "let the calling agent grant the other agent's approvals, and not only deny them");
}
