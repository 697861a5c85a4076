import { dirname } from 'node:path';
import { UsageError } from '../cli/usage-error.ts';
import type { Matrix } from '../scenario/matrix.ts';
import type { Adapter } from './adapter.ts';
import { adapters } from './adapters.ts';
import { describedAdapter } from './described/adapter.ts';
import { anchorCommand, splitCommand } from './described/command.ts';

/** The adapter of each of a matrix's agents, in order. `line` is what `--agent-command` gives. */
export function adaptersOf({ name, file, data }: Matrix, line?: string): Adapter[] {
  if (line !== undefined && data.agents.filter(({ command }) => command).length !== 1) {
    throw new UsageError(
      `--agent-command replaces the "command" of a matrix's one described agent, and ${name} has no such agent. Leave --matrix out, or use --agent-path.`,
    );
  }
  return data.agents.map((agent) => {
    if (!agent.command) return adapters[agent.name] as Adapter;
    const argv =
      line === undefined ? anchorCommand(agent.command, dirname(file)) : anchorCommand(splitCommand(line), '.');
    return describedAdapter(agent, argv);
  });
}
