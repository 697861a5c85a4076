import { appendFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../../harness/testing/cli.ts';
import { invoke, LocalDock } from '../../scripts/lib/local-dock.ts';
import { limits } from '../protocol/limits.ts';

test('a full log is rotated, one older file is kept, and `logs` reads across both', async () => {
  await using local = await LocalDock.start(project());
  const { state, daemonFile } = local.places;
  const log = join(state, 'daemon.log');
  for (const round of ['first', 'second']) {
    await local.stop('daemon');
    const last = `\nthe end of the ${round} log\n`;
    appendFileSync(log, last.padStart(limits.logBytes - statSync(log).size, 'x'));
    await local.run('daemon');
  }

  expect(readdirSync(state).filter((name) => name.includes('.log'))).toEqual(['daemon.log', 'daemon.log.1']);
  expect(statSync(`${log}.1`).size).toBe(limits.logBytes);
  expect(statSync(log).size).toBeLessThan(1000);
  const { lines } = await invoke('daemon', 'logs', daemonFile, '--lines', '3');
  expect(lines).toEqual([
    'the end of the second log',
    expect.stringContaining('started as device'),
    expect.stringContaining('connected to the server'),
  ]);
});
