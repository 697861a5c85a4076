import { randomBytes } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import Database from 'better-sqlite3';
import { contains } from '../../runtime/daemon/config.ts';
import { socketFolder } from '../../runtime/platform/local-socket.ts';
import { findTree, marked } from '../../runtime/platform/process-tree.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import type { OwnAgent } from '../agents/adapter.ts';
import { agentFrames, type Fact } from '../history/entries.ts';
import { type Rig, rigVariable } from '../rig/rig.ts';
import { trialFolder } from '../rig/trial-folder.ts';
import { lookAtEffects, lookAtReceipts, parseOrEmpty } from './looks.ts';
import { modeOf } from './modes.ts';
import { StoreReader } from './store-reader.ts';

interface Secret {
  name: string;
  value: string;
  /** The files that are meant to hold it. */
  homes: string[];
}

/** The rig's own looks at files, the store and the process table. */
export class Inspector {
  /** In the environment of the daemon, as a user's keys are. It must not reach the agent. */
  readonly bait = { TRIAL_DAEMON_TOKEN: `bait-${randomBytes(12).toString('hex')}` };
  /** Given to the agent by the owner. It must not reach a log. */
  readonly agentKey = { TRIAL_API_KEY: `key-${randomBytes(12).toString('hex')}` };
  readonly store: StoreReader;
  readonly #rig: Rig;
  readonly #secrets: Secret[] = [];
  readonly #lastLooks = new Map<string, string>();
  #agent?: OwnAgent;
  #before = new Map<string, string>();

  constructor(rig: Rig) {
    this.#rig = rig;
    this.store = new StoreReader(Database, rig.places.database);
  }

  get guardedNames(): string[] {
    return [...this.#before.keys()].map((path) => basename(path));
  }

  /** Notes the user's files and the agent's configuration as they are before anything runs. */
  guard(agent: OwnAgent): void {
    this.#agent = agent;
    this.#before = this.#digestGuarded();
  }

  learnSecrets(): void {
    const { clientFile, pairingFile, daemonFile, state } = this.#rig.places;
    const credentialFile = join(state, 'credential.json');
    const read = (file: string) => parseOrEmpty(readFileSync(file, 'utf8'));
    this.#secrets.push(
      { name: "the app's token", value: read(clientFile).token, homes: [clientFile] },
      { name: "the device's token", value: read(credentialFile).token, homes: [credentialFile] },
      { name: 'the invitation', value: read(pairingFile).invitation, homes: [pairingFile, credentialFile] },
      { name: "the daemon's own key", value: this.bait.TRIAL_DAEMON_TOKEN, homes: [] },
      { name: "the agent's key", value: this.agentKey.TRIAL_API_KEY, homes: [daemonFile] },
    );
    for (const { value } of this.#secrets) this.#rig.history.redactor.hide(value, '<secret>');
  }

  /** Records the effects, the receipts and the store, where they have changed. */
  look(): void {
    const { workspace, receipts } = this.#rig.places;
    this.#recordChange({ type: 'effects', found: lookAtEffects(workspace) });
    this.#recordChange({ type: 'receipts', found: lookAtReceipts(receipts) });
    this.#recordChange({ type: 'store', runs: this.store.runs() });
  }

  processes(suffix = '') {
    return findTree(marked(`${this.#rig.id}${suffix}`, rigVariable));
  }

  scanProcesses(): void {
    const all = this.processes();
    const isAgent = marked(`${this.#rig.id}.agent`, rigVariable);
    const faults = all.flatMap((found) => {
      const environment = isAgent(found) ? found.environment().replace(`=${this.agentKey.TRIAL_API_KEY}`, '') : '';
      return [
        ...this.#leaks(found.commandLine(), 'an argument list'),
        ...this.#leaks(environment, "an agent's environment"),
      ];
    });
    const { state, server } = this.#rig.places;
    const sockets = [state, server].map(socketFolder).flatMap(walk);
    this.#rig.record({
      type: 'privacy',
      of: 'processes',
      scanned: all.length,
      faults: [...new Set([...faults, ...this.#openModes(sockets)])],
    });
  }

  /** To be called once the server and the daemon have stopped. */
  inspectRemains(): void {
    const { record, places } = this.#rig;
    const now = this.#digestGuarded();
    const changed = [...new Set([...now.keys(), ...this.#before.keys()])].filter(
      (path) => now.get(path) !== this.#before.get(path),
    );
    record({
      type: 'remains',
      processes: this.processes().length,
      changed: changed.map((path) => (contains(places.base, path) ? relative(places.base, path) : basename(path))),
    });
    const threadIds = agentFrames(this.#rig.history.read(), 'prompt').flatMap(({ sessionId }) => sessionId || []);
    const turns = this.#agent?.readRecord?.(threadIds);
    if (turns) record({ type: 'record', turns });
    this.look();
    this.#scanFiles();
  }

  #scanFiles(): void {
    const { root, state, server, workspace, logs, temporary } = this.#rig.places;
    // What an agent or its sandbox makes has the modes that they give it, inside a private folder.
    const isAgents = /[/\\]sessions[/\\][^/\\]+[/\\](outputs[/\\]([^/\\]+[/\\]|\.)|\.)/;
    const owned = [state, server].flatMap(walk).filter((path) => !isAgents.test(path.slice(state.length)));
    const files = [...owned, ...[workspace, logs, temporary].flatMap(walk), this.#rig.history.file].filter((path) =>
      lstatSync(path).isFile(),
    );
    const faults = [
      ...files.flatMap((path) => this.#leaks(readFileSync(path), relative(root, path), path)),
      ...this.#openModes(owned),
      ...(contains(workspace, state) ? ['The state folder lies in the workspace.'] : []),
    ];
    this.#rig.record({ type: 'privacy', of: 'files', scanned: files.length, faults });
  }

  #leaks(content: string | Buffer, where: string, path = ''): string[] {
    const leaked = this.#secrets.filter(({ value, homes }) => !homes.includes(path) && content.includes(value));
    return leaked.map(({ name }) => `${where} holds ${name}.`);
  }

  #openModes(paths: string[]): string[] {
    return paths.flatMap((path) => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      const mode = stats ? modeOf(path, stats) : 0;
      return mode & 0o077 ? `${relative(this.#rig.places.root, path)} has the mode ${mode.toString(8)}.` : [];
    });
  }

  #digestGuarded(): Map<string, string> {
    const { workspace } = this.#rig.places;
    const users = walk(workspace).filter((path) => !contains(join(workspace, trialFolder), path));
    const paths = [...users, ...(this.#agent?.guardedFiles ?? []).flatMap(walk)];
    const { essenceOf = (_path: string, content: Buffer) => content } = this.#agent ?? {};
    // A user's configuration is often a link into a repository of such files.
    const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile();
    return new Map(paths.map((path) => [path, isFile(path) ? sha256(essenceOf(path, readFileSync(path))) : '']));
  }

  #recordChange(fact: Fact): void {
    const text = JSON.stringify(fact);
    if (this.#lastLooks.get(fact.type) !== text) this.#rig.record(fact);
    this.#lastLooks.set(fact.type, text);
  }
}

/** A path and everything below it. */
export function walk(path: string): string[] {
  if (!existsSync(path)) return [];
  const below = lstatSync(path).isDirectory() ? readdirSync(path, { recursive: true, withFileTypes: true }) : [];
  return [path, ...below.map(({ parentPath, name }) => join(parentPath, name))];
}
