import type { Socket } from 'node:net';
import { type LocalListener, listenLocal } from '../../platform/local-socket.ts';
import { DockError } from '../../protocol/errors.ts';
import { type Capabilities, declareCapabilities } from '../../protocol/inventory.ts';
import { type Link, routes } from '../../protocol/link.ts';
import type { EventBody } from '../../protocol/run.ts';
import { streamLink } from '../../protocol/stream-link.ts';
import { type Device, type Native, type Outcome, type Turn, toolServerName } from '../driver.ts';
import { newSocketPath } from '../socket-path.ts';
import type { Litter } from './litter.ts';
import type { Item, NativeTurn } from './native-types.ts';
import { toOutcome } from './outcome.ts';

export const codexCapabilities = declareCapabilities({
  sessionResume: true,
  resultQuery: true,
  exactFinalAnswer: true,
  trueOutcome: true,
  callerTools: true,
  callerSkills: true,
  permissionInteractions: true,
  steer: true,
  checklist: true,
});

interface Running {
  threadId: string;
  turn: Turn;
  sent: boolean;
  turnId?: string;
  /** Only the latest message that can be the answer is kept. */
  items: Item[];
  end: PromiseWithResolvers<Outcome | undefined>;
}

interface ThreadParams {
  ephemeral?: boolean;
  config?: { mcp_servers?: Record<string, object> };
}

/** The daemon's end of the tap. Over ACP a failed turn looks like a normal one; here Codex says how it really ended. */
export class CodexNative implements Native {
  readonly reportsDelivery = true;
  readonly #lost = Promise.withResolvers<void>();
  readonly lost = this.#lost.promise;
  readonly #version = Promise.withResolvers<string | undefined>();
  readonly #device: Device;
  readonly #litter: Litter;
  #listener?: LocalListener;
  #tap?: Link;
  #running?: Running;

  constructor(device: Device, litter: Litter) {
    this.#device = device;
    this.#litter = litter;
  }

  /** Returns the path for the tap to connect to. */
  async listen(): Promise<string> {
    this.#listener = await listenLocal(newSocketPath(this.#device.home), (socket) => this.#accept(socket));
    return this.#listener.path;
  }

