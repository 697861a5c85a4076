import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { renderCompatibility } from '../../scripts/lib/compatibility.ts';
import { loadMatrix, scenarioFilesOf } from '../scenario/matrix.ts';
import { project, root, seatrial } from '../testing/cli.ts';
import {
  acceptIn,
  called,
  copyOf,
  editIn,
  evidenceIn,
  forge,
  ofRevision,
  readIn,
  revision,
  sampleProject,
} from '../testing/evidence.ts';
import { attest } from './attest.ts';
import { audit } from './audit.ts';
import { diff } from './diff.ts';
import { merge } from './merge.ts';
import { verify } from './verify.ts';
import { writeChecksums } from './write.ts';

const withKnown = (known) => `model: scripted
agents: [{ name: scripted, knownFailures: [${known}] }]
scenarios: ["**"]
`;
const cwd = sampleProject({
  'matrices/known.yaml': withKnown('{ scenario: bad, why: It says something else. }'),
  'matrices/release.yaml': `model: scripted
agents: [name: scripted]
scenarios: [good]
manual: [{ id: first-install, title: It installs on another Mac }]
`,
});
let whole: string;
let shards: string[];
let release: string;
let exits: number[];
beforeAll(async () => {
  const runs = await Promise.all([
    acceptIn(cwd, 'known'),
    acceptIn(cwd, 'release'),
    ...[1, 2, 3].map((index) => acceptIn(cwd, 'known', '--shard', `${index}/3`)),
  ]);
  // One revision for all, in case the checkout changes as they run.
  [whole, release, ...shards] = runs.map(({ out }) => ofRevision(out));
  exits = runs.map(({ exit }) => exit);
});

function merged(...folders) {
  const out = join(project(), 'merged');
  return { ...called(merge, folders, out), out };
}
const verdictsIn = (folder) => {
  const { verdict, results, notCovered } = evidenceIn(folder);
  return [
    verdict,
    notCovered,
    results.map((result) => [
      result.scenario,
      result.verdict,
      result.checks.map((check) => check.verdict),
      result.known,
    ]),
  ];
};
const elsewhere = (folder, change = (_evidence) => {}) =>
  forge(folder, (evidence) => [Object.assign(evidence.environment, { arch: 'riscv64' }), change(evidence)]);
const otherArtifact = ({ subject }) => Object.assign(subject.artifact, { sha256: '0'.repeat(64) });

describe('merge', () => {
  test('three shards, in any order, give the verdicts of one run', async () => {
    const out = join(project(), 'merged');
    expect(await seatrial(['merge', ...shards.toReversed(), '--out', out])).toMatchObject({ exit: 0 });
    expect(verdictsIn(out)).toEqual(verdictsIn(whole));
    expect(evidenceIn(out).results.map(({ verdict }) => verdict)).toEqual(['failed', 'passed', 'not-applicable']);
    expect(audit(out).problems).toEqual([]);
    expect(called(diff, whole, out)).toEqual({ returned: false, output: 'No differences.' });
  });

  test('a missing shard is no pass, until it is merged in', () => {
    const { returned, output, out } = merged(shards[1], shards[2]);
    expect([returned, called(verify, [out], {}).returned]).toEqual(['unverified', 'unverified']);
    expect(output).toContain('needs all 3 shards, and has 2');
    expect(verdictsIn(merged(out, shards[0]).out)).toEqual(verdictsIn(whole));
  });

  test('joins machines, which may build one commit into different bytes', () => {
    const { out } = merged(whole, elsewhere(whole, otherArtifact), release);
    expect(evidenceIn(out)).toMatchObject({ matrix: 'known+release', results: { length: 7 } });
    expect(audit(out).problems).toEqual([]);
  });

  const refusals = {
    'different revisions': () => [shards[0], ofRevision(shards[1], 'b'.repeat(40))],
    'different artifacts': () => [shards[0], forge(shards[1], otherArtifact)],
    'tried different artifacts': () => [
      whole,
      elsewhere(whole, (e) => [otherArtifact(e), Object.assign(e.subject, { dirty: true })]),
    ],
    'the same trials': () => [shards[1], copyOf(shards[1])],
    'both have a result for good': () => [whole, shards[1]],
    'different scenarios as bad': () => [
      shards[0],
      forge(shards[1], (_e, at) => editIn(at, 'scenarios/bad.yaml', (text) => text.replace('Hello', 'Hi'))),
    ],
    'different matrices': () => [
      shards[0],
      forge(shards[1], (_e, at) => editIn(at, 'matrices/known.yaml', (text) => `${text}title: Other`)),
    ],
    'different agents': () => [
      shards[0],
      forge(shards[1], (e) => [
        Object.assign(e.agents[0], { version: '2' }),
        Object.assign(e.results[0], { agentVersion: '2' }),
      ]),
    ],
    'not intact': () => [shards[1], forge(shards[0], (e) => Object.assign(e, { verdict: 'passed' }))],
  };
  test.each(Object.entries(refusals))('refuses, and writes nothing: %s', (message, folders) => {
    const out = join(project(), 'merged');
    expect(() => merge(folders(), out)).toThrow(message);
    expect(existsSync(out)).toBe(false);
  });

  test('never writes into or over evidence', () => {
    expect(() => merge([whole], join(whole, 'in'))).toThrow('must lie outside');
    expect(() => merge([whole], release)).toThrow('not empty');
  });

  test('tampering with merged evidence, or with a part of it, is caught', () => {
    const { out } = merged(...shards);
    const problemsAfter = (change) => {
      const copy = copyOf(out);
      change(copy);
      writeChecksums(copy);
      return audit(copy).problems.join();
    };
    const pass = (text) => text.replaceAll('"failed"', '"passed"');
    expect(problemsAfter((at) => editIn(at, 'evidence.json', pass))).toContain('from the parts');
    expect(problemsAfter((at) => rmSync(join(at, 'parts/1'), { recursive: true }))).toBe('parts/1 is missing.');
    const inPart = (at) => [editIn(at, 'parts/1/evidence.json', pass), writeChecksums(join(at, 'parts/1'))];
    expect(problemsAfter(inPart)).toContain('parts/1: bad scripted');
  });
});

