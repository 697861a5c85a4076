import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, root } from '../../harness/testing/cli.ts';
import { findInText, isRunData } from './rules.ts';

// A bar keeps each sample from being found in this file.
const kindsIn = (sample) => [...new Set(findInText(sample.replaceAll('|', '')).map(({ kind }) => kind))];

test.each([
  ['home path', 'cd /ho|me/jdoe/work'],
  ['home path', '"/Us|ers/Zoë"'],
  ['home path', 'file:///ho|me/jdoe/a.js'],
  ['home path', '{"log":"at\\n/ho|me/jdoe/a.js"}'],
  ['home path', 'C:\\Us|ers\\jdoe\\a'],
  ['home path', '"c:\\\\Us|ers\\\\jdoe"'],
  ['home path', '/mnt/c/Us|ers/jdoe'],
  ['home path', 'PATH=/bin:/ro|ot/.cargo/bin'],
  ['service address', 'wss:|//relay.acme.io:7420'],
  ['service address', 'HTTPS:|//example.com.acme.io'],
  ['service address', 'postgres:|//example.com:pw@buildbox/db'],
  ['service address', 'ws:|//[fd00::1]:1'],
  ['service address', 'ssh jdoe@10.|1.2.3'],
  ['service address', 'db.acme.inter|nal:5432'],
  ['secret (dock token)', `dock_|app_${'a'.repeat(43)}`],
])('finds a %s in %s', (kind, sample) => expect(kindsIn(sample)).toEqual([kind]));

test.each([
  '/home/user/project and C:\\Users\\you',
  '<rig>/home/.codex, ~/home/x, state/home/config.json',
  'wss://relay.example.com, https://a.test, ws://127.0.0.1:1, ws://[::1]:1, http://localhost.',
  'listen on 0.0.0.0 or 192.0.2.7',
  'https://json-schema.org/draft-07',
  'versions 1.2.3, 1.2.3.4.5 and 156.0.8078.73',
])('finds nothing in %s', (sample) => expect(kindsIn(sample)).toEqual([]));

test('tells run data from source', () => {
  const inGit = (path, content = '') => isRunData({ path, content: Buffer.from(content), isInGit: true });
  const paths = ['.local/a', 'x/client.json', 'store.sqlite-wal', 'daemon.log', '.env', 'e/histories/a.jsonl', 'r.key'];
  expect(paths.filter((path) => !inGit(path))).toEqual([]);
  expect(inGit('data', 'SQLite format 3\0')).toBe(true);
  expect(['.local.example/README.md', '.env.example', 'runtime/log.ts'].filter((path) => inGit(path))).toEqual([]);
});

test.each([
  ['there is no gitleaks', 'none', /no gitleaks.*\n.*scripts\/install-gitleaks/],
  ['gitleaks does not work', process.execPath, /gitleaks gave no report/],
])('fails when %s', (_name, program, message) => {
  const folder = project({ a: 'text' });
  const env = { ...process.env, GITLEAKS: program };
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'scripts/privacy.ts'), folder], { env });
  expect(`${stderr}`).toMatch(message);
  expect(status).toBe(2);
});
