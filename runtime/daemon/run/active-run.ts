import type { Backend } from '../../drivers/backend.ts';
import type { Outcome, Turn } from '../../drivers/driver.ts';
import { remove } from '../../platform/remove.ts';
import { DockError, messageOf, toDockError } from '../../protocol/errors.ts';
import type { Params } from '../../protocol/methods.ts';
import { folderOf, type Need } from '../backends.ts';
import type { Context } from '../context.ts';
import { Answerers } from './answerers.ts';
import { Asks } from './asks.ts';
import { Journal } from './journal.ts';
import { withinAnswerLimit } from './outcomes.ts';

export const prewarmAfterMs = 1000;

export interface Order extends Need {
  input: Params<'execute'>;
}

/** Takes one stored run through its single turn, to a stored outcome. */
export class ActiveRun {
  readonly asks: Asks;
  readonly answerers: Answerers;
  /** Resolves once the run is no longer active. It never rejects. */
  readonly done: Promise<void>;
  readonly #context: Context;
  readonly #order: Order;
  readonly #runId: string;
  readonly #journal: Journal;
  #backend?: Backend;
  /** Set while the agent has the prompt. */
  #prompted?: Backend;
  #wasDispatched = false;
  #turnId?: string;
  #filesFolder?: string;
  #cancel?: { cause?: DockError; deadline?: NodeJS.Timeout; missed?: boolean };

  constructor(context: Context, order: Order) {
    const { timeouts } = context.config;
    this.#context = context;
    this.#order = order;
    this.#runId = order.input.runId;
    this.#journal = new Journal(context.store, this.#runId, {
      stored: () => context.news.announce(this.#runId),
      overflowed: () =>
        this.cancel(new DockError('not_stored', "The run's events could not be stored, so it was stopped.")),
    });
    this.asks = new Asks(this.#journal, timeouts);
    this.answerers = new Answerers(this.asks, timeouts.callerReturnMs);
    this.done = this.#drive();
  }

