/** The bridge, and the preload inside Continue, get their orders through this variable. */
export const bridgeVariable = 'DOCK_CONTINUE';

export interface BridgeSpec {
  /** Continue's `cn.js`. */
  script: string;
  version: string;
  /** Continue's own home, which holds `config.yaml` and the sessions. */
  home: string;
  /** The owner has granted full access, and the caller has not narrowed it. */
  granted: boolean;
  /** This back end's own folder. */
  folder: string;
  /** What Continue may not read without that grant. */
  hidden: string[];
}

/** Continue's end of the pipe that takes the place of its listener. */
export const pipeDescriptor = 3;

/** Set on Continue's replies once it has reported that the turn failed. */
export const failedHeader = 'x-turn-failed';

/** Stands in for Continue's own service. No client can dial this scheme, so nothing meant for it can leave. */
export const serviceBase = 'dock://continue/';

/** Continue knows tools by their bare names, so a caller's tool could otherwise pass for one that it must not have. */
export const toolPrefix = 'dock_';
