import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { shellQuote } from '../../runtime/platform/executables.ts';
import { program } from '../../runtime/platform/installation.ts';
import { dist, type LocalDock } from './local-dock.ts';
import type { PeerAgent } from './peers.ts';

/** Runs a command to its end, and resolves with its stdout. Any exit code but 0 throws. */
export async function runCommand(
  [command = '', ...args]: string[],
  { env, cwd }: { env: NodeJS.ProcessEnv; cwd?: string },
) {
  return (await promisify(execFile)(command, args, { env, cwd, maxBuffer: 2 ** 28 })).stdout;
}

export function emptyNode({ env }: { env: NodeJS.ProcessEnv }): Promise<string> {
  return runCommand([process.execPath, '-e', '0'], { env });
}

export function dockClient(local: LocalDock, verb: string, ...flags: string[]): Promise<string> {
  return runCommand([...program('dock', dist), 'client', verb, local.places.clientFile, ...flags], local);
}

export function acpxCommand(agent: PeerAgent, ...args: string[]): Promise<string> {
  const acpx = fileURLToPath(import.meta.resolve('acpx/dist/cli.js'));
  const flags = ['--agent', agent.argv.map(shellQuote).join(' '), '--deny-all', '--format', 'quiet'];
  return runCommand([process.execPath, acpx, ...flags, ...args], agent);
}
