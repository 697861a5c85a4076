import { lookAtAcl } from '../../../witnesses/windows/acls.ts';
import { defineStep, observing } from '../../step-kind.ts';
import { findTargets, needsWindows, Targets } from './targets.ts';

export const acl = defineStep({
  about:
    'On Windows, read ACLs back: how many were `read` or `missing`, the `strangers` that they let in, and whether all are `sealed` against inheritance and have `networkDenied`',
  args: observing(['read', 'missing', 'strangers', 'sealed', 'networkDenied'], Targets),
  presumes: () => ({ read: { $atLeast: 1 }, missing: 0, strangers: [] }),
  unavailable: needsWindows,
  run(rig, args) {
    const targets = findTargets(rig, args);
    const looks = targets.flatMap((path) => lookAtAcl(path) ?? []);
    return {
      read: looks.length,
      missing: targets.length - looks.length,
      strangers: [...new Set(looks.flatMap(({ strangers }) => strangers))],
      sealed: looks.every(({ sealed }) => sealed),
      networkDenied: looks.every(({ networkDenied }) => networkDenied),
    };
  },
});
