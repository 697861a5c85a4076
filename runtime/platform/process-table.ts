import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { listWindowsProcesses } from './windows/processes.ts';

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** When it started. With the pid, this tells it from a later process that got the same number. */
  started: string;
  /** Its `NAME=value` pairs, each followed by a space or NUL. Empty where they may not be read. */
  environment(): string;
  commandLine(): string;
}

const kernelThread = 0x20_0000;

/** The processes that are alive. A zombie is not, and a thread of the kernel is none. */
export function listProcesses(): ProcessInfo[] {
  if (process.platform === 'win32') return listWindowsProcesses();
  return process.platform === 'linux' ? fromProc() : fromPs();
}

function fromProc(): ProcessInfo[] {
  return readdirSync('/proc').flatMap((name) => {
    if (!/^\d+$/.test(name)) return [];
    const stat = readProc(name, 'stat');
    // The command's name comes first, in parentheses, and may itself hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (stat === '' || fields[0] === 'Z' || fields[0] === 'X' || Number(fields[6]) & kernelThread) return [];
    return {
      pid: Number(name),
      parent: Number(fields[1]),
      started: String(fields[19]),
      environment: () => readProc(name, 'environ'),
      commandLine: () => readProc(name, 'cmdline'),
    };
  });
}

function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function fromPs(): ProcessInfo[] {
  const [plain, full] = [runPs(), runPs('-E')];
  // ps lists itself as a child of ours, which would look like one more process to end at every look.
  return parsePs(plain.stdout, full.stdout).filter(({ pid }) => pid !== full.pid);
}

function runPs(...flags: string[]): { pid: number; stdout: string } {
  const ran = spawnSync('/bin/ps', ['-axww', ...flags, '-o', 'pid=,ppid=,stat=,lstart=,command='], {
    encoding: 'utf8',
    // A start time must read the same after the machine has changed its time zone.
    env: { LC_ALL: 'C', TZ: 'UTC' },
    maxBuffer: 256 * 1024 * 1024,
  });
  if (ran.status !== 0) throw ran.error ?? new Error(`/bin/ps failed: ${ran.stderr}`);
  return ran;
}

/** BSD `ps -E` prints the environment straight after the command, so the plain listing tells where that ends. */
export function parsePs(plain: string, withEnvironment: string): ProcessInfo[] {
  const rows = (text: string) => [...text.matchAll(/^ *(\d+) +(\d+) +(\S+) +(.{24}) +(.*)$/gm)];
  const commands = new Map(rows(plain).map((row) => [row[1], row[5] ?? '']));
  return rows(withEnvironment).flatMap(([, pid, parent, state = '', started = '', rest = '']) => {
    if (state.startsWith('Z')) return [];
    // It may have started, or become another program, between the two listings.
    const command = commands.get(pid) ?? '';
    return {
      pid: Number(pid),
      parent: Number(parent),
      started,
      environment: () => `${rest.startsWith(command) ? rest.slice(command.length) : rest} `,
      commandLine: () => command,
    };
  });
}
