import { limits } from './limits.ts';

const [quote, backslash, comma, bracket, brace] = Buffer.from('"\\,[{');

/** Whether JSON holds too many values, judged without parsing it. */
export function hasTooManyValues(frame: Uint8Array, most: number = limits.frameValues): boolean {
  if (frame.length <= most) return false;
  let values = 0;
  let inString = false;
  for (let at = 0; at < frame.length && values <= most; at++) {
    const byte = frame[at];
    if (byte === quote) inString = !inString;
    else if (inString) at += byte === backslash ? 1 : 0;
    else if (byte === comma || byte === bracket || byte === brace) values++;
  }
  return values > most;
}

/** The error that stands in for such a frame, where it begins as our links write theirs and so shows its id. */
export function refuseUnparsed(frame: Buffer): { isReply: boolean; error: string } | undefined {
  const [, id, kind] = /^\{"jsonrpc":"2\.0","id":(\d+),"(method|result)"/.exec(frame.toString('utf8', 0, 80)) ?? [];
  if (!id) return undefined;
  const isReply = kind === 'result';
  const data = { code: 'too_large', effect: isReply ? 'possible' : 'none' };
  const error = { code: -32600, message: `The frame holds more than ${limits.frameValues} values.`, data };
  return { isReply, error: JSON.stringify({ jsonrpc: '2.0', id: Number(id), error }) };
}
