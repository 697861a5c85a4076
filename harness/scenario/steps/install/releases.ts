import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Static, Type } from 'typebox';
import { sealBundle, storeFormat } from '../../../../runtime/daemon/installation/seal.ts';
import { migrations } from '../../../../runtime/daemon/store/schema.ts';
import { checksumsFile, readPrivateKey, signFolder, writeKeyPair } from '../../../../runtime/platform/attestation.ts';
import { readBuildInfo } from '../../../../runtime/platform/installation.ts';
import { Closed } from '../../../../runtime/protocol/schemas.ts';
import { digestArtifact } from '../../../evidence/subject.ts';
import type { Rig } from '../../../rig/rig.ts';

const { Optional } = Type;

export const ReleaseSpec = Closed({
  version: Type.String({ pattern: '^\\d+\\.\\d+\\.\\d+$', expected: 'a version such as 1.0.0' }),
  signedBy: Optional(Type.Enum(['owner', 'stranger'])),
  migration: Optional(Type.String({ pattern: '^[\\w (),]+$', description: "SQL that raises the store's format" })),
  flaw: Optional(Type.Enum(['changed-file', 'dies-at-start'])),
});
export type ReleaseSpec = Static<typeof ReleaseSpec>;

/** The programs of the artifact that a device runs. */
const devicePrograms = /^(dock|launcher|bridge|codex-adapter|\w+-tap)\./;
/** Lent to every release from a folder above it. With them inside, a release would be a hundred times the size. */
const lent = ['ws', 'better-sqlite3', '@agentclientprotocol/codex-acp', '@openai/codex'];

/** Makes a bundle of the artifact under test, as another version, and returns its folder. */
export async function makeRelease(rig: Rig, { version, signedBy, migration, flaw }: ReleaseSpec): Promise<string> {
  const { artifact } = rig.setting;
  lendPackages(rig);
  const folder = fs.mkdtempSync(join(rig.places.scratch, 'release-'));
  const dist = join(folder, 'dist');
  const write = (path: string, text: string) => fs.writeFileSync(join(folder, path), text, { mode: 0o644 });
  const programs = new Map(
    fs
      .readdirSync(artifact)
      .filter((name) => devicePrograms.test(name))
      .map((name) => [name, fs.readFileSync(join(artifact, name), 'utf8')]),
  );
  if (migration) patch(programs, `${migrations.at(-1)}\``, `, \`${migration}\``);
  // By then it has opened the store, and so has changed its format.
  if (flaw === 'dies-at-start') patch(programs, 'secure_delete = FAST");', 'process.exit(1);');
  fs.mkdirSync(dist, { mode: 0o755 });
  for (const [name, text] of programs) write(join('dist', name), text);
  write('dist/build.json', JSON.stringify({ ...readBuildInfo(artifact), version, sha256: digestArtifact(dist) }));
  write('package.json', JSON.stringify({ name: 'seatrial', version, type: 'module' }));
  await sealBundle(folder, { formats: { store: storeFormat + (migration ? 1 : 0) } });
  if (signedBy) {
    const claim = { subject: [], predicateType: 'https://in-toto.io/attestation/release/v0.1', predicate: {} };
    const checksums = fs.readFileSync(join(folder, checksumsFile), 'utf8');
    signFolder(folder, checksums, claim, readPrivateKey(`${keyPair(rig, signedBy)}.key`));
  }
  if (flaw === 'changed-file') fs.appendFileSync(join(dist, 'launcher.js'), '\n');
  return folder;
}

/** The prefix of that person's key files. */
export function keyPair(rig: Rig, holder: string): string {
  const prefix = join(rig.places.scratch, holder);
  if (!fs.existsSync(`${prefix}.key`)) writeKeyPair(prefix);
  return prefix;
}

function patch(programs: Map<string, string>, after: string, addition: string): void {
  const [name, text] = [...programs].find(([, code]) => code.includes(after)) ?? [];
  if (!name || !text) throw new Error(`The artifact no longer holds ${JSON.stringify(after.slice(0, 60))}.`);
  programs.set(
    name,
    text.replace(after, () => after + addition),
  );
}

function lendPackages({ places, setting }: Rig): void {
  const lookIn = createRequire(join(setting.artifact, 'dock.js')).resolve.paths('ws') ?? [];
  for (const name of lent) {
    const link = join(places.base, 'node_modules', name);
    const target = lookIn.map((folder) => join(folder, name)).find((path) => fs.existsSync(path));
    if (!target || fs.existsSync(link)) continue;
    fs.mkdirSync(dirname(link), { recursive: true });
    fs.symlinkSync(fs.realpathSync(target), link, 'junction');
  }
}
