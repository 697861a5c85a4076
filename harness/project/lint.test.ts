import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, seatrial } from '../testing/cli.ts';
import { ownMatrix, ownProject } from '../testing/own-project.ts';

test('init writes files that lint accepts and that name their schemas, and overwrites nothing', async () => {
  const cwd = project({ '.gitignore': 'node_modules\r\ndist' });
  expect(await seatrial(['init'], { cwd })).toMatchObject({ exit: 0 });
  expect(readFileSync(join(cwd, '.gitignore'), 'utf8')).toBe('node_modules\r\ndist\r\n.local/\r\n');
  const [, schema] = /\$schema=(.+)/.exec(readFileSync(join(cwd, 'scenarios/first.yaml'), 'utf8'));
  expect(JSON.parse(readFileSync(join(cwd, 'scenarios', schema), 'utf8')).title).toContain('scenario');
  const [linted, again] = await Promise.all([seatrial(['lint'], { cwd }), seatrial(['init'], { cwd })]);
  expect(linted).toMatchObject({ exit: 0, stdout: 'No mistakes in 1 matrix and 1 scenario.\n' });
  expect(again).toMatchObject({ exit: 64, stderr: expect.stringContaining('nothing was written') });
});

test('lint refuses a folder with nothing to check', async () => {
  expect(await seatrial(['lint'], { cwd: project() })).toMatchObject({ exit: 64 });
});

test('lint names every mistake with its place', async () => {
  const scenario = (step) => `\uFEFFtitle: T\r\nsteps:\r\n  - ${step}\r\n`;
  const withChecks = (name) => ownMatrix.replace('checks.mts', name);
  const cwd = ownProject({
    'scenarios/kind.yaml': scenario('x-file-exist: { path: a }'),
    'scenarios/key.yaml': scenario('x-file-exists: { paht: a }'),
    'scenarios/ours.yaml': scenario('rum: { as: first }'),
    'scenarios/unfilled.yaml': scenario('run: { as: a, expect: { text: { $lacks: "{{state}}" } } }'),
    'matrices/bare.yaml': 'model: scripted\nagents: [name: scripted]\nscenarios: [notes]\n',
    'matrices/absent.yaml': withChecks('absent.mts'),
    'matrices/common.yaml': withChecks('common.ts'),
    'matrices/syntax.yaml': withChecks('syntax.mts'),
    'matrices/unnamed.yaml': withChecks('unnamed.mts'),
    'trials/common.ts': 'export default [];',
    'trials/syntax.mts': '\nexport default [;',
    'trials/unnamed.mts': "export default [{ id: 'private', applies() {}, breaches() {} }];",
  });
  const { exit, stderr } = await seatrial(['lint'], { cwd });
  for (const message of [
    'kind.yaml:3:5: unknown step "x-file-exist". Did you mean "x-file-exists"?',
    'key.yaml:3:22: unknown key "paht". Did you mean "path"?',
    'ours.yaml:3:5: unknown key "rum". Did you mean "run"?',
    '{{state}} has no value under "expect"',
    'Name its file as "ownSteps"',
    'absent.mts: no such file.',
    'Give it the ending .mts.',
    '(syntax.mts:2)',
    'check 1 needs the key "id", in lower case and beginning with "x-"',
    '9 mistakes',
  ])
    expect(stderr).toContain(message);
  expect(exit).toBe(64);
});
