import { DockError } from '../../protocol/errors.ts';
import type { Usage } from '../../protocol/run.ts';
import { Extension } from '../acp/extension.ts';
import type { AcpRequest, Outcome, Turn } from '../driver.ts';
import { tapMethod } from './tap-types.ts';

/** Plain ACP as the installation advertises it. Behind the older bridge, the tap's events fill in what that omits. */
export class DshNative extends Extension {
  readonly #release?: string;
  readonly #noteBridge: (isOlder: boolean) => void;
  readonly #ready = Promise.withResolvers<void>();
  #isOlder = false;
  #ending?: unknown;
  #usage?: Usage;
  /** The last message. The bridge's frames are queued and the tap's are not, so their order says nothing. */
  #text = '';

  constructor(release: string | undefined, noteBridge: (isOlder: boolean) => void) {
    super({ callerSkills: true });
    this.#release = release;
    this.#noteBridge = noteBridge;
  }

  override async connect(agentCapabilities: unknown, request: AcpRequest) {
    const { capabilities } = await super.connect(agentCapabilities, request);
    // Resume, session MCP and tool events came in one release, and only the first is advertised.
    const isOlder = !capabilities.sessionResume;
    this.#isOlder = isOlder;
    this.#noteBridge(isOlder);
    // The older bridge answers while the tools are still loading.
    if (isOlder) await this.#ready.promise;
    const version = this.#release && (isOlder ? `${this.#release} with the older bridge` : this.#release);
    return { capabilities: { ...capabilities, trueOutcome: isOlder, checklist: isOlder }, version };
  }

  /** Their folder is in the patch. */
  override async useSkills(): Promise<void> {}

  override begin(threadId: string, turn: Turn): string[] {
    this.#ending = undefined;
    this.#usage = undefined;
    this.#text = '';
    // The older bridge joins blocks with nothing between them.
    return [super.begin(threadId, turn).join('\n\n')];
  }

  override notified(method: string, params: unknown): void {
    if (method === tapMethod && Object(params).type === 'ready') this.#ready.resolve();
  }

  implies(method: string, params: unknown): object | undefined {
    if (method !== tapMethod || !this.#isOlder) return undefined;
    const { type, data } = Object(params);
    const { usage, reason, todos, callId, name, arguments: input, message } = Object(data);
    if (type === 'turn/end') this.#ending = Object(reason).kind;
    if (type === 'assistant/message') this.#text = textOf(message?.content) || this.#text;
    if (usage) this.#count(usage);
    if (type === 'todo/write') return { sessionUpdate: 'plan', entries: todos };
    if (type === 'tool/call')
      return { sessionUpdate: 'tool_call', toolCallId: callId, title: name, status: 'pending', rawInput: parse(input) };
    if (type !== 'tool/result') return undefined;
    const { toolCallId, isError, content } = Object(message?.content?.[0]);
    return { sessionUpdate: 'tool_call_update', toolCallId, status: isError ? 'failed' : 'completed', content };
  }

  override async finish(plain: Outcome): Promise<Outcome> {
    if (!this.#isOlder) return plain;
    const outcome = { ...plain, text: plain.state === 'failed' ? '' : this.#text, usage: this.#usage };
    if (plain.state !== 'completed' || this.#ending === 'completed') return outcome;
    if (typeof this.#ending === 'string')
      return {
        ...outcome,
        state: 'failed',
        error: new DockError('agent_failed', `dsh stopped with: ${this.#ending}.`),
      };
    return { state: 'unknown', text: '', error: new DockError('agent_lost', 'dsh did not say how the turn ended.') };
  }

  #count(counts: Record<string, unknown>): void {
    const of = (name: string) => Number(counts[name]) || 0;
    const before = this.#usage ?? { inputTokens: 0, outputTokens: 0 };
    const inputTokens = before.inputTokens + of('inputTokens') + of('cacheReadTokens') + of('cacheWriteTokens');
    const outputTokens = before.outputTokens + of('outputTokens');
    this.#usage = { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens };
  }
}

function textOf(blocks: unknown): string {
  return Array.isArray(blocks) ? blocks.map((block) => (block?.type === 'text' ? block.text : '')).join('') : '';
}

/** A model can write arguments that are not JSON. The caller then sees them as they are. */
function parse(input: unknown): unknown {
  try {
    return JSON.parse(String(input));
  } catch {
    return input;
  }
}
