import type { Observation } from '../rig/observations.ts';
import type { StepKind } from './step-kind.ts';
import { acknowledge } from './steps/acknowledge.ts';
import { approve } from './steps/approve.ts';
import { attach } from './steps/attach.ts';
import { awaitStep } from './steps/await.ts';
import { bystander } from './steps/bystander.ts';
import { cancel } from './steps/cancel.ts';
import { collect } from './steps/collect.ts';
import { disk } from './steps/disk.ts';
import { dock } from './steps/dock.ts';
import { events } from './steps/events.ts';
import { exit } from './steps/exit.ts';
import { file } from './steps/file.ts';
import { hostsSteps } from './steps/hosts/index.ts';
import { installSteps } from './steps/install/index.ts';
import { link } from './steps/link.ts';
import { listeners } from './steps/listeners.ts';
import { ownStep } from './steps/own.ts';
import { reach } from './steps/reach.ts';
import { reconcile } from './steps/reconcile.ts';
import { release } from './steps/release.ts';
import { reply } from './steps/reply.ts';
import { request } from './steps/request.ts';
import { run } from './steps/run.ts';
import { signal } from './steps/signal.ts';
import { start } from './steps/start.ts';
import { status } from './steps/status.ts';
import { steer } from './steps/steer.ts';
import { stop } from './steps/stop.ts';
import { storm } from './steps/storm.ts';
import { windowsSteps } from './steps/windows/index.ts';

export const stepKinds: Record<string, StepKind> = {
  run,
  attach,
  exit,
  reach,
  release,
  status,
  events,
  request,
  approve,
  reply,
  cancel,
  steer,
  reconcile,
  acknowledge,
  collect,
  signal,
  start,
  stop,
  link,
  disk,
  storm,
  await: awaitStep,
  bystander,
  listeners,
  dock,
  file,
  ...hostsSteps,
  ...installSteps,
  ...windowsSteps,
};

/** Takes a valid step apart. `expected` is all that its observation is compared with. */
export function readStep(step: Record<string, unknown>): {
  name: string;
  kind: StepKind;
  args: never;
  expected: Observation;
} {
  const [name, args] = Object.entries(step)[0] as [string, never];
  const kind = stepKinds[name] ?? ownStep(name);
  return { name, kind, args, expected: { ...kind.presumes?.(args), ...Object(args).expect } };
}
