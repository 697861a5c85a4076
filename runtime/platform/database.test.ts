import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from './database.ts';
import { writePrivateFile } from './private-files.ts';
import { scratch } from './testing/scratch.ts';

test('a damaged database is refused by its name', () => {
  const path = join(scratch(), 'state.db');
  writePrivateFile(path, 'This is not a database.');
  expect(() => openDatabase(path, [])).toThrow(
    expect.objectContaining({ code: 'storage_failed', message: expect.stringContaining(path) }),
  );
});
