// Each folder under fixtures/ is evidence as one release wrote it. Never make one again: users cannot either.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { project, seatrial } from '../testing/cli.ts';
import { evidenceIn, readIn } from '../testing/evidence.ts';

const fixtures = join(import.meta.dirname, 'fixtures');
const lastLine = ({ exit, stdout, stderr }) => [exit, (stdout + stderr).trim().split('\n').at(-1)];

describe.each(readdirSync(fixtures))('the evidence of release %s', (release) => {
  const merged = join(fixtures, release, 'evidence');
  const [green, red] = [join(merged, 'parts/1'), join(merged, 'parts/2')];
  const key = ['--key', join(fixtures, release, 'signer.pub')];

  test('verifies, with its signature, and fills its matrix', async () => {
    const own = project();
    for (const folder of ['matrices', 'scenarios']) cpSync(join(green, folder), join(own, folder), { recursive: true });
    const gate = ['--revision', evidenceIn(green).subject.revision, '--require', join(own, 'matrices/green.yaml')];
    expect(lastLine(await seatrial(['verify', green, ...key, ...gate]))).toEqual([0, 'INTACT and PASSED.']);
  });

  test('is intact where it holds a failure, and has not passed', async () => {
    const ended = await seatrial(['verify', merged, ...key]);
    expect(lastLine(ended)).toEqual([1, 'INTACT, but NOT PASSED: its verdict is failed.']);
    expect(ended.stdout).toContain('Signed by the key');
  });

  test('merges into what that release made of it', async () => {
    const out = join(project(), 'merged');
    expect((await seatrial(['merge', green, red, '--out', out])).exit).toBe(0);
    expect(evidenceIn(out)).toMatchObject(evidenceIn(merged));
    expect(lastLine(await seatrial(['verify', out]))).toEqual([1, 'INTACT, but NOT PASSED: its verdict is failed.']);
  });

  test('can be compared', async () => {
    const ended = await seatrial(['diff', green, red]);
    expect([ended.exit, ended.stdout]).toEqual([1, expect.stringContaining('wrong: none → failed')]);
  });

  test('can be drawn again', async () => {
    const out = project();
    expect((await seatrial(['report', merged, '--out', out])).exit).toBe(0);
    for (const name of ['report.html', 'junit.xml', 'summary.md'])
      expect(readIn(out, name)).toContain('run.text (line 4)');
  });
});
