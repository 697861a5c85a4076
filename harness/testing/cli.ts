import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

export const root = join(import.meta.dirname, '..', '..');

const made = [];
afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

/** A new folder with these files in it, which is removed when the test file ends. */
export function project(files = {}) {
  mkdirSync(join(root, '.local', 'test'), { recursive: true });
  const folder = realpathSync(mkdtempSync(join(root, '.local', 'test', 'p')));
  made.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs a built program. The promise also carries the `child`. */
export function launch(program, args, { dist = join(root, 'dist'), ...options } = {}) {
  const child = spawn(process.execPath, [join(dist, `${program}.js`), ...args], { cwd: root, ...options });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  const ended = new Promise((resolve) => child.on('close', (exit, signal) => resolve({ exit, signal, ...printed })));
  return Object.assign(ended, { child, printed });
}

export const seatrial = (args, options) => launch('seatrial', args, options);
export const dock = (args, options) => launch('dock', args, options);

/** Runs `accept` in a folder of its own, and reads the evidence. */
export async function accept(args, { cwd = project(), ...options } = {}) {
  const out = join(project(), 'evidence');
  const ended = await seatrial(['accept', ...args, '--out', out], { cwd, ...options });
  const evidence = ended.exit === 64 ? undefined : JSON.parse(readFileSync(join(out, 'evidence.json'), 'utf8'));
  return { ...ended, out, evidence };
}
