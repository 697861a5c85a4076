import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { listFiles } from '../harness/evidence/subject.ts';

export const inlinedFile = 'libraries.json';
export const noticesFile = 'THIRD-PARTY-NOTICES.txt';

export interface Library {
  name: string;
  /** Unknown for one that another package was published with inside it. */
  version?: string;
  license: string;
  /** Its licence and notice files, one after another. */
  text: string;
}

/** What `dist/libraries.json` holds. */
export interface Inlined {
  format: 1;
  libraries: (Library & { programs: string[] })[];
}

export interface PackageFile {
  name: string;
  version: string;
  license?: string;
  engines?: { node: string };
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
}

export const readJson = <T>(...path: string[]): T => JSON.parse(readFileSync(join(...path), 'utf8'));
export const readPackage = (folder: string) => readJson<PackageFile>(folder, 'package.json');

/** The real folder of a package, as the code in `from` would find it. */
export function findPackage(name: string, from: string): string | undefined {
  const folders = createRequire(join(realpathSync(from), 'package.json')).resolve.paths(`${name}/package.json`) ?? [];
  const found = folders.map((folder) => join(folder, name)).find((folder) => existsSync(join(folder, 'package.json')));
  return found && realpathSync(found);
}

/** A package's own files, without the packages that are installed inside it. */
export function filesOfPackage(folder: string): string[] {
  return listFiles(folder).filter((path) => !path.split('/').includes('node_modules'));
}

export function describeLibrary(folder: string): Library {
  const { name, version, license = '' } = readPackage(folder);
  const isNotice = /(^|\/)(licen[sc]es\/[^/]+|(licen[sc]e|notice|copying|third-?party-?notices?)[\w-]*(\.(md|txt))?)$/i;
  const texts = filesOfPackage(folder)
    .filter((path) => isNotice.test(path))
    .map((path) => `--- ${path}\n${readFileSync(join(folder, path), 'utf8').trim()}\n`);
  return { name, version, license, text: texts.join('\n') };
}

export function headingOf({ name, version, license }: Omit<Library, 'text'>): string {
  return `=== ${[name, version].filter(Boolean).join(' ')} (${license})`;
}

export function formatNotices(libraries: Library[]): string {
  const sections = libraries.map((library) => `${headingOf(library)}\n\n${library.text}`);
  return ['The licences and notices of the third-party software in this package.\n', ...new Set(sections)].join('\n');
}
