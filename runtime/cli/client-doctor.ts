import { randomBytes } from 'node:crypto';
import { connectDock, type Dock, type Run, type RunOptions } from '../client/index.ts';
import { readClientFile } from '../platform/issued-files.ts';
import { echoPrompt } from '../protocol/echo.ts';
import { messageOf } from '../protocol/errors.ts';
import { Checkup } from './checkup.ts';
import { withDock } from './client.ts';
import type { Report } from './output.ts';
import { approvalPrompt, recallPrompt } from './test-prompts.ts';

/** Looks at the way from an app to its device's agents. It sends no prompt. */
export async function doctor(file: string, { nodeId, probe }: { nodeId?: string; probe?: boolean }): Promise<Report> {
  const checkup = new Checkup();
  try {
    readClientFile(file);
  } catch (error) {
    const next = 'Name the client.json that "dock server init", "dock server add-app" or "dock up" wrote.';
    checkup.add({ check: 'client file', status: 'failed', detail: messageOf(error), next });
    return checkup.report();
  }
  const advice = 'Start the server, or ask its owner for a new client file.';
  const dock = await checkup.attempt(
    'server',
    advice,
    () => connectDock(file),
    () => 'reachable, and it accepts the credential',
  );
  if (!dock) return checkup.report();
  const inventory = await checkup.attempt(
    'device',
    'Run "dock daemon doctor" on the device, or choose one with --node-id.',
    () => dock.inventory({ nodeId, probe }),
    (found) => `${found.nodeId} is connected (${found.platform}, seatrial ${found.release.version})`,
  );
  if (inventory) checkup.addProviders(inventory.providers);
  await dock.close();
  return checkup.report();
}

interface TestFlags {
  nodeId?: string;
  provider?: string;
  approval?: boolean;
}

/** Two real turns in one session, and with `approval` a third that must raise one. That one is denied. */
export function test(file: string, { nodeId, provider, approval }: TestFlags): Promise<Report> {
  return withDock(file, async (dock) => {
    const checkup = new Checkup();
    const [word = '', session] = [8, 8].map((size) => randomBytes(size).toString('hex'));
    const base = { nodeId, provider, session: `test-${session}` };
    const next = 'Run "dock daemon self-test" on the device, and check the login of the agent there.';
    const passed = (run: Run) => `completed on the thread ${run.native.threadId}`;

    const turn = (check: string, prompt: string) =>
      checkup.attempt(check, next, () => expectWord(dock, { ...base, prompt }, word), passed);

    const isTalking = (await turn('first turn', echoPrompt(word))) && (await turn('second turn', recallPrompt));
    if (isTalking && approval) {
      const advice = 'An agent in the mode full-access asks for nothing: see "mode" in the daemon\'s config.';
      await checkup.attempt(
        'approval',
        advice,
        () => expectApproval(dock, base),
        () => 'raised, and denied',
      );
    }
    await dock.forgetSession(base.session, { nodeId }).catch(() => {});
    return checkup.report();
  });
}

async function expectWord(dock: Dock, options: RunOptions, word: string): Promise<Run> {
  const run = await dock.run(options);
  if (run.state !== 'completed') throw new Error(`The run is ${run.state}. ${run.error?.message ?? ''}`);
  if (run.text.trim() !== word) throw new Error('The answer was not the word that was asked for.');
  return run;
}

async function expectApproval(dock: Dock, base: Partial<RunOptions>): Promise<void> {
  let raised = false;
  const run = await dock.run({
    ...base,
    prompt: approvalPrompt,
    onApproval() {
      raised = true;
      return null;
    },
  });
  if (!raised || run.state === 'unknown')
    throw new Error(`The run is ${run.state}, and ${raised ? 'the denial was not confirmed' : 'raised no approval'}.`);
}
