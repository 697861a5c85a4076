import { resolve } from 'node:path';
import { findExecutable } from '../../runtime/platform/executables.ts';
import { distFolder } from '../../runtime/platform/installation.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import type { Adapter } from '../agents/adapter.ts';
import { adapters } from '../agents/adapters.ts';
import { UsageError } from '../cli/usage-error.ts';
import { assembleEvidence } from '../evidence/assemble.ts';
import type { Result } from '../evidence/schema.ts';
import { describeSubject } from '../evidence/subject.ts';
import { EvidenceFolder } from '../evidence/write.ts';
import { parseFault } from '../faults/points.ts';
import { TerminalReporter } from '../reporters/terminal.ts';
import { enterIsolation } from '../rig/network.ts';
import { Campaign } from './campaign.ts';
import type { Cell } from './cell.ts';
import type { AcceptOptions } from './options.ts';
import { rememberFailures, type Selection, selectScenarios } from './selection.ts';
import { sweep } from './sweep.ts';

export const exitCodes = { passed: 0, failed: 1, unverified: 2 };

/** Runs a selection of a matrix, writes the evidence and returns the exit code. */
export async function accept(paths: string[], options: AcceptOptions): Promise<number> {
  const network = options.list ? 'host' : enterIsolation();
  const selection = selectScenarios(paths, options);
  const { matrix, scenarios, filtered } = selection;
  const { agents, cells, notCovered } = plan(selection, options);
  if (options.list) {
    const lines = cells.map(({ scenario, agent }) => `${scenario.id}  ${agent.name}  ${scenario.data.title}`);
    console.log(
      printable([...new Set(lines), ...notCovered.map(({ what, why }) => `${what}  not covered: ${why}`)].join('\n')),
    );
    return 0;
  }

  const started = new Date();
  const subject = describeSubject(distFolder);
  const folder = new EvidenceFolder(
    options.out ?? `.local/evidence/${started.toISOString().replace(/[:.]/g, '-')}-${matrix.name}`,
  );
  folder.add(`matrices/${matrix.name}.yaml`, matrix.text);
  for (const { id, text } of scenarios) folder.add(`scenarios/${id}.yaml`, text);
  const reporter = new TerminalReporter(matrix, options);
  const campaign = new Campaign({
    matrix,
    options,
    artifact: distFolder,
    network,
    folder,
    reporter,
    interruption: onInterruption(),
  });
  const results = await playAll(campaign, cells);
  const facts = await Promise.all(agents.map((agent) => campaign.factsOf(agent)));
  campaign.close();
  if (describeSubject(distFolder).artifact.sha256 !== subject.artifact.sha256) {
    throw new Error('The artifact changed during the run, so no evidence was sealed. Run it again.');
  }

  const { shard, repeat, seed } = options;
  const evidence = assembleEvidence({
    matrix,
    subject,
    started,
    network,
    selection: { filtered, scenarios: scenarios.map(({ id }) => id), shard, repeat, seed, sweep: options.sweep },
    agents: agents.map(({ name, adapter }, index) => ({
      name,
      real: adapter.real,
      version: facts[index]?.version ?? null,
      capabilities: facts[index]?.capabilities ?? [],
    })),
    results,
    notCovered,
  });
  folder.seal(evidence);
  rememberFailures(matrix.name, results);
  reporter.ended(evidence, folder.path);
  return exitCodes[evidence.verdict];
}

function plan({ matrix, scenarios }: Selection, { agentPath, repeat, shard, fault, sweep: isSweep }: AcceptOptions) {
  const swept = fault === undefined ? undefined : parseFault(fault);
  if (fault !== undefined && !swept)
    throw new UsageError('--fault takes a fault as a sweep prints it, such as daemon:write:runs.insert:1:kill-after.');
  const executable = agentPath && (findExecutable(agentPath) ?? resolve(agentPath));
  const agents = matrix.data.agents.map(({ name, requires = [] }) => ({
    name,
    requires,
    executable,
    adapter: adapters[name] as Adapter,
  }));
  if (agentPath && agents.filter(({ adapter }) => adapter.real).length !== 1) {
    throw new UsageError(`--agent-path needs a matrix with one real agent, which ${matrix.name} is not.`);
  }
  const platform = matrix.data.platform ?? process.platform;
  const fits = ({ data }: Cell['scenario']) => data.platforms?.some((name) => name === platform) ?? true;
  const notCovered = scenarios
    .filter((scenario) => !fits(scenario))
    .map(({ id, data }) => ({ what: id, why: `needs ${data.platforms?.join(' or ')}` }));
  const repeats = Array.from({ length: repeat }, (_, index) => (repeat > 1 ? index + 1 : undefined));
  const all: Cell[] = repeats.flatMap((number) =>
    scenarios.filter(fits).flatMap((scenario) => agents.map((agent) => ({ scenario, agent, swept, repeat: number }))),
  );
  // Every shard of a sweep learns each scenario, and takes its share of the faults.
  const cells = isSweep ? all : takeShard(all, shard);
  if (cells.length === 0 && all.length > 0)
    throw new UsageError(`There are only ${all.length} trials, so this shard is empty.`);
  return { agents, cells, notCovered };
}

async function playAll(campaign: Campaign, cells: Cell[]): Promise<Result[]> {
  const { shard, sweep: isSweep } = campaign.parts.options;
  const play = async (cell: Cell) =>
    isSweep ? sweep(campaign, cell, (faults) => takeShard(faults, shard)) : (await campaign.play(cell)).result;
  return (await Promise.all(cells.map(play))).flat();
}

function takeShard<T>(items: T[], { index, count }: AcceptOptions['shard'] = { index: 1, count: 1 }): T[] {
  return items.filter((_item, position) => position % count === index - 1);
}

/** Further signals change nothing: leaving before the rigs are stopped would leave their processes behind. */
function onInterruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}
