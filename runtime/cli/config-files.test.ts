import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { dock, project } from '../../harness/testing/cli.ts';
import { invoke } from '../../scripts/lib/local-dock.ts';
import { loadDaemonConfig } from '../daemon/config.ts';
import { readClientFile, readPairingFile } from '../platform/issued-files.ts';
import { loadServerConfig } from '../server/config.ts';

const folder = project({ 'work/a.txt': '' });
const at = (path) => join(folder, path);
const readers = {
  'server/server.json': loadServerConfig,
  'server/client.json': readClientFile,
  'server/device-pairing.json': readPairingFile,
  'state/config.json': loadDaemonConfig,
};
const originals = {};

beforeAll(async () => {
  await invoke('server', 'init', at('server'));
  const pairing = at('server/device-pairing.json');
  await invoke('daemon', 'init', '--cwd', at('work'), '--home', at('state'), '--pairing', pairing);
  for (const file of Object.keys(readers)) originals[file] = readFileSync(at(file), 'utf8');
});

function readChanged(file, change) {
  writeFileSync(at(file), change(originals[file]));
  return readers[file](at(file));
}

test.each(Object.keys(readers))('%s reads the same with a BOM, CRLF, comments and a trailing comma', (file) => {
  const asSaved = (text) =>
    `\ufeff// Mine\n${text.replace('1,', '1, /* "format": 2 */').replace(/\n}\n$/, ', // last\n}')}`.replaceAll(
      '\n',
      '\r\n',
    );
  expect(readChanged(file, asSaved)).toEqual(readChanged(file, (text) => text));
});

const providers = (json) => ['"providers": {}', `"providers": {\n${json}}`];

test.each([
  ['server/server.json', '"port"', '"prot"', ':4: unknown key "prot". Did you mean "port"?'],
  ['server/server.json', '7411,', '"7411",', ':4: "port" must be a whole number, without quotes'],
  ['server/server.json', '"127.0.0.1"', '127', ':3: "host" must be text. Put it in quotes.'],
  ['server/server.json', '"port": ', '"port":\u00a0', ':4: not valid JSON: this line has a no-break space.'],
  [
    'state/config.json',
    '1,',
    '1,\n"caFile": "C:\\Users\\ca.pem",',
    ':3: not valid JSON: a backslash must be written twice',
  ],
  ['server/server.json', '7411,', '7411', ':5: not valid JSON: comma expected.'],
  ['server/server.json', '7411,', '7411,\n"port": 1,', ':5: the key "port" appears twice.'],
  ['server/server.json', '"ws://', '"http://', ':5: "url" must be a ws:// or wss:// address'],
  ['server/client.json', '"token"', '"Token"', ':4: unknown key "Token". Did you mean "token"?'],
  ['server/client.json', '"format": 1', '"format": 2', ':1: format 2 needs a newer release of seatrial.'],
  ['server/device-pairing.json', '"nodeId"', '"node_id"', ':4: unknown key "node_id". Did you mean "nodeId"?'],
  ['state/config.json', ...providers('"a": { "mode": "readonly" }'), /:\d+: .*"readonly". Did you mean "read-only"\?/],
  ['state/config.json', ...providers('"a": { "comand": [] }'), /:\d+: unknown key "comand". Did you mean "command"\?/],
  ['state/config.json', '1,', '1,\n"timeouts": { "approvalMS": 1 },', ':3: unknown key "approvalMS". Did you mean'],
])('%s with %j as %j is refused with its line and cause', (file, from, to, cause) => {
  const read = () => readChanged(file, (text) => text.replace(from, to).replaceAll('\n', '\r\n'));
  expect(read).toThrow(at(file));
  expect(read).toThrow(cause);
});

test.each([
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), 'Save it as UTF-8'],
  ['empty', () => '', ':1: the file is empty.'],
  ['deeply nested', () => '['.repeat(500_000), 'nested too deeply'],
  ['too large', (text) => text + ' '.repeat(2 ** 20), 'is larger than'],
])('a file that is %s is refused with the cause', (_what, change, cause) => {
  expect(() => readChanged('server/server.json', change)).toThrow(cause);
});

test("an app's file is no pairing file", () => {
  readChanged('server/client.json', (text) => text);
  expect(() => readPairingFile(at('server/client.json'))).toThrow("is an app's credential");
});

test('the command prints one line, which holds neither a stack nor the token', async () => {
  const file = at('copy.json');
  writeFileSync(file, originals['server/client.json'].replace('dock_app', 'dock app'));
  chmodSync(file, 0o600);
  expect(await dock(['client', 'nodes', file])).toMatchObject({
    exit: 1,
    stdout: '',
    stderr: `dock: ${file}:4: "token" must be a token as the server issued it [invalid_input]\n`,
  });
});
