import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { Intent } from '../../harness/model/intents.ts';
import { marker } from '../../harness/model/marker.ts';
import type { RunOptions } from '../../runtime/client/index.ts';
import type { Row } from '../lib/bench-table.ts';
import { through } from '../lib/echo.ts';
import { LocalDock } from '../lib/local-dock.ts';
import { interleave, timed } from '../lib/sampling.ts';

const scripts: Record<string, Intent[]> = {
  plain: [{ say: 'proof' }],
  tool: [{ tool: { name: 'ask' } }, { say: '{{result}}' }],
  approval: [{ shell: { run: 'echo proof', ask: true } }, { say: '{{result}}' }],
  held: [{ hold: 'model' }],
};

/** What each thing that a caller can do in a turn costs on Codex, beside a turn with none of them. */
export default async function features(folder: string): Promise<Row[]> {
  let asked = () => {};
  await using local = await LocalDock.start(folder, {
    name: 'codex',
    scriptOf: (run) => scripts[`${run.split('_')[0]}`] ?? [],
    hold: () => new Promise(() => asked()),
  });
  const app = await local.connect();
  const promptOf = (script: string) => marker(`${script}_${randomUUID().slice(0, 8)}`);
  const turn =
    (script: string, options: Partial<RunOptions> = {}) =>
    async () =>
      assert.match(await through(app, { session: script, ...options })(promptOf(script)), /proof/);
  const { plain, ...others } = await interleave(
    {
      plain: turn('plain'),
      'Warm turn with a tool call': turn('tool', {
        tools: { ask: { description: 'Asks', readOnly: true, handler: () => 'proof' } },
      }),
      'Warm turn with an approved command': turn('approval', {
        onApproval: ({ options }) => options.find(({ kind }) => kind === 'allow_once')?.optionId ?? null,
      }),
    },
    { rounds: 9, warmUps: 2 },
  );

  const stopping = await interleave(
    {
      async 'Steer, then cancel until every process is dead'() {
        const runId = randomUUID();
        const running = app.run({ prompt: promptOf('held'), runId });
        await Promise.race([
          running,
          new Promise<void>((resolve) => {
            asked = resolve;
          }),
        ]);
        return timed(async () => {
          await app.steer({ runId }, 'Go on');
          assert.equal((await app.cancel({ runId })).state, 'cancelled');
        });
      },
      async 'A turn that has to start Codex and resume its thread'() {
        await local.stop('daemon');
        await local.run('daemon');
        return timed(turn('plain'));
      },
    },
    { rounds: 3, warmUps: 0 },
  );
  return Object.entries({ ...others, ...stopping }).map(([work, ours]) => ({
    work,
    ours,
    beside: 'a plain warm turn',
    theirs: plain,
  }));
}
