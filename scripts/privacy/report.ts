import { atMost } from '../../harness/reporters/summary.ts';
import { allowedFile } from './allowed.ts';
import type { Finding, Scanned } from './scan.ts';
import { isShallow } from './sources.ts';

export function describeFindings(findings: Finding[]): string[] {
  if (findings.length === 0) return [];
  const lines = findings.map(({ fingerprint, kind, place }) => `${fingerprint}  ${kind}: ${place}`);
  return [
    ...atMost(200, lines),
    '',
    'Values are hidden. Revoke a real secret: taking it out of a file leaves it in the history.',
    `If a finding is harmless, add its fingerprint and the reason to ${allowedFile}.`,
  ];
}

/** What this check cannot judge. */
export function describeReview({ unreadable, hasOthersCode }: Scanned, repository?: string): string[] {
  const points = [
    'business content: names, customers, prompts and code in scenarios, documents and notes',
    repository && "the names and e-mail addresses of the commits' authors",
    repository && isShallow(repository) && 'the older history, which this shallow clone lacks',
    hasOthersCode &&
      "addresses in built code and libraries, which were searched only for secrets and this machine's home",
    `images, archives and programs: ${unreadable.length > 0 ? '' : 'none here'}`.trimEnd(),
  ];
  return [
    "Still needs a person's review:",
    ...points.flatMap((point) => (point ? `- ${point}` : [])),
    ...atMost(30, unreadable).map((place) => `    ${place}`),
  ];
}
