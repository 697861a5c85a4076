import { existsSync, globSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UsageError } from '../harness/cli/usage-error.ts';
import { sign } from '../harness/evidence/sign.ts';
import { describeSubject } from '../harness/evidence/subject.ts';
import { isTaken } from '../harness/evidence/taken.ts';
import { contains } from '../runtime/daemon/config.ts';
import { sealBundle, storeFormat } from '../runtime/daemon/installation/seal.ts';
import { readPrivateKey } from '../runtime/platform/attestation.ts';
import { distFolder } from '../runtime/platform/installation.ts';
import { printable } from '../runtime/platform/terminal.ts';
import { addLaunchers } from './launchers.ts';
import {
  adapterPackage,
  commands,
  describeSource,
  fixturesFolder,
  nativePackage,
  pinnedPackages,
  sbomFile,
} from './layout.ts';
import * as libraries from './libraries.ts';
import { acceptanceTools, librariesInAdapter, runtimePackages, type Shipment, withApacheTerms } from './packages.ts';
import { describeSbom } from './sbom.ts';
import { addSdk } from './sdk.ts';
import { Tree } from './tree.ts';

const root = dirname(distFolder);
const ownFolders = ['dist', 'scenarios', 'matrices', 'evidence-schema'];
const fixtures = 'runtime/client/fixtures';
const formats = { store: storeFormat, config: 1, receipt: 1, scenario: 1, matrix: 1, history: 1, evidence: 1 };

export interface BundleOptions {
  agents: boolean;
  key?: string;
}

/** Writes a bundle of this package into a new folder, and beside it as an archive. A build that fails leaves neither. */
export async function buildBundle(path: string, { agents, key }: BundleOptions): Promise<void> {
  const bundle = new Tree(resolve(path));
  const archive = `${bundle.root}.tar.gz`;
  assertFree(bundle.root, archive);
  if (key !== undefined) readPrivateKey(key);
  const { version, revision, dirty, artifact } = describeSubject(distFolder);
  const shipments = runtimePackages(root, agents);
  const tools = acceptanceTools(root);
  const umask = process.umask(0o022);
  mkdirSync(bundle.root, { recursive: true });
  try {
    const { node, packages } = await fill(bundle, shipments, tools);
    const facts = { dirty, artifact, node, packages, formats, agents: agents ? ['codex'] : [] };
    const sha256 = await sealBundle(bundle.root, facts);
    if (key !== undefined) await sign(bundle.root, key);
    await bundle.pack(archive, nativePackage(`seatrial-${version}`));
    const source = describeSource({ revision, dirty });
    console.log(printable(`Wrote ${bundle.root} and ${archive}, from ${source}.\nBundle: ${sha256}`));
  } catch (error) {
    for (const made of [archive, ...readdirSync(bundle.root).map((name) => join(bundle.root, name))])
      rmSync(made, { recursive: true, force: true });
    throw error;
  } finally {
    process.umask(umask);
  }
}

function assertFree(folder: string, archive: string): void {
  if (isTaken(folder))
    throw new UsageError(`${folder} is not empty. A bundle is never overwritten: give it a new folder.`);
  if (existsSync(archive)) throw new UsageError(`${archive} exists. A bundle is never overwritten.`);
  const copied = [...ownFolders, fixtures].find((name) => contains(join(root, name), folder));
  if (copied) throw new UsageError(`${folder} lies in ${copied}/, which goes into the bundle. Choose another place.`);
}

async function fill(bundle: Tree, shipments: Shipment[], tools: Shipment[]) {
  const { name, version, license = '', engines, exports, dependencies = {} } = libraries.readPackage(root);
  const node = `${engines?.node}`;
  for (const folder of ownFolders) bundle.copy(join(root, folder), folder);
  bundle.copy(join(root, fixtures), fixturesFolder);
  bundle.copy(root, '.', globSync(['LICENSE', 'README.md', 'docs/*.md'], { cwd: root }));
  for (const { folder, into, files } of [...shipments, ...tools]) bundle.copy(folder, into, files);
  addLaunchers(bundle, node);

  const packages = Object.fromEntries(shipments.map((one) => [one.name, libraries.readPackage(one.folder).version]));
  const pins = pinnedPackages.filter((pinned) => pinned in packages).map((pinned) => [pinned, dependencies[pinned]]);
  bundle.write('package.json', {
    ...{ name, version, license, private: true, type: 'module', engines, exports },
    bin: Object.fromEntries(commands.map((command) => [command, `dist/${command}.js`])),
    scripts: { 'accept-bundle': 'node dist/seatrial.js accept-bundle' },
    dependencies: { ...packages, ...Object.fromEntries(pins) },
  });

  const inlined = libraries.readJson<libraries.Inlined>(distFolder, libraries.inlinedFile).libraries;
  await addSdk(bundle, root, inlined);
  const located = [
    ...inlined.map((library) => ({ ...library, location: 'dist' })),
    ...[...shipments, ...tools].map(({ folder, into }) => ({ ...libraries.describeLibrary(folder), location: into })),
    ...librariesInAdapter(root).map((library) => ({ ...library, location: `node_modules/${adapterPackage}/dist` })),
  ];
  bundle.write(libraries.noticesFile, libraries.formatNotices(withApacheTerms(located)));
  bundle.write(sbomFile, describeSbom({ name, version, license }, located));
  return { node, packages };
}
