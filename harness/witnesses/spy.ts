import { spyOn } from 'tinyspy';

type Around<Self> = (call: () => unknown, self: Self, args: unknown[]) => unknown;

/** Puts `around` about a method. It must pass the call through, unless it is there to land a fault. */
export function spy<Self>(target: Self, method: string, around: Around<Self>): void {
  const methods = target as Record<string, (...args: unknown[]) => unknown>;
  const original = methods[method];
  const installed = spyOn(methods, method, function (this: Self, ...args: unknown[]) {
    // tinyspy would otherwise keep every call's arguments for ever.
    installed.reset();
    return around(() => original?.apply(this, args), this, args);
  });
}
