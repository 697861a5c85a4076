import { expect, test } from 'vitest';
import { findBreaches } from './import-rules.ts';

test.each([
  ['runtime/daemon/a.ts', "import { x } from '../../harness/rig/rig.ts';"],
  ['runtime/cli/a.ts', "const x = await import('../../bundle/build.ts');"],
  ['runtime/client/a.ts', "import type {\n  X,\n} from '../drivers/driver.ts';"],
  ['runtime/server/a.ts', "export { x } from '../daemon/daemon.ts';"],
  ['runtime/drivers/backend.ts', "import { Y } from 'acpx/dist/chunk.js';"],
  ['runtime/daemon/a.ts', "const key = 'codex';"],
  ['harness/checks/a.ts', "import { readFileSync } from 'node:fs';"],
])('%s may not hold %j', (file, source) => {
  expect(findBreaches(file, source)).toHaveLength(1);
});

test('allows what the layout allows', () => {
  expect(findBreaches('runtime/client/a.ts', "import { x } from '../protocol/link.ts';\nimport 'ws';")).toEqual([]);
});
