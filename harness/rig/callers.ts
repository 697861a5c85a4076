import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { distFolder } from '../../runtime/platform/installation.ts';
import { echoPrompt } from '../../runtime/protocol/echo.ts';
import type { Approval, Elicitation } from '../../runtime/protocol/run.ts';
import { instruct } from '../live/instructions.ts';
import { marker } from '../model/marker.ts';
import type { Answering, AppSpec } from './app-spec.ts';
import type { Child } from './child.ts';
import { type Observation, observeEnding } from './observations.ts';
import type { Rig } from './rig.ts';
import type { RunSpec } from './run-spec.ts';
import type { Waiter } from './waiting.ts';

/** A process that starts or watches a run. */
export interface Caller {
  /** The run that it is about: the name of the caller that first started that. */
  run: string;
  spec: RunSpec;
  receipt: string;
  /** Only where the scenario needs two callers to share one. Otherwise the SDK chooses, as it would for a user. */
  runId?: string;
  child: Child;
  observation?: Observation;
}

/** The commands and apps that a scenario starts. */
export class Callers {
  /** For each run, what a step last saw it waiting for. */
  readonly lastAsk = new Map<string, Approval | Elicitation>();
  /** For each thread that a caller was told of, the first run on it. */
  readonly threads = new Map<string, string>();
  readonly #rig: Rig;
  readonly #callers = new Map<string, Caller>();

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  get all(): Caller[] {
    return [...this.#callers.values()];
  }

  find(name: string): Caller | undefined {
    return this.#callers.get(name);
  }

  get(name: string): Caller {
    const caller = this.find(name);
    if (!caller) throw new Error(`No caller is named "${name}".`);
    return caller;
  }

  start(given: RunSpec): Caller {
    const { places, data, record, setting, meter } = this.#rig;
    const earlier = this.find(given.again ?? given.sameIdAs ?? '');
    const spec = { ...earlier?.spec, ...given };
    const run = earlier?.run ?? spec.as;
    const receipt = earlier && given.again ? earlier.receipt : join(places.receipts, `${spec.as}.json`);
    const runId =
      earlier?.runId ?? (data.steps.some((step) => Object(step.run).sameIdAs === run) ? randomUUID() : undefined);
    // A key of its own, since a deployed device keeps its sessions.
    const session = spec.session && setting.deployed ? `${spec.session}-${this.#rig.id}` : spec.session;
    const { mode, outputs, modelId: model, effort, promptBytes = 0 } = spec;
    // A deployed device has a model of its own, which has to be asked for the answer.
    const script = this.#rig.scriptOf(spec);
    const echo = setting.deployed ? echoPrompt(`${script.at(-1)?.say}`) : '';
    const task = meter ? instruct(script, (shell) => this.#rig.commandFor(run, shell), spec.recall) : echo;
    if (!earlier) meter?.takeTurn();
    const prompt = `${spec.prompt ? `${spec.prompt} ` : ''}${marker(run)} ${task}`.padEnd(promptBytes, 'pad ');
    const options = { provider: setting.agent.name, runId, session, mode, model, effort };
    const files = Object.entries(spec.files ?? {}).map(([path, content]) => ({ path, content }));
    const skills = Object.entries(spec.skills ?? {}).map(([name, description]) => ({
      name,
      files: [{ path: 'SKILL.md', content: `---\nname: ${name}\ndescription: ${description}\n---\nDo as asked.\n` }],
    }));
    record({ type: 'intent', run, session, mode });

    if (spec.via === 'sdk') {
      const child = this.#startApp(spec.as, run, spec, {
        receipt,
        options: { ...options, prompt, outputs, files, skills },
      });
      return this.#add({ run, spec, receipt, runId, child });
    }
    const write = (path: string, content: string) => this.#writeScratch(join(spec.as, path), content);
    const uploads = [
      ...files.flatMap(({ path, content }) => ['--file', write(path, content)]),
      ...skills.flatMap(({ name, files: [file] }) => [
        '--skill',
        dirname(write(join(name, 'SKILL.md'), `${file?.content}`)),
      ]),
    ];
    const flags = toFlags({
      ...options,
      outputs,
      receipt,
      approvals: spec.approvals,
      promptFile: write('.prompt', prompt),
    });
    const child = this.#rig.dock(['client', 'run', places.clientFile, ...flags, ...uploads], { role: 'caller', run });
    return this.#add({ run, spec, receipt, runId, child });
  }

  /** Starts a caller that watches the run of an earlier one. */
  attach(as: string, of: string, answering: Answering, after?: number): Caller {
    const { run, receipt, runId, spec } = this.get(of);
    const flags = toFlags({ receipt, approvals: answering.approvals });
    const child =
      answering.via === 'sdk'
        ? this.#startApp(as, run, answering, { receipt, after })
        : this.#rig.dock(['client', 'wait', this.#rig.places.clientFile, ...flags], {
            role: 'caller',
            run,
            reader: !answering.approvals,
          });
    return this.#add({ run, spec: { ...spec, as }, receipt, runId, child }, after);
  }

  ended(name: string, waiter: Waiter): Promise<Observation> {
    return waiter.until(`the caller "${name}" to end`, () => this.get(name).observation);
  }

  /** Runs one `dock client` command about a run, to its end. */
  async ask(verb: string, of: string, waiter: Waiter, flags: Record<string, unknown> = {}): Promise<Observation> {
    const { run, receipt } = this.get(of);
    const reader = ['status', 'events', 'reconcile'].includes(verb);
    const args = ['client', verb, this.#rig.places.clientFile, ...toFlags({ receipt, ...flags })];
    const child = this.#rig.dock(args, { role: 'caller', run, reader });
    const ending = await waiter.until(`dock client ${verb} to end`, () => child.ending);
    const observation = observeEnding(this.#rig, ending, run, Number(flags.after ?? 0));
    return this.#noteAsks(run, observation);
  }

  #noteAsks(run: string, observation: Observation): Observation {
    const { pending, asks } = Object(observation);
    const ask = pending?.[0] ?? asks?.at(-1);
    if (ask) this.lastAsk.set(run, ask);
    return observation;
  }

  #add(caller: Caller, after = 0): Caller {
    this.#callers.set(caller.spec.as, caller);
    void caller.child.ended.then((ending) => {
      caller.observation = this.#noteAsks(caller.run, observeEnding(this.#rig, ending, caller.run, after));
    });
    return caller;
  }

  #startApp(
    name: string,
    run: string,
    answering: Answering,
    task: Pick<AppSpec, 'receipt' | 'options' | 'after'>,
  ): Child {
    const { approvals, tools, reply, pause } = answering;
    const where = { sdk: join(this.#rig.setting.artifact, 'client.js'), client: this.#rig.places.clientFile };
    const spec: AppSpec = { approvals, tools, reply, pause, ...task, ...where };
    const file = this.#writeScratch(`${name}.json`, JSON.stringify(spec));
    return this.#rig.node([join(distFolder, 'trial-app.js'), file], `app-${name}`, { role: 'caller', run });
  }

  #writeScratch(path: string, content: string): string {
    const file = join(this.#rig.places.scratch, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  }
}

function toFlags(values: Record<string, unknown>): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (value === undefined || value === false) return [];
    return value === true ? flag : `${flag}=${value}`;
  });
}
