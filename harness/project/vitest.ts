// `seatrial/vitest`: a matrix's scenarios as Vitest tests.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, test } from 'vitest';
import { program } from '../../runtime/platform/installation.ts';
import type { Evidence } from '../evidence/schema.ts';

const [node, seatrial] = program('seatrial');

/**
 * Declares a test for each scenario of a matrix, given by name or as a file. A test fails if its trial is `failed` or
 * `unverified`, and is skipped if it proves nothing either way. `args` go to each `seatrial accept`.
 */
export function describeMatrix(matrix: string, { args = [] }: { args?: string[] } = {}): void {
  const flags = ['--matrix', matrix, ...args];
  describe(matrix, () => {
    let hasJudged = false;
    afterAll(() => {
      if (!hasJudged) throw new Error(`Every scenario of ${matrix} was skipped, so nothing is verified.`);
    });
    for (const [id, gap] of list(flags)) {
      // Each step has a deadline of its own.
      test(id, { timeout: 0 }, async ({ signal, skip }) => {
        if (gap) skip(gap);
        const { exit, printed, evidence, out } = await accept([id, ...flags], signal);
        const why = evidence && whyNoProof(evidence, exit);
        hasJudged ||= !why;
        if (!why && (exit !== 0 || evidence?.verdict !== 'passed')) throw new Error(printed.trim());
        rmSync(out, { recursive: true });
        if (why) skip(why);
      });
    }
  });
}

/** Each scenario's id, with the reason if it is not covered here. */
function list(flags: string[]): Map<string, string | undefined> {
  const { status, stdout, stderr } = spawnSync(node, [seatrial, 'accept', ...flags, '--list'], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr.trim());
  return new Map([...stdout.matchAll(/^(.+?) {2}(not covered: .*)?/gm)].map(([, id = '', gap]) => [id, gap]));
}

/** In a process of its own, since `accept` leaves the network and takes over signals. */
async function accept(args: string[], signal: AbortSignal) {
  mkdirSync('.local/evidence', { recursive: true });
  const out = mkdtempSync('.local/evidence/vitest-');
  const child = spawn(node, [seatrial, 'accept', ...args, '--out', out], { signal, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [exit]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const file = join(out, 'evidence.json');
  const evidence: Evidence | undefined = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  return { exit, printed: stdout + stderr, evidence, out };
}

function whyNoProof({ verdict, results }: Evidence, exit: number | null): string | undefined {
  if (results.every((result) => result.verdict === 'not-applicable')) return results[0]?.why;
  return exit === 0 && verdict === 'failed' ? 'The matrix lists it as a known failure.' : undefined;
}
