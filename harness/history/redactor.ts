import { homedir, hostname } from 'node:os';
import { dirname } from 'node:path';
import { distFolder } from '../../runtime/platform/installation.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';

const longestText = 2000;

/** Stands in an observation for a `stdout` whose JSON has been taken apart. */
export const printedJson = '<json>';

/** Keeps secrets and this machine's names out of evidence. */
export class Redactor {
  readonly #hidden: [string, string][] = [];

  constructor() {
    this.hide(process.execPath, '<node>');
    this.hide(dirname(distFolder), '<package>');
    this.hide(process.cwd(), '<cwd>');
    this.hide(homedir(), '<home>');
    // A short host name, such as "ci", would match inside ordinary words.
    if (hostname().length >= 8 && hostname() !== 'localhost') this.hide(hostname(), '<host>');
  }

  hide(text: string, label: string): void {
    if (text.length < 4) return;
    this.#hidden.push([text, label]);
    this.#hidden.sort(([a], [b]) => b.length - a.length);
  }

  text(text: string): string {
    return this.#hidden.reduce((result, [secret, label]) => result.replaceAll(secret, label), text);
  }

  clean(value: unknown): unknown {
    return mapStrings(value, (text) => this.text(text));
  }
}

/** Puts a digest in the place of each long text. An expectation can still be compared with it. */
export function abridge(value: unknown): unknown {
  return mapStrings(value, (text) =>
    text.length > longestText ? { sha256: sha256(text), bytes: Buffer.byteLength(text) } : text,
  );
}

export function mapStrings(
  value: unknown,
  change: (text: string) => unknown,
  changeKey = (key: string) => key,
): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, changeKey));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [changeKey(key), mapStrings(item, change, changeKey)]),
  );
}
