import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dock, project } from '../../harness/testing/cli.ts';
import { LocalDock } from '../../scripts/lib/local-dock.ts';

const cwd = project({ 'a-file': '', 'locked/a-file': '' });
const [client, server] = ['server/client.json', 'server/server.json'];
let local: LocalDock;

beforeAll(async () => {
  local = await LocalDock.start(cwd);
});
afterAll(() => local[Symbol.asyncDispose]());

async function refusal(line, options = {}) {
  const { exit, stdout } = await dock([...line.split(' '), '--json'], { cwd, ...options });
  return { exit, ...JSON.parse(stdout).error };
}

test.for([
  ['daemon stop state', 1, "state is not a daemon's config."],
  ['daemon status state', 1, "state is not a daemon's config."],
  [`daemon stop ${server}`, 1, "server.json is not a daemon's config."],
  ['daemon start state', 1, 'state: this is a folder. Name the file in it.'],
  [`client nodes ${server}`, 1, 'needs the key "token", and cannot have "host". Is it of the right kind?'],
  ['server init a-file/below', 1, 'a file is in the way. Choose another place.'],
  [`client run ${client} --prompt Hello --tools absent.js`, 1, 'absent.js: no such file.'],
  [`client run ${client}`, 64, 'Give either --prompt TEXT or --prompt-file FILE.'],
  ['client status absent.json', 64, 'Name the run with either'],
  ['client events absent.json', 64, 'Name the run with either'],
  ['server init new --cert-file a-file', 64, 'go together.'],
])('`dock %s` exits %i and says why', async ([line, exit, message]) => {
  expect(await refusal(line)).toMatchObject({ exit, code: 'invalid_input', message: expect.stringContaining(message) });
});

test('a server whose certificate is missing is not made', async () => {
  const { message } = await refusal('server init new --cert-file absent.pem --key-file a-file');
  expect(message).toBe('absent.pem: no such file.');
  expect(existsSync(join(cwd, 'new'))).toBe(false);
});

test.skipIf(!process.getuid?.())('a folder that may not be written is named, not the draft in it', async () => {
  chmodSync(join(cwd, 'locked'), 0o500);
  const { message } = await refusal(`server add-app ${server} shop --out locked/shop.json`);
  chmodSync(join(cwd, 'locked'), 0o700);
  expect(message).toMatch(/^locked: permission denied\./);
});

test('the doctor does not blame the server for a missing client file', async () => {
  const { stdout } = await dock(['client', 'doctor', 'absent.json', '--json'], { cwd });
  expect(JSON.parse(stdout).checks).toMatchObject([{ check: 'client file', status: 'failed' }]);
});

test("`up` in the user's home sends them to a project", async () => {
  const { message } = await refusal('up', { env: { HOME: cwd, USERPROFILE: cwd } });
  expect(message).toContain("Run this in a project's folder");
});
