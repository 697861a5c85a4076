import { dockCommand } from './commands.ts';
import { print, type Report } from './output.ts';
import { runProgram } from './program.ts';

export function main(): Promise<void> {
  return runProgram(dockCommand(print));
}

export function invoke(args: string[]): Promise<Report> {
  return new Promise((resolve, reject) => void dockCommand(resolve).parseAsync(args, { from: 'user' }).catch(reject));
}
