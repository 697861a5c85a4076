/** Each program of the artifact, by its name in `dist/`. */
export const programs = {
  dock: 'runtime/cli/main.ts',
  'dock.client': 'runtime/cli/client-main.ts',
  client: 'runtime/client/index.ts',
  launcher: 'runtime/drivers/launcher/main.ts',
  bridge: 'runtime/drivers/tools/bridge.ts',
  'codex-adapter': 'runtime/drivers/codex/adapter-start.ts',
  'codex-tap': 'runtime/drivers/codex/tap.ts',
  'dsh-tap': 'runtime/drivers/dsh/tap.ts',
  'continue-bridge': 'runtime/drivers/continue/bridge.ts',
  'continue-preload': 'runtime/drivers/continue/preload.ts',
  'continue-tools': 'runtime/drivers/continue/tools.ts',
  seatrial: 'harness/cli/main.ts',
  extend: 'harness/project/extend.ts',
  vitest: 'harness/project/vitest.ts',
  witness: 'harness/witnesses/preload.ts',
  'trial-app': 'harness/rig/app.ts',
  'trial-command': 'harness/rig/command.ts',
  'trial-port': 'harness/scenario/steps/hosts/port.ts',
  'trial-mcp': 'harness/agents/asking-server.ts',
  'scripted-agent': 'harness/agents/scripted/main.ts',
};

/** These stay outside the bundles: the witnesses reach into them, and one is a native addon. */
export const external = ['ws', 'better-sqlite3'];
