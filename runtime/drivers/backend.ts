import { join } from 'node:path';
import { program } from '../platform/installation.ts';
import type { LocalListener } from '../platform/local-socket.ts';
import { within } from '../protocol/deadline.ts';
import { DockError, type ErrorCode, messageOf } from '../protocol/errors.ts';
import { type Capabilities, type Capability, declareCapabilities } from '../protocol/inventory.ts';
import { limits } from '../protocol/limits.ts';
import type { ToolSpec } from '../protocol/methods.ts';
import { requestExtension } from './acp/acpx.ts';
import { AgentProcess, type Frame } from './acp/agent-process.ts';
import { elicitationHandler, permissionHandler } from './acp/questions.ts';
import { assertOffered, findChoice, type Setting } from './acp/session-options.ts';
import { ToolCalls } from './acp/tool-calls.ts';
import { toEvent, toOutcome } from './acp/updates.ts';
import { type Device, type Launch, type Outcome, type Placement, type Turn, toolServerName } from './driver.ts';
import { agentEnvironment } from './environment.ts';
import { newSocketPath } from './socket-path.ts';

export interface SessionSpec {
  /** The thread to continue. Without it, a new one is made. */
  threadId?: string;
  tools: ToolSpec[];
  hasSkills: boolean;
}

const shortestSecret = 8;

interface Streaming {
  turn: Turn;
  calls: ToolCalls;
  /** The latest message. What came before a tool call was commentary, so the next text replaces it. */
  text: string;
  textIsOver?: boolean;
  /** The reply to the prompt. Whatever comes after it belongs to no turn. */
  reply?: Frame;
}

/** One running agent with at most one session: the driver interface that the daemon sees. */
export class Backend {
  readonly #closed = Promise.withResolvers<void>();
  /** Resolves once it has been closed, for whatever reason, and its processes are dead. */
  readonly closed = this.#closed.promise;
  readonly placement: Placement;
  capabilities: Capabilities = declareCapabilities({});
  version?: string;
  threadId = '';
  readonly #device: Device;
  readonly #launch: Launch;
  readonly #process: AgentProcess;
  #streaming?: Streaming;
  #tools?: LocalListener;
  #configOptions: unknown;
  #modeIds: unknown[] = [];
  #endNewcomers?: () => Promise<boolean>;
  #closing?: Promise<boolean>;

  constructor(device: Device, placement: Placement, launch: Launch, ownersEnv?: Record<string, string>) {
    this.placement = placement;
    this.#device = device;
    this.#launch = launch;
    const env = agentEnvironment(process.env, ownersEnv, launch.env);
    const secrets = Object.values(ownersEnv ?? {}).filter((value) => value.length >= shortestSecret);
    this.#process = new AgentProcess(device, { argv: launch.argv, env, secrets }, (frame) => this.#receive(frame));
    void this.#process.exited.then(() => this.close());
    void launch.native.lost?.then(() => this.close({ gently: false }));
  }

  get alive(): boolean {
    return !this.#closing && !this.#process.ended;
  }

