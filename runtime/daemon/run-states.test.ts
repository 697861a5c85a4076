// The daemon's own admission, runs, recovery and SQLite store, against a small model. The test plays the agent.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as settle } from 'node:timers/promises';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { DockError } from '../protocol/errors.ts';
import { defaultTimeouts } from '../protocol/limits.ts';
import { admit } from './admission.ts';
import { Files } from './files.ts';
import { forgetSession } from './housekeeping.ts';
import { News } from './news.ts';
import { describeRun } from './reading.ts';
import { acknowledge, reconcile, recoverRuns } from './recovery.ts';
import { Store } from './store/store.ts';

const maxRuns = 2;
const home = mkdtempSync(join(tmpdir(), 'states-'));
const store = new Store(home);
afterAll(() => {
  store.close();
  rmSync(home, { recursive: true });
});

const id = fc.constantFrom('a', 'b', 'c');
const ending = fc.constantFrom('completed', 'failed', 'cancelled');
const command = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('execute'), id, fc.constantFrom('one', 'one', 'two')) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('open'), id) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('end'), id, fc.oneof(ending, fc.constant('unknown'))) },
  fc.tuple(fc.constant('record'), id, ending),
  fc.tuple(fc.constantFrom('cancel', 'reconcile', 'reconcile', 'acknowledge'), id),
  fc.tuple(fc.constantFrom('restart', 'forget')),
);

/** Runs `a` and `b` share a session. */
const sessionOf = (run) => (run === 'c' ? undefined : 'chat');

/** What the design promises. Each method returns the code of its refusal, if it has one. */
class Model {
  runs = {};

  execute(run, prompt) {
    const known = this.runs[run];
    if (known) return known.prompt === prompt ? this.#missing(run) : 'conflict';
    const refusal = sessionOf(run) && this.#sessionRefusal();
    if (refusal) return refusal;
    if (Object.values(this.runs).filter(({ state }) => state === 'running').length >= maxRuns) return 'busy';
    this.runs[run] = { prompt, state: 'running', prompts: 0 };
  }

  open(run) {
    const it = this.runs[run];
    if (it?.state !== 'running' || it.prompts > 0) return;
    if (it.isCancelled) it.state = 'cancelled';
    else it.prompts = 1;
  }

  end(run, state) {
    if (this.runs[run]?.state === 'running' && this.runs[run].prompts > 0) this.runs[run].state = state;
  }

  record(run, state) {
    if (this.runs[run]?.prompts > 0) this.runs[run].recorded ??= state;
  }

  cancel(run) {
    if (this.runs[run]) this.runs[run].isCancelled = true;
  }

  reconcile(run) {
    const it = this.runs[run];
    if (it?.state === 'unknown') it.state = it.recorded ?? 'unknown';
    return this.#missing(run);
  }

  acknowledge(run) {
    if (this.runs[run]?.state !== 'unknown') return this.#missing(run) ?? 'conflict';
    this.runs[run].isAcknowledged = true;
  }

  restart() {
    for (const it of Object.values(this.runs)) {
      if (it.state === 'running') it.state = it.prompts === 0 ? 'failed' : (it.recorded ?? 'unknown');
    }
  }

  forget() {
    const refusal = this.#sessionRefusal();
    for (const it of refusal ? [] : this.#session()) it.state = 'run_forgotten';
    return refusal;
  }

  #session() {
    return [this.runs.a, this.runs.b].filter(Boolean);
  }

  #sessionRefusal() {
    if (this.#session().some(({ state }) => state === 'running')) return 'busy';
    if (this.#session().some((it) => it.state === 'unknown' && !it.isAcknowledged)) return 'session_blocked';
  }

  #missing(run) {
    if (!this.runs[run]) return 'run_not_found';
    if (this.runs[run].state === 'run_forgotten') return 'run_forgotten';
  }
}

/** The real thing. Every trial has its own runIds and session in the one store. */
class Device {
  prompts = { a: 0, b: 0, c: 0 };
  #prefix = crypto.randomUUID();
  #recorded = {};
  #opening;
  #turns;
  #context;

  constructor() {
    this.restart();
  }

  execute(run, prompt) {
    const session = sessionOf(run) && this.#prefix;
    admit(this.#context, { runId: this.#prefix + run, prompt, session });
  }

  open(run) {
    this.#opening[run]?.();
  }

  end(run, state) {
    this.#turns[run]?.({
      state,
      text: '',
      error: state === 'unknown' ? new DockError('agent_lost', 'Gone.') : undefined,
    });
  }

  record(run, state) {
    if (this.prompts[run] > 0) this.#recorded[run] ??= { state, text: '' };
  }

  cancel(run) {
    this.#context.active.get(this.#prefix + run)?.cancel();
  }

  reconcile = (run) => reconcile(this.#context, this.#prefix + run);
  acknowledge = (run) => acknowledge(this.#context, this.#prefix + run);
  forget = () => forgetSession(this.#context, this.#prefix);

  /** Like a SIGKILL: whatever the old daemon waits for never comes. */
  restart() {
    [this.#opening, this.#turns] = [{}, {}];
    const backend = {
      threadId: 'thread',
      capabilities: {},
      placement: { folder: '' },
      prompt: ({ runId }) => {
        this.prompts[runId.at(-1)]++;
        return new Promise((resolve) => Object.assign(this.#turns, { [runId.at(-1)]: resolve }));
      },
      lookup: async (_thread, runId) => this.#recorded[runId.at(-1)],
      cancel: async () => {},
      endCommands: async () => true,
      close: async () => true,
    };
    const provider = { key: 'agent', assertUsable() {}, describe: () => ({}), borrow: (use) => use(backend) };
    const acquire = ({ input }) =>
      new Promise((resolve) => {
        this.#opening[input.runId.at(-1)] = () => resolve({ ...backend, placement: { folder: input.runId } });
      });
    this.#context = {
      config: { maxRuns, timeouts: defaultTimeouts },
      log() {},
      store,
      files: new Files(home),
      providers: { get: () => provider },
      backends: { acquire, prewarm() {}, evict() {}, occupies: () => false },
      news: new News(),
      active: new Map(),
      reconciling: new Map(),
    };
    recoverRuns(this.#context);
  }

  stateOf(run) {
    try {
      return describeRun(this.#context, this.#prefix + run).state;
    } catch (error) {
      return error.code;
    }
  }
}

test('states, refusals and prompts follow the model through any order of events', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(command, { maxLength: 40, size: 'max' }), async (commands) => {
    const [model, device] = [new Model(), new Device()];
    for (const [name, ...args] of commands) {
      const refusal = await Promise.try(() => device[name](...args)).then(
        () => undefined,
        (error) => error.code ?? error,
      );
      await settle();
      expect(refusal).toBe(model[name](...args));
      seen.add(refusal);
      for (const run of ['a', 'b', 'c']) {
        const { state = 'run_not_found', prompts = 0 } = model.runs[run] ?? {};
        expect({ state: device.stateOf(run), prompts: device.prompts[run] }).toEqual({ state, prompts });
        seen.add(state);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  // A generator that never got there would prove nothing.
  const rare = ['completed', 'failed', 'cancelled', 'unknown', 'busy', 'conflict', 'session_blocked', 'run_forgotten'];
  expect(rare.filter((name) => !seen.has(name))).toEqual([]);
});
