import { signatureFile } from '../../runtime/platform/attestation.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { suggest } from '../../runtime/protocol/explain.ts';
import { requireUndisputed } from './audit.ts';
import { findUnbound, identify } from './binding.ts';
import { conclude } from './conclude.ts';
import { sealFolder } from './write.ts';

export interface AttestOptions {
  outcome: 'passed' | 'failed';
  by: string;
  note?: string;
  artifact?: string;
}

/** Adds a person's word on one manual check to an evidence folder. */
export function attest(path: string, id: string, { outcome, by, note, artifact }: AttestOptions): void {
  const { folder, evidence, runs, exhibits } = requireUndisputed(path);
  const [run] = runs;
  if (evidence.parts || !run)
    throw folder.refusal('it is merged. Attest in the folder that had the check, and merge again.');
  if (folder.has(signatureFile)) throw folder.refusal(`it is signed. Remove ${signatureFile}, attest, and sign again.`);
  const { manual = [], subject } = evidence;
  const check = manual.find((listed) => listed.id === id);
  if (!check)
    throw folder.refusal(
      `it has no manual check "${id}". ${suggest(
        id,
        manual.map((listed) => listed.id),
      )}`,
    );
  if (check.attested) throw folder.refusal(`${id} is attested as ${check.verdict}, and an outcome is never replaced.`);
  const unbound = artifact !== undefined && findUnbound(evidence, { artifact: identify(artifact) });
  if (unbound) throw folder.refusal(`${unbound}.`);

  check.attested = { outcome, by, at: new Date().toISOString(), artifact: subject.artifact.sha256, note };
  const concluded = conclude(evidence, run.matrix.data);
  sealFolder(path, concluded, exhibits);
  console.log(
    printable(
      `Attested ${id} as ${outcome} for artifact ${subject.artifact.sha256}.\nThe verdict is now ${concluded.verdict}.`,
    ),
  );
}
