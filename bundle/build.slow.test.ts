import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listFiles } from '../harness/evidence/subject.ts';
import { isolated } from '../harness/rig/network.ts';
import { root } from '../harness/testing/cli.ts';
import { sealBundle } from '../runtime/daemon/installation/seal.ts';
import { shellQuote } from '../runtime/platform/executables.ts';
import { findMisfit, publishedSchemas } from '../scripts/lib/published-schemas.ts';
import { readJson } from './libraries.ts';
import { emptyFolder, type } from './testing/commands.ts';

test('two builds of one commit are the same bytes, and hold no path of the builder', { timeout: 3_600_000 }, () => {
  const [first, second] = [
    ['a', 'umask 022; export TZ=UTC LC_ALL=C'],
    ['deeper/and longer', 'umask 077; export TZ=Asia/Tokyo LC_ALL=C.UTF-8'],
  ].map(([name, habits]) => {
    const folder = emptyFolder();
    const build = 'pnpm install --frozen-lockfile --prefer-offline && pnpm bundle "$out"';
    type(folder, `${habits}; out=$PWD/out; git clone -q ${shellQuote(root)} '${name}' && cd '${name}' && ${build}`);
    return folder;
  });
  type(first, `diff out/SHA256SUMS ${second}/out/SHA256SUMS && cmp out.tar.gz ${second}/out.tar.gz`);
  type(first, 'cd out && sha256sum -c --quiet SHA256SUMS');
  type(first, `grep -rlF -e ${first} -e ${shellQuote(process.execPath)} out`, 1);
  const release = fs.readFileSync(join(first, 'out/release.json'), 'utf8');
  expect(findMisfit(publishedSchemas.release, 'release.json', release)).toBeUndefined();
  expect(JSON.parse(release)).toMatchObject({ revision: type(root, 'git rev-parse HEAD').trim(), dirty: false });
});

describe('a bundle without Codex', () => {
  const folder = emptyFolder();
  type(folder, `node ${shellQuote(root)}/dist/seatrial.js bundle made --no-agents`);

  /** A copy whose matrix has one scenario, with these changes, and sealed again so that its digests hold. */
  async function acceptFromInside(name, changes, exit) {
    const bundle = join(folder, name);
    type(folder, `cp -a made ${name} && cd ${name} && sed -i 's|"\\*\\*"|run/complete|' matrices/deterministic.yaml`);
    type(bundle, changes);
    const { parts: _parts, ...facts } = readJson(bundle, 'release.json');
    await sealBundle(bundle, facts);
    type(folder, `node ${name}/dist/seatrial.js accept-bundle --offline --out ${name}-evidence`, exit);
    return readJson(folder, `${name}-evidence/acceptance.json`);
  }

  test('passes from inside, and says what it does not cover', async () => {
    const { verdict, subject, notCovered } = await acceptFromInside('sound', 'true', 0);
    expect(verdict).toBe('passed');
    expect(readJson(folder, 'sound-evidence/deterministic/evidence.json').subject.bundle).toEqual(subject.bundle);
    expect(notCovered.map(({ what }) => what)).toEqual(['linux-codex', 'live-codex']);
    expect(listFiles(join(folder, 'made')).filter((path) => path.includes('@openai'))).toEqual([]);
  });

  test('fails each check that has something to find', async () => {
    const changes = [
      `sed -i 's/"version": "/&9/' package.json node_modules/acpx/package.json`,
      'sed -i "s/^exec.*/echo 0/" bin/dock',
      'rm -r node_modules/better-sqlite3/prebuilds',
      'cd sdk && tar xf seatrial-sdk.tgz && echo "// acpx" >>package/dist/client.js',
      'tar czf seatrial-sdk.tgz package && rm -r package && cd ..',
      'echo "// Refused with: a reason" >acceptance/fixtures/refused/no-prompt.ts',
    ];
    const { checks } = await acceptFromInside('spoilt', changes.join(' && '), 1);
    expect(Object.fromEntries(checks.map(({ id, verdict, why }) => [id, `${verdict} ${why}`]))).toMatchObject({
      manifest: expect.stringMatching(/^failed package.json's version/),
      'pinned-versions': expect.stringMatching(/^failed The version of acpx/),
      licences: expect.stringMatching(/^failed .* does not list acpx/),
      commands: expect.stringMatching(/^failed What bin\/dock/),
      'device-install': expect.stringMatching(/^failed dock server init/),
      'sdk-stands-alone': expect.stringMatching(/^failed .* brings in acpx/),
      'sdk-types': expect.stringMatching(/^failed refused\/no-prompt.ts was not refused/),
      deterministic: expect.stringMatching(/^unverified/),
    });
  });

  test('says at once that Node is missing', () => {
    expect(type(folder, 'PATH=/nowhere made/bin/dock --version 2>&1', 2)).toMatch(/needs Node 24 .* found none/);
  });

  test("serves a device over TLS, as the Dockerfile's entry point does", () => {
    const argv = isolated([join(root, 'scripts/pair-over-tls'), emptyFolder(), join(folder, 'made/bin/dock')]);
    expect(type(folder, argv.map(shellQuote).join(' '))).toContain('"connected":true');
  });
});
