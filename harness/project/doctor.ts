import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Checkup } from '../../runtime/cli/checkup.ts';
import { distFolder } from '../../runtime/platform/installation.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { Campaign } from '../accept/campaign.ts';
import { onInterruption } from '../accept/interruption.ts';
import { plan } from '../accept/plan.ts';
import { selectScenarios } from '../accept/selection.ts';
import { recipes } from '../agents/recipes.ts';
import { exitCodes } from '../cli/exit-codes.ts';
import { EvidenceFolder } from '../evidence/write.ts';
import { enterIsolation, type Network } from '../rig/network.ts';
import { findFiles, loadMatrix, type Matrix, platformNames } from '../scenario/matrix.ts';
import { stepKinds } from '../scenario/steps.ts';

/** It has the agent run a command, so it also shows whether the agent's sandbox works on this machine. */
const sample = 'run/complete';
const silent = { planned() {}, progressed() {}, finished() {}, ended() {} };

/** Says what this machine can run, by running one trial of each matrix that is meant for it. Returns the exit code. */
export async function doctor({ json }: { json?: boolean }): Promise<number> {
  const network = enterIsolation();
  const checkup = new Checkup();
  checkup.add({ check: 'node', status: 'ok', detail: `${process.versions.node}, ${process.platform}-${process.arch}` });
  examineNetwork(checkup, network);
  for (const lack of new Set(Object.values(stepKinds).flatMap((kind) => kind.unavailable?.() ?? []))) {
    const next = 'Provide that. Until then, the scenarios with such a step are listed as not covered.';
    checkup.add({ check: 'steps', status: 'warning', detail: `One kind ${lack}.`, next });
  }
  const interruption = onInterruption();
  // The package's other matrices are examples, or are for other platforms.
  const wanted = new RegExp(`^(deterministic$|(${platformNames[process.platform]}|live)-)`);
  const matrices = [...findFiles(join(dirname(distFolder), 'matrices'))].filter(([name]) => wanted.test(name));
  for (const matrix of matrices.map(([, file]) => loadMatrix(file))) {
    if (matrix.data.model === 'scripted') await tryMatrix(checkup, matrix, network, interruption);
    else {
      const next = `seatrial accept --matrix ${matrix.name} --model live`;
      checkup.add({ check: matrix.name, status: 'warning', detail: 'Not tried, since it spends your quota.', next });
    }
  }
  const { data, text, exitCode = 0 } = checkup.report();
  console.log(json ? JSON.stringify(data) : printable(text));
  return interruption.aborted ? exitCodes.unverified : exitCode;
}

function examineNetwork(checkup: Checkup, network: Network): void {
  const check = 'isolation';
  const detail = 'Only a proxy setting keeps agents from the network, which is weaker than a namespace.';
  const next =
    process.platform === 'linux'
      ? 'Install util-linux and iproute2, and allow unprivileged user namespaces.'
      : 'For evidence with no route out, use Linux.';
  if (network === 'loopback-only') checkup.add({ check, status: 'ok', detail: 'a namespace that has only loopback' });
  else checkup.add({ check, status: 'warning', detail, next });
}

async function tryMatrix(checkup: Checkup, matrix: Matrix, network: Network, interruption: AbortSignal) {
  const options = { matrix: matrix.file, repeat: 1, seed: 1 };
  mkdirSync('.local', { recursive: true });
  const folder = new EvidenceFolder(mkdtempSync('.local/doctor-'));
  const campaign = new Campaign({
    matrix,
    options,
    artifact: distFolder,
    network,
    folder,
    reporter: silent,
    interruption,
  });
  const run = `seatrial accept --matrix ${matrix.name}`;
  try {
    for (const cell of plan(selectScenarios([sample], options), options).cells) {
      const { verdict, why, agent, agentVersion } = (await campaign.play(cell)).result;
      const { problem } = await campaign.factsOf(cell.agent);
      const check = matrix.name;
      const isOptional = problem && cell.agent.adapter.real;
      const isInstallable = problem && recipes.some(({ name }) => name === agent);
      const next = isInstallable ? `seatrial agents install ${agent}` : `For the whole story: ${run} ${sample}`;
      if (verdict !== 'passed')
        checkup.add({ check, status: isOptional ? 'warning' : 'failed', detail: `${why}`, next });
      else checkup.add({ check, status: 'ok', detail: `${sample} passed on ${agent} ${agentVersion}`, next: run });
    }
  } finally {
    for (const made of [folder.path, campaign.workFolder]) rmSync(made, { recursive: true, force: true });
  }
}
