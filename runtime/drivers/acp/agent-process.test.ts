import { tmpdir } from 'node:os';
import { expect, test, vi } from 'vitest';
import { listProcesses } from '../../platform/process-table.ts';
import { AgentProcess } from './agent-process.ts';

vi.mock('../../platform/process-table.ts', () => ({ listProcesses: vi.fn(() => []) }));

test('while the process table cannot be read, nothing is known to be dead, and the daemon goes on', async () => {
  const agent = new AgentProcess({ home: tmpdir(), workspace: tmpdir() }, { argv: [], env: {}, secrets: [] }, () => {});
  const endNewcomers = agent.watchForNewcomers();
  expect(await endNewcomers()).toBe(true);
  listProcesses.mockImplementation(() => {
    throw new Error('EMFILE: too many open files');
  });
  expect(await endNewcomers()).toBe(false);
  expect(await agent.end(false)).toBe(false);
});
