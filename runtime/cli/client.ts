import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { connectDock, type Dock, type RunRef } from '../client/index.ts';
import { DockError } from '../protocol/errors.ts';
import type { ElicitationReply, Run, RunEvent } from '../protocol/run.ts';
import { BadUsage, type Report } from './output.ts';
import { describeEvent, describeRun } from './run-text.ts';

export interface RefFlags {
  receipt?: string;
  nodeId?: string;
  runId?: string;
}

export async function withDock(file: string, use: (dock: Dock) => Promise<Report>): Promise<Report> {
  const dock = await connectDock(file);
  try {
    return await use(dock);
  } finally {
    await dock.close();
  }
}

/** The flags are looked at first, so that a mistake in them is not hidden by a server that is down. */
function withRun(file: string, flags: RefFlags, use: (dock: Dock, ref: RunRef) => Promise<Report>): Promise<Report> {
  const ref = refOf(flags);
  return withDock(file, (dock) => use(dock, ref));
}

export function refOf({ receipt, nodeId, runId }: RefFlags): RunRef {
  if (receipt && !runId) return receipt;
  if (runId && !receipt) return { runId, nodeId };
  throw new BadUsage('Name the run with either --receipt FILE or --run-id UUID.');
}

export function nodes(file: string): Promise<Report> {
  return withDock(file, async (dock) => {
    const found = await dock.listNodes();
    const lines = found.map(({ nodeId, connected }) => `${nodeId}  ${connected ? 'connected' : 'offline'}`);
    return { data: { nodes: found }, text: lines.join('\n') || 'This app has no device.' };
  });
}

export function inventory(file: string, { nodeId, probe }: { nodeId?: string; probe?: boolean }): Promise<Report> {
  return withDock(file, async (dock) => {
    const found = await dock.inventory({ nodeId, probe });
    const lines = found.providers.flatMap(
      ({ key, status, version = '', detail, mode, capabilities = {}, models, efforts }) => {
        const able = Object.entries(capabilities).flatMap(([name, has]) => (has ? name : []));
        const facts = {
          problem: detail,
          mode,
          capabilities: able.join(', '),
          models: models?.join(', '),
          efforts: efforts?.join(', '),
        };
        return [
          `${key}: ${status} ${version}`.trim(),
          ...Object.entries(facts).flatMap(([name, fact]) => (fact ? `  ${name}: ${fact}` : [])),
        ];
      },
    );
    return { data: found, text: lines.join('\n') };
  });
}

export const status = (file: string, flags: RefFlags) => showRun(file, flags, 'status');
export const reconcile = (file: string, flags: RefFlags) => showRun(file, flags, 'reconcile');
export const acknowledge = (file: string, flags: RefFlags) => showRun(file, flags, 'acknowledge');

export async function cancel(file: string, flags: RefFlags): Promise<Report> {
  const report = await showRun(file, flags, 'cancel');
  return { ...report, exitCode: (report.data as Run).state === 'unknown' ? 2 : 0 };
}

export function events(file: string, flags: RefFlags & { after?: number }): Promise<Report> {
  return withRun(file, flags, async (dock, ref) => {
    const found: RunEvent[] = await Array.fromAsync(dock.events(ref, { after: flags.after }));
    return { data: { events: found }, text: found.map((event) => `${event.seq}  ${describeEvent(event)}`).join('\n') };
  });
}

export function steer(file: string, flags: RefFlags & { text: string }): Promise<Report> {
  return withRun(file, flags, async (dock, ref) => ({
    data: await dock.steer(ref, flags.text),
    text: 'The turn has the text.',
  }));
}

export function approve(
  file: string,
  flags: RefFlags & { id: string; option?: string; deny?: boolean },
): Promise<Report> {
  const { id, option = null, deny = false } = flags;
  if ((option === null) !== deny) throw new BadUsage('Give either --option OPTION_ID or --deny.');
  return withRun(file, flags, async (dock, ref) => {
    const delivery = await dock.approve(ref, id, option);
    return { data: delivery, text: `Answered. Delivery to the agent: ${delivery.delivery}.` };
  });
}

export function reply(file: string, flags: RefFlags & ElicitationReply & { id: string }): Promise<Report> {
  return withRun(file, flags, async (dock, ref) => {
    const delivery = await dock.reply(ref, flags.id, { action: flags.action, content: flags.content });
    return { data: delivery, text: `Answered. Delivery to the agent: ${delivery.delivery}.` };
  });
}

export function collect(file: string, flags: RefFlags & { out?: string }): Promise<Report> {
  return withRun(file, flags, async (dock, ref) => {
    const collected = await dock.collect(ref);
    const targets = flags.out
      ? collected.map(({ path, content }) => ({ path: join(`${flags.out}`, path), content }))
      : [];
    const taken = targets.find(({ path }) => existsSync(path));
    if (taken) throw new DockError('conflict', `${taken.path} already exists. Choose another --out folder.`);
    for (const { path, content } of targets) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { flag: 'wx' });
    }
    const files = collected.map(({ path, sha256, content }) => ({ path, sha256, bytes: content.length }));
    return {
      data: { files },
      text: files.map(({ path, sha256 }) => `${sha256}  ${path}`).join('\n') || 'The run left no files.',
    };
  });
}

export function release(file: string, flags: RefFlags): Promise<Report> {
  return withRun(file, flags, async (dock, ref) => {
    await dock.release(ref);
    return { data: { released: true }, text: "The run's files are deleted from the device." };
  });
}

export function forget(file: string, { session, nodeId }: { session: string; nodeId?: string }): Promise<Report> {
  return withDock(file, async (dock) => {
    const data = await dock.forgetSession(session, { nodeId });
    return { data, text: `Runs forgotten: ${data.forgotten}.` };
  });
}

function showRun(
  file: string,
  flags: RefFlags,
  call: 'status' | 'reconcile' | 'acknowledge' | 'cancel',
): Promise<Report> {
  return withRun(file, flags, async (dock, ref) => {
    const run = await dock[call](ref);
    return { data: run, text: [describeRun(run), run.text].filter(Boolean).join('\n\n') };
  });
}
