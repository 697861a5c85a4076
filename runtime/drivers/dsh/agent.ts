import { join } from 'node:path';
import { writeJsonFile } from '../../platform/json-file.ts';
import type { Agent, Device, ProviderSettings } from '../driver.ts';
import { findInstalled } from '../installed.ts';
import { newSocketPath } from '../socket-path.ts';
import { DshNative } from './native.ts';
import { patchFor, sandboxOf } from './patch.ts';
import { releaseOf } from './release.ts';

/** dsh's `acp` profile, whichever bridge it holds. Experimental: only the older bridge has been tried for real. */
export function dshAgent(settings: ProviderSettings, device: Device): Agent {
  const { home = process.env.DSH_HOME } = settings;
  const find = () => findInstalled('dsh', '@deepseek-ai/dsh', settings);
  let isOlder: boolean | undefined;
  return {
    defaultMode: 'workspace-write',
    prewarm: false,
    takesToolsAtLaunch: true,
    find,
    needsLook: ({ tools = [] }) => tools.length > 0 && isOlder === undefined,
    async prepare(placement) {
      const path = find();
      // The older bridge refuses a session's MCP servers, so there the caller's tools are part of the profile.
      const toolSocket = isOlder && placement.tools?.length ? newSocketPath(device.home) : undefined;
      const patch = join(placement.folder, 'dsh-patch.json');
      writeJsonFile(patch, patchFor(placement, device, toolSocket), { replace: true });
      return {
        argv: [path, '--profile', 'acp', '--patch', patch],
        // The patch sets the mode too. This holds in a release whose rows have other ids.
        env: { DSH_PERMISSION_MODE: sandboxOf(placement.mode), ...(home && { DSH_HOME: home }) },
        toolSocket,
        native: new DshNative(releaseOf(path)?.version, (older) => {
          isOlder = older;
        }),
      };
    },
  };
}
