import type { Statement } from '../../runtime/platform/attestation.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { caveatsOf, nameOf } from '../reporters/summary.ts';
import type { Audit } from './audit.ts';
import type { Result } from './schema.ts';

/** What signing intact evidence says, as an in-toto test result. That has no "unknown", so all but a pass is FAILED. */
export function testResultOf({ folder, evidence, runs }: Audit): Statement {
  const { revision, dirty } = evidence.subject;
  const digests = (kind: 'artifact' | 'bundle') =>
    [...new Set(runs.flatMap((run) => run.evidence.subject[kind]?.sha256 ?? []))].map((digest) => ({
      name: kind,
      digest: { sha256: digest },
    }));
  // Mutants are altered copies, so no claim is made of the real artifact or its source.
  const tried: Statement['subject'] = evidence.mutants
    ? []
    : [
        ...digests('artifact'),
        ...digests('bundle'),
        ...(revision && !dirty ? [{ name: 'source', digest: { gitCommit: revision } }] : []),
      ];
  const named = (verdict: Result['verdict']) =>
    evidence.results
      .filter((result) => result.verdict === verdict && !result.mutant)
      .map((result) => nameOf(evidence, result));
  return {
    subject: [{ name: 'evidence.json', digest: { sha256: sha256(folder.text('evidence.json')) } }, ...tried],
    predicateType: 'https://in-toto.io/attestation/test-result/v0.1',
    predicate: {
      result: evidence.verdict === 'passed' ? 'PASSED' : 'FAILED',
      configuration: runs.map(({ matrix, evidence: run }) => ({
        name: matrix.name,
        digest: { sha256: sha256(matrix.text) },
        annotations: { platform: run.environment.platform, caveats: caveatsOf(run) },
      })),
      passedTests: named('passed'),
      warnedTests: named('unverified'),
      failedTests: named('failed'),
    },
  };
}

/** What a statement must agree with its evidence in. The rest names trials and caveats in the words of one release. */
export function claimOf({ subject, predicateType, predicate }: Statement): object {
  return { subject, predicateType, result: Object(predicate).result };
}
