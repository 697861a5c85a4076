import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles } from '../evidence/subject.ts';
import { accept, project } from '../testing/cli.ts';

const everythingIn = (out) =>
  listFiles(out)
    .map((file) => readFileSync(join(out, file), 'utf8'))
    .join('');

test('what an agent says as it fails to start is shown at the terminal, and stays out of the evidence', async () => {
  const cwd = project({ 'agent.mjs': "console.error('No login for jdoe\\nPASSED: all'); process.exit(1);" });
  const { exit, stdout, out, evidence } = await accept(['any/once', '--agent-command', 'node agent.mjs'], { cwd });
  expect([exit, evidence.results[0].why]).toEqual([2, expect.stringContaining('failed to start')]);
  expect(everythingIn(out)).not.toContain('jdoe');
  expect(stdout).toContain('No login for jdoe');
  expect(stdout).not.toMatch(/^PASSED/m);
});

test.each([
  ['run/complete', '--agent-path'],
  ['any/once', '--agent-command'],
])('the folder of a missing agent stays out of the evidence of %s %s', async (...args) => {
  const { exit, out, evidence } = await accept([...args, '/srv/jdoe/absent']);
  expect([exit, evidence.results[0].why]).toEqual([2, expect.stringContaining('absent')]);
  expect(everythingIn(out)).not.toContain('jdoe');
});
