import type { ServerResponse } from 'node:http';

/** Sends a whole reply as server-sent events. A string goes as it is. With `named`, each is named by its `type`. */
export function sendEvents(response: ServerResponse, events: (object | string)[], { named = false } = {}): void {
  const format = (event: object | string) =>
    `${named ? `event: ${Object(event).type}\n` : ''}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`;
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map(format).join(''));
}

/** Every API takes a message's content as a string or as a list of parts. */
export function textOf(content: unknown): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? '').join('\n') : String(content ?? '');
}
