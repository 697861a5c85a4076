import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { accept, seatrial } from '../testing/cli.ts';
import { ownProject } from '../testing/own-project.ts';
import { applyOwnChecks } from './own-checks.ts';

describe('a project with a step and a check of its own', async () => {
  const cwd = ownProject();
  const run = await accept(['--matrix', 'project'], { cwd });
  const verify = (...args) => seatrial(['verify', run.out, ...args], { cwd });

  test('passes, and the evidence names both', () => {
    expect(run.exit).toBe(0);
    const [{ checks, expectations }] = run.evidence.results;
    expect(checks).toContainEqual({ id: 'x-one-session', verdict: 'passed' });
    expect(expectations.at(-1)).toMatchObject({ what: 'x-file-exists', verdict: 'passed' });
  });

  test('verify runs none of its code, and so does not call it passed', async () => {
    const planted = ownProject({ 'trials/checks.mts': 'process.exit(9);', 'trials/steps.mts': 'process.exit(9);' });
    const { exit, stdout } = await seatrial(['verify', run.out, '--require', 'project'], { cwd: planted });
    expect(stdout).toContain('Not judged again, since no code from evidence is run: x-one-session');
    expect(stdout).toContain('their code is not in the evidence: x-file-exists, x-one-session');
    expect(exit).toBe(2);
  });

  test("verify passes it with the verifier's copy of the checks", async () => {
    const { exit, stdout } = await verify('--checks', 'trials/checks.mts');
    expect(stdout).toContain('Applied to every history: x-one-session');
    expect(exit).toBe(0);
  });

  test('verify fails it when that copy disagrees', async () => {
    const strict = readFileSync(join(cwd, 'trials/checks.mts'), 'utf8').replace('.slice(1)', '');
    writeFileSync(join(cwd, 'trials/strict.mts'), strict);
    const { exit, stdout } = await verify('--checks', 'trials/strict.mts');
    expect(stdout).toContain('x-one-session is failed, not passed');
    expect(exit).toBe(1);
  });

  test('verify refuses checks that lie in the evidence', async () => {
    cpSync(run.out, join(cwd, 'copy'), { recursive: true });
    writeFileSync(join(cwd, 'copy/checks.mts'), 'process.exit(9);');
    const { exit, stderr } = await seatrial(['verify', 'copy', '--checks', 'copy/checks.mts'], { cwd });
    expect(stderr).toContain('lies in the evidence');
    expect(exit).toBe(64);
  });
});

describe('a check that is written wrongly never passes', () => {
  const history = [{ seq: 1, ms: 0, by: 'rig', type: 'end' }];
  const sound = { id: 'x-a', applies: () => true, breaches: () => [] };
  test.each([
    ['async breaches', { breaches: async () => [] }, 'unverified'],
    ['async applies', { applies: async () => false }, 'unverified'],
    ['nothing returned', { breaches: () => {} }, 'unverified'],
    ['a breach with no line', { breaches: () => [{ detail: 'No.' }] }, 'unverified'],
    ['a breach with a verdict', { breaches: () => [{ detail: 'No.', seq: 1, verdict: 'passed' }] }, 'failed'],
  ])('%s', (_name, change, verdict) => {
    expect(applyOwnChecks([{ ...sound, ...change }], history)).toMatchObject([{ verdict }]);
  });

  test('and cannot change the history', () => {
    applyOwnChecks([{ ...sound, breaches: (copy) => copy.splice(0) }], history);
    expect(history).toHaveLength(1);
  });
});
