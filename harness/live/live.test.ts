import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { ownCodex } from '../agents/codex/own.ts';
import { findMismatches } from '../checks/matching.ts';
import { isolated } from '../rig/network.ts';
import { accept, project, root, seatrial } from '../testing/cli.ts';
import { evidenceIn, forge } from '../testing/evidence.ts';
import { Budget } from './budget.ts';
import { whyNotLive } from './fitness.ts';
import { withoutModelText } from './foreign-text.ts';
import { instruct } from './instructions.ts';

/** A user with no agent home, so that nothing could be spent even if a refusal were lost. */
const nobody = () => {
  const home = project();
  return { cwd: home, env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home } };
};

test.each([
  ['--matrix live-codex', 'add --model live'],
  ['--matrix deterministic --model live', 'uses the scripted model'],
  ['--model live --sweep', 'need the scripted model'],
  ['--max-turns 3', 'caps for --model live'],
  ['--model live --max-minutes 0', 'above 0'],
])('accept %s is refused', async (args, advice) => {
  const { exit, stderr } = await seatrial(['accept', ...args.split(' ')], nobody());
  expect({ exit, stderr }).toEqual({ exit: 64, stderr: expect.stringContaining(advice) });
});

test('without a login nothing runs, and no home is made', async () => {
  const user = nobody();
  const { exit, stdout, evidence } = await accept(['--model', 'live', 'run/complete'], user);
  expect(exit).toBe(2);
  expect(stdout).toMatch(/^This run spends your quota.*codex login/s);
  expect(evidence.usage.turns).toBe(0);
  expect(existsSync(join(user.cwd, '.codex'))).toBe(false);
});

test('no turn is taken past a cap', () => {
  const [byTurns, byTokens] = [1, 9].map((turns) => new Budget({ turns, tokens: 10, minutes: 60 }));
  byTurns.takeTurn();
  expect(byTurns.spent.aborted).toBe(false);
  expect(() => byTurns.takeTurn()).toThrow('cap on turns');
  byTokens.charge(9);
  byTokens.takeTurn();
  byTokens.charge(1);
  expect(() => byTokens.takeTurn()).toThrow('cap on tokens');
});

test.each([
  [{}, undefined],
  [{ tags: [] }, 'not tagged'],
  [{ model: [{ fail: 500 }] }, '"fail"'],
  [{ steps: [{ run: { model: [{ hold: 'x' }] } }] }, '"hold"'],
  [{ steps: [{ storm: {} }] }, '"storm"'],
  [{ provider: { mode: 'full-access' } }, '"mode"'],
])('a scenario with %j is left out for %s', (change, cause) => {
  expect(whyNotLive({ tags: ['live'], steps: [], ...change })).toEqual(cause && expect.stringContaining(cause));
});

test('a model that must recall its answer is not told it', () => {
  expect(instruct([{ say: 'n123' }], String)).toContain('n123');
  expect(instruct([{ say: 'n123' }], String, true)).not.toContain('n123');
});

test('an observation keeps what is expected of it, and none of the words around that', () => {
  const expected = { text: 'n123', pending: [{ kind: 'approval', options: { $has: { kind: 'allow_once' } } }] };
  const options = [{ kind: 'allow_once', name: 'WORDS' }, { kind: 'WORDS' }];
  const seen = { text: 'n123', stderr: 'WORDS', pending: [{ kind: 'approval', WORDS: 1, options }] };
  const kept = withoutModelText(seen, expected);
  expect(findMismatches(expected, kept)).toEqual([]);
  expect(kept.text.sha256).toBe(sha256('n123'));
  expect(JSON.stringify(kept)).not.toMatch(/WORDS|n123/);
});

test('a renewed login is the same login, and another account or none is not', () => {
  const { essenceOf } = ownCodex({ env: { CODEX_HOME: project() } });
  const of = (tokens, when) => essenceOf('auth.json', Buffer.from(JSON.stringify({ tokens, last_refresh: when })));
  const before = of({ account_id: 'a', access_token: '1' }, 1);
  expect(of({ account_id: 'a', access_token: '2' }, 2)).toBe(before);
  expect(of({ account_id: 'b', access_token: '1' }, 1)).not.toBe(before);
  expect(of(undefined, 1)).not.toBe(before);
});

test.runIf(process.platform === 'linux')('a live run with no route out is marked as a rehearsal', async () => {
  const out = join(project(), 'evidence');
  const argv = [process.execPath, join(root, 'dist/seatrial.js'), 'accept', '--model', 'live', '--out', out];
  const [command, ...args] = isolated(argv);
  expect(spawnSync(command, args, nobody()).status).toBe(2);
  expect(evidenceIn(out).environment.network).toBe('loopback-only');
  const { stdout } = await seatrial(['verify', out, '--require', 'live-codex', '--artifact', root]);
  expect(stdout).toMatch(/Intact.*A rehearsal.*Does not count: [^\n]*a rehearsal/s);
  const real = forge(out, ({ environment }) => Object.assign(environment, { network: 'host' }));
  expect((await seatrial(['merge', out, real, '--out', join(project(), 'merged')])).stderr).toContain('a rehearsal');
});
