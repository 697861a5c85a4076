import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UsageError } from '../cli/usage-error.ts';
import { project, root, seatrial } from '../testing/cli.ts';
import { loadMatrix, scenarioFilesOf } from './matrix.ts';
import { loadScenario, parseScenario } from './scenario.ts';

const scenario = readFileSync(join(root, 'scenarios/receipt/sigkill.yaml'), 'utf8');
const matrix = 'model: scripted\nagents:\n  - name: scripted\nscenarios: ["run/*"]\n';

const saved = (content) => join(project({ 'file.yaml': content, 'scenarios/run/complete.yaml': '' }), 'file.yaml');
const loadBoth = { scenario: (file) => loadScenario('x', file), matrix: loadMatrix };

test.each([
  ['a BOM', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['blank lines and comments', (text) => `\n# A note\n---\n${text.replaceAll('\n', '  \n\n')}# The end`],
  ['no last newline', (text) => text.trimEnd()],
])('a file with %s reads as a clean one', (_name, save) => {
  for (const [kind, text] of Object.entries({ scenario, matrix })) {
    expect(loadBoth[kind](saved(save(text))).data).toEqual(loadBoth[kind](saved(text)).data);
  }
});

test.each([
  ['counters:', 'countres:', /:14:1: .*"countres".*"counters"/],
  ['title:', 'Title:', /:1:1: .*"Title".*"title"/],
  ['- reach:', '- raech:', /:8:5: .*"raech".*"reach"/],
  ['via: cli', 'via: clj', /:7:\d+: .*cli/],
  ['reach: command', 'reach: comand', /:8:5: unknown hold "comand".*"command"/],
  ['to: first', 'to: frist', /:9:\d+: unknown caller "frist".*"first"/],
  ['server.execute', 'server.exceute', /:16:3: unknown counter .*"server.execute"/],
  ['effect.marker', 'effect.makrer', /:19:3: unknown counter .*"effect.marker"/],
  ['say: "{{nonce}}"', 'say: {{nonce}}', /:5:\d+: .*Put it in quotes/],
  ['say: "{{nonce}}"', 'say: "{{nocne}}"', /:5:\d+: unknown variable/],
  ['title: ', 'title:\u00a0', /:1:1: .*no-break space/s],
  [scenario, '# Later\n', /:1:1: the file is empty/],
  [scenario, matrix, /:1:1: .*cannot have "\w+". Is it of the right kind/],
  ['  - reach', '\t- reach', /:8:1: .*[Tt]ab/],
  ['tags:', 'title: Again\ntags:', /:2:1: .*unique/],
  ['tags:', 'format: 2\ntags:', /:2:1: .*newer release/],
  ['tags:', `needs: ${'['.repeat(200)}${']'.repeat(200)}\ntags:`, /nested|deep/],
  ['tags:', `${'# padding\n'.repeat(30_000)}tags:`, /larger|longer|bytes/],
])('a scenario with a mistake for %s is refused with its place and cause (%#)', (right, wrong, message) => {
  expect(() => loadScenario('x', saved(scenario.replace(right, wrong)))).toThrow(message);
});

test.each([
  ['name: scripted', 'name: codx', /:3:5: unknown agent "codx".*"codex"/],
  ['scenarios:', 'scenario:', /:4:1: .*"scenario".*"scenarios"/],
  ['run/*', 'rnu/complete', /:4:13: no scenario matches .*"run\/complete"/],
  ['name: scripted', 'name: scripted\n    requires: [stear]', /:4:16: .*"steer"/],
])('a matrix with a mistake for %s is refused with its place and cause (%#)', (right, wrong, message) => {
  expect(() => scenarioFilesOf(loadMatrix(saved(matrix.replace(right, wrong))))).toThrow(message);
});

test('however a scenario is damaged, it either loads or is refused with a line', async () => {
  const scrap = fc.string({ unit: fc.constantFrom(...'{}[]:,-&*!|>"\'#\n\t a1'), maxLength: 4 });
  const property = fc.property(fc.nat(scenario.length), fc.nat(12), scrap, (at, length, text) => {
    try {
      parseScenario('x', 'x.yaml', scenario.slice(0, at) + text + scenario.slice(at + length));
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
      expect(error.message).toMatch(/^x\.yaml:\d+:\d+: /);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('one bad file among good ones exits 64 and starts nothing', async () => {
  const cwd = project({ 'good.yaml': scenario, 'bad.yaml': scenario.replace('steps', 'stesp') });
  const { exit, stderr } = await seatrial(['accept', '--matrix', 'deterministic', 'good.yaml', 'bad.yaml'], { cwd });
  expect(exit).toBe(64);
  expect(stderr).toMatch(/bad\.yaml:6:1: .*"steps".*\n +6 \| stesp:\n +\| \^/);
  expect(existsSync(join(cwd, '.local'))).toBe(false);
});
