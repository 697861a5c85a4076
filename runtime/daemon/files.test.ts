import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../platform/testing/scratch.ts';
import { Files } from './files.ts';

const nobody = 65_534;

/** Outputs as an unpacked archive or a module cache leaves them. */
function outputsWith(mode) {
  const home = scratch();
  const files = new Files(home);
  const outputs = join(files.pathOf('folder'), 'outputs', 'run');
  fs.mkdirSync(join(outputs, 'outer', 'inner'), { recursive: true });
  fs.writeFileSync(join(outputs, 'outer', 'inner', 'file'), 'text');
  // No mode stops root.
  if (process.geteuid() === 0) {
    for (const path of ['', ...fs.readdirSync(home, { recursive: true })])
      fs.chownSync(join(home, path), nobody, nobody);
    process.seteuid(nobody);
    onTestFinished(() => process.seteuid(0));
  }
  for (const folder of ['outer/inner', 'outer']) fs.chmodSync(join(outputs, folder), mode);
  return { files, outputs };
}

describe.skipIf(process.platform === 'win32')('folders that the agent has closed', () => {
  test.each([0o555, 0o000])('are removed, at the mode %d', (mode) => {
    const { files, outputs } = outputsWith(mode);
    files.removeRun('folder', 'run');
    expect(fs.existsSync(outputs)).toBe(false);
  });

  test('are named by `collect`, and do not keep the outcome from being stored', () => {
    const { files } = outputsWith(0o000);
    expect(files.bytesOfRun('folder', 'run')).toBe(0);
    expect(() => files.collect('folder', 'run')).toThrow(
      expect.objectContaining({ code: 'storage_failed', message: expect.stringContaining('outer') }),
    );
    files.removeRun('folder', 'run');
  });
});
