import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { Agent, type IncomingMessage, request } from 'node:http';
import type { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { type McpServer, RequestError } from '@agentclientprotocol/sdk';
import { program } from '../../platform/installation.ts';
import { messageOf } from '../../protocol/errors.ts';
import { serveArguments, serveEnvironment } from './command.ts';
import type { State } from './history.ts';
import { type BridgeSpec, failedHeader, pipeDescriptor } from './spec.ts';

/** The default of Express, which Continue keeps. */
const bodyBytes = 100 * 1024;

/** One `cn serve`, and its HTTP API over a pipe that only these two processes hold. */
export class Serve {
  readonly #connection = new Agent({ keepAlive: true, maxSockets: 1 });

  constructor(spec: BridgeSpec, sessionId: string, mcpServers: McpServer[]) {
    const [node, preload] = program('continue-preload');
    const args = ['--import', pathToFileURL(preload).href, spec.script, ...serveArguments(spec, sessionId, mcpServers)];
    const child = spawn(node, args, {
      env: { ...process.env, ...serveEnvironment(spec) },
      stdio: ['ignore', 'ignore', 'inherit', 'overlapped'],
      windowsHide: true,
    });
    child.on('exit', (code, signal) => giveUp(`it ended with ${signal ?? code}`));
    this.#connection.createConnection = () => child.stdio[pipeDescriptor] as Duplex;
  }

  /** The first call resolves once Continue is up. */
  async state(): Promise<State> {
    const { body, headers } = await this.#ask('GET', '/state');
    return { ...body, failed: failedHeader in headers };
  }

  async send(message: string): Promise<void> {
    const body = JSON.stringify({ message });
    if (Buffer.byteLength(body) > bodyBytes) {
      throw new RequestError(-32602, `Continue takes a prompt of at most ${bodyBytes} bytes. Send the rest as files.`);
    }
    await this.#ask('POST', '/message', body);
  }

  /** Resolves with whether there was a turn to stop. */
  async pause(): Promise<boolean> {
    return (await this.#ask('POST', '/pause')).body.success === true;
  }

  async #ask(method: string, path: string, body?: string) {
    const asking = request({ method, path, agent: this.#connection, headers: { 'content-type': 'application/json' } });
    try {
      const [reply] = (await once(asking.end(body), 'response')) as [IncomingMessage];
      if (reply.statusCode !== 200) throw new Error(`it answered ${path} with ${reply.statusCode}`);
      return { body: Object(await json(reply)), headers: reply.headers };
    } catch (error) {
      return giveUp(messageOf(error));
    }
  }
}

/** An ACP error would read as a turn that failed. The dock takes the bridge's going as an unknown outcome, as it is. */
function giveUp(why: string): never {
  writeSync(2, `Continue is lost: ${why}.\n`);
  process.exit(1);
}
