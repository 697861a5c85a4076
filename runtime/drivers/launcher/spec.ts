/** The launcher gets its orders through this variable, since an argument list is public and `env` may hold keys. */
export const launchVariable = 'DOCK_LAUNCH';

export interface LaunchSpec {
  argv: string[];
  env: Record<string, string>;
  /** Values that must not be repeated when the agent's stderr is quoted. */
  secrets: string[];
  mark: string;
}

/** The launcher's last notification: why the agent is gone. */
export const endedMethod = '_seatrial/ended';

export interface Ended {
  tooLarge?: boolean;
  reason: string;
}

/** How long an agent that is asked to go has to save its state. */
export const graceMs = 1000;
