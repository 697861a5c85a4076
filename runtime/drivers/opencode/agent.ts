import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Agent, ProviderSettings } from '../driver.ts';
import { findInstalled } from '../installed.ts';
import { configFor, modeIdOf } from './config.ts';
import { OpencodeNative } from './native.ts';

/** OpenCode, with the user's own configuration and login, and the dock's permissions laid over them. */
export function opencodeAgent(settings: ProviderSettings): Agent {
  const find = () => findInstalled('opencode', 'opencode-ai', settings);
  return {
    defaultMode: 'workspace-write',
    prewarm: false,
    takesToolsAtLaunch: true,
    find,
    prepare: async (placement) => ({
      argv: [find(), 'acp', '--hostname', '127.0.0.1', '--no-mdns'],
      env: {
        ...(settings.home && foldersUnder(settings.home)),
        OPENCODE_CONFIG_CONTENT: configFor(placement, settings.env?.OPENCODE_CONFIG_CONTENT),
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        // Behind ACP it serves its whole API over HTTP, by default to every user of the machine.
        OPENCODE_SERVER_PASSWORD: randomBytes(32).toString('base64url'),
      },
      modeId: modeIdOf(placement.mode),
      native: new OpencodeNative(),
    }),
  };
}

function foldersUnder(home: string): Record<string, string> {
  const parts = ['config', 'data', 'state', 'cache'];
  return Object.fromEntries(parts.map((part) => [`XDG_${part.toUpperCase()}_HOME`, join(home, part)]));
}
