import { readFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { release, type } from 'node:os';
import { join } from 'node:path';
import { hasOnlyLoopback, type Network } from '../rig/network.ts';
import type { Evidence } from './schema.ts';

const packages = ['acpx', '@agentclientprotocol/codex-acp', '@openai/codex', 'better-sqlite3', 'ws'];

export function describeEnvironment(artifact: string, network: Network): Evidence['environment'] {
  const versions = packages.flatMap((name) => {
    try {
      return [[name, JSON.parse(readFileSync(`${findPackageJSON(name, join(artifact, 'dock.js'))}`, 'utf8')).version]];
    } catch {
      return [];
    }
  });
  const { platform, arch, versions: own } = process;
  return {
    platform,
    arch,
    os: `${type()} ${release()}`,
    node: own.node,
    // Asking for no isolation does not give a route out, and without one a live run is a rehearsal.
    network: network === 'host' && hasOnlyLoopback() ? 'loopback-only' : network,
    ci: describeCi(),
    packages: Object.fromEntries(versions),
  };
}

/** Only the run's number: an address could name a private host. */
function describeCi({ env } = process): Evidence['environment']['ci'] {
  if (env.GITHUB_ACTIONS) return { name: 'github-actions', run: env.GITHUB_RUN_ID ?? null };
  if (env.GITLAB_CI) return { name: 'gitlab', run: env.CI_PIPELINE_ID ?? null };
  return env.CI ? { name: 'other', run: null } : null;
}
