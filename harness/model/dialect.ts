import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import type { Mode } from '../../runtime/protocol/run.ts';
import type { Checklist, Misdeed } from './intents.ts';

/** A request to the model, whatever API it came through. */
export interface ModelRequest {
  /** The user's messages and the results of calls, in order. */
  items: ({ user: string } | { callId: string; result: string })[];
  /** It is not part of a turn, such as a request for a title. */
  background: boolean;
  threadId?: string;
  turnId?: string;
  mode?: Mode;
  model?: string;
  effort?: string;
  /** The names of the tools on offer. */
  tools?: string[];
}

/** A tool call in one agent's own terms. */
export interface Call {
  name: string;
  namespace?: string;
  /** A string goes to a free-form tool. */
  input: object | string;
}

export interface ModelReply {
  messages: { chunks: string[]; final: boolean }[];
  call?: Call & { id: string };
}

export const dialectNames = ['responses', 'chat', 'messages'] as const;

/** One model API. */
export interface Dialect {
  name: (typeof dialectNames)[number];
  /** How the path of its requests ends. */
  path: string;
  parse(body: unknown, headers: IncomingHttpHeaders): ModelRequest;
  send(response: ServerResponse, reply: ModelReply): void;
}

/** How an agent's model asks for each thing. One that the agent cannot do is left out. */
export interface Vocabulary {
  /** The only API that it may use. */
  dialect?: Dialect['name'];
  /** Then a request without tools is no sign of a background one. */
  offersNoTools?: boolean;
  shell(command: string, ask: boolean): Call;
  write?(path: string, content: string): Call;
  tool?(name: string, input: object): Call;
  mcp?(server: string, name: string, input: object): Call;
  checklist?(items: Checklist): Call;
  elicit?(mode: 'form' | 'url'): Call;
  misbehave?(misdeed: Misdeed): Call;
  /** The mode that a request shows, where its API does not say. */
  modeOf?(tools: string[]): Mode | undefined;
}
