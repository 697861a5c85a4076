import type { McpServer } from '@agentclientprotocol/sdk';
import { type Mode, modes } from '../../../runtime/protocol/run.ts';
import type { Thread } from './threads.ts';

export interface Session {
  thread: Thread;
  mcpServers: McpServer[];
  resumed: boolean;
  /** Like Codex's, the mode is not stored: a session starts in the widest until it is told otherwise. */
  mode: Mode;
  choices: { model: string; thought_level: string };
  /** The user chose the permanent "allow". */
  allowsAll: boolean;
}

const offered = { model: ['small', '["maker","large"]'], thought_level: ['low', 'high'] };

export function openSession(thread: Thread, mcpServers: McpServer[], resumed: boolean): Session {
  return {
    thread,
    mcpServers,
    resumed,
    mode: 'full-access',
    choices: { model: 'small', thought_level: 'low' },
    allowsAll: false,
  };
}

export function describeSession({ mode, choices }: Session) {
  return {
    modes: { currentModeId: mode, availableModes: modes.map((id) => ({ id, name: id })) },
    configOptions: (['model', 'thought_level'] as const).map((id) => ({
      type: 'select' as const,
      id,
      name: id,
      category: id,
      currentValue: choices[id],
      options: offered[id].map((value) => ({ value, name: value })),
    })),
  };
}
