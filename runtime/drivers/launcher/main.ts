// Every agent starts through this program. It gives the agent exactly the environment that it is told to, passes on
// only well-formed frames, and ends the agent's whole process tree when the agent or the daemon goes away.
import { spawn } from 'node:child_process';
import { toSpawnable } from '../../platform/executables.ts';
import { endTree, marked, treeVariable } from '../../platform/process-tree.ts';
import { confineDescendants } from '../../platform/windows/processes.ts';
import { messageOf } from '../../protocol/errors.ts';
import { limits } from '../../protocol/limits.ts';
import { splitLines } from '../../protocol/lines.ts';
import { FrameFilter } from './frames.ts';
import { type Ended, endedMethod, graceMs, type LaunchSpec, launchVariable } from './spec.ts';

/** Far more is kept than quoted, so that a secret is still whole when it is hidden. */
const stderrTailBytes = 32_768;
const quotedChars = 1024;

const { argv, env, secrets, mark }: LaunchSpec = JSON.parse(process.env[launchVariable] ?? '');
let agent: ReturnType<typeof start>;
try {
  agent = start();
} catch (error) {
  agent = await leave({ reason: messageOf(error) });
}
const agentClosed = new Promise((resolve) => agent.on('close', resolve));
const filter = new FrameFilter();
let stderrTail = Buffer.alloc(0);
let ending = false;

const noteSent = splitLines(
  Number.POSITIVE_INFINITY,
  (line) => filter.sent(line),
  () => {},
);
process.stdin.on('data', noteSent).pipe(agent.stdin, { end: false });

let frames = '';
const sift = splitLines(
  limits.frameBytes,
  (line) => {
    const frame = filter.accept(line);
    if (frame) frames += `${frame}\n`;
  },
  () => void end({ tooLarge: true, reason: `it sent a frame of more than ${limits.frameBytes} bytes` }),
);
agent.stdout.on('data', (chunk: Buffer) => {
  sift(chunk);
  if (frames && !process.stdout.write(frames) && !ending) agent.stdout.pause();
  frames = '';
});
process.stdout.on('drain', () => agent.stdout.resume());
agent.stderr.on('data', (chunk: Buffer) => {
  stderrTail = Buffer.concat([stderrTail, chunk.subarray(-stderrTailBytes)]).subarray(-stderrTailBytes);
});

agent.stdin.on('error', () => {});
agent.on('error', (error) => end({ reason: error.message }));
agent.on('exit', (code, signal) => end({ reason: signal ? `it was ended by ${signal}` : `it exited with ${code}` }));
// With the daemon gone nobody can answer or record anything, so the agent gets no time to act.
process.stdin.on('end', () => end({ reason: 'the daemon went away' }));
process.stdout.on('error', () => end({ reason: 'the daemon went away' }));
for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => end({ reason: 'it was closed' }, graceMs));
// Ctrl-C at the daemon's terminal reaches this process too. The daemon then stops its agents in order.
process.on('SIGINT', () => {});

function start() {
  const isWindows = process.platform === 'win32';
  // There this process is ended together with the daemon, with no chance to end anything itself.
  if (isWindows) confineDescendants();
  const { command, args, ...how } = toSpawnable(argv);
  // On Windows, detached means without a console, and then each of the agent's commands would open a window.
  return spawn(command, args, {
    ...how,
    env: { ...env, [treeVariable]: mark },
    detached: !isWindows,
    windowsHide: true,
  });
}

async function end({ tooLarge, reason }: Ended, grace = 0): Promise<void> {
  if (ending) return;
  ending = true;
  agent.stdout.resume();
  if (grace > 0) agent.stdin.end();
  const isMarked = marked(mark);
  await endTree((candidate) => candidate.parent === process.pid || isMarked(candidate), grace);
  // What the agent wrote before it died may hold its terminal state.
  await Promise.race([agentClosed, new Promise((resolve) => setTimeout(resolve, graceMs))]);
  const said = secrets
    .reduce((text, secret) => text.replaceAll(secret, '[hidden]'), stderrTail.toString())
    .slice(-quotedChars)
    .trim();
  await leave({ tooLarge, reason: said ? `${reason}, after writing: ${said}` : reason });
}

function leave(params: Ended): Promise<never> {
  const frame = JSON.stringify({ jsonrpc: '2.0', method: endedMethod, params });
  return new Promise(() => process.stdout.write(`${frame}\n`, () => process.exit(0)));
}
