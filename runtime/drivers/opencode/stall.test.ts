import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editJson } from '../../../harness/rig/services.ts';
import { dock, project } from '../../../harness/testing/cli.ts';
import { invoke } from '../../../scripts/lib/local-dock.ts';
import { writeShim } from '../../platform/executables.ts';
import { knownKeys } from '../agents.ts';

test('a session that a stall kept from opening is tried once more, and no more', async () => {
  const folder = project({ 'work/a.txt': '' });
  const at = (path) => join(folder, path);
  await invoke('server', 'init', at('server'));
  const pairing = at('server/device-pairing.json');
  await invoke('daemon', 'init', '--cwd', at('work'), '--home', at('state'), '--pairing', pairing);
  const executable = writeShim(at('stalled'), [process.execPath, join(import.meta.dirname, 'fixtures', 'stalled.ts')]);
  const failing = (FAILURES) => ({ driver: 'opencode', executable, env: { FAILURES } });
  const others = Object.fromEntries(knownKeys.map((key) => [key, { disabled: true }]));
  editJson(at('state/config.json'), { providers: { ...others, once: failing('1'), twice: failing('2') } });

  const { stdout } = await dock(['daemon', 'doctor', at('state/config.json'), '--probe']);
  expect(stdout).toContain('agent once: ready');
  expect(stdout).toMatch(/agent twice: .*service failure/);
});
