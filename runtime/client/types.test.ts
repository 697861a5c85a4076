import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../harness/testing/cli.ts';

const fixtures = join(import.meta.dirname, 'fixtures');
const list = (folder) => globSync(`${folder}/*.ts`, { cwd: fixtures }).map((file) => file.replaceAll('\\', '/'));

// `seatrial/client` resolves through the package's own `exports`, so these are the built types that users get.
const flags = '--ignoreConfig --noEmit --strict --module nodenext --target es2024 --types node --pretty false';
const compile = (files) =>
  spawnSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), ...flags.split(' '), ...files], {
    cwd: fixtures,
    encoding: 'utf8',
  });

test('right uses of the SDK compile', () => {
  expect(list('compiles')).not.toEqual([]);
  expect(compile(list('compiles'))).toMatchObject({ status: 0, stdout: '' });
});

test('each wrong use is refused once, for the reason on its first line', () => {
  const errors = compile(list('refused')).stdout.split(/\n(?=\S)/);
  const reasonOf = (file) => /^\/\/ Refused with: (.+)/.exec(readFileSync(join(fixtures, file), 'utf8'))[1];
  expect(errors).toHaveLength(list('refused').length);
  for (const file of list('refused')) {
    expect(errors.find((error) => error.startsWith(`${file}(`))).toContain(reasonOf(file));
  }
});
