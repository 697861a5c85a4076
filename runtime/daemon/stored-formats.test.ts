// What each release stored must open whole in this one.
import { createPublicKey } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { editJson } from '../../harness/rig/services.ts';
import { project } from '../../harness/testing/cli.ts';
import { LocalDock } from '../../scripts/lib/local-dock.ts';
import { readReceipt } from '../client/receipts.ts';
import { readClientFile, readPairingFile } from '../platform/issued-files.ts';
import { writePrivateFile } from '../platform/private-files.ts';
import { loadServerConfig } from '../server/config.ts';
import { Credentials } from '../server/credentials.ts';
import { loadDaemonConfig, loadEndpoint } from './config.ts';
import { claimRoot, readInstallation, releaseFolder } from './installation/layout.ts';
import { verifyFolder } from './installation/verify.ts';
import { Store } from './store/store.ts';

const fixtures = join(import.meta.dirname, 'fixtures');
const releases = globSync('stored-*.yaml', { cwd: fixtures });

test('the first release is among the fixtures', () => expect(releases).toContain('stored-0.1.0.yaml'));

// The fixtures hold POSIX paths.
describe.skipIf(process.platform === 'win32').each(releases)('%s', (name) => {
  const text = readFileSync(join(fixtures, name), 'utf8');
  const { input, told, selfTests } = parse(text);
  let root: string;
  let files: Record<string, string>;
  const at = (path) => join(root, path);
  const written = (path) => JSON.parse(files[path]);

  beforeAll(() => {
    root = project();
    const stored = parse(text.replaceAll('/srv/dock', root));
    files = { ...stored.files, 'server/ca.pem': 'A stand-in.' };
    for (const [path, content] of Object.entries(files)) writePrivateFile(at(path), content);
    for (const [path, dump] of Object.entries(stored.databases)) new Database(at(path)).exec(dump).close();
  });

  test('the configs keep every setting', () => {
    const { format: _, cwd, ...daemon } = written('state/config.json');
    const config = loadDaemonConfig(at('state/config.json'));
    expect(config).toMatchObject({ ...daemon, workspace: cwd });
    expect(loadEndpoint(config)).toMatchObject({ token: 'fake-device', invitation: 'fake-used' });
    expect(loadServerConfig(at('server/server.json'))).toMatchObject({
      ...written('server/server.json'),
      tls: { certFile: at('server/cert.pem'), keyFile: at('server/key.pem') },
      caFile: at('server/ca.pem'),
    });
  });

  test.each([
    ['server/client.json', readClientFile],
    ['server/spare-pairing.json', readPairingFile],
    ['server/receipts/first.json', readReceipt],
  ])('%s is read whole', (path, read) => expect(read(at(path))).toEqual(written(path)));

  test('an open invitation can be redeemed, and a used one cannot', () => {
    const { invitation, expiresAt } = written('server/spare-pairing.json');
    vi.setSystemTime(Date.parse(expiresAt) - 1);
    onTestFinished(() => void vi.useRealTimers());
    const credentials = new Credentials(at('server'));
    onTestFinished(() => credentials.close());
    expect(credentials.authenticate('device', 'new', invitation)).toMatchObject({ name: 'spare', owner: 'app' });
    expect(() => credentials.authenticate('device', 'other', 'fake-used')).toThrow('already been used');
  });

  test('a session keeps its thread, its narrowed mode and its choices, and self-tests their verdicts', () => {
    const store = new Store(at('state'));
    onTestFinished(() => store.close());
    const { provider, model, effort } = input;
    const { threadId } = told.first.run.native;
    expect(store.sessions.find('chat')).toMatchObject({ provider, threadId, mode: 'read-only', model, effort });
    expect(store.selfTests.history(provider)).toEqual(selfTests);
  });

  test("the installation is read, and its folder is still known as this device's", () => {
    const installation = readInstallation(at('state'));
    expect(installation).toEqual(written('state/installation.json'));
    expect(() => claimRoot(loadDaemonConfig(at('state/config.json')), installation.root)).not.toThrow();
  });

  // A release is refused on any other platform than its own.
  test.runIf(`${process.platform}-${process.arch}` === 'linux-x64')(
    'its release verifies, for a rollback',
    async () => {
      const { root: folder, current, key } = readInstallation(at('state'));
      const { sha256, release } = await verifyFolder(releaseFolder(folder, current), createPublicKey(key));
      expect({ sha256, version: release.version }).toEqual(current);
    },
  );

  test('an app is told of each run what it was told then, and none can run again', async () => {
    await using local = new LocalDock(root);
    editJson(at('server/server.json'), { host: '127.0.0.1', port: 0, tls: undefined });
    const url = `ws://127.0.0.1:${(await local.run('server')).port}`;
    for (const path of ['server/client.json', 'state/config.json']) editJson(at(path), { url });
    await local.run('daemon');
    const app = await local.connect();

    const { forgotten, ...kept } = told;
    for (const { run, events } of Object.values(kept)) {
      expect({ run: await app.status(run), events: await Array.fromAsync(app.events(run)) }).toMatchObject({
        run,
        events,
      });
    }
    const receipt = at('server/receipts/first.json');
    const outputs = (await app.collect(receipt)).map(({ path, content }) => `${path}: ${content}`);
    expect(outputs).toEqual(['out.txt: An output.\n']);

    // This joins only if the caller and the device both still digest an input as they did.
    expect(await app.run({ ...input, receipt })).toMatchObject(told.first.run);
    const refusal = (options) => app.run(options).catch(({ code }) => code);
    expect(await refusal({ ...forgotten, prompt: '[trial:forgotten]', session: 'old' })).toBe('run_forgotten');
    expect(await refusal({ prompt: 'Go on', session: 'blocked' })).toBe('session_blocked');
  });
});
