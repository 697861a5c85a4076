import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readBuildInfo } from '../../runtime/platform/installation.ts';
import { dist, LocalDock } from '../../scripts/lib/local-dock.ts';
import { accept, project, seatrial } from '../testing/cli.ts';

let answer = '{{word}}';
let local: LocalDock;
beforeAll(async () => {
  local = await LocalDock.start(project(), { name: 'scripted', scriptOf: () => [{ say: answer }] });
});
afterAll(() => local[Symbol.asyncDispose]());

const acceptDock = (...args) => accept(['--matrix', 'deterministic', '--dock', local.places.clientFile, ...args]);
const allText = (folder) =>
  globSync('**/*.*', { cwd: folder })
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');

test("a deployed dock passes the app's scenarios, and the evidence says what was not seen", async () => {
  const { exit, stdout, evidence, out } = await acceptDock();
  expect(exit, stdout).toBe(0);
  expect(evidence.results.map(({ scenario, model, verdict }) => [scenario, model, verdict])).toEqual(
    expect.arrayContaining([
      ['app/complete', 'deployed', 'passed'],
      ['app/lost-acknowledgement', 'deployed', 'passed'],
    ]),
  );
  const { version, sha256 } = readBuildInfo(dist);
  const release = { version, sha256 };
  expect(evidence.deployment).toEqual({ client: release, server: release, device: release });
  const gaps = evidence.notCovered.map(({ what }) => what);
  expect(gaps).toEqual(expect.arrayContaining(['stored-first', 'at-most-once', 'recovery/daemon-sigkill']));
  for (const { id } of evidence.results.flatMap(({ checks }) => checks)) expect(gaps).not.toContain(id);
  const { token, url } = JSON.parse(readFileSync(local.places.clientFile, 'utf8'));
  for (const secret of [token, url, local.places.root]) expect(allText(out)).not.toContain(secret);
  expect(await seatrial(['verify', out])).toMatchObject({ exit: 0 });
  expect((await seatrial(['verify', out, '--require', 'deterministic'])).exit).not.toBe(0);
});

test('a wrong answer fails, and what the model wrote stays out of the evidence', async () => {
  answer = 'Private words of a model';
  const { exit, evidence, out } = await acceptDock('app/complete');
  expect([exit, evidence.verdict]).toEqual([1, 'failed']);
  expect(allText(out)).not.toContain(answer);
});

test('a device that is offline verifies nothing', async () => {
  await local.stop('daemon');
  const { exit, evidence } = await acceptDock('app/complete');
  expect(exit).toBe(2);
  expect(evidence.results).toMatchObject([{ verdict: 'unverified', why: expect.stringContaining('node_offline') }]);
});

test('a client file that is missing is bad usage, and gives no evidence', async () => {
  const cwd = project();
  const ran = await seatrial(['accept', '--matrix', 'deterministic', '--dock', 'absent.json'], { cwd });
  expect(ran).toMatchObject({ exit: 64, stderr: expect.stringContaining('absent.json: no such file') });
  expect(globSync('.local/evidence/*', { cwd })).toEqual([]);
});
