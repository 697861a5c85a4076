// macOS's `ls` and `chmod` are played by a function. The files are real.
import childProcess from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { parseGrantee } from './macos-acl.ts';
import { assertPrivate, writePrivateFile } from './private-files.ts';
import { pretendToBe } from './testing/pretend.ts';
import { scratch } from './testing/scratch.ts';

const listing = (...entries) =>
  [
    '-rw-------+ 1 owner  staff  6 Jan  4 09:05 /x/a file',
    ...entries.map((entry, index) => ` ${index}: ${entry}`),
    '',
  ].join('\n');

function onMac(tool) {
  pretendToBe('darwin');
  vi.spyOn(childProcess, 'execFileSync').mockImplementation(tool);
}
afterEach(() => vi.restoreAllMocks());

test.each([
  [[], undefined],
  [['group:everyone deny delete', 'user:owner allow read,write'], undefined],
  [['user:owner allow read', 'group:staff inherited allow read,readattr'], 'group:staff'],
  [['group:CORP\\Domain Users allow list,search,file_inherit'], 'group:CORP\\Domain Users'],
  [['user:owner2 allow read'], 'user:owner2'],
  [['group:owner allow read'], 'group:owner'],
  [['FFFFEEEE-DDDD-CCCC-BBBB-AAAA000001F6 allow read'], 'FFFFEEEE-DDDD-CCCC-BBBB-AAAA000001F6'],
])('the ACL %j lets in %s', (entries, who) => expect(parseGrantee(listing(...entries))).toBe(who));

test('an inherited ACL is taken off before the file holds anything', () => {
  const heldThen = [];
  onMac((tool, [, path]) => {
    if (tool === '/bin/chmod') heldThen.push(readFileSync(path, 'utf8'));
    return heldThen.length > 0 ? listing() : listing('group:staff inherited allow read');
  });
  const path = join(scratch(), 'token');
  writePrivateFile(path, 'secret');
  expect({ heldThen, now: readFileSync(path, 'utf8') }).toEqual({ heldThen: [''], now: 'secret' });
});

test('a file of mode 600 that an ACL opens is refused', () => {
  onMac(() => listing('group:everyone allow read'));
  const path = join(scratch(), 'token');
  writeFileSync(path, '', { mode: 0o600 });
  expect(() => assertPrivate(path)).toThrow(/open to group:everyone.*chmod -N/);
});

test.each([
  ['the ACL stays on', () => listing('group:staff inherited allow read')],
  [
    'the ACL cannot be read',
    () => {
      throw new Error('spawnSync /bin/ls ENOENT');
    },
  ],
])('nothing is written if %s', (_name, tool) => {
  onMac(tool);
  const folder = scratch();
  expect(() => writePrivateFile(join(folder, 'token'), 'secret')).toThrow(
    expect.objectContaining({ code: 'insecure' }),
  );
  expect(readdirSync(folder)).toEqual([]);
});
