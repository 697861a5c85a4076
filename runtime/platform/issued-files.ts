import { DockError } from '../protocol/errors.ts';
import type { Validator } from '../protocol/explain.ts';
import { isClientConfig, isPairing } from '../protocol/validators.ts';
import { readJsonFile } from './json-file.ts';

/** The two files that a server issues look alike and lie side by side, so each reader knows the other. */
export function readClientFile(path: string) {
  try {
    return readJsonFile(path, isClientConfig);
  } catch (error) {
    if (!holds(path, isPairing)) throw error;
    throw new DockError('wrong_credential', `${path} invites a device: it is for "dock daemon init", not for an app.`);
  }
}

export function readPairingFile(path: string) {
  try {
    // Its invitation works once, and the file has usually just been copied from another machine.
    return readJsonFile(path, isPairing, { mustBePrivate: false });
  } catch (error) {
    if (!holds(path, isClientConfig)) throw error;
    throw new DockError('wrong_credential', `${path} is an app's credential. A device needs: dock server invite`);
  }
}

function holds(path: string, validate: Validator<unknown>): boolean {
  try {
    readJsonFile(path, validate, { mustBePrivate: false });
    return true;
  } catch {
    return false;
  }
}