test('diff shows versions, capabilities, verdicts, promises and counters', () => {
  const upgraded = forge(whole, ({ agents: [agent], results: [, good] }) => {
    Object.assign(agent, { version: '2', capabilities: agent.capabilities.filter((name) => name !== 'steer') });
    good.verdict = good.checks[0].verdict = 'failed';
    good.counters['agent.prompt'] = 2;
  });
  const { returned, output } = called(diff, whole, upgraded);
  expect(output.split('\n').filter((line) => line.startsWith('  '))).toEqual([
    '  agent scripted: 1 → 2',
    '  steer: declared → none',
    '  good: passed → failed',
    '  good: at-most-once: passed → failed',
    '  good: agent.prompt: 1 → 2',
  ]);
  expect([returned, called(diff, upgraded, whole).returned]).toEqual([true, false]);
});

test('for diff a mutant is worse when it is no longer caught, not when it fails', () => {
  const [caught, missed] = ['failed', 'passed'].map((verdict) =>
    forge(whole, (evidence) => {
      Object.assign(evidence.results[0], { mutant: 'm', verdict });
      evidence.mutants = [{ id: 'm', promise: 'private', caught: verdict === 'failed' }];
    }),
  );
  expect([called(diff, caught, missed).returned, called(diff, missed, caught).returned]).toEqual([true, false]);
});

describe('a manual check', () => {
  const gate = (folder) => called(verify, [folder], { require: [join(cwd, 'matrices/release.yaml')], revision });
  function attested(outcome) {
    const copy = copyOf(release);
    called(attest, copy, 'first-install', { outcome, by: 'Release team' });
    return copy;
  }

  test('is unverified until someone records an outcome', () => {
    expect([exits[1], evidenceIn(release).verdict]).toEqual([2, 'unverified']);
    expect(gate(release)).toMatchObject({ returned: 'unverified', output: expect.stringContaining('not attested') });
  });

  test('is then shown as attested, not as observed', async () => {
    const copy = copyOf(release);
    const flags = ['--outcome', 'passed', '--by', 'Release team', '--artifact', root];
    expect(await seatrial(['attest', copy, 'first-install', ...flags])).toMatchObject({ exit: 0 });
    const { returned, output } = gate(copy);
    expect(returned).toBe('passed');
    for (const text of [output, readIn(copy, 'report.html'), readIn(copy, 'summary.md')])
      expect(text).toMatch(/Attested as passed by Release team at .*, not observed/);
  });

  test('can fail the evidence, and its outcome is never replaced', () => {
    const folder = attested('failed');
    expect(gate(folder).returned).toBe('failed');
    expect(() => attest(folder, 'first-install', { outcome: 'passed', by: 'x' })).toThrow('never replaced');
    expect(() => attest(folder, 'first-instal', { outcome: 'passed', by: 'x' })).toThrow('first-install');
  });

  test('holds for one artifact only, and cannot be dropped', () => {
    const dropped = forge(release, (e) => Object.assign(e, { manual: undefined, notCovered: [], verdict: 'passed' }));
    for (const folder of [forge(attested('passed'), otherArtifact), dropped])
      expect(gate(folder).output).toContain('NOT INTACT');
    const options = { outcome: 'passed', by: 'x', artifact: root };
    expect(() => attest(forge(release, otherArtifact), 'first-install', options)).toThrow('it is of artifact 000');
  });
});

describe('a known failure', () => {
  test('lets accept exit 0, and stays failed in the evidence and for verify', () => {
    expect([exits[0], evidenceIn(whole).verdict, called(verify, [whole], {}).returned]).toEqual([
      0,
      'failed',
      'failed',
    ]);
  });

  test('is an error once it passes', async () => {
    const stale = sampleProject({ 'matrices/stale.yaml': withKnown('{ scenario: good, why: It did once. }') });
    const { exit, stdout, out } = await acceptIn(stale, 'stale', 'good');
    expect([exit, stdout]).toEqual([1, expect.stringContaining('Take its known failure out of the matrix')]);
    expect(readIn(out, 'junit.xml')).toContain('failures="1"');
  });

  test.each([
    ['{ scenario: bda, why: So }', /:2:\d+: the matrix has no scenario "bda"/],
    ['{ scenario: bad, why: " " }', /needs its reason/],
    ['{ scenario: bad, why: So, breaks: [privat] }', /no promise "privat".*private/],
    ['{ scenario: bad, why: So }, { scenario: bad, why: So }', /listed twice/],
  ])('is refused as %s', (known, message) => {
    const file = join(sampleProject({ 'matrices/m.yaml': withKnown(known) }), 'matrices/m.yaml');
    expect(() => scenarioFilesOf(loadMatrix(file))).toThrow(message);
  });

  test('is in the compatibility table, which is the same from shards', () => {
    const table = renderCompatibility(audit(whole).runs);
    expect(table).toMatch(
      /`scripted 1`.*1 failed, 1 passed, 1 not-applicable.*`steer` \| declared, not tried.*`browser` \| no/s,
    );
    expect(table).toContain('- `scripted 1`, `bad`: It says something else.');
    const printed = execFileSync(process.execPath, [join(root, 'scripts/compatibility.ts'), ...shards]);
    expect(`${printed}`).toBe(`${table}\n`);
  });
});
