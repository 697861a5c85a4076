import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksumsFile } from '../../platform/attestation.ts';
import { readBuildInfo } from '../../platform/installation.ts';
import { sha256 } from '../../protocol/digest.ts';
import { protocolVersion } from '../../protocol/websocket-link.ts';
import { migrations } from '../store/schema.ts';
import { folderEntries } from './entries.ts';
import { takeIn } from './intake.ts';
import { formatListing, type Listing, partsOf, releaseFile } from './listing.ts';
import type { Release } from './schemas.ts';

export const storeFormat = migrations.length;

/** Makes a bundle of a folder that holds a `dist/`, by writing its release.json and SHA256SUMS. Returns its digest. */
export async function sealBundle(folder: string, facts: Partial<Release>): Promise<string> {
  const files = [...(await takeIn(folderEntries(folder)))].filter(([, seen]) => seen.sha256);
  const listing: Listing = new Map(files.map(([path, seen]) => [path, `${seen.sha256}`]));
  listing.delete(checksumsFile);
  const { version, revision, dirty, sha256: artifact } = readBuildInfo(join(folder, 'dist'));
  const release: Release = {
    format: 1,
    version,
    revision,
    dirty,
    platform: process.platform,
    arch: process.arch,
    node: `>=${process.versions.node.split('.')[0]}`,
    protocol: protocolVersion,
    formats: { store: storeFormat },
    artifact: { sha256: artifact },
    agents: [],
    packages: {},
    executables: files.filter(([, { mode }]) => mode & 0o100).map(([path]) => path),
    parts: partsOf(listing),
    ...facts,
  };
  const write = (name: string, text: string) => {
    writeFileSync(join(folder, name), text, { mode: 0o644 });
    return sha256(text);
  };
  listing.set(releaseFile, write(releaseFile, `${JSON.stringify(release, null, 2)}\n`));
  return write(checksumsFile, formatListing(listing));
}
