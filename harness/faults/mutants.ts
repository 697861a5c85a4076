import type { Mutant } from './mutation.ts';

/** Mistakes that a person could make, by the promise whose check must catch each. */
export const mutants: Mutant[] = [
  {
    id: 'resend-on-reconnect',
    promise: 'at-most-once',
    mistake: 'The SDK sends `execute` again when its link breaks',
    scenario: 'field/duplicate-after-restart',
    edits: [
      {
        find: 'this.#connection.call(address.nodeId, "execute", execute)',
        put: 'this.#connection.patiently(() => $&, this.#connection.closing)',
      },
    ],
  },
  {
    id: 'remember-only-active-runs',
    promise: 'at-most-once',
    mistake: 'The daemon looks for a duplicate only among the runs that are going on',
    scenario: 'run/duplicate-id',
    edits: [
      { find: 'if (existing) {', put: 'if (existing && context.active.has(runId)) {' },
      { find: 'INSERT INTO runs', put: 'INSERT OR REPLACE INTO runs' },
    ],
  },
  {
    id: 'ignore-other-input',
    promise: 'at-most-once',
    mistake: 'A known runId joins its run whatever the input',
    scenario: 'run/conflicting-id',
    edits: [{ find: 'existing.inputSha256 !== inputSha256', put: 'false' }],
  },
  {
    id: 'pass-call-to-next-caller',
    promise: 'at-most-once',
    mistake: 'A tool call whose caller died goes to the next one',
    scenario: 'tools/caller-dies',
    edits: [{ find: 'const sent = this.#sentCalls.get(ask.id);', put: 'const sent = undefined;' }],
  },
  {
    id: 'write-receipt-late',
    promise: 'receipt-first',
    mistake: '`prepare` is sent before the receipt is written',
    scenario: 'run/complete',
    edits: [
      {
        find: 'const { runId, nodeId } = await secureReceipt(',
        put: 'await this.#connection.call((await choose()).nodeId, "prepare", { runId: proposedId }); $&',
      },
    ],
  },
  {
    id: 'skip-receipt-sync',
    promise: 'receipt-first',
    mistake: 'The receipt is not synced',
    scenario: 'run/complete',
    edits: [{ find: 'syncToDisk(draft);', put: '' }],
  },
  {
    id: 'readable-receipt',
    promise: 'receipt-first',
    mistake: 'The receipt gets the usual mode of a file',
    scenario: 'tools/one-call',
    edits: [{ find: 'mode: 384, flag: "wx"', put: 'mode: 420, flag: "wx"', only: 'client' }],
  },
  {
    id: 'refresh-receipt',
    promise: 'receipt-first',
    mistake: 'A retry writes its receipt anew',
    scenario: 'run/duplicate-id',
    edits: [
      {
        find: 'const receipt = readReceipt(path);',
        put: '$& writeJsonFile(path, { ...receipt, createdAt: new Date().toISOString() }, { replace: true });',
      },
    ],
  },
  {
    id: 'skip-store-sync',
    promise: 'stored-first',
    mistake: 'The store does not wait for the disk',
    scenario: 'run/complete',
    edits: [{ find: 'synchronous = FULL', put: 'synchronous = OFF' }],
  },
  {
    id: 'commit-in-batches',
    promise: 'stored-first',
    mistake: 'Writes are committed together, a little later',
    scenario: 'run/complete',
    edits: [
      {
        find: 'this.#sql.atomically(change);',
        put: 'if (!this.#database.inTransaction) { this.#database.exec("BEGIN"); setTimeout(() => this.#database.exec("COMMIT"), 2000).unref(); } change();',
      },
    ],
  },
  {
    id: 'report-unstored-success',
    promise: 'stored-first',
    mistake: 'An outcome that could not be stored is reported all the same',
    scenario: 'recovery/reconcile',
    edits: [{ find: '...run, state: orphan.state', put: '...run, state: "completed"' }],
  },
  {
    id: 'trust-end-turn',
    promise: 'honest-outcome',
    mistake: "`end_turn` is taken for success, whatever the agent's own state",
    scenario: 'run/model-error',
    edits: [{ find: 'trueOutcome && plain.state === "completed" ?', put: 'false ?' }],
  },
  {
    id: 'truncation-is-success',
    promise: 'honest-outcome',
    mistake: 'Every stop reason but `cancelled` is a success',
    scenario: 'field/false-success',
    edits: [{ find: 'if (stopReason === "end_turn")', put: 'if (stopReason !== "cancelled")' }],
  },
  {
    id: 'lost-agent-is-failure',
    promise: 'honest-outcome',
    mistake: 'A run whose agent died is `failed`',
    scenario: 'recovery/agent-sigkill',
    edits: [{ find: 'state: "unknown", text: "", error: lost', put: 'state: "failed", text: "", error: lost' }],
  },
  {
    id: 'restart-is-failure',
    promise: 'honest-outcome',
    mistake: 'A restart marks running rows `failed`',
    scenario: 'field/approval-after-restart',
    edits: [
      {
        find: 'state: "unknown", text: "", error: new DockError(cause',
        put: 'state: "failed", text: "", error: new DockError(cause',
      },
    ],
  },
  {
    id: 'answer-with-commentary',
    promise: 'honest-outcome',
    mistake: 'The answer is all the streamed text',
    scenario: 'run/commentary',
    edits: [{ find: 'exactFinalAnswer ? end.text ?? "" : plain.text', put: 'plain.text' }],
  },
  {
    id: 'cancel-on-disconnect',
    promise: 'watching-is-free',
    mistake: 'The daemon cancels a run whose caller has gone',
    scenario: 'receipt/sigkill',
    edits: [{ find: 'run.answerers.leave(isGone);', put: '$& run.cancel();' }],
  },
  {
    id: 'cancel-on-interrupt',
    promise: 'watching-is-free',
    mistake: 'Ctrl-C cancels the run',
    scenario: 'receipt/sigint',
    edits: [
      {
        find: 'unknownRun(address, toDockError(error, "interrupted"), accepted)',
        put: 'this.cancel(address).then(() => $&)',
      },
    ],
  },
  {
    id: 'close-agents-with-link',
    promise: 'watching-is-free',
    mistake: 'The daemon ends its agents when it loses the server',
    scenario: 'field/half-open-link',
    edits: [{ find: 'lost: () => dismissWatchers(context, () => true)', put: 'lost: () => context.backends.close()' }],
  },
  {
    id: 'choose-by-kind',
    promise: 'exact-approval',
    mistake: 'The agent gets the first option of the chosen kind',
    scenario: 'field/approval-same-kind',
    edits: [{ find: 'raw.options.splice(0, raw.options.length, chosen);', put: '' }],
  },
  {
    id: 'widen-allow-once',
    promise: 'exact-approval',
    mistake: '"Allow once" is sent as "always allow"',
    scenario: 'approval/by-handler',
    edits: [
      {
        find: 'raw.options.splice(0, raw.options.length, chosen); return { outcome: chosen.kind };',
        put: 'return { outcome: chosen.kind.replace("once", "always") };',
      },
    ],
  },
  {
    id: 'fall-back-to-first-option',
    promise: 'exact-approval',
    mistake: 'A handler that gives no valid answer gets the first option',
    scenario: 'field/approval-bypassed',
    edits: [{ find: 'id === chosen) ?? null', put: 'id === chosen) ?? offered[0]' }],
  },
  {
    id: 'allow-on-expiry',
    promise: 'exact-approval',
    mistake: 'An approval that expires takes the default option',
    scenario: 'field/approval-expired',
    edits: [{ find: 'reason === "expired" ? denial(ask) : null', put: 'ask.options[0].optionId' }],
  },
  {
    id: 'leave-commands-running',
    promise: 'cancel-stops',
    mistake: "The agent's confirmation is taken to mean that its commands are dead",
    scenario: 'field/resume-neither',
    edits: [{ find: 'prepared.backend.endCommands()', put: 'true' }],
  },
  {
    id: 'unconfirmed-is-cancelled',
    promise: 'cancel-stops',
    mistake: 'An agent that had to be ended counts as cancelled',
    scenario: 'field/cancel-ignored',
    edits: [
      {
        find: 'state: "unknown", text: "", error: new DockError("cancel_unconfirmed"',
        put: 'state: "cancelled", text: "", error: new DockError("cancel_unconfirmed"',
      },
    ],
  },
  {
    id: 'answer-cancel-at-once',
    promise: 'cancel-stops',
    mistake: '`cancel` answers as soon as it has been passed on',
    scenario: 'cancel/running-command',
    edits: [
      {
        find: 'await active.get(runId)?.done; return describeRun(context, runId);',
        put: 'return { ...describeRun(context, runId), state: "cancelled" };',
      },
    ],
  },
  {
    id: 'fresh-session-when-resume-fails',
    promise: 'same-session',
    mistake: 'A session that cannot be resumed is replaced by a new one',
    scenario: 'field/resume-fails',
    edits: [{ find: 'this.#resume(threadId)', put: '$&.catch(() => this.#process.client.createSession())' }],
  },
  {
    id: 'set-mode-only-when-new',
    promise: 'same-session',
    mistake: 'The mode is not set again after a resume',
    scenario: 'session/cold-resume',
    edits: [{ find: '() => this.#setMode()', put: 'async () => threadId || this.#setMode()' }],
  },
  {
    id: 'forget-narrowed-mode',
    promise: 'same-session',
    mistake: "A later turn takes the owner's mode, not the session's",
    scenario: 'session/cold-resume',
    edits: [{ find: 'asked ?? (sessions ? widest : provider.mode)', put: 'asked ?? provider.mode' }],
  },
  {
    id: 'resume-to-reconcile',
    promise: 'read-only-recovery',
    mistake: 'Reconciling resumes the session in order to read it',
    scenario: 'recovery/reconcile',
    edits: [
      {
        find: '(backend) => backend.lookup(',
        put: 'async (backend) => (await backend.open({ threadId: row.threadId, tools: [] }), backend).lookup(',
      },
    ],
  },
  {
    id: 'prepare-before-status',
    promise: 'read-only-recovery',
    mistake: '`status` first sends `prepare`, to see whether the device is there',
    scenario: 'receipt/sigkill',
    edits: [
      {
        find: 'return this.#callOn(ref, "getExecution", {});',
        put: 'return this.#callOn(ref, "prepare", {}).then(() => this.#callOn(ref, "getExecution", {}));',
      },
    ],
  },
  {
    id: 'inclusive-cursor',
    promise: 'ordered-events',
    mistake: 'A page starts at the cursor, not after it',
    scenario: 'run/complete',
    edits: [{ find: 'AND seq > ? ORDER BY seq', put: 'AND seq >= ? ORDER BY seq' }],
  },
  {
    id: 'number-with-gaps',
    promise: 'ordered-events',
    mistake: 'Each batch of events skips a number',
    scenario: 'run/complete',
    edits: [{ find: 'this.last(runId) + 1', put: 'this.last(runId) + 2' }],
  },
  {
    id: 'ignore-cursor',
    promise: 'ordered-events',
    mistake: '`events` reads from the start, whatever the cursor',
    scenario: 'events/stream',
    edits: [{ find: 'let cursor = after;', put: 'let cursor = 0;' }],
  },
  {
    id: 'log-the-token',
    promise: 'private',
    mistake: 'The daemon logs what it connects with',
    scenario: 'run/complete',
    edits: [
      {
        find: 'const context = createContext(config, log);',
        put: '$& log(JSON.stringify(loadEndpoint(config)));',
      },
    ],
  },
  {
    id: 'inherit-environment',
    promise: 'private',
    mistake: "The agent gets the daemon's whole environment",
    scenario: 'run/complete',
    edits: [{ find: 'agentEnvironment(process.env, ownersEnv, launch.env)', put: '{ ...process.env, ...$& }' }],
  },
  {
    id: 'readable-store',
    promise: 'private',
    mistake: 'The store gets the usual mode of a file',
    scenario: 'run/complete',
    edits: [{ find: '"a", 384', put: '"a", 420' }],
  },
  {
    id: 'quote-stderr-whole',
    promise: 'private',
    mistake: "An agent's stderr is quoted with the owner's keys in it",
    scenario: 'field/secrets',
    edits: [{ find: 'argv: launch.argv, env, secrets', put: 'argv: launch.argv, env, secrets: []' }],
  },
  {
    id: 'trust-the-launcher',
    promise: 'leaves-nothing',
    mistake: 'Nothing is ended but what a live launcher still has as its children',
    scenario: 'field/orphans-without-launcher',
    edits: [{ find: 'function endLeftovers(home) {', put: '$& return Promise.resolve(true);' }],
  },
  {
    id: 'log-in-workspace',
    promise: 'leaves-nothing',
    mistake: "The daemon's log is written to the workspace",
    scenario: 'run/complete',
    edits: [{ find: 'home, "daemon.log"), echo', put: 'config.workspace, "daemon.log"), echo' }],
  },
];
