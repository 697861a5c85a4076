import { sha256 } from '../../runtime/protocol/digest.ts';
import type { Entry, History } from '../history/entries.ts';
import { mapStrings } from '../history/redactor.ts';
import { type Observation, withoutForeignText } from '../rig/observations.ts';

/**
 * What may be kept of an observation of a live run. A model's words can turn up under any key, and as a key. So only
 * what the step expects is kept, and a text that it does not name becomes a digest.
 */
export function withoutModelText(observation: Observation, expected: Observation): Observation {
  const known = new Set(['']);
  const learn = (text: string) => known.add(text) && text;
  mapStrings(expected, learn, learn);
  const keep = (value: unknown): unknown => {
    if (typeof value === 'string') return known.has(value) ? value : { sha256: sha256(value) };
    if (Array.isArray(value)) return value.map(keep);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, item]) => (known.has(key) ? [[key, keep(item)]] : [])),
    );
  };
  return { ...(keep(observation) as Observation), ...withoutForeignText(observation) };
}

/** A model also chooses the names of the files that it makes. Those that are not among `ours` become digests. */
export function withoutModelNames(history: History, ours: string): History {
  const veil = (name: string) => (ours.includes(name) ? name : `sha256-${sha256(name).slice(0, 16)}`);
  return history.map((entry): Entry => {
    if (entry.type === 'effects') return { ...entry, found: mapStrings(entry.found, veil) as typeof entry.found };
    if (entry.type === 'remains') return { ...entry, changed: entry.changed.map(veil) };
    if (entry.type === 'record')
      return { ...entry, turns: entry.turns.map(({ run, status }) => ({ run: run && veil(run), status })) };
    if (entry.type !== 'reply' || !entry.effects) return entry;
    const effects = mapStrings(entry.effects, veil, veil) as typeof entry.effects;
    return { ...entry, effects, commands: entry.commands?.map(veil) };
  });
}
