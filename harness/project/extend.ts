// `seatrial/extend`: what a project needs to write step kinds and checks of its own.
export type { Breach, Check } from '../checks/check.ts';
export { agentFrames, type Entry, type EntryOf, type History, select } from '../history/entries.ts';

/** What a step saw, as JSON. It goes into the history, and the step's `expect` is compared with it. */
export type Observation = Record<string, unknown>;

export interface Step<Args = never> {
  /** Such as `x-git-log`. */
  name: `x-${string}`;
  /** A JSON Schema of its settings, without `expect`. A step that has none takes no settings. */
  args?: object;
  run(args: Args, trial: Trial): Observation | Promise<Observation>;
}

/** The trial that a step is part of. The rig ends every process that is started through it. */
export interface Trial {
  /** The folder that the agent works in. */
  workspace: string;
  /** What `{{client}}`, `{{scratch}}` and the like stand for. */
  variables: Record<string, string>;
  /** Aborts when the trial is over. */
  signal: AbortSignal;
  /** Runs a `dock` command with `--json`, and gives its `exit` and the keys that it printed. */
  dock(args: string[]): Promise<Observation>;
  /** Runs a program, with no shell, in the trial's scratch folder and with its empty home. */
  exec(argv: string[]): Promise<{ exit: number | null; signal: string | null; stdout: string; stderr: string }>;
  /** Gives the first thing that `look` finds. If the step's deadline comes first, the trial fails. */
  until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<Exclude<T, false>>>;
}
