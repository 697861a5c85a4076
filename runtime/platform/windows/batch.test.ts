import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findExecutable, toSpawnable } from '../executables.ts';
import { pretendToBe } from '../testing/pretend.ts';
import { scratch } from '../testing/scratch.ts';
import { batchScript, throughCmd } from './batch.ts';

const pieces = ['"', '\\', '%', '%PATH%', '!', '&', '|', '<', '>', '^', '(', ')', ' ', 'a', 'ü'];
const words = fc.array(fc.string({ unit: fc.constantFrom(...pieces) }), { maxLength: 4 });

/** The rules by which the C runtime splits a command line. */
function split(line) {
  const found = [];
  let [word, quoted] = [undefined, false];
  for (let at = 0; at < line.length; at++) {
    const slashes = /^(\\+)"/.exec(line.slice(at))?.[1].length ?? 0;
    if (line[at] === ' ' && !quoted) {
      if (word !== undefined) found.push(word);
      word = undefined;
      continue;
    }
    word ??= '';
    if (slashes > 0) {
      word += '\\'.repeat(slashes >> 1) + (slashes % 2 ? '"' : '');
      at += slashes - 1 + (slashes % 2);
    } else if (line[at] !== '"') word += line[at];
    else if (quoted && line[at + 1] === '"') word += line[++at];
    else quoted = !quoted;
  }
  return word === undefined ? found : [...found, word];
}

/** cmd.exe turns quoting on or off at every quote, and takes only what is outside for code. */
const codeIn = (line) => line.replace(/"[^"]*"/g, '').trim();

test('any words pass through cmd.exe as they are, and none becomes code', async () => {
  await fc.assert(
    fc.property(words, (args) => {
      const argv = ['C:\\Program Files (x86)\\100%\\agent.cmd', ...args];
      const line = throughCmd(argv).args.at(-1).slice(1, -1);
      expect(line.replaceAll('%%cd:~,%', '')).not.toContain('%');
      const expanded = line.replaceAll('%%cd:~,%', '%');
      expect(codeIn(expanded)).toBe('');
      expect(split(expanded)).toEqual(argv);
    }),
  );
});

test('a shim runs exactly its words, and then its own arguments', async () => {
  await fc.assert(
    fc.property(words, (args) => {
      const [, line] = /@(.*) %\*\r\n$/.exec(batchScript(['C:\\node.exe', ...args]));
      expect(line.replaceAll('%%', '')).not.toContain('%');
      expect(codeIn(line)).toBe('');
      expect(split(line.replaceAll('%%', '%'))).toEqual(['C:\\node.exe', ...args]);
    }),
  );
  expect(batchScript(['C:\\Jürgen\\node.exe'])).toContain('65001');
  expect(batchScript(['C:\\node.exe'])).not.toContain('65001');
});

test('a line break is refused, since cmd.exe would end the command there', () => {
  expect(() => throughCmd(['a.cmd', 'one\ntwo'])).toThrow('line break');
});

test('only on Windows, and only a batch file, goes through cmd.exe', () => {
  pretendToBe('linux');
  expect(toSpawnable(['a.cmd', 'x'])).toEqual({ command: 'a.cmd', args: ['x'] });
  pretendToBe('win32');
  expect(toSpawnable(['a.exe', 'x'])).toEqual({ command: 'a.exe', args: ['x'] });
  for (const name of ['a.cmd', 'A.BAT', 'a.cmd. ']) {
    const { command, args, windowsVerbatimArguments } = toSpawnable([name]);
    expect(command).toMatch(/^[A-Z]:\\.*\\System32\\cmd\.exe$/);
    expect({ args, windowsVerbatimArguments }).toEqual({
      args: ['/d', '/e:on', '/v:off', '/s', '/c', `""${name}""`],
      windowsVerbatimArguments: true,
    });
  }
});

test("of npm's files for a command, Windows gets the batch file", () => {
  const folder = scratch();
  for (const name of ['agent', 'agent.ps1', 'agent.cmd']) writeFileSync(join(folder, name), '', { mode: 0o755 });
  pretendToBe('win32');
  expect(findExecutable('agent', folder)).toBe(join(folder, 'agent.cmd'));
});
