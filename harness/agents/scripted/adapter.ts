import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from '../../../runtime/platform/installation.ts';
import { findMarker } from '../../model/marker.ts';
import type { Adapter } from '../adapter.ts';
import { settingsVariable } from './settings.ts';
import { Threads } from './threads.ts';

export const scripted: Adapter = {
  real: false,
  traits: ['misbehaves', 'elicitation', 'modes', 'modelChoice'],
  aim({ home, modelUrl, programs, quirks }) {
    const login = join(home, 'login.json');
    writeFileSync(login, '{}');
    return {
      provider: {
        command: program('scripted-agent', programs),
        mode: 'workspace-write',
        env: { [settingsVariable]: JSON.stringify({ home, modelUrl, quirks }) },
      },
      vocabulary: {
        shell: (command, ask) => ({ name: 'shell', input: { command, ask } }),
        tool: (name, input) => ({ name: 'tool', input: { name, input } }),
        checklist: (items) => ({ name: 'checklist', input: { items } }),
        elicit: (mode) => ({ name: 'elicit', input: { mode } }),
        misbehave: (misdeed) => ({ name: 'misbehave', input: { misdeed } }),
      },
      guardedFiles: [login],
      readRecord: () => new Threads(home).allTurns().map(({ prompt, status }) => ({ run: findMarker(prompt), status })),
    };
  },
};
