import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { ProviderSettings } from '../drivers/driver.ts';
import { readJsonFile } from '../platform/json-file.ts';
import { readTextFile } from '../platform/text-file.ts';
import { type Endpoint, parseServerUrl } from '../protocol/dial.ts';
import { DockError } from '../protocol/errors.ts';
import { defaultTimeouts, limits, type Timeouts } from '../protocol/limits.ts';
import { isDaemonConfig, isDeviceCredential } from './validators.ts';

export interface DaemonConfig {
  file: string;
  /** The state folder, which is the one that holds the config. */
  home: string;
  nodeId: string;
  url: string;
  caFile?: string;
  workspace: string;
  providers: Record<string, ProviderSettings>;
  hide: string[];
  maxRuns: number;
  timeouts: Timeouts;
  retention: { days: number; bytes: number };
}

export function loadDaemonConfig(path: string): DaemonConfig {
  const {
    nodeId,
    url,
    caFile,
    cwd,
    providers = {},
    hide = [],
    maxRuns = 8,
    ...rest
  } = readJsonFile(path, isDaemonConfig);
  const file = resolve(path);
  const home = realpathSync(dirname(file));
  const place = (written: string) => resolve(home, written.replace(/^~(?=$|[/\\])/, homedir));
  // A bare name is left for the PATH.
  const placeProgram = (written: string) => (basename(written) === written ? written : place(written));
  const placed = Object.entries(providers).map(([key, { command, executable, home: agentHome, ...others }]) => [
    key,
    {
      ...others,
      command: command?.map((word, index) => (index === 0 ? placeProgram(word) : word)),
      executable: executable && placeProgram(executable),
      home: agentHome && place(agentHome),
    },
  ]);
  parseServerUrl(url, path);
  assertApart(home, place(cwd));
  return {
    file,
    home,
    nodeId,
    url,
    caFile: caFile && place(caFile),
    workspace: place(cwd),
    providers: Object.fromEntries(placed),
    hide: hide.map(place),
    maxRuns,
    timeouts: { ...defaultTimeouts, ...rest.timeouts },
    retention: { days: 30, bytes: 2 ** 30, ...rest.retention },
  };
}

export function loadEndpoint({ home, url, caFile }: DaemonConfig): Endpoint {
  const { token, invitation } = readJsonFile(join(home, 'credential.json'), isDeviceCredential);
  return { url, token, invitation, ca: caFile && readTextFile(caFile, limits.configBytes) };
}

export function assertApart(home: string, workspace: string): void {
  if (contains(workspace, home) || contains(home, workspace)) {
    const problem = `The state folder ${home} and the workspace ${workspace} overlap`;
    throw new DockError(
      'insecure',
      `${problem}, so an agent could change the dock's records. Choose a state folder elsewhere.`,
    );
  }
}

export function contains(folder: string, path: string): boolean {
  const way = relative(realPathOf(folder), realPathOf(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Follows links as far as the path exists. */
function realPathOf(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(realPathOf(dirname(absolute)), basename(absolute));
}
