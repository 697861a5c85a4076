import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';

/** Writes past the ACP library, as a careless agent does. */
export function writeRaw(data: string | Buffer, descriptor = 1): void {
  const bytes = Buffer.from(data);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (Object(error).code !== 'EAGAIN') return;
    }
  }
}

export function openOutput(noisy: boolean): WritableStream<Uint8Array> {
  if (!noisy) return Writable.toWeb(process.stdout);
  writeRaw('Scripted agent 1.0, ready\r\n\n');
  return new WritableStream({
    write(chunk) {
      const frame = Buffer.from(chunk).toString().trim();
      // Log lines that look like the reply to whatever is pending.
      for (let id = 0; id < 8; id++) {
        writeRaw(`${JSON.stringify({ id, level: 'info', result: { stopReason: 'end_turn' } })}\n`);
        writeRaw(`${JSON.stringify({ jsonrpc: '2.0', id, note: 'neither a result nor an error' })}\n`);
      }
      writeRaw(
        'debug: sent {"jsonrpc":"2.0","id":3,"result":{"stopReason":"end_turn"}}\n[1, 2]\nnull\n{"unfinished":\n',
      );
      for (const byte of Buffer.from(`\x1b[32m${frame}\x1b[0m\r\n`)) writeRaw(Buffer.of(byte));
    },
  });
}