  /** Asks the agent to stop, and ends it if it does not confirm in time. `cause` says why, when no caller asked. */
  cancel(cause?: DockError): void {
    if (this.#cancel) return;
    const cancel = { cause, deadline: undefined as NodeJS.Timeout | undefined, missed: false };
    this.#cancel = cancel;
    const backend = this.#prompted;
    if (backend) {
      void backend.cancel();
      cancel.deadline = setTimeout(() => {
        cancel.missed = true;
        void backend.close({ gently: false });
      }, this.#context.config.timeouts.cancelMs);
    }
    this.asks.close();
  }

  async steer(text: string): Promise<{ turnId: string }> {
    const [backend, turnId] = [this.#prompted, this.#turnId];
    backend?.assertCapable('steer');
    if (!backend || !turnId || this.#cancel) throw notActive();
    await backend.steer(turnId, text);
    this.#journal.append({ type: 'steer', text });
    return { turnId };
  }

  async #drive(): Promise<void> {
    const { active, news, backends, log } = this.#context;
    const outcome = await this.#perform();
    this.asks.close();
    this.asks.deliveries.close();
    try {
      this.#settle(outcome);
      log(`run ${this.#runId} ${outcome.state}${outcome.error ? ` (${outcome.error.code})` : ''}`);
    } catch (error) {
      log(`run ${this.#runId} ended, and its outcome is not stored: ${messageOf(error)}`);
    }
    this.#journal.close();
    this.#releaseBackend();
    active.delete(this.#runId);
    news.announce(this.#runId);
    // Not at once, when a new process would slow the reply and the next turn.
    setTimeout(() => active.size === 0 && backends.prewarm(this.#order.provider), prewarmAfterMs).unref();
  }

  async #perform(): Promise<Outcome> {
    let prepared: { backend: Backend; blocks: string[] } | undefined;
    try {
      prepared = await this.#prepare();
    } catch (error) {
      return { state: 'failed', text: '', error: toDockError(error, 'launch_failed') };
    }
    if (!prepared) return { state: 'cancelled', text: '', error: this.#cancel?.cause };
    const outcome = await this.#converse(prepared.backend, prepared.blocks);
    if (outcome.state === 'completed' || outcome.state === 'failed') return withinAnswerLimit(outcome);

    const dead = await (outcome.state === 'cancelled' ? prepared.backend.endCommands() : prepared.backend.close());
    if (dead && !this.#cancel?.missed)
      return withinAnswerLimit({ ...outcome, error: outcome.error ?? this.#cancel?.cause });
    const problem = dead
      ? 'The agent did not confirm the cancel, and was ended.'
      : 'Some of its commands could not be ended.';
    const cause = this.#cancel?.cause;
    return {
      state: 'unknown',
      text: '',
      error: new DockError('cancel_unconfirmed', cause ? `${cause.message} ${problem}` : problem),
    };
  }

  /** Does all that comes before the prompt. Returns nothing if the run was cancelled meanwhile. */
  async #prepare(): Promise<{ backend: Backend; blocks: string[] } | undefined> {
    const { backends, files, store } = this.#context;
    const { input, provider, mode = null, staged, previous } = this.#order;
    const model = input.model ?? previous?.model ?? null;
    const effort = input.effort ?? previous?.effort ?? null;
    try {
      const backend = await backends.acquire(this.#order);
      this.#backend = backend;
      if (model) await backend.choose('model', model);
      if (effort) await backend.choose('effort', effort);
      if (this.#cancel) return undefined;

      const { threadId } = backend;
      const folder = folderOf(backend);
      const notes = staged?.hasInputs || input.outputs ? [files.placeRun(folder, this.#runId, staged)] : [];
      this.#filesFolder = notes.length > 0 ? folder : undefined;
      this.#journal.commit({ type: 'state', state: 'running' }, () => {
        store.runs.markDispatched(this.#runId, threadId, this.#filesFolder ?? null);
        const { session } = input;
        if (session) store.sessions.save({ session, provider: provider.key, threadId, folder, mode, model, effort });
      });
      this.#wasDispatched = true;
      this.#prompted = backend;
      return { backend, blocks: [input.prompt, ...notes] };
    } finally {
      if (staged) remove(staged.path);
    }
  }

  async #converse(backend: Backend, blocks: string[]): Promise<Outcome> {
    const { silenceMs } = this.#context.config.timeouts;
    const silence = setTimeout(() => {
      if (this.asks.pending.length > 0) silence.refresh();
      else this.cancel(new DockError('agent_silent', `The agent sent nothing for ${silenceMs} ms.`));
    }, silenceMs);
    const thenListen = <T>(answer: Promise<T>) => answer.finally(() => this.#prompted && silence.refresh());
    const turn: Turn = {
      runId: this.#runId,
      blocks,
      emit: (event) => this.#journal.append(event),
      heard: () => silence.refresh(),
      began: (turnId) => {
        this.#turnId = turnId;
        this.#journal.noteTurn(turnId);
      },
      received: (key) => this.asks.deliveries.received(key),
      approve: (...question) => thenListen(this.asks.raiseApproval(...question)),
      elicit: (...question) => thenListen(this.asks.raiseElicitation(...question)),
      callTool: (...call) => thenListen(this.asks.raiseToolCall(...call)),
    };
    const outcome = await backend.prompt(turn);
    this.#prompted = undefined;
    this.asks.close();
    clearTimeout(silence);
    clearTimeout(this.#cancel?.deadline);
    return outcome;
  }

  #settle(outcome: Outcome): void {
    const { store, files } = this.#context;
    const { input, previous } = this.#order;
    const fileBytes = this.#filesFolder ? files.bytesOfRun(this.#filesFolder, this.#runId) : 0;
    if (outcome.usage) this.#journal.append({ type: 'usage', usage: outcome.usage });
    this.#journal.commit({ type: 'state', state: outcome.state }, () => {
      store.runs.settle(this.#runId, outcome, fileBytes);
      // A thread without a turn cannot be resumed, and holds nothing to continue.
      if (outcome.unbegun && input.session && !previous) store.sessions.remove(input.session);
    });
  }

  #releaseBackend(): void {
    const { store, backends, stopping } = this.#context;
    const { session } = this.#order.input;
    const backend = this.#backend;
    if (!backend) return;
    // A turn that was not sent may have left it on a model that the session does not have.
    const isStale = !this.#wasDispatched && backend.capabilities.sessionResume;
    const isWanted = backend.alive && !isStale && !stopping && session && store.sessions.find(session);
    if (isWanted) backends.keep(backend, this.#order);
    else void backend.close();
  }
}

export function notActive(): DockError {
  return new DockError('run_not_active', 'The turn is over or has not begun, so nothing was sent to the agent.');
}
