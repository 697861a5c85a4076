import type { Dock, Mode, Run, RunEvent, WatchOptions } from '../client/index.ts';
import { printable } from '../platform/terminal.ts';
import { readTextFile } from '../platform/text-file.ts';
import { hasCode } from '../protocol/errors.ts';
import { limits } from '../protocol/limits.ts';
import { askApproval, askElicitation } from './asking.ts';
import { type RefFlags, refOf, withDock } from './client.ts';
import { BadUsage, note, onInterrupt, type Report } from './output.ts';
import { ownCommand } from './own-command.ts';
import { describeEvent, describeRun } from './run-text.ts';
import { loadTools, readUploads } from './uploads.ts';

type Approvals = 'ask' | 'deny' | 'wait';

interface WatchFlags extends RefFlags {
  approvals?: Approvals;
  tools?: string;
  json?: boolean;
}

interface RunFlags extends WatchFlags {
  prompt?: string;
  promptFile?: string;
  provider?: string;
  session?: string;
  model?: string;
  effort?: string;
  mode?: Mode;
  file?: string[];
  skill?: string[];
  outputs?: boolean;
}

const exitCodes = { completed: 0, failed: 1, cancelled: 1, unknown: 2, running: 2 };

export function run(file: string, flags: RunFlags): Promise<Report> {
  const { promptFile, provider, session, model, effort, mode, nodeId, runId, receipt, outputs } = flags;
  if ((flags.prompt === undefined) === (promptFile === undefined)) {
    throw new BadUsage('Give either --prompt TEXT or --prompt-file FILE.');
  }
  const prompt = flags.prompt ?? readTextFile(promptFile === '-' ? 0 : `${promptFile}`, limits.promptBytes);
  const options = { prompt, provider, session, model, effort, mode, nodeId, runId, receipt, outputs };
  const uploads = readUploads(flags.file ?? [], flags.skill ?? []);
  const onReceipt = ({ path }: { path: string }) => note(`Receipt: ${path}`);
  return follow(file, flags, 'deny', (dock, watching) => dock.run({ ...options, ...uploads, ...watching, onReceipt }));
}

/** Without a terminal this only watches: looking at a run must not decide anything for it. */
export function wait(file: string, flags: WatchFlags): Promise<Report> {
  const ref = refOf(flags);
  return follow(file, flags, 'wait', (dock, watching) => dock.attach(ref, watching));
}

async function follow(
  file: string,
  flags: WatchFlags,
  unattended: Approvals,
  start: (dock: Dock, watching: WatchOptions) => Promise<Run>,
): Promise<Report> {
  const atTerminal = process.stdin.isTTY && process.stderr.isTTY;
  const wanted = flags.approvals ?? (atTerminal ? 'ask' : unattended);
  const approvals = wanted === 'ask' && !atTerminal ? 'deny' : wanted;
  const tools = flags.tools ? await loadTools(flags.tools) : undefined;
  const progress = new Progress(approvals);
  return withDock(file, async (dock) => {
    const interruption = new AbortController();
    onInterrupt((exitCode) => interruption.abort(exitCode));
    const watching: WatchOptions = {
      tools,
      signal: interruption.signal,
      onEvent: (event) => progress.show(event),
      onApproval: approvals === 'ask' ? askApproval : approvals,
      onElicitation: approvals === 'ask' ? askElicitation : approvals,
    };
    try {
      const ended = await start(dock, watching);
      progress.endLine();
      if (ended.state !== 'completed') note(describeRun(ended));
      if (ended.state === 'unknown') {
        const verb = ended.error?.code === 'interrupted' ? 'wait' : 'reconcile';
        note(`Next: ${ownCommand('client', verb, file, '--node-id', ended.nodeId, '--run-id', ended.runId)}`);
      }
      const exitCode = ended.error?.code === 'interrupted' ? interruption.signal.reason : exitCodes[ended.state];
      const isOnScreen = process.stdout.isTTY && progress.endsWith(ended.text);
      return { data: ended, text: isOnScreen || ended.state !== 'completed' ? '' : ended.text, exitCode };
    } catch (error) {
      if (!hasCode(error, 'interrupted')) throw error;
      return { data: { error }, text: 'Interrupted before the run was sent.', exitCode: interruption.signal.reason };
    }
  });
}

/** Streams a run to a terminal. Without one, it shows only what someone may have to act on. */
class Progress {
  readonly #approvals: Approvals;
  #message = '';

  constructor(approvals: Approvals) {
    this.#approvals = approvals;
  }

  show(event: RunEvent): void {
    const live = process.stderr.isTTY;
    if (event.type === 'text' && live) {
      process.stderr.write(printable(event.text));
      this.#message += event.text;
    } else if (event.type === 'ask' && event.ask.kind !== 'tool' && this.#approvals !== 'ask') {
      const then =
        this.#approvals === 'deny'
          ? 'Denied. To answer it yourself, use --approvals wait.'
          : 'Waiting for: dock client approve';
      this.#say(`${describeEvent(event)}\n  ${then}`);
    } else if (live && (event.type === 'checklist' || (event.type === 'activity' && event.title))) {
      this.#say(describeEvent(event.type === 'activity' ? { ...event, status: undefined } : event));
    }
  }

  endsWith(text: string): boolean {
    return this.#message.trimEnd().endsWith(text.trimEnd());
  }

  endLine(): void {
    if (this.#message && !this.#message.endsWith('\n')) process.stderr.write('\n');
  }

  #say(line: string): void {
    this.endLine();
    this.#message = '';
    note(line);
  }
}
