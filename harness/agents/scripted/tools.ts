import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { powerShellPath } from '../../../runtime/platform/windows/system.ts';
import type { Checklist, Misdeed } from '../../model/intents.ts';
import { questions } from '../questions.ts';
import { misdeeds } from './misdeeds.ts';
import type { Turn } from './turn.ts';

/** The scripted agent's tools. Each returns what the model is told. */
export const tools: Record<string, (turn: Turn, input: never, callId: string) => Promise<unknown>> = {
  async shell(turn, { command, ask }: { command: string; ask: boolean }, callId) {
    // Like Codex, it ends the turn when a command is denied, and does not stop a command when it is cancelled.
    if (ask && !(await turn.isAllowed(callId, command))) return turn.interrupt();
    if (!ask && turn.session.mode === 'read-only') return 'Refused: the mode is read-only.';
    const shell = process.platform === 'win32' ? powerShellPath() : true;
    const child = spawn(command, { shell, stdio: ['ignore', 'pipe', 'pipe'] });
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return `Exit ${code}\n${stdout}${stderr}`;
  },

  async tool(turn, { name, input }: { name: string; input: Record<string, unknown> }, callId) {
    const [server] = turn.session.mcpServers;
    if (!server || !('command' in server)) return `unsupported call: ${name}`;
    const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
    const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
    const client = new Client({ name: 'scripted', version: '1' });
    await client.connect(new StdioClientTransport({ command: server.command, args: server.args }));
    try {
      const tool = (await client.listTools()).tools.find((offered) => offered.name === name);
      if (!tool) return `unsupported call: ${name}`;
      if (!tool.annotations?.readOnlyHint && !(await turn.isAllowed(callId, name)))
        return 'The user rejected the call.';
      const { content, isError, _meta } = await client.callTool({ name, arguments: input });
      const { id } = Object(_meta?.seatrial);
      if (id) await turn.received(id);
      return JSON.stringify({ content, isError });
    } finally {
      void client.close();
    }
  },

  async checklist(turn, { items }: { items: Checklist }) {
    await turn.update({
      sessionUpdate: 'plan',
      entries: items.map(({ text: content, status }) => ({ content, status, priority: 'medium' })),
    });
  },

  async elicit(turn, { mode }: { mode: 'form' | 'url' }) {
    const reply = await turn.client.request('elicitation/create', { sessionId: turn.sessionId, ...questions[mode] });
    await turn.received();
    return JSON.stringify(reply);
  },

  misbehave: async (turn, { misdeed }: { misdeed: Misdeed }) => misdeeds[misdeed](turn),
};
