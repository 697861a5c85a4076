import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../testing/cli.ts';
import { ownProject } from '../testing/own-project.ts';

const scenario = (steps, more = '') => `title: T\n${more}\nsteps: [${steps}]\n`;

function runVitest(cwd, ...args) {
  const vitest = [join(root, 'node_modules/vitest/vitest.mjs'), 'run', '--reporter=json', '--outputFile=out.json'];
  const { status } = spawnSync(process.execPath, [...vitest, ...args], { cwd });
  const [{ assertionResults }] = JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).testResults;
  const told = assertionResults.map(({ title, status, failureMessages }) => [title, `${status} ${failureMessages}`]);
  return { status, tests: Object.fromEntries(told) };
}

test('each scenario is a test, which only a passed trial passes', () => {
  const cwd = ownProject({
    'vitest.config.mjs': 'export default {};',
    'trials/steps.mts': `export default [
      { name: 'x-file-exists', args: {}, run: () => ({ exists: true }) },
      { name: 'x-throw', run() { throw new Error('Out of order.'); } },
      { name: 'x-both', run: async (_args, { dock, exec, until }) => ({
        ...(await dock(['client', 'nodes', '{{client}}'])),
        echoed: (await until('an echo', () => exec([process.execPath, '-p', '6 * 7']))).stdout,
      }) },
    ];`,
    'scenarios/helpers.yaml': scenario('x-both: { expect: { nodes: [connected: true], echoed: "42\\n" } }'),
    'scenarios/expectation.yaml': scenario('x-file-exists: { expect: { exists: false } }'),
    'scenarios/check.yaml': scenario('run: { as: a, expect: { exit: 0 } }, run: { as: b, expect: { exit: 0 } }'),
    'scenarios/throw.yaml': scenario('x-throw: {}'),
    'scenarios/skip-platform.yaml': scenario('x-throw: {}', 'platforms: [win32]'),
    'scenarios/skip-trait.yaml': scenario('x-throw: {}', 'needs: [sandbox]'),
  });
  expect(runVitest(cwd)).toEqual({
    status: 1,
    tests: {
      notes: 'passed ',
      helpers: 'passed ',
      expectation: expect.stringMatching(/^failed .*expectation\.yaml:3/s),
      check: expect.stringMatching(/^failed .*x-one-session/s),
      throw: expect.stringMatching(/^failed .*unverified.*x-throw threw: Out of order/s),
      'skip-platform': 'skipped ',
      'skip-trait': 'skipped ',
    },
  });
  expect(runVitest(cwd, '-t', 'skip-').status).toBe(1);
});
