import { Type } from 'typebox';
import { select } from '../../../history/entries.ts';
import type { Child } from '../../../rig/child.ts';
import { endingKeys, type Observation, observeEnding } from '../../../rig/observations.ts';
import type { Rig } from '../../../rig/rig.ts';
import { Stuck, type Waiter } from '../../../rig/waiting.ts';
import { defineStep, observing, presumeSuccess } from '../../step-kind.ts';
import { adoptDaemon, deviceKeys, lookAtDevice, viaEntry } from './device.ts';
import { keyPair, makeRelease, ReleaseSpec } from './releases.ts';

const keys = [...endingKeys, ...deviceKeys, 'changed', 'keyRequired'];
/** A kill here comes after the switch, which is the point of no return. */
const pastTheSwitch = /:upgrade\.switch(:1:kill-after|\.sync:1:kill)/;

/** Each rig's latest upgrade, and what was current before it. */
const upgrades = new WeakMap<Rig, { child: Child; bundle: string; from: unknown }>();
const currents = new WeakMap<Rig, unknown>();

export const install = defineStep({
  about: "Make a release of the artifact and run `dock daemon install`. With `key`, name the owner's key",
  args: observing(keys, { ...ReleaseSpec.properties, key: Type.Optional(Type.Boolean()) }),
  presumes: presumeSuccess,
  async run(rig, { key, ...spec }, waiter) {
    const flags = key ? ['--key', `${keyPair(rig, 'owner')}.pub`] : [];
    const args = ['daemon', 'install', rig.places.daemonFile, await makeRelease(rig, spec), ...flags];
    return settle(rig, rig.dock(args), waiter);
  },
});

export const upgrade = defineStep({
  about: 'Make another release and run `dock daemon upgrade` through the entry point',
  args: observing(keys, ReleaseSpec.properties),
  presumes: presumeSuccess,
  async run(rig, spec, waiter) {
    const bundle = await makeRelease(rig, spec);
    const child = viaEntry(rig, 'upgrade', [bundle], 'caller');
    upgrades.set(rig, { child, bundle, from: currents.get(rig) });
    await waiter.until('the upgrade to end', () => child.ending);
    // The device is left as the fault left it, for `recover` to judge.
    return rig.setting.swept && faultInUpgrade(rig) ? undefined : settle(rig, child, waiter);
  },
  async recover(rig, { version }, waiter) {
    const [point, latest] = [faultInUpgrade(rig), upgrades.get(rig)];
    if (!point || !latest) return;
    const { exit, signal } = await waiter.until('the upgrade to end', () => latest.child.ending);
    const expected = exit === 0 || pastTheSwitch.test(point) ? version : latest.from;
    const { entry, daemon } = await lookAtDevice(rig, waiter);
    if (entry !== expected) throw new Stuck(`the entry point to run ${expected}, not ${entry}`);
    // Only a kill may leave the daemon stopped.
    if (daemon !== expected && !(signal && daemon === null))
      throw new Stuck(`the daemon to be running ${expected}, not ${daemon}`);
    await adoptDaemon(rig, waiter);
    const again = await settle(rig, viaEntry(rig, 'upgrade', [latest.bundle]), waiter);
    if (again.exit !== 0 || again.entry !== version || again.daemon !== version)
      throw new Stuck(`the same upgrade to succeed the second time: ${JSON.stringify(again)}`);
  },
});

export const rollback = defineStep({
  about: 'Run `dock daemon rollback` through the entry point',
  args: observing(keys, {}),
  presumes: presumeSuccess,
  run: (rig, _args, waiter) => settle(rig, viaEntry(rig, 'rollback'), waiter),
});

async function settle(rig: Rig, command: Child, waiter: Waiter): Promise<Observation> {
  const ending = await waiter.until('the change of release to end', () => command.ending);
  const device = await lookAtDevice(rig, waiter);
  currents.set(rig, device.entry);
  if (device.restarted) await adoptDaemon(rig, waiter);
  const { command: _path, ...printed } = observeEnding(rig, ending);
  return { ...printed, ...device };
}

function faultInUpgrade(rig: Rig): string | undefined {
  return select(rig.history.read(), 'fault').find(({ point }) => point?.startsWith('caller:write:upgrade.'))?.point;
}
