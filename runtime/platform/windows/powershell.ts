// Node has no call for access control lists, job objects or another process's environment. Windows PowerShell is on
// every Windows and can compile C# that has, so the package needs no native addon for them.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { win32 } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import { powerShellPath } from './system.ts';

/** A class of static methods that take strings and return one. Windows PowerShell 5.1 compiles nothing past C# 5. */
export interface CSharp {
  name: string;
  source: string;
}

/** Answers one line of JSON with another. Arguments stay data, and never reach the parser or a command line. */
export const hostScript = `
$ErrorActionPreference = 'Stop'
$ProgressPreference = $WarningPreference = 'SilentlyContinue'
$reader = [IO.StreamReader]::new([Console]::OpenStandardInput())
$writer = [IO.StreamWriter]::new([Console]::OpenStandardOutput())
while ($line = $reader.ReadLine()) {
  try {
    $call = ConvertFrom-Json -InputObject $line
    if (-not ($call.name -as [type])) { Add-Type -TypeDefinition $call.source }
    $reply = @{ value = [string]($call.name -as [type]).GetMethod($call.method).Invoke($null, [string[]]$call.words) }
  } catch {
    $reply = @{ error = $_.Exception.GetBaseException().Message }
  }
  $writer.WriteLine((ConvertTo-Json -InputObject $reply -Compress))
  $writer.Flush()
}`;

interface Settings {
  executable: string;
  env: NodeJS.ProcessEnv;
  replyMs: number;
  /** It takes about a second to start and much memory to keep, so it stays for this long after a call. */
  idleMs: number;
}

interface Line {
  port: MessagePort;
  /** Becomes 1 when a reply is on the port. */
  bell: Int32Array;
}

/** A PowerShell that is started when it is needed. Calls block, as the file calls that they stand beside do. */
export class PowerShell {
  readonly #settings: Settings;
  #line?: Line;

  constructor(changes: Partial<Settings> = {}) {
    const executable = powerShellPath();
    const { SystemRoot, TEMP, TMP } = process.env;
    // A PSModulePath that was inherited from PowerShell 7 would have 5.1 load modules that it cannot run.
    const env = { SystemRoot, TEMP, TMP, PSModulePath: win32.join(executable, '..', 'Modules') };
    this.#settings = { executable, env, replyMs: 60_000, idleMs: 15_000, ...changes };
  }

  call(type: CSharp, method: string, ...words: string[]): string {
    this.#line ??= this.#open();
    const { port, bell } = this.#line;
    const { executable, replyMs } = this.#settings;
    Atomics.store(bell, 0, 0);
    port.postMessage(JSON.stringify({ ...type, method, words }));
    if (Atomics.wait(bell, 0, 0, replyMs) === 'timed-out') {
      // Its late reply must not be taken for that of the next call.
      this.close();
      throw new Error(`${executable} did not answer within ${replyMs} ms.`);
    }
    const { value, error } = JSON.parse(threads().receiveMessageOnPort(port)?.message);
    if (typeof value !== 'string') throw new Error(error);
    return value;
  }

  close(): void {
    this.#line?.port.close();
    this.#line = undefined;
  }

  #open(): Line {
    const { MessageChannel, Worker } = threads();
    const { port1, port2 } = new MessageChannel();
    const bell = new Int32Array(new SharedArrayBuffer(4));
    const args = ['-NoLogo', '-NoProfile', '-NonInteractive', '-InputFormat', 'None', '-Command', hostScript];
    const workerData: Orders = { ...this.#settings, args, port: port2, bell };
    new Worker(`(${attend})()`, { eval: true, execArgv: [], workerData, transferList: [port2] }).unref();
    return { port: port1, bell };
  }
}

type Orders = Settings & Line & { args: string[] };

function threads() {
  return process.getBuiltinModule('node:worker_threads');
}

/** Runs in a thread of its own, since a blocked thread cannot read a pipe. It may use nothing else of this file. */
function attend(): void {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const { createInterface } = process.getBuiltinModule('node:readline');
  const orders: Orders = process.getBuiltinModule('node:worker_threads').workerData;
  const { executable, args, env, idleMs, port, bell } = orders;
  let current: ChildProcessWithoutNullStreams | undefined;
  let idle: NodeJS.Timeout | undefined;
  let isAwaited = false;

  const answer = (reply: string) => {
    if (!isAwaited) return;
    isAwaited = false;
    idle = setTimeout(dismiss, idleMs);
    port.postMessage(reply);
    Atomics.store(bell, 0, 1);
    Atomics.notify(bell, 0);
  };
  const dismiss = () => {
    clearTimeout(idle);
    current?.kill('SIGKILL');
    current = undefined;
  };
  const start = () => {
    const child = spawn(executable, args, { env, windowsHide: true });
    let said = '';
    const fail = (why: string) => {
      if (current !== child) return;
      current = undefined;
      answer(JSON.stringify({ error: `${executable} ${why}` }));
    };
    child.on('error', (error) => fail(`cannot be started: ${error.message}.`));
    child.on('close', (code) => fail(`ended with ${code}. ${said}`.trim()));
    child.stdin.on('error', () => {});
    child.stderr.on('data', (text) => {
      said = `${said}${text}`.slice(0, 1024);
    });
    createInterface(child.stdout).on('line', (line) => /^\{"(value|error)":/.test(line) && answer(line));
    return child;
  };

  port.on('close', dismiss).on('message', (request) => {
    clearTimeout(idle);
    isAwaited = true;
    try {
      current ??= start();
      current.stdin.write(`${request}\n`);
    } catch (error) {
      answer(JSON.stringify({ error: `${executable} cannot be started: ${Object(error).message}.` }));
    }
  });
}
