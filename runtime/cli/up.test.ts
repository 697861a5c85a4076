import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { editJson } from '../../harness/rig/services.ts';
import { dock, project } from '../../harness/testing/cli.ts';
import { invoke } from '../../scripts/lib/local-dock.ts';
import { builtInKeys } from '../drivers/agents.ts';
import { freePort } from './up.ts';

const [state, workspace] = [project(), project()];
const env = { HOME: project() };
const up = (cwd) => dock(['up', '--state', state, '--json'], { cwd, env });
let running: ReturnType<typeof up>;

// As an earlier `dock up` would have left it, but with no agent to start.
beforeAll(async () => {
  const { pairing } = await invoke('server', 'init', join(state, 'server'), '--port', `${await freePort()}`);
  const { config } = await invoke(
    'daemon',
    'init',
    '--cwd',
    workspace,
    '--home',
    join(state, 'daemon'),
    '--pairing',
    pairing,
  );
  editJson(config, { providers: Object.fromEntries(builtInKeys.map((key) => [key, { disabled: true }])) });
});
afterAll(() => running?.child.kill());

test.skipIf(process.platform === 'win32')(
  'the command that it prints reaches the device with no dock on the PATH',
  async () => {
    running = up(workspace);
    await Promise.race([once(running.child.stdout, 'data'), running]);
    const { next } = JSON.parse(running.printed.stdout);
    const said = execSync(`${next} --json; true`, { env, encoding: 'utf8', stdio: 'pipe' });
    expect(JSON.parse(said).error.code).toBe('provider_not_found');
    running.child.kill('SIGINT');
    expect((await running).exit).toBe(0);
  },
);

test("another folder's state is refused, or the agent would work there", async () => {
  running = up(project());
  await Promise.race([once(running.child.stdout, 'data'), running]);
  expect(JSON.parse(running.printed.stdout).error).toMatchObject({
    code: 'conflict',
    message: expect.stringContaining(workspace),
  });
});
