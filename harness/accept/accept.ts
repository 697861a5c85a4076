import { distFolder } from '../../runtime/platform/installation.ts';
import { readClientFile } from '../../runtime/platform/issued-files.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { exitCodes } from '../cli/exit-codes.ts';
import { assembleEvidence } from '../evidence/assemble.ts';
import { allowingKnown } from '../evidence/known.ts';
import type { Evidence } from '../evidence/schema.ts';
import { describeSubject, digestArtifact } from '../evidence/subject.ts';
import { EvidenceFolder } from '../evidence/write.ts';
import { openBudget } from '../live/consent.ts';
import { TerminalReporter } from '../reporters/terminal.ts';
import { emptyFullCaches } from '../rig/compile-cache.ts';
import type { Network } from '../rig/network.ts';
import { Campaign } from './campaign.ts';
import type { Cell } from './cell.ts';
import { onInterruption } from './interruption.ts';
import { playMutants } from './mutants.ts';
import type { AcceptOptions } from './options.ts';
import { plan, takeShard } from './plan.ts';
import { rememberFailures, selectScenarios } from './selection.ts';
import { sweep } from './sweep.ts';

/** Runs a selection of a matrix, writes the evidence and returns the exit code. */
export async function accept(paths: string[], options: AcceptOptions, network: Network): Promise<number> {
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

  if (options.dock) readClientFile(options.dock);
  const budget = options.model === 'live' ? openBudget(matrix, options) : undefined;
  await emptyFullCaches();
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
    budget,
    interruption: AbortSignal.any([onInterruption(), ...(budget ? [budget.spent] : [])]),
  });
  const { results, mutants } = await playAll(campaign, cells);
  const facts = await Promise.all(agents.map((agent) => campaign.factsOf(agent)));
  campaign.close();
  if (digestArtifact(distFolder) !== subject.artifact.sha256) {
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
    deployment: facts[0]?.deployment,
    mutants,
    results,
    notCovered,
  });
  folder.seal(evidence);
  if (!mutants) rememberFailures(matrix.name, results);
  reporter.ended(evidence, folder.path);
  return exitCodes[allowingKnown(evidence)];
}

async function playAll(campaign: Campaign, cells: Cell[]): Promise<Pick<Evidence, 'results' | 'mutants'>> {
  if (campaign.parts.options.mutants) return playMutants(campaign, cells);
  const { shard, sweep: isSweep } = campaign.parts.options;
  const play = async (cell: Cell) =>
    isSweep ? sweep(campaign, cell, (faults) => takeShard(faults, shard)) : (await campaign.play(cell)).result;
  return { results: (await Promise.all(cells.map(play))).flat() };
}
