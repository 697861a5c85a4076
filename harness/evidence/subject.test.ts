import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { project } from '../testing/cli.ts';
import { readIn } from '../testing/evidence.ts';
import { describeSubject } from './subject.ts';
import { writeChecksums } from './write.ts';

afterEach(() => vi.unstubAllEnvs());

const files = { 'dist/build.json': '{}', 'dist/dock.js': '', 'node_modules/ws/index.js': '' };

function bundleNamed(more = {}) {
  const folder = project({ ...files, ...more });
  writeChecksums(folder);
  const digest = sha256(readIn(folder, 'SHA256SUMS'));
  vi.stubEnv('SEATRIAL_BUNDLE_SHA256', digest);
  return { folder, digest };
}
const bundleOf = (folder) => describeSubject(join(folder, 'dist')).bundle?.sha256;

test('a bundle is named only by a run from that bundle', () => {
  const other = bundleNamed({ note: '' });
  const { folder, digest } = bundleNamed();
  expect([folder, other.folder, project(files)].map(bundleOf)).toEqual([digest, undefined, undefined]);
});

test.each(['node_modules/ws/index.js', 'dist/added.js'])('a bundle is not named once %s is written', (file) => {
  const { folder } = bundleNamed();
  writeFileSync(join(folder, file), 'Changed');
  expect(bundleOf(folder)).toBeUndefined();
});
