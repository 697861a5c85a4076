import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FrameFilter } from './frames.ts';
import { endedMethod } from './spec.ts';

const frame = (fields) => JSON.stringify({ jsonrpc: '2.0', ...fields });

const noise = fc.oneof(
  fc.string(),
  fc.json(),
  fc.nat(3).map((id) => JSON.stringify({ id, result: {}, level: 'info' })),
  fc.nat(3).map((id) => frame({ id })),
  fc.nat(3).map((id) => frame({ id, result: {}, error: { code: 1 } })),
  fc.nat(3).map((id) => frame({ id: String(id), result: {} })),
  fc.constant(frame({ method: endedMethod })),
  fc.constant(`{"jsonrpc":"2.0","method":"deep","params":${'['.repeat(600)}${']'.repeat(600)}}`),
);
const step = fc.oneof(
  fc.record({ ask: fc.nat(3) }),
  fc.record({ reply: fc.nat(3), isError: fc.boolean(), isColoured: fc.boolean() }),
  fc.record({ notify: fc.string() }),
  fc.record({ noise }),
);

test('a reply passes once and only if it was asked for; noise never passes and settles nothing', async () => {
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const filter = new FrameFilter();
    const awaited = new Set();
    for (const { ask, reply, isError, isColoured, notify, noise: text } of steps) {
      if (ask !== undefined) {
        filter.sent(frame({ id: ask, method: 'session/prompt' }));
        awaited.add(ask);
      } else if (reply !== undefined) {
        const line = frame({ id: reply, ...(isError ? { error: { code: -1 } } : { result: null }) });
        expect(filter.accept(isColoured ? `\x1b[32m${line}\x1b[0m\r` : line)).toBe(
          awaited.delete(reply) ? line : undefined,
        );
      } else if (notify !== undefined) {
        const line = frame({ method: 'session/update', params: { text: notify } });
        expect(filter.accept(line)).toBe(line);
      } else expect(filter.accept(text)).toBeUndefined();
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
