import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EntryOf } from '../../history/entries.ts';
import { findMarker } from '../../model/marker.ts';
import { parseOrEmpty } from '../../witnesses/looks.ts';

type Turns = EntryOf<'record'>['turns'];

/** Reads the turns from Codex's rollout files, each of which is named after its thread. */
export function readRollouts(home: string, threadIds?: string[]): Turns {
  const turns = new Map<string, Turns[number]>();
  const isWanted = (file: string) => threadIds?.some((id) => file.includes(id)) ?? true;
  for (const file of globSync('sessions/**/*.jsonl', { cwd: home }).filter(isWanted).sort()) {
    for (const line of readFileSync(join(home, file), 'utf8').split('\n')) {
      const { type, turn_id: turnId, item, error } = Object(parseOrEmpty(line).payload);
      if (type === 'task_started') turns.set(turnId, { status: 'open' });
      const turn = turns.get(turnId);
      if (!turn) continue;
      if (item?.type === 'UserMessage') turn.run ??= findMarker(line);
      if (type === 'task_complete') turn.status = error ? 'failed' : 'completed';
      if (type === 'turn_aborted') turn.status = 'cancelled';
    }
  }
  return [...turns.values()];
}
