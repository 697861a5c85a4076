import fs from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { project, seatrial } from '../harness/testing/cli.ts';
import { sealBundle } from '../runtime/daemon/installation/seal.ts';
import { verifyCopy } from '../runtime/daemon/installation/verify.ts';
import { archive, entriesOf, smallBundle } from './testing/small-bundle.ts';

const MiB = 2 ** 20;
const everythingIn = (folder) => fs.readdirSync(folder, { recursive: true }).sort();
const edit = (file, change) => fs.writeFileSync(file, change(fs.readFileSync(file, 'utf8')));

/** The copy is made two levels down, so that an entry which climbs out of it would show. */
async function expectRefusal(folder, source, message) {
  const before = everythingIn(folder);
  await expect(verifyCopy(source, { into: join(folder, 'scratch', 'copy') })).rejects.toThrow(message);
  fs.rmSync(join(folder, 'scratch', 'copy'), { recursive: true, force: true });
  expect(everythingIn(folder).filter((path) => path !== 'scratch')).toEqual(before);
}

describe('a folder is refused for', () => {
  const relink = (link) => (at) => {
    fs.renameSync(at('LICENSE'), at('../terms'));
    link(at('../terms'), at('LICENSE'));
  };
  test.each([
    ['a changed file', (at) => fs.appendFileSync(at('dist/dock.js'), ' '), '"dist/dock.js" has been changed'],
    ['a missing file', (at) => fs.rmSync(at('LICENSE')), '"LICENSE" is missing'],
    ['an extra file', (at) => fs.writeFileSync(at('dist/.more'), ''), '"dist/.more" is extra'],
    ['an extra folder', (at) => fs.mkdirSync(at('more')), '"more" is extra'],
    ['a file made executable', (at) => fs.chmodSync(at('LICENSE'), 0o755), '"LICENSE" has the mode 755'],
    ['a program that is not', (at) => fs.chmodSync(at('bin/dock'), 0o644), '"bin/dock" has the mode 644'],
    ['a set-user-id program', (at) => fs.chmodSync(at('bin/dock'), 0o4755), '"bin/dock" has the mode 4755'],
    ['a folder open to all', (at) => fs.chmodSync(at('dist'), 0o777), '"dist" has the mode 777'],
    ['a link to the same bytes', relink(fs.symlinkSync), '"LICENSE" is a link'],
    ['a changed manifest', (at) => edit(at('release.json'), (text) => `${text} `), '"release.json" has been changed'],
    ['no digests', (at) => fs.rmSync(at('SHA256SUMS')), '"SHA256SUMS" is missing'],
    ['digests with CRLF', (at) => edit(at('SHA256SUMS'), (text) => text.replaceAll('\n', '\r\n')), 'line endings'],
    ['digests with a BOM', (at) => edit(at('SHA256SUMS'), (text) => `\uFEFF${text}`), 'byte order mark'],
    [
      'a file dropped from the digests too',
      (at) => {
        fs.rmSync(at('LICENSE'));
        edit(at('SHA256SUMS'), (text) => text.replace(/.*LICENSE\n/, ''));
      },
      '"LICENSE" does not have the integrity',
    ],
  ])('%s', async (_name, spoil, message) => {
    const { folder, bundle } = await smallBundle();
    spoil((path) => join(bundle, path));
    await expectRefusal(folder, bundle, message);
  });

  test.each([
    ['another platform', { platform: 'aix' }, '"release.json" says that it is for aix-'],
    ['another processor', { arch: 's390x' }, '-s390x, and this machine is'],
    ['a newer format', { format: 2 }, 'needs a newer release'],
    ['a version that is a path', { version: '1/../../x' }, 'must be a version'],
  ])('%s', async (_name, facts, message) => {
    const { folder, bundle } = await smallBundle(facts);
    await expectRefusal(folder, bundle, message);
  });
});

