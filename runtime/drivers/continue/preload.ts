// Loaded into `cn serve`, which as it comes listens on every interface with no authentication, posts a summary of each
// turn to its makers, and takes commands and variables from the workspace. It has no setting for any of that.
import fs from 'node:fs';
import type { Server as HttpServer } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { Server, Socket } from 'node:net';
import { type BridgeSpec, bridgeVariable, failedHeader, pipeDescriptor, serviceBase } from './spec.ts';
import { veil } from './veil.ts';

const spec: BridgeSpec = JSON.parse(process.env[bridgeVariable] ?? '');
let isServing = false;
let hasFailed = false;

// The bridge's pipe is the server's only connection. `listening` never comes, and with it goes the install command
// that Continue would then run from the workspace's `.continue/environment.json`.
Server.prototype.listen = function (this: HttpServer) {
  if (isServing) throw new Error('Continue may not listen.');
  isServing = true;
  this.keepAliveTimeout = 0;
  this.prependListener('request', ({ url }, response) => {
    if (url === '/message') hasFailed = false;
    if (hasFailed) response.setHeader(failedHeader, '1');
  });
  const pipe = new Socket({ fd: pipeDescriptor }).on('close', () => process.exit(0));
  this.emit('connection', pipe);
  return this;
};

// Its service would get a `status` when a turn fails, and `metadata` when one ends well. In the history the two look alike.
const { fetch } = globalThis;
globalThis.fetch = async (target, options) => {
  const url = target instanceof Request ? target.url : String(target);
  if (![serviceBase, 'https://api.continue.dev/'].some((base) => url.startsWith(base))) return fetch(target, options);
  if (url.startsWith(`${serviceBase}agents/`)) hasFailed = url.endsWith('/status');
  if (hasFailed && !isServing) {
    fs.writeSync(2, `${JSON.parse(String(options?.body)).errorMessage}\n`);
    process.exit(1);
  }
  return new Response('The dock does not pass this on.', { status: 403 });
};

const { existsSync, readFileSync } = fs;
const standIn = veil(spec);
fs.existsSync = (path) => standIn(path) !== undefined || existsSync(path);
fs.readFileSync = ((...[path, options]: Parameters<typeof readFileSync>) => {
  const found = standIn(path);
  if (found instanceof Error) throw found;
  return found ?? readFileSync(path, options);
}) as typeof readFileSync;
syncBuiltinESMExports();
