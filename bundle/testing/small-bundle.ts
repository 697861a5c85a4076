import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { listFiles } from '../../harness/evidence/subject.ts';
import { project } from '../../harness/testing/cli.ts';
import { sealBundle } from '../../runtime/daemon/installation/seal.ts';
import { Tree } from '../tree.ts';

/** A sealed bundle of a few files, as `bundle/` in a new folder. Its programs only leave a file `ran` beside it. */
export async function smallBundle(facts = {}) {
  const folder = project();
  const tattle = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(join(folder, 'ran'))}, '');`;
  const tree = new Tree(join(folder, 'bundle'));
  tree.write('dist/build.json', { version: '1.0.0', revision: null, dirty: false, sha256: '0'.repeat(64) });
  for (const name of ['dock', 'seatrial']) tree.write(`dist/${name}.js`, tattle);
  tree.write('bin/dock', `#!/usr/bin/env node\n${tattle}`, 0o755);
  tree.write('LICENSE', 'Terms.\n');
  await sealBundle(tree.root, facts);
  return { folder, bundle: tree.root };
}

/** The entries of a bundle's archive, for `archive`. */
export function entriesOf(bundle) {
  return listFiles(bundle).map((path) => ({
    path: `top/${path}`,
    mode: path.startsWith('bin/') ? 0o755 : 0o644,
    body: readFileSync(join(bundle, path)),
  }));
}

/** A .tar.gz of exactly these entries, which no library would agree to write. */
export function archive(entries, after = Buffer.alloc(0)) {
  const blocks = entries.flatMap(({ body = Buffer.alloc(0), size = body.length, ...fields }) => [
    header({ size, ...fields }),
    body,
    Buffer.alloc(-body.length & 511),
  ]);
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024), after]), { level: 1 });
}

function header({ path, size, mode = 0o644, type = '0', target = '' }) {
  const block = Buffer.alloc(512);
  const octal = (value, offset, length) => block.write(value.toString(8).padStart(length - 1, '0'), offset);
  block.write(path, 0, 100);
  octal(mode, 100, 8);
  octal(size, 124, 12);
  block.write(`        ${type}${target}`, 148, 109);
  block.write('ustar\u000000', 257);
  octal(
    block.reduce((sum, byte) => sum + byte),
    148,
    8,
  );
  return block;
}
