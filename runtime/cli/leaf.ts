import { Command } from 'commander';
import { help } from './help.ts';
import type { Report } from './output.ts';

export type Handler = (...args: never[]) => Report | Promise<Report>;

export type Deliver = (report: Report, json: boolean) => void;

/** What each command that has run had to say. */
const reports = new WeakMap<Command, Report>();

/** `dock` with no command under it yet. */
export function root(deliver: Deliver): Command {
  const dock = new Command('dock')
    .description('Run coding agents on other machines, never twice.')
    .configureHelp(help)
    .exitOverride();
  return dock.hook('postAction', (_dock, action) =>
    deliver(reports.get(action) as Report, action.opts().json === true),
  );
}

/** Adds a command that takes `--json`. Its handler is loaded only when it is run, which keeps every start short. */
export function leaf(parent: Command, usage: string, about: string, load: () => Promise<Handler>): Command {
  const command = parent.command(usage).description(about).option('--json', 'print one JSON document');
  return command.action(async (...args) => void reports.set(command, await (await load())(...(args as never[]))));
}
