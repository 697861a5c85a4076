import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { UsageError } from '../cli/usage-error.ts';
import { readBundleChecksums } from './bundle-folder.ts';
import type { Evidence } from './schema.ts';
import { digestArtifact } from './subject.ts';

/** What evidence must be about. */
export interface Binding {
  revision?: string;
  artifact?: { kind: 'artifact' | 'bundle'; sha256: string };
}

/** Works out the digest from the bytes: of a `dist/` folder, of a package that has one, or of a bundle. */
export function identify(folder: string): NonNullable<Binding['artifact']> {
  if (existsSync(join(folder, 'release.json'))) return { kind: 'bundle', sha256: sha256(readBundleChecksums(folder)) };
  const built = [folder, join(folder, 'dist')].find((path) => existsSync(join(path, 'build.json')));
  if (!built) throw new UsageError(`${folder} is neither a built dist/ folder, a package with one, nor a bundle.`);
  return { kind: 'artifact', sha256: digestArtifact(built) };
}

/** How the evidence is about something else. */
export function findUnbound({ subject, mutants }: Evidence, { revision, artifact }: Binding): string | undefined {
  if (mutants && (revision || artifact)) return 'it is a run of mutants, which are altered copies';
  if (revision && subject.revision !== revision)
    return `it is of revision ${subject.revision ?? '(none)'}, not ${revision}`;
  if (revision && subject.dirty) return `it is of a dirty tree, which is not revision ${revision}`;
  if (artifact && subject[artifact.kind]?.sha256 !== artifact.sha256)
    return `it is of ${artifact.kind} ${subject[artifact.kind]?.sha256 ?? '(none)'}, not ${artifact.sha256}`;
  return undefined;
}
