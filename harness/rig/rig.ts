import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { controlPath } from '../../runtime/platform/control.ts';
import { shellLine, shellQuote } from '../../runtime/platform/executables.ts';
import { distFolder, program } from '../../runtime/platform/installation.ts';
import { endTree, marked } from '../../runtime/platform/process-tree.ts';
import type { AimedAgent } from '../agents/adapter.ts';
import { parseFault } from '../faults/points.ts';
import { LiveHistory } from '../history/live-history.ts';
import type { Recorder } from '../history/recorder.ts';
import { Meter } from '../live/meter.ts';
import { findOwnAgent } from '../live/own-agent.ts';
import type { Intent, ShellIntent } from '../model/intents.ts';
import { ScriptedModel } from '../model/model.ts';
import type { ScenarioData } from '../scenario/schema.ts';
import { drawNonces, fill } from '../scenario/variables.ts';
import { type Brief, briefVariable } from '../witnesses/brief.ts';
import { Inspector } from '../witnesses/inspector.ts';
import { Callers } from './callers.ts';
import { Child } from './child.ts';
import { compileCache } from './compile-cache.ts';
import { homeEnvironment } from './environment.ts';
import { refusingProxy } from './network.ts';
import { makePlaces, type Places } from './places.ts';
import type { RunSpec } from './run-spec.ts';
import { Services } from './services.ts';
import type { RigSetting } from './setting.ts';
import { TrialFolder } from './trial-folder.ts';
import type { Waiter } from './waiting.ts';

/** Every process of a rig carries the rig's id in this variable. */
export const rigVariable = 'SEATRIAL_RIG';

const preload = ['--import', pathToFileURL(join(distFolder, 'witness.js')).href];

type Witnessing = Pick<Brief, 'role' | 'run' | 'reader'>;

/** One scenario's own server, daemon, agent and model, started from a built artifact. */
export class Rig {
  readonly id = randomBytes(8).toString('hex');
  readonly setting: RigSetting;
  readonly places: Places;
  readonly history: LiveHistory;
  readonly record: Recorder;
  readonly nonces: Record<string, string>;
  /** The scenario with its nonces filled in. */
  readonly data: ScenarioData;
  readonly folder: TrialFolder;
  readonly services = new Services(this);
  readonly callers = new Callers(this);
  readonly inspector: Inspector;
  /** Present when the model is live. */
  readonly meter?: Meter;
  /** What goes before the command line of a role's processes, to start them on a host of their own. */
  readonly hosts: Partial<Record<Brief['role'], string[]>> = {};
  modelUrl = '';
  readonly #children: Child[] = [];
  readonly #callerProcesses: Child[] = [];
  readonly #closing = new AbortController();
  #model?: ScriptedModel;

  constructor(setting: RigSetting) {
    mkdirSync(setting.root, { recursive: true, mode: 0o700 });
    this.setting = setting;
    this.nonces = drawNonces(setting.scenario.data);
    this.data = fill(setting.scenario.data, this.nonces);
    this.places = makePlaces(setting.root, this.data.oddPlaces === true);
    this.places.clientFile = setting.deployed ?? this.places.clientFile;
    this.history = new LiveHistory(join(setting.root, 'history.jsonl'));
    this.history.redactor.hide(setting.root, '<rig>');
    this.record = this.history.recorder('rig');
    this.folder = new TrialFolder(this.places.workspace);
    this.folder.create();
    this.inspector = new Inspector(this);
    this.meter = setting.budget && new Meter(this, setting.budget);
  }

  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** What a scenario's `{{client}}` and the like stand for. */
  get variables(): Record<string, string> {
    const { clientFile, serverFile, daemonFile, pairingFile, state, workspace, scratch, receipts } = this.places;
    const files = { client: clientFile, server: serverFile, daemon: daemonFile, pairing: pairingFile };
    const sockets = { control: existsSync(state) ? controlPath(state) : '', port: String(this.services.port) };
    return {
      ...files,
      ...sockets,
      state,
      workspace,
      scratch,
      receipts,
      node: process.execPath,
      agent: this.setting.agent.name,
    };
  }

