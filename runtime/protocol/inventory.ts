import type { Mode } from './run.ts';

export const capabilityNames = [
  'sessionResume',
  'resultQuery',
  'exactFinalAnswer',
  'trueOutcome',
  'callerTools',
  'callerSkills',
  'permissionInteractions',
  'steer',
  'checklist',
  'desktopTools',
  'browser',
] as const;

export type Capability = (typeof capabilityNames)[number];
export type Capabilities = Record<Capability, boolean>;

export function declareCapabilities(present: Partial<Capabilities>): Capabilities {
  return Object.fromEntries(capabilityNames.map((name) => [name, present[name] === true])) as Capabilities;
}

export interface ProviderInfo {
  key: string;
  /** `ready` means that the protocol answered, not that a model works. */
  status: 'ready' | 'installed' | 'not_found' | 'disabled' | 'failed';
  detail?: string;
  version?: string;
  /** The widest mode that the owner allows. Without one the agent runs in its own, which may write unasked. */
  mode?: Mode;
  /** Known once the agent has been started, as are the models and efforts. */
  capabilities?: Capabilities;
  models?: string[];
  efforts?: string[];
}

export interface Release {
  version: string;
  sha256: string;
}

export interface Inventory {
  nodeId: string;
  release: Release;
  platform: string;
  providers: ProviderInfo[];
}

export interface NodeInfo {
  nodeId: string;
  connected: boolean;
}
