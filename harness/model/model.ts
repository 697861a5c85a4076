import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { messageOf } from '../../runtime/protocol/errors.ts';
import type { Recorder } from '../history/recorder.ts';
import { trialFolder } from '../rig/trial-folder.ts';
import { fill } from '../scenario/variables.ts';
import { chat } from './chat.ts';
import type { Call, Dialect, ModelReply, Vocabulary } from './dialect.ts';
import type { Intent, ShellIntent } from './intents.ts';
import { anthropicMessages } from './messages.ts';
import { responses } from './responses.ts';
import { callId, findPlace, type Place, takeReply } from './script.ts';

const dialects: Dialect[] = [responses, chat, anthropicMessages];

export interface ModelParts {
  record: Recorder;
  vocabulary(): Vocabulary;
  nonces: Record<string, string>;
  scriptOf(run: string, prompts: string[]): Intent[];
  commandFor(run: string, shell: ShellIntent): string;
  /** Resolves once a step has released the name. */
  hold(name: string): Promise<void>;
  /** A turn's first request has come, so its agent is certainly alive. */
  turnBegan(): void;
}

/** The scripted model: a server on loopback that follows a scenario's script, and witnesses what it is asked. */
export class ScriptedModel {
  readonly #parts: ModelParts;
  readonly #server = createServer({ noDelay: true }, (request, response) =>
    this.#serve(request, response).catch((error) => {
      // An agent that is killed in the middle of its request is no fault of the model's.
      if (request.complete && !response.destroyed)
        this.#parts.record({ type: 'broke', why: `The model: ${messageOf(error)}` });
      response.destroy();
    }),
  );

  constructor(parts: ModelParts) {
    this.#parts = parts;
  }

  /** Returns its base URL. */
  async listen(): Promise<string> {
    this.#server.keepAliveTimeout = 0;
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.#parts.record({ type: 'alive' });
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/v1`;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { record, nonces, scriptOf, hold, turnBegan } = this.#parts;
    const dialect = dialects.find(({ path }) => incoming.url?.split('?')[0]?.endsWith(path));
    if (!dialect || incoming.method !== 'POST') return void response.writeHead(404).end();
    const body = await readText(incoming);
    const { dialect: named = dialect.name, offersNoTools, modeOf } = this.#parts.vocabulary();
    if (named !== dialect.name) throw new Error(`The agent used the dialect "${dialect.name}", not "${named}".`);
    const { items, background, tools = [], ...facts } = dialect.parse(JSON.parse(body), incoming.headers);
    const sees = Object.keys(nonces).filter((name) => body.includes(`${nonces[name]}`));
    if (background && !offersNoTools) {
      record({ type: 'asked', earlier: [], sees });
      return dialect.send(response, { messages: [{ chunks: ['{"title":"Trial"}'], final: true }] });
    }
    const place = findPlace({ items, background });
    const { run, step, earlier } = place;
    if (step === 0) turnBegan();
    record({ type: 'asked', run, step, earlier, sees, mode: modeOf?.(tools), ...facts });

    const intents = takeReply(scriptOf(run, place.prompts), step);
    for (const { intent } of intents) if (intent.hold) await hold(intent.hold);
    const { intent: last = {}, index = step } = intents.at(-1) ?? {};
    if (last.fail) {
      record({ type: 'answered', run, ending: 'failure' });
      response.writeHead(last.fail, { 'content-type': 'application/json', 'retry-after-ms': '10' });
      return void response.end(JSON.stringify({ error: { message: `The scripted model fails with ${last.fail}.` } }));
    }
    const call = this.#toCall(last, place);
    const said = intents.flatMap(({ intent }) => toChunks(intent, place));
    const messages = said.map((chunks, position) => ({ chunks, final: !call && position === said.length - 1 }));
    const reply: ModelReply = { messages, call: call && { ...call, id: callId(run, index) } };
    const effects = [last.shell?.effect, last.shell?.after].filter((name) => name !== undefined);
    if (call)
      record({ type: 'answered', run, ending: 'call', tool: last.tool?.name, effects, guarded: last.shell?.ask });
    else record({ type: 'answered', run, ending: 'answer', textSha256: sha256(said.at(-1)?.join('') ?? '') });
    dialect.send(response, reply);
  }

  #toCall(
    { shell, write, tool, mcp, checklist, elicit, misbehave }: Intent,
    { run, variables }: Place,
  ): Call | undefined {
    const { commandFor } = this.#parts;
    const vocabulary = this.#parts.vocabulary();
    const lacking = (what: string) => {
      throw new Error(`This agent has no way to do "${what}". Name what the scenario needs under "needs".`);
    };
    if (shell) return vocabulary.shell(commandFor(run, fill(shell, variables)), shell.ask === true);
    if (write) return vocabulary.write?.(`${trialFolder}/effects/${write.effect}`, `${run}\n`) ?? lacking('write');
    if (tool) return vocabulary.tool?.(tool.name, tool.input ?? {}) ?? lacking('tool');
    if (mcp) return vocabulary.mcp?.(mcp.server, mcp.name, fill(mcp.input ?? {}, variables)) ?? lacking('mcp');
    if (checklist) return vocabulary.checklist?.(checklist) ?? lacking('checklist');
    if (elicit) return vocabulary.elicit?.(elicit) ?? lacking('elicit');
    if (misbehave) return vocabulary.misbehave?.(misbehave) ?? lacking('misbehave');
    return undefined;
  }
}

/** The messages that an intent makes, none or one, each as its chunks. */
function toChunks({ say, stream }: Intent, { variables }: Place): string[][] {
  if (say !== undefined) return [[fill(say, variables)]];
  if (!stream) return [];
  const { text, times, chunks = 1 } = stream;
  const upTo = (chunk: number) => Math.floor((times * chunk) / chunks);
  return [Array.from({ length: chunks }, (_, chunk) => text.repeat(upTo(chunk + 1) - upTo(chunk)))];
}
