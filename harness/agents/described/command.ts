import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { findExecutable } from '../../../runtime/platform/executables.ts';
import { UsageError } from '../../cli/usage-error.ts';

/** Splits at spaces outside quotes. Nothing is expanded, and a backslash stays, as in a Windows path. */
export function splitCommand(line: string): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(line.replace(quoted, ''))) throw new UsageError('--agent-command has a quote that is not closed.');
  const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g);
  if (!words) throw new UsageError('--agent-command is empty. Give the command that starts your ACP agent.');
  return words.map((word) => word.replace(quoted, '$1$2'));
}

/** The agent runs in each trial's own workspace, so the files that its command names from `folder` get whole paths. */
export function anchorCommand([program = '', ...args]: string[], folder: string): string[] {
  const isFile = (word: string) => {
    try {
      return statSync(resolve(folder, word)).isFile();
    } catch {
      return false;
    }
  };
  const isBare = basename(program) === program;
  return [
    isBare ? (findExecutable(program, resolve('node_modules', '.bin')) ?? program) : resolve(folder, program),
    ...args.map((word) => (/[./\\]/.test(word) && isFile(word) ? resolve(folder, word) : word)),
  ];
}
