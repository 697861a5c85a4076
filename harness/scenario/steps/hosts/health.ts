import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { Type } from 'typebox';
import { defineStep, observing } from '../../step-kind.ts';
import { readJson } from './json.ts';

export const health = defineStep({
  about: 'Ask the server for `/health`, or another `path`, with no credential',
  args: observing(['status', 'body'], { path: Type.Optional(Type.String({ pattern: '^/', expected: 'a path' })) }),
  presumes: () => ({ status: 200 }),
  async run({ places, services }, { path = '/health' }) {
    const { tls, caFile } = readJson(places.serverFile);
    const options = { host: '127.0.0.1', port: services.port, path, agent: false, signal: AbortSignal.timeout(60_000) };
    const request = tls ? https.get({ ...options, ca: readFileSync(caFile) }) : http.get(options);
    const [response] = await once(request, 'response');
    return { status: response.statusCode, body: await text(response) };
  },
});
