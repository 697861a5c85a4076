import { writeFileSync } from 'node:fs';
import { join, toNamespacedPath } from 'node:path';
import { Type } from 'typebox';
import { sids } from '../../../../runtime/platform/windows/descriptor.ts';
import { callNative } from '../../../../runtime/platform/windows/native.ts';
import { ownSid } from '../../../witnesses/windows/acls.ts';
import { trialCalls } from '../../../witnesses/windows/trial-calls.ts';
import { defineStep, observing } from '../../step-kind.ts';
import { findTargets, needsWindows, Targets } from './targets.ts';
import { setOpen } from './widen.ts';

type Logon = 'second-user' | 'network';

const [opened, denied] = [0, 5];

export const openAs = defineStep({
  about:
    "On Windows, try to open files or pipes as a `second-user`, or as the user's own `network` logon: how many were `denied`, and which were `opened`",
  args: observing(['denied', 'opened'], { logon: Type.Enum(['second-user', 'network']), ...Targets }),
  presumes: () => ({ denied: { $atLeast: 1 }, opened: [] }),
  unavailable: needsWindows,
  run(rig, { logon, ...wanted }) {
    const [name, password] = credentialsFor(logon);
    const targets = findTargets(rig, wanted);
    // A logon that can open nothing at all would be denied everywhere, and that would prove nothing.
    const control = join(rig.places.temporary, 'open-to-all');
    writeFileSync(control, '');
    setOpen(control, true);
    const paths = [control, ...targets].map(toNamespacedPath).join('\n');
    const [who = [], [ofControl] = [], ...answers] = callNative(trialCalls, 'TryAs', logon, name, password, paths)
      .split('\n')
      .map((line) => line.split(' '));
    assertIs(logon, who);
    if (Number(ofControl) !== opened)
      throw new Error(`The ${logon} logon cannot open even a file that is open to all.`);
    const codes = targets.map((_path, index) => (answers[index] ?? ['none']).map(Number));
    const reached = targets.filter((_path, index) => codes[index]?.includes(opened));
    const unclear = codes.flat().find((code) => code !== opened && code !== denied);
    if (reached.length === 0 && unclear !== undefined)
      throw new Error(`Windows answered with the error ${unclear}, which is not a denial.`);
    return { denied: targets.length - reached.length, opened: reached };
  },
});

/** Seatrial makes no account and guesses no password. */
function credentialsFor(logon: Logon, { env } = process): [name: string, password: string] {
  const needed = logon === 'network' ? ['SEATRIAL_OWN_PASSWORD'] : ['SEATRIAL_SECOND_USER', 'SEATRIAL_SECOND_PASSWORD'];
  if (needed.some((variable) => !env[variable]))
    throw new Error(`There is no ${logon} logon to try with. Set ${needed.join(' and ')}: see docs/platforms.md.`);
  return logon === 'network'
    ? [`${env.USERDOMAIN ?? '.'}\\${env.USERNAME}`, `${env.SEATRIAL_OWN_PASSWORD}`]
    : [`${env.SEATRIAL_SECOND_USER}`, `${env.SEATRIAL_SECOND_PASSWORD}`];
}

function assertIs(logon: Logon, [sid, ...groups]: string[]): void {
  if (logon === 'network' && !(sid === ownSid() && groups.includes(sids.network)))
    throw new Error("The logon that Windows gave is not this user's own network logon.");
  if (logon === 'second-user' && (sid === ownSid() || groups.includes(sids.administrators)))
    throw new Error('SEATRIAL_SECOND_USER must name another account, and not an administrator.');
}
