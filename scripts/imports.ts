// Checks the import rules between folders.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBreaches } from './lib/import-rules.ts';

process.chdir(join(import.meta.dirname, '..'));
const files = globSync('{runtime,harness,bundle}/**/*.ts', {
  exclude: ['**/*.test.ts', '**/testing/**', '**/fixtures/**'],
});
const breaches = files.flatMap((file) => findBreaches(file.replaceAll('\\', '/'), readFileSync(file, 'utf8')));
console.log([...breaches, `Import rules: ${files.length} files, ${breaches.length} breaches.`].join('\n'));
process.exitCode = breaches.length > 0 || files.length === 0 ? 1 : 0;
