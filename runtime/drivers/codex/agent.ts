import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeShim } from '../../platform/executables.ts';
import { program } from '../../platform/installation.ts';
import type { Agent, Device, ProviderSettings } from '../driver.ts';
import { Litter } from './litter.ts';
import { locateAdapter, locateCodex } from './locate.ts';
import { CodexNative, codexCapabilities } from './native.ts';
import { type TapSpec, tapVariable } from './native-types.ts';
import { sandboxFor } from './sandbox.ts';

/** Codex through codex-acp, with the tap between the two. */
export function codexAgent({ executable, home = process.env.CODEX_HOME }: ProviderSettings, device: Device): Agent {
  const ownFolder = join(device.home, 'agents', 'codex');
  const litter = new Litter(device.workspace, join(ownFolder, 'absent'));
  let shim: string | undefined;
  let found: string | undefined;
  const find = () => {
    locateAdapter();
    found = locateCodex(found ?? executable);
    return found;
  };
  return {
    defaultMode: 'workspace-write',
    prewarm: true,
    capabilities: codexCapabilities,
    find,
    tidy: () => litter.sweep(),
    async prepare(placement) {
      const { args, modeId } = sandboxFor(placement, device);
      const argv = [find(), ...args, '-c', 'tools.update_plan.enabled=true'];
      if (home) mkdirSync(home, { recursive: true, mode: 0o700 });
      shim ??= writeShim(join(ownFolder, 'tap'), program('codex-tap'));
      const native = new CodexNative(device, litter);
      const tap: TapSpec = { socket: await native.listen(), argv };
      const env = { CODEX_PATH: shim, INITIAL_AGENT_MODE: modeId, NO_BROWSER: '1', [tapVariable]: JSON.stringify(tap) };
      return {
        argv: program('codex-adapter'),
        env: home ? { ...env, CODEX_HOME: home } : env,
        modeId,
        native,
      };
    },
  };
}
