import type { Verdict } from '../checks/check.ts';
import { awaitsPerson } from '../evidence/conclude.ts';
import { show } from '../evidence/differences.ts';
import { describeKnown } from '../evidence/known.ts';
import { labelOf } from '../evidence/run.ts';
import type { Evidence, Result } from '../evidence/schema.ts';
import { type Markup, markup } from './markup.ts';
import { columnOf, describeManual, factsOf, seconds } from './summary.ts';

interface Case {
  group: string;
  name: string;
  verdict: Verdict;
  message?: string;
  detail?: string;
  durationMs?: number;
}

/** `unverified` is an error and not a skip, since CI shows a skip as green. */
const elements = { failed: 'failure', unverified: 'error', 'not-applicable': 'skipped' };

export function renderJunit(evidence: Evidence): string {
  const cases = casesOf(evidence);
  const count = (verdict: Verdict) => cases.filter((one) => one.verdict === verdict).length;
  const totals = markup`tests="${cases.length}" failures="${count('failed')}" errors="${count('unverified')}" skipped="${count('not-applicable')}" time="${seconds(evidence.durationMs, 3)}"`;
  const properties = factsOf(evidence).map(
    ([name, value]) => markup`      <property name="${name}" value="${value}"/>\n`,
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="seatrial" ${totals}>
  <testsuite name="${evidence.matrix}" timestamp="${evidence.startedAt.slice(0, 19)}" ${totals}>
    <properties>
${properties}    </properties>
${cases.map(renderCase)}  </testsuite>
</testsuites>
`.text;
}

function casesOf(evidence: Evidence): Case[] {
  const { mutants = [], results, manual = [], notCovered, verdict } = evidence;
  const cases: Case[] = [
    ...mutants.map(({ id, promise, caught }): Case => {
      return { group: 'mutants', name: id, verdict: caught ? 'passed' : 'failed', message: `${promise} missed it.` };
    }),
    ...results
      .filter(({ mutant }) => !mutant)
      .map((result) => ({
        group: columnOf(evidence, result),
        name: labelOf({ ...result, agent: '' }),
        verdict: result.known ? 'failed' : result.verdict,
        message: describeKnown(result) ?? result.why,
        detail: explain(result),
        durationMs: result.durationMs,
      })),
    ...manual.map((check) => ({
      group: 'attested',
      name: check.id,
      verdict: check.verdict,
      message: describeManual(check),
    })),
    ...notCovered
      .filter((gap) => !awaitsPerson(gap))
      .map(({ what, why }) => ({ group: 'not covered', name: what, verdict: 'not-applicable' as const, message: why })),
  ];
  if (verdict === 'passed' || cases.some((one) => one.verdict === verdict)) return cases;
  return [...cases, { group: 'evidence', name: 'verdict', verdict, message: 'Nothing passed, or a shard is missing.' }];
}

function explain({ checks, expectations, history }: Result): string {
  return [
    ...checks.filter(({ verdict }) => verdict === 'failed').map(({ id, detail }) => `${id}: ${detail}`),
    ...expectations
      .filter(({ verdict }) => verdict === 'failed')
      .map(
        ({ what, line, expected, actual }) =>
          `${what} (line ${line}): expected ${show(expected, 500)}, actual ${show(actual, 500)}`,
      ),
    `History: ${history}`,
  ].join('\n');
}

function renderCase({ group, name, verdict, message, detail, durationMs = 0 }: Case): Markup {
  const start = markup`    <testcase classname="${group}" name="${name}" time="${seconds(durationMs, 3)}"`;
  if (verdict === 'passed') return markup`${start}/>\n`;
  const element = elements[verdict];
  return markup`${start}><${element} message="${message}">${detail}</${element}></testcase>\n`;
}
