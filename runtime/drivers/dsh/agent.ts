import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { writeJsonFile } from '../../platform/json-file.ts';
import type { Agent, Device, ProviderSettings } from '../driver.ts';
import { findInstalled } from '../installed.ts';
import { newSocketPath } from '../socket-path.ts';
import { DshNative } from './native.ts';
import { patchFor } from './patch.ts';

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
        env: { ...(home && { DSH_HOME: home }) },
        toolSocket,
        native: new DshNative(releaseOf(path), (older) => {
          isOlder = older;
        }),
      };
    },
  };
}

/** The bridge reports a version of its own, so dsh's is read from its package. */
function releaseOf(path: string): string | undefined {
  try {
    const { name, version } = JSON.parse(readFileSync(join(realpathSync(path), '..', '..', 'package.json'), 'utf8'));
    return name === '@deepseek-ai/dsh' ? version : undefined;
  } catch {
    return undefined;
  }
}
