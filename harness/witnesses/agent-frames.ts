import { ChildProcess } from 'node:child_process';
import { splitLines } from '../../runtime/protocol/lines.ts';
import type { EntryOf } from '../history/entries.ts';
import { findMarker } from '../model/marker.ts';
import { parseOrEmpty } from './looks.ts';
import type { Post } from './post.ts';
import { spy } from './spy.ts';
import type { StoreReader } from './store-reader.ts';

type Frame = Omit<EntryOf<'agent'>, 'seq' | 'ms' | 'by' | 'pid' | 'type' | 'backend'>;

const names: Record<string, Frame['name']> = {
  initialize: 'initialize',
  'session/new': 'newSession',
  'session/resume': 'resume',
  'session/load': 'resume',
  'session/set_mode': 'setMode',
  'session/prompt': 'prompt',
  'session/cancel': 'cancel',
};

/** Records the ACP frames between the daemon and each process that it starts. */
export function watchAgents(post: Post, store: StoreReader): void {
  spy(ChildProcess.prototype, 'spawn', (call, child) => {
    const result = call();
    if (child.pid) watchAgent(post, store, child, child.pid);
    return result;
  });
}

function watchAgent(
  { record, trap }: Post,
  store: StoreReader,
  { stdin, stdout }: ChildProcess,
  backend: number,
): void {
  if (!stdin || !stdout) return;
  const note = (frame: Frame) => record({ type: 'agent', backend, ...frame });
  let turn: Pick<Frame, 'id' | 'run' | 'runId'> = {};

  const describeSent = (line: string): Frame | undefined => {
    const { id, method, params, result } = parseOrEmpty(line);
    const name = result?.outcome ? 'decision' : names[method];
    if (name === 'decision') return { ...turn, name, id: String(id), optionId: result.outcome.optionId };
    if (name !== 'prompt') return name && { name, sessionId: params?.sessionId, ...(name === 'cancel' && turn) };
    const blocks: { text?: string; _meta?: { seatrial?: { runId?: string } } }[] = params.prompt;
    const runId = blocks[0]?._meta?.seatrial?.runId;
    turn = { id: String(id), runId, run: findMarker(blocks.map(({ text }) => text).join('\n')) };
    return { ...turn, name, sessionId: params.sessionId, stored: store.stateOf(`${runId}`) !== null };
  };

  spy(stdin, 'write', (call, _stdin, [chunk]) => {
    const frame = describeSent(Buffer.from(chunk as Uint8Array).toString());
    if (!frame) return call();
    // A back end that is started ahead of need is initialized as timing has it.
    const labels = frame.name === 'initialize' ? [] : [frame.name];
    return trap.around({ operation: 'agent', labels }, () => {
      note(frame);
      return call();
    });
  });

  const onLine = (line: string) => {
    const { id, method, params, result, error } = parseOrEmpty(line);
    if (method === 'session/request_permission') {
      const offered: { optionId: string; kind: string }[] = params?.options ?? [];
      const options = offered.map(({ optionId, kind }) => ({ optionId, kind }));
      note({ ...turn, name: 'ask', id: String(id), toolCallId: params?.toolCall?.toolCallId, options });
    } else if (method === undefined && String(id) === turn.id) {
      trap.around({ operation: 'agent', labels: ['stop'] }, () =>
        note({ ...turn, name: 'stop', reason: error ? 'error' : String(result?.stopReason) }),
      );
    }
  };
  const feed = splitLines(Number.POSITIVE_INFINITY, onLine, () => {});
  spy(stdout, 'push', (call, _stdout, [chunk]) => {
    if (chunk) feed(chunk as Buffer);
    return call();
  });
}
