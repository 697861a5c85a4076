import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasTooManyValues } from './frame-values.ts';

/** An opening bracket for each container, and a comma between its members. */
function count(value) {
  if (typeof value !== 'object' || value === null) return 0;
  const members = Object.values(value);
  return Math.max(1, members.length) + members.reduce((sum, member) => sum + count(member), 0);
}

test('values are counted exactly, whatever their strings hold', async () => {
  const tricky = fc.string({ unit: fc.constantFrom('"', '\\', ',', '[', '{', 'é') });
  const property = fc.property(fc.jsonValue(), tricky, (value, text) => {
    const whole = [text, value, text];
    const frame = Buffer.from(JSON.stringify(whole));
    expect(hasTooManyValues(frame, count(whole))).toBe(false);
    expect(hasTooManyValues(frame, count(whole) - 1)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
