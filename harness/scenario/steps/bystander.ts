import { lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Type } from 'typebox';
import type { Child } from '../../rig/child.ts';
import { type Rig, rigVariable } from '../../rig/rig.ts';
import { walk } from '../../witnesses/inspector.ts';
import { defineStep } from '../step-kind.ts';

const bystanders = new WeakMap<Rig, Child>();

export const bystander = defineStep({
  about:
    "`start` a process that is none of the dock's, and plant its pid in the state folder as the daemon's. `check` that it lives",
  args: Type.Enum(['start', 'check']),
  presumes: () => ({ alive: true }),
  async run(rig, action, waiter) {
    const call = join(rig.places.scratch, 'bystander-call');
    if (action === 'check') {
      const child = bystanders.get(rig);
      // It answers the call by leaving with 7, which it can only do if nothing else has got to it first.
      writeFileSync(call, '');
      return { alive: child && (await waiter.until('the bystander to answer', () => child.ending)).exit === 7 };
    }
    const script = "setInterval(() => fs.existsSync(process.argv[1]) && process.exit(7), 20); console.log('up')";
    rmSync(call, { force: true });
    const child = rig.spawn([process.execPath, '-e', script, call], 'bystander', { [rigVariable]: 'none' });
    bystanders.set(rig, child);
    await waiter.until('the bystander to start', () => child.stdout);
    plantPid(rig.places.state, Number(rig.services.daemon?.pid), Number(child.pid));
    return { alive: true };
  },
});

function plantPid(state: string, real: number, planted: number): void {
  for (const path of walk(state).filter((found) => lstatSync(found).isFile() && !/\.db(-\w+)?$/.test(found))) {
    const text = readFileSync(path, 'latin1');
    const changed = text.replace(new RegExp(`(?<![\\w:.-])${real}(?![\\w-])`, 'g'), String(planted));
    if (changed !== text) writeFileSync(path, changed, 'latin1');
  }
  writeFileSync(join(state, 'daemon.pid'), String(planted), { mode: 0o600 });
}
