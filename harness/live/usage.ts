import type { Result } from '../evidence/schema.ts';
import type { Usage } from '../history/entries.ts';

/** What the live results among these spent together. */
export function usageOf(results: Result[]): Usage | undefined {
  if (!results.some(({ model }) => model === 'live')) return undefined;
  const sum = (name: keyof Usage) =>
    results.reduce((total, { counters }) => total + (counters[`usage.${name}`] ?? 0), 0);
  return {
    turns: sum('turns'),
    unmetered: sum('unmetered'),
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    totalTokens: sum('totalTokens'),
  };
}

export function describeUsage({ turns, unmetered, totalTokens }: Usage): string {
  return `${turns} turn(s), ${totalTokens} tokens${unmetered > 0 ? `, not counting ${unmetered} turn(s) that reported none` : ''}`;
}
