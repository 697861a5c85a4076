import { explainFileError } from '../platform/file-errors.ts';
import { printable } from '../platform/terminal.ts';
import { DockError, toDockError } from '../protocol/errors.ts';

/** What a command has to say: one JSON document with `--json`, and else `text`. */
export interface Report {
  data: unknown;
  text: string;
  exitCode?: number;
}

/** Flags that do not go together, or a lack of one. It exits as the parser's own refusals do. */
export class BadUsage extends DockError {
  constructor(message: string) {
    super('invalid_input', message);
  }
}

export function print({ data, text, exitCode = 0 }: Report, json: boolean): void {
  process.exitCode = exitCode;
  // JSON.stringify leaves a few control characters bare. `printable` writes them as JSON escapes.
  const output = printable(json ? JSON.stringify(data) : text);
  if (output) process.stdout.write(output.endsWith('\n') ? output : `${output}\n`);
}

export function printError(error: unknown, json: boolean): void {
  const badPath = explainFileError(error);
  // How far the command had come is not known here.
  const failure = badPath ? new DockError('invalid_input', badPath, 'possible') : toDockError(error);
  if (json) print({ data: { error: failure }, text: '' }, true);
  else note(`dock: ${failure.message} [${failure.code}]`);
  process.exitCode = error instanceof BadUsage ? 64 : 1;
}

/** Progress and advice go to stderr, so that stdout holds the result alone. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Calls `stop` at the first SIGINT or SIGTERM, with the exit code that belongs to that signal. */
export function onInterrupt(stop: (exitCode: number) => void): void {
  process.once('SIGINT', () => stop(130));
  process.once('SIGTERM', () => stop(143));
}
