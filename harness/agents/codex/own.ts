import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseOrEmpty } from '../../witnesses/looks.ts';
import type { Adapter } from '../adapter.ts';
import { readRollouts } from './record.ts';

export const ownCodex: Adapter['own'] = ({ env, executable }) => {
  const home = resolve(env.CODEX_HOME || join(homedir(), '.codex'));
  if (!existsSync(home)) throw new Error('It has no home folder. Run `codex login` first, or set CODEX_HOME.');
  return {
    provider: { home, executable },
    guardedFiles: guardedIn(home),
    readRecord: (threadIds) => readRollouts(home, threadIds),
    essenceOf: (path, content) => (basename(path) === 'auth.json' ? withoutRenewals(content) : content),
  };
};

export function guardedIn(home: string): string[] {
  return ['config.toml', 'auth.json', 'rules'].map((name) => join(home, name));
}

/** Codex renews a login's tokens whenever they are due. It stays the same login while the account does. */
function withoutRenewals(content: Buffer): string {
  const { tokens, last_refresh: _, ...rest } = parseOrEmpty(content.toString());
  return JSON.stringify([rest, tokens && [tokens.account_id]]);
}
