import { mkdirSync, mkdtempSync, realpathSync, rmdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { judge } from '../checks/judge.ts';
import { labelOf } from '../evidence/run.ts';
import type { Result } from '../evidence/schema.ts';
import type { EvidenceFolder } from '../evidence/write.ts';
import { formatFault } from '../faults/points.ts';
import type { History } from '../history/entries.ts';
import type { Budget } from '../live/budget.ts';
import { applyOwnChecks, ownChecksOf } from '../project/own-checks.ts';
import { ownStepsOf } from '../project/own-steps.ts';
import type { Reporter } from '../reporters/reporter.ts';
import type { Network } from '../rig/network.ts';
import type { TrialAgent } from '../rig/setting.ts';
import { runTrial, type TrialOptions } from '../rig/trial.ts';
import type { Matrix } from '../scenario/matrix.ts';
import { type Cell, findSkip, type Skip } from './cell.ts';
import type { AcceptOptions } from './options.ts';
import { createPool } from './pool.ts';
import { type AgentFacts, probeAgent, probeDeployment } from './probe.ts';
import { requiringPoints } from './sweep.ts';

export interface CampaignParts {
  matrix: Matrix;
  options: AcceptOptions;
  artifact: string;
  network: Network;
  folder: EvidenceFolder;
  reporter: Reporter;
  budget?: Budget;
  /** Its reason is a sentence. */
  interruption: AbortSignal;
}

/** What a mutant changes about a trial. */
export type Variation = Partial<Pick<TrialOptions, 'artifact' | 'enough'>> & { name?: string };

/** One run of `accept`: it plays cells side by side, judges them and files their histories. */
export class Campaign {
  readonly parts: CampaignParts;
  /** Raw logs and rigs. The folders of trials that did not pass are kept. */
  readonly workFolder: string;
  readonly #pool: ReturnType<typeof createPool>;
  readonly #facts = new Map<string, Promise<AgentFacts>>();
  #rigs = 0;

  constructor(parts: CampaignParts) {
    this.parts = parts;
    this.#pool = createPool(parts.options.jobs ?? (parts.budget ? 1 : availableParallelism() + 1));
    mkdirSync('.local/runs', { recursive: true });
    this.workFolder = realpathSync(mkdtempSync('.local/runs/'));
  }

  factsOf(agent: TrialAgent): Promise<AgentFacts> {
    const facts = this.#facts.get(agent.name) ?? this.#probe(agent);
    this.#facts.set(agent.name, facts);
    return facts;
  }

  async play(cell: Cell, { name, ...variation }: Variation = {}): Promise<{ result: Result; history: History }> {
    const { matrix, options, artifact, network, folder, reporter, interruption } = this.parts;
    const { scenario, agent, repeat, swept, learn } = cell;
    const fault = swept && formatFault(swept);
    const label = labelOf({ mutant: name, scenario: scenario.id, agent: agent.name, fault, repeat });
    const root = join(this.workFolder, String(++this.#rigs));
    reporter.planned();
    const facts = await this.factsOf(agent);
    const history = await this.#pool(async () => {
      const skip =
        findSkip(cell, facts) ??
        (interruption.aborted ? ({ verdict: 'unverified', why: `${interruption.reason}` } as const) : undefined);
      if (skip) return skipped(skip);
      const seed = options.seed + (repeat ?? 1) - 1;
      const setting = {
        scenario,
        agent,
        artifact,
        root,
        network,
        seed,
        swept,
        learn,
        ownSteps: ownStepsOf(matrix),
        budget: this.parts.budget,
        deployed: options.dock && resolve(options.dock),
        ...variation,
      };
      const played = await runTrial({
        ...setting,
        capabilities: facts.capabilities,
        interruption,
        onStep: (step) => reporter.progressed(label, step),
      });
      return learn ? requiringPoints(played) : played;
    });
    const result: Result = {
      scenario: scenario.id,
      agent: agent.name,
      agentVersion: facts.version,
      model: options.dock ? 'deployed' : matrix.data.model,
      mutant: name,
      fault,
      repeat,
      ...judge(scenario, history, applyOwnChecks(ownChecksOf(matrix), history)),
      durationMs: Math.max(0, history.at(-1)?.ms ?? 0),
      history: folder.addHistory([name, scenario.id, agent.name, fault, repeat], history),
    };
    const keep = history.length > 1 && result.verdict !== 'passed' && !interruption.aborted && !name;
    if (!keep) await rm(root, { recursive: true, force: true });
    reporter.finished({
      label,
      scenario,
      result,
      history,
      kept: keep ? relative('.', root) : undefined,
      withheld: facts.withheld,
      expectedToFail: name !== undefined,
    });
    return { result, history };
  }

  close(): void {
    try {
      rmdirSync(this.workFolder);
    } catch {
      // It holds the folder of a trial that did not pass.
    }
  }

  async #probe(agent: TrialAgent): Promise<AgentFacts> {
    const { matrix, artifact, network, interruption } = this.parts;
    const { dock } = this.parts.options;
    if (dock) return probeDeployment(artifact, dock, agent.name);
    const { platform = process.platform } = matrix.data;
    if (platform !== process.platform) {
      return {
        version: null,
        capabilities: [],
        problem: `The matrix ${matrix.name} needs ${platform}, and this is ${process.platform}.`,
      };
    }
    return probeAgent(
      {
        agent,
        artifact,
        network,
        budget: this.parts.budget,
        seed: 0,
        root: join(this.workFolder, `probe-${agent.name}`),
      },
      interruption,
    );
  }
}

function skipped(skip: Skip): History {
  return [{ seq: 1, ms: 0, by: 'rig', type: 'skip', ...skip }];
}
