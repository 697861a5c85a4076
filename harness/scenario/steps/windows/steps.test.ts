// Windows is played by the answers that each test gives for it.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { socketFolder } from '../../../../runtime/platform/local-socket.ts';
import { pretendToBe } from '../../../../runtime/platform/testing/pretend.ts';
import { callNative } from '../../../../runtime/platform/windows/native.ts';
import { findMismatches } from '../../../checks/matching.ts';
import { homeEnvironment } from '../../../rig/environment.ts';
import { project, seatrial } from '../../../testing/cli.ts';
import { modeOf } from '../../../witnesses/modes.ts';
import { windowsSteps } from './index.ts';

vi.mock('../../../../runtime/platform/windows/native.ts');
vi.mock('node:child_process', async (original) => ({ ...(await original()), execFileSync: vi.fn() }));
afterEach(() => vi.unstubAllEnvs());

const [me, other] = ['S-1-5-21-7-1001', 'S-1-5-21-7-1002'];
const sealed = `${me} sealed\nAccessAllowed ${me} 2032127\nAccessAllowed S-1-5-18 2032127`;
const passwords = { SEATRIAL_SECOND_USER: 'second', SEATRIAL_SECOND_PASSWORD: 'x', SEATRIAL_OWN_PASSWORD: 'y' };

/** Plays a step on a rig with one pipe, and returns the keys that were not as expected. */
function play(name, args, answer, env = passwords) {
  pretendToBe('win32');
  for (const variable of Object.keys(passwords)) vi.stubEnv(variable, env[variable]);
  vi.mocked(callNative).mockImplementation((_type, method) => (method === 'User' ? me : answer));
  const places = { server: project(), state: project(), temporary: project() };
  mkdirSync(socketFolder(places.state));
  writeFileSync(join(socketFolder(places.state), 'control'), '{ "name": "the pipe" }');
  const seen = windowsSteps[name].run({ places, variables: {}, history: { redactor: { hide() {} } } }, args);
  expect(JSON.stringify(seen)).not.toContain('S-1-5-21');
  return findMismatches({ ...windowsSteps[name].presumes(args), ...args.expect }, seen).map(({ path }) => path[0]);
}

test.each([
  [sealed, []],
  [`${sealed}\nAccessAllowed ${other} 1`, ['strangers']],
  [`${sealed}\nAccessAllowedCallback S-1-1-0 1`, ['strangers']],
  [sealed.replace(me, other), ['strangers']],
  [sealed.replace('sealed', 'inheriting'), ['sealed']],
  ['', ['read', 'missing']],
])('acl, reading %j, objects to %j', (answer, keys) => {
  expect(play('acl', { paths: ['a'], expect: { sealed: true } }, answer)).toEqual(keys);
});

test('acl wants the denial to network logons first', () => {
  const [args, denial] = [{ pipes: true, expect: { networkDenied: true } }, '\nAccessDenied S-1-5-2 2032127'];
  expect(play('acl', args, sealed.replace('\n', `${denial}\n`))).toEqual([]);
  expect(play('acl', args, sealed + denial)).toEqual(['networkDenied']);
});

test('widen has landed only once the ACL shows it', () => {
  expect(play('widen', { path: 'a' }, `${sealed}\nAccessAllowed S-1-1-0 1`)).toEqual([]);
  expect(play('widen', { path: 'a' }, sealed)).toEqual(['landed']);
});

test.each([
  ['second-user', `${other}\n0 5\n5 5`, []],
  ['second-user', `${other}\n0 5\n5 0`, ['denied', 'opened']],
  ['network', `${me} S-1-5-2\n0 0\n5 5`, []],
  ['network', `${me} S-1-5-2\n0 0\n0 231`, ['denied', 'opened']],
])('open-as %s, told %j, objects to %j', (logon, answer, keys) => {
  expect(play('open-as', { logon, pipes: true }, answer)).toEqual(keys);
});

// A step that throws leaves its trial unverified.
test.each([
  ['second-user', '', {}, 'Set SEATRIAL_SECOND_USER'],
  ['network', '', {}, 'Set SEATRIAL_OWN_PASSWORD'],
  ['second-user', `${other}\n5 5\n5 5`, passwords, 'open to all'],
  ['second-user', `${other}\n0 5\n2 2`, passwords, 'not a denial'],
  ['second-user', `${other}\n0 5`, passwords, 'not a denial'],
  ['second-user', `${other} S-1-5-32-544\n0 5\n5 5`, passwords, 'not an administrator'],
  ['network', `${other} S-1-5-2\n0 5\n5 5`, passwords, 'own network logon'],
  ['network', `${me} S-1-5-4\n0 5\n5 5`, passwords, 'own network logon'],
])('open-as %s, told %j, proves nothing', (logon, answer, env, cause) => {
  expect(() => play('open-as', { logon, pipes: true }, answer, env)).toThrow(cause);
});

test("on Windows the witnesses take a file's mode from its ACL", () => {
  const stats = statSync(import.meta.filename);
  play('acl', { paths: ['a'] }, sealed);
  expect(modeOf('a', stats)).toBe(0o600);
  play('acl', { paths: ['a'] }, `${sealed}\nAccessAllowed S-1-1-0 1`);
  expect(modeOf('a', stats)).toBe(0o666);
});

test("on Windows a rig's processes do not get the user's own profile", () => {
  pretendToBe('win32');
  const env = homeEnvironment({ home: 'D:\\rig\\home', temporary: 'D:\\rig\\tmp' });
  expect(env).toMatchObject({
    USERPROFILE: 'D:\\rig\\home',
    HOMEDRIVE: 'D:',
    HOMEPATH: '\\rig\\home',
    TEMP: 'D:\\rig\\tmp',
  });
});

test.each([
  ['windows-codex', /^access\/windows-acl {2}codex/],
  ['linux-codex', /^access\/windows-acl {2}not covered: needs win32/m],
])('%s lists the scenario', async (matrix, line) => {
  expect((await seatrial(['accept', '--matrix', matrix, '--list', 'access/windows-acl'])).stdout).toMatch(line);
});
