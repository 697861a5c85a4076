import { stripVTControlCharacters } from 'node:util';
import { assertShallow } from '../../protocol/depth.ts';
import { endedMethod } from './spec.ts';

/** Tells an agent's frames from whatever else it prints. A reply passes only once, and only if it was asked for. */
export class FrameFilter {
  readonly #awaited = new Set<unknown>();

  /** Notes a line on its way to the agent. */
  sent(line: string): void {
    const { id, method } = JSON.parse(line);
    if (method !== undefined && id !== undefined) this.#awaited.add(id);
  }

  /** Returns the frame in a line from the agent, or undefined for noise. */
  accept(line: string): string | undefined {
    // JSON never holds a bare escape character, so stripping colour codes cannot change a frame.
    const text = (line.includes('\x1b') ? stripVTControlCharacters(line) : line).trim();
    let frame: Record<string, unknown>;
    try {
      frame = Object(JSON.parse(text));
      // Each level takes two characters, so a short line needs no look.
      if (text.length >= maxDepth * 2) assertShallow(frame, maxDepth);
    } catch {
      return undefined;
    }
    if (frame.jsonrpc !== '2.0' || frame.method === endedMethod) return undefined;
    if (typeof frame.method === 'string') return text;
    const isError = typeof Object(frame.error).code === 'number';
    return 'result' in frame !== isError && this.#awaited.delete(frame.id) ? text : undefined;
  }
}

/** Far more than any real frame, and far less than would overflow a stack. */
const maxDepth = 512;
