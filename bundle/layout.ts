/** Where things are in a bundle, beside release.json and SHA256SUMS. */
export const sbomFile = 'sbom.cdx.json';
export const sdkFile = 'sdk/seatrial-sdk.tgz';
/** What only `accept-bundle` needs. */
export const fixturesFolder = 'acceptance/fixtures';
export const toolsFolder = 'acceptance/node_modules';

export const commands = ['dock', 'seatrial'];

export const adapterPackage = '@agentclientprotocol/codex-acp';
export const agentPackage = '@openai/codex';
/** A bundle has these at the exact versions that package.json names. */
export const pinnedPackages = ['acpx', adapterPackage, agentPackage];

/** The package that holds another's program for this platform. */
export const nativePackage = (prefix: string) => `${prefix}-${process.platform}-${process.arch}`;

/** Where a bundle came from, in words. */
export function describeSource({ revision, dirty }: { revision: string | null; dirty: boolean | null }): string {
  return `${revision ?? 'no known revision'}${dirty ? ', with changes' : ''}`;
}
