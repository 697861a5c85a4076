import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { Type } from 'typebox';
import { sids } from '../../../../runtime/platform/windows/descriptor.ts';
import { systemPath } from '../../../../runtime/platform/windows/system.ts';
import { Closed, Text } from '../../../../runtime/protocol/schemas.ts';
import { lookAtAcl, ownSid } from '../../../witnesses/windows/acls.ts';
import { defineStep } from '../../step-kind.ts';
import { fill } from '../../variables.ts';
import { needsWindows } from './targets.ts';

export const widen = defineStep({
  about: 'On Windows, let everyone read a file or folder, or `undo` that',
  args: Closed({ path: Text, undo: Type.Optional(Type.Boolean()) }),
  presumes: () => ({ landed: true }),
  unavailable: needsWindows,
  run({ variables, history }, { path, undo = false }) {
    // The dock's refusal will advise a command that names the user's account.
    history.redactor.hide(ownSid(), '<user>');
    const file = resolve(fill(path, variables));
    setOpen(file, !undo);
    return { landed: lookAtAcl(file)?.strangers.includes(sids.everyone) === !undo };
  },
});

export function setOpen(file: string, isOpen: boolean): void {
  const change = isOpen ? ['/grant', `*${sids.everyone}:R`] : ['/remove:g', `*${sids.everyone}`];
  execFileSync(systemPath('icacls.exe'), [file, ...change], { windowsHide: true, stdio: 'pipe' });
}
