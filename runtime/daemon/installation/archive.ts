import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { type ParseEvent, Parser } from 'tar';
import { messageOf } from '../../protocol/errors.ts';
import { BadBundle } from './bad-bundle.ts';
import { chunkBytes, type Entry } from './entries.ts';

const kinds: Record<string, Entry['kind']> = { File: 'file', Directory: 'folder', SymbolicLink: 'link', Link: 'link' };

/**
 * The entries of a .tar.gz. It uses tar's bare parser, because the library's readers pass over kinds of entry that
 * other programs unpack, do not count headers against a limit, and stop before gzip's checksum.
 */
export async function* archiveEntries(file: string, maxBytes: number): AsyncGenerator<Entry> {
  const parser = new Parser({ strict: true, platform: 'posix' });
  const input = createReadStream(file, { highWaterMark: chunkBytes });
  const unzipped = pipeline(input, createGunzip({ chunkSize: chunkBytes }), () => {})[Symbol.asyncIterator]();
  let [bytes, place] = [0, ''];

  /** False at the end of the file. */
  async function feed(): Promise<boolean> {
    const { done, value } = await unzipped.next();
    if (done) parser.end();
    else parser.push(value);
    bytes += value?.length ?? 0;
    if (bytes > maxBytes) throw new BadBundle(`${basename(file)} expands past ${maxBytes} bytes${place}.`);
    return !done;
  }
  async function next(): Promise<ParseEvent> {
    try {
      let event = parser.next();
      for (; !event; event = parser.next()) await feed();
      if (event.type === 'end') while (await feed());
      return event;
    } catch (error) {
      if (error instanceof BadBundle) throw error;
      throw new BadBundle(`${basename(file)} is cut short or damaged${place}: ${messageOf(error)}.`);
    }
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let event = await next(); event.type === 'body'; event = await next()) yield event.data;
  }

  try {
    for (let event = await next(); event.type !== 'end'; event = await next()) {
      if (event.type !== 'entry') continue;
      const { type, mode = 0, size } = event.entry;
      const path = event.entry.path.replace(/^\.(\/|$)/, '').replace(/(?<=.)\/$/, '');
      if (path === '' && type === 'Directory') continue;
      place = ` at ${JSON.stringify(path.slice(0, 300))}`;
      yield { path, kind: kinds[type] ?? 'special file', mode, size, chunks };
    }
  } finally {
    input.destroy();
  }
}