describe('an archive', () => {
  const adding =
    (...more) =>
    (entries) =>
      archive([...entries, ...more]);
  const zeros = Buffer.alloc(20 * MiB);
  const comment = Buffer.from(`${MiB / 2} comment=`.padEnd(MiB / 2 - 1, 'a').concat('\n'));
  const limit = /past \d+ bytes/;

  test.each([
    ['in one folder', (path) => path],
    ['at its root', (path) => path.replace('top', '.')],
  ])('that holds the bundle %s is taken', async (_name, place) => {
    const { folder, bundle } = await smallBundle();
    fs.writeFileSync(join(folder, 'b.tgz'), archive(entriesOf(bundle).map((it) => ({ ...it, path: place(it.path) }))));
    const { files } = await verifyCopy(join(folder, 'b.tgz'), { into: join(folder, 'copy') });
    expect(files).toContain('dist/dock.js');
  });

  test.each([
    ['half of it', (entries) => archive(entries).subarray(0, 600), 'b.tgz is cut short or damaged'],
    ['its last byte gone', (entries) => archive(entries).subarray(0, -1), 'b.tgz is cut short or damaged'],
    ['no bytes', () => '', 'b.tgz'],
    ['text', () => gzipSync('Not found.\n'.repeat(100)), 'b.tgz is cut short or damaged'],
    ['a missing file', (entries) => archive(entries.slice(1)), '"LICENSE" is missing'],
    ['a changed mode', (entries) => archive(entries.with(0, { ...entries[0], mode: 0o666 })), '"LICENSE" has the mode'],
    ['an extra file', adding({ path: 'top/more' }), '"more" is extra'],
    ['a file beside the bundle', adding({ path: 'more' }), '"more" lies outside top/'],
    ['a file twice', adding({ path: 'top/LICENSE' }), '"top/LICENSE" is there twice'],
    ['a file below a file', adding({ path: 'top/LICENSE/more' }), '"top/LICENSE/more" collides'],
    ['an entry that climbs out', adding({ path: 'top/../../out' }), '"top/../../out" must be relative'],
    ['a backslash', adding({ path: 'top\\..\\..\\out' }), 'has a backslash'],
    ['an absolute path', adding({ path: '/dev/null/out' }), '"/dev/null/out" must be relative'],
    [
      'a way through a link',
      adding({ path: 'top/up', type: '2', target: '../..' }, { path: 'top/up/out' }),
      '"top/up" is a link',
    ],
    ['a hard link', adding({ path: 'top/same', type: '1', target: 'top/LICENSE' }), '"top/same" is a link'],
    ['a pipe', adding({ path: 'top/pipe', type: '6' }), '"top/pipe" is a special file'],
    ['a kind of entry that tar does not know', adding({ path: 'top/odd', type: 'Q' }), '"top/odd" is a special file'],
    ['a file that expands too far', adding({ path: 'top/big', body: zeros }), /"top\/big" would take it past/],
    ['a file that claims 7 GiB', adding({ path: 'top/big', size: 7 * 2 ** 30 }), /"top\/big" would take it past/],
    ['padding that expands too far', (entries) => archive(entries, zeros), limit],
    ['headers that expand too far', adding(...Array(40).fill({ path: 'pax', type: 'g', body: comment })), limit],
  ])('is refused for %s', async (_name, make, message) => {
    const { folder, bundle } = await smallBundle();
    fs.writeFileSync(join(folder, 'b.tgz'), make(entriesOf(bundle)));
    await expectRefusal(folder, join(folder, 'b.tgz'), message);
  });
});

describe('accept-bundle', () => {
  async function acceptBundle(folder, ...args) {
    const before = everythingIn(folder);
    const ended = await seatrial(['accept-bundle', ...args], { cwd: folder, env: { ...process.env, TMPDIR: folder } });
    // So nothing of the bundle ran, and neither scratch nor evidence is left.
    expect(everythingIn(folder)).toEqual(before);
    return ended;
  }

  test('runs nothing from a bundle that it refuses', async () => {
    const { folder, bundle } = await smallBundle();
    fs.appendFileSync(join(bundle, 'LICENSE'), ' ');
    expect(await acceptBundle(folder, bundle, '--offline')).toMatchObject({
      exit: 1,
      stderr: 'seatrial: The bundle is refused. "LICENSE" has been changed.\n',
    });
  });

  test('with --key, runs nothing from a bundle that was sealed again after it was signed', async () => {
    const [{ folder, bundle }, key] = [await smallBundle(), join(project(), 'key')];
    await seatrial(['keygen', key]);
    await seatrial(['sign', bundle, '--key', `${key}.key`]);
    const signed = await acceptBundle(folder, bundle, '--verify-only', '--key', `${key}.pub`);
    expect(signed).toMatchObject({ exit: 0, stdout: expect.stringContaining('It is signed by') });
    fs.appendFileSync(join(bundle, 'LICENSE'), ' ');
    await sealBundle(bundle, {});
    const resealed = await acceptBundle(folder, bundle, '--offline', '--key', `${key}.pub`);
    expect(resealed).toMatchObject({ exit: 1, stderr: expect.stringContaining('changed since it was signed') });
  });
});
