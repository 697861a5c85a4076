import { join } from 'node:path';
import type { McpServer } from '@agentclientprotocol/sdk';
import { program } from '../../platform/installation.ts';
import { writePrivateFile } from '../../platform/private-files.ts';
import { type BridgeSpec, serviceBase, toolPrefix } from './spec.ts';

const harmless = ['Read', 'List', 'Checklist', 'Skills', `${toolPrefix}*`];
const writing = ['Write', 'Edit', 'MultiEdit'];
/** `Search` puts the model's pattern into a shell command unescaped, so it is a shell too. */
const reaching = ['Bash', 'Search', 'Fetch', 'CheckBackgroundJob'];
/** These wait for a terminal, end the process, or call Continue's own service. */
const unusable = ['AskQuestion', 'Exit', 'ReportFailure'];

/** The dock ends an idle back end itself, so Continue's own limit must never come first. */
const idleSeconds = 10 ** 9;

/** Not `--readonly`: that flag allows Bash. The preload has every tool refused that is not allowed here. */
export function serveArguments({ home, folder, granted }: BridgeSpec, id: string, mcpServers: McpServer[]): string[] {
  const each = (flag: string, values: string[]) => values.flatMap((value) => [flag, value]);
  return [
    ...['serve', '--config', join(home, 'config.yaml'), '--id', id, '--timeout', String(idleSeconds)],
    ...each('--allow', granted ? [...harmless, ...writing] : harmless),
    ...each('--exclude', granted ? unusable : [...unusable, ...writing, ...reaching]),
    ...mcpServers.flatMap((server) => ['--mcp', writeBlock(folder, server)]),
  ];
}

export function serveEnvironment({ home }: BridgeSpec): Record<string, string> {
  return {
    CONTINUE_GLOBAL_DIR: home,
    CONTINUE_API_BASE: serviceBase,
    // Or it runs `npm install --global` when there is a newer release, and starts that without the preload.
    CONTINUE_CLI_AUTO_UPDATED: 'true',
    CONTINUE_METRICS_ENABLED: '0',
    // It runs `git status`, which would otherwise rewrite the index.
    GIT_OPTIONAL_LOCKS: '0',
  };
}

/** Continue adds a block to its configuration as it loads it, so the user's file is neither changed nor copied. */
function writeBlock(folder: string, server: McpServer): string {
  if (!('command' in server)) throw new Error('The bridge takes MCP servers on stdio only.');
  const [command, renamer] = program('continue-tools');
  const mcpServers = [{ name: server.name, command, args: [renamer, server.command, ...server.args] }];
  const path = join(folder, `${server.name}.yaml`);
  writePrivateFile(path, JSON.stringify({ name: server.name, version: '1', schema: 'v1', mcpServers }), {
    replace: true,
  });
  return path;
}
