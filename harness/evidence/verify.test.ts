import { cpSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { judge } from '../checks/judge.ts';
import { UsageError } from '../cli/usage-error.ts';
import { parseScenario } from '../scenario/scenario.ts';
import { project, root, seatrial } from '../testing/cli.ts';
import {
  acceptIn,
  called,
  copyOf,
  editIn,
  forge,
  ofRevision,
  readIn,
  revision,
  sampleProject,
} from '../testing/evidence.ts';
import { audit } from './audit.ts';
import { describeCommand } from './command.ts';
import { report } from './report.ts';
import { keygen, sign } from './sign.ts';
import { withinTime } from './time-limit.ts';
import { verify } from './verify.ts';
import { writeChecksums } from './write.ts';

const [goodHistory, badHistory] = ['histories/good.scripted.jsonl', 'histories/bad.scripted.jsonl'];
const cwd = sampleProject();
let mixed: string;
let green: string;
beforeAll(async () => {
  [mixed, green] = (await Promise.all([acceptIn(cwd, 'mixed'), acceptIn(cwd, 'green')])).map(({ out }) => out);
});

const check = (folders, options = {}) => called(verify, [folders].flat(), options);
const resultOf = (evidence, id) => evidence.results.find(({ scenario }) => scenario === id);
const historyIn = (folder, file) =>
  readIn(folder, file)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const asLines = (history) => history.map((entry) => `${JSON.stringify(entry)}\n`).join('');

function dropBad(evidence, folder) {
  evidence.results = evidence.results.filter(({ scenario }) => scenario !== 'bad');
  evidence.verdict = 'passed';
  rmSync(join(folder, badHistory));
}

test('the command exits 0 only for what is intact and passed, and says which is wrong', async () => {
  const damaged = copyOf(green);
  editIn(damaged, goodHistory, (text) => text.replace('Hello', 'Hullo'));
  const ended = await Promise.all([green, mixed, damaged, cwd].map((folder) => seatrial(['verify', folder])));
  expect(ended.map(({ exit, stdout, stderr }) => [exit, (stdout + stderr).trim().split('\n').at(-1)])).toEqual([
    [0, 'INTACT and PASSED.'],
    [1, 'INTACT, but NOT PASSED: its verdict is failed.'],
    [1, 'NOT INTACT: do not rely on its verdicts.'],
    [64, expect.stringContaining('has no evidence.json')],
  ]);
  expect(ended[0].stdout).toMatch(/not who made it.*\n.*Only a signature catches a forgery/);
});

describe('tampering', () => {
  test.each([
    ['a changed file', (at) => editIn(at, 'scenarios/bad.yaml', (text) => `${text}#`), 'does not match its digest'],
    ['a missing file', (at) => rmSync(join(at, badHistory)), `${badHistory} is missing`],
    ['an extra file', (at) => writeFileSync(join(at, 'note'), ''), 'note is extra'],
    ['no digests', (at) => rmSync(join(at, 'SHA256SUMS')), 'SHA256SUMS is missing'],
    ['a history that is cut short', (at) => truncateSync(join(at, goodHistory), 999), 'does not match its digest'],
  ])('the digests catch %s', (_name, change, problem) => {
    const copy = copyOf(mixed);
    change(copy);
    expect(audit(copy).problems).toEqual([expect.stringContaining(problem)]);
  });

  test.each(['report.html', 'junit.xml', 'summary.md'])('an edited %s is caught, and `report` mends it', (name) => {
    const copy = copyOf(mixed);
    editIn(copy, name, (text) => text.replace(/fail/gi, 'pass'));
    writeChecksums(copy);
    expect(audit(copy).problems).toEqual([`${name} is not the report of this evidence.`]);
    called(report, copy);
    expect(readIn(copy, 'SHA256SUMS')).toBe(readIn(mixed, 'SHA256SUMS'));
  });

  const forgeries = {
    'the overall verdict': [
      (e) => Object.assign(e, { verdict: 'passed' }),
      /"verdict" is "passed", but works out as "failed"/,
    ],
    "a result's verdict": [(e) => Object.assign(resultOf(e, 'bad'), { verdict: 'passed' }), /bad scripted: "verdict"/],
    "a check's verdict": [
      (e) => Object.assign(resultOf(e, 'good').checks[5], { verdict: 'passed' }),
      /"checks.5.verdict"/,
    ],
    'a counter': [(e) => resultOf(e, 'good').counters['agent.prompt']++, /"counters.agent.prompt" is 2/],
    'a dropped result': [dropBad, /bad scripted has no result/],
    'a result that is moved to what was not covered': [
      (e, at) => [dropBad(e, at), e.notCovered.push({ what: 'bad', why: 'needs win32' })],
      /nothing in it could keep it from running/,
    ],
    'a dropped result that leaves its scenario': [
      (e, at) => [dropBad(e, at), e.selection.scenarios.shift()],
      /scenarios\/bad.yaml is extra/,
    ],
    'a failure that is made not-applicable': [
      (e, at) => {
        const skip = { verdict: 'not-applicable', why: 'It cannot.' };
        writeFileSync(join(at, badHistory), asLines([{ seq: 1, ms: 0, by: 'rig', type: 'skip', ...skip }]));
        Object.assign(resultOf(e, 'bad'), skip, { counters: {}, checks: [], expectations: [], durationMs: 0 });
        e.verdict = 'passed';
      },
      /capabilities do not make it not-applicable/,
    ],
    "a failure that borrows a pass's history": [
      (e, at) => {
        cpSync(join(at, goodHistory), join(at, badHistory));
        Object.assign(resultOf(e, 'bad'), resultOf(e, 'good'), {
          scenario: 'bad',
          history: badHistory,
          why: undefined,
        });
        e.verdict = 'passed';
      },
      /"scenario" is "bad", but works out as "good"/,
    ],
    'two results with one history': [
      (e) => Object.assign(resultOf(e, 'bad'), { history: goodHistory }),
      /several results/,
    ],
    "a failure that is called a mutant's": [
      (e) => {
        Object.assign(resultOf(e, 'bad'), { mutant: 'm' });
        e.mutants = [{ id: 'm', promise: 'private', caught: true }];
      },
      /mutant m was not caught.*bad scripted has no result/s,
    ],
    'a failure that is called known': [
      (e) => Object.assign(resultOf(e, 'bad'), { known: { why: 'So be it', outcome: 'as-listed' } }),
      /known.*works out as absent/,
    ],
    'a weakened scenario': [
      (_e, at) => editIn(at, 'scenarios/bad.yaml', (text) => text.replace(', text: Hello', '')),
      /bad scripted: "verdict"/,
    ],
    'a narrowed matrix': [
      (_e, at) => editIn(at, 'matrices/mixed.yaml', (text) => text.replace('**', 'good')),
      /does not take in bad/,
    ],
    'a scripted agent that is called real': [(e) => Object.assign(e.agents[0], { real: true }), /"agents.0.real"/],
    'a scripted model that is called live': [
      (e) => Object.assign(resultOf(e, 'good'), { model: 'live' }),
      /"model" is "live"/,
    ],
    "an agent's version": [(e) => Object.assign(e.agents[0], { version: '9' }), /"agentVersion"/],
    'an added capability': [(e) => e.agents[0].capabilities.push('browser'), /"capabilities/],
    'a whole run that is called a shard': [
      (e) => Object.assign(e.selection, { shard: { index: 2, count: 3 } }),
      /not selected/,
    ],
    'one run that is called many': [(e) => Object.assign(e.selection, { repeat: 2 }), /#2 has no result/],
    'a plain run that is called endless': [(e) => Object.assign(e.selection, { repeat: 1e12 }), /No run has such/],
  };
  test.each(Object.entries(forgeries))(
    'with new digests and reports, it still catches %s',
    (_name, [change, problem]) => {
      const { returned, output } = check(forge(mixed, change));
      expect(output).toMatch(problem);
      expect([returned, output.split('\n').at(-1)]).toEqual(['failed', expect.stringMatching(/^NOT INTACT/)]);
    },
  );

  test.each([goodHistory, badHistory])('the removal of any one line of %s is caught', (file) => {
    const [copy, history] = [copyOf(mixed), historyIn(mixed, file)];
    const missed = history.filter((_entry, index) => {
      writeFileSync(join(copy, file), asLines(history.toSpliced(index, 1)));
      writeChecksums(copy);
      return audit(copy, { spareReports: true }).problems.length === 0;
    });
    expect([history.length > 30, missed]).toEqual([true, []]);
  });

  test("a removed line is caught even when the others' numbers close the gap", () => {
    const forged = forge(mixed, (_evidence, at) => {
      const rest = historyIn(at, goodHistory).filter(({ name }) => name !== 'prompt');
      writeFileSync(join(at, goodHistory), asLines(rest.map((entry, index) => ({ ...entry, seq: index + 1 }))));
    });
    expect(check(forged).output).toMatch(/good scripted: "verdict" is "passed"/);
  });

  test("another build's reports may differ, and it says so", () => {
    const older = ofRevision(green, revision, ({ subject }) => Object.assign(subject.artifact, { sha256: sha256('') }));
    editIn(older, 'report.html', (text) => text.replace('<main>', '<main class="old">'));
    writeChecksums(older);
    expect(check(older)).toMatchObject({ returned: 'passed', output: expect.stringContaining('were not compared') });
  });
});

describe('bad input', () => {
  const editing = (file, change) => (at) => [editIn(at, file, change), writeChecksums(at)];
  const json = (change) => editing('evidence.json', (text) => JSON.stringify({ ...JSON.parse(text), ...change }));
  const replacing = (from, to) => editing('evidence.json', (text) => text.replace(from, to));
  const listing = (line) => (at) => editIn(at, 'SHA256SUMS', (text) => `${text}${line}\n`);
  const inputs = {
    'a truncated evidence.json': [
      editing('evidence.json', (text) => text.slice(0, 500)),
      /evidence.json: not valid JSON/,
    ],
    'an empty evidence.json': [editing('evidence.json', () => ''), /not valid JSON/],
    'a truncated history': [editing(goodHistory, (text) => text.slice(0, -9)), /jsonl:\d+: not valid JSON/],
    'a newer format': [json({ format: 2, more: 1 }), /format 2 needs a newer release/],
    'a newer history': [editing(goodHistory, (text) => text.replace('"format":1', '"format":2')), /newer release/],
    'a newer scenario': [editing('scenarios/good.yaml', (text) => `format: 2\n${text}`), /newer release/],
    'a field of the wrong type': [json({ results: 'none' }), /results/],
    'an unknown kind of line': [editing(goodHistory, () => '{"type":"constructor"}'), /not a known kind/],
    'a history outside the folder': [replacing(goodHistory, '../../secret'), /leaves the folder/],
    'a history at an absolute path': [replacing(goodHistory, '/etc/passwd'), /leaves the folder/],
    'a matrix outside the folder': [json({ matrix: '../../m' }), /leaves the folder/],
    'a digest of a file outside': [listing(`${'0'.repeat(64)}  ..\\secret`), /leaves the folder/],
    'a line that is no digest': [listing('hello'), /not a digest/],
    'a link to a file': [(at) => symlinkSync(process.execPath, join(at, 'link')), /link is a link/],
    'a link to a folder': [
      (at) => [rmSync(join(at, 'histories'), { recursive: true }), symlinkSync(cwd, join(at, 'histories'), 'junction')],
      /is a link/,
    ],
    'a huge line': [editing(goodHistory, () => 'x'.repeat(5 * 2 ** 20)), /line is over/],
    'a huge file': [(at) => truncateSync(join(at, goodHistory), 2 ** 30), /larger than/],
    'deep nesting': [editing(goodHistory, () => `${'['.repeat(1e5)}${']'.repeat(1e5)}`), /deep|nest/],
    'a YAML tag that asks for code': [
      editing('scenarios/good.yaml', () => 'title: !!js/function "process.exit(7)"'),
      /tag/,
    ],
    'YAML that multiplies itself': [
      editing(
        'matrices/green.yaml',
        () => `a0: &a0 x\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join('')}`,
      ),
      /alias/i,
    ],
  };
  test.each(Object.entries(inputs))('%s is refused', (_name, [change, message]) => {
    const copy = copyOf(green);
    change(copy);
    expect(() => audit(copy)).toThrow(message);
    expect(() => audit(copy)).toThrow(UsageError);
  });

  test('judging that never ends is stopped', () => {
    expect(() =>
      withinTime(
        () => 'It',
        () => /(a+)+b/.test('a'.repeat(99)),
        20,
      ),
    ).toThrow('It takes more than 20 ms');
  });

  test('text from evidence cannot move the terminal', () => {
    const forged = forge(green, (evidence) => Object.assign(evidence.environment, { os: '\u001b[2J\nINTACT' }));
    expect(check(forged).output).toContain('\\u001b[2J\\nINTACT');
  });

  test("the name of a project's check cannot add to the Markdown", () => {
    const id = 'x-a\n## PASSED [here](//example.com) <b>';
    const forged = forge(green, (evidence) => resultOf(evidence, 'good').checks.push({ id, verdict: 'passed' }));
    expect(readIn(forged, 'summary.md')).toMatch(/^> The project's own.*: x-a[^#[<]*\.$/m);
  });

  test('a BOM and CRLF in SHA256SUMS change nothing', () => {
    const copy = copyOf(green);
    editIn(copy, 'SHA256SUMS', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(audit(copy).problems).toEqual([]);
  });
});

describe('binding', () => {
  test('--revision takes only that commit, with a clean tree', () => {
    const dirty = ofRevision(green, revision, ({ subject }) => Object.assign(subject, { dirty: true }));
    const folders = [ofRevision(green), ofRevision(green, 'b'.repeat(40)), dirty];
    expect(folders.map((folder) => check(folder, { revision }).returned)).toEqual(['passed', 'failed', 'failed']);
    expect(check(dirty, { revision }).output).toMatch(/dirty tree.*NOT OF THIS revision/s);
  });

  test('--artifact works the digest out from the bytes', () => {
    const altered = join(project(), 'dist');
    cpSync(join(root, 'dist'), altered, { recursive: true });
    editIn(altered, 'dock.js', (text) => `${text} `);
    expect([root, altered].map((artifact) => check(green, { artifact }).returned)).toEqual(['passed', 'failed']);
    expect(() => check(green, { artifact: cwd })).toThrow('neither a built dist/ folder');
  });

  test('--artifact takes a bundle only as its digests have it', () => {
    const artifact = project({ 'release.json': '{}' });
    writeChecksums(artifact);
    const bundle = { sha256: sha256(readIn(artifact, 'SHA256SUMS')) };
    const ofBundle = forge(green, ({ subject }) => Object.assign(subject, { bundle }));
    expect([ofBundle, green].map((folder) => check(folder, { artifact }).returned)).toEqual(['passed', 'failed']);
    writeFileSync(join(artifact, 'added.js'), '');
    expect(() => check(ofBundle, { artifact })).toThrow('added.js is extra');
  });

  test('the recorded command names no folder, and holds no arguments of an agent', () => {
    const args = ['accept', '--out=/srv/jdoe/e', '--dock', '../jdoe/c.json', '--agent-command', 'x --key k', 'run/a'];
    expect(describeCommand(args).join(' ')).toBe(
      'seatrial accept --out <folder>/e --dock <folder>/c.json --agent-command <command> run/a',
    );
  });
});

describe('--require', () => {
  /** The verifier's own matrix and scenarios. */
  function required(name, change = (_folder) => {}) {
    const own = sampleProject();
    change(own);
    return { require: [join(own, 'matrices', `${name}.yaml`)], revision };
  }
  const withMatrix = (from, to) =>
    required('green', (at) => editIn(at, 'matrices/green.yaml', (text) => text.replace(from, to)));

  test('is met by a whole run of that matrix at that revision', () => {
    expect(check(ofRevision(green), required('green'))).toMatchObject({
      returned: 'passed',
      output: expect.stringContaining('All 2 cells'),
    });
  });

  const shortfalls = {
    'a neighbouring revision': () => [
      ofRevision(green, 'b'.repeat(40)),
      required('green'),
      /Does not count: .*of revision b+/,
    ],
    'a dirty tree': () => [
      forge(green, ({ subject }) => Object.assign(subject, { dirty: true })),
      { ...required('green'), revision: undefined },
      /Does not count: .*dirty tree/,
    ],
    'two revisions together': () => [
      [ofRevision(green), ofRevision(green, 'b'.repeat(40))],
      { ...required('green'), revision: undefined },
      /different revisions/,
    ],
    'another platform': () => [
      ofRevision(green),
      withMatrix('model:', `platform: ${process.platform === 'darwin' ? 'linux' : 'darwin'}\nmodel:`),
      /it ran on \w+, not/,
    ],
    'a filtered run': () => [
      ofRevision(green, revision, ({ selection }) => Object.assign(selection, { filtered: true })),
      required('green'),
      /filtered run/,
    ],
    'the scripted agent': () => [ofRevision(green), { require: ['linux-codex'] }, /it is of the scripted agent/],
    "a program in the agent's place": () => [
      ofRevision(green, revision, ({ command }) => command.push('--agent-path', 'other')),
      required('green'),
      /--agent-path put another program/,
    ],
    'a scripted model': () => [
      ofRevision(green),
      withMatrix('model: scripted', 'model: live'),
      /model was scripted, not live/,
    ],
    'a matrix of the same name': () => [
      ofRevision(green),
      withMatrix('good', 'good, bad'),
      /not the matrix that is required/,
    ],
    'an easier scenario of the same id': () => [
      ofRevision(green),
      required('green', (at) =>
        editIn(at, 'scenarios/good.yaml', (text) => text.replace('prompt: 1', 'prompt: 1, store.runs: 1')),
      ),
      /good scripted: what ran under this id is another scenario/,
    ],
    'a run from which every trace of a failure is gone': () => [
      ofRevision(mixed, revision, (evidence, at) => {
        dropBad(evidence, at);
        evidence.selection.scenarios.shift();
        rmSync(join(at, 'scenarios/bad.yaml'));
      }),
      required('mixed'),
      /Intact.*Empty: bad scripted: no result/s,
    ],
  };
  test.each(Object.entries(shortfalls))('is not met by %s', (_name, arrange) => {
    const [folders, options, reason] = arrange();
    const { returned, output } = check(folders, options);
    expect(output).toMatch(reason);
    expect(returned).not.toBe('passed');
  });
});

describe('signing', () => {
  const keys = project();
  const [key, other] = [join(keys, 'release'), join(keys, 'other')];
  beforeAll(() => {
    for (const prefix of [key, other]) called(keygen, prefix);
  });
  function signed(folder) {
    const copy = copyOf(folder);
    called(sign, copy, `${key}.key`);
    return copy;
  }
  const bundleIn = (folder) => JSON.parse(readIn(folder, 'attestation.sigstore.json'));
  const statementIn = (folder) => JSON.parse(atob(bundleIn(folder).dsseEnvelope.payload));

  test('--key takes only evidence that this key signed', () => {
    const folder = signed(green);
    expect(check(folder, { key: `${key}.pub` })).toMatchObject({
      returned: 'passed',
      output: expect.stringContaining('Signed by'),
    });
    expect(check(folder, { key: `${other}.pub` }).returned).toBe('failed');
    expect(check(green, { key: `${key}.pub` })).toMatchObject({
      returned: 'failed',
      output: expect.stringContaining('not signed'),
    });
    expect(check(folder).output).toContain('Signature not checked');
  });

  test('only the signature catches a forgery that is consistent throughout', () => {
    const forged = forge(signed(mixed), (evidence, at) => {
      editIn(at, 'scenarios/bad.yaml', (text) => text.replace(', text: Hello', ''));
      const scenario = parseScenario('bad', 'bad', readIn(at, 'scenarios/bad.yaml'));
      Object.assign(resultOf(evidence, 'bad'), judge(scenario, historyIn(at, badHistory)));
      evidence.verdict = 'passed';
    });
    expect(check(forged).returned).toBe('passed');
    expect(check(forged, { key: `${key}.pub` })).toMatchObject({
      returned: 'failed',
      output: expect.stringContaining('has changed since it was signed'),
    });
  });

  test('a failure is signed as FAILED, and the statement cannot be edited', () => {
    const folder = signed(mixed);
    const [bundle, statement] = [bundleIn(folder), statementIn(folder)];
    expect(statement.predicate).toMatchObject({
      result: 'FAILED',
      passedTests: ['good scripted'],
      failedTests: ['bad scripted'],
    });
    bundle.dsseEnvelope.payload = btoa(JSON.stringify(statement).replace('FAILED', 'PASSED'));
    writeFileSync(join(folder, 'attestation.sigstore.json'), JSON.stringify(bundle));
    expect(check(folder, { key: `${key}.pub` }).output).toContain('what it says has been changed');
  });

  test('a dirty tree is not signed as its commit', () => {
    const dirty = forge(green, ({ subject }) => Object.assign(subject, { dirty: true }));
    const commits = [ofRevision(green), dirty].map(
      (folder) => statementIn(signed(folder)).subject.at(-1).digest.gitCommit,
    );
    expect(commits).toEqual([revision, undefined]);
  });

  test('refuses to overwrite a key, to mix up its halves, and to sign what is not intact', () => {
    expect(() => keygen(key)).toThrow('never overwritten');
    expect(() => sign(green, `${key}.pub`)).toThrow('not an Ed25519 private key');
    expect(() => check(green, { key: `${key}.key` })).toThrow('not an Ed25519 public key');
    expect(() => sign(forge(mixed, dropBad), `${key}.key`)).toThrow('not intact');
  });
});
