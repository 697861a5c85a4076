import assert from 'node:assert/strict';
import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Intent } from '../../harness/model/intents.ts';
import { marker } from '../../harness/model/marker.ts';
import { limits } from '../../runtime/protocol/limits.ts';
import type { Row } from '../lib/bench-table.ts';
import { dockClient } from '../lib/commands.ts';
import { through } from '../lib/echo.ts';
import { LocalDock } from '../lib/local-dock.ts';
import { interleave } from '../lib/sampling.ts';

/** Each run is a new session, or the earlier ones would be sent to the model again. */
export default async function sizes(folder: string): Promise<Row[]> {
  await using local = await LocalDock.start(join(folder, 'dock'), { name: 'scripted', scriptOf });
  const app = await local.connect();
  const rows: Row[] = [];
  const compare = async (what: string, limit: number, ways: Record<string, (bytes: number) => Promise<void>>) => {
    for (const [way, work] of Object.entries(ways)) {
      const contenders = { ours: () => work(limit), theirs: () => work(Math.floor(limit / 10)) };
      const samples = await interleave(contenders, { rounds: 3, warmUps: 0 });
      rows.push({
        work: `${limit / 2 ** 20} MiB ${what}, ${way}`,
        ...samples,
        beside: 'a tenth of it',
        target: { atMost: 12 },
      });
    }
  };
  const saved = (content: string | Buffer) => {
    const file = join(folder, randomUUID());
    writeFileSync(file, content);
    return file;
  };

  const prompt = (bytes: number) => marker('answer-1').padEnd(bytes, ' word');
  await compare('prompt', limits.promptBytes, {
    SDK: async (bytes) => assert.equal(await through(app)(prompt(bytes)), 'a'),
    CLI: async (bytes) => assert.equal(await dockClient(local, 'run', '--prompt-file', saved(prompt(bytes))), 'a\n'),
  });
  await compare('answer', limits.answerBytes, {
    SDK: async (bytes) => assert.equal((await through(app)(marker(`answer-${bytes}`))).length, bytes),
    CLI: async (bytes) =>
      assert.equal((await dockClient(local, 'run', '--prompt', marker(`answer-${bytes}`))).length, bytes + 1),
  });
  await compare('of files, there and back', limits.fileBytesPerRun, {
    async SDK(bytes) {
      const content = randomBytes(bytes);
      const [copy] = await app.collect(await app.run({ prompt: marker('copy'), files: [{ path: 'file', content }] }));
      assert(copy && content.equals(copy.content));
    },
    async CLI(bytes) {
      const [content, runId] = [randomBytes(bytes), randomUUID()];
      await dockClient(local, 'run', '--run-id', runId, '--prompt', marker('copy'), '--file', saved(content));
      await dockClient(local, 'collect', '--run-id', runId, '--out', join(folder, runId));
      assert(content.equals(readFileSync(join(folder, runId, 'copy'))));
    },
  });
  return rows;
}

function scriptOf(run: string): Intent[] {
  if (run === 'copy') return [{ shell: { run: "cp '{{inputs}}'/* '{{outputs}}/copy'" } }, { say: 'Done.' }];
  const times = Number(run.split('-')[1]);
  return [{ stream: { text: 'a', times, chunks: Math.ceil(times / 4096) } }];
}
