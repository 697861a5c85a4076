import type { ErrorInfo } from './errors.ts';

export type RunState = 'running' | 'completed' | 'failed' | 'cancelled' | 'unknown';

/** From the narrowest to the widest. */
export const modes = ['read-only', 'workspace-write', 'full-access'] as const;
export type Mode = (typeof modes)[number];

export function isWider(mode: Mode, than: Mode): boolean {
  return modes.indexOf(mode) > modes.indexOf(than);
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  totalTokens: number;
}

export interface Run {
  runId: string;
  nodeId: string;
  provider: string | null;
  session: string | null;
  state: RunState;
  /** The final answer. Empty unless the run completed or was cut short. */
  text: string;
  native: { threadId: string | null; turnId: string | null };
  usage: Usage | null;
  error: ErrorInfo | null;
  /** Approvals and questions that wait for an answer. */
  pending: (Approval | Elicitation)[];
  /** The owner has accepted that the outcome stays `unknown`. */
  acknowledged: boolean;
}

interface Asked {
  id: string;
  expiresAt: string;
}

export interface ApprovalOption {
  optionId: string;
  name: string;
  kind: 'allow_once' | 'allow_always' | 'reject_once' | 'reject_always';
}

export interface Approval extends Asked {
  kind: 'approval';
  toolCallId: string;
  title: string;
  input: unknown;
  /** The agent's own options, unchanged. */
  options: ApprovalOption[];
}

export interface Elicitation extends Asked {
  kind: 'elicitation';
  mode: 'form' | 'url';
  message: string;
  /** The JSON Schema of a form. */
  schema?: unknown;
  url?: string;
}

export interface ToolCall extends Asked {
  kind: 'tool';
  name: string;
  input: Record<string, unknown>;
}

/** Something that the agent waits for the caller to answer. */
export type Ask = Approval | Elicitation | ToolCall;

export interface ElicitationReply {
  action: 'accept' | 'decline' | 'cancel';
  content?: Record<string, string | number | boolean | string[]>;
}

export interface ToolResult {
  text: string;
  isError?: boolean;
}

/** Whether the agent was seen to receive an answer. */
export interface Delivery {
  id: string;
  delivery: 'delivered' | 'unknown';
  deliveryContext?: unknown;
}

export interface ChecklistItem {
  text: string;
  status: 'pending' | 'in_progress' | 'completed' | 'cancelled';
}

/** A whole message, as the agent's own record holds it. */
export interface Message {
  phase: 'commentary' | 'final';
  text: string;
}

export type EventBody =
  | { type: 'text' | 'thought'; text: string }
  /** `in_progress` can come before the approval: it does not mean that a command has started. */
  | { type: 'activity'; toolCallId: string; title?: string; kind?: string; status?: string }
  | { type: 'checklist'; items: ChecklistItem[] }
  | { type: 'usage'; usage: Usage }
  | { type: 'ask'; ask: Ask }
  | { type: 'decision'; id: string; reason: 'answered' | 'expired' | 'withdrawn'; optionId?: string | null }
  | ({ type: 'delivery' } & Delivery)
  | { type: 'steer'; text: string }
  | ({ type: 'message' } & Message)
  | { type: 'state'; state: RunState };

export type RunEvent = EventBody & { seq: number };

export interface EventPage {
  events: RunEvent[];
  /** What this watcher has to answer. A tool call appears here once, ever. */
  asks: Ask[];
  /** Tool calls that went to this watcher over an earlier connection and still have no result. */
  awaited: string[];
  /** Present on the last page of a run that is no longer running. */
  run?: Run;
}

export interface OutputFile {
  path: string;
  bytes: number;
  sha256: string;
  base64: string;
}
