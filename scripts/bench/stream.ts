import assert from 'node:assert/strict';
import { join } from 'node:path';
import { marker } from '../../harness/model/marker.ts';
import type { Dock } from '../../runtime/client/index.ts';
import type { Row } from '../lib/bench-table.ts';
import { type LocalAgent, LocalDock } from '../lib/local-dock.ts';
import { bareAcp, peerAgent } from '../lib/peers.ts';
import { interleave } from '../lib/sampling.ts';
import { memoryMiB } from '../lib/usage.ts';

const chunks = 100_000;
const text = 'a chunk ';
const streaming: LocalAgent = { name: 'scripted', scriptOf: () => [{ stream: { text, times: chunks, chunks } }] };

export default async function stream(folder: string): Promise<Row[]> {
  await using local = await LocalDock.start(join(folder, 'dock'), streaming);
  await using forBare = await peerAgent(join(folder, 'bare'), streaming);
  const [app, viaBare] = [await local.connect(), await bareAcp(forBare)];
  const [early, late]: [number[], number[]] = [[], []];
  const noteMemory = (count: number) => {
    if (count === chunks / 10) early.push(memoryMiB(local.daemon?.pid));
    if (count === chunks) late.push(memoryMiB(local.daemon?.pid));
  };
  const before = memoryMiB(local.daemon?.pid);
  const times = await interleave(
    {
      ours: () => receive(app, noteMemory),
      theirs: async () => assert.equal(await viaBare(marker('stream')), text.repeat(chunks)),
    },
    { rounds: 5 },
  );
  const memory = { ours: late, theirs: early, unit: 'MiB', target: { atMost: 1.25 } };
  return [
    { work: '100,000 chunks, stored and delivered', ...times, beside: 'bare ACP', target: { atMost: 2 } },
    { work: "The daemon's memory at the last of them", ...memory, beside: 'at the 10,000th' },
    {
      work: 'Its peak over all the runs',
      ours: [memoryMiB(local.daemon?.pid, 'VmHWM')],
      beside: 'before the first',
      theirs: [before],
      unit: 'MiB',
    },
  ];
}

async function receive(app: Dock, counted: (count: number) => void): Promise<void> {
  let count = 0;
  const { state } = await app.run({
    prompt: marker('stream'),
    session: 'stream',
    onEvent: ({ type }) => void (type === 'text' && counted(++count)),
  });
  assert.deepEqual([state, count], ['completed', chunks]);
}
