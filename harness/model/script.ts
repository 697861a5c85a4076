import { approvalPrompt } from '../../runtime/cli/test-prompts.ts';
import { echoPrompt } from '../../runtime/protocol/echo.ts';
import type { ModelRequest } from './dialect.ts';
import type { Intent } from './intents.ts';
import { findMarker } from './marker.ts';

/** The name of a run whose prompt the dock wrote itself, as for a self-test. */
const unmarkedRun = 'unmarked';

/** Where in its script a request stands. */
export interface Place {
  run: string;
  /** The user's messages up to this run's, which is the last. */
  prompts: string[];
  step: number;
  earlier: string[];
  /** What `{{result}}`, `{{inputs}}`, `{{outputs}}` and `{{word}}` stand for. */
  variables: Record<string, string>;
}

export function callId(run: string, step: number): string {
  return `trial_${step}_${run}`;
}

/** Reads the place from the request itself, never from the order of arrival, so that it survives retries and resumes. */
export function findPlace({ items }: ModelRequest): Place {
  const prompts = items.flatMap((item, index) =>
    'user' in item ? { index, text: item.user, run: findMarker(item.user) } : [],
  );
  const marked = prompts.filter(({ run }) => run);
  const { run = unmarkedRun, text = '', index = 0 } = marked.at(-1) ?? prompts.at(-1) ?? {};
  const results = items.slice(index).filter((item) => 'callId' in item);
  // In the script for `client test`, the echo comes first and the approval after it.
  const first = text.includes(approvalPrompt) ? 1 : 0;
  const step = Math.max(first, ...results.map(({ callId: id }) => Number(/^trial_(\d+)_/.exec(id)?.[1] ?? -1) + 1));
  const echo = echoPrompt('');
  const variables = {
    result: results.at(-1)?.result ?? '',
    inputs: /came with this message are in this folder: (.*)/.exec(text)?.[1] ?? '',
    outputs: /hand back in this folder: (.*)/.exec(text)?.[1] ?? '',
    word:
      prompts
        .findLast((prompt) => prompt.text.includes(echo))
        ?.text.split(echo)[1]
        ?.trim() ?? '',
  };
  return {
    run,
    prompts: marked.map((prompt) => prompt.text),
    step,
    earlier: marked.slice(0, -1).flatMap((prompt) => prompt.run ?? []),
    variables,
  };
}

/** The intents of one reply: from `step` up to the next that needs the agent to act or is an echo, or to the end. */
export function takeReply(script: Intent[], step: number): { intent: Intent; index: number }[] {
  const rest = script.slice(step).map((intent, offset) => ({ intent, index: step + offset }));
  const last = rest.findIndex(
    ({ intent }) => intent.say === '{{word}}' || !('say' in intent || 'stream' in intent || 'hold' in intent),
  );
  return last < 0 ? rest : rest.slice(0, last + 1);
}
