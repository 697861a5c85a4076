import { expect, test } from 'vitest';
import { parsePs } from './process-table.ts';
import { marked } from './process-tree.ts';
import { parseProcessList } from './windows/processes.ts';

const row = (pid, state, rest) => `  ${pid}     1 ${state}   Mon Jan  4 09:05:01 2027     ${rest}\n`;

test("macOS: a mark counts in a process's environment, not in its arguments, and a zombie is dead", () => {
  const plain = row(10, 'Ss', '/My Apps/agent --acp') + row(11, 'S+', 'grep DOCK_TREE=abc') + row(12, 'Z', '<defunct>');
  const full = plain.replace('--acp', '--acp HOME=/x DOCK_TREE=abc.1') + row(13, 'R', 'newcomer DOCK_TREE=abc.1');
  const found = parsePs(plain, full);
  expect(found.map(({ pid }) => pid)).toEqual([10, 11, 13]);
  expect(found.filter(marked('abc')).map(({ pid }) => pid)).toEqual([10, 13]);
  expect(found[0]).toMatchObject({ parent: 1, started: 'Mon Jan  4 09:05:01 2027' });
  expect(found[0].commandLine()).toBe('/My Apps/agent --acp');
});

test("Windows: a process that took a dead parent's number is not the parent", () => {
  const wide = (text) => Buffer.from(text, 'utf16le').toString('base64');
  const line = (pid, parent, started, name, env = '') =>
    `${pid} ${parent} ${started} ${wide(name)} ${wide(`${name} ü`)} ${wide(env)}\n`;
  const found = parseProcessList(
    line(8, 4, '134000000000000002', 'node.exe', 'A=1\0DOCK_TREE=abc.1\0') +
      line(12, 8, '134000000000000003', 'child.exe') +
      line(16, 8, '134000000000000001', 'orphan.exe') +
      line(20, 8, '134000000000000003', 'CONHOST.EXE'),
  );
  expect(found.map(({ pid, parent }) => `${pid}<${parent}`)).toEqual(['8<0', '12<8', '16<0']);
  expect(found.filter(marked('abc')).map((one) => one.commandLine())).toEqual(['node.exe ü']);
});
