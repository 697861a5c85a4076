import type { Static } from 'typebox';
import type * as schemas from './schemas.ts';

type Entries = typeof schemas.entries;

export type Caps = Static<typeof schemas.Caps>;
export type Usage = Static<typeof schemas.Usage>;
export type EntryType = keyof Entries;
export type EntryOf<T extends EntryType> = Static<Entries[T]>;
export type Entry = { [T in EntryType]: EntryOf<T> }[EntryType];
export type History = readonly Entry[];

/** An entry as its witness knows it, before it has a place in the history. */
export type Fact = { [T in EntryType]: Omit<EntryOf<T>, 'seq' | 'ms' | 'by' | 'pid'> }[EntryType];

export function select<T extends EntryType>(history: History, type: T): EntryOf<T>[] {
  return history.filter((entry) => entry.type === type) as EntryOf<T>[];
}

export function agentFrames(history: History, name: EntryOf<'agent'>['name']): EntryOf<'agent'>[] {
  return select(history, 'agent').filter((frame) => frame.name === name);
}

/** Writes [1, 2, 3, 7] as [[1, 3], [7, 7]]. */
export function toRanges(numbers: number[]): number[][] {
  const ranges: [number, number][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last && last[1] + 1 === number) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}
