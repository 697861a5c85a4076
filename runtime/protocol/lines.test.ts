import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLines } from './lines.ts';

const line = fc.string({ unit: fc.constantFrom('a', '{', '\r', ' ', 'é', '漢', '😀'), maxLength: 12 });
const cuts = fc.array(fc.nat(), { maxLength: 30 });

/** Feeds the text in pieces that end at any byte, also in the middle of a character. */
function feed(text, places, maxBytes) {
  const bytes = Buffer.from(text);
  const ends = [...places.map((place) => place % (bytes.length + 1)), bytes.length].sort((a, b) => a - b);
  const seen = { lines: [], overflows: 0 };
  const push = splitLines(
    maxBytes,
    (whole) => seen.lines.push(whole),
    () => seen.overflows++,
  );
  for (const [index, end] of ends.entries()) push(bytes.subarray(ends[index - 1] ?? 0, end));
  return seen;
}

test('lines come out whole however the bytes are split, up to the first that is too long', async () => {
  const property = fc.property(fc.array(line), line, cuts, fc.nat(50), (lines, unfinished, places, maxBytes) => {
    const tooLong = [...lines, unfinished].findIndex((text) => Buffer.byteLength(text) > maxBytes);
    expect(feed([...lines, unfinished].join('\n'), places, maxBytes)).toEqual(
      tooLong < 0 ? { lines, overflows: 0 } : { lines: lines.slice(0, tooLong), overflows: 1 },
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
