export const user = 'S-1-5-21-1-2-4000000000-1001';

const aliases = {
  ME: user,
  WD: 'S-1-1-0',
  CO: 'S-1-3-0',
  NU: 'S-1-5-2',
  AU: 'S-1-5-11',
  SY: 'S-1-5-18',
  BA: 'S-1-5-32-544',
};
const types = { A: 0, D: 1, OA: 5, XA: 9 };
const flagBits = { OI: 1, CI: 2, IO: 8, ID: 16 };
const rightBits = { FA: 0x1f01ff, FR: 0x120089, WD: 0x40000 };

/** The self-relative bytes of a descriptor that is written in SDDL, with `ME` for the user. */
export function fromSddl(sddl) {
  const [, owner, list] = /^(?:O:(S-[\d-]+|\w\w))?(?:D:(.*))?$/.exec(sddl);
  const ownerBytes = owner ? sid(owner) : Buffer.alloc(0);
  const entries = [...(list ?? '').matchAll(/\((.*?)\)/g)].map(([, fields]) => entry(fields.split(';')));
  const body = Buffer.concat(entries);
  const hasList = list !== undefined && list !== 'NO_ACCESS_CONTROL';
  const control = 0x8000 | (list === undefined ? 0 : 4);
  const header = [u16(1), u16(control), u32(owner ? 20 : 0), u32(0), u32(0), u32(hasList ? 20 + ownerBytes.length : 0)];
  return Buffer.concat([...header, ownerBytes, u16(2), u16(8 + body.length), u32(entries.length), body]);
}

function entry([type, flags, rights, , , who]) {
  const bits = (flags.match(/../g) ?? []).reduce((sum, flag) => sum | flagBits[flag], 0);
  return Buffer.concat([Buffer.of(types[type], bits), u16(8 + sid(who).length), u32(rightBits[rights]), sid(who)]);
}

function sid(name) {
  const [authority, ...parts] = (aliases[name] ?? name).split('-').slice(2).map(Number);
  return Buffer.concat([Buffer.of(1, parts.length, 0, 0, 0, 0, 0, authority), ...parts.map(u32)]);
}

const u16 = (number) => Buffer.from(Uint16Array.of(number).buffer);
const u32 = (number) => Buffer.from(Uint32Array.of(number).buffer);
