import { join } from 'node:path';
import { assertShallow } from '../../runtime/protocol/depth.ts';
import { messageOf } from '../../runtime/protocol/errors.ts';
import { explain, type Validator } from '../../runtime/protocol/explain.ts';
import { validator } from '../../runtime/protocol/validator.ts';
import { UsageError } from '../cli/usage-error.ts';
import type { Entry, EntryType, History } from '../history/entries.ts';
import { entries } from '../history/schemas.ts';
import type { Evidence } from './schema.ts';
import { evidenceLimits, type StoredFolder } from './stored-folder.ts';
import { isEvidence } from './validators.ts';

const entryValidators = new Map<EntryType, Validator<unknown>>();

export function readEvidence(folder: StoredFolder): Evidence {
  const text = folder.text('evidence.json');
  try {
    return checked(parseDocument(text), isEvidence);
  } catch (error) {
    throw new UsageError(`${join(folder.path, 'evidence.json')}: ${messageOf(error)}`);
  }
}

export function parseHistory(file: string, text: string): History {
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line, index) => {
      try {
        return parseEntry(line);
      } catch (error) {
        throw new UsageError(`${file}:${index + 1}: ${messageOf(error)}`);
      }
    });
}

function parseEntry(line: string): Entry {
  if (line.length > evidenceLimits.lineBytes) throw new Error(`the line is over ${evidenceLimits.lineBytes} bytes.`);
  const value = parseDocument(line);
  const { type } = Object(value);
  if (typeof type !== 'string' || !Object.hasOwn(entries, type)) throw new Error('not a known kind of history line.');
  return checked(value, validatorOf(type as EntryType)) as Entry;
}

/** One for each kind of line: their union would try them all on every line, and explain a mistake worse. */
function validatorOf(type: EntryType): Validator<unknown> {
  const validate = entryValidators.get(type) ?? validator(entries[type]);
  entryValidators.set(type, validate);
  return validate;
}

function parseDocument(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error('not valid JSON. It is cut short or damaged.');
  }
  const { format } = Object(value);
  if (typeof format === 'number' && format > 1) throw new Error(`format ${format} needs a newer release of seatrial.`);
  // Each level takes two characters, so most lines need no walk.
  if (text.length >= 2 * evidenceLimits.depth) assertShallow(value, evidenceLimits.depth);
  return value;
}

function checked<T>(value: unknown, validate: Validator<T>): T {
  if (validate(value)) return value;
  throw new Error(explain(validate).message);
}
