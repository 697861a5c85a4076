/** Lets at most `size` jobs run at once, in the order in which they were given. */
export function createPool(size: number) {
  const waiting: (() => void)[] = [];
  let free = size;
  return async <T>(job: () => Promise<T>): Promise<T> => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