  start(): Promise<void> {
    return this.#beforePrompt('launch_failed', 'The agent did not start', async () => {
      const { client } = this.#process;
      const { toolSocket } = this.#launch;
      if (toolSocket) await this.#serveTools(toolSocket, this.placement.tools ?? []);
      await client.start();
      const { agentCapabilities, agentInfo } = client.initializeResult ?? {};
      const found = await this.#launch.native.connect(agentCapabilities, (...args) =>
        requestExtension(client, ...args),
      );
      this.capabilities = found.capabilities;
      this.version = found.version ?? agentInfo?.version;
    });
  }

  /** Opens the session, and has its mode confirmed: a resumed one may have fallen back to a wider mode. */
  async open({ threadId, tools, hasSkills }: SessionSpec): Promise<void> {
    if (tools.length > 0) this.assertCapable('callerTools');
    if (hasSkills) this.assertCapable('callerSkills');
    const [code, what] = threadId ? (['resume_failed', 'resume'] as const) : (['launch_failed', 'open'] as const);
    await this.#beforePrompt(code, `The agent could not ${what} the session`, async () => {
      if (hasSkills) await this.#launch.native.useSkills(join(this.placement.folder, 'skills'));
      if (tools.length > 0 && !this.#tools) await this.#offerTools(tools);
      const opened = await (threadId ? this.#resume(threadId) : this.#process.client.createSession());
      this.threadId = opened.sessionId;
      this.#configOptions = opened.configOptions;
    });
    await this.#beforePrompt('unsupported', `The agent did not confirm the mode ${this.placement.mode}`, () =>
      this.#setMode(),
    );
  }

  offered(setting: Setting): string[] | undefined {
    return findChoice(this.#configOptions, setting)?.values;
  }

  async choose(setting: Setting, value: string): Promise<void> {
    const { configId, current } = assertOffered(findChoice(this.#configOptions, setting), setting, value);
    if (current === value) return;
    await this.#beforePrompt('unsupported', `The agent did not take the ${setting} ${value}`, async () => {
      const reply = await this.#process.client.setSessionConfigOption(this.threadId, configId, value, undefined);
      this.#configOptions = reply.configOptions;
      if (findChoice(reply.configOptions, setting)?.current !== value) throw new Error('it kept another');
    });
  }

  /** Sends the prompt, once. It never rejects: without a terminal state from the agent, the outcome is `unknown`. */
  async prompt(turn: Turn): Promise<Outcome> {
    const { native } = this.#launch;
    const calls = new ToolCalls((key) => native.reportsDelivery || turn.received(key));
    const streaming: Streaming = { turn, calls, text: '' };
    try {
      if (!this.capabilities.sessionResume) this.#endNewcomers = this.#process.watchForNewcomers();
      const _meta = { seatrial: { runId: turn.runId } };
      const blocks = native.begin(this.threadId, turn).map((text) => ({ type: 'text' as const, text, _meta }));
      this.#streaming = streaming;
      const handlers = [elicitationHandler(turn), permissionHandler(turn, calls)] as const;
      await this.#process.client.prompt(this.threadId, blocks, undefined, ...handlers).catch((error) => {
        if (!streaming.reply) throw error;
      });
      const { result, error } = streaming.reply ?? {};
      const failure = error ? new DockError('agent_failed', describeAcpError(error)) : undefined;
      const plain: Outcome = failure
        ? { state: 'failed', text: '', error: failure }
        : toOutcome(result, streaming.text);
      return await native.finish(plain, Object(result)._meta);
    } catch (error) {
      const { tooLarge, reason = messageOf(error) } = this.#process.ended ?? {};
      const lost = new DockError(tooLarge ? 'output_too_large' : 'agent_lost', `The agent is gone: ${reason}`);
      return { state: 'unknown', text: '', error: lost };
    } finally {
      this.#streaming = undefined;
    }
  }

  async cancel(): Promise<void> {
    await this.#process.client.cancel(this.threadId).catch(() => {});
  }

  async steer(turnId: string, text: string): Promise<void> {
    await this.#launch.native.steer(this.threadId, turnId, text).catch((error) => {
      if (!this.alive) throw new DockError('agent_lost', 'The agent went away while it was being steered.');
      throw new DockError('run_not_active', `The agent refused: ${describeAcpError(error)}`);
    });
  }

  async lookup(threadId: string, runId: string): Promise<Outcome | undefined> {
    if (!this.capabilities.resultQuery) return undefined;
    const read = () => this.#launch.native.lookup(threadId, runId);
    return this.#beforePrompt('launch_failed', "The agent's record could not be read", read);
  }

  /**
   * Resolves with whether every command of the last turn is dead. Agents confirm a cancel while commands run on, and a
   * command can leave the agent's sight, so the whole back end goes unless the session would be lost with it.
   */
  endCommands(): Promise<boolean> {
    return this.#endNewcomers && this.alive ? this.#endNewcomers() : this.close();
  }

  /** Resolves with whether all its processes are dead. */
  close({ gently = true } = {}): Promise<boolean> {
    this.#closing ??= this.#process.end(gently).finally(() => {
      this.#tools?.close();
      this.#launch.native.close();
      this.#closed.resolve();
    });
    return this.#closing;
  }

  assertCapable(capability: Capability): void {
    if (!this.capabilities[capability])
      throw new DockError('unsupported', `This agent does not declare ${capability}.`);
  }

  #receive(frame: Frame): void {
    const streaming = this.#streaming;
    const { method, params, result } = frame;
    const { modes } = Object(result);
    if (Array.isArray(modes?.availableModes))
      this.#modeIds = modes.availableModes.map((mode: unknown) => Object(mode).id);
    const { native } = this.#launch;
    if (method !== undefined && method !== 'session/update') native.notified?.(method, params);
    if (!streaming || streaming.reply) return;
    streaming.turn.heard();
    if (method === undefined) {
      if (this.#process.isPromptReply(frame)) streaming.reply = frame;
      return;
    }
    const { sessionId, update, _meta } = Object(params);
    const { runId = streaming.turn.runId } = Object(_meta?.seatrial);
    if (sessionId !== this.threadId || runId !== streaming.turn.runId) return;
    if (method === 'session/update') absorb(streaming, update);
    absorb(streaming, native.implies?.(method, params));
  }

  async #resume(sessionId: string): Promise<{ sessionId: string; configOptions?: unknown }> {
    const { client } = this.#process;
    if (client.supportsResumeSession()) return { ...(await client.resumeSession(sessionId)), sessionId };
    if (client.supportsLoadSession()) return { ...(await client.loadSession(sessionId)), sessionId };
    throw new Error('it can neither resume nor load one');
  }

  async #setMode(): Promise<void> {
    const { modeId } = this.#launch;
    if (modeId === undefined) return;
    if (this.#modeIds.includes(modeId)) await this.#process.client.setSessionMode(this.threadId, modeId);
    else await this.choose('mode', modeId);
  }

  async #offerTools(tools: ToolSpec[]): Promise<void> {
    const path = await this.#serveTools(newSocketPath(this.#device.home), tools);
    const [command, script] = program('bridge');
    this.#process.mcpServers.push({ name: toolServerName, command, args: [script, path], env: [] });
  }

  async #serveTools(path: string, tools: ToolSpec[]): Promise<string> {
    const { serveTools } = await import('./tools/server.ts');
    this.#tools = await serveTools(path, tools, () => this.#streaming && toolsOf(this.#streaming));
    return this.#tools.path;
  }

  /** Bounds a step in time, and names its failure. */
  async #beforePrompt<T>(code: ErrorCode, what: string, step: () => Promise<T>): Promise<T> {
    const { agentStartMs } = this.#device.timeouts;
    try {
      return await within(agentStartMs, step(), () => {
        throw new Error(`it did not answer within ${agentStartMs} ms`);
      });
    } catch (error) {
      if (error instanceof DockError && error.code === code) throw error;
      throw new DockError(code, `${what}: ${this.#process.ended?.reason ?? describeAcpError(error)}`);
    }
  }
}

function absorb(streaming: Streaming, update: unknown): void {
  const event = toEvent(update);
  if (event?.type === 'text') {
    if (streaming.textIsOver) streaming.text = '';
    streaming.textIsOver = false;
    // A text that is past the limit in characters is past it in bytes, and there is no need to hold more.
    if (streaming.text.length <= limits.answerBytes) streaming.text += event.text;
  }
  if (Object(update).sessionUpdate === 'tool_call') streaming.textIsOver = true;
  if (event) streaming.turn.emit(event);
  streaming.calls.note(update);
}

function toolsOf({ turn, calls }: Streaming): Pick<Turn, 'callTool'> {
  return {
    async callTool(call, withdrawn) {
      const result = await turn.callTool(call, withdrawn);
      if (result.id) calls.answered(result.id, call.name, result.text);
      return result;
    },
  };
}

function describeAcpError(error: unknown): string {
  const { message, data } = Object(error);
  const details = typeof data === 'string' ? data : (data?.details ?? data?.message);
  return [message, details]
    .filter((part) => typeof part === 'string')
    .join(': ')
    .slice(0, 4096);
}
