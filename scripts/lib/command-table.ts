import type { Command } from 'commander';
import { code, markdownTable } from './markers.ts';

/** An option that so many commands share is explained once, below the table. */
const sharedBy = 3;

/** Every command at or below `top`, with its options. `--json`, which all of the dock's take, is left out. */
export function commandTable(top: Command): string {
  const commands = leavesOf(top).map(describe);
  const uses = Map.groupBy(
    commands.flatMap(({ options }) => options),
    ({ line }) => line,
  );
  const shared = [...uses].flatMap(([line, { length }]) => (length >= sharedBy ? line : []));
  const rows = commands.map(({ usage, about, options }) => [
    code(usage),
    about,
    options.map(({ name, line }) => (shared.includes(line) ? name : line)).join('<br>'),
  ]);
  const table = markdownTable(['Command', 'What it does', 'Options'], rows);
  return [table, ...(shared.length > 0 ? ['', ...shared.map((line) => `- ${line}`)] : [])].join('\n');
}

function leavesOf(command: Command): Command[] {
  return command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];
}

function describe(command: Command) {
  const help = command.createHelp();
  const usage = help.commandUsage(command).replace(' [options]', '');
  const options = command.options
    .filter(({ long, hidden }) => !hidden && !(long === '--json' && usage.startsWith('dock')))
    .map((option) => ({
      name: code(`${option.long}`),
      line: `${code(option.flags)}: ${asText(help.optionDescription(option))}`,
    }));
  return { usage, about: asText(command.description()), options };
}

/** Markdown would take a placeholder such as <home> for a tag. */
function asText(help: string): string {
  return help.replace(/`[^`]*`|</g, (found) => (found === '<' ? '&lt;' : found));
}
