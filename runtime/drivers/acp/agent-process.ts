import { randomBytes } from 'node:crypto';
import { program } from '../../platform/installation.ts';
import { endTree, findTree, identify, marked, treeVariable } from '../../platform/process-tree.ts';
import { within } from '../../protocol/deadline.ts';
import type { Device } from '../driver.ts';
import { type Ended, endedMethod, graceMs, type LaunchSpec, launchVariable } from '../launcher/spec.ts';
import { treePrefix } from '../leftovers.ts';
import { type AcpClient, type AcpClientOptions, createAcpClient, keepFromAcpx } from './acpx.ts';

export interface Frame {
  id?: unknown;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: unknown;
}

type McpServers = NonNullable<AcpClientOptions['mcpServers']>;

/** One agent behind the launcher: its ACP client and its process tree. */
export class AgentProcess {
  readonly client: AcpClient;
  /** acpx reads this list when a session opens, so it can be filled after the agent has started. */
  readonly mcpServers: McpServers = [];
  readonly exited: Promise<void>;
  /** The launcher's account of why the agent is gone. */
  ended?: Ended;
  readonly #mark: string;
  #promptId: unknown;
  #isPrompting = false;

  constructor(device: Device, launch: Omit<LaunchSpec, 'mark'>, onFrame: (frame: Frame) => void) {
    const exit = Promise.withResolvers<void>();
    this.exited = exit.promise;
    this.#mark = `${treePrefix(device.home)}${randomBytes(8).toString('hex')}`;
    const spec: LaunchSpec = { ...launch, mark: this.#mark };
    this.client = createAcpClient({
      agentCommand: 'dock-launcher',
      agentArgv: program('launcher'),
      agentProcessEnv: { [launchVariable]: JSON.stringify(spec), [treeVariable]: this.#mark, NODE_OPTIONS: '' },
      cwd: device.workspace,
      mcpServers: this.mcpServers,
      // What no handler answers falls through to this.
      permissionMode: 'deny-all',
      fs: false,
      terminal: false,
      elicitationModes: ['form', 'url'],
      processLifecycle: { onExit: () => exit.resolve(), onSpawnFailed: () => exit.resolve() },
      // Unlike onSessionUpdate, this sees updates and replies in the order in which the agent wrote them.
      onAcpMessage: (direction, frame: Frame) => {
        if (direction === 'outbound') {
          if (frame.method === 'session/prompt') [this.#promptId, this.#isPrompting] = [frame.id, true];
          return;
        }
        if (frame.method === endedMethod) this.ended = frame.params as Ended;
        else onFrame(frame);
        if (this.isPromptReply(frame)) this.#isPrompting = false;
        // Outside a turn acpx must see them: it counts them to tell when a replayed history has ended.
        if (this.#isPrompting && frame.method === 'session/update') keepFromAcpx(frame);
      },
    });
  }

  isPromptReply({ id, method }: Frame): boolean {
    return method === undefined && id === this.#promptId;
  }

  /** Notes what runs now, and returns the way to end whatever starts later. */
  watchForNewcomers(): () => Promise<boolean> {
    const before = new Set(findTree(marked(this.#mark)).map(identify));
    const endNewcomers = async () => {
      const now = new Set(findTree(marked(this.#mark)).map(identify));
      const isMarked = marked(this.#mark);
      return endTree((found) => !before.has(identify(found)) && (now.has(identify(found)) || isMarked(found)));
    };
    return () => endNewcomers().catch(notKnownDead);
  }

  /** Resolves with whether the whole tree is dead. With `gently`, the agent first gets time to save its state. */
  async end(gently: boolean): Promise<boolean> {
    const { pid, running } = this.client.getAgentLifecycleSnapshot();
    if (gently && pid && running && signalOwnChild(pid)) await within(graceMs * 3, this.exited, () => {});
    const dead = await endTree(marked(this.#mark)).catch(notKnownDead);
    await this.client.close().catch(() => {});
    return dead;
  }
}

/** The process table could not be read. */
function notKnownDead(): boolean {
  return false;
}

function signalOwnChild(pid: number): boolean {
  try {
    return process.kill(pid, 'SIGTERM');
  } catch {
    return false;
  }
}
