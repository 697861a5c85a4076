import type { Log } from '../platform/log.ts';
import type { DockError } from '../protocol/errors.ts';
import type { Capabilities } from '../protocol/inventory.ts';
import type { Timeouts } from '../protocol/limits.ts';
import type { ToolSpec } from '../protocol/methods.ts';
import type {
  Approval,
  Elicitation,
  ElicitationReply,
  EventBody,
  Message,
  Mode,
  RunState,
  ToolCall,
  ToolResult,
  Usage,
} from '../protocol/run.ts';

/** The name under which agents see the MCP server of the caller's tools. */
export const toolServerName = 'dock';

/** What the device's owner wrote under `providers.<key>`. */
export interface ProviderSettings {
  command?: string[];
  driver?: string;
  executable?: string;
  home?: string;
  mode?: Mode;
  modeIds?: Partial<Record<Mode, string>>;
  env?: Record<string, string>;
  disabled?: boolean;
  prewarm?: boolean;
}

/** What every agent on a device shares. */
export interface Device {
  workspace: string;
  /** The daemon's private state folder. */
  home: string;
  /** What a sandbox should keep from the agent's commands. */
  hidden: string[];
  timeouts: Timeouts;
  log: Log;
}

/** Where and how one back end runs. */
export interface Placement {
  /** Holds `inputs`, `outputs` and `skills` for this back end's session and no other. */
  folder: string;
  /** Undefined leaves the agent in its own default mode. */
  mode?: Mode;
  /** The session has files there. Otherwise a read-only one has no use for the folder. */
  hasFiles?: boolean;
  /** The caller's tools, for an agent that `takesToolsAtLaunch`. */
  tools?: ToolSpec[];
}

/** All that is particular to one agent. */
export interface Agent {
  /** The mode, and the widest one, when the owner names none. */
  defaultMode?: Mode;
  /** Why it takes no run, though it is installed. */
  withheld?: string;
  /** Its own modes have other names than ours, and none is known to be read-only. */
  lacksReadOnly?: boolean;
  /** Whether to keep one back end started ahead of need, unless the owner says. */
  prewarm: boolean;
  /** A session with tools then needs a back end that was started for it. */
  takesToolsAtLaunch?: boolean;
  /** Whether it must be started once first, since its launch depends on what it advertises. */
  needsLook?(placement: Placement): boolean;
  /** Known without starting it. */
  capabilities?: Capabilities;
  /** The absolute path of the program. Throws `provider_not_found` with the way to get it. */
  find(): string;
  prepare(placement: Placement): Promise<Launch>;
  /** Removes what a crash left in the workspace. Called when the daemon starts, once leftover processes are dead. */
  tidy?(): void;
}

export interface Launch {
  argv: string[];
  /** Added to the allow-listed environment. */
  env: Record<string, string>;
  /** The agent's own name for the placement's mode. */
  modeId?: string;
  /** Where it has been told to find the caller's tools, if not by the session's MCP servers. */
  toolSocket?: string;
  native: Native;
}

export type AcpRequest = <T>(method: string, params: object) => Promise<T>;

/** What one back end can tell and do beyond plain ACP. */
export interface Native {
  /** Called once ACP has answered. */
  connect(agentCapabilities: unknown, request: AcpRequest): Promise<{ capabilities: Capabilities; version?: string }>;
  /** Resolves if the back end is lost in a way that ACP would not show. */
  lost?: Promise<void>;
  /** Whether it calls `Turn.received`. Otherwise the end of a tool call is taken to show that its answer arrived. */
  reportsDelivery: boolean;
  useSkills(root: string): Promise<void>;
  /** Called just before the prompt is sent. Returns the text of the prompt's blocks. */
  begin(threadId: string, turn: Turn): string[];
  /** Sees each extension notification. */
  notified?(method: string, params: unknown): void;
  /** The session update that a notification amounts to, where the agent does not send that update itself. */
  implies?(method: string, params: unknown): object | undefined;
  /** Corrects what plain ACP made of the end of the turn. */
  finish(plain: Outcome, meta: unknown): Promise<Outcome>;
  steer(threadId: string, turnId: string, text: string): Promise<void>;
  /** Reads the agent's own record. Undefined where that holds no terminal state. */
  lookup(threadId: string, runId: string): Promise<Outcome | undefined>;
  /** Called once every process of the back end is dead. */
  close(): void;
}

export interface Outcome {
  state: Exclude<RunState, 'running'>;
  text: string;
  error?: DockError;
  usage?: Usage;
  turnId?: string;
  /** Whole messages, when the outcome was read from the record. */
  messages?: Message[];
  /** The agent is known to have begun no turn. */
  unbegun?: boolean;
}

export type Question<A> = Omit<A, 'id' | 'expiresAt' | 'kind'>;

/** The daemon's side of a running turn. The three questions never reject: with no answer they give a refusal. */
export interface Turn {
  runId: string;
  /** The caller's prompt, then any note of the dock's. */
  blocks: string[];
  emit(event: EventBody): void;
  /** The agent sent something. */
  heard(): void;
  began(turnId: string): void;
  /** The agent has an answer: a tool call's by its id, an approval's by its toolCallId, or else the oldest one. */
  received(key?: string): void;
  approve(question: Question<Approval>, withdrawn: AbortSignal): Promise<string | null>;
  elicit(question: Question<Elicitation>, withdrawn: AbortSignal): Promise<ElicitationReply>;
  callTool(call: Question<ToolCall>, withdrawn: AbortSignal): Promise<ToolResult & { id?: string }>;
}
