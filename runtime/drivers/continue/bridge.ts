// An ACP agent that drives one `cn serve`, and so holds one session. Its mode is fixed when it starts.
import { randomUUID } from 'node:crypto';
import { Readable, Writable } from 'node:stream';
import { agent, methods, ndJsonStream, RequestError } from '@agentclientprotocol/sdk';
import { limits } from '../../protocol/limits.ts';
import { Serve } from './serve.ts';
import { type BridgeSpec, bridgeVariable } from './spec.ts';
import { runTurn } from './turn.ts';

const spec: BridgeSpec = JSON.parse(process.env[bridgeVariable] ?? '');
let serve: Serve | undefined;
let cancelling = new AbortController();

agent({ name: 'continue' })
  .onRequest(methods.agent.initialize, () => ({
    protocolVersion: 1,
    agentInfo: { name: 'continue', version: spec.version },
    agentCapabilities: {
      sessionCapabilities: { resume: {} },
      _meta: { seatrial: { exactFinalAnswer: true, permissionInteractions: false, delivery: true } },
    },
  }))
  .onRequest(methods.agent.session.new, async ({ params }) => {
    const sessionId = randomUUID();
    serve = new Serve(spec, sessionId, params.mcpServers);
    await serve.state();
    return { sessionId };
  })
  .onRequest(methods.agent.session.resume, async ({ params: { sessionId, mcpServers = [] } }) => {
    serve = new Serve(spec, sessionId, mcpServers);
    // Given an id that it cannot load, Continue silently begins an empty session.
    if ((await serve.state()).session.history.length > 0) return {};
    throw new RequestError(-32002, `Continue has no readable record of it in ${spec.home}`);
  })
  .onRequest(methods.agent.session.prompt, ({ params: { sessionId, prompt }, client }) => {
    if (!serve) throw RequestError.invalidParams('There is no session.');
    const { runId } = Object(prompt[0]?._meta?.seatrial);
    cancelling = new AbortController();
    return runTurn(serve, prompt.map((block) => ('text' in block ? block.text : '')).join('\n\n'), {
      cancelled: cancelling.signal,
      update: (update) => client.notify(methods.client.session.update, { sessionId, update }),
      received: (key) => client.notify('_seatrial/received', { runId, key }),
    });
  })
  .onNotification(methods.agent.session.cancel, () => cancelling.abort())
  .connect(
    ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin), { maxMessageBytes: limits.frameBytes }),
  );

process.stdin.on('end', () => process.exit(0));
