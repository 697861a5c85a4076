import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles } from '../harness/evidence/subject.ts';

const fixtures = join(import.meta.dirname, '../harness/project/fixtures');

test.for(listFiles(fixtures))('the page shows %s as the tests run it', (file) => {
  const page = readFileSync(join(import.meta.dirname, 'extending.md'), 'utf8');
  expect(page).toContain(readFileSync(join(fixtures, file), 'utf8'));
});