  async start(waiter: Waiter): Promise<void> {
    if (this.setting.deployed) return;
    if (this.meter) {
      const own = findOwnAgent(this);
      this.inspector.guard(own);
      return this.services.setUp(own.provider, waiter);
    }
    let aimed: AimedAgent;
    this.#model = new ScriptedModel({
      record: this.history.recorder('model'),
      nonces: this.nonces,
      vocabulary: () => aimed.vocabulary,
      scriptOf: (run) => this.scriptOf(this.callers.find(run)?.spec),
      commandFor: (run, shell) => this.commandFor(run, shell),
      hold: (name) => this.folder.hold(name, this.#closing.signal),
      turnBegan: () => this.inspector.scanProcesses(),
    });
    const { agent } = this.setting;
    const { needs = [], quirks = [] } = this.data;
    const modelUrl = await this.#model.listen();
    this.modelUrl = modelUrl;
    aimed = agent.adapter.aim({
      home: this.places.home,
      modelUrl,
      programs: distFolder,
      executable: agent.executable,
      dock: [process.execPath, ...preload, join(this.setting.artifact, 'dock.js')],
      env: this.#witnessEnv({ role: 'caller' }),
      clientFile: this.places.clientFile,
      needs,
      quirks,
    });
    this.inspector.guard(aimed);
    await this.services.setUp(aimed.provider, waiter);
  }

  scriptOf(spec?: RunSpec): Intent[] {
    return spec?.model ?? this.data.model ?? [{ say: 'Done.' }];
  }

  /** Starts the artifact's `dock` command, with `--json`. */
  dock(args: string[], witnessing?: Witnessing): Child {
    return this.node(
      [join(this.setting.artifact, 'dock.js'), ...args, '--json'],
      args.slice(0, 2).join('-'),
      witnessing,
    );
  }

  node(args: string[], name: string, witnessing?: Witnessing): Child {
    if (!witnessing) return this.spawn([process.execPath, ...args], name);
    const host = this.hosts[witnessing.role] ?? [];
    const child = this.spawn([...host, process.execPath, ...preload, ...args], name, this.#witnessEnv(witnessing));
    if (witnessing.role === 'caller') this.#callerProcesses.push(child);
    return child;
  }

  spawn(argv: string[], name: string, extraEnv: NodeJS.ProcessEnv = {}): Child {
    this.#closing.signal.throwIfAborted();
    const { scratch, logs } = this.places;
    const env = {
      PATH: this.data.oddPlaces ? '/usr/bin:/bin' : (process.env.PATH ?? ''),
      ...homeEnvironment(this.places),
      [rigVariable]: this.id,
      ...compileCache(this.setting.artifact),
      ...this.inspector.bait,
      ...(this.setting.network === 'refusing-proxy' && refusingProxy),
      ...(this.setting.deployed && { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS }),
      ...extraEnv,
    };
    const logFile = join(logs, `${this.#children.length}-${name.replace(/[^\w-]/g, '_').slice(0, 40)}.log`);
    const child = new Child(argv, { cwd: scratch, env }, logFile);
    this.#children.push(child);
    return child;
  }

  /** They are the rig's to end, so one that is still waiting is not a leftover of the runtime's. */
  async endCallers(): Promise<void> {
    for (const child of this.#callerProcesses) child.kill('SIGKILL');
    await Promise.all(this.#callerProcesses.map(({ ended }) => ended));
  }

  /** Ends everything that is left, whatever state it is in. */
  async close(): Promise<void> {
    this.#closing.abort();
    const ours = new Set(this.#children.filter((child) => !child.ending).map(({ pid }) => pid));
    const isMarked = marked(this.id, rigVariable);
    await endTree((found) => (found.parent === process.pid && ours.has(found.pid)) || isMarked(found));
    await Promise.all(this.#children.map(({ ended }) => ended));
    this.#model?.close();
    this.services.close();
  }

  #witnessEnv(witnessing: Witnessing): Record<string, string> {
    const { receipts, database, workspace, faults } = this.places;
    const { artifact, swept, learn } = this.setting;
    const { file: history, startedAt } = this.history;
    const fault = swept ?? parseFault(this.data.fault ?? '');
    const places = { program: join(artifact, 'dock.js'), history, receipts, database, workspace, faultFolder: faults };
    const brief: Brief = { ...witnessing, ...places, rigId: this.id, startedAt, fault, learn };
    return { [briefVariable]: JSON.stringify(brief) };
  }

  commandFor(run: string, { run: line, ask: _ask, ...words }: ShellIntent): string {
    if (line)
      return fill(
        line,
        Object.fromEntries(Object.entries(this.variables).map(([name, value]) => [name, shellQuote(value)])),
      );
    const settings = Object.entries({ rig: this.id, run, ...words }).filter(([, value]) => value);
    return [shellLine(program('trial-command')), ...settings.map((pair) => pair.join('='))].join(' ');
  }
}
