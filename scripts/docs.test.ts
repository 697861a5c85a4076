import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../harness/testing/cli.ts';
import { isDaemonConfig } from '../runtime/daemon/validators.ts';
import { readJsonFile } from '../runtime/platform/json-file.ts';
import { isClientConfig } from '../runtime/protocol/validators.ts';
import { isServerConfig } from '../runtime/server/validators.ts';
import { fillMarkers } from './lib/markers.ts';

test('the reference tables are up to date', () => {
  const { stdout, stderr, status } = spawnSync(process.execPath, ['scripts/docs.ts', '--check'], { cwd: root });
  expect(`${stdout}${stderr}`).toBe('The reference tables are up to date.\n');
  expect(status).toBe(0);
});

test('a marked place is replaced, and nothing else is', () => {
  const page = (table) => `Before\n<!-- made: a b -->\n${table}<!-- end -->\n<!-- other: c -->\nkept\n<!-- end -->\n`;
  const fill = (...words) => `$& ${words.join('+')}`;
  for (const old of ['', '\nstale\n\n']) expect(fillMarkers(page(old), 'made', fill)).toBe(page('\n$& a+b\n\n'));
});

test('a place without an end does not swallow the text up to the next one', () => {
  const page = '<!-- made: a -->\nprose\n<!-- made: b -->\n<!-- end -->\n';
  expect(() => fillMarkers(page, 'made', () => '')).toThrow('<!-- made: a --> needs a line');
});

test.for([
  ['server/server', isServerConfig],
  ['server/client', isClientConfig],
  ['daemon/config', isDaemonConfig],
])('.local.example/%s.jsonc is valid and shows every key', ([name, validate]) => {
  const example = readJsonFile(join(root, '.local.example', `${name}.jsonc`), validate, { mustBePrivate: false });
  expect(Object.keys(example).sort()).toEqual(Object.keys(validate.schema.properties).sort());
});
