import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Type } from 'typebox';
import { endingKeys, observeEnding } from '../../../rig/observations.ts';
import type { Rig } from '../../../rig/rig.ts';
import { defineStep, observing, presumeSuccess } from '../../step-kind.ts';
import { adoptDaemon, deviceKeys, lookAtDevice, viaEntry } from './device.ts';

export const autostart = defineStep({
  about: 'Run `dock daemon autostart`',
  args: observing([...endingKeys, 'services'], { off: Type.Optional(Type.Boolean()) }),
  presumes: presumeSuccess,
  async run(rig, { off }, waiter) {
    const child = viaEntry(rig, 'autostart', off ? ['--off'] : []);
    const { file: _path, ...printed } = observeEnding(rig, await waiter.until('autostart to end', () => child.ending));
    return { ...printed, services: commandsAtLogin(rig).length };
  },
});

export const login = defineStep({
  about: "Stop the daemon, and start what the user's systemd unit or LaunchAgent names, in the manager's place",
  args: observing(deviceKeys, {}),
  async run(rig, _args, waiter) {
    const [[node, ...args] = []] = commandsAtLogin(rig);
    if (node !== process.execPath) return { daemon: null };
    await adoptDaemon(rig, waiter, () => rig.node([...args, '--json'], 'daemon-run', { role: 'daemon' }));
    return lookAtDevice(rig, waiter);
  },
});

/** Read from where each manager looks, not from what the command said. */
function commandsAtLogin({ places: { home } }: Rig): string[][] {
  const read = (pattern: string) =>
    globSync(pattern, { cwd: home }).map((file) => readFileSync(join(home, file), 'utf8'));
  const units = read('.config/systemd/user/default.target.wants/*.service').map((unit) =>
    [...`${/^ExecStart=(.*)/m.exec(unit)?.[1]}`.matchAll(/"(\\.|[^"\\])*"/g)].map(([word]) =>
      JSON.parse(word).replace(/([%$])(.?)/g, (_all: string, sign: string, next: string) =>
        next === sign ? sign : '',
      ),
    ),
  );
  const agents = read('Library/LaunchAgents/*.plist').map((plist) =>
    [...`${/<array>(.*)<\/array>/s.exec(plist)?.[1]}`.matchAll(/<string>([^<]*)/g)].map(([, word = '']) =>
      word.replace(/&#(\d+);/g, (_all, code) => String.fromCharCode(Number(code))),
    ),
  );
  return [...units, ...agents];
}
