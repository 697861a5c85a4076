import type { Command } from 'commander';
import type { Report } from './output.ts';

export type Handler = (...args: never[]) => Report | Promise<Report>;

/** What each command that has run had to say. */
export const reports = new WeakMap<Command, Report>();

/** Adds a command that takes `--json`. Its handler is loaded only when it is run, which keeps every start short. */
export function leaf(parent: Command, usage: string, about: string, load: () => Promise<Handler>): Command {
  const command = parent.command(usage).description(about).option('--json', 'print one JSON document');
  return command.action(async (...args) => void reports.set(command, await (await load())(...(args as never[]))));
}
