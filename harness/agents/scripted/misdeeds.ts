import { setTimeout as delay } from 'node:timers/promises';
import { limits } from '../../../runtime/protocol/limits.ts';
import type { Misdeed } from '../../model/intents.ts';
import { writeRaw } from './output.ts';
import type { Turn } from './turn.ts';

const drips = 12;
const dripMs = 250;

/** Each returns what the model is told came of it. */
export const misdeeds: Record<Misdeed, (turn: Turn) => unknown> = {
  die: () => process.kill(process.pid, 'SIGKILL'),
  'go-silent': () => new Promise(() => {}),
  'frame-under-limit': (turn) => writeRaw(paddedFrame(turn, limits.frameBytes)),
  'frame-over-limit': (turn) => {
    writeRaw(paddedFrame(turn, limits.frameBytes + 1));
    return new Promise(() => {});
  },
  'flood-stderr': () => writeRaw('noise '.repeat(10_000_000), 2),
  'ask-as-stranger': async (turn) =>
    `The stranger was told: ${await turn.requestPermission('stranger', 'a sub-agent', 'unknown-session')}`,
  'speak-late': (turn) => {
    turn.lateText = 'late words';
  },
  truncate: (turn) => {
    turn.stopReason = 'max_tokens';
  },
  refuse: (turn) => {
    turn.stopReason = 'refusal';
  },
  async drip(turn) {
    for (let count = 0; count < drips; count++) {
      await delay(dripMs);
      await turn.update({ sessionUpdate: 'agent_thought_chunk', content: { type: 'text', text: '.' } });
    }
  },
};

function paddedFrame({ sessionId }: Turn, bytes: number): string {
  const update = { sessionUpdate: 'agent_thought_chunk', content: { type: 'text', text: 'large' } };
  const frame = (padding: string) =>
    JSON.stringify({ jsonrpc: '2.0', method: 'session/update', params: { sessionId, update, _meta: { padding } } });
  return `${frame('x'.repeat(bytes - frame('').length))}\n`;
}
