/**
 * Returns a function to feed bytes to, which calls `onLine` with each whole line, however the bytes were split.
 * A line past `maxBytes` is never held in memory: `onOverflow` is called once and the rest of the stream is dropped.
 */
export function splitLines(maxBytes: number, onLine: (line: string) => void, onOverflow: () => void) {
  let parts: Buffer[] = [];
  let size = 0;
  return (chunk: Buffer): void => {
    for (let start = 0; start < chunk.length && size <= maxBytes; ) {
      const newline = chunk.indexOf(10, start);
      const part = chunk.subarray(start, newline < 0 ? chunk.length : newline);
      size += part.length;
      parts.push(part);
      if (size > maxBytes) {
        parts = [];
        onOverflow();
      } else if (newline >= 0) {
        const line = (parts.length === 1 ? part : Buffer.concat(parts)).toString();
        parts = [];
        size = 0;
        onLine(line);
      }
      start += part.length + 1;
    }
  };
}
