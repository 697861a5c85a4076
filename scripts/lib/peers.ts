// What the dock is measured beside. Each peer has a home of its own, the same agent and the same scripted model.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createAcpRuntime, createAgentRegistry, createFileSessionStore } from 'acpx/runtime';
import { JSONRPCClient } from 'json-rpc-2.0';
import { makePlaces } from '../../harness/rig/places.ts';
import { locateAdapter, locateCodex } from '../../runtime/drivers/codex/locate.ts';
import { sandboxFor } from '../../runtime/drivers/codex/sandbox.ts';
import { writeShim } from '../../runtime/platform/executables.ts';
import { endTree, marked, treeVariable } from '../../runtime/platform/process-tree.ts';
import { aimAgent, type LocalAgent } from './local-dock.ts';

export interface PeerAgent extends AsyncDisposable {
  argv: string[];
  env: Record<string, string>;
  cwd: string;
}

/** Sends a prompt in one session, and resolves with the text that was streamed. */
export type Converse = (prompt: string) => Promise<string>;

/** The way to start an agent without the dock. Disposing of it ends every process that was started with its `env`. */
export async function peerAgent(folder: string, agent: LocalAgent): Promise<PeerAgent> {
  const places = makePlaces(folder, false);
  const { provider, close } = await aimAgent(agent, places);
  const mark = randomUUID();
  const codex = { CODEX_HOME: `${provider.home}`, CODEX_PATH: locateCodex(), INITIAL_AGENT_MODE: 'workspace-write' };
  const env = { PATH: `${process.env.PATH}`, HOME: places.home, [treeVariable]: mark };
  return {
    argv: provider.command ?? [process.execPath, locateAdapter()],
    env: { ...env, ...(provider.command ? provider.env : codex) },
    cwd: places.workspace,
    async [Symbol.asyncDispose]() {
      await endTree(marked(mark));
      close();
    },
  };
}

/** The same Codex under the dock's permission profile, which hides a folder from its sandbox. */
export function withHiddenFolder(peer: PeerAgent, hidden: string): PeerAgent {
  const folder = join(hidden, 'session');
  mkdirSync(folder, { recursive: true });
  const { args, modeId } = sandboxFor({ folder, mode: 'workspace-write' }, { hidden: [hidden] });
  const CODEX_PATH = writeShim(`${hidden}-codex`, [locateCodex(), ...args]);
  return { ...peer, env: { ...peer.env, CODEX_PATH, INITIAL_AGENT_MODE: modeId } };
}

/** The floor: JSON lines straight to the agent, with nothing checked, stored or relayed. */
export async function bareAcp({ argv: [command = '', ...args], env, cwd }: PeerAgent): Promise<Converse> {
  const child = spawn(command, args, { env, cwd, stdio: ['pipe', 'pipe', 'ignore'] });
  const client = new JSONRPCClient((frame) => void child.stdin.write(`${JSON.stringify(frame)}\n`));
  void once(child, 'exit').then(() => client.rejectAllPendingRequests('The agent has exited.'));
  let text = '';
  createInterface(child.stdout).on('line', (line) => {
    const frame = JSON.parse(line);
    if (!frame.method) client.receive(frame);
    else if (frame.params?.update?.sessionUpdate === 'agent_message_chunk') text += frame.params.update.content.text;
  });
  await client.request('initialize', { protocolVersion: 1, clientCapabilities: {} });
  const { sessionId } = await client.request('session/new', { cwd, mcpServers: [] });
  return async (prompt) => {
    text = '';
    await client.request('session/prompt', { sessionId, prompt: [{ type: 'text', text: prompt }] });
    return text;
  };
}

/** acpx's public runtime. `open` makes a new session. */
export function acpxRuntime({ argv, env, cwd }: PeerAgent) {
  const runtime = createAcpRuntime({
    cwd,
    agentProcessEnv: env,
    sessionStore: createFileSessionStore({ stateDir: join(`${env.HOME}`, 'acpx') }),
    agentRegistry: createAgentRegistry({ overrides: { peer: argv } }),
    permissionMode: 'deny-all',
  });
  return {
    async open(): Promise<Converse> {
      const handle = await runtime.ensureSession({ sessionKey: randomUUID(), agent: 'peer', mode: 'persistent' });
      return async (prompt) => {
        let text = '';
        for await (const event of runtime.runTurn({ handle, text: prompt, mode: 'prompt', requestId: randomUUID() })) {
          if (event.type === 'text_delta') text += event.text;
        }
        return text;
      };
    },
  };
}
