// `client run` at a real pseudo-terminal, which util-linux's `script` provides.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { marker } from '../../harness/model/marker.ts';
import { project } from '../../harness/testing/cli.ts';
import { dist, LocalDock } from '../../scripts/lib/local-dock.ts';
import { shellQuote } from '../platform/executables.ts';
import { program } from '../platform/installation.ts';

let local: LocalDock;
beforeAll(async () => {
  const scriptOf = (run) => [
    { say: 'Looking\u001b[2J' },
    { shell: { run: `touch ${run}`, ask: true } },
    { say: 'All done.' },
  ];
  local = await LocalDock.start(project(), { name: 'scripted', scriptOf });
});
afterAll(() => local[Symbol.asyncDispose]());

/** Types each answer once its question is on the screen. */
async function atTerminal(name, answers, typedAhead = '') {
  const receipt = join(local.places.receipts, `${name}.json`);
  const argv = [...program('dock', dist), 'client', 'run', local.places.clientFile, '--receipt', receipt];
  const command = `exec ${[...argv, '--prompt', marker(name)].map(shellQuote).join(' ')}`;
  const terminal = spawn('script', ['-qec', command, '/dev/null'], { env: { ...local.env, TERM: 'xterm' } });
  let [screen, answered] = ['', 0];
  terminal.stdin.write(typedAhead);
  terminal.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
    if (screen.split('to deny: ').length - 1 > answered) terminal.stdin.write(answers[answered++] ?? '');
  });
  const [exit] = await once(terminal, 'close');
  return { exit, screen, receipt, ran: existsSync(join(local.places.workspace, name)) };
}

test("it streams the text as text, shows the agent's options and takes only one of their numbers", async () => {
  const { exit, screen, ran } = await atTerminal('allowed', ['yes\r', '1\r']);
  expect({ exit, ran }).toEqual({ exit: 0, ran: true });
  expect(screen).toMatch(/Looking\\u001b\[2J.*touch allowed.*1\) Allow once.*3\) Deny.*All done\./s);
  expect(screen.split('All done.')).toHaveLength(2);
  expect(screen).not.toContain('> ');
});

test('Enter denies, and what was typed before the question does not answer it', async () => {
  expect(await atTerminal('denied', ['\r'], '1\r1')).toMatchObject({ exit: 1, ran: false });
});

test('Ctrl-C leaves the approval open, and shows the way back to the run', async () => {
  const { exit, screen, ran, receipt } = await atTerminal('left', ['\u0003']);
  expect({ exit, ran }).toEqual({ exit: 130, ran: false });
  expect(screen).toMatch(/client wait .* --run-id /);
  expect(await (await local.connect()).status(receipt)).toMatchObject({
    state: 'running',
    pending: [{ kind: 'approval' }],
  });
});
