import { execFile, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { project, root } from '../harness/testing/cli.ts';
import { LocalDock } from '../scripts/lib/local-dock.ts';

const done = { say: 'Done.' };
/** For each example, by its heading: what the model does, and what the example must then print. */
const plays = {
  'Run a prompt': [[done], 'completed Done. true\n'],
  'Find a run again': [[done], 'unknown interrupted\ncompleted true\n'],
  'Unknown runs': [[], 'completed\n'],
  Events: [
    [{ checklist: [{ text: 'Look', status: 'pending' }] }, done],
    /^pending: Look\nDone\.\n2 activity\n3 checklist\n.*7 state\n$/s,
  ],
  Approvals: [[{ shell: { ask: true } }, { elicit: 'form' }, done], 'delivered\ndelivered\ncompleted\n'],
  Tools: [
    [{ tool: { name: 'findOrder', input: { number: '17' } } }, { say: '{{result}}' }],
    /^delivered { number: '17' }\n.*Order 17 has shipped/,
  ],
  'Files and skills': [
    [{ shell: { run: "cp '{{inputs}}/figures.csv' '{{outputs}}/report.txt'" } }, done],
    'report.txt 19\n{ forgotten: 1 }\n',
  ],
  'Steer and cancel': [[{ shell: {} }, { hold: 'ever' }], 'cancelled\n'],
  'Devices and agents': [[], 'device scripted true 2\n'],
  Errors: [[], 'conflict none\n'],
};

const examples = readFileSync(join(import.meta.dirname, 'sdk.md'), 'utf8')
  .split(/^## /m)
  .flatMap((section) =>
    [...section.matchAll(/^```ts\n(.*?)^```/gms)].map(([, source]) => ({ heading: section.split('\n')[0], source })),
  );
const files = examples.map((_example, index) => `example-${index}.ts`);
const folder = project(Object.fromEntries(examples.map(({ source }, index) => [files[index], source])));
let script = [];
let local: LocalDock;

beforeAll(async () => {
  local = await LocalDock.start(project(), { name: 'scripted', scriptOf: () => script });
  cpSync(local.places.clientFile, join(folder, '.local', 'client.json'));
});
afterAll(() => local[Symbol.asyncDispose]());

test('every example has a play, and compiles against the built types', () => {
  expect(examples.map(({ heading }) => heading)).toEqual(Object.keys(plays));
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2024 --types node';
  const tsc = [join(root, 'node_modules/typescript/bin/tsc'), ...flags.split(' '), ...files];
  expect(spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

test.for(Object.keys(plays))('%s', async (heading) => {
  const [intents, printed] = plays[heading];
  script = intents;
  const file = files[Object.keys(plays).indexOf(heading)];
  const { stdout } = await promisify(execFile)(process.execPath, [file], { cwd: folder, env: local.env });
  expect(stdout).toEqual(printed instanceof RegExp ? expect.stringMatching(printed) : printed);
});
