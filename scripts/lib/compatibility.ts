import { byWorst, isOfDeployment, isRehearsal, type StoredRun } from '../../harness/evidence/run.ts';
import type { Result } from '../../harness/evidence/schema.ts';
import { code } from '../../harness/reporters/markdown.ts';
import { tally } from '../../harness/reporters/summary.ts';
import { needsOf } from '../../harness/scenario/scenario.ts';
import { capabilityNames } from '../../runtime/protocol/inventory.ts';
import { markdownTable } from './markers.ts';

interface Column {
  agent: string;
  heading: string;
  capabilities: string[];
  trials: (Result & { needs: string[] })[];
}

const legend =
  'A cell counts the scenarios that need the capability. "No" means that the agent does not declare it, and "not tried" that no scenario showed it.';

/** Markdown: agent and version by capability, and then every trial that failed. It holds no time and no revision. */
export function renderCompatibility(runs: StoredRun[]): string {
  const columns = [...Map.groupBy(runs.flatMap(columnsOf), ({ heading }) => heading).values()].map((shards) => ({
    ...(shards[0] as Column),
    trials: shards.flatMap(({ trials }) => trials),
  }));
  const rows = [
    ['All scenarios', ...columns.map(({ trials }) => tally(trials))],
    ...capabilityNames.map((name) => [code(name), ...columns.map((column) => cellOf(column, name))]),
  ];
  const deviations = columns.flatMap(deviationsOf);
  return [
    markdownTable(['Capability', ...columns.map(({ heading }) => heading)], rows),
    legend,
    deviations.length > 0 ? `Deviations:\n\n${deviations.join('\n')}` : 'No scenario failed.',
  ].join('\n\n');
}

function columnsOf({ path, evidence, scenarios, matrix }: StoredRun): Column[] {
  const { mutants, selection, agents, results, environment } = evidence;
  if (
    mutants ||
    selection.sweep ||
    isOfDeployment(evidence) ||
    isRehearsal(evidence) ||
    results.some(({ fault }) => fault)
  )
    throw new Error(`${path} is not a plain run of a matrix, so it cannot go into the table.`);
  const circumstances = `${environment.platform}, ${matrix.data.model} model${selection.filtered ? ', some scenarios' : ''}`;
  return agents.map(({ name, version, capabilities }) => {
    if (version === null && capabilities.length === 0) throw new Error(`In ${path}, ${name} never started.`);
    const byScenario = Map.groupBy(
      results.filter((result) => result.agent === name),
      ({ scenario }) => scenario,
    );
    const trials = [...scenarios.values()].flatMap(({ id, data }) =>
      (byScenario.get(id) ?? [])
        .sort(byWorst)
        .slice(0, 1)
        .map((worst) => ({ ...worst, needs: needsOf(data) })),
    );
    const agent = code(`${name} ${version ?? '(version unknown)'}`);
    return { agent, heading: `${agent} (${circumstances})`, capabilities, trials };
  });
}

function cellOf({ capabilities, trials }: Column, capability: string): string {
  if (!capabilities.includes(capability)) return 'no';
  const tried = trials.filter(({ needs, verdict }) => needs.includes(capability) && verdict !== 'not-applicable');
  return tried.length > 0 ? tally(tried) : 'declared, not tried';
}

/** A listed reason is the matrix author's own Markdown. Any other comes from a history, and stays text. */
function deviationsOf({ agent, trials }: Column): string[] {
  return trials
    .filter(({ verdict }) => verdict === 'failed')
    .sort((a, b) => (a.scenario < b.scenario ? -1 : 1))
    .map(({ scenario, known, why }) => {
      const reason =
        known?.outcome === 'as-listed'
          ? known.why.replace(/\s+/g, ' ').trim()
          : `**not a known failure:** ${code(`${why}`)}`;
      return `- ${agent}, ${code(scenario)}: ${reason}`;
    });
}
