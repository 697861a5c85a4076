import { join } from 'node:path';
import { writeShim } from '../../../runtime/platform/executables.ts';
import type { Adapter } from '../adapter.ts';
import { scripted } from '../scripted/adapter.ts';

/**
 * The scripted agent behind dsh's driver, shaped like the newer `acp` profile: resume without load, session MCP and
 * opaque model ids. It shows that the driver follows such an agent, and nothing about dsh itself.
 */
export const scriptedAsDsh: Adapter = {
  real: false,
  traits: ['modelChoice'],
  aim(setting) {
    const aimed = scripted.aim({ ...setting, quirks: ['plain', 'only-resume'] });
    const { command = [], env } = aimed.provider;
    return { ...aimed, provider: { driver: 'dsh', executable: writeShim(join(setting.home, 'dsh'), command), env } };
  },
};
