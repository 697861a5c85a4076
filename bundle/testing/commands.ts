import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const made = [];
afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

/** Outside the checkout, whose packages Node would find from below it, and outside /tmp, which agents may write. */
export function emptyFolder() {
  made.push(realpathSync(mkdtempSync(join('/var/tmp', 'seatrial-test-'))));
  return made.at(-1);
}

/** Runs a line as a user would type it, and returns its standard output. It throws unless the exit code is `exit`. */
export function type(cwd, line, exit = 0) {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', line], { cwd, env: usersEnv(), encoding: 'utf8' });
  if (status !== exit) throw new Error(`\`${line}\` ended with ${status}, not ${exit}:\n${stdout}${stderr}`);
  return stdout;
}

/** Without pnpm's and Vitest's own settings, which would reach every npm and vitest below. */
export function usersEnv() {
  return Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cafile|userconfig))|VITEST|NODE_PATH)/.test(name),
    ),
  );
}
