import { distFolder } from '../../runtime/platform/installation.ts';
import type { Network } from '../rig/network.ts';
import type { Matrix } from '../scenario/matrix.ts';
import { describeCommand } from './command.ts';
import { conclude } from './conclude.ts';
import { describeEnvironment } from './environment.ts';
import type { Evidence } from './schema.ts';

type Findings = Pick<
  Evidence,
  'subject' | 'selection' | 'agents' | 'deployment' | 'mutants' | 'results' | 'notCovered'
>;

/** The `evidence.json` of a run of `accept` that has just ended. */
export function assembleEvidence(run: Findings & { matrix: Matrix; started: Date; network: Network }): Evidence {
  const { matrix, started, network, subject, ...findings } = run;
  const draft: Evidence = {
    format: 1,
    verdict: 'unverified',
    matrix: matrix.name,
    subject,
    startedAt: started.toISOString(),
    durationMs: Date.now() - started.getTime(),
    command: describeCommand(process.argv.slice(2)),
    environment: describeEnvironment(distFolder, network),
    ...findings,
  };
  return conclude(draft, matrix.data);
}
