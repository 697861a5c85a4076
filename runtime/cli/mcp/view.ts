import type { Run } from '../../client/index.ts';

/** Begins the id of a review's session. That is how a later process knows a review, and its later turns. */
export const reviewPrefix = 'review-';

/** An answer may be 8 MiB, which is more than a model can take in one result. */
const pageChars = 32_000;

/** A run as a model needs it: one page of its answer, and what to do next. */
export function viewRun(key: string, receipt: string, run: Run, offset = 0) {
  const { runId, nodeId, provider, session, state, text, error, pending, usage } = run;
  const nextOffset = offset + pageChars < text.length ? offset + pageChars : undefined;
  const next = nextOffset ? 'The answer goes on: call wait with this nextOffset as its offset.' : advise(run, receipt);
  const page = text.slice(offset, nextOffset);
  return { key, state, next, pending, error, runId, nodeId, provider, session, usage, nextOffset, text: page };
}

function advise({ state, pending }: Run, receipt: string): string | undefined {
  if (pending.length > 0) return 'The run waits for an answer: call reply, then wait.';
  if (state === 'running') return 'The run goes on: call wait. Do not start it under another key.';
  if (state !== 'unknown') return undefined;
  return `The work may have been done. Do not start it under another key: call wait again, or have a person run "dock client reconcile" with the receipt ${receipt}`;
}
