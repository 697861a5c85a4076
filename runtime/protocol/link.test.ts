import { expect, onTestFinished, test, vi } from 'vitest';
import { assertShallow } from './depth.ts';
import { Link } from './link.ts';

// A string of the size that a frame may have would take a minute and gigabytes, on the server's one thread.
test('a string is never taken apart into its characters', () => {
  const values = vi.spyOn(Object, 'values');
  onTestFinished(() => values.mockRestore());
  const sent = [];
  const text = 'a'.repeat(1000);
  new Link({ send: (frame) => sent.push(JSON.parse(frame)), close() {} }, () => {}).receive(JSON.stringify(text));
  assertShallow(text);
  expect(values.mock.results.filter(({ value }) => value.length === text.length).length).toBe(0);
  expect(sent).toMatchObject([{ error: { data: { code: 'invalid_input' } } }]);
});
