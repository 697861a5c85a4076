import type { Adapter } from './adapter.ts';
import { codex } from './codex/adapter.ts';
import { continueAdapter } from './continue/adapter.ts';
import { dsh } from './dsh/adapter.ts';
import { scriptedAsDsh } from './dsh/newer-shape.ts';
import { opencode } from './opencode/adapter.ts';
import { scripted } from './scripted/adapter.ts';

/** By the name that a matrix uses, which is also the provider's key. */
export const adapters: Record<string, Adapter> = {
  codex,
  continue: continueAdapter,
  dsh,
  opencode,
  scripted,
  'scripted-as-dsh': scriptedAsDsh,
};
