// Each folder under fixtures/ is evidence as one release wrote it. Never make one again: users cannot either.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { checks } from '../checks/checks.ts';
import * as counters from '../checks/counters.ts';
import * as summary from '../reporters/summary.ts';
import { project, seatrial } from '../testing/cli.ts';
import { called, editIn, evidenceIn, forge, readIn } from '../testing/evidence.ts';
import { audit } from './audit.ts';
import { merge } from './merge.ts';
import { report } from './report.ts';
import { keygen, sign } from './sign.ts';
import { verify } from './verify.ts';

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

  test('merges into the results that that release made of it', async () => {
    const out = join(project(), 'merged');
    expect((await seatrial(['merge', green, red, '--out', out])).exit).toBe(0);
    expect(evidenceIn(out).results).toEqual(evidenceIn(merged).results);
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

describe('a later release', () => {
  const [green, red] = [1, 2].map((part) => join(fixtures, `0.1.0/evidence/parts/${part}`));
  const key = join(fixtures, '0.1.0/signer.pub');
  const released = checks.map((check) => ({ ...check }));
  afterEach(() => {
    checks.splice(0, checks.length, ...released.map((check) => ({ ...check })));
    vi.restoreAllMocks();
  });
  const breach = () => [{ seq: 1, detail: 'It is so.' }];
  const add = (more = {}) => checks.push({ id: 'added', applies: () => true, breaches: () => [], ...more });
  const change = (id, more) => Object.assign(checks[checks.findIndex((check) => check.id === id)], more);
  const verified = (folder, options = {}) => called(verify, [folder], options);

  test('may add a check and a counter, and word and draw things otherwise', () => {
    add();
    const { countAll } = counters;
    vi.spyOn(counters, 'countAll').mockImplementation((...args) => ({ ...countAll(...args), added: 1 }));
    vi.spyOn(summary, 'caveatsOf').mockReturnValue(['A new caveat.']);
    expect(verified(green, { key })).toEqual({
      returned: 'passed',
      output: expect.stringMatching(/reports are not as this build draws them.*Signed by.*\nINTACT and PASSED\.$/s),
    });
    const reworded = forge(red, ({ results }) => Object.assign(results[0], { why: 'As it was once put.' }));
    expect(audit(reworded)).toMatchObject({ problems: [], disputes: [] });
  });

  test.each([
    ['a new check is broken', () => add({ breaches: breach }), 'failed', 'added is failed, and was not stated'],
    ['a new check has no witness', () => add({ silence: () => 'none' }), 'unverified', 'added is unverified'],
    ['a check is stricter', () => change('private', { breaches: breach }), 'failed', 'private is failed, not passed'],
    ['a check is gone', () => checks.pop(), 'unverified', 'leaves-nothing is not judged, not passed'],
  ])('opens it, and does not pass it, when %s', (_name, arrange, verdict, line) => {
    arrange();
    expect(verified(green, { key })).toEqual({
      returned: verdict,
      output: expect.stringMatching(new RegExp(`Intact.*Signed by.*${line}.*\\nNOT PASSED by this build`, 's')),
    });
    const out = join(project(), 'merged');
    expect(called(merge, [green], out)).toEqual({ returned: verdict, output: expect.stringContaining(line) });
    expect(verified(out).returned).toBe(verdict);
    expect(called(report, green, project()).output).toContain(line);
    const signer = join(project(), 'signer');
    called(keygen, signer);
    expect(() => sign(out, `${signer}.key`)).toThrow(line);
  });

  const history = 'histories/receipt-sigkill.scripted.jsonl';
  test.each([
    [
      'the check that a history breaks is dropped',
      green,
      ({ results }, at) => {
        editIn(at, history, (text) => text.replace('"processes":0', '"processes":1'));
        const result = results.find((one) => one.history === history);
        result.checks.pop();
        delete result.counters['process.leftover'];
      },
      /leaves-nothing is failed, and was not stated/,
    ],
    [
      'a failed expectation is called passed',
      red,
      (evidence) => {
        const [result] = evidence.results;
        for (const stated of [evidence, result, ...result.expectations]) stated.verdict = 'passed';
        result.known.outcome = 'gone';
      },
      /run.text \(line 4, column \d+\) is failed, not passed/,
    ],
    [
      'only the verdict is changed',
      red,
      (evidence) => {
        evidence.verdict = evidence.results[0].verdict = 'passed';
        evidence.results[0].known.outcome = 'gone';
      },
      /said to have passed.*NOT INTACT/s,
    ],
    [
      'a counter is changed',
      green,
      ({ results }) => results[0].counters['agent.prompt']++,
      /agent.prompt.*NOT INTACT/s,
    ],
  ])("fails an earlier release's evidence in which %s", (_name, folder, edit, cause) => {
    expect(verified(forge(folder, edit))).toEqual({ returned: 'failed', output: expect.stringMatching(cause) });
  });
});
