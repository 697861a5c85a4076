import { DockError } from '../../protocol/errors.ts';
import type { Validated } from '../../protocol/explain.ts';
import { type Capabilities, declareCapabilities } from '../../protocol/inventory.ts';
import type { AcpRequest, Native, Outcome, Turn } from '../driver.ts';
import { isTurnEnd } from './validators.ts';

/** Any ACP agent. It gets beyond plain ACP as far as it declares under `_meta.seatrial`: see docs/agents.md. */
export class Extension implements Native {
  reportsDelivery = false;
  #capabilities = declareCapabilities({});
  #request: AcpRequest = () => Promise.reject(new DockError('internal', 'The agent has not started.'));
  #turn?: Turn;
  readonly #known: Partial<Capabilities>;

  /** `known` is what a driver adds to the agent's own declaration. */
  constructor(known: Partial<Capabilities> = {}) {
    this.#known = known;
  }

  async connect(agentCapabilities: unknown, request: AcpRequest): Promise<{ capabilities: Capabilities }> {
    const { loadSession, sessionCapabilities, _meta } = Object(agentCapabilities);
    this.#request = request;
    this.reportsDelivery = _meta?.seatrial?.delivery === true;
    this.#capabilities = declareCapabilities({
      // Every ACP agent must accept MCP servers over stdio, and any may ask for permission or send a plan.
      callerTools: true,
      permissionInteractions: true,
      checklist: true,
      ...this.#known,
      ..._meta?.seatrial,
      sessionResume: loadSession === true || Boolean(sessionCapabilities?.resume),
    });
    return { capabilities: this.#capabilities };
  }

  async useSkills(root: string): Promise<void> {
    await this.#request('_seatrial/skills', { root });
  }

  begin(_threadId: string, turn: Turn): string[] {
    this.#turn = turn;
    return turn.blocks;
  }

  notified(method: string, params: unknown): void {
    const { runId, turnId, key } = Object(params);
    if (runId !== this.#turn?.runId) return;
    if (method === '_seatrial/turn' && typeof turnId === 'string') this.#turn?.began(turnId);
    if (method === '_seatrial/received') this.#turn?.received(key);
  }

  async finish(plain: Outcome, meta: unknown): Promise<Outcome> {
    this.#turn = undefined;
    const { trueOutcome, exactFinalAnswer } = this.#capabilities;
    const end: unknown = Object(meta).seatrial;
    if (!isTurnEnd(end)) {
      if (!trueOutcome || plain.state !== 'completed') return plain;
      return {
        state: 'unknown',
        text: '',
        error: new DockError('agent_lost', 'The agent did not say how the turn ended.'),
      };
    }
    const text = exactFinalAnswer ? (end.text ?? '') : plain.text;
    // The extension can only make a normal end worse; it cannot turn a refusal or a truncation into a success.
    return trueOutcome && plain.state === 'completed'
      ? { ...toOutcome(end), usage: plain.usage, text }
      : { ...plain, text };
  }

  async steer(sessionId: string, turnId: string, text: string): Promise<void> {
    await this.#request('_seatrial/steer', { sessionId, turnId, text });
  }

  async lookup(sessionId: string, runId: string): Promise<Outcome | undefined> {
    const found = await this.#request('_seatrial/lookup', { sessionId, runId });
    return isTurnEnd(found) ? { ...toOutcome(found), messages: found.messages } : undefined;
  }

  close(): void {}
}

function toOutcome({ status, text = '', error = 'The turn failed.', turnId }: Validated<typeof isTurnEnd>): Outcome {
  return { state: status, text, turnId, error: status === 'failed' ? new DockError('agent_failed', error) : undefined };
}
