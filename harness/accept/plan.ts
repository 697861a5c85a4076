import { resolve } from 'node:path';
import { findExecutable } from '../../runtime/platform/executables.ts';
import type { Adapter } from '../agents/adapter.ts';
import { adaptersOf } from '../agents/choose.ts';
import { checks } from '../checks/checks.ts';
import { UsageError } from '../cli/usage-error.ts';
import type { Evidence } from '../evidence/schema.ts';
import { parseFault } from '../faults/points.ts';
import { liveGaps, whyNotLive } from '../live/fitness.ts';
import type { Matrix } from '../scenario/matrix.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { readStep } from '../scenario/steps.ts';
import type { Cell } from './cell.ts';
import type { AcceptOptions } from './options.ts';
import type { Selection } from './selection.ts';

export interface Plan {
  agents: Cell['agent'][];
  cells: Cell[];
  notCovered: Evidence['notCovered'];
}

/** Lays out the trials of a selection, and what it cannot cover here. */
export function plan({ matrix, scenarios }: Selection, options: AcceptOptions): Plan {
  const { repeat, shard, fault } = options;
  const swept = fault === undefined ? undefined : parseFault(fault);
  if (fault !== undefined && !swept) {
    throw new UsageError('--fault takes a fault as a sweep prints it, such as daemon:write:runs.insert:1:kill-after.');
  }
  const agents = agentsOf(matrix, options);
  const gaps = scenarios.flatMap((scenario) => {
    const why = whyNotCovered(scenario, matrix, options);
    return why ? { what: scenario.id, why } : [];
  });
  const unwitnessed = checks.filter(({ seenByApp }) => options.dock && !seenByApp);
  const notCovered = [...gaps, ...unwitnessed.map(({ id }) => ({ what: id, why: 'needs witnesses on the device' }))];
  if (matrix.data.model === 'live') notCovered.push(...liveGaps());

  const covered = scenarios.filter(({ id }) => !gaps.some(({ what }) => what === id));
  const repeats = Array.from({ length: repeat }, (_, index) => (repeat > 1 ? index + 1 : undefined));
  const all = repeats.flatMap((number) =>
    covered.flatMap((scenario) => agents.map((agent) => ({ scenario, agent, swept, repeat: number }))),
  );
  // Every shard of a sweep learns each scenario, and takes its share of the faults.
  const cells = options.sweep ? all : takeShard(all, shard);
  if (cells.length === 0 && all.length > 0)
    throw new UsageError(`There are only ${all.length} trials, so this shard is empty.`);
  return { agents, cells, notCovered };
}

export function takeShard<T>(items: T[], { index, count }: AcceptOptions['shard'] = { index: 1, count: 1 }): T[] {
  return items.filter((_item, position) => position % count === index - 1);
}

function agentsOf(matrix: Matrix, { agentPath, agentCommand }: AcceptOptions): Cell['agent'][] {
  const executable = agentPath && (findExecutable(agentPath) ?? resolve(agentPath));
  const adapters = adaptersOf(matrix, agentCommand);
  const agents = matrix.data.agents.map(({ name, requires = [] }, index) => ({
    name,
    requires,
    executable,
    adapter: adapters[index] as Adapter,
  }));
  if (agentPath && agents.filter(({ adapter }) => adapter.real).length !== 1) {
    throw new UsageError(`--agent-path needs a matrix with one real agent, which ${matrix.name} is not.`);
  }
  return agents;
}

function whyNotCovered({ data }: Scenario, matrix: Matrix, { dock }: AcceptOptions): string | undefined {
  const platform = matrix.data.platform ?? process.platform;
  if (data.platforms?.every((name) => name !== platform)) return `needs ${data.platforms.join(' or ')}`;
  if (dock && !data.tags?.includes('app')) return "needs more than an app's view";
  if (matrix.data.model === 'live') return whyNotLive(data);
  // What this machine lacks says nothing about another platform's.
  if (platform !== process.platform) return undefined;
  return data.steps.map((step) => readStep(step).kind.unavailable?.()).find(Boolean);
}
