import type { Command } from 'commander';
import { addClientCommands } from './client-commands.ts';
import { addDaemonCommands } from './daemon-commands.ts';
import { type Deliver, leaf, root } from './leaf.ts';
import { addMcpCommand } from './mcp-command.ts';
import { addServerCommands } from './server-commands.ts';

/** The `dock` command. */
export function dockCommand(deliver: Deliver): Command {
  const dock = root(deliver);
  leaf(
    dock,
    'up',
    'Run a local server and daemon for the current folder',
    async () => (await import('./up.ts')).up,
  ).option('--state <dir>', 'where to keep their state, outside this folder (default: under ~/.local/state/seatrial/)');
  addServerCommands(dock);
  addDaemonCommands(dock);
  addClientCommands(dock);
  addMcpCommand(dock);
  return dock;
}
