/** One sample of work. It is timed whole, unless it returns its own figure. It throws if its result is wrong. */
export type Contender = () => Promise<unknown>;

/**
 * Takes the samples in rounds, each contender once a round and the order turning, so that a change in the machine's
 * load falls on all alike. The first `warmUps` rounds are not counted.
 */
export async function interleave<Name extends string>(
  contenders: Record<Name, Contender>,
  { rounds, warmUps = 1 }: { rounds: number; warmUps?: number },
): Promise<Record<Name, number[]>> {
  const names = Object.keys(contenders) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  for (let round = 0; round < warmUps + rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const started = performance.now();
      const own = await contenders[name]();
      if (round >= warmUps) samples[name].push(typeof own === 'number' ? own : performance.now() - started);
    }
  }
  return samples;
}

/** For a contender that has to prepare or clear up outside the time that counts. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function quantile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(place));
  return below + (above - below) * (place % 1);
}
