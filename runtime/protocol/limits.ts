const KiB = 1024;
const MiB = 1024 * KiB;

/** Past one of these comes a quick, typed refusal, and other runs go on. */
export const limits = {
  promptBytes: 8 * MiB,
  answerBytes: 8 * MiB,
  /** Inputs and skills together; outputs have the same allowance. */
  filesPerRun: 64,
  fileBytesPerRun: 16 * MiB,
  pathBytes: 240,
  toolsPerRun: 100,
  toolResultBytes: 1 * MiB,
  /** Holds a prompt or an answer of the full size even when JSON has to escape every character. */
  frameBytes: 56 * MiB,
  frameDepth: 64,
  requestsInFlight: 1024,
  /** Replies that a peer has not read yet. Past this it is disconnected. */
  unreadBytes: 256 * MiB,
  pageEvents: 1000,
  pageBytes: 1 * MiB,
  /** Events that the store has refused so far. Past this the run is stopped. */
  unstoredEventBytes: 32 * MiB,
  asksPerRun: 64,
  /** Uploads whose run has not been executed. */
  stagedUploads: 64,
  configBytes: 1 * MiB,
  unauthenticatedConnections: 256,
  unauthenticatedMs: 10_000,
  /** The longest that one `events` request waits for news. */
  pollMs: 25_000,
  logBytes: 5 * MiB,
} as const;

/** The device's owner can change each of these under `timeouts` in the daemon's config. */
export const defaultTimeouts = {
  approvalMs: 30 * 60_000,
  toolCallMs: 5 * 60_000,
  /** How long a caller that lost its link in the middle of a tool call has to come back. */
  callerReturnMs: 15_000,
  idleReleaseMs: 10 * 60_000,
  agentStartMs: 60_000,
  /** How long an agent has to confirm a cancel before it is ended and the run becomes `unknown`. */
  cancelMs: 10_000,
  /** How long an agent may send nothing, while nothing is asked of the caller, before it is cancelled. */
  silenceMs: 30 * 60_000,
  /** How long to wait for the agent to show that it received an answer. */
  deliveryMs: 5000,
};

export type Timeouts = typeof defaultTimeouts;
