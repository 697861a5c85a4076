import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { accept, root } from '../harness/testing/cli.ts';
import { findMisfit, publishedSchemas } from './lib/published-schemas.ts';

test('evidence-schema/ is up to date', () => {
  const { stdout, status } = spawnSync(process.execPath, ['scripts/schemas.ts', '--check'], { cwd: root });
  expect(`${stdout}`).toBe('evidence-schema/ is up to date.\n');
  expect(status).toBe(0);
});

test('the files of a real run fit the published schemas, and altered ones do not', async () => {
  const { out, evidence } = await accept(['approval/allow-once', '--matrix', 'deterministic']);
  for (const [format, file, word] of [
    ['evidence', 'evidence.json', 'passed'],
    ['history', evidence.results[0].history, 'teardown'],
    ['scenario', 'scenarios/approval/allow-once.yaml', 'steps'],
    ['matrix', 'matrices/deterministic.yaml', 'agents'],
  ]) {
    const text = readFileSync(join(out, file), 'utf8');
    expect(findMisfit(publishedSchemas[format], file, text), file).toBeUndefined();
    expect(findMisfit(publishedSchemas[format], file, text.replaceAll(word, 'other')), file).toMatch(/must/);
  }
});
