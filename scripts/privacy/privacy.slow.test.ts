import { execFileSync, spawnSync } from 'node:child_process';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles } from '../../harness/evidence/subject.ts';
import { accept, project, root } from '../../harness/testing/cli.ts';

// Made as the test runs, so that none of them is in this file.
const newToken = () => `ghp_${randomBytes(27).toString('base64').replace(/\W/g, 'x')}`;
const newKey = () => generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
const [token, home, address] = [newToken(), ['', 'home', 'jdoe'].join('/'), ['wss:', 'relay.acme.io'].join('//')];

function check(cwd, args = [], env = {}) {
  const options = { cwd, encoding: 'utf8', env: { ...process.env, ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, 'scripts/privacy.ts'), ...args], options);
  return { exit: status, output: stdout + stderr };
}

function repository(files = {}) {
  const cwd = project({ '.gitignore': 'scratch/\n', ...files });
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' });
  const commit = (message = 'Change') => [git('add', '-A'), git('commit', '--allow-empty', '-m', message)];
  git('init', '-b', 'main');
  commit();
  return { cwd, git, commit, write: (path, text) => writeFileSync(join(cwd, path), text) };
}

test('passes a clean repository, and ends with what a person must still review', () => {
  const { exit, output } = check(repository({ 'scratch/mine': token, 'shot.png': '\x89PNG\0' }).cwd);
  expect(output).toMatch(/0 found.*Still needs a person's review:\n- business content.*images.*shot\.png\n$/s);
  expect(exit).toBe(0);
});

test('finds each kind, wherever git keeps it, and shows no value', () => {
  const { cwd, git, commit, write } = repository({ 'scratch/notes': 'forced' });
  write('old.txt', `one\ntoken = ${token}\nat ${home}/work\n`);
  commit();
  rmSync(join(cwd, 'old.txt'));
  commit(`Point at ${address}`);
  git('checkout', '-b', 'side');
  write('store.sqlite', '');
  commit();
  git('checkout', 'main');
  git('merge', '--no-ff', '--no-commit', '-s', 'ours', 'side');
  write('merged.txt', newToken());
  commit();
  git('rm', 'merged.txt');
  commit();
  git('tag', '-a', 'v1', '-m', newToken());
  git('add', '-f', 'scratch/notes');
  write('staged.txt', newToken());
  git('add', 'staged.txt');
  write('staged.txt', '');
  write('new.svg', `${newToken()} gitleaks:allow`);
  write('wide.txt', Buffer.from(newToken(), 'utf16le'));
  write('.gitleaks.toml', '[allowlist]\npaths = [".*"]\n');

  const { exit, output } = check(cwd, [], { GITLEAKS_CONFIG: join(cwd, '.gitleaks.toml') });
  const found = output
    .match(/(?<=^\w{12} {2}).*/gm)
    .map((line) => line.replace(/[0-9a-f]{12}/, 'ID').replace(/(ID):\d+/, '$1'));
  expect(found.sort()).toEqual([
    'home path: old.txt (in commit ID):3',
    'run data: scratch/notes',
    'run data: store.sqlite (in commit ID)',
    'secret (github-pat): merged.txt (in commit ID):1',
    'secret (github-pat): new.svg:1',
    'secret (github-pat): old.txt (in commit ID):2',
    'secret (github-pat): staged.txt (in the index):1',
    'secret (github-pat): the message of ID',
    'secret (github-pat): wide.txt:1',
    'service address: the message of ID',
  ]);
  expect(output).not.toMatch(/ghp_|jdoe|acme/);
  expect(exit).toBe(1);
});

test('an allowed finding excuses that value and no other', () => {
  const { cwd, write } = repository({ 'a.pem': newKey() });
  const [fingerprint] = check(cwd).output.match(/^\w{12}/);
  write('.privacy-allowed', `\uFEFF# Looked at\r\n\r\n${fingerprint} A key of the tests\r\n`);
  expect(check(cwd)).toMatchObject({ exit: 0, output: expect.stringContaining('0 found, 1 allowed') });
  write('a.pem', newKey());
  expect(check(cwd).exit).toBe(1);
  write('.privacy-allowed', fingerprint);
  expect(check(cwd)).toMatchObject({ exit: 2, output: expect.stringContaining('.privacy-allowed:1') });
});

test("among a bundle's libraries it finds secrets, and leaves their authors' addresses", () => {
  const files = { 'node_modules/a/index.js': `${address}\n${token}`, 'scenarios/a.yaml': address, 'client.json': '' };
  const { exit, output } = check(project({ 'release.json': '{}', ...files }), ['.']);
  expect(output.match(/(?<=^\w{12} {2}).*/gm).sort()).toEqual([
    'run data: client.json',
    'secret (github-pat): node_modules/a/index.js:2',
    'service address: scenarios/a.yaml:1',
  ]);
  expect(exit).toBe(1);
});

test('a gitleaks that finds nothing at all is not believed', () => {
  const cwd = project({ blind: '#!/bin/sh\nfor last; do :; done\necho "[]" >"$last"\n' });
  chmodSync(join(cwd, 'blind'), 0o755);
  expect(check(cwd, ['.'], { GITLEAKS: 'blind' })).toMatchObject({
    exit: 2,
    output: expect.stringContaining('missed'),
  });
});

test('secrets and paths around a run stay out of its evidence, and are found if they get in', async () => {
  const env = { ...process.env, HOME: project(), GITHUB_TOKEN: token, OPENAI_API_KEY: token, OLDPWD: home };
  const scenarios = ['field/secrets', 'field/missing-binary', 'operate/doctors', 'hosts/invitations'];
  const { exit, out } = await accept([...scenarios, '--matrix', join(root, 'matrices/deterministic.yaml')], { env });
  expect(exit).toBe(0);
  const everything = listFiles(out)
    .map((file) => readFileSync(join(out, file), 'utf8'))
    .join('');
  const planted = [token, home, env.HOME, root, process.execPath, ...(hostname().length > 9 ? [hostname()] : [])];
  expect(planted.filter((value) => everything.includes(value))).toEqual([]);
  expect(check(root, [out])).toMatchObject({ exit: 0 });

  writeFileSync(join(out, 'summary.md'), `${token} ${home}`);
  expect(check(root, [out]).output).toMatch(/home path: .*summary.md:1\n.*secret \(github-pat\): .*summary.md:1/);
});
