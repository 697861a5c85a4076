import { type History, select } from '../history/entries.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { applyCheck, type Finding, type Verdict } from './check.ts';
import { checks } from './checks.ts';
import { countAll } from './counters.ts';
import { type Expectation, judgeCounters, judgeStep } from './expectations.ts';
import { isLive } from './facts.ts';

export interface Judgement {
  verdict: Verdict;
  /** For any verdict but `passed`. */
  why?: string;
  counters: Record<string, number>;
  checks: (Finding & { id: string })[];
  expectations: Expectation[];
}

/** The verdict on one history. Apart from a project's own checks, anyone with the scenario can work it out again. */
export function judge(scenario: Scenario, history: History, ofOwnChecks: Judgement['checks'] = []): Judgement {
  const [skip] = select(history, 'skip');
  if (skip) return { verdict: skip.verdict, why: skip.why, counters: {}, checks: [], expectations: [] };

  const counters = countAll(history, Object.keys(scenario.data.counters ?? {}));
  const findings = checks
    .filter(({ seenByApp }) => seenByApp || isWitnessed(history))
    .map((check) => ({ id: check.id, ...applyCheck(check, history) }))
    .concat(ofOwnChecks);
  // A swept fault takes the run off the scenario's course, so only the promises are judged.
  const swept = select(history, 'start')[0]?.fault;
  const steps = swept ? [] : scenario.data.steps.flatMap((_step, index) => judgeStep(scenario, history, index));
  const isWhole =
    select(history, 'end').length > 0 &&
    steps.every(({ verdict }) => verdict === 'passed' || verdict === 'not-applicable');
  const expectations = [
    ...steps,
    ...(isWhole && !swept && isWitnessed(history) ? judgeCounters(scenario, counters, isLive(history)) : []),
  ];
  const conclude = (verdict: Verdict, why?: string) => ({ verdict, why, counters, checks: findings, expectations });

  const firstWith = (verdict: Verdict) => {
    const finding = findings.find((found) => found.verdict === verdict);
    const expectation = expectations.find((found) => found.verdict === verdict);
    if (finding) return `${finding.id}: ${finding.detail}`;
    return (
      expectation &&
      `${expectation.what} (line ${expectation.line}) ${verdict === 'failed' ? 'was not as expected' : 'could not be judged'}.`
    );
  };
  const failure =
    firstWith('failed') ?? select(history, 'stuck').map(({ waitingFor }) => `Waited in vain for ${waitingFor}.`)[0];
  if (failure) return conclude('failed', failure);
  const doubt =
    select(history, 'broke')[0]?.why ??
    findGap(history, swept ?? scenario.data.fault, swept !== undefined) ??
    firstWith('unverified');
  return doubt ? conclude('unverified', doubt) : conclude('passed');
}

function isWitnessed(history: History): boolean {
  return select(history, 'start')[0]?.witnessed !== false;
}

function findGap(history: History, fault: string | undefined, isSwept: boolean): string | undefined {
  if (history.some(({ seq }, index) => seq !== index + 1)) return 'The history has a gap.';
  if (history[0]?.type !== 'start' || select(history, 'end').length === 0) return 'The history is not complete.';
  if (fault && !select(history, 'fault').some(({ point }) => point === fault))
    return `The fault ${fault} never landed.`;
  if (isSwept && select(history, 'recovered').length === 0) return 'The runs were not recovered.';
  const model = isLive(history) ? [] : ['model'];
  const silent = (isWitnessed(history) ? ['server', 'daemon', ...model] : ['caller']).find(
    (witness) => !select(history, 'alive').some(({ by }) => by === witness),
  );
  return silent && `The witness in the ${silent} was silent.`;
}

/** `not-applicable` changes nothing, and only `passed` is proof. */
export function overallVerdict(verdicts: Verdict[]): Exclude<Verdict, 'not-applicable'> {
  if (verdicts.includes('failed')) return 'failed';
  return verdicts.includes('unverified') || !verdicts.includes('passed') ? 'unverified' : 'passed';
}
