import { describe, expect, test } from 'vitest';
import { fromSddl, user } from '../testing/sddl.ts';
import { findOpening, parseDescriptor, privateSddl } from './descriptor.ts';

const judge = (sddl, what = 'file') => findOpening(parseDescriptor(fromSddl(sddl)), what, user);
const ours = '(A;;FA;;;ME)(A;;FA;;;SY)';
const neighbour = 'S-1-5-21-1-2-4000000000-1002';

test('a descriptor with an audit list before its DACL, and its owner last, is read', () => {
  const hex = [
    '010014b0 90000000 a0000000 14000000 30000000',
    '02001c00 01000000 02801400 00000080 010100000000000100000000',
    '02006000 04000000',
    '00031800 000000a0 01020000000000052000000021020000',
    '00031800 00000010 01020000000000052000000020020000',
    '00031400 00000010 010100000000000512000000',
    '00031400 00000010 010100000000000300000000',
    '01020000000000052000000020020000 01020000000000052000000020020000',
  ];
  const descriptor = parseDescriptor(Buffer.from(hex.join('').replaceAll(' ', ''), 'hex'));
  expect(descriptor.owner).toBe('S-1-5-32-544');
  expect(descriptor.dacl.map(({ sid }) => sid)).toEqual(['S-1-5-32-545', 'S-1-5-32-544', 'S-1-5-18', 'S-1-3-0']);
  expect(findOpening(descriptor, 'folder', user)).toBe('is open to other users (S-1-5-32-545)');
});

describe('is private', () => {
  test.each(['file', 'folder', 'pipe'])('what the dock sets on a %s', (what) => {
    expect(judge(privateSddl(what, user), what)).toBeUndefined();
  });

  test.each([
    ['a file made under an elevated token', `O:BAD:${ours}`],
    ["what a user's profile hands down", 'O:MED:(A;ID;FA;;;SY)(A;ID;FA;;;BA)(A;ID;FA;;;ME)'],
    ['a grant to whoever makes a file', `O:MED:${ours}(A;OICIIO;FA;;;CO)`],
    ['a denial to a stranger', `O:MED:(D;;FA;;;${neighbour})${ours}`],
    ['an empty list', 'O:MED:'],
  ])('%s', (_name, sddl) => expect(judge(sddl)).toBeUndefined());
});

test.each([
  ['everyone may read', `O:MED:${ours}(A;;FR;;;WD)`, 'file', 'open to other users (S-1-1-0)'],
  ['an inherited grant', `O:MED:${ours}(A;ID;FR;;;AU)`, 'file', 'S-1-5-11'],
  ['a neighbour may only change the ACL', `O:MED:${ours}(A;;WD;;;${neighbour})`, 'file', neighbour],
  ["an account whose SID begins as the user's", `O:MED:(A;;FR;;;${user}0)`, 'file', 'open to other users'],
  ['a grant behind a denial', `O:MED:(D;;FA;;;WD)(A;;FR;;;WD)`, 'file', 'open to other users'],
  ['a grant for files to come', `O:MED:${ours}(A;OIIO;FR;;;WD)`, 'folder', 'open to other users'],
  ['a foreign owner', `O:${neighbour}D:${ours}`, 'file', 'belongs to another user'],
  ['no owner', `D:${ours}`, 'file', 'belongs to another user'],
  ['a null list', 'O:MED:NO_ACCESS_CONTROL', 'file', 'everyone can open it'],
  ['no list', 'O:ME', 'file', 'everyone can open it'],
  ['a conditional grant', `O:MED:${ours}(XA;;FR;;;WD)`, 'file', 'cannot be judged'],
  ['an object grant', `O:MED:${ours}(OA;;FR;;;WD)`, 'file', 'cannot be judged'],
  ['a pipe with no denial', `O:MED:${ours}`, 'pipe', 'network logons'],
  ['a pipe whose denial comes late', `O:MED:${ours}(D;;FA;;;NU)`, 'pipe', 'network logons'],
  ['a pipe whose denial is partial', `O:MED:(D;;FR;;;NU)${ours}`, 'pipe', 'network logons'],
  ['a pipe whose denial is not about itself', `O:MED:(D;IO;FA;;;NU)${ours}`, 'pipe', 'network logons'],
])('is refused: %s', (_name, sddl, what, cause) => expect(judge(sddl, what)).toContain(cause));

test('no beginning of a wide descriptor can be read', () => {
  const whole = fromSddl(`O:MED:${ours}(A;;FR;;;WD)`);
  for (let length = 0; length < whole.length; length++)
    expect(() => parseDescriptor(whole.subarray(0, length)), `${length} bytes`).toThrow();
});
