const KiB = 1024;
const MiB = 1024 * KiB;

/** Past one of these comes a quick, typed refusal, and other runs go on. */
export const limits = {
  /** A prompt, or the text of one steer. */
  promptBytes: 8 * MiB,
  /** The final answer. A longer one fails the run. */
  answerBytes: 8 * MiB,
  /** Inputs and skills together; outputs have the same allowance. */
  filesPerRun: 64,
  /** The size of those files together. */
  fileBytesPerRun: 16 * MiB,
  /** The relative path of one file. */
  pathBytes: 240,
  /** The caller's tools. */
  toolsPerRun: 100,
  /** A tool's result with its `deliveryContext`. */
  toolResultBytes: 1 * MiB,
  /** One frame. It holds a prompt or an answer of the full size even when JSON has to escape every character. */
  frameBytes: 56 * MiB,
  /** The nesting of one frame. */
  frameDepth: 64,
  /** The values in one frame. Parsing costs by the value: nothing but brackets would stall every link for seconds. */
  frameValues: 1_000_000,
  /** Unanswered requests on one link. */
  requestsInFlight: 1024,
  /** Replies that a peer has not read yet. Past this it is disconnected. */
  unreadBytes: 256 * MiB,
  /** The events in one reply to `events`. */
  pageEvents: 1000,
  /** The size of that page, unless it holds a single event. */
  pageBytes: 1 * MiB,
  /** Events that the store has refused so far. Past this the run is stopped. */
  unstoredEventBytes: 32 * MiB,
  /** Approvals, questions and tool calls that are open at once in a run. */
  asksPerRun: 64,
  /** The size of those together. One that would pass it is denied. */
  askBytesPerRun: 24 * MiB,
  /** Uploads whose run has not been executed. */
  stagedUploads: 64,
  /** A config, credential, certificate or receipt file. */
  configBytes: 1 * MiB,
  /** Connections that have not shown a credential. Past this the oldest is dropped. */
  unauthenticatedConnections: 256,
  /** How long a connection may take to show one. */
  unauthenticatedMs: 10_000,
  /** The longest that one `events` request waits for news. */
  pollMs: 25_000,
  /** A log file. One older file is kept beside it. */
  logBytes: 5 * MiB,
} as const;

/** The device's owner can change each of these under `timeouts` in the daemon's config. */
export const defaultTimeouts = {
  /** How long an approval or a question waits before it is denied. */
  approvalMs: 30 * 60_000,
  /** How long a caller's tool may take. */
  toolCallMs: 5 * 60_000,
  /** How long a caller that lost its link in the middle of a tool call has to come back. */
  callerReturnMs: 15_000,
  /** How long an idle agent is kept warm. Its session is resumed at the next turn. */
  idleReleaseMs: 10 * 60_000,
  /** How long an agent may take to start, or to open a session. */
  agentStartMs: 60_000,
  /** How long an agent has to confirm a cancel before it is ended and the run becomes `unknown`. */
  cancelMs: 10_000,
  /** How long an agent may send nothing, while nothing is asked of the caller, before it is cancelled. */
  silenceMs: 30 * 60_000,
  /** How long to wait for the agent to show that it received an answer. */
  deliveryMs: 5000,
};

export type Timeouts = typeof defaultTimeouts;
