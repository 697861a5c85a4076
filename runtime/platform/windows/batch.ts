// A .cmd file, which is how npm installs a command, is no program: cmd.exe runs it, and reads its arguments as code.
import { DockError } from '../../protocol/errors.ts';
import { systemPath } from './system.ts';

export function isBatchFile(path: string): boolean {
  // Windows drops dots and spaces from the end of a name.
  return /\.(cmd|bat)[. ]*$/i.test(path);
}

/** The arguments are for `windowsVerbatimArguments`. Each word reaches the program that the file starts unchanged. */
export function throughCmd(argv: string[]): { command: string; args: string[] } {
  if (argv.some((word) => /[\0\r\n]/.test(word))) {
    throw new DockError('invalid_input', `${argv[0]} is a batch file, and cannot be given a line break.`);
  }
  // On a command line % has no escape. An empty slice of %cd% after each keeps any two from enclosing a name.
  const line = argv.map((word) => quote(word).replaceAll('%', '%%cd:~,%')).join(' ');
  return { command: systemPath('cmd.exe'), args: ['/d', '/e:on', '/v:off', '/s', '/c', `"${line}"`] };
}

/** A batch file that runs `argv` with its own arguments added. */
export function batchScript(argv: string[]): string {
  const line = argv.map((word) => quote(word).replaceAll('%', '%%')).join(' ');
  // cmd.exe reads each line in the console's code page. chcp would swallow the program's input if it were given it.
  const utf8 = /[^ -~]/.test(line) ? [`@"${systemPath('chcp.com')}" 65001 <nul >nul`] : [];
  return ['@setlocal DisableDelayedExpansion', ...utf8, `@${line} %*`, ''].join('\r\n');
}

/** A quote is doubled, not escaped, so that cmd.exe and the C runtime agree on what is inside quotes. */
function quote(word: string): string {
  return `"${word.replace(/\\+(?="|$)|"/g, '$&$&')}"`;
}
