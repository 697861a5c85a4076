import type { Approval, Delivery, Elicitation, ElicitationReply, Mode, RunEvent, ToolResult } from '../protocol/run.ts';

/** A run is named by the path of its receipt, or by its ids. Without `nodeId`, the only device is meant. */
export type RunRef = string | { runId: string; nodeId?: string };

export interface AskContext {
  /** Aborted when an answer is no longer wanted: it expired, was withdrawn, or someone else gave it. */
  signal: AbortSignal;
}

export interface ToolReply extends ToolResult {
  /** Any JSON value. It never reaches the agent, and comes back with the report of delivery. */
  deliveryContext?: unknown;
}

export interface Tool {
  description: string;
  /** JSON Schema of the input. The handler should still check what it gets. */
  inputSchema?: { type: 'object'; [keyword: string]: unknown };
  /** Agents may call a read-only tool without an approval. */
  readOnly?: boolean;
  /** A throw becomes an error result. */
  handler(input: Record<string, unknown>, context: AskContext): Eventually<string | ToolReply>;
}

export interface InputFile {
  /** Relative, with `/` between folders. */
  path: string;
  content: string | Uint8Array;
}

export interface Skill {
  name: string;
  /** One of them is `SKILL.md`. */
  files: InputFile[];
}

export interface CollectedFile {
  path: string;
  sha256: string;
  content: Uint8Array;
}

export interface WatchOptions {
  /** Called in order, once for each event. The next one waits for the promise that this returns. */
  onEvent?(event: RunEvent): unknown;
  /** Return one of the offered optionIds, or null to deny. `'wait'` leaves approvals for someone else to answer. */
  onApproval?: ((approval: Approval, context: AskContext) => Eventually<string | null>) | 'deny' | 'wait';
  onElicitation?: ((question: Elicitation, context: AskContext) => Eventually<ElicitationReply>) | 'deny' | 'wait';
  /** Called once for each answer and tool result, with whether the agent was seen to receive it. */
  onDelivery?(delivery: Delivery): void;
  tools?: Record<string, Tool>;
  /** Stops the watching, not the run. */
  signal?: AbortSignal;
}

export interface AttachOptions extends WatchOptions {
  /** Start after the event with this number. */
  after?: number;
}

export interface RunOptions extends WatchOptions {
  prompt: string;
  provider?: string;
  /** Runs with the same key are turns of one conversation. */
  session?: string;
  model?: string;
  effort?: string;
  mode?: Mode;
  nodeId?: string;
  runId?: string;
  /** Where to write the receipt. If it exists and the input is the same, its run is joined. */
  receipt?: string;
  files?: InputFile[];
  skills?: Skill[];
  /** Give the agent a folder for `collect`. It has one anyway when there are `files`. */
  outputs?: boolean;
  /** Called once the receipt is on disk and before anything is sent. */
  onReceipt?(receipt: { path: string; runId: string; nodeId: string }): void;
}

export interface ConnectOptions {
  /** How long a watcher goes on trying to get a lost link back. The default is five minutes. */
  reconnectMs?: number;
}

type Eventually<T> = T | Promise<T>;
