import type { ProviderSettings } from '../../runtime/drivers/driver.ts';
import type { Capability } from '../../runtime/protocol/inventory.ts';
import type { EntryOf } from '../history/entries.ts';
import type { Vocabulary } from '../model/dialect.ts';

/** What a scenario can need of an agent beyond the capabilities that the dock declares for it. */
export const traits = {
  misbehaves: 'It can be told to misbehave. Only the scripted agent can',
  sandbox: "It runs commands in a sandbox that hides the dock's files and the network",
  codeMode: 'Its model can call tools from a script',
  elicitation: 'It passes forms and links on to the caller',
  modes: 'It enforces the read-only mode',
  modelChoice: 'It offers models and efforts to choose from',
  delegates: 'It can be given `dock mcp`, and so hand work to another agent',
  grantOnly: 'It cannot ask for approval, so it has a shell and write access only where the owner grants them',
  noListener: 'None of its processes listens on a port or a socket',
} as const;

export type Trait = keyof typeof traits;

export interface AgentSetting {
  /** An empty home folder of its own. */
  home: string;
  modelUrl: string;
  /** The folder of the harness's own programs. */
  programs: string;
  /** The artifact's `dock` command under the caller's witness, the environment that this needs, and the app's file. */
  dock: string[];
  env: Record<string, string>;
  clientFile: string;
  /** What `--agent-path` names. */
  executable?: string;
  /** What the scenario needs, and its `quirks`. */
  needs: string[];
  quirks: string[];
}

export interface AimedAgent {
  /** Its entry under `providers` in the daemon's config. */
  provider: ProviderSettings;
  vocabulary: Vocabulary;
  /** Its configuration and login, which no run may change. */
  guardedFiles: string[];
  /** Reads its own record of turns from its files, not through the runtime. */
  readRecord?(threadIds: string[]): EntryOf<'record'>['turns'];
}

/** The user's own agent. Its home also holds the user's own threads, so `readRecord` reads only those that it is given. */
export interface OwnAgent extends Omit<AimedAgent, 'vocabulary'> {
  /** The values in its `env` that must stay out of the evidence. */
  secrets?: string[];
  /** The part of a guarded file that counts, for one that the agent itself renews. */
  essenceOf?(path: string, content: Buffer): Buffer | string;
}

/** How to aim one agent at the scripted model. */
export interface Adapter {
  /** False for the scripted agent. A real one is only ever run with no route out. */
  real: boolean;
  traits: Trait[];
  /** What the dock assumes of it, and it does not claim. */
  lacks?: Capability[];
  aim(setting: AgentSetting): AimedAgent;
  /** For `--model live`: finds the user's own home and login from `env`, and writes nothing. Throws if there is none. */
  own?(setting: { env: NodeJS.ProcessEnv; executable?: string }): OwnAgent;
}
