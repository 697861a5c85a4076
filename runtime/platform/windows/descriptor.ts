/** Accounts by SID, since their names change with the language of Windows. */
export const sids = {
  everyone: 'S-1-1-0',
  network: 'S-1-5-2',
  system: 'S-1-5-18',
  administrators: 'S-1-5-32-544',
  creatorOwner: 'S-1-3-0',
  ownerRights: 'S-1-3-4',
};

export interface Entry {
  /** `other` is a conditional or an object entry, or one that is not known. */
  kind: 'allow' | 'deny' | 'other';
  sid?: string;
  rights: number;
  /** It says nothing of the object itself, only of what is made in it. */
  inheritOnly: boolean;
}

export interface Descriptor {
  owner?: string;
  /** Null is no list at all, which lets everyone in. An empty list lets nobody in. */
  dacl: Entry[] | null;
}

export type Guarded = 'file' | 'folder' | 'pipe';

const fullAccess = 0x1f01ff;
const daclPresent = 0x4;
const selfRelative = 0x8000;
const inheritOnly = 0x8;

/** The descriptor that we set, in SDDL: inheritance off, and only the user and SYSTEM. */
export function privateSddl(what: Guarded, user: string): string {
  const passOn = what === 'folder' ? 'OICI' : '';
  const grants = [user, sids.system].map((sid) => `(A;${passOn};FA;;;${sid})`).join('');
  // Every named pipe is also offered to the network, where the user's own account would be let in.
  return `O:${user}D:P${what === 'pipe' ? `(D;;FA;;;${sids.network})` : ''}${grants}`;
}

/** Reads a self-relative security descriptor, as [MS-DTYP] 2.4.6 lays it out. It throws on one that is malformed. */
export function parseDescriptor(bytes: Buffer): Descriptor {
  const control = bytes.readUInt16LE(2);
  if (bytes[0] !== 1 || !(control & selfRelative)) throw new Error('The security descriptor has an unknown format.');
  const [ownerAt, daclAt] = [bytes.readUInt32LE(4), bytes.readUInt32LE(16)];
  return {
    owner: ownerAt ? readSid(bytes.subarray(ownerAt)) : undefined,
    dacl: control & daclPresent && daclAt ? readList(bytes.subarray(daclAt)) : null,
  };
}

/** Says how someone else could get in, as the end of a sentence. Undefined means that nobody can. */
export function findOpening({ owner, dacl }: Descriptor, what: Guarded, user: string): string | undefined {
  // Administrators can take any file anyway, and they own what is made under an elevated token.
  const trusted = [user, sids.system, sids.administrators];
  if (!owner || !trusted.includes(owner)) return `belongs to another user (${owner ?? 'nobody'})`;
  if (!dacl) return 'has no access control list, so everyone can open it';
  if (dacl.some(({ kind }) => kind === 'other')) return 'has an access rule that cannot be judged';
  // A grant counts even behind a denial, or when it is only for the files that will be made in a folder.
  const allowed = [...trusted, sids.creatorOwner, sids.ownerRights];
  const stranger = dacl.find(({ kind, sid = '' }) => kind === 'allow' && !allowed.includes(sid));
  if (stranger) return `is open to other users (${stranger.sid})`;
  return what === 'pipe' && !deniesNetwork(dacl) ? 'is open to network logons' : undefined;
}

/** Windows goes through the entries in order, so a denial after a grant comes too late. */
function deniesNetwork(dacl: Entry[]): boolean {
  for (const { kind, sid, rights, inheritOnly: isForChildren } of dacl) {
    if (kind === 'allow') return false;
    if (sid === sids.network && !isForChildren && (rights & fullAccess) === fullAccess) return true;
  }
  return false;
}

function readList(bytes: Buffer): Entry[] {
  let rest = take(bytes, bytes.readUInt16LE(2)).subarray(8);
  return Array.from({ length: bytes.readUInt16LE(4) }, () => {
    const entry = take(rest, rest.readUInt16LE(2));
    rest = rest.subarray(entry.length);
    const kind = (['allow', 'deny'] as const)[entry.readUInt8(0)] ?? 'other';
    return {
      kind,
      sid: kind === 'other' ? undefined : readSid(entry.subarray(8)),
      rights: entry.readUInt32LE(4),
      inheritOnly: (entry.readUInt8(1) & inheritOnly) !== 0,
    };
  });
}

function readSid(bytes: Buffer): string {
  const parts = Array.from({ length: bytes.readUInt8(1) }, (_, index) => bytes.readUInt32LE(8 + index * 4));
  return ['S', bytes.readUInt8(0), bytes.readUIntBE(2, 6), ...parts].join('-');
}

function take(bytes: Buffer, length: number): Buffer {
  if (length > bytes.length) throw new Error('The security descriptor is cut short.');
  return bytes.subarray(0, length);
}
