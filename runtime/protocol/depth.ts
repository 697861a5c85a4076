import { DockError } from './errors.ts';
import { limits } from './limits.ts';

/** Walks level by level, since recursion is exactly what a deep value would overflow. */
export function assertShallow(value: unknown, maxDepth: number = limits.frameDepth): void {
  // `Object.values` would take a string apart, which for a long one takes a minute.
  let level = typeof value === 'string' ? [] : [value];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth >= maxDepth) throw new DockError('too_large', `The value is nested deeper than ${maxDepth} levels.`);
    const next: unknown[] = [];
    for (const parent of level) {
      for (const child of Object.values(Object(parent))) if (typeof child === 'object' && child) next.push(child);
    }
    level = next;
  }
}
