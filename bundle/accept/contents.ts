import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestArtifact } from '../../harness/evidence/subject.ts';
import { readBuildInfo } from '../../runtime/platform/installation.ts';
import { agentPackage, commands, pinnedPackages, sbomFile } from '../layout.ts';
import { headingOf, type Inlined, inlinedFile, noticesFile, readJson, readPackage } from '../libraries.ts';
import type { Component } from '../sbom.ts';
import { assertSame, type Site } from './site.ts';

export function checkManifest(site: Site): void {
  const { version, revision, artifact } = site.bundle.release;
  const built = readBuildInfo(site.path('dist'));
  assertSame("package.json's version", readPackage(site.path()).version, version);
  assertSame("The build's version and revision", [built.version, built.revision], [version, revision]);
  assertSame('The digest of dist/', digestArtifact(site.path('dist')), artifact.sha256);
}

export function checkPins(site: Site): void {
  const { packages, agents } = site.bundle.release;
  const { dependencies = {} } = readPackage(site.path());
  for (const [name, version] of Object.entries(packages))
    assertSame(`The version of ${name}`, readPackage(site.path('node_modules', name)).version, version);
  for (const name of pinnedPackages.filter((pinned) => pinned !== agentPackage || agents.length > 0))
    assertSame(`The version of ${name}`, packages[name] ?? 'missing', dependencies[name] ?? 'pinned in package.json');
}

/** Every package in the bundle, and every library inside dist/, is in the SBOM, and has its licence's text. */
export function checkLicences(site: Site): void {
  const { components } = readJson<{ components: Component[] }>(site.path(sbomFile));
  const folders = site.bundle.files.flatMap(
    (path) => /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\/package\.json$/.exec(path)?.[1] ?? [],
  );
  const inlined = readJson<Inlined>(site.path('dist', inlinedFile)).libraries;
  for (const { name, version } of [...inlined, ...folders.map((folder) => readPackage(site.path(folder)))]) {
    if (!components.some((component) => component.name === name && component.version === version))
      throw new Error(`${sbomFile} does not list ${name} ${version}.`);
  }
  const sections = readFileSync(site.path(noticesFile), 'utf8').split(/^(?==== )/m);
  for (const { name, version, licenses } of components) {
    const license = licenses[0]?.expression;
    const heading = license && `${headingOf({ name, version, license })}\n\n--- `;
    if (!heading || !sections.some((section) => section.startsWith(heading)))
      throw new Error(`${noticesFile} has no licence text for ${name}.`);
  }
  if (!site.bundle.files.includes('LICENSE')) throw new Error('There is no LICENSE.');
}

export async function checkCommands(site: Site): Promise<void> {
  for (const name of commands) {
    const launcher = site.path('bin', name);
    const argv = process.platform === 'win32' ? ['cmd.exe', '/d', '/c', `${launcher}.cmd`] : [launcher];
    const printed = await site.succeed(`bin/${name}`, [...argv, '--version']);
    assertSame(`What bin/${name} --version prints`, printed, site.bundle.release.version);
  }
}

/** Installs the bundle as a device's owner would, and has the installed release load all that a daemon needs. */
export async function checkInstall(site: Site): Promise<void> {
  const dock = (script: string, ...args: string[]) =>
    site.succeed(`dock ${args.slice(0, 2).join(' ')}`, [process.execPath, script, ...args], site.folder('device'));
  const own = site.path('dist', 'dock.js');
  const config = join('state', 'config.json');
  await dock(own, 'server', 'init', 'server');
  const pairing = join('server', 'device-pairing.json');
  await dock(own, 'daemon', 'init', '--cwd', site.folder('workspace'), '--home', 'state', '--pairing', pairing);
  await dock(own, 'daemon', 'install', config, site.path(), '--root', 'installed');
  const { release } = JSON.parse(await dock(join('installed', 'dock.cjs'), 'daemon', 'preflight', config, '--json'));
  assertSame('The digest of the installed release', release.sha256, readBuildInfo(site.path('dist')).sha256);
}
