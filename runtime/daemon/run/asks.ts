import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import type { Question } from '../../drivers/driver.ts';
import { assertShallow } from '../../protocol/depth.ts';
import { DockError } from '../../protocol/errors.ts';
import { limits, type Timeouts } from '../../protocol/limits.ts';
import type { Params } from '../../protocol/methods.ts';
import type {
  Approval,
  Ask,
  Delivery,
  Elicitation,
  ElicitationReply,
  ToolCall,
  ToolResult,
} from '../../protocol/run.ts';
import { assertWithin } from '../../protocol/sizes.ts';
import { Deliveries } from './deliveries.ts';
import type { Journal } from './journal.ts';

type Unanswered = 'expired' | 'withdrawn';

interface Open {
  ask: Ask;
  bytes: number;
  /** Gives the agent its one reply. */
  settle(answer: unknown): void;
  refuse(reason: Unanswered): void;
}

/** What a run's agent is waiting for. Each ask is answered at most once, and anything but an answer is a refusal. */
export class Asks {
  readonly deliveries: Deliveries;
  readonly #journal: Journal;
  readonly #timeouts: Timeouts;
  readonly #open = new Map<string, Open>();
  #closed = false;

  constructor(journal: Journal, timeouts: Timeouts) {
    this.#journal = journal;
    this.#timeouts = timeouts;
    this.deliveries = new Deliveries(journal, timeouts.deliveryMs);
  }

  get pending(): Ask[] {
    return [...this.#open.values()].map(({ ask }) => ask);
  }

  raiseApproval(question: Question<Approval>, withdrawn: AbortSignal): Promise<string | null> {
    const ask: Approval = { kind: 'approval', ...stamp(this.#timeouts.approvalMs), ...question };
    return this.#raise(ask, withdrawn, (reason) => (reason === 'expired' ? denial(ask) : null));
  }

  raiseElicitation(question: Question<Elicitation>, withdrawn: AbortSignal): Promise<ElicitationReply> {
    const ask: Elicitation = { kind: 'elicitation', ...stamp(this.#timeouts.approvalMs), ...question };
    return this.#raise<ElicitationReply>(ask, withdrawn, () => ({ action: 'cancel' }));
  }

  raiseToolCall(call: Question<ToolCall>, withdrawn: AbortSignal): Promise<ToolResult> {
    const text = 'The caller gave no result. The call may or may not have taken effect, so do not simply repeat it.';
    const ask: ToolCall = { kind: 'tool', ...stamp(this.#timeouts.toolCallMs), ...call };
    return this.#raise(ask, withdrawn, () => ({ text, isError: true }));
  }

  approve({ id, optionId }: Params<'approve'>): Promise<Delivery> {
    const { ask, settle } = this.#find(id, 'approval');
    const offered = ask.options.map((option) => option.optionId);
    if (optionId !== null && !offered.includes(optionId)) {
      throw new DockError(
        'invalid_option',
        `${JSON.stringify(optionId)} was not offered. The options are: ${offered.join(', ')}.`,
      );
    }
    const chosen = optionId ?? denial(ask);
    this.#journal.commit({ type: 'decision', id, reason: 'answered', optionId: chosen });
    settle(chosen);
    return this.deliveries.expect({ id, key: ask.toolCallId });
  }

  reply({ id, action, content }: Params<'reply'>): Promise<Delivery> {
    const { settle } = this.#find(id, 'elicitation');
    this.#journal.commit({ type: 'decision', id, reason: 'answered' });
    settle(action === 'accept' ? { action, content } : { action });
    return this.deliveries.expect({ id });
  }

  giveResult({ id, text, isError, deliveryContext }: Params<'toolResult'>): Promise<Delivery> {
    const { settle } = this.#find(id, 'tool');
    assertWithin(
      Buffer.byteLength(JSON.stringify([text, deliveryContext])),
      limits.toolResultBytes,
      'Bytes in the result',
    );
    assertShallow(deliveryContext, limits.frameDepth / 2);
    // The tool has already run, so a store that is failing must not keep its result from the agent.
    this.#journal.append({ type: 'decision', id, reason: 'answered' });
    settle({ id, text, isError });
    return this.deliveries.expect({ id, key: id, deliveryContext });
  }

  expire(id: string): void {
    this.#open.get(id)?.refuse('expired');
  }

  /** Withdraws what is open, and refuses whatever is asked later. */
  close(): void {
    this.#closed = true;
    for (const { refuse } of this.#open.values()) refuse('withdrawn');
  }

  #raise<A>(ask: Ask, withdrawn: AbortSignal, refusal: (reason: Unanswered) => A): Promise<A> {
    if (this.#closed || withdrawn.aborted) return Promise.resolve(refusal('withdrawn'));
    let bytes: number;
    try {
      bytes = this.#measure(ask);
      this.#journal.commit({ type: 'ask', ask });
    } catch {
      // What cannot be recorded or shown is not put to anyone.
      return Promise.resolve(refusal('expired'));
    }
    return new Promise((resolve) => {
      const settle = (answer: unknown) => {
        this.#open.delete(ask.id);
        clearTimeout(expiry);
        listener[Symbol.dispose]();
        resolve(answer as A);
      };
      const refuse = (reason: Unanswered) => {
        this.#journal.append({ type: 'decision', id: ask.id, reason });
        settle(refusal(reason));
      };
      const expiry = setTimeout(refuse, Date.parse(ask.expiresAt) - Date.now(), 'expired');
      const listener = addAbortListener(withdrawn, () => refuse('withdrawn'));
      this.#open.set(ask.id, { ask, bytes, settle, refuse });
    });
  }

  /** Throws unless one reply can hold this ask's event and all that is then open. */
  #measure(ask: Ask): number {
    assertWithin(this.#open.size + 1, limits.asksPerRun, 'Asks');
    assertShallow(ask, limits.frameDepth / 2);
    const bytes = Buffer.byteLength(JSON.stringify(ask));
    const together = this.#open.values().reduce((sum, open) => sum + open.bytes, bytes);
    assertWithin(together, limits.askBytesPerRun, 'Bytes in the asks');
    return bytes;
  }

  #find<K extends Ask['kind']>(id: string, kind: K): Open & { ask: Extract<Ask, { kind: K }> } {
    // Timers stand still while the machine sleeps, so the clock has the last word.
    if (Date.parse(this.#open.get(id)?.ask.expiresAt ?? '') <= Date.now()) this.expire(id);
    const open = this.#open.get(id);
    if (open?.ask.kind !== kind) throw closedAsk(id);
    return open as Open & { ask: Extract<Ask, { kind: K }> };
  }
}

export function closedAsk(id: string): DockError {
  return new DockError(
    'request_closed',
    `Nothing is waiting under the id ${id}: it was answered, expired or withdrawn.`,
  );
}

function stamp(lifeMs: number): { id: string; expiresAt: string } {
  return { id: randomUUID(), expiresAt: new Date(Date.now() + lifeMs).toISOString() };
}

/** The agent's own way of saying no to this one request, if it offers one. */
function denial({ options }: Approval): string | null {
  return options.find(({ kind }) => kind === 'reject_once')?.optionId ?? null;
}
