import type { Approval, Delivery, Run } from '../../client/index.ts';
import { DockError } from '../../protocol/errors.ts';
import type { Desk } from './desk.ts';
import type { Input } from './schemas.ts';
import { reviewPrefix } from './view.ts';

/** Answers an approval or a question of the other agent's. */
export async function reply(desk: Desk, { key, id, action, optionId, content }: Input<'reply'>): Promise<Delivery> {
  const receipt = desk.find(key);
  const dock = await desk.dock();
  const run = await dock.status(receipt);
  const ask = run.pending.find((open) => open.id === id);
  if (!ask) throw new DockError('request_closed', 'The run does not wait for that id. Call wait to see what is open.');
  if (ask.kind === 'elicitation') return dock.reply(receipt, id, { action, content });
  // Whatever option comes with it, a "decline" must never be able to grant.
  if (action === 'decline') return dock.approve(receipt, id, null);
  assertMayGrant(desk, run, ask, receipt);
  if (optionId === undefined)
    throw new DockError('invalid_option', 'To accept an approval, give one of its optionIds.');
  return dock.approve(receipt, id, optionId);
}

function assertMayGrant({ mayApprove, clientFile }: Desk, { session }: Run, { id }: Approval, receipt: string): void {
  if (session?.startsWith(reviewPrefix)) {
    throw new DockError('mode_not_allowed', 'A review stays read-only, so its approvals can only be declined.');
  }
  if (mayApprove) return;
  const command = `dock client approve ${clientFile} --receipt ${receipt} --id ${id} --option OPTION_ID`;
  throw new DockError(
    'mode_not_allowed',
    `This server was started without --may-approve. Decline, or ask a person to decide with: ${command}`,
  );
}
