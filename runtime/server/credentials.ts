import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { type Database, openDatabase } from '../platform/database.ts';
import { sha256 } from '../protocol/digest.ts';
import { DockError } from '../protocol/errors.ts';
import { check, suggest } from '../protocol/explain.ts';
import { isNamed } from './validators.ts';

export type Role = 'app' | 'device';

export interface Principal {
  name: string;
  role: Role;
  /** The app that owns a device. */
  owner: string | null;
  tokenHash: string | null;
}

interface Invited extends Principal {
  invitationExpiresAt: number;
}

const migrations = [
  `CREATE TABLE principals (
    name TEXT PRIMARY KEY,
    role TEXT NOT NULL,
    owner TEXT,
    tokenHash TEXT UNIQUE,
    invitationHash TEXT UNIQUE,
    invitationExpiresAt INTEGER
  ) STRICT`,
];

/** Who may connect. It holds hashes only, and the running server and the owner's commands share it. */
export class Credentials {
  readonly #database: Database;

  constructor(folder: string) {
    this.#database = openDatabase(join(folder, 'credentials.db'), migrations);
  }

  close(): void {
    this.#database.close();
  }

  /** Keeps the changes that `change` makes only if it returns. */
  atomically<T>(change: () => T): T {
    return this.#database.transaction(change).immediate();
  }

  list(): Principal[] {
    return this.#select('1 ORDER BY role, name');
  }

  devicesOf(app: string): Principal[] {
    return this.#select('owner = ? ORDER BY name', app);
  }

  find(name: string): Principal | undefined {
    return this.#select('name = ?', name)[0];
  }

  get(name: string, role?: Role): Principal {
    const found = this.find(name);
    if (found && (!role || found.role === role)) return found;
    const names = this.list().flatMap((other) => (!role || other.role === role ? other.name : []));
    throw new DockError('invalid_input', `There is no ${role ?? 'app or device'} "${name}". ${suggest(name, names)}`);
  }

  add(name: string, role: Role, owner: string | null = null): void {
    check(isNamed, { name }, `The ${role}`);
    if (this.find(name)) throw new DockError('conflict', `The name "${name}" is taken.`);
    if (owner) this.get(owner, 'app');
    this.#run('INSERT INTO principals (name, role, owner) VALUES (?, ?, ?)', name, role, owner);
  }

  /** Gives an app a new token in place of any earlier one. */
  issueToken(app: string): string {
    const token = newSecret('app');
    this.#run('UPDATE principals SET tokenHash = ? WHERE name = ?', sha256(token), app);
    return token;
  }

  /** Lets a device join once, with a token of its own making, in place of any earlier one. */
  issueInvitation(device: string, expiresAt: Date): string {
    const invitation = newSecret('invite');
    const sql = 'UPDATE principals SET tokenHash = NULL, invitationHash = ?, invitationExpiresAt = ? WHERE name = ?';
    this.#run(sql, sha256(invitation), expiresAt.getTime(), device);
    return invitation;
  }

  grant(device: string, app: string): void {
    this.#run(
      'UPDATE principals SET owner = ? WHERE name = ?',
      this.get(app, 'app').name,
      this.get(device, 'device').name,
    );
  }

  /** An app's devices are left without an owner, so that a later app of the same name does not inherit them. */
  revoke(name: string): void {
    this.#run('DELETE FROM principals WHERE name = ?', this.get(name).name);
    this.#run('UPDATE principals SET owner = NULL WHERE owner = ?', name);
  }

  authenticate(role: Role, token: string, invitation?: string): Principal {
    const tokenHash = sha256(token);
    const [known] = this.#select('tokenHash = ?', tokenHash);
    if (known?.role === role) return known;
    const [offered] = invitation ? this.#select('tokenHash = ?', sha256(invitation)) : [];
    const mistaken = known ?? offered ?? this.#select('invitationHash = ?', tokenHash)[0];
    if (mistaken) {
      const what = mistaken.role === 'app' ? "an app's credential" : "a device's credential or invitation";
      throw new DockError('wrong_credential', `This is ${what}; it cannot connect as this ${role}.`);
    }
    if (role === 'device' && invitation && token) return this.#redeem(invitation, tokenHash);
    throw new DockError('unauthorized', "The token is unknown or revoked. Ask the server's owner for a new one.");
  }

  #redeem(invitation: string, tokenHash: string): Principal {
    return this.atomically(() => {
      const [device] = this.#select('invitationHash = ?', sha256(invitation)) as Invited[];
      const refuse = (why: string) =>
        new DockError('invitation_refused', `The invitation ${why}. Ask the server's owner for a new one.`);
      if (!device) throw refuse('is unknown or was revoked');
      if (device.tokenHash) throw refuse('has already been used');
      if (device.invitationExpiresAt <= Date.now()) throw refuse('has expired');
      this.#run('UPDATE principals SET tokenHash = ? WHERE name = ?', tokenHash, device.name);
      return { ...device, tokenHash };
    });
  }

  #select(where: string, ...values: string[]): Principal[] {
    return this.#database.prepare<string[], Principal>(`SELECT * FROM principals WHERE ${where}`).all(...values);
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#database.prepare(sql).run(...values);
  }
}

function newSecret(kind: string): string {
  return `dock_${kind}_${randomBytes(32).toString('base64url')}`;
}
