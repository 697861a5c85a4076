import type { Readable, Writable } from 'node:stream';
import { limits } from './limits.ts';
import { splitLines } from './lines.ts';
import { type Handler, Link, routes } from './link.ts';

/** A link with one frame a line, for local sockets. */
export function streamLink(stream: Readable & Writable, handle: Handler = routes({})): Link {
  const link = new Link({ send: (frame) => stream.write(`${frame}\n`), close: () => stream.destroy() }, handle);
  stream.on(
    'data',
    splitLines(
      limits.frameBytes,
      (line) => link.receive(line),
      () => stream.destroy(),
    ),
  );
  stream.on('error', () => {}).on('close', () => link.ended());
  return link;
}
