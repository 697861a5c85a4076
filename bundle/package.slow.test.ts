import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { root } from '../harness/testing/cli.ts';
import { shellQuote } from '../runtime/platform/executables.ts';
import { readJson } from './libraries.ts';
import { emptyFolder, type } from './testing/commands.ts';

const revision = type(root, 'git rev-parse HEAD').trim();
const install = 'npm install --no-audit --no-fund --prefer-offline';

function expectToWork(project, isClean) {
  type(project, 'npx seatrial accept run/complete receipt/sigkill --out evidence');
  const { subject, results } = readJson(project, 'evidence/evidence.json');
  expect(subject).toMatchObject({ revision, dirty: !isClean });
  expect(results).toMatchObject(Array(2).fill({ agent: 'codex', verdict: 'passed' }));
  const script = `import { connectDock } from 'seatrial/client'; console.log(typeof connectDock)`;
  expect(type(project, `node --input-type=module -e "${script}"`)).toBe('function\n');
}

test('installed from git, it works and names its revision', { timeout: 3_600_000 }, () => {
  const project = emptyFolder();
  type(project, `npm init -y && ${install} ${shellQuote(`git+${pathToFileURL(root)}#${revision}`)}`);
  expectToWork(project, true);
});

describe("installed from npm pack's tarball", () => {
  const project = emptyFolder();
  // The tier has built it. `prepare` would write into dist/ while other tests read it.
  type(root, `npm pack --ignore-scripts --pack-destination ${project}`);
  const { devDependencies } = readJson(root, 'package.json');
  const tools = ['vitest', 'typescript', '@types/node'].map((name) => `'${name}@${devDependencies[name]}'`);
  type(project, `git init -q && npm init -y && ${install} ./seatrial-*.tgz ${tools.join(' ')}`);

  test('it works and names its revision', () => {
    expectToWork(project, !readJson(root, 'dist/build.json').dirty);
  });

  test('doctor finds that Codex can be tried', () => {
    const { ok, checks } = JSON.parse(type(project, 'npx seatrial doctor --json'));
    expect(ok).toBe(true);
    expect(checks).toContainEqual(expect.objectContaining({ check: 'linux-codex', status: 'ok' }));
    expect(checks.filter(({ status, next }) => status !== 'ok' && !next)).toEqual([]);
  });

  test('a new user can follow docs/extending.md', () => {
    type(project, 'npx seatrial init && npx seatrial accept --matrix project --out first && npx seatrial verify first');
    cpSync(join(root, 'harness/project/fixtures'), project, { recursive: true });
    appendFileSync(
      join(project, 'matrices/project.yaml'),
      'ownSteps: ../trials/steps.mts\nownChecks: ../trials/checks.mts\n',
    );
    type(project, 'npx tsc --noEmit --strict --module nodenext --types node trials/*.mts trials.spec.mts');
    expect(type(project, 'npx seatrial lint')).toBe('No mistakes in 1 matrix and 2 scenarios.\n');
    expect(type(project, 'NO_COLOR=1 npx vitest run')).toMatch(/Tests +2 passed \(2\)/);
    expect(readFileSync(join(project, 'scenarios/first.yaml'), 'utf8')).toContain('../node_modules/seatrial/');
  });
});
