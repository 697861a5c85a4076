import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DockError } from '../../protocol/errors.ts';
import type { ProviderSettings } from '../driver.ts';
import { findInstalled } from '../installed.ts';

const packageName = '@continuedev/cli';

/** Finds the package behind `cn`, without running it. The bridge has to start its script, with a preload. */
export function locateContinue(settings: ProviderSettings): { script: string; version: string } {
  const command = findInstalled('cn', packageName, settings);
  // npm makes a link to the script, or on Windows a shim beside `node_modules`.
  for (const folder of [dirname(dirname(realpathSync(command))), join(dirname(command), 'node_modules', packageName)]) {
    const { name, version, bin } = readManifest(folder);
    if (name === packageName) return { script: join(folder, bin.cn), version };
  }
  const advice = `Set "executable" to that package's dist/cn.js`;
  throw new DockError('provider_not_found', `${command} does not lead to ${packageName}. ${advice}`);
}

function readManifest(folder: string) {
  try {
    return Object(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));
  } catch {
    return {};
  }
}