  async connect(): Promise<{ capabilities: Capabilities; version?: string }> {
    return { capabilities: codexCapabilities, version: await this.#version.promise };
  }

  async useSkills(root: string): Promise<void> {
    await this.#request('skills/extraRoots/set', { extraRoots: [root] });
  }

  begin(threadId: string, turn: Turn): string[] {
    this.#running = { threadId, turn, sent: false, items: [], end: Promise.withResolvers() };
    this.#litter.enter(this);
    // codex-acp takes a first block such as "/logout" for a command of its own.
    return ['', ...turn.blocks];
  }

  async finish(plain: Outcome): Promise<Outcome> {
    const running = this.#running;
    try {
      if (!running?.sent) {
        const error = plain.error ?? new DockError('agent_failed', `Codex began no turn. ${plain.text}`.trim());
        return plain.state === 'cancelled'
          ? { ...plain, unbegun: true }
          : { state: 'failed', text: '', error, unbegun: true };
      }
      const outcome = await Promise.race([running.end.promise, this.lost]);
      if (outcome) return { ...outcome, messages: undefined, usage: plain.usage };
      return { state: 'unknown', text: '', error: new DockError('agent_lost', 'Codex went away during the turn.') };
    } finally {
      this.#endTurn();
    }
  }

  async steer(threadId: string, expectedTurnId: string, text: string): Promise<void> {
    await this.#request('turn/steer', { threadId, expectedTurnId, input: [{ type: 'text', text, text_elements: [] }] });
  }

  async lookup(threadId: string, runId: string): Promise<Outcome | undefined> {
    let cursor: string | null = null;
    do {
      const params: object = { threadId, cursor, limit: 1, sortDirection: 'desc', itemsView: 'full' };
      const page = await this.#request<{ data: NativeTurn[]; nextCursor: string | null }>('thread/turns/list', params);
      const ours = page.data.find(({ items }) => items.some(({ clientId }) => clientId === runId));
      if (ours) return toOutcome(ours);
      cursor = page.nextCursor;
    } while (cursor);
    return undefined;
  }

  close(): void {
    this.#listener?.close();
    this.#endTurn();
    this.#litter.sweep();
  }

  #accept(socket: Socket): void {
    if (this.#tap) {
      socket.destroy();
      return;
    }
    const ofOurTurn = (threadId: string) => (this.#running?.threadId === threadId ? this.#running : undefined);
    const methods = routes({
      hello: () => null,
      initialized: ({ userAgent = '' }) => this.#version.resolve(/\/(\S+)/.exec(userAgent)?.[1]),
      'thread/start': (params: ThreadParams) => ({ ...this.#amendThread(params), experimentalRawEvents: true }),
      'thread/resume': (params: ThreadParams) => this.#amendThread(params),
      'turn/start': ({ threadId }: { threadId: string }) => {
        const running = ofOurTurn(threadId);
        if (!running || running.sent) throw new DockError('conflict', 'The dock sends Codex one turn for each run.');
        running.sent = true;
        return { clientUserMessageId: running.turn.runId };
      },
      'turn/refused': ({ message }: { message: string }) => {
        this.#running?.end.resolve({
          state: 'failed',
          text: '',
          error: new DockError('agent_failed', message),
          unbegun: true,
        });
      },
      'turn/started': ({ threadId, turn }: { threadId: string; turn: NativeTurn }) => {
        const running = ofOurTurn(threadId);
        if (!running?.sent || running.turnId) return;
        running.turnId = turn.id;
        running.turn.began(turn.id);
      },
      'item/completed': ({ threadId, item }: { threadId: string; item: Item }) => {
        const running = ofOurTurn(threadId);
        const callId = item.result?._meta?.seatrial?.id;
        if (callId) running?.turn.received(callId);
        if (running && item.type === 'agentMessage' && item.phase !== 'commentary') running.items = [item];
      },
      'call/unshown': (event: EventBody) => this.#running?.turn.emit(event),
      'answer/received': ({ itemId }: { itemId?: string }) => this.#running?.turn.received(itemId),
      'turn/completed': ({ threadId, turn }: { threadId: string; turn: NativeTurn }) => {
        const running = ofOurTurn(threadId);
        // This notification is itself the end, whether or not it carries a time.
        if (running?.turnId === turn.id)
          running.end.resolve(toOutcome({ ...turn, completedAt: 0, items: running.items }));
      },
    });
    this.#tap = streamLink(socket, methods);
    void this.#tap.closed.then(() => this.#lost.resolve());
  }

  #amendThread({ ephemeral, config }: ThreadParams): ThreadParams {
    // codex-acp opens such a thread to have a title made. That would show the model the prompt a second time, outside
    // the run's mode, and Codex would record the workspace as trusted in the user's config.toml.
    if (ephemeral) throw new DockError('unsupported', 'The dock allows no side threads.');
    this.#litter.enter(this);
    const ours = config?.mcp_servers?.[toolServerName];
    if (!ours) return {};
    // Codex's own time-out must not come before the dock's, and the first model request must already see the tools.
    const settings = {
      ...ours,
      required: true,
      tool_timeout_sec: Math.ceil(this.#device.timeouts.toolCallMs / 1000) + 30,
    };
    return { config: { ...config, mcp_servers: { ...config?.mcp_servers, [toolServerName]: settings } } };
  }

  #endTurn(): void {
    this.#litter.leave(this);
    this.#running = undefined;
  }

  async #request<T>(method: string, params: object): Promise<T> {
    if (!this.#tap) throw new DockError('launch_failed', 'Codex has not started.');
    return this.#tap.request('request', { method, params });
  }
}
