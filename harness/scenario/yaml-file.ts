import { isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { printableLine } from '../../runtime/platform/terminal.ts';
import { assertShallow } from '../../runtime/protocol/depth.ts';
import { messageOf } from '../../runtime/protocol/errors.ts';
import { explain, type Validator } from '../../runtime/protocol/explain.ts';
import { UsageError } from '../cli/usage-error.ts';

export const maxYamlBytes = 256 * 1024;

export type Path = (string | number)[];

export interface Position {
  line: number;
  column: number;
}

export interface YamlFile<T> {
  /** As the user would name it. */
  file: string;
  text: string;
  data: T;
  /** Where a key is written, or else the nearest thing above it that is. */
  positionOf(path: Path): Position;
}

export function parseYaml<T>(file: string, text: string, validate: Validator<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const at = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const positionOf = (path: Path) => at(offsetOf(document.contents, path));
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw mistake({ file, text }, at(fault.pos[0]), fault.message);
  visit(document, {
    Pair(_index, { key }) {
      if (!isMap(key)) return;
      throw mistake(
        { file, text },
        at((key.range?.[0] ?? 1) - 1),
        'YAML reads a bare {{…}} as a map. Put it in quotes.',
      );
    },
  });
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: 100 });
    assertShallow(data);
  } catch (error) {
    throw mistake({ file, text }, at(0), messageOf(error));
  }
  if (data === null) throw mistake({ file, text }, at(0), 'the file is empty.');
  if (Number(Object(data).format) > 1)
    throw mistake({ file, text }, positionOf(['format']), 'this format needs a newer release of seatrial.');
  if (validate(data)) return { file, text, data, positionOf };
  const { path, message } = explain(validate);
  throw mistake({ file, text }, positionOf(path), message);
}

export function mistake(source: { file: string; text: string }, position: Position, cause: string): UsageError {
  const shown = excerpt(source.text, position);
  // It comes with text that is copied from a web page, and the excerpt alone would look right.
  const hint = shown.includes('\u00a0')
    ? '\nThis line has a no-break space, which YAML does not take for a space.'
    : '';
  return new UsageError(`${source.file}:${position.line}:${position.column}: ${cause}\n${shown}${hint}`);
}

/** The line, with a caret under the place. */
export function excerpt(text: string, { line, column }: Position): string {
  const start = Math.max(0, column - 100);
  const shown = printableLine((text.split(/\r?\n/)[line - 1] ?? '').slice(start, start + 160));
  return `  ${line} | ${shown}\n  ${' '.repeat(String(line).length)} | ${' '.repeat(column - start - 1)}^`;
}

function offsetOf(root: unknown, path: Path): number {
  let node = root;
  let offset = (root as Node | null)?.range?.[0] ?? 0;
  for (const part of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part))
      : undefined;
    const item = isSeq(node) ? node.items[Number(part)] : undefined;
    const found = (pair?.key ?? item) as Node | undefined;
    if (!found?.range) break;
    offset = found.range[0];
    node = pair ? pair.value : item;
  }
  return offset;
}
