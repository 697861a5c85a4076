import { UsageError } from '../harness/cli/usage-error.ts';
import { adapterPackage, agentPackage, nativePackage, toolsFolder } from './layout.ts';
import { describeLibrary, filesOfPackage, findPackage, type Library, readPackage } from './libraries.ts';

/** An installed package, and what of it goes where in the bundle. */
export interface Shipment {
  name: string;
  folder: string;
  into: string;
  files: string[];
}

export function ship(name: string, from: string, into = 'node_modules', wanted = /./): Shipment {
  const folder = findPackage(name, from);
  if (!folder) throw new UsageError(`A bundle needs the package ${name}, which is not installed here.`);
  const files = filesOfPackage(folder).filter((path) => wanted.test(path) || /^(package\.json|LICENSE)/.test(path));
  return { name, folder, into: `${into}/${name}`, files };
}

/** What is loaded at run time. Every other library is inside dist/. */
export function runtimePackages(root: string, withAgents: boolean): Shipment[] {
  const addon = new RegExp(`^lib/|^prebuilds/${process.platform}(musl)?-${process.arch}\\.node$`);
  const agent = withAgents ? ship(agentPackage, root) : undefined;
  return [
    ship('ws', root),
    ship('better-sqlite3', root, undefined, addon),
    ship(adapterPackage, root),
    // Its code is inside dist/. Evidence reads its version from here.
    ship('acpx', root, undefined, /^$/),
    ...(agent ? [agent, ship(nativePackage(agentPackage), agent.folder)] : []),
  ];
}

/** What compiles the SDK's type fixtures with no network. */
export function acceptanceTools(root: string): Shipment[] {
  const compiler = ship('typescript', root, toolsFolder);
  const types = ship('@types/node', root, toolsFolder);
  const needed = Object.keys(readPackage(types.folder).dependencies ?? {});
  return [
    compiler,
    ship(nativePackage('@typescript/typescript'), compiler.folder, toolsFolder),
    types,
    ...needed.map((name) => ship(name, types.folder, toolsFolder)),
  ];
}

/** The adapter is published as one file with its dependencies inside, at versions that it does not state. */
export function librariesInAdapter(root: string): Library[] {
  const folders = new Set([ship(adapterPackage, root).folder]);
  for (const folder of folders) {
    for (const name of Object.keys(readPackage(folder).dependencies ?? {}))
      if (name !== agentPackage) folders.add(ship(name, folder).folder);
  }
  return [...folders].slice(1).map((folder) => ({ ...describeLibrary(folder), version: undefined }));
}

/** Codex is published under the Apache licence without its text, which that licence asks us to pass on. */
export function withApacheTerms(libraries: Library[]): Library[] {
  const pattern = /Apache License\s+Version 2\.0, January 2004.*?END OF TERMS AND CONDITIONS/s;
  const terms = libraries.map(({ text }) => pattern.exec(text)?.[0]).find(Boolean);
  return libraries.map((library) =>
    terms && library.license === 'Apache-2.0' && !pattern.test(library.text)
      ? { ...library, text: `--- The standard terms\n${terms}\n\n${library.text}` }
      : library,
  );
}
