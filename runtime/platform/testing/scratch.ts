import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'platform-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
