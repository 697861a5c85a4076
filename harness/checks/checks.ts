import { atMostOnce } from './at-most-once.ts';
import { cancelStops } from './cancel-stops.ts';
import type { Check } from './check.ts';
import { exactApproval } from './exact-approval.ts';
import { honestOutcome } from './honest-outcome.ts';
import { leavesNothing } from './leaves-nothing.ts';
import { orderedEvents } from './ordered-events.ts';
import { privacy } from './private.ts';
import { readOnlyRecovery } from './read-only-recovery.ts';
import { receiptFirst } from './receipt-first.ts';
import { sameSession } from './same-session.ts';
import { storedFirst } from './stored-first.ts';
import { watchingIsFree } from './watching-is-free.ts';

/** Every one is applied to the history of every scenario. */
export const checks: Check[] = [
  atMostOnce,
  receiptFirst,
  storedFirst,
  honestOutcome,
  watchingIsFree,
  exactApproval,
  cancelStops,
  sameSession,
  readOnlyRecovery,
  orderedEvents,
  privacy,
  leavesNothing,
];
