import ssri from 'ssri';
import { checksumsFile } from '../../platform/attestation.ts';
import { sha256 } from '../../protocol/digest.ts';
import { BadBundle } from './bad-bundle.ts';

export const releaseFile = 'release.json';

/** The digest of each file, by its path. */
export type Listing = Map<string, string>;

export function formatListing(listing: Iterable<[string, string]>): string {
  return [...listing]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, digest]) => `${digest}  ${path}\n`)
    .join('');
}

/** Takes only what `formatListing` writes: the text is what gets signed, so it has one spelling. */
export function parseListing(text: string): Listing {
  const refuse = (cause: string) => new BadBundle(`${checksumsFile}${cause}.`);
  if (text.includes('\r')) throw refuse(' has had its line endings changed. Copy the bundle as binary');
  const listing: Listing = new Map();
  for (const [index, line] of text.replace(/\n$/, '').split('\n').entries()) {
    const [, digest, path = ''] = /^([0-9a-f]{64}) {2}(.+)$/s.exec(line) ?? [];
    if (!digest) throw refuse(`:${index + 1}: not a digest followed by a path`);
    if (listing.has(path)) throw refuse(`:${index + 1}: this path is listed twice`);
    listing.set(path, digest);
  }
  return listing;
}

/** A part is a package, a tarball of the SDK, or anything else at the root. */
export function partsOf(listing: Listing): Record<string, string> {
  const partOf = (path: string) => /^(node_modules\/(@[^/]+\/)?|sdk\/)?[^/]*/.exec(path)?.[0] ?? path;
  const parts = Map.groupBy(listing, ([path]) => partOf(path));
  parts.delete(releaseFile);
  return Object.fromEntries(
    [...parts].map(([part, files]) => [
      part,
      ssri.fromHex(listing.get(part) ?? sha256(formatListing(files)), 'sha256').toString(),
    ]),
  );
}
