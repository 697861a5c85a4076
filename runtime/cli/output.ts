import { printable } from '../platform/terminal.ts';
import { toDockError } from '../protocol/errors.ts';

/** What a command has to say: one JSON document with `--json`, and else `text`. */
export interface Report {
  data: unknown;
  text: string;
  exitCode?: number;
}

export function print({ data, text, exitCode = 0 }: Report, json: boolean): void {
  process.exitCode = exitCode;
  // JSON.stringify leaves a few control characters bare. `printable` writes them as JSON escapes.
  const output = printable(json ? JSON.stringify(data) : text);
  if (output) process.stdout.write(output.endsWith('\n') ? output : `${output}\n`);
}

export function printError(error: unknown, json: boolean): void {
  const failure = toDockError(error);
  if (json) print({ data: { error: failure }, text: '' }, true);
  else note(`dock: ${failure.message} [${failure.code}]`);
  process.exitCode = 1;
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
