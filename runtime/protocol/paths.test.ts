import { posix, win32 } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assertPortablePaths } from './paths.ts';

const settings = { seed: 1, numRuns: 2000 };
const pieces = [
  'a',
  'A',
  'b',
  'é',
  'e\u0301',
  'ß',
  'ss',
  '/',
  '/',
  '.',
  '..',
  '\\',
  ':',
  ' ',
  'C:',
  'nul',
  'COM1',
  '\0',
];
const anyPath = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 5 });
const plainName = fc.stringMatching(/^x[a-z0-9_ -]{0,6}\.?[a-z]$/);

function accepts(paths) {
  try {
    assertPortablePaths(paths);
    return true;
  } catch (error) {
    expect(error.code).toBe('invalid_input');
    return false;
  }
}

test('an accepted path lands, as it is written, inside its folder on POSIX and on Windows', async () => {
  const property = fc.property(anyPath, (path) => {
    fc.pre(accepts([path]));
    expect(posix.resolve('/in', path)).toBe(`/in/${path}`);
    expect(win32.resolve('D:\\in', path)).toBe(`D:\\in\\${path.replaceAll('/', '\\')}`);
    for (const name of path.split('/')) expect(name).not.toMatch(/^(nul|com1) *(\.|$)|[. ]$|[:\0]/i);
  });
  await fc.assert(property, { ...settings, numRuns: 500 });
});

test('accepted paths stay apart on a file system that ignores case and normal form', async () => {
  const collator = new Intl.Collator('en', { sensitivity: 'accent' });
  const path = fc.array(fc.constantFrom('a', 'A', 'é', 'É', 'e\u0301', 'b'), { minLength: 1, maxLength: 3 });
  const property = fc.property(path, path, (one, other) => {
    const fork = one.findIndex((name, index) => name !== other[index]);
    const isInside = fork < 0 || fork >= other.length;
    const collides = isInside || collator.compare(one[fork], other[fork]) === 0;
    expect(accepts([one.join('/'), other.join('/')])).toBe(!collides);
  });
  await fc.assert(property, settings);
});

test('ordinary names are accepted', async () => {
  const property = fc.property(fc.array(plainName, { minLength: 1, maxLength: 4 }), (names) =>
    accepts([names.join('/')]),
  );
  await fc.assert(property, settings);
});
