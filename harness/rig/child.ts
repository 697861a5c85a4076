import { type ChildProcess, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';

export interface Ending {
  exit: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
}

/** A process that the rig started. It has its own process group, so that only the rig ever signals it. */
export class Child {
  readonly ended: Promise<Ending>;
  ending?: Ending;
  stdout = '';
  stderr = '';
  readonly #process: ChildProcess;

  /** When it ends, what it printed goes to `logFile`. */
  constructor(
    [command = '', ...args]: string[],
    options: { cwd: string; env: Record<string, string> },
    logFile: string,
  ) {
    this.#process = spawn(command, args, {
      ...options,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    for (const name of ['stdout', 'stderr'] as const) {
      this.#process[name]?.setEncoding('utf8').on('data', (text: string) => {
        this[name] += text;
      });
    }
    this.#process.on('error', (error) => {
      this.stderr += error.message;
    });
    this.ended = new Promise((resolve) => {
      this.#process.on('close', (exit, signal) => {
        this.ending = { exit, signal, stdout: this.stdout, stderr: this.stderr };
        writeFileSync(logFile, `${this.stdout}\n${this.stderr}`);
        resolve(this.ending);
      });
    });
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  killGroup(signal: NodeJS.Signals): boolean {
    return this.pid !== undefined && process.kill(-this.pid, signal);
  }

  /** Returns whether it was there to be signalled. */
  kill(signal: NodeJS.Signals): boolean {
    return this.#process.kill(signal);
  }
}
