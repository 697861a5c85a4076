import { createInterface } from 'node:readline/promises';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { AskContext } from '../client/index.ts';
import { printableLine } from '../platform/terminal.ts';
import type { Approval, Elicitation, ElicitationReply } from '../protocol/run.ts';
import { note } from './output.ts';
import { describeRequest } from './run-text.ts';

let queue: Promise<unknown> = Promise.resolve();

/** Shows the agent's own options. Only the number of one of them chooses it; an empty line denies. */
export function askApproval(approval: Approval, { signal }: AskContext): Promise<string | null> {
  return inTurn(signal, async (ask) => {
    const menu = approval.options.map(({ name }, index) => `  ${index + 1}) ${printableLine(name)}`);
    note(`\nThe agent asks for approval:\n  ${describeRequest(approval)}\n${menu.join('\n')}`);
    for (;;) {
      const typed = await ask(`Choose 1-${menu.length}, or press Enter to deny: `);
      const chosen = approval.options.find((_option, index) => typed === String(index + 1));
      if (chosen || typed === '') return chosen?.optionId ?? null;
    }
  });
}

export function askElicitation(
  { message, url, schema }: Elicitation,
  { signal }: AskContext,
): Promise<ElicitationReply> {
  return inTurn(signal, async (ask) => {
    note(`\nThe agent asks: ${printableLine(message)}${url ? `\n  ${printableLine(url)}` : ''}`);
    if (!/^y(es)?$/i.test(await ask(url ? 'Have you opened it? [y/N] ' : 'Answer it? [y/N] ')))
      return { action: 'decline' };
    if (url) return { action: 'accept' };
    const content: NonNullable<ElicitationReply['content']> = {};
    for (const [name, field] of Object.entries(Object(Object(schema).properties))) {
      const { type = 'string', title = name, enum: choices } = Object(field);
      const label = printableLine(`${title} (${Array.isArray(choices) ? choices.join('/') : type})`);
      let typed: string;
      let value: (typeof content)[string] | undefined;
      do {
        typed = await ask(`${label}: `);
        value = parseField(type, typed);
      } while (typed !== '' && value === undefined);
      if (typed !== '' && value !== undefined) content[name] = value;
    }
    return { action: 'accept', content };
  });
}

function parseField(type: string, typed: string) {
  if (type === 'boolean') return /^(y|yes|true)$/i.test(typed) || (/^(n|no|false)$/i.test(typed) ? false : undefined);
  if (type === 'number' || type === 'integer') return Number.isFinite(Number(typed)) ? Number(typed) : undefined;
  return type === 'array' ? typed.split(',').map((part) => part.trim()) : typed;
}

/** One question at a time has the terminal. */
function inTurn<T>(
  signal: AbortSignal,
  converse: (ask: (prompt: string) => Promise<string>) => Promise<T>,
): Promise<T> {
  const turn = queue.then(async () => {
    signal.throwIfAborted();
    const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: '' });
    // Readline would take Ctrl-C for itself and so deny the request, when it should only stop the watching.
    terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
    try {
      // What was typed before the question appeared is not an answer to it. On a busy machine the time can pass
      // before any input has been read, which the wait for the next round of the event loop makes up for.
      await setTimeout(50);
      await setImmediate();
      terminal.write(null, { ctrl: true, name: 'u' });
      return await converse(async (prompt) => (await terminal.question(prompt, { signal })).trim());
    } finally {
      terminal.close();
    }
  });
  queue = turn.catch(() => {});
  return turn;
}
