/** `none`: the request certainly did not take effect. `possible`: it may have, so it must not be sent again. */
export type Effect = 'none' | 'possible';

/** Every stable error code, with what it says about the request that met it. */
export const errorCodes = {
  invalid_input: ['none', 'An argument, file or frame is malformed'],
  too_large: ['none', 'A size, count or nesting limit was passed'],
  insecure: ['none', 'A private file is open to others, or a link would be unencrypted'],
  unreachable: ['none', 'The server cannot be reached'],
  untrusted_certificate: ['none', "The server's certificate does not verify"],
  protocol_mismatch: ['none', 'The two sides speak different protocol versions'],
  unauthorized: ['none', 'The token is unknown or revoked'],
  wrong_credential: ['none', "A device's credential was used as an app's, or the reverse"],
  invitation_refused: ['none', 'The invitation has been used or has expired'],
  node_not_found: ['none', 'This app has no such device'],
  node_ambiguous: ['none', 'There are several devices and none was chosen'],
  node_offline: ['none', 'The device is not connected'],
  provider_not_found: ['none', 'The agent is not configured, not installed or disabled'],
  unsupported: ['none', 'The agent does not offer what was asked for'],
  busy: ['none', 'The device or the session is occupied; try again under the same runId'],
  conflict: ['none', 'The runId, receipt, session or name is taken by something else'],
  mode_not_allowed: ['none', "The mode is wider than the owner's or the session's"],
  session_blocked: ['none', 'An `unknown` run blocks the session until it is reconciled or acknowledged'],
  run_not_found: ['none', 'The run never arrived at the device'],
  run_forgotten: ['none', 'The run happened and its record was deleted; it cannot run again'],
  run_released: ['none', "The run's files were deleted"],
  run_not_active: ['none', 'The turn is over or has not begun'],
  request_closed: ['none', 'The approval or call was answered, expired or withdrawn'],
  invalid_option: ['none', 'The optionId was not offered'],
  already_running: ['none', 'Another process owns this state folder'],
  not_running: ['none', 'No process is serving this state folder'],
  storage_failed: ['none', 'The request could not be stored, so it was not carried out'],
  launch_failed: ['none', 'The agent did not start; no prompt was sent'],
  resume_failed: ['none', "The agent could not continue the session's thread; no prompt was sent"],
  not_dispatched: ['none', 'The daemon stopped before the prompt was sent'],
  agent_failed: ['possible', 'The agent ended the turn with an error, a refusal or a truncation'],
  agent_lost: ['possible', 'The agent went away without a terminal state'],
  agent_silent: ['possible', 'The agent sent nothing for too long'],
  output_too_large: ['possible', "The agent's answer or one of its frames passed the limit"],
  cancel_unconfirmed: ['possible', 'The agent did not confirm the cancel, and was ended'],
  daemon_stopped: ['possible', 'The daemon stopped during the run'],
  not_stored: ['possible', 'The outcome could not be stored'],
  link_lost: ['possible', 'The link broke before the reply came'],
  interrupted: ['possible', 'The caller stopped watching; the run goes on'],
  internal: ['possible', 'A fault in the dock itself'],
} as const satisfies Record<string, readonly [Effect, string]>;

export type ErrorCode = keyof typeof errorCodes;

export interface ErrorInfo {
  code: ErrorCode;
  message: string;
  effect: Effect;
}

export class DockError extends Error {
  override readonly name = 'DockError';
  readonly code: ErrorCode;
  readonly effect: Effect;

  constructor(code: ErrorCode, message: string, effect: Effect = errorCodes[code][0]) {
    super(message);
    this.code = code;
    this.effect = effect;
  }

  toJSON(): ErrorInfo {
    return { code: this.code, message: this.message, effect: this.effect };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toDockError(error: unknown, fallback: ErrorCode = 'internal'): DockError {
  return error instanceof DockError ? error : new DockError(fallback, messageOf(error));
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

/** Rebuilds an error that a peer sent. One that we cannot read may have had any effect. */
export function reviveError(data: unknown, message: string): DockError {
  const { code, effect } = Object(data);
  const known = typeof code === 'string' && Object.hasOwn(errorCodes, code);
  return new DockError(known ? (code as ErrorCode) : 'internal', message, effect === 'none' ? 'none' : 'possible');
}
