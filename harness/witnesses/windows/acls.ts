import { toNamespacedPath } from 'node:path';
import { sids } from '../../../runtime/platform/windows/descriptor.ts';
import { callNative } from '../../../runtime/platform/windows/native.ts';
import { trialCalls } from './trial-calls.ts';

export interface AclLook {
  /** Those who own it or are granted anything, other than the user, SYSTEM and the administrators. */
  strangers: string[];
  /** It takes nothing from its folder. */
  sealed: boolean;
  networkDenied: boolean;
}

const readAndWrite = 0x3;
let user: string | undefined;

export function ownSid(): string {
  user ??= callNative(trialCalls, 'User');
  return user;
}

/** Undefined for a file or pipe that is not there. */
export function lookAtAcl(path: string): AclLook | undefined {
  const listing = callNative(trialCalls, 'Acl', toNamespacedPath(path));
  if (!listing) return undefined;
  const [[owner = '', inheritance] = [], ...entries] = listing.split('\n').map((line) => line.split(' '));
  const granted = entries.flatMap(([type, sid = '']) => (type === 'AccessDenied' ? [] : sid));
  const trusted = [ownSid(), sids.system, sids.administrators, sids.creatorOwner, sids.ownerRights];
  const [type, sid, rights] = entries[0] ?? [];
  return {
    strangers: [...new Set([owner, ...granted].filter((who) => !trusted.includes(who)).map(withoutMachine))],
    sealed: inheritance === 'sealed',
    networkDenied: type === 'AccessDenied' && sid === sids.network && (Number(rights) & readAndWrite) === readAndWrite,
  };
}

/** An account's SID would identify its machine or domain in the evidence. */
function withoutMachine(sid: string): string {
  return /^S-1-(5-21|12-1)-/.test(sid) ? 'another account' : sid;
}
