// The scripted ACP agent: small, with the `seatrial` extension, and able to misbehave on purpose. It has the traps of
// real agents by default. It follows the scripted model as they do, so the same witnesses see it.
import { randomUUID } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { agent, type McpServer, methods, ndJsonStream, RequestError } from '@agentclientprotocol/sdk';
import { avoidLoadingFetch } from '../../../runtime/drivers/acp/without-fetch.ts';
import type { Mode } from '../../../runtime/protocol/run.ts';
import { openOutput, writeRaw } from './output.ts';
import { describeSession, openSession, type Session } from './session.ts';
import { type Quirk, readSettings } from './settings.ts';
import { Threads } from './threads.ts';
import { type Client, describeEnd, Turn } from './turn.ts';

const settings = readSettings();
const has = (...any: Quirk[]) => any.some((quirk) => settings.quirks.includes(quirk));
const threads = new Threads(settings.home);
const extension = {
  resultQuery: true,
  exactFinalAnswer: true,
  trueOutcome: true,
  callerSkills: true,
  steer: true,
  delivery: true,
};
const asIs = (params: unknown) => params as Record<'sessionId' | 'turnId' | 'runId' | 'text' | 'root', string>;

let session: Session | undefined;
let turn: Turn | undefined;
let skills = '';

avoidLoadingFetch();

if (has('fails-to-start')) {
  writeRaw(`Cannot start with the key ${process.env.TRIAL_API_KEY}\n`, 2);
  process.exit(3);
}
if (has('outlives-parent')) {
  for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => {});
  process.on('uncaughtException', () => {});
  setInterval(() => {}, 60_000);
}

agent({ name: 'scripted' })
  .onRequest(methods.agent.initialize, () => ({
    protocolVersion: 1,
    agentInfo: { name: 'scripted', version: '1' },
    agentCapabilities: {
      loadSession: !has('only-resume', 'no-resume'),
      sessionCapabilities: has('only-load', 'no-resume') ? {} : { resume: {} },
      _meta: has('plain') ? undefined : { seatrial: extension },
    },
  }))
  .onRequest(methods.agent.session.new, ({ params }) => {
    session = openSession({ id: randomUUID(), input: [], turns: [] }, params.mcpServers, false);
    return { sessionId: session.thread.id, ...describeSession(session) };
  })
  .onRequest(methods.agent.session.resume, ({ params }) => describeSession(resume(params)))
  .onRequest(methods.agent.session.load, async ({ params, client }) => {
    const resumed = resume(params);
    for (const { text } of resumed.thread.turns.flatMap(({ messages }) => messages)) {
      const update = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } } as const;
      await client.notify(methods.client.session.update, { sessionId: params.sessionId, update });
    }
    return describeSession(resumed);
  })
  .onRequest(methods.agent.session.setMode, ({ params }) => {
    if (has('refuses-mode-on-resume') && current().resumed) throw RequestError.invalidParams('The mode cannot be set.');
    current().mode = params.modeId as Mode;
    return {};
  })
  .onRequest(methods.agent.session.setConfigOption, ({ params }) => {
    Object.assign(current().choices, { [params.configId]: params.value });
    return { configOptions: describeSession(current()).configOptions };
  })
  .onRequest(methods.agent.session.prompt, async ({ params, client }) => {
    const earlier = turn;
    const prompt = params.prompt.map((block) => ('text' in block ? block.text : '')).join('\n');
    const running = new Turn(
      client as Client,
      current(),
      settings,
      prompt,
      Object(params.prompt[0]?._meta?.seatrial).runId,
    );
    turn = running;
    if (earlier?.lateText && !has('plain')) await earlier.say(earlier.lateText);
    const response = await running.run(skills);
    const { lateText } = running;
    if (lateText) setImmediate(() => running.say(lateText));
    return response;
  })
  .onNotification(methods.agent.session.cancel, () => {
    if (!has('ignores-cancel')) turn?.interrupt(has('ends-turn-on-cancel') ? 'end_turn' : 'cancelled');
  })
  .onRequest('_seatrial/skills', asIs, ({ params: { root } }) => {
    skills = globSync('*/SKILL.md', { cwd: root })
      .map((path) => readFileSync(join(root, path), 'utf8'))
      .join('\n');
    return {};
  })
  .onRequest('_seatrial/steer', asIs, ({ params: { turnId, text } }) => {
    if (turn?.record.turnId !== turnId || turn.record.status !== 'open')
      throw RequestError.invalidParams('That turn is over.');
    turn.steered.push(text);
    return {};
  })
  .onRequest('_seatrial/lookup', asIs, ({ params: { runId } }) => {
    const found = threads.allTurns().find((record) => record.runId === runId && record.status !== 'open');
    return found ? { ...describeEnd(found), messages: found.messages } : {};
  })
  .connect(ndJsonStream(openOutput(has('noisy')), Readable.toWeb(process.stdin), { maxMessageBytes: 2 ** 26 }));

// Node would do this at exit, which a signalled process never reaches.
flushCompileCache();

function resume({ sessionId, mcpServers = [] }: { sessionId: string; mcpServers?: McpServer[] }): Session {
  if (has('resume-fails')) throw RequestError.resourceNotFound(sessionId);
  session = openSession(threads.load(sessionId), mcpServers, true);
  return session;
}

function current(): Session {
  if (!session) throw RequestError.invalidParams('There is no session.');
  return session;
}
