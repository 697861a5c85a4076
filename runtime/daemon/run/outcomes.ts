import type { Outcome } from '../../drivers/driver.ts';
import { DockError } from '../../protocol/errors.ts';
import { limits } from '../../protocol/limits.ts';

/** An answer is given whole or not at all. */
export function withinAnswerLimit(outcome: Outcome): Outcome {
  if (Buffer.byteLength(outcome.text) <= limits.answerBytes) return outcome;
  const error = new DockError('output_too_large', `The agent's answer is longer than ${limits.answerBytes} bytes.`);
  return { ...outcome, state: outcome.state === 'completed' ? 'failed' : outcome.state, text: '', messages: [], error };
}

/** The outcome of a run that is stored as running while nothing drives it. */
export function orphanOutcome(wasDispatched: boolean, cause: 'daemon_stopped' | 'not_stored'): Outcome {
  if (!wasDispatched) {
    return {
      state: 'failed',
      text: '',
      error: new DockError('not_dispatched', 'The run ended before its prompt was sent.'),
    };
  }
  const what = cause === 'daemon_stopped' ? 'The daemon stopped during the run.' : 'The outcome could not be stored.';
  return { state: 'unknown', text: '', error: new DockError(cause, `${what} Reconcile it, or acknowledge it.`) };
}
