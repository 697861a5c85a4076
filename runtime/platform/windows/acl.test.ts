// Windows itself is played by a table of descriptors. The files and sockets are real.
import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { openControl } from '../control.ts';
import { takeLock } from '../database.ts';
import { connectLocal, listenLocal, socketFolder } from '../local-socket.ts';
import { assertPrivate, claimPrivateFolder, ensurePrivateFolder, writePrivateFile } from '../private-files.ts';
import { pretendToBe } from '../testing/pretend.ts';
import { scratch } from '../testing/scratch.ts';
import { fromSddl, user } from '../testing/sddl.ts';
import { callNative } from './native.ts';

vi.mock('./native.ts');
vi.mock('better-sqlite3');
vi.mock('node:path', async (original) => ({ ...(await original()), toNamespacedPath: (path) => `${longForm}${path}` }));

const longForm = vi.hoisted(() => '\\\\?\\');
const wide = 'O:MED:(A;;FA;;;ME)(A;ID;FR;;;AU)';
const insecure = (message) => expect.objectContaining({ code: 'insecure', message: expect.stringContaining(message) });
let folder = '';
let acls = new Map();
/** What a file gets in place of the ACL that it is given, as on a FAT disk. */
let imposed = {};

const keyOf = (path) => (path.startsWith('/') ? fs.lstatSync(path).ino : path);

function windows(_type, method, target, sddl) {
  if (method === 'User') return user;
  if (method !== 'SealPipe' && !target.startsWith(longForm)) throw new Error('The path is not in its long form.');
  const path = target.replace(longForm, '');
  if (method === 'MakeFolder') fs.mkdirSync(path);
  if (method === 'MakeFile') fs.writeFileSync(path, '', { flag: 'wx' });
  if (sddl) acls.set(keyOf(path), imposed[method] ?? sddl);
  const form = path.startsWith('/') && fs.lstatSync(path).isSymbolicLink() ? 'link' : 'plain';
  return `${form} ${fromSddl(acls.get(keyOf(path)) ?? wide).toString('base64')}`;
}

beforeEach(() => {
  [folder, acls, imposed] = [scratch(), new Map(), {}];
  // Here a pipe's name is that of a socket in the current folder.
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  pretendToBe('win32');
  vi.mocked(callNative).mockImplementation(windows);
  const open = fs.openSync;
  vi.spyOn(fs, 'openSync').mockImplementation((path, flags, mode) =>
    open(path, flags === 'r+' && fs.statSync(path).isDirectory() ? 'r' : flags, mode),
  );
  return () => vi.restoreAllMocks();
});

test('a file at a long path, and each folder on the way, is born private', () => {
  const deep = join(folder, 'a'.repeat(150), 'b'.repeat(150));
  writePrivateFile(join(deep, 'token'), 'secret');
  for (const path of [join(deep, '..'), deep, join(deep, 'token')]) assertPrivate(path);
  expect(fs.readFileSync(join(deep, 'token'), 'utf8')).toBe('secret');
  expect(fs.readdirSync(deep)).toEqual(['token']);
});

test('SQLite is given the long form of a long path', () => {
  const path = join(folder, 'a'.repeat(250), 'lock');
  writePrivateFile(path, '');
  Database.prototype.pragma = Database.prototype.exec = () => {};
  takeLock(path, 'A test');
  expect(vi.mocked(Database).mock.lastCall[0]).toBe(longForm + path);
});

test('a wide folder is narrowed while it is empty, and otherwise refused with the way to mend it', () => {
  for (const name of ['empty', 'used/file']) fs.mkdirSync(join(folder, name), { recursive: true });
  expect(() => ensurePrivateFolder(join(folder, 'empty'))).toThrow(insecure('S-1-5-11'));
  claimPrivateFolder(join(folder, 'empty'));
  assertPrivate(join(folder, 'empty'));
  expect(() => claimPrivateFolder(join(folder, 'used'))).toThrow(insecure('icacls'));
});

test('a widened file in a private folder, and a link, are refused', () => {
  const path = join(folder, 'state', 'lock');
  writePrivateFile(path, '');
  fs.symlinkSync(path, `${path}.link`);
  expect(() => assertPrivate(`${path}.link`)).toThrow(insecure('reparse point'));
  acls.set(keyOf(path), wide);
  expect(() => takeLock(path, 'A test')).toThrow(insecure('open to other users'));
});

test('nothing is written to a disk that keeps no ACL', () => {
  imposed = { MakeFile: 'O:MED:NO_ACCESS_CONTROL' };
  expect(() => writePrivateFile(join(folder, 'token'), 'secret')).toThrow(insecure('did not take'));
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('without PowerShell nothing is written or trusted', async () => {
  vi.mocked(callNative).mockImplementation((await vi.importActual('./native.ts')).callNative);
  vi.stubEnv('SystemRoot', 'Q:\\Nowhere');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(() => writePrivateFile(join(folder, 'token'), 'secret')).toThrow(insecure('powershell.exe cannot be started'));
  expect(() => assertPrivate(folder)).toThrow(insecure('powershell.exe'));
  expect(fs.readdirSync(folder)).toEqual([]);
});

async function echoing() {
  const served = vi.fn((socket) => socket.pipe(socket));
  const listener = await listenLocal(join(socketFolder(folder), 'control'), served);
  onTestFinished(() => listener.close());
  return { listener, served, pipe: JSON.parse(fs.readFileSync(listener.path, 'utf8')) };
}

test("a pipe carries its owner's bytes and none of the greeting, and is gone when it is closed", async () => {
  const { listener, pipe } = await echoing();
  expect(acls.get(pipe.name)).toContain('(D;;FA;;;S-1-5-2)');
  for (const word of ['first', 'second']) {
    const socket = await connectLocal(listener.path);
    socket.write(word);
    expect(String(await once(socket, 'data'))).toBe(word);
  }
  listener.close();
  expect(await openControl(folder)).toBeUndefined();
});

test('a caller without the word is told nothing and reaches nothing', async () => {
  const { served, pipe } = await echoing();
  const socket = connect(pipe.name);
  socket.write('0'.repeat(32));
  expect(await socket.toArray()).toEqual([]);
  expect(served).not.toHaveBeenCalled();
});

test("a listener that took a dead daemon's pipe name is refused", async () => {
  const { listener, pipe } = await echoing();
  listener.close();
  writePrivateFile(listener.path, JSON.stringify(pipe));
  const other = createServer((socket) => socket.end('0'.repeat(32))).listen(pipe.name);
  onTestFinished(() => void other.close());
  await expect(connectLocal(listener.path)).rejects.toThrow(insecure("not this user's dock"));
});

test('a pipe that did not take its ACL is never published', async () => {
  imposed = { SealPipe: 'O:MED:(A;;FA;;;ME)' };
  await expect(echoing()).rejects.toThrow(insecure('network logons'));
  expect(fs.readdirSync(socketFolder(folder))).toEqual([]);
});
