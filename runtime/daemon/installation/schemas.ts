import { type Static, Type } from 'typebox';
import { Closed, Dictionary, Digest, Text } from '../../protocol/schemas.ts';

/** It becomes part of a folder's name. */
const Version = Type.String({ pattern: '^\\d[\\w.+-]{0,63}$', expected: 'a version such as 1.2.3' });
const Format = Type.Integer({ minimum: 1 });

/** Open to keys that it does not know, since an older release reads this file to install a newer one. */
export const Release = Type.Object({
  format: Type.Literal(1),
  version: Version,
  revision: Type.Union([Type.String({ pattern: '^[0-9a-f]{40,64}$' }), Type.Null()], {
    description: 'The commit that it was built from',
  }),
  dirty: Type.Boolean({ description: 'Whether the checkout differed from that commit' }),
  platform: { ...Text, description: "As Node's process.platform" },
  arch: { ...Text, description: "As Node's process.arch" },
  node: { ...Text, description: 'The versions of Node that it runs on' },
  protocol: { ...Text, description: 'The version of the wire protocol' },
  formats: Type.Object(
    { store: Format },
    { additionalProperties: Format, description: 'The newest version of each stored format that it reads' },
  ),
  artifact: Type.Object({ sha256: Digest }, { description: 'The digest of dist/, as evidence gives it' }),
  agents: Type.Array(Text, { description: 'The real agents that are inside' }),
  packages: Dictionary(Text, { description: 'The version of each package that is loaded at run time or pinned' }),
  executables: Type.Array(Text, { description: 'These files have the mode 755, and all others 644' }),
  parts: Dictionary(Text, {
    description: "Each part's integrity: of the file itself, or for a folder of its lines in SHA256SUMS",
  }),
});
export type Release = Static<typeof Release>;

const Installed = Closed({ version: Version, sha256: Digest });
export type Installed = Static<typeof Installed>;

export const Installation = Closed({
  format: Type.Literal(1),
  root: Text,
  /** In PEM. Every bundle must be signed with its private half. */
  key: Type.Optional(Text),
  current: Installed,
  previous: Type.Optional(Installed),
});
export type Installation = Static<typeof Installation>;
