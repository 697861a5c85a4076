import http from 'node:http';

/**
 * Keeps an agent that is built on the ACP library from loading all of `fetch` by accident, which is a sixth of its start.
 * An `import` of `node:http` reads these exports, and the library yields through a channel where there is one.
 */
export function avoidLoadingFetch(): void {
  for (const name of ['WebSocket', 'CloseEvent', 'MessageEvent']) Reflect.deleteProperty(http, name);
  Reflect.deleteProperty(globalThis, 'MessageChannel');
}
