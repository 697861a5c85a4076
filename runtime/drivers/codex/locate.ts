import { globSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findExecutable } from '../../platform/executables.ts';
import { DockError } from '../../protocol/errors.ts';
import { notInstalled } from '../installed.ts';

const fromHere = createRequire(import.meta.url);

/** The Codex that the owner names; else the one that came with the package; else the one on the PATH. */
export function locateCodex(executable?: string): string {
  const path = executable ? findExecutable(executable) : (findPackaged() ?? findExecutable('codex'));
  if (path) return path;
  throw notInstalled('codex', '@openai/codex', executable);
}

export function locateAdapter(): string {
  try {
    return fromHere.resolve('@agentclientprotocol/codex-acp');
  } catch {
    throw new DockError('provider_not_found', 'codex-acp is missing from this installation. Install seatrial again.');
  }
}

/** The native binary itself: the package's own starter would cost one more Node start for each back end. */
function findPackaged(): string | undefined {
  try {
    const fromCodex = createRequire(fromHere.resolve('@openai/codex/package.json'));
    const cwd = dirname(fromCodex.resolve(`@openai/codex-${process.platform}-${process.arch}/package.json`));
    return globSync('vendor/*/bin/codex{,.exe}', { cwd }).map((found) => join(cwd, found))[0];
  } catch {
    return undefined;
  }
}
